//! A kind of piece.

use std::sync::Arc;

use super::{Capture, Fate, Footprint, Method, Movement, Promotion, Racing, Region, Test, Whose, insert_sorted};
use crate::board::{Directions, SpotSet};

/// A kind of piece, with the rules for all pieces copied in.
#[derive(Clone, Debug)]
pub(crate) struct Piece {
    /// As in its first heading, in lower case.
    pub name: String,
    /// By color, the character from `is shown as`.
    pub glyphs: Vec<Option<char>>,
    /// By color, how many start in reserve, or [`UNLIMITED`](super::UNLIMITED).
    pub reserve: Vec<u32>,
    /// By color, where they start.
    pub start: Vec<SpotSet>,
    /// All must hold where it is placed.
    pub placing: Vec<PlacingLimit>,
    /// How it moves to an empty spot.
    pub moves: Vec<Movement>,
    /// Where its moves, captures, castling and placements may end.
    pub stops_on: Option<Region>,
    /// Where no move takes it, as seen from its own side.
    pub safe_on: Option<Region>,
    /// Where no capture takes it but [`Method::Enclose`], as seen from its own side.
    pub enclosed_on: Option<Region>,
    /// Set if it takes up several spots. It then has no moves, captures or promotions, and only comes from the reserve.
    pub footprint: Option<Arc<Footprint>>,
    pub captures: Vec<Capture>,
    pub captives: Fate,
    /// In the order written.
    pub promotions: Vec<Promotion>,
    pub powers: Vec<Power>,
    /// By counter, what a placement of the turn's own costs. It is legal only if that can be paid.
    pub costs: Vec<(usize, u32)>,
    pub racing: Racing,
}

/// Where a piece may be placed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PlacingLimit {
    On(Box<Region>),
    NextTo(NeighborLimit),
    /// Not in a column that holds an own piece of this kind.
    NoColumnWith(usize),
    /// Not so that an enemy who was not checkmated is in check with no placement or move. Their replies ignore this limit,
    /// and so does a placement that earns a pick.
    NoCheckmate,
    /// `it` is where it is to stand.
    If(Test),
}

/// `Placed only next to …`, or `Never placed next to …`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NeighborLimit {
    pub required: bool,
    /// `ANY` or `ORTHOGONAL`.
    pub directions: Directions,
    pub whose: Whose,
}

/// A right or a duty of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Power {
    /// It need not wait until all of its kind are placed.
    MovesWhileInReserve,
    /// While it has a capture, its player has to make one.
    MustCapture,
    /// It survives a collision with the piece of this index.
    Beats(usize),
    /// These pieces do not block a [`Way::Straight`](super::Way::Straight), or a line that has no screen.
    Through(Whose),
    /// No complete move may end with its player in check, that is, so that an enemy could take a royal piece of theirs with
    /// a complete move, were nothing royal. Which jumps a chain has to go on with is also judged as if nothing were royal.
    /// A player in check passes only if they have no other move. Only the moves that can end out of check count for the
    /// duties to capture, and the enemy is bound by theirs. Captives that stay give no check and block none.
    Royal,
    /// It goes `steps` along its row toward an own piece of the kind `with`, which is at least that far away with only
    /// empty spots between, and which lands on the last spot that was crossed or left. Both must have stood there unchanged
    /// since the start. Its player may not be in check with it on any spot on the way. Each of the two must be free to stop
    /// where it lands, but only this piece arrives.
    Castles { steps: usize, with: usize },
    /// If the last complete move took an enemy that has this power, and still has it, 2 or more steps as one of its straight
    /// ways could, other than by a jump or castling, this piece may cover it on any spot that it crossed and left empty. Of
    /// that way's limits, only its regions count here.
    EnPassant,
    /// It comes with [`Self::MustCapture`]. While this piece can capture, or is in mid-move, only the choices that lead to
    /// the most captures by arrivals in one complete move are legal, each arrival counting once.
    LongestCapture,
    /// Its captives stay, block and cannot be taken again until the move is complete. Only then are they counted, and meet
    /// the fate that the piece then gives.
    CaptivesStay,
    /// In a chain, no jump goes back along the line of the one before.
    NeverTurnsBack,
    /// In a chain, every jump goes on along the line of the one before.
    KeepsDirection,
    /// Where another jump is due, `stop` completes the move instead.
    MayStop,
    /// In a chain, no move goes on along the line of the one before.
    ChangesDirection,
    /// In a chain, no move ends on a spot that the piece has left in that chain.
    NeverRevisits,
    /// A [`Method::Run`] chains: the piece must go on, by its ways to an empty spot, while that takes another run.
    CapturesOn,
    /// One step by a [`Way::Straight`](super::Way::Straight) may go into an unbroken run of at most so many pieces, unless it
    /// can cover. They all go one step on, each to a spot that is open to its owner and where it may stop. That is done first,
    /// and the piece then arrives as on an empty spot. A piece with a footprint cannot be pushed.
    Pushes(usize),
    /// It has the [neutral color](super::Rules::neutral_color), and is neither own nor enemy. Only a capture that names its
    /// kind takes it, and then it leaves the game. It is never in a reserve, and for area it is like the edge of the board.
    Neutral,
}

impl Piece {
    /// A piece that is nowhere and does nothing.
    pub fn new(name: String, colors: usize) -> Self {
        Self {
            name,
            glyphs: vec![None; colors],
            reserve: vec![0; colors],
            start: vec![SpotSet::EMPTY; colors],
            placing: Vec::new(),
            moves: Vec::new(),
            stops_on: None,
            safe_on: None,
            enclosed_on: None,
            footprint: None,
            captures: Vec::new(),
            captives: Fate::Removed,
            promotions: Vec::new(),
            powers: Vec::new(),
            costs: Vec::new(),
            racing: Racing::default(),
        }
    }

    /// Adds a limit. All regions are joined in one, which comes first.
    pub fn limit_placing(&mut self, new: PlacingLimit) {
        match (self.placing.first_mut(), new) {
            (Some(PlacingLimit::On(old)), PlacingLimit::On(new)) => **old = old.overlap(*new),
            (_, new @ PlacingLimit::On(_)) => self.placing.insert(0, new),
            (_, new) => self.placing.push(new),
        }
    }

    pub fn add_power(&mut self, power: Power) {
        insert_sorted(&mut self.powers, power);
    }

    pub fn has(&self, power: Power) -> bool {
        self.powers.contains(&power)
    }

    /// The indices of the pieces that it beats.
    pub fn beats(&self) -> impl Iterator<Item = usize> {
        self.powers.iter().filter_map(|power| if let Power::Beats(other) = power { Some(*other) } else { None })
    }

    /// The most pieces that it pushes, if it does.
    pub fn pushes(&self) -> Option<usize> {
        self.powers.iter().filter_map(|power| if let Power::Pushes(most) = power { Some(*most) } else { None }).max()
    }

    pub fn ever_moves(&self) -> bool {
        !self.moves.is_empty()
            || self.powers.iter().any(|power| matches!(power, Power::Castles { .. }))
            || self.methods().any(Method::is_a_move)
    }

    /// Whether a promotion can make it the piece of this index.
    pub fn can_become(&self, piece: usize) -> bool {
        self.promotions.iter().any(|promotion| promotion.into.contains(piece))
    }

    pub fn placed_on(&self) -> Option<&Region> {
        self.placing.iter().find_map(|limit| if let PlacingLimit::On(region) = limit { Some(&**region) } else { None })
    }
}
