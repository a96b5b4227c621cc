//! The numbers that a [`Net`](super::Net) reads off a position. They follow from the kinds of rule, and know no game.

use super::race::Race;
use crate::board::Spot;
use crate::engine::{Game, State};
use crate::rules::{MAX_DICE, Ownership};

/// Where the pieces would need more features than this, some share one.
const MOST_FOR_PIECES: usize = 16_000;
/// On a shared spot, the first three pieces have a feature each, and the rest have one together.
const HEIGHTS: usize = 4;
/// A number is told apart by its square root, up to this.
const KNOTS: usize = 16;

/// The pieces of one color and kind on one spot.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub color: usize,
    pub kind: usize,
    pub spot: Spot,
    pub count: u32,
}

/// The features of one position that are not 0, each by its index.
#[derive(Default)]
pub(in crate::search) struct Sheet {
    pub found: Vec<(u32, f32)>,
    /// The player who is put first. The others follow in their order.
    pub first: usize,
    /// How many features have had their turn.
    pub(super) size: usize,
    /// In a race, where the [`Race::standing`] of each player begins.
    pub(super) standings: Vec<usize>,
    groups: Vec<Group>,
}

impl Sheet {
    fn set(&mut self, offset: usize, value: f32) {
        if value != 0.0 {
            self.found.push(((self.size + offset) as u32, value));
        }
    }

    fn add(&mut self, value: f32) {
        self.set(0, value);
        self.size += 1;
    }

    fn add_one_of(&mut self, which: usize, count: usize) {
        self.set(which, 1.0);
        self.size += count;
    }

    /// The number itself, and its place between two knots.
    fn add_number(&mut self, number: f32) {
        self.add((number / 16.0).clamp(-8.0, 8.0));
        if number > 0.0 {
            let place = number.sqrt().min(KNOTS as f32);
            let knot = place as usize;
            self.set(knot, 1.0 - (place - knot as f32));
            self.set(knot + 1, place - knot as f32);
        }
        self.size += KNOTS + 2;
    }
}

pub(super) struct Features {
    pub players: usize,
    /// Whether all is seen from the player whose turn it is, so that one lesson serves every seat.
    turns_round: bool,
    spots: Vec<Spot>,
    race: Option<Race>,
}

impl Features {
    pub fn of(game: &Game) -> Self {
        let (rules, race) = (game.rules(), Race::of(game.rules()));
        let turns_round = rules.ownership == Ownership::Assigned && (race.is_some() || rules.lacks_pieces());
        Self { players: game.seats(), turns_round, spots: rules.board.spots().iter().collect(), race }
    }

    pub fn read(&self, state: &State, sheet: &mut Sheet) {
        let rules = state.game().rules();
        sheet.found.clear();
        sheet.standings.clear();
        (sheet.size, sheet.first) = (0, if self.turns_round { state.player() } else { 0 });
        // The net takes these for its first features.
        sheet.add_one_of(state.player(), self.players);
        sheet.add_one_of(state.phase_index(), rules.phases.len());
        sheet.add_one_of(state.awaits_chance().into(), 2);
        sheet.add_one_of(state.dice().len(), MAX_DICE + 1);
        sheet.add_number(state.roll().throw.total.into());
        sheet.add(state.is_reversed().into());
        if let Some(seeds) = &rules.seeds {
            let is_turned = sheet.first == 1 && seeds.sowing().is_some();
            for spot in 0..self.spots.len() {
                sheet.add_number(state.seeds_on(if is_turned { self.spots.len() - 1 - spot } else { spot }) as f32);
            }
        }
        let mut groups = std::mem::take(&mut sheet.groups);
        self.find_groups(state, &mut groups);
        self.add_pieces(state, &groups, sheet);
        let first = sheet.first;
        for player in (first..self.players).chain(0..first) {
            sheet.add(state.is_out(state.seat_of(player)).into());
            sheet.add(state.turns_to_miss(player).min(4) as f32);
            sheet.add_number(state.finished(player) as f32);
            sheet.add_number(if self.race.is_some() { 0.0 } else { state.captures(player) as f32 });
            (0..rules.counters.len()).for_each(|counter| sheet.add_number(state.counter(counter, player) as f32));
            for kind in (0..rules.owned_pieces().len()).filter(|_| player < rules.colors.len()) {
                sheet.add_number(state.reserve(player, kind).min(64) as f32);
            }
            if let Some(race) = &self.race {
                sheet.standings.push(sheet.size);
                race.standing(state, &groups, player).into_iter().for_each(|value| sheet.add(value));
            }
        }
        sheet.groups = groups;
    }

    fn find_groups(&self, state: &State, groups: &mut Vec<Group>) {
        let rules = state.game().rules();
        groups.clear();
        if rules.sharing.is_some() {
            for (color, counts) in state.all_counts().chunks(rules.board.spot_count()).enumerate() {
                let held = self.spots.iter().filter(|&&spot| counts[spot] > 0);
                groups.extend(held.map(|&spot| Group { color, kind: 0, spot, count: counts[spot].into() }));
            }
        } else if !rules.lacks_pieces() {
            let held = self.spots.iter().filter_map(|&spot| Some((spot, state.occupant(spot)?)));
            groups.extend(held.map(|(spot, it)| Group { color: it.color, kind: it.piece, spot, count: 1 }));
        }
    }

    /// A feature for each color, kind and place. In a race, a place is counted along the piece's own track.
    fn add_pieces(&self, state: &State, groups: &[Group], sheet: &mut Sheet) {
        let rules = state.game().rules();
        let (places, heights) = (rules.board.spot_count(), if rules.sharing.is_some() { HEIGHTS } else { 1 });
        let size = (rules.color_count() * rules.pieces.len() * places).min(MOST_FOR_PIECES / heights);
        for &Group { color, kind, spot, count } in groups {
            let place = self.race.as_ref().and_then(|race| race.place(color, spot)).unwrap_or(spot);
            let color = if color < self.players { (color + self.players - sheet.first) % self.players } else { color };
            let lowest = ((color * rules.pieces.len() + kind) * places + place) % size * heights;
            (0..(count as usize).min(HEIGHTS - 1)).for_each(|height| sheet.set(lowest + height, 1.0));
            sheet.set(lowest + HEIGHTS - 1, (count.saturating_sub(HEIGHTS as u32 - 1) as f32 / 2.0).min(8.0));
        }
        sheet.size += size * heights;
    }
}
