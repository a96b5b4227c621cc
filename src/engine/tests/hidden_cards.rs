//! What a seat knows of the cards: no more than it has seen, and no less.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::generator::Generator;
use super::{after, every_bundled_game, generated_seeds};
use crate::Bot;
use crate::engine::{Entry, Event, Game, Move, MoveKind, Random, State, UNSEEN};

/// The games with hidden cards, each with a seed.
fn games() -> impl ParallelIterator<Item = (Game, u64)> {
    let texts = generated_seeds()
        .into_par_iter()
        .map(|seed| (Generator::rules(seed), seed))
        .filter(|(text, _)| text.contains("Played with"));
    let bundled: Vec<_> = every_bundled_game().filter(|game| game.deck().is_some()).map(|game| (game, 1)).collect();
    texts
        .filter_map(|(text, seed)| Some((Game::parse(&text).ok()?, seed)))
        .chain(bundled)
        .filter(|(game, _)| game.has_secrets())
}

/// The moves of a random game, without the last few, so that it has not ended.
fn some_moves(game: &Game, random: &mut Random) -> Vec<Move> {
    let (mut state, mut moves) = (game.start(), Vec::new());
    while let Some(chosen) = random.pick(&state.legal_moves()).filter(|_| moves.len() < 250) {
        state.apply(chosen);
        moves.push(chosen);
    }
    moves.truncate(random.below(moves.len().max(1)).max(random.below(moves.len().max(1))));
    moves
}

/// Where some moves lead if they are legal, and all that a seat is told on the way.
fn replay(game: &Game, moves: &[Move], seat: usize) -> Option<(State, Vec<String>)> {
    let (mut state, mut told, rules) = (game.start(), Vec::new(), game.rules().cards.as_ref()?);
    for &chosen in moves {
        state.is_legal(chosen).then_some(())?;
        let seen = if state.shows_card(chosen, Some(seat)) { chosen } else { chosen.with_card(UNSEEN) };
        told.push(format!("{:?} {}", state.seat(), game.notation(seen)));
        for event in state.apply_reporting(chosen) {
            told.push(format!(
                "{:?}",
                if let Event::Cards(news) = event { Event::Cards(news.seen_by(Some(seat), rules)) } else { event }
            ));
        }
    }
    told.push(format!("{:?} {:?}", state.seat(), state.step()));
    Some((state, told))
}

#[test]
fn deals_that_differ_only_in_what_a_seat_cannot_see_give_it_the_same_views_and_the_same_moves() {
    let (twins, decisions) = (AtomicUsize::new(0), AtomicUsize::new(0));
    games().for_each(|(game, seed)| {
        let (mut random, cards) = (Random::new(seed), game.deck().unwrap().size());
        let moves = some_moves(&game, &mut random);
        let Some(seat) = replay(&game, &moves, 0).unwrap().0.seat().map(|seat| seat % game.seats()) else { return };
        let (state, told) = replay(&game, &moves, seat).unwrap();
        let pairs: Vec<[u8; 2]> = (0..60).map(|_| [(); 2].map(|()| random.below(cards) as u8)).collect();
        let others = pairs.into_iter().filter_map(|[one, other]| {
            let exchanged = |&chosen: &Move| match chosen.kind() {
                MoveKind::Deal | MoveKind::Card if chosen.card() == one => chosen.with_card(other),
                MoveKind::Deal | MoveKind::Card if chosen.card() == other => chosen.with_card(one),
                _ => chosen,
            };
            replay(&game, &moves.iter().map(exchanged).collect::<Vec<_>>(), seat)
        });
        for (twin, _) in others.filter(|(twin, also_told)| *also_told == told && *twin != state).take(2) {
            let (ours, theirs) = (state.view(seat), twin.view(seat));
            assert!(ours == theirs, "seed {seed}\n{}\n{}\n{}", game.text(), state.position(), twin.position());
            assert_eq!(state.seen_key(seat), twin.seen_key(seat));
            twins.fetch_add(1, Relaxed);
            if state.seat() == Some(seat) {
                assert_eq!(ours.legal_moves(), state.legal_moves(), "{}", game.text());
                let choice = |view| Bot::new("mcts:12", seed).unwrap().choose(view);
                assert_eq!(choice(&ours), choice(&theirs), "{}", game.text());
                decisions.fetch_add(1, Relaxed);
            }
        }
    });
    assert!(twins.into_inner() > 100 && decisions.into_inner() > 50);
}

#[test]
fn an_imagined_deal_could_have_been_played_and_gives_the_same_view() {
    let (found, tried) = (AtomicUsize::new(0), AtomicUsize::new(0));
    games().for_each(|(game, seed)| {
        let mut random = Random::new(seed);
        let moves = some_moves(&game, &mut random);
        for seat in 0..game.seats() {
            let (state, told) = replay(&game, &moves, seat).unwrap();
            let (view, mut world) = (state.view(seat), state.clone());
            tried.fetch_add(1, Relaxed);
            if !view.imagine(&mut random, &mut world) {
                println!("nothing fits seat {seat} with seed {seed}\n{}", game.text());
                continue;
            }
            found.fetch_add(1, Relaxed);
            assert!(world.view(seat) == view, "seed {seed}\n{}", game.text());
            // Only the present deal is imagined, and the earlier ones are taken as they were.
            let (history, made) =
                (
                    world.history().unwrap(),
                    |entry: &Entry| if let Entry::Made { chosen, .. } = *entry { Some(chosen) } else { None },
                );
            let imagined: Vec<Move> = history.of_deal().iter().filter_map(made).collect();
            let other = replay(&game, &[&moves[..moves.len() - imagined.len()], &imagined].concat(), seat);
            let (other, also_told) =
                other.unwrap_or_else(|| panic!("seed {seed}: an imagined move is illegal\n{}", game.text()));
            assert!(also_told == told && other.layout() == world.layout(), "seed {seed}\n{}", game.text());
        }
    });
    let (found, tried) = (found.into_inner(), tried.into_inner());
    println!("{found} of {tried} were found");
    assert!(found * 100 >= tried * 97);
}

#[test]
fn a_player_who_is_known_to_lack_some_cards_holds_none() {
    games().for_each(|(game, seed)| {
        let (mut state, mut random) = (game.start(), Random::new(seed));
        for _ in 0..300 {
            let (length, Some(chosen)) = (state.history().unwrap().entries.len(), random.pick(&state.legal_moves()))
            else {
                break;
            };
            let mut held = state.layout().unwrap().clone();
            state.apply(chosen);
            let entries = &state.history().unwrap().entries;
            for index in length..entries.len() {
                let Entry::Lacks { player, cards } = entries[index] else { continue };
                let start = entries[..index].iter().rposition(|entry| matches!(entry, Entry::Begun(_))).unwrap();
                held.take_hands_from(&entries[start..index]);
                let free = held.promised.iter().fold(held.hands[usize::from(player)], |hand, it| {
                    hand - crate::rules::CardSet::single(it.card.into())
                });
                assert!(!free.intersects(&cards), "seed {seed}\n{}", game.text());
            }
        }
    });
}

#[test]
fn a_card_that_is_missing_from_a_dealt_suit_is_imagined_in_a_hand() {
    let game = Game::parse("Played with a deck of 1 to 3 in 3 suits\nEach player is dealt 1 card\nEach player is dealt a suit\nCards are played in tricks").unwrap();
    let state = after(game.start(), "deal:1-diamonds deal:2-spades");
    let (view, mut world, mut random) = (state.view(0), state.clone(), Random::new(1));
    for _ in 0..20 {
        assert!(view.imagine(&mut random, &mut world));
        assert_eq!(world.cards(), state.cards());
    }
}

#[test]
fn imagined_hands_are_spread_evenly_over_what_fits() {
    let game = Game::parse("Played with a deck of 1 to 4 in 2 suits\n3-Player\nEach player is dealt 2 cards\nCards are played in tricks\nMust follow suit").unwrap();
    let dealt = "deal:1-spades deal:1-hearts deal:2-spades deal:4-spades deal:2-hearts deal:3-hearts";
    let mut state = after(after(game.start(), dealt), "1-spades 1-hearts");
    // The second player has no spade, and so one of three hearts. The third has two of the four other cards.
    let (view, mut random, mut counts) = (state.view(0), Random::new(1), std::collections::HashMap::new());
    for _ in 0..9000 {
        assert!(view.imagine(&mut random, &mut state));
        *counts.entry(state.layout().unwrap().hands).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 18);
    assert!(counts.values().all(|count| (400..600).contains(count)), "{:?}", counts.values());
}
