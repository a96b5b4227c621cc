//! Plain questions about a game and the rules in force, for code that has no need to know how its rules are stated.

use super::{Game, Move, Occupant, State};
use crate::board::{Board, Shape, SpotSet};
use crate::language::{self, Section};
use crate::rules::{DEFAULT_TURN_LIMIT, Ownership, StalemateOutcome, Statement, TurnOption};

impl Game {
    pub(crate) fn board(&self) -> &Board {
        &self.rules().board
    }

    /// Whether it is played in the words of the school exercise.
    pub(crate) fn is_classroom(&self) -> bool {
        self.rules().classroom
    }

    /// The names of the colors by their indices, in lower case.
    pub(crate) fn color_names(&self) -> Vec<&'static str> {
        self.rules().colors.iter().map(|color| color.name()).collect()
    }

    /// The index of the kind of piece that has this name, in lower case.
    pub(crate) fn piece_named(&self, name: &str) -> Option<usize> {
        self.rules().pieces.iter().position(|piece| piece.name == name)
    }

    /// The index of the color that has this name, in lower case. It may be `neutral`.
    pub(super) fn color_named(&self, name: &str) -> Option<usize> {
        (0..self.rules().color_count()).find(|&color| self.rules().color(color).name() == name)
    }

    /// `white-king`.
    pub(super) fn occupant_name(&self, Occupant { color, piece }: Occupant) -> String {
        format!("{}-{}", self.rules().color(color).name(), self.rules().pieces[piece].name)
    }

    /// The piece that has this [name](Self::occupant_name).
    pub(super) fn occupant_named(&self, name: &str) -> Option<Occupant> {
        let (color, piece) = name.split_once('-')?;
        Some(Occupant { color: self.color_named(color)?, piece: self.piece_named(piece)? })
    }

    pub(crate) fn has_placements(&self) -> bool {
        self.rules().pieces.iter().any(|piece| self.rules().can_be_in_reserve(piece))
    }

    pub(crate) fn has_moving_pieces(&self) -> bool {
        self.rules().pieces.iter().any(|piece| piece.ever_moves())
    }

    /// Whether its columns are shown with letters, since people write moves on it as `c3 d4`.
    pub(crate) fn has_lettered_columns(&self) -> bool {
        (self.board().shape() == Shape::Lines || self.has_moving_pieces()) && matches!(self.board().sizes(), [..=26, _])
    }

    pub(crate) fn has_picks(&self) -> bool {
        self.rules().pieces.iter().any(|piece| piece.ever_picks())
    }

    /// Whether a player who has a move may ever pass.
    pub(crate) fn has_passing(&self) -> bool {
        self.rules().phases.iter().any(|phase| phase.offers(TurnOption::Pass))
    }

    pub(crate) fn has_draw_offers(&self) -> bool {
        self.rules().phases.iter().any(|phase| phase.offers(TurnOption::OfferDraw))
    }

    pub(crate) fn has_swap(&self) -> bool {
        self.rules().swap
    }

    /// Whether a try at a hidden piece costs no move.
    pub(crate) fn has_free_tries(&self) -> bool {
        self.rules().try_again
    }

    /// Whether play that has come to a stop is decided by a count.
    pub(crate) fn is_scored(&self) -> bool {
        !self.rules().rankings.is_empty()
    }

    /// Whether a stalemate can be a win for everyone, or a loss for everyone.
    pub(crate) fn all_may_win_or_lose(&self) -> bool {
        self.rules().stalemate.is_some_and(|(outcome, _)| match outcome {
            StalemateOutcome::AllWin | StalemateOutcome::AllLose => true,
            StalemateOutcome::Draws
            | StalemateOutcome::WinsFor(_)
            | StalemateOutcome::LastToMoveWins
            | StalemateOutcome::LastToMoveLoses => false,
        })
    }

    /// What the rules add to a player's score, in units of [`POINT`](crate::rules::POINT).
    pub(crate) fn extra_points_of(&self, player: usize) -> i64 {
        if self.rules().ownership == Ownership::Assigned { self.rules().extra_points[player] } else { 0 }
    }

    /// The seat that wins and loses with this one.
    pub(crate) fn partner_of(&self, seat: usize) -> Option<usize> {
        (self.rules().partners && seat < 4).then_some(seat ^ 2)
    }

    pub(crate) fn phase_count(&self) -> usize {
        self.rules().phases.len()
    }

    /// Whether a player takes turns in a phase.
    pub(crate) fn takes_turns(&self, phase: usize, player: usize) -> bool {
        self.rules().phases[phase].plays[player]
    }

    /// How many turns a phase has at most.
    pub(crate) fn turn_limit(&self, phase: usize) -> u32 {
        self.rules().phases[phase].turn_limit().map_or(DEFAULT_TURN_LIMIT, |(turns, _)| turns)
    }

    /// After how many turns without a capture a phase ends.
    pub(crate) fn quiet_turn_limit(&self, phase: usize) -> Option<u32> {
        self.rules().phases[phase].quiet_turn_limit().map(|(turns, _)| turns)
    }

    /// Every rule as it is written, after its headings: `("King: ", "Moves adjacent")`.
    pub(crate) fn written_rules(&self) -> impl Iterator<Item = (&str, &str)> {
        self.rules().statements.iter().map(|Statement { line: _, headings, text }| (headings.as_str(), text.as_str()))
    }

    /// Every rule in plain words, defaults included.
    pub(crate) fn explanation(&self) -> Vec<Section> {
        language::explain(self.rules())
    }
}

impl State {
    /// The index of the color that a seat has now, if colors are assigned.
    pub(crate) fn color_of(&self, seat: usize) -> Option<usize> {
        (self.game().rules().ownership == Ownership::Assigned).then(|| self.player_in(seat))
    }

    /// The players who are in check. In the middle of a move nobody is said to be.
    pub(crate) fn players_in_check(&self) -> impl Iterator<Item = usize> {
        let may_be =
            self.game().rules().has_royals() && self.active_piece().is_none() && self.effect_choice().is_none();
        (0..self.game().seats()).filter(move |&player| may_be && self.is_in_check(player))
    }

    /// The piece that a placement or a move on the board sets out with.
    pub(crate) fn mover_of(&self, chosen: Move) -> Occupant {
        let standing = chosen.travels().then(|| self.occupant(chosen.from())).flatten();
        standing.unwrap_or(Occupant { color: chosen.color(), piece: chosen.piece() })
    }

    /// Whether the piece in mid-move captures by approach or withdrawal, and not by jumping.
    pub(crate) fn chain_takes_runs(&self) -> bool {
        let pieces = self.game().rules().pieces_of(self.player());
        self.active_piece().is_some_and(|(active, _)| pieces[active.piece].takes_runs())
    }

    /// A move without its choice of promotion.
    pub(crate) fn unchosen(&self, chosen: Move) -> Move {
        chosen.without_choice(|_| self.mover_of(chosen).piece)
    }

    /// The spots on which a piece is seen only by its player.
    pub(crate) fn cloaked(&self) -> &SpotSet {
        &self.phase().cloaked
    }

    /// Whether all players choose before any move is shown.
    pub(crate) fn is_simultaneous(&self) -> bool {
        self.phase().simultaneous
    }

    pub(crate) fn seconds_per_turn(&self) -> Option<u32> {
        self.phase().seconds_per_turn
    }
}
