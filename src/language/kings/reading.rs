//! The pieces of a draft that move as in chess, and its royal ones.

use crate::language::reader::standard::rules_of_game;
use crate::language::reader::{Note, Outcome, Plan};
use crate::language::source::listed;

/// What each name is in chess.
const CHESSMEN: [(&str, &str); 9] = [
    ("King", "king"),
    ("Queen", "queen"),
    ("Rook", "rook"),
    ("Castle", "rook"),
    ("Tower", "rook"),
    ("Bishop", "bishop"),
    ("Knight", "knight"),
    ("Horse", "knight"),
    ("Pawn", "pawn"),
];
const USUAL_ROW: &str = "holds Rook, Knight, Bishop, Queen, King, Bishop, Knight and Rook";

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    let named = plan.flag("@chess");
    // In "move one knight as in chess", that is all that is said of the way.
    let like_chess: Vec<usize> = plan.all("@maybe chess").map(|it| it.sentence).collect();
    for way in plan.notes.iter_mut().filter(|it| it.text == "@way" && like_chess.contains(&it.sentence)) {
        way.text = "@as-chess".to_owned();
    }
    let no_check = plan.flag("@no-check");
    if let Some(note) = &no_check {
        without_check(plan, note)?;
    }
    let has_mate = plan.notes.iter().any(|note| note.is_own() && note.text.contains("checkmated"));
    let royal = plan.flag("@royal").or(named.clone().filter(|_| !plan.mentions("with no King") && no_check.is_none()));
    if named.is_some() || has_mate || royal.is_some() || plan.has("@as-chess") {
        add_lined_up(plan);
    }
    let has_a_king = plan.kinds.iter().any(|kind| kind == "King");
    let is_chess =
        (named.is_some() || has_mate || royal.is_some()) && (!plan.is_mostly_standard || plan.has("@as-chess"));
    let mut told = plan.take("@as-chess");
    // A pawn that becomes a queen, of which nothing more is said, means that of chess.
    for note in plan.all("Becomes").filter(|note| note.is_own() && !is_chess && !plan.is_mostly_standard) {
        let is_silent = |kind: &&str| !plan.notes.iter().chain(&told).any(|it| it.piece.as_deref() == Some(*kind));
        let promoted: Vec<&str> = note
            .text
            .split([' ', ','])
            .filter(|word| ["Queen", "Rook", "Bishop", "Knight"].contains(word))
            .filter(is_silent)
            .collect();
        told.extend(promoted.into_iter().map(|kind| note.saying("@as-chess").for_piece(Some(kind))));
    }
    if is_chess && told.iter().all(|note| note.piece.is_some()) {
        told.push(named.clone().or(royal.clone()).unwrap_or_default().saying("@as-chess"));
    }
    let no_double = plan.flag("@no-double-step").is_some()
        || plan.size.is_some_and(|(_, height)| height <= 4) && !plan.has("Moves 2 steps")
        || plan.all("@way").any(|way| {
            way.piece.as_deref().is_none_or(|it| it == "Pawn") && way.part(0) == "1 step" && way.part(1).is_empty()
        });
    if no_double {
        plan.drop_inherited(|note| note.is("Moves 2 steps forward") || note.is("Captures en passant"));
    }
    for note in &told {
        let kinds = note.piece.clone().map_or(plan.kinds.clone(), |piece| vec![piece]);
        let kinds: Vec<Option<String>> =
            if kinds.is_empty() { vec![None] } else { kinds.into_iter().map(Some).collect() };
        for kind in kinds {
            let single = kind.as_deref().map(|it| it.trim_end_matches('s'));
            let own_role = CHESSMEN.iter().find(|(name, _)| Some(*name) == single).map(|(_, role)| *role);
            let note = note.clone().for_piece(kind.as_deref());
            let is_neutral = plan.all("Belongs to nobody").any(|it| it.piece == kind);
            let has_moves = plan.notes.iter().any(|it| {
                (it.is("Moves") || it.is("@way") && !it.part(1).is_empty())
                    && it.piece == kind
                    && !plan.all("@also").any(|also| also.sentence == it.sentence)
            });
            // The known game has said how, unless the piece is to be like another.
            let is_known = plan.all("Moves").any(|it| it.piece == kind && !it.is_own());
            if is_known && (note.rest().is_empty() || Some(note.rest()) == own_role) {
                continue;
            }
            let has_moves = has_moves && !is_known;
            match Some(note.rest()).filter(|role| !role.is_empty()).or(own_role) {
                _ if is_neutral => {}
                Some(role) if has_moves => covers(plan, &note, role, is_chess),
                Some(role) => as_in_chess(plan, &note, role, no_double, is_chess),
                None if has_moves => {}
                None => {
                    let pieces = Plan::pieces(&note);
                    let answers =
                        ["king", "knight", "rook", "bishop"].map(|it| format!("The {pieces} move like a {it}"));
                    return Err(plan.ask(Some(&note), &format!("how do the {pieces} move?"), &answers));
                }
            }
        }
    }
    if is_chess && has_a_king && (has_mate || royal.is_some()) {
        let source = royal.unwrap_or_default();
        if !plan.has("Is royal") {
            plan.add(source.saying("Is royal").for_all().for_piece(Some("King")));
        }
        if !plan.mentions("checkmated") {
            plan.say(&source, "First to be checkmated loses");
        }
        if !plan.mentions("no legal move") && !plan.has("Stalemate when a player cannot move") {
            plan.imply("Stalemate when a player cannot move");
        }
    }
    if let Some(named) = named.filter(|_| plan.mentions(USUAL_ROW) && !no_double) {
        plan.add(named.saying("Castles with a Rook").for_piece(Some("King")));
        plan.add(named.saying("Captures en passant").for_piece(Some("Pawn")));
    }
    for note in plan.take("@with") {
        let piece = if note.rest().starts_with("Castles") { "King" } else { "Pawn" };
        if !plan.has(note.rest()) {
            plan.add(note.saying(note.rest()).for_piece(Some(piece)));
        }
    }
    if let Some(note) = plan.flag("@no-giving-check") {
        plan.say(&note, "After giving check, gain 1 foul");
        plan.say(&note, "No move may leave the player with 1 foul");
    }
    for note in plan.take("@without") {
        let rule = note.rest().to_owned();
        plan.take_if(|it| it.is(&rule));
    }
    if let Some(note) = plan.flag("@only-pawns") {
        for kind in plan.kinds.clone().iter().filter(|kind| *kind != "Pawn") {
            without(plan, &note.saying(format!("@without-piece {kind}")));
        }
        plan.drop_inherited(|it| [" holds ", "checkmated", "if there are"].iter().any(|words| it.text.contains(words)));
    }
    for note in plan.take("@without-piece") {
        // "If he has no pawns" does not take away those that the draft has set up.
        if plan.notes.iter().any(|it| it.is_own() && it.is("Starts") && it.piece.as_deref() == Some(note.rest())) {
            return Err(note.unread());
        }
        without(plan, &note);
    }
    Ok(())
}

/// A draft called "King of the Hill" that has pieces and moves of its own, and no chessmen, is no variant of chess.
pub(in crate::language) fn drop_namesake(plan: &mut Plan) {
    let is_a_chessman = |it: &Note| {
        let is_it = |name: &str| {
            it.piece.as_ref().is_some_and(|piece| piece.trim_start_matches('$').eq_ignore_ascii_case(name))
        };
        CHESSMEN.iter().any(|(name, _)| is_it(name))
    };
    if plan.has("@count") && plan.has("@way") && !plan.is_about("chess") && !plan.notes.iter().any(is_a_chessman) {
        plan.take_if(|it| {
            it.is("@like") && rules_of_game(it.rest()).iter().any(|rule| rule.text.starts_with("Castles"))
        });
    }
}

/// "A king and eight pawns, on their usual squares."
pub(in crate::language) fn usual_spots(plan: &mut Plan) -> Outcome {
    let Some(note) = plan.flag("@usual-spots").filter(|_| !plan.has("@only-pawns")) else { return Ok(()) };
    let counts: Vec<Note> = plan.all("@count").cloned().collect();
    if counts.is_empty() || plan.has("@start") {
        return Err(note.unread());
    }
    for count in counts {
        let name = count.piece.as_deref().unwrap_or_default().trim_start_matches('$');
        let columns: &[u32] = match CHESSMEN.iter().find(|it| it.0.eq_ignore_ascii_case(name)).map(|it| it.1) {
            Some("pawn") => &[],
            Some("king") => &[5],
            Some("queen") => &[4],
            Some("bishop") => &[3, 6],
            Some("knight") => &[2, 7],
            Some(_) => &[1, 8],
            None => return Err(note.unread()),
        };
        let spots: Vec<String> = columns.iter().map(|it| format!("the home row in column {it}")).collect();
        let region = if spots.is_empty() { "own row 2".to_owned() } else { spots.join(" and ") };
        plan.add(count.saying(format!("@start {region}")));
    }
    plan.say(&note, "@maybe board 8 8");
    Ok(())
}

/// The chessmen of a standard row of pieces are kinds too, though nothing else may name them.
fn add_lined_up(plan: &mut Plan) {
    for (name, _) in CHESSMEN {
        let is_in_a_row = plan.notes.iter().any(|it| it.text.contains(" holds ") && it.text.contains(name));
        if is_in_a_row && !plan.kinds.iter().any(|kind| kind == name) {
            plan.kinds.push(name.to_owned());
        }
    }
}

/// Without check, a king is captured like any piece, and that ends the game if checkmate did.
fn without_check(plan: &mut Plan, note: &Note) -> Outcome {
    if plan.notes.iter().any(|it| it.is_own() && (it.text.contains("checkmated") || it.is("@royal"))) {
        return Err(note.unread());
    }
    let had_mate = plan.mentions("checkmated");
    plan.drop_inherited(|it| it.is("Is royal") || it.text.contains("checkmated") || it.is("Stalemate if there are"));
    if had_mate && !plan.notes.iter().any(|it| it.is_own() && it.text.contains("First with no")) {
        plan.say(note, "First with no King loses");
    }
    Ok(())
}

fn covers(plan: &mut Plan, note: &Note, role: &str, is_chess: bool) {
    // A pawn that is given the moves of another piece captures as that does.
    let is_unlike = |it: &Note| (it.is("@way like") || it.is("Moves like")) && it.piece == note.piece;
    let is_a_pawn = role == "pawn" && !plan.notes.iter().any(is_unlike);
    let has_its_own = plan.notes.iter().any(|it| {
        (it.is("@takes") && it.part(0) != "covering"
            || it.is("Captures by")
            || it.is("@takes") && !it.part(1).is_empty())
            && it.meets(note)
    });
    let is_peaceful = plan.all("@no-captures").any(|it| it.meets(note))
        || plan.all("@no-covering").any(|it| it.meets(note))
        || plan.has("Shared Color")
        || plan.has("@maybe to-empty") && !is_chess && !plan.has("@takes");
    if !has_its_own && !is_peaceful {
        plan.add(note.saying(if is_a_pawn {
            "Captures by covering 1 step diagonally forward"
        } else {
            "Captures by covering"
        }));
    }
}

fn as_in_chess(plan: &mut Plan, note: &Note, role: &str, no_double: bool, is_chess: bool) {
    covers(plan, note, role, is_chess);
    if role != "pawn" {
        return plan.add(note.saying(format!("Moves like a {role}")));
    }
    plan.take_if(|way| way.is("@way") && way.meets(note) && way.part(0) == "1 step" && way.part(1).is_empty());
    plan.add(note.saying("Moves 1 step forward"));
    if !no_double {
        plan.add(note.saying("Moves 2 steps forward on its first move"));
        plan.add(note.saying("Captures en passant"));
    }
    let has_officers = plan.kinds.iter().any(|kind| kind != "Pawn");
    if is_chess && !plan.has("Becomes") && has_officers && !plan.mentions("to reach the far row") {
        // As in chess, it may also become a piece that neither side starts with.
        let mut others: Vec<String> = Vec::new();
        for name in ["Queen", "Rook", "Bishop", "Knight"] {
            let role = name.to_lowercase();
            let is_there = |(kind, its): &&(&str, &str)| *its == role && plan.kinds.iter().any(|it| it == kind);
            if let Some((kind, _)) = CHESSMEN.iter().find(is_there) {
                others.push((*kind).to_owned());
            } else if !plan.all("@without-piece").any(|it| it.rest() == name) {
                others.push(name.to_owned());
                plan.kinds.push(name.to_owned());
                as_in_chess(plan, &note.clone().for_piece(Some(name)), &role, no_double, is_chess);
            }
        }
        let is_fairy = |kind: &&String| CHESSMEN.iter().all(|(name, _)| name != kind);
        others.extend(plan.kinds.iter().filter(is_fairy).cloned());
        plan.add(note.saying(format!("Becomes {} on the far row", listed(&others, "or"))));
    }
}

/// "No queens", in a known game that has some.
fn without(plan: &mut Plan, note: &Note) {
    let kind = note.rest().to_owned();
    plan.kinds.retain(|it| *it != kind);
    plan.take_if(|it| {
        it.piece.as_ref() == Some(&kind)
            || it.is("Castles") && it.text.contains(&kind)
            || it.is("Stalemate") && it.text.contains(&kind)
    });
    for rule in plan.notes.iter_mut().filter(|rule| rule.text.contains(&kind)) {
        if rule.text.contains(" holds ") {
            rule.text = rule.text.replace(&kind, "nothing");
        } else if let Some((names, region)) =
            rule.text.strip_prefix("Becomes ").and_then(|rest| rest.split_once(" on "))
        {
            let names: Vec<&str> = names.split([',', ' ']).filter(|name| !["", "or", &kind].contains(name)).collect();
            rule.text = if names.is_empty() {
                "@maybe".to_owned()
            } else {
                format!("Becomes {} on {region}", listed(&names, "or"))
            };
        }
    }
}
