use super::generator::Generator;
use super::{every_bundled_game, generated_files, random_move};
use crate::engine::{Game, Random, State};

fn games_with_secrets() -> impl Iterator<Item = Game> {
    let made_up = (0..generated_files()).map(Generator::rules);
    let made_up = made_up.filter(|text| text.contains("cloaked") || text.contains("Simultaneous"));
    every_bundled_game().chain(made_up.filter_map(|text| Game::parse(&text).ok())).filter(Game::has_secrets)
}

/// Plays at random, and calls `visit` with each position and all that `seat` has been told on the way to it.
fn observe(game: &Game, seat: usize, random: &mut Random, mut visit: impl FnMut(&State, &str)) {
    let (mut state, mut told) = (game.start(), String::new());
    let mut round = String::new();
    while let Some(chosen) = random_move(&state, random) {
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
        while let (Some(seat), Some(chosen)) = (state.seat(), random_move(&state, &mut random)) {
            let view = state.view(seat);
            assert_eq!(view.legal_moves(), state.legal_moves(), "{}", game.text());
            view.imagine(&mut random, &mut world);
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
