//! What the trial games have shown.

use std::collections::HashSet;

use crate::board::{Spot, SpotSet};
use crate::engine::{Ending, Event, Game, Move, MoveKind, Occupant, Stalemate, State};
use crate::rules::{Measure, MoveLimit, Ownership, POINT, PlacingLimit, Rules, StatementId, UNLIMITED};

/// How many random games make a sample.
pub(super) const GAMES: u32 = 300;

/// What was seen of the pieces of one color and kind.
#[derive(Clone, Default)]
pub(super) struct Use {
    /// Where one stood, or could have gone with the next move.
    pub spots: SpotSet,
    /// Whether one had a legal move on the board, or was moved by something else.
    pub has_moved: bool,
    /// In how many games one stood on the board in its player's turn, with no more of its kind to wait for.
    pub games_at_hand: u32,
    last_counted: Option<u32>,
}

pub(super) struct Seen<'a> {
    pub game: &'a Game,
    pub rules: &'a Rules,
    /// How many random games have ended.
    pub games: u32,
    /// Whether every position that can arise was looked at.
    pub is_complete: bool,
    /// By player, whether their turn came, and whether they could do anything but pass.
    pub had_turn: Vec<bool>,
    pub had_move: Vec<bool>,
    /// The rules that acted, ended a game or put a player out.
    pub used_rules: HashSet<StatementId>,
    /// Whether any piece left the board or changed.
    pub lost_a_piece: bool,
    /// Whether a limit on turns ended any game.
    pub ran_out_of_turns: bool,
    /// By counter, the highest value that anyone had in the game in hand.
    peaks: Vec<i64>,
    /// By counter, the lowest and highest of those over the random games.
    pub peak_ranges: Vec<(i64, i64)>,
    /// By color, then kind.
    uses: Vec<Use>,
    /// By phase, whether a game came to it.
    phases: Vec<bool>,
    /// How many games had ended when a piece last came to a spot that was new to it.
    last_news: u32,
}

impl<'a> Seen<'a> {
    pub fn new(game: &'a Game) -> Self {
        let rules = game.rules();
        Self {
            game,
            rules,
            games: 0,
            is_complete: false,
            had_turn: vec![false; rules.players],
            had_move: vec![false; rules.players],
            used_rules: HashSet::new(),
            lost_a_piece: false,
            ran_out_of_turns: false,
            peaks: vec![i64::MIN; rules.counters.len()],
            peak_ranges: vec![(i64::MAX, i64::MIN); rules.counters.len()],
            uses: vec![Use::default(); rules.color_count() * rules.pieces.len()],
            phases: vec![false; rules.phases.len()],
            last_news: 0,
        }
    }

    pub fn of(&self, color: usize, kind: usize) -> &Use {
        &self.uses[color * self.rules.pieces.len() + kind]
    }

    fn of_mut(&mut self, Occupant { color, piece }: Occupant) -> Option<&mut Use> {
        self.uses.get_mut(color * self.rules.pieces.len() + piece)
    }

    /// Takes in a position and its legal moves.
    pub fn look(&mut self, state: &State, moves: &[Move]) {
        let (rules, player) = (self.rules, state.player());
        self.phases[state.phase_index()] = true;
        if let Some(actor) = state.actor() {
            set(&mut self.had_turn, player);
            // Without pieces, a roll or a card that is turned up may be all there is to a turn.
            if rules.lacks_pieces() || rules.cards.is_some() {
                set(&mut self.had_move, player);
            }
            if moves.iter().any(|it| it.kind() != MoveKind::Pass) {
                set(&mut self.had_move, actor);
            }
        }
        let (is_free, game) = (state.actor().is_some() && state.step().is_none(), self.games);
        for spot in rules.board.spots().iter() {
            for piece in state.occupants(spot) {
                self.note_spot(piece, spot);
                let is_own = rules.ownership != Ownership::Assigned || piece.color == player;
                if is_free
                    && is_own
                    && piece.color < rules.colors.len()
                    && let Some(used) = self.of_mut(piece).filter(|it| !it.has_moved && it.last_counted != Some(game))
                    && matches!(state.reserve(piece.color, piece.piece), 0 | UNLIMITED)
                {
                    (used.games_at_hand, used.last_counted) = (used.games_at_hand + 1, Some(game));
                }
            }
        }
        for &legal in moves.iter().filter(|it| it.arrives()) {
            let piece = state.mover_of(legal);
            self.note_spot(piece, legal.to());
            if legal.travels() {
                self.note_move(piece);
            }
        }
        for (counter, peak) in self.peaks.iter_mut().enumerate() {
            let values = (0..rules.players).map(|player| state.score(Measure::Counter(counter), player) / POINT);
            *peak = values.fold(*peak, i64::max);
        }
        match state.ending() {
            Some(Ending::Lull(_)) => self.ran_out_of_turns = true,
            Some(_) => self.used_rules.extend(state.deciding_rule()),
            None => {}
        }
    }

    /// Takes in what a move did.
    pub fn hear(&mut self, events: &[Event]) {
        for event in events {
            match *event {
                Event::Moved { piece, .. } => self.note_move(piece),
                Event::Finished { piece, .. } => {
                    self.note_move(piece);
                    self.lost_a_piece = true;
                }
                Event::Took { .. }
                | Event::Became { .. }
                | Event::Collided { .. }
                | Event::Removed { .. }
                | Event::Converted { .. }
                | Event::Recalled { .. }
                | Event::Displaced { .. } => self.lost_a_piece = true,
                Event::Acted { statement, .. } | Event::Out { statement, .. } => {
                    self.used_rules.insert(statement);
                }
                Event::Stalemate { cause: Stalemate::TurnLimit | Stalemate::NoCaptures, .. } => {
                    self.ran_out_of_turns = true;
                }
                _ => {}
            }
        }
    }

    fn note_spot(&mut self, piece: Occupant, spot: Spot) {
        if let Some(used) = self.of_mut(piece).filter(|used| !used.spots.contains(spot)) {
            used.spots.insert(spot);
            self.last_news = self.games;
        }
    }

    fn note_move(&mut self, piece: Occupant) {
        if let Some(used) = self.of_mut(piece) {
            used.has_moved = true;
        }
    }

    /// Closes a game. One that was guided can raise a counter's peak, but may have been left before it came to one.
    pub fn end_game(&mut self, was_random: bool) {
        self.games += u32::from(was_random);
        for (peak, (lowest, highest)) in self.peaks.iter_mut().zip(&mut self.peak_ranges) {
            *highest = (*highest).max(*peak);
            if was_random {
                *lowest = (*lowest).min(*peak);
            }
            *peak = i64::MIN;
        }
    }

    /// Whether all the games were played, and came to every part of the rules that might change what can happen.
    pub fn is_thorough(&self) -> bool {
        self.games >= GAMES
            && self.phases.iter().all(|&was_seen| was_seen)
            && self.rules.reactions().all(|reaction| self.used_rules.contains(&reaction.statement))
    }

    /// Whether more games, or better players, would take no piece anywhere new.
    pub fn knows_where_pieces_go(&self) -> bool {
        let rules = self.rules;
        let waits_for_something = rules.every_piece().any(|piece| {
            let limits = piece.moves.iter().flat_map(|it| &it.limits);
            limits.chain(piece.captures.iter().flat_map(|it| &it.limits)).any(is_conditional)
                || piece.placing.iter().any(|limit| matches!(limit, PlacingLimit::If(_)))
                || !piece.costs.is_empty()
        });
        let was_tried = |kind: usize| {
            let mut uses = (0..rules.color_count()).map(|color| self.of(color, kind));
            uses.any(|used| !used.spots.is_empty() && (used.has_moved || !rules.pieces[kind].ever_moves()))
        };
        self.is_thorough()
            && self.last_news < GAMES / 2
            && !waits_for_something
            && (0..rules.pieces.len()).all(was_tried)
    }
}

/// Whether a move waits for something that random play may never bring about.
pub(super) fn is_conditional(limit: &MoveLimit) -> bool {
    match limit {
        MoveLimit::DownTo(_) | MoveLimit::If(_) => true,
        MoveLimit::From(_) | MoveLimit::Onto(_) | MoveLimit::FirstMove => false,
    }
}

/// Chance has a number, but no place in the list.
fn set(flags: &mut [bool], player: usize) {
    if let Some(flag) = flags.get_mut(player) {
        *flag = true;
    }
}
