//! The ways to make each legal move by pointing, and the reason why other pointing makes none.
//!
//! A target is a letter and a name: `s12` is a spot, `r3` a figure in reserve, `p5` a figure to become, `wpass` a word,
//! `c7` a card, `f1` the end of a player's track, and `t2.3` the third seed from the top of a heap.

use serde_json::{Value, json};

use super::naming::{label, respelled};
use crate::board::{Shape, Spot};
use crate::engine::{Attempt, Move, MoveKind, Occupant, View};
use crate::language::source::capitalized;
use crate::play::resolve;
use crate::scene::{Choice, Figures, TALLEST_HEAP, Target, choices};

/// What the seat to move can do.
pub(super) fn turn(view: &View, task: Option<String>) -> Value {
    let task = task.map(|task| capitalized(&respelled(view.game(), &task)));
    if view.known().awaits_chance() {
        let roll = json!({ "text": "roll", "label": "roll", "ways": [["wroll"]], "isInAnyOrder": false });
        return json!({ "task": task, "choices": [roll], "lifted": null, "proxies": [], "isRoll": true });
    }
    let (game, choices, figures) = (view.game(), choices(view), Figures::of(view.game()));
    let name = |target: &Target| match target {
        Target::Spot(spot) => format!("s{spot}"),
        Target::Reserve(piece) => format!("r{}", figures.index_of(*piece)),
        Target::Promotion(piece) => format!("p{}", figures.index_of(*piece)),
        Target::Word(word) => format!("w{word}"),
        Target::Card(card) => format!("c{card}"),
        Target::Finish(player) => format!("f{player}"),
    };
    let placing = Placing::of(view, &choices);
    let of_choice = |choice: &Choice| {
        let ways = if game.rules().tracks.by_player.is_empty() {
            placing.ways(&choice.targets)
        } else {
            ways_in_a_race(view, &placing, choice, &choices)
        };
        let mut ways: Vec<Vec<String>> = ways.iter().map(|way| way.iter().map(name).collect()).collect();
        if choice.chosen.kind() == MoveKind::Take && choice.chosen.value() <= TALLEST_HEAP {
            ways.push(vec![format!("t{}.{}", choice.chosen.to(), choice.chosen.value())]);
        }
        let (text, is_in_any_order) = (game.notation(choice.chosen), choice.chosen.pose().is_some());
        json!({ "text": text, "label": label(game, choice.chosen), "ways": ways, "isInAnyOrder": is_in_any_order })
    };
    json!({
        "task": task,
        "isRoll": false,
        "choices": choices.iter().map(of_choice).collect::<Vec<_>>(),
        "lifted": lifted(view, &choices).map(|spot| name(&Target::Spot(spot))),
        "proxies": proxies(view, &choices),
    })
}

/// How the placements of a turn can be told apart.
struct Placing {
    has_one_stock: bool,
    has_one_spot: bool,
    /// Whether a spot may be pointed at first. In chess that would drop pieces by mistake.
    spot_can_lead: bool,
}

impl Placing {
    fn of(view: &View, choices: &[Choice]) -> Self {
        let mut stocks = choices.iter().map(|choice| &choice.targets[0]).filter(|it| matches!(it, Target::Reserve(_)));
        let first = stocks.next();
        let (game, has_one_stock) = (view.game(), stocks.all(|other| Some(other) == first));
        let is_like_chess = game.speaks_in_letters() && choices.iter().any(|choice| choice.chosen.travels());
        let spot_can_lead = !is_like_chess && (has_one_stock || !game.has_shapes());
        Self { has_one_stock, has_one_spot: game.board().spots().len() == 1, spot_can_lead }
    }

    /// Each order in which a move's targets may be pointed at. None begins with all of another.
    fn ways(&self, targets: &[Target]) -> Vec<Vec<Target>> {
        let [stock @ Target::Reserve(_), rest @ ..] = targets else { return vec![targets.to_vec()] };
        let (spots, promotion) = rest.split_at(rest.iter().take_while(|it| matches!(it, Target::Spot(_))).count());
        let stock = std::slice::from_ref(stock);
        let from_the_reserve = [stock, if self.has_one_spot { &[] } else { spots }, promotion].concat();
        let from_the_board = [spots, if self.has_one_stock { &[] } else { stock }, promotion].concat();
        self.spot_can_lead.then_some(from_the_board).into_iter().chain([from_the_reserve]).collect()
    }
}

/// Where the whole roll is one move, a piece that has only one needs no more than to be pointed at. Dragging it works too,
/// so this is the one case in which a way begins with all of another, of the same move.
fn ways_in_a_race(view: &View, placing: &Placing, choice: &Choice, all: &[Choice]) -> Vec<Vec<Target>> {
    let starting_with = |first: &Target| all.iter().filter(|other| other.targets[0] == *first).count();
    let mut ways = placing.ways(&choice.targets);
    // A spot from which a piece can move does not stand for entering there.
    ways.retain(|way| way[0] == choice.targets[0] || starting_with(&way[0]) == 0);
    if let [piece, Target::Spot(_) | Target::Finish(_)] = &choice.targets[..]
        && !view.game().rules().dice.each_is_a_move
        && view.known().step().is_none()
        && starting_with(piece) == 1
    {
        ways.insert(ways.len() - 1, vec![piece.clone()]);
    }
    ways
}

/// The spot of the piece that has to move on.
fn lifted(view: &View, choices: &[Choice]) -> Option<Spot> {
    let mut starts = choices.iter().filter(|choice| choice.chosen.travels()).map(|choice| choice.chosen.from());
    starts.next().filter(|&first| view.known().step().is_some() && starts.all(|other| other == first))
}

/// Pairs of a spot and the one that is meant by pointing at it: where a piece would land, or the corner of a block.
fn proxies(view: &View, choices: &[Choice]) -> Vec<[Spot; 2]> {
    let (board, blocks) = (view.game().board(), view.known().blocks_to_turn());
    let is_in_one = |spot: &&Spot| blocks.iter().filter(|block| block.contains(spot)).count() == 1;
    let mut proxies: Vec<_> =
        blocks.iter().flat_map(|it| it.iter().filter(is_in_one).map(|&spot| [spot, it[0]])).collect();
    if let Some(stacks) = board.stack_count() {
        let landings = choices.iter().filter(|it| it.chosen.kind() == MoveKind::Place).map(|it| it.chosen.to());
        proxies
            .extend(landings.flat_map(|to| (to % stacks..board.spot_count()).step_by(stacks).map(move |it| [it, to])));
    }
    proxies.retain(|[spot, meant]| spot != meant);
    proxies.sort_unstable();
    proxies.dedup();
    proxies
}

/// Why pointing at these targets makes no move, as a sentence.
pub(super) fn why_not(view: &View, targets: &[String]) -> String {
    let (game, board) = (view.game(), view.game().board());
    let numbers = |letter: char| targets.iter().filter_map(move |it| it.strip_prefix(letter)?.parse::<usize>().ok());
    let spots: Vec<Spot> = numbers('s').filter(|&spot| spot < board.spot_count()).collect();
    let kinds = game.rules().pieces.len().max(1);
    let stock = numbers('r').next().map(|figure| Occupant { color: figure / kinds, piece: figure % kinds });
    let take = targets.iter().find_map(|it| {
        let (heap, seeds) = it.strip_prefix('t')?.split_once('.')?;
        Some(Attempt::Take { seeds: seeds.parse().ok()?, heap: vec![heap.parse::<u32>().ok()?.checked_add(1)?] })
    });
    let at = |spot: Spot| board.coordinates(spot).to_vec();
    let refusal = |attempt: Attempt| resolve(view.known(), &attempt).err();
    let reason = match (board.shape(), &spots[..]) {
        _ if view.known().awaits_chance() => Some("the roll comes first".to_owned()),
        _ if let Some(card) =
            numbers('c').next_back().filter(|&card| game.deck().is_some_and(|deck| card < deck.size())) =>
        {
            refusal(Attempt::Word(Move::of_card(card as u8, None)))
        }
        (_, &[spot])
            if game.rules().shuffles.as_ref().is_some_and(|it| it.face_down().is_some())
                && !game.has_moving_pieces()
                && !game.has_placements() =>
        {
            refusal(Attempt::Flip(at(spot)))
        }
        (Shape::Heaps, _) if take.is_some() => take.and_then(refusal),
        (Shape::Heaps, &[.., heap]) => Some(format!("nothing can be taken from heap {}", heap + 1)),
        (Shape::Pits, &[pit]) => refusal(Attempt::Place { color: None, piece: None, at: at(pit), choice: None }),
        (Shape::Heaps | Shape::Pits | Shape::Nothing, _) => None,
        (_, &[from]) if numbers('f').next().is_some() => refusal(Attempt::Finish(at(from))),
        (_, []) if numbers('f').next().is_some() => Some("choose a piece first".to_owned()),
        _ => reason(view, stock.filter(|it| it.color < game.color_names().len()), &spots),
    };
    capitalized(&respelled(game, reason.as_deref().unwrap_or("that makes no move"))) + "."
}

fn reason(view: &View, stock: Option<Occupant>, spots: &[Spot]) -> Option<String> {
    let (game, known, legal) = (view.game(), view.known(), view.legal_moves());
    let at = |spot: Spot| game.board().coordinates(spot).to_vec();
    let placement = legal.iter().find(|it| it.kind() == MoveKind::Place);
    let placed = stock.or(placement.map(|&it| known.mover_of(it)));
    let (color, piece) = (placed.map(|it| it.color), placed.map(|it| it.piece));
    let is_lifting = |from: Spot| stock.is_none() && game.has_moving_pieces() && known.occupant(from).is_some();
    let attempt = match *spots {
        [] => return Some("that piece cannot be placed now".to_owned()),
        [spot] if legal.iter().any(|it| it.picks()) => Attempt::Pick(at(spot)),
        [_] if legal.iter().any(|it| it.kind() == MoveKind::Rotate) => return Some("that is in no block".to_owned()),
        [line] if game.board().shape() == Shape::Boxes => {
            let is_line = game.board().is_between_dots(line);
            return Some(
                if is_line { "that line cannot be drawn" } else { "point at a line between two dots" }.to_owned(),
            );
        }
        [from] if is_lifting(from) && (legal.iter().any(|it| it.travels()) || !known.dice().is_empty()) => {
            return Some(immobility(view, from, &legal));
        }
        [from, to] if is_lifting(from) => Attempt::Travel { from: at(from), to: at(to), choice: None },
        [spot]
            if stock.is_none() && known.occupant(spot).is_none() && legal.iter().any(|it| it.travels()) && {
                placement.is_none() || game.speaks_in_letters()
            } =>
        {
            return Some(format!("there is no piece on {}: choose one first", game.spot_name(spot)));
        }
        [spot] if !game.has_shapes() => {
            let place =
                at(spot)[..game.board().dimensions() - usize::from(game.board().stack_count().is_some())].to_vec();
            Attempt::Place { color, piece, at: place, choice: None }
        }
        [spot] if known.occupant(spot).is_some() => return Some(format!("{} is occupied", game.spot_name(spot))),
        [spot] => return Some(format!("no piece can be placed so that it covers {}", game.spot_name(spot))),
        _ => Attempt::Spread { color, piece, spots: spots.iter().map(|&spot| at(spot)).collect() },
    };
    resolve(known, &attempt).err()
}

fn immobility(view: &View, from: Spot, legal: &[Move]) -> String {
    let (known, spot) = (view.known(), view.game().spot_name(from));
    let own = view.seat().and_then(|seat| known.color_of(seat));
    let is_theirs = known.occupant(from).is_some_and(|piece| own.is_some_and(|own| own != piece.color));
    match known.active_piece().filter(|_| legal.iter().all(|it| !it.picks())) {
        Some((_, at)) => format!("the piece on {} is in the middle of its move", view.game().spot_name(at)),
        None if is_theirs => format!("the piece on {spot} is not yours"),
        None if known.players_in_check().any(|it| it == known.player()) => {
            format!("you are in check, and the piece on {spot} has no move that ends it")
        }
        None if known.must_capture() => format!("you must capture, and cannot with the piece on {spot}"),
        None if !known.dice().is_empty() && legal.iter().all(|it| it.kind() == MoveKind::Place) => {
            format!("the piece on {spot} cannot move: bring one in from the reserve")
        }
        None if !known.dice().is_empty() => format!("the piece on {spot} has no move with this roll"),
        None => format!("the piece on {spot} has no legal move"),
    }
}
