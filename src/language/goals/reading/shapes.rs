//! Goals that the language states as a short list of shapes or lines.

use super::is_a_row_check;
use crate::language::reader::{Note, Origin, Outcome, Plan};
use crate::language::source::listed;

/// The most checks that one sentence is written out as.
const MAX_CHECKS: usize = 16;

pub(super) fn write_out(plan: &mut Plan) -> Outcome {
    corners(plan)?;
    rows_on_spots(plan)?;
    rows_at_the_start(plan);
    for goal in plan.take_if(|note| note.is("First to empty the reserve")) {
        let mut counts = plan.notes.iter().filter(|it| it.text.ends_with(" in reserve")).flat_map(Note::numbers);
        let count = counts.next().filter(|first| counts.all(|it| it == *first) && plan.kinds.len() < 2);
        let count =
            count.filter(|_| !plan.has("Captives") && !plan.has("Shared Color")).ok_or_else(|| goal.unread())?;
        plan.say(&goal, "After placing, gain 1 placing");
        plan.add(goal.saying(goal.text.replace("to empty the reserve", &format!("with {count} placings"))));
    }
    if let Some(note) = plan.flag("@turned").filter(|_| !plan.mentions("to form ") && !plan.has("May be turned")) {
        return Err(note.unread());
    }
    for goal in plan.take_if(|note| note.is("First to visit every spot")) {
        // All but the last spot have been left, and so are walls.
        let spots = plan.spots("every spot").filter(|_| plan.has("After moving, leave a Wall behind"));
        let walls = spots.ok_or_else(|| goal.unread())?.len().saturating_sub(1);
        let test = format!("If there are {walls} Walls, the player");
        plan.add(goal.saying(goal.text.replace("First to visit every spot", &test)));
    }
    Ok(())
}

fn spots(spots: &[(u32, u32)]) -> String {
    let name = |&(x, y): &(u32, u32)| match char::from_u32(96 + x).filter(char::is_ascii_lowercase) {
        Some(column) => format!("{column}{y}"),
        None => format!("({x},{y})"),
    };
    listed(spots.iter().map(name), "and")
}

/// The size of a flat grid whose edges do not join.
fn flat_size(plan: &Plan) -> Option<(u32, u32)> {
    let is_flat = |it: &Note| {
        it.numbers().len() == 2 && ["squares", "hash", "vertices", "stacks"].iter().any(|kind| it.text.contains(kind))
    };
    plan.size.filter(|_| plan.all("Played on").any(is_flat) && !plan.mentions("edges join"))
}

fn corners(plan: &mut Plan) -> Outcome {
    let remarks = plan.take("@aligned");
    let goals = plan.take_if(|note| note.is("First to form the corners of a"));
    if let Some(remark) = remarks.first().filter(|_| goals.is_empty()) {
        return Err(remark.unread());
    }
    for goal in goals {
        let (width, height) = flat_size(plan).ok_or_else(|| goal.unread())?;
        let is_square = goal.text.contains(" square ");
        if is_square && remarks.iter().all(|it| it.rest() == "size") {
            let answers = ["The sides must be parallel to the edges".to_owned()];
            return Err(plan.ask(Some(&goal), "must the square's sides run along the grid?", &answers));
        }
        let sizes = (2..=width.max(height)).flat_map(|x| (2..=x.min(width).min(height)).map(move |y| (x, y)));
        let sizes: Vec<_> = sizes.filter(|(x, y)| x == y || !is_square).collect();
        if !(1..=MAX_CHECKS).contains(&sizes.len()) {
            return Err(goal.unread());
        }
        for (x, y) in sizes {
            let shape = format!("the shape {}", spots(&[(1, 1), (x, 1), (1, y), (x, y)]));
            let said = if is_square { "the corners of a square" } else { "the corners of a rectangle" };
            plan.add(goal.saying(goal.text.replace(said, &shape)));
        }
    }
    Ok(())
}

/// Pieces that begin in a row have to make a new one.
fn rows_at_the_start(plan: &mut Plan) {
    let Some((size, length)) =
        flat_size(plan).filter(|_| plan.has("Moves")).zip(plan.notes.iter().find_map(winning_row))
    else {
        return;
    };
    let mut starts = plan.notes.iter().filter_map(|it| plan.spots(it.text.split_once("tarts on ")?.1));
    // A start on a diagonal more likely shows that diagonals do not count.
    let mut lines = lines(size, length);
    lines.retain(|line| line.windows(2).all(|pair| pair[0].1 == pair[1].1));
    if starts.any(|spots| lines.iter().any(|line| line.iter().all(|it| spots.contains(it)))) {
        for goal in plan.notes.iter_mut().filter(|it| winning_row(it) == Some(length)) {
            goal.text = format!("After making {length}-same-color-in-a-row, the player wins");
        }
    }
}

fn winning_row(note: &Note) -> Option<u32> {
    let length = note.text.strip_prefix("First ")?.strip_suffix("-same-color-in-a-row wins")?;
    length.parse().ok().filter(|_| note.origin == Origin::Read)
}

/// All the straight lines of so many spots.
fn lines((width, height): (u32, u32), length: u32) -> Vec<Vec<(u32, u32)>> {
    let line = |x: u32, y: u32, (right, up): (i32, i32)| -> Option<Vec<(u32, u32)>> {
        let at = |step: i32| Some((x.checked_add_signed(right * step)?, y.checked_add_signed(up * step)?));
        let is_on_the_board = |(x, y): &(u32, u32)| (1..=width).contains(x) && (1..=height).contains(y);
        (0..i32::try_from(length).ok()?).map(|step| at(step).filter(is_on_the_board)).collect()
    };
    let starts = (1..=width).flat_map(|x| (1..=height).map(move |y| (x, y)));
    starts.flat_map(|(x, y)| [(1, 0), (0, 1), (1, 1), (1, -1)].map(|way| line(x, y, way))).flatten().collect()
}

/// A row that has to touch a region, or must not, is one of a few lines.
fn rows_on_spots(plan: &mut Plan) -> Outcome {
    let Some(limit) = plan.one("@row-spots")? else { return Ok(()) };
    if plan.notes.iter().any(|note| is_a_row_check(note) && note.is_own()) {
        plan.drop_inherited(is_a_row_check);
    }
    let mut goals = plan.take_if(is_a_row_check);
    goals.dedup_by(|one, other| one.text == other.text && one.side == other.side);
    let is_fixed = !["own", "home", "far "].iter().any(|it| limit.part(1).contains(it)) && !plan.mentions(" missing");
    let region = plan.spots(limit.part(1)).filter(|_| is_fixed);
    let ([goal], Some(region), Some(size)) = (&goals[..], region, flat_size(plan)) else {
        return Err(limit.unread());
    };
    let Some((_, verdict)) = goal.text.split_once("-in-a-row ").filter(|_| !goal.text.contains(['(', 'x'])) else {
        return Err(limit.unread());
    };
    let counts = |line: &Vec<(u32, u32)>| match limit.part(0) {
        "some" => line.iter().any(|it| region.contains(it)),
        "all" => line.iter().all(|it| region.contains(it)),
        "none" => !line.iter().any(|it| region.contains(it)),
        _ => !line.iter().all(|it| region.contains(it)),
    };
    let lines: Vec<_> = lines(size, goal.number()).into_iter().filter(counts).collect();
    if !(1..=MAX_CHECKS).contains(&lines.len()) {
        return Err(limit.unread());
    }
    plan.notes.extend(lines.iter().map(|line| goal.saying(format!("First to fill {} {verdict}", spots(line)))));
    Ok(())
}
