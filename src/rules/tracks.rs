//! Tracks, the pieces that race along them, and spots that hold several pieces.

use super::{Effect, Fate, Method, Piece, Region, Rules, Way};
use crate::board::Spot;

/// The most pieces of one color in a game whose spots are shared.
pub(crate) const MAX_SHARING: u32 = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tracks {
    /// By player, the spots in order, none of them twice. Empty in a game without tracks.
    pub by_player: Vec<Vec<Spot>>,
    /// A piece that ends a move on the first is *conveyed* to the second, and no further. That is done once the move is
    /// otherwise complete, also after an errand and an [`Effect::Advance`](super::Effect::Advance). Sorted.
    ///
    /// A piece that is conveyed lands where there is room for it, or where it can cover along the track. Otherwise it stays.
    pub leads: Vec<(Spot, Spot)>,
}

impl Tracks {
    pub fn of(&self, player: usize) -> &[Spot] {
        self.by_player.get(player).map_or(&[], Vec::as_slice)
    }

    pub fn lead_from(&self, spot: Spot) -> Option<Spot> {
        self.leads.binary_search_by_key(&spot, |&(from, _)| from).ok().map(|index| self.leads[index].1)
    }
}

/// What a piece that has [`Way::Track`] does besides.
///
/// It is placed by going the roll from just before the track, within the limits of that way, and never leaves the reserve
/// for the finish. A move that would end where it began is not possible.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Racing {
    pub finish: Option<Finish>,
    /// Whether the steps past the last spot count back from it.
    pub bounces: bool,
    /// Whether it goes backward by the roll, when its player can neither enter, go on nor finish with any piece.
    pub retreats: bool,
    /// Where it is placed, whatever the roll but 0.
    pub enters_on: Option<Box<Region>>,
    /// It never passes over these spots, so many enemies on neighboring spots of its track, or so many on one.
    pub barriers: Option<Box<Region>>,
    pub blocked_by_row: Option<u32>,
    pub blocked_by_stack: Option<u32>,
    /// Whether it cannot be covered while its color is on a neighboring spot of the captor's track.
    pub is_safe_in_pairs: bool,
}

/// Leaving by a step past the end of the track. It is a move, so the limits of one of the piece's ways along the track must
/// hold, which `onto` never does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Finish {
    pub by_any_roll: bool,
    /// Whether a higher roll will do when no own piece is behind it or in reserve.
    pub last_overshoots: bool,
    /// All of the player's pieces must be here, and none in reserve.
    pub only_from: Option<Box<Region>>,
}

/// Several pieces may stand on a spot. The game has one kind of piece, and only one that is alone can be covered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sharing {
    /// Whether those of different colors may.
    pub mixes: bool,
    /// A color, a spot of its [start](Piece::start), and how many start there beside the first. Sorted.
    pub more: Vec<(usize, Spot, u16)>,
}

impl Piece {
    pub fn runs_a_track(&self) -> bool {
        self.moves.iter().any(|movement| movement.way == Way::Track)
            || self.methods().any(|method| method == Method::Cover(Way::Track))
    }
}

impl Rules {
    /// Whether it has a track, a spot that leads to another, or captives that swap places.
    pub fn has_tracks(&self) -> bool {
        !(self.tracks.by_player.is_empty() && self.tracks.leads.is_empty())
            || self.every_piece().any(|piece| piece.captives == Fate::Swapped)
    }

    /// Whether an effect could put a piece on a spot that is not on its player's track.
    pub fn can_leave_a_track(&self) -> bool {
        let covers_the_board = self.tracks.by_player.iter().all(|track| track.len() == self.board.spots().len());
        let is_harmless = |effect: &Effect| {
            matches!(
                effect,
                Effect::Gain(..) | Effect::Lose(..) | Effect::Pay(..) | Effect::LoseAll(_) | Effect::Rule(_)
            ) || matches!(effect, Effect::GoAgain | Effect::Skip | Effect::Reverse | Effect::Miss(_) | Effect::Roll(_))
                || matches!(effect, Effect::Advance { .. } | Effect::Recall)
        };
        !covers_the_board && !self.effects().all(is_harmless)
    }

    /// Whether it has any of dice, tracks, seeds or shared spots.
    pub fn has_counts_or_dice(&self) -> bool {
        self.seeds.is_some() || self.sharing.is_some() || self.has_tracks() || self.has_chance()
    }

    /// Whether no piece can ever be in play.
    pub fn lacks_pieces(&self) -> bool {
        !self.board.shape().holds_pieces()
    }
}
