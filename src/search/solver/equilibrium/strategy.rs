//! An equilibrium as a bot looks it up, and as people read it.

use std::collections::HashMap;

use serde_json::{Map, Value, json};

use super::form::{End, Form, Mix, Situation, mean};
use crate::engine::{Game, Move, MoveKind, UNSEEN, View};
use crate::search::statistics::rounded;

/// What an equilibrium says of one move.
#[derive(Clone, Copy, Debug)]
pub(in crate::search) struct Play {
    pub chosen: Move,
    pub probability: f64,
    /// The result and the share of the win that its player can expect after it. There are none in a situation that the
    /// other never brings about.
    pub outlook: Option<(f64, f64)>,
}

/// The plays of each situation in a game of cards.
pub(in crate::search) struct Strategy([HashMap<u64, Vec<Play>>; 2]);

impl Strategy {
    pub(super) fn new(form: &Form, mixes: &[Mix; 2]) -> Self {
        Self([0, 1].map(|player| {
            let (own, other) = (&mixes[player], &mixes[player ^ 1]);
            let totals = |amount: fn(&End) -> f64| form.totals(player, other, amount, |at, it| mean(&own[at], it));
            let [weights, results, shares] = [totals(|it| it.weight), totals(|it| it.result), totals(|it| it.share)];
            let play = |sequence: usize| {
                let (result, share) = (results[sequence] / weights[sequence], shares[sequence] / weights[sequence]);
                let outlook =
                    if player == 0 { (result, share) } else { (form.sum.unwrap_or(0.0) - result, 1.0 - share) };
                let (chosen, probability) = (form.players[player].moves[sequence], own[sequence]);
                Play { chosen, probability, outlook: (weights[sequence] > 0.0).then_some(outlook) }
            };
            let situations = form.players[player].situations.iter();
            situations.map(|situation| (situation.key, situation.sequences.clone().map(play).collect())).collect()
        }))
    }

    /// Those of the viewer, who is to move. There are none if play has not come from the start, or a draw was offered.
    pub fn plays(&self, view: &View) -> Option<&[Play]> {
        let (seat, legal) = (view.seat()?, view.legal_moves());
        let plays = self.0.get(seat)?.get(&view.known().seen_key(seat))?;
        plays.iter().all(|play| legal.contains(&play.chosen)).then_some(plays)
    }
}

/// How a seat plays in an equilibrium, wherever it has seen certain things.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// It is counted from 0.
    pub seat: usize,
    /// Its cards, in their notation.
    pub hand: Vec<String>,
    /// The moves that it has seen, without the dealing of hidden cards. A card that it did not see is `?`.
    pub after: Vec<String>,
    /// Each of its moves, with the probability of making it, to six decimals.
    pub mix: Vec<(Move, f64)>,
}

impl Decision {
    /// By seat, by hand, and then as they were met.
    pub(super) fn all(game: &Game, form: &Form, mixes: &[Mix; 2]) -> Vec<Self> {
        let of_seat = |seat: usize| {
            let player = &form.players[seat];
            player.situations.iter().map(move |situation| {
                let share = |sequence: usize| (player.moves[sequence], rounded(mixes[seat][sequence]));
                Self::of(game, seat, situation, situation.sequences.clone().map(share).collect())
            })
        };
        let mut all: Vec<Self> = of_seat(0).chain(of_seat(1)).collect();
        all.sort_by_cached_key(|it| (it.seat, it.hand.iter().map(|card| game.deck()?.read(card)).collect::<Vec<_>>()));
        all
    }

    fn of(game: &Game, seat: usize, situation: &Situation, mix: Vec<(Move, f64)>) -> Self {
        let (mut state, mut after) = (game.start(), Vec::new());
        for &made in &situation.path {
            if made.kind() != MoveKind::Deal || state.shows_card(made, None) {
                after.push(game.notation(if state.shows_card(made, Some(seat)) {
                    made
                } else {
                    made.with_card(UNSEEN)
                }));
            }
            state.apply(made);
        }
        let hand = state.view(seat).cards().map_or(Vec::new(), |mut cards| cards.hands.swap_remove(seat));
        Self { seat, hand: hand.into_iter().flatten().collect(), after, mix }
    }

    /// As the command and Python give it, with seats counted from 1.
    pub(crate) fn to_json(&self, game: &Game) -> Value {
        let mix: Map<_, _> = self.mix.iter().map(|&(chosen, share)| (game.notation(chosen), share.into())).collect();
        json!({ "seat": self.seat + 1, "hand": self.hand, "after": self.after, "mix": mix })
    }
}
