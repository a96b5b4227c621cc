//! A variant has no primitives of its own.

use super::VariantSentence;
use crate::language::checker::Checker;
use crate::language::family::Lower;
use crate::rules::Rules;

impl Lower for VariantSentence {
    fn lower(checker: Checker, _: &mut Rules) {
        for (_, sentence) in checker.script.all() {
            match sentence {
                // The rules that it stands for are in the file by now.
                Self::Like(_) => {}
            }
        }
    }
}
