//! The notations of chess, shogi and draughts: `Nf3`, `e8=Q`, `O-O`, `P*5e`, `8h2b+` and `32-28`.

use super::promoting::Wish;
use crate::board::Shape;
use crate::engine::Game;
use crate::language::source::excerpt;
use crate::scene::CHESSMEN;

/// What an entry says, apart from promotion.
#[derive(Debug, PartialEq)]
pub(super) enum Written<'a> {
    /// Where a piece stands, and where it goes.
    Spots(Vec<Vec<u32>>),
    /// Each way to read it, the standard one first.
    Described(Vec<Description>),
    Castling {
        is_long: bool,
    },
    /// It is in none of these notations.
    Other(&'a str),
}

/// A move that is told by its piece and its target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Description {
    pub who: Who,
    /// The column and the row that the piece is in, as far as they are given.
    pub from: [Option<u32>; 2],
    pub to: [u32; 2],
    pub manner: Manner,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Who {
    /// A pawn, or in a game without them anything.
    Unnamed,
    Kind(usize),
    /// A piece that was promoted from this kind.
    Once(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Manner {
    Travels,
    Captures,
    Placed,
    TravelsOrPlaced,
}

/// Takes an entry apart. It fails only for a piece or a square that the game does not have.
pub(super) fn read<'a>(text: &'a str, game: &Game) -> Result<(Written<'a>, Wish), String> {
    let is_lettered = game.speaks_in_letters();
    if !is_lettered && !game.rules().every_piece().flat_map(|it| &it.promotions).any(|it| it.offers_choice()) {
        return Ok((Written::Other(text), Wish::Unsaid));
    }
    let text = text.trim().trim_end_matches(['!', '?', '#']);
    let (has_plus, text) = (text.ends_with('+'), text.trim_end_matches('+').trim_end_matches("e.p.").trim_end());
    let (text, said) = match text.split_once('=').map(|(text, name)| (text.trim_end(), name.trim())) {
        None => (text, None),
        Some((text, "")) => (text, Some(Wish::Stay)),
        Some((text, name)) => {
            let kind = kind_called(name, game).ok_or_else(|| format!("no piece is called {}", excerpt(name)))?;
            (text, Some(Wish::Into(kind)))
        }
    };
    let unless_said = |plus: Wish| said.unwrap_or(if has_plus { plus } else { Wish::Unsaid });
    if let Some(written) = in_shogi_squares(text, game).filter(|_| is_lettered) {
        return Ok((written?, unless_said(Wish::Promote)));
    }
    let (text, last) =
        said.is_none().then(|| last_piece(text, game)).flatten().map_or((text, None), |it| (it.0, Some(it.1)));
    let written = match is_lettered {
        true => castling(text).or(numbered(text, game)?).or_else(|| described(text, game).map(Written::Described)),
        false => None,
    };
    let plus = if written.is_some() { Wish::Check } else { Wish::PromoteOrCheck };
    Ok((written.unwrap_or(Written::Other(text)), last.map_or(unless_said(plus), Wish::Into)))
}

/// The kind that has this name, letter or symbol.
fn kind_called(word: &str, game: &Game) -> Option<usize> {
    let is_drawn = |symbols: &[char]| symbols.iter().any(|&symbol| word.chars().eq([symbol]));
    let symbol = CHESSMEN.iter().find(|(.., symbols)| is_drawn(symbols)).map(|&(name, ..)| name);
    game.piece_named(symbol.unwrap_or(&word.to_lowercase())).or_else(|| game.piece_lettered(word))
}

/// The kind that is meant when none is named.
pub(super) fn pawn(game: &Game) -> Option<usize> {
    ["pawn", "soldier", "bia"].into_iter().find_map(|name| game.piece_named(name))
}

fn who(word: &str, game: &Game) -> Option<Who> {
    kind_called(word, game).map(Who::Kind).or_else(|| game.piece_lettered(word.strip_prefix('+')?).map(Who::Once))
}

/// Splits off what a piece becomes in `e8Q`, `e7e8q`, `e8(Q)` or `e7 e8 queen`.
fn last_piece<'a>(text: &'a str, game: &Game) -> Option<(&'a str, usize)> {
    let text = text.strip_suffix(')').unwrap_or(text);
    let head = text.trim_end_matches(char::is_alphabetic);
    let kind = kind_called(&text[head.len()..], game)?;
    let head = head.trim_end_matches([' ', '(', '/']);
    let is_promotion = game.rules().every_piece().any(|piece| piece.can_become(kind));
    (is_promotion && head.ends_with(|last: char| last.is_ascii_digit())).then_some((head, kind))
}

fn castling(text: &str) -> Option<Written<'static>> {
    match text.replace(['0', 'o'], "O").replace('–', "-").as_str() {
        "O-O" | "OO" => Some(Written::Castling { is_long: false }),
        "O-O-O" | "OOO" => Some(Written::Castling { is_long: true }),
        _ => None,
    }
}

/// `32-28` or `19x30`, where pieces keep to the dark squares. Those count from 1 at the top left.
fn numbered(text: &str, game: &Game) -> Result<Option<Written<'static>>, String> {
    let numbers = text.split(['-', 'x', 'X', '×', ':', ' ']).filter(|number| !number.is_empty());
    let numbers = numbers.map(|number| number.parse().ok()).collect::<Option<Vec<u32>>>();
    let numbers =
        numbers.filter(|_| text.starts_with(|first: char| first.is_ascii_digit()) && has_numbered_squares(game));
    let (Some(numbers), &[columns, rows]) = (numbers, game.board().sizes()) else { return Ok(None) };
    let abreast = columns / 2;
    let spot = |number: u32| {
        let index = number.checked_sub(1).filter(|&index| index < abreast * rows);
        let index = index.ok_or_else(|| format!("the dark squares are numbered from 1 to {}", abreast * rows))?;
        let row = rows - index / abreast;
        Ok(vec![index % abreast * 2 + 2 - row % 2, row])
    };
    numbers.into_iter().map(spot).collect::<Result<_, _>>().map(|spots| Some(Written::Spots(spots)))
}

/// Whether every piece starts on a dark square, and each row has equally many of them.
pub(super) fn has_numbered_squares(game: &Game) -> bool {
    let (board, mut starts) = (game.board(), game.rules().pieces.iter().flat_map(|piece| &piece.start));
    let is_dark = |spot| board.coordinates(spot).iter().sum::<u32>() % 2 == 0;
    (board.shape() == Shape::Squares && board.sizes()[0] % 2 == 0 && !game.has_placements())
        && starts.all(|spots| spots.iter().all(is_dark))
}

/// `7g7f`, `P*5e` or `Bx2b`, where captives come back. Files count from the right, and ranks are letters from the top.
fn in_shogi_squares(text: &str, game: &Game) -> Option<Result<Written<'static>, String>> {
    let &[columns, rows] = game.board().sizes() else { return None };
    let is_digit = |letter: char| letter.is_ascii_digit();
    let last_square = |text: &str| {
        let head = text.strip_suffix(|last: char| last.is_ascii_lowercase())?;
        let start = head.trim_end_matches(is_digit).len();
        let (file, rank) = (head[start..].parse::<u32>().ok()?, u32::from(text.as_bytes()[head.len()] - b'a'));
        let is_there = (1..=columns).contains(&file) && rank < rows;
        let at = is_there.then(|| [columns + 1 - file, rows - rank]);
        Some((start, at.ok_or_else(|| format!("{} is off the board", excerpt(&text[start..])))))
    };
    let (start, to) = last_square(text).filter(|_| game.rules().reincarnates())?;
    let (head, manner) = split_manner(&text[..start], game);
    let (start, from) = last_square(head).map_or((head.len(), None), |(start, from)| (start, Some(from)));
    // In `b7b8g` the first letter is a column.
    let named = match &head[..start] {
        "" => Who::Unnamed,
        piece => who(piece, game).filter(|_| !piece.contains(char::is_lowercase))?,
    };
    let written = |(from, to): (Option<[u32; 2]>, [u32; 2])| match named {
        Who::Unnamed => Written::Spots(from.into_iter().chain([to]).map(Vec::from).collect()),
        who => {
            Written::Described(vec![Description { who, from: from.map_or([None; 2], |at| at.map(Some)), to, manner }])
        }
    };
    Some(from.transpose().and_then(|from| Ok((from, to?))).map(written))
}

/// Splits off the sign before the target.
fn split_manner<'a>(head: &'a str, game: &Game) -> (&'a str, Manner) {
    let takes = |sign: char| matches!(sign, ':' | '×') || matches!(sign, 'x' | 'X') && game.board().sizes()[0] < 24;
    let placed = head.strip_suffix(['@', '*']).map(|head| (head, Manner::Placed));
    let captures = || head.strip_suffix(takes).map(|head| (head, Manner::Captures));
    placed.or_else(captures).unwrap_or((head.strip_suffix('-').unwrap_or(head), Manner::Travels))
}

/// `e4`, `exd5`, `Nbd2`, `N@f3` or `knight to f3`, but not `e2e4`.
fn described(text: &str, game: &Game) -> Option<Vec<Description>> {
    let start = text.trim_end_matches(|letter: char| letter.is_ascii_digit()).len().checked_sub(1)?;
    let (head, target) = text.split_at_checked(start)?;
    let [Some(x), Some(y)] = origin(target)? else { return None };
    let describe = |who, from, manner| Description { who, from, to: [x, y], manner };
    if head.ends_with(' ') {
        let (piece, between) = head.split_once(' ')?;
        let manner = match between.trim().to_lowercase().as_str() {
            "" | "to" => Manner::TravelsOrPlaced,
            "x" | "takes" | "captures" => Manner::Captures,
            "@" | "*" | "at" | "on" => Manner::Placed,
            _ => return None,
        };
        return Some(vec![describe(who(piece, game)?, [None; 2], manner)]);
    }
    let (head, manner) = split_manner(head, game);
    if manner == Manner::Placed {
        let pawn =
            pawn(game).filter(|&pawn| head.is_empty() && game.rules().can_be_in_reserve(&game.rules().pieces[pawn]));
        return Some(vec![describe(pawn.map(Who::Kind).or_else(|| who(head, game))?, [None; 2], manner)]);
    }
    let is_shouted = target.starts_with(char::is_uppercase);
    let cuts = head.char_indices().map(|(at, letter)| head.split_at(at + letter.len_utf8())).take(2);
    let named = cuts.into_iter().find_map(|(piece, from)| Some(describe(who(piece, game)?, origin(from)?, manner)));
    // The `n` of `nf3` is no column.
    let from = origin(head).filter(|[x, _]| x.is_none_or(|x| x <= game.board().sizes()[0]));
    match (from, named) {
        (_, Some(named)) if !head.starts_with(char::is_lowercase) && !is_shouted => Some(vec![named]),
        (Some([Some(_), Some(_)] | [None, Some(_)]), _) | (None, None) => None,
        (from, named) => Some(from.map(|from| describe(Who::Unnamed, from, manner)).into_iter().chain(named).collect()),
    }
}

/// A column, a row, both or neither.
fn origin(text: &str) -> Option<[Option<u32>; 2]> {
    let column = text.bytes().next().filter(u8::is_ascii_alphabetic);
    let row = match &text[usize::from(column.is_some())..] {
        "" => None,
        digits => Some(digits.parse().ok().filter(|_| !digits.starts_with('+'))?),
    };
    Some([column.map(|letter| u32::from(letter.to_ascii_lowercase() - b'a') + 1), row])
}
