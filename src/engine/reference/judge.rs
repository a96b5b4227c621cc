//! Which moves are legal, and why the others are not.

use std::cell::OnceCell;

use super::{Cells, Due, Position, require};
use crate::engine::{IllegalMove, Move, MoveKind, Occupant};
use crate::rules::{Ban, Power, TurnOption, Whose};

/// Knows how the pieces have stood before.
pub(super) trait EarlierBoards {
    fn include(&self, cells: &Cells) -> bool;
}

/// Rules on the moves of one position.
pub(super) struct Judge<'a> {
    /// Without the pieces that the player cannot see, so that no ruling tells of one.
    pub position: Position<'a>,
    /// Whether the player has done nothing yet in this turn.
    pub turn_is_fresh: bool,
    /// Whether this is the second player's first turn, and nobody has swapped.
    pub is_first_reply: bool,
    pub earlier_boards: &'a dyn EarlierBoards,
    /// Worked out when it is first needed.
    pub must_capture: OnceCell<bool>,
}

impl Judge<'_> {
    pub fn judge(&self, chosen: Move) -> Result<(), IllegalMove> {
        let (position, kind) = (&self.position, chosen.kind());
        match position.due {
            Due::Move => self.judge_new_move(chosen),
            Due::Jump(at) => {
                let is_its_move = kind == MoveKind::Travel && chosen.from() == at;
                let goes_on = is_its_move && position.jump(at, chosen.to()).is_some_and(|jump| jump.chains);
                require!(goes_on, "the piece on {} must jump again", position.name(at));
                self.judge_arrival(chosen).map(drop)
            }
            Due::Pick { arrived, chains: _ } => {
                require!(kind == MoveKind::Pick, "you must pick a piece to capture");
                position.judge_pick(arrived, chosen.to())
            }
            Due::Answer(_) => {
                require!(
                    matches!(kind, MoveKind::Agree | MoveKind::Refuse),
                    "a draw has been offered: agree or refuse"
                );
                Ok(())
            }
            Due::Nothing => Err(IllegalMove::game_over()),
        }
    }

    fn judge_new_move(&self, chosen: Move) -> Result<(), IllegalMove> {
        let Position { rules, player, .. } = self.position;
        match chosen.kind() {
            MoveKind::Place | MoveKind::Travel => {
                let captures = self.judge_arrival(chosen)?;
                require!(captures || !self.must_capture(), "you must capture");
            }
            MoveKind::Pass => {
                require!(self.is_option(chosen) || !self.can_move(), "you may pass only when you have no move");
                require!(!self.must_capture(), "you must capture");
            }
            MoveKind::Swap => {
                require!(rules.swap, "this game has no swap");
                require!(self.is_first_reply, "only the second player may swap, in place of their first turn");
            }
            MoveKind::Offer => {
                require!(self.is_option(chosen), "this game has no offers of a draw");
                require!(!(rules.chaos && player + 1 == rules.players), "Chaos offers no draw");
                require!(self.turn_is_fresh, "a draw may be offered once, at the start of a turn");
                let others = self.arrivals().chain([Move::PASS, Move::SWAP]);
                let has_choice = others.filter(|&other| self.judge_new_move(other).is_ok()).nth(1).is_some();
                require!(has_choice, "a draw may be offered only when you have a choice of moves");
            }
            MoveKind::Stop | MoveKind::Pick => return Err(IllegalMove::new("there is no capture to pick")),
            MoveKind::Agree | MoveKind::Refuse => return Err(IllegalMove::new("no draw has been offered")),
        }
        Ok(())
    }

    fn is_option(&self, chosen: Move) -> bool {
        self.position.phase.options.iter().any(|option| match option {
            TurnOption::Pass => chosen == Move::PASS,
            TurnOption::OfferDraw => chosen == Move::OFFER,
        })
    }

    /// Judges a placement or a move on the board by all rules but `Must capture`, and says whether it captures.
    fn judge_arrival(&self, chosen: Move) -> Result<bool, IllegalMove> {
        let (position, to) = (&self.position, chosen.to());
        require!(position.rules.board.spots().contains(to), "{} is off the board", position.name(to));
        if chosen.kind() == MoveKind::Place {
            position.judge_placement(chosen)?;
        } else {
            position.judge_travel(chosen)?;
        }
        position.judge_lock(to)?;

        let mut after = position.clone();
        let arrival = after.arrive(chosen);
        require!(!arrival.suffocates, "that would leave your group with no empty spot next to it");
        for ban in &position.phase.bans {
            match ban {
                Ban::QuietMove => require!(arrival.captures, "you must capture, and that move captures nothing"),
                Ban::Capture => require!(!arrival.captures, "that would capture, and no move may"),
                Ban::RepeatedBoard => {
                    require!(!self.earlier_boards.include(&after.cells), "that would repeat an earlier board");
                }
                _ => {}
            }
        }
        Ok(arrival.captures)
    }

    /// Placements and moves on the board, among which are all the legal ones.
    fn arrivals(&self) -> impl Iterator<Item = Move> {
        let position = &self.position;
        let kinds = 0..position.rules.pieces.len();
        let placements = position
            .own_colors()
            .flat_map(move |color| kinds.clone().map(move |piece| (color, piece)))
            .filter(|&(color, piece)| position.reserves[color][piece] > 0)
            .flat_map(|(color, piece)| {
                position.rules.board.spots().iter().map(move |to| Move::place(color, piece, to))
            });
        let travels = position.spots_of(Whose::Own).flat_map(|from| {
            let Occupant { color, piece } = position.occupant(from);
            position.in_range(from).iter().map(move |to| Move::travel(color, piece, from, to))
        });
        placements.chain(travels)
    }

    /// Whether the player can place or move.
    pub fn can_move(&self) -> bool {
        self.arrivals().any(|arrival| self.judge_arrival(arrival).is_ok())
    }

    pub fn must_capture(&self) -> bool {
        let is_bound = |arrival: &Move| {
            self.position.rules.pieces[arrival.piece()].powers.iter().any(|power| match power {
                Power::MustCapture => true,
                _ => false,
            })
        };
        let captures = |arrival| self.position.could_capture(arrival) && self.judge_arrival(arrival) == Ok(true);
        *self.must_capture.get_or_init(|| self.arrivals().filter(is_bound).any(captures))
    }

    /// The legal moves, in no order.
    #[cfg(test)]
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let picks = self.position.spots_of(Whose::Any).map(Move::pick);
        let words = [Move::PASS, Move::SWAP, Move::OFFER, Move::AGREE, Move::REFUSE];
        self.arrivals().chain(picks).chain(words).filter(|&chosen| self.judge(chosen).is_ok())
    }
}
