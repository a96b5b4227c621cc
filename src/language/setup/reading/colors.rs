//! A puzzle for one player with pieces of two colors. Those are two kinds, since a color would need a player.

use crate::language::reader::{Note, Outcome, Plan};

pub(super) fn into_kinds(plan: &mut Plan) {
    let starts: Vec<Note> = plan.all("@start").cloned().collect();
    let [one, other] = &starts[..] else { return };
    let is_a_color = |it: &Note| it.side.as_ref().is_some_and(|side| side[1..].chars().all(char::is_alphabetic));
    let Some(noun) = one.piece.as_ref().filter(|_| plan.has("1-Player") && is_a_color(one) && is_a_color(other)) else {
        return;
    };
    if one.side == other.side || one.piece != other.piece {
        return;
    }
    plan.take("@noun");
    plan.imply("Shared Color");
    for note in &mut plan.notes {
        match note.side.take_if(|side| [&one.side, &other.side].contains(&&Some(side.clone()))) {
            Some(side) => note.piece = Some(format!("${}{}", &side[1..], noun.trim_start_matches(['$', '_']))),
            None if note.piece.as_ref() == Some(noun) => note.piece = None,
            None => {}
        }
    }
}

/// "You win when they have changed places": each kind fills the spots on which the other starts.
pub(super) fn exchange(plan: &mut Plan, started: &[(Note, usize)]) -> Outcome {
    let Some(goal) = plan.flag("@exchanged") else { return Ok(()) };
    let fact = |(start, count): &(Note, usize), (other, _): &(Note, usize)| {
        Some(format!("there are {count} {} on {}", start.piece.as_ref()?, other.rest()))
    };
    match started {
        [one, other] if plan.has("1-Player") && one.1 == other.1 && one.0.piece != other.0.piece => {
            let (first, second) = fact(one, other).zip(fact(other, one)).ok_or_else(|| goal.unread())?;
            plan.say(&goal, format!("If {first} and {second}, the player wins"));
            Ok(())
        }
        _ => Err(goal.unread()),
    }
}
