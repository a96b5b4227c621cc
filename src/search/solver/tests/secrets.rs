//! Equilibria, held against published values and against the solver for chance.

use super::*;
use crate::engine::tests::generator::Generator;
use crate::search::Stop;
use crate::search::solver::{Limit, Unsolvable};

#[track_caller]
fn assert_value(solution: &Solution, wanted: f64) {
    let (expected, exploitability) = (solution.expected().unwrap(), solution.exploitability().unwrap());
    assert!((expected - wanted).abs() <= exploitability + 2e-6, "{expected} ± {exploitability} is not {wanted}");
}

#[test]
fn the_published_values_of_poker_are_met() {
    for (name, value, decisions) in [("kuhn-poker", -1.0 / 18.0, 12), ("leduc-poker", -0.085606, 936)] {
        let solution = solve(&position(name, ""), &SolveOptions::new().all_moves(true)).unwrap();
        assert_value(&solution, value);
        assert!(solution.exploitability() < Some(1e-4));
        assert_eq!(solution.strategy().len(), decisions);
    }
}

#[test]
fn the_strategy_for_kuhn_poker_is_one_of_kuhns() {
    let solution = solved(&position("kuhn-poker", ""));
    // The last move is the bet or the call.
    let bold = |hand: &str, after: &str| {
        solution.strategy().iter().find(|it| it.hand == [hand] && it.after.join(" ") == after).unwrap().mix[1].1
    };
    let bluff = bold("jack", "");
    for (hand, after, wanted) in [
        ("king", "", 3.0 * bluff),
        ("queen", "", 0.0),
        ("queen", "check bet", bluff + 1.0 / 3.0),
        ("queen", "bet", 1.0 / 3.0),
        ("jack", "check", 1.0 / 3.0),
        ("jack", "bet", 0.0),
    ] {
        assert!((bold(hand, after) - wanted).abs() < 1e-3, "{hand} after `{after}`");
    }
}

#[test]
fn a_simultaneous_choice_is_not_seen_until_its_round_ends() {
    let solution = solved(&position("rock-paper-scissors", ""));
    assert_value(&solution, 0.5);
    assert_eq!(solution.strategy().len(), 2);
    // With a well, which beats rock and scissors, the rock is never played.
    let rules = format!(
        "{}Well: 1 of each color starts in reserve; Beats Rock and Scissors",
        position("rock-paper-scissors", "").game().text()
    );
    let state = position(&rules.replace("Beats Rock\n", "Beats Rock and Well\n"), "");
    for &(chosen, share) in solved(&state).strategy().iter().flat_map(|decision| &decision.mix) {
        let wanted = if state.game().notation(chosen).starts_with("rock") { 0.0 } else { 1.0 / 3.0 };
        assert!((share - wanted).abs() < 1e-3, "{share}");
    }
}

#[test]
fn a_hand_that_nobody_else_could_see_has_the_value_that_it_has_face_up() {
    let rules =
        "1-Player; Played with a deck of 1 to 3 in 2 suits; Cards are worth their rank; Each player is dealt 1 card
        Option to twist if the player has at most 5 card value: draw 1 card
        Option to stick: end the phase
        At the end, if the player has at most 5 card value, score 1 point for each card value
        Played for points";
    let open = solved(&position(&format!("{rules}\nHands are face up"), ""));
    assert_value(&solved(&position(rules, "")), open.expected().unwrap());
}

#[test]
fn pieces_that_are_alike_count_as_often_as_there_are_of_them() {
    // Whoever finds the first of two pairs takes both. After a miss that is the second player.
    let rules = "Played on squares (2,2); Shared Color; Row 1 holds Sun and Sun; Row 2 holds Moon and Moon
        Pieces start face down; Pieces are turned up in pairs; Most captures wins";
    assert_eq!(solved(&position(rules, "")).expected(), Some(0.333333));
}

#[test]
fn at_a_limit_the_value_is_within_the_exploitability() {
    let start = position("leduc-poker", "");
    let rough = solve(&start, &SolveOptions::new().node_limit(15_000)).unwrap();
    assert!(rough.limit() == Some(Limit::Nodes) && rough.exploitability() > Some(1e-3));
    assert_value(&rough, -0.085606);
    let stop = Stop::default();
    stop.raise();
    let stopped = solve(&start, &SolveOptions::new().stop_on(stop)).unwrap();
    assert_eq!((stopped.limit(), stopped.expected()), (Some(Limit::Stopped), None));
}

#[test]
fn other_games_are_refused() {
    let small_goofspiel =
        position("goofspiel", "").game().text().replace("ace, 2 to 10, jack, queen and king", "1 to 3");
    for (game, moves, why) in [
        ("limit-holdem", "", Unsolvable::TooManyWays),
        ("war", "", Unsolvable::TooManyWays),
        ("hearts", "", Unsolvable::TooManyPlayers(4)),
        (&small_goofspiel, "", Unsolvable::NotOpposed),
        ("kuhn-poker", "deal:king", Unsolvable::Begun),
        ("dark-hex", "", Unsolvable::Secrets),
    ] {
        assert_eq!(solve(&position(game, moves), &SolveOptions::new()), Err(why), "{game}");
    }
    assert_eq!(
        solve(&position("leduc-poker", ""), &SolveOptions::new().memory_limit(1).all_moves(true)),
        Err(Unsolvable::TooManyWays)
    );
}

/// The listing refuses a game in which a seat's key does not tell its moves, past and present.
#[test]
fn a_seat_recalls_its_moves_in_any_made_up_game_of_cards() {
    let texts = (0..400).map(Generator::rules).filter(|text| text.contains("Played with"));
    for game in
        texts.filter_map(|text| Game::parse(&text).ok()).filter(|game| game.deck().is_some() && game.has_secrets())
    {
        let found = solve(&game.start(), &SolveOptions::new().node_limit(5_000).memory_limit(8));
        assert_ne!(found, Err(Unsolvable::Secrets), "{}", game.text());
    }
}
