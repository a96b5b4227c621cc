//! The measures of cards.

use crate::engine::Layout;
use crate::rules::{CardMeasure, CardRules, CardSet};

pub(super) fn measure(layout: &Layout, rules: &CardRules, measure: CardMeasure, player: usize) -> i64 {
    match measure {
        CardMeasure::Cards => {
            (layout.hand_size(player) + if rules.reuses_taken { layout.taken[player].len() } else { 0 }) as i64
        }
        CardMeasure::Value => value(layout.hands[player], rules),
        CardMeasure::Tricks => layout.tricks[player].into(),
        CardMeasure::TableCards => layout.table.len() as i64,
        CardMeasure::TableValue => value(layout.table, rules),
    }
}

fn value(cards: CardSet, rules: &CardRules) -> i64 {
    // A bit for each amount that the higher values can add.
    let (mut least, mut extras) = (0, 1_u128);
    for [low, high] in cards.iter().map(|card| rules.worths[card]) {
        least += i64::from(low);
        extras |= extras.checked_shl(high - low).unwrap_or(0);
    }
    match i64::from(rules.value_limit) - least {
        ..=0 => least,
        room => least + i64::from((extras & u128::MAX >> (127 - room)).ilog2()),
    }
}
