//! Sets what is hidden, and refuses the rules that need it in the open.

use super::SecretSentence;
use crate::language::checker::Checker;
use crate::language::family::Lower;
use crate::rules::{Power, Rules};

impl Lower for SecretSentence {
    fn lower(checker: Checker, rules: &mut Rules) {
        for (statement, sentence) in checker.script.all() {
            match sentence {
                Self::Cloaked(region) => {
                    let spots = checker.geometry.fixed_region(region);
                    checker.phases(statement, rules).for_each(|phase| phase.cloaked |= spots);
                }
                Self::TryAgain => rules.try_again = true,
                Self::Simultaneous => checker.phases(statement, rules).for_each(|phase| phase.simultaneous = true),
                Self::Beats(names) => {
                    for other in names.iter().filter_map(|name| checker.piece(name)) {
                        checker.pieces(statement, rules).for_each(|piece| piece.add_power(Power::Beats(other)));
                    }
                }
            }
        }
    }

    fn refuse_combinations(checker: Checker, _: &Rules) {
        let script = checker.script;
        script.refuse_beside(script.stating(Self::Simultaneous), |facts| facts.needs_turns);
        script.refuse_beside(script.find(|sentence| matches!(sentence, Self::Cloaked(_))), |facts| {
            facts.needs_open_board
        });
    }
}
