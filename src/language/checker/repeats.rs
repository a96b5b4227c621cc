//! Rules that repeat or contradict an earlier one.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::{Script, blame, contradiction};
use crate::language::ast::{Name, Sentence, Statement};
use crate::language::code::Code;
use crate::language::source::excerpt;
use crate::rules::{Color, StatementId};

/// Something that a file may settle only once in each scope.
#[derive(PartialEq, Eq, Hash)]
enum Setting<'a> {
    Plain(&'static str),
    OfColor(&'static str, Color),
    Region(&'a Name),
}

impl<'a> Setting<'a> {
    fn of(sentence: &'a Sentence) -> Option<Self> {
        Some(match sentence {
            Sentence::Like(_) => Self::Plain("the game to start from"),
            Sentence::Called(_) => Self::Plain("the title"),
            Sentence::PlayedOn(..) => Self::Plain("the board"),
            Sentence::Players(_) => Self::Plain("the number of players"),
            Sentence::VersusChaos(_) => Self::Plain("the number of players against Chaos"),
            Sentence::Ownership(_) => Self::Plain("the way to own colors"),
            Sentence::MovesFirst(_) => Self::Plain("the first to move"),
            Sentence::MovesPerTurn(_) => Self::Plain("the number of moves per turn"),
            Sentence::FirstTurnMoves(_) => Self::Plain("the number of moves on the first turn"),
            Sentence::SecondsPerTurn(_) => Self::Plain("the time per turn"),
            Sentence::OnlyPlay(_) => Self::Plain("who plays"),
            Sentence::Outcome(_) => Self::Plain("the outcome of a stalemate"),
            Sentence::Sits(color, _) => Self::OfColor("side", color.value),
            Sentence::ExtraPoints(color, _) => Self::OfColor("number of extra points", color.value),
            Sentence::Means(name, _) => Self::Region(name),
            _ => return None,
        })
    }

    fn name(&self) -> String {
        match self {
            Self::Plain(name) => (*name).to_owned(),
            Self::OfColor(name, color) => format!("{}'s {name}", color.name()),
            Self::Region(name) => format!("the meaning of `the {}`", name.text),
        }
    }
}

/// The statements of the file, less those that are reported here.
pub(super) fn distinct_rules<'a>(script: &Script<'a>) -> Vec<(StatementId, &'a Statement)> {
    let (mut said, mut settled) = (HashMap::new(), HashMap::<_, &Statement>::new());
    let mut is_new = |statement: &'a Statement| {
        let scope = &statement.scope;
        if let Some(&first) = said.get(&(scope.phase, scope.color, &scope.piece, &statement.sentence)) {
            if !script.file.is_inherited(statement.span) {
                let message = format!("`{}` is stated twice", excerpt(&statement.text));
                let warning = blame(statement, Code::StatedTwice, message).with_label(first, "this says the same");
                script.report(warning.with_help("delete one of the two").with_fix(statement.span, "", false));
            }
            return false;
        }
        said.insert((scope.phase, scope.color, &scope.piece, &statement.sentence), statement.span);
        match Setting::of(&statement.sentence).map(|setting| settled.entry((scope.phase, setting))) {
            Some(Entry::Occupied(first)) => {
                let message = format!("{} is given twice, in different ways", first.key().1.name());
                script.report(contradiction(first.get(), statement, message));
                return false;
            }
            Some(Entry::Vacant(entry)) => drop(entry.insert(statement)),
            None => {}
        }
        true
    };
    script.file.statements.iter().enumerate().filter(|&(_, statement)| is_new(statement)).collect()
}
