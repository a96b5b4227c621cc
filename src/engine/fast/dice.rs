//! Throwing dice, and using them up.

use super::choose::MenuKind;
use super::menu::Menu;
use super::mode::{Shared, feature};
use super::position::Position;
use super::roles::Role;
use crate::board::Shape;
use crate::engine::roll::each_of;
use crate::engine::{Event, Move, Roll, Stage};
use crate::rules::{Dice, Kinds, Rules, Throw};

/// Ways in which the game's dice can fall, such that no rule tells any other from all of them.
pub(super) fn telling_throws(rules: &Rules) -> Vec<Throw> {
    let mut throws = rules.throws();
    if !rules.dice.each_is_a_move && !rules.asks_about_faces() {
        throws.sort_by_key(|throw| (throw.total, throw.is_double()));
        throws.dedup_by_key(|throw| (throw.total, throw.is_double()));
    }
    throws
}

impl<const W: usize> Position<W> {
    /// A bit for each number of steps that a move by the roll may have.
    #[inline(always)]
    pub fn steps(&self, cx: Shared<'_, W>) -> u128 {
        self.ledger.roll.steps(cx.rules.dice.each_is_a_move)
    }

    /// Lets one of `dice` fall for a player, and says whether it was the last.
    #[inline(always)]
    pub fn throw(&mut self, cx: Shared<'_, W>, dice: Dice, player: usize, face: u8) -> bool {
        let throw = self.ledger.roll.throw.with(face);
        self.ledger.roll.throw = throw;
        if throw.faces().len() < dice.count.into() {
            return false;
        }
        let throw = cx.rules.dice.counted(throw);
        self.ledger.roll = Roll::fresh(throw, &cx.rules.dice);
        self.turn.stage = Stage::Free;
        self.report(cx, |_| Event::Rolled { player, throw });
        true
    }

    /// Whether anyone can move, or could after some roll. With no board, rolling as the turn starts is play enough.
    #[inline(never)]
    pub fn anyone_could_move(&mut self, cx: Shared<'_, W>) -> bool {
        if !cx.uses(feature::DICE) {
            return self.anyone_can_move(cx);
        }
        let roll = self.ledger.roll;
        let could = cx.rules.board.shape() == Shape::Nothing && self.phase(cx).starts_turns_with_a_roll()
            || self.anyone_can_move(cx)
            || self.phase(cx).starts_turns_with_a_roll()
                && cx.throws.iter().any(|&throw| {
                    self.ledger.roll = Roll::fresh(throw, &cx.rules.dice);
                    self.anyone_can_move(cx)
                });
        self.ledger.roll = roll;
        could
    }

    /// Where each die is a move, the die that a legal move uses.
    #[inline(never)]
    pub fn die_of(&self, cx: Shared<'_, W>, role: &Role<W>, legal: Move) -> u8 {
        let steps = self.steps(cx);
        let lowest = each_of(steps).next().unwrap_or(0) as u8;
        if steps.count_ones() < 2 || !(legal.arrives() || legal.finishes()) {
            return lowest;
        }
        if let Some(race) = &role.race {
            return self.die_in_race(cx, role, race, legal);
        }
        let mut plays = self.plays(cx, role);
        if cx.rules.dice.uses_most && plays.iter().filter(|play| play.0 == legal).count() > 1 {
            self.keep_fullest_plays(cx, role, &mut plays);
        }
        plays.iter().find(|play| play.0 == legal).map_or(lowest, |play| play.1)
    }

    /// The moves of pieces that each die allows, by rising die. The duties to capture go by all the dice together.
    fn plays(&self, cx: Shared<'_, W>, role: &Role<W>) -> Vec<(Move, u8)> {
        let (mut one, mut menu, mut plays) = (self.probe(role.player), Menu::new(), Vec::new());
        let sort = cx.routines.survey(cx.tables, &one, role, false, &mut menu);
        let allowed: Vec<Move> =
            menu.moves().filter(|&it| self.is_admitted(cx, role, it, sort.only_captures)).collect();
        for die in each_of(self.steps(cx)) {
            one.ledger.roll = self.ledger.roll.only(die as u8);
            one.offer_all(cx, role, Kinds::ALL, false, &mut menu);
            plays.extend(allowed.iter().filter(|&&it| menu.contains(it)).map(|&it| (it, die as u8)));
        }
        plays
    }

    /// The position after a move with a die, before any rule has acted.
    fn after_play(&self, cx: Shared<'_, W>, role: &Role<W>, (chosen, die): (Move, u8)) -> Box<Self> {
        let mut next = self.after(cx, role, chosen);
        next.close_own_move(cx, role);
        next.agenda.clear();
        next.ledger.roll.spend(die);
        next
    }

    /// Whether a check holds after a move with a die.
    pub fn ends_the_game(&self, cx: Shared<'_, W>, role: &Role<W>, play: (Move, u8)) -> bool {
        self.after_play(cx, role, play).any_check_holds(cx)
    }

    /// The most dice that can be used in a turn that goes on with this move.
    fn dice_used(&self, cx: Shared<'_, W>, role: &Role<W>, play: (Move, u8)) -> u32 {
        let (left, mut most) = (self.ledger.roll.moves_left() - 1, 0);
        if left > 0 {
            let next = self.after_play(cx, role, play);
            for play in next.plays(cx, role) {
                if most < left {
                    most = most.max(if next.is_spent() { left } else { next.dice_used(cx, role, play) });
                }
            }
        }
        1 + most
    }

    fn keep_fullest_plays(&self, cx: Shared<'_, W>, role: &Role<W>, plays: &mut Vec<(Move, u8)>) {
        let worth = |&play: &(Move, u8)| {
            let used = self.dice_used(cx, role, play);
            (used, if used == 1 { play.1 } else { 0 })
        };
        let worths: Vec<_> = plays.iter().map(worth).collect();
        let (best, mut worths) = (worths.iter().max(), worths.iter());
        plays.retain(|&play| worths.next() == best || self.ends_the_game(cx, role, play));
    }

    /// Under `Must use as much of the roll as possible`, cuts a menu down to its legal moves that do so.
    #[inline(never)]
    pub fn keep_fullest(&self, cx: Shared<'_, W>, role: &Role<W>, menu: &mut Menu, sort: MenuKind) -> MenuKind {
        if self.ledger.roll.moves_left() < 2 {
            return sort;
        }
        let mut plays = self.plays(cx, role);
        self.keep_fullest_plays(cx, role, &mut plays);
        menu.retain(|_, word| word, |candidate| plays.iter().any(|play| play.0 == candidate));
        MenuKind { vetted: false, ..sort }
    }
}
