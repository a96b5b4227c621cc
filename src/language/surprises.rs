//! Warnings about files in which each rule is right, and together they give what the author can hardly have wanted.

use super::Diagnostic;
use super::ast::{File, Statement};
use super::code::Code;
use super::source::listed;
use super::words::Words;
use crate::board::{Shape, SpotSet};
use crate::rules::{Color, Condition, Phase, Rules, StalemateOutcome, UNLIMITED};

/// Adds its warnings to `diagnostics`, unless there is an error among them.
pub(super) fn warn(rules: Option<&Rules>, file: &File, diagnostics: &mut Vec<Diagnostic>) {
    let Some(rules) = rules.filter(|_| !diagnostics.iter().any(Diagnostic::is_error)) else { return };
    let said: Vec<Said> = file.statements.iter().map(|statement| Said::new(statement, file)).collect();
    diagnostics.extend(replaced_color(rules, &said));
    diagnostics.extend(pieces_run_out(rules, &said));
    diagnostics.extend(look_alikes(rules, &said));
}

/// A rule, and its words in their standard spelling.
struct Said<'a> {
    statement: &'a Statement,
    is_inherited: bool,
    words: String,
}

impl<'a> Said<'a> {
    fn new(statement: &'a Statement, file: &File) -> Self {
        let words = Words::new(&statement.text);
        let words = format!(" {}", words.spelled(0..words.tokens.len()));
        Self { statement, is_inherited: file.is_inherited(statement.span), words }
    }

    fn has(&self, words: &str) -> bool {
        self.words.contains(&format!(" {words} "))
    }

    fn names(&self, color: Color) -> bool {
        self.has(color.name()) || self.statement.scope.color.is_some_and(|heading| heading.value == color)
    }

    fn is_a_reserve(&self) -> bool {
        self.has("start in reserve") || self.has("each player has") || self.words.starts_with(" unlimited ")
    }
}

/// A reserve for each color is one for each color that the file names, be it for a neutral piece.
fn replaced_color(rules: &Rules, said: &[Said]) -> Option<Diagnostic> {
    const IN_PASSING: [&str; 3] = ["start on", "is shown as", "is exclusive to"];
    let reserve = said.iter().find(|rule| rule.is_a_reserve() && !rules.colors.iter().any(|&it| rule.names(it)))?;
    let usual = &Color::ALL[..rules.colors.len()];
    let is_named = |color: Color, words: &str| said.iter().any(|rule| rule.has(words) && rule.names(color));
    // Where every color is named in the same way, they were chosen together.
    if IN_PASSING.iter().any(|words| rules.colors.iter().all(|&color| is_named(color, words))) {
        return None;
    }
    let (color, rule) = rules.colors.iter().filter(|color| !usual.contains(color)).find_map(|&color| {
        let mut naming = said.iter().filter(move |rule| rule.names(color)).peekable();
        let first = *naming.peek()?;
        naming.all(|rule| IN_PASSING.iter().any(|words| rule.has(words))).then_some((color, first))
    })?;
    let lost = usual.iter().rfind(|color| !rules.colors.contains(color))?;
    let colors = listed(rules.colors.iter().map(|color| color.name()), "and");
    let message = format!("{} takes the place of {}: the colors are {colors}", color.name(), lost.name());
    let warning = Diagnostic::new(Code::ReplacedColor, rule.statement.span, message);
    Some(
        warning
            .with_label(reserve.statement.span, "this is for every color that the file names")
            .with_help("if that is meant, name the colors in the reserve; a neutral piece says `Belongs to nobody`"),
    )
}

/// A board was made larger, and the reserves that used to fill it were left as they were.
fn pieces_run_out(rules: &Rules, said: &[Said]) -> Option<Diagnostic> {
    let [phase] = &rules.phases[..] else { return None };
    let only_places =
        rules.pieces.iter().all(|piece| !piece.ever_moves() && piece.captures.is_empty()) && phase.reactions.is_empty();
    let is_drawn =
        rules.rankings.is_empty() && rules.stalemate.is_none_or(|(outcome, _)| outcome == StalemateOutcome::Draws);
    let ends_when_stuck = phase.checks.iter().any(|check| matches!(check.condition, Condition::NoLegalMove));
    let reserves = || rules.pieces.iter().flat_map(|piece| piece.reserve.iter().copied());
    if !only_places || !is_drawn || ends_when_stuck || phase.simultaneous || reserves().any(|count| count == UNLIMITED)
    {
        return None;
    }
    let total: usize = reserves().map(|count| count as usize).sum();
    let started: usize = rules.pieces.iter().flat_map(|piece| &piece.start).map(SpotSet::len).sum();
    let is_open = |spot: &usize| !phase.locked.iter().all(|locked| locked.contains(*spot));
    let open = rules.board.spots().iter().filter(is_open).count().saturating_sub(started);
    let (reserve, board) = (said.iter().find(|it| it.is_a_reserve())?, said.iter().find(|it| it.has("played on"))?);
    let dimensions = rules.board.sizes().len() as u32;
    let mut cubes = (3..=32_usize).map(|side| side.pow(dimensions));
    // An odd board is filled by giving the first player one piece more, which nobody does for another reason.
    let fills_a_smaller_board =
        dimensions > 1 && !total.is_multiple_of(rules.colors.len()) && cubes.any(|spots| spots == total);
    let was_left_behind = reserve.is_inherited && !board.is_inherited;
    let stops_before = phase.turn_limit().is_some_and(|(turns, _)| turns as usize <= total);
    (total < open && !stops_before && (fills_a_smaller_board || was_left_behind)).then(|| {
        let message =
            format!("the pieces run out: there are {total} to place on {open} spots, and then the game is drawn");
        Diagnostic::new(Code::PiecesRunOut, board.statement.span, message)
            .with_label(reserve.statement.span, "the reserve")
            .with_help("give the players more pieces, or `unlimited` ones")
    })
}

/// The characters with which this game draws spots that have no piece, and what each stands for.
fn signs(rules: &Rules) -> Vec<(&'static str, &'static str)> {
    let any_phase = |test: &dyn Fn(&Phase) -> bool| rules.phases.iter().any(test);
    let any_spot = |test: &dyn Fn(usize, usize) -> bool| {
        any_phase(&|phase| {
            let locks = |spot| phase.locked.iter().filter(|locked| locked.contains(spot)).count();
            rules.board.spots().iter().any(|spot| test(locks(spot), phase.locked.len()))
        })
    };
    let signs = [
        ("·.", "an empty spot", true),
        ("+┼", "an empty spot", matches!(rules.board.shape(), Shape::Lines | Shape::Vertices)),
        ("░", "a missing spot", rules.board.spots().len() < rules.board.spot_count()),
        ("#", "a locked spot", any_spot(&|locks, players| locks == players)),
        ("~", "a spot that is exclusive to some colors", any_spot(&|locks, players| (1..players).contains(&locks))),
        ("?", "a cloaked spot", rules.cloaks()),
    ];
    signs.into_iter().filter(|&(_, _, is_used)| is_used).map(|(glyphs, meaning, _)| (glyphs, meaning)).collect()
}

/// Kinds of piece that share a character get a letter after it, but colors do not.
fn look_alikes(rules: &Rules, said: &[Said]) -> Vec<Diagnostic> {
    let signs = signs(rules);
    let look_alike = |(index, &color): (usize, &Color)| {
        rules.pieces.iter().find_map(|piece| {
            let glyph = piece.glyphs[index]?;
            let sign = signs.iter().find(|(glyphs, _)| glyphs.contains(glyph)).map(|&(_, meaning)| meaning.to_owned());
            let twin = piece.glyphs[..index].iter().position(|&other| other == Some(glyph));
            let other = sign.or(twin.map(|twin| format!("a {} one", rules.colors[twin].name())))?;
            let gives = |rule: &&Said| {
                let quoted = rule.statement.text.chars().rev().nth(1);
                rule.has("is shown as") && rule.names(color) && quoted == Some(glyph) || rule.has("x and o")
            };
            let message = format!("a {} piece shown as `{glyph}` looks like {other}", color.name());
            let warning = Diagnostic::new(Code::LookAlike, said.iter().rfind(gives)?.statement.span, message);
            Some(warning.with_help("choose another character"))
        })
    };
    rules.colors.iter().enumerate().filter_map(look_alike).collect()
}
