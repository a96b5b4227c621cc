//! Rules that act: when they do, and what they do.
//!
//! A *batch* is the events of one complete move, or of one effect. For a batch, the rules act in the order written, and
//! each once for every event that fits it, in the order in which those happened. The batches that effects cause wait in a
//! queue. When none is left, the checks are tried on the whole board.
//!
//! - A move's batch is made once the move is complete. A pass has its effects before the turn goes on.
//! - After the start of a phase or a turn, the checks are tried only if some rule acted. No test for a stalemate is, and the
//!   position was counted for repetition before the rules acted. A swap starts no new turn for its color.
//! - In a check, a test for a stalemate and a forbidden test, *it* is the piece of the turn's own move, followed through the
//!   effects. After anything else there is none. In a check, only the mover has it.
//! - Only a turn's own moves are remembered as moves that can be repeated. Their position includes the counters, who is
//!   out, the order of play, and a `go again` or skips that are waiting. A board counts as an earlier one when the effects
//!   are done, and not between them. Effects restart lulls as moves do, but change neither the last mover nor the passes
//!   in a row. All have passed when each who plays and is not out has made one of those.
//! - En passant ends when an effect moves, changes or takes that piece, and a spot that an effect fills is no longer crossed.
//! - The start of a phase drops a waiting `go again` and skips, and its first turn is that of the earliest player who plays
//!   and is not out.
//! - Looking ahead, a line that an effect ends is judged as it then stands. It is only the captures of a move itself that
//!   give check, never those of its effects.
//! - Players who are out lose whatever the others come to, also in a draw, unless a partner is still in. They answer no offer.
//! - No game has both effects, counters or an `is out` and simultaneous moves or cloaks.

use super::{
    CardEffect, CardEvent, Dice, Harvest, HowMany, Kinds, LastSeed, Measure, Pattern, Region, Rolls, Row, Ruling,
    StatementId, Test, Turning, Whose,
};
use crate::board::{Directions, Spot};

pub(crate) const MAX_COUNTERS: usize = 8;
/// The most [`Reaction`]s in one phase, options included, and the most effects in one of them.
pub(crate) const MAX_REACTIONS: usize = 64;
pub(crate) const MAX_EFFECTS_IN_A_RULE: usize = 16;
/// The game is drawn when one move, start or end would set off more effects. One counts for each player that it is for.
/// It is drawn when that effect's turn comes, whether or not the effect would have been skipped.
pub(crate) const MAX_EFFECTS_SET_OFF: u32 = 1000;
/// It is also drawn if rules are waiting to act more times than this when an effect's turn comes.
pub(crate) const MAX_WAITING: usize = 100_000;
/// The highest number that can be chosen.
pub(crate) const MAX_CHOICE: u32 = 200;

/// A whole number that each player has. It stops at the ends of `i32`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Counter {
    /// In lower case and in the plural, as in `points`.
    pub name: String,
    /// By player.
    pub start: Vec<i32>,
}

/// `Played for`. It is also the first [`Ranking`](super::Ranking), and so decides a stalemate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stake {
    pub measure: Measure,
    /// Whether the score is the negative of the measure.
    pub fewest: bool,
}

/// `After …`, `At the …` or `Option to …`. It acts for one player, and may be about one piece, which is *it*.
///
/// *It* is followed wherever it is moved. Once it has gone, its last spot stands for it in tests and places, and effects
/// on it are skipped. A rule that has no piece takes the one that was last placed, moved or picked by a choice in it.
/// The spot that it *left* is where its latest travel, push, sending or turning began, a chain of jumps counting as one.
/// Nothing acts for a player who is out, and a rule stops when its player goes out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reaction {
    pub trigger: Trigger,
    /// The kinds that *it* may have been when the event happened. An event without a piece fits only [`Kinds::ALL`].
    /// For placing, moving and landing that is before any promotion, and for making, forming and giving check after it.
    pub kinds: Kinds,
    /// The player of its color heading.
    pub only_for: Option<usize>,
    /// Asked when the rule's turn to act comes. So is whether all its payments can be met, which are added up by payer and
    /// counter. If either fails, nothing happens. A sum of 0 or less can always be met.
    pub test: Option<Test>,
    /// In order. At least one.
    pub effects: Vec<Deed>,
    /// Whether it stands under a phase heading.
    pub in_phase: bool,
    pub statement: StatementId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Trigger {
    /// Once for a complete move of the turn's own that began with a placement.
    Placing,
    /// Once for a complete move of the turn's own that began with a travel. The spot that was left is where it began.
    Moving,
    /// A pass, chosen or forced.
    Passing,
    /// A piece of anyone's is put on a spot, as the player sees the region: by a placement, each jump of a chain, castling,
    /// a push, or an effect that places, leaves, moves, sends or turns it. The player is whoever made that move or effect.
    /// The piece that pushes comes before those that are pushed, nearest first. Otherwise several go by rising spot.
    Landing(Box<Region>),
    /// Once for each captive of these kinds. *It* is the captor, and for an effect the piece of that effect's rule.
    Capturing(Kinds),
    /// The piece that arrived, by a move or by an effect that places, leaves, moves or sends it, stands in such a row when
    /// its batch is made. Once for each row that [`Measure::RowsOf`] would count. With assigned colors it is the player's.
    Making(Row),
    /// Likewise, once for each set of spots.
    Forming(Pattern),
    /// Once for a complete move of the turn's own after which, before any effect, some enemy is in check.
    GivingCheck,
    /// Once for each box that a line completes, by rising spot. *It* is the box, which also makes rows and forms shapes.
    Completing,
    /// Once for each small board that a player gets. Boards are given out after the turn's own move and after each effect.
    Claiming,
    /// The game begins, or under a phase heading that phase. All these rules act for one player, in the order of play, and
    /// then for the next, beginning with the one whose turn it is. Those who take no turns in the phase are included.
    Start,
    /// A turn begins, before it is asked whether the player can move, and not if a stalemate came with the turn before.
    TurnStart,
    /// The last phase has ended in a stalemate. Each rule is tested for all players, and then carried out for each. No check
    /// follows, and no effect on the order of play matters. The players go by seat, from the first.
    End,
    /// The player makes the move of this index in [`Rules::option_names`](super::Rules::option_names). It is a complete move,
    /// and legal if its test holds, it can be paid for, no capture is compulsory, and its effects can end with the player
    /// out of check. Of several rules with one name, the first that is legal acts. Its player is the last mover.
    Option(usize),
    /// The last die of an [`Effect::Roll`] for the player has fallen.
    Rolling(Rolls),
    /// A sowing has ended so. It has no piece, but its pit stands for *it* in tests.
    Sowing(LastSeed),
    Cards(CardEvent),
    /// The player makes the move that turns up *it*. The one rule that does the turning has this trigger.
    Flip,
    /// *It* has been turned up by such a move.
    TurningUp,
}

/// An effect, and whom it is for. They stand for "the player" in it, and make its choice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deed {
    pub whom: Whom,
    pub effect: Effect,
}

/// Several players go in the order of the seats, from the rule's player on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Whom {
    Player,
    /// The next who plays in this phase and is not out, in the present order of play, skips aside.
    Next,
    Others,
    Everyone,
    Named(usize),
}

/// A choice is a move of its own, even among one, and is skipped among none. No effect puts a piece on an occupied spot, on
/// one that is locked for its player, on one where it never stops, or on a claimed board. It neither picks a small board nor
/// is bound to the one that is picked. A piece that is not neutral comes from the reserve,
/// and where that is empty the effect is skipped. What an effect puts down captures nothing and is not promoted.
/// Without assigned colors it has the first color that has one in reserve. On stacks it goes only where a piece would land.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Gain(usize, Amount),
    Lose(usize, Amount),
    Pay(usize, Amount),
    /// Sets the counter to 0.
    LoseAll(usize),
    /// When the present turn is over, its player takes another. For anyone else it does nothing.
    GoAgain,
    /// When the turn next goes to another player, one more is passed over. That may be the player themselves.
    Skip,
    Reverse,
    /// A choice of one spot. The piece's own limits on placing and its cost do not apply.
    Place {
        kind: usize,
        on: Place,
    },
    /// On every such spot, by rising spot.
    Fill {
        kind: usize,
        on: Place,
    },
    /// A choice of one travel of an own or neutral piece of these kinds, or only of *it*. It may push, capture and be promoted
    /// as that travel would, but earns no pick or further jump, is no castling or en passant, and opens none. Duties, bans and
    /// check do not limit it, nor does a reserve that is not yet empty. A neutral piece moves as seen from the player's side.
    Move {
        kinds: Kinds,
        only_it: bool,
    },
    Take {
        how: Taking,
        target: Target,
    },
    /// On the spot that *it* left, if it left one.
    LeaveBehind(usize),
    /// Both kinds are neutral or neither is, else it is skipped.
    Become(usize),
    GoTo(Box<Region>),
    /// Each of them that is in line with *it* is sent one step farther along that line, by the shortest way if there are
    /// several. The farthest go first, and otherwise by rising spot.
    Push {
        every: Selection,
        falls: Falls,
    },
    /// A choice of one block and a direction. Each is square, and its spots are listed by row and then column. No two have
    /// the same first spot. All its pieces turn, whatever is locked, and the one in its middle does not land.
    Rotate(Vec<Vec<Spot>>),
    /// It ends the game at once. [`Ruling::Out`] may leave it going on, and then the other rules still act.
    Rule(Ruling),
    /// Chance throws each die, and only then do the effects go on.
    Roll(Dice),
    /// The player is passed over so many more times when the turn would come to them. That drops a `go again`.
    Miss(u32),
    Harvest(Harvest),
    /// Lifts the seeds of the event's pit, if it has any, and sows them.
    SowOn,
    /// *It* is [conveyed](super::Tracks::leads) so many spots along its owner's track, over anything. It goes the way in which
    /// it was going, which after a bounce is backward, or `back` toward the start. Before the first spot it goes to the reserve.
    /// Past the last it bounces or finishes as a move would, and failing that it stays.
    Advance {
        back: bool,
        amount: Amount,
    },
    /// *It* goes to the reserve of its color, unless it is neutral.
    Recall,
    Cards(CardEffect),
    Turn(Turning),
    Choose(NumberChoice),
    /// A stalemate comes once the move or the start in hand is complete. At an end it does nothing.
    EndPhase,
}

/// A choice of the number to which a counter is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NumberChoice {
    pub counter: usize,
    pub least: u32,
    /// It counts up to [`MAX_CHOICE`].
    pub most: Amount,
    /// The last seat of the deal that is not out may not bring the sum of everyone's counter to this measure of theirs.
    pub barred_sum: Option<Measure>,
}

impl Effect {
    /// The measures that it reads, but for those of a test.
    pub fn measures(&self) -> Vec<Measure> {
        match self {
            Self::Gain(_, amount)
            | Self::Lose(_, amount)
            | Self::Pay(_, amount)
            | Self::Advance { amount, back: _ }
            | Self::Cards(CardEffect::Deal(_, HowMany::Amount(amount)) | CardEffect::Give(_, amount)) => {
                Vec::from_iter(amount.for_each)
            }
            Self::Choose(choice) => choice.most.for_each.into_iter().chain(choice.barred_sum).collect(),
            Self::Cards(
                CardEffect::Deal(_, HowMany::ByDeal(_) | HowMany::Until(_))
                | CardEffect::DealSuits
                | CardEffect::ClearTable,
            ) => Vec::new(),
            Self::Cards(CardEffect::Ante(_) | CardEffect::Blinds(_) | CardEffect::Showdown)
            | Self::Turn(_)
            | Self::EndPhase => Vec::new(),
            Self::LoseAll(_) | Self::GoAgain | Self::Skip | Self::Reverse | Self::Rule(_) => Vec::new(),
            Self::Roll(_) | Self::Miss(_) | Self::Harvest(_) | Self::SowOn | Self::Recall => Vec::new(),
            Self::Place { .. } | Self::Fill { .. } | Self::Move { .. } | Self::Take { .. } => Vec::new(),
            Self::LeaveBehind(_) | Self::Become(_) | Self::GoTo(_) | Self::Rotate(_) | Self::Push { .. } => Vec::new(),
        }
    }

    /// The test that ends it.
    pub fn test(&self) -> Option<&Test> {
        if let Self::Cards(CardEffect::Deal(_, HowMany::Until(test))) = self { Some(test) } else { None }
    }
}

/// Where a pushed piece is lost, and does not just stay. An enemy is then captured, and any other is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Falls {
    /// Past an edge, or into a gap.
    pub off_the_board: bool,
    /// Against a piece of these kinds.
    pub into: Kinds,
}

impl Falls {
    pub fn ever(self) -> bool {
        self.off_the_board || !self.into.is_empty()
    }
}

/// A number, or that many for each of a measure of the effect's player. A measure alone is 1 for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Amount {
    pub number: u32,
    pub for_each: Option<Measure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Taking {
    /// Out of the game. It is no capture.
    Remove,
    /// A capture by the effect's player, with the fate that the rule's piece gives, and without a piece it is removed. Pieces
    /// that cannot be captured are no targets, and neither are neutral ones unless their kind is named.
    Capture,
    /// To the color of the effect's player. Own and neutral pieces are no targets.
    Convert,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    It,
    /// A choice.
    One(Selection),
    /// By rising spot.
    Every(Selection),
}

/// Pieces on the board. [`Whose::Any`] includes neutral ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Selection {
    pub whose: Whose,
    pub kinds: Kinds,
    /// Whether the kinds were named, and are not just what an `except` leaves of all.
    pub named: bool,
    pub on: Place,
}

/// The spots that are in all of these. With none it is the whole board.
pub(crate) type Place = Vec<Area>;

/// Those that depend on *it* are empty where there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Area {
    Region(Box<Region>),
    NextToIt(Directions),
    /// Where *it* has a way to move to an empty spot, within that way's limits. Pushes and castling are not ways.
    InReach,
    /// Any distance from *it* along these lines, over anything.
    InLine(Directions),
    /// On a flat board, the spots whose x and whose y lie in this direction from it or are level with it, as drawn. Each is
    /// -1, 1, or 0 for any. Its own spot is left out. If one is 0, so are the spots that are level.
    Quadrant([i8; 2]),
    /// The unbroken run of enemies that begins next to *it* and goes on in the direction of its latest straight travel, or
    /// that begins behind the spot that it left and goes the other way.
    Run {
        ahead: bool,
    },
    /// The first spot of the run ahead, whatever is on it.
    InItsWay,
    NextToEmpty(Directions),
}

impl Trigger {
    /// Whether its event is about a piece. A capture by an effect may yet be without one.
    pub fn has_a_piece(&self) -> bool {
        match self {
            Self::Placing | Self::Moving | Self::Landing(_) | Self::Capturing(_) => true,
            Self::Making(_) | Self::Forming(_) | Self::GivingCheck | Self::Completing => true,
            Self::Passing | Self::Claiming | Self::Start | Self::TurnStart | Self::End | Self::Option(_) => false,
            Self::Rolling(_) | Self::Sowing(_) | Self::Cards(_) => false,
            Self::Flip | Self::TurningUp => true,
        }
    }

    /// Whether its rules are tested for all the players before they act for any.
    pub fn is_an_end(&self) -> bool {
        matches!(self, Self::End | Self::Cards(CardEvent::DealEnd))
    }
}
