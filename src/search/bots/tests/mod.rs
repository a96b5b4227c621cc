mod cards;
mod dice;
mod skilled;

use std::collections::HashMap;

use super::*;
use crate::engine::{Outcome, State};

const TIC_TAC_TOE: &str = "Played on hash (3,3); Unlimited of each color start in reserve; First 3-in-a-row wins";

fn game(name_or_rules: &str) -> Game {
    Game::bundled(name_or_rules).unwrap_or_else(|| Game::parse(name_or_rules).unwrap())
}

fn position(name_or_rules: &str, moves: &str) -> State {
    let mut state = game(name_or_rules).start();
    moves.split_whitespace().for_each(|text| state.apply(state.parse_move(text).unwrap()));
    state
}

/// Chance sees everything.
fn view(state: &State) -> View {
    if state.awaits_chance() { state.revealed() } else { state.view(state.seat().unwrap()) }
}

/// The bot's thought with the clock taken away, so that a slow machine changes nothing.
fn untimed(bot: &mut Bot, state: &State, most_simulations: u64) -> Thought {
    let effort = bot.effort(state.game());
    let effort =
        effort.map(|effort| Effort { time: None, simulations: effort.simulations.min(most_simulations), ..effort });
    bot.think(&view(state), effort, &mut |_| {}).unwrap()
}

fn choice(name: &str, seed: u64, state: &State, most_simulations: u64) -> String {
    state.game().notation(untimed(&mut Bot::new(name, seed).unwrap(), state, most_simulations).best)
}

fn play(game: &Game, names: &[&str], seed: u64, most_simulations: u64) -> Outcome {
    let mut bots: Vec<Bot> = (0..).zip(names).map(|(seat, name)| Bot::new(name, seed * 10 + seat).unwrap()).collect();
    let mut state = game.start();
    while let Some(seat) = state.seat() {
        let chosen = untimed(&mut bots[seat % names.len()], &state, most_simulations).best;
        state.play(chosen).unwrap();
    }
    state.outcome().unwrap()
}

/// How often the first bot wins and loses, taking each of two seats in turn.
fn record(game: &Game, [first, second]: [&str; 2], games: u64, most_simulations: u64) -> (usize, usize) {
    let verdict = |seed| match seed % 2 {
        0 => play(game, &[first, second], seed, most_simulations).verdict(0),
        _ => play(game, &[second, first], seed, most_simulations).verdict(1),
    };
    let verdicts: Vec<Verdict> = (0..games).map(verdict).collect();
    [Verdict::Win, Verdict::Loss].map(|wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count()).into()
}

#[test]
fn names_are_read_and_written() {
    for name in ["random", "easy", "medium", "hard", "hard:500", "mcts:12"] {
        assert_eq!(name.parse::<BotSpec>().unwrap().to_string(), name);
    }
    assert_eq!("Bot".parse(), Ok(BotSpec::Hard));
    for wrong in ["mcts", "mcts:0", "mcts:-1", "mcts:many", "mcts:100000001"] {
        assert!(wrong.parse::<BotSpec>().unwrap_err().to_string().contains("from 1 to"), "{wrong}");
    }
    assert!("hrad".parse::<BotSpec>().unwrap_err().to_string().contains("did you mean `hard`?"));
}

#[test]
fn every_bundled_game_is_played_legally() {
    for name in crate::bundled_games() {
        // A thought costs whole games, so in a long game the bots take over only near the end.
        let (game, seed) = (game(name), 1);
        let (mut state, length) = (game.start(), game.start().play_out(&mut Random::new(seed), u64::MAX));
        state.play_out(&mut Random::new(seed), length.saturating_sub(100));
        let mut bots = ["mcts:3", "random", "easy"].map(|name| Bot::new(name, seed).unwrap());
        for _ in 0..200 {
            let Some(seat) = state.seat() else { break };
            state.play(untimed(&mut bots[seat % 3], &state, 3).best).unwrap();
        }
    }
}

#[test]
fn hard_never_loses_tic_tac_toe_to_any_line() {
    fn explore(state: &State, seat: usize, bot: &mut Bot) {
        let moves = match state.seat() {
            None => return assert_ne!(state.outcome().unwrap().verdict(seat), Verdict::Loss, "{state:?}"),
            Some(next) if next == seat => vec![untimed(bot, state, u64::MAX).best],
            Some(_) => state.legal_moves(),
        };
        for chosen in moves {
            let mut after = state.clone();
            after.apply(chosen);
            explore(&after, seat, bot);
        }
    }
    (0..2).for_each(|seat| explore(&game("tic-tac-toe").start(), seat, &mut Bot::new("hard", 5).unwrap()));
}

#[test]
fn hard_wins_and_blocks_at_once_however_short_its_search() {
    let four = "8,8 7,8 9,8 1,1 10,8 1,15 11,8";
    for seed in 0..5 {
        assert_eq!(choice("hard", seed, &position("gomoku", four), 1), "12,8");
        assert_eq!(choice("hard", seed, &position("gomoku", &format!("{four} 15,1")), 1), "12,8");
        assert_eq!(choice("easy", seed, &position("connect-four", "1 2 1 2 1 2"), 25), "1");
    }
}

#[test]
fn the_next_of_three_players_is_blocked() {
    let rules = "Played on squares (5,5); 3-Player; Unlimited of each color start in reserve; First 3-in-a-row wins";
    let state = position(rules, "5,5 1,1 5,1 1,5 2,1 3,4");
    (0..5).for_each(|seed| assert_eq!(choice("hard", seed, &state, 50), "3,1"));
}

#[test]
fn a_quick_win_is_preferred() {
    // Only 3 and 6 make an open three; much else wins later.
    let state = position("connect-four", "4 4 5 5");
    (0..5).for_each(|seed| assert!(["3", "6"].contains(&&*choice("hard", seed, &state, 50_000))));
}

/// The verdicts that each seat can come to, if all choose among their best moves in every way.
fn possible_verdicts(state: &State, chosen: Move) -> Vec<Outcome> {
    let mut after = state.clone();
    after.apply(chosen);
    let Some(seat) = after.seat() else { return after.outcome().into_iter().collect() };
    let mut options: Vec<Vec<Outcome>> =
        after.legal_moves().into_iter().map(|reply| possible_verdicts(&after, reply)).collect();
    let rank =
        |end: &Outcome| [Verdict::Loss, Verdict::Draw, Verdict::Win].iter().position(|&v| v == end.verdict(seat));
    let assured = options.iter().map(|ends| ends.iter().map(rank).min()).max().unwrap();
    if after.game().chaos_seat() != Some(seat) {
        options.retain(|ends| ends.iter().map(rank).max() >= assured);
    }
    let all: std::collections::HashSet<Outcome> = options.concat().into_iter().collect();
    all.into_iter().collect()
}

#[test]
fn proofs_agree_with_a_full_search() {
    let variants = [
        "First 3-in-a-row wins; Option to swap",
        "First 3-in-a-row loses; 2 moves per turn",
        "First 2-in-a-row wins; 3-Player",
        "First 2-in-a-row loses; 3-Player",
        "First 2-in-a-row wins (no diagonal); 4-Player; Partners",
        "First 2-in-a-row wins (no diagonal); 2 vs Chaos",
        "Most same-color-in-a-row wins; 3-Player",
        "First 3-in-a-row wins; All players win if stalemate",
    ];
    for variant in variants {
        let game = game(&format!("Played on squares (3,2); Unlimited of each color start in reserve; {variant}"));
        let mut proofs = 0;
        for seed in 0..40 {
            let (mut state, mut bot) = (game.start(), Bot::new("mcts:400", seed).unwrap());
            state.play_out(&mut Random::new(seed), seed % 4);
            while let Some(seat) = state.seat() {
                let thought = untimed(&mut bot, &state, 400);
                if let Some((verdict, _)) = thought.proven {
                    let ends = possible_verdicts(&state, thought.best);
                    assert!(ends.iter().all(|end| end.verdict(seat) == verdict), "{variant}: {state:?} {thought:?}");
                    proofs += 1;
                }
                state.apply(thought.best);
            }
        }
        assert!(proofs > 10, "{variant}");
    }
}

#[test]
fn the_levels_are_in_order() {
    let connect_four = game("connect-four");
    for (pair, least_wins) in [(["easy", "random"], 12), (["medium", "easy"], 18), (["mcts:3000", "mcts:100"], 16)] {
        assert!(record(&connect_four, pair, 20, u64::MAX).0 >= least_wins, "{pair:?}");
    }
    assert!(record(&game("tic-tac-toe"), ["easy", "random"], 200, u64::MAX).1 >= 5, "easy loses now and then");
}

#[test]
fn the_tree_is_reused() {
    let plain = |seed| Bot::new("mcts:1000000", seed).unwrap();
    let (mut state, mut bot) = (game("tic-tac-toe").start(), plain(1));
    let first = untimed(&mut bot, &state, u64::MAX);
    state.apply(first.best);
    state.apply(untimed(&mut plain(2), &state, u64::MAX).best);
    let second = untimed(&mut bot, &state, u64::MAX);
    assert!(first.simulations > 1_000);
    assert_eq!((second.simulations, second.proven.map(|(verdict, _)| verdict)), (0, Some(Verdict::Draw)));
}

#[test]
fn a_seed_gives_the_same_game_on_one_thread_and_on_all() {
    let game_of = || {
        let (mut state, mut bot) = (game("connect-four").start(), Bot::new("hard", 3).unwrap());
        let mut moves = String::new();
        while state.seat().is_some() {
            let chosen = untimed(&mut bot, &state, 2_000).best;
            moves += &state.game().notation(chosen);
            state.apply(chosen);
        }
        moves
    };
    assert_eq!(game_of(), rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(game_of));
}

#[test]
fn a_raised_stop_ends_an_endless_search() {
    let (state, stop, mut bot) = (game("hex").start(), Stop::default(), Bot::new("hard", 1).unwrap());
    bot.stop_on(stop.clone());
    let thought = bot.think(&view(&state), Some(Effort::UNLIMITED), &mut |_| stop.raise()).unwrap();
    assert!(thought.simulations > 0 && state.legal_moves().contains(&thought.best));
}

#[test]
fn a_turn_of_many_moves_keeps_within_its_seconds() {
    let mut state = position(
        "Played on squares (9,9); Unlimited of each color start in reserve; 4 moves per turn; 2 seconds per turn; First 6-in-a-row wins",
        "",
    );
    let (mut clock, mut total) = (TurnClock::default(), Duration::ZERO);
    while state.seat() == Some(0) {
        let allowance = clock.allowance(&view(&state)).unwrap();
        clock.charge(allowance);
        total += allowance;
        state.apply(state.legal_moves()[0]);
    }
    assert!(total > Duration::from_secs(1) && total < Duration::from_secs(2));
}

#[test]
fn a_draw_is_never_offered_and_agreed_only_when_behind() {
    let rules = &format!("{TIC_TAC_TOE}; Option to agree draw");
    for (name, seed) in ["easy", "medium", "hard"].into_iter().flat_map(|name| (0..8).map(move |seed| (name, seed))) {
        assert_ne!(choice(name, seed, &position(rules, "2,2 1,2 1,1"), 5_000), "offer");
        assert_eq!(choice(name, seed, &position(rules, "2,2 1,2 1,1 offer"), 5_000), "refuse");
        assert_eq!(choice(name, seed, &position(rules, "2,2 1,2 1,1 3,3 2,1 2,3 offer"), 5_000), "agree");
    }
}

#[test]
fn chaos_is_chance_and_no_enemy() {
    // The corner draws for sure. Anywhere else wins unless Chaos hits the one spot that stops it.
    let gamble = "Played on squares (4,4); 1 vs Chaos; 2 black and 1 white start in reserve
        Black: First to reach (1,1) draws; Black: First to fill (3,3) and (4,4) wins; All players lose if stalemate";
    (0..5).for_each(|seed| assert!(["3,3", "4,4"].contains(&&*choice("hard", seed, &position(gamble, ""), 20_000))));
}

#[test]
fn hard_clearly_beats_random_at_phantom_tic_tac_toe() {
    let (wins, losses) = record(&game("phantom-tic-tac-toe"), ["hard", "random"], 100, 1_000);
    assert!(wins >= 70 && losses <= 20, "{wins} wins and {losses} losses");
}

#[test]
fn rock_paper_scissors_is_played_evenly_whatever_was_chosen() {
    for before in ["", "rock@1", "paper@1"] {
        let (state, mut counts) = (position("rock-paper-scissors", before), HashMap::new());
        let mut bot = Bot::new("hard", 1).unwrap();
        (0..300).for_each(|_| *counts.entry(untimed(&mut bot, &state, 300).best).or_insert(0) += 1);
        assert!(counts.len() == 3 && counts.values().all(|count| (70..=130).contains(count)), "{before}: {counts:?}");
    }
}

#[test]
fn a_simultaneous_rival_is_expected_to_think_from_either_seat() {
    // The rock does best against a random rival, but one who thinks plays the well.
    let rules = "Played on squares (1); Simultaneous; First to reach (1) wins; Stalemate after 1 turn
Well: Beats Rock and Twig
Rock: Beats Twig, Leaf, Moss and Fern
Twig: Beats Leaf
Leaf: Beats Moss
Moss: Beats Fern
Fern: Beats Twig";
    let rules = &rules.replace(": ", ": 1 of each color starts in reserve; ");
    for (before, seed) in ["", "twig@1"].into_iter().flat_map(|before| (0..10).map(move |seed| (before, seed))) {
        assert_ne!(choice("hard", seed, &position(rules, before), 5_000), "rock@1");
    }
}

#[test]
fn games_that_look_the_same_get_the_same_move() {
    for name in ["phantom-tic-tac-toe", "dark-hex", "three-player-rock-paper-scissors"] {
        let (game, mut random, mut pairs) = (game(name), Random::new(7), 0);
        for seed in 0..60 {
            let (mut state, mut other) = (game.start(), game.start());
            state.play_out(&mut random, 1 + seed % 5);
            let Some(seat) = state.seat() else { continue };
            state.view(seat).imagine(&mut random, &mut other);
            if other != state && other.view(seat) == state.view(seat) {
                assert_eq!(choice("hard", seed, &state, 100), choice("hard", seed, &other, 100));
                pairs += 1;
            }
        }
        assert!(pairs >= 5, "{name}: {pairs}");
    }
}

#[test]
fn a_full_tree_stops_growing_and_goes_on_searching() {
    use crate::search::tree::search_for;
    for name in ["connect-four", "dark-hex"] {
        let (view, stop) = (view(&game(name).start()), Stop::default());
        let (mut search, mut meter) = (search_for(&view, 50), Meter::new(view.game(), None, &stop));
        search.turn_to(&view, Random::new(1), &mut meter);
        (0..2_000).for_each(|_| search.simulate(&mut meter));
        assert_eq!(search.candidates().iter().map(|candidate| candidate.visits).sum::<u64>(), 2_000);
        assert!(search.depth() <= 3, "{name}");
    }
}
