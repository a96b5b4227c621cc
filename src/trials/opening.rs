//! A first move that always wins.
//!
//! Most small games are won by someone with perfect play, and that is for `solve` to say. A move counts here only if the
//! win takes no skill: it comes within two turns, or random play never throws it away. Either way it is proved.

use super::seen::GAMES;
use super::work::Work;
use crate::engine::{Game, Move, Random, State, Verdict};
use crate::language::{Finding, Win};
use crate::rules::StatementId;

const SEED: u64 = 2;
/// For each of the three ways to win.
const WORK: u64 = 3_000_000;
/// So many random wins in a row make a move worth a proof.
const GAMES_BEFORE_PROOF: u32 = 20;
/// How many moves deep a proof may go.
const DEEPEST: usize = 100;

pub(super) fn winning_move(game: &Game) -> Option<Finding> {
    let start = game.start();
    let seat = start.seat().filter(|&seat| seat < game.seats() && game.chaos_seat() != Some(seat))?;
    [Win::AtOnce, Win::Always { games: GAMES }, Win::NextTurn].into_iter().find_map(|win| {
        let mut search = Search { seat, work: Work::new(game.rules(), WORK), rule: None };
        let first = search.first_move(&start, win)?;
        Some(Finding::FirstMoveWins { player: start.player(), first: game.notation(first), win, rule: search.rule })
    })
}

/// Its answers are `None` once the work has run out.
struct Search {
    seat: usize,
    work: Work,
    /// The rule that decided the latest win.
    rule: Option<StatementId>,
}

impl Search {
    fn first_move(&mut self, start: &State, win: Win) -> Option<Move> {
        let (mut moves, mut random) = (Vec::new(), Random::new(SEED));
        self.work.list(start, &mut moves)?;
        moves.sort_unstable();
        for first in moves {
            let next = self.after(start, first)?;
            let wins = match win {
                Win::AtOnce => self.is_won(&next),
                Win::NextTurn => self.forces_a_win(&next, 1, DEEPEST)?,
                Win::Always { games } => {
                    self.wins_at_random(&next, GAMES_BEFORE_PROOF, &mut random)?
                        && self.forces_a_win(&next, u32::MAX, DEEPEST)?
                        && self.wins_at_random(&next, games - GAMES_BEFORE_PROOF, &mut random)?
                }
            };
            if wins {
                return Some(first);
            }
        }
        None
    }

    fn after(&mut self, state: &State, legal: Move) -> Option<State> {
        self.work.make_move()?;
        let mut next = state.clone();
        next.apply(legal);
        Some(next)
    }

    /// A win that nobody loses is that of a puzzle, or of players who work together.
    fn is_won(&mut self, state: &State) -> bool {
        let outcome = state.outcome().filter(|outcome| outcome.is_winner(self.seat));
        let is_won = outcome.is_some_and(|outcome| outcome.verdicts().any(|verdict| verdict == Verdict::Loss));
        if is_won {
            self.rule = state.deciding_rule();
        }
        is_won
    }

    fn wins_at_random(&mut self, start: &State, games: u32, random: &mut Random) -> Option<bool> {
        let mut moves = Vec::new();
        for _ in 0..games {
            let mut state = start.clone();
            while state.outcome().is_none() {
                self.work.list(&state, &mut moves)?;
                self.work.make_move()?;
                state.apply(random.pick(&moves)?);
            }
            if !self.is_won(&state) {
                return Some(false);
            }
        }
        Some(true)
    }

    /// Whether the seat wins whatever the others and the dice do, and begins at most `turns` more turns for it.
    fn forces_a_win(&mut self, state: &State, turns: u32, depth: usize) -> Option<bool> {
        if state.outcome().is_some() {
            return Some(self.is_won(state));
        }
        let begins_a_turn = state.turn_is_fresh() && state.seat_of(state.player()) == self.seat;
        if depth == 0 || begins_a_turn && turns == 0 {
            return Some(false);
        }
        // A player cannot choose by what they do not see, so among secrets every move of theirs has to win.
        let chooses = state.seat() == Some(self.seat) && !state.game().has_secrets();
        let mut moves = Vec::new();
        self.work.list(state, &mut moves)?;
        for &legal in &moves {
            let next = self.after(state, legal)?;
            if self.forces_a_win(&next, turns - u32::from(begins_a_turn), depth - 1)? == chooses {
                return Some(chooses);
            }
        }
        Some(!chooses && !moves.is_empty())
    }
}
