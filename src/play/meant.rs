//! Finds the move that a short entry means, or the reason why that move is illegal.

use super::algebraic::{Description, Manner, Who, pawn};
use super::promoting::{Wish, settle};
use super::question::{Answer, Question};
use super::reader::{Reading, Refusal, spot_on_board};
use super::spelling::spell;
use crate::board::Spot;
use crate::engine::{Attempt, Move, Occupant, State, Step};
use crate::language::source::listed;
use crate::rules::{Method, Piece, Power};

/// The search for a chain between two spots gives up after so many jumps.
const MOST_JUMPS: usize = 5000;
/// A refusal gives the reasons of so many pieces at most.
const MOST_REASONS: usize = 2;

/// The move that one of some readings of an entry describes. The first is the standard one.
pub(super) fn described(readings: &[Description], state: &State, wish: Wish) -> Reading {
    let to = spot_on_board(&readings[0].to, state.game())?;
    let mut legal: Vec<Move> = state.legal_moves().into_iter().map(|it| state.unchosen(it)).collect();
    legal.sort();
    legal.dedup();
    let searches: Vec<Search> = readings.iter().map(|&description| Search::new(description, to, state)).collect();
    // `bxc3` is not the bishop's move only because the pawn is pinned.
    let first =
        searches.iter().position(|it| !it.near_misses().is_empty() || legal.iter().any(|&legal| it.fits(legal)));
    let searches = &searches[first.unwrap_or(0)..];
    let fitting = |search: &Search| legal.iter().copied().filter(|&it| search.fits(it)).collect::<Vec<_>>();
    let mut moves = fitting(&searches[0]);
    let standard = (moves.len() == 1).then_some(0);
    if moves.is_empty() {
        return searches[0].refusal(wish);
    }
    let others: Vec<Move> = searches[1..].iter().flat_map(fitting).filter(|it| !moves.contains(it)).collect();
    moves.extend(others);
    which(&moves, standard, state, wish)
}

/// `O-O` goes to the right as the bottom side sees it, and `O-O-O` to the left.
pub(super) fn castling(is_long: bool, state: &State) -> Reading {
    let (board, sign) = (state.game().board(), if is_long { -1 } else { 1 });
    let mut tries = Vec::new();
    for (from, Occupant { color, piece }) in own_pieces(state) {
        for power in &rules_of(state, piece).powers {
            let Power::Castles { steps, with: _ } = *power else { continue };
            tries.extend(board.offset(from, &[sign * steps as i64, 0]).map(|to| Move::travel(color, piece, from, to)));
        }
    }
    // A piece that is away from home may get there by one of its other ways.
    let castles = |&chosen: &Move| {
        let (side, ways) = (state.game().rules().sides[state.player()], &rules_of(state, chosen.piece()).moves);
        !ways.iter().any(|it| it.way.span(board, side, chosen.from()).contains(chosen.to()))
    };
    tries.retain(castles);
    let legal: Vec<Move> = tries.iter().copied().filter(|&it| state.check(it).is_ok()).collect();
    match (tries.first(), &legal[..]) {
        (None, _) => Err(Refusal::Illegal("you have no piece that can castle that way".to_owned())),
        (Some(&illegal), []) => attempt(illegal, state, Wish::Unsaid),
        (Some(_), legal) => which(legal, None, state, Wish::Unsaid),
    }
}

/// The chain of jumps of which only the two ends are given, if there is any.
pub(super) fn chain_between(from: Spot, to: Spot, start: &State) -> Option<Reading> {
    let (mut chains, mut open, mut jumps) = (Vec::new(), vec![(start.clone(), Vec::new())], 0);
    while let Some((state, made)) = open.pop() {
        for jump in state.legal_moves().into_iter().filter(|it| it.travels() && (!made.is_empty() || it.from() == from))
        {
            let (mut next, chain) = (state.clone(), [&made[..], &[jump]].concat());
            next.apply(jump);
            jumps += 1;
            match next.step() {
                _ if jumps > MOST_JUMPS => return None,
                Some(Step::JumpOn) => open.push((next, chain)),
                _ => chains.extend((jump.to() == to && !made.is_empty()).then_some(chain)),
            }
        }
    }
    if chains.len() < 2 {
        return chains.pop().map(Ok);
    }
    chains.sort();
    let game = start.game();
    let written = |chain: &Vec<Move>| {
        let choice = chain.last().and_then(|last| last.choice()).map(|into| format!("={}", game.letter(into)));
        let spots: Vec<String> =
            [from].into_iter().chain(chain.iter().map(|it| it.to())).map(|it| game.spot_name(it)).collect();
        spots.join("x") + &choice.unwrap_or_default()
    };
    let answer = |(number, chain): (usize, &Vec<Move>)| Answer {
        label: format!("{number} ({})", written(chain)),
        words: vec![number.to_string()],
        reading: Ok(chain.clone()),
    };
    Some(Err(Refusal::Unclear(Question {
        topic: "Which way".to_owned(),
        complaint: format!("that could be {}: say which", listed(chains.iter().map(written), "or")),
        answers: (1..).zip(&chains).map(answer).collect(),
        standard: None,
    })))
}

/// The only one of some legal moves, or else the question which.
fn which(moves: &[Move], standard: Option<usize>, state: &State, wish: Wish) -> Reading {
    if let [only] = *moves {
        return attempt(only, state, wish);
    }
    let game = state.game();
    let answer = |&chosen: &Move| {
        let name = rules_of(state, chosen.piece()).name.clone();
        let source = if chosen.travels() { game.spot_name(chosen.from()) } else { "reserve".to_owned() };
        let is_told_apart =
            moves.iter().filter(|it| (it.travels(), it.from()) == (chosen.travels(), chosen.from())).count() == 1;
        let key = if is_told_apart { source } else { spell(game, chosen) };
        Answer { label: format!("{key} ({name})"), words: vec![key, name], reading: attempt(chosen, state, wish) }
    };
    Err(Refusal::Unclear(Question {
        topic: "Which piece".to_owned(),
        complaint: format!("that could be {}: say which", listed(moves.iter().map(|&it| spell(game, it)), "or")),
        answers: moves.iter().map(answer).collect(),
        standard,
    }))
}

/// Tries a placement or a move on the board, which has no choice of promotion.
fn attempt(plain: Move, state: &State, wish: Wish) -> Reading {
    let at = |spot| state.game().board().coordinates(spot).to_vec();
    let attempt = match plain.travels() {
        true => Attempt::Travel { from: at(plain.from()), to: at(plain.to()), choice: None },
        false => {
            Attempt::Place { color: Some(plain.color()), piece: Some(plain.piece()), at: at(plain.to()), choice: None }
        }
    };
    settle(state, &attempt, wish)
}

/// The pieces that the player to move may move.
pub(super) fn own_pieces(state: &State) -> impl Iterator<Item = (Spot, Occupant)> {
    let color = state.seat().and_then(|seat| state.color_of(seat));
    let standing = state.game().board().spots().iter().filter_map(|spot| Some((spot, state.occupant(spot)?)));
    standing.filter(move |(_, it)| color.is_none_or(|color| color == it.color))
}

fn rules_of(state: &State, kind: usize) -> &Piece {
    &state.game().rules().pieces_of(state.player())[kind]
}

/// One reading of an entry, held against a position.
struct Search<'a> {
    state: &'a State,
    description: Description,
    to: Spot,
    /// The moves to the target, legal or not, of every piece on the board that fits.
    travels: Vec<Move>,
}

impl<'a> Search<'a> {
    fn new(mut description: Description, to: Spot, state: &'a State) -> Self {
        if description.who == Who::Unnamed {
            description.who = pawn(state.game()).map_or(Who::Unnamed, Who::Kind);
        }
        let origins = state.setup().origins;
        let fits = |&(spot, it): &(Spot, Occupant)| {
            let mut given = description.from.iter().zip(state.game().board().coordinates(spot));
            let is_named = match description.who {
                Who::Unnamed => true,
                Who::Kind(kind) => it.piece == kind,
                Who::Once(kind) => origins.get(spot) == Some(&Some(kind)),
            };
            is_named
                && description.manner != Manner::Placed
                && given.all(|(given, at)| given.is_none_or(|it| it == *at))
        };
        let travels = own_pieces(state).filter(fits).map(|(from, it)| Move::travel(it.color, it.piece, from, to));
        Self { state, description, to, travels: travels.collect() }
    }

    fn fits(&self, legal: Move) -> bool {
        let Description { who, manner, from: _, to: _ } = self.description;
        match manner {
            Manner::Placed | Manner::TravelsOrPlaced if legal.arrives() && !legal.travels() => {
                legal.to() == self.to && who == Who::Kind(legal.piece())
            }
            _ => self.travels.contains(&legal) && (manner != Manner::Captures || self.could_capture(legal)),
        }
    }

    /// A piece that only covers takes nothing on an empty spot, unless en passant.
    fn could_capture(&self, travel: Move) -> bool {
        let piece = rules_of(self.state, travel.piece());
        let passer = self.state.setup().passer.filter(|_| piece.has(Power::EnPassant));
        self.state.occupant(self.to).is_some()
            || passer.is_some_and(|(_, crossed)| crossed.contains(self.to))
            || piece.methods().any(|method| !matches!(method, Method::Cover(_)))
    }

    /// The travels that would do on another board, those in the manner described if there are any.
    fn near_misses(&self) -> Vec<Move> {
        let rules = self.state.game().rules();
        let reaching = |captures: bool| {
            let reaches = |travel: &Move| {
                let piece = rules_of(self.state, travel.piece());
                let ways: Vec<_> = match captures {
                    true => piece.methods().filter_map(Method::way).collect(),
                    false => piece.moves.iter().map(|it| it.way).collect(),
                };
                let side = rules.sides[self.state.player()];
                ways.into_iter().any(|way| way.span(&rules.board, side, travel.from()).contains(self.to))
            };
            self.travels.iter().copied().filter(reaches).collect::<Vec<_>>()
        };
        let captures = self.description.manner == Manner::Captures;
        let likely = reaching(captures);
        if likely.is_empty() && self.state.occupant(self.to).is_some() { reaching(!captures) } else { likely }
    }

    /// Why no legal move fits.
    fn refusal(&self, wish: Wish) -> Reading {
        let (state, game, Description { who, manner, from, to }) = (self.state, self.state.game(), self.description);
        let (target, mut meant) = (game.spot_name(self.to), self.near_misses());
        if let Who::Kind(kind) = who
            && (manner == Manner::Placed
                || manner == Manner::TravelsOrPlaced && self.travels.is_empty() && game.has_placements())
        {
            return settle(
                state,
                &Attempt::Place { color: None, piece: Some(kind), at: to.to_vec(), choice: None },
                wish,
            );
        }
        if manner == Manner::Captures && !meant.is_empty() && !meant.iter().any(|&it| self.could_capture(it)) {
            return Err(Refusal::Illegal(format!("there is nothing to capture on {target}")));
        }
        if meant.is_empty() && self.travels.len() == 1 {
            meant.clone_from(&self.travels);
        }
        let mut reasons: Vec<String> = Vec::new();
        for refusal in meant.into_iter().filter_map(|it| attempt(it, state, wish).err()) {
            let reason = refusal.to_string();
            reasons.extend((!reasons.contains(&reason) && reasons.len() < MOST_REASONS).then_some(reason));
        }
        let noun = match who {
            Who::Unnamed => "piece".to_owned(),
            Who::Kind(kind) => rules_of(state, kind).name.clone(),
            Who::Once(kind) => format!("promoted {}", rules_of(state, kind).name),
        };
        let letter = |x: u32| char::from(b'a' + (x - 1) as u8);
        let place = match from {
            [Some(x), Some(y)] => format!(" on {}{y}", letter(x)),
            [Some(x), None] => format!(" in column {}", letter(x)),
            [None, Some(y)] => format!(" in row {y}"),
            [None, None] if self.travels.is_empty() => " on the board".to_owned(),
            [None, None] => String::new(),
        };
        let verb = if manner == Manner::Captures { "capture on" } else { "go to" };
        Err(Refusal::Illegal(match () {
            () if self.travels.is_empty() => format!("you have no {noun}{place}"),
            () if reasons.is_empty() => format!("no {noun} of yours{place} can {verb} {target}"),
            () => reasons.join(", and "),
        }))
    }
}
