//! The phase, the reserves and the scores, where they matter.

use super::cards::is_only_cards;
use super::{Figures, Tray};
use crate::engine::{Choosing, Entry, MoveKind, Occupant, State, View};
use crate::language::title_of;
use crate::rules::{Capture, Check, Color, Condition, Fact, Fate, Measure, Ownership, POINT, Piece, Rules, UNLIMITED};

/// What is shown beside the board. Many games have nothing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Standing {
    /// The number of the phase, from 1, and how many there are, if there are several.
    pub phase: Option<(usize, usize)>,
    pub dice: Option<Tray>,
    pub reserves: Vec<Reserve>,
    /// What the endings count, all the counters and any turns to miss, each with its title.
    pub scores: Vec<(String, Vec<Score>)>,
    /// The players who are out.
    pub out: Vec<Holder>,
    /// Whether three players or more take turns against the order of their seats.
    pub is_reversed: bool,
}

/// Pieces of one color and kind that wait to be placed. There is at least one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reserve {
    /// An index into [`Figures::all`].
    pub figure: usize,
    /// `None` if they never run out.
    pub count: Option<u32>,
}

/// One player's part of a count.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Score {
    pub holder: Holder,
    pub count: i64,
    /// What the rules add to the count.
    pub extra_points: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Holder {
    Color(Color),
    /// Counted from 0.
    Seat(usize),
}

impl Standing {
    pub(super) fn of(view: &View, figures: &Figures) -> Self {
        let (rules, known) = (view.game().rules(), view.known());
        let phase = (rules.phases.len() > 1).then(|| (known.phase_index() + 1, rules.phases.len()));
        let reserves = if reserves_matter(rules) { reserves(view, figures) } else { Vec::new() };
        // A count of the pieces in sight would pass for the score.
        let measures = if view.hides_nothing() || known.cloaked().is_empty() { measures(view) } else { Vec::new() };
        let missing = |player| Score {
            holder: holder(view, player),
            count: known.turns_to_miss(player).into(),
            extra_points: 0.0,
        };
        let misses: Vec<Score> = (0..rules.players).map(missing).filter(|score| score.count > 0).collect();
        let misses = (!misses.is_empty()).then(|| ("Turns to miss".to_owned(), misses));
        Self {
            phase,
            dice: Tray::of(known),
            reserves,
            scores: measures.into_iter().map(|it| (title_of(rules, it), scores(view, it))).chain(misses).collect(),
            out: (0..rules.players).filter(|&it| known.is_out(known.seat_of(it))).map(|it| holder(view, it)).collect(),
            is_reversed: known.is_reversed() && rules.players > 2,
        }
    }
}

fn reserves(view: &View, figures: &Figures) -> Vec<Reserve> {
    let rules = view.game().rules();
    let reserve = |color: usize, piece: usize| {
        let count = view.reserve(color, piece).filter(|&count| count > 0)?;
        let figure = figures.index_of(Occupant { color, piece });
        Some(Reserve { figure, count: (count != UNLIMITED).then_some(count) })
    };
    let reserves_of = |color| (0..rules.pieces.len()).filter_map(move |piece| reserve(color, piece));
    (0..rules.colors.len()).flat_map(reserves_of).collect()
}

/// Whether a reserve can grow, or run out before the board is full.
fn reserves_matter(rules: &Rules) -> bool {
    let spots = rules.board.spots().len();
    let share = match rules.ownership {
        Ownership::Assigned => spots / rules.players,
        Ownership::Shared | Ownership::Chosen => spots,
    };
    let board_may_empty = rules.pieces.iter().any(frees_spots) || rules.phases.iter().any(|phase| phase.simultaneous);
    let may_run_out = |&count: &u32| count != 0 && count != UNLIMITED && (board_may_empty || (count as usize) < share);
    rules.reincarnates() || rules.pieces.iter().any(|piece| piece.reserve.iter().any(may_run_out))
}

fn frees_spots(piece: &Piece) -> bool {
    let Piece {
        racing: _,
        moves,
        captures,
        captives,
        name: _,
        glyphs: _,
        reserve: _,
        start: _,
        placing: _,
        stops_on: _,
        safe_on: _,
        enclosed_on: _,
        footprint: _,
        promotions: _,
        powers: _,
        costs: _,
    } = piece;
    let captives_leave = match captives {
        Fate::Removed | Fate::Reincarnated | Fate::Demoted | Fate::Returned | Fate::Swapped => true,
        Fate::Converted => false,
    };
    let frees = |capture: &Capture| capture.method.is_a_move() || captives_leave;
    !moves.is_empty() || captures.iter().any(frees)
}

/// What the endings count, and then the other counters.
fn measures(view: &View) -> Vec<Measure> {
    let counted = |check: &Check| match check.condition {
        Condition::AllFinished => Some(Measure::Finished),
        Condition::Captured(_) => Some(Measure::Captures),
        Condition::Holds(ref test) => match test.facts[..] {
            // That a king is still there is plain to see.
            [Fact::Has { measure: Measure::Pieces(_), count, .. }] if count.most == 0 => None,
            [Fact::Has { measure, .. }] => Some(measure),
            _ => None,
        },
        Condition::Row(_)
        | Condition::Connect { .. }
        | Condition::Reach { .. }
        | Condition::Fill(_)
        | Condition::Form(_)
        | Condition::Group { .. }
        | Condition::BoardsInARow(_)
        | Condition::Fewer { .. }
        | Condition::Checkmated
        | Condition::NoLegalMove => None,
    };
    let ranked = view.game().rules().rankings.iter().map(|ranking| ranking.measure);
    let (counters, mut measures) = ((0..view.game().rules().counters.len()).map(Measure::Counter), Vec::new());
    let finished = view.game().rules().every_piece().any(|it| it.racing.finish.is_some()).then_some(Measure::Finished);
    for measure in view.known().phase().checks.iter().filter_map(counted).chain(ranked).chain(finished).chain(counters)
    {
        // The cards show their own.
        if !measures.contains(&measure) && !matches!(measure, Measure::Cards(_)) {
            measures.push(measure);
        }
    }
    measures
}

fn scores(view: &View, measure: Measure) -> Vec<Score> {
    let rules = view.game().rules();
    // Extra points count only where players are ranked, and not towards a number of captures.
    let is_ranked = rules.rankings.iter().any(|ranking| ranking.measure == measure);
    let score = |player: usize| {
        let extra = view.game().extra_points_of(player);
        let extra_points = if is_ranked { extra as f64 / POINT as f64 } else { 0.0 };
        Score {
            holder: holder(view, player),
            count: (view.known().score(measure, player) - extra) / POINT,
            extra_points,
        }
    };
    (0..rules.players).filter(|&player| !has_yet_to_choose(view.known(), measure, player)).map(score).collect()
}

/// While bids are being made, the counter of a player who has made none in this deal would pass for one.
fn has_yet_to_choose(state: &State, measure: Measure, player: usize) -> bool {
    let is_their_choice = |entry: &Entry| matches!(*entry, Entry::Made { seat, chosen } if usize::from(seat) == player && chosen.kind() == MoveKind::Choose);
    state
        .effect_choice()
        .is_some_and(|it| matches!(it.what, Choosing::Number(counter) if measure == Measure::Counter(counter)))
        && state.history().is_some_and(|history| !history.of_deal().iter().any(is_their_choice))
}

fn holder(view: &View, player: usize) -> Holder {
    let rules = view.game().rules();
    match rules.ownership {
        Ownership::Assigned if !is_only_cards(view.game()) => Holder::Color(rules.colors[player]),
        Ownership::Assigned | Ownership::Shared | Ownership::Chosen => Holder::Seat(view.known().seat_of(player)),
    }
}
