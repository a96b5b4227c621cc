//! The bots in games of two where everything is seen.

use rayon::prelude::*;

use super::*;
use crate::engine::tests::generator::Generator;
use crate::search::obstacle;
use crate::search::skill::Style;
use crate::search::solver::tests::tiny_games::{acting_games, any_games, row_games, royal_games};
use crate::search::solver::{SolveOptions, solve};

/// Plays a game with one bot, whose table lasts, and holds each proof against the solver. Returns how many there were.
fn checked_proofs(game: &Game, random: &mut Random) -> usize {
    let (mut state, mut bot, mut proofs) = (game.start(), Bot::new("hard", random.next()).unwrap(), 0);
    for made in 0..12 {
        let Some(any) = random.pick(&state.legal_moves()) else { break };
        let effort = Effort { every_move: made % 2 == 0, level: Level::Hard, ..Effort::simulations(1_500) };
        let found = bot.search(&view(&state), effort, Instant::now(), &mut |_| {});
        let solution = solve(&state, &SolveOptions::new().all_moves(true).memory_limit(1).node_limit(5_000));
        for &(chosen, value) in solution.iter().flat_map(|solution| solution.values()) {
            let claim = found.candidates.iter().find(|it| it.chosen == chosen).and_then(|it| it.proven);
            if let Some(((claim, _), value)) = claim.zip(value) {
                assert_eq!(claim, value, "{} in {state:?} of\n{}", game.notation(chosen), game.text());
                proofs += 1;
            }
        }
        state.apply(any);
    }
    proofs
}

#[test]
fn proofs_agree_with_the_solver_in_made_up_games() {
    let games = any_games(250).chain(royal_games(100)).chain(acting_games(100)).chain(row_games(25));
    let games: Vec<_> = games.filter(|(game, _)| obstacle(game).is_none()).collect();
    let proofs: usize = games.into_par_iter().map(|(game, mut random)| checked_proofs(&game, &mut random)).sum();
    assert!(proofs > 800, "{proofs}");
}

#[test]
fn every_level_moves_legally_and_expects_legal_play_in_any_game() {
    let made_up = (0..250).filter_map(|seed| Game::parse(&Generator::rules(seed)).ok());
    let games: Vec<Game> =
        crate::bundled_games().map(game).chain(made_up).filter(|it| obstacle(it).is_none()).collect();
    assert!(games.len() > 100);
    games.par_iter().for_each(|game| {
        let (mut state, mut random) = (game.start(), Random::new(1));
        let skill = Skill::guessed(game, &mut Meter::new(game, None, &Stop::default())).map(Arc::new).ok();
        for name in ["hard:4000", "easy", "medium", "hard:4000"] {
            let Some(seat) = state.seat() else { break };
            let mut bot = Bot::new(name, 1).unwrap().skilled(game, skill.clone());
            let effort = bot.effort(game).map(|effort| Effort { work: 4_000, ..effort });
            let (thought, mut ahead) = (bot.think(&state.view(seat), effort, &mut |_| {}).unwrap(), state.clone());
            assert_eq!(thought.line[0], thought.best);
            thought.line.iter().for_each(|&next| ahead.play(next).unwrap_or_else(|_| panic!("{}", game.text())));
            state.play_out(&mut random, 5);
        }
    });
}

#[test]
fn chess_is_played_with_an_eye_for_pieces_and_for_mates() {
    let think = |fen: &str| {
        let state = game("chess").start_from(fen).unwrap();
        let thought = untimed(&mut Bot::new("hard", 1).unwrap(), &state, 60_000);
        (state.game().notation(thought.best), thought.proven)
    };
    // A fork of king and queen, and a smothered mate in two.
    assert_eq!(think("q3k3/7p/8/1N6/8/8/7P/4K3 w - - 0 1").0, "2,5-3,7");
    assert_eq!(think("4r2k/6pp/7N/3Q4/8/8/6PP/7K w - - 0 1"), ("4,5-7,8".to_owned(), Some((Verdict::Win, 2))));
}

#[test]
fn a_skill_beats_the_plain_search_at_about_equal_work() {
    let pairs =
        [("breakthrough", "hard:4000", "mcts:100"), ("ataxx", "hard:4000", "mcts:40"), ("y", "hard:30000", "mcts:250")];
    pairs.par_iter().for_each(|&(name, skilled, plain)| {
        assert!(record(&game(name), [skilled, plain], 6, u64::MAX).0 >= 5, "{name}");
    });
}

#[test]
fn easy_takes_what_is_offered_and_overlooks_the_reply_where_medium_does_not() {
    // The queen can take a rook that a pawn guards.
    let state = game("chess").start_from("6k1/5ppp/4p3/3r4/8/8/3Q1PPP/6K1 w - - 0 1").unwrap();
    let grabs = |name| (0..20).filter(|&seed| choice(name, seed, &state, u64::MAX) == "4,2-4,5").count();
    assert!(grabs("easy") >= 9);
    assert_eq!(grabs("medium"), 0);
}

#[test]
fn the_rules_and_a_trial_pick_the_search() {
    let style = |name| {
        let game = game(name);
        Skill::guessed(&game, &mut Meter::new(&game, None, &Stop::default())).unwrap().style
    };
    assert_eq!(
        ["chess", "ataxx", "connect-four", "breakthrough", "reversi", "konane", "nogo", "dots-and-boxes"].map(style),
        [Style::Minimax; 8]
    );
    assert_eq!(["russian-draughts", "antichess"].map(style), [Style::Minimax; 2]);
    assert_eq!(["go-9x9", "y"].map(style), [Style::Guided; 2]);
    // In Cram both players always have the same moves, so counting them tells nothing.
    assert_eq!(["cram", "ultimate-tic-tac-toe", "atari-go", "order-and-chaos"].map(style), [Style::Plain; 4]);
}

#[test]
fn the_solver_takes_over_the_end_of_a_game_of_rows() {
    // Only the first column wins, and only by who runs out of safe moves.
    let state = position("connect-four", "4 2 2 1 5 6 6 2 6 4 4 4 2 4 4 2 6 6 1 1 1 2");
    let thought = Bot::new("hard", 1).unwrap().think(
        &view(&state),
        Some(Effort { time: Some(Duration::from_secs(600)), ..Effort::UNLIMITED }),
        &mut |_| {},
    );
    let Thought { best, proven, line, .. } = thought.unwrap();
    assert_eq!(
        (state.game().notation(best), proven.map(|it| it.0), line),
        ("1".into(), Some(Verdict::Win), vec![best])
    );
}

#[test]
fn a_first_move_that_may_be_swapped_for_is_not_the_strongest() {
    let rules = "Played on hexagons (5,5); Unlimited of each color start in reserve
        Black: First to connect the top edge and the bottom edge wins
        White: First to connect the left edge and the right edge wins";
    let opens_in_the_middle = |rules: &str| {
        let is_inner = |spot: String| spot.split(',').all(|at| ["2", "3", "4"].contains(&at));
        (0..10).filter(|&seed| is_inner(choice("hard:100000", seed, &game(rules).start(), u64::MAX))).count()
    };
    assert!(opens_in_the_middle(rules) >= 9);
    assert!(opens_in_the_middle(&format!("{rules}\nOption to swap")) <= 4);
}
