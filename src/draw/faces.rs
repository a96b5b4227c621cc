//! What each spot shows, whatever the shape of the board.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::canvas::{Canvas, Ink, around};
use super::{Medium, edges, flow, small_boards, track};
use crate::board::{Shape, Spot};
use crate::language::EDGES;
use crate::language::english::with_article;
use crate::language::source::{capitalized, listed};
use crate::scene::{Arrangement, Color, Content, Face, Figure, Plan, Scene, Sign, Site};

const WIDEST_LABEL: usize = 5;
/// The pieces on one spot are counted in the legend if that takes more columns.
const WIDEST_CROWD: usize = 4;
const LAST_MOVE: [char; 2] = ['(', ')'];
const DECIDING: [char; 2] = ['[', ']'];
const IN_CHECK: [char; 2] = ['!', '!'];
const CAPTURED: [char; 2] = ['{', '}'];
const SIGNS: [Sign; 4] = [Sign::Missing, Sign::Locked, Sign::Cloaked, Sign::Exclusive];

pub(super) fn letter_and_meaning(sign: Sign) -> (char, &'static str) {
    match sign {
        Sign::Missing => ('░', "missing"),
        Sign::Locked => ('#', "locked"),
        Sign::Cloaked => ('?', "cloaked"),
        Sign::Exclusive => ('~', "exclusive to some colors"),
    }
}

pub(super) struct Faces<'a> {
    pub scene: &'a Scene,
    pub plan: &'a Plan,
    /// The columns of the widest glyph or label.
    pub widest: usize,
    /// The columns that a spot needs, with its marks.
    pub slot: usize,
    /// Whether pieces are drawn as the symbols of chess, straight on their squares.
    symbols: bool,
}

impl<'a> Faces<'a> {
    pub fn of(scene: &'a Scene, medium: Medium) -> Self {
        let symbols = medium.symbols && scene.figures.possible().any(|figure| figure.symbol.is_some());
        let standing = scene.faces.iter().filter_map(|face| scene.piece_on(face));
        let pieces = scene.figures.possible().map(|figure| (figure, None)).chain(standing);
        let mut widest = pieces.map(|(figure, origin)| figure.drawn(origin, symbols).width()).max().unwrap_or(1);
        let crowds = scene.faces.iter().map(|face| crowd(scene, face).iter().map(|(text, _)| text.width()).sum());
        // There is always room for a pair, so that the board keeps its width.
        widest = crowds.fold(widest + usize::from(scene.has_crowds), usize::max);
        let mut slot = widest + 2;
        for face in &scene.faces {
            if let Content::Label(label) = &face.content {
                let width = cut(label, WIDEST_LABEL).width();
                (widest, slot) = (widest.max(width), slot.max(width));
            }
        }
        Self { scene, plan: &scene.plan, widest, slot, symbols }
    }

    pub fn is_missing(&self, spot: Spot) -> bool {
        self.scene.faces[spot].content == Content::Sign(Sign::Missing)
    }

    /// Draws a spot around a column, in `slot` columns. If nothing is there it shows `empty`.
    pub fn draw(&self, canvas: &mut Canvas, (row, column): (usize, usize), spot: Spot, slot: usize, empty: char) {
        let Face { content, is_in_last_move, is_deciding, is_in_check, is_captured, origin, crowd: _ } =
            &self.scene.faces[spot];
        let crowd = crowd(self.scene, &self.scene.faces[spot]);
        let is_light = self.plan.is_checkered && self.plan.sites[spot].is_light;
        let (board, note) = if is_light { (Ink::LightBoard, Ink::LightNote) } else { (Ink::Board, Ink::Note) };
        let (text, ink) = match content {
            _ if let Some(&(_, ink)) = crowd.first() => (crowd.iter().map(|(text, _)| text.as_str()).collect(), ink),
            Content::Empty if let Some(sign) = track::sign(self.scene, spot) => (sign.to_string(), board),
            Content::Seeds(seeds) => (seeds.to_string(), note),
            // Without color, the dots mark the dark squares.
            Content::Empty if is_light || self.plan.is_checkered && self.symbols => (" ".to_owned(), board),
            Content::Empty => (empty.to_string(), board),
            Content::Sign(Sign::Missing) if self.leaves_gaps() => return,
            // Without frames, a track shows best by itself.
            Content::Sign(Sign::Missing) if empty == '·' && self.has_routes() => (" ".to_owned(), board),
            Content::Sign(Sign::Missing) => (letter_and_meaning(Sign::Missing).0.to_string().repeat(slot), Ink::Board),
            Content::Sign(sign) => (letter_and_meaning(*sign).0.to_string(), board),
            Content::Piece(figure) => {
                let (figure, origin) = (&self.scene.figures.all[*figure], origin.map(|it| &self.scene.figures.all[it]));
                let ink = if self.symbols { note } else { Ink::Piece(figure.color) };
                (figure.drawn(origin, self.symbols), if *is_in_check { Ink::Alarm } else { ink })
            }
            Content::Label(label) => (cut(label, WIDEST_LABEL), note),
        };
        if ink != Ink::Board {
            canvas.fill(row, around(column, slot), ' ', ink);
        }
        let taken = canvas.center(row, column, &text, ink);
        let mut next = taken.start;
        for (text, ink) in &crowd {
            canvas.write(row, next, text, *ink);
            next += text.width();
        }
        let marks = [
            (*is_deciding, DECIDING),
            (*is_in_check, IN_CHECK),
            (*is_captured, CAPTURED),
            (*is_in_last_move, LAST_MOVE),
        ];
        let is_label = matches!(content, Content::Label(_));
        if let Some((_, [open, close])) = marks.into_iter().find(|&(is_marked, _)| is_marked && !is_label) {
            let (before, ink) = (taken.start.saturating_sub(1), if ink == board { note } else { ink });
            // On a tight board, neighbors share the column between them.
            let is_shared = slot == 1 && matches!(canvas.letter_at(row, before), Some(')' | ']'));
            canvas.put(row, before, if is_shared { '|' } else { open }, ink);
            canvas.put(row, taken.end, close, ink);
        }
    }

    fn has_routes(&self) -> bool {
        !self.scene.course.routes.is_empty()
    }

    /// A line between dots is drawn as one, and has no glyph.
    fn is_a_line(&self, figure: &Figure) -> bool {
        self.plan.shape == Shape::Boxes && figure.color == Color::Neutral
    }

    /// Whether missing spots are left out of the drawing, rather than filled in.
    fn leaves_gaps(&self) -> bool {
        matches!(self.plan.shape, Shape::Lines | Shape::Vertices | Shape::Boxes)
    }

    /// Explains the glyphs and signs that do not explain themselves.
    pub fn legend(&self, medium: Medium) -> String {
        let entry = |figure: &Figure| {
            let chip = if medium.color { format!(" {} ", figure.glyph) } else { figure.glyph.clone() };
            format!("{} {}", Ink::Piece(figure.color).paint(&chip, medium.color), figure.name())
        };
        let figures = &self.scene.figures;
        let mut entries: Vec<String> = match figures.capitals {
            Some(color) => self.letters_explained(color),
            None => figures.possible().filter(|it| figures.need_legend && !self.is_a_line(it)).map(entry).collect(),
        };
        entries.extend(self.promotions_explained());
        entries.extend(self.crowds_explained());
        entries.extend(track::legend(self.scene));
        if self.scene.faces.iter().any(|face| face.is_captured) {
            entries.push("{ } captured".to_owned());
        }
        for sign in
            SIGNS.into_iter().filter(|&sign| sign != Sign::Missing || !(self.leaves_gaps() || self.has_routes()))
        {
            if self.scene.faces.iter().any(|face| face.content == Content::Sign(sign)) {
                let (letter, meaning) = letter_and_meaning(sign);
                entries.push(format!("{letter} {meaning}"));
            }
        }
        if self.scene.small_boards.iter().any(|board| board.is_next) {
            entries.push(format!("{} where the next piece may go", small_boards::NEXT));
        }
        let joined = EDGES.iter().zip(self.plan.joined).filter(|&(_, is_joined)| is_joined);
        entries.extend(joined.map(|(edges, _)| format!("The {edges} edges join")));
        flow(entries.into_iter().chain(edges::legend(self.scene, medium.color)), "   ", medium.width)
    }

    /// The kinds that chess does not have, and who has the capitals unless it is just as in chess.
    fn letters_explained(&self, capitals: Color) -> Vec<String> {
        let all = &self.scene.figures.all;
        let appears =
            |kind: &&Figure| all.iter().any(|it| it.noun == kind.noun && it.can_appear && it.color != Color::Neutral);
        let strange = all.iter().filter(|figure| figure.color == capitals && !figure.is_familiar).filter(appears);
        let mut entries: Vec<String> = strange.map(|figure| format!("{} {}", figure.glyph, figure.noun)).collect();
        if !entries.is_empty() || capitals != Color::White && !self.symbols {
            entries.push(format!("({} in capitals)", capitalized(capitals.name())));
        }
        let neutral = self.scene.figures.possible().filter(|figure| figure.color == Color::Neutral);
        entries.extend(neutral.map(|figure| format!("{} {}", figure.glyph, figure.name())));
        entries
    }

    /// Who is on each spot that has no room to show it.
    fn crowds_explained(&self) -> Vec<String> {
        let explained = |(face, site): (&Face, &Site)| {
            let pieces = self.scene.pieces_on(face);
            let counts = pieces.iter().map(|(figure, count)| format!("{count} {}", figure.color.name()));
            crowd_in_full(&pieces).is_none().then(|| format!("& on ({}): {}", site.name, listed(counts, "and")))
        };
        let has_room = matches!(self.plan.arrangement, Some(Arrangement::Points(_)));
        let spots =
            self.scene.faces.iter().zip(&self.plan.sites).filter(|(face, _)| !face.crowd.is_empty() && !has_room);
        spots.filter_map(explained).collect()
    }

    /// The pieces on the board that are drawn otherwise than their kind, since they were promoted.
    fn promotions_explained(&self) -> Vec<String> {
        let mut entries = Vec::new();
        for (figure, origin) in self.scene.faces.iter().filter_map(|face| self.scene.piece_on(face)) {
            let drawn = figure.drawn(origin, self.symbols);
            if let Some(origin) = origin.filter(|_| drawn != figure.drawn(None, self.symbols)) {
                entries.push(format!("{drawn} {} that was {}", figure.noun, with_article(&origin.noun)));
            }
        }
        entries.sort();
        entries.dedup();
        entries
    }
}

/// Each glyph, with a number after it if there are several, unless that is too wide.
fn crowd_in_full(pieces: &[(&Figure, u32)]) -> Option<Vec<(String, Ink)>> {
    let part = |&(figure, count): &(&Figure, u32)| {
        (if count == 1 { figure.glyph.clone() } else { format!("{}{count}", figure.glyph) }, Ink::Piece(figure.color))
    };
    let parts: Vec<(String, Ink)> = pieces.iter().map(part).collect();
    (parts.iter().map(|(text, _)| text.width()).sum::<usize>() <= WIDEST_CROWD).then_some(parts)
}

/// What a spot with several pieces shows, part by part.
fn crowd(scene: &Scene, face: &Face) -> Vec<(String, Ink)> {
    if face.crowd.is_empty() || matches!(face.content, Content::Label(_)) {
        return Vec::new();
    }
    crowd_in_full(&scene.pieces_on(face)).unwrap_or_else(|| vec![("&".to_owned(), Ink::Note)])
}

/// The letter of a column from 1 to 26.
pub(super) fn column_letter(x: u32) -> String {
    char::from_digit(x + 9, 36).into_iter().collect()
}

fn cut(text: &str, width: usize) -> String {
    let mut used = 0;
    let fits = |letter: &char| {
        used += letter.width().unwrap_or(0);
        used <= width
    };
    text.chars().take_while(fits).collect()
}
