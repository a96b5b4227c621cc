//! The effects that make no sense where they stand.

use super::EffectSentence;
use super::deeds::{Deed, Effect, Whom};
use super::events::{Event, Happening, Occasion};
use super::syntax::Reaction;
use crate::board::SpotSet;
use crate::language::Diagnostic;
use crate::language::ast::{Name, Spanned, Statement};
use crate::language::checker::{Checker, contradiction};
use crate::language::code::Code;
use crate::language::english::{counted, with_article};
use crate::language::goals::Verdict;
use crate::language::regions;
use crate::language::source::{Span, listed};
use crate::rules::{self, Ownership, Power, Region, Rules, Taking, Target, TurnOption, Whose};

/// What the prompt takes for a command, whatever the game.
pub(crate) const COMMANDS: [&str; 14] =
    ["q", "quit", "exit", "z", "undo", "new", "n", "help", "rules", "flip", "hint", "resign", "forfeit", "save"];

impl Checker<'_> {
    pub(super) fn refuse_effects(self, rules: &Rules) {
        for (statement, sentence) in self.script.all() {
            if matches!(sentence, EffectSentence::Costs(_)) && self.concerned(statement).any(|it| self.is_neutral(it)) {
                let message = "a piece that belongs to nobody is never placed as a move, so it has no cost";
                let help = "let the effect pay, as in `Option to build: pay 2 coins and place a Wall anywhere`";
                self.script.report(Diagnostic::new(Code::Incompatible, statement.span, message).with_help(help));
            }
            if let EffectSentence::BarredSum(counter, _) = sentence {
                self.refuse_barred_sum(statement, counter, rules);
            }
            let EffectSentence::Acts(reaction) = sentence else { continue };
            if let Occasion::Option(name) = &reaction.occasion {
                self.refuse_option_name(name, rules);
            }
            if !self.refuse_it_without_pieces(reaction) {
                self.refuse_other_piece(statement, reaction);
                self.refuse_missing_piece(reaction);
            }
            self.refuse_enemy_captives(reaction, rules);
            self.refuse_on_this_board(reaction);
            reaction.deeds.iter().for_each(|deed| self.refuse_deed(deed, rules));
        }
    }

    fn refuse_barred_sum(self, statement: &Statement, name: &Name, rules: &Rules) {
        let first = self.script.find(|it| matches!(it, EffectSentence::BarredSum(other, _) if other == name));
        let is_chosen = |effect: &rules::Effect| matches!(effect, rules::Effect::Choose(choice) if Some(choice.counter) == self.counters.index(name));
        if let Some(first) = first.filter(|first| first.span != statement.span) {
            self.script.report(contradiction(first, statement, format!("`{}` can have only one such rule", name.text)));
        } else if !rules.effects().any(is_chosen) {
            let error =
                Diagnostic::new(Code::UndefinedName, name.span, format!("nobody chooses a number for `{}`", name.text));
            self.script
                .report_if_all_read(error.with_help("add a rule such as `At the start, choose a bid from 0 to 13`"));
        }
    }

    fn refuse_option_name(self, &Spanned { value: ref name, span }: &Spanned<String>, rules: &Rules) {
        let is_a_move = match name.as_str() {
            "pass" => true,
            "swap" => rules.swap,
            "offer" | "agree" | "refuse" => rules.phases.iter().any(|phase| phase.offers(TurnOption::OfferDraw)),
            "stop" => rules.every_piece().any(|piece| piece.has(Power::MayStop)),
            _ => false,
        };
        let (what, help) = match name.as_str() {
            "pass" => {
                ("another move of this game", "write `Option to pass`, and a rule such as `After passing, gain 1 coin`")
            }
            _ if is_a_move => ("another move of this game", "choose another word"),
            _ if COMMANDS.contains(&name.as_str()) => ("a command at the prompt", "choose another word"),
            _ => return,
        };
        let message = format!("an option is played by its name, and `{name}` is {what}");
        self.script.report(Diagnostic::new(Code::BadName, span, message).with_help(help));
    }

    /// Refuses the name of a piece that the rule is not about.
    fn refuse_other_piece(self, statement: &Statement, reaction: &Reaction) {
        let heading = statement.scope.piece.as_ref();
        let named = reaction.occasion.events().iter().map(|event| &event.value.pieces);
        if let Some(heading) = heading
            && let Some(other) = named.filter(|pieces| !pieces.contains(heading)).flatten().next()
        {
            let message =
                format!("this rule is for the {} alone, but its event is about the {}", heading.text, other.text);
            let error = Diagnostic::new(Code::WrongHeading, other.span, message).with_label(heading.span, "its piece");
            self.script.report(error.with_help("take the rule out from under the piece's heading"));
        }
        let is_chosen =
            |alias: &Name| !reaction.occasion.has_a_piece() && reaction.effects().any(|it| it.chooses(alias));
        let is_it =
            |alias: &Name| Some(alias) == heading || self.names == std::slice::from_ref(alias) || is_chosen(alias);
        if let Some(alias) = reaction.aliases.iter().find(|&alias| !is_it(alias) && self.piece(alias).is_some()) {
            let name = &alias.text;
            let message = format!("this rule is not about one {name}, so it is unclear which is meant");
            let help = format!(
                "write `it` for the piece of the event, name the piece there as in `After moving {}`, or write `1 {name}` or `every {name}`",
                with_article(name)
            );
            self.script.report(Diagnostic::new(Code::TwoReadings, alias.span, message).with_help(help));
        }
    }

    /// The event does not know whose a captive was, so `enemy` holds only where no player can capture their own.
    fn refuse_enemy_captives(self, reaction: &Reaction, rules: &Rules) {
        let asks =
            |event: &&Spanned<Event>| matches!(event.value.what, Happening::Capturing { only_enemies: true, .. });
        if let Some(event) = reaction.occasion.events().iter().find(asks).filter(|_| captures_own_pieces(rules)) {
            let message =
                "a player may capture their own pieces here, and this event cannot tell those from an enemy's";
            let error = Diagnostic::new(Code::Incompatible, event.span, message);
            self.script.report(error.with_help("leave out `enemy`, or let own pieces be removed and not captured"));
        }
    }

    /// Refuses `it` in a rule that has no piece yet.
    fn refuse_missing_piece(self, reaction: &Reaction) {
        if reaction.occasion.has_a_piece() {
            return;
        }
        let facts = reaction.test.iter().flat_map(|test| &test.facts);
        let in_test = facts.filter(|fact| fact.value.is_about_it()).map(|fact| fact.span).next();
        let chosen_at = reaction.effects().position(Effect::chooses_a_piece).unwrap_or(usize::MAX);
        let early = reaction.deeds.iter().take(chosen_at.saturating_add(1)).find(|it| it.value.effect.depends_on_it());
        if let Some(span) = in_test.or(early.map(|deed| deed.span)) {
            let help = "only a rule such as `After moving` has one; here a piece has to be chosen first, as in `remove 1 enemy piece and remove every piece next to it`";
            let error = Diagnostic::new(Code::UndefinedName, span, "this is about a piece, but the rule has none");
            self.script.report(error.with_help(help));
        }
    }

    fn refuse_deed(self, &Spanned { value: Deed { whom, ref effect }, span }: &Spanned<Deed>, rules: &Rules) {
        let refuse = |code, message: &str, cause: Option<Span>, help: &str| {
            let error = Diagnostic::new(code, span, message).with_label(cause.unwrap_or(span), "the players");
            self.script.report(error.with_help(help));
        };
        let (cast, are_several) = (self.cast, whom == Whom::Everyone || whom == Whom::Others && rules.players > 2);
        if whom == Whom::Opponent && rules.players != 2 {
            let help = "write `the next player`, `every other player` or a color";
            refuse(Code::WrongPlayers, "`the opponent` is for a game of two players", cast.players_rule, help);
        }
        match effect {
            Effect::Rule(Verdict::Wins | Verdict::Loses) if are_several => {
                let help = "a verdict ends the game for all: write `the player wins` or `the player loses`";
                refuse(Code::Incompatible, "this verdict cannot be for several players", None, help);
            }
            Effect::Place { piece, .. } | Effect::LeaveBehind(piece)
                if cast.ownership == Ownership::Chosen
                    && piece.iter().all(|it| self.names[..self.owned].contains(it)) =>
            {
                let help = "write `Assigned Colors` or `Shared Color`, or place a piece that belongs to nobody";
                refuse(Code::WrongPlayers, "this does not say which color is placed", cast.ownership_rule, help);
            }
            _ => {}
        }
    }

    /// The kind that an effect puts down. Without a name the game must have only one.
    pub(super) fn kind_to_place(self, name: Option<&Name>, span: Span) -> Option<usize> {
        if let Some(name) = name {
            return self.piece(name);
        }
        if self.owned > 1 {
            let kinds = listed(self.names.iter().map(|name| format!("`{}`", with_article(&name.text))), "or");
            let message = "there are several kinds of piece, and this does not say which it means";
            self.script.report(Diagnostic::new(Code::TwoReadings, span, message).with_help(format!("write {kinds}")));
        }
        (self.owned == 1).then_some(0)
    }

    /// A region that has to be one spot, from either side.
    pub(super) fn one_spot(self, written: &regions::Region) -> Region {
        let region = self.geometry.region(written);
        let count = region.views().map(SpotSet::len).max().unwrap_or(0);
        if count > 1 {
            let message = format!("a piece goes to one spot, but this is {}", counted(count, "spot"));
            let help = "name one, such as `a1` or `the home row in column 1`; for a choice, remove the piece and place another";
            self.script.report(Diagnostic::new(Code::BadRegion, written.span, message).with_help(help));
        }
        region
    }
}

fn captures_own_pieces(rules: &Rules) -> bool {
    let by_an_effect = |effect: &rules::Effect| match effect {
        rules::Effect::Take { how: Taking::Capture, target: Target::It } => true,
        rules::Effect::Take { how: Taking::Capture, target: Target::One(of) | Target::Every(of) } => {
            let is_a_run = of.on.iter().any(|area| matches!(area, rules::Area::Run { .. }));
            of.whose != Whose::Enemy && !is_a_run && (0..rules.owned_pieces().len()).any(|it| of.kinds.contains(it))
        }
        _ => false,
    };
    rules.ownership == Ownership::Assigned && rules.effects().any(by_an_effect)
}
