//! What does not fit the players.

use super::PlayerSentence;
use crate::language::Diagnostic;
use crate::language::checker::Checker;
use crate::language::code::Code;
use crate::language::family::Lower;
use crate::language::setup::SetupSentence;
use crate::language::source::{capitalized, excerpt};
use crate::rules::Rules;

impl Lower for PlayerSentence {
    fn lower(checker: Checker, _: &mut Rules) {
        // Every family needs the players, so `Cast::new` has read them all.
        for (statement, sentence) in checker.script.all() {
            match sentence {
                Self::Players(_) | Self::VersusChaos(_) | Self::Partners | Self::Ownership(_) | Self::MovesFirst(_) => {
                }
                Self::Sits(..) => _ = checker.geometry.require_flat("sitting at a side", statement.span),
            }
        }
    }

    fn refuse_combinations(checker: Checker, _: &Rules) {
        checker.refuse_unowned_colors();
    }

    fn warn(checker: Checker, rules: &Rules) {
        checker.warn_of_first_mover(rules);
    }
}

impl Checker<'_> {
    fn refuse_unowned_colors(self) {
        let Some(ownership) = self.cast.ownership_rule.filter(|_| !self.cast.is_assigned()) else { return };
        let mut headings: Vec<_> = self.script.statements().filter_map(|statement| statement.scope.color).collect();
        headings.dedup_by_key(|color| color.span);
        let headings =
            headings.into_iter().map(|color| (color.span, format!("a rule for {} alone", color.value.name())));
        let rules = self.script.statements().filter(|statement| statement.sentence.facts().needs_assigned_colors);
        for (span, what) in headings.chain(rules.map(|rule| (rule.span, format!("`{}`", excerpt(&rule.text))))) {
            self.script.report(
                Diagnostic::new(Code::WrongPlayers, span, format!("{what} needs each player to own a color"))
                    .with_label(ownership, "here the colors belong to everyone")
                    .with_help("write `Assigned Colors`, or delete the rule; a verdict can name a seat, as in `wins for the first player`"),
            );
        }
    }

    fn warn_of_first_mover(self, rules: &Rules) {
        if !self.cast.is_assigned()
            || self.script.find(|sentence| matches!(sentence, PlayerSentence::MovesFirst(_))).is_some()
        {
            return;
        }
        let first_named = self.script.all().find_map(|(_, sentence)| match sentence {
            SetupSentence::Reserve(shares) => shares[0].color,
            _ => None,
        });
        if let Some(named) = first_named.filter(|named| named.value != rules.colors[0]) {
            let (first, other) = (rules.colors[0].name(), named.value.name());
            let warning = Diagnostic::new(
                Code::WhoMovesFirst,
                named.span,
                format!("{other} is named first, but {first} moves first"),
            );
            let help = format!("add `{} moves first` or `{} moves first`", capitalized(other), capitalized(first));
            self.script.report(warning.with_help(help));
        }
    }
}
