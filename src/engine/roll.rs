//! The roll in a position, and plain questions about Chance.

use super::{Game, State, Step, View};
use crate::rules::{Dice, DiceRules, Effect, MAX_DICE, Throw};

/// The dice that lie on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Roll {
    pub throw: Throw,
    /// Where each die is a move, how many moves each of its faces has left. Of equal ones the last is used first.
    pub uses: [u8; MAX_DICE],
}

impl Roll {
    /// A complete throw, of which nothing has been used.
    #[inline(always)]
    pub fn fresh(throw: Throw, rules: &DiceRules) -> Self {
        let (mut uses, each) = ([0; MAX_DICE], 1 + u8::from(rules.doubles_twice && throw.is_double()));
        if rules.each_is_a_move {
            uses.iter_mut().zip(throw.faces()).for_each(|(uses, &face)| *uses = if face > 0 { each } else { 0 });
        }
        Self { throw, uses }
    }

    /// A bit for each number of steps that a move by the roll may have.
    #[inline(always)]
    pub fn steps(&self, each_is_a_move: bool) -> u128 {
        if !each_is_a_move {
            return 1 << (self.throw.total % 128) & !1;
        }
        self.throw
            .faces()
            .iter()
            .zip(self.uses)
            .fold(0, |steps, (&face, uses)| steps | u128::from(uses > 0) << (face % 128))
    }

    #[inline(always)]
    pub fn moves_left(&self) -> u32 {
        self.uses.iter().map(|&uses| u32::from(uses)).sum()
    }

    /// A face for each move that is left, the highest first.
    pub fn faces_left(&self) -> impl DoubleEndedIterator<Item = u8> {
        self.throw.faces().iter().zip(self.uses).flat_map(|(&face, uses)| std::iter::repeat_n(face, uses.into()))
    }

    /// Uses up one move of a die that shows `face`.
    #[inline(always)]
    pub fn spend(&mut self, face: u8) {
        let mut dice = self.throw.faces().iter().zip(&mut self.uses).rev();
        dice.find(|(shown, uses)| **shown == face && **uses > 0).into_iter().for_each(|(_, uses)| *uses -= 1);
    }

    /// The same with no moves left but those of the dice that show `face`.
    pub fn only(mut self, face: u8) -> Self {
        self.throw.faces().iter().zip(&mut self.uses).for_each(|(&shown, uses)| *uses *= u8::from(shown == face));
        self
    }
}

/// The numbers that have a bit in `steps`, in rising order.
#[inline(always)]
pub(super) fn each_of(mut steps: u128) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (steps != 0).then(|| steps.trailing_zeros() as usize);
        steps &= steps.wrapping_sub(1);
        lowest
    })
}

impl Game {
    /// The seat of Chance, counted from 0, in a game with dice, cards or shuffled pieces. It comes after all the
    /// [`seats`](Self::seats), and has no verdict. Each die or card is one of its moves, all of which are equally likely.
    ///
    /// ```
    /// let game = redscience::Game::bundled("backgammon").unwrap();
    /// assert_eq!((game.seats(), game.chance_seat(), game.start().seat()), (2, Some(2), Some(2)));
    /// ```
    pub fn chance_seat(&self) -> Option<usize> {
        self.rules().has_chance().then(|| self.seats())
    }

    /// Whether Chaos or Chance makes moves.
    pub(crate) fn has_luck(&self) -> bool {
        self.rules().chaos || self.rules().has_chance()
    }
}

impl State {
    /// What the dice of the present roll show so far, the highest first.
    pub fn dice(&self) -> &[u8] {
        self.roll().throw.faces()
    }

    pub(crate) fn roll(&self) -> &Roll {
        &self.machine.ledger().roll
    }

    /// Whether Chance is to move.
    #[inline]
    pub(crate) fn awaits_chance(&self) -> bool {
        matches!(self.step(), Some(Step::Chance { .. }))
    }

    /// The player for whom Chance is to throw a die, and all the dice of that roll.
    pub(crate) fn rolling(&self) -> Option<(usize, Dice)> {
        match (self.step()?, self.acting()?) {
            (Step::Chance { player, chance: _ }, (.., &Effect::Roll(dice))) => Some((player.into(), dice)),
            _ => None,
        }
    }
}

impl View {
    /// What the dice of the present roll show so far, the highest first. Dice are never hidden.
    pub fn dice(&self) -> &[u8] {
        self.known().dice()
    }
}
