//! Expected results, held against sums that are worked out without the solver.

use rayon::prelude::*;

use super::minimax::after;
use super::tiny_games::any_games;
use super::*;
use crate::engine::tests::generator::Generator;
use crate::engine::{Move, Random, Verdict};
use crate::search::solver::Unsolvable;

const COIN: &str = "Each turn starts with a roll of 1 coin; After rolling 1, the player wins";
const GAMBLE: &str = "Option to gamble: roll 1 die
    After rolling 1 to 2, the player wins
    After rolling 3 to 6, the player loses
    Option to wait: lose all points";

#[track_caller]
fn assert_expects(state: &State, wanted: f64) {
    let expected = solved(state).expected().unwrap();
    assert!((expected - wanted).abs() < 1e-6, "{expected} is not {wanted} in\n{}", state.game().text());
}

fn best(state: &State) -> Option<String> {
    solved(state).best().map(|best| state.game().notation(best))
}

#[test]
fn closed_forms_are_met() {
    assert_expects(&position(COIN, ""), 2.0 / 3.0);
    assert_expects(&position(COIN, "roll:0 pass"), 1.0 / 3.0);
    // Keep a 4, 5 or 6, and otherwise take a second roll.
    let twice = "1-Player; Played for points; Stalemate after 2 turns; Each turn starts with a roll of 1 die
        Option to keep if the player has no points: score the roll\nOption to wait: gain 1 wait";
    assert_expects(&position(twice, ""), 0.5 * 5.0 + 0.5 * 3.5);
    assert_eq!(["roll:3", "roll:4"].map(|roll| best(&position(twice, roll)).unwrap()), ["wait", "keep"]);
}

#[test]
fn a_stated_limit_on_turns_counts_and_the_default_one_does_not() {
    assert_expects(&position(&format!("{COIN}; Stalemate after 3 turns"), ""), 0.5 + 0.125 + 0.125 / 2.0);
    assert_expects(&position(&format!("{COIN}; Stalemate after 5 turns without a capture"), ""), 43.0 / 64.0);
    let long =
        "Each turn starts with a roll of 1 coin; After rolling 0 to 1, score 1 point; First with 5100 points wins";
    assert_expects(&position(long, ""), 1.0);
}

#[test]
fn play_that_never_ends_is_worth_a_stalemate_if_all_are_worth_the_same() {
    assert_expects(&position(GAMBLE, ""), 0.5);
    assert_eq!(best(&position(GAMBLE, "")).unwrap(), "wait");
    // Waiting keeps the value too, but gets nowhere.
    let impatient = position(&format!("{GAMBLE}\n1-Player; All players lose if stalemate"), "");
    assert_expects(&impatient, 1.0 / 3.0);
    assert_eq!(best(&impatient).unwrap(), "gamble");
    // The second player has to gamble, and leaves the first less than waiting for ever would.
    assert_expects(&position(&format!("{GAMBLE}\nStalemate wins for the first player"), ""), 2.0 / 3.0);
    let counted = position(&format!("{GAMBLE}\nMost points wins"), "");
    assert_eq!(solve(&counted, &SolveOptions::new()), Err(Unsolvable::Endless));
}

#[test]
fn a_small_pig_agrees_with_its_equations() {
    const GOAL: usize = 14;
    // By the mover's points, the other's and the savings.
    let mut wins = [[[0.0_f64; GOAL]; GOAL]; GOAL];
    for _ in 0..200 {
        for (own, other) in (0..GOAL).flat_map(|own| (0..GOAL).map(move |other| (own, other))) {
            for saved in (0..GOAL - own).rev() {
                let on = |face: usize| if own + saved + face >= GOAL { 1.0 } else { wins[own][other][saved + face] };
                let rolling = (1.0 - wins[other][own][0] + (2..=6).map(on).sum::<f64>()) / 6.0;
                wins[own][other][saved] = rolling.max(1.0 - wins[other][own + saved][0]);
            }
        }
    }
    let pig = Game::bundled("pig").unwrap().text().replace("100", &GOAL.to_string());
    assert_expects(&position(&pig, ""), wins[0][0][0]);
    assert_expects(&position(&pig, "roll roll:5 hold roll roll:3"), 1.0 - wins[0][5][3]);
}

#[test]
fn a_small_snakes_and_ladders_agrees_with_the_lengths_of_its_races() {
    let rules = "Played on a track of 12; Each player has 1 piece; Each turn starts with a roll of 1 die
        Moves along the track; Pieces may share a spot; First to reach spot 12 wins
        Spot 3 leads to spot 9; Spot 11 leads to spot 2";
    // The first player wins in a round if they arrive in it, and the second has not arrived before.
    let (mut on, mut wins) = ([0.0; 13], 0.0);
    on[0] = 1.0;
    for _ in 0..500 {
        let mut next = [0.0; 13];
        for (from, face) in (0..12).flat_map(|from| (1..=6).map(move |face| (from, face))) {
            let to = match from + face {
                3 => 9,
                11 => 2,
                13.. => from,
                to => to,
            };
            next[to] += on[from] / 6.0;
        }
        wins += next[12] * on[..12].iter().sum::<f64>();
        on = next;
    }
    assert_expects(&position(rules, ""), wins);
}

#[test]
fn what_does_not_fit_is_refused_and_a_limit_gives_no_number() {
    let start = position("backgammon", "");
    assert_eq!(solve(&start, &SolveOptions::new().memory_limit(1)), Err(Unsolvable::TooLarge));
    assert_eq!(solve(&start, &SolveOptions::new().node_limit(2_000)).unwrap().expected(), None);
    assert_eq!(solve(&position("ludo", ""), &SolveOptions::new()), Err(Unsolvable::TooManyPlayers(4)));
}

/// With no table and no knowledge of the rules. `None` once it has looked at too many positions.
fn expectimax(state: &State, depth: u32, budget: &mut u32) -> Option<f64> {
    (*budget, _) = (budget.checked_sub(1)?, depth.checked_sub(1)?);
    if let Some(outcome) = state.outcome() {
        let chance = [Verdict::Loss, Verdict::Draw, Verdict::Win].iter().position(|&it| it == outcome.verdict(0))?;
        return Some(state.scores().map_or(chance as f64 / 2.0, |scores| scores[0]));
    }
    let moves = state.legal_moves().into_iter().filter(|&legal| legal != Move::OFFER);
    let values: Vec<f64> =
        moves.map(|legal| expectimax(&after(state, legal), depth - 1, budget)).collect::<Option<_>>()?;
    match state.seat() {
        seat if seat == state.game().chance_seat() || seat == state.game().chaos_seat() => {
            Some(values.iter().sum::<f64>() / values.len() as f64)
        }
        Some(0) => values.into_iter().reduce(f64::max),
        _ => values.into_iter().reduce(f64::min),
    }
}

#[test]
fn the_ends_of_made_up_games_agree_with_expectimax() {
    let made_up = (0..300).filter_map(|seed| Game::parse(&Generator::rules(seed)).ok()).filter(Game::has_luck);
    let limited = made_up.map(|game| game.with_line("Stalemate after 8 turns").unwrap_or(game));
    let with_chaos = any_games(80).filter_map(|(game, _)| game.with_line("2 vs Chaos"));
    let compare = |game: Game| {
        let (mut state, mut compared) = (game.start(), 0);
        let length = game.start().play_out(&mut Random::new(1), 1_000);
        for left in [2, 4, 7, 11] {
            state.clone_from(&game.start());
            state.play_out(&mut Random::new(1), length.saturating_sub(left));
            let Some(wanted) = expectimax(&state, 60, &mut 2_000) else { break };
            let Ok(solution) = solve(&state, &SolveOptions::new().memory_limit(8)) else { continue };
            assert!((solution.expected().unwrap() - wanted).abs() < 1e-5, "{state:?} of\n{}", game.text());
            compared += 1;
        }
        (compared * u32::from(game.chaos_seat().is_none()), compared * u32::from(game.chaos_seat().is_some()))
    };
    let games: Vec<Game> = limited.chain(with_chaos).collect();
    let (of_dice, of_chaos): (Vec<u32>, Vec<u32>) = games.into_par_iter().map(compare).unzip();
    let counts = [of_dice, of_chaos].map(|counts| counts.iter().sum::<u32>());
    assert!(counts.iter().all(|&count| count > 20), "{counts:?}");
}
