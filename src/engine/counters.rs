//! Plain questions about what effects have done, and about the choice that one is waiting for.

use super::{State, Step, View};
use crate::board::Spot;
use crate::rules::{Effect, Kinds, POINT, StatementId, Taking, Target, Whose};

/// What is being chosen at a [`Step::Effect`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct EffectChoice {
    /// The rule that is acting.
    pub statement: StatementId,
    /// Who chooses. It need not be their turn.
    pub player: usize,
    /// Where the rule's piece stands or last stood, if it has one.
    pub it: Option<Spot>,
    pub what: Choosing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choosing {
    /// A placement of a piece of this kind.
    Placement(usize),
    /// A travel of a piece of these kinds, or only of the rule's piece.
    Travel {
        kinds: Kinds,
        only_it: bool,
    },
    /// A pick. The kinds are `named`, or else are all but some.
    Pick {
        how: Taking,
        whose: Whose,
        kinds: Kinds,
        named: bool,
    },
    Rotation,
}

impl State {
    /// Each counter of the game by its name, with its value for every seat.
    ///
    /// ```
    /// let game = redscience::Game::bundled("tic-tac-toe").unwrap();
    /// assert_eq!(game.start().counters().count(), 0);
    /// ```
    pub fn counters(&self) -> impl Iterator<Item = (&str, Vec<i32>)> {
        self.game().rules().counters.iter().enumerate().map(|(index, counter)| {
            let of_seat = |seat| self.counter(index, self.player_in(seat));
            (counter.name.as_str(), (0..self.game().seats()).map(of_seat).collect())
        })
    }

    /// By seat, what the game is `Played for`, with any extra points. Higher is better. Other games have no scores.
    pub fn scores(&self) -> Option<Vec<f64>> {
        (0..self.game().seats()).map(|seat| self.stake_of(seat)).collect()
    }

    /// Whether a seat, counted from 0, has been put out of the game.
    pub fn is_out(&self, seat: usize) -> bool {
        seat < self.game().seats() && self.machine.ledger().is_out(self.player_in(seat))
    }

    /// One seat's entry of [`Self::scores`].
    pub(crate) fn stake_of(&self, seat: usize) -> Option<f64> {
        let stake = self.game().rules().stake?;
        let score = self.score(stake.measure, self.player_in(seat));
        Some((if stake.fewest { -score } else { score }) as f64 / POINT as f64)
    }

    /// A player's counter, by its index in the rules.
    pub(crate) fn counter(&self, counter: usize, player: usize) -> i32 {
        self.machine.ledger().counters[counter][player]
    }

    /// Whether turns go round against the order of the seats.
    pub(crate) fn is_reversed(&self) -> bool {
        self.machine.ledger().reversed
    }

    /// The choice that an effect is waiting for, if any.
    pub(crate) fn effect_choice(&self) -> Option<EffectChoice> {
        let (Some(Step::Effect { player }), agenda) = (self.step(), self.machine.agenda()) else { return None };
        let call = agenda.calls.front()?;
        let reaction = &self.phase().reactions[usize::from(call.rule)];
        let what = match reaction.effects[usize::from(agenda.deed)].effect {
            Effect::Place { kind, on: _ } => Choosing::Placement(kind),
            Effect::Move { kinds, only_it } => Choosing::Travel { kinds, only_it },
            Effect::Take { how, target: Target::One(ref of) } => {
                Choosing::Pick { how, whose: of.whose, kinds: of.kinds, named: of.named }
            }
            Effect::Rotate(_) => Choosing::Rotation,
            Effect::Take { how: _, target: Target::It | Target::Every(_) } | Effect::Fill { .. } => return None,
            Effect::Gain(..) | Effect::Lose(..) | Effect::Pay(..) | Effect::LoseAll(_) | Effect::Rule(_) => {
                return None;
            }
            Effect::GoAgain | Effect::Skip | Effect::Reverse => return None,
            Effect::LeaveBehind(_) | Effect::Become(_) | Effect::GoTo(_) => return None,
        };
        Some(EffectChoice { statement: reaction.statement, player: player.into(), it: call.it.spot(), what })
    }
}

impl View {
    /// Each counter of the game by its name, with its value for every seat. Counters are never hidden.
    pub fn counters(&self) -> impl Iterator<Item = (&str, Vec<i32>)> {
        self.known().counters()
    }

    /// By seat, what the game is `Played for`, as far as it can be seen. Other games have no scores.
    pub fn scores(&self) -> Option<Vec<f64>> {
        self.known().scores()
    }

    /// Whether a seat, counted from 0, has been put out of the game.
    pub fn is_out(&self, seat: usize) -> bool {
        self.known().is_out(seat)
    }
}
