//! The board of a draft, from what its sentences say of its size, its spots and its gravity.

use crate::language::reader::{Note, Outcome, Plan};

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    // What goes off one edge and comes in by the other does so both ways, unless the draft names the edges.
    if let Some(note) = plan.flag("@wraps").filter(|_| !plan.mentions("edges join")) {
        plan.say(&note, "The left and right edges join");
        plan.say(&note, "The top and bottom edges join");
    }
    // No row crosses a hole, so it is more than locked.
    if let Some(hole) = plan.flag("@hole") {
        for note in plan.notes.iter_mut().filter(|note| note.text.eq_ignore_ascii_case("the center is locked")) {
            note.text = "The center is missing".to_owned();
        }
        if !plan.mentions(" missing") {
            return Err(hole.unread());
        }
    }
    // Nine small boards are 3 by 3 twice over, and 9 by 9 in all.
    if plan.flag("@small-boards").is_some() {
        plan.take_if(|note| note.text == "@size 3 3" || note.text == "@size 9 9");
        plan.drop_inherited(|note| note.is("Played on"));
    }
    let is_flat = |note: &Note| note.is("Played on") && note.text.ends_with(')') && !note.text.contains(" of ");
    let stated = plan.take_if(is_flat);
    let mut sizes = plan.take("@size");
    sizes.extend(stated.iter().filter(|note| note.is_own()).cloned());
    let (width, height) = (plan.one("@width")?, plan.one("@height")?);
    if let Some((width, height)) = width.as_ref().zip(height.as_ref()) {
        sizes.insert(0, width.saying(format!("@size {} {}", width.number(), height.number())));
    }
    let side = plan.one("@side-length")?;
    let spots = plan.take("@spots");
    let has = |kind: &str| spots.iter().any(|note| note.rest() == kind);
    let gravity = plan.flag("@gravity");
    let floats = plan.flag("@no-gravity");
    if let Some(note) = floats.as_ref().filter(|_| gravity.is_some()) {
        return Err(plan.ask(Some(note), "another sentence says that pieces fall: which holds?", &[]));
    }
    let usual = stated.iter().max_by_key(|note| note.is_own());
    let usual_kind =
        stated.iter().map(|note| note.text.split(' ').nth(2).unwrap_or_default()).min_by_key(|it| *it == "squares");

    if let Some(side) = side.as_ref().filter(|_| has("hexagons") && !has("rhombus") || has("triangle")) {
        plan.drop_inherited(|note| note.is("Played on"));
        plan.say(
            side,
            format!("Played on a {} of side {}", if has("triangle") { "triangle" } else { "hexagon" }, side.number()),
        );
        return Ok(());
    }
    sizes.extend(side.map(|side| side.saying(format!("@size {0} {0}", side.number()))));
    let sorted = |note: &Note| {
        let mut numbers = note.numbers();
        numbers.sort_unstable();
        numbers
    };
    if let Some(other) = sizes.iter().find(|note| sorted(note) != sorted(&sizes[0])) {
        return Err(plan.ask(Some(other), "the board has had another size before: which is it?", &[]));
    }
    // A chessboard is 8 by 8 unless the draft says otherwise.
    if sizes.is_empty() && width.is_none() && height.is_none() && !plan.has("Played on") && usual.is_none() {
        sizes.extend(plan.find("@maybe board"));
    }
    let Some(source) = sizes.first().or(usual) else {
        if let Some(note) =
            spots.first().or(gravity.as_ref()).or(width.as_ref()).or(height.as_ref()).filter(|_| plan.has("Played on"))
        {
            return if has("dots") || !note.is("@spots") { Err(note.unread()) } else { Ok(()) };
        }
        let needs_none = plan.has("Played on")
            || plan.is_about("cards") && !plan.is_about("shuffles")
            || plan.is_about("dice") && !plan.has("@placing") && !plan.has("@way")
            || plan.has("Like")
            || plan.has("Option to");
        let sizes = ["3x3", "5x5", "8x8"].map(|size| format!("The board is {size}"));
        return if needs_none { Ok(()) } else { Err(plan.ask(None, "how big is the board?", &sizes)) };
    };
    let mut size = source.numbers();
    if sizes.is_empty() && size.len() == 2 {
        size = vec![width.as_ref().map_or(size[0], Note::number), height.as_ref().map_or(size[1], Note::number)];
    }
    let kind = match usual_kind {
        _ if gravity.is_some() => "stacks",
        _ if has("dots") && (plan.is_about("boxes") || usual_kind == Some("boxes")) => {
            size.iter_mut().for_each(|dots| *dots = dots.saturating_sub(1));
            "boxes"
        }
        _ if plan.is_about("boxes") && !plan.is_mostly_standard => "boxes",
        _ if has("hexagons") || has("rhombus") => "hexagons",
        _ if has("hash") && size.len() == 2 => "hash",
        Some("stacks") if floats.is_some() => "squares",
        Some(kind) => kind,
        None if has("vertices") || has("dots") => "vertices",
        None => "squares",
    };
    if let ("hexagons", &[side]) = (kind, &size[..]) {
        let shapes = [format!("Played on a hexagon of side {side}"), format!("Played on hexagons ({side},{side})")];
        return Err(Plan::ask_instead(source, "is the board a hexagon or a rhombus?", &shapes));
    }
    if let Some(before) = stated.iter().find(|note| !note.is_own() && note.numbers() != size) {
        plan.say(source, format!("@resized {}", before.text));
    }
    // The board of a game such as Nine Men's Morris cannot just be given a size.
    if plan.has("Played on") && !plan.says("Played on") {
        return Err(source.unread());
    }
    // A draft that counts its spots may contradict its own size. Holes, locks and lines change what is counted.
    let all = size.iter().fold(1, |all: u32, side| all.saturating_mul(*side));
    let is_plain = kind != "boxes" && !plan.mentions(" missing") && !plan.mentions(" locked") && !plan.has("@start");
    if let Some(note) = plan.all("@maybe spots").find(|note| is_plain && ![1, all].contains(&note.number())).cloned() {
        return Err(plan.ask(Some(&note), &format!("a board of the size given has {all} spots: which is right?"), &[]));
    }
    if let Some(note) = plan.flag("@layers").filter(|note| size.get(2) != Some(&note.number())) {
        return Err(note.unread());
    }
    plan.size = Some((size.first().copied().unwrap_or(1), size.get(1).copied().unwrap_or(1)));
    let size: Vec<String> = size.iter().map(u32::to_string).collect();
    plan.say(source, format!("Played on {kind} ({})", size.join(",")));
    Ok(())
}
