//! Gives the pieces their reserves, starting spots, limits and promotions.

use std::collections::HashMap;

use super::SetupSentence;
use super::start::Taken;
use super::syntax::{Becoming, Share};
use crate::board::{Shape, SpotSet};
use crate::language::Diagnostic;
use crate::language::ast::{Number, Spanned, Statement};
use crate::language::checker::{Checker, blame, contradiction};
use crate::language::code::Code;
use crate::language::family::Lower;
use crate::language::regions;
use crate::language::source::{Span, capitalized, excerpt};
use crate::language::turns::TurnSentence;
use crate::rules::{Color, Effect, MAX_SHARING, PlacingLimit, Promotion, Region, Rules, Timing};

/// For a piece and a color, the statement that gives its reserve.
type Reserves<'a> = HashMap<(usize, usize), &'a Statement>;

impl Lower for SetupSentence {
    fn lower(checker: Checker, rules: &mut Rules) {
        let (mut reserves, mut taken) = (Reserves::new(), Taken::new());
        let resolve = |region: &regions::Region| Spanned { value: checker.geometry.region(region), span: region.span };
        for (statement, sentence) in checker.script.all() {
            let mut limit = |limit: PlacingLimit| {
                checker.pieces(statement, rules).for_each(|piece| piece.limit_placing(limit.clone()));
            };
            match sentence {
                Self::Reserve(shares) => checker.fill_reserve(statement, shares, &mut reserves, rules),
                Self::StartsOn { count, color, region } => {
                    let spots = checker.starting_spots(*count, *color, &resolve(region), &mut taken);
                    checker.put_many(checker.only_piece(statement), color.value, *count, spots, rules);
                }
                Self::AllStartOn(count, region) => {
                    let (piece, region) = (checker.only_piece(statement), &resolve(region));
                    if let Some(piece) = piece.filter(|&piece| checker.is_neutral(piece)) {
                        checker.start_neutral(piece, region, &mut taken, rules);
                        continue;
                    }
                    for color in checker.starting_colors(statement, region) {
                        let spots = checker.starting_spots(*count, color, region, &mut taken);
                        checker.put_many(piece, color.value, *count, spots, rules);
                    }
                }
                Self::Holds(region, entries) => {
                    checker.line_up(statement, &resolve(region), entries, &mut taken, rules)
                }
                Self::PlacedOn(region) => limit(PlacingLimit::On(Box::new(checker.geometry.region(region)))),
                Self::PlacedNextTo(neighbors) => limit(PlacingLimit::NextTo(*neighbors)),
                Self::NotInColumnWith(name) => {
                    checker.geometry.require_flat("a column", statement.span);
                    if let Some(piece) = checker.piece(name) {
                        limit(PlacingLimit::NoColumnWith(piece));
                    }
                }
                Self::PlacedIf(test) => limit(PlacingLimit::If(checker.test(test))),
                Self::NotToCheckmate => limit(PlacingLimit::NoCheckmate),
                // The pieces have it from the outset, since other families ask.
                Self::Neutral => {}
                // `give_footprints` reads the two together.
                Self::TakesUp(_) | Self::MayBeTurned => {}
                &Self::Becomes(Becoming { ref into, ref region, optional, when_moving, timing }) => {
                    let (on, into) = (checker.geometry.region(region), checker.kinds_named(into));
                    let promotion = (!into.is_empty()).then_some(Promotion { into, on, optional, when_moving, timing });
                    for piece in checker.pieces(statement, rules) {
                        if checker.script.has_room(piece.promotions.len(), "promotions for one piece", statement.span) {
                            piece.promotions.extend(promotion.clone());
                        }
                    }
                }
            }
        }
        checker.give_footprints(rules);
        checker.require_pieces(rules);
        checker.refuse_mid_air(&taken, rules);
    }

    fn refuse_combinations(checker: Checker, rules: &Rules) {
        checker.refuse_for_neutrals(rules);
        checker.refuse_for_footprints(rules);
        let script = checker.script;
        let waits = script.find(|sentence| matches!(sentence, Self::Becomes(Becoming { timing: Timing::AtEnd, .. })));
        let ban =
            script.find(|sentence| matches!(sentence, TurnSentence::NoRepeatedBoard | TurnSentence::NoPreviousBoard));
        if let Some((waits, ban)) = waits.zip(ban) {
            script.refuse_pair(waits, ban, "the ban is judged at each jump, before it is known what the piece becomes");
        }
    }

    fn warn(checker: Checker, rules: &Rules) {
        if rules.board.shape() != Shape::Boxes && !rules.lacks_pieces() {
            checker.warn_of_unused_pieces(rules);
        }
        checker.warn_of_turning(rules);
    }
}

impl<'a> Checker<'a> {
    pub(super) fn put(self, piece: Option<usize>, color: Color, spots: SpotSet, rules: &mut Rules) {
        if let Some((piece, color)) = piece.zip(self.cast.index(color)) {
            let color = if self.is_neutral(piece) { rules.neutral_color() } else { color };
            rules.pieces[piece].start[color] |= spots;
        }
    }

    /// The same, with all of `count` on one spot where spots are shared.
    fn put_many(self, piece: Option<usize>, color: Color, count: Option<Number>, spots: SpotSet, rules: &mut Rules) {
        self.put(piece, color, spots, rules);
        if let (Some(sharing), Some(color), Some(spot), 1) =
            (&mut rules.sharing, self.cast.index(color), spots.first(), spots.len())
        {
            let more = count.map_or(0, |count| count.value.saturating_sub(1).min(MAX_SHARING) as u16);
            sharing.more.extend((more > 0).then_some((color, spot, more)));
            sharing.more.sort_unstable();
        }
    }

    /// The colors that start on a region by a sentence that names none.
    pub(super) fn starting_colors(self, statement: &Statement, region: &Spanned<Region>) -> Vec<Spanned<Color>> {
        if let Some(color) = statement.scope.color {
            return vec![color];
        }
        let (spots, colors) = (&region.value, &self.cast.colors);
        let mixes = self.sharing_rule().is_some_and(|(_, mixes)| mixes);
        if colors.len() < 2 || mixes || !spots.is_fixed() || spots.from_bottom.is_empty() {
            return colors.iter().map(|&value| Spanned { value, span: statement.span }).collect();
        }
        // A rule that could not be read may have been `Shared Color`.
        if self.script.file.unread.is_empty() {
            self.script.report(whose_start(statement, region.span, colors));
        }
        Vec::new()
    }

    fn fill_reserve(self, statement: &'a Statement, shares: &[Share], reserves: &mut Reserves<'a>, rules: &mut Rules) {
        let Some(piece) = self.only_piece(statement) else { return };
        for share in shares {
            let (colors, only) = (self.cast.colors.iter().enumerate(), share.color.or(statement.scope.color));
            for (index, color) in colors.filter(|&(_, &color)| only.is_none_or(|named| named.value == color)) {
                let count = std::mem::replace(&mut rules.pieces[piece].reserve[index], share.count);
                let Some(earlier) = reserves.insert((piece, index), statement) else {
                    continue;
                };
                let message = format!("{}'s reserve is given twice", color.name());
                let twice = match count == share.count {
                    true => blame(statement, Code::StatedTwice, message).with_label(earlier.span, "this says the same"),
                    false => contradiction(earlier, statement, message + ", in different ways"),
                };
                return self
                    .script
                    .report(twice.with_help("reserves do not add up: give each color's whole number once"));
            }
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
        rules.shuffles.iter().for_each(|shuffles| enters[shuffles.back] = true);
        for effect in rules.effects() {
            match *effect {
                Effect::Place { kind, .. } | Effect::Fill { kind, .. } | Effect::LeaveBehind(kind) => {
                    enters[kind] |= self.is_neutral(kind);
                }
                Effect::Become(kind) => enters[kind] = true,
                _ => {}
            }
        }
        for _ in &rules.pieces {
            for (index, piece) in rules.pieces.iter().enumerate() {
                for new in piece.promotions.iter().flat_map(|promotion| promotion.into.iter()) {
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
}

/// Says that every color would start on the same spots.
fn whose_start(statement: &Statement, region: Span, colors: &[Color]) -> Diagnostic {
    let text = &statement.text;
    let for_color = |color: &Color| {
        let color = capitalized(color.name());
        match (text.split_once(" on "), &statement.scope.piece) {
            (Some((_, spots)), Some(piece)) if statement.span.range().contains(&piece.span.start) => {
                format!("{}: {color} starts on {spots}", piece.text)
            }
            (Some((_, spots)), _) => format!("{color} starts on {spots}"),
            (None, _) => format!("{color}: {text}"),
        }
    };
    let help = format!(
        "name the color, as in `{}`, or rows that differ from side to side, as in `own row 1`",
        excerpt(&for_color(&colors[0]))
    );
    let error = Diagnostic::new(Code::NeedsHeading, region, "this does not say whose pieces start here");
    colors.iter().fold(error.with_help(help), |error, color| error.with_fix(statement.span, for_color(color), false))
}
