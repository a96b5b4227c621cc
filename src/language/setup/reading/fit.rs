//! Starts that depend on each other, and the questions for pieces that do not fit their spots.

use super::{is_sided, spot};
use crate::language::reader::{Note, Outcome, Plan, Trouble};
use crate::language::source::listed;

pub(super) fn named(spots: &[(u32, u32)]) -> String {
    listed(spots.iter().copied().map(spot), "and")
}

/// "They start on the home row" gives way to "They start in the middle of the home row".
pub(super) fn narrow(plan: &Plan, starts: &mut Vec<Note>) {
    let is_within = |part: &Note, whole: &Note| {
        let are_fewer =
            |(part, whole): (Vec<_>, Vec<_>)| part.len() < whole.len() && part.iter().all(|it| whole.contains(it));
        let wider = whole.rest().trim_start_matches("middle-of ");
        part.piece == whole.piece
            && (part.side.is_none() || part.side == whole.side)
            && part.order > whole.order
            && (part.rest().strip_prefix("middle-of ") == Some(whole.rest())
                || plan.spots(part.rest()).zip(plan.spots(wider)).is_some_and(are_fewer))
    };
    for index in (0..starts.len()).rev() {
        let part = starts[index].clone();
        let mut wholes = starts.iter_mut().filter(|whole| is_within(&part, whole)).peekable();
        if wholes.peek().is_some() {
            wholes.for_each(|whole| whole.text.clone_from(&part.text));
            starts.remove(index);
        }
    }
}

/// Two of each color on the four central spots stand crosswise in a game of flanking.
pub(super) fn cross(plan: &Plan, starts: &mut [Note]) {
    let flanks = plan.has("@takes flanking") || plan.has("Captures by flanking");
    if flanks && plan.has("Captives are converted") && plan.spots("the center").is_some_and(|it| it.len() == 4) {
        starts.iter_mut().filter(|it| it.rest() == "the center").for_each(|it| it.text = "@start crosswise".into());
    }
}

/// One piece on "a dark square of the row" takes the most central one. On "any", its player chooses before moving.
pub(super) fn pick(plan: &mut Plan, starts: &mut Vec<Note>, counts: &mut Vec<Note>, placing: &[Note]) -> Outcome {
    let (width, height) = plan.size.unwrap_or_default();
    for mark in plan.take_if(|it| it.is("@a-spot") || it.is("@any-spot")) {
        let Some(index) = starts.iter().position(|it| it.words == mark.words) else { return Err(mark.unread()) };
        let start = starts[index].clone();
        let is_its = |it: &Note| it.piece == start.piece;
        if start.side.is_none() || counts.iter().any(|it| is_its(it) && it.number() != 1) {
            continue;
        }
        if mark.is("@any-spot") {
            let Some(side) = start.side.as_ref().filter(|it| plan.colors.first() == Some(it) && placing.is_empty())
            else {
                return Err(misfit(plan, &start, start.rest(), 1));
            };
            let rules = [format!("1 {side} starts in reserve"), format!("Placed only on {}", start.rest())];
            plan.notes.extend(rules.map(|rule| start.saying(rule).for_side(None)));
            plan.say(&start, "After placing, go again");
            if plan.spots(start.rest()).is_some_and(|spots| spots.iter().all(|(_, y)| 2 * y > height + 1)) {
                plan.imply(format!("{side} sits at the top"));
            }
            counts.retain(|it| !is_its(it));
            starts.remove(index);
        } else if !is_sided(&start.text) {
            let spots = plan.spots(start.rest()).unwrap_or_default();
            let central = spots.into_iter().min_by_key(|(x, _)| (2 * x).abs_diff(width + 1));
            starts[index].text = format!("@start {}", spot(central.ok_or_else(|| start.unread())?));
        }
    }
    Ok(())
}

/// Several kinds on one row need an order, which a `holds` gives.
pub(super) fn order(plan: &Plan, starts: &mut Vec<Note>, counts: &[Note]) -> Outcome {
    starts.retain(|start| {
        let row = format!("{} holds ", start.rest());
        !plan.notes.iter().any(|note| note.is_own() && note.text.to_lowercase().starts_with(&row))
    });
    let shares =
        |one: &Note, other: &Note| one.text == other.text && one.side == other.side && one.piece != other.piece;
    let Some(first) = starts.iter().find(|one| one.text.contains("row") && starts.iter().any(|it| shares(one, it)))
    else {
        return Ok(());
    };
    let width = plan.spots(first.rest()).map_or(0, |spots| spots.len());
    let count = |start: &Note| counts.iter().find(|it| it.meets(start)).map_or(1, |it| it.number() as usize).min(width);
    let mut kinds: Vec<&Note> = starts.iter().filter(|it| it.text == first.text && it.side == first.side).collect();
    kinds.sort_by_key(|it| count(it));
    let plain: Vec<&str> =
        kinds.iter().flat_map(|it| vec![it.piece.as_deref().unwrap_or_default(); count(it)]).collect();
    // The rarest stand in the middle.
    let (left, right) = (plain.iter().skip(1).step_by(2).rev(), plain.iter().step_by(2));
    let centered: Vec<&str> = left.chain(right).copied().collect();
    let gap = width.checked_sub(plain.len()).filter(|_| first.side.is_none());
    let answer = |row: &[&str], before: usize, after: usize| {
        let row = [&vec!["nothing"; before][..], row, &vec!["nothing"; after]].concat();
        format!("{} holds {}", first.rest().replacen("the", "The", 1), listed(&row, "and"))
    };
    let answers = gap.map_or(vec![], |gap| vec![answer(&centered, gap / 2, gap - gap / 2), answer(&plain, 0, gap)]);
    Err(plan.ask(Some(first), "in which order do they stand?", &answers))
}

/// The question for `count` pieces on a region of another size.
pub(super) fn misfit(plan: &Plan, start: &Note, region: &str, count: usize) -> Trouble {
    let (spots, pieces) = (plan.spots(region).unwrap_or_default(), Plan::pieces(start));
    let is_a_row = plan.size.is_some_and(|(width, _)| width as usize == spots.len()) && region.contains("row");
    let gap = spots.len().saturating_sub(count);
    let mut firsts = vec![gap / 2, 0, gap];
    firsts.dedup();
    let answer = |first: usize| match () {
        _ if is_a_row => Some(format!("The {pieces} start on {region} in columns {} to {}", first + 1, first + count)),
        _ if is_sided(region) => None,
        _ => Some(format!("The {pieces} start on {}", named(spots.get(first..first + count)?))),
    };
    let answers = match () {
        _ if region == "the center" && (count, spots.len()) == (2, 4) => vec!["They are placed crosswise".to_owned()],
        _ if gap == 0 || count == 0 => vec![],
        _ => firsts.into_iter().filter_map(answer).collect(),
    };
    let question = match count {
        1 => format!("this names {} spots for one piece: on which does it start?", spots.len()),
        _ if spots.len() == 1 => format!("there are {count} {pieces} for one spot: on which do they start?"),
        _ => format!("there are {count} {pieces} for {} spots: on which do they start?", spots.len()),
    };
    plan.ask(Some(start), &question, &answers)
}

/// "… and four guards beside him", or "a pawn in front of the king".
pub(super) fn locate(plan: &Plan, starts: &mut [Note], counts: &mut Vec<Note>, rows: &[Note]) -> Outcome {
    let (width, height) = plan.size.unwrap_or((1, 1));
    for index in 0..starts.len() {
        let start = starts[index].clone();
        let count = counts.iter().find(|it| it.words == start.words && it.meets(&start)).map_or(0, Note::number);
        let region = if let Some(kind) = start.rest().strip_prefix("before ") {
            let row = rows.iter().find(|row| row.part(0) == "the home row" && row.part(2).is_empty());
            let column = row.and_then(|row| row.part(1).split(", ").position(|it| it == kind));
            column.map(|column| format!("own row 2 in column {}", column + 1))
        } else if start.rest().ends_with("-it") {
            // The guards "on either side" may have been counted before.
            let total = counts.iter().find(|it| it.piece == start.piece).map_or(0, Note::number);
            let count = match start.rest() {
                _ if count == 0 && total > 0 => total,
                "astride-it" => count.max(1).saturating_mul(2),
                _ => count,
            };
            let Some(leader) = index.checked_sub(1).map(|it| &starts[it]) else { return Err(start.unread()) };
            let (x, y) = (width.div_ceil(2), height.div_ceil(2));
            let region = match leader.rest().strip_prefix("middle-of ") {
                Some(row) if count > 0 && count % 2 == 0 && count < width => {
                    Some(format!("{row} in columns {} to {} except column {x}", x - count / 2, x + count / 2))
                }
                None if leader.rest() == "the center" && count == 4 && width % 2 == 1 && height % 2 == 1 => {
                    Some(named(&[(x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)]))
                }
                _ => None,
            };
            starts[index].side = start.side.clone().or(leader.side.clone());
            region
        } else if let Some(end) = start.rest().strip_suffix("-end") {
            let first = if end == "left" { 1 } else { (width + 1).saturating_sub(count) };
            match () {
                _ if height > 1 => Some(format!("column {}", if end == "left" { 1 } else { width })),
                _ => (1..=width).contains(&count).then(|| format!("({first}) to ({})", first + count - 1)),
            }
        } else if start.rest() == "own row 2"
            && (starts.iter().any(|it| it.rest() == "middle-of the home row")
                || rows.iter().any(|it| it.part(2) == "middle"))
            && counts.iter().any(|it| it.piece == start.piece && it.number() < width)
        {
            // Too few to fill the row stand in front of those in the middle.
            Some("middle-of own row 2".to_owned())
        } else if let Some(rival) = starts.iter().find(|it| it.is("@start middle-of") && it.side != start.side)
            && start.rest().starts_with("row ")
            && count < width
            && counts.iter().any(|it| it.words == rival.words && it.number() == count)
        {
            // "I have 4 in the middle of the bottom row, and you have 4 on the top."
            Some(format!("middle-of {}", start.rest()))
        } else {
            continue;
        };
        if start.rest() == "astride-it" {
            counts.retain(|it| it.words != start.words || !it.meets(&start));
        }
        starts[index].text = format!("@start {}", region.ok_or_else(|| start.unread())?);
    }
    Ok(())
}
