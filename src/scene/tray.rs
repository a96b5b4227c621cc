//! The dice on the table.

use serde::Serialize;

use crate::engine::{Roll, State};
use crate::rules::{Dice, Rules};

/// The dice or coins of one roll.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Tray {
    /// The highest first. A die that is played twice is there twice.
    pub dice: Vec<Die>,
    /// The most that one can show.
    pub sides: u8,
    pub are_coins: bool,
    /// What the roll counts as, once it is complete, unless that is plain to see or the dice are used one by one.
    pub total: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Die {
    /// `None` until it has fallen.
    pub face: Option<u8>,
    /// Whether it is a move by itself, and has no move left.
    pub is_used: bool,
}

impl Tray {
    /// The roll that is being thrown or played, if any.
    pub(super) fn of(state: &State) -> Option<Self> {
        match state.rolling() {
            Some((_, dice)) => Some(Self::falling(dice, state.dice())),
            None => Self::thrown(state.game().rules(), state.roll()),
        }
    }

    /// Dice of which only some have fallen.
    pub fn falling(dice: Dice, faces: &[u8]) -> Self {
        let die = |index| Die { face: faces.get(index).copied(), is_used: false };
        Self {
            dice: (0..dice.count.into()).map(die).collect(),
            sides: dice.most,
            are_coins: dice.are_coins(),
            total: None,
        }
    }

    /// A complete roll, unless it has no dice.
    pub fn thrown(rules: &Rules, roll: &Roll) -> Option<Self> {
        let faces = roll.throw.faces();
        let could_show = |dice: &Dice| {
            usize::from(dice.count) == faces.len() && faces.iter().all(|face| (dice.least..=dice.most).contains(face))
        };
        let tray = Self::falling(rules.all_dice().into_iter().find(could_show)?, faces);
        if !rules.dice.each_is_a_move {
            return Some(Self { total: (faces != [roll.throw.total]).then_some(roll.throw.total), ..tray });
        }
        let moves = 1 + u8::from(rules.dice.doubles_twice && roll.throw.is_double());
        let of_die = |(&face, left)| (0..moves).map(move |nth| Die { face: Some(face), is_used: nth >= left });
        Some(Self { dice: faces.iter().zip(roll.uses).flat_map(of_die).collect(), ..tray })
    }
}
