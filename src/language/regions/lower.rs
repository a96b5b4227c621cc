//! Names of regions are no primitives, but one may go unused.

use std::collections::HashSet;

use super::{Item, RegionSentence};
use crate::language::Diagnostic;
use crate::language::ast::{Name, Spanned};
use crate::language::checker::Checker;
use crate::language::code::Code;
use crate::language::family::Lower;
use crate::rules::Rules;

impl Lower for RegionSentence {
    fn lower(checker: Checker, _: &mut Rules) {
        for (_, sentence) in checker.script.all() {
            match sentence {
                // Every family needs the names, so `Geometry::new` has read these.
                Self::Means(..) => {}
            }
        }
    }

    fn warn(checker: Checker, _: &Rules) {
        checker.warn_of_unused_regions();
    }
}

impl Checker<'_> {
    fn warn_of_unused_regions(self) {
        let used: HashSet<&Name> = self
            .script
            .statements()
            .flat_map(|statement| statement.sentence.facts().items)
            .flat_map(names_in)
            .collect();
        for statement in self.script.statements().filter(|statement| !self.script.file.is_inherited(statement.span)) {
            if let Some(name) = statement.sentence.facts().defines
                && !used.contains(name)
            {
                let warning =
                    Diagnostic::new(Code::UnusedRegion, name.span, format!("`the {}` is never used", name.text));
                self.script.report(
                    warning.with_help(format!("use it, as in `First to reach the {} wins`, or delete it", name.text)),
                );
            }
        }
    }
}

fn names_in(item: &Spanned<Item>) -> Vec<&Name> {
    match &item.value {
        Item::Named(name) => vec![name],
        Item::Overlap(items) => items.iter().flat_map(names_in).collect(),
        _ => Vec::new(),
    }
}
