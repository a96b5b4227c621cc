use super::generator::Generator;
use super::{every_bundled_game, generated_files, random_move};
use crate::engine::fast::Tuning;
use crate::engine::{Ending, Game, Move, Random, State};
use crate::rules::Condition;

/// Above this many spots, only some positions are held against the plain statement, which is slow.
const SMALL_BOARD: usize = 40;

/// All that can be seen of a position from outside.
fn outline(state: &State) -> impl PartialEq + std::fmt::Debug + use<> {
    let (rules, turn) = (state.game().rules(), state.turn());
    let cells: Vec<_> = (0..rules.board.spot_count()).map(|spot| state.occupant(spot)).collect();
    let reserves: Vec<u32> = (0..rules.colors.len())
        .flat_map(|color| (0..rules.pieces.len()).map(move |piece| state.reserve(color, piece)))
        .collect();
    (state.seat(), turn.end, turn.phase, turn.turns, turn.captures, cells, reserves)
}

fn assert_listed_moves_are_the_plainly_legal_ones(state: &State, context: &dyn Fn() -> String) {
    let (game, sketch) = (state.game(), state.sketch());
    let picks = game.rules().board.spots().iter().map(Move::pick);
    let words = [Move::PASS, Move::SWAP, Move::OFFER, Move::AGREE, Move::REFUSE];
    let listed = state.legal_moves();
    assert!(listed.windows(2).all(|pair| pair[0] != pair[1]), "a move is listed twice\n{}", context());
    let mut plainly_legal = 0;
    for candidate in sketch.conceivable_arrivals().chain(picks).chain(words) {
        let ruling = sketch.judge(candidate);
        plainly_legal += usize::from(ruling.is_ok());
        let is_listed = listed.binary_search(&candidate).is_ok();
        assert_eq!(ruling.is_ok(), is_listed, "{}: {ruling:?}\n{}", game.notation(candidate), context());
        if is_listed {
            assert_eq!(state.parse_move(&game.notation(candidate)), Ok(candidate), "{}", context());
        } else if candidate.code() % 7 == 0 {
            assert_eq!(state.check(candidate), ruling, "{}", context());
        }
    }
    assert_eq!(plainly_legal, listed.len(), "{}", context());
}

/// Plays one random game on the fast kernel and on the plain one.
fn assert_agreement(fast: &Game, plain: &Game, random: &mut Random) {
    let (mut state, mut reference, mut played) = (fast.start(), plain.start(), Vec::new());
    let rarely = fast.rules().board.spot_count() > SMALL_BOARD;
    loop {
        let context = || format!("{}\nafter {}", fast.text(), played.join(" "));
        assert_eq!(outline(&state), outline(&reference), "{}", context());
        assert_eq!(state.legal_moves(), reference.legal_moves(), "{}", context());
        if played.len() < 200 && (!rarely || random.below(12) == 0) {
            assert_listed_moves_are_the_plainly_legal_ones(&state, &context);
        }
        let Some(chosen) = random_move(&state, random) else { break };
        if chosen.arrives() && !state.phase().simultaneous && !state.is_blocked(chosen) && !fast.has_secrets() {
            let expected = state.sketch().aftermath(chosen).board.cells;
            let mut after = state.clone();
            after.apply(chosen);
            assert_eq!(after.sketch().cells, expected, "{}\nand {}", context(), fast.notation(chosen));
        }
        played.push(fast.notation(chosen));
        state.apply(chosen);
        reference.apply(chosen);
    }
    assert!(state.outcome().is_some(), "no move and no outcome\n{}", fast.text());
    if let Some(Ending::Check { index, .. }) = state.ending() {
        let condition = &state.phase().checks[index as usize].condition;
        let counts = matches!(condition, Condition::Captured(_) | Condition::Fewer { .. } | Condition::NoLegalMove);
        assert_eq!(state.deciding_spots().is_empty(), counts, "{}\nafter {}", fast.text(), played.join(" "));
    }
}

/// A playout is a real game: each step is a legal move, and taking the steps at once changes nothing.
fn assert_playouts_are_games(game: &Game, seed: u64) {
    let (mut state, mut random, mut steps) = (game.start(), Random::new(seed), 0);
    let mut child = state.clone();
    while state.outcome().is_none() {
        let before = state.clone();
        steps += state.play_out(&mut random, 1);
        let is_reached_by = |chosen| {
            child.clone_from(&before);
            child.apply(chosen);
            child == state
        };
        assert!(before.legal_moves().into_iter().any(is_reached_by), "step {steps} of seed {seed}\n{}", game.text());
    }
    // At a change of phase a playout draws a number that it does not use.
    if game.rules().phases.len() == 1 {
        child.clone_from(&game.start());
        assert_eq!(child.play_out(&mut Random::new(seed), u64::MAX), steps, "seed {seed}\n{}", game.text());
        assert_eq!(outline(&child), outline(&state), "seed {seed}\n{}", game.text());
    }
}

fn assert_sound(game: &Game, seed: u64, games: u64) {
    let plain = Game::compile(game.text(), Tuning::Plain).unwrap();
    for index in 0..games {
        assert_agreement(game, &plain, &mut Random::stream(seed, index));
    }
    assert_playouts_are_games(game, seed);

    let portable = Game::compile(game.text(), Tuning::Portable).unwrap();
    let [ours, theirs] = [game, &portable].map(|game| {
        let mut state = game.start();
        (state.play_out(&mut Random::new(seed), u64::MAX), outline(&state))
    });
    assert_eq!(ours, theirs, "a seed plays the same game on any processor\n{}", game.text());
}

#[test]
fn bundled_games_agree_with_the_plain_rules() {
    every_bundled_game().for_each(|game| assert_sound(&game, 1, 2));
}

#[test]
fn made_up_rules_are_refused_or_agree_with_the_plain_rules() {
    let mut valid = 0;
    for seed in 0..generated_files() {
        match Game::parse(&Generator::rules(seed)) {
            Ok(game) => {
                valid += 1;
                assert_sound(&game, seed, 1);
            }
            Err(error) => assert!(error.diagnostics().iter().any(|found| found.severity() == crate::Severity::Error)),
        }
    }
    assert!(valid * 3 > generated_files(), "only {valid} made-up files are valid");
}

#[test]
fn wide_boards_agree_with_the_plain_rules() {
    for (name, from, to) in [
        ("reversi", "(8,8)", "(10,10)"),
        ("reversi", "(8,8)", "(12,12)"),
        ("breakthrough", "(8,8)", "(70,5)"),
        ("checkers", "(8,8)", "(12,12)"),
        ("connect-four", "(7,6)", "(70,9)"),
        ("go-9x9", "(9,9)", "(5,5)"),
        ("go-9x9", "(9,9)", "(13,13)"),
        ("gomoku", "(15,15)", "(30,30)"),
        ("hex", "(11,11)", "(19,19)"),
        ("clobber", "(6,5)", "(17,16)"),
    ] {
        let text = Game::bundled(name).unwrap().text().to_owned();
        assert!(text.contains(from));
        assert_sound(&Game::parse(&text.replace(from, to)).unwrap(), 2, 1);
    }
}

#[test]
fn playouts_pick_every_legal_move_equally_often() {
    const DRAWS_PER_MOVE: usize = 60;
    for game in every_bundled_game().filter(|game| game.rules().board.spot_count() <= 128) {
        let (mut state, mut random) = (game.start(), Random::new(3));
        let length = state.clone().play_out(&mut Random::new(3), u64::MAX);
        state.play_out(&mut random, length * 3 / 4);
        let child_of = |chosen| {
            let mut child = state.clone();
            child.apply(chosen);
            child
        };
        let children: Vec<State> = state.legal_moves().into_iter().map(child_of).collect();
        let (mut counts, mut sample) = (vec![0; children.len()], state.clone());
        for _ in 0..DRAWS_PER_MOVE * children.len() {
            sample.clone_from(&state);
            sample.play_out(&mut random, 1);
            counts[children.iter().position(|child| *child == sample).unwrap()] += 1;
        }
        let expected = DRAWS_PER_MOVE as f64;
        let chi_squared: f64 = counts.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum();
        let freedom = children.len() as f64;
        assert!(chi_squared < freedom + 6.0 * (2.0 * freedom).sqrt(), "{game:?}: {counts:?}");
    }
}
