//! What one clause about the pieces means for another. This comes before the board and the sides are known.

use crate::language::reader::{Note, Outcome, Plan};

/// What lies about on a board, unless somebody has it or moves it.
pub(super) const SCENERY: [&str; 12] = [
    "$rock",
    "$boulder",
    "$wall",
    "$block",
    "$blocker",
    "$obstacle",
    "$barrier",
    "$tree",
    "$coin",
    "$gem",
    "$treasure",
    "$fence",
];

pub(in crate::language) fn relate(plan: &mut Plan) -> Outcome {
    if let Some(note) = plan.take("@differ").iter().find(|it| it.rest().split_once(' ').is_some_and(|(a, b)| a == b)) {
        return Err(note.unread());
    }
    // "You get 4 cats and I get 4 dogs" makes the cats a side.
    for note in plan.take("@owns") {
        if let [one, its, other, theirs] = note.rest().split(' ').collect::<Vec<_>>()[..]
            && its != theirs
        {
            plan.say(&note, format!("@same {one} %{its}"));
            plan.say(&note, format!("@same {other} %{theirs}"));
        }
    }
    super::zones::spell_out(plan)?;
    // "(not diagonally)" may stand far from "next to".
    for note in plan.notes.iter_mut().filter(|note| note.is("@beside")) {
        note.text = note.part(0).replacen("<near", &format!("<near {}", note.part(1)), 1);
    }
    crate::language::display::reading::relate(plan)?;
    for note in plan.take("@first-piece") {
        let piece = note.piece.as_ref().filter(|it| *it != "$piece" && !it.starts_with("$_"));
        plan.say(&note, format!("@first %{}", piece.ok_or_else(|| note.unread())?));
    }
    // "You get a king in the corner, and I have mine in the opposite one."
    if let Some(note) = plan.flag("@opposite") {
        let corner = plan.notes.iter_mut().find(|it| ["@start the corners", "@start corner-one"].contains(&&*it.text));
        corner.ok_or_else(|| note.unread())?.text = "@start own-view a1".to_owned();
        let is_its = |it: &&mut Note| it.sentence == note.sentence && (it.is("@start") || it.is("@count"));
        plan.notes.iter_mut().filter(is_its).for_each(|it| it.side = None);
    }
    super::bans::relate(plan)?;
    super::colors::into_kinds(plan);
    crate::language::kings::reading::drop_namesake(plan);
    // "Six men on each of two rows" are twelve.
    for start in plan.take("@start twice") {
        for count in plan.notes.iter_mut().filter(|it| it.words == start.words && it.is("@count")) {
            count.text = format!("@count {}", count.number().saturating_mul(2));
        }
        plan.add(start.saying(start.text.replacen(" twice", "", 1)));
    }
    // With no other pieces to stand before, "in front of them" is in front of the players.
    if plan.has("@maybe in-front")
        && plan.all("@start").count() == 1
        && !plan.has("@holds")
        && !plan.mentions(" holds ")
        && !plan.has("@like")
    {
        plan.notes.iter_mut().filter(|it| it.is("@start")).for_each(|it| it.text = "@start the home row".to_owned());
    }
    crate::language::kings::reading::usual_spots(plan)?;
    // A king "in the middle" that each side has, with pawns in front, is in the middle of its row.
    if plan.is_about("chess") && plan.has("@maybe in-front") {
        let central = plan.notes.iter_mut().filter(|it| it.text == "@start the center" && it.side.is_none());
        central.for_each(|it| it.text = "@start middle-of the home row".to_owned());
    }
    placer_begins(plan);
    whole_armies(plan);
    share_a_side(plan);
    gaps(plan)?;
    if let Some(note) = plan.flag("@crosswise") {
        let mut central = plan.notes.iter_mut().filter(|it| it.text == "@start the center").peekable();
        central.peek().ok_or_else(|| note.unread())?;
        central.for_each(|it| it.text = "@start crosswise".to_owned());
    }
    // "A counter in each corner" is not one counter.
    for mut start in plan.take("@start each") {
        // Beside a king on each player's home row, "each corner" is one of that row.
        let is_at_home = |it: &Note| it.sentence == start.sentence && it.side.is_none() && it.text.contains("home row");
        if start.rest() == "each the corners" && start.side.is_none() && plan.all("@start").any(is_at_home) {
            start.text += " in the home row";
        }
        plan.notes.retain(|it| it.words != start.words || it.text != "@count 1");
        plan.add(start.saying(start.text.replacen(" each", "", 1)));
    }
    if let Some(note) = plan.all("@start").find(|it| it.text.contains(" or ")) {
        return Err(note.lacks("choice of starting spots, so name one"));
    }
    if let Some(note) = plan.flag("@marching") {
        let moves = ["@way", "@as-chess", "@like", "Moves"].iter().any(|it| plan.has(it));
        if !moves || plan.has("@placing") {
            return Err(note.unread());
        }
    }
    // "The corners are empty" takes them out of the rows that are filled.
    if plan.flag("@bare-corners").is_some() {
        for start in plan.notes.iter_mut().filter(|it| it.is("@start") && !it.text.contains("corner")) {
            start.text += if start.text.contains(" except ") { " and the corners" } else { " except the corners" };
        }
    }
    pair_corners(plan);
    count_from_the_bottom(plan);
    // "Each side has its pawns on rank 2" counts from that side.
    let each: Vec<usize> = plan.all("@each").map(|it| it.sentence).collect();
    if plan.all("@start").all(|it| it.side.is_none() && each.contains(&it.sentence)) {
        for start in plan.notes.iter_mut().filter(|it| ["@start row 1", "@start row 2"].contains(&it.text.as_str())) {
            start.text = start.text.replacen("row", "own row", 1);
        }
    }
    // "They start on the opposite side" is opposite to each other, if nobody is on the near one.
    if plan.all("@start").all(|it| it.rest() == "the far row" && it.side.is_none()) {
        plan.notes.iter_mut().filter(|it| it.is("@start")).for_each(|it| it.text = "@start the home row".to_owned());
    }
    scenery(plan);
    Ok(())
}

/// Where tigers stand on the board and goats have yet to be placed, the goats begin unless the draft says otherwise.
fn placer_begins(plan: &mut Plan) {
    let is_open =
        !["@first", "@order", "@each", "@like"].iter().any(|it| plan.has(it)) && !plan.mentions("moves first");
    let starts: Vec<&Note> = plan.all("@start").collect();
    let [start] = starts[..] else { return };
    let is_apart = |it: &&Note| it.piece != start.piece && it.piece.as_ref().is_some_and(|it| !it.starts_with("$_"));
    let placed = plan.all("@count").find(is_apart).and_then(|it| it.piece.clone());
    if let Some(piece) = placed.filter(|_| is_open && plan.has("@placing") && plan.has("@way")) {
        plan.imply(format!("@first %{piece}"));
    }
}

/// "Who has no stones loses" is also about what the stones have become.
fn whole_armies(plan: &mut Plan) {
    let Some(word) = plan.find("Becomes").and_then(|_| plan.all("@start").find_map(|it| it.piece.clone())) else {
        return;
    };
    for goal in plan.notes.iter_mut().filter(|it| it.is("@goal") && word.starts_with("$_")) {
        goal.text = goal.text.replace(&format!("with no {word} "), "with no $piece ");
    }
}

/// In "White's king is on b1 and the rooks on a1 and d1", where Black's are told too, the rooks are White's.
fn share_a_side(plan: &mut Plan) {
    let sided: Vec<Note> = plan.all("@start").filter(|it| it.side.is_some()).cloned().collect();
    if !sided.iter().any(|one| sided.iter().any(|other| one.piece == other.piece && one.side != other.side)) {
        return;
    }
    let is_fixed = |it: &Note| !["own", "home", "far", "<first>", "corner"].iter().any(|word| it.text.contains(word));
    for note in plan.notes.iter_mut().filter(|it| it.is("@start") && it.side.is_none() && is_fixed(it)) {
        let before = sided.iter().rfind(|it| it.sentence == note.sentence && it.order < note.order);
        if !note.piece.as_deref().is_some_and(|piece| SCENERY.contains(&piece)) {
            note.side = before.and_then(|it| it.side.clone());
        }
    }
}

/// "Fill the board, then take away the stones on c3 and d3."
fn gaps(plan: &mut Plan) -> Outcome {
    // Without a gap, "fill the board with counters" is what the players do.
    let start = if plan.has("@gap") { "@start every spot" } else { "@placing" };
    plan.notes.iter_mut().filter(|it| it.is("@filled")).for_each(|it| it.text = start.to_owned());
    for gap in plan.take("@gap") {
        let is_full = |it: &Note| ["every spot", "the dark spots", "the light spots"].contains(&it.rest());
        let mut starts = plan.notes.iter_mut().filter(|it| it.is("@start") && is_full(it)).peekable();
        starts.peek().ok_or_else(|| gap.unread())?;
        starts.for_each(|it| it.text += &format!(" except {}", gap.rest()));
    }
    Ok(())
}

/// "The cat starts in one corner, and the mouse in the opposite one."
fn pair_corners(plan: &mut Plan) {
    let is_paired = ["@start corner-one", "@start corner-each"].iter().all(|it| plan.has(it));
    for note in &mut plan.notes {
        let region = match note.text.as_str() {
            "@start corner-one" if is_paired => "a1",
            "@start corner-each" if is_paired => "<at <w> <h>>",
            "@start corner-one" => "corner-each",
            _ => continue,
        };
        note.text = format!("@start {region}");
    }
}

fn is_for_each(plan: &Plan, start: &Note) -> bool {
    plan.all("@each").any(|it| it.sentence == start.sentence)
}

/// Where one side starts on the first row and the other on the last, rows are not counted from each player's side.
fn count_from_the_bottom(plan: &mut Plan) {
    // With a piece on the top row, "the first row" cannot be each player's own.
    let height = plan.find("@size").or(plan.find("@maybe board")).and_then(|it| it.numbers().last().copied());
    let is_on_top = |it: &Note| height.is_some() && it.rest().get(1..).and_then(|row| row.parse().ok()) == height;
    let is_on_first = |it: &Note| it.side.is_none() && it.text.ends_with("own row 1") && !is_for_each(plan, it);
    if plan.all("@start").any(is_on_top) && plan.all("@start").any(is_on_first) {
        plan.notes.iter_mut().for_each(|it| it.text = it.text.replace("own row 1", "<first>"));
    }
    let starts: Vec<&Note> = plan.all("@start").filter(|it| !is_for_each(plan, it)).collect();
    let is_own_based = |it: &Note| ["own", "home", "<first>"].iter().any(|word| it.text.contains(word));
    let is_high = |it: &Note| {
        it.text.contains("far row")
            || it.text.contains("own rows <h")
            || it.side.is_some() && it.text.contains("own row ") && it.number() > 2
    };
    let are_rivals = |one: &Note, other: &Note| match (&one.side, &other.side) {
        (Some(one), Some(other)) => one != other,
        _ => one.piece != other.piece,
    };
    let faces = |one: &Note, other: &Note| {
        are_rivals(one, other)
            && one.text != other.text
            && (is_high(other) || one.text.contains("<first>") && !is_own_based(other) && !other.text.contains("cent"))
    };
    if !starts.iter().any(|one| starts.iter().any(|other| faces(one, other))) {
        return;
    }
    for note in &mut plan.notes {
        note.text = note.text.replace("<first>", "row 1");
        if note.is("@start") {
            let rows = [("the home row", "row 1"), ("the far row", "row <h>"), ("own row", "row")];
            note.text = rows.iter().fold(note.text.clone(), |text, (own, fixed)| text.replace(own, fixed));
        }
    }
}

fn scenery(plan: &mut Plan) {
    if plan.has("Belongs to nobody") {
        let neutrals: Vec<Option<String>> = plan.all("Belongs to nobody").map(|it| it.piece.clone()).collect();
        let is_gray = |it: &&mut Note| it.side.as_deref() == Some("%gray") && neutrals.contains(&it.piece);
        plan.notes.iter_mut().filter(is_gray).for_each(|it| it.side = None);
    }
    let is_scenery = |start: &&Note| {
        let is_owned = |it: &Note| {
            it.piece == start.piece
                && (it.side.as_ref().is_some_and(|side| side != "%gray") || it.is("@way") || it.is("@placing"))
        };
        start.piece.as_deref().is_some_and(|piece| SCENERY.contains(&piece))
            && !["own", "home", "<first>", "corner-"].iter().any(|word| start.text.contains(word))
            && !plan.notes.iter().any(is_owned)
            && (plan.has("@placing") || plan.all("@start").any(|it| it.piece != start.piece))
    };
    let found: Vec<Note> = plan.all("@start").filter(is_scenery).map(|it| it.saying("Belongs to nobody")).collect();

    for neutral in found {
        plan.notes.iter_mut().filter(|it| it.piece == neutral.piece).for_each(|it| it.side = None);
        if !plan.all("Belongs to nobody").any(|it| it.piece == neutral.piece) {
            plan.add(neutral.for_side(None));
        }
    }
}
