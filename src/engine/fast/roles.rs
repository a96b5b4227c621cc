//! What one player may do in one phase.

use std::sync::Arc;

use super::causes::Causes;
use super::general::Army;
use super::goals::Goal;
use super::kinds::Kind;
use super::shifts::pull;
use super::tables::Traits;
use super::tracks::Race;
use super::watch::Watch;
use crate::board::Bits;
use crate::engine::Move;
use crate::rules::{
    Ban, DEFAULT_TURN_LIMIT, Kinds, Ownership, Phase, Piece, PlacingLimit, Power, Rules, Trigger, TurnOption,
};

pub(super) struct Role<const W: usize> {
    pub player: usize,
    /// The next player who takes turns in this phase.
    pub next: u8,
    pub partner: Option<usize>,
    pub moves_per_turn: u32,
    pub quick: Quick,
    /// The one stock of a quick role.
    pub lone: Stock<W>,
    pub watch: Watch<W>,
    /// The spots that are not locked for the player.
    pub open: Bits<W>,
    pub cloaked: Bits<W>,
    /// The spots on which a piece rests with nothing under it, and how far below any other one its support is.
    pub floor: Bits<W>,
    pub support: i32,
    /// How many stacks there are, if locked spots can leave gaps in them, so that `floor` does not tell where pieces land.
    pub uneven_stacks: Option<usize>,
    pub stocks: Vec<Stock<W>>,
    pub movers: Vec<Mover>,
    /// By piece.
    pub kinds: Arc<[Kind<W>]>,
    /// The checks that can come to hold through this player's move.
    pub goals: Vec<Arc<Goal<W>>>,
    pub army: Arc<Army<W>>,
    pub causes: Causes,
    /// The pieces that must capture, and the others that can.
    pub bound_pieces: Kinds,
    pub free_captors: Kinds,
    /// Whether the phase allows placements.
    pub places: bool,
    pub every_move_captures: bool,
    pub bans_captures: bool,
    pub bans_repeats: bool,
    /// Whether the board may not be left as the player last left it.
    pub bans_return: bool,
    /// Whether a placement or travel can make a stalemate by being repeated.
    pub remembers_arrivals: bool,
    /// Whether the generator's moves include illegal ones, so that each must be tried before it counts.
    pub vets_all: bool,
    /// Why: for what a move captures or the board that it leaves, or for check and checkmate.
    pub vets_board: bool,
    pub vets_threats: bool,
    /// As `vets_all`, for its capturing moves.
    pub vets_captures: bool,
    /// Whether any other move, or a round, can make a stalemate by being repeated.
    pub remembers_passes: bool,
    /// How many passes in a row make a stalemate.
    pub passes_for_stalemate: Option<u8>,
    pub turn_limit: u32,
    /// How many turns without a capture make a stalemate. If there is no such rule, it is the turn limit.
    quiet_limit: u32,
    /// Whether some test may not hold after a move, and whether a move's effects can make it illegal in any way.
    pub forbids: bool,
    pub looks_ahead: bool,
    pub has_options: bool,
    /// A bit for each player who takes turns in this phase.
    pub playing: u16,
    /// Set if its moves are those of a plain race.
    pub race: Option<Race>,
    pub has_costs: bool,
    pub may_pass: bool,
    pub may_offer: bool,
    pub simultaneous: bool,
}

/// How a playout picks the player's move without a menu, which is mostly where they have just one kind of piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quick {
    No,
    /// Any set bit of the placeable spots.
    Bits,
    /// Any entry of the position's list of empty spots.
    FreeSpots,
    /// As `Bits` while the piece is in reserve, and then any of its [`Edges`](super::edges::Edges).
    Edges,
    /// Any of the moves that general pieces might have, until one is legal.
    Draws,
}

/// A reserve that the player may place from.
#[derive(Clone, Copy)]
pub(super) struct Stock<const W: usize> {
    /// Its placement on spot 0.
    pub first: Move,
    pub allowed: Bits<W>,
}

/// A color and kind of piece that the player may move.
pub(super) struct Mover {
    /// Its travel from spot 0 to spot 0.
    pub first: Move,
    pub waits_for_reserve: bool,
}

impl<const W: usize> Role<W> {
    pub fn new(
        rules: &Rules,
        traits: &Traits,
        phase: &Phase,
        player: usize,
        (kinds, army): &(Arc<[Kind<W>]>, Arc<Army<W>>),
        goals: &[Arc<Goal<W>>],
    ) -> Self {
        let (pieces, side) = (rules.pieces_of(player), rules.sides[player]);
        let spots: Bits<W> = rules.board.spots().resized();
        let open = spots - phase.locked[player].resized();
        let colors = if rules.ownership == Ownership::Assigned { player..player + 1 } else { 0..rules.colors.len() };
        let own = || {
            let owned = &pieces[..rules.owned_pieces().len()];
            colors
                .clone()
                .flat_map(move |color| owned.iter().enumerate().map(move |(index, piece)| (color, index, piece)))
        };
        let reincarnates = rules.reincarnates();
        let pieces_where = |holds: fn(&Piece) -> bool| (0..pieces.len()).filter(|&kind| holds(&pieces[kind])).collect();
        let unlocked = rules.phases.iter().flat_map(|phase| &phase.locked).all(|locked| locked.is_empty());
        let even_stacks = rules.board.stack_count().filter(|_| traits.fast && unlocked);
        let bans_repeats = phase.forbids(Ban::RepeatedBoard) && traits.pieces_leave;
        let bans_captures = phase.forbids(Ban::Capture);
        let bans_return = phase.forbids(Ban::PreviousBoard);
        let vets_board = bans_repeats || bans_return || bans_captures || kinds.iter().any(|kind| kind.surrounds);
        let forbids = !phase.forbidden.is_empty();
        let vets_threats = !army.royals.is_empty() || army.spares_checkmate || forbids;
        let vets_all = vets_board || vets_threats;
        let is_exact = |(kind, piece): (&Kind<W>, &Piece)| {
            !kind.captures_on_arrival || kind.flank_axes.is_some() && !piece.ever_moves()
        };

        let turn_limit = phase.turn_limit().map_or(DEFAULT_TURN_LIMIT, |(turns, _)| turns);

        let mut role = Self {
            player,
            next: (1..=rules.players)
                .map(|step| (player + step) % rules.players)
                .find(|&next| phase.plays[next])
                .unwrap_or(player) as u8,
            partner: rules.partners.then_some(player ^ 2),
            moves_per_turn: phase.moves_per_turn,
            quick: Quick::No,
            open,
            cloaked: phase.cloaked.resized(),
            floor: even_stacks.map_or(spots, |count| (0..count).collect()),
            support: -(even_stacks.unwrap_or(0) as i32),
            uneven_stacks: rules.board.stack_count().filter(|_| even_stacks.is_none()),
            lone: Stock { first: Move::PASS, allowed: Bits::EMPTY },
            watch: Watch::new(rules, traits, phase, player, goals),
            stocks: own()
                .filter(|&(color, _, piece)| !phase.forbids(Ban::Placing) && (piece.reserve[color] > 0 || reincarnates))
                .map(|(color, index, piece)| Stock {
                    first: Move::place(color, index, 0),
                    allowed: piece
                        .placed_on()
                        .into_iter()
                        .chain(&piece.stops_on)
                        .fold(open, |spots, region| spots & region.seen_from(side).resized()),
                })
                .collect(),
            movers: own()
                .filter(|(_, _, piece)| !phase.forbids(Ban::Moving) && piece.ever_moves())
                .map(|(color, index, piece)| Mover {
                    first: Move::travel(color, index, 0, 0),
                    waits_for_reserve: !phase.forbids(Ban::Placing) && !piece.has(Power::MovesWhileInReserve),
                })
                .collect(),
            kinds: Arc::clone(kinds),
            goals: goals.iter().filter(|goal| goal.follows_moves_of(player)).cloned().collect(),
            bound_pieces: pieces_where(|piece| piece.ever_captures() && piece.has(Power::MustCapture)),
            free_captors: pieces_where(|piece| piece.ever_captures() && !piece.has(Power::MustCapture)),
            every_move_captures: phase.forbids(Ban::QuietMove),
            army: Arc::clone(army),
            causes: Causes::of(phase),
            places: !phase.forbids(Ban::Placing),
            bans_return,
            vets_board,
            vets_threats,
            bans_captures,
            bans_repeats,
            // A move that is repeated on one board would repeat the next board too.
            remembers_arrivals: !phase.repetition_allowed() && !bans_repeats,
            remembers_passes: !phase.repetition_allowed(),
            passes_for_stalemate: phase
                .stalemate_when_all_pass()
                .map(|_| phase.plays.iter().filter(|&&plays| plays).count() as u8),
            turn_limit,
            quiet_limit: phase.quiet_turn_limit().map_or(turn_limit, |(turns, _)| turns),
            vets_all,
            vets_captures: vets_all || !kinds.iter().zip(pieces).all(is_exact),
            forbids,
            looks_ahead: forbids || traits.effects.exists && rules.check_after_effects && !army.royals.is_empty(),
            has_options: phase.reactions.iter().any(|reaction| matches!(reaction.trigger, Trigger::Option(_))),
            playing: (0..).zip(&phase.plays).map(|(player, &plays)| u16::from(plays) << player).sum(),
            race: Race::of(rules, phase, player).filter(|_| traits.fast),
            has_costs: pieces.iter().any(|piece| !piece.costs.is_empty()),
            may_pass: phase.offers(TurnOption::Pass),
            may_offer: phase.offers(TurnOption::OfferDraw) && !(rules.chaos && player + 1 == rules.players),
            simultaneous: phase.simultaneous,
        };
        if let [lone] = role.stocks[..]
            && traits.fast
            && !traits.general
            && leaves_choice_free(phase, &pieces[lone.first.piece()])
        {
            (role.lone, role.quick) = (lone, role.quickest(&lone, spots));
        }
        let is_unlimited = |stock: &Stock<W>| kinds[stock.first.piece()].neighbor_limits.is_empty();
        if army.can_draw(role.stocks.iter().map(|stock| stock.first.piece()))
            && role.stocks.iter().all(is_unlimited)
            && role.bound_pieces.is_empty()
            && role.cloaked.is_empty()
            && phase.options.is_empty()
            && !(role.has_options || role.has_costs)
            && rules.board.stack_count().is_none()
            && !phase.forbids(Ban::Moving)
            && phase.bans.iter().all(is_seen_to)
        {
            role.quick = Quick::Draws;
        }
        let tests_placements =
            pieces.iter().flat_map(|piece| &piece.placing).any(|it| matches!(it, PlacingLimit::If(_)));
        if rules.claiming.applies() || rules.has_counts_or_dice() || tests_placements {
            role.quick = Quick::No;
        }
        role
    }

    /// The count of turns at which the phase ends, if nothing is captured after `quiet_since` of them.
    #[inline(always)]
    pub fn deadline(&self, quiet_since: u32) -> u32 {
        (quiet_since + self.quiet_limit).min(self.turn_limit)
    }

    /// Whether a capture can put off the [`Self::deadline`].
    pub fn counts_quiet_turns(&self) -> bool {
        self.quiet_limit < self.turn_limit
    }

    /// Of the `allowed` spots, the empty ones on which a placed piece can come to rest, unless the stacks are uneven.
    #[inline(always)]
    pub fn resting_spots(&self, occupied: Bits<W>, allowed: Bits<W>) -> Bits<W> {
        let empty = allowed - occupied;
        if W > 1 && self.support == 0 { empty } else { empty & (self.floor | pull(occupied, self.support)) }
    }

    /// Whether the player places one kind of piece, and does nothing else.
    #[inline(always)]
    pub fn only_places(&self) -> bool {
        matches!(self.quick, Quick::Bits | Quick::FreeSpots)
    }

    fn quickest(&self, stock: &Stock<W>, spots: Bits<W>) -> Quick {
        let kind = &self.kinds[stock.first.piece()];
        if !self.bound_pieces.is_empty() || self.uneven_stacks.is_some() || !self.cloaked.is_empty() || self.may_offer {
            Quick::No
        } else if !self.movers.is_empty() || kind.mills.is_some() {
            let moves_later = |mover: &Mover| mover.waits_for_reserve && mover.first.placed_on(0) == stock.first;
            let is_simple =
                kind.edges.is_some() && !self.vets_all && matches!(&self.movers[..], [mover] if moves_later(mover));
            if is_simple && self.kinds.len() == 1 { Quick::Edges } else { Quick::No }
        } else if W > 1 && stock.allowed == spots && self.support == 0 {
            Quick::FreeSpots
        } else if self.vets_all {
            Quick::No
        } else {
            Quick::Bits
        }
    }
}

/// Whether a move of this piece can be drawn without a menu: every rule is in a stock's mask, or is seen to by vetting.
fn leaves_choice_free(phase: &Phase, piece: &Piece) -> bool {
    let is_mask = |limit: &PlacingLimit| match limit {
        PlacingLimit::On(_) => true,
        PlacingLimit::NextTo(_) | PlacingLimit::NoColumnWith(_) | PlacingLimit::NoCheckmate | PlacingLimit::If(_) => {
            false
        }
    };
    piece.placing.iter().all(is_mask) && phase.bans.iter().all(is_seen_to)
}

fn is_seen_to(ban: &Ban) -> bool {
    match ban {
        Ban::Placing | Ban::Moving | Ban::Capture | Ban::RepeatedBoard | Ban::PreviousBoard => true,
        Ban::QuietMove => false,
    }
}
