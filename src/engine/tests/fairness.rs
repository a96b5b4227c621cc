//! Whether the dice of a playout are fair.

use crate::engine::{Game, Random};

/// Pearson's statistic for counts, each of which comes with its chance.
fn chi_squared(counts: &[(u32, f64)]) -> f64 {
    let total = f64::from(counts.iter().map(|(count, _)| count).sum::<u32>());
    counts.iter().map(|&(count, chance)| (f64::from(count) - total * chance).powi(2) / (total * chance)).sum()
}

#[test]
fn a_million_rolls_are_fair_and_independent() {
    // With each, the values between which fair dice stay 998 times in 1,000: for the faces, and for the throws.
    for (dice, sides, faces_within, throws_within) in
        [("2 dice", 6, 0.21..20.5, 5.92..45.3), ("2 coins", 2, 0.0..10.8, 0.002..13.8)]
    {
        let rules = format!("Each turn starts with a roll of {dice}\nOption to pass\nStalemate after 1,000,000 turns");
        let (mut state, mut random) = (Game::parse(&rules).unwrap().start(), Random::new(2026));
        let (mut faces, mut throws) = (vec![(0, 1.0 / sides as f64); sides], std::collections::BTreeMap::new());
        for _ in 0..1_000_000 {
            assert!(state.play_out(&mut random, 2) == 2 && !state.awaits_chance());
            let throw = state.machine.ledger().roll.throw;
            throw.faces().iter().for_each(|&face| faces[usize::from(face) % sides].0 += 1);
            let orders = if throw.is_double() { 1.0 } else { 2.0 };
            throws.entry(throw).or_insert((0, orders / (sides * sides) as f64)).0 += 1;
            state.play_out(&mut random, 1);
        }
        let throws: Vec<_> = throws.into_values().collect();
        assert_eq!(throws.len(), sides * (sides + 1) / 2);
        assert!(faces_within.contains(&chi_squared(&faces)), "{dice}: {faces:?}");
        assert!(throws_within.contains(&chi_squared(&throws)), "{dice}: {throws:?}");
    }
}
