//! The bots in games of cards and of shuffled pieces.

use rayon::prelude::*;

use super::*;
use crate::engine::tests::generator::Generator;

const HIDDEN: [&str; 9] =
    ["kuhn-poker", "leduc-poker", "limit-holdem", "hearts", "whist", "spades", "oh-hell", "crazy-eights", "goofspiel"];

/// By place in the list, the mean score of bots who take the seats in rotation.
fn mean_scores(game: &Game, names: &[&str], games: u64) -> Vec<f64> {
    let of_game = |seed: u64| {
        let (mut state, place) = (game.start(), |seat: usize| (seat + seed as usize) % names.len());
        let mut bots: Vec<Bot> =
            (0..).zip(names).map(|(place, name)| Bot::new(name, seed * 10 + place).unwrap()).collect();
        while let Some(seat) = state.seat() {
            state.apply(untimed(&mut bots[place(seat)], &state, u64::MAX).best);
        }
        let mut scores = vec![0.0; names.len()];
        (0..).zip(state.scores().unwrap()).for_each(|(seat, score)| scores[place(seat)] = score);
        scores
    };
    let all: Vec<Vec<f64>> = (0..games).into_par_iter().map(of_game).collect();
    (0..names.len()).map(|place| all.iter().map(|scores| scores[place]).sum::<f64>() / games as f64).collect()
}

/// A random game up to the first choice of a player after so many moves.
fn choice_after(game: &Game, moves: u64, random: &mut Random) -> Option<State> {
    let mut state = game.start();
    state.play_out(random, moves);
    while state.awaits_chance() || state.legal_moves().len() == 1 {
        state.play_out(random, 1);
    }
    state.seat().map(|_| state)
}

#[test]
fn deals_that_look_the_same_get_the_same_move_from_every_level() {
    HIDDEN.into_par_iter().for_each(|name| {
        let (game, mut random, mut pairs) = (game(name), Random::new(1), 0);
        for moves in [1, 2, 2, 3, 8, 14, 70] {
            let Some(state) = choice_after(&game, moves, &mut random) else { continue };
            let mut twin = state.clone();
            if view(&state).imagine(&mut random, &mut twin) && twin != state {
                for bot in ["random", "easy", "medium", "hard", "hard:3000", "mcts:20"] {
                    assert_eq!(choice(bot, moves, &state, 40), choice(bot, moves, &twin, 40), "{bot} in {name}");
                }
                pairs += 1;
            }
        }
        assert!(pairs > 0, "{name}");
    });
}

#[test]
fn every_level_moves_legally_in_any_made_up_game_of_cards_or_shuffles() {
    let texts = (0..500).into_par_iter().map(Generator::rules);
    let texts = texts.filter(|text| ["Played with", "shuffled", "face down"].iter().any(|words| text.contains(words)));
    texts.filter_map(|text| Game::parse(&text).ok()).for_each(|game| {
        for (moves, name) in [(0, "hard:2000"), (5, "easy"), (11, "medium"), (20, "mcts:5")] {
            let Some(mut state) = choice_after(&game, moves, &mut Random::new(1)) else { continue };
            let mut bot = Bot::new(name, 1).unwrap();
            let effort = bot.effort(&game).map(|effort| Effort { work: 2_000, ..effort });
            let thought = bot.think(&view(&state), effort, &mut |_| {});
            assert!(thought.is_some_and(|thought| state.play(thought.best).is_ok()), "{name} in\n{}", game.text());
        }
    });
}

#[test]
fn hard_mixes_its_moves_as_the_equilibrium_does() {
    let share = |moves: &str, wanted: &str| {
        let state = position("kuhn-poker", moves);
        (0..600).filter(|&seed| choice("hard", seed, &state, 1) == wanted).count() as f64 / 600.0
    };
    assert!((0.27..0.4).contains(&share("deal:king deal:queen bet", "call")));
    assert!((0.27..0.4).contains(&share("deal:king deal:jack check", "bet")));
    assert_eq!([share("deal:king deal:jack bet", "call"), share("deal:jack deal:king bet", "call")], [0.0, 1.0]);
}

#[test]
fn hard_does_not_solve_a_given_position_as_if_it_saw_the_other_hand() {
    let choices = |dealt: &str| {
        let game = game("kuhn-poker").beginning_at(&position("kuhn-poker", dealt).position()).unwrap();
        (0..10).map(|seed| choice("hard", seed, &game.start(), 50)).collect::<Vec<_>>()
    };
    assert_eq!(choices("deal:king deal:queen bet"), choices("deal:jack deal:queen bet"));
}

#[test]
fn hard_takes_under_half_the_points_of_random_players_at_hearts() {
    let scores = mean_scores(&game("hearts"), &["hard:10000", "random", "random", "random"], 80);
    assert!(scores[0] > scores[1..].iter().sum::<f64>() / 3.0 / 2.0, "{scores:?}");
}

#[test]
fn thinking_scores_more_than_random_play() {
    for (name, games, lead) in [("leduc-poker", 400, 0.5), ("goofspiel", 12, 0.0), ("spades", 8, 30.0)] {
        let game = game(name);
        let scores = mean_scores(&game, &["hard:8000", "random", "hard:8000", "random"][..game.seats()], games);
        assert!(scores[0] > scores[1] + lead, "{name}: {scores:?}");
    }
}

#[test]
fn a_hand_of_poker_is_bet_by_its_strength() {
    let first = |one: &str, other: &str| {
        let state = position("limit-holdem", &format!("deal:{one} deal:3-clubs deal:{other} deal:4-clubs"));
        choice("hard:40000", 1, &state, u64::MAX)
    };
    assert_ne!(first("ace-spades", "ace-hearts"), "fold");
    assert_ne!(first("7-spades", "2-hearts"), "raise");
}

#[test]
fn a_score_counts_for_more_than_a_win() {
    // Holding wins for sure, and a gamble loses half the time but pays.
    let cards = "Played with a deck of 1 to 4; Each player is dealt 1 card; Played for points; Stalemate after 1 turn
        Option to hold: score 1 point
        Option to gamble: roll 1 coin
        After rolling 1, score 20 points
        After rolling 0, lose 2 points";
    for name in ["medium", "hard:20000", "mcts:300"] {
        assert_eq!(choice(name, 1, &position(cards, "deal:1 deal:2"), 500), "gamble", "{name}");
    }
}

#[test]
fn a_playout_ends_with_its_deal_where_the_deals_add_up() {
    let state = choice_after(&game("oh-hell"), 0, &mut Random::new(1)).unwrap();
    let thought = untimed(&mut Bot::new("mcts:100", 1).unwrap(), &state, 100);
    assert!(thought.work < 100 * 150, "{}", thought.work);
}

#[test]
fn the_levels_remember_ever_more_pairs() {
    let mut state = game("concentration").start();
    for (spot, piece) in [("1,1", "anchor"), ("2,1", "bell"), ("3,1", "anchor:2")] {
        state.apply(state.parse_move(&format!("flip:{spot}")).unwrap());
        state.apply(state.legal_moves().into_iter().find(|&it| state.game().notation(it).ends_with(piece)).unwrap());
    }
    let found = |name| (0..100).filter(|&seed| choice(name, seed, &state, u64::MAX) == "flip:1,1").count();
    let [easy, medium, hard] = ["easy", "medium", "hard"].map(found);
    assert!((10..40).contains(&easy) && (50..85).contains(&medium) && hard == 100, "{easy} {medium} {hard}");
}

#[test]
fn the_levels_are_in_order_with_pieces_face_down() {
    for (name, pair) in
        [("concentration", ["easy", "random"]), ("concentration", ["hard", "easy"]), ("banqi", ["hard:4000", "easy"])]
    {
        let (wins, losses) = record(&game(name), pair, 6, u64::MAX);
        assert!(wins >= 4 && losses <= 1, "{name}, {pair:?}: {wins} wins and {losses} losses");
    }
}
