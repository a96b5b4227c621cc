//! Measures the tables of docs/solver.md: `cargo test --release --test all solver_speed -- --ignored --nocapture`.

use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use redscience::{Game, Move, Solution, SolveOptions, State, solve};

const GAMES: [(&str, &str); 13] = [
    ("Tic-Tac-Toe", "Like Tic-Tac-Toe"),
    ("Misère Tic-Tac-Toe", "Like Misere-Tic-Tac-Toe"),
    ("Four in a row, 4x4 squares", "Played on squares (4,4); Unlimited pieces; First 4-in-a-row wins"),
    ("Notakto", "Like Notakto"),
    ("Treblecross, 15 spots", "Like Treblecross; Played on squares (15,1); 15 black start in reserve"),
    ("Tapatan", "Like Tapatan"),
    ("Achi", "Like Achi"),
    ("Connect Four, 5x4", "Like Connect-Four; Played on stacks (5,4)"),
    ("Connect Four, 5x5", "Like Connect-Four; Played on stacks (5,5)"),
    ("Connect Four, 6x4", "Like Connect-Four; Played on stacks (6,4)"),
    ("Connect Four, 6x5", "Like Connect-Four; Played on stacks (6,5)"),
    ("Hex, 4x4", "Like Hex; Played on hexagons (4,4)"),
    ("Reversi, 4x4", "Like Reversi; Played on squares (4,4); Black starts on b2 and c3; White starts on b3 and c2"),
];

fn timed(state: &State, all_moves: bool) -> (Duration, Solution) {
    let started = Instant::now();
    let solution = solve(state, &SolveOptions::new().all_moves(all_moves)).unwrap();
    (started.elapsed(), solution)
}

#[test]
#[ignore = "a measurement"]
fn games_from_the_start() {
    for (name, rules) in GAMES {
        let start = Game::parse(rules).unwrap().start();
        let ((time, solution), (time_for_all, _)) = (timed(&start, false), timed(&start, true));
        let (value, positions) = (solution.value().unwrap(), solution.positions());
        println!("| {name} | {value} | {positions} | {time:.1?} | {time_for_all:.1?} |");
    }
}

fn after(state: &State, legal: Move) -> State {
    let mut next = state.clone();
    next.play(legal).unwrap();
    next
}

fn can_end_at_once(state: &State) -> bool {
    state.legal_moves().into_iter().any(|legal| after(state, legal).outcome().is_some())
}

/// A position after random moves, none of which lets the other player win at once.
fn quiet_position(game: &Game, moves: usize, random: &mut impl Rng) -> Option<(State, String)> {
    let (mut state, mut story) = (game.start(), Vec::new());
    for _ in 0..moves {
        let mut safe = state.legal_moves();
        safe.retain(|&legal| !can_end_at_once(&after(&state, legal)));
        let chosen = safe[(random.next_u64() as usize).checked_rem(safe.len())?];
        story.push(game.notation(chosen));
        state = after(&state, chosen);
    }
    Some((state, story.join(" ")))
}

#[test]
#[ignore = "a measurement"]
fn connect_four_after_16_moves() {
    let (game, mut random) = (Game::bundled("connect-four").unwrap(), Xoshiro256PlusPlus::seed_from_u64(1));
    let positions: Vec<_> =
        std::iter::repeat_with(|| quiet_position(&game, 16, &mut random)).flatten().take(1000).collect();
    for all_moves in [false, true] {
        let mut times: Vec<_> = positions.iter().map(|(state, story)| (timed(state, all_moves).0, story)).collect();
        times.sort();
        let (median, nearly_all, (worst, story)) = (times[499].0, times[989].0, times[999]);
        println!("| all moves: {all_moves} | {median:.1?} | {nearly_all:.1?} | {worst:.1?} | {story} |");
    }
}
