//! Heaps and pits.

use super::minimax::{Minimax, after};
use super::*;
use crate::engine::{Random, Verdict};

#[test]
fn nim_is_won_where_the_nim_sum_is_not_zero() {
    let (mut random, mut lost) = (Random::new(1), 0);
    let nim_sum = |state: &State| state.counts().fold(0, |sum, (_, count)| sum ^ count);
    for _ in 0..40 {
        let heaps: Vec<String> = (0..2 + random.below(3)).map(|_| (1 + random.below(5)).to_string()).collect();
        let rules = format!("Played on heaps of {}; A move takes 1 or more from one heap", heaps.join(" and "));
        let state = position(&format!("{rules}; Last to move wins"), "");
        let solution = solve(&state, &SolveOptions::new().all_moves(true)).unwrap();
        assert_eq!(solution.value() == Some(Verdict::Win), nim_sum(&state) != 0, "{rules}");
        for &(take, value) in solution.values() {
            let wanted = if nim_sum(&after(&state, take)) == 0 { Verdict::Win } else { Verdict::Loss };
            assert_eq!(value, Some(wanted), "{rules}");
        }
        lost += u32::from(nim_sum(&state) == 0);
    }
    assert!(lost >= 3, "{lost}");
}

#[test]
fn small_games_of_pits_agree_with_minimax() {
    let mut compared = 0;
    for (name, pits, seeds) in
        ["kalah", "oware", "sungka"].into_iter().flat_map(|it| [(it, 2, 1), (it, 2, 2), (it, 3, 1), (it, 3, 2)])
    {
        let rules = format!("Like {name}; Played on pits ({pits},2); {seeds} seeds start in each pit");
        let (mut state, mut random) = (position(&rules, ""), Random::new(1));
        while let Some(root_seat) = state.seat() {
            if let Some(value) = (Minimax { root_seat, budget: 5_000 }).value(&state) {
                assert_eq!(solved(&state).value(), Some(value.verdict()), "{} of {rules}", state.position());
                compared += 1;
            }
            state.play_out(&mut random, 1);
        }
    }
    assert!(compared > 40, "{compared}");
}
