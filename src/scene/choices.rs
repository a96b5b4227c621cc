//! Each legal move as a sequence of things to point at.

use crate::board::Spot;
use crate::engine::{Bet, Move, MoveKind, Occupant, State, View};
use crate::rules::Card;

/// A legal move, and how it is made by pointing. No choice's targets begin with all those of another.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choice {
    pub targets: Vec<Target>,
    pub chosen: Move,
}

/// Something to point at.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Target {
    Spot(Spot),
    /// A piece that waits to be placed.
    Reserve(Occupant),
    /// What a piece is to become. Its own kind stands for staying as it is.
    Promotion(Occupant),
    /// Where this player's pieces go at the end of their track.
    Finish(usize),
    /// A card of the hand.
    Card(Card),
    /// A move that is a word, such as `pass` or `call 2`, or the answer to a question.
    Word(String),
}

/// The choices of the seat to move, as far as the view lists its moves. They are no part of a [`Scene`](super::Scene),
/// since most that are drawn are never pointed at.
pub(crate) fn choices(view: &View) -> Vec<Choice> {
    let (known, legal) = (view.known(), view.legal_moves());
    let promoting: Vec<Move> = legal.iter().filter(|it| it.choice().is_some()).map(|&it| known.unchosen(it)).collect();
    let choice = |&chosen: &Move| {
        let mut targets = match chosen.kind() {
            MoveKind::Flip | MoveKind::Sow => vec![Target::Spot(chosen.to())],
            MoveKind::Take => vec![Target::Spot(chosen.to()), Target::Word(chosen.value().to_string())],
            MoveKind::Finish => vec![Target::Spot(chosen.to()), Target::Finish(known.player())],
            MoveKind::Place => {
                let piece = Occupant { color: chosen.color(), piece: chosen.piece() };
                [Target::Reserve(piece)]
                    .into_iter()
                    .chain(view.game().targets(chosen).into_iter().map(Target::Spot))
                    .collect()
            }
            MoveKind::Travel => vec![Target::Spot(chosen.from()), Target::Spot(chosen.to())],
            MoveKind::Pick => vec![Target::Spot(chosen.to())],
            MoveKind::Rotate => {
                vec![
                    Target::Spot(chosen.to()),
                    Target::Word(if chosen.turns_right() { "right" } else { "left" }.into()),
                ]
            }
            MoveKind::Card => {
                let suit =
                    chosen.named_suit().and_then(|suit| view.game().deck()?.suits.get(usize::from(suit)).cloned());
                [Target::Card(chosen.card())].into_iter().chain(suit.map(Target::Word)).collect()
            }
            MoveKind::Choose => vec![Target::Word(chosen.value().to_string())],
            MoveKind::Bet => vec![Target::Word(bet_in_words(known, chosen.bet()))],
            MoveKind::Deal
            | MoveKind::DealPiece
            | MoveKind::Roll
            | MoveKind::Option
            | MoveKind::Pass
            | MoveKind::Swap
            | MoveKind::Offer
            | MoveKind::Agree
            | MoveKind::Refuse
            | MoveKind::Stop => {
                vec![Target::Word(view.game().notation(chosen))]
            }
        };
        if promoting.contains(&known.unchosen(chosen)) {
            let Occupant { color, piece } = known.mover_of(chosen);
            targets.push(Target::Promotion(Occupant { color, piece: chosen.choice().unwrap_or(piece) }));
        }
        Choice { targets, chosen }
    };
    legal.iter().map(choice).collect()
}

/// `check` or `call 2`.
pub(crate) fn bet_in_words(state: &State, bet: Bet) -> String {
    match price_of(state, bet) {
        0 => bet.word().to_owned(),
        chips => format!("{} {chips}", bet.word()),
    }
}

/// The chips that go with the word of a bet: what a call costs, or by how much a bet or a raise goes beyond that.
pub(crate) fn price_of(state: &State, bet: Bet) -> u32 {
    let (Some(layout), Some(betting)) = (state.layout(), state.card_play().and_then(|play| play.betting)) else {
        return 0;
    };
    match bet {
        Bet::Check | Bet::Fold => 0,
        Bet::Call => layout.wagers.iter().max().map_or(0, |most| most - layout.wagers[state.player()]),
        Bet::Open | Bet::Raise => betting.size,
    }
}
