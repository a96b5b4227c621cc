//! How the moves of a game are typed, with an example of each kind.

use super::algebraic::has_numbered_squares;
use super::spell;
use crate::board::{Directions, Shape};
use crate::engine::{Game, Move, MoveKind};
use crate::language::source::listed;
use crate::rules::{CardEffect, Effect, GiveTo, Hands, Power, Reaction, Trigger};

/// A sentence for each kind of move that the game has.
pub(crate) fn typing_moves(game: &Game) -> Vec<String> {
    let (board, opening) = (game.board(), game.start().legal_moves());
    let spot = board.spots().first().unwrap_or(0);
    let neighbor = board.neighbors(spot, Directions::ANY).next().unwrap_or(spot);
    // A move that is legal at the start makes the best example.
    let example = |kind: MoveKind, made_up: Move| {
        spell(game, opening.iter().copied().find(|legal| legal.kind() == kind).unwrap_or(made_up))
    };
    let mut points = Vec::new();
    let rolls = |rule: &&Reaction| rule.effects.iter().any(|deed| matches!(deed.effect, Effect::Roll(_)));
    if game.rules().reactions().filter(rolls).any(|rule| !matches!(rule.trigger, Trigger::Option(_))) {
        points.push("To roll, press Enter.".to_owned());
    }
    points.extend(game.rules().has_dice().then(|| "In a list of moves each die is one, as in `roll:1`.".to_owned()));
    points.extend(of_cards(game));
    let track = game.rules().tracks.of(0);
    if board.shape() == Shape::Heaps {
        let example = example(MoveKind::Take, Move::take(1, spot));
        points.push(format!("To take from a heap, type how many, `@` and the heap, as in `{example}`."));
    } else if board.shape() == Shape::Pits {
        let example = example(MoveKind::Sow, Move::sow(spot));
        points.push(format!("To sow, type the pit, as in `{example}`, or only its column."));
    } else if let &[first, .., last] = track {
        let [enter, run, finish] = [Move::place(0, 0, first), Move::travel(0, 0, first, track[1]), Move::finish(last)]
            .map(|made_up| spell(game, made_up));
        points
            .extend(game.has_placements().then(|| format!("To enter a piece, type where it lands, as in `{enter}`.")));
        points.push(format!("To move a piece, type where from and where to, as in `{run}`, or only where from."));
        let finishes = game.rules().every_piece().any(|piece| piece.racing.finish.is_some());
        points.extend(finishes.then(|| format!("To finish, type the spot and `off`, as in `{finish}`.")));
    } else if board.shape() == Shape::Boxes {
        let example = example(MoveKind::Place, Move::place(0, 0, spot));
        points.push(format!("To draw a line, type its two dots, as in `{example}`."));
    } else if game.has_placements() {
        let example = example(MoveKind::Place, Move::place(0, 0, spot));
        let what = if example.contains('@') { "what to place, `@` and " } else { "" };
        let target = match board.stack_count() {
            _ if game.is_classroom() => "the column and the row as two digits",
            Some(_) => "the stack",
            None if example.contains('+') => "its spots",
            None => "the spot",
        };
        points.push(format!("To place a piece, type {what}{target}, as in `{example}`."));
    }
    if game.has_moving_pieces() && track.len() < 2 {
        let example = example(MoveKind::Travel, Move::travel(0, 0, spot, neighbor));
        points.push(format!("To move a piece, type where from and where to, as in `{example}`."));
    }
    if game.has_picks() {
        points.push(format!("To pick a captive, type `x` and its spot, as in `{}`.", spell(game, Move::pick(spot))));
    }
    if let Some(Effect::Rotate(blocks)) = game.rules().effects().find(|effect| matches!(effect, Effect::Rotate(_))) {
        let example = spell(game, Move::rotation(blocks[0][0], false));
        points.push(format!("To turn a block, type `left` or `right` and a spot in it, as in `{example}`."));
    }
    let options = listed(game.rules().option_names.iter().map(|name| format!("`{name}`")), "or");
    points.extend((!options.is_empty()).then(|| format!("To take an option, type its name: {options}.")));
    if game.speaks_in_letters() {
        points.extend(customs(game, &opening));
    } else if board.dimensions() == 2
        && board.shape().holds_pieces()
        && board.stack_count().is_none()
        && !game.is_classroom()
    {
        points.push("A letter may stand for x: `b3` is `2,3`.".to_owned());
    }
    let words = [
        (game.has_passing(), "`pass` to pass"),
        (
            game.rules().every_piece().any(|it| it.has(Power::MayStop)),
            if game.rules().every_piece().any(|it| it.takes_runs()) {
                "`stop` to end a chain early"
            } else {
                "`stop` to end a chain of jumps early"
            },
        ),
        (game.has_swap(), "`swap` to swap"),
        (game.has_draw_offers(), "`offer` to offer a draw (the answers are `agree` and `refuse`)"),
    ];
    let words = listed(words.into_iter().filter(|&(is_open, _)| is_open).map(|(_, words)| words), "and");
    points.extend((!words.is_empty()).then(|| format!("Type {words}.")));
    points
}

/// The same for cards, bets, numbers and face-down pieces.
fn of_cards(game: &Game) -> Vec<String> {
    let (rules, mut points) = (game.rules(), Vec::new());
    if let Some(cards) = &rules.cards {
        let (deck, last) = (&cards.deck, (cards.deck.size() - 1) as u8);
        let gives =
            rules.effects().any(|it| matches!(it, Effect::Cards(CardEffect::Give(to, _)) if *to != GiveTo::Play));
        let (code, name) = (spell(game, Move::of_card(last, None)), deck.name(last));
        if cards.hands != Hands::FaceDown && (gives || cards.phases.iter().any(|play| play.goes_to.is_some())) {
            points.push(match deck.suits.is_empty() {
                true => format!("To choose a card, type its name, as in `{name}`."),
                false => format!("To choose a card, type `{code}` or `{name}`, or only a rank that leaves no doubt."),
            });
            points.extend(gives.then(|| "Cards that are given up together may go on one line.".to_owned()));
        }
        if let Some((wild, suit)) = cards.phases.iter().find_map(|play| play.wild.first()).zip(deck.suits.last()) {
            let wild = spell(game, Move::of_card(wild as u8, None));
            points.push(format!("After a wild card, name the suit, as in `{wild} {suit}`."));
        }
        points.extend(game.has_betting().then(|| "To bet, type `check`, `bet`, `fold`, `call` or `raise`.".to_owned()));
        points
            .push(format!("In a list of moves each card that is dealt is one, as in `deal:{}`.", deck.notation(last)));
    }
    if rules.effects().any(|effect| matches!(effect, Effect::Choose(_))) {
        points.push("To choose a number, type it.".to_owned());
    }
    if let Some(shuffles) = &rules.shuffles {
        let flip = shuffles.face_down().and_then(|lot| lot.spots.first()).map(|spot| spell(game, Move::flip(spot)));
        points.extend(flip.map(|flip| format!("To turn up a piece, type `{flip}`, or only the spot.")));
        let deal = game.notation(Move::deal_piece(0));
        points.push(format!("In a list of moves Chance says what a shuffled piece is, as in `{deal}`."));
    }
    points
}

/// The shorter notations that apply to a game that speaks in letters.
fn customs(game: &Game, opening: &[Move]) -> Vec<String> {
    let (pieces, mut points) = (|| game.rules().every_piece(), Vec::new());
    if let Some(example) =
        opening.iter().find(|it| it.travels() && it.choice().is_none() && game.rules().pieces.len() > 2)
    {
        let example = game.letter(example.piece()) + &game.spot_name(example.to());
        points.push(format!("The piece's letter and its target will do, as in `{example}`."));
    }
    if pieces().flat_map(|piece| &piece.powers).any(|power| matches!(power, Power::Castles { .. })) {
        points.push("`O-O` and `O-O-O` castle.".to_owned());
    }
    let promotions = || pieces().flat_map(|piece| &piece.promotions);
    if let Some(into) = promotions().find(|it| it.offers_choice()).and_then(|it| it.into.iter().next()) {
        let declining = if promotions().any(|it| it.optional) { ", or a bare `=` not to" } else { "" };
        points.push(format!("Add a letter such as `={}` to promote{declining}.", game.letter(into)));
    }
    if game.rules().reincarnates() && promotions().any(|it| it.when_moving) {
        points.push("The squares of shogi, from `1a` at the top right, are read too.".to_owned());
    }
    if has_numbered_squares(game) {
        points.push("The dark squares may be given by number, from 1 at the top left.".to_owned());
    }
    points
}
