//! Reads a move as people type it: `2 3`, `b3`, `white 2,3`, `c3 to d4`, or a whole chain at once.

use super::prompt::{classroom_digits, spell};
use super::tokens::{self, Token};
use crate::board::{Board, join_coordinates};
use crate::draw::Glyphs;
use crate::engine::{Attempt, Move, MoveKind, Stage, State, Step, View};
use crate::rules::Rules;

const LONGEST_ENTRY: usize = 4096;
const FILLERS: [&str; 8] = ["to", "at", "on", "from", "then", "and", "place", "move"];
const CAPTURES: [&str; 4] = ["x", "pick", "take", "capture"];

/// What an entry names.
#[derive(Default)]
struct Named {
    color: Option<usize>,
    piece: Option<usize>,
    /// Whether it starts with `x` or the like.
    picks: bool,
    spots: Vec<Vec<u32>>,
}

/// The legal moves that an entry stands for, one after the other, or the reason why it is refused.
///
/// There are several only where the first forces more, as in a chain of jumps. The view is that of the seat to move.
pub(crate) fn read_moves(text: &str, view: &View) -> Result<Vec<Move>, String> {
    let (state, rules) = (view.known(), view.game().rules());
    let Some(&example) = view.legal_moves().first() else { return Err("the game is over".to_owned()) };
    let unreadable = || format!("that is not a move: enter one like {}, or ? for help", spell(view.game(), example));
    if text.len() > LONGEST_ENTRY {
        return Err(unreadable());
    }
    if let Some(word) = word_move(text, state.turn().stage) {
        return resolve(state, &Attempt::Word(word)).map(|word| vec![word]);
    }
    let exact = view.parse_move(text).ok().filter(|_| !rules.classroom);
    if let Some(exact) = exact {
        return Ok(vec![exact]);
    }
    let tokens = tokens::tokens(text, rules.board.sizes()[0]).ok_or_else(unreadable)?;
    let named = name(&tokens, state)?.ok_or_else(unreadable)?;
    if named.spots.is_empty() {
        return only_placement(&named, view).map(|only| vec![only]).ok_or_else(unreadable);
    }
    follow(&named, state)
        .map_err(|reason| if rules.classroom { in_classroom_words(reason, &rules.board) } else { reason })
}

fn word_move(text: &str, stage: Stage) -> Option<Move> {
    Some(match text.trim().to_lowercase().as_str() {
        "pass" => Move::PASS,
        "swap" => Move::SWAP,
        "draw" if matches!(stage, Stage::Step(Step::Answer { .. })) => Move::AGREE,
        "offer" | "draw" | "offer draw" => Move::OFFER,
        "agree" | "yes" | "y" => Move::AGREE,
        "refuse" | "no" => Move::REFUSE,
        _ => return None,
    })
}

/// Gives each token its meaning, unless one has none.
fn name(tokens: &[Token], state: &State) -> Result<Option<Named>, String> {
    let rules = state.game().rules();
    let mut named = Named::default();
    for token in tokens {
        match token {
            Token::Numbers(groups) if rules.classroom => named.spots.push(classroom_spot(groups, &rules.board)?),
            Token::Numbers(groups) => named.spots.extend(tokens::spots(groups, &rules.board)?),
            Token::Lettered(at) if !rules.classroom => named.spots.push(at.to_vec()),
            Token::Word(word) if named.take_word(word, rules, state.turn().stage) => {}
            _ => return Ok(None),
        }
    }
    Ok(Some(named))
}

impl Named {
    /// Takes in a word, and says whether it means anything.
    fn take_word(&mut self, word: &str, rules: &Rules, stage: Stage) -> bool {
        let word = if word == "grey" { "gray" } else { word };
        let glyphs = Glyphs::of(rules);
        let shows = |&color: &usize| glyphs.of_color(color).is_some_and(|glyph| glyph.to_lowercase() == word);
        let by_glyph = (0..rules.colors.len()).find(shows).filter(|_| stage == Stage::Free && self.spots.is_empty());
        let color = rules.colors.iter().position(|color| color.name() == word);
        let piece = rules.pieces.iter().position(|piece| piece.name == word);
        let may_pick = rules.pieces.iter().any(|piece| piece.picks_after_row().is_some());
        if let Some(color) = color.or(by_glyph.filter(|_| piece.is_none() && !may_pick)) {
            return self.color.replace(color).is_none();
        }
        if let Some(piece) = piece {
            return self.piece.replace(piece).is_none();
        }
        self.picks |= CAPTURES.contains(&word) && self.spots.is_empty();
        CAPTURES.contains(&word) || FILLERS.contains(&word)
    }
}

/// A piece that can go on one spot only, as in Rock-Paper-Scissors, needs no more than its name.
fn only_placement(named: &Named, view: &View) -> Option<Move> {
    let fits = |legal: &Move| {
        legal.kind() == MoveKind::Place
            && named.piece == Some(legal.piece())
            && named.color.is_none_or(|color| color == legal.color())
    };
    let mut fitting = view.legal_moves().into_iter().filter(fits);
    fitting.next().filter(|_| fitting.next().is_none())
}

/// Turns the spots into moves, trying each on a copy of the position.
fn follow(named: &Named, start: &State) -> Result<Vec<Move>, String> {
    let board = &start.game().rules().board;
    let (mut state, mut moves, mut rest) = (start.clone(), Vec::<Move>::new(), &named.spots[..]);
    while let [first, later @ ..] = rest {
        let (turn, spot) = (state.turn(), board.spot_at(first));
        let jump = |from: &[u32], to: &[u32]| Attempt::Travel { from: from.to_vec(), to: to.to_vec() };
        let (attempt, used) = match (turn.stage, later.first()) {
            (Stage::Step(Step::Pick { .. }), _) => (Attempt::Pick(first.clone()), 1),
            (Stage::Step(Step::JumpOn), Some(to))
                if spot == Some(turn.arrival.to()) || moves.is_empty() && is_taken(&state, first) =>
            {
                (jump(first, to), 2)
            }
            (Stage::Step(Step::JumpOn), _) => (jump(board.coordinates(turn.arrival.to()), first), 1),
            (_, None) if named.picks => (Attempt::Pick(first.clone()), 1),
            (_, Some(to)) if is_jump(&state, first) => (jump(first, to), 2),
            _ => (Attempt::Place { color: named.color, piece: named.piece, at: first.clone() }, 1),
        };
        let chosen = resolve(&state, &attempt)?;
        moves.push(chosen);
        rest = &rest[used..];
        if rest.is_empty() {
            break;
        }
        // A position with its secrets taken out is not for playing on, and such games have no chains or picks.
        let goes_on = !state.game().has_secrets() && {
            state.apply(chosen);
            matches!(state.turn().stage, Stage::Step(Step::JumpOn) | Stage::Step(Step::Pick { .. }))
        };
        if !goes_on {
            return Err(format!("the move ends on ({}): enter one move at a time", board.name(chosen.to())));
        }
    }
    Ok(moves)
}

fn is_taken(state: &State, at: &[u32]) -> bool {
    state.game().rules().board.spot_at(at).is_some_and(|spot| state.occupant(spot).is_some())
}

/// Whether two spots are meant as a jump, and not as a placement and a pick.
fn is_jump(state: &State, from: &[u32]) -> bool {
    let pieces = &state.game().rules().pieces;
    let may_place_and_pick = pieces.iter().any(|piece| piece.picks_after_row().is_some())
        && state.legal_moves().iter().any(|legal| legal.kind() == MoveKind::Place);
    pieces.iter().any(|piece| piece.ever_moves()) && (is_taken(state, from) || !may_place_and_pick)
}

fn resolve(state: &State, attempt: &Attempt) -> Result<Move, String> {
    let board = &state.game().rules().board;
    // On stacks, people may name the very spot where the piece lands.
    if let Attempt::Place { color, piece, at } = attempt
        && let Some((_, stack)) = at.split_last()
        && board.stack_count().is_some()
        && at.len() == board.dimensions()
    {
        let dropped = resolve(state, &Attempt::Place { color: *color, piece: *piece, at: stack.to_vec() })?;
        let (stack, landing) = (join_coordinates(stack), board.name(dropped.to()));
        let lands_there = board.coordinates(dropped.to()) == at;
        return if lands_there {
            Ok(dropped)
        } else {
            Err(format!("a piece dropped on stack {stack} lands on ({landing})"))
        };
    }
    state.resolve(attempt).map_err(|reason| reason.to_string())
}

/// Two digits: the column and the row, from 0 at the top left.
fn classroom_spot(groups: &[Vec<String>], board: &Board) -> Result<Vec<u32>, String> {
    let digits = groups.concat().concat();
    let [column, row] = digits.chars().filter_map(|digit| digit.to_digit(10)).collect::<Vec<_>>()[..] else {
        return Err("a position is two digits: the column, then the row".to_owned());
    };
    match *board.sizes() {
        [columns, rows] if column < columns && row < rows => Ok(vec![column + 1, rows - row]),
        _ => Err(format!("{digits} is off the board")),
    }
}

fn in_classroom_words(reason: String, board: &Board) -> String {
    let translate =
        |reason: String, spot| reason.replace(&format!("({})", board.name(spot)), &classroom_digits(board, spot));
    (0..board.spot_count()).fold(reason, translate)
}
