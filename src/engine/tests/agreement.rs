//! The fast engine against the reference engine, and its shortcuts against its plain paths.

use super::made_up::Pair;
use super::side_by_side::{Facts, play_side_by_side};
use super::{every_bundled_game, game};
use crate::engine::fast::Tuning;
use crate::engine::{Game, Random, State};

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
        let mut moves = before.legal_moves();
        moves.sort_by_key(|chosen| chosen.to() != state.turn().arrival.to());
        assert!(moves.into_iter().any(is_reached_by), "step {steps} of seed {seed}\n{}", game.text());
    }
    // Where play goes on after somebody is found to be stuck, a playout draws a number that it does not use.
    let rules = game.rules();
    let acts_at_the_end = rules.reactions().any(|reaction| reaction.trigger.is_an_end())
        || rules.cards.as_ref().is_some_and(|cards| cards.deals > 1);
    if rules.phases.len() == 1 && !rules.effect_reach().puts_out && !acts_at_the_end && !rules.dice.each_is_a_move {
        child.clone_from(&game.start());
        assert_eq!(child.play_out(&mut Random::new(seed), u64::MAX), steps, "seed {seed}\n{}", game.text());
        assert_eq!(Facts::of(&child), Facts::of(&state), "seed {seed}\n{}", game.text());
    }
}

/// Gives the effects that acted, if the games were all played to an end.
pub(super) fn assert_sound(game: &Game, seed: u64, games: u64) -> Option<Vec<Pair>> {
    let plain = game.tuned(Tuning::Plain);
    let played = (0..games).map(|index| play_side_by_side(game, &plain, "", &mut Random::stream(seed, index)));
    // What was too much for the reference engine would take minutes below.
    let played = played.collect::<Option<Vec<_>>>()?;
    assert_playouts_are_games(game, seed);

    let portable = game.tuned(Tuning::Portable);
    let [ours, theirs] = [game, &portable].map(|game| {
        let mut state = game.start();
        (state.play_out(&mut Random::new(seed), u64::MAX), Facts::of(&state))
    });
    assert_eq!(ours, theirs, "a seed plays the same game on any processor\n{}", game.text());
    Some(played.concat())
}

#[test]
fn bundled_games_agree_with_the_reference() {
    let games: Vec<Game> = every_bundled_game().collect();
    // The reference engine gives up where it has to look far ahead, as for a double in Backgammon.
    let unfinished: Vec<String> =
        games.iter().filter(|game| assert_sound(game, 1, 1).is_none()).map(Game::title).collect();
    assert!(10 * unfinished.len() < games.len(), "{unfinished:?}");
}

#[test]
fn wide_boards_agree_with_the_reference() {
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

/// Rules that made-up files seldom bring into play, on boards so small that every game comes back to old positions.
#[test]
fn crowded_games_agree_with_the_reference() {
    for rules in [
        "Played on squares (3,3); Black starts on a1, b2 and c1; White starts on a2, b1 and c2; Moves 1 step orthogonally
        Captures by chain-jumping orthogonally; Captives are converted; Must capture",
        "Played on squares (7); Black starts on (1) and (6); White starts on (2), (4) and (7); Moves adjacent
        Captures by chain-jumping; Captives are converted",
        "Played on squares (5); Black starts on (1); White starts on (2) and (4); Moves adjacent; 2 moves per turn
        Captures by chain-jumping; Captives are reincarnated; Option to pass; Option to swap",
        "Played on squares (4,3); 4 of each color start in reserve; Moves adjacent; Captures by chain-jumping
        Captures by making 2-same-color-in-a-row; Captives are converted; No move may repeat an earlier board",
        "Played on squares (5,3); Disc: 5 of each color start in reserve; King: 1 of each color starts in reserve
        All pieces: Moves adjacent; Captures by chain-jumping; Becomes King on columns 2 to 4; Must capture",
        "Played on pits (3,2); 2 seeds start in each pit; Stalemate when a position occurs 3 times; Stalemate after 70 turns
        After sowing into an enemy pit, capture backward while a pit has 4 seeds",
        "Played on pits (2,2); 12 seeds start in each pit; Sowing skips its starting pit; Sowing goes clockwise
        Repetition is allowed; Stalemate after 20 turns without a capture; After sowing into an empty pit, capture both pits",
        // A piece may become its own kind, and may hop where a flying jump may not land.
        "Played on squares (5,4); Man: Starts on own row 1; Moves adjacent or by hopping; Becomes Man or King on column 3
        Man: Captures by chain-jumping any distance orthogonally; King: Moves adjacent\n\nStalemate after 30 turns",
        "Played on squares (2,2); Simultaneous; Option to pass; Moves adjacent
        Fire: 1 of each color starts in reserve; Beats Wood; Wood: 1 of each color starts in reserve; Beats Fire and Wood",
    ] {
        assert_sound(&game(rules), 3, 30);
    }
}

/// What long runs of made-up files have found.
#[test]
fn rare_mixtures_agree_with_the_reference() {
    for (rules, opening) in [
        (
            "Played on squares (4,3); 3-Player; Black starts on d2 and c1; White starts on d1 and c2; Is royal
            Unlimited pieces; Captures by making 2-in-a-row; No move may repeat an earlier board; Stalemate after 9 turns",
            "",
        ),
        (
            "Played on squares (4,3); Unlimited pieces; After landing on row 2, go again; Option to swap",
            "2,2 1,3 swap",
        ),
        (
            "Played on squares (4,4); Rock: Belongs to nobody\nTower: Black starts on b3; White starts on d1
            Tower: Moves 1 step orthogonally; Never stops on column 1\nAfter moving, place a Rock where the piece could move",
            "2,3-2,2",
        ),
        (
            "Played on squares (3,3); 3-Player; Unlimited pieces; First to reach a1 is out
            Phase 1: Stalemate after 2 turns\nPhase 2: Only black plays",
            "1,1 2,2",
        ),
        (
            "Played on stacks (3,3); Unlimited pieces; Row 1 is exclusive to black
            After placing, the next player places a piece anywhere",
            "1 2",
        ),
    ] {
        let fast = game(&rules.replace("\n            ", "\n"));
        let played = play_side_by_side(&fast, &fast.tuned(Tuning::Plain), opening, &mut Random::new(1));
assert!(played.is_some(), "the reference engine gave up on {rules}");
    }
}

#[test]
fn games_that_leave_a_trail_agree_with_the_reference() {
    let start = "Man: Black starts on a1 and b1; White starts on d4\nRock: Belongs to nobody";
    for rules in [
        "Played on squares (9,9); c3 is missing\nMan: Moves like a queen\nAfter moving, place a Rock where it could move",
        "Played on hexagons (5,5)\nMan: Moves linear\nAfter moving, place a Rock next to it on the edge",
        "Played on squares (4,4); b2 is locked\nMan: Moves like a rook\nAfter moving, leave a Rock behind\n2 moves per turn",
        "Played on squares (5,4)\nMan: Moves up to 2 steps in any direction\nRock: Never stops on the edge
After moving, place a Rock where it could move\nFirst to reach e4 wins\nDraw after 3 turns without a placement",
    ] {
        assert_sound(&Game::parse(&format!("{rules}\n{start}")).unwrap(), 4, 1);
    }
}

#[test]
fn a_swap_ends_a_run_of_passes() {
    let rules =
        "Played on squares (3); Unlimited pieces; Option to pass; Option to swap; Stalemate when all players pass";
    let fast = game(rules);
    assert!(play_side_by_side(&fast, &fast.tuned(Tuning::Plain), "pass swap pass 2", &mut Random::new(1)).is_some());
}

#[test]
fn cards_are_played_out_at_once_as_they_are_one_by_one() {
    for game in every_bundled_game().filter(|game| game.deck().is_some()) {
        let (mut state, mut random, mut steps) = (game.start(), Random::new(2), 0);
        // The end of a deal may draw a number that is not used.
        while steps < 100 && state.layout().unwrap().deal == 0 && state.turn().phase == 0 && state.outcome().is_none() {
            steps += state.play_out(&mut random, 1);
        }
        let mut at_once = game.start();
        at_once.play_out(&mut Random::new(2), steps);
        assert!(at_once == state, "{game:?}");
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
        // Moves that lead to the same position have been counted with the first of them.
        let expected = |child| (DRAWS_PER_MOVE * children.iter().filter(|&other| other == child).count()) as f64;
        let is_first = |&index: &usize| !children[..index].contains(&children[index]);
        let deviation =
            |index: usize| (f64::from(counts[index]) - expected(&children[index])).powi(2) / expected(&children[index]);
        let chi_squared: f64 = (0..children.len()).filter(is_first).map(deviation).sum();
        let freedom = children.len() as f64;
        assert!(chi_squared < freedom + 6.0 * (2.0 * freedom).sqrt(), "{game:?}: {counts:?}");
    }
}
