//! What each effect does, for the player who sees the position.

use super::super::{Due, Position, require};
use super::{Halt, Whereabouts};
use crate::board::Spot;
use crate::engine::{Event, IllegalMove, Move, Occupant};
use crate::rules::{Effect, Falls, Fate, Ruling, Selection, Taking, Target, Throw, Whose};

impl Position<'_> {
    pub(super) fn do_effect(&mut self) {
        let (player, it) = (self.player, self.it_stands_on());
        match *self.effect() {
            Effect::Gain(counter, amount) => self.add_to(counter, self.amount(amount)),
            Effect::Lose(counter, amount) | Effect::Pay(counter, amount) => {
                self.add_to(counter, self.amount(amount).saturating_neg())
            }
            Effect::LoseAll(counter) => self.add_to(counter, -i64::from(self.standing.counters[counter][player])),
            Effect::GoAgain => self.go_again(),
            Effect::Cards(ref effect) => self.do_card_effect(effect),
            Effect::Turn(turning) => self.turn_pieces(turning),
            Effect::EndPhase => self.agenda.ends_phase = true,
            Effect::Roll(_) => {
                self.set_roll(Throw::NONE);
                self.due = Due::Chance(player);
            }
            Effect::Miss(turns) => {
                self.standing.misses[player] = (self.standing.misses[player] + turns).min(u8::MAX.into());
                self.events.push(Event::Delayed { player, turns });
            }
            Effect::Harvest(ref harvest) => self.harvest(harvest, self.it().map(|pit| pit.at)),
            Effect::SowOn => self.it().into_iter().for_each(|pit| self.sow(pit.at)),
            Effect::Advance { back, amount } => {
                it.into_iter().for_each(|from| self.advance(from, back, self.amount(amount)))
            }
            Effect::Recall => it.into_iter().for_each(|from| self.recall(from)),
            Effect::Skip => self.standing.skips += 1,
            Effect::Reverse => {
                self.standing.reversed ^= true;
                self.events.push(Event::Reversed);
            }
            Effect::Place { .. }
            | Effect::Move { .. }
            | Effect::Rotate(_)
            | Effect::Choose(_)
            | Effect::Take { target: Target::One(_), .. } => {
                if self.choices_of_effect().next().is_some() {
                    self.due = Due::Choice(player);
                }
            }
            Effect::Fill { kind, ref on } => self.put_down(kind, self.spots_in(on).iter()),
            Effect::Take { how, target: Target::It } => {
                self.take_by_effect(how, it.filter(|&it| self.judge_taking(how, it, true).is_ok()));
            }
            Effect::Take { how, target: Target::Every(ref selection) } => {
                self.take_by_effect(how, self.targets(how, selection).iter());
            }
            Effect::LeaveBehind(kind) => self.put_down(kind, self.it().and_then(|it| it.left)),
            Effect::Become(kind) => {
                if let Some(at) = it.filter(|&at| self.is_neutral(at) == self.own_kind(kind).is_neutral()) {
                    self.turn_into(at, kind);
                }
            }
            Effect::GoTo(ref region) => {
                if let Some((from, to)) = it.zip(region.seen_from(self.side()).first()) {
                    self.send(from, to);
                }
            }
            Effect::Push { ref every, falls } => self.push_away(every, falls),
            Effect::Rule(Ruling::Out) => {
                let statement = self.reaction().statement;
                self.agenda.halt = self.put_out(player, statement).then_some(Halt::LastLeft { statement, player });
            }
            Effect::Rule(ruling) => {
                self.agenda.halt = Some(Halt::Ruled { rule: self.acting().call.rule, player, ruling })
            }
        }
    }

    pub fn go_again(&mut self) {
        if self.agenda.turn_of == Some(self.player) && !self.standing.again {
            self.standing.again = true;
            self.events.push(Event::GoesAgain { player: self.player });
        }
    }

    /// The piece of this kind that the player's effects put down, if there is one to be had.
    pub(super) fn supply(&self, piece: usize) -> Option<Occupant> {
        let color = match self.own_kind(piece).is_neutral() {
            true => self.rules.neutral_color(),
            false => self.own_colors().find(|&color| self.reserves[color][piece] > 0)?,
        };
        Some(Occupant { color, piece })
    }

    /// Whether an effect may put a piece of this kind, which goes by the rules of `owner`, on a spot.
    pub(super) fn judge_room(&self, kind: usize, owner: usize, on: Spot) -> Result<(), IllegalMove> {
        let (piece, board) = (&self.rules.pieces_of(owner)[kind], &self.rules.board);
        require!(board.spots().contains(on), "{} is off the board", self.name(on));
        require!(self.has_room(owner, on), "{}", self.no_room(on));
        let lands = board.stack_count().is_none() || self.landing(on) == Some(on);
        require!(lands, "a piece dropped on that stack does not land on {}", self.name(on));
        require!(self.may_stop(piece, owner, on), "the {} may not stop on {}", piece.name, self.name(on));
        require!(!self.is_on_a_claimed_board(on), "{} is on a board that has been claimed", self.name(on));
        self.judge_lock(on)
    }

    /// Puts a piece on each spot that has room for it before the first is put, while there are any.
    pub(super) fn put_down(&mut self, kind: usize, spots: impl IntoIterator<Item = Spot>) {
        let mut filled = Vec::new();
        let open: Vec<Spot> = spots.into_iter().filter(|&on| self.judge_room(kind, self.player, on).is_ok()).collect();
        for on in open {
            let Some(piece) = self.supply(kind) else { break };
            let plain = Move::place(piece.color, kind, on);
            self.lift(plain);
            self.land(plain, piece, kind);
            self.agenda.made.push(plain);
            self.note_landing(on);
            filled.push(on);
        }
        filled.into_iter().for_each(|on| self.note_figures(on));
    }

    fn send(&mut self, from: Spot, to: Spot) {
        let piece = self.occupant(from);
        if from != to && self.judge_room(piece.piece, self.owner(from), to).is_ok() {
            self.events.push(Event::Moved { piece, from, to });
            self.shift(from, to);
            self.note_landing(to);
            self.note_figures(to);
        }
    }

    fn push_away(&mut self, every: &Selection, falls: Falls) {
        let Some(it) = self.it() else { return };
        let mut steps = Vec::new();
        for from in self.targets(Taking::Remove, every).iter() {
            steps.extend(self.line_through(it.at, from).map(|(ray, index)| (index, from, ray.get(index + 1).copied())));
        }
        steps.sort_by_key(|&(distance, ..)| std::cmp::Reverse(distance));
        for (_, from, to) in steps {
            let how = if self.has(Whose::Enemy, from) { Taking::Capture } else { Taking::Remove };
            match to {
                Some(to) if self.is_empty(to) => self.send(from, to),
                Some(to) if !falls.into.contains(self.occupant(to).piece) => {}
                None if !falls.off_the_board => {}
                _ => self.take_by_effect(how, self.judge_taking(how, from, false).is_ok().then_some(from)),
            }
        }
    }

    /// Takes a piece off the board, which is no capture.
    pub(super) fn remove(&mut self, on: Spot) {
        let (piece, _) = self.clear(on);
        self.marks.passage.take_if(|passage| passage.at == on);
        self.follow_off_the_board(piece, on);
        self.events.push(Event::Removed { piece, on });
    }

    pub(super) fn take_by_effect(&mut self, how: Taking, spots: impl IntoIterator<Item = Spot>) {
        let captor = self.acting().call.it.map(|index| (index, self.piece_of(self.agenda.followed[index]).piece));
        let fate = captor.map_or(Fate::Removed, |(_, kind)| self.own_kind(kind).captives);
        let first_event = self.events.len();
        for on in spots {
            match how {
                Taking::Capture => self.take(on, fate, self.player),
                Taking::Remove => self.remove(on),
                Taking::Convert => {
                    let (piece, origin) = self.clear(on);
                    self.put(on, Occupant { color: self.player, ..piece }, origin);
                    self.events.push(Event::Converted { piece, on, color: self.player });
                }
            }
        }
        self.note_captives(captor, first_event);
    }

    /// Gives a block a quarter turn.
    pub(super) fn rotate(&mut self, block: &[Spot], right: bool) {
        let side = block.len().isqrt();
        self.events.push(Event::Turned { corner: block[0], side, right });
        let mut lifted = Vec::new();
        for (index, &from) in block.iter().enumerate() {
            let (x, y, last) = (index % side, index / side, side - 1);
            let (x, y) = if right { (y, last - x) } else { (last - y, x) };
            let to = block[y * side + x];
            if from != to && !self.is_empty(from) {
                self.follow_from(from, false);
                self.followed_on(from, Whereabouts::Lifted).for_each(|it| it.came_from = None);
                lifted.push((to, from, self.clear(from)));
            }
        }
        lifted.sort_by_key(|&(to, ..)| to);
        for (to, from, (piece, origin)) in lifted {
            self.put(to, piece, origin);
            self.follow_to(from, to);
            self.note_landing(to);
        }
    }
}
