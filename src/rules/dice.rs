//! Dice, what they can show, and how a roll is used.
//!
//! Each die is a move of Chance. A roll lasts until the next, or until the turn, the phase or the start of one ends.
//! Without one, the roll is 0 and no double.

use std::collections::BTreeSet;

use super::{Effect, Fact, Phase, Rules, Trigger};

pub(crate) const MAX_DICE: usize = 8;
/// The highest roll.
pub(crate) const MAX_ROLL: u32 = 120;
/// The most ways in which the dice of one roll can fall, their order aside.
pub(crate) const MAX_THROWS: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Dice {
    pub count: u8,
    /// Each shows a number from `least` to `most`.
    pub least: u8,
    pub most: u8,
}

impl Dice {
    pub fn are_coins(self) -> bool {
        self.least == 0
    }

    /// In how many ways they can fall, their order aside.
    pub fn throw_count(self) -> u64 {
        (1..=u64::from(self.count)).fold(1, |ways, die| ways * (u64::from(self.most - self.least) + die) / die)
    }

    /// Those ways.
    fn throws(self) -> Vec<Throw> {
        (0..self.count).fold(vec![Throw::NONE], |throws, _| {
            let next = |throw: Throw| {
                (self.least..=throw.faces().last().copied().unwrap_or(self.most)).map(move |face| throw.with(face))
            };
            throws.into_iter().flat_map(next).collect()
        })
    }
}

/// What some dice show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Throw {
    /// The highest first.
    faces: [u8; MAX_DICE],
    count: u8,
    /// The roll: their sum, or once all are thrown what that counts as.
    pub total: u8,
}

impl Throw {
    pub const NONE: Self = Self { faces: [0; MAX_DICE], count: 0, total: 0 };

    #[inline(always)]
    pub fn faces(&self) -> &[u8] {
        &self.faces[..usize::from(self.count).min(MAX_DICE)]
    }

    /// The same with one more die.
    #[inline(always)]
    pub fn with(mut self, face: u8) -> Self {
        let mut place = usize::from(self.count) % MAX_DICE;
        while place > 0 && self.faces[place - 1] < face {
            self.faces[place] = self.faces[place - 1];
            place -= 1;
        }
        self.faces[place] = face;
        Self { count: self.count + 1, total: self.total + face, ..self }
    }

    /// Whether there are two dice or more, and all show the same.
    #[inline(always)]
    pub fn is_double(&self) -> bool {
        matches!(self.faces(), [highest, .., lowest] if highest == lowest)
    }
}

/// The rolls that an event or a fact is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rolls {
    /// From the one to the other.
    Between(u32, u32),
    Double,
    /// Some die shows this.
    Showing(u32),
}

impl Rolls {
    pub fn include(self, throw: &Throw) -> bool {
        match self {
            Self::Between(least, most) => (least..=most).contains(&throw.total.into()),
            Self::Double => throw.is_double(),
            Self::Showing(face) => throw.faces().iter().any(|&shown| u32::from(shown) == face),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct DiceRules {
    /// Whether a turn has a move for each die that does not show 0. Such a game rolls only as a turn starts.
    ///
    /// A move uses the lowest die with which it is legal, and so any that does not go by the roll uses the lowest. A player who
    /// has moved, and then cannot, ends the turn without a pass.
    pub each_is_a_move: bool,
    /// Whether each die of a double is two moves.
    pub doubles_twice: bool,
    /// Whether a move of a piece is legal only if no other lets more dice be used, and if that is one die, none uses a higher.
    /// One after which a check holds is always legal. All that is judged without the rules that act.
    pub uses_most: bool,
    /// A sum, and the roll that it counts as.
    pub counts_as: Vec<(u8, u8)>,
}

impl DiceRules {
    /// A complete throw, with what its sum counts as.
    #[inline(always)]
    pub fn counted(&self, mut throw: Throw) -> Throw {
        let other = self.counts_as.iter().find(|&&(sum, _)| sum == throw.total);
        if let Some(&(_, total)) = other {
            throw.total = total;
        }
        throw
    }
}

impl Rules {
    /// The different sets of dice that the game rolls.
    pub fn all_dice(&self) -> BTreeSet<Dice> {
        self.effects().filter_map(|effect| if let Effect::Roll(dice) = *effect { Some(dice) } else { None }).collect()
    }

    pub fn has_dice(&self) -> bool {
        self.effects().any(|effect| matches!(effect, Effect::Roll(_)))
    }

    /// Whether some test asks what a single die shows.
    pub fn asks_about_faces(&self) -> bool {
        self.tests().flat_map(|test| &test.facts).any(|fact| matches!(fact, Fact::Roll(Rolls::Showing(_))))
    }

    /// Every way in which the game's dice can fall.
    pub fn throws(&self) -> Vec<Throw> {
        self.all_dice().into_iter().flat_map(Dice::throws).map(|throw| self.dice.counted(throw)).collect()
    }
}

impl Phase {
    pub fn starts_turns_with_a_roll(&self) -> bool {
        let at_the_start = self.reactions.iter().filter(|reaction| reaction.trigger == Trigger::TurnStart);
        at_the_start.flat_map(|reaction| &reaction.effects).any(|deed| matches!(deed.effect, Effect::Roll(_)))
    }
}
