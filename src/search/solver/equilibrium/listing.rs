//! Goes through every way to play a game, depth first, and makes its [`Form`].

use std::collections::HashMap;

use super::Spend;
use super::form::{End, Form, Situation};
use crate::engine::{Game, Move, Random, State, mix};
use crate::search::solver::Unsolvable;
use crate::search::solver::expected::{result, share_of};
use crate::search::tree::Payoffs;

/// The size of a game is judged from so many random games. It is refused at once if it seems so many times too large.
const PROBES: u64 = 32;
const MARGIN: f64 = 2.0;
/// What each part takes at the worst moment, with its index and its regrets.
const END_BYTES: usize = 128;
const SITUATION_BYTES: usize = 176;
const SEQUENCE_BYTES: usize = 96;

/// How a position was come to.
#[derive(Clone, Copy)]
struct Way {
    sequences: [u32; 2],
    /// How likely Chance makes it.
    weight: f64,
    /// How many moves it has, and how many of them came before the simultaneous round that is under way.
    length: usize,
    known: usize,
}

/// A position with moves that have yet to be tried.
struct Fork {
    state: State,
    way: Way,
    moves: Vec<Move>,
    tried: usize,
    /// If a player chooses, who that is, and the sequence of the first move.
    choice: Option<(usize, usize)>,
}

pub(super) struct Listing {
    pub form: Form,
    pub moves_made: u64,
    payoffs: Payoffs,
    forks: Vec<Fork>,
    /// The position to look at next, and the moves that led to it.
    next: Option<(State, Way)>,
    path: Vec<Move>,
    /// The indices of each player's situations by their keys, and those of the ends by their sequences.
    situations: [HashMap<u64, usize>; 2],
    ends: HashMap<[u32; 2], usize>,
    bytes: usize,
    most_moves: u64,
    most_bytes: usize,
}

impl Listing {
    pub fn new(game: &Game, most_moves: u64, most_bytes: usize) -> Result<Self, Unsolvable> {
        let (rules, payoffs) = (game.rules(), Payoffs::of(game));
        if payoffs.cloaks || game.deck().is_none() && rules.reactions().next().is_some() {
            return Err(Unsolvable::Secrets);
        } else if payoffs.player_count() > 2 {
            return Err(Unsolvable::TooManyPlayers(payoffs.player_count()));
        } else if game.first_position().is_some() {
            // Both players would know every card of that position.
            return Err(Unsolvable::Begun);
        } else if seems_larger(game, &payoffs, MARGIN * most_moves as f64) {
            return Err(Unsolvable::TooManyWays);
        }
        Ok(Self {
            form: Form::new(),
            moves_made: 0,
            payoffs,
            forks: Vec::new(),
            next: Some((game.start(), Way { sequences: [0; 2], weight: 1.0, length: 0, known: 0 })),
            path: Vec::new(),
            situations: Default::default(),
            ends: HashMap::new(),
            bytes: 0,
            // Sequences are numbered in 32 bits.
            most_moves: most_moves.min(1 << 31),
            most_bytes,
        })
    }

    /// Works on, and says whether the form is complete.
    pub fn go_on(&mut self, spend: Spend) -> Result<bool, Unsolvable> {
        while let Some((state, way)) = self.next.take() {
            match state.seat() {
                Some(seat) => self.add_fork(state, seat, way)?,
                None => self.add_end(&state, way)?,
            }
            if self.moves_made > self.most_moves || self.bytes > self.most_bytes {
                return Err(Unsolvable::TooManyWays);
            }
            self.next = self.try_next_move();
            if !spend(1) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn try_next_move(&mut self) -> Option<(State, Way)> {
        let fork = self.forks.last_mut()?;
        let (chosen, mut way) = (fork.moves[fork.tried], fork.way);
        match fork.choice {
            Some((player, first)) => way.sequences[player] = (first + fork.tried) as u32,
            None => way.weight /= fork.moves.len() as f64,
        }
        fork.tried += 1;
        let mut state = if fork.tried < fork.moves.len() {
            fork.state.clone()
        } else {
            self.bytes -= fork.state.bytes();
            self.forks.pop()?.state
        };
        let round = |state: &State| (state.is_simultaneous(), state.phase_index(), state.turns_played());
        let (before, seat) = (round(&state), state.seat());
        state.apply(chosen);
        self.moves_made += 1;
        self.path.truncate(way.length);
        self.path.push(chosen);
        way.length += 1;
        if !(before.0 && round(&state) == before && state.seat() > seat) {
            way.known = way.length;
        }
        Some((state, way))
    }

    fn add_fork(&mut self, state: State, seat: usize, way: Way) -> Result<(), Unsolvable> {
        let mut moves = Vec::new();
        self.payoffs.list_moves(&state, &mut moves);
        moves.sort_unstable();
        let is_a_choice = moves.len() > 1 && !self.payoffs.is_random(seat);
        let choice = if is_a_choice { Some((seat, self.first_sequence(&state, seat, way, &moves)?)) } else { None };
        self.bytes += state.bytes();
        self.forks.push(Fork { state, way, moves, tried: 0, choice });
        Ok(())
    }

    /// That of the situation which a position belongs to.
    fn first_sequence(&mut self, state: &State, seat: usize, way: Way, moves: &[Move]) -> Result<usize, Unsolvable> {
        let (path, player) = (&self.path[..way.known], &mut self.form.players[seat]);
        let key = match state.game().deck() {
            Some(_) => state.seen_key(seat),
            None => path.iter().fold(0, |key, made| mix(key ^ u64::from(made.code()))),
        };
        let parent = way.sequences[seat] as usize;
        let index = *self.situations[seat].entry(key).or_insert_with(|| {
            let sequences = player.moves.len()..player.moves.len() + moves.len();
            player.moves.extend(moves);
            player.situations.push(Situation { key, parent, sequences, path: path.into() });
            self.bytes += SITUATION_BYTES + size_of_val(path) + moves.len() * SEQUENCE_BYTES;
            player.situations.len() - 1
        });
        // All that follows rests on a player's knowing their own moves, those of the past too.
        let situation = &player.situations[index];
        let fits = situation.parent == parent && player.moves[situation.sequences.clone()] == *moves;
        if fits { Ok(situation.sequences.start) } else { Err(Unsolvable::Secrets) }
    }

    fn add_end(&mut self, state: &State, Way { sequences, weight, .. }: Way) -> Result<(), Unsolvable> {
        let (form, first) = (&mut self.form, result(state, 0).unwrap_or(0.0));
        if let Some(second) = result(state, 1).filter(|_| self.payoffs.player_count() == 2)
            && (*form.sum.get_or_insert(first + second) - first - second).abs() > 1e-7
        {
            return Err(Unsolvable::NotOpposed);
        }
        form.extremes = [form.extremes[0].min(first), form.extremes[1].max(first)];
        let index = *self.ends.entry(sequences).or_insert_with(|| {
            self.bytes += END_BYTES;
            form.ends.push(End { sequences, weight: 0.0, result: 0.0, share: 0.0 });
            form.ends.len() - 1
        });
        let end = &mut form.ends[index];
        end.weight += weight;
        end.result += weight * first;
        end.share += weight * share_of(state, 0).unwrap_or(0.0);
        Ok(())
    }
}

/// Whether a game seems to have more positions than this, by Knuth's estimate: a position of a random game stands for as
/// many as the product of the numbers of moves before it.
fn seems_larger(game: &Game, payoffs: &Payoffs, positions: f64) -> bool {
    let (mut random, mut moves, mut total) = (Random::new(0), Vec::new(), 0.0);
    for _ in 0..PROBES {
        let (mut state, mut product) = (game.start(), 1.0);
        payoffs.list_moves(&state, &mut moves);
        while let Some(chosen) = random.pick(&moves) {
            product *= moves.len() as f64;
            total += product;
            if total > positions * PROBES as f64 {
                return true;
            }
            state.apply(chosen);
            payoffs.list_moves(&state, &mut moves);
        }
    }
    false
}
