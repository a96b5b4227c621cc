//! A goal that is never reached.
//!
//! That random players miss a goal shows nothing: they never get all their pieces home in Halma. So a goal is reported
//! only with a reason that holds for skilled players too.

use super::seen::{GAMES, Seen};
use crate::board::SpotSet;
use crate::language::{Finding, Unreached};
use crate::rules::{Check, Condition, Effect, Fact, Fate, Measure, Method, Ownership, Rules, Ruling, Test, UNLIMITED};

/// On a larger board it takes too long to lay a shape everywhere.
const MOST_SPOTS_FOR_SHAPES: usize = 144;

pub(super) fn any_unmet(seen: &Seen) -> bool {
    unmet(seen).next().is_some()
}

pub(super) fn in_doubt(seen: &Seen) -> bool {
    unmet(seen).any(|check| reason(seen, check).is_some())
}

pub(super) fn findings(seen: &Seen) -> Vec<Finding> {
    let finding = |check: &Check| {
        let why = reason(seen, check).filter(|&why| is_borne_out(seen, why));
        let why = why.or(seen.is_complete.then_some(Unreached::InAnyGame))?;
        Some(Finding::GoalNeverReached { rule: check.statement, why, games: GAMES })
    };
    unmet(seen).filter_map(finding).collect()
}

/// A draw is no goal, and a rule for a player who is stuck is often there just in case.
fn unmet<'a>(seen: &'a Seen) -> impl Iterator<Item = &'a Check> {
    // A check outside the phases is in each of them.
    let phases = seen.rules.phases.iter().enumerate();
    let checks = phases.flat_map(|(index, phase)| phase.checks.iter().filter(move |it| it.in_phase || index == 0));
    checks.filter(|check| {
        check.ruling != Ruling::Draws
            && !check.condition.is_about_being_stuck()
            && !seen.used_rules.contains(&check.statement)
    })
}

/// Why a check could not be met, if the games so far have shown all that can happen.
fn reason(seen: &Seen, check: &Check) -> Option<Unreached> {
    let rules = seen.rules;
    let mut players = (0..rules.players).filter(|&player| check.only_for.is_none_or(|only| only == player));
    let takes_nothing = !seen.lost_a_piece && rules.seeds.is_none() && rules.cards.is_none();
    match &check.condition {
        Condition::Captured(needed) => {
            let most = players.try_fold(0, |most, player| Some(most_captives(rules, player)?.max(most)));
            let too_few = most.filter(|&most| most < u64::from(*needed)).map(|most| Unreached::FewCaptives { most });
            too_few.or(takes_nothing.then_some(Unreached::NothingIsTaken))
        }
        Condition::Fewer { .. } => takes_nothing.then_some(Unreached::NothingIsTaken),
        Condition::Holds(test) => stalled_counter(seen, test),
        Condition::Fill(region)
            if players.clone().all(|player| {
                let needed = region.seen_from(rules.sides[player]).len() as u64;
                supply(rules, |color| is_own(rules, player, color)).is_some_and(|pieces| pieces < needed)
            }) =>
        {
            Some(Unreached::FewPieces)
        }
        condition => players.all(|player| !has_room(seen, condition, player)).then_some(Unreached::NoRoom),
    }
}

fn is_borne_out(seen: &Seen, why: Unreached) -> bool {
    match why {
        Unreached::FewCaptives { .. } | Unreached::FewPieces => seen.games >= GAMES,
        Unreached::NoRoom => seen.knows_where_pieces_go(),
        Unreached::NothingIsTaken => {
            // Other captures take several pieces that work together, which random players may never manage.
            let is_easy = |method: Method| matches!(method, Method::Cover(_) | Method::Jump { .. } | Method::Touch(_));
            let mut methods = seen.rules.every_piece().flat_map(|piece| piece.methods()).peekable();
            let reach = seen.rules.effect_reach();
            seen.knows_where_pieces_go()
                && !(reach.removes || reach.captures || reach.converts || seen.rules.has_tracks())
                && (methods.peek().is_none() || !seen.ran_out_of_turns && methods.all(is_easy))
        }
        Unreached::CounterStops { .. } => seen.is_thorough(),
        Unreached::InAnyGame => seen.is_complete,
    }
}

fn is_own(rules: &Rules, player: usize, color: usize) -> bool {
    rules.ownership != Ownership::Assigned || rules.partners || color == player
}

/// Whether the player could meet a condition if they had a piece on every spot that theirs have come to, all at once.
fn has_room(seen: &Seen, condition: &Condition, player: usize) -> bool {
    let (rules, board, side) = (seen.rules, &seen.rules.board, seen.rules.sides[player]);
    let spots = |only: Option<usize>, any_color: bool| {
        let colors = (0..rules.color_count()).filter(|&color| any_color || is_own(rules, player, color));
        let kinds = || (0..rules.pieces.len()).filter(|&kind| only.is_none_or(|only| only == kind));
        let each = colors.flat_map(|color| kinds().map(move |kind| seen.of(color, kind).spots));
        each.fold(SpotSet::EMPTY, |all, more| all | more)
    };
    let own = spots(None, false);
    match condition {
        Condition::Row(row) => {
            board.runs(&spots(None, row.same_shape), row.directions).any(|run| run.len() >= row.length)
        }
        Condition::Connect { items, directions } => {
            board.groups(own, *directions).any(|group| items.iter().all(|item| item.seen_from(side).intersects(&group)))
        }
        Condition::Reach { region, piece } => region.seen_from(side).intersects(&spots(*piece, false)),
        Condition::Fill(region) => region.seen_from(side).is_subset(&own),
        Condition::Form(pattern) => {
            board.spots().len() > MOST_SPOTS_FOR_SHAPES
                || own == *board.spots()
                || pattern.places(board).iter().any(|it| it.iter().all(|&spot| own.contains(spot)))
        }
        Condition::Group { .. } | Condition::BoardsInARow(_) | Condition::AllFinished => true,
        Condition::Captured(_) | Condition::Fewer { .. } | Condition::Holds(_) => true,
        Condition::NoLegalMove | Condition::Checkmated => true,
    }
}

/// How many pieces some colors have, if the rules never give them more.
fn supply(rules: &Rules, is_counted: impl Fn(usize) -> bool) -> Option<u64> {
    let reach = rules.effect_reach();
    let has_more = !reach.puts.is_empty()
        || reach.converts
        || rules.has_counts_or_dice()
        || rules.shuffles.is_some()
        || rules.cards.is_some()
        || rules.every_piece().any(|piece| piece.captives != Fate::Removed || piece.footprint.is_some());
    let mut pieces = 0;
    for color in (0..rules.color_count()).filter(|&color| is_counted(color)) {
        for piece in &rules.pieces {
            let reserve = Some(piece.reserve.get(color).copied().unwrap_or(0)).filter(|&count| count != UNLIMITED)?;
            pieces += u64::from(reserve) + piece.start.get(color).map_or(0, SpotSet::len) as u64;
        }
    }
    (!has_more).then_some(pieces)
}

fn most_captives(rules: &Rules, player: usize) -> Option<u64> {
    // An effect or a push may take the player's own pieces too.
    let takes_own = rules.ownership != Ownership::Assigned
        || rules.effect_reach().captures
        || rules.every_piece().any(|piece| piece.pushes().is_some());
    supply(rules, |color| takes_own || color != player)
}

/// A counter that grows by fixed steps, and stops at the same value in every game, does not depend on how people play.
fn stalled_counter(seen: &Seen, test: &Test) -> Option<Unreached> {
    let [Fact::Has { measure: Measure::Counter(counter), count, next: _ }] = test.facts[..] else { return None };
    let (lowest, most) = seen.peak_ranges[counter];
    let mut effects = seen.rules.reactions().flat_map(|reaction| &reaction.effects);
    let is_steady = effects.all(|deed| match &deed.effect {
        Effect::Gain(_, amount) => amount.for_each.is_none(),
        _ => false,
    });
    let stalls = !test.negated && is_steady && lowest == most && most < count.least;
    stalls.then_some(Unreached::CounterStops { most })
}
