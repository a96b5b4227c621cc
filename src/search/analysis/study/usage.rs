//! How much each kind of piece and each spot is used.

use serde::{Deserialize, Serialize};

use super::Kept;
use crate::board::Spot;
use crate::engine::{Event, Game, Move, MoveKind};
use crate::search::analysis::report::rounded;
use crate::search::share;

/// The figures are means for a game, over all players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PieceUse {
    pub piece: String,
    /// Its placements and its moves on the board.
    pub moves: f64,
    /// How often one is captured.
    pub captured: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SpotUse {
    pub spot: String,
    /// The mean number of moves in a game that go there.
    pub moves: f64,
}

/// Either list is empty where it would have only zeros.
pub(super) fn measure(game: &Game, games: &[&Kept]) -> (Vec<PieceUse>, Vec<SpotUse>) {
    let (rules, board) = (game.rules(), game.board());
    let (mut moves, mut captured) = (vec![0; rules.pieces.len()], vec![0; rules.pieces.len()]);
    let mut visits = vec![0; board.spot_count()];
    for kept in games {
        let mut state = game.start();
        for &made in &kept.moves {
            if made.arrives() || made.finishes() {
                moves[state.mover_of(made).piece] += 1;
            }
            targets(game, made).into_iter().for_each(|spot| visits[spot] += 1);
            for event in state.apply_reporting(made) {
                if let Event::Took { piece, .. } = event {
                    captured[piece.piece] += 1;
                }
            }
        }
    }
    let mean = |count: u64| rounded(share(count, games.len() as u64));
    let has_pieces = moves.iter().chain(&captured).any(|&count| count > 0);
    let pieces = rules.pieces.iter().zip(moves.iter().zip(&captured)).filter(|_| has_pieces);
    let pieces = pieces.map(|(piece, (&moves, &captured))| PieceUse {
        piece: piece.name.clone(),
        moves: mean(moves),
        captured: mean(captured),
    });
    let has_spots = visits.iter().any(|&count| count > 0);
    let spots = board.spots().iter().filter(|_| has_spots);
    (pieces.collect(), spots.map(|spot| SpotUse { spot: board.name(spot), moves: mean(visits[spot]) }).collect())
}

/// Where a move puts a piece, takes seeds or turns a piece up.
fn targets(game: &Game, made: Move) -> Vec<Spot> {
    match made.kind() {
        MoveKind::Place => game.rules().posed_spots(made).map_or_else(|| vec![made.to()], <[_]>::to_vec),
        MoveKind::Travel | MoveKind::Sow | MoveKind::Take | MoveKind::Flip => vec![made.to()],
        MoveKind::Pick | MoveKind::Rotate | MoveKind::Finish | MoveKind::Option | MoveKind::Roll => Vec::new(),
        MoveKind::Deal | MoveKind::Card | MoveKind::Choose | MoveKind::Bet | MoveKind::DealPiece => Vec::new(),
        MoveKind::Pass | MoveKind::Swap | MoveKind::Offer | MoveKind::Agree | MoveKind::Refuse | MoveKind::Stop => {
            Vec::new()
        }
    }
}
