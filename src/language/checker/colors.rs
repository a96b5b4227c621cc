//! The rules of pieces that hold for one color alone.
//!
//! No family has to know of them: the file is lowered once for each player, without the other colors' rules.

use std::collections::HashSet;

use super::{Checker, blame};
use crate::language::Diagnostic;
use crate::language::code::Code;
use crate::language::family::STEPS;
use crate::language::source::excerpt;
use crate::rules::{Piece, Rules};

impl Checker<'_> {
    /// Has every family add its primitives to `defaults`, and refuse what does not combine.
    pub(super) fn lower_for_each_color(self, defaults: Rules) -> Rules {
        self.refuse_other_colors();
        let (script, cast) = (self.script, self.cast);
        let lower = |rules: &mut Rules| {
            STEPS.iter().for_each(|family| (family.lower)(self, rules));
            // Any family may be the first to measure `points`.
            rules.counters = self.counters();
        };
        let refuse = |rules: &Rules| STEPS.iter().for_each(|family| (family.refuse_combinations)(self, rules));
        let mut union = defaults.clone();
        if !(cast.is_assigned() && cast.is_settled && script.statements().any(|rule| rule.only_color().is_some())) {
            lower(&mut union);
            refuse(&union);
            return union;
        }
        let mut together = script.try_for(None, || lower(&mut union));
        let mut apart = Vec::new();
        for &color in &cast.colors {
            let mut own = defaults.clone();
            apart.extend(script.try_for(Some(color), || {
                lower(&mut own);
                refuse(&own);
            }));
            union.pieces_by_player.push(own.pieces);
        }
        together.extend(script.try_for(None, || refuse(&union)));
        true_faults(together, apart).for_each(|fault| script.report(fault));

        // What is kept by color is the same for whoever asks.
        for (own, all) in union.pieces_by_player.iter_mut().flat_map(|own| own.iter_mut().zip(&union.pieces)) {
            let Piece { glyphs, reserve, start, .. } = all.clone();
            (own.glyphs, own.reserve, own.start) = (glyphs, reserve, start);
        }
        union
    }

    /// Refuses a piece's rule that stands under one color and speaks of another.
    fn refuse_other_colors(self) {
        for statement in self.script.statements() {
            let (Some(heading), facts) = (statement.scope.color, statement.sentence.facts()) else { continue };
            if facts.belongs_to_a_piece() && facts.colors.iter().any(|color| color.value != heading.value) {
                let (text, color) = (excerpt(&statement.text), heading.value.name());
                let error = blame(statement, Code::WrongHeading, format!("`{text}` is not about {color} alone"));
                let error = error.with_label(heading.span, "this heading covers it");
                self.script.report(error.with_help("take it out from under the color's heading"));
            }
        }
    }
}

/// Rules for different colors may seem to clash when they are read `together`, and what another color supplies may seem
/// to be missing when they are read `apart`. A true fault shows both ways. A limit holds either way.
fn true_faults(together: Vec<Diagnostic>, apart: Vec<Diagnostic>) -> impl Iterator<Item = Diagnostic> {
    let codes: HashSet<String> = together.iter().map(|fault| fault.code().to_owned()).collect();
    let limits = together.into_iter().filter(|fault| fault.is(Code::OverLimit));
    let mut seen = HashSet::new();
    let faults = apart.into_iter().filter(move |fault| codes.contains(fault.code())).chain(limits);
    faults.filter(move |fault| seen.insert((fault.span(), fault.message().to_owned())))
}
