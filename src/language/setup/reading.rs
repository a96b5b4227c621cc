//! The pieces of a draft: which start on the board, and which are left to place.

mod bans;
mod beside;
mod colors;
mod dominoes;
mod fit;
mod relate;
mod reserves;
mod resize;
mod starts;
mod zones;

pub(in crate::language) use relate::relate;
use reserves::reserves;
use resize::resize;
use starts::{holds, mirror, place, sit};

use crate::language::reader::{Note, Origin, Outcome, Plan};

fn is_a_start(note: &Note) -> bool {
    note.is("Starts on")
        || note.text.contains(" starts on ")
        || note.text.contains(" start on ")
        || note.text.contains(" holds ")
        || note.text.contains(" hold ")
}

fn is_a_reserve(note: &Note) -> bool {
    note.text.ends_with(" in reserve") && !note.is("May move")
}

/// Whether the words for a region count from a player's side.
fn is_sided(region: &str) -> bool {
    ["own", "home", "far"].iter().any(|word| region.contains(word))
}

fn spot((x, y): (u32, u32)) -> String {
    char::from_u32(96 + x).filter(|_| x <= 26).map_or(format!("({x},{y})"), |column| format!("{column}{y}"))
}

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    let mut placing = plan.take("@placing");
    // In "the game is played on a chessboard", pieces that start there and move are not placed.
    let moves = ["@way", "@hop", "@as-chess", "@takes jumping", "@takes covering"].iter().any(|it| plan.has(it));
    if moves && plan.has("@start") && !plan.has("@either") {
        placing.retain(|note| note.piece.is_some() || !plan.all("@maybe played").any(|it| it.words == note.words));
    }
    // Pieces that never move can flank only by being placed.
    let has_turns = ["@way", "Moves", "@as-chess", "@chess", "Like"].iter().any(|it| plan.has(it));
    if placing.is_empty()
        && !has_turns
        && plan.has("@start")
        && !plan.notes.iter().any(is_a_reserve)
        && let Some(note) = plan.find("@takes flanking")
    {
        if !plan.has("Every move must capture") {
            let answers = ["a piece, and every move must capture", "a piece anywhere"];
            let answers = answers.map(|it| format!("Each turn you place {it}"));
            return Err(plan.ask(Some(&note), "what does a player do on a turn?", &answers));
        }
        placing.push(note.for_all());
    }
    dominoes::complete(plan)?;
    for note in plan.take_if(|note| note.is("Starts on") && note.is_own()) {
        let is_counted = plan.all("@count").any(|count| count.meets(&note));
        plan.add(if is_counted || !plan.is_mostly_standard {
            note.saying(format!("@start {}", &note.text[10..]))
        } else {
            note
        });
    }
    // "Each player has 6 men" is a standard reserve, but beside a start in a free draft it counts those that start.
    if !plan.is_mostly_standard && placing.is_empty() && (plan.has("@start") || plan.notes.iter().any(is_a_start)) {
        for note in plan.notes.iter_mut().filter(|it| it.origin == Origin::Stated && it.number() > 0) {
            // One that spells out "in reserve" is no shorter than its rule.
            if note.text.ends_with(" of each color start in reserve") && note.words.len() < note.text.len() {
                note.text = format!("@count {}", note.number());
            }
        }
    }
    give_a_kind(plan)?;
    mirror(plan);
    let is_dark = plan.flag("@dark").is_some()
        || plan.notes.iter().any(|note| !note.is_own() && is_a_start(note) && note.text.contains("dark"));
    let mut counts = plan.take("@count");
    let mut starts = plan.take("@start");
    starts.dedup_by(|one, other| (&one.text, &one.side, &one.piece) == (&other.text, &other.side, &other.piece));
    let mut rows = plan.take("@holds");
    beside::tally(&mut rows, &counts, &starts, &placing)?;
    fit::cross(plan, &mut starts);
    fit::pick(plan, &mut starts, &mut counts, &placing)?;
    beside::locate(plan, &mut starts, &mut counts);
    fit::locate(plan, &mut starts, &mut counts, &rows)?;
    fit::narrow(plan, &mut starts);
    if !starts.is_empty() || !rows.is_empty() {
        plan.drop_inherited(|note| is_a_start(note) || note.text.starts_with("At the start, remove"));
    }
    // In "who has only one pawn moves it like a queen", the number is a condition that was not understood.
    let is_stray = |count: &&Note| {
        plan.all("@way").any(|way| way.sentence == count.sentence)
            && starts.iter().any(|it| it.meets(count))
            && starts.iter().all(|it| it.sentence != count.sentence)
            && counts.iter().any(|other| other.meets(count) && other.text != count.text)
    };
    if let Some(count) = counts.iter().find(is_stray).filter(|_| placing.is_empty()) {
        return Err(count.unread());
    }
    resize(plan, &counts)?;
    for row in &rows {
        holds(plan, row)?;
    }
    fit::order(plan, &mut starts, &counts)?;
    let mut started: Vec<(Note, usize)> = Vec::new();
    for (index, start) in starts.iter().enumerate() {
        let is_alone = starts.iter().filter(|other| other.meets(start) && (other.side == start.side)).count() == 1;
        let count = counts
            .iter()
            .filter(|count| count.meets(start))
            .min_by_key(|count| (count.words != start.words, count.sentence != start.sentence));
        let count = count.filter(|count| count.rest() != "unlimited");
        // "A peg in every hole" is not one peg.
        let count = count.filter(|count| count.number() != 1 || !start.rest().starts_with("every spot"));
        // Spots that are named one by one say best how many there are.
        let is_listed = start.rest().split(" and ").all(|it| it.len() <= 3);
        let count = count.filter(|count| !is_listed || count.number() > 1 || count.words == start.words);
        let count = count.filter(|count| is_alone && (placing.is_empty() || count.sentence == start.sentence));
        let is_second = starts[..index].iter().any(|other| other.text == start.text && other.piece == start.piece);
        let spots = place(plan, start, count.map(Note::number), is_dark, is_second)?;
        started.push((start.clone(), spots));
    }
    colors::exchange(plan, &started)?;
    if is_dark && starts.is_empty() && !plan.notes.iter().any(is_a_start) {
        plan.imply("Placed only on the dark spots");
    }
    // A count that the starting spots do not use up is a reserve.
    let is_started = |plan: &Plan, count: &Note| {
        let is_its = |note: &Note| {
            note.piece == count.piece || count.piece.as_ref().is_none_or(|it| note.text.contains(it.as_str()))
        };
        plan.notes.iter().any(|note| is_a_start(note) && is_its(note))
    };
    let is_placed = |count: &Note| {
        placing.iter().any(|note| note.piece == count.piece || note.piece.is_none() || count.piece.is_none())
    };
    counts.retain(|count| {
        !is_started(plan, count)
            || is_placed(count)
                && !started.iter().any(|(start, spots)| {
                    start.sentence == count.sentence && start.meets(count) || *spots == count.number() as usize
                })
    });
    reserves(plan, &counts, &placing)?;
    bans::complete(plan)?;
    sit(plan);
    Ok(())
}

/// A start or a count that names no piece is for the only one that it can be for.
fn give_a_kind(plan: &mut Plan) -> Outcome {
    let kind = usual_kind(plan);
    let is_unnamed = |note: &Note| {
        note.piece.is_none()
            && (note.is("@start")
                || note.is("@count")
                || note.is("Becomes")
                || is_a_reserve(note)
                || is_a_start(note) && !note.text.contains(" hold"))
    };
    if let Some(note) = plan
        .notes
        .iter()
        .find(|note| is_unnamed(note) && note.text.starts_with('@'))
        .filter(|_| kind.is_none() && own_kinds(plan).len() > 1)
    {
        return Err(plan.ask(Some(note), "which piece is this about?", &[]));
    }
    plan.notes
        .iter_mut()
        .filter(|note| is_unnamed(note) && note.origin != Origin::Inherited)
        .for_each(|note| note.piece.clone_from(&kind));
    Ok(())
}

pub(in crate::language) fn is_neutral(plan: &Plan, kind: &str) -> bool {
    plan.all("Belongs to nobody").any(|note| note.piece.as_deref() == Some(kind))
}

/// The kinds that players have from the start.
fn own_kinds(plan: &Plan) -> Vec<String> {
    let promotes = |note: &&Note| note.is("Becomes") || note.is("May become") || note.text.contains(" becomes a");
    let is_promoted = |kind: &String| {
        plan.notes.iter().filter(promotes).any(|note| {
            note.text.rsplit("ecome").next().is_some_and(|it| it.split([' ', ',']).any(|word| word == kind))
        })
    };
    plan.kinds.iter().filter(|kind| !is_neutral(plan, kind) && !is_promoted(kind)).cloned().collect()
}

fn usual_kind(plan: &Plan) -> Option<String> {
    let mut kinds = own_kinds(plan);
    kinds.pop().filter(|_| kinds.is_empty())
}
