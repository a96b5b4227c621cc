//! What authors are told of drafts. Readings and troubles are made by hand, so that the reader can change.

use std::ops::Range;

use super::{Draft, Sign, troubles};
use crate::language::reader::{Choice, Reading, Trouble};
use crate::language::source::Span;
use crate::language::{Advice, Diagnostic, Library, check, diagnostic, examine, render};

fn at(text: &str, words: &str) -> Range<usize> {
    text.find(words).map(|start| start..start + words.len()).unwrap()
}

/// Each line of the reading comes with the words of its source.
fn read_as(text: &str, lines: &[(&str, &str)]) -> Draft {
    let reading = lines.iter().map(|(line, _)| format!("{line}\n")).collect();
    Draft::new(Reading { text: reading, sources: lines.iter().map(|(_, words)| at(text, words)).collect() }, text)
}

fn explained(text: &str, troubles: &[Trouble]) -> Vec<Diagnostic> {
    let (file, _, found) = examine(text, &Library::BUNDLED);
    troubles::explain(troubles, text, &file, &found, &Library::BUNDLED, Advice::Given)
}

fn assert_page(name: &str, text: &str, diagnostics: &[Diagnostic]) {
    let page = format!("===== source\n{text}\n===== output\n{}", render(diagnostics, "game.rules", text, false));
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(name, page);
    });
}

#[test]
fn only_words_that_are_no_rule_make_a_draft() {
    let sign = |more: &str| {
        let (file, _, found) =
            examine(&format!("Played on squares (5,5)\nUnlimited pieces\n{more}"), &Library::BUNDLED);
        Sign::of(&file, &found)
    };
    for standard in
        ["Last to move wins", "Stalemate draws", "Row 9 is locked", "First 6-in-a-row wins", "Red moves first"]
    {
        assert!(sign(standard).is_none(), "{standard}");
    }
    for loose in ["you win with 3 in a row", "players: 2", "How to win:\n  3 in a row wins"] {
        assert!(sign(loose) == Some(Sign::Unread), "{loose}");
    }
    for mistaken in ["Moves orthogonally", "Winning: 3 in a row wins", "Like Hex but smaller"] {
        assert!(sign(mistaken) == Some(Sign::Mistaken), "{mistaken}");
    }
}

#[test]
fn the_warning_holds_the_reading_and_writing_it_down_loses_nothing() {
    let text = "# Mine.\r\nthe board is 4 by 4\r\n\r\nLast to move wins\r\nwe take turns";
    let lines = [
        ("# Mine.", "# Mine."),
        ("Played on squares (4,4)", "the board is 4 by 4"),
        ("Unlimited pieces", ""),
        ("Last to move wins", "Last to move wins"),
    ];
    let draft = read_as(text, &lines);
    let mut warning = [draft.warning(text, Span::within(text, &at(text, "the board is 4 by 4")))];
    diagnostic::number(&mut warning, text);
    assert_page("draft", text, &warning);

    let written = warning[0].fixes()[0].applied_to(text);
    let kept = "\n# Read from this draft:\n# the board is 4 by 4\n# we take turns\n";
    assert_eq!(written, (draft.reading().to_owned() + kept).replace('\n', "\r\n"));
    assert_eq!(check(&written).rules.unwrap().description, "Mine.");
}

#[test]
fn the_errors_of_a_reading_are_shown_at_the_words_of_the_draft() {
    let text = "a tiny board, 3 by 3\nnobody may play on D4\nfive in a line and you win\nMoves orthogonally.";
    let lines = [
        ("Played on squares (3,3)", "a tiny board, 3 by 3"),
        ("Unlimited pieces", ""),
        ("Moves orthogonally", "Moves orthogonally."),
        ("First 5-in-a-row wins", "five in a line and you win"),
        ("d4 is locked", "nobody may play on D4"),
        ("e5 is locked", ""),
    ];
    let draft = read_as(text, &lines);
    let mut found = check(draft.reading()).diagnostics;
    draft.bring_back(&mut found, text);
    assert_page("faulty-reading", text, &found);
    assert!(found.last().unwrap().fixes()[0].applied_to(text).ends_with("\nMoves 1 step orthogonally."));
}

#[test]
fn each_unread_sentence_is_reported_beside_the_errors_that_stay() {
    let text = "Played on squares (5,5)\nPieces capture by jumping diagonally, wildly.\nThe moon is made of cheese\n\
                Stalemate drows\nCalled \"Moon\nRow 9 is locked\nthe\n";
    let unread = |sentence: &str, word: Option<&str>| Trouble::Unread {
        sentence: at(text, sentence),
        word: word.map(|word| at(text, word)),
    };
    let troubles = [
        unread("Pieces capture by jumping diagonally, wildly.", Some("wildly")),
        unread("The moon is made of cheese", None),
        unread("Stalemate drows", Some("drows")),
        unread("Called \"Moon", None),
        unread("the", None),
    ];
    assert_page("unread", text, &explained(text, &troubles));
}

#[test]
fn what_the_language_lacks_is_said_once_and_has_no_fix() {
    let text = "Played on squares (5,5)\nRow 9 is locked\nwe bid for the first move\nthe highest bid wins";
    let found = explained(text, &[Trouble::Lacks { words: at(text, "bid"), what: "auctions".to_owned() }]);
    assert_page("lacks", text, &found);
    assert!(found[0].fixes().is_empty());
}

#[test]
fn the_answers_to_a_question_are_edits_of_the_draft() {
    let text = "5 by 5\npieces move straight";
    let choice =
        |label: &str, replaces, text: &str| Choice { label: label.to_owned(), replaces, text: text.to_owned() };
    let choices = vec![
        choice("One step", at(text, "straight"), "1 step orthogonally"),
        choice("\x1b[1mFar", text.len()..text.len(), "Moves any distance orthogonally"),
        choice("Not at all", at(text, "pieces move straight"), ""),
    ];
    let question = "how far does a piece move?".to_owned();
    let found = explained(text, &[Trouble::Question { words: at(text, "straight"), question, choices }]);
    assert_page("open-question", text, &found);
    let answered: Vec<String> = found[0].fixes().iter().map(|fix| fix.applied_to(text)).collect();
    let added = format!("{text}\nMoves any distance orthogonally\n");
    assert_eq!(answered, ["5 by 5\npieces move 1 step orthogonally", &added, "5 by 5\n"]);
}

#[test]
fn a_place_that_the_text_lacks_does_no_harm() {
    let text = "é🎲 nonsense";
    let found = explained(text, &[Trouble::Unread { sentence: 1..99, word: Some(3..4) }, Trouble::TooLong]);
    assert!(render(&found, "game.rules", text, false).contains("`🎲` is not understood"));
}
