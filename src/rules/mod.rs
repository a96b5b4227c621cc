//! The primitives that sentences lower to, with every name, region and default resolved. Nothing here knows English.
//!
//! A *player* is numbered from 0 in the order of play at the start. With assigned colors a player's number is also the
//! index of their color, and it stays with the color through a swap. A *seat* is who sits there, and does not.
//!
//! The methods that pick one primitive out of a list are for code that asks about that primitive. A shortcut, which must
//! hear of every new one, matches the list itself.

mod captures;
mod cards;
mod claims;
mod conditions;
mod deck;
mod dice;
mod effects;
mod facts;
mod footprint;
mod kinds;
mod measures;
mod movement;
mod neutral;
mod past;
mod patterns;
mod phase;
mod piece;
mod players;
mod promotion;
mod reach;
mod region;
mod seeds;
mod shuffles;
mod symmetry;
mod tracks;
mod ways;

pub(crate) use captures::{Capture, Fate, Flank, Method};
pub(crate) use cards::{
    Betting, CardEffect, CardEvent, CardLimit, CardMeasure, CardPlay, CardRules, DealTo, GiveTo, Hands, HowMany,
    MAX_DEALS, Matching, Neighbor, PlayedTo,
};
pub(crate) use claims::{BOX, Claiming, Claims, LINE};
pub(crate) use conditions::{Check, Condition, GroupGoal, Row, Ruling};
pub(crate) use deck::{Card, CardSet, Deck, MAX_CARDS, MAX_SUITS, cards_in};
pub(crate) use dice::{Dice, DiceRules, MAX_DICE, MAX_ROLL, MAX_THROWS, Rolls, Throw};
pub(crate) use effects::{
    Amount, Area, Counter, Deed, Effect, Falls, MAX_CHOICE, MAX_COUNTERS, MAX_EFFECTS_IN_A_RULE, MAX_EFFECTS_SET_OFF,
    MAX_REACTIONS, MAX_WAITING, NumberChoice, Place, Reaction, Selection, Stake, Taking, Target, Trigger, Whom,
};
pub(crate) use facts::{Count, Fact, Test};
pub(crate) use footprint::{Footprint, MAX_FOOTPRINT};
pub(crate) use kinds::Kinds;
pub(crate) use measures::{Measure, Ranking, StalemateOutcome, Tally};
pub(crate) use movement::{MoveLimit, Movement, join_limits};
pub(crate) use past::{Past, PhasePast};
pub(crate) use patterns::Pattern;
pub(crate) use phase::{Ban, Cause, Lull, MAX_LULLS, Phase, StalemateRule, TurnOption};
pub(crate) use piece::{NeighborLimit, Piece, PlacingLimit, Power};
pub(crate) use players::{Color, Ownership, Who, Whose};
pub(crate) use promotion::{Promotion, Timing};
pub(crate) use reach::EffectReach;
pub(crate) use region::Region;
pub(crate) use seeds::{
    Harvest, LastSeed, MAX_HEAP, MAX_HEAPS, MAX_PITS, MAX_SEEDS_IN_A_PIT, Numbers, SeedMoves, Seeds, Sowing,
};
pub(crate) use shuffles::{Lot, MAX_SHUFFLED, Shuffles, Turning};
pub(crate) use symmetry::MOST_SYMMETRIES;
pub(crate) use tracks::{Finish, MAX_SHARING, Racing, Sharing, Tracks};
pub(crate) use ways::{Distance, Lane, Leg, Screen, Way};

use crate::board::{Board, Side, SpotSet};

/// Eight players and Chaos.
pub(crate) const MAX_SEATS: usize = 9;
pub(crate) const MAX_PIECES: usize = 32;
pub(crate) const MAX_PHASES: usize = 8;
/// The size of a reserve that never runs out.
pub(crate) const UNLIMITED: u32 = u32::MAX;
/// The turn limit of a phase for which the file gives none.
pub(crate) const DEFAULT_TURN_LIMIT: u32 = 10_000;
/// Extra points are kept as whole millionths, so that they add and compare exactly.
pub(crate) const POINT: i64 = 1_000_000;

/// An index into [`Rules::statements`].
pub(crate) type StatementId = usize;

/// A valid game. Only the checker makes one.
#[derive(Clone, Debug)]
pub(crate) struct Rules {
    /// From `Called` or a title line, without control characters.
    pub title: Option<String>,
    /// The opening comment lines, without `#` and control characters.
    pub description: String,
    /// Every rule, in the order written.
    pub statements: Vec<Statement>,
    pub classroom: bool,
    pub board: Board,
    pub claiming: Claiming,
    /// The regions on which some [`Measure::PiecesOn`] counts.
    pub counted_regions: Vec<Region>,
    /// How many seats there are, that of Chaos included.
    pub players: usize,
    /// Whether the last seat is Chaos.
    pub chaos: bool,
    pub partners: bool,
    /// The spots that, while they are empty, close a flank for anyone.
    pub hostile: SpotSet,
    pub ownership: Ownership,
    /// The colors in play, without the [neutral one](Self::neutral_color). Assigned ones are in the order of play.
    pub colors: Vec<Color>,
    /// Where each player sits. All sit at the bottom in a game without sides.
    pub sides: Vec<Side>,
    /// The kinds of piece, in the order of their first headings but with the neutral ones last. Each has the rules of all
    /// colors together, so for what one player's piece does, ask [`Self::pieces_of`].
    pub pieces: Vec<Piece>,
    /// By player, the same pieces with only the rules for that color. Empty if no piece's rule is for one color alone.
    pub pieces_by_player: Vec<Vec<Piece>>,
    pub first_turn_moves: Option<u32>,
    pub swap: bool,
    /// Whether a try at an occupied spot leaves the move with the player.
    pub try_again: bool,
    /// At least one. The rules outside the phases are copied into each.
    pub phases: Vec<Phase>,
    /// The `Most` and `Least` rules, in the order written.
    pub rankings: Vec<Ranking>,
    /// What a stalemate comes to when no ranking decides. Without it the game is drawn.
    pub stalemate: Option<(StalemateOutcome, StatementId)>,
    /// By color, in units of [`POINT`].
    pub extra_points: Vec<i64>,
    pub counters: Vec<Counter>,
    /// The names of the moves that `Option to …` adds.
    pub option_names: Vec<String>,
    pub stake: Option<Stake>,
    /// `Check is judged after the effects`: "no move may leave its maker in check" is asked once they are done.
    pub check_after_effects: bool,
    /// Whether the pieces of a player who goes out are removed from the board at once. Colors are then assigned.
    pub clears_who_is_out: bool,
    /// It is there on heaps and on pits.
    pub seeds: Option<Seeds>,
    pub dice: DiceRules,
    pub tracks: Tracks,
    pub sharing: Option<Sharing>,
    pub cards: Option<CardRules>,
    pub shuffles: Option<Shuffles>,
}

impl Rules {
    /// Whether any phase has cloaked spots.
    pub fn cloaks(&self) -> bool {
        self.phases.iter().any(|phase| !phase.cloaked.is_empty())
    }

    /// Those of all phases. A general one comes once for each.
    pub fn checks(&self) -> impl Iterator<Item = &Check> {
        self.phases.iter().flat_map(|phase| &phase.checks)
    }

    /// The pieces with the rules that hold for one player.
    pub fn pieces_of(&self, player: usize) -> &[Piece] {
        self.pieces_by_player.get(player).unwrap_or(&self.pieces)
    }

    /// Every piece as every player has it.
    pub fn every_piece(&self) -> impl Iterator<Item = &Piece> + Clone {
        (0..self.pieces_by_player.len().max(1)).flat_map(|player| self.pieces_of(player))
    }

    /// Whether captives or effects can send a piece to a reserve.
    pub fn reincarnates(&self) -> bool {
        let recalls = |effect: &Effect| matches!(effect, Effect::Recall | Effect::Advance { .. });
        self.every_piece().any(|piece| piece.captives.refills()) || self.effects().any(recalls)
    }

    /// Whether a piece starts in a reserve, or may be reincarnated into one.
    pub fn can_be_in_reserve(&self, piece: &Piece) -> bool {
        piece.reserve.iter().any(|&count| count > 0) || self.reincarnates() && !piece.is_neutral()
    }

    /// Forgets how and where the rules are written, so that two wordings of one game compare equal.
    pub fn forget_wording(&mut self) {
        self.statements.clear();
        self.rankings.iter_mut().for_each(|ranking| ranking.statement = 0);
        self.stalemate.iter_mut().for_each(|(_, statement)| *statement = 0);
        for phase in &mut self.phases {
            phase.checks.iter_mut().for_each(|check| check.statement = 0);
            phase.reactions.iter_mut().for_each(|reaction| reaction.statement = 0);
            phase.stalemates.iter_mut().for_each(|rule| rule.statement = rule.statement.and(Some(0)));
        }
    }
}

/// One rule as the file has it, for quoting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Statement {
    /// The line on which it starts, from 1. A rule taken over by `Like` has the line of the `Like`.
    pub line: usize,
    /// Its phase, color and piece headings as written, each followed by `: `. Empty under none.
    pub headings: String,
    /// Its words on one line, without comments and control characters.
    pub text: String,
}

/// Adds to a sorted list without repeats, so that the order of the sentences leaves no trace.
fn insert_sorted<T: Ord>(list: &mut Vec<T>, new: T) {
    if let Err(place) = list.binary_search(&new) {
        list.insert(place, new);
    }
}
