//! Pieces that start next to those that the draft has just set up, as in "a king in the corner and a rook beside it".

use super::fit::named;
use crate::language::reader::{Note, Outcome, Plan};

/// What a start's words begin with if its spots are as each player sees them.
const OWN_VIEW: &str = "own-view ";

/// The spots of a start as the player at the bottom has them.
fn spots_of(plan: &Plan, start: &Note) -> Vec<(u32, u32)> {
    plan.spots(start.rest().trim_start_matches(OWN_VIEW)).unwrap_or_default()
}

/// Four guards "on either side" of a king are two on each. Any other row has to agree with the count too.
pub(super) fn tally(rows: &mut [Note], counts: &[Note], starts: &[Note], placing: &[Note]) -> Outcome {
    let ([row], []) = (rows, placing) else { return Ok(()) };
    let entries: Vec<String> = row.part(1).split(", ").map(str::to_owned).collect();
    for count in counts.iter().filter(|it| it.words != row.words && !starts.iter().any(|start| start.meets(it))) {
        let listed = entries.iter().filter(|it| count.piece.as_ref() == Some(it)).count();
        match (&entries[..], listed, count.number() as usize) {
            ([guard, king, _], 2, 4) if row.part(2) == "middle" => {
                row.text = format!("@holds {} / {guard}, {guard}, {king}, {guard}, {guard} / middle", row.part(0));
            }
            (_, 0, _) => {}
            // The count may be of both sides together.
            (_, listed, said) if said == listed || said == 2 * listed && row.part(2).is_empty() => {}
            _ => return Err(count.unread()),
        }
    }
    Ok(())
}

/// Gives spots to each such start for which there is just one choice.
pub(super) fn locate(plan: &Plan, starts: &mut [Note], counts: &mut Vec<Note>) {
    let Some((width, _)) = plan.size else { return };
    for index in 1..starts.len() {
        let (start, leader) = (&starts[index], &starts[index - 1]);
        let is_turned = leader.rest().starts_with(OWN_VIEW);
        let side = start.side.clone().filter(|_| !is_turned).or(leader.side.clone());
        let count =
            counts.iter().find(|it| it.words == start.words && it.meets(start)).map_or(1, Note::number) as usize;
        let taken: Vec<(u32, u32)> =
            starts[..index].iter().filter(|it| it.side == side).flat_map(|it| spots_of(plan, it)).collect();
        let &[(x, y)] = &spots_of(plan, leader)[..] else { continue };
        // Left and right are those of the page only for the player at the bottom.
        let is_upright = is_turned || side.is_some() && y == 1;
        let (columns, y) = match start.rest() {
            "beside-it" | "astride-it" => (vec![x - 1, x + 1], y),
            "left-of-it" if is_upright => (vec![x - 1], y),
            "right-of-it" if is_upright => (vec![x + 1], y),
            "own row 2" if is_turned && y == 1 && count == taken.len() => (taken.iter().map(|it| it.0).collect(), 2),
            _ => continue,
        };
        let free: Vec<(u32, u32)> = columns
            .into_iter()
            .map(|x| (x, y))
            .filter(|it| (1..=width).contains(&it.0) && !taken.contains(it))
            .collect();
        if free.len() != if start.rest() == "astride-it" { 2 } else { count } {
            continue;
        }
        let region = match () {
            _ if is_turned => format!("{OWN_VIEW}{}", named(&free)),
            _ if leader.text.contains("home row") => {
                free.iter().map(|(x, _)| format!("the home row in column {x}")).collect::<Vec<_>>().join(" and ")
            }
            _ => named(&free),
        };
        counts.retain(|it| it.words != start.words || !it.meets(start));
        starts[index] = start.saying(format!("@start {region}")).for_side(side.as_deref());
    }
}
