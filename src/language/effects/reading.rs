//! The rules of a draft that act, where one clause takes several of them to say.

mod points;
mod provisos;

use crate::language::reader::{Note, Origin, Outcome, Plan};

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    let own_move = match (plan.has("Moves"), plan.mentions(" in reserve")) {
        (true, false) => "moving",
        (true, true) => "each move",
        (false, _) => "placing",
    };
    plan.take("Each player starts with 0 points");
    everyday_senses(plan);
    if let Some(note) = plan.all("After").find(|it| it.origin == Origin::Read && it.text.contains("score 0 points")) {
        return Err(note.unread());
    }
    // A bare "you get 1 point" looks like a goal, but has only lost what it is for.
    let bare = plan.find("First with 1 point").or(plan.find("First with 1 points"));
    if let Some(note) = bare.filter(|note| note.origin == Origin::Read) {
        return Err(note.unread());
    }
    // Who goes over a limit has reached it too, so the loss has to be tried first.
    let is_over = |note: &&mut Note| note.is("First with more than") && note.origin == Origin::Read;
    plan.notes.iter_mut().filter(is_over).filter(|note| note.text.ends_with("loses")).for_each(|note| note.order = 0);
    for note in plan.take("@after-the-move") {
        plan.say(&note, format!("After {own_move}, {}", note.rest()));
    }
    second_parts(plan, own_move)?;
    points::scores(plan, own_move)?;
    provisos::complete(plan)?;
    points::worths(plan)?;
    bites(plan)?;
    pushes(plan)
}

/// "Get another go" happens to be a standard effect: to gain so many of a counter as there are pieces called Another.
fn everyday_senses(plan: &mut Plan) {
    let mut senses = Vec::new();
    for word in ["Another", "Extra", "Bonus", "Free", "Second", "Additional", "Further"] {
        if !plan.notes.iter().any(|it| it.piece.as_deref() == Some(word)) {
            senses.extend(["go", "try", "throw"].map(|turn| (format!("add the {word} to {turn}"), "go again")));
            senses.push((format!("score the {word}"), "score 1 point"));
        }
    }
    if !plan.is_mostly_standard && !plan.notes.iter().any(|it| it.is("Each player starts") && it.text.contains(" go")) {
        senses.extend([("gain 1 go".to_owned(), "go again"), ("lose 1 go".to_owned(), "miss 1 turn")]);
    }
    for note in plan.notes.iter_mut().filter(|note| note.is("After") && note.is_own()) {
        // The space keeps "1 gold" from being taken for "1 go".
        let text = format!("{} ", note.text);
        let mend = |text: String, (from, to): &(String, &str)| text.replace(&format!("{from} "), &format!("{to} "));
        note.text = senses.iter().fold(text, mend).trim_end().to_owned();
    }
}

/// What a player does after the move itself.
fn second_parts(plan: &mut Plan, own_move: &str) -> Outcome {
    for note in plan.take("@after-the-turn") {
        // "Block a square, then move" is another game, and so is one in which blocking is all that is done.
        let comes_first = plan.all("Moves").any(|it| it.sentence == note.sentence && it.words.start > note.words.start);
        if comes_first || !plan.has("Moves") && !plan.mentions(" in reserve") {
            return Err(note.unread());
        }
        plan.say(&note, format!("After {own_move}, {}", note.rest()));
    }
    // Among blocked spots, a player who is stuck does not wait for the other to run out of moves too.
    let blocks = plan.all("After moving").any(|it| it.is_own() && it.text.contains(", place a"));
    if let Some(note) = plan.find("Last to move wins").filter(|_| blocks && !plan.mentions("no legal move")) {
        plan.say(&note, "First with no legal move loses");
    }
    if let Some(note) = plan.find("@shoots") {
        if plan.has("Captures") {
            let answers = ["There is no capturing".to_owned()];
            return Err(plan.ask(Some(&note), "do the pieces that shoot also capture?", &answers));
        }
        // "The arrow flies like a queen" tells how it is shot.
        plan.take_if(|it| it.piece.as_deref() == Some("Arrow") && is_a_queens_move(it));
        plan.drop_inherited(|note| note.text.ends_with("where the piece could move"));
    }
    // An arrow flies as its piece moves, which is what was said only of a queen.
    if let Some(note) = plan.flag("@shoots").filter(|_| !plan.all("Moves").all(is_a_queens_move)) {
        return Err(note.unread());
    }
    let has_obstacles = plan.has("Belongs to nobody") || plan.mentions(" locked") || plan.mentions(" missing");
    // "Stones never move" is just true where they are the pieces, and are only placed.
    if !plan.has("Moves") && plan.kinds == ["Stone"] {
        plan.take("@blocks");
    }
    if let Some(note) = plan.flag("@blocks").filter(|_| !has_obstacles) {
        return Err(note.unread());
    }
    if let Some(note) = plan.flag("@quadrants") {
        let Some((size @ 4..=26, _)) = plan.size.filter(|&(width, height)| width == height && width % 2 == 0) else {
            return Err(note.unread());
        };
        let spot = |x: u32, y: u32| format!("{}{y}", char::from_u32(96 + x).unwrap_or('a'));
        let half = size / 2;
        let [a, b, c, d] = [(0, 0), (half, 0), (0, half), (half, half)]
            .map(|(x, y)| format!("{} to {}", spot(x + 1, y + 1), spot(x + half, y + half)));
        plan.drop_inherited(|rule| rule.text.contains(", rotate "));
        plan.say(&note, format!("After {own_move}, rotate {a}, {b}, {c} or {d}"));
    }
    Ok(())
}

fn is_a_queens_move(note: &Note) -> bool {
    note.text.contains("like a queen") || note.text.contains("any distance in any direction")
}

fn bites(plan: &mut Plan) -> Outcome {
    if let Some(note) = plan.flag("@bitten").filter(|_| !plan.mentions("above and right of it")) {
        return Err(note.unread());
    }
    if plan.notes.iter().any(|note| note.is_own() && note.text.ends_with("above and right of it")) {
        plan.drop_inherited(|note| note.text.ends_with("above and right of it"));
    }
    let poison = plan.one("@poison")?;
    let goals = plan.take_if(|note| note.text.contains("to reach the poison"));
    match (poison, goals.first()) {
        (None, Some(goal)) => return Err(plan.ask(Some(goal), "which spot is it?", &[])),
        (Some(poison), Some(goal)) => plan.add(goal.saying(goal.text.replace("the poison", poison.rest()))),
        (Some(poison), None) => plan.say(&poison, format!("First to reach {} loses", poison.rest())),
        (None, None) => {}
    }
    Ok(())
}

fn pushes(plan: &mut Plan) -> Outcome {
    let (pushed, returns, is_lost) = (plan.flag("@pushed"), plan.flag("@falls-off"), plan.flag("@falls-away"));
    let Some(falls) = returns.as_ref().or(is_lost.as_ref()) else { return Ok(()) };
    if pushed.is_none() || returns.is_some() && is_lost.is_some() {
        return Err(falls.unread());
    }
    if returns.is_some() {
        // A piece that comes back can be placed again, so a player may just not have more than so many on the board.
        let reserve = plan.take_if(|it| it.text.ends_with(" of each color start in reserve")).pop();
        let reserve = reserve.ok_or_else(|| falls.unread())?;
        plan.add(reserve.saying("Unlimited of each color start in reserve"));
        if reserve.number() > 0 && !plan.has(&format!("First with {} pieces wins", reserve.number())) {
            plan.add(reserve.saying(format!("Placed only if the player has fewer than {} pieces", reserve.number())));
        }
    }
    let pushing = plan.notes.iter_mut().filter(|it| it.text.ends_with("next to it away"));
    pushing.for_each(|it| it.text += " even off the board");
    Ok(())
}
