//! Whether a pass can ever be legal. Where the rules leave any doubt, it is taken to be.

use crate::rules::{
    Ban, Cause, Condition, Effect, Method, Ownership, Phase, Piece, PlacingLimit, Reaction, Rules, Trigger, TurnOption,
    UNLIMITED,
};

pub(super) fn is_possible(rules: &Rules) -> bool {
    rules.phases.iter().enumerate().any(|(index, phase)| {
        let is_never_stuck =
            || ends_when_stuck(rules, phase) || always_has_a_move(rules, index) || all_are_stuck_together(rules, index);
        phase.offers(TurnOption::Pass) || rules.effect_reach().puts_out || !is_never_stuck()
    })
}

/// Whether every turn has just one move.
pub(super) fn has_single_moves(rules: &Rules) -> bool {
    !rules.dice.each_is_a_move
        && rules.first_turn_moves.is_none_or(|moves| moves == 1)
        && rules.phases.iter().all(|phase| phase.moves_per_turn == 1)
}

fn ends_when_stuck(rules: &Rules, phase: &Phase) -> bool {
    let is_judged = |player| {
        let mut checks = phase.checks.iter().filter(|check| check.condition == Condition::NoLegalMove);
        checks.any(|check| check.only_for.is_none_or(|only| only == player))
    };
    has_single_moves(rules)
        && !phase.simultaneous
        && (phase.stalemates.iter().any(|rule| rule.cause == Cause::CannotMove) || (0..rules.players).all(is_judged))
}

fn always_has_a_move(rules: &Rules, index: usize) -> bool {
    let is_free_option = |reaction: &Reaction| {
        matches!(reaction.trigger, Trigger::Option(_))
            && (&reaction.test, reaction.only_for) == (&None, None)
            && !reaction.effects.iter().any(|deed| matches!(deed.effect, Effect::Pay(..)))
    };
    let phase = &rules.phases[index];
    rules.card_play(index).is_some_and(|play| play.betting.is_some())
        || !rules.has_royals() && phase.forbidden.is_empty() && phase.reactions.iter().any(is_free_option)
}

/// Whether nobody can move once one player cannot, which ends the phase.
fn all_are_stuck_together(rules: &Rules, index: usize) -> bool {
    let phase = &rules.phases[index];
    let is_placed_alike = |piece: &Piece| {
        !piece.ever_moves()
            && !piece.methods().any(|method| method == Method::Surround)
            && piece.costs.is_empty()
            && piece.stops_on.is_none_or(|region| region.is_fixed())
            && piece.placing.iter().all(|limit| matches!(limit, PlacingLimit::On(region) if region.is_fixed()))
    };
    rules.pieces_by_player.is_empty()
        && rules.pieces.iter().all(is_placed_alike)
        && !rules.has_royals()
        && !rules.has_dice()
        && rules.seeds.as_ref().is_none_or(|seeds| seeds.sowing().is_none())
        && rules.card_play(index).is_none_or(|play| play.goes_to.is_none())
        && rules.sharing.is_none()
        && phase.locked.iter().all(|locked| *locked == phase.locked[0])
        && phase.bans.iter().all(|ban| matches!(ban, Ban::Placing | Ban::Moving))
        && phase.forbidden.is_empty()
        && !phase.reactions.iter().any(|reaction| matches!(reaction.trigger, Trigger::Option(_)))
        && (phase.cloaked.is_empty() || rules.try_again && has_room_for_all(rules, phase))
        && reserves_run_out_together(rules)
}

fn goes_anywhere(piece: &Piece) -> bool {
    piece.placing.is_empty() && piece.footprint.is_none() && piece.stops_on.is_none()
}

/// Whether a piece in reserve always has an empty spot. On a full board, some might have tries left and others none.
fn has_room_for_all(rules: &Rules, phase: &Phase) -> bool {
    let count = |piece: &Piece| {
        let standing = piece.start.iter().map(|spots| spots.len() as u64);
        piece.reserve.iter().map(|&count| u64::from(count)).chain(standing).sum::<u64>()
    };
    phase.locked[0].is_empty()
        && rules.board.stack_count().is_none()
        && rules.pieces.iter().all(goes_anywhere)
        && rules.pieces.iter().map(count).sum::<u64>() <= rules.board.spots().len() as u64
}

fn reserves_run_out_together(rules: &Rules) -> bool {
    let (players, reach) = (0..rules.players, rules.effect_reach());
    let stocks = || rules.owned_pieces().iter().map(|piece| &piece.reserve[..rules.colors.len()]);
    let never_changes = |stock: &[u32]| {
        stock.iter().all(|&count| count == UNLIMITED) || !rules.reincarnates() && stock.iter().all(|&count| count == 0)
    };
    if rules.ownership != Ownership::Assigned || stocks().all(never_changes) {
        return true;
    }
    // Otherwise each has to use up one piece a turn, and any piece has to do as well as another.
    let [phase] = &rules.phases[..] else { return false };
    let total = |player: usize| stocks().map(|stock| u64::from(stock[player])).sum::<u64>();
    let lasts = |one: usize, other: usize| total(other) <= total(one) + u64::from(other < one && !phase.simultaneous);
    has_single_moves(rules)
        && phase.plays.iter().all(|&plays| plays)
        && !(rules.reincarnates() || reach.reorders || rules.shuffles.is_some())
        && reach.puts.without(reach.neutral_kinds).is_empty()
        && stocks().flatten().all(|&count| count != UNLIMITED)
        && (rules.owned_pieces().len() == 1 || rules.owned_pieces().iter().all(goes_anywhere))
        && players.clone().all(|one| players.clone().all(|other| lasts(one, other)))
}
