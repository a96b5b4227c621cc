//! Runs of placements towards a row.

use super::Run;
use super::openings::{Few, Flat, Listed, Openings, Stacked};
use super::placing::{place, place_alike};
use crate::board::Bits;
use crate::engine::Random;
use crate::engine::fast::mode::{Context, Mode};
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;
use crate::engine::fast::rows::{RowShifts, RowTrigger};
use crate::engine::fast::watch::Rows;

/// A board of up to so many spots has every set of them in a table.
const MOST_TABLED: usize = 12;

/// How a run finds the rows, which are the same for both players.
pub(in crate::engine::fast) enum RowSight {
    Table(Vec<Entry>),
    Shifts(RowShifts),
    LineWords(RowTrigger),
}

/// All about one set of spots.
pub(in crate::engine::fast) struct Entry {
    has_a_row: bool,
    as_openings: Few,
}

impl RowSight {
    pub(super) fn of<const W: usize>(roles: &[Role<W>; 2], spot_count: usize) -> Option<Self> {
        match roles.each_ref().map(|role| &role.watch.rows) {
            _ if !place_alike(roles) => None,
            [Rows::Shifts(own), Rows::Shifts(other)]
                if own == other && spot_count <= MOST_TABLED && roles[0].support == 0 =>
            {
                let entry = |set| Entry { has_a_row: own.finds_row(set), as_openings: Few::of(set) };
                Some(Self::Table((0..1 << spot_count).map(entry).collect()))
            }
            [Rows::Shifts(own), Rows::Shifts(other)] if own == other => Some(Self::Shifts(*own)),
            [Rows::LineWords(own), Rows::LineWords(other)] if own == other => Some(Self::LineWords(*own)),
            _ => None,
        }
    }
}

impl<const W: usize> Position<W> {
    #[inline(always)]
    pub(super) fn run_rows<M: Mode>(
        &mut self,
        cx: Context<'_, W, M>,
        sight: &RowSight,
        random: &mut Random,
        most: u32,
    ) -> Run {
        let most = self.placements_in_turn(most);
        let role = &cx.roles[0];
        let spots = role.resting_spots(self.occupied, role.lone.allowed).0[0];
        let run = match *sight {
            RowSight::Table(ref table) if W == 1 => self.run_on_a_word(
                cx.mode,
                table[spots as usize].as_openings,
                random,
                most,
                #[inline(always)]
                |set| table[set as usize].has_a_row,
            ),
            RowSight::Shifts(shifts) if W == 1 && role.support == 0 => self.run_on_a_word(
                cx.mode,
                Flat::of(spots),
                random,
                most,
                #[inline(always)]
                |set| shifts.finds_row(set),
            ),
            RowSight::Shifts(shifts) if W == 1 => {
                let waiting = (role.lone.allowed - self.occupied - role.floor).0[0];
                let stacked = Stacked { spots, waiting, width: role.support.unsigned_abs() };
                match Listed::of(&stacked).filter(|_| !M::FINDS_BITS_AT_ONCE) {
                    Some(listed) => self.run_on_a_word(
                        cx.mode,
                        listed,
                        random,
                        most,
                        #[inline(always)]
                        |set| shifts.finds_row(set),
                    ),
                    None => self.run_on_a_word(
                        cx.mode,
                        stacked,
                        random,
                        most,
                        #[inline(always)]
                        |set| shifts.finds_row(set),
                    ),
                }
            }
            RowSight::LineWords(trigger) if W > 1 => self.run_on_lines(cx, trigger, random, most),
            _ => unreachable!("a watch fits the width of its board"),
        };
        self.draw_in_turn(run.moves);
        run
    }

    #[inline(always)]
    fn run_on_a_word(
        &mut self,
        mode: impl Mode,
        mut openings: impl Openings,
        random: &mut Random,
        most: u32,
        has_a_row: impl Fn(u64) -> bool,
    ) -> Run {
        let ([first, second], mut moves, mut last) = (self.duellists(), 0, 0);
        let (mut own, mut other) = (self.by_color[first].0[0], self.by_color[second].0[0]);
        while moves < most
            && let Some(bit) = openings.take(mode, random)
        {
            last = bit;
            (own, other, moves) = (other, own | last, moves + 1);
            if has_a_row(other) {
                break;
            }
        }
        let to_move = first ^ (moves & 1) as usize;
        (self.by_color[to_move], self.by_color[to_move ^ 1]) = (Bits([own; W]), Bits([other; W]));
        Run { moves, last: last.trailing_zeros() as usize }
    }

    #[inline(always)]
    fn run_on_lines<M: Mode>(
        &mut self,
        cx: Context<'_, W, M>,
        trigger: RowTrigger,
        random: &mut Random,
        most: u32,
    ) -> Run {
        let ([mut player, _], by_spot) = (self.duellists(), cx.tables.line_index.by_spot());
        let (lines, by_color) = (&mut self.lines[..2], &mut self.by_color);
        place(
            cx,
            (self.occupied, &mut self.free_spots),
            random,
            most,
            #[inline(always)]
            |spot| {
                by_color[player & 1].insert(spot);
                let words = by_spot[spot].toggle(&mut lines[player & 1]);
                player ^= 1;
                trigger.might_fire(words)
            },
        )
    }
}
