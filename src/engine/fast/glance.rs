//! What a bot reads from a position at every node of its search.

use super::causes::Tallies;
use super::choose::MenuKind;
use super::machine::Kernel;
use super::menu::Menu;
use super::mode::{Context, Mode, Shared, feature};
use super::position::Position;
use crate::board::Bits;
use crate::engine::agenda::hash_of;
use crate::engine::turn::Turn;
use crate::engine::{Move, Occupant, Stage, State, Step, mix};
use crate::rules::{Kinds, Past};

/// What stands on a spot, as a number: 0 for nothing, and otherwise `1 + color * kinds + kind`.
pub(crate) type Cell = u16;

/// The board as it was last looked at, and what that look found changed.
#[derive(Clone, Default)]
pub(crate) struct Changes {
    /// The words of each color, and then of each kind.
    planes: Vec<u64>,
    /// Each spot, with what it now holds.
    pub found: Vec<(u16, Cell)>,
}

/// The bots' door to the kernel. [`State`]'s methods of the same names say more.
pub(in crate::engine) trait Glance {
    fn find_changes(&self, changes: &mut Changes);
    fn present_key(&self, past: &Past) -> u64;
    fn past_key(&self) -> u64;
    fn list_captures(&self, moves: &mut Vec<Move>) -> bool;
    fn freedom_of(&self, player: usize) -> usize;
    fn skip_turn(&mut self) -> bool;
}

impl<const W: usize, M: Mode> Glance for Kernel<W, M> {
    fn find_changes(&self, changes: &mut Changes) {
        self.position.find_changes(Context::new(&self.tables, self.mode).shared(), changes);
    }

    fn present_key(&self, past: &Past) -> u64 {
        self.position.present_key(Context::new(&self.tables, self.mode).shared(), past)
    }

    fn past_key(&self) -> u64 {
        self.position.past_key()
    }

    fn list_captures(&self, moves: &mut Vec<Move>) -> bool {
        self.position.list_captures(Context::new(&self.tables, self.mode).shared(), moves)
    }

    fn freedom_of(&self, player: usize) -> usize {
        self.position.freedom_of(Context::new(&self.tables, self.mode).shared(), player)
    }

    fn skip_turn(&mut self) -> bool {
        self.position.skip_turn(Context::new(&self.tables, self.mode).shared())
    }
}

impl<const W: usize> Position<W> {
    /// The planes of the colors, and those of the kinds if there are several.
    #[inline(always)]
    fn planes(&self, cx: Shared<'_, W>) -> [&[Bits<W>]; 2] {
        let kinds = if cx.uses(feature::SEVERAL_KINDS) { cx.pieces } else { 0 };
        [&self.by_color[..cx.colors], &self.by_kind[..kinds]]
    }

    #[inline(never)]
    fn find_changes(&self, cx: Shared<'_, W>, Changes { planes, found }: &mut Changes) {
        let ([colors, kinds], mut changed) = (self.planes(cx), Bits::<W>::EMPTY);
        planes.resize(W * (colors.len() + kinds.len()), 0);
        let (seen_colors, seen_kinds) = planes.as_chunks_mut::<W>().0.split_at_mut(colors.len());
        for (seen, now) in [(seen_colors, colors), (seen_kinds, kinds)] {
            for (seen, now) in seen.iter_mut().zip(now) {
                changed |= Bits(std::mem::replace(seen, now.0)) ^ *now;
            }
        }
        found.clear();
        found.extend((changed - self.occupied).iter().map(|spot| (spot as u16, 0)));
        for spot in (changed & self.occupied).iter() {
            let Occupant { color, piece } = self.occupant(cx, spot);
            found.push((spot as u16, (1 + color * cx.pieces + piece) as Cell));
        }
    }

    #[inline(never)]
    fn present_key(&self, cx: Shared<'_, W>, past: &Past) -> u64 {
        let Self {
            turn,
            reserves,
            marks,
            claims,
            ledger,
            agenda,
            counts,
            cards,
            backs,
            // These are the planes.
            by_color: _,
            by_kind: _,
            // These are the past.
            moves_seen: _,
            boards_seen: _,
            tallies: _,
            // These follow from the planes.
            occupied: _,
            kinds: _,
            hash: _,
            free_spots: _,
            lines: _,
            joined: _,
            // It is for games in which everything is seen.
            secrets: _,
            // These make no difference to play.
            events: _,
            probing: _,
        } = self;
        let Turn {
            stage,
            player,
            phase,
            moves_made,
            moves_allowed,
            arrival,
            passes,
            last_mover,
            swapped,
            looming,
            captures,
            // These are the past.
            turns: _,
            deadline: _,
            played_before: _,
            // It only tells whether an offer may be made.
            begun: _,
            // These only tell how much of the board the checks must look at.
            disturbed: _,
            counts_changed: _,
            end: _,
        } = *turn;
        let step = match stage {
            Stage::Free | Stage::Over => 0,
            Stage::Step(Step::JumpOn) => 1 | arrival.to() << 3,
            Stage::Step(Step::Pick { chains }) => (2 + usize::from(chains)) | arrival.to() << 3,
            Stage::Step(Step::Answer { player: _ }) => 4,
            Stage::Step(Step::Effect { player: _ } | Step::Chance { .. }) => 5,
        };
        let last_mover = last_mover.filter(|_| past.last_mover).map_or(0, |player| player + 1);
        let flags = u8::from(swapped) | u8::from(looming.is_some()) << 1 | u8::from(turn.swap_is_open(past)) << 2;
        let mut key =
            Folded(u64::from_le_bytes([step as u8, (step >> 8) as u8, player, phase, passes, last_mover, flags, 0]));
        key.add_pair(moves_made, moves_allowed);
        self.planes(cx).into_iter().for_each(|planes| key.add_planes(planes));
        for by_color in &reserves[..cx.pieces] {
            by_color[..cx.colors.next_multiple_of(2)].chunks_exact(2).for_each(|two| key.add_pair(two[0], two[1]));
        }
        if past.captures {
            key.add_pair(captures[0], captures[1]);
        }
        if cx.uses(feature::GENERAL_PIECES) {
            let (origins, pending) = marks.beside_planes();
            key.add_planes(&marks.planes());
            key.add(origins ^ u64::from(pending));
        }
        if cx.uses(feature::CLAIMS) {
            claims.by_player[..2].iter().for_each(|&boards| key.add(boards));
            key.add(claims.next.map_or(0, |next| u64::from(next) + 1));
        }
        if cx.uses(feature::EFFECTS) {
            key.add(ledger.key(cx.rules.counters.len(), cx.players.max(2)));
            key.add(agenda.key() ^ u64::from(ledger.passed));
            if !counts.is_empty() {
                key.add(self.key_of_counts());
            }
        }
        if cx.uses(feature::CARDS) {
            key.add(hash_of(&(cards.as_ref().map(|cards| &cards.layout), backs)));
        }
        mix(key.0)
    }

    #[inline(never)]
    fn past_key(&self) -> u64 {
        let (Tallies { lull_ends, boards_left, turns_taken }, mut key) = (&self.tallies, Folded(0));
        key.add_pair(self.turn.turns, self.turn.deadline);
        key.add_pair(turns_taken[0], turns_taken[1]);
        key.add(self.turn.played_before.into());
        lull_ends.chunks_exact(2).for_each(|two| key.add_pair(two[0], two[1]));
        boards_left[..2].iter().for_each(|&board| key.add(board));
        for memory in [&self.moves_seen, &self.boards_seen] {
            key.add(memory.keys().iter().fold(0, |sum: u64, &hash| sum.wrapping_add(hash)));
        }
        mix(key.0)
    }

    #[inline(never)]
    fn list_captures(&self, cx: Shared<'_, W>, moves: &mut Vec<Move>) -> bool {
        let (role, mut menu) = (self.role(cx), Menu::new());
        if self.turn.stage != Stage::Free || !role.bound_pieces.is_empty() && self.must_capture(cx) {
            self.list_moves(cx, moves);
            return true;
        }
        self.offer_all(cx, role, Kinds::ALL, true, &mut menu);
        moves.extend(menu.moves().filter(|&candidate| self.is_admitted(cx, role, candidate, true)));
        false
    }

    #[inline(never)]
    fn freedom_of(&self, cx: Shared<'_, W>, player: usize) -> usize {
        let (role, mut menu) = (self.role_of(cx, player), Menu::new());
        let only_captures = role.every_move_captures;
        self.offer_all(cx, role, Kinds::ALL, only_captures, &mut menu);
        let is_dear = role.vets_threats && cx.rules.has_royals() || cx.uses(feature::EFFECTS);
        if MenuKind::new(role, only_captures, false).vetted && !is_dear {
            return menu.moves().filter(|&candidate| self.is_admitted(cx, role, candidate, only_captures)).count();
        }
        menu.len()
    }

    #[inline(never)]
    fn skip_turn(&mut self, cx: Shared<'_, W>) -> bool {
        self.turn.player ^= 1;
        self.marks.close_en_passant();
        self.can_move(cx, self.turn.player.into())
    }
}

/// A hash that costs one multiplication a word.
struct Folded(u64);

impl Folded {
    #[inline(always)]
    fn add(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    #[inline(always)]
    fn add_pair(&mut self, high: u32, low: u32) {
        self.add(u64::from(high) << 32 | u64::from(low));
    }

    #[inline(always)]
    fn add_planes<const W: usize>(&mut self, planes: &[Bits<W>]) {
        planes.iter().for_each(|plane| plane.0.iter().for_each(|&word| self.add(word)));
    }
}

impl State {
    /// Finds the spots that differ from the position of this game that `changes` saw last, or from an empty board.
    #[inline]
    pub(crate) fn find_changes(&self, changes: &mut Changes) {
        self.machine.find_changes(changes);
    }

    /// A hash of how things stand in a game of two in which nothing is hidden, but not of how they came about.
    #[inline]
    pub(crate) fn present_key(&self, past: &Past) -> u64 {
        self.machine.present_key(past)
    }

    /// A hash of the rest: where both keys agree, play goes on alike.
    #[inline]
    pub(crate) fn past_key(&self) -> u64 {
        self.machine.past_key()
    }

    /// Replaces `moves` by the legal placements and travels that capture, and says `false`. In the middle of a move, or
    /// under `Must capture`, it gives all the legal moves and says `true`.
    #[inline]
    pub(crate) fn list_captures(&self, moves: &mut Vec<Move>) -> bool {
        moves.clear();
        self.machine.list_captures(moves)
    }

    /// About how many placements and travels a player would have at the start of a turn.
    #[inline]
    pub(crate) fn freedom_of(&self, player: usize) -> usize {
        self.machine.freedom_of(player)
    }

    /// Gives a fresh turn to the other of two players, against the rules, and says whether they can move. It is for a game
    /// without effects, and a player who is not in check.
    pub(crate) fn skip_turn(&mut self) -> bool {
        self.machine.skip_turn()
    }

    /// Whether this position has stood before, in a phase that counts how often one occurs.
    pub(crate) fn has_occurred_before(&self) -> bool {
        self.machine.off_board().moves_seen.split_last().is_some_and(|(last, earlier)| earlier.contains(last))
    }
}
