//! How pieces look and what they are called. No two pieces of a game look alike.

use unicode_width::UnicodeWidthChar;

use crate::board::Side;
use crate::engine::{Game, Occupant};
use crate::rules::{Color, Fate, Ownership, Rules};
use crate::sole::sole;

/// After a color, a piece's name that is one of these or ends in `man` would read as a remark about people.
const PEOPLE: [&str; 20] = [
    "men", "women", "boy", "boys", "girl", "girls", "person", "people", "folk", "guy", "lady", "child", "children",
    "kid", "baby", "fellow", "dude", "master", "servant", "slave",
];

/// The pieces that everyone knows, with their letters and their white and black symbols.
pub(crate) const CHESSMEN: [(&str, &str, [char; 2]); 6] = [
    ("king", "K", ['♔', '♚']),
    ("queen", "Q", ['♕', '♛']),
    ("rook", "R", ['♖', '♜']),
    ("bishop", "B", ['♗', '♝']),
    ("knight", "N", ['♘', '♞']),
    ("pawn", "P", ['♙', '♟']),
];

/// Every piece of a game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Figures {
    /// By color, and then by kind.
    pub all: Vec<Figure>,
    /// Whether the glyphs do not explain themselves.
    pub need_legend: bool,
    /// The color that has the capitals, where a letter tells the kind and its case the color, as in chess.
    pub capitals: Option<Color>,
    kinds: usize,
    /// By color, a capital that no other has.
    color_letters: Vec<char>,
}

/// One kind of piece in one color.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Figure {
    pub color: Color,
    /// What its kind is called after a color: `king`, but `piece` for a man.
    pub noun: String,
    pub glyph: String,
    /// What may be drawn in place of the glyph: `♞`.
    pub symbol: Option<char>,
    /// Whether it is a piece of chess with its usual letter.
    pub is_familiar: bool,
    /// Whether there is just one kind that it can become.
    pub has_one_promotion: bool,
    /// Whether its color alone tells it from the others, in print too.
    pub is_plain: bool,
    /// Whether it starts in the game, or another piece can turn into it.
    pub can_appear: bool,
    /// Whether it goes by its noun alone, as do the back of a piece and pictures that are all of one color.
    is_colorless: bool,
}

impl Figure {
    /// `black king`.
    pub fn name(&self) -> String {
        if self.is_colorless { self.noun.clone() } else { format!("{} {}", self.color.name(), self.noun) }
    }

    /// Its symbol, where it has one and they are wanted, or else its glyph. If it was promoted from a piece that it would
    /// turn back into, that shows: `+P` where a pawn can become nothing else, and otherwise `Q~`.
    pub fn drawn(&self, origin: Option<&Self>, symbols: bool) -> String {
        let own = self.symbol.filter(|_| symbols).map_or_else(|| self.glyph.clone(), String::from);
        match origin {
            Some(origin) if origin.has_one_promotion => format!("+{}", origin.drawn(None, symbols)),
            Some(_) => own + "~",
            None => own,
        }
    }
}

impl Figures {
    pub fn of(game: &Game) -> Self {
        let rules = game.rules();
        // The neutral kinds have signs of their own, and leave the players' pieces as they would be without them.
        let (all_kinds, kinds) = (rules.pieces.len(), rules.owned_pieces().len());
        let all =
            || (0..rules.color_count()).flat_map(|color| (0..all_kinds).map(move |piece| Occupant { color, piece }));
        let possible: Vec<Occupant> = all().filter(|&it| can_appear(rules, it)).collect();
        let asked = |it: Occupant| {
            rules.pieces[it.piece].glyphs[it.color].filter(|glyph| glyph.width() > Some(0) && !glyph.is_whitespace())
        };
        let mut taken: Vec<char> = possible.iter().filter_map(|&it| asked(it)).collect();
        let letters = game.letters();
        let color_letters: Vec<char> =
            rules.colors.iter().map(|&color| claim(&mut taken, liked_letters(color).chars())).collect();
        let chessman =
            |kind: usize| CHESSMEN.iter().find(|it| (it.0, it.1) == (&rules.pieces[kind].name, &letters[kind]));
        let is_like_chess = game.speaks_in_letters() && chessman(0).is_some();
        let is_crowning = kinds == 2 && rules.pieces[0].can_become(1) && !is_like_chess;
        let sits_at_bottom = |color: &usize| rules.sides.get(*color) == Some(&Side::Bottom);
        let upper = (0..rules.colors.len()).find(sits_at_bottom).filter(|_| game.speaks_in_letters()).unwrap_or(0);
        let is_cased = game.speaks_in_letters()
            && (kinds > 1 && !is_crowning && rules.colors.len() == 2)
            && possible.iter().all(|&it| asked(it).is_none() || it.piece >= kinds);
        // A few symbols among many letters would be harder to read than letters alone.
        let has_symbols = is_cased
            && rules.colors.iter().all(|&color| color <= Color::White)
            && (0..kinds).filter_map(chessman).count() * 4 >= kinds * 3;

        let back = rules.shuffles.as_ref().map(|shuffles| shuffles.back);
        let glyph = |it: Occupant| {
            let (color, initial) = (color_letters.get(it.color).copied().unwrap_or('*'), &letters[it.piece]);
            let small_initial = initial.to_ascii_lowercase();
            let shares = |glyph| possible.iter().any(|&other| other.piece != it.piece && asked(other) == Some(glyph));
            match asked(it) {
                Some(glyph) if shares(glyph) => format!("{glyph}{small_initial}"),
                Some(glyph) => glyph.into(),
                None if Some(it.piece) == back => "?".to_owned(),
                None if it.piece >= kinds => match game.neutral_sign(it.piece).filter(|&sign| !shares(sign)) {
                    Some(sign) => sign.into(),
                    None => format!("@{small_initial}"),
                },
                None if kinds == 1 => color.into(),
                None if is_crowning => if it.piece == 0 { color.to_ascii_lowercase() } else { color }.into(),
                None if rules.colors.len() <= 2 => {
                    if it.color == upper {
                        initial.clone()
                    } else {
                        small_initial
                    }
                }
                None => format!("{color}{small_initial}"),
            }
        };
        let figure = |it: Occupant| Figure {
            color: rules.color(it.color),
            noun: if Some(it.piece) == back { "face-down piece".to_owned() } else { noun(rules, it.piece) },
            is_colorless: back.is_some_and(|back| it.piece == back || rules.colors.len() == 1),
            glyph: glyph(it),
            symbol: chessman(it.piece)
                .filter(|_| has_symbols && it.piece < kinds)
                .map(|(.., symbols)| symbols[usize::from(rules.color(it.color) == Color::Black)]),
            is_familiar: chessman(it.piece).is_some() && it.piece < kinds,
            has_one_promotion: (0..kinds).filter(|&into| rules.pieces[it.piece].can_become(into)).count() == 1,
            is_plain: kinds == 1 && rules.color(it.color) <= Color::White && rules.pieces[0].glyphs[it.color].is_none(),
            can_appear: possible.contains(&it),
        };
        let evident_colors = match rules.ownership {
            Ownership::Assigned => 2,
            Ownership::Shared | Ownership::Chosen => 1,
        };
        let need_legend = all_kinds > 1 || rules.colors.len() > evident_colors;
        let capitals = is_cased.then(|| rules.colors[upper]);
        Self { all: all().map(figure).collect(), need_legend, capitals, kinds: all_kinds, color_letters }
    }

    /// Its place in [`Self::all`].
    pub fn index_of(&self, piece: Occupant) -> usize {
        piece.color * self.kinds + piece.piece
    }

    pub fn get(&self, piece: Occupant) -> &Figure {
        &self.all[self.index_of(piece)]
    }

    /// Those that can come into the game.
    pub fn possible(&self) -> impl Iterator<Item = &Figure> {
        self.all.iter().filter(|figure| figure.can_appear)
    }

    pub(super) fn letter_of_color(&self, color: usize) -> char {
        self.color_letters[color]
    }

    /// The glyph of a color, if it has just one.
    pub fn glyph_of_color(&self, color: usize) -> Option<&str> {
        sole(self.all[color * self.kinds..][..self.kinds].iter().filter(|figure| figure.can_appear))
            .map(|only| only.glyph.as_str())
    }
}

fn can_appear(rules: &Rules, it: Occupant) -> bool {
    if rules.shuffles.as_ref().is_some_and(|shuffles| shuffles.back == it.piece && shuffles.face_down().is_none()) {
        return false;
    }
    if it.color == rules.neutral_color() || rules.pieces[it.piece].is_neutral() {
        return rules.can_have_color(it.piece, it.color);
    }
    let colors_change = rules.pieces.iter().any(|piece| match piece.captives {
        Fate::Removed | Fate::Returned | Fate::Swapped => false,
        Fate::Converted | Fate::Reincarnated | Fate::Demoted => true,
    });
    let is_promotion = rules.pieces.iter().any(|piece| piece.can_become(it.piece));
    let piece = &rules.pieces[it.piece];
    colors_change || is_promotion || piece.reserve[it.color] > 0 || !piece.start[it.color].is_empty()
}

fn noun(rules: &Rules, kind: usize) -> String {
    let is_person = |name: &str| name.ends_with("man") || PEOPLE.contains(&name);
    let names = || rules.pieces.iter().map(|piece| piece.name.as_str());
    match rules.pieces[kind].name.as_str() {
        name if !is_person(name) => name.to_owned(),
        _ if names().filter(|&other| is_person(other) || other == "piece").count() == 1 => "piece".to_owned(),
        name => format!("piece ({name})"),
    }
}

fn liked_letters(color: Color) -> &'static str {
    match color {
        Color::Black => "XB",
        Color::White => "OW",
        Color::Orange => "ON",
        Color::Purple => "PU",
        Color::Gray => "GA",
        Color::Pink | Color::Yellow | Color::Red | Color::Blue | Color::Green | Color::Neutral => color.name(),
    }
}

/// Takes the first of the `liked` letters, or else of all, that is free in both cases. It is returned as a capital.
fn claim(taken: &mut Vec<char>, liked: impl Iterator<Item = char>) -> char {
    let is_free = |letter: &char| !taken.iter().any(|other| other.eq_ignore_ascii_case(letter));
    let letter = liked.filter(char::is_ascii_alphabetic).chain('A'..='Z').find(is_free).unwrap_or('*');
    taken.push(letter);
    letter.to_ascii_uppercase()
}
