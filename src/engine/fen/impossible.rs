//! The positions that are refused. Each test holds only where the rules make it certain, so no game ever reaches one.

use super::board::on_board;
use super::draft::Draft;
use super::rights::limits_of;
use super::{Codec, Read};
use crate::board::{Spot, SpotSet};
use crate::engine::{Move, Occupant, Setup, Stage, State, Step};
use crate::language::english::counted;
use crate::rules::{
    Ban, Cause, Condition, Fate, MoveLimit, Ownership, Piece, Power, Promotion, Timing, TurnOption, UNLIMITED,
};

/// Refuses unless something holds.
fn require(holds: bool, reason: impl FnOnce() -> String) -> Read {
    if holds { Ok(()) } else { Err(reason()) }
}

impl Codec<'_> {
    /// What can be told without the engine, which relies on it.
    pub(super) fn refuse_impossible(&self, draft: &Draft) -> Read {
        let setup = &draft.setup;
        for (spot, piece) in setup.cells.iter().enumerate().filter_map(|(spot, cell)| Some((spot, (*cell)?))) {
            self.refuse_piece(draft, spot, piece)
                .map_err(|why| format!("the {} on {} {why}", self.alphabet.name(piece), self.spot_name(spot)))?;
        }
        self.refuse_counts(setup)?;
        if !self.effects.changes_pieces() && self.rules.sharing.is_none() {
            self.refuse_reserves(setup)?;
            (0..self.rules.players.min(self.rules.colors.len()))
                .try_for_each(|player| self.refuse_royals(setup, player))?;
        }
        self.refuse_effects(draft)?;
        self.refuse_cards(draft)?;
        self.refuse_turn(draft)?;
        self.refuse_step(draft)?;
        self.refuse_rights(draft)?;
        self.refuse_claims(draft)?;
        self.refuse_boxes(setup)?;
        self.refuse_secrets(setup)
    }

    /// What the engine can tell, once the position is set up.
    pub(super) fn refuse_unplayable(&self, draft: &Draft, state: &State) -> Read {
        if let Some(spot) = (draft.setup.castling - state.setup().castling).first() {
            return Err(format!(
                "the piece on {} has a right to castle, but no partner that has",
                self.spot_name(spot)
            ));
        }
        if let Some(spot) = draft.active_spot().filter(|_| state.legal_moves().contains(&Move::PASS)) {
            return Err(format!("the piece on {} is in mid-move, but has no way to go on", self.spot_name(spot)));
        }
        let (player, previous) = (usize::from(draft.setup.turn.player), self.previous(draft));
        let is_wrong = previous != player
            && draft.ended.is_none()
            && !draft.is_under_way()
            && self.checks_are_answered()
            && state.is_in_check(previous);
        require(!is_wrong, || {
            format!("{} is in check, but {} is to move", self.player_name(previous), self.player_name(player))
        })
    }

    /// An error completes a sentence about the piece.
    fn refuse_piece(&self, draft: &Draft, spot: Spot, piece: Occupant) -> Read {
        let (rules, setup) = (self.rules, &draft.setup);
        require(rules.board.spots().contains(spot), || "stands where the board has a gap".to_owned())?;
        if self.effects.changes_pieces() {
            return require(rules.can_have_color(piece.piece, piece.color), || {
                "is a piece that this game never has".to_owned()
            });
        }
        require(self.can_appear(piece), || "is a piece that this game never has".to_owned())?;
        if let Some(first) = setup.origins[spot] {
            let name = &rules.pieces[first].name;
            require(self.descendants(vec![first]).contains(&piece.piece), || format!("cannot have been a {name}"))?;
        }
        if let Some(stacks) = rules.board.stack_count().filter(|_| self.start.cells[spot].is_none()) {
            let is_locked =
                |spot| rules.phases.iter().flat_map(|phase| &phase.locked).any(|locked| locked.contains(spot));
            let mut below = (spot % stacks..spot).step_by(stacks);
            require(below.all(|it| setup.cells[it].is_some() || is_locked(it)), || {
                "floats above an empty spot".to_owned()
            })?;
        }

        // Otherwise it has come there by a move of its own.
        let is_exempt = self.start.cells[spot] == Some(piece)
            || draft.active_spot() == Some(spot)
            || self.has_fate(|fate| fate == Fate::Converted)
            || rules.pieces.iter().any(|other| other.can_become(piece.piece));
        let is_owned = rules.ownership == Ownership::Assigned && piece.color < rules.players;
        let mut owners = (0..rules.players).filter(|&player| !is_owned || player == piece.color);
        let rules_of = |player: usize| (&rules.pieces_of(player)[piece.piece], rules.sides[player]);
        let may_stop = |(rules, side): (&Piece, _)| rules.stops_on.is_none_or(|it| it.seen_from(side).contains(spot));
        require(is_exempt || owners.clone().map(rules_of).any(may_stop), || {
            "stands where it may never stop".to_owned()
        })?;

        let is_partner = |power: &Power| matches!(*power, Power::Castles { with, steps: _ } if with == piece.piece);
        let must_change = |(rules, side): (&Piece, _)| {
            let changes = |Promotion { on, optional, when_moving, into: _, timing: _ }: &Promotion| {
                !optional && on.seen_from(side).contains(spot) && !(*when_moving && self.can_be_placed(piece.piece))
            };
            rules.promotions.iter().any(changes)
        };
        require(
            is_exempt
                || rules.every_piece().flat_map(|piece| &piece.powers).any(is_partner)
                || rules.every_piece().any(|piece| piece.pushes().is_some())
                || !owners.all(|player| must_change(rules_of(player))),
            || "would have become another piece there".to_owned(),
        )
    }

    fn can_appear(&self, Occupant { color, piece }: Occupant) -> bool {
        if color == self.rules.neutral_color() || self.rules.pieces[piece].is_neutral() {
            return self.rules.can_have_color(piece, color);
        }
        let colors_change = self.has_fate(|fate| match fate {
            Fate::Converted | Fate::Reincarnated | Fate::Demoted => true,
            Fate::Removed | Fate::Returned | Fate::Swapped => false,
        });
        let is_given =
            |&piece: &usize| self.supply(Occupant { color, piece }) > 0 || colors_change && self.is_given(piece);
        is_given(&piece) || self.descendants((0..self.rules.pieces.len()).filter(is_given).collect()).contains(&piece)
    }

    /// Some kinds, and all that they can become in time.
    fn descendants(&self, mut kinds: Vec<usize>) -> Vec<usize> {
        let pieces = &self.rules.pieces;
        let is_next =
            |kinds: &[usize], into| !kinds.contains(&into) && kinds.iter().any(|&it| pieces[it].can_become(into));
        while let Some(next) = (0..pieces.len()).find(|&into| is_next(&kinds, into)) {
            kinds.push(next);
        }
        kinds
    }

    fn refuse_reserves(&self, setup: &Setup) -> Read {
        let (rules, pieces) = (self.rules, self.alphabet.every_piece());
        let is_stray =
            |color: usize, kind: usize| setup.reserves[color][kind] > 0 && !rules.can_have_color(kind, color);
        let has_stray = (0..rules.color_count()).any(|color| (0..rules.pieces.len()).any(|kind| is_stray(color, kind)));
        require(!has_stray, || "its reserves hold a piece that this game never has".to_owned())?;
        let held = |piece: Occupant| u64::from(setup.reserves[piece.color][piece.piece]);
        for piece in pieces.clone().filter(|&piece| held(piece) != u64::from(UNLIMITED)) {
            let (name, first) = (self.alphabet.name(piece), u64::from(rules.pieces[piece.piece].reserve[piece.color]));
            let refills = rules.reincarnates()
                && self.can_appear(piece)
                && self.can_be_placed(piece.piece)
                && !(self.piece(piece).has(Power::Royal) && self.royals_are_safe());
            require(held(piece) <= first || refills, || match first {
                0 => format!("no {name} is ever in reserve"),
                _ => format!("the reserve of each {name} never holds more than {first}"),
            })?;
            let is_fixed = first > 0
                && !self.has_fate(|fate| fate != Fate::Removed)
                && !rules.pieces.iter().any(|other| other.can_become(piece.piece));
            let (count, supply) = (self.placed(setup, piece) + held(piece), self.supply(piece));
            require(!is_fixed || count <= supply, || {
                format!("it has {count} of the {name} on the board and in reserve, but the game has {supply}")
            })?;
        }
        let (count, supply) = pieces.fold((0, 0), |(count, supply), it| (count + held(it), supply + self.supply(it)));
        require(count <= supply || supply >= u64::from(UNLIMITED), || {
            format!("its reserves hold {count} pieces, but the game has only {supply}")
        })
    }

    fn refuse_royals(&self, setup: &Setup, color: usize) -> Read {
        let pieces = self.rules.pieces_of(color);
        let (royals, commoners): (Vec<usize>, Vec<usize>) =
            (0..pieces.len()).partition(|&it| pieces[it].has(Power::Royal));
        let becomes = |some: &[usize], others: &[usize]| {
            some.iter().any(|&it| others.iter().any(|&to| pieces[it].can_become(to)))
        };
        let own = || royals.iter().map(|&piece| Occupant { color, piece });
        let supply: u64 = own().map(|piece| self.supply(piece)).sum();
        let count: u64 =
            own().map(|piece| on_board(setup, piece) + u64::from(setup.reserves[color][piece.piece])).sum();
        if count == supply || supply >= u64::from(UNLIMITED) {
            return Ok(());
        }
        let is_possible = if count < supply {
            !self.royals_are_safe() || becomes(&royals, &commoners)
        } else {
            let gains = self.has_fate(|fate| fate != Fate::Removed && fate != Fate::Returned);
            becomes(&commoners, &royals) || gains && !(self.royals_are_safe() && self.rules.pieces_by_player.is_empty())
        };
        require(is_possible, || {
            let what = if let [only] = royals[..] { pieces[only].name.as_str() } else { "royal piece" };
            let (player, what) =
                (self.player_name(color), if count == 0 { format!("no {what}") } else { counted(count, what) });
            format!("{player} has {what}, but always has {supply} in this game")
        })
    }

    /// Whether no turn can end with its player in check.
    fn checks_are_answered(&self) -> bool {
        let [phase] = &self.rules.phases[..] else { return false };
        let ends_the_stuck = phase.stalemates.iter().any(|rule| rule.cause == Cause::CannotMove)
            || phase.checks.iter().any(|check| {
                check.only_for.is_none() && matches!(check.condition, Condition::NoLegalMove | Condition::Checkmated)
            });
        // With these a threat depends on more than the position that it is judged in.
        let is_fickle = |piece: &Piece| {
            piece.has(Power::LongestCapture) || limits_of(piece).any(|limit| matches!(limit, MoveLimit::If(_)))
        };
        let effects = &self.effects;
        ends_the_stuck
            && !(effects.changes_pieces()
                || effects.reorders
                || effects.has_options
                || !phase.forbidden.is_empty()
                || self.rules.has_chance())
            && !(phase.forbids(Ban::RepeatedBoard) || phase.forbids(Ban::PreviousBoard))
            && !self.rules.every_piece().any(is_fickle)
            && !(0..self.rules.players).any(|player| self.game.usual_start().is_in_check(player))
    }

    /// Whether no royal piece can ever be taken.
    fn royals_are_safe(&self) -> bool {
        let phase = &self.rules.phases[0];
        (&phase.plays[..], phase.moves_per_turn, self.rules.first_turn_moves.unwrap_or(1)) == (&[true; 2], 1, 1)
            && self.checks_are_answered()
    }

    fn refuse_turn(&self, draft: &Draft) -> Read {
        let (turn, phase) = (&draft.setup.turn, self.phase(draft));
        let (name, limit) = (self.player_name(turn.player.into()), self.game.turn_limit(turn.phase.into()));
        require(phase.plays[usize::from(turn.player)], || format!("{name} takes no turns in this phase"))?;
        require(self.rules.swap || !turn.swapped, || "this game has no swap".to_owned())?;
        // A move that ends the game, and a swap, can each add a turn to the count.
        require(turn.turns <= limit.saturating_add(1), || {
            format!("it comes after {}, but play stops after {limit}", counted(turn.turns, "turn"))
        })?;
        let allowed = if phase.simultaneous { 1 } else { self.moves_allowed(draft) };
        require(turn.moves_made < allowed, || format!("this turn is over after {}", counted(allowed, "move")))?;
        require(draft.ko.is_none() || phase.forbids(Ban::PreviousBoard), || "this phase has no rule of ko".to_owned())
    }

    fn refuse_step(&self, draft: &Draft) -> Read {
        let (rules, setup, turn) = (self.rules, &draft.setup, &draft.setup.turn);
        let (phase, player) = (self.phase(draft), usize::from(turn.player));
        let piece = &rules.pieces_of(player)[if draft.active_spot().is_some() { turn.arrival.piece() } else { 0 }];
        let is_own = !piece.is_neutral() && (rules.ownership != Ownership::Assigned || turn.arrival.color() == player);
        let can_chain = piece.ever_chains();
        let offers = phase.offers(TurnOption::OfferDraw) && !draft.is_under_way();
        let people = rules.players - usize::from(rules.chaos);
        let (is_possible, chains) = match turn.stage {
            Stage::Free => (true, false),
            Stage::Step(Step::JumpOn) => (is_own && can_chain, true),
            Stage::Step(Step::Pick { chains }) => (is_own && piece.ever_picks() && (can_chain || !chains), chains),
            Stage::Step(Step::Answer { player: other }) => {
                (offers && other != turn.player && player.max(other.into()) < people, false)
            }
            Stage::Step(Step::Effect { .. }) => (self.effects.chooses, false),
            Stage::Step(Step::Chance { .. }) => (rules.has_chance(), false),
            Stage::Over => (offers, false),
        };
        require(is_possible && (turn.stage == Stage::Free || !phase.simultaneous), || {
            format!("the rules give {} no such step", self.player_name(player))
        })?;
        let is_picking = matches!(turn.stage, Stage::Step(Step::Pick { .. }));
        let picks_a_run = is_picking && piece.takes_runs();
        require(chains || picks_a_run || setup.came_from.is_none(), || {
            "`from=` needs a chain of jumps in hand".to_owned()
        })?;
        require(!picks_a_run || setup.came_from.is_some(), || "the pick of a run needs `from=`".to_owned())?;
        require(chains || setup.trail.is_empty(), || "`trail=` needs a chain in hand".to_owned())?;
        require(setup.becoming.is_none_or(|(into, _)| is_picking && piece.can_become(into)), || {
            "`becoming=` needs a piece that has a pick to make, and can become that".to_owned()
        })?;
        let waits = |piece: &Piece| piece.promotions.iter().any(|promotion| promotion.timing == Timing::AtEnd);
        require(!setup.has_changed || draft.active_spot().is_some() && rules.every_piece().any(waits), || {
            "`changed=` needs a move in hand, and a promotion at the end of a move".to_owned()
        })?;
        let stays = draft.active_spot().is_some() && rules.every_piece().any(|piece| piece.has(Power::CaptivesStay));
        let is_captive = |spot: Spot| {
            let is_enemy = |it: Occupant| rules.ownership != Ownership::Assigned || it.color != player;
            stays && draft.active_spot() != Some(spot) && setup.cells[spot].is_some_and(is_enemy)
        };
        self.require_of(&setup.doomed, is_captive, "holds no captive that stays until the move in hand ends")
    }

    fn refuse_rights(&self, draft: &Draft) -> Read {
        let setup = &draft.setup;
        let castlers = self.start.castling & self.at_home(setup);
        if let Some(spot) = (setup.castling - castlers).first() {
            let piece = self.start.cells[spot].filter(|_| self.start.castling.contains(spot));
            let (piece, spot) = (piece.map(|piece| self.alphabet.name(piece)), self.spot_name(spot));
            return Err(match piece {
                Some(piece) => format!("its rights to castle need a {piece} on {spot}"),
                None => format!("no piece that can castle starts on {spot}"),
            });
        }
        if let Some(crossed) = draft.crossed.filter(|_| setup.passer.is_none()) {
            let (player, crossed) = (self.player_name(self.passing_player(draft)), self.spot_name(crossed));
            return Err(format!("no piece of {player}'s that can be taken en passant has just crossed {crossed}"));
        }
        if let Some((passer, crossed)) = setup.passer {
            let can_pass = |spot: Spot| setup.cells[spot].is_some_and(|piece| self.piece(piece).has(Power::EnPassant));
            self.require_of(&SpotSet::single(passer), can_pass, "holds no piece that can be taken en passant")?;
            self.require_of(
                &crossed,
                |spot| setup.cells[spot].is_none(),
                "is not empty, so it has not just been crossed",
            )?;
        }
        let able = self.with_first_moves(setup);
        self.require_of(&setup.unmoved, |spot| able.contains(spot), "holds no piece with a rule for its first move")
    }

    fn refuse_secrets(&self, setup: &Setup) -> Read {
        let cloaks = self.rules.cloaks();
        for (player, bumped) in setup.bumped.iter().enumerate() {
            let is_another = |spot: Spot| cloaks && setup.cells[spot].is_some_and(|piece| piece.color != player);
            self.require_of(bumped, is_another, "holds no hidden piece to bump into")?;
        }
        // Each try takes a spot, or finds one taken.
        let most = if cloaks { 2 * setup.cells.len() as u32 } else { 0 };
        require(setup.attempts.iter().all(|&tries| tries <= most), || {
            format!("nobody can have had more than {most} tries")
        })?;
        let started: SpotSet =
            (0..setup.cells.len()).filter(|&spot| cloaks && self.start.cells[spot].is_some()).collect();
        self.require_of(
            &started,
            |spot| setup.cells[spot] == self.start.cells[spot],
            "has lost the piece that starts there",
        )
    }

    /// `fault` completes a sentence about the first spot that does not fit.
    fn require_of(&self, spots: &SpotSet, fits: impl Fn(Spot) -> bool, fault: &str) -> Read {
        spots.iter().find(|&spot| !fits(spot)).map_or(Ok(()), |spot| Err(format!("{} {fault}", self.spot_name(spot))))
    }
}
