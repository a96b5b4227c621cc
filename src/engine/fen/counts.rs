//! The parts of a position that are numbers of things: seeds, pieces that share a spot, and the roll.

use super::draft::Draft;
use super::values::{byte, joined, number, parts, read_each};
use super::{Codec, Read};
use crate::board::{Shape, Spot};
use crate::engine::agenda::{Agenda, Occasion};
use crate::engine::{Occupant, Roll, Setup, Stage, State, Step};
use crate::language::english::counted;
use crate::language::source::excerpt;
use crate::rules::{Fate, MAX_DICE, MAX_ROLL, Method, Piece, Throw, UNLIMITED, Way};

fn small(text: &str) -> Read<u16> {
    number(text).map(|count| count.min(u16::MAX.into()) as u16)
}

impl Codec<'_> {
    /// The first field on a board without pieces: `3,4,5`, or two such rows, or `-` for no board.
    pub(super) fn write_seeds(&self, setup: &Setup) -> String {
        let rows = setup.counts.chunks(self.rules.board.sizes()[0] as usize).rev();
        joined(rows.map(|row| joined(row.iter(), ",")), "/")
    }

    pub(super) fn read_seeds(&self, text: &str) -> Read<Setup> {
        let (mut setup, usual) = (self.start.clone(), self.write_seeds(&self.start));
        let rows = text.split('/').rev().filter(|_| text != "-");
        let width = self.rules.board.sizes()[0] as usize;
        let numbers: Vec<&str> = rows.clone().flat_map(|row| row.split(',')).collect();
        if numbers.len() != setup.counts.len() || rows.clone().any(|row| row.split(',').count() != width) {
            return Err(format!("`{}` is not this game's board, which starts as `{usual}`", excerpt(text)));
        }
        setup.counts = numbers.into_iter().map(small).collect::<Read<_>>()?;
        Ok(setup)
    }

    /// By color, how many stand on a shared spot.
    fn crowd<'s>(&self, setup: &'s Setup, spot: Spot) -> impl Iterator<Item = u16> + use<'s> {
        setup.counts.iter().copied().skip(spot).step_by(setup.cells.len())
    }

    /// One piece on each spot that the board shows with one.
    pub(super) fn assume_crowds(&self, setup: &mut Setup) {
        let spots = setup.cells.len();
        for (index, count) in setup.counts.iter_mut().enumerate().filter(|_| self.rules.sharing.is_some()) {
            *count = setup.cells[index % spots].is_some_and(|piece| piece.color == index / spots).into();
        }
    }

    /// `1:2/0+6:0/5`: the spots with several pieces, and how many each color has there.
    pub(super) fn write_crowds(&self, setup: &Setup) -> String {
        let crowded = (0..setup.cells.len())
            .filter(|&spot| self.rules.sharing.is_some() && self.crowd(setup, spot).sum::<u16>() > 1);
        joined(crowded.map(|spot| format!("{}:{}", self.spot_name(spot), joined(self.crowd(setup, spot), "/"))), "+")
    }

    pub(super) fn read_crowds(&self, text: &str, setup: &mut Setup) -> Read {
        let sharing = self.rules.sharing.as_ref().ok_or("no spot is ever shared in this game")?;
        for crowd in text.split('+') {
            let (name, counts) =
                crowd.split_once(':').ok_or("each is a spot, `:` and how many each color has there")?;
            let (spot, mut by_color) = (self.read_spot(name)?, vec![0; self.rules.colors.len()]);
            read_each(counts, &mut by_color, |count| small(count).map(|it| it.min(2000)))?;
            if setup.cells[spot].is_none_or(|shown| by_color[shown.color] == 0) {
                return Err(format!("the board shows none of those pieces on {name}"));
            }
            if !sharing.mixes && by_color.iter().filter(|&&count| count > 0).count() > 1 {
                return Err(format!("two colors share {name}, and only own pieces may"));
            }
            let spots = setup.cells.len();
            by_color.into_iter().enumerate().for_each(|(color, count)| setup.counts[color * spots + spot] = count);
        }
        Ok(())
    }

    /// `5+3`, `-` for none, or `due` if the turn has yet to start with its roll.
    pub(super) fn write_roll(draft: &Draft) -> String {
        if draft.roll_is_due { "due".to_owned() } else { joined(draft.setup.ledger.roll.throw.faces().iter(), "+") }
    }

    pub(super) fn assume_roll(&self, draft: &mut Draft) {
        let turn = &draft.setup.turn;
        draft.roll_is_due = self.phase(draft).starts_turns_with_a_roll()
            && (turn.stage, turn.moves_made, turn.begun) == (Stage::Free, 0, false);
        draft.setup.ledger.roll = Roll::default();
    }

    pub(super) fn read_roll(&self, text: &str, draft: &mut Draft) -> Read {
        if text == "due" {
            return if draft.roll_is_due { Ok(()) } else { Err("no roll is due here".to_owned()) };
        }
        let faces = read_faces(text)?;
        let throw = faces.iter().fold(Throw::NONE, |throw, &face| throw.with(face));
        let counted = self.rules.dice.counted(throw);
        draft.roll_is_due = false;
        draft.setup.ledger.roll = match draft.setup.turn.stage {
            Stage::Step(Step::Chance { .. }) if !draft.is_dealing => Roll { throw, ..Roll::default() },
            _ if faces.is_empty() => Roll::default(),
            _ if self.rules.throws().contains(&counted) => Roll::fresh(counted, &self.rules.dice),
            _ => return Err("the dice of this game cannot show that".to_owned()),
        };
        Ok(())
    }

    /// The roll with none of it used, unless it is still being thrown.
    pub(super) fn unused_roll(&self, draft: &Draft) -> Roll {
        let roll = draft.setup.ledger.roll;
        if matches!(draft.setup.turn.stage, Stage::Step(Step::Chance { .. })) && !draft.is_dealing {
            roll
        } else {
            Roll::fresh(roll.throw, &self.rules.dice)
        }
    }

    pub(super) fn read_dice_left(text: &str, roll: &mut Roll) -> Read {
        let mut used = *roll;
        for face in parts(text, '+') {
            let before = used.moves_left();
            used.spend(byte(face)?);
            if used.moves_left() == before {
                return Err("the roll does not give those moves".to_owned());
            }
        }

        let whole = *roll;
        for (&face, uses) in whole.throw.faces().iter().zip(used.uses) {
            (0..uses).for_each(|_| roll.spend(face));
        }
        Ok(())
    }

    /// Takes back the start of a turn at which nothing has happened but that the first die is due.
    pub(super) fn put_off_the_roll(setup: &mut Setup) -> bool {
        let is_untouched = matches!(setup.turn.stage, Stage::Step(Step::Chance { .. }))
            && (setup.agenda.occasion, setup.agenda.set_off) == (Some(Occasion::TurnStart), 1)
            && setup.ledger.roll == Roll::default();
        if is_untouched {
            (setup.turn.stage, setup.agenda) = (Stage::Free, Agenda::default());
        }
        is_untouched
    }

    /// What the engine can tell of the dice that are being thrown.
    pub(super) fn refuse_dice(&self, state: &State) -> Read {
        let Some((_, dice)) = state.rolling() else { return Ok(()) };
        let fits = state.dice().len() < dice.count.into()
            && state.dice().iter().all(|face| (dice.least..=dice.most).contains(face));
        if fits { Ok(()) } else { Err("`roll=` does not fit the dice that are still being thrown".to_owned()) }
    }

    /// Refuses more seeds or pieces than the game has, and a piece beside its track.
    pub(super) fn refuse_counts(&self, setup: &Setup) -> Read {
        let (rules, sum) = (self.rules, |counts: &[u16]| counts.iter().map(|&count| u64::from(count)).sum::<u64>());
        if let Some(seeds) = &rules.seeds {
            let captured: u64 = setup.turn.captures.iter().map(|&count| u64::from(count)).sum();
            let grown = (1..).zip(setup.counts.iter().zip(&seeds.start)).find(|(_, (now, first))| now > first);
            if let Some((heap, (_, first))) = grown.filter(|_| rules.board.shape() == Shape::Heaps) {
                return Err(format!("heap {heap} never has more than {first}"));
            }
            let (count, supply) = (sum(&setup.counts) + captured, sum(&seeds.start));
            if count > supply {
                return Err(format!("it has {}, captures included, but the game has {supply}", counted(count, "seed")));
            }
        }
        let can_finish = rules.every_piece().any(|piece| piece.racing.finish.is_some());
        if setup.ledger.finished != [0; _] && !can_finish || setup.ledger.misses != [0; _] && !self.effects.reorders {
            return Err("nobody finishes or misses a turn in this game".to_owned());
        }
        if let ([piece], true) = (&rules.pieces[..], rules.sharing.is_some() || rules.has_tracks()) {
            self.refuse_racers(setup, piece)?;
        }
        Ok(())
    }

    fn refuse_racers(&self, setup: &Setup, piece: &Piece) -> Read {
        let (rules, spots) = (self.rules, setup.cells.len());
        let on_spot = |color: usize, spot: Spot| match rules.sharing {
            Some(_) => u64::from(setup.counts[color * spots + spot]),
            None => (setup.cells[spot] == Some(Occupant { color, piece: 0 })).into(),
        };
        let count = |color: usize| {
            (0..spots).map(|spot| on_spot(color, spot)).sum::<u64>()
                + u64::from(setup.reserves[color][0])
                + u64::from(setup.ledger.finished[color])
        };
        let supply = |color: usize| self.supply(Occupant { color, piece: 0 });
        let keeps_colors = !self.effects.converts
            && !self.has_fate(|it| !matches!(it, Fate::Removed | Fate::Returned | Fate::Swapped));
        let colors = 0..rules.colors.len();
        let most = |color| if keeps_colors { supply(color) } else { colors.clone().map(supply).sum() };
        if let Some(color) =
            colors.clone().find(|&color| count(color) > most(color) && !piece.reserve.contains(&UNLIMITED))
        {
            return Err(format!(
                "it has {} of {}'s, but the game has {}",
                counted(count(color), "piece"),
                self.player_name(color),
                most(color)
            ));
        }
        let keeps_to_tracks =
            !(rules.can_leave_a_track() || self.has_fate(|it| it == Fate::Swapped)) && rules.tracks.leads.is_empty();
        for color in colors.filter(|_| keeps_to_tracks && !rules.tracks.by_player.is_empty()) {
            let (own, track) = (&rules.pieces_of(color)[0], rules.tracks.of(color));
            let only_races = own.runs_a_track()
                && own.moves.iter().all(|movement| movement.way == Way::Track)
                && rules.every_piece().all(|any| any.pushes().is_none() && any.racing.enters_on.is_none())
                && own.methods().all(|method| method == Method::Cover(Way::Track))
                && own.start[color].iter().all(|spot| track.contains(&spot));
            if let Some(spot) = (0..spots).find(|spot| only_races && on_spot(color, *spot) > 0 && !track.contains(spot))
            {
                return Err(format!(
                    "a piece of {}'s stands on {}, beside its track",
                    self.player_name(color),
                    self.spot_name(spot)
                ));
            }
        }
        Ok(())
    }
}

fn read_faces(text: &str) -> Read<Vec<u8>> {
    let faces = parts(text, '+').take(MAX_DICE + 1).map(small).collect::<Read<Vec<u16>>>()?;
    if faces.len() > MAX_DICE || faces.iter().map(|&face| u32::from(face)).sum::<u32>() > MAX_ROLL {
        return Err("the dice of this game cannot show that".to_owned());
    }
    Ok(faces.into_iter().map(|face| face as u8).collect())
}
