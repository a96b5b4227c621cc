//! What the targets in `fuzz/` do with their input. The tests run the same on samples, and on every input that once failed.

mod studio;

use std::sync::LazyLock;

use crate::engine::{Game, Random, State};
use crate::language::{self, Library};
use crate::play::{self, Audience, Entry, Sitting};
pub use studio::{link, requests};

/// How far a game is played, so that a long one does not use up the fuzzer's time.
const MOVES_LISTED: usize = 24;
const MOVES_PLAYED_OUT: u64 = 300;
/// One in so many files of sentences gets the closer look, which takes far longer than a game.
const LOOKED_AT_CLOSELY: usize = 101;

/// Reads a rule file, and plays it if it lints clean.
pub fn rules(bytes: &[u8]) {
    let Ok(text) = language::decode(bytes) else { return };
    let diagnostics = match Game::parse(&text) {
        Ok(game) => {
            play_a_little(game.start());
            game.warnings().to_vec()
        }
        Err(error) => {
            language::fix(&text, &Library::BUNDLED);
            error.diagnostics().to_vec()
        }
    };
    assert_printable(&language::render(&diagnostics, "fuzz.rules", &text, false));
}

/// Plays a file of standard sentences, and says whether a move was made. It spends no time on a file with errors.
pub fn sentences(bytes: &[u8]) -> bool {
    let Ok(text) = language::decode(bytes) else { return false };
    let Ok(game) = Game::parse_standard_at_once(&text) else { return false };
    let sum: usize = bytes.iter().copied().map(usize::from).sum();
    let mut state = game.start();
    let made = state.play_out(&mut Random::new(sum as u64), MOVES_PLAYED_OUT);
    assert_eq!(state.outcome().is_some(), state.legal_moves().is_empty());
    if sum.is_multiple_of(LOOKED_AT_CLOSELY) {
        play_a_little(game.start());
        game.explanation().iter().flat_map(|section| &section.points).for_each(|point| assert_printable(point));
        let tidied = language::format_with(&text, &Library::BUNDLED).expect("a valid file can be tidied");
        assert!(Game::parse_standard_at_once(&tidied).is_ok(), "{tidied}");
    }
    made > 0
}

/// Reads a draft. Its reading must be a standard file, and the fixes of its mistakes must fit its text.
pub fn draft(bytes: &[u8]) {
    let Ok(text) = language::decode(bytes) else { return };
    let diagnostics = match Game::parse(&text) {
        Ok(game) => {
            assert!(Game::parse_standard_at_once(game.text()).is_ok(), "{}", game.text());
            game.draft().inspect(|draft| drop(draft.written_down(&text)));
            game.start().play_out(&mut Random::new(0), MOVES_PLAYED_OUT);
            game.warnings().to_vec()
        }
        Err(error) => error.diagnostics().to_vec(),
    };
    for fix in diagnostics.iter().flat_map(|found| found.fixes()) {
        assert!(text.get(fix.span.range()).is_some(), "{}", fix.title(&text));
    }
    assert_printable(&language::render(&diagnostics, "fuzz.rules", &text, false));
}

fn play_a_little(mut state: State) {
    let (game, mut random) = (state.game().clone(), Random::new(0));
    for _ in 0..MOVES_LISTED {
        let Some(chosen) = random.pick(&state.legal_moves()) else { break };
        assert_reads_back(&state);
        assert_eq!(state.parse_move(&game.notation(chosen)), Ok(chosen));
        state.apply(chosen);
    }
    state.play_out(&mut random, MOVES_PLAYED_OUT);
    assert_eq!(state.outcome().is_some(), state.legal_moves().is_empty());
    assert_printable(&format!(
        "{}\n{}\n{state}\n{}",
        game.title(),
        game.description(),
        crate::draw::svg(&crate::scene::Scene::of(&state.view(0)))
    ));
}

fn assert_reads_back(state: &State) {
    let text = state.position();
    assert_eq!(state.game().start_from(&text).map(|read| read.outcome()), Ok(state.outcome()), "{text}");
}

/// The bundled game that a byte picks.
fn bundled(byte: u8) -> &'static Game {
    static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| crate::bundled_games().filter_map(Game::bundled).collect());
    &GAMES[usize::from(byte) % GAMES.len()]
}

/// Reads each line as the name of a bundled game, a space and a position, and plays on from those that are taken.
pub fn position(bytes: &[u8]) {
    for line in String::from_utf8_lossy(bytes).lines() {
        let (name, text) = line.split_once(' ').unwrap_or_default();
        let index = crate::bundled_games().position(|known| known == name).unwrap_or(name.len());
        match bundled(index as u8).start_from(text) {
            Ok(state) => play_a_little(state),
            Err(reason) => assert_printable(&reason.to_string()),
        }
    }
}

/// Types each line at the prompt of the bundled game that the first byte picks.
pub fn moves(bytes: &[u8]) {
    let [game, opening, typed @ ..] = bytes else { return };
    let mut state = bundled(*game).start();
    state.play_out(&mut Random::new(0), u64::from(*opening % 64));
    for line in String::from_utf8_lossy(typed).lines() {
        if let Err(reason) = state.parse_move(line) {
            assert_printable(&reason.to_string());
        }
        let Entry::Move(text) = Entry::read(line) else { continue };
        match play::read_moves(text, &state.view(state.seat().unwrap_or(0)), None) {
            Ok(moves) => moves.into_iter().for_each(|read| assert_eq!(state.play(read), Ok(()))),
            Err(reason) => assert_printable(&reason.to_string()),
        }
    }
}

/// Opens a record. One that opens is written again, and must then open as the same.
pub fn record(bytes: &[u8]) {
    let Ok(sitting) = Sitting::from_record(bytes, None) else { return };
    let written = sitting.record();
    assert_eq!(Sitting::from_record(written.as_bytes(), None).ok().map(|again| again.record()), Some(written));
    sitting.table.names().iter().for_each(|name| assert_printable(name));
    play_a_little(sitting.table.view(Audience::AllSeeing).known().clone());
}

fn assert_printable(text: &str) {
    assert!(!text.contains(|letter| letter != '\n' && language::source::is_unprintable(letter)), "{text:?}");
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    /// Runs a target on its samples, and on its findings if it has any.
    fn replay(name: &str, samples: &str, target: fn(&[u8])) {
        let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
        let findings = fs::read_dir(tests.join("findings").join(name)).into_iter().flatten();
        let files = fs::read_dir(tests.join(samples)).unwrap().chain(findings).map(|file| file.unwrap().path());
        for path in files.filter(|path| path.is_file()) {
            target(&fs::read(path).unwrap());
        }
    }

    #[test]
    fn every_target_passes_on_its_samples_and_findings() {
        replay("rules", "drafts", super::rules);
        replay("sentences", "inventions", |bytes| assert!(super::sentences(bytes)));
        replay("draft", "drafts", super::draft);
        replay("link", "links", super::link);
        replay("requests", "requests", super::requests);
        replay("moves", "drafts", super::moves);
        replay("position", "positions", super::position);
        replay("record", "records", super::record);
    }
}
