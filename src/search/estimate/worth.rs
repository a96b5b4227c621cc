//! What a piece is worth, and where, going by how it moves. Amounts are logarithms of odds.

use super::aims::{Aims, converts_pieces};
use crate::board::{Directions, Spot, SpotSet};
use crate::rules::{Method, MoveLimit, Piece, Power, Rules, Way};

/// What the least of the pieces is worth, where captives leave the board and where they change sides.
const LEAST_PIECE: f32 = 0.6;
const CONVERTED_PIECE: f32 = 0.15;
/// The chance that a spot on the way is empty.
const OPEN: f32 = 0.75;
const FAR: u16 = u16::MAX;

/// A value early in the game and one late.
pub(super) type Taper = [f32; 2];

/// One player's pieces of one kind.
pub(super) struct Worth {
    pub piece: f32,
    /// By spot, all that a piece there is worth to the player.
    pub on: Vec<Taper>,
    /// How many moves it has on average.
    pub power: f32,
}

/// How a piece gets about.
struct Moves {
    /// By spot, the expected number of its moves, with its captures counting for two thirds.
    power: Vec<f32>,
    /// By spot, those from which it gets there on an empty board.
    sources: Vec<Vec<u16>>,
    mean: f32,
}

/// By player, and then by kind.
pub(super) fn of_pieces(rules: &Rules, aims: &[Aims; 2]) -> [Vec<Worth>; 2] {
    let moves = [0, 1].map(|player| rules.pieces_of(player).iter().map(|it| Moves::of(rules, player, it)).collect());
    let powers = moves.iter().flat_map(|moves: &Vec<Moves>| moves.iter().map(|it| it.mean));
    let least = powers.filter(|&power| power > 0.0).fold(f32::MAX, f32::min);
    let centrality = centrality(rules);
    [0, 1].map(|player| {
        let scale = Scale { rules, player, aims, moves: &moves[player], least, centrality: &centrality };
        (0..rules.pieces.len()).map(|kind| scale.worth(kind)).collect()
    })
}

/// The same, wherever they stand.
pub(in crate::search) fn plain_worths(rules: &Rules, aims: &[Aims; 2]) -> [Vec<f32>; 2] {
    of_pieces(rules, aims).map(|worths| worths.iter().map(|worth| worth.piece).collect())
}

struct Scale<'a> {
    rules: &'a Rules,
    player: usize,
    aims: &'a [Aims; 2],
    moves: &'a [Moves],
    /// The power of the weakest piece that moves.
    least: f32,
    centrality: &'a [f32],
}

impl Scale<'_> {
    fn plain_worth(&self, kind: usize) -> f32 {
        let converts = converts_pieces(self.rules);
        // The weakest piece is worth a little more than its moves, since it takes up a spot as well as any.
        let times = ((self.moves[kind].mean / self.least).max(1.0) * 0.85).max(1.0);
        self.aims[self.player].material * if converts { CONVERTED_PIECE } else { LEAST_PIECE * times.min(16.0) }
    }

    fn worth(&self, kind: usize) -> Worth {
        let (rules, aims, moves) = (self.rules, &self.aims[self.player], &self.moves[kind]);
        let piece = &rules.pieces_of(self.player)[kind];
        let vital: f32 = aims.vital.iter().filter(|(vital, _)| *vital == kind).map(|(_, gain)| gain).sum();
        let (is_royal, plain) = (piece.has(Power::Royal), self.plain_worth(kind));
        // Where pieces are a burden, the strong ones are no more so than the weak.
        let value = vital + if aims.pieces < 0.0 { -plain.min(LEAST_PIECE) } else { plain };
        let is_alone = self.moves.iter().filter(|other| other.mean > 0.0).count() < 2;
        let place = |spot: Spot| {
            let central = if aims.freedom != 0.0 && plain == 0.0 { 0.0 } else { self.centrality[spot] };
            let power = moves.power[spot] / moves.mean.max(0.1) - 1.0;
            match piece.ever_moves() {
                true if is_royal && !is_alone => [-0.7 * central, 0.5 * central],
                true if moves.mean > 0.0 => [value + 0.3 * power.clamp(-1.0, 1.0) * plain.min(1.0) + 0.1 * central; 2],
                _ => [value + 0.05 * central * aims.pieces; 2],
            }
        };
        let mut on: Vec<Taper> = (0..rules.board.spot_count()).map(place).collect();
        self.add_promotions(piece, kind, &mut on);
        self.add_goals(piece, kind, &mut on);
        Worth { piece: value, on, power: moves.mean }
    }

    fn add_promotions(&self, piece: &Piece, kind: usize, on: &mut [Taper]) {
        for promotion in piece.promotions.iter().filter(|_| self.aims[self.player].pieces > 0.0) {
            let best = promotion.into.iter().map(|into| self.plain_worth(into)).fold(0.0, f32::max);
            let gain = (best - self.plain_worth(kind)).max(0.0);
            let distances = self.moves[kind].distances(promotion.on.seen_from(self.rules.sides[self.player]));
            for (value, distance) in on.iter_mut().zip(distances).filter(|&(_, distance)| distance != FAR) {
                let near = gain / f32::from(distance.max(1)).powi(2);
                *value = [value[0] + 0.1 * near, value[1] + 0.3 * near + 0.04 * gain];
            }
        }
    }

    fn add_goals(&self, piece: &Piece, kind: usize, on: &mut [Taper]) {
        let (aims, moves) = (&self.aims[self.player], &self.moves[kind]);
        let mut add = |spot: Spot, amount: f32| on[spot] = on[spot].map(|value| value + amount);
        let count = piece.start.get(self.player).map_or(1, |spots| spots.len().max(1)) as f32;
        for (target, _, gain) in aims.targets.iter().filter(|(_, kinds, _)| kinds.contains(kind)) {
            for (spot, distance) in moves.distances(target).into_iter().enumerate().filter(|&(_, it)| it != FAR) {
                let distance = f32::from(distance.max(1));
                add(spot, gain * (2.0 / count).max(0.5) / (distance * distance.sqrt()));
            }
        }
        // A piece that stays where the enemy has to go guards the way there.
        for (target, _, gain) in &self.aims[self.player ^ 1].targets {
            target.iter().filter(|_| count > 4.0).for_each(|spot| add(spot, 0.25 * gain));
        }
        for (home, gain) in &aims.homes {
            let outside = moves.distances(&(*self.rules.board.spots() - *home));
            let depth = |spot: Spot| if outside[spot] == FAR { 0.0 } else { f32::from(outside[spot]) };
            for (spot, distance) in moves.distances(home).into_iter().enumerate().filter(|&(_, it)| it != FAR) {
                // Those that lag count for more, or they would be left behind.
                let distance = f32::from(distance);
                add(spot, gain * (0.1 * depth(spot) - 0.15 * distance - 0.005 * distance * distance));
            }
        }
    }
}

impl Moves {
    fn of(rules: &Rules, player: usize, piece: &Piece) -> Self {
        let (board, side) = (&rules.board, rules.sides[player]);
        let allowed = piece.stops_on.as_ref().map_or(*board.spots(), |region| *region.seen_from(side));
        let captures = piece.captures.iter().filter_map(|it| Some((it.method.way()?, &it.limits[..], true)));
        let ways = piece.moves.iter().map(|it| (it.way, &it.limits[..], false)).chain(captures);
        let only_moves = !piece.methods().any(Method::is_a_move);
        let (mut power, mut sources) = (vec![0.0; board.spot_count()], vec![Vec::new(); board.spot_count()]);
        for (way, limits, captures) in ways.filter(|(way, ..)| !matches!(way, Way::ChainHop(_) | Way::Anywhere)) {
            let starts = |from: &Spot| {
                limits.iter().all(|limit| matches!(limit, MoveLimit::From(it) if it.seen_from(side).contains(*from)))
            };
            let share = if only_moves { 1.0 } else { (1.0 + f32::from(captures)) / 3.0 };
            let screened = matches!(way, Way::Line { over: Some(_), .. } | Way::Beyond(_));
            for from in (*board.spots() & allowed).iter().filter(starts) {
                for lane in way.lanes(board, side, from) {
                    let mut open = (0..lane.gate.len()).fold(if screened { 0.7 } else { 1.0 }, |open, _| open * OPEN);
                    for (index, &to) in lane.path.iter().enumerate() {
                        if index >= lane.first && allowed.contains(to) {
                            // A move with limits is no reason to stay where it is open.
                            power[from] += if limits.is_empty() { share * open } else { 0.0 };
                            sources[to].extend((!captures || piece.moves.is_empty()).then_some(from as u16));
                        }
                        open *= OPEN;
                    }
                }
            }
        }
        let able = power.iter().filter(|&&power| power > 0.0);
        let mut moves = Self { mean: able.clone().sum::<f32>() / able.count().max(1) as f32, power, sources };
        // A piece that can never get to much of the board is worth less.
        let middle = board.spots().iter().nth(board.spots().len() / 2).map_or(SpotSet::EMPTY, SpotSet::single);
        let within = moves.distances(&middle).into_iter().filter(|&distance| distance != FAR).count();
        if piece.promotions.is_empty() && 2 * within <= board.spots().len() {
            moves.mean *= 0.88;
        }
        moves
    }

    /// By spot, in how many moves the piece gets to one of these.
    fn distances(&self, targets: &SpotSet) -> Vec<u16> {
        let (mut distances, mut queue) = (vec![FAR; self.sources.len()], targets.iter().collect::<Vec<_>>());
        queue.iter().for_each(|&spot| distances[spot] = 0);
        for next in 0.. {
            let Some(&to) = queue.get(next) else { break };
            for from in self.sources[to].iter().map(|&from| usize::from(from)) {
                if distances[from] == FAR {
                    distances[from] = distances[to] + 1;
                    queue.push(from);
                }
            }
        }
        distances
    }
}

/// By spot, from 1 in the middle of the board to 0 at the spots that are furthest from it.
fn centrality(rules: &Rules) -> Vec<f32> {
    let board = &rules.board;
    let offset = |spot: Spot| {
        let along = board.coordinates(spot).iter().zip(board.sizes()).map(|(&at, &size)| (2 * at).abs_diff(size + 1));
        (along.map(|it| it * it).sum::<u32>() as f32).sqrt()
    };
    let furthest = board.spots().iter().map(offset).fold(1.0, f32::max);
    let is_endless = board.has_joined_edges();
    (0..board.spot_count()).map(|spot| if is_endless { 0.0 } else { 1.0 - offset(spot) / furthest }).collect()
}

/// Along how many lines a piece on a spot has neighbors on both sides, and so can be flanked.
pub(super) fn open_lines(rules: &Rules, directions: Directions) -> Vec<u8> {
    let mut lines = vec![0_u8; rules.board.spot_count()];
    rules.board.windows(3, directions).for_each(|three| lines[three[1]] = lines[three[1]].saturating_add(1));
    lines
}
