//! The features that each primitive needs, from which the build is picked.
//!
//! Everything here is matched in full. A new primitive gets a feature outside [`feature::CLASSIC`], and so runs on the
//! general build and costs no other game anything.

use super::kinds::Stride;
use super::mode::feature;
use crate::board::{Shape, Side};
use crate::rules::{
    Ban, Capture, Cause, Check, Condition, Fact, Fate, Kinds, Method, MoveLimit, Movement, Phase, Piece, PlacingLimit,
    Power, Promotion, Rules, Test, Timing, TurnOption, Way,
};

/// What a game needs whatever strategies are picked for it.
pub(super) fn of_rules(rules: &Rules) -> u32 {
    let Rules {
        pieces,
        pieces_by_player,
        board,
        hostile,
        claiming,
        phases,
        first_turn_moves,
        swap,
        seeds,
        dice,
        sharing,
        cards,
        shuffles,
        // `has_tracks` reads it.
        tracks: _,
        // Every build has these, or play does not depend on them.
        title: _,
        description: _,
        statements: _,
        classroom: _,
        counted_regions: _,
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
        stake: _,
        // These matter only where effects exist.
        counters: _,
        option_names: _,
        check_after_effects: _,
        clears_who_is_out: _,
    } = rules;
    let of_pieces = |pieces: &Vec<Piece>| all(pieces, |piece| of_piece(piece, board.spot_count() <= 256));
    of_pieces(pieces)
        | all(pieces_by_player, of_pieces)
        | all(phases, of_phase)
        | when(pieces.len() > 1, feature::SEVERAL_KINDS)
        | when(!hostile.is_empty(), GENERAL)
        | when(phases.len() > 1, feature::PHASES)
        | when(first_turn_moves.is_some(), feature::LONG_TURNS)
        | when(*swap, feature::SWAP)
        | when(rules.swap_may_come_late(), feature::TALLIES | feature::TURN_COUNTS)
        | when(claiming.applies() || board.shape() == Shape::Boxes, feature::CLAIMS)
        | when(rules.has_dice(), feature::DICE)
        | when(dice.each_is_a_move, feature::LONG_TURNS)
        | when(seeds.is_some(), feature::SEEDS)
        | when(rules.has_tracks(), feature::TRACKS)
        | when(sharing.is_some(), feature::SHARING)
        | when(cards.is_some() || shuffles.is_some(), feature::CARDS)
        | cards.iter().flat_map(|cards| &cards.until).fold(0, |features, test| features | of_test(test))
        | when(rules.effect_reach().exists, GENERAL | feature::EFFECTS)
}

/// The general strategies look ahead by the hash of the board, always fill menus, and read the sets of each kind.
const GENERAL: u32 = feature::GENERAL_PIECES | feature::HASH | feature::MENUS | feature::SEVERAL_KINDS;

/// `is_small` says whether the board is one on which the general strategies slide pieces faster.
fn of_piece(piece: &Piece, is_small: bool) -> u32 {
    let Piece {
        placing,
        moves,
        stops_on,
        safe_on,
        enclosed_on,
        footprint,
        captures,
        captives,
        promotions,
        powers,
        name: _,
        glyphs: _,
        reserve: _,
        start: _,
        costs: _,
        // It matters only on a track.
        racing: _,
    } = piece;
    let of_limit = |limit: &PlacingLimit| match limit {
        PlacingLimit::On(_) | PlacingLimit::NextTo(_) => 0,
        PlacingLimit::NoColumnWith(_) | PlacingLimit::NoCheckmate => GENERAL,
        PlacingLimit::If(test) => GENERAL | of_test(test),
    };
    let of_power = |power: &Power| match power {
        Power::MovesWhileInReserve | Power::MustCapture | Power::Beats(_) => 0,
        Power::Castles { .. } => GENERAL | feature::MOVING,
        Power::Through(_) | Power::Royal | Power::EnPassant | Power::LongestCapture | Power::CaptivesStay => GENERAL,
        Power::NeverTurnsBack | Power::KeepsDirection | Power::MayStop | Power::Neutral => GENERAL,
        Power::ChangesDirection | Power::NeverRevisits | Power::CapturesOn | Power::Pushes(_) => GENERAL,
    };
    let of_fate = match captives {
        Fate::Removed | Fate::Converted | Fate::Reincarnated => 0,
        Fate::Demoted | Fate::Returned | Fate::Swapped => GENERAL,
    };
    let of_promotion = |&Promotion { into, optional, when_moving, timing, on: _ }: &Promotion| {
        feature::PROMOTION | when(into.len() > 1 || optional || when_moving || timing != Timing::EndsChain, GENERAL)
    };
    all(placing, of_limit)
        | all(moves, |Movement { way, limits }| of_way(*way, limits, is_small))
        | all(captures, |capture| of_capture(capture, is_small))
        | all(promotions, of_promotion)
        | all(powers, of_power)
        | of_fate
        | when(enclosed_on.is_some() || footprint.is_some(), GENERAL)
        | when(safe_on.is_some() || stops_on.is_some() && piece.ever_moves(), GENERAL)
}

fn of_way(way: Way, limits: &[MoveLimit], is_small: bool) -> u32 {
    let is_general = match Stride::of(way, Side::Bottom) {
        Some(Stride::Straight { most, .. }) => most > 2 && is_small,
        Some(Stride::Leap(..) | Stride::Anywhere) => false,
        None => true,
    };
    feature::MOVING | when(is_general, GENERAL) | all(limits, of_limit)
}

fn of_limit(limit: &MoveLimit) -> u32 {
    match limit {
        MoveLimit::From(_) | MoveLimit::DownTo(_) => 0,
        MoveLimit::Onto(_) | MoveLimit::FirstMove => GENERAL,
        MoveLimit::If(test) => GENERAL | of_test(test),
    }
}

fn of_capture(Capture { method, prey, limits }: &Capture, is_small: bool) -> u32 {
    let limited = when(!limits.is_empty(), GENERAL) | all(limits, of_limit);
    feature::CAPTURES
        | when(*prey != Kinds::ALL, GENERAL)
        | match *method {
            Method::Cover(way) => of_way(way, limits, is_small),
            Method::Jump { flies, directions: _, chains: _ } => feature::MOVING | when(flies, GENERAL) | limited,
            Method::PushOff => GENERAL,
            Method::Enclose | Method::Run { .. } => GENERAL | feature::ARRIVAL_CAPTURES,
            Method::Flank(_) | Method::Touch(_) | Method::Surround | Method::Row(_) => {
                feature::ARRIVAL_CAPTURES | limited
            }
        }
}

fn of_test(test: &Test) -> u32 {
    all(&test.facts, |fact| match fact {
        Fact::Has { .. } | Fact::Pieces { .. } | Fact::On(_) | Fact::NextTo { .. } | Fact::InCheck | Fact::Phase(_) => {
            0
        }
        Fact::Roll(_) | Fact::PitHas { .. } | Fact::SideIsEmpty { .. } => 0,
        Fact::CanPlay(_) | Fact::Deal(_) | Fact::Compared(..) => 0,
        Fact::Turn(_) => feature::TALLIES | feature::TURN_COUNTS,
    })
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
        reactions,
        forbidden,
    } = phase;
    let of_option = |option: &TurnOption| match option {
        TurnOption::Pass => feature::PASSING,
        TurnOption::OfferDraw => feature::MENUS,
    };
    // Whether a board can be repeated at all is for the tables to say.
    let of_ban = |ban: &Ban| match ban {
        Ban::Placing | Ban::Moving | Ban::QuietMove | Ban::RepeatedBoard => 0,
        Ban::PreviousBoard => feature::TALLIES | feature::RETURN_BAN | feature::HASH,
        Ban::Capture => feature::CAPTURE_BAN,
    };
    let of_cause = |cause: &Cause| match cause {
        Cause::RepeatedMove | Cause::AllPass | Cause::Turns(_) | Cause::QuietTurns(_) => 0,
        Cause::CannotMove | Cause::Lull(_) => feature::TALLIES,
        Cause::Occurs(_) => feature::TALLIES | feature::HASH,
        Cause::If(test) => feature::TALLIES | of_test(test),
    };
    all(options, of_option)
        | all(bans, of_ban)
        | all(checks, of_check)
        | all(reactions, |reaction| reaction.test.as_ref().map_or(0, of_test))
        | all(reactions, |reaction| all(&reaction.effects, |deed| deed.effect.test().map_or(0, of_test)))
        | all(forbidden, of_test)
        | all(stalemates, |rule| of_cause(&rule.cause))
        | when(*moves_per_turn > 1, feature::LONG_TURNS)
        | when(*simultaneous || !cloaked.is_empty(), feature::SECRETS)
}

fn of_check(Check { condition, ruling: _, only_for: _, in_phase: _, statement: _ }: &Check) -> u32 {
    match condition {
        Condition::Row(_) | Condition::Connect { .. } | Condition::Reach { .. } | Condition::Fill(_) => 0,
        Condition::Captured(_) | Condition::Fewer { .. } | Condition::NoLegalMove | Condition::Checkmated => 0,
        Condition::Holds(test) => feature::TESTED_CHECKS | of_test(test),
        Condition::Form(_) | Condition::Group { .. } => feature::PATTERNS,
        Condition::BoardsInARow(_) => feature::CLAIMS,
        Condition::AllFinished => feature::TRACKS,
    }
}

fn all<T>(primitives: &[T], needs: impl Fn(&T) -> u32) -> u32 {
    primitives.iter().fold(0, |features, primitive| features | needs(primitive))
}

pub(super) fn when(needed: bool, features: u32) -> u32 {
    if needed { features } else { 0 }
}
