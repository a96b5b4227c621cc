//! Which parts of a position a game's rules can ask about. Only those get planes.

use super::grid::Grid;
use super::{passing, usable};
use crate::board::SpotSet;
use crate::engine::Game;
use crate::rules::{
    Ban, CardEffect, Cause, Condition, Effect, Fate, GiveTo, Kinds, Method, MoveLimit, Ownership, Past, Phase, Piece,
    Power, Rules, Ruling, Target, Timing, TurnOption, UNLIMITED,
};

pub(super) struct Parts {
    /// How many players there are beside Chaos.
    pub people: usize,
    /// What planes call each player, from the observer on.
    pub whose: Vec<String>,
    pub is_assigned: bool,
    pub has_secrets: bool,
    pub cloaks: bool,
    pub past: Past,
    /// How many kinds of piece have a player's color.
    pub owned_kinds: usize,
    /// The kinds that can be in a reserve.
    pub placeable: Kinds,
    /// The kinds whose reserves can change.
    pub held: Vec<usize>,
    /// The kinds to which a captive can be demoted.
    pub origins: Kinds,
    pub has_gaps: bool,
    pub small_boards: Vec<SpotSet>,
    /// By phase and then by player, the spots to reach, fill or connect. Empty if there never are any.
    pub goals: Vec<Vec<SpotSet>>,

    pub first_moves: bool,
    pub castling: bool,
    pub en_passant: bool,
    pub bans_boards: bool,

    pub chains: bool,
    pub picks: bool,
    pub captives_stay: bool,
    pub trails: bool,
    /// Whether a promotion can be waiting in the middle of a move.
    pub promotes_late: bool,
    /// The effects that offer a choice, each by its phase, its rule and its place in that.
    pub choices: Vec<[usize; 3]>,
    pub long_turns: bool,
    pub offers: bool,

    pub counts_passes: bool,
    pub counts_positions: bool,
    pub limits_turns: bool,
    pub limits_quiet_turns: bool,
    /// The most lulls in one phase.
    pub lulls: usize,

    pub reorders: bool,
    pub puts_out: bool,
    pub goes_again: bool,
    pub skips: bool,
    pub reverses: bool,
    pub misses: bool,
    pub dice: usize,
    pub finishes: bool,
    pub bounces: bool,
    pub plays_cards: bool,
    pub passes_cards: bool,
}

impl Parts {
    pub fn of(game: &Game, grid: &Grid) -> Self {
        let rules = game.rules();
        let (people, reach, past) = (rules.players - usize::from(rules.chaos), rules.effect_reach(), Past::of(rules));
        let any_piece = |test: fn(&Piece) -> bool| rules.every_piece().any(test);
        let any_power = |power: Power| rules.every_piece().any(|piece| piece.has(power));
        let any_phase = |test: fn(&Phase) -> bool| rules.phases.iter().any(test);
        let any_effect = |test: fn(&Effect) -> bool| rules.effects().any(test);
        let owned = if rules.lacks_pieces() { &[] } else { rules.owned_pieces() };
        let placeable = usable::placeable_kinds(game);
        let is_held = |&kind: &usize| {
            let reserve = &owned[kind].reserve[..rules.colors.len()];
            let can_change = |&count: &u32| count != UNLIMITED && (count > 0 || rules.reincarnates());
            placeable.contains(kind) && reserve.iter().any(can_change)
        };
        let may_change = |&kind: &usize| {
            any_effect(|effect| matches!(effect, Effect::Become(_)))
                || (0..rules.players).any(|player| !rules.pieces_of(player)[kind].promotions.is_empty())
        };
        let demotes = any_piece(|piece| piece.captives == Fate::Demoted);
        let chains = any_power(Power::CapturesOn)
            || any_piece(|piece| piece.methods().any(|it| matches!(it, Method::Jump { chains: true, .. })));
        let picks = any_piece(|piece| piece.ever_picks() || piece.takes_runs());
        let waits = any_piece(|piece| piece.promotions.iter().any(|promotion| promotion.timing == Timing::AtEnd));
        let lulls = |phase: &Phase| phase.stalemates.iter().filter(|rule| matches!(rule.cause, Cause::Lull(_))).count();
        Self {
            people,
            whose: (0..rules.players).map(|step| whose(step, people)).collect(),
            is_assigned: rules.ownership == Ownership::Assigned,
            has_secrets: game.has_secrets(),
            cloaks: rules.cloaks(),
            owned_kinds: owned.len(),
            held: (0..owned.len()).filter(is_held).collect(),
            placeable,
            origins: (0..owned.len()).filter(|_| demotes).filter(may_change).collect(),
            has_gaps: rules.board.spots().len() < grid.first_card,
            small_boards: if rules.claiming.applies() { rules.board.small_boards() } else { Vec::new() },
            goals: goals(rules),

            first_moves: any_piece(asks_for_first_moves),
            castling: any_piece(|piece| piece.powers.iter().any(|power| matches!(power, Power::Castles { .. }))),
            en_passant: any_power(Power::EnPassant),
            bans_boards: any_phase(|phase| phase.forbids(Ban::RepeatedBoard) || phase.forbids(Ban::PreviousBoard)),

            chains,
            picks,
            captives_stay: any_power(Power::CaptivesStay),
            trails: any_power(Power::NeverRevisits),
            promotes_late: picks && any_piece(|piece| !piece.promotions.is_empty()) || chains && waits,
            choices: choices(rules),
            long_turns: !passing::has_single_moves(rules),
            offers: any_phase(|phase| phase.offers(TurnOption::OfferDraw)),

            counts_passes: past.phases.iter().any(|phase| phase.passes),
            counts_positions: past.phases.iter().any(|phase| phase.positions),
            limits_turns: any_phase(|phase| phase.turn_limit().is_some()),
            limits_quiet_turns: any_phase(|phase| phase.quiet_turn_limit().is_some()),
            lulls: rules.phases.iter().map(lulls).max().unwrap_or(0),

            reorders: reach.reorders,
            puts_out: reach.puts_out,
            goes_again: any_effect(|effect| *effect == Effect::GoAgain),
            skips: any_effect(|effect| *effect == Effect::Skip),
            reverses: any_effect(|effect| *effect == Effect::Reverse),
            misses: any_effect(|effect| matches!(effect, Effect::Miss(_))),
            dice: rules.all_dice().iter().map(|dice| usize::from(dice.count)).max().unwrap_or(0),
            finishes: any_piece(|piece| piece.racing.finish.is_some()),
            bounces: any_piece(|piece| piece.racing.bounces),
            plays_cards: rules.cards.iter().flat_map(|cards| &cards.phases).any(|play| play.goes_to.is_some())
                || any_effect(|effect| matches!(effect, Effect::Cards(CardEffect::Give(..)))),
            passes_cards: any_effect(|effect| {
                matches!(effect, Effect::Cards(CardEffect::Give(GiveTo::Neighbor(_), _)))
            }),
            past,
        }
    }

    /// Whether a move can be waiting for a further choice.
    pub fn has_steps(&self) -> bool {
        self.chains || self.picks || !self.choices.is_empty()
    }
}

fn whose(step: usize, people: usize) -> String {
    match step {
        0 => "own".to_owned(),
        _ if step == people => "chaos".to_owned(),
        _ if people == 2 => "enemy".to_owned(),
        _ => format!("seat +{step}"),
    }
}

fn asks_for_first_moves(piece: &Piece) -> bool {
    let of_captures = piece.captures.iter().flat_map(|capture| &capture.limits);
    piece.moves.iter().flat_map(|movement| &movement.limits).chain(of_captures).any(|it| *it == MoveLimit::FirstMove)
}

fn choices(rules: &Rules) -> Vec<[usize; 3]> {
    let mut choices = Vec::new();
    for (phase, rules) in rules.phases.iter().enumerate() {
        for (rule, reaction) in rules.reactions.iter().enumerate() {
            let offering = reaction.effects.iter().enumerate().filter(|(_, deed)| {
                matches!(
                    deed.effect,
                    Effect::Place { .. } | Effect::Move { .. } | Effect::Rotate(_) | Effect::Choose(_)
                ) || matches!(deed.effect, Effect::Take { target: Target::One(_), .. })
                    || matches!(deed.effect, Effect::Cards(CardEffect::Give(..)))
            });
            choices.extend(offering.map(|(deed, _)| [phase, rule, deed]));
        }
    }
    choices
}

fn goals(rules: &Rules) -> Vec<Vec<SpotSet>> {
    let of_player = |phase: &Phase, player: usize| {
        let wins =
            phase.checks.iter().filter(|it| it.ruling == Ruling::Wins && it.only_for.is_none_or(|it| it == player));
        let regions = wins.flat_map(|check| match &check.condition {
            Condition::Connect { items, .. } => &items[..],
            Condition::Reach { region, .. } | Condition::Fill(region) => std::slice::from_ref(&**region),
            _ => &[],
        });
        regions.fold(SpotSet::EMPTY, |all, region| all | *region.seen_from(rules.sides[player]))
    };
    let of_phase = |phase| (0..rules.players).map(|player| of_player(phase, player)).collect();
    let goals: Vec<Vec<SpotSet>> = rules.phases.iter().map(of_phase).collect();
    if goals.iter().flatten().all(SpotSet::is_empty) { Vec::new() } else { goals }
}
