//! What a seat knows of cloaked pieces and simultaneous rounds, and the positions that it imagines.

use super::generator::Generator;
use super::{after, every_bundled_game, generated_files};
use crate::engine::{Game, Random, State};

fn games_with_secrets() -> impl Iterator<Item = Game> {
    let made_up = (0..generated_files()).map(Generator::rules);
    let made_up = made_up.filter(|text| text.contains("cloaked") || text.contains("Simultaneous"));
    let games = every_bundled_game().chain(made_up.filter_map(|text| Game::parse(&text).ok()));
    // `hidden_cards` has the games of cards.
    games.filter(|game| game.has_secrets() && game.deck().is_none())
}

/// Plays at random, and calls `visit` with each position and all that `seat` has been told on the way to it.
fn observe(game: &Game, seat: usize, random: &mut Random, mut visit: impl FnMut(&State, &str)) {
    let (mut state, mut told) = (game.start(), String::new());
    let mut round = String::new();
    while let Some(chosen) = random.pick(&state.legal_moves()) {
        let hidden = state.machine.hidden_from(seat);
        let in_sight = (state.machine.occupied() - hidden).iter().map(|spot| (spot, state.occupant(spot)));
        let scene = format!("{:?} {:?} {}", in_sight.collect::<Vec<_>>(), state.seat(), state.turn().phase);
        visit(&state, &format!("{told}{scene}"));
        let is_own = state.seat() == Some(seat);
        if is_own || !state.is_secret(chosen) {
            told += &format!("{scene} {};", game.notation(chosen));
        } else if !(state.is_blocked(chosen) && game.rules().try_again) {
            told += &format!("{scene} secret;");
        }
        let (mover, simultaneous) = (state.seat(), state.phase().simultaneous);
        let round_ends = !state.phase().plays[mover.unwrap() + 1..].contains(&true);
        if simultaneous {
            round += &game.notation(chosen);
        }
        if simultaneous && round_ends {
            told += &std::mem::take(&mut round);
        }
        state.apply(chosen);
    }
}

#[test]
fn games_that_look_the_same_to_a_seat_give_it_the_same_view() {
    let mut compared = 0;
    for game in games_with_secrets() {
        let mut random = Random::new(4);
        let seat = game.text().len() % game.seats();
        let mut views = std::collections::HashMap::new();
        for _ in 0..12 {
            observe(&game, seat, &mut random, |state, told| {
                let (earlier, view) = views.entry(told.to_owned()).or_insert_with(|| (state.clone(), state.view(seat)));
                compared += usize::from(earlier != state);
                assert_eq!(*view, state.view(seat), "{}\n{told}", game.text());
            });
        }
    }
    assert!(compared > 300, "only {compared} different games looked the same");
}

#[test]
fn a_view_and_the_worlds_imagined_from_it_have_the_true_legal_moves() {
    for game in games_with_secrets() {
        let (mut state, mut world, mut random) = (game.start(), game.start(), Random::new(5));
        while let (Some(seat), Some(chosen)) = (state.seat(), random.pick(&state.legal_moves())) {
            let view = state.view(seat);
            assert_eq!(view.legal_moves(), state.legal_moves(), "{}", game.text());
            assert!(view.imagine(&mut random, &mut world), "{}", game.text());
            assert_eq!(world.legal_moves(), state.legal_moves(), "{}", game.text());
            assert!(world.view(seat).pieces().eq(view.pieces()), "{}", game.text());
            world.apply(chosen);
            world.play_out(&mut random, u64::MAX);
            assert!(world.outcome().is_some());
            assert!(state.view(seat + 1).legal_moves().is_empty());
            state.apply(chosen);
        }
        assert!(state.view(0).pieces().eq(state.pieces()), "the end reveals everything");
    }
}

/// The worlds that the seat to move imagines after these moves.
fn imagined(rules: &str, moves: &str) -> Vec<State> {
    let state = after(Game::parse(rules).unwrap().start(), moves);
    let (view, mut random) = (state.view(state.seat().unwrap()), Random::new(1));
    let imagine = |_| {
        let mut world = state.clone();
        assert!(view.imagine(&mut random, &mut world));
        assert_eq!(world.legal_moves(), state.legal_moves());
        world
    };
    (0..30).map(imagine).collect()
}

fn spots_of(world: &State, color: &str) -> Vec<u32> {
    world.pieces().filter(|piece| piece.color() == color).map(|piece| piece.coordinates()[0]).collect()
}

#[test]
fn a_world_is_possible_even_where_nearly_none_is() {
    // Of the 6,435 ways to put eight black pieces on fifteen spots, one has no two side by side.
    let rules = "Played on squares (23); Unlimited pieces; Every spot is cloaked; Blocked players try again
                 Black: First 2-in-a-row wins";
    for world in imagined(rules, "1 16 3 17 5 18 7 19 9 20 11 21 13 22 15") {
        let black = spots_of(&world, "black");
        assert!(black.len() == 8 && black.windows(2).all(|pair| pair[0] + 1 < pair[1]), "{black:?}");
    }
}

#[test]
fn no_world_leaves_a_player_stuck_who_would_have_lost_by_it() {
    let rules = "Played on squares (6); Unlimited pieces; Every spot is cloaked; Blocked players try again
                 (2) to (6) is exclusive to black; First with no legal move loses";
    assert!(imagined(rules, "4").iter().all(|world| spots_of(world, "black") != [1]));
}

#[test]
fn hidden_pieces_are_imagined_where_the_rules_have_them_start() {
    let rules = "Played on squares (9); Unlimited pieces; Black starts on (7); Every spot is cloaked
                 Blocked players try again; First 3-in-a-row wins";
    assert!(
        imagined(rules, "1").iter().map(|world| spots_of(world, "black")).all(|at| at.len() == 2 && at.contains(&7))
    );
}
