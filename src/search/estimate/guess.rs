//! The model that the rules alone give. Amounts are logarithms of odds.

use std::sync::Arc;

use super::layout::{Lens, cell_of};
use super::reach::{Mask, Reach};
use super::worth::{self, Taper, Worth};
use super::{Aims, Layout, Model, STAGES, Term, UNIT, Weight, has_army, trades_pieces};
use crate::board::{Directions, Spot};
use crate::rules::{Fate, Measure, Method, Ownership, Piece, Power, Rules, UNLIMITED};

/// Past so many spots times ways of moving, working out the worth of pieces would hold up the first move.
const MOST_WAYS: usize = 12_000;
/// A piece with fewer moves gains little from having room.
const RANGING: f32 = 3.5;

/// Builds a model for a game of two. Where the colors belong to nobody, the rules say little.
pub(in crate::search) fn guess(rules: &Rules, aims: &[Aims; 2]) -> Model {
    let cells = 1 + rules.color_count() * rules.pieces.len();
    let ways: usize = rules.every_piece().map(|piece| piece.moves.len() + piece.captures.len()).sum();
    let mut terms = vec![(Term::Turn, Weight::default())];
    if rules.phases.iter().any(|phase| phase.moves_per_turn > 1) || rules.effect_reach().chooses {
        terms.push((Term::MidTurn, Weight::default()));
    }
    let is_plain =
        rules.ownership == Ownership::Assigned && !rules.lacks_pieces() && ways * rules.board.spot_count() <= MOST_WAYS;
    let worths = if is_plain { worth::of_pieces(rules, aims) } else { Default::default() };
    let mut by_cell = vec![0; cells];
    for (player, worths) in worths.iter().enumerate() {
        for (kind, worth) in worths.iter().enumerate().filter(|&(kind, _)| !rules.pieces[kind].is_neutral()) {
            by_cell[cell_of(rules, player, kind)] = (worth.piece * UNIT as f32) as i32;
        }
    }
    let has_army = is_plain && fits_a_mask(rules) && has_army(rules);
    for player in 0..2 {
        let mut add = |term, amount| terms.push((term, weight(player, [amount; 2], [amount; 2])));
        add_terms(rules, player, aims, &worths[player], &mut add);
        if has_army {
            add_army(rules, player, aims[player].pieces, &worths[player], &mut add);
        }
    }
    let reach = has_army.then(|| Reach::of(rules, &by_cell));
    let (terms, weights) = terms.into_iter().unzip();
    let mut draft = Draft { rules, layout: Layout::new(rules, terms, by_cell, reach), weights };
    if is_plain {
        draft.add_spots(aims, &worths);
        draft.add_patterns(aims);
    }
    draft.layout.guessed = draft.layout.size;
    Model { layout: Arc::new(draft.layout), weights: draft.weights }
}

fn fits_a_mask(rules: &Rules) -> bool {
    rules.board.spot_count() <= Mask::BITS as usize
}

/// The weight of something that is worth so much to a player: when they are to move, and when the other is.
fn weight(player: usize, moving: Taper, waiting: Taper) -> Weight {
    std::array::from_fn(|lane| {
        let [early, late] = if lane / STAGES == player { moving } else { waiting };
        let amount = early + (late - early) * (lane % STAGES) as f32 / (STAGES - 1) as f32;
        (amount.clamp(-15.0, 15.0) * (if player == 0 { UNIT } else { -UNIT }) as f32) as i16
    })
}

fn add_terms(rules: &Rules, player: usize, aims: &[Aims; 2], worths: &[Worth], add: &mut dyn FnMut(Term, f32)) {
    let own = &aims[player];
    for (kind, worth) in worths.iter().enumerate() {
        let piece = &rules.pieces[kind];
        if rules.can_be_in_reserve(piece) && piece.reserve[player] < UNLIMITED {
            add(Term::Reserve(player, kind), worth.piece);
        }
    }
    // Every counter has a term, so that practice can find out what it is good for.
    let counters = (0..rules.counters.len()).map(Measure::Counter);
    let mut measures: Vec<Measure> = Vec::new();
    for measure in aims.iter().flat_map(|aims| &aims.scores).map(|&(measure, _)| measure).chain(counters) {
        if !measures.contains(&measure) {
            measures.push(measure);
            add(Term::Score(player, measure), own.scores.iter().filter(|it| it.0 == measure).map(|it| it.1).sum());
        }
    }
    if let Some(seeds) = &rules.seeds {
        let of_a_capture: f32 = own.scores.iter().filter(|it| it.0 == Measure::Captures).map(|it| it.1).sum();
        seeds.sowing().into_iter().for_each(|_| add(Term::Side(player), 0.2 * of_a_capture));
    } else if aims.iter().any(|aims| aims.freedom != 0.0) {
        // Where pieces are taken, having them is what keeps a player moving.
        add(Term::Freedom(player), own.freedom * if trades_pieces(rules) { 0.2 } else { 0.6 } / 16.0);
    }
    if !worths.is_empty() && fits_a_mask(rules) {
        if aims.iter().any(|aims| aims.gathering != 0.0) {
            add(Term::Spread(player), -0.12 * own.gathering);
        }
        let hunts = |piece: &Piece| piece.ever_moves() && piece.ever_captures();
        if own.pieces * own.material > 0.0 && own.targets.is_empty() && rules.every_piece().any(hunts) {
            add(Term::Chase(player), -0.008);
        }
    }
}

fn add_army(rules: &Rules, player: usize, sign: f32, worths: &[Worth], add: &mut dyn FnMut(Term, f32)) {
    for (kind, piece) in rules.pieces_of(player).iter().enumerate() {
        if piece.ever_covers() && !piece.has(Power::Royal) && worths[kind].power >= RANGING {
            add(Term::Scope(player, kind), sign * 0.15 / worths[kind].power);
        }
    }
    add(Term::Threats(player), sign * 0.08);
    if rules.has_royals() {
        add(Term::Pressure(player), sign * 0.015);
    }
}

struct Draft<'a> {
    rules: &'a Rules,
    layout: Layout,
    weights: Vec<Weight>,
}

impl Draft<'_> {
    /// Adds a table, with a weight for each index but 0.
    fn add_table(&mut self, lens: Lens, length: usize, weight_of: impl Fn(usize) -> Weight) -> usize {
        let table = self.layout.add_table(lens, length);
        self.weights.push(Weight::default());
        self.weights.extend((1..self.layout.size - table).map(weight_of));
        table
    }

    /// A table for each spot, of what each piece is worth there.
    fn add_spots(&mut self, aims: &[Aims; 2], worths: &[Vec<Worth>; 2]) {
        let rules = self.rules;
        let converting = rules.every_piece().filter(|piece| piece.captives == Fate::Converted);
        let flanks = converting.flat_map(Piece::methods).filter_map(|method| match method {
            Method::Flank(flank) if flank.exactly.is_none() => Some(flank.directions),
            _ => None,
        });
        let directions = flanks.fold(Directions::NONE, |all, more| all | more);
        let open_lines = (directions != Directions::NONE).then(|| worth::open_lines(rules, directions));
        for spot in rules.board.spots().iter() {
            let table = self.add_table(Lens::Pieces, 1, |_| Weight::default());
            self.layout.add_tuple(Lens::Pieces, &[spot], table);
            for player in 0..2 {
                for (kind, worth) in worths[player].iter().enumerate().take(rules.owned_pieces().len()) {
                    // A piece that can be turned counts only as the end comes near, and one that cannot for much.
                    let value = match open_lines.as_ref().map(|lines| lines[spot]) {
                        None => worth.on[spot],
                        Some(0) => [1.6, 0.6].map(|it| it * aims[player].pieces),
                        Some(1) => [0.05, 0.12].map(|it| it * aims[player].pieces),
                        Some(_) => [-0.03, 0.04 * aims[player].pieces],
                    };
                    let digit = self.layout.digits[cell_of(rules, player, kind)][Lens::Pieces as usize];
                    self.weights[table + usize::from(digit)] = weight(player, value, value);
                }
            }
        }
        if let Some(lines) = open_lines {
            for safe in rules.board.spots().iter().filter(|&spot| lines[spot] == 0) {
                let neighbors: Vec<Spot> = rules.board.neighbors(safe, directions).collect();
                neighbors.into_iter().for_each(|next| self.add_gateway(aims, [safe, next], lines[next]));
            }
        }
    }

    /// A piece next to an empty spot where none can be turned lets the enemy flank their way there.
    fn add_gateway(&mut self, aims: &[Aims; 2], spots: [Spot; 2], open_lines: u8) {
        let (radix, cost) = (self.layout.radix(Lens::Colors), if open_lines > 1 { -0.9 } else { -0.3 });
        let table = self.add_table(Lens::Colors, 2, |index| match (index % radix, index / radix) {
            (0, color @ 1..=2) => {
                let value = [cost, cost / 3.0].map(|it| it * aims[color - 1].pieces);
                weight(color - 1, value, value)
            }
            _ => Weight::default(),
        });
        self.layout.add_tuple(Lens::Colors, &spots, table);
    }

    /// For each row or shape, one table of how near each player is to filling a place for it.
    fn add_patterns(&mut self, aims: &[Aims; 2]) {
        let radix = self.layout.radix(Lens::Colors);
        let can_fill_at_once =
            self.rules.board.stack_count().is_none() && !self.rules.every_piece().any(Piece::ever_moves);
        let mut done: Vec<&Vec<Vec<Spot>>> = Vec::new();
        for (places, _) in aims.iter().flat_map(|aims| &aims.patterns) {
            if done.contains(&places) {
                continue;
            }
            done.push(places);
            let gain_of =
                |player: usize| aims[player].patterns.iter().filter(|it| it.0 == *places).map(|it| it.1).sum();
            let (length, gains): (usize, [f32; 2]) = (places[0].len(), [0, 1].map(gain_of));
            let table = self.add_table(Lens::Colors, length, |index| {
                let colors = (0..length as u32).map(|place| index / radix.pow(place) % radix).filter(|&it| it != 0);
                let player = colors.clone().max().unwrap_or(1) - 1;
                if player > 1 || colors.clone().any(|color| color != player + 1) {
                    return Weight::default();
                }
                let [moving, waiting] = match length - colors.count() {
                    0 => [1.2; 2],
                    1 if can_fill_at_once && gains[player] >= 1.0 => [5.0, 0.6],
                    1 => [0.5, 0.4],
                    2 if can_fill_at_once && gains[player] >= 1.0 => [0.35, 0.16],
                    2 => [0.12, 0.1],
                    3 => [0.05, 0.04],
                    _ => [0.01; 2],
                }
                .map(|amount| [amount * if gains[player] < 0.0 { 0.3 * gains[player] } else { gains[player] }; 2]);
                weight(player, moving, waiting)
            });
            places.iter().for_each(|place| self.layout.add_tuple(Lens::Colors, place, table));
        }
    }
}
