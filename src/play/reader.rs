//! Reads a move as people type it: `2 3`, `b3`, `white 2,3`, `c3 to d4`, `Nf3`, or a whole chain at once.

use super::algebraic::{self, Description, Written};
use super::promoting::{Wish, settle};
use super::question::{Question, after};
use super::spelling::{classroom_digits, spell};
use super::tokens::{self, Token};
use super::{awaits_a_deal, cards, choosing, counts, meant, racing, turning};
use crate::board::{Board, Shape, Spot, join_coordinates};
use crate::engine::{Attempt, Game, Move, MoveKind, Occupant, State, Step, View};
use crate::language::source::listed;
use crate::scene::{Choice, Figures, Target, choices};
use crate::sole::sole;

const LONGEST_ENTRY: usize = 4096;
const FILLERS: [&str; 8] = ["to", "at", "on", "from", "then", "and", "place", "move"];
const CAPTURES: [&str; 4] = ["x", "pick", "take", "capture"];
/// A piece with more spots to go to is not told them all.
const MOST_TARGETS: usize = 8;

/// Why an entry makes no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{0}")]
    Unreadable(String),
    #[error("{0}")]
    Illegal(String),
    /// It names a piece that can move, but not where to.
    #[error("{question}")]
    Unfinished { from: Spot, question: String },
    /// It could be several moves.
    #[error("{0}")]
    Unclear(Question),
}

/// The moves that an entry makes, one after the other.
pub(crate) type Reading = Result<Vec<Move>, Refusal>;

/// What an entry names.
#[derive(Default)]
struct Named {
    color: Option<usize>,
    piece: Option<usize>,
    /// Whether it starts with `x` or the like.
    picks: bool,
    spots: Vec<Vec<u32>>,
    /// Whether it ends with `stop`.
    stops: bool,
}

/// The legal moves that an entry stands for, one after the other, or the reason why it is refused.
///
/// There are several only where the first forces more, as in a chain of jumps. The view is that of the seat to move.
/// `lifted` is the spot of an entry that was [unfinished](Refusal::Unfinished), which this one may finish.
pub(crate) fn read_moves(text: &str, view: &View, lifted: Option<Spot>) -> Reading {
    let (state, game) = (view.known(), view.game());
    let Some(&example) = view.legal_moves().first() else {
        return Err(Refusal::Illegal("the game is over".to_owned()));
    };
    let unreadable =
        || Refusal::Unreadable(format!("that is not a move: enter one like {}, or ? for help", spell(game, example)));
    if text.len() > LONGEST_ENTRY {
        return Err(unreadable());
    }
    if state.awaits_chance() {
        let what = if awaits_a_deal(state) { "Chance deals first" } else { "a die comes first" };
        let refusal = Refusal::Illegal(format!("{what}, written like {}", game.notation(example)));
        let loose = || cards::read(text, state).filter(|_| example.kind() == MoveKind::Deal).unwrap_or(Err(refusal));
        return state.parse_move(text).map(|chosen| vec![chosen]).or_else(|_| loose());
    }
    // An option may be called `draw`.
    if let Some(word) = game.option_named(text.trim()).or_else(|| word_move(text, state.step())) {
        return attempted(state, &Attempt::Word(word));
    }
    if let Some(reading) = choosing::read(text, state) {
        return reading;
    }
    // After a lifted piece, a lone spot is where it goes and not a placement.
    let is_meant = |exact: &Move| {
        !game.is_classroom() && (lifted.is_none() || text.contains('@') || exact.kind() != MoveKind::Place)
    };
    if let Some(exact) = view.parse_move(text).ok().filter(is_meant) {
        return Ok(vec![exact]);
    }
    let of_cards = cards::read(text, state).or_else(|| turning::read(text, state, lifted.is_some()));
    if let Some(reading) = of_cards.or_else(|| counts::read(text, state)).or_else(|| racing::read(text, state, lifted))
    {
        return reading;
    } else if game.rules().lacks_pieces() {
        return Err(unreadable());
    }
    let in_words = |text: &str| -> Result<Named, Refusal> {
        let tokens = tokens::tokens(text, game.board().sizes()[0]).ok_or_else(unreadable)?;
        name(&tokens, state).map_err(Refusal::Illegal)?.ok_or_else(unreadable)
    };
    let (written, wish) = algebraic::read(text, game).map_err(Refusal::Illegal)?;
    let mut named = match written {
        Written::Castling { is_long } => return meant::castling(is_long, state),
        Written::Described(readings) if is_only_a_spot(&readings[0], state, lifted) => {
            Named { spots: vec![readings[0].to.to_vec()], ..Named::default() }
        }
        Written::Described(readings) => return meant::described(&readings, state, wish),
        Written::Spots(spots) => Named { spots, ..Named::default() },
        Written::Other(text) => in_words(text)?,
    };
    if game.speaks_in_letters() {
        named.spots.iter().filter(|at| at.len() == 2).try_for_each(|at| spot_on_board(at, game).map(drop))?;
    }
    let Some(first) = named.spots.first().map(|at| game.board().spot_at(at)) else {
        return only_placement(&named, &choices(view)).map(|only| vec![only]).ok_or_else(unreadable);
    };
    let color_on = |spot: Option<Spot>| Some(state.occupant(spot?)?.color);
    if let Some(lifted) = lifted.filter(|_| color_on(first) != color_on(lifted)) {
        named.spots.insert(0, game.board().coordinates(lifted).to_vec());
    }
    let refusal = match follow(&named, state, wish) {
        Err(refusal @ Refusal::Illegal(_)) => lone_spot(&named, view).unwrap_or(refusal),
        reading => return reading,
    };
    whole_chain(&named, state)
        .unwrap_or_else(|| Err(if game.is_classroom() { in_classroom_words(refusal, game.board()) } else { refusal }))
}

/// Whether a bare `e4` goes on with a move, lifts a piece or places one, and so is not the move of a pawn.
fn is_only_a_spot(description: &Description, state: &State, lifted: Option<Spot>) -> bool {
    let lifts = || meant::own_pieces(state).any(|(spot, _)| state.game().board().coordinates(spot) == description.to);
    let places = || {
        let legal = state.legal_moves();
        let is_pawns = algebraic::pawn(state.game()).is_some() && legal.iter().any(|it| it.travels());
        !is_pawns && legal.iter().any(|it| it.kind() == MoveKind::Place)
    };
    (description.who, description.from) == (algebraic::Who::Unnamed, [None; 2])
        && (lifted.is_some() || state.step().is_some() || lifts() || places())
}

/// The spot at a column and a row, in a game that speaks in letters.
pub(super) fn spot_on_board(at: &[u32], game: &Game) -> Result<Spot, Refusal> {
    game.board().spot_at(at).ok_or_else(|| {
        Refusal::Illegal(match *at {
            [x @ 1..=26, y] => format!("{}{y} is off the board", char::from(b'a' + (x - 1) as u8)),
            _ => format!("({}) is off the board", join_coordinates(at)),
        })
    })
}

/// Players of draughts give only the two ends of a chain.
fn whole_chain(named: &Named, state: &State) -> Option<Reading> {
    let (game, [from, to]) = (state.game(), &named.spots[..]) else { return None };
    let (from, to) = (game.board().spot_at(from)?, game.board().spot_at(to)?);
    (game.speaks_in_letters() && !game.has_secrets() && !named.stops).then(|| meant::chain_between(from, to, state))?
}

/// The answer to one spot that is no move by itself, if it can only be the start of one.
fn lone_spot(named: &Named, view: &View) -> Option<Refusal> {
    let (state, board, choices) = (view.known(), view.game().board(), choices(view));
    let [at] = &named.spots[..] else { return None };
    let from = board.spot_at(at).filter(|&spot| !named.picks && board.spots().contains(spot))?;
    let ways = || {
        choices.iter().filter_map(|choice| match choice.targets[..] {
            [Target::Spot(from), Target::Spot(to), ..] => Some((from, to, choice.chosen)),
            _ => None,
        })
    };
    let name = |spot| view.game().spot_name(spot);
    let mut targets: Vec<String> = Vec::new();
    for target in ways().filter(|way| way.0 == from).map(|(_, to, _)| name(to)) {
        targets.extend((!targets.contains(&target)).then_some(target));
    }
    targets.extend(choices.iter().any(|it| it.chosen == Move::finish(from)).then(|| "off".to_owned()));
    if !targets.is_empty() {
        let list = if targets.len() > MOST_TARGETS { "?".to_owned() } else { format!(": {}?", listed(targets, "or")) };
        return Some(Refusal::Unfinished {
            from,
            question: format!("where should the piece on {} go{list}", name(from)),
        });
    }
    let may_place = choices.iter().any(|choice| matches!(choice.targets[..], [Target::Reserve(_), ..]));
    let (.., example) = ways().next().filter(|_| !may_place && state.step().is_none())?;
    let fault = match state.occupant(from) {
        None => format!("there is no piece on {}", name(from)),
        Some(_) if state.must_capture() => format!("you must capture, and cannot with the piece on {}", name(from)),
        Some(_) => format!("you cannot move the piece on {}", name(from)),
    };
    Some(Refusal::Illegal(format!("{fault}: name a piece and where it goes, as in {}", spell(view.game(), example))))
}

fn word_move(text: &str, step: Option<Step>) -> Option<Move> {
    Some(match text.trim().to_lowercase().as_str() {
        "pass" => Move::PASS,
        "swap" => Move::SWAP,
        "stop" => Move::STOP,
        "draw" if matches!(step, Some(Step::Answer { .. })) => Move::AGREE,
        "offer" | "draw" | "offer draw" => Move::OFFER,
        "agree" | "yes" | "y" => Move::AGREE,
        "refuse" | "no" => Move::REFUSE,
        _ => return None,
    })
}

/// Gives each token its meaning, unless one has none.
fn name(tokens: &[Token], state: &State) -> Result<Option<Named>, String> {
    let (game, board) = (state.game(), state.game().board());
    let mut named = Named::default();
    for token in tokens {
        match token {
            _ if named.stops => return Ok(None),
            Token::Word(word) if word == "stop" => named.stops = true,
            Token::Numbers(groups) if game.is_classroom() => named.spots.push(classroom_spot(groups, board)?),
            Token::Numbers(groups) => named.spots.extend(tokens::spots(groups, board)?),
            Token::Lettered(at) if !game.is_classroom() => named.spots.push(at.to_vec()),
            Token::Word(word) if named.take_word(word, game, state.step()) => {}
            _ => return Ok(None),
        }
    }
    Ok(Some(named))
}

impl Named {
    /// Takes in a word, and says whether it means anything.
    fn take_word(&mut self, word: &str, game: &Game, step: Option<Step>) -> bool {
        let word = if word == "grey" { "gray" } else { word };
        let (figures, colors) = (Figures::of(game), game.color_names());
        let shows = |&color: &usize| figures.glyph_of_color(color).is_some_and(|glyph| glyph.to_lowercase() == word);
        let by_glyph = (0..colors.len()).find(shows).filter(|_| step.is_none() && self.spots.is_empty());
        let color = colors.iter().position(|&color| color == word);
        let piece = game.piece_named(word);
        if let Some(color) = color.or(by_glyph.filter(|_| piece.is_none() && !game.has_picks())) {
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
fn only_placement(named: &Named, choices: &[Choice]) -> Option<Move> {
    let is_named = |it: Occupant| named.piece == Some(it.piece) && named.color.is_none_or(|color| color == it.color);
    sole(choices.iter().filter(|choice| matches!(choice.targets[..], [Target::Reserve(it), ..] if is_named(it))))
        .map(|only| only.chosen)
}

/// Turns the spots into moves, trying each on a copy of the position.
fn follow(named: &Named, start: &State, wish: Wish) -> Reading {
    let board = start.game().board();
    let (mut state, mut moves, mut rest) = (start.clone(), Vec::<Move>::new(), &named.spots[..]);
    if let [first, _, ..] = rest
        && state.game().has_shapes()
        && state.step().is_none()
        && !(state.game().has_moving_pieces() && is_taken(&state, first))
    {
        let spread = Attempt::Spread { color: named.color, piece: named.piece, spots: rest.to_vec() };
        return attempted(&state, &spread);
    }
    while let [first, later @ ..] = rest {
        let active = state.active_piece().map(|(_, at)| board.coordinates(at));
        let travel = |from: &[u32], to: &[u32]| Attempt::Travel { from: from.to_vec(), to: to.to_vec(), choice: None };
        let is_start = || {
            board.spot_at(first).map(|at| board.coordinates(at)) == active
                || moves.is_empty() && is_taken(&state, first)
        };
        let (attempt, used) = match (state.step(), later.first()) {
            (Some(Step::Chance { .. }), _) => return Err(Refusal::Illegal("a die comes first".to_owned())),
            _ if let Some(chosen) = choosing::attempt(&state, rest, named.color) => chosen,
            (Some(Step::Pick { .. }), _) => (Attempt::Pick(first.clone()), 1),
            (Some(Step::JumpOn), Some(to)) if is_start() => (travel(first, to), 2),
            (Some(Step::JumpOn), _) => (travel(active.unwrap_or_default(), first), 1),
            (None | Some(Step::Answer { .. } | Step::Effect { .. }), None) if named.picks => {
                (Attempt::Pick(first.clone()), 1)
            }
            (None | Some(Step::Answer { .. } | Step::Effect { .. }), Some(to)) if is_travel(&state, first) => {
                (travel(first, to), 2)
            }
            (None | Some(Step::Answer { .. } | Step::Effect { .. }), _) => {
                (Attempt::Place { color: named.color, piece: named.piece, at: first.clone(), choice: None }, 1)
            }
        };
        rest = &rest[used..];
        if rest.is_empty() && !named.stops {
            return after(&moves, settle(&state, &attempt, wish));
        }
        let chosen = resolve(&state, &attempt).map_err(Refusal::Illegal)?;
        moves.push(chosen);
        // A position with its secrets taken out is not for playing on, and such games have no chains or picks.
        let goes_on = !state.game().has_secrets() && {
            state.apply(chosen);
            state.active_piece().is_some() || state.effect_choice().is_some() && state.seat() == start.seat()
        };
        if !goes_on && rest.is_empty() {
            return Ok(moves);
        } else if !goes_on {
            let end = state.game().spot_name(chosen.to());
            return Err(Refusal::Illegal(format!("the move ends on {end}: enter one move at a time")));
        }
    }
    moves.push(resolve(&state, &Attempt::Word(Move::STOP)).map_err(Refusal::Illegal)?);
    Ok(moves)
}

fn is_taken(state: &State, at: &[u32]) -> bool {
    state.game().board().spot_at(at).is_some_and(|spot| state.occupant(spot).is_some())
}

/// Whether two spots are meant as a move on the board, and not as a placement and a pick.
fn is_travel(state: &State, from: &[u32]) -> bool {
    let may_place_and_pick =
        state.game().has_picks() && state.legal_moves().iter().any(|legal| legal.kind() == MoveKind::Place);
    state.game().board().shape() == Shape::Boxes
        || state.game().has_moving_pieces() && (is_taken(state, from) || !may_place_and_pick)
}

/// An attempt as all that an entry says.
pub(super) fn attempted(state: &State, attempt: &Attempt) -> Reading {
    resolve(state, attempt).map(|legal| vec![legal]).map_err(Refusal::Illegal)
}

/// The legal move that an attempt stands for, or the reason why there is none.
pub(crate) fn resolve(state: &State, attempt: &Attempt) -> Result<Move, String> {
    let board = state.game().board();
    // On stacks, people may name the very spot where the piece lands.
    if let Attempt::Place { color, piece, at, choice } = attempt
        && let Some((_, stack)) = at.split_last()
        && board.stack_count().is_some()
        && at.len() == board.dimensions()
    {
        let dropped =
            resolve(state, &Attempt::Place { color: *color, piece: *piece, at: stack.to_vec(), choice: *choice })?;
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

fn in_classroom_words(mut refusal: Refusal, board: &Board) -> Refusal {
    let (Refusal::Unreadable(text) | Refusal::Illegal(text) | Refusal::Unfinished { question: text, .. }) =
        &mut refusal
    else {
        return refusal;
    };
    for spot in 0..board.spot_count() {
        *text = text.replace(&format!("({})", board.name(spot)), &classroom_digits(board, spot));
    }
    refusal
}
