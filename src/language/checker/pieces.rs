//! The kinds of piece: their names, reserves and limits.

use std::collections::{HashMap, HashSet};

use super::{Checker, Script, blame, contradiction, nearest};
use crate::language::Diagnostic;
use crate::language::ast::{File, Heading, Name, Sentence, Share, Statement, Switch};
use crate::language::code::Code;
use crate::language::source::{Span, capitalized, excerpt, listed};
use crate::language::spelling::singular;
use crate::rules::{Color, MAX_PIECES, Piece, PlacingLimit, Power, Promotion};

/// The pieces that a file names: those of its headings, then those that only its sentences name.
pub(in crate::language) fn piece_names(file: &File) -> Vec<Name> {
    let headed = file.headings.iter().filter_map(|heading| match &heading.value {
        Heading::Piece(name) => Some(name),
        _ => None,
    });
    let subjects = file.statements.iter().filter_map(|statement| statement.scope.piece.as_ref());
    let mut seen = HashSet::new();
    headed.chain(subjects).filter(|&name| seen.insert(name)).cloned().collect()
}

/// The pieces of the game, of which there is at least one.
pub(super) fn checked_names(script: &Script) -> Vec<Name> {
    let mut names = piece_names(script.file);
    if let Some(name) = names.get(MAX_PIECES) {
        let error =
            Diagnostic::new(Code::OverLimit, name.span, format!("a game has at most {MAX_PIECES} kinds of piece"));
        script.report(error.with_help("leave some out"));
        names.truncate(MAX_PIECES);
    }
    if names.is_empty() {
        names.push(Name::new("Circle".to_owned(), Span::default()));
    }
    names
}

/// The statements that have settled something for a piece, so that a contradiction can point at both.
#[derive(Default)]
struct Settled<'a> {
    reserves: HashMap<(usize, usize), (&'a Statement, u32)>,
    glyphs: HashMap<(Option<usize>, usize), (&'a Statement, char)>,
    fates: HashMap<usize, &'a Statement>,
    starts: HashMap<usize, Span>,
}

impl<'a> Checker<'a> {
    pub fn pieces(self) -> Vec<Piece> {
        let mut pieces: Vec<Piece> =
            self.names.iter().map(|name| Piece::new(name.text.to_lowercase(), self.cast.colors.len())).collect();
        let mut settled = Settled::default();
        for statement in self.script.statements() {
            let each = self.concerned(statement);
            let mut change = |change: &dyn Fn(&mut Piece)| pieces[each.clone()].iter_mut().for_each(change);
            match &statement.sentence {
                &Sentence::ShownAs(color, glyph) => self.show(statement, color.value, glyph, &mut settled),
                Sentence::XAndO => {
                    self.show(statement, Color::Black, 'X', &mut settled);
                    self.show(statement, Color::White, 'O', &mut settled);
                }
                Sentence::Reserve(shares) => self.fill_reserve(statement, shares, &mut settled),
                Sentence::StartsOn { count, color, region } => {
                    let spots = self.starting_spots(*count, *color, region, &mut settled.starts);
                    if let Some((piece, color)) = self.only_piece(statement).zip(self.cast.index(color.value)) {
                        pieces[piece].start[color] |= spots;
                    }
                }
                Sentence::PlacedOn(region) => {
                    let new = self.geometry.region(region);
                    change(&|piece| piece.limit_placing(PlacingLimit::On(Box::new(new))));
                }
                Sentence::PlacedNextTo(limit) => change(&|piece| piece.limit_placing(PlacingLimit::NextTo(*limit))),
                Sentence::Becomes(name, region) => {
                    let (region, new) = (self.geometry.region(region), self.piece(name));
                    for piece in &mut pieces[each] {
                        if self.script.has_room(piece.promotions.len(), "promotions for one piece", statement.span) {
                            piece.promotions.extend(new.map(|into| Promotion { into, on: region }));
                        }
                    }
                }
                Sentence::Beats(names) => {
                    let beaten: HashSet<usize> = names.iter().filter_map(|name| self.piece(name)).collect();
                    change(&|piece| beaten.iter().for_each(|&other| piece.add_power(Power::Beats(other))));
                }
                &Sentence::Captives(fate) => {
                    change(&|piece| piece.captives = fate);
                    let earlier = each.filter_map(|piece| settled.fates.insert(piece, statement));
                    if let Some(earlier) = earlier.filter(|earlier| earlier.sentence != statement.sentence).last() {
                        self.script.report(contradiction(
                            earlier,
                            statement,
                            "one piece's captives are given two fates",
                        ));
                    }
                }
                Sentence::Switch(Switch::MovesInReserve) => {
                    change(&|piece| piece.add_power(Power::MovesWhileInReserve))
                }
                Sentence::Switch(Switch::MustCapture) => change(&|piece| piece.add_power(Power::MustCapture)),
                _ => {}
            }
        }
        for (index, piece) in pieces.iter_mut().enumerate() {
            for color in 0..self.cast.colors.len() {
                piece.reserve[color] = settled.reserves.get(&(index, color)).map_or(0, |&(_, count)| count);
                let glyph = [Some(index), None].into_iter().find_map(|piece| settled.glyphs.get(&(piece, color)));
                piece.glyphs[color] = glyph.map(|&(_, glyph)| glyph);
            }
        }
        self.add_movement(&mut pieces);
        self.require_pieces();
        pieces
    }

    /// The indices of the pieces to which a statement applies.
    pub fn concerned(self, statement: &Statement) -> std::ops::Range<usize> {
        match &statement.scope.piece {
            Some(name) => self.names.iter().position(|known| known == name).map_or(0..0, |index| index..index + 1),
            None => 0..self.names.len(),
        }
    }

    /// The index of a piece that a sentence refers to.
    pub fn piece(self, name: &Name) -> Option<usize> {
        let index = self.names.iter().position(|known| known == name);
        if index.is_none() {
            self.script.report_undefined(name, || self.undefined_piece(name));
        }
        index
    }

    fn undefined_piece(self, name: &Name) -> Diagnostic {
        let error = Diagnostic::new(Code::UndefinedName, name.span, format!("no piece is called `{}`", name.text));
        let known = || self.names.iter().map(|name| name.text.as_str());
        if let Some(guess) = nearest(&name.text, known()) {
            return error.with_help(format!("did you mean `{guess}`?")).with_fix(name.span, guess, false);
        }
        let instead = |word: &str, why: &str| {
            error.clone().with_help(format!("write `{word}`: {why}")).with_fix(name.span, word, false)
        };
        match singular(&name.text).as_str() {
            "move" => instead("legal move", "`First with no legal move` is for a player who is stuck"),
            "territory" | "ground" | "space" | "land" => {
                instead("area", "it counts own pieces and the empty spots that they enclose")
            }
            "point" | "score" => instead("pieces", "a measure is `pieces`, `captures`, `area` or a row"),
            _ => {
                let (known, new) = (
                    listed(known().map(|name| format!("`{name}`")).chain(["`pieces`".to_owned()]), "or"),
                    capitalized(&singular(&name.text)),
                );
                error.with_help(format!(
                    "write {known}, or give this piece a heading and a rule, as in `{new}: Moves adjacent`"
                ))
            }
        }
    }

    /// The piece of a statement that cannot apply to several.
    fn only_piece(self, statement: &Statement) -> Option<usize> {
        let mut pieces = self.concerned(statement);
        if pieces.len() > 1 {
            let (first, second) = (&self.names[0], &self.names[1]);
            self.script.report_if_all_read(
                blame(
                    statement,
                    Code::NeedsHeading,
                    "there are several kinds of piece, and this does not say which it means",
                )
                .with_label(second.span, "a second kind of piece")
                .with_help(format!(
                    "put it under a heading, as in `{}: {}`",
                    first.text,
                    excerpt(&statement.text)
                )),
            );
            return None;
        }
        pieces.next()
    }

    fn show(self, statement: &'a Statement, color: Color, glyph: char, settled: &mut Settled<'a>) {
        let piece = statement.scope.piece.as_ref().map(|_| self.concerned(statement).start);
        let Some(index) = self.cast.index(color) else { return };
        let &mut (earlier, other) = settled.glyphs.entry((piece, index)).or_insert((statement, glyph));
        if other != glyph {
            self.script.report(contradiction(earlier, statement, format!("{} is shown in two ways", color.name())));
        }
    }

    fn fill_reserve(self, statement: &'a Statement, shares: &[Share], settled: &mut Settled<'a>) {
        let Some(piece) = self.only_piece(statement) else { return };
        for share in shares {
            let colors = self.cast.colors.iter().enumerate();
            for (index, color) in colors.filter(|&(_, &color)| share.color.is_none_or(|named| named.value == color)) {
                let Some((earlier, count)) = settled.reserves.insert((piece, index), (statement, share.count)) else {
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
}
