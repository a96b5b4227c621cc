//! Who is ahead in a game of shuffled pieces, as the logarithm of the odds.

use crate::board::Spot;
use crate::engine::{Game, Occupant, State};
use crate::rules::{Kinds, Measure, Ownership, POINT, Rules, Shuffles};
use crate::search::estimate::{Aims, plain_worths, steps_between, trades_pieces};
use crate::search::tree::Payoffs;

/// What one point counts where pairs are turned up.
const A_POINT: f32 = 0.3;
/// The least share of its plain worth that a piece keeps, however many can take it.
const LEAST_RANK: f32 = 0.3;
/// The share of its worth that a piece loses by standing next to one that can take it.
const PRESSURE: f32 = 0.08;

pub(in crate::search) enum Scale {
    /// Pieces are turned up in pairs, and each point of this measure counts so much.
    Pairs(Measure, f32),
    /// Two players take each other's pieces. The arrays are by player, and then by kind.
    Pieces { worths: [Vec<f32>; 2], prey: [Vec<Kinds>; 2] },
}

impl Scale {
    /// There is none unless the pieces are the only luck, and pairs or captures are what counts.
    pub fn of(game: &Game) -> Option<Self> {
        let rules = game.rules();
        let shuffles =
            rules.shuffles.as_ref().filter(|_| rules.cards.is_none() && !rules.chaos && !rules.has_dice())?;
        if shuffles.in_pairs {
            let ranking = rules.rankings.first()?;
            return Some(Self::Pairs(ranking.measure, if ranking.most == ranking.wins { A_POINT } else { -A_POINT }));
        }
        let is_duel = rules.players == 2 && rules.ownership == Ownership::Assigned && rules.stake.is_none();
        let aims = (is_duel && trades_pieces(rules)).then(|| Aims::of(rules))?;
        aims.iter().all(Aims::is_to_capture).then_some(())?;
        let prey = [0, 1].map(|player| {
            let of_piece = |kind: usize| {
                let captures = &rules.pieces_of(player)[kind].captures;
                (0..rules.pieces.len()).filter(|&other| captures.iter().any(|it| it.prey.contains(other))).collect()
            };
            (0..rules.pieces.len()).map(of_piece).collect()
        });
        let mut worths = plain_worths(rules, &aims);
        for (player, worths) in worths.iter_mut().enumerate() {
            (0..).zip(worths).for_each(|(kind, worth)| *worth *= rank(rules, shuffles, &prey, player, kind));
        }
        Some(Self::Pieces { worths, prey })
    }

    /// What a piece is worth to its player.
    pub fn worth(&self, (color, kind): (usize, usize)) -> f32 {
        match self {
            Self::Pairs(..) => 0.0,
            Self::Pieces { worths, .. } => worths.get(color).map_or(0.0, |worths| worths[kind]),
        }
    }

    /// How far a seat is ahead. `pieces` is room to work in.
    pub fn lead(&self, state: &State, seat: usize, payoffs: &Payoffs, pieces: &mut Vec<(Spot, Occupant)>) -> f32 {
        let prey = match *self {
            Self::Pairs(measure, unit) => {
                let points = |seat| state.score(measure, state.player_in(seat)) as f32 / POINT as f32;
                let rivals = payoffs.rivals_of(seat).map(points).reduce(f32::max);
                return unit * (points(seat) - rivals.unwrap_or(0.0));
            }
            Self::Pieces { ref prey, .. } => prey,
        };
        let (rules, mut totals) = (state.game().rules(), [0.0; 2]);
        pieces.clear();
        pieces.extend(rules.board.spots().iter().filter_map(|spot| Some((spot, state.occupant(spot)?))));
        pieces.retain(|(_, piece)| piece.color < 2);
        for &(spot, Occupant { color, piece }) in &*pieces {
            // Without this, a player who is ahead would not close in.
            let hunters = pieces.iter().filter(|(_, it)| it.color != color && prey[it.color][it.piece].contains(piece));
            let pressure: f32 =
                hunters.map(|&(from, _)| PRESSURE / (1 + steps_between(&rules.board, from, spot)) as f32).sum();
            totals[color] += self.worth((color, piece)) * (1.0 - pressure);
        }
        for piece in rules.shuffles.iter().flat_map(|it| state.backs().unturned.iter().map(|index| it.pieces[index])) {
            totals.get_mut(piece.0).into_iter().for_each(|total| *total += self.worth(piece));
        }
        // A lead counts for more as the board empties, so whoever has it trades.
        let player = state.player_in(seat);
        (totals[player] - totals[player ^ 1]) * (1.0 + 4.0 / (2.0 + (totals[0] + totals[1]).abs()))
    }
}

/// The factor on a piece's worth for how many enemies it can take, and how many cannot take it. It is 1 where all take all.
fn rank(rules: &Rules, shuffles: &Shuffles, prey: &[Vec<Kinds>; 2], player: usize, kind: usize) -> f32 {
    let enemy = player ^ 1;
    let shuffled = shuffles.pieces.iter().filter(|piece| piece.0 == enemy).map(|piece| piece.1);
    let placed =
        rules.owned_pieces().iter().enumerate().flat_map(|(kind, it)| it.start[enemy].iter().map(move |_| kind));
    let enemies: Vec<usize> = shuffled.chain(placed).collect();
    let edges =
        |&other: &usize| u32::from(prey[player][kind].contains(other)) + u32::from(!prey[enemy][other].contains(kind));
    let share = enemies.iter().map(edges).sum::<u32>() as f32 / enemies.len().max(1) as f32;
    (share * share).max(LEAST_RANK)
}
