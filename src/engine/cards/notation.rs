//! How the moves of cards, bets, numbers and face-down pieces are written.

use super::{Bet, UNSEEN};
use crate::engine::{Game, Move, MoveKind, Occupant};
use crate::rules::{MAX_CHOICE, Shuffles};

impl Game {
    /// `deal:queen-spades` or `8-clubs=hearts`. A card that was not seen is `?`.
    pub(in crate::engine) fn card_notation(&self, chosen: Move) -> String {
        let Some(deck) = self.deck() else { return String::new() };
        let card = if chosen.card() == UNSEEN { "?".to_owned() } else { deck.notation(chosen.card()) };
        match chosen.named_suit() {
            _ if chosen.kind() == MoveKind::Deal => format!("deal:{card}"),
            Some(suit) => format!("{card}={}", deck.suits[usize::from(suit)]),
            None => card,
        }
    }

    /// `deal:red-soldier`, and `deal:red-soldier:2` for the second of them.
    pub(in crate::engine) fn piece_notation(&self, shuffles: &Shuffles, index: usize) -> String {
        let (color, piece) = shuffles.pieces[index];
        let piece = format!("deal:{}", self.occupant_name(Occupant { color, piece }));
        match shuffles.copy_number(index) {
            1 => piece,
            number => format!("{piece}:{number}"),
        }
    }

    /// Whether the game has the card, the suit or the piece of such a move.
    pub(in crate::engine) fn has_parts_of(&self, chosen: Move) -> bool {
        match chosen.kind() {
            MoveKind::Deal | MoveKind::Card => self.deck().is_some_and(|deck| {
                (usize::from(chosen.card()) < deck.size() || chosen.card() == UNSEEN)
                    && chosen.named_suit().is_none_or(|suit| usize::from(suit) < deck.suits.len())
            }),
            MoveKind::DealPiece => {
                self.rules().shuffles.as_ref().is_some_and(|it| (chosen.value() as usize) < it.pieces.len())
            }
            _ => true,
        }
    }

    /// The move of a card, a bet, a number or a dealt piece that some text in lower case stands for.
    pub(in crate::engine) fn read_card_move(&self, text: &str) -> Option<Move> {
        if let Some(number) = text.strip_prefix("choose:") {
            return number.parse().ok().map(|number: u32| Move::choose(number.min(MAX_CHOICE + 1)));
        }
        if let Some(card) = text.strip_prefix("deal:") {
            let piece = || {
                let shuffles = self.rules().shuffles.as_ref()?;
                (0..shuffles.pieces.len())
                    .find(|&index| self.piece_notation(shuffles, index) == text)
                    .map(Move::deal_piece)
            };
            return self.deck().and_then(|deck| deck.read(card)).map(Move::deal).or_else(piece);
        }
        let deck = self.deck()?;
        match text.split_once('=') {
            Some((card, suit)) => {
                Some(Move::of_card(deck.read(card)?, Some(deck.suits.iter().position(|it| it == suit)? as u8)))
            }
            None => {
                let bet = || Bet::ALL.into_iter().find(|bet| bet.word() == text).filter(|_| self.has_betting());
                deck.read(text).map(|card| Move::of_card(card, None)).or_else(|| bet().map(Move::of_bet))
            }
        }
    }
}
