use std::collections::HashMap;
use std::sync::Mutex;

use super::*;
use crate::engine::tests::generator::Generator;
use crate::search::{Bot, BotSpec, Effort, obstacle};

/// A store that several memories can share, as programs share a folder.
#[derive(Clone, Default)]
struct Shelf(Arc<Mutex<HashMap<String, Vec<u8>>>>);

impl Store for Shelf {
    fn load(&self, name: &str) -> Option<Vec<u8>> {
        self.0.lock().unwrap().get(name).cloned()
    }

    fn save(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.lock().unwrap().insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }
}

/// Practice by rounds and not by the clock, so that it is the same on any machine.
fn practised(game: &Game, memory: &Memory, rounds: u64) -> Practice {
    let stop = Stop::default();
    let mut practice = Practice::new(game, memory, 1, &stop).unwrap();
    let study = || (0..rounds).for_each(|seed| practice.pupil.study(game, seed, &|| Meter::new(game, None, &stop)));
    rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(study);
    practice.pupil.is_proven = true;
    practice
}

/// How so many rounds of practice do against none, from so many openings and with so much work a move.
fn score_after(game: &Game, rounds: u64, openings: u64, work: u64) -> Score {
    let (practice, mut score) = (practised(game, &Memory::default(), rounds), Score::default());
    let (best, stop) = (practice.best(), &Stop::default());
    let duel = Duel { game, skills: [&best, &practice.guessed], work, until: None, stop };
    (0..openings).for_each(|seed| (0..game.seats()).for_each(|seat| score += duel.play(seed, seat).unwrap()));
    score
}

#[test]
fn practice_learns_a_game_of_dice_and_one_of_seeds() {
    for (name, rounds, work) in [("pig", 5, 100), ("oware", 2, 200)] {
        let score = score_after(&Game::bundled(name).unwrap(), rounds, 25, work);
        assert!(score.mean() > 0.6, "{name}: {score:?}");
    }
}

#[test]
fn what_older_versions_stored_keeps_its_name() {
    let names = ["chess", "tic-tac-toe"].map(|name| Meaning::of(&Game::bundled(name).unwrap()).name());
    assert_eq!(names, ["26dfaa63bd0a48ab85c11ef55c0b90dd", "332c6bae345a3e34c142dec73bf1e50d"]);
}

#[test]
fn practice_finds_what_the_rules_do_not_tell() {
    // They say little of which shapes along an edge are safe.
    let game = Game::bundled("reversi").unwrap();
    let score = score_after(&game, 4, 20, 400);
    assert!(score.mean() > 0.7, "{score:?}");
}

#[test]
fn any_game_can_be_practised_and_what_is_learned_reads_back() {
    let made_up = (0..60).filter_map(|seed| Game::parse(&Generator::rules(seed)).ok());
    let bundled = ["go-9x9", "hex", "chess", "reversi", "qubic", "nim", "kalah", "pig", "ludo", "senet"]
        .into_iter()
        .filter_map(Game::bundled);
    for game in bundled.chain(made_up).filter(|game| obstacle(game).is_none()) {
        let (memory, stop) = (Memory::default(), Stop::default());
        let mut practice = Practice::new(&game, &memory, 1, &stop).unwrap();
        (0..2).for_each(|_| practice.study(Instant::now() + Duration::from_millis(15), &stop));
        practice.keep(&memory).unwrap();
        let again = Practice::new(&game, &memory, 2, &stop).unwrap();
        assert_eq!(again.pupil.games, practice.pupil.games);
        assert!(again.pupil.skill.model.weights == practice.pupil.skill.model.weights, "{}", game.text());
        let rows = |practice: &Practice| practice.pupil.skill.net.as_ref().map_or(Vec::new(), |net| net.rows.concat());
        assert!(rows(&again).iter().zip(rows(&practice)).all(|(read, kept)| (read - kept).abs() < 1e-3));
    }
}

#[test]
fn the_meaning_is_that_of_the_rules_and_not_of_their_words() {
    let of = |rules: &str| Meaning::of(&Game::parse(rules).unwrap());
    let plain = of("Played on squares (4,4); Unlimited of each color start in reserve; First 3-in-a-row wins");
    let reworded =
        "# Mine\nFirst 3-in-a-row wins\nPlayed on squares (4, 4)\nUnlimited of each color start in reserve\n";
    assert_eq!(plain, of(reworded));
    assert_ne!(plain, of(&reworded.replace("wins", "loses")));
    assert_ne!(plain, of(&reworded.replace("(4, 4)", "(4, 5)")));
}

#[test]
fn notes_that_are_damaged_or_of_other_rules_are_not_read() {
    let [meaning, other] = ["tic-tac-toe", "hex"].map(|name| Meaning::of(&Game::bundled(name).unwrap()));
    let (weights, experience) = (vec![0, 0, -3, 700, 0, 1], vec![0.0, 2.0, 0.5]);
    let notes = notes::Notes { games: 7, is_proven: true, prefers_tree: false, weights, experience };
    let (bytes, read) = (notes.to_bytes(meaning), notes::Notes::from_bytes);
    assert_eq!(read(&bytes, meaning, 3, 2), Some(notes));
    assert_eq!([read(&bytes, other, 3, 2), read(&bytes, meaning, 4, 2)], [None, None]);
    for at in 0..bytes.len() {
        let mut flipped = bytes.clone();
        flipped[at] ^= 4;
        assert_eq!([read(&flipped, meaning, 3, 2), read(&bytes[..at], meaning, 3, 2)], [None, None]);
    }
}

#[test]
fn only_a_search_by_the_clock_uses_what_was_learned() {
    let (game, memory) = (Game::bundled("connect-four").unwrap(), Arc::new(Memory::default()));
    practised(&game, &memory, 2).keep(&memory).unwrap();
    let (view, stop) = (game.start().view(0), Stop::default());
    let value = |spec, effort: Option<Effort>, memory: &Arc<Memory>| {
        let mut bot = Bot::from_spec(spec, 1).remembering(memory);
        let effort = effort.or(bot.effort(&game));
        bot.think(&view, effort, &mut |_| {}).map(|thought| (thought.line, thought.value.to_bits()))
    };
    for spec in [BotSpec::Easy, BotSpec::Medium, BotSpec::Steady(20_000), BotSpec::Mcts(100)] {
        assert_eq!(value(spec, None, &memory), value(spec, None, &Arc::default()), "{spec}");
    }
    for effort in [Effort { simulations: 5_000, ..Effort::UNLIMITED }, Effort { depth: Some(4), ..Effort::UNLIMITED }] {
        let effort = Some(Effort { all_cores: false, ..effort });
        assert_eq!(value(BotSpec::Hard, effort, &memory), value(BotSpec::Hard, effort, &Arc::default()));
    }
    let guessed = Skill::guessed(&game, &mut Meter::new(&game, None, &stop)).unwrap();
    assert!(
        memory.skill(&game, &guessed).is_some_and(|learned| learned.model.weights.len() > guessed.model.weights.len())
    );
}

#[test]
fn longer_practice_in_the_store_is_not_overwritten() {
    let (game, shelf) = (Game::bundled("tic-tac-toe").unwrap(), Shelf::default());
    let [short, long, later] = [(); 3].map(|()| Memory::new(shelf.clone()));
    let (little, mut much) = (practised(&game, &short, 0), practised(&game, &long, 0));
    much.pupil.games = 500;
    much.keep(&long).unwrap();
    little.keep(&short).unwrap();
    assert_eq!(practised(&game, &later, 0).pupil.games, 500);
}
