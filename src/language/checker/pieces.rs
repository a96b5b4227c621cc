//! The kinds of piece: their names, and where they start.

use std::collections::{HashMap, HashSet};

use super::{Checker, Script, blame, contradiction, nearest};
use crate::board::{Directions, SpotSet};
use crate::language::Diagnostic;
use crate::language::ast::{self, File, Heading, Name, Number, Sentence, Share, Spanned, Statement, Switch};
use crate::language::code::Code;
use crate::language::rules::{Color, Fate, MAX_PIECES, Piece, Region, Rules};
use crate::language::source::{Span, capitalized, excerpt, listed};
use crate::language::spelling::singular;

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
        let mut pieces: Vec<Piece> = self.names.iter().map(|name| self.blank_piece(name)).collect();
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
                    let spots = self.starting_spots(*count, *color, region, &mut settled);
                    if let Some((piece, color)) = self.only_piece(statement).zip(self.cast.index(color.value)) {
                        pieces[piece].start[color] |= spots;
                    }
                }
                Sentence::PlacedOn(region) => {
                    let new = self.geometry.region(region);
                    change(&|piece| piece.placed_on = Some(piece.placed_on.map_or(new, |old| overlap(old, new))));
                }
                Sentence::PlacedNextTo(limit) => change(&|piece| piece.neighbor_limits.push(*limit)),
                Sentence::Becomes(name, region) => {
                    let (region, new) = (self.geometry.region(region), self.piece(name));
                    for piece in &mut pieces[each] {
                        if self.script.has_room(piece.promotions.len(), "promotions for one piece", statement.span) {
                            piece.promotions.extend(new.map(|new| (new, region)));
                        }
                    }
                }
                Sentence::Beats(names) => {
                    let beaten: HashSet<usize> = names.iter().filter_map(|name| self.piece(name)).collect();
                    change(&|piece| {
                        piece.beats = (0..self.names.len())
                            .filter(|other| beaten.contains(other) || piece.beats.contains(other))
                            .collect();
                    });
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
                Sentence::Switch(Switch::MovesInReserve) => change(&|piece| piece.moves_while_in_reserve = true),
                Sentence::Switch(Switch::MustCapture) => change(&|piece| piece.must_capture = true),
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

    fn blank_piece(self, name: &Name) -> Piece {
        let colors = self.cast.colors.len();
        Piece {
            name: name.text.to_lowercase(),
            glyphs: vec![None; colors],
            reserve: vec![0; colors],
            start: vec![SpotSet::EMPTY; colors],
            placed_on: None,
            neighbor_limits: Vec::new(),
            moves: Vec::new(),
            covers: Vec::new(),
            moves_while_in_reserve: false,
            promotions: Vec::new(),
            beats: Vec::new(),
            jumps: Directions::NONE,
            chain_jumps: Directions::NONE,
            flanks: Vec::new(),
            touches: Directions::NONE,
            surrounds: false,
            picks_after_row: None,
            captives: Fate::Removed,
            must_capture: false,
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

    fn starting_spots(
        self,
        count: Option<Number>,
        color: Spanned<Color>,
        region: &ast::Region,
        settled: &mut Settled,
    ) -> SpotSet {
        let side = self.cast.player(color.value).map_or(self.cast.sides[0], |player| self.cast.sides[player]);
        let both = self.geometry.region(region);
        let spots = *both.seen_from(side);
        let Some(board) = self.geometry.board().filter(|_| !(both.from_bottom | both.from_top).is_empty()) else {
            return spots;
        };
        // Until the colors are known, so are neither the sides nor whether two rules mean the same spots.
        if both.from_bottom != both.from_top
            && !(self.cast.is_settled
                && self.cast.sides.len() == 2
                && self.cast.is_assigned()
                && self.script.file.unread.is_empty())
        {
            return spots;
        }
        if spots.is_empty() {
            let error =
                Diagnostic::new(Code::EmptyRegion, region.span, "this region has no spots on this player's side");
            self.script.report(error.with_help("name some spots of the board"));
        } else if let Some(count) = count.filter(|count| count.value as usize != spots.len()) {
            self.script.report(wrong_count(count, region.span, spots, board));
        }
        if let Some((spot, &earlier)) = spots.iter().find_map(|spot| Some((spot, settled.starts.get(&spot)?))) {
            let error =
                Diagnostic::new(Code::SpotTaken, region.span, format!("two pieces start on ({})", board.name(spot)));
            self.script.report(
                error
                    .with_label(earlier, "one starts here already")
                    .with_help("a spot holds one piece: leave it out of one rule"),
            );
        } else {
            settled.starts.extend(spots.iter().map(|spot| (spot, region.span)));
        }
        spots
    }

    fn require_pieces(self) {
        let gives_pieces = |sentence: &Sentence| match sentence {
            Sentence::Reserve(shares) => shares.iter().any(|share| share.count > 0),
            _ => matches!(sentence, Sentence::StartsOn { .. }),
        };
        if self.script.find(gives_pieces).is_none() {
            let reserve = self.script.find(|sentence| matches!(sentence, Sentence::Reserve(_)));
            let board = self.script.find(|sentence| matches!(sentence, Sentence::PlayedOn(..)));
            let span = reserve.or(board).or(self.script.statements().next()).map_or(Span::default(), |rule| rule.span);
            let example = "Unlimited of each color start in reserve";
            let error = Diagnostic::new(Code::NoPieces, span, "the game has no pieces");
            let end = Span::new(span.end, span.end);
            self.script.report_if_all_read(
                error
                    .with_fix(end, format!("\n{example}"), false)
                    .with_help(format!("add `{example}` for pieces to place, or a rule such as `Black starts on a1`")),
            );
        }
    }

    /// Refuses a piece that starts on a stack with nothing under it.
    pub fn refuse_mid_air(self, rules: &Rules) {
        let Some(stacks) = rules.board.stack_count().filter(|_| self.script.is_sound()) else { return };
        let starts = rules.pieces.iter().flat_map(|piece| &piece.start);
        let locked = rules.phases[0].locked.iter();
        let solid = starts.chain(locked).fold(SpotSet::EMPTY, |all, &spots| all | spots);
        for statement in self.script.statements() {
            let Sentence::StartsOn { color, region, .. } = &statement.sentence else { continue };
            let side = rules.sides[self.cast.player(color.value).unwrap_or(0)];
            let spots = *self.geometry.region(region).seen_from(side);
            if let Some(spot) = spots.iter().find(|&spot| spot >= stacks && !solid.contains(spot - stacks)) {
                let (name, below) = (rules.board.name(spot), rules.board.name(spot - stacks));
                let error =
                    Diagnostic::new(Code::MidAir, region.span, format!("the piece on ({name}) starts in mid-air"));
                self.script.report(error.with_help(format!("start it lower, or start another on ({below})")));
            }
        }
    }
}

fn wrong_count(count: Number, region: Span, spots: SpotSet, board: &crate::board::Board) -> Diagnostic {
    let message = format!("{} pieces cannot start on {} spots: each spot gets one", count.value, spots.len());
    let is_dark = |&spot: &usize| board.coordinates(spot).iter().map(|at| at - 1).sum::<u32>() % 2 == 0;
    let error =
        Diagnostic::new(Code::WrongCount, count.span, message).with_label(region, format!("{} spots", spots.len()));
    if spots.iter().filter(is_dark).count() == count.value as usize {
        let before = Span::new(region.start, region.start);
        error.with_help("to use only the dark ones, write `the dark spots in` before the region").with_fix(
            before,
            "the dark spots in ",
            false,
        )
    } else {
        error.with_help(format!("write {}, or change the region", spots.len())).with_fix(
            count.span,
            spots.len().to_string(),
            false,
        )
    }
}

/// The spots that two regions have in common.
pub(super) fn overlap(one: Region, other: Region) -> Region {
    Region { from_bottom: one.from_bottom & other.from_bottom, from_top: one.from_top & other.from_top }
}
