//! Files that run, but are probably not what their author meant.

use std::collections::HashSet;

use super::movement::{directions_of, in_words};
use super::{Checker, blame};
use crate::board::Directions;
use crate::language::Diagnostic;
use crate::language::ast::{self, Capture, File, Item, Name, Sentence, Spanned, Statement, Switch, When};
use crate::language::code::Code;
use crate::language::source::{Span, capitalized, excerpt};
use crate::rules::{Check, Condition, Fate, Rules, Ruling, StalemateOutcome};

impl Checker<'_> {
    /// Warnings rest on the whole game, so they wait until it has no errors.
    pub fn warn(self, rules: &Rules) {
        if !self.script.is_sound() {
            return;
        }
        let mut checks: Vec<&Check> = rules.phases.iter().flat_map(|phase| &phase.checks).collect();
        checks.sort_by_key(|check| check.statement);
        checks.dedup_by_key(|check| check.statement);
        self.warn_of_no_winner(rules, &checks);
        for check in checks {
            self.warn_of_small_reserve(rules, check);
            self.warn_of_shadow(rules, check);
        }
        self.warn_of_unused_pieces(rules);
        self.warn_of_unused_regions();
        self.warn_of_first_mover(rules);
        self.warn_of_every_piece();
        self.warn_of_lost_captures(rules);
    }

    fn warn_of_no_winner(self, rules: &Rules, checks: &[&Check]) {
        let has_others = rules.players > 1;
        let captures = self.script.find(|sentence| matches!(sentence, Sentence::Captures(_))).is_some();
        let decides = |check: &&&Check| match check.ruling {
            _ if matches!(check.condition, Condition::Captured(_)) && !captures => false,
            Ruling::Wins | Ruling::WinsFor(_) => true,
            Ruling::Loses => has_others,
            Ruling::Draws => false,
        };
        let stalemate_decides = rules.stalemate.is_some_and(|(outcome, _)| match outcome {
            StalemateOutcome::Draws | StalemateOutcome::AllLose => false,
            StalemateOutcome::LastToMoveLoses => has_others,
            _ => true,
        });
        if checks.iter().any(|check| decides(&check)) || stalemate_decides || has_others && !rules.rankings.is_empty() {
            return;
        }
        let statements = &self.script.file.statements;
        let ending = checks.last().map(|check| check.statement).or(rules.stalemate.map(|(_, id)| id));
        let warning =
            blame(&statements[ending.unwrap_or(statements.len() - 1)], Code::NobodyCanWin, "nobody can win this game");
        self.script.report(warning.with_help(
            match checks.iter().any(|check| matches!(check.condition, Condition::Captured(_))) {
                true if !captures => "no piece captures: add a rule such as `Captures by covering`",
                _ => "add a goal, such as `First 3-same-color-in-a-row wins` or `Last to move wins`",
            },
        ));
    }

    fn warn_of_small_reserve(self, rules: &Rules, check: &Check) {
        let Condition::Row(row) = check.condition else { return };
        if rules.pieces.iter().any(|piece| piece.captives != Fate::Removed) {
            return;
        }
        let supply = |color: usize| {
            rules
                .pieces
                .iter()
                .map(|piece| u64::from(piece.reserve[color]) + piece.start[color].len() as u64)
                .sum::<u64>()
        };
        let colors = 0..rules.colors.len();
        let (who, most) = if self.cast.is_assigned() {
            let players = colors.filter(|&player| {
                check.only_for.map_or(!rules.chaos || player + 1 < rules.players, |only| only == player)
            });
            let Some(poorest) = players.min_by_key(|&player| supply(player)) else { return };
            (format!("{} has", rules.colors[poorest].name()), supply(poorest))
        } else if row.same_shape {
            ("the game has".to_owned(), colors.map(supply).sum())
        } else {
            ("the largest color has".to_owned(), colors.map(supply).max().unwrap_or(0))
        };
        if most < row.length as u64 {
            let statement = &self.script.file.statements[check.statement];
            let reserve = self.script.find(|sentence| matches!(sentence, Sentence::Reserve(_))).unwrap_or(statement);
            let message = format!("a row of {} takes {0} pieces, but {who} only {most}", row.length);
            let warning = blame(statement, Code::SmallReserve, message).with_label(reserve.span, "the reserve");
            self.script.report(warning.with_help("give more pieces, or ask for a shorter row"));
        }
    }

    fn warn_of_unused_pieces(self, rules: &Rules) {
        let mut enters: Vec<bool> = rules
            .pieces
            .iter()
            .map(|piece| {
                piece.reserve.iter().any(|&count| count > 0) || piece.start.iter().any(|spots| !spots.is_empty())
            })
            .collect();
        for _ in &rules.pieces {
            for (index, piece) in rules.pieces.iter().enumerate() {
                for new in piece.promotions.iter().map(|promotion| promotion.into) {
                    enters[new] |= enters[index];
                }
            }
        }
        for (name, _) in self.names.iter().zip(enters).filter(|(_, enters)| !enters) {
            let help = format!(
                "give it a reserve or starting spots, or a rule `Becomes {} on …`; if it is not meant as a piece, the labels are `Rules:`, `Setup:`, `Board:` and `Goal:`",
                name.text
            );
            let warning = Diagnostic::new(Code::UnusedPiece, name.span, format!("`{}` never enters play", name.text));
            self.script.report(warning.with_help(help));
        }
    }

    fn warn_of_unused_regions(self) {
        let used: HashSet<&Name> = self.script.statements().flat_map(items_of).filter_map(name_in).collect();
        for statement in self.script.statements().filter(|statement| !self.script.file.is_inherited(statement.span)) {
            if let Sentence::Means(name, _) = &statement.sentence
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

    fn warn_of_first_mover(self, rules: &Rules) {
        if !self.cast.is_assigned()
            || self.script.find(|sentence| matches!(sentence, Sentence::MovesFirst(_))).is_some()
        {
            return;
        }
        let first_named = self.script.statements().find_map(|statement| match &statement.sentence {
            Sentence::Reserve(shares) => shares[0].color,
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

    /// "Men capture by jumping" is often meant for the kings too.
    fn warn_of_lost_captures(self, rules: &Rules) {
        let captures = |piece: usize| {
            self.script
                .statements()
                .any(|rule| matches!(rule.sentence, Sentence::Captures(_)) && self.concerned(rule).contains(&piece))
        };
        for (new, name) in
            self.names.iter().enumerate().filter(|&(new, _)| !rules.pieces[new].moves.is_empty() && !captures(new))
        {
            let mut sources = rules.pieces.iter().zip(self.names).filter(|(piece, _)| piece.can_become(new));
            let Some((old, old_name)) =
                sources.find(|(piece, _)| piece.jumps() | piece.chain_jumps() != Directions::NONE)
            else {
                continue;
            };
            let chain = if old.chain_jumps() == Directions::NONE { "" } else { "chain-" };
            let directions =
                in_words(directions_of(&rules.pieces[new])).unwrap_or_else(|| "in any direction".to_owned());
            let message = format!("a {} stops capturing when it becomes a {}", old_name.text, name.text);
            let help = format!("rules are not inherited: add `{}: Captures by {chain}jumping {directions}`", name.text);
            self.script.report(Diagnostic::new(Code::LostCapture, name.span, message).with_help(help));
        }
    }

    fn warn_of_every_piece(self) {
        for statement in
            self.script.statements().filter(|rule| self.concerned(rule).len() > 1 && !rule.scope.all_pieces)
        {
            if matches!(statement.sentence, Sentence::Moves(_) | Sentence::Captures(_) | Sentence::Becomes(..)) {
                let (text, first) = (excerpt(&statement.text), &self.names[0].text);
                let warning = blame(
                    statement,
                    Code::EveryPiece,
                    "this stands under no heading, so it applies to every kind of piece",
                );
                self.script
                    .report(warning.with_help(format!("write `{first}: {text}` for one, or `All pieces: {text}`")));
            }
        }
    }
}

/// The items of the region that a statement names, if it names one.
fn items_of(statement: &Statement) -> impl Iterator<Item = &Spanned<Item>> {
    let (mut items, mut region): (&[_], Option<&ast::Region>) = (&[], None);
    match &statement.sentence {
        Sentence::Missing(its) | Sentence::Locked(its) | Sentence::Exclusive(its, _) | Sentence::Cloaked(its) => {
            region = Some(its)
        }
        Sentence::Means(_, its)
        | Sentence::StartsOn { region: its, .. }
        | Sentence::PlacedOn(its)
        | Sentence::Becomes(_, its) => region = Some(its),
        Sentence::Moves(ways) | Sentence::Captures(Capture::Covering(ways)) => {
            if let Some(When::From(its)) = &ways.when {
                region = Some(its);
            }
        }
        Sentence::Check(condition, _) => match &condition.value {
            ast::Condition::Connect { items: its, .. } => items = its,
            ast::Condition::Reach(its, _) | ast::Condition::Fill(its) => region = Some(its),
            _ => {}
        },
        _ => {}
    }
    items.iter().chain(region.into_iter().flat_map(|region| region.value.items.iter().chain(&region.value.except)))
}

fn name_in(item: &Spanned<Item>) -> Option<&Name> {
    match &item.value {
        Item::Named(name) => Some(name),
        Item::Shade { within, .. } => name_in(within.as_ref()?),
        _ => None,
    }
}

/// Says that nobody has a first move, at the rule that is most likely the cause.
pub(in crate::language) fn nobody_can_move(file: &File) -> Diagnostic {
    let suspect = |statement: &Statement| match statement.sentence {
        Sentence::Switch(Switch::EveryMoveCaptures) => {
            Some((0, "no first move captures: let some pieces start on the board"))
        }
        Sentence::PlacedNextTo(limit) if limit.required => {
            Some((1, "the first piece is no exception: let one start on the board"))
        }
        Sentence::Switch(Switch::MovementOnly | Switch::PlacementOnly) => {
            Some((2, "this forbids the only moves that there are"))
        }
        Sentence::PlacedOn(_) | Sentence::Locked(_) => Some((3, "leave some empty spot open")),
        Sentence::Moves(_) => Some((4, "leave the pieces room to move, or give them another way")),
        Sentence::StartsOn { .. } => Some((5, "say how pieces move, as in `Moves adjacent`, or put some in reserve")),
        _ => None,
    };
    let suspects = file.statements.iter().filter_map(|statement| Some((suspect(statement)?, statement.span)));
    let ((_, help), span) =
        suspects.min().unwrap_or(((0, "give the players pieces to place or to move"), Span::default()));
    Diagnostic::new(Code::NobodyCanMove, span, "nobody can move at the start").with_help(help)
}
