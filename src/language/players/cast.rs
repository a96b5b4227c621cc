//! The players, their colors and their sides.

use std::collections::BTreeMap;

use super::PlayerSentence;
use crate::board::Side;
use crate::language::Diagnostic;
use crate::language::ast::{Number, Spanned, Statement};
use crate::language::checker::{Script, blame, contradiction};
use crate::language::code::Code;
use crate::language::english::counted;
use crate::language::setup::{has_default_reserve, is_about_neutrals, neutral_names};
use crate::language::source::{Span, listed};
use crate::language::tracks::TrackSentence;
use crate::rules::{Color, MAX_SEATS, Ownership};

/// Who plays. It is settled before any other sentence is lowered.
pub(crate) struct Cast {
    pub players: usize,
    pub chaos: bool,
    pub partners: bool,
    pub ownership: Ownership,
    pub colors: Vec<Color>,
    pub sides: Vec<Side>,
    /// The rules that set the number of players and the ownership.
    pub players_rule: Option<Span>,
    pub ownership_rule: Option<Span>,
    /// Whether the colors fit the players.
    pub is_settled: bool,
}

impl Cast {
    pub fn new(script: &Script) -> Self {
        let mut cast = Self {
            players: 2,
            chaos: false,
            partners: false,
            ownership: Ownership::Assigned,
            colors: Vec::new(),
            sides: Vec::new(),
            players_rule: None,
            ownership_rule: None,
            is_settled: true,
        };
        for (statement, sentence) in script.all() {
            if let PlayerSentence::Ownership(ownership) = *sentence {
                (cast.ownership, cast.ownership_rule) = (ownership, Some(statement.span));
            }
        }
        cast.count_players(script);
        cast.choose_colors(script);
        cast.seat(script);
        cast
    }

    pub fn is_assigned(&self) -> bool {
        self.ownership == Ownership::Assigned
    }

    /// A color's index, which is also its player's if colors are assigned. An unknown one has been reported.
    pub fn index(&self, color: Color) -> Option<usize> {
        self.colors.iter().position(|&known| known == color)
    }

    /// The player who owns a color.
    pub fn player(&self, color: Color) -> Option<usize> {
        self.index(color).filter(|&player| self.is_assigned() && player < self.players)
    }

    /// The players whose color is none of `colors`.
    pub fn others(&self, colors: &[Spanned<Color>]) -> impl Iterator<Item = usize> {
        (0..self.players).filter(|&player| colors.iter().all(|color| self.player(color.value) != Some(player)))
    }

    /// Refuses `what`, which needs a player at the bottom and one at the top, if there are not.
    pub fn require_sides(&self, script: &Script, what: &str, span: Span) {
        if self.players == 2 && self.is_assigned() {
            return;
        }
        let cause = if self.is_assigned() { self.players_rule } else { self.ownership_rule };
        let error = Diagnostic::new(Code::WrongPlayers, span, format!("{what} needs two players with a color each"));
        script.report(
            error
                .with_label(cause.unwrap_or(span), "this leaves the players without sides")
                .with_help("say it without sides, as in `row 1`, `the top edge` or `orthogonally`"),
        );
    }

    fn count_players(&mut self, script: &Script) {
        let mut stated: Option<(&Statement, Number)> = None;
        for (statement, sentence) in script.all() {
            let (PlayerSentence::Players(count) | PlayerSentence::VersusChaos(count)) = *sentence else { continue };
            self.chaos |= matches!(sentence, PlayerSentence::VersusChaos(_));
            if count.value as usize >= MAX_SEATS {
                let error = Diagnostic::new(Code::OverLimit, count.span, "a game has at most 8 players");
                script.report(error.with_help("write a number from 1 to 8"));
                self.is_settled = false;
            } else if let Some((other, _)) = stated.filter(|(_, earlier)| *earlier != count) {
                script.report(contradiction(
                    other,
                    statement,
                    "the number of players is given twice, in different ways",
                ));
                self.is_settled = false;
            } else {
                stated = Some((statement, count));
            }
        }
        if let Some((statement, count)) = stated {
            (self.players, self.players_rule) = (count.value as usize + usize::from(self.chaos), Some(statement.span));
        }
        let Some(partners) = script.stating(PlayerSentence::Partners) else { return };
        match stated {
            Some((statement, _)) if self.players != 4 => {
                let message = format!("`Partners` is for four players, but this game has {}", self.players);
                script.report(
                    contradiction(statement, partners, message).with_help("write `4-Player`, or delete `Partners`"),
                );
                self.is_settled = false;
            }
            _ => {
                (self.partners, self.players, self.players_rule) = (true, 4, self.players_rule.or(Some(partners.span)))
            }
        }
    }

    fn choose_colors(&mut self, script: &Script) {
        let (mut named, mut given) = (BTreeMap::new(), BTreeMap::new());
        let mut each_color = has_default_reserve(script).then(Span::default);
        let neutral = neutral_names(script.file);
        for statement in script.statements().filter(|rule| !is_about_neutrals(rule, &neutral)) {
            let facts = statement.sentence.facts();
            for color in colors_of(statement) {
                named.entry(color.value).or_insert(color.span);
                if facts.gives_pieces {
                    given.entry(color.value).or_insert(color.span);
                }
            }
            if facts.gives_to_each_color && statement.scope.color.is_none() {
                each_color = each_color.or(Some(statement.span));
            }
        }
        let needed = match self.ownership {
            Ownership::Assigned => self.players,
            Ownership::Shared => 1,
            Ownership::Chosen => 2,
        };
        if let Some(span) = each_color {
            named.iter().for_each(|(&color, &place)| _ = given.entry(color).or_insert(place));
            for color in Color::ALL {
                if given.len() < needed {
                    given.entry(color).or_insert(span);
                }
            }
        }
        self.colors = given.keys().copied().collect();
        let fits = given.len() == needed || self.ownership == Ownership::Chosen && given.len() > needed;
        // No rule that could not be read would take a color away, though it might change who owns them.
        let has_too_many = given.len() > needed
            && self.players_rule.is_some()
            && !script.has_unread_like(&["color", "choose", "chaos"]);
        if self.is_settled && !fits && !given.is_empty() && (has_too_many || script.file.unread.is_empty()) {
            script.report(self.color_count(&given, needed));
        }
        self.is_settled &= fits;
        if self.is_settled {
            self.refuse_colors_without_pieces(script);
        }
    }

    fn color_count(&self, given: &BTreeMap<Color, Span>, needed: usize) -> Diagnostic {
        let (count, names) = (given.len(), listed(given.keys().map(|color| color.name()), "and"));
        let has = format!("the pieces have {} ({names})", counted(count, "color"));
        let (rule, wants, help) = match self.ownership {
            Ownership::Assigned => {
                let other = if count == 1 { "Shared Color" } else { "Players choose color" };
                let players =
                    if count < MAX_SEATS && !self.chaos { format!("`{count}-Player` or ") } else { String::new() };
                let neutral = if count > needed { " (a neutral piece says `Belongs to nobody`)" } else { "" };
                let help = format!("give pieces of one color to each player{neutral}, or write {players}`{other}`");
                let verb = if needed == 1 { "is 1 player".to_owned() } else { format!("are {needed} players") };
                (self.players_rule, format!("there {verb}"), help)
            }
            Ownership::Shared => {
                let help = "give pieces of one color only, or write `Players choose color`";
                (self.ownership_rule, "`Shared Color` needs exactly one".to_owned(), help.to_owned())
            }
            Ownership::Chosen => {
                let help = "give pieces of another color too, or write `Shared Color`";
                (self.ownership_rule, "`Players choose color` needs two or more".to_owned(), help.to_owned())
            }
        };
        let mut places: Vec<Span> = given.values().copied().collect();
        places.sort();
        let span = places[needed.min(count - 1)];
        Diagnostic::new(Code::ColorCount, span, format!("{has}, but {wants}"))
            .with_label(rule.unwrap_or(span), "set here")
            .with_help(help)
    }

    fn refuse_colors_without_pieces(&self, script: &Script) {
        let mut colors: Vec<Spanned<Color>> = script.statements().flat_map(colors_of).collect();
        colors.dedup_by_key(|color| color.span);
        for color in colors.into_iter().filter(|color| self.index(color.value).is_none()) {
            let known = listed(self.colors.iter().map(|color| color.name()), "or");
            let message = format!("there are no {} pieces in this game", color.value.name());
            let error = Diagnostic::new(Code::UndefinedName, color.span, message);
            script.report_if_all_read(error.with_help(format!("write {known}, or change the colors of the pieces")));
        }
    }

    fn seat(&mut self, script: &Script) {
        let mut sitting = Vec::new();
        for (statement, sentence) in script.all() {
            match *sentence {
                PlayerSentence::MovesFirst(color) => {
                    let first = self.player(color.value).unwrap_or(0);
                    self.colors.rotate_left(first);
                }
                PlayerSentence::Sits(color, side) => sitting.push((statement, color.value, side)),
                _ => {}
            }
        }
        self.sides = vec![Side::Bottom; self.players];
        for &(statement, ..) in &sitting {
            self.require_sides(script, "sitting at a side", statement.span);
        }
        if self.players > 2 && self.is_assigned() && script.find(TrackSentence::sets_a_player_apart).is_some() {
            self.sides = (0..self.players as u8).map(Side::Own).collect();
        }
        if self.players != 2 || !self.is_assigned() {
            return;
        }
        if let [(one, _, side), (other, _, same), ..] = sitting[..]
            && side == same
        {
            let error = blame(other, Code::Contradiction, "two players cannot sit at the same side");
            script.report(
                error
                    .with_label(one.span, "this side is taken")
                    .with_help("delete one: the other player sits opposite"),
            );
        }
        let is_turned =
            sitting.first().is_some_and(|&(_, color, side)| (self.index(color) == Some(0)) == (side == Side::Top));
        self.sides[usize::from(!is_turned)] = Side::Top;
    }
}

/// Every color that a statement or its heading names.
fn colors_of(statement: &Statement) -> Vec<Spanned<Color>> {
    statement.scope.color.into_iter().chain(statement.sentence.facts().colors).collect()
}
