//! The plain statement of what is legal. It tells people why a move is refused.

use super::fast::piece_key;
use super::sketch::Sketch;
use super::{Move, MoveKind, Occupant, Stage, State, Step};
use crate::board::{Directions, Spot};
use crate::rules::{Ban, Movement, NeighborLimit, Power, TurnOption, Whose};

/// A move cannot be made. It displays as the reason, such as `(2,2) is occupied`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct IllegalMove {
    reason: String,
}

impl IllegalMove {
    pub(crate) fn new(reason: impl Into<String>) -> Self {
        Self { reason: reason.into() }
    }

    pub(super) fn game_over() -> Self {
        Self::new("the game is over")
    }
}

type Ruling = Result<(), IllegalMove>;

macro_rules! require {
    ($holds:expr, $($reason:tt)+) => {
        if !$holds {
            return Err(IllegalMove::new(format!($($reason)+)));
        }
    };
}

impl State {
    /// Whether a move is legal, and if not, why.
    pub(crate) fn check(&self, chosen: Move) -> Ruling {
        require!(self.game().could_have(chosen), "that move belongs to another game");
        if self.machine.is_legal(chosen) {
            return Ok(());
        }
        self.sketch().judge(chosen)?;
        Err(IllegalMove::new("that move is not legal"))
    }
}

impl Sketch<'_> {
    pub fn judge(&self, chosen: Move) -> Ruling {
        let (turn, kind) = (self.state.turn(), chosen.kind());
        match turn.stage {
            Stage::Over => Err(IllegalMove::game_over()),
            Stage::Step(Step::Answer { .. }) => {
                require!(
                    matches!(kind, MoveKind::Agree | MoveKind::Refuse),
                    "a draw has been offered: agree or refuse"
                );
                Ok(())
            }
            Stage::Step(Step::Pick { .. }) => {
                require!(kind == MoveKind::Pick, "you must pick a piece to capture");
                self.judge_pick(chosen.to())
            }
            Stage::Step(Step::JumpOn) => {
                let (at, piece) = (turn.arrival.to(), &self.rules.pieces[turn.arrival.piece()]);
                let goes_on = kind == MoveKind::Travel
                    && chosen.from() == at
                    && self.jumped(piece.chain_jumps(), at, chosen.to()).is_some();
                require!(goes_on, "the piece on {} must jump again", self.name(at));
                self.judge_arrival(chosen).map(drop)
            }
            Stage::Free => self.judge_free(chosen),
        }
    }

    fn judge_free(&self, chosen: Move) -> Ruling {
        let (turn, phase) = (self.state.turn(), self.state.phase());
        match chosen.kind() {
            MoveKind::Place | MoveKind::Travel => {
                let captures = self.judge_arrival(chosen)?;
                require!(captures || !self.must_capture(), "you must capture");
            }
            MoveKind::Pass => {
                require!(
                    phase.offers(TurnOption::Pass) || self.arrivals().next().is_none(),
                    "you may pass only when you have no move"
                );
                require!(!self.must_capture(), "you must capture");
            }
            MoveKind::Swap => {
                require!(self.rules.swap, "this game has no swap");
                let first_turn = self.player == 1 && turn.turns == u32::from(phase.plays[0]) && turn.moves_made == 0;
                require!(first_turn && !turn.swapped, "only the second player may swap, in place of their first turn");
            }
            MoveKind::Offer => {
                require!(phase.offers(TurnOption::OfferDraw), "this game has no offers of a draw");
                require!(Some(self.player) != self.state.game().chaos_seat(), "Chaos offers no draw");
                require!(turn.moves_made == 0 && !turn.begun, "a draw may be offered once, at the start of a turn");
                let arrivals = self.arrivals().map(|(arrival, _)| arrival);
                let mut others =
                    arrivals.chain([Move::PASS, Move::SWAP]).filter(|&other| self.judge_free(other).is_ok());
                require!(others.nth(1).is_some(), "a draw may be offered only when you have a choice of moves");
            }
            MoveKind::Pick => return Err(IllegalMove::new("there is no capture to pick")),
            MoveKind::Agree | MoveKind::Refuse => return Err(IllegalMove::new("no draw has been offered")),
        }
        Ok(())
    }

    /// Every placement and jump that is legal but for `Must capture`, and whether it captures.
    fn arrivals(&self) -> impl Iterator<Item = (Move, bool)> {
        self.conceivable_arrivals().filter_map(|arrival| Some((arrival, self.judge_arrival(arrival).ok()?)))
    }

    /// Every placement from a reserve and every jump of an own piece, legal or not.
    pub fn conceivable_arrivals(&self) -> impl Iterator<Item = Move> {
        let spots = self.rules.board.spots();
        let colors = (0..self.rules.colors.len()).filter(|&color| self.owns(color));
        let placements = colors
            .flat_map(|color| (0..self.rules.pieces.len()).map(move |piece| (color, piece)))
            .filter(|&(color, piece)| self.state.reserve(color, piece) > 0)
            .flat_map(|(color, piece)| spots.iter().map(move |to| Move::place(color, piece, to)));
        let jumps = spots
            .iter()
            .filter_map(|from| {
                Some((
                    from,
                    self.cells[from].filter(|it| self.owns(it.color) && self.rules.pieces[it.piece].ever_moves())?,
                ))
            })
            .flat_map(|(from, it)| spots.iter().map(move |to| Move::travel(it.color, it.piece, from, to)));
        placements.chain(jumps)
    }

    fn must_capture(&self) -> bool {
        let bound = |arrival: &Move| self.rules.pieces[arrival.piece()].has(Power::MustCapture);
        self.rules.pieces.iter().any(|piece| piece.has(Power::MustCapture))
            && self.conceivable_arrivals().filter(bound).any(|arrival| self.judge_arrival(arrival) == Ok(true))
    }

    /// Judges a placement or jump by all rules but `Must capture`, and says whether it captures.
    fn judge_arrival(&self, chosen: Move) -> Result<bool, IllegalMove> {
        let (phase, to) = (self.state.phase(), chosen.to());
        require!(self.rules.board.spots().contains(to), "{} is off the board", self.name(to));
        if chosen.kind() == MoveKind::Place {
            self.judge_placement(chosen)?
        } else {
            self.judge_jump(chosen)?
        }
        if self.is_locked(to) {
            require!(
                phase.locked.iter().all(|locked| locked.contains(to)),
                "{} is exclusive to another color",
                self.name(to)
            );
            return Err(IllegalMove::new(format!("{} is locked", self.name(to))));
        }
        let after = self.aftermath(chosen);
        require!(!after.suffocates, "that would leave your group with no empty spot next to it");
        require!(after.captures || !phase.forbids(Ban::QuietMove), "you must capture, and that move captures nothing");
        if phase.forbids(Ban::RepeatedBoard) {
            let keys = after
                .board
                .cells
                .iter()
                .enumerate()
                .filter_map(|(spot, cell)| cell.map(|it| piece_key(it.color, it.piece, spot)));
            require!(
                !self.state.machine.has_seen_board(keys.fold(0, |board, key| board ^ key)),
                "that would repeat an earlier board"
            );
        }
        Ok(after.captures)
    }

    fn judge_placement(&self, chosen: Move) -> Ruling {
        let (to, piece) = (chosen.to(), &self.rules.pieces[chosen.piece()]);
        let color = self.rules.colors[chosen.color()].name();
        require!(!self.state.phase().forbids(Ban::Placing), "pieces may only be moved now, not placed");
        require!(self.owns(chosen.color()), "{color} is not your color");
        if self.state.reserve(chosen.color(), chosen.piece()) == 0 {
            let advice = if piece.ever_moves() { ": name a piece to move and where it goes" } else { "" };
            return Err(IllegalMove::new(format!("there is no {color} {} in reserve{advice}", piece.name)));
        }
        require!(self.cells[to].is_none(), "{} is occupied", self.name(to));
        let lands = self.rules.board.stack_count().is_none() || self.landing(to) == Some(to);
        require!(lands, "a piece dropped on that stack does not land on {}", self.name(to));
        let allowed = piece.placed_on().is_none_or(|region| region.seen_from(self.side()).contains(to));
        require!(allowed, "no {} may be placed on {}", piece.name, self.name(to));
        piece.neighbor_limits().try_for_each(|limit| self.judge_neighbors(limit, to))
    }

    fn judge_neighbors(&self, limit: &NeighborLimit, at: Spot) -> Ruling {
        let found = self.rules.board.neighbors(at, limit.directions).any(|spot| match limit.whose {
            Whose::Own => self.is_own(spot),
            Whose::Enemy => self.is_enemy(spot),
            Whose::Any => self.cells[spot].is_some(),
        });
        let whose = match limit.whose {
            Whose::Own => "a piece of your own",
            Whose::Enemy => "an enemy piece",
            Whose::Any => "another piece",
        };
        let how = if limit.directions == Directions::ORTHOGONAL { "orthogonally " } else { "" };
        let rule = if limit.required { "must" } else { "may not" };
        require!(found == limit.required, "you {rule} place {how}next to {whose}");
        Ok(())
    }

    fn judge_jump(&self, chosen: Move) -> Ruling {
        let (phase, from, to) = (self.state.phase(), chosen.from(), chosen.to());
        let (color, kind) = (chosen.color(), chosen.piece());
        let piece = &self.rules.pieces[kind];
        require!(self.cells[from].is_some(), "there is no piece on {}", self.name(from));
        require!(self.is_own(from), "the piece on {} is not yours", self.name(from));
        require!(
            self.cells[from] == Some(Occupant { color, piece: kind }),
            "another piece stands on {}",
            self.name(from)
        );
        require!(piece.ever_moves(), "the {} on {} never moves", piece.name, self.name(from));
        require!(!phase.forbids(Ban::Moving), "pieces may only be placed now, not moved");
        let free = piece.has(Power::MovesWhileInReserve)
            || phase.forbids(Ban::Placing)
            || self.state.turn().stage == Stage::Step(Step::JumpOn);
        require!(
            free || self.state.reserve(color, kind) == 0,
            "no {} may move while one is still in reserve",
            piece.name
        );
        if self.jumped(piece.jumps() | piece.chain_jumps(), from, to).is_some() {
            return Ok(());
        }
        require!(self.cells[to].is_none() || self.is_enemy(to) && piece.ever_covers(), "{} is occupied", self.name(to));
        let (ways, verb): (Vec<&Movement>, _) = if self.cells[to].is_none() {
            (piece.moves.iter().collect(), "move")
        } else {
            (piece.covers().collect(), "capture")
        };
        let paths: Vec<&[Spot]> =
            ways.iter().filter(|way| self.is_open(way, from)).filter_map(|way| self.path(way.way, from, to)).collect();
        require!(!paths.is_empty(), "the {} on {} cannot {verb} that way", piece.name, self.name(from));
        require!(paths.iter().any(|path| path.iter().all(|&spot| self.cells[spot].is_none())), "the way is blocked");
        Ok(())
    }

    fn judge_pick(&self, spot: Spot) -> Ruling {
        require!(self.is_enemy(spot), "there is no enemy piece on {}", self.name(spot));
        let length = self.rules.pieces[self.state.turn().arrival.piece()].picks_after_row().unwrap_or(usize::MAX);
        let all_in_rows =
            || (0..self.cells.len()).filter(|&spot| self.is_enemy(spot)).all(|spot| self.in_row(spot, length));
        require!(!self.in_row(spot, length) || all_in_rows(), "{} stands in a row, and others do not", self.name(spot));
        Ok(())
    }

    fn name(&self, spot: Spot) -> String {
        format!("({})", self.rules.board.name(spot))
    }
}
