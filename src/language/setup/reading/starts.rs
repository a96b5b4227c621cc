//! The spots on which the pieces of a draft start.

use super::fit::{misfit, named};
use super::{is_a_start, is_sided};
use crate::language::reader::{Note, Outcome, Plan};
use crate::language::source::listed;

/// "Black has the same on the other side."
pub(super) fn mirror(plan: &mut Plan) {
    let (Some(_), Some((_, height))) = (plan.flag("@mirrored"), plan.size) else { return };
    // A low row that is nobody's in particular is each player's own.
    for note in plan.notes.iter_mut().filter(|it| it.side.is_none() && 2 * u64::from(it.number()) <= u64::from(height))
    {
        if (note.is("@start row") || note.is("@holds row")) && note.numbers().len() == 1 {
            note.text = note.text.replacen("row", "own row", 1);
        }
    }
    let is_one_sided = |note: &Note| (note.is("@start") || note.is("@holds")) && note.side.is_some();
    for note in plan.take_if(is_one_sided) {
        let other = note.side.as_deref().and_then(|side| plan.other_than(side)).map(str::to_owned);
        let spots = plan
            .spots(note.part(0))
            .filter(|_| note.is("@start") && !note.text.contains("own") && !note.text.contains("home"));
        let across = spots.map(|spots| spots.into_iter().map(|(x, y)| (x, height + 1 - y)).collect::<Vec<_>>());
        let mut text = across.map_or(note.text.clone(), |spots| format!("@start {}", named(&spots)));
        if let Some(row) = note.text.strip_prefix("@holds row ").and(note.numbers().first()) {
            text = format!("@holds row {} / {}", (height + 1).saturating_sub(*row), note.part(1));
        }
        plan.add(note.saying(text).for_side(other.as_deref()));
        plan.add(note);
    }
}

/// A list of pieces along a row. One that is shorter than the row stands in its middle, if the draft says so.
pub(super) fn holds(plan: &mut Plan, row: &Note) -> Outcome {
    let mut entries: Vec<&str> = row.part(1).split(", ").collect();
    let width = plan.size.map_or(0, |(width, _)| width as usize);
    if row.part(0) == "ends" {
        let colors = plan.colors.clone();
        if colors.len() != 2 || plan.size.is_none_or(|(_, height)| height > 1) || 2 * entries.len() > width {
            return Err(row.unread());
        }
        for (index, kind) in entries.into_iter().enumerate().filter(|(_, kind)| *kind != "nothing") {
            for (color, at) in colors.iter().zip([index + 1, width - index]) {
                plan.add(row.saying(format!("{color} starts on ({at})")).for_piece(Some(kind)));
            }
        }
        return Ok(());
    }
    if row.part(2) == "middle" && entries.len() <= width {
        if !(width - entries.len()).is_multiple_of(2) {
            return Err(plan.ask(Some(row), "no spots are just in the middle here: on which do they start?", &[]));
        }
        let gap = vec!["nothing"; (width - entries.len()) / 2];
        entries = [&gap[..], &entries, &gap].concat();
    }
    plan.add(row.saying(format!("{} holds {}", row.part(0), listed(&entries, "and"))).for_piece(None));
    Ok(())
}

/// The triangle or the square of `count` spots in a corner, if there is one that leaves room for another.
fn camp(corner: (u32, u32), count: u32, plan: &Plan) -> Option<Vec<(u32, u32)>> {
    let (width, height) = plan.size?;
    let (side, is_square) = match count {
        3 | 4 => (2, count == 4),
        6 | 9 => (3, count == 9),
        10 => (4, false),
        _ => return None,
    };
    let inward = |from: u32, steps: u32| if from == 1 { 1 + steps } else { from - steps };
    let offsets = (0..side).flat_map(|y| (0..side).map(move |x| (x, y))).filter(|(x, y)| is_square || x + y < side);
    let fits = width.min(height) >= if is_square { 2 * side } else { side + 1 };
    (fits && [1, width].contains(&corner.0) && [1, height].contains(&corner.1))
        .then(|| offsets.map(|(x, y)| (inward(corner.0, x), inward(corner.1, y))).collect())
}

/// The spots that `count` pieces take of a region that is named loosely.
fn usual_spots(plan: &Plan, start: &Note, count: u32) -> Option<String> {
    let (width, height) = plan.size?;
    let rows = count.checked_div(width / 2).filter(|rows| rows.checked_mul(width) == count.checked_mul(2));
    match (start.rest(), &plan.spots(start.rest())?[..]) {
        // As in checkers.
        ("the dark spots", _) => match rows.filter(|rows| *rows > 0 && *rows < height.div_ceil(2))? {
            1 => Some("the dark spots in the home row".to_owned()),
            rows => Some(format!("the dark spots in own rows 1 to {rows}")),
        },
        // All corners are alike to the only piece of a square board.
        ("the corners", _) if count == 1 && width == height && plan.has("Shared Color") && plan.kinds.len() == 1 => {
            Some("a1".to_owned())
        }
        (_, &[corner]) if start.side.is_some() => camp(corner, count, plan).map(|spots| named(&spots)),
        _ => None,
    }
}

/// Writes one start, and says how many pieces of a color it has.
pub(super) fn place(
    plan: &mut Plan,
    start: &Note,
    count: Option<u32>,
    is_dark: bool,
    is_second: bool,
) -> Outcome<usize> {
    let (width, height) = plan.size.unwrap_or((1, 1));
    let colors = plan.colors.clone();
    let is_neutral = plan.all("Belongs to nobody").any(|note| note.piece == start.piece);
    let by_seat = |regions: &[Vec<(u32, u32)>], plan: &mut Plan| {
        for (color, spots) in
            colors.iter().zip(regions).filter(|(color, _)| start.side.as_ref().is_none_or(|side| side == *color))
        {
            plan.add(start.saying(format!("{color} starts on {}", named(spots))).for_side(None));
        }
        regions[0].len()
    };
    if let Some(spots) = start.rest().strip_prefix("own-view ") {
        let near = plan.spots(spots).filter(|_| colors.len() == 2).ok_or_else(|| start.unread())?;
        let far = near.iter().map(|(x, y)| (width + 1 - x, height + 1 - y)).collect();
        return Ok(by_seat(&[near, far], plan));
    }
    let (x, y) = (width / 2, height / 2);
    let corners = [(1, 1), (width, height), (1, height), (width, 1)];
    // "In your corners" are the two of the home row, unless there is one piece to a player.
    let start = &match (start.rest(), count) {
        ("corner-own", Some(2)) if plan.has("@each") || plan.kinds.len() > 1 => {
            start.saying("@start the corners in the home row")
        }
        ("corner-own", None) if plan.kinds.len() > 1 => start.saying("@start the corners in the home row"),
        ("corner-own", _) => start.saying("@start corner-each"),
        _ => start.clone(),
    };
    match (start.rest(), count.unwrap_or(1), colors.len()) {
        // "The two kings start in opposite corners" counts those of both sides.
        ("corner-each", 2, 2) if start.side.is_none() && !plan.has("@each") => {
            return Ok(by_seat(&[vec![corners[0]], vec![corners[1]]], plan));
        }
        ("main-diagonal" | "other-diagonal", ..) if width == height && start.side.is_some() => {
            let row = |x: u32| if start.rest() == "main-diagonal" { x } else { height + 1 - x };
            let spots: Vec<(u32, u32)> = (1..=width).map(|x| (x, row(x))).collect();
            return Ok(by_seat(&vec![spots; colors.len().max(1)], plan));
        }
        ("corner-each", 1, 2) => return Ok(by_seat(&[vec![corners[0]], vec![corners[1]]], plan)),
        ("corner-each", 1, 4) => return Ok(by_seat(&[0, 2, 1, 3].map(|it| vec![corners[it]]), plan)),
        ("corner-pair", _, 2) | ("corner-each", 2, 2) => {
            return Ok(by_seat(&[corners[2..].to_vec(), corners[..2].to_vec()], plan));
        }
        ("corner-each", count, 2) if camp((1, 1), count, plan).is_some() => {
            let camps = [corners[0], corners[1]].map(|corner| camp(corner, count, plan).unwrap_or_default());
            return Ok(by_seat(&camps, plan));
        }
        ("crosswise", _, 2) if width % 2 == 0 && height % 2 == 0 => {
            return Ok(by_seat(&[vec![(x, y + 1), (x + 1, y)], vec![(x, y), (x + 1, y + 1)]], plan));
        }
        ("corner-each" | "corner-pair" | "crosswise" | "main-diagonal" | "other-diagonal", ..) => {
            return Err(plan.ask(Some(start), "on which spots do they start?", &[]));
        }
        _ => {}
    }
    // "Two kings in the middle of opposite edges" counts those of both sides too.
    let is_a_pair = count == Some(2) && width % 2 == 1 && start.side.is_none() && !plan.has("@each");
    let count = if is_a_pair && start.rest() == "middle-of the home row" { Some(1) } else { count };
    let mut region = count.and_then(|count| usual_spots(plan, start, count)).unwrap_or(start.rest().to_owned());
    if let Some(row) = region.strip_prefix("middle-of ") {
        let count = count.unwrap_or(1);
        if count > width || !(width - count).is_multiple_of(2) {
            return Err(misfit(plan, start, row, count as usize));
        }
        let first = (width - count) / 2 + 1;
        region = format!(
            "{row} in {}",
            if count == 1 { format!("column {first}") } else { format!("columns {first} to {}", first + count - 1) }
        );
    }
    // "One king each, on c1 and c5" and "pawns on rows 2 and 4" name the spots of both sides.
    let (near, far): (Vec<_>, Vec<_>) =
        plan.spots(&region).unwrap_or_default().into_iter().partition(|&(_, y)| 2 * y <= height);
    let is_for_both = start.side.is_none() && !is_neutral && colors.len() == 2 && region.contains(" and ");
    if is_for_both
        && !is_sided(&region)
        && !region.contains("except")
        && near.len() == far.len()
        && (near.len() == 1 || region.starts_with("row "))
        && count.is_none_or(|count| count as usize == near.len())
    {
        return Ok(by_seat(&[near, far], plan));
    }
    let mut spots = plan.spots(&region).map(|spots| spots.len());
    let is_half = count.zip(spots).is_none_or(|(count, spots)| spots.abs_diff(2 * count as usize) <= 1);
    if is_dark && is_half && spots > Some(1) && region.contains("row") && !region.contains("dark") {
        region = format!("the dark spots in {region}");
        spots = plan.spots(&region).map(|spots| spots.len());
    }
    if let Some((count, _)) = count.zip(spots).filter(|(count, spots)| *count as usize != *spots) {
        // "A rock in each corner" is one on each.
        if count != 1 || !is_neutral {
            return Err(misfit(plan, start, &region, count as usize));
        }
    }
    let is_sided = is_sided(&region);
    let is_plain = colors.iter().all(|color| ["black", "white"].contains(&color.as_str()));
    let owners = match &start.side {
        Some(side) => vec![side.clone()],
        None if is_neutral || is_sided && is_plain => vec![],
        None if is_sided || colors.len() == 1 => colors,
        None if is_second => return Err(start.unread()),
        None if spots == Some(1)
            && !plan.notes.iter().any(is_a_start)
            && plan.has("@way")
            && plan.kinds.len() <= 1
            && !plan.has("@each") =>
        {
            plan.colors.truncate(1);
            plan.imply("Shared Color");
            plan.colors.clone()
        }
        None => {
            let pieces = Plan::pieces(start);
            let answers = [format!("The {pieces} belong to nobody"), "Both players move the same piece".to_owned()];
            return Err(plan.ask(Some(start), &format!("whose are these {pieces}?"), &answers));
        }
    };
    if owners.is_empty() {
        plan.add(start.saying(format!("Starts on {region}")));
    }
    for color in owners {
        plan.add(start.saying(format!("{color} starts on {region}")).for_side(None));
    }
    Ok(spots.unwrap_or_default())
}

/// Forward is away from where a side starts.
pub(super) fn sit(plan: &mut Plan) {
    let middle = |color: &String| {
        let start = format!("{color} starts on ");
        let regions =
            plan.notes.iter().filter_map(|note| note.text.to_lowercase().strip_prefix(&start).map(str::to_owned));
        let fixed = regions.filter(|region| !is_sided(region));
        let rows: Vec<u32> = fixed.flat_map(|region| plan.spots(&region)).flatten().map(|(_, y)| y).collect();
        (100 * rows.iter().sum::<u32>()).checked_div(rows.len() as u32)
    };
    let has_sides = ["forward", "onward", "backward", "own row", "home row", "far row", "@as-chess Pawn"]
        .iter()
        .any(|words| plan.mentions(words))
        || plan.kinds.iter().any(|it| it == "Pawn");
    if let [first, second] = &plan.colors[..]
        && has_sides
        && !plan.mentions(" sits at ")
        && !plan.is_mostly_standard
        && middle(first).zip(middle(second)).is_some_and(|(first, second)| first > second)
    {
        plan.imply(format!("{first} sits at the top"));
    }
}
