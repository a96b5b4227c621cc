//! A draft that names a known game: takes over its rules, and drops those that the draft says otherwise.

use super::names_a_file;
use crate::language::reader::standard::rules_of_game;
use crate::language::reader::{Note, Origin, Outcome, Plan};

pub(in crate::language) fn inherit(plan: &mut Plan) -> Outcome {
    // Small talk does not count against a file whose rules are all standard.
    plan.is_mostly_standard |= plan.has("Like") && plan.notes.iter().all(|it| it.origin == Origin::Stated);
    if plan.is_mostly_standard
        && plan.has("Like")
        && plan.notes.iter().all(|it| !it.text.starts_with('@') || it.is("@also"))
    {
        for also in plan.take("@also") {
            plan.notes
                .iter_mut()
                .filter(|it| it.sentence == also.sentence)
                .for_each(|it| it.text.insert_str(0, "Also "));
        }
        return Ok(());
    }
    for note in plan.take_if(|note| note.is("Like") && !names_a_file(note.rest())) {
        plan.say(&note, format!("@like {}", note.rest().trim_matches('"')));
    }
    // "Who makes the line loses" leaves its length to the known game.
    for note in plan.take("@reversed-if") {
        if note.rest() != "loses" {
            return Err(note.unread());
        }
        plan.say(&note, "@reversed");
    }
    let mut named = plan.take("@like");
    // The bundled game of that name is the same one in the style of a classroom.
    named.iter_mut().for_each(|note| note.text = note.text.replace("noughts-and-crosses", "tic-tac-toe"));
    // "Phantom tic-tac-toe" may be followed by a mention of plain tic-tac-toe.
    let Some(game) = named.iter().max_by_key(|note| note.rest().len()) else { return Ok(()) };
    // A name at the top, such as "King of the Hill", may go on to speak of chess.
    let is_based_on_chess = rules_of_game(game.rest()).iter().any(|rule| rule.text.starts_with("Castles"));
    let is_meant = |name: &str| game.rest().contains(name) || name == "chess" && is_based_on_chess;
    if let Some(other) = named.iter().find(|note| !is_meant(note.rest())) {
        return Err(plan.ask(Some(other), "two games are named: which one is this like?", &[]));
    }
    let rules = rules_of_game(game.rest());
    let has_its_own_start =
        plan.has("@start") || plan.has("@holds") || plan.mentions("tarts on") || plan.mentions(" holds ");
    // A title such as "King of the Hill" brings no chess into a game that has no chessmen but its own pieces.
    let own: Vec<&str> = plan.all("@count").chain(plan.all("@start")).filter_map(|it| it.piece.as_deref()).collect();
    if is_based_on_chess && game.rest() != "chess" && !own.is_empty() && own.iter().all(|it| it.starts_with("$_")) {
        return Ok(());
    }
    if has_its_own_start && rules.iter().any(|rule| rule.text.starts_with("Castles")) {
        plan.say(game, "@chess");
        return Ok(());
    }
    if rules.is_empty() {
        return Err(game.unread());
    }
    if !plan.has("@placing") && !has_its_own_start && !rules.iter().any(|rule| rule.text.contains("reserve")) {
        plan.say(game, "@maybe no reserve");
    }
    for (order, rule) in rules.into_iter().enumerate() {
        let like = Note { origin: Origin::Inherited, order, ..game.clone() };
        plan.add(Note::stated(rule, &like));
    }
    // A draft that tells the whole game does not mean the known one's rule for the opening.
    if plan.has("@placing") && plan.has("@takes") && plan.has("@goal") {
        plan.drop_inherited(|note| note.phase.is_some());
    }
    // Where the first capture wins, nothing is counted, and a player who may not pass has to move or lose.
    if plan.has("@goal wins / First to capture 1 piece") && plan.has("@not Option to pass") && plan.has("Most area") {
        plan.drop_inherited(|it| it.is("Most") || it.is("Stalemate") || it.text.ends_with(" extra points"));
        plan.say(game, "First with no legal move loses");
    }
    plan.drop_inherited(|note| note.is("Called") || note.is("The kinds of piece"));
    for note in plan.take("Without") {
        let dropped = note.rest().trim_matches('"').to_owned();
        if plan.take_if(|rule| !rule.is_own() && rule.text == dropped).is_empty() {
            return Err(note.unread());
        }
    }
    Ok(())
}

/// What sort of rule it is. A rule of the draft takes the place of the inherited ones of its sort.
fn sort_of(note: &Note) -> String {
    let text = note.text.to_lowercase();
    let sorts = [
        ("in-a-row", "First"),
        ("to connect", "First"),
        ("no legal move", "First"),
        ("to capture", "First"),
        ("points", "First"),
        ("no pieces", "First"),
        ("fewer than", "First"),
        ("leads to", "Spot"),
        ("is dealt", "Each player"),
        ("trumps", ""),
        ("wild", ""),
        ("start in each pit", ""),
        ("per turn", ""),
        ("is shown as", ""),
    ];
    let counted = ["Most", "Least", "Fewest", "Largest group", "Last to move"];
    match sorts.iter().find(|(words, start)| text.contains(words) && note.text.starts_with(start)) {
        Some((words, _)) => format!("{words} {}", text.contains("second")),
        None if counted.iter().any(|start| note.is(start)) => "outcome".to_owned(),
        None if note.is("Stalemate") && (text.contains("draws") || text.contains("wins")) => "otherwise".to_owned(),
        None if note.is("Moves") || note.is("Becomes") || note.is("A move takes") || note.is("Must match") => {
            text[..5].to_owned()
        }
        None if note.is("Captures by") => text.replace("chain-", "").split(' ').take(3).collect(),
        None => text.replace(|letter: char| letter.is_ascii_digit(), ""),
    }
}

/// `@not WORDS` says that no rule has those words. `@denies` is a denial that says nothing of which rule it is about.
fn deny(plan: &mut Plan) -> Outcome {
    for note in plan.take("@not") {
        let has_them =
            |rule: &Note| rule.text.contains(note.rest()) && !rule.text.starts_with('@') && rule.meets(&note);
        plan.drop_inherited(has_them);
        if plan.notes.iter().any(has_them) {
            return Err(plan.ask(Some(&note), "another sentence says the opposite: which holds?", &[]));
        }
    }
    let is_a_variant = plan.has("Like") || plan.notes.iter().any(|note| !note.is_own());
    plan.flag("@denies").filter(|_| is_a_variant).map_or(Ok(()), |note| Err(note.unread()))
}

/// In a known game without a reserve, "each player has six men" counts those that start on the board.
fn recount(plan: &mut Plan) -> Outcome {
    if !plan.has("@maybe no reserve") || !plan.mentions("tarts on ") {
        return Ok(());
    }
    let count = |note: &Note| note.text.strip_suffix(" start in reserve")?.split(' ').next()?.parse::<usize>().ok();
    for note in plan.take_if(|note| count(note).is_some()) {
        let mut starts =
            plan.notes.iter().filter(|it| it.meets(&note)).filter_map(|it| it.text.split_once("tarts on "));
        if !starts.all(|(_, region)| plan.spots(region).map(|spots| spots.len()) == count(&note)) {
            return Err(note.unread());
        }
    }
    Ok(())
}

/// Whether `rule` is a row that loses and is shorter than the `usual` one that wins, so that both hold.
fn is_a_trap(rule: &Note, usual: &Note) -> bool {
    rule.text.contains("in-a-row loses") && usual.text.contains("in-a-row wins") && rule.number() < usual.number()
}

pub(in crate::language) fn replace(plan: &mut Plan) -> Outcome {
    deny(plan)?;
    recount(plan)?;
    let adding: Vec<usize> = plan.take("@also").iter().map(|note| note.sentence).collect();
    let adds = |note: &Note| {
        adding.contains(&note.sentence) && (note.is("Moves") || note.is("First") && !note.text.contains("row"))
    };
    // "Three in a row wins" leaves what else the game says of its rows, such as that diagonals do not count.
    let is_usual =
        |note: &Note| plan.notes.iter().any(|it| !it.is_own() && it.text.starts_with(&format!("{} (", note.text)));
    let restated: Vec<String> =
        plan.notes.iter().filter(|it| it.is("First") && is_usual(it)).map(|it| it.text.clone()).collect();
    plan.take_if(|note| note.is_own() && restated.contains(&note.text));
    // Runners that start on the track do not start off it too.
    if plan.notes.iter().any(|note| note.is_own() && note.text.contains("start on spot ")) {
        plan.drop_inherited(|note| note.text.ends_with(" in reserve"));
    }
    let own: Vec<(String, Note)> = plan
        .notes
        .iter()
        .filter(|it| it.is_own() && it.origin != Origin::Implied && !adds(it))
        .map(|it| (sort_of(it), it.clone()))
        .collect();
    plan.drop_inherited(|note| {
        let sort = sort_of(note);
        own.iter().any(|(other, rule)| *other == sort && rule.meets(note) && !is_a_trap(rule, note))
    });
    Ok(())
}
