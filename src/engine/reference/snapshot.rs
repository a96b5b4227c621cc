//! What the program asks of the reference engine. Only this file reads a [`State`].

use std::rc::Rc;

use super::acting::{Acting, Bound, Call, Followed, Whereabouts};
use super::paths::Heading;
use super::promotions::Change;
use super::{Agenda, Arrived, Cells, Due, EarlierBoards, Effort, Judge, Marks, Passage, Position, Scrutiny, Standing};
use crate::board::{Spot, SpotSet};
use crate::engine::agenda::{self, Occasion, Presence};
use crate::engine::setup::board_hash;
use crate::engine::{IllegalMove, Move, Occupant, Stage, State, Step};
use crate::rules::{Condition, MAX_SEATS, Power};

impl State {
    /// Why the rules do not allow a move of this game, which the fast engine has refused.
    pub(in crate::engine) fn judge(&self, chosen: Move) -> Result<(), IllegalMove> {
        let (position, turn) = (self.snapshot(), self.turn());
        let is_first = match position.rules.swap_may_come_late() {
            true => position.turns_had[1] == 0,
            false => turn.turns == u32::from(position.phase.plays[0]),
        };
        let is_first_reply = turn.player == 1 && is_first && turn.moves_made == 0 && !turn.swapped;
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
        let position = self.snapshot();
        // A spot may be locked for one player, and an effect may have another place the piece.
        position.for_player(self.effect_choice().map_or(position.player, |choice| choice.player)).landing(spot)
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

    pub(in crate::engine) fn standing(&self) -> Standing {
        let (rules, ledger) = (self.game().rules(), self.machine.ledger());
        Standing {
            counters: ledger.counters[..rules.counters.len()].iter().map(|all| all[..rules.players].to_vec()).collect(),
            out: (0..rules.players).filter(|&player| ledger.is_out(player)).collect(),
            reversed: ledger.reversed,
            again: ledger.again,
            skips: ledger.skips,
            throw: ledger.roll.throw,
            dice_left: ledger.roll.faces_left().rev().collect(),
            finished: ledger.finished[..rules.players].to_vec(),
            misses: ledger.misses[..rules.players].iter().map(|&turns| turns.into()).collect(),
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
        let takes_runs =
            setup.cells.get(at).copied().flatten().is_some_and(|it| rules.pieces_of(player)[it.piece].takes_runs());
        let heading = match takes_runs {
            true if setup.turn.stage == Stage::Step(Step::Pick { chains: false }) => None,
            true => setup.came_from.and_then(|from| Heading::of(&rules.board, from, at)),
            false => setup.came_from.and_then(heading),
        };
        let (arrived, spots) = (Arrived { at, heading, change }, rules.board.spot_count());
        let mut position = Position {
            rules,
            phase: self.phase(),
            player,
            due: match setup.turn.stage {
                Stage::Free => Due::Move,
                Stage::Step(Step::JumpOn) => Due::Jump(arrived),
                Stage::Step(Step::Pick { chains: _ }) => Due::Pick(arrived),
                Stage::Step(Step::Answer { player }) => Due::Answer(player.into()),
                Stage::Step(Step::Effect { player }) => Due::Choice(player.into()),
                Stage::Step(Step::Chance { player, chance: _ }) => Due::Chance(player.into()),
                Stage::Over => Due::Nothing,
            },
            cells: setup.cells.iter().enumerate().map(|(spot, cell)| cell.filter(|_| !hidden.contains(spot))).collect(),
            seeds: setup.counts.iter().filter(|_| rules.seeds.is_some()).map(|&seeds| seeds.into()).collect(),
            crowds: (0..)
                .zip(&setup.counts)
                .filter(|&(_, &count)| count > 0 && rules.sharing.is_some())
                .map(|(index, &count)| ((index % spots, index / spots), count.into()))
                .collect(),
            reserves: setup.reserves,
            captures: setup.turn.captures[..rules.players].to_vec(),
            claims: setup.claims,
            events: Vec::new(),
            marks: Marks {
                unmoved: setup.unmoved,
                from_the_start: setup.castling,
                origins: setup.origins.iter().enumerate().filter_map(|(spot, &kind)| Some((spot, kind?))).collect(),
                staying: setup.doomed,
                came_from: setup.came_from.filter(|_| matches!(setup.turn.stage, Stage::Step(Step::Pick { .. }))),
                trail: setup.trail,
                passage: setup.passer.map(|(at, crossed)| Passage { at, crossed }),
            },
            turns_had: setup.turns_taken[..rules.players].to_vec(),
            earlier_boards: Rc::new(Hashes { state: self, boards_left: setup.boards_left }),
            scrutiny: Scrutiny::Full,
            depth: 0,
            effort: Rc::new(Effort::new()),
            standing: self.standing(),
            agenda: Agenda::default(),
            cards: setup.cards.map(|layout| *layout).unwrap_or_default(),
            backs: setup.backs,
        };
        position.take_up(&setup.agenda);
        position
    }
}

impl Position<'_> {
    /// Goes on with what a state has in hand.
    fn take_up(&mut self, theirs: &agenda::Agenda) {
        let in_hand = match self.due {
            Due::Jump(arrived) | Due::Pick(arrived) => {
                Some(self.follow_as(theirs.arrived, Whereabouts::Standing, arrived.at))
            }
            Due::Choice(_) | Due::Chance(_) => None,
            Due::Move | Due::Answer(_) | Due::Nothing => return,
        };
        let mut follow = |it: agenda::It| match it.presence {
            Presence::Lacking => None,
            Presence::InHand => in_hand,
            Presence::Standing => Some(self.follow_as(it, Whereabouts::Standing, it.at.into())),
            Presence::Gone { color, piece } => {
                let piece = Occupant { color: color.into(), piece: piece.into() };
                Some(self.follow_as(it, Whereabouts::Gone(piece), it.at.into()))
            }
        };
        let arrived = in_hand.or_else(|| follow(theirs.arrived));
        let call = |call: &agenda::Call| Call {
            rule: call.rule.into(),
            player: call.player.into(),
            it: follow(call.it),
            is_tested: call.tested,
        };
        let calls: Vec<Call> = theirs.calls.iter().map(call).collect();
        self.agenda.arrived = arrived;
        (self.agenda.set_out, self.agenda.rebounds) = (theirs.set_out.map(Spot::from), theirs.rebounds);
        let (Due::Choice(chooser) | Due::Chance(chooser)) = self.due else { return self.agenda.batch = calls };
        let (call, deed) = (calls[0], usize::from(theirs.deed));
        let reaction = &self.phase.reactions[call.rule];
        let waiting = self.whom(reaction.effects[deed].whom, call.player).into_iter().skip_while(|&it| it != chooser);
        let adopts = call.it.is_none() || !reaction.trigger.has_a_piece();
        self.agenda.acting = Some(Acting { call, adopts, begun: deed + 1, waiting: waiting.skip(1).collect() });
        self.agenda.queue.extend(&calls[1..]);
        (self.agenda.turn_of, self.agenda.set_off) = (Some(self.player), theirs.set_off);
        self.agenda.bound = match theirs.occasion {
            // An option has no piece.
            Some(Occasion::Move) if arrived.is_none() || self.rules.check_after_effects => Bound::TestsAndCheck,
            Some(Occasion::Move) => Bound::Tests,
            Some(Occasion::Pass | Occasion::Start | Occasion::TurnStart | Occasion::DealEnd(_) | Occasion::End(_))
            | None => Bound::Nothing,
        };
    }

    fn follow_as(&mut self, it: agenda::It, whereabouts: Whereabouts, at: Spot) -> usize {
        let [left, came_from] = [it.left, it.came_from].map(|spot| spot.map(Spot::from));
        self.agenda.followed.push(Followed { whereabouts, at, left, came_from });
        self.agenda.followed.len() - 1
    }
}

/// A state keeps only the hashes of its earlier boards.
struct Hashes<'a> {
    state: &'a State,
    boards_left: [u64; MAX_SEATS],
}

impl EarlierBoards for Hashes<'_> {
    fn include(&self, cells: &Cells) -> bool {
        self.state.machine.has_seen_board(board_hash(cells))
    }

    fn was_left_by(&self, player: usize, cells: &Cells) -> bool {
        self.boards_left[player] == board_hash(cells)
    }
}
