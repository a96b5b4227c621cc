//! A variant has no primitives of its own.

use super::VariantSentence;
use crate::language::checker::{Checker, blame};
use crate::language::code::Code;
use crate::language::family::Lower;
use crate::rules::Rules;

impl Lower for VariantSentence {
    fn lower(checker: Checker, _: &mut Rules) {
        for (statement, sentence) in checker.script.all() {
            match sentence {
                // The rules that it stands for are in the file by now, and the names are known.
                Self::Like(_) | Self::Kinds(_) => {}
                // `Like` would have taken it out.
                Self::WithoutPieces(_) | Self::WithoutRule(_) => {
                    let error = blame(statement, Code::BadWithout, "`Without` needs a game to take something from");
                    let help = "begin with a rule such as `Like checkers`, or delete what you do not want";
                    checker.script.report_if_all_read(error.with_help(help));
                }
            }
        }
    }
}
