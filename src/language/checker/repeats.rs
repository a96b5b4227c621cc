//! Rules that repeat or contradict an earlier one.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::{Script, blame, contradiction};
use crate::language::ast::Statement;
use crate::language::code::Code;
use crate::language::source::excerpt;
use crate::rules::StatementId;

/// The statements of the file, less those that are reported here.
pub(super) fn distinct_rules<'a>(script: &Script<'a>) -> Vec<(StatementId, &'a Statement)> {
    let (mut said, mut settled) = (HashMap::new(), HashMap::<_, &Statement>::new());
    let mut is_new = |statement: &'a Statement| {
        let scope = &statement.scope;
        if let Some(&first) = said.get(&(scope.phase, scope.color, &scope.piece, &statement.sentence)) {
            let acts_again = statement.sentence.facts().acts_each_time;
            if !script.file.is_inherited(statement.span) {
                let message = format!("`{}` is stated twice", excerpt(&statement.text));
                let warning = blame(statement, Code::StatedTwice, message).with_label(first, "this says the same");
                script.report(match scope.piece.as_ref().filter(|_| script.is_for_several(statement.span)) {
                    Some(piece) => warning.with_help(format!("say it only once for `{}`", piece.text)),
                    None if acts_again => warning.with_help("it acts twice: delete one of the two, or join them"),
                    None => warning.with_help("delete one of the two").with_fix(statement.span, "", false),
                });
            }
            return acts_again;
        }
        said.insert((scope.phase, scope.color, &scope.piece, &statement.sentence), statement.span);
        match statement.sentence.facts().once.map(|setting| settled.entry((scope.phase, setting))) {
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
