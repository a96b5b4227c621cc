//! A move, packed into 32 bits.

use super::Bet;
use crate::board::Spot;
use crate::rules::Card;

/// A move of some [`Game`](super::Game). [`Game::notation`](super::Game::notation) writes it, and
/// [`State::parse_move`](super::State::parse_move) reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKind {
    Place,
    /// Any move of a piece from one spot to another.
    Travel,
    Pick,
    Pass,
    Swap,
    Offer,
    Agree,
    Refuse,
    /// The end of a chain that may be cut short.
    Stop,
    /// A move that `Option to NAME` gives.
    Option,
    /// An effect's quarter turn of the block whose lowest, leftmost spot is [`Move::to`].
    Rotate,
    /// One die of Chance, which shows [`Move::value`].
    Roll,
    /// The sowing of the pit [`Move::to`].
    Sow,
    /// Taking [`Move::value`] seeds from the heap [`Move::to`].
    Take,
    /// The piece on [`Move::to`] leaves by the end of its track.
    Finish,
    /// Chance deals [`Move::card`], or picks it from a face-down hand.
    Deal,
    /// [`Move::card`] is played, discarded, staked or passed.
    Card,
    /// The number [`Move::value`] is chosen.
    Choose,
    Bet,
    /// The piece on [`Move::to`] is turned up.
    Flip,
    /// Chance makes the piece that is turned up the shuffled one of the index [`Move::value`].
    DealPiece,
}

/// Where a travel has its start, a placement has 0, or its choice plus 1, or its pose plus this.
const FIRST_POSE: usize = 64;

const FROM: u32 = 10;
const COLOR: u32 = 20;
const PIECE: u32 = 24;
const KIND: u32 = 29;

// The top three bits, in the order in which moves are listed. A placement has 0, and 7 is spare.
const TRAVEL: u32 = 1 << KIND;
/// A travel that names what the piece becomes, in place of what it is.
const TRAVEL_INTO: u32 = 2 << KIND;
const PICK: u32 = 3 << KIND;
const PASS: u32 = 4 << KIND;
/// Any other word, with its place in [`WORDS`] where a move has its piece.
const WORD: u32 = 5 << KIND;
const WORDS: [MoveKind; 5] = [MoveKind::Swap, MoveKind::Offer, MoveKind::Agree, MoveKind::Refuse, MoveKind::Stop];
/// A move that carries a value, with its place in [`VALUED`] where a move has its piece.
const WITH_VALUE: u32 = 6 << KIND;
const VALUED: [MoveKind; 13] = [
    MoveKind::Option,
    MoveKind::Rotate,
    MoveKind::Rotate,
    MoveKind::Roll,
    MoveKind::Sow,
    MoveKind::Take,
    MoveKind::Finish,
    MoveKind::Deal,
    MoveKind::Card,
    MoveKind::Choose,
    MoveKind::Bet,
    MoveKind::Flip,
    MoveKind::DealPiece,
];

impl Move {
    pub(crate) const PASS: Self = Self(PASS);
    pub(crate) const SWAP: Self = Self::word(0);
    pub(crate) const OFFER: Self = Self::word(1);
    pub(crate) const AGREE: Self = Self::word(2);
    pub(crate) const REFUSE: Self = Self::word(3);
    pub(crate) const STOP: Self = Self::word(4);

    /// What [`Self::advanced`] takes to move both ends of a travel on by one spot.
    pub(super) const BOTH_ENDS: u32 = 1 << FROM | 1;

    const fn word(index: u32) -> Self {
        Self(WORD | index << PIECE)
    }

    /// On stacks, `to` is the spot where the piece lands.
    #[inline(always)]
    pub(crate) fn place(color: usize, piece: usize, to: Spot) -> Self {
        Self((piece as u32) << PIECE | (color as u32) << COLOR | to as u32)
    }

    #[inline(always)]
    pub(crate) fn travel(color: usize, piece: usize, from: Spot, to: Spot) -> Self {
        Self(TRAVEL | Self::place(color, piece, to).0 | (from as u32) << FROM)
    }

    pub(crate) fn pick(spot: Spot) -> Self {
        Self(PICK | spot as u32)
    }

    /// The option at this index of the game's names. It has no spot.
    pub(crate) fn option(name: usize) -> Self {
        Self(WITH_VALUE | (name as u32) << FROM)
    }

    /// The index that [`Self::option`] was given.
    pub(crate) fn option_name(self) -> usize {
        self.from()
    }

    /// `right` is clockwise, as drawn.
    pub(crate) fn rotation(corner: Spot, right: bool) -> Self {
        Self(WITH_VALUE | (1 + u32::from(right)) << PIECE | corner as u32)
    }

    #[inline(always)]
    pub(crate) fn roll(face: u8) -> Self {
        Self(WITH_VALUE | 3 << PIECE | u32::from(face) << FROM)
    }

    #[inline(always)]
    pub(crate) fn sow(pit: Spot) -> Self {
        Self(WITH_VALUE | 4 << PIECE | pit as u32)
    }

    pub(crate) fn take(seeds: u32, heap: Spot) -> Self {
        Self(WITH_VALUE | 5 << PIECE | seeds << FROM | heap as u32)
    }

    #[inline(always)]
    pub(crate) fn finish(from: Spot) -> Self {
        Self(WITH_VALUE | 6 << PIECE | from as u32)
    }

    #[inline(always)]
    pub(crate) fn finishes(self) -> bool {
        self.0 >> PIECE == Self::finish(0).0 >> PIECE
    }

    #[inline(always)]
    pub(crate) fn deal(card: Card) -> Self {
        Self(WITH_VALUE | 7 << PIECE | u32::from(card) << FROM)
    }

    /// `named` is the suit for a wild card.
    #[inline(always)]
    pub(crate) fn of_card(card: Card, named: Option<u8>) -> Self {
        Self(WITH_VALUE | 8 << PIECE | named.map_or(0, |suit| u32::from(suit) + 1) << COLOR | u32::from(card) << FROM)
    }

    pub(crate) fn choose(number: u32) -> Self {
        Self(WITH_VALUE | 9 << PIECE | number << FROM)
    }

    pub(crate) fn of_bet(bet: Bet) -> Self {
        Self(WITH_VALUE | 10 << PIECE | (bet as u32) << FROM)
    }

    pub(crate) fn flip(spot: Spot) -> Self {
        Self(WITH_VALUE | 11 << PIECE | spot as u32)
    }

    pub(crate) fn deal_piece(index: usize) -> Self {
        Self(WITH_VALUE | 12 << PIECE | (index as u32) << FROM)
    }

    #[inline(always)]
    pub(crate) fn card(self) -> Card {
        self.from() as Card
    }

    /// The same deal or play of another card.
    pub(crate) fn with_card(self, card: Card) -> Self {
        Self(self.0 & !(1023 << FROM) | u32::from(card) << FROM)
    }

    #[inline(always)]
    pub(crate) fn named_suit(self) -> Option<u8> {
        (self.color() as u8).checked_sub(1)
    }

    pub(crate) fn bet(self) -> Bet {
        Bet::ALL[self.from()]
    }

    /// The face of a die, how many seeds are taken, or the number that is chosen.
    #[inline(always)]
    pub(crate) fn value(self) -> u32 {
        self.from() as u32
    }

    /// Whether a rotation is clockwise.
    pub(crate) fn turns_right(self) -> bool {
        self.piece() == 2
    }

    /// Adds to the packed number, so that one move stands for a whole set: adding 1 is the next target spot.
    #[inline(always)]
    pub(super) fn advanced(self, by: u32) -> Self {
        Self(self.0.wrapping_add(by))
    }

    /// The move of a [packed number](Self::code).
    #[inline(always)]
    pub(crate) fn from_code(code: u32) -> Self {
        Self(code)
    }

    /// The packed number.
    #[inline(always)]
    pub(crate) fn code(self) -> u32 {
        self.0
    }

    #[inline(always)]
    pub(crate) fn kind(self) -> MoveKind {
        match self.0 & 7 << KIND {
            0 => MoveKind::Place,
            TRAVEL | TRAVEL_INTO => MoveKind::Travel,
            PICK => MoveKind::Pick,
            PASS => MoveKind::Pass,
            WITH_VALUE => VALUED[self.piece()],
            _ => WORDS[self.piece()],
        }
    }

    /// This placement or travel, with the choice that its piece becomes one of the kind `into`.
    #[inline(always)]
    pub(crate) fn becoming(self, into: usize) -> Self {
        match self.travels() {
            true => Self(TRAVEL_INTO | (into as u32) << PIECE | self.0 & ((1 << PIECE) - 1)),
            false => Self(self.0 | (into as u32 + 1) << FROM),
        }
    }

    /// This placement of a piece of several spots, in a [pose](crate::rules::Footprint::poses). Its target is the lowest.
    #[inline(always)]
    pub(crate) fn posed(self, pose: usize) -> Self {
        Self(self.0 | ((FIRST_POSE + pose) as u32) << FROM)
    }

    #[inline(always)]
    pub(crate) fn pose(self) -> Option<usize> {
        self.from().checked_sub(FIRST_POSE).filter(|_| self.0 < TRAVEL)
    }

    /// The kind that was chosen with [`Self::becoming`].
    #[inline(always)]
    pub(crate) fn choice(self) -> Option<usize> {
        match self.0 & 7 << KIND {
            0 => self.from().checked_sub(1).filter(|_| self.from() < FIRST_POSE),
            TRAVEL_INTO => Some(self.piece()),
            _ => None,
        }
    }

    /// This placement or travel without its choice. `standing` gives the kind of the piece on a spot.
    #[inline(always)]
    pub(crate) fn without_choice(self, standing: impl FnOnce(Spot) -> usize) -> Self {
        match self.0 & 7 << KIND {
            0 if self.from() < FIRST_POSE => self.placed_on(self.to()),
            TRAVEL_INTO => Self::travel(self.color(), standing(self.from()), self.from(), self.to()),
            _ => self,
        }
    }

    #[inline(always)]
    pub(crate) fn picks(self) -> bool {
        self.0 & 7 << KIND == PICK
    }

    /// Whether it is a placement or a travel.
    #[inline(always)]
    pub(crate) fn arrives(self) -> bool {
        self.0 < PICK
    }

    /// Whether it is a move on the board.
    #[inline(always)]
    pub(crate) fn travels(self) -> bool {
        (TRAVEL..PICK).contains(&self.0)
    }

    /// The target of a placement, travel or pick.
    #[inline(always)]
    pub(crate) fn to(self) -> Spot {
        (self.0 & 1023) as Spot
    }

    /// Where a travel starts.
    #[inline(always)]
    pub(crate) fn from(self) -> Spot {
        (self.0 >> FROM & 1023) as Spot
    }

    /// The index of the color that is placed or travels.
    #[inline(always)]
    pub(crate) fn color(self) -> usize {
        (self.0 >> COLOR & 15) as usize
    }

    /// Sixteen times the piece, plus the color.
    #[inline(always)]
    pub(super) fn piece_and_color(self) -> usize {
        (self.0 >> COLOR & 511) as usize
    }

    /// The same placement on another spot.
    #[inline(always)]
    pub(super) fn placed_on(self, spot: Spot) -> Self {
        Self(self.0 & 511 << COLOR | spot as u32 & 1023)
    }

    /// The index of the piece that is placed or travels. A travel with a [choice](Self::choice) has that instead.
    #[inline(always)]
    pub(crate) fn piece(self) -> usize {
        (self.0 >> PIECE & 31) as usize
    }
}
