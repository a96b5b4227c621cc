//! Splits a graph into its *circles*: the largest sets of nodes in which each can be reached from each.

use super::positions::{Positions, ROOT};

const UNSEEN: u32 = 0;
const DONE: u32 = u32::MAX;

/// Visits each circle after all those that can be reached from it, with its nodes in falling order. A node to which
/// play cannot return is one by itself. This is Tarjan's method, with a stack of its own.
pub(super) fn for_each<E>(positions: &Positions, mut visit: impl FnMut(&[u32]) -> Result<(), E>) -> Result<(), E> {
    // By node, its place among the open ones, counted from 1.
    let (mut places, mut open) = (vec![UNSEEN; positions.count()], vec![ROOT]);
    places[ROOT as usize] = 1;
    // Each has a node, how many of its edges were followed, and the lowest place that it is known to reach.
    let mut path = vec![(ROOT, 0_u32, 1)];
    while let Some((node, followed, lowest)) = path.last_mut() {
        if let Some(&next) = positions.after(*node).get(*followed as usize) {
            *followed += 1;
            if places[next as usize] == UNSEEN {
                open.push(next);
                places[next as usize] = open.len() as u32;
                path.push((next, 0, open.len() as u32));
            } else {
                *lowest = places[next as usize].min(*lowest);
            }
            continue;
        }
        let (place, lowest) = (places[*node as usize], *lowest);
        path.pop();
        if lowest == place {
            let circle = &mut open[place as usize - 1..];
            circle.sort_unstable_by(|one, other| other.cmp(one));
            visit(circle)?;
            open.drain(place as usize - 1..).for_each(|node| places[node as usize] = DONE);
        } else if let Some((_, _, of_parent)) = path.last_mut() {
            *of_parent = lowest.min(*of_parent);
        }
    }
    Ok(())
}
