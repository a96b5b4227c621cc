//! Plain questions about what effects have done, and about the choice that one is waiting for.

use super::agenda::Call;
use super::{Outcome, State, Step, View};
use crate::board::Spot;
use crate::rules::{CardEffect, Effect, GiveTo, Kinds, POINT, Reaction, StatementId, Taking, Target, Whose};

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
    /// A card of the hand. So many are still to be chosen, if the hand has them.
    Card {
        to: GiveTo,
        owed: u16,
    },
    /// The number for the counter of this index.
    Number(usize),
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

    /// The outcome if a seat gives up: it loses with its partner, and the other sides win unless they are out.
    pub(crate) fn outcome_without(&self, loser: usize) -> Outcome {
        let side = |seat| [seat, self.game().partner_of(seat).unwrap_or(seat)];
        let wins = |&seat: &usize| !side(seat).contains(&loser) && side(seat).iter().any(|&it| !self.is_out(it));
        Outcome::won_by((0..self.game().seats()).filter(wins).map(|seat| 1 << seat).sum(), self.game().seats())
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

    /// The blocks among which a rotation is being chosen. The first spot of each is its lowest and leftmost.
    pub(crate) fn blocks_to_turn(&self) -> &[Vec<Spot>] {
        if let Some((.., Effect::Rotate(blocks))) = self.acting() { blocks } else { &[] }
    }

    /// The player who makes the choice of an effect, or for whom Chance moves.
    pub(crate) fn player_served(&self) -> Option<usize> {
        match self.step()? {
            Step::Effect { player } | Step::Chance { player, chance: _ } => Some(player.into()),
            Step::JumpOn | Step::Pick { .. } | Step::Answer { .. } => None,
        }
    }

    /// The rule and the effect that are waiting for a choice or for Chance.
    pub(crate) fn acting(&self) -> Option<(&Call, &Reaction, &Effect)> {
        let agenda = self.machine.agenda();
        let call =
            agenda.calls.front().filter(|_| matches!(self.step(), Some(Step::Effect { .. } | Step::Chance { .. })))?;
        let reaction = &self.phase().reactions[usize::from(call.rule)];
        Some((call, reaction, &reaction.effects[usize::from(agenda.deed)].effect))
    }

    /// The choice that an effect is waiting for, if any.
    pub(crate) fn effect_choice(&self) -> Option<EffectChoice> {
        let (Some(Step::Effect { player }), (call, reaction, effect)) = (self.step(), self.acting()?) else {
            return None;
        };
        let what = match *effect {
            Effect::Place { kind, on: _ } => Choosing::Placement(kind),
            Effect::Move { kinds, only_it } => Choosing::Travel { kinds, only_it },
            Effect::Take { how, target: Target::One(ref of) } => {
                Choosing::Pick { how, whose: of.whose, kinds: of.kinds, named: of.named }
            }
            Effect::Rotate(_) => Choosing::Rotation,
            Effect::Cards(CardEffect::Give(to, _)) => Choosing::Card { to, owed: self.layout()?.owed },
            Effect::Choose(choice) => Choosing::Number(choice.counter),
            Effect::Cards(_) | Effect::Turn(_) | Effect::EndPhase => return None,
            Effect::Take { how: _, target: Target::It | Target::Every(_) } | Effect::Fill { .. } => return None,
            Effect::Gain(..) | Effect::Lose(..) | Effect::Pay(..) | Effect::LoseAll(_) | Effect::Rule(_) => {
                return None;
            }
            Effect::GoAgain | Effect::Skip | Effect::Reverse => return None,
            Effect::Roll(_) | Effect::Miss(_) | Effect::Harvest(_) | Effect::SowOn => return None,
            Effect::Advance { .. } | Effect::Recall => return None,
            Effect::LeaveBehind(_) | Effect::Become(_) | Effect::GoTo(_) | Effect::Push { .. } => return None,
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
