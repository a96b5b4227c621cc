//! How much each kind of piece and each spot is used.

use serde::{Deserialize, Serialize};

use crate::board::Spot;
use crate::engine::{Event, Game, Move, MoveKind, State};
use crate::search::statistics::{rounded, share};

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

/// Counts over all the games.
pub(super) struct Usage<'a> {
    game: &'a Game,
    /// By kind of piece.
    moves: Vec<u64>,
    captured: Vec<u64>,
    /// By spot.
    visits: Vec<u64>,
}

impl<'a> Usage<'a> {
    pub fn new(game: &'a Game) -> Self {
        let by_kind = vec![0; game.rules().pieces.len()];
        Self { game, moves: by_kind.clone(), captured: by_kind, visits: vec![0; game.board().spot_count()] }
    }

    /// Makes a move, and counts what it does.
    pub fn apply(&mut self, state: &mut State, made: Move) {
        if made.arrives() || made.finishes() {
            self.moves[state.mover_of(made).piece] += 1;
        }
        targets(self.game, made).into_iter().for_each(|spot| self.visits[spot] += 1);
        for event in state.apply_reporting(made) {
            if let Event::Took { piece, .. } = event {
                self.captured[piece.piece] += 1;
            }
        }
    }

    /// Either list is empty where it would have only zeros.
    pub fn summary(self, games: u64) -> (Vec<PieceUse>, Vec<SpotUse>) {
        let Self { game, moves, captured, visits } = self;
        let (rules, board) = (game.rules(), game.board());
        let mean = |count: u64| rounded(share(count, games));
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
