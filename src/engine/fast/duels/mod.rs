//! Playouts of the games in which two players take plain turns with one kind of piece.
//!
//! A *run* of moves is made on sets that stay in registers, up to the first move that might end the game. The turn machine
//! then judges that move as it would any other. The moves are those that its own playout would draw from the same seed.

mod flanking;
mod joining;
mod openings;
mod placing;
mod rows;
mod stepping;

use super::mode::{Context, Mode, feature};
use super::position::Position;
use super::roles::Role;
use super::tables::Traits;
use crate::board::Spot;
use crate::engine::{Move, Random, Stage};
use crate::rules::{Ownership, Rules, UNLIMITED};
use rows::RowSight;
use stepping::Stepper;

pub(super) enum Duel<const W: usize> {
    /// Pieces are placed, and only rows end the game early.
    Rows(RowSight),
    /// Pieces are placed, and each player has one connection to make.
    Joining,
    /// Every placement flanks and converts, and the game goes on until nobody can move.
    Flanking,
    /// Pieces step forward or onto enemies. By player.
    Stepping(Box<[Stepper<W>; 2]>),
}

/// How many moves a run had, and where the last one arrived.
#[derive(Clone, Copy)]
struct Run {
    moves: u32,
    last: Spot,
}

impl<const W: usize> Duel<W> {
    /// Each kind names the `features` that it can do with, so a new one is left to the turn machine.
    pub fn of(rules: &Rules, traits: &Traits, roles: &[Role<W>], features: u32) -> Option<Self> {
        let roles: &[Role<W>; 2] = roles.try_into().ok()?;
        let is_plain = traits.fast
            && !traits.checks_everywhere
            && (rules.players, rules.pieces.len(), rules.ownership) == (2, 1, Ownership::Assigned)
            && roles.iter().all(|role| role.playing == 0b11 && !role.may_offer && !role.counts_quiet_turns())
            && roles.iter().all(|role| !role.vets_all && role.uneven_stacks.is_none() && role.bound_pieces.is_empty());
        let has_only = |allowed: u32| is_plain && features & !(allowed | feature::SWAP) == 0;
        if has_only(feature::FREE_SPOTS | feature::LINE_WORDS) {
            RowSight::of(roles, rules.board.spot_count()).map(Self::Rows)
        } else if has_only(feature::FREE_SPOTS | feature::WATCHED_SPOTS) {
            joining::fits(roles).then_some(Self::Joining)
        } else if W <= 2 && has_only(feature::CAPTURES | feature::ARRIVAL_CAPTURES | feature::MENUS) {
            (!traits.checks_places && roles.iter().all(flanking::fits)).then_some(Self::Flanking)
        } else if W <= 2 && has_only(feature::MOVING | feature::CAPTURES | feature::MENUS | feature::WATCHED_SPOTS) {
            Some(Self::Stepping(Box::new([Stepper::of(&roles[0])?, Stepper::of(&roles[1])?])))
        } else {
            None
        }
    }
}

impl<const W: usize> Position<W> {
    /// The game's duel, if it can be taken up here.
    #[inline(always)]
    pub fn duel<'a, M: Mode>(&self, cx: Context<'a, W, M>) -> Option<&'a Duel<W>> {
        let turn = &self.turn;
        let is_calm = turn.stage == Stage::Free && !turn.disturbed && turn.looming.is_none();
        cx.tables.duel.as_ref().filter(|_| is_calm && (turn.turns > 1 || !cx.uses(feature::SWAP)))
    }

    /// The same as [`Self::play_out`].
    #[inline(always)]
    pub fn play_duel<M: Mode>(
        &mut self,
        cx: Context<'_, W, M>,
        duel: &Duel<W>,
        random: &mut Random,
        limit: u64,
    ) -> u64 {
        let mut made = 0;
        while self.turn.stage != Stage::Over {
            if made == limit {
                self.settle_fully(cx.shared());
                break;
            }
            let turns_left = self.turn.deadline.saturating_sub(self.turn.turns).max(1);
            let most = u64::from(turns_left).min(limit - made) as u32;
            // A copy can stay in registers.
            let mut local = random.clone();
            let Run { moves, last } = match duel {
                Duel::Rows(sight) => self.run_rows(cx, sight, &mut local, most),
                Duel::Joining if cx.has(feature::WATCHED_SPOTS) => self.run_joins(cx, &mut local, most),
                Duel::Flanking if W <= 2 && cx.has(feature::ARRIVAL_CAPTURES) => self.run_flanks(cx, &mut local, most),
                Duel::Stepping(steppers) if W <= 2 && cx.has(feature::MOVING) => {
                    self.run_steps(cx, steppers, &mut local, most)
                }
                Duel::Joining | Duel::Flanking | Duel::Stepping(_) => {
                    unreachable!("a build has the features of its game")
                }
            };
            *random = local;
            if moves > 0 {
                self.conclude(cx, moves, last);
                made += u64::from(moves);
                continue;
            }
            // The turn machine draws a number before it finds that there is no move.
            random.next();
            if !self.settle_fully(cx.shared()) {
                self.perform_word(cx.shared(), Move::PASS);
                made += 1;
            }
        }
        made
    }

    /// Counts the turns of a run, and judges its last move.
    #[inline(always)]
    fn conclude<M: Mode>(&mut self, cx: Context<'_, W, M>, moves: u32, last: Spot) {
        self.occupied = self.by_color[0] | self.by_color[1];
        self.moves_seen.clear();
        let turn = &mut self.turn;
        turn.turns += moves - 1;
        turn.player = (turn.player ^ (moves - 1) as u8) & 1;
        let arrival = Move::place(turn.player.into(), 0, last);
        turn.note_move(turn.player.into(), arrival);
        let role = self.role(cx);
        if !self.judge_arrival(cx, role, arrival) {
            self.count_move(cx, role);
        }
    }

    /// The player to move, and the other.
    #[inline(always)]
    fn duellists(&self) -> [usize; 2] {
        let player = usize::from(self.turn.player & 1);
        [player, player ^ 1]
    }

    /// Up to `most`, how many placements in turn the reserves allow.
    #[inline(always)]
    fn placements_in_turn(&self, most: u32) -> u32 {
        let [own, other] = self.duellists().map(|player| u64::from(self.reserves[0][player]));
        (2 * own).min(2 * other + 1).min(most.into()) as u32
    }

    /// Takes the pieces of a run out of the reserves.
    #[inline(always)]
    fn draw_in_turn(&mut self, moves: u32) {
        let [own, other] = self.duellists();
        for (player, drawn) in [(own, moves.div_ceil(2)), (other, moves / 2)] {
            let reserve = &mut self.reserves[0][player];
            *reserve -= if *reserve == UNLIMITED { 0 } else { drawn };
        }
    }
}
