//! The choices that effects ask for.

use super::super::{Due, Position, require};
use crate::board::Spot;
use crate::engine::{IllegalMove, Move, MoveKind, Occupant};
use crate::rules::{Effect, Kinds, MAX_CHOICE, Taking, Target, Whose};

impl<'a> Position<'a> {
    /// The choices that the effect in hand gives the player, wherever they may lead.
    pub(super) fn choices_of_effect(&self) -> impl Iterator<Item = Move> {
        let mut moves = Vec::new();
        match *self.effect() {
            Effect::Place { kind, ref on } => {
                for piece in self.supply(kind).iter() {
                    moves.extend(self.spots_in(on).iter().map(|to| Move::place(piece.color, kind, to)));
                }
            }
            Effect::Move { kinds, only_it } => {
                for from in self.spots_of(Whose::Any).filter(|&from| self.judge_mover(kinds, only_it, from).is_ok()) {
                    let Occupant { color, piece } = self.occupant(from);
                    let travels = self.in_range(from).iter().map(|to| Move::travel(color, piece, from, to));
                    moves.extend(travels.flat_map(|plain| self.with_choices(plain)));
                }
            }
            Effect::Take { how, target: Target::One(ref selection) } => {
                moves.extend(self.targets(how, selection).iter().map(Move::pick));
            }
            Effect::Rotate(ref blocks) => {
                moves
                    .extend(blocks.iter().flat_map(|block| [false, true].map(|right| Move::rotation(block[0], right))));
            }
            Effect::Cards(_) => moves = self.card_plays(),
            Effect::Choose(_) => moves.extend((0..=MAX_CHOICE).map(Move::choose)),
            _ => {}
        }
        moves.into_iter().filter(|&choice| self.afford(1) && self.judge_for_effect(choice).is_ok())
    }

    /// Whether a move is one of them, and if not, why.
    fn judge_for_effect(&self, chosen: Move) -> Result<(), IllegalMove> {
        let (kind, to) = (chosen.kind(), chosen.to());
        match *self.effect() {
            Effect::Place { kind: piece, ref on } => {
                let wanted = self.supply(piece).map(|it| Move::place(it.color, piece, to));
                require!(Some(chosen) == wanted, "you must place {} now", self.a_piece(piece));
                self.judge_room(piece, self.player, to)?;
                require!(self.spots_in(on).contains(to), "{}", self.out_of_place(to));
            }
            Effect::Move { kinds, only_it } => {
                require!(kind == MoveKind::Travel, "you must move a piece now");
                let (plain, from) = (self.plain(chosen), chosen.from());
                self.judge_mover(kinds, only_it, from)?;
                let mover = Occupant { color: plain.color(), piece: plain.piece() };
                require!(self.occupant(from) == mover, "another piece stands on {}", self.name(from));
                require!(self.rules.board.spots().contains(to), "{} is off the board", self.name(to));
                let path = self.path(from, to)?;
                self.judge_stop(mover.piece, from, to)?;
                let change = self.change(chosen)?;
                let suffocates = self.kind_on(from).surrounds() && self.clone().arrive(plain, &path, change).suffocates;
                require!(!suffocates, "that would leave your group with no empty spot next to it");
            }
            Effect::Take { how, target: Target::One(ref selection) } => {
                let verb = match how {
                    Taking::Remove => "remove",
                    Taking::Capture => "capture",
                    Taking::Convert => "convert",
                };
                require!(kind == MoveKind::Pick, "you must pick a piece to {verb}");
                self.judge_target(how, selection, to)?;
                require!(self.spots_in(&selection.on).contains(to), "{}", self.out_of_place(to));
            }
            Effect::Rotate(ref blocks) => {
                require!(kind == MoveKind::Rotate, "you must rotate a block now");
                let corners = || blocks.iter().map(|block| self.name(block[0])).collect::<Vec<_>>().join(" or ");
                let is_corner = blocks.iter().any(|block| block[0] == to);
                require!(is_corner, "name a block by its lowest, leftmost spot: {}", corners());
            }
            Effect::Cards(ref effect) => self.judge_card_for(effect, chosen)?,
            Effect::Choose(choice) => self.judge_number(choice, chosen)?,
            _ => unreachable!("only these effects ask for a choice"),
        }
        Ok(())
    }

    fn out_of_place(&self, spot: Spot) -> String {
        let rule = &self.rules.statements[self.reaction().statement].text;
        format!("{} is not among the spots that this rule allows: {rule}", self.name(spot))
    }

    fn judge_mover(&self, kinds: Kinds, only_it: bool, from: Spot) -> Result<(), IllegalMove> {
        require!(!self.is_empty(from), "there is no piece on {}", self.name(from));
        let it = self.it_stands_on();
        require!(!only_it || it == Some(from), "you must move the piece on {}", self.name(it.unwrap_or(from)));
        require!(self.has(Whose::Own, from) || self.is_neutral(from), "the piece on {} is not yours", self.name(from));
        self.judge_kind(kinds, from)
    }

    /// The position as it is for the player who has to choose.
    fn for_chooser(&self) -> Self {
        let Due::Choice(player) = self.due else { unreachable!("no choice is due") };
        Self { player, due: Due::Move, ..self.clone() }
    }

    /// The choices that are due, wherever they may lead.
    pub fn choices_due(&self) -> Vec<Move> {
        self.for_chooser().choices_of_effect().collect()
    }

    /// Judges a choice by its effect alone.
    pub fn judge_choice_due(&self, chosen: Move) -> Result<(), IllegalMove> {
        self.for_chooser().judge_for_effect(chosen)
    }

    /// Makes the choice that is due, and goes on with the effects.
    pub fn choose(&mut self, chosen: Move) {
        let Due::Choice(player) = std::mem::replace(&mut self.due, Due::Move) else { unreachable!("no choice is due") };
        self.serve(player, |this| {
            let it = this.make_choice(chosen);
            if let Some(acting) = this.agenda.acting.as_mut().filter(|acting| acting.adopts) {
                acting.call.it = it.or(acting.call.it);
            }
        });
        if self.due == Due::Move {
            self.do_effects();
        }
    }

    /// Judges a move of Chance's, which is for this player.
    pub fn judge_chance(&self, player: usize, chosen: Move) -> Result<(), IllegalMove> {
        match *self.effect() {
            Effect::Cards(ref effect) => Self { player, ..self.clone() }.judge_card_for(effect, chosen),
            Effect::Turn(turning) => Self { player, ..self.clone() }.judge_dealt_piece(turning, chosen),
            _ => self.judge_die(chosen),
        }
    }

    /// Moves among which are all of Chance's.
    #[cfg(test)]
    pub fn chances(&self) -> Vec<Move> {
        match self.effect() {
            Effect::Cards(_) => {
                self.rules.cards.iter().flat_map(|cards| 0..cards.deck.size() as u8).map(Move::deal).collect()
            }
            Effect::Turn(_) => self.backs.unturned.iter().map(Move::deal_piece).collect(),
            _ => self.faces(),
        }
    }

    /// Makes such a move, and goes on with the effects.
    #[cfg_attr(not(test), expect(dead_code, reason = "nobody looks ahead past Chance"))]
    pub fn take_chance(&mut self, player: usize, chosen: Move) {
        if chosen.kind() == MoveKind::Roll {
            return self.throw(player, chosen);
        }
        self.due = Due::Move;
        self.serve(player, |this| match *this.effect() {
            Effect::Cards(ref effect) => this.move_card(effect, chosen.card()),
            Effect::Turn(turning) => this.deal_piece(turning, chosen.value() as usize),
            _ => unreachable!("only these effects and a roll wait for Chance"),
        });
        if self.due == Due::Move {
            self.do_effects();
        }
    }

    /// Gives the piece that was placed, moved or picked.
    fn make_choice(&mut self, chosen: Move) -> Option<usize> {
        let to = chosen.to();
        match *self.effect() {
            Effect::Place { kind, on: _ } => {
                self.put_down(kind, [to]);
                Some(self.follow(to))
            }
            Effect::Move { .. } => {
                let (plain, it) = (self.plain(chosen), self.follow(chosen.from()));
                let (path, change) = (self.path(chosen.from(), to).ok()?, self.change(chosen).ok()?);
                self.arrive(plain, &path, change);
                self.carry_on();
                self.agenda.made.push(plain);
                let at = self.follow_lead(to);
                self.note_figures(at);
                Some(it)
            }
            Effect::Take { how, target: _ } => {
                let it = self.follow_anew(to);
                self.take_by_effect(how, [to]);
                Some(it)
            }
            Effect::Rotate(ref blocks) => {
                self.rotate(blocks.iter().find(|block| block[0] == to)?, chosen.turns_right());
                None
            }
            Effect::Cards(ref effect) => {
                self.move_card(effect, chosen.card());
                None
            }
            Effect::Choose(choice) => {
                self.add_to(
                    choice.counter,
                    i64::from(chosen.value()) - i64::from(self.standing.counters[choice.counter][self.player]),
                );
                None
            }
            _ => unreachable!("only these effects ask for a choice"),
        }
    }
}
