//! The shuffled pieces of a draft. The language deals them among starting spots, so each is given one.

mod numbers;

use crate::language::reader::{Note, Outcome, Plan};
use crate::language::source::listed;

/// Names for pairs that the draft does not name.
const PICTURES: &str = "Anchor Bell Crown Drum Egg Fish Grape Harp Ice Jug Key Leaf Moon Nut Owl Pear Quill Rose Star \
    Tree Urn Vine Wheel Yarn Zebra Axe Boot Cup Dove Elk Fern";

/// The pairs and the room that they need are known before the board and the kinds of piece are.
pub(in crate::language) fn count(plan: &mut Plan) -> Outcome {
    // Cards that are dealt out are not laid on a board, whoever turns one over.
    if plan.has("@deal-all") && !plan.has("@pairs") && !plan.has("@lot") {
        plan.topics.retain(|topic| topic != "shuffles");
    }
    numbers::pick(plan)?;
    lot_of_all(plan);
    let is_in_pairs = plan.has("@pairs") || plan.has("@flips 2");
    // Pieces that are only there to be found are nobody's.
    if plan.has("@lot") || plan.has("@flips 1") && plan.mentions("turning up") && !plan.has("@way") {
        for note in plan.take_if(|it| it.is("@count") && it.is_own() && it.piece.is_some() && it.number() > 0) {
            plan.add(note.saying(format!("@lot {}", note.number())).for_side(None));
        }
    }
    if !is_in_pairs && !plan.has("@lot") {
        return Ok(());
    }
    plan.drop_inherited(|note| note.text.contains(" holds "));
    plan.imply("Shared Color");
    let lots = plan.all("@lot").map(Note::number).fold(0, u32::saturating_add);
    let told = plan.find("@total").map(|note| (note.number(), note));
    let told = told.or(plan.find("@pairs").map(|note| (note.number().saturating_mul(2), note)));
    let told = told.or(plan.find("@lot").filter(|_| !plan.has("@lot rest")).map(|note| (lots, note)));
    let has_a_size = ["@size", "@width", "@height", "@side-length", "Played on"].iter().any(|it| plan.says(it));
    // Where nothing moves, it makes no difference how the pieces are laid out.
    if let Some((total, note)) = told.filter(|(total, _)| !has_a_size && (2..=128).contains(total) && !plan.has("@way"))
    {
        let height = (1..=total.isqrt()).rfind(|height| total % height == 0).unwrap_or(1);
        plan.say(&note, format!("@size {} {height}", total / height));
    }
    // The others hide nothing.
    if let Some(total) = plan.find("@total").filter(|it| !is_in_pairs && it.number() > lots && !plan.has("@lot rest")) {
        plan.add(total.saying("@lot rest").for_piece(Some("$blank")));
    }
    Ok(())
}

/// In "There are 12 eggs. One of them is rotten", the first lot is all the pieces.
fn lot_of_all(plan: &mut Plan) {
    let Some(all) = plan.find("@lot").filter(|_| !plan.has("@total")) else { return };
    let (first, later): (Vec<&Note>, Vec<&Note>) = plan.all("@lot").partition(|lot| lot.sentence == all.sentence);
    let is_their_sum =
        later.len() > 1 && later.iter().map(|lot| u64::from(lot.number())).sum::<u64>() == u64::from(all.number());
    if first.len() == 1 && (is_their_sum || plan.all("@maybe of-them").any(|it| it.sentence > all.sentence)) {
        plan.take_if(|note| note.is("@lot") && note.sentence == all.sentence);
        plan.say(&all, format!("@total {}", all.number()));
    }
}

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    if let Some(note) = plan.flag("@only-captures").filter(|_| plan.has("@way") || plan.has("@placing")) {
        plan.say(&note, "Every move must capture");
    }
    if plan.has("@shuts") {
        return Ok(());
    }
    if let Some(told) = plan.one("@numbered")? {
        return numbers::lay_out(plan, &told);
    }
    if let Some(goal) = plan.notes.iter().find(|note| note.text.contains("@in-order")) {
        return Err(goal.unread());
    }
    let (shuffled, face_down) = (plan.flag("@shuffled"), plan.flag("@face-down"));
    let (total, pairs, flips, lots) =
        (plan.one("@total")?, plan.one("@pairs")?, plan.one("@flips")?, plan.take("@lot"));
    let Some(source) =
        pairs.as_ref().or(lots.first()).or(shuffled.as_ref()).or(face_down.as_ref()).or(flips.as_ref()).cloned()
    else {
        return Ok(());
    };
    if plan.size.is_none() && plan.is_about("cards") && pairs.is_none() && lots.is_empty() && flips.is_none() {
        return total.map_or(Ok(()), |total| Err(total.unread()));
    }
    let source = if lots.is_empty() && pairs.is_none() { face_down.clone().unwrap_or(source) } else { source };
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
    if plan.has("@maybe face-up") && face_down.is_none() && flips.is_none() {
        return Err(source.unread());
    }
    plan.say(face_down.as_ref().unwrap_or(&source), "Pieces start face down");
    for kind in lots.iter().filter_map(|lot| lot.piece.as_ref()) {
        let is_it = |word: &str| is_a_form_of(word, kind);
        for goal in plan.take_if(|it| it.text.contains("First with ") && it.text.split(' ').any(is_it)) {
            let words: Vec<&str> = goal.text.split(' ').map(|word| if is_it(word) { "points" } else { word }).collect();
            plan.add(goal.saying(words.join(" ")));
            plan.say(&goal, format!("After turning up a {kind}, score 1 point"));
        }
    }
    for note in plan.take("@all-found") {
        let lot = lots.iter().find(|lot| lot.piece == note.piece && lot.number() > 0).ok_or_else(|| note.unread())?;
        let kind = lot.piece.as_deref().unwrap_or_default();
        plan.say(&note, format!("Stalemate if there are {} {kind}", lot.number()));
    }
    // "A sweet is 1 point" and "first to 3 sweets" count the same points.
    let scoring: Vec<String> = plan.all("After turning up").map(|note| note.text.clone()).collect();
    plan.take_if(|note| {
        note.is("After turning up") && scoring.iter().any(|it| it.starts_with(&format!("{} and ", note.text)))
    });
    // The pieces are nobody's, so the most of a kind is the most that a player has found.
    for kind in lots.iter().filter_map(|lot| lot.piece.as_ref()) {
        let is_it = |word: &str| is_a_form_of(word, kind);
        for goal in plan.take_if(|it| it.is("Most") && it.text.split(' ').nth(1).is_some_and(is_it)) {
            plan.say(&goal, format!("Most points {}", goal.text.rsplit(' ').next().unwrap_or("wins")));
            plan.say(&goal, format!("After turning up a {kind}, score 1 point"));
        }
    }
    if is_in_pairs {
        // The game is over in any case when the last pair is taken.
        plan.take_if(|note| note.is("@ends First with no") || note.is("Stalemate if the player has no pieces"));
        if plan.has("@maybe kept") && !plan.has("@maybe again") && !plan.has("Pieces are turned up in pairs") {
            let question = "whoever finds a pair always goes again: is that meant?";
            return Err(plan.ask(Some(&source), question, &["If they match, go again".to_owned()]));
        }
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
            .for_each(|note| note.text = format!("Most captures {}", note.text.rsplit(' ').next().unwrap_or("wins")));
    }
    plan.imply("Shared Color");
    Ok(())
}

/// Whether a word is the name of a kind, perhaps with the ending of a plural.
fn is_a_form_of(word: &str, kind: &str) -> bool {
    word.strip_prefix(kind).is_some_and(|ending| ending.len() <= 2)
}

/// Two armies that fill the board between them.
fn in_two_colors(plan: &mut Plan, source: &Note, spots: u32) -> Outcome {
    let mut counts = plan.take("@count");
    // "Take one of your stones" is how a move begins.
    if counts.iter().any(|count| count.side.is_some() && count.number() == spots / 2) {
        counts.retain(|count| count.side.is_some() || count.number() != 1);
    }
    if plan.has("@start") || plan.has("@holds") || plan.mentions("tarts on") || plan.mentions(" holds ") {
        plan.notes.extend(counts);
    } else if plan.colors.len() == 2
        && !counts.is_empty()
        && counts.iter().all(|count| count.number().saturating_mul(2) == spots)
    {
        for (color, shade) in plan.colors.clone().iter().zip(["dark", "light"]) {
            plan.add(counts[0].saying(format!("{color} starts on the {shade} spots")).for_side(None));
        }
    } else {
        return Err(source.unread());
    }
    // A piece that lies face down is nobody's yet, so only captures show that a player has none left.
    if source.is("@face-down") {
        let goal = format!("First to capture {} pieces", spots / 2);
        for note in &mut plan.notes {
            for none in ["pieces", "piece"].into_iter().chain(plan.kinds.iter().map(String::as_str).take(1)) {
                note.text = note.text.replace(&format!("First with no {none} VERDICT"), &format!("{goal} OPPOSITE"));
                note.text = note.text.replace(&format!("First with no {none} OPPOSITE"), &format!("{goal} VERDICT"));
            }
        }
    }
    plan.say(source, if source.is("@face-down") { "Pieces start face down" } else { "Pieces start shuffled" });
    Ok(())
}
