//! What the program asks of the reference engine. Only this file reads a [`State`].

use std::rc::Rc;

use super::paths::Heading;
use super::promotions::Change;
use super::{Arrived, Cells, Due, EarlierBoards, Effort, Judge, Marks, Passage, Position, Scrutiny};
use crate::board::{Spot, SpotSet};
use crate::engine::fast::piece_key;
use crate::engine::{IllegalMove, Move, Occupant, Stage, State, Step};
use crate::rules::{Condition, MAX_SEATS, Power};

impl State {
    /// Why the rules do not allow a move of this game, which the fast engine has refused.
    pub(in crate::engine) fn judge(&self, chosen: Move) -> Result<(), IllegalMove> {
        let (position, turn) = (self.snapshot(), self.turn());
        let is_second_turn = turn.turns == u32::from(position.phase.plays[0]);
        let is_first_reply = turn.player == 1 && is_second_turn && turn.moves_made == 0 && !turn.swapped;
        let ruling = Judge::new(&position, turn.moves_made == 0 && !turn.begun, is_first_reply).judge(chosen);
        if position.effort.has_run_out() { Err(IllegalMove::new(self.short_reason(chosen))) } else { ruling }
    }

    /// What can be said of a refused move without following every chain.
    fn short_reason(&self, chosen: Move) -> &'static str {
        let position = self.snapshot();
        let has = |power| position.rules.every_piece().any(|piece| piece.has(power));
        let is_quiet = || chosen.arrives() && position.try_arrival(chosen).is_ok_and(|(trial, _)| !trial.captures);
        if self.must_capture() && (chosen == Move::PASS || is_quiet()) {
            "you must capture"
        } else if chosen.arrives() && has(Power::LongestCapture) && !has(Power::Royal) {
            "you must take the longest chain"
        } else {
            "that move is not legal, and there are too many ways to play on from here to say why"
        }
    }

    /// Where a piece lands that is dropped on the stack of `spot`.
    pub(in crate::engine) fn landing(&self, spot: Spot) -> Option<Spot> {
        self.snapshot().landing(spot)
    }

    /// The small board on which the next piece has to be placed, if there is just one.
    pub(crate) fn picked_board(&self) -> Option<usize> {
        (self.game().rules().claiming.picks_next && self.outcome().is_none()).then(|| self.snapshot().picked_board())?
    }

    /// The pieces that make a condition hold for a player. For a checkmate they are the royal piece and its attacker.
    pub(in crate::engine) fn witness(&self, condition: &Condition, player: usize) -> SpotSet {
        let position = self.snapshot().for_player(player);
        match (*condition == Condition::Checkmated).then(|| position.threat_to(player)).flatten() {
            Some(threat) => [threat.royal].into_iter().chain(threat.by.travels().then(|| threat.by.from())).collect(),
            None => position.witness(condition).unwrap_or_default(),
        }
    }

    /// The position as the player to move sees it.
    fn snapshot(&self) -> Position<'_> {
        let (rules, setup) = (self.game().rules(), self.setup());
        let (player, at) = (setup.turn.player.into(), setup.turn.arrival.to());
        let hidden = if self.outcome().is_some() { SpotSet::EMPTY } else { self.machine.hidden_from(player) };
        let heading = |from| rules.board.course_of_jump(from, at).map(|(ray, index)| Heading::at(ray, index));
        let change = setup.becoming.or(setup.has_changed.then(|| (setup.turn.arrival.piece(), true)));
        let change = change.map(|(into, jumps_on)| Change { into, jumps_on });
        let arrived = Arrived { at, heading: setup.came_from.and_then(heading), change };
        Position {
            rules,
            phase: self.phase(),
            player,
            due: match setup.turn.stage {
                Stage::Free => Due::Move,
                Stage::Step(Step::JumpOn) => Due::Jump(arrived),
                Stage::Step(Step::Pick { chains: _ }) => Due::Pick(arrived),
                Stage::Step(Step::Answer { player }) => Due::Answer(player.into()),
                Stage::Step(Step::Effect { .. }) => todo!("referee"),
                Stage::Over => Due::Nothing,
            },
            cells: setup.cells.iter().enumerate().map(|(spot, cell)| cell.filter(|_| !hidden.contains(spot))).collect(),
            reserves: setup.reserves,
            captures: setup.turn.captures[..rules.players].to_vec(),
            claims: setup.claims,
            events: Vec::new(),
            marks: Marks {
                unmoved: setup.unmoved,
                from_the_start: setup.castling,
                origins: setup.origins.iter().enumerate().filter_map(|(spot, &kind)| Some((spot, kind?))).collect(),
                staying: setup.doomed,
                passage: setup.passer.map(|(at, crossed)| Passage { at, crossed }),
            },
            turns_had: setup.turns_taken[..rules.players].to_vec(),
            earlier_boards: Rc::new(Hashes { state: self, boards_left: setup.boards_left }),
            scrutiny: Scrutiny::Full,
            depth: 0,
            effort: Rc::new(Effort::new()),
        }
    }
}

/// A state keeps only the hashes of its earlier boards.
struct Hashes<'a> {
    state: &'a State,
    boards_left: [u64; MAX_SEATS],
}

impl EarlierBoards for Hashes<'_> {
    fn include(&self, cells: &Cells) -> bool {
        self.state.machine.has_seen_board(hash(cells))
    }

    fn was_left_by(&self, player: usize, cells: &Cells) -> bool {
        self.boards_left[player] == hash(cells)
    }
}

fn hash(cells: &Cells) -> u64 {
    let key = |(spot, cell): (Spot, &Option<Occupant>)| cell.map(|it| piece_key(it.color, it.piece, spot));
    cells.iter().enumerate().filter_map(key).fold(0, |board, key| board ^ key)
}
