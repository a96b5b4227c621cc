//! The few pairs of rules that make no sense together.

use super::{Checker, blame};
use crate::board::{Board, Shape};
use crate::language::Diagnostic;
use crate::language::ast::{Capture, Condition, Measure, Outcome, Sentence, Statement, Switch, Verdict, Who};
use crate::language::code::Code;
use crate::language::source::excerpt;
use crate::rules::Fate;

/// Whether a sentence lets pieces go from one spot to another.
fn moves_pieces(sentence: &Sentence) -> bool {
    matches!(sentence, Sentence::Moves(_) | Sentence::Captures(Capture::Covering(_) | Capture::Jumping { .. }))
}

/// Why a sentence cannot stand beside `Simultaneous`, if it cannot.
fn needs_turns(sentence: &Sentence) -> Option<&'static str> {
    match sentence {
        Sentence::Captures(_) => {
            Some("when all move at once, pieces meet by colliding: use `Beats` to say which stays")
        }
        Sentence::MovesPerTurn(moves) | Sentence::FirstTurnMoves(moves) if moves.value > 1 => {
            Some("a round has one move of each player")
        }
        Sentence::Switch(Switch::OptionToDraw | Switch::OptionToSwap | Switch::NoRepeatedBoard)
        | Sentence::Outcome(Outcome::LastToMove { .. }) => Some("it needs players who take turns"),
        Sentence::Check(condition, _) if condition.value == Condition::NoLegalMove => {
            Some("it needs players who take turns")
        }
        _ => None,
    }
}

/// Why a sentence cannot stand beside cloaked spots, if it cannot.
fn needs_open_board(sentence: &Sentence) -> Option<&'static str> {
    match sentence {
        Sentence::Moves(_) | Sentence::Captures(_) => {
            Some("hidden pieces are only placed, and never moved or captured")
        }
        Sentence::PlayedOn(Shape::Stacks, _) | Sentence::PlacedNextTo(_) => {
            Some("where a piece may go would give hidden ones away")
        }
        Sentence::Switch(Switch::Simultaneous | Switch::OptionToSwap) => Some("it needs a board that everyone sees"),
        _ => None,
    }
}

/// Whether a sentence has to tell one player's pieces or color from another's.
fn needs_assigned_colors(sentence: &Sentence) -> bool {
    match sentence {
        Sentence::Check(_, Verdict::WinsFor(who)) | Sentence::Outcome(Outcome::WinsFor(who)) => {
            matches!(who.value, Who::Color(_))
        }
        Sentence::Ranking { measure, .. } => measure.value != Measure::Captures,
        Sentence::Captures(capture) => {
            matches!(capture, Capture::Flanking { .. } | Capture::Surrounding | Capture::MakingRow(_))
        }
        Sentence::Captives(fate) => *fate != Fate::Removed,
        Sentence::Switch(switch) => matches!(switch, Switch::Simultaneous | Switch::OptionToSwap),
        Sentence::Exclusive(..) | Sentence::OnlyPlay(_) | Sentence::Cloaked(_) => true,
        _ => matches!(sentence, Sentence::MovesFirst(_) | Sentence::ExtraPoints(..)),
    }
}

impl<'a> Checker<'a> {
    pub fn refuse_bad_combinations(self) {
        let script = self.script;
        self.refuse_beside(script.switch(Switch::Simultaneous), needs_turns);
        self.refuse_beside(script.find(|sentence| matches!(sentence, Sentence::Cloaked(_))), needs_open_board);
        self.refuse_unowned_colors();
        self.refuse_on_stacks();
        self.refuse_converted_covers();
        self.refuse_options();
        self.refuse_classroom();
        for statement in script.statements().filter(|statement| matches!(statement.sentence, Sentence::Sits(..))) {
            self.geometry.require_flat("sitting at a side", statement.span);
        }
    }

    fn refuse_pair(self, statement: &Statement, other: &Statement, why: &str) {
        let message = format!("`{}` cannot be combined with `{}`", excerpt(&statement.text), excerpt(&other.text));
        let error = blame(statement, Code::Incompatible, message).with_label(other.span, "the other rule");
        self.script.report(error.with_help(format!("delete one of the two: {why}")));
    }

    fn refuse_beside(self, rule: Option<&Statement>, objection: fn(&Sentence) -> Option<&'static str>) {
        let Some(rule) = rule else { return };
        for statement in self.script.statements() {
            if let Some(why) = objection(&statement.sentence) {
                self.refuse_pair(statement, rule, why);
            }
        }
    }

    fn refuse_unowned_colors(self) {
        let Some(ownership) = self.cast.ownership_rule.filter(|_| !self.cast.is_assigned()) else { return };
        let mut headings: Vec<_> = self.script.statements().filter_map(|statement| statement.scope.color).collect();
        headings.dedup_by_key(|color| color.span);
        let headings =
            headings.into_iter().map(|color| (color.span, format!("a rule for {} alone", color.value.name())));
        let rules = self.script.statements().filter(|statement| needs_assigned_colors(&statement.sentence));
        for (span, what) in headings.chain(rules.map(|rule| (rule.span, format!("`{}`", excerpt(&rule.text))))) {
            self.script.report(
                Diagnostic::new(Code::WrongPlayers, span, format!("{what} needs each player to own a color"))
                    .with_label(ownership, "here the colors belong to everyone")
                    .with_help("write `Assigned Colors`, or delete the rule; a verdict can name a seat, as in `wins for the first player`"),
            );
        }
    }

    /// Whether the captives of each piece are converted, and by which rule.
    fn conversions(self) -> Vec<Option<&'a Statement>> {
        let mut conversions = vec![None; self.names.len()];
        for statement in self.script.statements().filter(|rule| rule.sentence == Sentence::Captives(Fate::Converted)) {
            conversions[self.concerned(statement)].fill(Some(statement));
        }
        conversions
    }

    fn refuse_on_stacks(self) {
        let Some(stacks) = self.script.find(|sentence| matches!(sentence, Sentence::PlayedOn(Shape::Stacks, _))) else {
            return;
        };
        let conversions = self.conversions();
        for statement in self.script.statements() {
            let why = match &statement.sentence {
                sentence if moves_pieces(sentence) => "pieces on stacks stay where they land",
                Sentence::Missing(_) => "a stack has no gaps, though its spots can be `locked`",
                Sentence::Switch(Switch::Simultaneous) => "pieces are dropped on stacks one at a time",
                Sentence::Captures(_)
                    if conversions[self.concerned(statement)].iter().any(Option::is_none)
                        && self.script.file.unread.is_empty() =>
                {
                    "a captive would leave a gap in its stack unless you add `Captives are converted`"
                }
                _ => continue,
            };
            self.refuse_pair(statement, stacks, why);
        }
    }

    fn refuse_converted_covers(self) {
        let conversions = self.conversions();
        for statement in self.script.statements() {
            if matches!(statement.sentence, Sentence::Captures(Capture::Covering(_)))
                && let Some(converted) = conversions[self.concerned(statement)].iter().flatten().next()
            {
                self.refuse_pair(
                    statement,
                    converted,
                    "a converted piece stays on its spot, so nothing can land there",
                );
            }
        }
    }

    fn refuse_options(self) {
        let (script, cast) = (self.script, self.cast);
        let refuse = |option: &Statement, message: &str| {
            let error = blame(option, Code::WrongPlayers, message)
                .with_label(cast.players_rule.unwrap_or(option.span), "the players");
            script.report(error.with_help("delete this rule, or change the players"));
        };
        if let Some(swap) = script.switch(Switch::OptionToSwap) {
            if cast.players != 2 || cast.chaos {
                refuse(swap, "the swap is for two players, without Chaos");
            } else if let Some(phase) = script.statements().find_map(|statement| statement.scope.phase) {
                let error = blame(swap, Code::Incompatible, "the swap cannot be combined with phases");
                script.report(
                    error.with_label(phase.span, "a phase").with_help("delete this rule, or do without phases"),
                );
            }
        }
        if let Some(offer) = script.switch(Switch::OptionToDraw).filter(|_| cast.players - usize::from(cast.chaos) < 2)
        {
            refuse(offer, "there is nobody to answer an offer of a draw");
        }
    }

    fn refuse_classroom(self) {
        let Some(classroom) = self.script.switch(Switch::Classroom) else { return };
        let fits = |board: &Board| {
            board.shape().is_grid() && board.stack_count().is_none() && matches!(board.sizes(), [..=10, ..=10])
        };
        let needs_more = |sentence: &Sentence| {
            moves_pieces(sentence) || matches!(sentence, Sentence::Captures(Capture::MakingRow(_)))
        };
        if !self.geometry.board().is_none_or(fits) {
            let help = "use a grid of two dimensions, up to (10,10), or delete this rule";
            self.geometry.refuse(classroom.span, "classroom style names a spot by two digits", help);
        } else if self.cast.players != 2 {
            let error = blame(classroom, Code::WrongPlayers, "classroom style is for two players");
            let error = error.with_label(self.cast.players_rule.unwrap_or(classroom.span), "the players");
            self.script.report(error.with_help("delete this rule, or write `2-Player`"));
        } else if let Some(other) = self.script.find(needs_more) {
            self.refuse_pair(classroom, other, "in classroom style players only place pieces");
        }
    }
}
