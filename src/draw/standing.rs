//! The phase, the reserves, the scores and the dice, as lines under the board.

use crate::board::Shape;
use crate::language::english::counted;
use crate::language::source::capitalized;
use crate::scene::{Die, Holder, Reserve, Scene, Score, Standing, Tray};

/// Each line has its line end. Many games have none.
pub(crate) fn standing(scene: &Scene) -> String {
    let Standing { phase, reserves, .. } = &scene.standing;
    let phase = phase.map(|(number, count)| format!("Phase {number} of {count}"));
    let reserves = (!reserves.is_empty()).then(|| format!("In reserve: {}", held(scene, reserves)));
    let dice = scene.standing.dice.as_ref().filter(|tray| tray.dice[0].face.is_some()).map(roll);
    phase.into_iter().chain(reserves).chain(score_lines(scene)).chain(dice).map(|line| line + "\n").collect()
}

/// `Dice: [5] [4] = 9`, with those that have been used set apart.
fn roll(tray: &Tray) -> String {
    let drawn = |die: &Die| match die.face {
        Some(face) if tray.are_coins => if face == 0 { "○" } else { "●" }.to_owned(),
        Some(face) => format!("[{face}]"),
        None => if tray.are_coins { "?" } else { "[?]" }.to_owned(),
    };
    let [left, used] = [false, true]
        .map(|is_used| tray.dice.iter().filter(|die| die.is_used == is_used).map(drawn).collect::<Vec<_>>().join(" "));
    let name = if tray.are_coins { "Coins" } else { "Dice" };
    match tray.total {
        Some(total) => format!("{name}: {left} = {total}"),
        None if used.is_empty() || left.is_empty() => format!("{name}: {left}{used}"),
        None => format!("{name}: {left} to play, {used} used"),
    }
}

/// The scores and counters, who is out, and the order of play.
pub(super) fn score_lines(scene: &Scene) -> impl Iterator<Item = String> {
    let Standing { scores, out, is_reversed, phase: _, reserves: _, dice: _ } = &scene.standing;
    // Cards without a board have the scores beside the names.
    let scores = if scene.cards.is_some() && scene.plan.shape == Shape::Nothing { &[] } else { &scores[..] };
    let scores =
        scores.iter().map(|(title, all)| format!("{title}: {}", all.iter().map(score).collect::<Vec<_>>().join(", ")));
    let name = |holder: &Holder| match holder {
        Holder::Color(color) => capitalized(color.name()),
        Holder::Seat(seat) => format!("seat {}", seat + 1),
    };
    let out = (!out.is_empty()).then(|| format!("Out: {}", out.iter().map(name).collect::<Vec<_>>().join(", ")));
    scores.chain(out).chain(is_reversed.then(|| "The order of play is reversed".to_owned()))
}

fn held(scene: &Scene, reserves: &[Reserve]) -> String {
    let figures = &scene.figures.all;
    let has_one_kind = figures.iter().all(|figure| figure.noun == figures[0].noun);
    let amount = |reserve: &Reserve| {
        let count = reserve.count.map_or("unlimited".to_owned(), |count| count.to_string());
        let noun = &figures[reserve.figure].noun;
        match reserve.count {
            _ if has_one_kind => count,
            Some(count) if scene.plan.is_algebraic && !noun.ends_with(')') => counted(count, noun),
            _ => format!("{count} {noun}"),
        }
    };
    let of_one_color = |reserves: &[Reserve]| {
        let amounts: Vec<String> = reserves.iter().map(amount).collect();
        format!("{} {}", capitalized(figures[reserves[0].figure].color.name()), amounts.join(" + "))
    };
    let by_color = reserves.chunk_by(|one, next| figures[one.figure].color == figures[next.figure].color);
    by_color.map(of_one_color).collect::<Vec<_>>().join(", ")
}

fn score(&Score { holder, count, extra_points }: &Score) -> String {
    let extra =
        if extra_points == 0.0 { String::new() } else { format!(" + {}", counted(extra_points, "extra point")) };
    match holder {
        Holder::Color(color) => format!("{} {count}{extra}", capitalized(color.name())),
        Holder::Seat(seat) => format!("{count}{extra} for seat {}", seat + 1),
    }
}
