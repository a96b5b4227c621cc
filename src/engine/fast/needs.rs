//! The features that each primitive needs, from which the build is picked.
//!
//! Everything here is matched in full. A new primitive gets a feature outside [`feature::CLASSIC`], and so runs on the
//! general build and costs no other game anything.

use super::mode::feature;
use crate::rules::{
    Ban, Capture, Cause, Check, Condition, MoveLimit, Movement, Phase, Piece, PlacingLimit, Power, Promotion, Rules,
    TurnOption, Way,
};

/// What a game needs whatever strategies are picked for it.
pub(super) fn of_rules(rules: &Rules) -> u32 {
    let Rules {
        pieces,
        phases,
        first_turn_moves,
        swap,
        // Every build has these, or play does not depend on them.
        title: _,
        description: _,
        statements: _,
        classroom: _,
        board: _,
        players: _,
        chaos: _,
        partners: _,
        ownership: _,
        colors: _,
        sides: _,
        try_again: _,
        rankings: _,
        stalemate: _,
        extra_points: _,
    } = rules;
    all(pieces, of_piece)
        | all(phases, of_phase)
        | when(pieces.len() > 1, feature::SEVERAL_KINDS)
        | when(phases.len() > 1, feature::PHASES)
        | when(first_turn_moves.is_some(), feature::LONG_TURNS)
        | when(*swap, feature::SWAP)
}

fn of_piece(piece: &Piece) -> u32 {
    let Piece { placing, moves, captures, promotions, powers, captives: _, name: _, glyphs: _, reserve: _, start: _ } =
        piece;
    let of_limit = |limit: &PlacingLimit| match limit {
        PlacingLimit::On(_) | PlacingLimit::NextTo(_) => 0,
    };
    let of_power = |power: &Power| match power {
        Power::MovesWhileInReserve | Power::MustCapture | Power::Beats(_) => 0,
    };
    all(placing, of_limit)
        | all(moves, of_movement)
        | all(captures, of_capture)
        | all(promotions, |Promotion { into: _, on: _ }| feature::PROMOTION)
        | all(powers, of_power)
}

fn of_movement(Movement { way, limits }: &Movement) -> u32 {
    let of_way = match way {
        Way::Straight { .. } | Way::Leap(..) | Way::Anywhere => feature::MOVING,
    };
    of_way
        | all(limits, |limit| match limit {
            MoveLimit::From(_) | MoveLimit::DownTo(_) => 0,
        })
}

fn of_capture(capture: &Capture) -> u32 {
    feature::CAPTURES
        | match capture {
            Capture::Cover(movement) => of_movement(movement),
            Capture::Jump { directions: _, chains: _ } => feature::MOVING,
            Capture::Flank(_) | Capture::Touch(_) | Capture::Surround | Capture::Row(_) => feature::ARRIVAL_CAPTURES,
        }
}

fn of_phase(phase: &Phase) -> u32 {
    let Phase {
        moves_per_turn,
        simultaneous,
        cloaked,
        options,
        bans,
        checks,
        stalemates,
        seconds_per_turn: _,
        plays: _,
        locked: _,
    } = phase;
    let of_option = |option: &TurnOption| match option {
        TurnOption::Pass => feature::PASSING,
        TurnOption::OfferDraw => feature::MENUS,
    };
    // Whether a board can be repeated at all is for the tables to say.
    let of_ban = |ban: &Ban| match ban {
        Ban::Placing | Ban::Moving | Ban::QuietMove | Ban::RepeatedBoard => 0,
        Ban::Capture => feature::CAPTURE_BAN,
    };
    let of_cause = |cause| match cause {
        Cause::RepeatedMove | Cause::AllPass | Cause::Turns(_) | Cause::QuietTurns(_) => 0,
    };
    all(options, of_option)
        | all(bans, of_ban)
        | all(checks, of_check)
        | all(stalemates, |rule| of_cause(rule.cause))
        | when(*moves_per_turn > 1, feature::LONG_TURNS)
        | when(*simultaneous || !cloaked.is_empty(), feature::SECRETS)
}

fn of_check(Check { condition, ruling: _, only_for: _, in_phase: _, statement: _ }: &Check) -> u32 {
    match condition {
        Condition::Row(_) | Condition::Connect { .. } | Condition::Reach { .. } | Condition::Fill(_) => 0,
        Condition::Captured(_) | Condition::Fewer { .. } | Condition::NoLegalMove => 0,
        Condition::Form(_) => feature::PATTERNS,
    }
}

fn all<T>(primitives: &[T], needs: impl Fn(&T) -> u32) -> u32 {
    primitives.iter().fold(0, |features, primitive| features | needs(primitive))
}

pub(super) fn when(needed: bool, features: u32) -> u32 {
    if needed { features } else { 0 }
}
