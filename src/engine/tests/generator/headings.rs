//! Rules for several pieces at once, and for one color alone.

use super::secrets::Secrecy;
use super::{Generator, PIECES};
use crate::language::source::capitalized;

impl Generator {
    pub(super) fn shared_rules(&mut self) {
        if self.pieces < 2 || self.secrecy == Secrecy::Cloaking || !self.chance(10) {
            return;
        }
        if self.chance(60) {
            self.under("Circle and Star", |this| {
                this.add("May move while pieces are in reserve");
                this.rules_of_play();
            });
        } else {
            self.add("Circles and Stars may move while pieces are in reserve");
        }
    }

    pub(super) fn rules_for_colors(&mut self) {
        if !self.cast.assigned || !self.fairy || !self.chance(35) {
            return;
        }
        for _ in 0..self.number(1, 3) {
            let (color, piece) = (capitalized(self.color()), PIECES[self.random.below(self.pieces)]);
            let first = self.lines.len();
            self.rules_of_play();
            let rules = self.lines.split_off(first);
            for rule in rules {
                let is_a_predicate = rule.starts_with("Moves ") || rule.starts_with("Captures by ");
                let form = self.random.below(4);
                self.add(match form {
                    0 if is_a_predicate => format!("{color} {piece}s {}", rule.to_lowercase()),
                    1 => format!("{piece}:\n  {color}:\n    {rule}"),
                    2 => format!("{piece}: {color}: {rule}"),
                    _ => format!("{color}: {piece}: {rule}"),
                });
            }
        }
    }

    fn rules_of_play(&mut self) {
        if self.secrecy != Secrecy::Cloaking {
            let starts = self.chance(50);
            let moves = self.moving(starts);
            if self.chance(60) {
                let is_a_fate = |line: &String| line.contains("Captives are ") || line.contains("Captives go ");
                let first = self.lines.len();
                self.capturing(moves);
                // A second fate would mostly contradict the first.
                if self.lines[..first].iter().any(is_a_fate) {
                    self.lines.extract_if(first.., |line| is_a_fate(line)).count();
                }
                self.powers_of_chess(moves);
            }
        }
        self.bounds();
    }
}
