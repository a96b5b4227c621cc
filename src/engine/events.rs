//! What a move did. Whatever tells or shows a move listens to these, and never compares two boards.

use super::{Move, News, Occupant, Stalemate, State};
use crate::board::Spot;
use crate::rules::{Fate, StatementId, Throw};

/// One thing that happened, secrets and all.
///
/// A move reports its arrival, then the other spots of a piece that takes up several, the move of a partner in castling or
/// those of the pieces that it pushes, nearest first, and the one that is pushed off. Then come its captives by rising spot, and its promotion.
/// Captives that stay are reported when the move is complete, before a promotion that waited for that. A pass, a swap, an offer and an
/// answer describe themselves. A simultaneous round reports all its arrivals when the last player has chosen, and then
/// for each in turn a collision or a promotion.
///
/// A cost is reported right after its placement. Each rule that acts reports [`Self::Acted`], and then what its effects do,
/// with [`Self::Placed`], [`Self::Moved`], [`Self::Took`] and [`Self::Became`] as for a move. An effect that changes nothing
/// reports nothing. A choice reports itself first, and then all that follows it up to the next choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Placed {
        piece: Occupant,
        on: Spot,
    },
    Moved {
        piece: Occupant,
        from: Spot,
        to: Spot,
    },
    /// `piece` is the captive as it was.
    Took {
        piece: Occupant,
        on: Spot,
        fate: Fate,
    },
    /// `into` is the index of its new kind.
    Became {
        piece: Occupant,
        into: usize,
        on: Spot,
    },
    /// The box on this spot is now the player's.
    Completed {
        player: usize,
        on: Spot,
    },
    /// The small board of this number is now the player's.
    Claimed {
        player: usize,
        board: usize,
    },
    /// A try found this hidden piece.
    Bumped {
        piece: Occupant,
        on: Spot,
    },
    /// It left the game, since others arrived on its spot in the same round.
    Collided {
        piece: Occupant,
        on: Spot,
    },
    /// The phase of this index ended while it was this player's turn. The next begins, if there is one.
    Stalemate {
        cause: Stalemate,
        phase: usize,
        player: usize,
    },
    /// A rule has passed its test, and begins to act for this player.
    Acted {
        statement: StatementId,
        player: usize,
    },
    /// A player's counter, by its index in the rules, changed.
    Counted {
        player: usize,
        counter: usize,
        from: i32,
        to: i32,
    },
    /// An effect took it out of the game, which is no capture.
    Removed {
        piece: Occupant,
        on: Spot,
    },
    /// An effect gave it this color, which is no capture.
    Converted {
        piece: Occupant,
        on: Spot,
        color: usize,
    },
    /// A block of `side` by `side` spots was turned, even if it was empty. Its pieces report nothing.
    Turned {
        corner: Spot,
        side: usize,
        right: bool,
    },
    /// The player whose turn it is has earned another.
    GoesAgain {
        player: usize,
    },
    /// The turn passed over this player. It is reported then, and not when the effect is done.
    Skipped {
        player: usize,
    },
    Reversed,
    /// The player is out, by this rule or check.
    Out {
        player: usize,
        statement: StatementId,
    },
    /// The last die of a roll for this player has fallen.
    Rolled {
        player: usize,
        throw: Throw,
    },
    /// The player is to miss so many more turns. Each is then reported as [`Self::Skipped`].
    Delayed {
        player: usize,
        turns: u32,
    },
    /// The seeds of a pit were lifted. Each is then [dropped](Self::Dropped).
    Lifted {
        from: Spot,
        seeds: u32,
    },
    /// A seed fell into a pit, or else into the store of the player.
    Dropped {
        player: usize,
        into: Option<Spot>,
    },
    /// The player took or captured so many seeds. Several pits go by rising spot.
    Gathered {
        player: usize,
        from: Spot,
        seeds: u32,
    },
    /// It left by the end of its track.
    Finished {
        piece: Occupant,
        from: Spot,
    },
    /// An effect sent it to the reserve, which is no capture.
    Recalled {
        piece: Occupant,
        from: Spot,
    },
    /// It was captured, and swapped places with its captor.
    Displaced {
        piece: Occupant,
        from: Spot,
        to: Spot,
    },
    Cards(News),
    /// A face-down piece proved to be this one.
    TurnedUp {
        piece: Occupant,
        on: Spot,
    },
    TurnedDown {
        piece: Occupant,
        on: Spot,
    },
}

impl Event {
    /// What a placement or a move on the board reports first.
    pub(super) fn of_arrival(chosen: Move) -> Self {
        let piece = Occupant { color: chosen.color(), piece: chosen.piece() };
        match chosen.travels() {
            true => Self::Moved { piece, from: chosen.from(), to: chosen.to() },
            false => Self::Placed { piece, on: chosen.to() },
        }
    }
}

impl State {
    /// Makes a move that is known to be legal, and says what it did.
    pub(crate) fn apply_reporting(&mut self, legal: Move) -> Vec<Event> {
        self.machine.apply_reporting(legal)
    }
}
