//! The planes that have one number everywhere.

use super::Sight;
use super::sheet::Sheet;
use crate::engine::agenda::{Agenda, Ledger};
use crate::engine::fast::Sundries;
use crate::engine::turn::Turn;
use crate::engine::{Stage, Step};
use crate::rules::UNLIMITED;

impl Sight<'_> {
    /// Those that are the same in every position.
    pub(super) fn identity(self, sheet: &mut impl Sheet) {
        let Self { rules, parts, player, known: _ } = self;
        for each in (0..parts.people).filter(|_| parts.people > 1) {
            match parts.is_assigned && parts.owned_kinds > 0 {
                true => sheet.number(format_args!("plays {}", rules.colors[each].name()), each == player),
                false => sheet.number(format_args!("is player {}", each + 1), each == player),
            }
        }
    }

    /// The others, but for who is to move.
    #[inline(never)]
    pub(super) fn numbers(self, sheet: &mut impl Sheet) {
        let Self { known, rules, parts, player: _ } = self;
        for (color, whose) in self.colors().take(if parts.held.is_empty() { 0 } else { usize::MAX }) {
            for &kind in &parts.held {
                let held = Some(known.reserve(color, kind)).filter(|&count| count != UNLIMITED).unwrap_or(0);
                sheet.number(format_args!("{whose} {} in reserve", rules.pieces[kind].name), held);
            }
        }
        self.turn(sheet);
        self.ledger(sheet);
        if !parts.choices.is_empty() {
            self.agenda(sheet);
        }
        if let Some(shuffles) = rules.shuffles.as_ref().filter(|shuffles| shuffles.face_down().is_some()) {
            self.each_shuffled_piece(|piece, whose, name| {
                let unturned = known.backs().unturned.iter();
                let count = unturned.filter(|&index| shuffles.pieces[index] == (piece.color, piece.piece)).count();
                sheet.number(format_args!("{whose} {name} never turned up"), count as u32);
            });
        }
        self.card_numbers(sheet);
    }

    #[inline(always)]
    fn turn(self, sheet: &mut impl Sheet) {
        let Self { known, rules, parts, .. } = self;
        let Sundries { lull_ends, turns_taken, attempts, becoming, has_changed, moves_seen, claims: _ } =
            known.machine.sundries();
        let turn = known.turn();
        let Turn {
            stage,
            player,
            phase,
            moves_made,
            moves_allowed,
            turns,
            deadline,
            passes,
            last_mover,
            begun,
            looming,
            ref captures,
            // It is the moving piece.
            arrival: _,
            // `is_first` reads it.
            played_before: _,
            // Planes go by player, not by seat.
            swapped: _,
            // These only tell how much of the board the checks must look at.
            disturbed: _,
            counts_changed: _,
            end: _,
        } = *turn;
        if parts.people > 2 || parts.offers || !parts.choices.is_empty() {
            self.by_player(sheet, format_args!("turn"), |each| each == usize::from(player));
        }
        for each in (0..rules.phases.len()).filter(|_| rules.phases.len() > 1) {
            sheet.number(format_args!("phase {}", each + 1), each == usize::from(phase));
        }
        if parts.long_turns {
            sheet.number(format_args!("moves made"), moves_made);
            sheet.number(format_args!("moves left"), moves_allowed.saturating_sub(moves_made));
        }
        if parts.past.first_turn {
            sheet.number(format_args!("first turn"), turn.is_first());
        }
        if parts.chains {
            let chains = matches!(stage, Stage::Step(Step::JumpOn | Step::Pick { chains: true }));
            sheet.number(format_args!("in a chain"), chains);
        }
        if parts.picks {
            sheet.number(format_args!("picking"), matches!(stage, Stage::Step(Step::Pick { .. })));
        }
        if parts.promotes_late {
            sheet.number(format_args!("becomes"), becoming.map_or(0, |(kind, _)| kind + 1));
            sheet.number(format_args!("jumps on when changed"), becoming.is_some_and(|(_, jumps_on)| jumps_on));
            sheet.number(format_args!("has changed"), has_changed);
        }
        if parts.offers {
            sheet.number(format_args!("draw offered"), turn.awaits_answer());
            sheet.number(format_args!("turn begun"), begun);
        }
        if rules.swap {
            // The same as the engine's own test, but for whose turn it is.
            let is_early = match parts.past.own_turns {
                0 => turns <= u32::from(rules.phases[0].plays[0]),
                _ => turns_taken[1] == 0,
            };
            sheet.number(format_args!("swap open"), is_early && !turn.swapped);
        }
        if parts.past.captures {
            self.by_player(sheet, format_args!("captures"), |each| captures[each]);
        }
        if parts.past.own_turns > 0 {
            self.by_player(sheet, format_args!("turns taken"), |each| turns_taken[each].min(parts.past.own_turns));
        }
        if parts.past.last_mover {
            self.by_player(sheet, format_args!("last move"), |each| last_mover == Some(each as u8));
        }
        if parts.cloaks {
            self.by_player(sheet, format_args!("placements"), |each| attempts[each]);
        }
        if parts.counts_passes {
            sheet.number(format_args!("passes"), passes);
        }
        if parts.counts_positions {
            let counts = parts.past.phases[usize::from(phase)].positions;
            let before = |(last, earlier): (&u64, &[u64])| earlier.iter().filter(|&key| key == last).count() as u32;
            sheet.number(format_args!("repetitions"), moves_seen.split_last().filter(|_| counts).map_or(0, before));
        }
        if parts.limits_turns {
            let limit = known.phase().turn_limit().map_or(0, |(limit, _)| limit);
            sheet.number(format_args!("turns left"), limit.saturating_sub(turns));
        }
        if parts.limits_quiet_turns {
            let end = known.phase().quiet_turn_limit().map_or(0, |_| deadline);
            sheet.number(format_args!("turns left without a capture"), end.saturating_sub(turns));
        }
        for (index, &end) in lull_ends[..parts.lulls].iter().enumerate() {
            let left = if end == u32::MAX { 0 } else { end.saturating_sub(turns) };
            sheet.number(format_args!("turns left in lull {}", index + 1), left);
        }
        if parts.has_steps() {
            sheet.number(format_args!("stalemate due"), looming.is_some());
        }
    }

    #[inline(always)]
    fn ledger(self, sheet: &mut impl Sheet) {
        let Self { known, rules, parts, .. } = self;
        let Ledger { ref counters, out, reversed, again, skips, passed, ref roll, ref finished, ref misses } =
            *known.machine.ledger();
        for (counter, values) in rules.counters.iter().zip(counters) {
            self.by_player(sheet, format_args!("{}", counter.name), |each| values[each]);
        }
        for die in 0..parts.dice {
            sheet.number(format_args!("die {}", die + 1), roll.throw.faces().get(die).copied().unwrap_or(0));
            if rules.dice.each_is_a_move {
                sheet.number(format_args!("moves of die {}", die + 1), roll.uses[die]);
            }
        }
        if parts.finishes {
            self.by_player(sheet, format_args!("finished pieces"), |each| finished[each]);
        }
        if parts.puts_out {
            self.by_player(sheet, format_args!("out"), |each| out >> each & 1);
        }
        if parts.misses {
            self.by_player(sheet, format_args!("turns to miss"), |each| misses[each]);
        }
        if parts.counts_passes && parts.reorders {
            self.by_player(sheet, format_args!("pass"), |each| passed >> each & 1);
        }
        if parts.goes_again {
            sheet.number(format_args!("goes again"), again);
        }
        if parts.skips {
            sheet.number(format_args!("skips"), skips);
        }
        if parts.reverses {
            sheet.number(format_args!("reversed"), reversed);
        }
    }

    fn agenda(self, sheet: &mut impl Sheet) {
        let Agenda {
            ref calls,
            deed,
            served,
            rebounds,
            // It is the moving piece.
            arrived: _,
            // The rule that is acting tells as much of these as matters to its choice.
            occasion: _,
            set_out: _,
            // No choice is asked for while these hold anything.
            unsorted: _,
            due: _,
            // It only guards against rules that never stop.
            set_off: _,
        } = *self.known.machine.agenda();
        let acting = self.known.acting().map(|(call, ..)| [self.known.phase_index(), call.rule.into(), deed.into()]);
        for (index, &choice) in self.parts.choices.iter().enumerate() {
            sheet.number(format_args!("choice {}", index + 1), acting == Some(choice));
        }
        sheet.number(format_args!("seats served"), served);
        sheet.number(format_args!("rules waiting"), calls.len().saturating_sub(1) as u32);
        if self.parts.bounces {
            sheet.number(format_args!("bouncing"), rebounds);
        }
    }
}
