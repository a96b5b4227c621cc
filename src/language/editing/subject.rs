//! The spots and pieces that a rule or a heading is about.

use crate::board::SpotSet;
use crate::language::ast::{Heading, Name, Statement};
use crate::language::board::BoardSentence;
use crate::language::checker::check_with_regions;
use crate::language::family::Sentence;
use crate::language::source::Span;
use crate::language::words::Words;
use crate::language::{Diagnostic, Library, read_with};
use crate::rules::{Color, Kinds, Ownership, Region, Rules};

#[derive(Debug, PartialEq)]
pub(crate) struct Subject {
    pub spots: SpotSet,
    pub kinds: Kinds,
    /// The colors of those pieces, or none if any will do.
    pub colors: Vec<Color>,
}

/// The subject of the rule or heading at byte `at` of a file without errors.
pub(crate) fn subject(text: &str, at: usize, library: &Library) -> Option<Subject> {
    let (file, unread) = read_with(text, library);
    let (rules, found, regions) = check_with_regions(&file, text);
    let rules = rules.filter(|_| !unread.iter().chain(&found).any(Diagnostic::is_error))?;
    if let Some(heading) = file.heading_at(at) {
        let (kinds, colors) = match &heading.value {
            Heading::Pieces(names) => (kinds_named(&rules, names), Vec::new()),
            Heading::Color(color) => (Kinds::ALL, vec![*color]),
            Heading::AllPieces => (owned(&rules), Vec::new()),
            Heading::Phase(_) | Heading::Label => return None,
        };
        return Some(Subject { spots: SpotSet::EMPTY, kinds, colors });
    }
    let rule = file.rule_at(at)?;
    let facts = rule[0].sentence.facts();
    let colors: Vec<Color> = rule[0].scope.color.iter().chain(&facts.colors).map(|color| color.value).collect();
    let scoped = rule.iter().filter_map(|statement| statement.scope.piece.clone());
    let names: Vec<Name> = scoped.chain(words_of(text, rule[0].span)).collect();
    let mut kinds = kinds_named(&rules, &names);
    if facts.fits_a_piece && rule[0].scope.piece.is_none() && facts.creates.is_empty() {
        kinds = kinds.with(owned(&rules));
    }
    Some(Subject { spots: spots_of(&rule[0], &rules, &regions, &colors), kinds, colors })
}

fn words_of(text: &str, span: Span) -> Vec<Name> {
    let words = Words::new(&text[span.range()]);
    (0..words.tokens.len()).map(|token| Name::unplaced(words.written(token))).collect()
}

fn kinds_named(rules: &Rules, names: &[Name]) -> Kinds {
    let is_named = |kind: &usize| names.contains(&Name::unplaced(&rules.pieces[*kind].name));
    (0..rules.pieces.len()).filter(is_named).collect()
}

fn owned(rules: &Rules) -> Kinds {
    (0..rules.owned_pieces().len()).collect()
}

/// The spots of a rule's regions, as the players of these colors see them, or else as any player does.
fn spots_of(rule: &Statement, rules: &Rules, regions: &[(Span, Region)], colors: &[Color]) -> SpotSet {
    match &rule.sentence {
        Sentence::Board(BoardSentence::PlayedOn(..)) => return *rules.board.spots(),
        Sentence::Board(BoardSentence::LinesRun(lines)) => {
            let points = lines.iter().flat_map(|line| &line.value);
            return points.filter_map(|point| rules.board.spot_at(&point.value)).collect();
        }
        _ => {}
    }
    let is_meant = |player: &usize| {
        colors.is_empty() || rules.ownership != Ownership::Assigned || colors.contains(&rules.colors[*player])
    };
    let sides = || (0..rules.players).filter(is_meant).map(|player| rules.sides[player]);
    let own = regions.iter().filter(|(span, _)| rule.span.start <= span.start && span.end <= rule.span.end);
    own.flat_map(|(_, region)| sides().map(|side| *region.seen_from(side))).fold(SpotSet::EMPTY, |all, more| all | more)
}
