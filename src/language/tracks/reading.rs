//! The race of a draft: its track, how its pieces go along it, and how they finish.

mod steps;

use crate::language::reader::{Note, Origin, Outcome, Plan};

pub(in crate::language) fn lay_out(plan: &mut Plan) -> Outcome {
    let ends: Vec<Note> = plan.take("@end-is").into_iter().filter(|end| end.number() > 0).collect();
    let usual = plan.find("Played on a track");
    if plan.has("@advances") || plan.has("@steps") {
        // "Move your pawn" is the only word of a piece that a race needs.
        let first = plan.find("@noun").map(|note| note.text);
        if !plan.has("@count")
            && !plan.has("@in-all")
            && plan.all("@noun").all(|note| Some(&note.text) == first.as_ref())
        {
            plan.take("@noun");
        }
        // A board that is one row of spots is the track.
        for note in plan.notes.iter_mut().filter(|note| note.is("@size") && note.numbers().len() == 1) {
            note.text = format!("@length {}", note.number());
        }
    }
    // "First to 30 wins" tells the length too.
    let told = plan.one("@length")?.or(ends.first().filter(|_| usual.is_none() && !plan.has("@size")).cloned());
    let length = told.as_ref().or(usual.as_ref()).map(Note::number);
    if let Some(end) = ends.iter().find(|end| Some(end.number()) != length) {
        return Err(plan.ask(Some(end), "this is not the last spot of the track: where does the race end?", &[]));
    }
    let Some(told) = told else {
        let has_an_end = plan.mentions("@finish") || plan.has("@hit");
        let is_a_race = plan.has("@advances") && has_an_end && !plan.has("Played on");
        if is_a_race && !plan.has("@size") {
            let answers = [20, 30, 50].map(|length| format!("The track has {length} spaces"));
            return Err(plan.ask(None, "how long is the track?", &answers));
        }
        return Ok(());
    };
    if usual.is_some_and(|usual| !usual.is_own() && usual.number() != told.number()) {
        let had_ladders = plan.notes.iter().any(|note| !note.is_own() && note.text.contains(" leads to "));
        // A game that names its spots is all about them, so that on another track it only lends its name.
        let is_all_about_spots = plan.notes.iter().any(|note| !note.is_own() && note.text.contains(" mean spots "));
        plan.drop_inherited(|note| is_all_about_spots || note.text.contains("pot "));
        if had_ladders && !is_all_about_spots && !plan.mentions("landing on") {
            plan.say(&told, "@has-ladders");
        }
    }
    // Of a game whose tracks wind over a board, only what happens where pieces meet holds on a plain one.
    if plan.notes.iter().any(|note| !note.is_own() && note.text.contains("track runs")) {
        let kept = ["Own pieces may share", "Captures", "Captives", "Each turn starts"];
        plan.drop_inherited(|note| !kept.iter().any(|it| note.is(it)));
    }
    plan.drop_inherited(|note| note.is("Played on"));
    let length = laps(plan, told.number())?;
    // Where the exact roll is for the last spot, that spot is "home", and to come to it is to finish.
    let (to_last, home) = (plan.flag("@exact-to-last"), plan.flag("@home"));
    let is_to_last = to_last.is_some() || !ends.is_empty();
    let length = if is_to_last && home.is_some() && plan.has("@exact") { length.saturating_sub(1) } else { length };
    // Without dice there is no roll to go by, and the track is a plain row of spots. A shared piece stands on its 0.
    let board = if !plan.has("@steps") {
        format!("a track of {length}")
    } else if is_shared(plan) && !plan.has("@from 1") {
        format!("squares ({})", length.saturating_add(1))
    } else {
        format!("squares ({length})")
    };
    plan.say(&told, format!("Played on {board}"));
    for note in plan.notes.iter_mut().filter(|note| note.origin == Origin::Read) {
        if let Some((before, after)) = note.text.split_once("spots every ") {
            let step: String = after.chars().take_while(char::is_ascii_digit).collect();
            let each = step.parse().unwrap_or(1).max(1);
            let spots: Vec<String> = (each..length.min(1024) as usize).step_by(each).map(|it| it.to_string()).collect();
            note.text = format!("{before}spots {}{}", spots.join(" and "), &after[step.len()..]);
        }
    }
    Ok(())
}

/// Laps are laid end to end, which gives the length of the whole race.
fn laps(plan: &mut Plan, length: u32) -> Outcome<u32> {
    let Some(laps) = plan.one("@laps")? else { return Ok(length) };
    plan.take("@circular");
    // Pieces on different laps would not meet, and a spot would have several numbers.
    let meet = ["@hit", "@no-sharing", "@steps", "Captures"].iter().any(|it| plan.has(it));
    let is_plain = |note: &Note| note.is("After landing on spots") && !note.text.contains("the piece");
    let names_a_spot = |note: &Note| note.text.contains("spots ") || note.text.contains("Spot ");
    if meet || laps.number() > 16 || plan.notes.iter().any(|note| names_a_spot(note) && !is_plain(note)) {
        return Err(laps.unread());
    }
    for note in plan.take_if(is_plain) {
        let (spots, effects) = note.text.split_once(',').filter(|it| !it.0.contains("every")).ok_or(laps.unread())?;
        let spots = note.saying(spots).numbers();
        let on_lap = |lap: u32| spots.iter().map(move |it| it.saturating_add(lap.saturating_mul(length)).to_string());
        let spots: Vec<String> = (0..laps.number()).flat_map(on_lap).collect();
        plan.add(note.saying(format!("After landing on spots {},{effects}", spots.join(" and "))));
    }
    Ok(length.saturating_mul(laps.number()))
}

fn is_shared(plan: &Plan) -> bool {
    plan.has("Shared Color")
}

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    if plan.has("Played on a track") {
        let is_plain = |note: &Note| note.is("@way") && note.rest().trim_matches([' ', '/']) == "forward";
        plan.notes.iter_mut().filter(|note| is_plain(note)).for_each(|note| note.text = "@advances".to_owned());
    }
    let steps = plan.one("@steps")?;
    let board = plan.find("Played on a track").or(steps.as_ref().and(plan.find("Played on squares")));
    let Some(board) = board.filter(|_| !plan.is_mostly_standard || plan.has("@advances")) else { return Ok(()) };
    share_out(plan);
    // On other boards it goes without saying that pieces stay apart.
    plan.notes.iter_mut().filter(|it| it.is("@maybe apart")).for_each(|it| it.text = "@no-sharing".to_owned());
    // "Each player has two pawns" is a standard sentence too.
    let is_counted = |it: &&Note| it.is("@count") || it.is_own() && it.text.ends_with(" in reserve") && it.number() > 0;
    let counted = plan.notes.iter().find(is_counted).cloned();
    let pieces = counted.as_ref().map_or(1, Note::number);
    let from = plan.one("@from")?.filter(|from| from.number() > 0);
    if let Some(from) = from.as_ref().filter(|from| from.number() > 1) {
        return Err(from.unread());
    }
    // Beside a rule about landing on another piece, "you can pass" is to overtake it.
    let meeting = plan.find("@no-sharing").map(|note| note.sentence);
    plan.take_if(|note| note.is("Option to pass") && note.origin == Origin::Read && Some(note.sentence) == meeting);
    if from.is_some() {
        plan.take("@back-to-1");
    }
    // This is a standard sentence, but a draft says it without knowing that a rule has to let pieces finish.
    if pieces == 1 && !plan.is_mostly_standard && !plan.has("Finishes") {
        let goals = plan.notes.iter_mut().filter(|note| note.is_own() && note.text == "First to finish wins");
        goals.for_each(|note| note.text = "@goal wins / @finish on".to_owned());
    }
    let ends = plan.take_if(|note| (note.is("@goal") || note.is("@aim")) && note.text.contains("@finish"));
    plan.take_if(|note| note.is("@advances") || note.is("@each"));
    if let Some(note) = plan.flag("@has-ladders").filter(|_| !plan.mentions(" leads to ")) {
        return Err(plan.ask(Some(&note), "from which spot to which does each ladder and each snake lead?", &[]));
    }
    if let Some(end) = ends.iter().find(|end| end.is("@goal") && end.part(0) != "wins" || end.side.is_some()) {
        return Err(end.unread());
    }
    if plan.has("@verdict wins") && ends.iter().all(|end| end.is("@aim")) {
        plan.take("@verdict wins");
    }
    // "2 cars" may be one for each player, or else it has to be said how many of them must finish.
    if let (None, Some(count)) = (plan.flag("@whole-team"), counted.filter(|_| pieces > 1 && !ends.is_empty())) {
        let answer = "The first to bring all their pieces to the end wins".to_owned();
        return Err(plan.ask(Some(&count), "does each player have so many, and must all of them finish?", &[answer]));
    }
    if !plan.has("@count") && !plan.mentions(" in reserve") && !plan.mentions("tart on") {
        plan.imply("@count 1");
    }
    if let Some(steps) = steps {
        return steps::complete(plan, &steps, ends.first().unwrap_or(&board), from.is_some(), pieces);
    }
    if !plan.has("Moves along the track") {
        plan.imply("Moves along the track");
    }
    if pieces > 1 {
        plan.imply("May move while pieces are in reserve");
    }
    if let Some(entry) = plan.one("@entry")? {
        plan.say(&entry, format!("Placed only if the roll is {}", entry.rest()));
        plan.say(&entry, "Enters on spot 1");
    }
    let may_share_spots = meetings(plan, pieces)?;
    finish(plan, &board, ends.first(), pieces)?;
    let Some(from) = from else { return Ok(()) };
    if may_share_spots {
        let count = plan.flag("@count").unwrap_or_default();
        plan.drop_inherited(|note| note.text.ends_with(" in reserve"));
        plan.add(from.saying(format!("{pieces} start on spot 1")).for_all().for_piece(count.piece.as_deref()));
        let is_sent_back = |note: &&mut Note| note.text.contains("goes to the reserve");
        for note in plan.notes.iter_mut().filter(is_sent_back) {
            let spots = note.text.strip_suffix(", the piece goes to the reserve").map(|it| note.saying(it).numbers());
            let (Some(&[spot]), true) = (spots.as_deref(), note.is("After landing on")) else {
                return Err(note.unread());
            };
            note.text = format!("Spot {spot} leads to spot 1");
        }
    } else {
        // Only the reserve can hold the pieces of all, so it stands for the first spot.
        plan.say(&from, format!("The track runs (2)-({})", board.number()));
    }
    Ok(())
}

/// "There are 2 bunnies" is one for each player, if there are as many players and nobody speaks of a team.
fn share_out(plan: &mut Plan) {
    let (players, is_a_team) = (plan.colors.len(), plan.has("@whole-team"));
    let is_one_each = |note: &&mut Note| note.is("@in-all") && note.number() as usize == players && !is_a_team;
    plan.notes.iter_mut().filter(is_one_each).for_each(|note| note.text = "@count 1".to_owned());
    plan.notes.iter_mut().filter(|it| it.is("@in-all")).for_each(|it| it.text = format!("@count {}", it.number()));
}

/// What happens when a piece comes to another. It says whether all may stand on one spot.
fn meetings(plan: &mut Plan, pieces: u32) -> Outcome<bool> {
    // It is the captive that goes back, and a capture in a race is by landing.
    let sent =
        plan.take_if(|it| it.origin == Origin::Read && it.text == "After capturing, the piece goes to the reserve");
    plan.notes.extend(sent.iter().map(|note| note.saying("@hit")));
    if plan.has("@hit") {
        plan.take_if(|note| {
            note.is("@takes") && note.rest().replace(['/', ' '], "").trim_start_matches("covering").is_empty()
        });
    } else if let Some(note) = plan.find("@takes").filter(|_| !plan.has("Captives") && !plan.is_mostly_standard) {
        let answer = "Landing on an opponent sends it back to the start".to_owned();
        return Err(plan.ask(Some(&note), "what becomes of a piece that is captured?", &[answer]));
    }
    let (hit, alone, apart) = (plan.flag("@hit"), plan.flag("@no-sharing"), plan.flag("@own-apart"));
    let harmless = plan.flag("@no-hitting");
    if let Some(note) = plan.flag("@no-overtaking") {
        return Err(note.unread());
    }
    if let Some(hit) = &hit {
        if let Some(sharing) = harmless.as_ref().or(plan.all("Pieces may share a spot").find(|it| it.is_own())) {
            let clauses = [(hit, "The other piece is sent back"), (sharing, "Pieces may share a spot")];
            return Err(Plan::ask_which("another sentence lets pieces share a spot: which holds?", clauses));
        }
        plan.say(hit, "Captures by covering");
        plan.say(hit, "Captives go back to their owner");
    }
    if alone.is_some() || plan.has("Captures") || plan.has("@takes") {
        plan.drop_inherited(|note| note.is("Pieces may share a spot"));
        return Ok(false);
    }
    if let Some(apart) = apart.or(plan.find("Own pieces may share")).filter(|_| pieces > 1) {
        let answers = ["Landing on an opponent sends it back to the start", "You may not land on an opponent"];
        return Err(plan.ask(Some(&apart), "what if a piece lands on an opponent?", &answers.map(str::to_owned)));
    }
    if !plan.has("Pieces may share a spot") {
        // What another family takes for granted of its boards is not so on a track.
        if let Some(denial) = plan.find("@denies") {
            let answers = ["Pieces may share a spot", "You may not land on an opponent"].map(str::to_owned);
            return Err(plan.ask(Some(&denial), "may two pieces stand on one spot?", &answers));
        }
        plan.imply("Pieces may share a spot");
    }
    Ok(true)
}

fn finish(plan: &mut Plan, board: &Note, end: Option<&Note>, pieces: u32) -> Outcome {
    let (exact, any_roll) = (plan.flag("@exact"), plan.flag("@any-roll"));
    if exact.is_some() {
        plan.take("@else-stays");
    }
    if let (Some(exact), Some(any_roll)) = (&exact, &any_roll) {
        let clauses = [(exact, "The roll must be exact"), (any_roll, "A piece may overshoot")];
        return Err(Plan::ask_which("another sentence lets a piece overshoot: which holds?", clauses));
    }
    // The draft may have a goal of another sort, and a known game on its own board ends as it always does.
    let is_settled = end.is_none() && (plan.has("@goal") || plan.has("First")) || !board.is_own() && pieces == 1;
    if is_settled && exact.is_none() && any_roll.is_none() {
        return Ok(());
    }
    plan.drop_inherited(|note| note.is("First") || note.is("Finishes") || any_roll.is_some() && note.is("Bounces"));
    let (end, length) = (end.unwrap_or(board), board.number());
    let (is_exact, ends_on_the_track) = (exact.is_some() || plan.has("Bounces"), !end.text.contains("@finish off"));
    if !is_exact {
        plan.say(any_roll.as_ref().unwrap_or(end), "Finishes by any roll");
    } else if !ends_on_the_track {
        plan.say(exact.as_ref().unwrap_or(end), "Finishes by the exact roll");
    }
    match (ends_on_the_track, pieces > 1) {
        (true, true) if is_exact && plan.has("Pieces may share a spot") => {
            plan.say(end, format!("If the player has {pieces} pieces on spot {length}, the player wins"));
        }
        (true, true) if is_exact => {
            plan.say(end, format!("After landing on spot {length}, the piece leaves the board and gain 1 arrival"));
            plan.say(end, format!("First with {pieces} arrivals wins"));
        }
        (true, true) => plan.say(end, format!("After landing on spot {length}, move it on by 1")),
        (true, false) => plan.say(end, format!("First to reach spot {length} wins")),
        (false, _) => {}
    }
    if !is_exact || !ends_on_the_track {
        plan.say(end, "First to finish with all pieces wins");
    }
    Ok(())
}
