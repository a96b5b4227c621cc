//! The choices of which a complete move is made, each judged by itself and made on a copy.

use std::rc::Rc;

use super::paths::{Jump, Path};
use super::position::WithBoard;
use super::{Due, Position, require};
use crate::board::{Spot, SpotSet};
use crate::engine::{IllegalMove, Move, MoveKind, Occupant};
use crate::rules::{Ban, Capture, Method, Piece, Power, Whose};

/// What a choice would come to.
pub(super) struct Trial<'a> {
    pub after: Position<'a>,
    /// Whether it is an arrival that takes a piece or earns a pick.
    pub captures: bool,
}

impl<'a> Position<'a> {
    /// Placements and moves on the board, among which are all the legal ones.
    pub fn arrivals(&self) -> impl Iterator<Item = Move> {
        self.arrivals_on(|_, from| from.map_or(*self.rules.board.spots(), |from| self.in_range(from)))
    }

    /// Those that go to the `spots` for a kind of piece, which stands on the board or is to be placed.
    pub fn arrivals_on(&self, spots: impl Fn(&Piece, Option<Spot>) -> SpotSet) -> impl Iterator<Item = Move> {
        let mut movers: Vec<(Occupant, Option<Spot>)> = Vec::new();
        match self.due {
            Due::Move => {
                for color in self.own_colors() {
                    let held = (0..self.rules.pieces.len()).filter(|&piece| self.reserves[color][piece] > 0);
                    movers.extend(held.map(|piece| (Occupant { color, piece }, None)));
                }
                movers.extend(self.spots_of(Whose::Own).map(|from| (self.occupant(from), Some(from))));
            }
            Due::Jump(arrived) => movers.push((self.occupant(arrived.at), Some(arrived.at))),
            Due::Pick(_) | Due::Answer(_) | Due::Choice(_) | Due::Chance(_) | Due::Nothing => {}
        }
        let plain = movers.into_iter().filter(|_| self.afford(1)).flat_map(move |(Occupant { color, piece }, from)| {
            let arrival =
                move |to| from.map_or(Move::place(color, piece, to), |from| Move::travel(color, piece, from, to));
            spots(self.own_kind(piece), from).iter().map(arrival)
        });
        plain.flat_map(|plain| self.with_poses(plain)).flat_map(|plain| self.with_choices(plain))
    }

    /// An arrival, or for a piece of several spots each of its poses there.
    fn with_poses(&self, plain: Move) -> impl Iterator<Item = Move> + use<> {
        let footprint = self.own_kind(plain.piece()).footprint.as_ref().filter(|_| !plain.travels());
        let poses = footprint.map(|footprint| footprint.poses[plain.to()].len());
        (0..poses.unwrap_or(1)).map(move |pose| if poses.is_some() { plain.posed(pose) } else { plain })
    }

    /// The choices that might go on with a move in hand, or begin one that captures, though by covering only `targets`.
    pub fn sharp_choices(&self, targets: SpotSet) -> impl Iterator<Item = Move> {
        let others: Vec<Move> = match self.due {
            Due::Pick(arrived) => self.pickable(arrived.at).iter().map(Move::pick).collect(),
            Due::Jump(_) => vec![Move::STOP],
            Due::Move | Due::Answer(_) | Due::Choice(_) | Due::Chance(_) | Due::Nothing => Vec::new(),
        };
        let spots = move |piece: &Piece, from| match self.due {
            Due::Jump(arrived) if piece.takes_runs() => self.in_range(arrived.at),
            Due::Jump(arrived) => self.jump_range(arrived.at),
            Due::Move | Due::Pick(_) | Due::Answer(_) | Due::Choice(_) | Due::Chance(_) | Due::Nothing => {
                self.hunting_ground(piece, from, &targets)
            }
        };
        self.arrivals_on(spots).chain(others)
    }

    /// Judges an arrival, a pick or a `stop` by all rules but the duties to capture and to end the move out of check.
    pub fn try_choice(&self, chosen: Move) -> Result<Trial<'a>, IllegalMove> {
        let mut trial = match self.due {
            Due::Pick(arrived) => {
                require!(chosen.kind() == MoveKind::Pick, "you must pick a piece to capture");
                require!(self.afford(1), "there is too much to look at");
                self.judge_pick(arrived.at, chosen.to())?;
                let mut after = self.ahead();
                after.pick(arrived, chosen.to());
                Trial { after, captures: false }
            }
            Due::Move if chosen.finishes() => {
                self.judge_finish(chosen.to())?;
                require!(!self.phase.forbids(Ban::QuietMove), "you must capture, and that move captures nothing");
                let mut after = self.ahead();
                after.finish(chosen.to());
                Trial { after, captures: false }
            }
            Due::Jump(arrived) if chosen == Move::STOP && self.kind_on(arrived.at).has(Power::MayStop) => {
                let mut after = self.ahead();
                after.complete(arrived);
                Trial { after, captures: false }
            }
            Due::Move | Due::Jump(_) | Due::Answer(_) | Due::Choice(_) | Due::Chance(_) | Due::Nothing => {
                let (mut trial, path) = self.try_arrival(chosen)?;
                trial.after.note_board();
                trial.after.carry_on();
                if path.partner.is_some() {
                    self.judge_way_of_castling(chosen.from(), chosen.to())?;
                }
                if let Some(jump) = path.jump {
                    self.judge_landing(self.plain(chosen), &jump)?;
                }
                self.judge_checkmate_by(chosen, &trial.after)?;
                return Ok(trial);
            }
        };
        trial.after.note_board();
        trial.after.carry_on();
        Ok(trial)
    }

    fn note_board(&mut self) {
        if self.phase.forbids(Ban::RepeatedBoard) {
            self.earlier_boards = Rc::new(WithBoard(self.earlier_boards.clone(), self.cells.clone()));
        }
    }

    /// Judges an arrival by the rules that need not look beyond it.
    pub fn try_arrival(&self, chosen: Move) -> Result<(Trial<'a>, Path<'a>), IllegalMove> {
        if let Due::Jump(arrived) = self.due {
            let is_its_move = chosen.travels() && chosen.from() == arrived.at;
            let or_stop = if self.kind_on(arrived.at).has(Power::MayStop) { ", or stop" } else { "" };
            let verb = if self.kind_on(arrived.at).takes_runs() { "capture" } else { "jump" };
            require!(is_its_move, "the piece on {} must {verb} again{or_stop}", self.name(arrived.at));
        }
        require!(self.afford(1), "there is too much to look at");
        let (plain, to) = (self.plain(chosen), chosen.to());
        require!(self.rules.board.spots().contains(to), "{} is off the board", self.name(to));
        let path = match plain.travels() {
            true => self.judge_travel(plain)?,
            false => self.judge_placement(plain).map(|()| Path::default())?,
        };
        let change = self.change(chosen)?;

        let mut after = self.ahead();
        let arrival = after.arrive(plain, &path, change);
        require!(!arrival.suffocates, "that would leave your group with no empty spot next to it");
        let earlier = &self.earlier_boards;
        for ban in &self.phase.bans {
            match ban {
                Ban::QuietMove => require!(arrival.captures, "you must capture, and that move captures nothing"),
                Ban::Capture => require!(!arrival.captures, "that would capture, and no move may"),
                Ban::RepeatedBoard => require!(!earlier.include(&after.cells), "that would repeat an earlier board"),
                Ban::PreviousBoard => {
                    require!(
                        !earlier.was_left_by(self.player, &after.cells),
                        "that would repeat the board as you last left it"
                    );
                }
                Ban::Placing | Ban::Moving => {}
            }
        }
        Ok((Trial { after, captures: arrival.captures }, path))
    }

    /// A piece that flies in a chain must land where it can jump again, if there is such a spot.
    fn judge_landing(&self, plain: Move, jump: &Jump) -> Result<(), IllegalMove> {
        let jumps_on = |rule: &Capture, to: Spot| {
            let landing = Move::travel(plain.color(), plain.piece(), plain.from(), to);
            self.with_choices(landing).filter_map(|choice| self.try_arrival(choice).ok()).any(|(mut trial, path)| {
                trial.after.carry_on();
                path.jump.is_some_and(|jump| jump.by.contains(&rule)) && matches!(trial.after.due, Due::Jump(_))
            })
        };
        let better_by = |rule: &Capture| {
            let flies_on = matches!(rule.method, Method::Jump { chains: true, flies: true, directions: _ });
            let mut others =
                jump.beyond.iter().copied().take_while(|&to| self.is_empty(to)).filter(|&to| to != plain.to());
            let has_choice = flies_on && others.clone().next().is_some();
            (has_choice && !jumps_on(rule, plain.to())).then(|| others.find(|&to| jumps_on(rule, to)))?
        };
        let applies =
            |rule: &&&Capture| self.due == Due::Move || matches!(rule.method, Method::Jump { chains: true, .. });
        if let Some(better) = jump.by.iter().filter(applies).map(|rule| better_by(rule)).reduce(Option::and).flatten() {
            let [from, better] = [plain.from(), better].map(|spot| self.name(spot));
            return Err(IllegalMove::new(format!(
                "the piece on {from} must land where it can jump again, as on {better}"
            )));
        }
        Ok(())
    }
}
