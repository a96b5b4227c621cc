//! How a player stands in a race along tracks: how far they have to go, and what the next roll may cost them.

use super::features::Group;
use crate::board::Spot;
use crate::engine::{Roll, State};
use crate::rules::{MAX_ROLL, Ownership, Piece, Rules, Throw};

pub(super) struct Race {
    /// By player and then by spot, the place on their track.
    places: Vec<Vec<Option<usize>>>,
    /// By distance, how likely it is that a roll takes a piece exactly so far.
    chances: Vec<f32>,
    mean_roll: f32,
    has_captures: bool,
}

impl Race {
    /// A guess at what each part of a [standing](Self::standing) adds to the logarithm of a player's odds.
    pub const WORTHS: [f32; 4] = [-0.2, 0.55, -0.1, -0.9];

    pub fn of(rules: &Rules) -> Option<Self> {
        if rules.tracks.by_player.is_empty() || rules.ownership != Ownership::Assigned {
            return None;
        }
        let of_player = |player| {
            let mut places = vec![None; rules.board.spot_count()];
            rules.tracks.of(player).iter().enumerate().for_each(|(place, &spot)| places[spot] = Some(place));
            places
        };
        let (throws, mut chances, mut mean_roll) = (rules.throws(), vec![0.0; MAX_ROLL as usize + 1], 0.0);
        let all: f32 = throws.iter().map(orders).sum();
        for throw in throws {
            let (share, distances) = (orders(&throw) / all, distances(throw, rules));
            let reached = chances.iter_mut().enumerate().filter(|(distance, _)| distances >> distance & 1 != 0);
            reached.for_each(|(_, chance)| *chance += share);
            mean_roll += share * distances.checked_ilog2().unwrap_or(0) as f32;
        }
        let (places, has_captures) =
            ((0..rules.players).map(of_player).collect(), rules.every_piece().any(Piece::ever_captures));
        Some(Self { places, chances, mean_roll: f32::max(mean_roll, 1.0), has_captures })
    }

    #[inline]
    pub fn place(&self, color: usize, spot: Spot) -> Option<usize> {
        self.places.get(color)?[spot]
    }

    /// The rolls that they still need, their lead, how many of their pieces the next rolls may capture, and the rolls
    /// that this would lose. Each is scaled to be about 1.
    pub fn standing(&self, state: &State, groups: &[Group], player: usize) -> [f32; 4] {
        let own = self.rolls_to_go(state, groups, player);
        let others = (0..self.places.len()).filter(|&other| other != player);
        let nearest = others.map(|other| self.rolls_to_go(state, groups, other)).reduce(f32::min).unwrap_or(own);
        let (mut risk, mut cost) = (0.0, 0.0);
        for lone in groups.iter().filter(|it| self.has_captures && it.color == player && it.count == 1) {
            let chance = self.exposure(state, groups, lone);
            risk += chance;
            cost += chance * self.place(player, lone.spot).map_or(0.0, |place| (place + 1) as f32) / self.mean_roll;
        }
        // The luck of a race grows with the root of its length.
        let lead = 3.0 * (nearest - own) / (own + nearest + 1.0).sqrt();
        [own / 20.0, lead, risk, cost / 2.0].map(|value| value.clamp(-4.0, 4.0))
    }

    fn rolls_to_go(&self, state: &State, groups: &[Group], player: usize) -> f32 {
        let length = state.game().rules().tracks.of(player).len();
        let of_group = |it: &Group| it.count as usize * (length - self.place(player, it.spot).unwrap_or(0));
        let on_board: usize = groups.iter().filter(|it| it.color == player).map(of_group).sum();
        (on_board + state.reserve(player, 0).min(64) as usize * (length + 1)) as f32 / self.mean_roll
    }

    /// About how likely it is that some enemy rolls the distance to a piece. What lies between them is not looked at.
    fn exposure(&self, state: &State, groups: &[Group], lone: &Group) -> f32 {
        let rules = state.game().rules();
        let safe = rules.pieces_of(lone.color)[lone.kind].safe_on.as_ref();
        if safe.is_some_and(|safe| safe.seen_from(rules.sides[lone.color]).contains(lone.spot)) {
            return 0.0;
        }
        let miss = |distance: usize| 1.0 - self.chances.get(distance).unwrap_or(&0.0);
        let by_piece =
            |enemy: &Group| self.place(enemy.color, lone.spot)?.checked_sub(self.place(enemy.color, enemy.spot)?);
        let entering = (0..self.places.len()).filter(|&enemy| enemy != lone.color && state.reserve(enemy, 0) > 0);
        let distances = groups.iter().filter(|it| it.color != lone.color).filter_map(by_piece);
        1.0 - distances
            .chain(entering.filter_map(|enemy| Some(self.place(enemy, lone.spot)? + 1)))
            .map(miss)
            .product::<f32>()
    }
}

/// In how many orders the dice can fall so.
fn orders(throw: &Throw) -> f32 {
    let factorial = |count: usize| (1..=count).product::<usize>() as f32;
    let alike = throw.faces().chunk_by(|one, other| one == other);
    factorial(throw.faces().len()) / alike.map(|run| factorial(run.len())).product::<f32>()
}

/// A bit for each distance that one piece can go with a throw.
fn distances(throw: Throw, rules: &Rules) -> u128 {
    let roll = Roll::fresh(throw, &rules.dice);
    let moves = throw.faces().iter().zip(roll.uses).flat_map(|(&face, uses)| std::iter::repeat_n(face, uses.into()));
    let sums = moves.fold(1, |sums: u128, face| sums | sums.checked_shl(face.into()).unwrap_or(0));
    sums & !1 | roll.steps(rules.dice.each_is_a_move)
}
