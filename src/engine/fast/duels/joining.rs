//! Runs of placements towards a connection.

use super::Run;
use super::placing::{place, place_alike};
use crate::board::{Bits, Spot};
use crate::engine::Random;
use crate::engine::fast::goals::{Connection, Test};
use crate::engine::fast::mode::{Context, Mode};
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;

pub(super) fn fits<const W: usize>(roles: &[Role<W>; 2]) -> bool {
    // With more items, separate groups may touch them all, and nearly every late move would end a run.
    let joins_two = |role: &Role<W>| connection_of(role).is_some_and(|(it, _)| it.items[role.player].len() == 2);
    place_alike(roles) && roles.iter().all(|role| role.watch.has_spots() && joins_two(role))
}

/// The one check that a role's moves can meet, if it is a connection, and where the position keeps what is joined for it.
#[inline(always)]
fn connection_of<const W: usize>(role: &Role<W>) -> Option<(&Connection<W>, usize)> {
    let [goal] = &role.goals[..] else { return None };
    let Test::Connect(connection) = &goal.test else { return None };
    Some((connection, connection.slot? + role.player))
}

/// One player's pieces in a game of connections.
struct Joiner<'a, const W: usize> {
    connection: &'a Connection<W>,
    /// The second item.
    goal: &'a Bits<W>,
    /// Those that are joined to the first item, and the others.
    joined: Bits<W>,
    loose: Bits<W>,
    /// The spots on which a new piece is joined.
    near: Bits<W>,
}

impl<const W: usize> Joiner<'_, W> {
    /// Places a piece, and says whether the joined ones then touch the second item.
    #[inline(always)]
    fn put<M: Mode>(&mut self, cx: Context<'_, W, M>, mut spot: Spot) -> bool {
        if !self.near.contains(spot) {
            self.loose.toggle(spot);
            return false;
        }
        let (steps, mut open) = (cx.adjacency(self.connection.directions), Bits::EMPTY);
        let (mut joined, mut loose, mut near) = (self.joined | Bits::single(spot), self.loose, self.near);
        loop {
            let neighbors = steps.of(spot);
            let found = neighbors & loose;
            (joined, loose, near, open) = (joined | found, loose - found, near | neighbors, open | found);
            let Some(next) = open.pop_first() else { break };
            spot = next;
        }
        (self.joined, self.loose, self.near) = (joined, loose, near);
        self.goal.intersects(&joined)
    }
}

impl<const W: usize> Position<W> {
    #[inline(always)]
    pub(super) fn run_joins<M: Mode>(&mut self, cx: Context<'_, W, M>, random: &mut Random, most: u32) -> Run {
        let part_of = |player: usize| connection_of(&cx.tables.roles[player]).expect("`fits` has found both");
        let mut joiners = [0, 1].map(
            #[inline(always)]
            |player| {
                let (connection, slot) = part_of(player);
                let (items, joined) = (&connection.items[player][..], self.joined[slot]);
                let near = items[0] | cx.adjacency(connection.directions).around(joined);
                Joiner { connection, goal: &items[1], joined, loose: self.by_color[player] - joined, near }
            },
        );
        let ([mut player, _], most) = (self.duellists(), self.placements_in_turn(most));
        let run = place(
            cx,
            (self.occupied, &mut self.free_spots),
            random,
            most,
            #[inline(always)]
            |spot| {
                player ^= 1;
                joiners[player & 1 ^ 1].put(cx, spot)
            },
        );
        for (player, Joiner { joined, loose, .. }) in joiners.into_iter().enumerate() {
            (self.joined[part_of(player).1], self.by_color[player]) = (joined, joined | loose);
        }
        self.draw_in_turn(run.moves);
        run
    }
}
