//! How the game of a draft ends if no goal is reached, and whether it can be won at all.

use crate::language::reader::{Note, Origin, Outcome, Plan};

/// Ways to end that are true only beside some other rule.
fn limits(plan: &mut Plan) -> Outcome {
    if let Some(note) = plan.flag("@mate-limit") {
        let (count, winner) = (note.number(), note.side.clone().unwrap_or_default());
        let answers =
            ["moves each", "turns"].map(|it| format!("If there is no mate after {count} {it}, {winner} wins"));
        return Err(Plan::ask_instead(&note, "are those the moves of each player, or of both together?", &answers));
    }
    let is_dark = plan.mentions("only on the dark spots") || plan.mentions("light spots");
    if let Some(note) = plan.flag("@only-dark").filter(|_| !is_dark) {
        return Err(note.unread());
    }
    // "At that point" is the end, unless the sentence before it spoke of something else.
    if let Some(note) = plan.flag("@then") {
        let is_before = |it: &&Note| it.is_own() && !it.words.is_empty() && it.sentence + 1 == note.sentence;
        let mut before = plan.notes.iter().filter(is_before).peekable();
        if before.peek().is_some() && !before.any(|it| it.is("Stalemate") || it.is("@rounds")) {
            return Err(note.unread());
        }
    }
    for note in plan.take("@each-placed") {
        if ["Moves", "Captures", "Option to"].iter().any(|it| plan.has(it))
            || plan.mentions("again")
            || plan.mentions(" per turn")
        {
            return Err(note.unread());
        }
        plan.say(&note, format!("@rounds {}", note.number()));
    }
    Ok(())
}

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    let players = plan.notes.iter().find(|note| note.text.ends_with("-Player")).map_or(2, Note::number);
    limits(plan)?;
    for note in plan.take("@rounds") {
        // "Take turns, one move each" is no limit on the game, and "two moves each" may be none.
        if plan.size.is_some() && note.side.is_none() && !plan.has("@maybe mating") {
            match note.number() {
                1 => continue,
                2 => {
                    let answers = ["2 moves per turn", "The game ends after 4 turns"].map(str::to_owned);
                    return Err(Plan::ask_instead(&note, "is that in each turn, or in the whole game?", &answers));
                }
                _ => {}
            }
        }
        // The first player's last move needs no answer.
        let defends = plan.colors.get(1).is_some_and(|color| plan.has(&format!("Stalemate wins for {color}")));
        let is_first = match &note.side {
            Some(side) => Some(side) == plan.colors.first(),
            None => defends && plan.has("@maybe mating"),
        };
        plan.say(
            &note,
            format!(
                "Stalemate after {} turns",
                note.number().saturating_mul(players).saturating_sub(u32::from(is_first))
            ),
        );
    }
    // "Until the board is full" says nothing of placing, but would be the limit of any other rule.
    for note in plan.take("@until-full") {
        let limits = ["locked", "exclusive", "Never", "No move", "Placed", "Moves", "Captures", "First", "Option"];
        if plan.notes.iter().any(|it| {
            it.sentence == note.sentence
                && it.is_own()
                && !it.words.is_empty()
                && limits.iter().any(|word| it.text.contains(word))
        }) {
            return Err(note.unread());
        }
    }
    for note in plan.take("@loses-stalemate") {
        let winner = note.side.as_deref().and_then(|side| plan.other_than(side)).ok_or_else(|| note.unread())?;
        plan.say(&note, format!("Stalemate wins for {winner}"));
    }
    let counted = plan.one("@counted")?;
    if let Some(note) = plan.flag("@whoever-has-more") {
        let measure = if let Some(counted) = &counted {
            counted.rest()
        } else if plan.mentions("points") || plan.mentions(" point") {
            "points"
        } else if plan.has("Played on pits") || plan.has("Pieces are turned up in pairs") {
            "captures"
        } else if plan.has("Played on boxes") {
            "boxes"
        } else if plan.has("Cards are played in tricks") {
            "tricks"
        } else if plan.size.is_some() && note.part(1).is_empty() {
            "pieces"
        } else {
            return Err(plan.ask(Some(&note), "how are points scored?", &[]));
        };
        plan.say(&note, note.part(0).replace("MEASURE", measure));
    }
    let is_a_ranking = |note: &Note| ["Most", "Fewest", "Least", "Largest"].iter().any(|it| note.is(it));
    // "More lines" and "the higher score" are of what was counted.
    let has_points = plan.notes.iter().any(|it| !is_a_ranking(it) && it.text.contains("point"));
    for note in plan.notes.iter_mut().filter(|note| is_a_ranking(note)) {
        let vague =
            [" lines ", " points "].into_iter().take(if has_points { 1 } else { 2 }).find(|it| note.text.contains(it));
        if !note.text.contains(" wins") && !note.text.contains(" loses") {
            return Err(note.unread());
        }
        match (vague, &counted) {
            (Some(vague), Some(counted)) => note.text = note.text.replace(vague, &format!(" {} ", counted.rest())),
            (Some(" lines "), None) => return Err(note.unread()),
            _ => {}
        }
    }
    if let Some(counted) = counted {
        let is_used =
            |it: &Note| it.text.contains(counted.rest()) || it.is("Largest") || !counted.rest().contains([' ', '-']);
        if !plan.notes.iter().any(|it| is_a_ranking(it) && is_used(it)) {
            return Err(counted.unread());
        }
    }
    let has_tricks = plan.has("Cards are played in tricks");
    for note in plan.notes.iter_mut().filter(|note| note.is("Most") || note.is("Fewest")) {
        if has_tricks && note.origin == Origin::Read {
            note.text = note.text.replace(" captures ", " tricks ");
        }
        let is_all = |word: &str| word == "piece" || plan.kinds.len() == 1 && plan.kinds[0] == word;
        note.text =
            note.text.split(' ').map(|word| if is_all(word) { "pieces" } else { word }).collect::<Vec<_>>().join(" ");
    }
    let outcomes = ["Stalemate wins", "Last to move", "All players"];
    if plan.notes.iter().any(|note| outcomes.iter().any(|it| note.is(it))) && !plan.is_mostly_standard {
        // Beside a king, that draw is for a player who cannot move, and the other outcome for a game that runs out.
        if let Some(draw) = plan.flag("Stalemate draws").filter(|_| plan.has("Is royal")) {
            plan.take("Stalemate when a player cannot move");
            plan.add(Note { order: usize::MAX, ..draw.saying("First with no legal move draws") });
        }
    }
    if let Some(note) =
        plan.flag("@no-draws").filter(|_| plan.has("Stalemate draws") && !plan.mentions("remove every own"))
    {
        let answers = ["If the board is full, the first player wins", "If the board is full, the second player wins"];
        return Err(plan.ask(Some(&note), "who wins instead of a draw?", &answers.map(str::to_owned)));
    }
    let decides = |note: &Note| {
        let is_said =
            ["wins", "loses", "is out", "Played for", "takes the pot"].iter().any(|word| note.text.contains(word));
        is_said || note.is("Like") || note.is("All players")
    };
    if !plan.notes.iter().any(decides) && !plan.is_mostly_standard {
        let answers: &[&str] = match () {
            _ if plan.has("Played with") => &["First with no cards wins", "Most tricks wins"],
            _ if plan.mentions("point") => &["Most points wins", "First with 10 points wins"],
            _ if plan.has("Played on heaps") => &["Last to move wins", "Last to move loses"],
            _ if plan.has("Moves") => &["First to reach the far row wins", "A player who cannot move loses"],
            _ => &["3 in a row wins", "4 in a row wins", "A player who cannot move loses"],
        };
        return Err(plan.ask(
            None,
            "how does a player win?",
            &answers.iter().map(|&it| it.to_owned()).collect::<Vec<_>>(),
        ));
    }
    Ok(())
}
