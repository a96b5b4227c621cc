//! The shuffled pieces of a draft. The language deals them among starting spots, so each is given one.

use crate::language::reader::{Note, Outcome, Plan, listed};

/// Names for pairs that the draft does not name.
const PICTURES: &str = "Anchor Bell Crown Drum Egg Fish Grape Harp Ice Jug Key Leaf Moon Nut Owl Pear Quill Rose Star \
    Tree Urn Vine Wheel Yarn Zebra Axe Boot Cup Dove Elk Fern";

/// The pairs are known before the kinds of piece are.
pub(in crate::language) fn count(plan: &mut Plan) -> Outcome {
    if plan.has("@pairs") || plan.has("@lot") {
        plan.drop_inherited(|note| note.text.contains(" holds "));
        plan.imply("Shared Color");
    }
    Ok(())
}

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    let (shuffled, face_down) = (plan.flag("@shuffled"), plan.flag("@face-down"));
    let (total, pairs, flips, lots) =
        (plan.one("@total")?, plan.one("@pairs")?, plan.one("@flips")?, plan.take("@lot"));
    let Some(source) =
        pairs.as_ref().or(lots.first()).or(shuffled.as_ref()).or(face_down.as_ref()).or(flips.as_ref()).cloned()
    else {
        return Ok(());
    };
    let (width, height) = plan.size.ok_or_else(|| source.unread())?;
    let spots = width.saturating_mul(height).min(1024) as usize;
    let is_in_pairs = pairs.is_some()
        || flips.as_ref().is_some_and(|flips| flips.number() == 2)
        || plan.has("Pieces are turned up in pairs");
    let mut entries: Vec<String> = Vec::new();
    if is_in_pairs {
        let count = pairs.as_ref().map_or(spots / 2, |pairs| pairs.number() as usize);
        entries.extend(PICTURES.split_whitespace().take(count).flat_map(|name| [name.to_owned(), name.to_owned()]));
    } else if lots.is_empty() {
        return in_two_colors(plan, &source, spots as u32);
    }
    let told: usize = lots.iter().map(|lot| lot.number() as usize).sum();
    for lot in &lots {
        let count =
            if lot.rest() == "rest" { spots.saturating_sub(told) } else { (lot.number() as usize).min(spots + 1) };
        entries.extend(vec![lot.piece.clone().unwrap_or_default(); count]);
    }
    if entries.len() != spots || total.is_some_and(|total| total.number() as usize != spots) {
        return Err(plan.ask(
            Some(&source),
            &format!("there are {} pieces for {spots} spots: where do they lie?", entries.len()),
            &[],
        ));
    }
    plan.drop_inherited(|note| note.text.contains(" holds "));
    for (row, entries) in entries.chunks(width as usize).enumerate() {
        plan.say(&source, format!("Row {} holds {}", row + 1, listed(entries, "and")));
    }
    plan.say(face_down.as_ref().unwrap_or(&source), "Pieces start face down");
    if is_in_pairs {
        if flips.is_some() && !plan.has("@maybe again") && !plan.has("Pieces are turned up in pairs") {
            return Err(plan.ask(
                Some(&source),
                "what happens when two pieces match?",
                &["If they match, keep them and go again".to_owned()],
            ));
        }
        plan.say(&source, "Pieces are turned up in pairs");
        plan.notes
            .iter_mut()
            .filter(|note| note.is("Most points") || note.is("Most cards") || note.is("Most pieces"))
            .for_each(|note| note.text = "Most captures wins".to_owned());
    }
    plan.imply("Shared Color");
    Ok(())
}

/// Two armies that fill the board between them.
fn in_two_colors(plan: &mut Plan, source: &Note, spots: u32) -> Outcome {
    let counts = plan.take("@count");
    if plan.has("@start") || plan.has("@holds") || plan.mentions("tarts on") || plan.mentions(" holds ") {
        plan.notes.extend(counts);
    } else if plan.colors.len() == 2 && !counts.is_empty() && counts.iter().all(|count| 2 * count.number() == spots) {
        for (color, shade) in plan.colors.clone().iter().zip(["dark", "light"]) {
            plan.add(counts[0].saying(format!("{color} starts on the {shade} spots")).for_side(None));
        }
    } else {
        return Err(source.unread());
    }
    plan.say(source, if source.is("@face-down") { "Pieces start face down" } else { "Pieces start shuffled" });
    Ok(())
}
