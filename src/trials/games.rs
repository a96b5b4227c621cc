//! Plays the games: random ones, some that seek out new spots, and in a tiny game all that there are.

use std::collections::{HashSet, VecDeque};

use super::seen::{GAMES, Seen};
use super::work::Work;
use crate::engine::{Game, Keys, Move, Random, State};

const SEED: u64 = 1;
const WORK_FOR_SAMPLE: u64 = 20_000_000;
const WORK_FOR_EVERYTHING: u64 = 5_000_000;
/// A guided game follows every so many random ones.
const GUIDED_EVERY: u32 = 5;
/// Guided games put off the end, so they are left after so many moves.
const LONGEST_GUIDED: usize = 150;
/// How many moves a guided game tries in search of one that does not end it.
const TRIES: usize = 4;
/// On a board with more spots there are too many positions to try them all.
const MOST_SPOTS: usize = 25;
/// The work of telling whether a position is new.
const KEEPING: u64 = 150;

/// Plays games until nothing `is_in_doubt`, or there are enough. If the work runs out first, there is no evidence.
pub(super) fn sample<'a>(game: &'a Game, is_in_doubt: impl Fn(&Seen) -> bool) -> Option<Seen<'a>> {
    let rules = game.rules();
    let mut trial = Trial {
        seen: Seen::new(game),
        work: Work::new(rules, WORK_FOR_SAMPLE),
        random: Random::new(SEED),
        visits: vec![0; rules.color_count() * rules.pieces.len() * rules.board.spot_count()],
    };
    while trial.seen.games < GAMES {
        trial.play(true)?;
        if trial.seen.games.is_multiple_of(GUIDED_EVERY) {
            trial.play(false)?;
        }
        if trial.seen.games.is_power_of_two() && !is_in_doubt(&trial.seen) {
            break;
        }
    }
    Some(trial.seen)
}

struct Trial<'a> {
    seen: Seen<'a>,
    work: Work,
    random: Random,
    /// How often a piece was taken to a spot, by color, kind and spot.
    visits: Vec<u32>,
}

impl Trial<'_> {
    fn play(&mut self, is_random: bool) -> Option<()> {
        let (mut state, mut moves) = (self.seen.game.start(), Vec::new());
        for made in 0.. {
            look(&mut self.seen, &state, &mut moves, &mut self.work)?;
            if state.outcome().is_some() || !is_random && made == LONGEST_GUIDED {
                break;
            }
            let chosen = if is_random { self.random.pick(&moves) } else { self.explore(&state, &mut moves) }?;
            if let Some(visits) = self.index(&state, chosen).and_then(|index| self.visits.get_mut(index)) {
                *visits += 1;
            }
            make(&mut self.seen, &mut state, chosen, &mut self.work)?;
        }
        self.seen.end_game(is_random);
        Some(())
    }

    /// The move to the spot where its piece has been least often, unless that ends the game.
    fn explore(&mut self, state: &State, moves: &mut [Move]) -> Option<Move> {
        self.work.spend(16 * moves.len() as u64)?;
        self.random.shuffle(moves);
        if moves.iter().any(|it| it.arrives()) && self.random.below(8) > 0 {
            let visits = |legal| self.index(state, legal).and_then(|index| self.visits.get(index)).copied();
            moves.sort_by_cached_key(|&legal| visits(legal).unwrap_or(u32::MAX));
        }
        for &legal in moves.iter().take(TRIES) {
            let mut next = state.clone();
            make(&mut self.seen, &mut next, legal, &mut self.work)?;
            if next.outcome().is_none() {
                return Some(legal);
            }
            self.seen.look(&next, &[]);
        }
        moves.first().copied()
    }

    fn index(&self, state: &State, legal: Move) -> Option<usize> {
        let (rules, piece) = (self.seen.rules, legal.arrives().then(|| state.mover_of(legal))?);
        Some((piece.color * rules.pieces.len() + piece.piece) * rules.board.spot_count() + legal.to())
    }
}

/// Looks at every position that can arise, if they are few, for as long as anything `is_in_doubt`.
pub(super) fn try_everything(seen: &mut Seen, is_in_doubt: impl Fn(&Seen) -> bool) {
    let rules = seen.rules;
    let has_keys = rules.players <= 2 && rules.cards.is_none() && !seen.game.has_secrets();
    if has_keys && rules.board.spots().len() <= MOST_SPOTS {
        seen.is_complete = walk(seen, is_in_doubt).is_some();
    }
}

fn walk(seen: &mut Seen, is_in_doubt: impl Fn(&Seen) -> bool) -> Option<()> {
    let (mut work, mut moves) = (Work::new(seen.rules, WORK_FOR_EVERYTHING), Vec::new());
    let (mut waiting, mut known) = (VecDeque::from([seen.game.start()]), HashSet::new());
    let keys = Keys::new(seen.rules);
    while let Some(state) = waiting.pop_front() {
        look(seen, &state, &mut moves, &mut work)?;
        for &legal in &moves {
            let mut next = state.clone();
            make(seen, &mut next, legal, &mut work)?;
            work.spend(KEEPING)?;
            if next.outcome().is_some() {
                seen.look(&next, &[]);
                is_in_doubt(seen).then_some(())?;
            } else if known.insert(keys.of(&next, true)) {
                waiting.push_back(next);
            }
        }
    }
    Some(())
}

fn look(seen: &mut Seen, state: &State, moves: &mut Vec<Move>, work: &mut Work) -> Option<()> {
    work.list(state, moves)?;
    let counts = seen.rules.counters.len() * seen.rules.players;
    work.spend((seen.rules.board.spot_count() + moves.len() + counts) as u64 * 2)?;
    seen.look(state, moves);
    Some(())
}

fn make(seen: &mut Seen, state: &mut State, legal: Move, work: &mut Work) -> Option<()> {
    work.make_move()?;
    let events = state.apply_reporting(legal);
    seen.hear(&events);
    work.spend(16 * events.len() as u64)
}
