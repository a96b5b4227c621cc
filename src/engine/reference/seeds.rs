//! Heaps and pits.

use super::acting::Bound;
use super::{Position, require};
use crate::board::Spot;
use crate::engine::{Event, IllegalMove, Move, MoveKind};
use crate::language::Teller;
use crate::rules::{Harvest, LastSeed, SeedMoves, Sowing, Trigger};

impl Position<'_> {
    fn sowing(&self) -> Sowing {
        self.rules.seeds.as_ref().and_then(|seeds| seeds.sowing()).unwrap_or_default()
    }

    /// A player's pits, in the order in which they are sown.
    pub fn side_of(&self, player: usize) -> Vec<Spot> {
        let mut pits: Vec<Spot> =
            (0..self.seeds.len()).filter(|&pit| self.rules.board.coordinates(pit)[1] as usize == player + 1).collect();
        if (player == 1) != self.sowing().clockwise {
            pits.reverse();
        }
        pits
    }

    pub fn is_bare(&self, player: usize) -> bool {
        self.side_of(player).iter().all(|&pit| self.seeds[pit] == 0)
    }

    pub fn across(&self, pit: Spot) -> Spot {
        let (board, at) = (&self.rules.board, self.rules.board.coordinates(pit));
        board.spot_at(&[at[0], 3 - at[1]]).expect("there are two rows")
    }

    /// Where the seeds of a pit would fall, one by one. `None` is the player's store.
    fn falls(&self, from: Spot) -> impl Iterator<Item = Option<Spot>> + use<> {
        let (sowing, pits) = (self.sowing(), |player| self.side_of(player).into_iter().map(Some));
        let ring = pits(self.player).chain(sowing.has_stores.then_some(None)).chain(pits(1 - self.player));
        let onward = ring.cycle().skip_while(move |&it| it != Some(from)).skip(1);
        onward.filter(move |&it| !sowing.skips_start || it != Some(from)).take(self.seeds[from] as usize)
    }

    /// Takes and sowings, among which are all the legal ones.
    pub fn seed_moves(&self) -> impl Iterator<Item = Move> {
        let takes = move |heap: Spot| (1..=self.seeds[heap]).map(move |seeds| Move::take(seeds, heap));
        (0..self.seeds.len()).flat_map(move |spot| takes(spot).chain([Move::sow(spot)]))
    }

    pub fn judge_seed_move(&self, chosen: Move) -> Result<(), IllegalMove> {
        let (spot, name) = (chosen.to(), self.rules.board.name(chosen.to()));
        match (self.rules.seeds.as_ref().map(|seeds| &seeds.moves), chosen.kind()) {
            (Some(SeedMoves::Take(numbers)), MoveKind::Take) => {
                let (held, teller) = (self.seeds[spot], Teller { rules: self.rules, player: None });
                require!(held > 0, "heap {name} is empty");
                require!(chosen.value() <= held, "heap {name} has only {held}");
                require!(numbers.contains(chosen.value()), "a move takes {}", teller.numbers(numbers));
            }
            (Some(SeedMoves::Sow(sowing)), MoveKind::Sow) => {
                require!(self.side_of(self.player).contains(&spot), "that pit is not on your side");
                require!(self.seeds[spot] > 0, "that pit is empty");
                let theirs = self.side_of(1 - self.player);
                let feeds = self.falls(spot).flatten().any(|pit| theirs.contains(&pit));
                require!(
                    feeds || !sowing.must_feed || !self.is_bare(1 - self.player),
                    "the other side is empty, so you must sow a seed there"
                );
            }
            _ => return Err(IllegalMove::new("that move belongs to another game")),
        }
        if self.is_bound(Bound::Tests) {
            let mut after = self.ahead();
            after.move_seeds(chosen);
            after.begin_effects(Bound::Tests);
            self.judge_effects(&after)?;
        }
        Ok(())
    }

    /// Makes a take or a sowing. The rules have yet to act on it.
    pub fn move_seeds(&mut self, chosen: Move) {
        self.note(None, |_, trigger| usize::from(*trigger == Trigger::Moving));
        match chosen.kind() {
            MoveKind::Take => self.gather(chosen.to(), chosen.value()),
            _ => self.sow(chosen.to()),
        }
    }

    pub fn sow(&mut self, from: Spot) {
        let (player, falls): (_, Vec<_>) = (self.player, self.falls(from).collect());
        let Some(&last) = falls.last() else { return };
        self.events.push(Event::Lifted { from, seeds: std::mem::take(&mut self.seeds[from]) });
        for into in falls {
            *into.map_or(&mut self.captures[player], |pit| &mut self.seeds[pit]) += 1;
            self.events.push(Event::Dropped { player, into });
        }
        let fell = last.map(|pit| (self.side_of(player).contains(&pit), self.seeds[pit] == 1));
        let before = self.agenda.batch.len();
        self.note(None, |_, trigger| match (trigger, fell) {
            (Trigger::Sowing(LastSeed::Store), None) => 1,
            (Trigger::Sowing(LastSeed::Pit { is_own, was_empty }), Some((own, empty))) => {
                usize::from(*is_own != Some(!own) && *was_empty != Some(!empty))
            }
            _ => 0,
        });
        let it = last.map(|pit| self.follow_pit(pit));
        self.agenda.batch[before..].iter_mut().for_each(|call| call.it = it);
    }

    fn gather(&mut self, from: Spot, seeds: u32) {
        self.seeds[from] -= seeds;
        self.captures[self.player] += seeds;
        self.events.push(Event::Gathered { player: self.player, from, seeds });
        self.note(None, |_, trigger| if matches!(trigger, Trigger::Capturing(_)) { seeds as usize } else { 0 });
    }

    /// `last` is the pit of the rule's event.
    pub fn harvest(&mut self, harvest: &Harvest, last: Option<Spot>) {
        let mut pits: Vec<Spot> = match harvest {
            Harvest::OwnSide => self.side_of(self.player),
            Harvest::Pit => last.into_iter().collect(),
            Harvest::Opposite => last.map(|pit| self.across(pit)).into_iter().collect(),
            Harvest::Both => last.into_iter().flat_map(|pit| [pit, self.across(pit)]).collect(),
            Harvest::Backward(numbers) => {
                let back = |player| self.side_of(player).into_iter().rev().skip_while(|&pit| Some(pit) != last);
                back(0).chain(back(1)).take_while(|&pit| numbers.contains(self.seeds[pit])).collect()
            }
        };
        pits.retain(|&pit| self.seeds[pit] > 0);
        pits.sort_unstable();
        let theirs = self.side_of(1 - self.player);
        let empties =
            !self.is_bare(1 - self.player) && theirs.iter().all(|pit| self.seeds[*pit] == 0 || pits.contains(pit));
        if !(empties && self.sowing().spares_last) {
            pits.into_iter().for_each(|pit| self.gather(pit, self.seeds[pit]));
        }
    }
}
