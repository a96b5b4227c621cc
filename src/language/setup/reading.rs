//! The pieces of a draft: which start on the board, and which are left to place.

use crate::language::reader::{Note, Origin, Outcome, Plan, listed};

fn is_a_start(note: &Note) -> bool {
    note.is("Starts on") || note.text.contains(" starts on ") || note.text.contains(" start on ") || note.text.contains(" holds ") || note.text.contains(" hold ")
}

fn is_a_reserve(note: &Note) -> bool {
    note.text.ends_with(" in reserve") && !note.is("May move")
}

fn spot((x, y): (u32, u32)) -> String {
    char::from_u32(96 + x).filter(|_| x <= 26).map_or(format!("({x},{y})"), |column| format!("{column}{y}"))
}

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    let placing = plan.take("@placing");
    dominoes(plan)?;
    for note in plan.take_if(|note| note.is("Starts on") && note.is_own()) {
        let is_counted = plan.all("@count").any(|count| count.meets(&note));
        plan.add(if is_counted || !plan.is_mostly_standard { note.saying(format!("@start {}", &note.text[10..])) } else { note });
    }
    give_a_kind(plan)?;
    mirror(plan);
    let is_dark = plan.flag("@dark").is_some() || plan.notes.iter().any(|note| !note.is_own() && is_a_start(note) && note.text.contains("dark"));
    let mut counts = plan.take("@count");
    let mut starts = plan.take("@start");
    starts.dedup_by(|one, other| (&one.text, &one.side, &one.piece) == (&other.text, &other.side, &other.piece));
    let rows = plan.take("@holds");
    if !starts.is_empty() || !rows.is_empty() {
        plan.drop_inherited(is_a_start);
    }
    resize(plan, &mut counts)?;
    for row in &rows {
        holds(plan, row)?;
    }
    let mut started: Vec<(Note, usize)> = Vec::new();
    for (index, start) in starts.iter().enumerate() {
        let is_alone = starts.iter().filter(|other| other.meets(start) && (other.side == start.side)).count() == 1;
        let count = counts.iter().filter(|count| count.meets(start)).min_by_key(|count| (count.words != start.words, count.sentence != start.sentence));
        let count = count.filter(|count| count.rest() != "unlimited");
        let count = count.filter(|count| is_alone && (placing.is_empty() || count.sentence == start.sentence) || count.words == start.words && is_alone);
        let is_second = starts[..index].iter().any(|other| other.text == start.text && other.piece == start.piece);
        let spots = place(plan, start, count.map(Note::number), is_dark, is_second)?;
        started.push((start.clone(), spots));
    }
    if is_dark && starts.is_empty() && !plan.notes.iter().any(is_a_start) {
        plan.imply("Placed only on the dark spots");
    }
    // A count that the starting spots do not use up is a reserve.
    let is_started = |plan: &Plan, count: &Note| plan.notes.iter().any(|note| is_a_start(note) && note.piece == count.piece || is_a_start(note) && (count.piece.is_none() || count.piece.as_ref().is_some_and(|it| note.text.contains(it.as_str()))));
    let is_placed = |count: &Note| placing.iter().any(|note| note.piece == count.piece || note.piece.is_none() || count.piece.is_none());
    counts.retain(|count| !is_started(plan, count) || is_placed(count) && !started.iter().any(|(start, spots)| start.sentence == count.sentence && start.meets(count) || *spots == count.number() as usize));
    reserves(plan, &counts, &placing)?;
    sit(plan);
    Ok(())
}

/// A start or a count that names no piece is for the only one that it can be for.
fn give_a_kind(plan: &mut Plan) -> Outcome {
    let kind = usual_kind(plan);
    let is_unnamed = |note: &Note| note.piece.is_none() && (note.is("@start") || note.is("@count") || note.is("Becomes") || is_a_reserve(note) || is_a_start(note) && !note.text.contains(" hold"));
    if let Some(note) = plan.notes.iter().find(|note| is_unnamed(note) && note.text.starts_with('@')).filter(|_| kind.is_none() && own_kinds(plan).len() > 1) {
        return Err(plan.ask(Some(note), "which piece is this about?", &[]));
    }
    plan.notes.iter_mut().filter(|note| is_unnamed(note) && note.origin != Origin::Inherited).for_each(|note| note.piece.clone_from(&kind));
    Ok(())
}

/// The kinds that players have from the start.
fn own_kinds(plan: &Plan) -> Vec<String> {
    let is_neutral = |kind: &String| plan.all("Belongs to nobody").any(|note| note.piece.as_ref() == Some(kind));
    let is_promoted = |kind: &String| plan.all("Becomes").any(|note| note.text.split([' ', ',']).any(|word| word == kind));
    plan.kinds.iter().filter(|kind| !is_neutral(kind) && !is_promoted(kind)).cloned().collect()
}

fn usual_kind(plan: &Plan) -> Option<String> {
    let mut kinds = own_kinds(plan);
    kinds.pop().filter(|_| kinds.is_empty())
}

/// "Black has the same on the other side."
fn mirror(plan: &mut Plan) {
    let (Some(_), Some((_, height))) = (plan.flag("@mirrored"), plan.size) else { return };
    let is_one_sided = |note: &Note| (note.is("@start") || note.is("@holds")) && note.side.is_some();
    for note in plan.take_if(is_one_sided) {
        let other = note.side.as_deref().and_then(|side| plan.other_than(side)).map(str::to_owned);
        let spots = plan.spots(note.part(0)).filter(|_| note.is("@start") && !note.text.contains("own") && !note.text.contains("home"));
        let across = spots.map(|spots| spots.into_iter().map(|(x, y)| spot((x, height + 1 - y))).collect::<Vec<_>>());
        let text = across.map_or(note.text.clone(), |spots| format!("@start {}", listed(&spots, "and")));
        plan.add(note.saying(text).for_side(other.as_deref()));
        plan.add(note);
    }
}

/// A list of pieces along a row. One that is shorter than the row stands in its middle, if the draft says so.
fn holds(plan: &mut Plan, row: &Note) -> Outcome {
    let mut entries: Vec<&str> = row.part(1).split(", ").collect();
    let width = plan.size.map_or(0, |(width, _)| width as usize);
    if row.part(2) == "middle" && entries.len() <= width && (width - entries.len()) % 2 == 0 {
        let gap = vec!["nothing"; (width - entries.len()) / 2];
        entries = [&gap[..], &entries, &gap].concat();
    }
    plan.add(row.saying(format!("{} holds {}", row.part(0), listed(&entries, "and"))).for_piece(None));
    Ok(())
}

/// Writes one start, and says how many pieces of a color it has.
fn place(plan: &mut Plan, start: &Note, count: Option<u32>, is_dark: bool, is_second: bool) -> Outcome<usize> {
    let (width, height) = plan.size.unwrap_or((1, 1));
    let colors = plan.colors.clone();
    let is_neutral = plan.all("Belongs to nobody").any(|note| note.piece == start.piece);
    let by_seat = |regions: &[Vec<(u32, u32)>], plan: &mut Plan| {
        for (color, spots) in colors.iter().zip(regions).filter(|(color, _)| start.side.as_ref().is_none_or(|side| side == *color)) {
            let spots: Vec<String> = spots.iter().copied().map(spot).collect();
            plan.add(start.saying(format!("{color} starts on {}", listed(&spots, "and"))).for_side(None));
        }
        regions[0].len()
    };
    let (x, y) = (width / 2, height / 2);
    let corners = [(1, 1), (width, height), (1, height), (width, 1)];
    match (start.rest(), count.unwrap_or(1), colors.len()) {
        ("corner-each", 1, 2) => return Ok(by_seat(&[vec![corners[0]], vec![corners[1]]], plan)),
        ("corner-each", 1, 4) => return Ok(by_seat(&[0, 2, 1, 3].map(|it| vec![corners[it]]), plan)),
        ("corner-pair", _, 2) | ("corner-each", 2, 2) => return Ok(by_seat(&[corners[2..].to_vec(), corners[..2].to_vec()], plan)),
        ("corner-each", 3, 2) => {
            return Ok(by_seat(&[vec![(1, 1), (2, 1), (1, 2)], vec![(width, height), (width - 1, height), (width, height - 1)]], plan));
        }
        ("crosswise", _, 2) if width % 2 == 0 && height % 2 == 0 => {
            return Ok(by_seat(&[vec![(x, y + 1), (x + 1, y)], vec![(x, y), (x + 1, y + 1)]], plan));
        }
        ("corner-each" | "corner-pair" | "crosswise", ..) => return Err(plan.ask(Some(start), "on which spots do they start?", &[])),
        _ => {}
    }
    let mut region = start.rest().to_owned();
    if let Some(row) = region.strip_prefix("middle-of ") {
        let count = count.unwrap_or(1);
        if count > width || (width - count) % 2 != 0 {
            return Err(plan.ask(Some(start), "no spots are just in the middle here: on which do they start?", &[]));
        }
        let first = (width - count) / 2 + 1;
        region = format!("{row} in {}", if count == 1 { format!("column {first}") } else { format!("columns {first} to {}", first + count - 1) });
    }
    let mut spots = plan.spots(&region).map(|spots| spots.len());
    let is_half = count.zip(spots).is_none_or(|(count, spots)| spots.abs_diff(2 * count as usize) <= 1);
    if is_dark && is_half && spots > Some(1) && region.contains("row") && !region.contains("dark") {
        region = format!("the dark spots in {region}");
        spots = plan.spots(&region).map(|spots| spots.len());
    }
    if let Some((count, spots)) = count.zip(spots).filter(|(count, spots)| *count as usize != *spots) {
        let question = format!("there are {count} {} for {spots} spots: on which do they start?", Plan::pieces(start));
        return Err(plan.ask(Some(start), &question, &[]));
    }
    let is_sided = ["own", "home", "far"].iter().any(|word| region.contains(word));
    let is_plain = colors.iter().all(|color| ["black", "white"].contains(&color.as_str()));
    let owners = match &start.side {
        Some(side) => vec![side.clone()],
        None if is_neutral || is_sided && is_plain => vec![],
        None if is_sided || colors.len() == 1 => colors,
        None if is_second => return Err(start.unread()),
        None if spots == Some(1) && !plan.notes.iter().any(is_a_start) && plan.has("@way") && plan.kinds.len() <= 1 && !plan.has("@each") => {
            plan.colors.truncate(1);
            plan.imply("Shared Color");
            plan.colors.clone()
        }
        None => return Err(plan.ask(Some(start), &format!("whose are these {}?", Plan::pieces(start)), &[])),
    };
    if owners.is_empty() {
        plan.add(start.saying(format!("Starts on {region}")));
    }
    for color in owners {
        plan.add(start.saying(format!("{color} starts on {region}")).for_side(None));
    }
    Ok(spots.unwrap_or_default())
}

/// Fits the start of a known game to a board of another size.
fn resize(plan: &mut Plan, counts: &mut Vec<Note>) -> Outcome {
    let resized = plan.flag("@resized");
    if !plan.has("Moves") && (resized.is_some() || plan.says("Players choose color") || plan.says("Shared Color") || plan.has("@per-turn 2")) {
        for note in plan.take_if(|note| !note.is_own() && is_a_reserve(note) && !note.text.starts_with("Unlimited")) {
            plan.add(note.saying(format!("Unlimited {} start in reserve", listed(&plan.colors, "and"))));
        }
    }
    let (Some(resized), Some((width, height))) = (resized, plan.size) else { return Ok(()) };
    let (old_width, old_height) = (resized.number(), resized.numbers().get(1).copied().unwrap_or(1));
    let ask = |plan: &Plan| plan.ask(Some(&resized), "where do the pieces start on a board of this size?", &[]);
    for note in plan.take_if(|note| !note.is_own() && is_a_start(note)) {
        let (who, region) = note.text.split_once(" on ").unwrap_or_default();
        let old = crate::language::reader::standard::spots_of(resized.rest(), region).unwrap_or_default();
        let shifted = |at: u32, old: u32, new: u32| match at {
            1 => Some(1),
            _ if at == old => Some(new),
            _ if old % 2 == new % 2 && (2 * at).abs_diff(old + 1) <= 1 => (2 * at + new).checked_sub(old).map(|it| it / 2),
            _ => None,
        };
        if region.contains("row") || region.contains("spots") {
            let rows = note.numbers().last().copied().unwrap_or(1);
            let count = counts.first().map(Note::number);
            let each_row = plan.spots(&region.replace(&format!("to {rows}"), "to 2")).map_or(0, |it| it.len() as u32 / 2);
            // The armies of a smaller board stay as far apart as those of the usual one, if they would otherwise meet.
            let fitting = count.filter(|count| each_row > 0 && count % each_row == 0).map(|count| count / each_row);
            let fitting = fitting.or((2 * rows < height && old_height != 2 * rows + 2).then_some(rows)).or((height >= 4).then(|| height / 2 - 1));
            let Some(fitting) = fitting else { return Err(ask(plan)) };
            plan.add(note.saying(note.text.replace(&format!("rows 1 to {rows}"), &if fitting == 1 { "row 1".to_owned() } else { format!("rows 1 to {fitting}") })));
            continue;
        }
        let moved: Option<Vec<String>> = old.iter().map(|&(x, y)| Some(spot((shifted(x, old_width, width)?, shifted(y, old_height, height)?)))).collect();
        match moved.filter(|spots| !spots.is_empty()) {
            Some(spots) => plan.add(note.saying(format!("{who} on {}", listed(&spots, "and")))),
            None if note.text.contains(" holds ") && width == old_width => plan.add(note),
            None => return Err(ask(plan)),
        }
    }
    Ok(())
}

fn reserves(plan: &mut Plan, counts: &[Note], placing: &[Note]) -> Outcome {
    plan.take("@each");
    let colors = if plan.has("Players choose color") && plan.colors.len() < 2 { vec!["black".to_owned(), "white".to_owned()] } else { plan.colors.clone() };
    let is_plain = colors.len() > 1 && colors.iter().all(|color| ["black", "white"].contains(&color.as_str())) || colors.len() > 2 && colors.iter().zip(["black", "white", "pink", "yellow", "red"]).all(|(one, other)| one == other);
    let everyone = |amount: &str| match amount {
        _ if is_plain => format!("{amount} of each color start in reserve"),
        "Unlimited" => format!("Unlimited {} start in reserve", listed(&colors, "and")),
        _ => format!("{} start in reserve", listed(&colors.iter().map(|it| format!("{amount} {it}")).collect::<Vec<_>>(), "and")),
    };
    let moves = plan.has("@way") || plan.has("Moves") || plan.has("@as-chess") || plan.has("@chess");
    let has_no_pieces = !plan.has("Played on") || ["boxes", "heaps", "pits"].iter().any(|it| plan.has(&format!("Played on {it}")));
    if let Some(count) = counts.first().filter(|_| has_no_pieces) {
        return Err(count.unread());
    }
    if has_no_pieces || plan.has("Like") {
        return Ok(());
    }
    if let Some(count) = counts.first().filter(|_| moves && placing.is_empty() && !plan.is_about("track") && !plan.is_mostly_standard && !plan.notes.iter().any(is_a_reserve)) {
        let pieces = Plan::pieces(count);
        let answers = [format!("The {pieces} start on the home row"), format!("Players take turns placing their {pieces}")];
        return Err(plan.ask(Some(count), &format!("how do the {pieces} get on the board?"), &answers));
    }
    if !counts.is_empty() || colors.len() > 2 && plan.notes.iter().all(|it| it.is_own() || !it.text.contains("each color")) {
        plan.drop_inherited(is_a_reserve);
    }
    for count in counts {
        let amount = if count.rest() == "unlimited" { "Unlimited" } else { count.rest() };
        let text = count.side.as_ref().map_or_else(|| everyone(amount), |side| format!("{amount} {side} start in reserve"));
        plan.add(count.saying(text).for_side(None));
    }
    let has_a_start = plan.notes.iter().any(is_a_start);
    if !plan.notes.iter().any(is_a_reserve) {
        if placing.is_empty() && moves && !has_a_start {
            let answers = ["The pieces start on the home row", "Each player has 3 pieces, and places them first"].map(str::to_owned);
            return Err(plan.ask(None, "how do the pieces get on the board?", &answers));
        }
        if !placing.is_empty() || !has_a_start {
            let source = placing.first().cloned().unwrap_or_default();
            let kind = source.piece.clone().or(usual_kind(plan));
            plan.add(source.saying(everyone("Unlimited")).for_side(None).for_piece(kind.as_deref()));
        }
    }
    let is_endless = plan.notes.iter().any(|note| is_a_reserve(note) && note.text.starts_with("Unlimited") && note.origin != Origin::Stated && note.is_own());
    let is_either = plan.flag("@either").is_some();
    if is_either && !plan.has("May move while") {
        plan.imply("May move while pieces are in reserve");
    } else if is_endless && plan.has("@way") && !plan.has("May move while") {
        let answers = ["On your turn you either place a piece or move one", "Each player has 3 pieces"].map(str::to_owned);
        return Err(plan.ask(plan.find("@way").as_ref(), "when are pieces moved, and when placed?", &answers));
    }
    if colors.len() == 1 && !plan.has("Shared Color") && !plan.is_mostly_standard {
        plan.imply("Shared Color");
    }
    Ok(())
}

/// A piece of two spots lies as its player is told to lay it, or else either way.
fn dominoes(plan: &mut Plan) -> Outcome {
    let (named, lying) = (plan.flag("@domino"), plan.take("@lies"));
    let Some(named) = named else { return lying.first().map_or(Ok(()), |note| Err(note.unread())) };
    if lying.is_empty() && plan.has("Takes up") {
        return Ok(());
    }
    plan.take_if(|note| note.is("Takes up") || is_a_reserve(note));
    if lying.is_empty() {
        plan.kinds = vec!["Domino".to_owned()];
        for text in ["Takes up a 2x1 block", "May be turned"] {
            plan.add(named.saying(text).for_side(None).for_piece(Some("Domino")));
        }
        plan.add(named.saying("@count unlimited").for_side(None).for_piece(Some("Domino")));
        return Ok(());
    }
    plan.kinds.clear();
    for (seat, note) in lying.iter().enumerate() {
        let (kind, block) = if note.rest() == "upright" { ("Upright", "1x2") } else { ("Flat", "2x1") };
        let Some(side) = note.side.clone().or(plan.colors.get(seat).cloned()).filter(|_| lying.len() == 2) else { return Err(note.unread()) };
        plan.kinds.push(kind.to_owned());
        for text in [format!("Unlimited {side} start in reserve"), format!("Takes up a {block} block")] {
            plan.add(note.saying(text).for_side(None).for_piece(Some(kind)));
        }
    }
    Ok(())
}

/// Forward is away from where a side starts.
fn sit(plan: &mut Plan) {
    let middle = |color: &String| {
        let start = format!("{color} starts on ");
        let regions = plan.notes.iter().filter_map(|note| note.text.to_lowercase().strip_prefix(&start).map(str::to_owned));
        let fixed = regions.filter(|region| !["own", "home", "far"].iter().any(|word| region.contains(word)));
        let rows: Vec<u32> = fixed.flat_map(|region| plan.spots(&region)).flatten().map(|(_, y)| y).collect();
        (100 * rows.iter().sum::<u32>()).checked_div(rows.len() as u32)
    };
    let has_sides = ["forward", "backward", "own row", "home row", "far row", "@as-chess Pawn"].iter().any(|words| plan.mentions(words)) || plan.kinds.iter().any(|it| it == "Pawn");
    if let [first, second] = &plan.colors[..]
        && has_sides
        && !plan.mentions(" sits at ")
        && !plan.is_mostly_standard
        && middle(first).zip(middle(second)).is_some_and(|(first, second)| first > second)
    {
        plan.imply(format!("{first} sits at the top"));
    }
}
