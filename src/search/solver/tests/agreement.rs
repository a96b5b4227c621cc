//! Seeded property tests on made-up games.

use super::minimax::{Minimax, after};
use super::tiny_games::{acting_games, any_games, row_games, royal_games};
use crate::engine::{Game, Move, Random, State};
use crate::search::solver::engine_tree::EngineTree;
use crate::search::solver::row_game::RowGame;
use crate::search::solver::scheduler::Scheduler;
use crate::search::solver::tree::Value;
use crate::search::solver::{Solution, SolveOptions, solve};

/// The positions of one random game, the last first, each with a description for a failure.
fn random_game(game: &Game, random: &mut Random) -> Vec<(State, String)> {
    let (mut state, mut story, mut positions) = (game.start(), format!("\n{}\nafter", game.text()), Vec::new());
    while let Some(chosen) = random.pick(&state.legal_moves()).filter(|_| positions.len() < 100) {
        positions.push((state.clone(), story.clone()));
        story += &format!(" {}", game.notation(chosen));
        state.apply(chosen);
    }
    positions.reverse();
    positions
}

/// The value of each legal move, if minimax can find them.
fn true_values(state: &State, budget: u32) -> Option<Vec<(Move, Value)>> {
    let mut minimax = Minimax { root_seat: state.seat()?, budget };
    state.legal_moves().into_iter().map(|legal| Some((legal, minimax.value(&after(state, legal))?))).collect()
}

/// Asserts that all that a solution claims is true.
fn assert_sound(solution: &Solution, state: &State, truth: &[(Move, Value)], story: &str) {
    let value = truth.iter().map(|&(_, worth)| worth).max().unwrap();
    assert!(solution.range.contains(&value), "{solution:?} should be {value:?} in {story}");
    assert_eq!(solution.best().is_some(), solution.value().is_some(), "{story}");
    assert!(solution.best().is_none_or(|best| truth.contains(&(best, value))), "{solution:?} in {story}");
    for (&(legal, claim), &(_, worth)) in solution.values().iter().zip(truth) {
        let name = state.game().notation(legal);
        assert!(claim.is_none_or(|claim| claim == worth.verdict()), "{name} should be {worth:?} in {story}");
    }
    let (Some(distance), Some(best)) = (solution.distance(), solution.best()) else { return };
    let mut minimax = Minimax { root_seat: state.seat().unwrap(), budget: 5_000 };
    for (state, distance) in [(state, distance), (&after(state, best), distance - 1)] {
        assert_ne!(minimax.ends_within(state, value, distance), Some(false), "{solution:?} is hasty in {story}");
        let sooner = distance.checked_sub(1).and_then(|moves| minimax.ends_within(state, value, moves));
        assert_ne!(sooner, Some(true), "{solution:?} is slow in {story}");
    }
}

/// Checks the late positions of a random game, and returns how many the solver settled.
fn check_against_minimax(game: &Game, random: &mut Random, budget: u32) -> usize {
    let mut checked = 0;
    for (state, story) in random_game(game, random) {
        let Some(truth) = true_values(&state, budget) else { break };
        let options = SolveOptions::new().all_moves(random.below(2) == 0).node_limit(200 * u64::from(budget));
        let solution = solve(&state, &options).unwrap();
        let engine = EngineTree::new(&state, state.seat().unwrap());
        // Where every earlier board matters, minimax may just have been luckier in its order of moves.
        let history = &engine.history;
        let past_matters = history.circles && (history.stalemate.is_none() || !history.quickest_wins_hold)
            || history.past.phases.iter().any(|phase| phase.boards);
        assert!(solution.limit().is_none() || past_matters, "{story}");
        assert_sound(&solution, &state, &truth, &story);

        // The other searches would settle such small positions before the graph has its turn.
        let options = options.all_moves(true);
        let mut scheduler = Scheduler::new(&engine, &engine, &options);
        scheduler.consult_graph(1 << random.below(11)).unwrap();
        assert_sound(&scheduler.into_solution(None), &state, &truth, &story);
        checked += usize::from(solution.limit().is_none());
    }
    checked
}

#[test]
fn values_moves_and_distances_are_those_of_minimax() {
    let checked: usize =
        any_games(1200).map(|(game, mut random)| check_against_minimax(&game, &mut random, 6_000)).sum();
    assert!(checked > 1000, "only {checked} positions were checked");
}

#[test]
fn rights_promotions_and_repeated_positions_are_solved_as_by_minimax() {
    let checked: usize =
        royal_games(400).map(|(game, mut random)| check_against_minimax(&game, &mut random, 6_000)).sum();
    assert!(checked > 400, "only {checked} positions were checked");
}

#[test]
fn effects_and_counters_are_solved_as_by_minimax() {
    let checked: usize =
        acting_games(200).map(|(game, mut random)| check_against_minimax(&game, &mut random, 3_000)).sum();
    assert!(checked > 200, "only {checked} positions were checked");
}

#[test]
fn late_positions_of_the_bundled_games_agree_with_minimax() {
    let games = crate::bundled_games().filter_map(Game::bundled);
    let open = games.filter(|game| game.seats() <= 2 && !game.has_secrets() && !game.has_luck());
    let checked: usize = open.map(|game| check_against_minimax(&game, &mut Random::new(1), 6_000)).sum();
    assert!(checked > 40, "only {checked} positions were checked");
}

/// This reaches the long wins and the draws by repetition that are too deep for minimax.
#[test]
fn the_best_moves_keep_their_promise() {
    let (options, mut finished) = (SolveOptions::new().node_limit(10_000), 0);
    'games: for (game, mut random) in any_games(300).chain(royal_games(100)) {
        let (mut state, mut story) = (game.start(), format!("\n{}\nafter", game.text()));
        let mut promises = Vec::new();
        while let Some(seat) = state.seat() {
            let solution = solve(&state, &options).unwrap();
            let Some(best) = solution.best().filter(|_| promises.len() < 60) else { continue 'games };
            let slips = random.below(6) == 0;
            let chosen = if slips { random.pick(&state.legal_moves()).unwrap() } else { best };
            promises.push((seat, *solution.range.start()));
            promises.iter_mut().filter(|(owner, _)| slips && *owner == seat).for_each(|it| it.1 = Value::Loss);
            story += &format!(" {}", game.notation(chosen));
            state.apply(chosen);
        }
        for (index, (seat, promise)) in promises.into_iter().enumerate() {
            assert!(Value::of(state.outcome().unwrap().verdict(seat)) >= promise, "before move {index} of {story}");
        }
        finished += 1;
    }
    assert!(finished > 50, "only {finished} games were played out");
}

#[test]
fn a_row_game_agrees_with_the_engine() {
    let (options, mut compared) = (SolveOptions::new().all_moves(true).node_limit(30_000), 0);
    for (game, mut random) in row_games(60) {
        for (state, story) in random_game(&game, &mut random) {
            let engine = EngineTree::new(&state, state.seat().unwrap());
            let Some(rows) = RowGame::<2>::new(&engine) else { continue };
            let slow = Scheduler::new(&engine, &engine, &options).solve();
            if slow.limit().is_some() {
                break;
            }
            let truth: Vec<_> = slow.values().iter().map(|&(legal, it)| (legal, Value::of(it.unwrap()))).collect();
            for fast in [Scheduler::new(&rows, &engine, &options).solve(), solve(&state, &options).unwrap()] {
                assert_sound(&fast, &state, &truth, &story);
                assert!(fast.distance().zip(slow.distance()).is_none_or(|(fast, slow)| fast == slow), "{story}");
                compared += usize::from(fast.limit().is_none());
            }
        }
    }
    assert!(compared > 100, "only {compared} solutions were compared");
}
