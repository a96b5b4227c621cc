//! A position in the terms of its text, and the ways between that and a [`State`].

use super::{Codec, Read};
use crate::board::{Spot, SpotSet};
use crate::engine::agenda::Occasion;
use crate::engine::setup::board_hash;
use crate::engine::{Ending, Move, Outcome, Setup, Stage, State, Step};
use crate::language::english::counted;
use crate::language::source::excerpt;
use crate::rules::{Ban, Cause, Condition, MAX_SEATS, Phase, Power, Reaction, Trigger};

pub(super) struct Draft {
    /// Its deadlines, the moves that its turn allows, the boards that were left and the choices of a round are worked out
    /// from the rest.
    pub setup: Setup,
    /// What the fields of FEN say.
    pub rights: SpotSet,
    pub crossed: Option<Spot>,
    pub clock: u32,
    pub move_number: u32,

    /// For each of the phase's [`clock_lengths`], the turns that it has counted, with the one in hand if that has begun.
    pub clocks: Vec<u32>,
    /// A move that would bring back the board as the player last left it.
    pub ko: Option<String>,
    /// The moves of a simultaneous round so far.
    pub choices: Vec<String>,
    /// Whether the checks and the causes of stalemate wait until after the next move, as at the start of a phase.
    pub is_untested: bool,
    /// How a game with effects ended, where its position does not show that.
    pub ended: Option<Ending>,
    /// Whether the rules for the start of the turn, which roll, have yet to act.
    pub roll_is_due: bool,
    /// Whether Chance is to move, and not with a die.
    pub is_dealing: bool,
}

impl Draft {
    pub fn new(setup: Setup, rights: SpotSet, crossed: Option<Spot>, clock: u32, move_number: u32) -> Self {
        let (clocks, choices) = (Vec::new(), Vec::new());
        Self {
            setup,
            rights,
            crossed,
            clock,
            move_number,
            clocks,
            ko: None,
            choices,
            is_untested: false,
            ended: None,
            roll_is_due: false,
            is_dealing: false,
        }
    }

    /// Whether a piece has been placed or moved in this turn.
    pub fn is_under_way(&self) -> bool {
        self.setup.turn.moves_made > 0 || self.active_spot().is_some() || self.setup.turn.awaits_effect()
    }

    /// Where the piece stands that is in mid-move.
    pub fn active_spot(&self) -> Option<Spot> {
        match self.setup.turn.stage {
            Stage::Step(Step::JumpOn | Step::Pick { .. }) => Some(self.setup.turn.arrival.to()),
            Stage::Free
            | Stage::Step(Step::Answer { .. } | Step::Effect { .. } | Step::Chance { .. })
            | Stage::Over => None,
        }
    }
}

/// How many turns each lull of a phase lasts, and then how many may go by without a capture.
pub(super) fn clock_lengths(phase: &Phase) -> Vec<u32> {
    lulls(phase).chain(phase.quiet_turn_limit().map(|(turns, _)| turns)).collect()
}

fn lulls(phase: &Phase) -> impl Iterator<Item = u32> {
    phase.stalemates.iter().filter_map(|rule| if let Cause::Lull(lull) = rule.cause { Some(lull.turns) } else { None })
}

impl Codec<'_> {
    /// Those who take turns in the phase.
    pub(super) fn players(&self, draft: &Draft) -> Vec<usize> {
        (0..self.rules.players).filter(|&player| self.phase(draft).plays[player]).collect()
    }

    /// The player whose turn came before.
    pub(super) fn previous(&self, draft: &Draft) -> usize {
        let (players, player) = (self.players(draft), usize::from(draft.setup.turn.player));
        players.iter().rfind(|&&other| other < player).or(players.last()).copied().unwrap_or(player)
    }

    /// How many turns one number of a move has, and how many more than its whole numbers the phase has had.
    pub(super) fn turns_of_a_number(&self, draft: &Draft) -> (u32, u32) {
        let (players, turn) = (self.players(draft), &draft.setup.turn);
        let earlier = players.iter().filter(|&&other| other < turn.player.into()).count() as u32;
        match self.phase(draft).simultaneous {
            true => (1, 0),
            false => (players.len() as u32, earlier + u32::from(turn.swapped && turn.phase == 0)),
        }
    }

    /// The position as it is written, with its ending if a reader could not find that out.
    pub(super) fn draft_to_write(&self, state: &State) -> Draft {
        let mut draft = self.draft_of(state, true);
        self.find_ending(state, &mut draft);
        if draft.ended.is_some() {
            // A reader that is told the ending does not take the turn back.
            draft = Draft { ended: draft.ended, is_untested: false, ..self.draft_of(state, false) };
            draft.setup.turn.looming = None;
        }
        draft
    }

    fn draft_of(&self, state: &State, hands_on: bool) -> Draft {
        let mut draft = Draft::new(state.setup(), SpotSet::EMPTY, None, 0, 1);
        draft.is_dealing = state.awaits_chance() && state.rolling().is_none();
        draft.roll_is_due = !draft.is_dealing && Self::put_off_the_roll(&mut draft.setup);
        let (phase, players) = (self.phase(&draft), self.players(&draft));
        let turn = &mut draft.setup.turn;
        let ending = turn.end.take().map(|(_, ending)| ending);
        if ending.is_some_and(|ending| ending != Ending::Agreement) {
            turn.stage = Stage::Free;
        }
        // A move that wins leaves the turn where it is, but FEN hands it on.
        if let Some(Ending::Check { index, player: _ }) = ending.filter(|_| hands_on)
            && !matches!(phase.checks[index as usize].condition, Condition::NoLegalMove | Condition::Checkmated)
        {
            turn.player = players.iter().copied().find(|&next| next > turn.player.into()).unwrap_or(players[0]) as u8;
            (turn.turns, turn.moves_made, turn.begun) = (turn.turns + 1, 0, false);
            self.number_the_move(&mut draft);
            self.assume(super::Extra::Turns, &mut draft);
            self.assume(super::Extra::Taken, &mut draft);
        }
        self.number_the_move(&mut draft);

        let Setup { turn, lull_ends, choices, .. } = draft.setup;
        let now = self.turns_counted(&draft);
        let ends = lull_ends.into_iter().take(lulls(phase).count()).chain([turn.deadline]);
        draft.clocks = clock_lengths(phase)
            .into_iter()
            .zip(ends)
            .map(|(length, end)| (now + length).saturating_sub(end))
            .collect();
        draft.clock = draft.clocks.first().copied().unwrap_or(0);

        draft.rights = self.lettered_rights(&draft.setup.castling);
        if turn.stage == Stage::Free && !self.can_take_en_passant(state, &draft.setup) {
            draft.setup.passer = None;
        }
        let first_crossed = draft.setup.passer.and_then(|(_, crossed)| crossed.first()).filter(|_| self.has_letters());
        draft.crossed = first_crossed
            .filter(|&spot| self.passer_of(&draft.setup, self.passing_player(&draft), spot) == draft.setup.passer);
        let chosen = players.iter().filter(|&&player| phase.simultaneous && player < turn.player.into());
        draft.choices = chosen.map(|&player| self.game.notation(choices[player])).collect();
        draft.ko = self.ko_of(&draft).map(|banned| self.game.notation(banned));
        draft
    }

    /// The turns of the phase, with the one in hand if anything can have happened in it.
    fn turns_counted(&self, draft: &Draft) -> u32 {
        let opens =
            |reaction: &Reaction| matches!(reaction.trigger, Trigger::Start | Trigger::TurnStart | Trigger::Cards(_));
        let has_opened = self.effects.changes_pieces() && self.phase(draft).reactions.iter().any(opens);
        draft.setup.turn.turns + u32::from(draft.is_under_way() || has_opened)
    }

    fn number_the_move(&self, draft: &mut Draft) {
        let (turns, more) = self.turns_of_a_number(draft);
        draft.move_number = draft.setup.turn.turns.saturating_sub(more) / turns + 1;
    }

    /// The player who made the latest move, if it was one of a piece.
    pub(super) fn passing_player(&self, draft: &Draft) -> usize {
        if draft.is_under_way() { draft.setup.turn.player.into() } else { self.previous(draft) }
    }

    fn can_take_en_passant(&self, state: &State, setup: &Setup) -> bool {
        let Some((_, crossed)) = setup.passer else { return false };
        let has_power = |spot: Spot| setup.cells[spot].is_some_and(|piece| self.piece(piece).has(Power::EnPassant));
        let takes = |legal: &Move| legal.travels() && crossed.contains(legal.to()) && has_power(legal.from());
        // In a finished game it may be the move that keeps a stalemate from being a checkmate.
        let moves =
            if state.outcome().is_some() { self.game.state_of(setup).legal_moves() } else { state.legal_moves() };
        moves.iter().any(takes)
    }

    fn ko_of(&self, draft: &Draft) -> Option<Move> {
        // No one move stands for a board that effects have been at.
        if !self.phase(draft).forbids(Ban::PreviousBoard) || self.effects.exists {
            return None;
        }
        let mut setup = draft.setup.clone();
        if draft.active_spot().is_none() {
            setup.turn.stage = Stage::Free;
        }
        let legal = self.game.state_of(&setup).legal_moves();
        setup.boards_left = [0; MAX_SEATS];
        self.game.state_of(&setup).legal_moves().into_iter().find(|each| each.arrives() && !legal.contains(each))
    }

    /// Leaves to the reader what it can find out by itself: that the game is over, and why.
    fn find_ending(&self, state: &State, draft: &mut Draft) {
        let standing = |state: &State| {
            let turn = state.turn();
            let effects = self.effects.exists.then(|| (*state.machine.ledger(), state.setup().cells, turn.stage));
            (turn.end, turn.phase, turn.looming.filter(|_| turn.end.is_none()), effects)
        };
        let looming = draft.setup.turn.looming;
        let is_last_left = matches!(state.ending(), Some(Ending::LastLeft { .. }));
        for guess in [(false, None), (false, looming), (true, None), (true, looming)] {
            (draft.is_untested, draft.setup.turn.looming) = guess;
            let read = self.set_up(draft).and_then(|read| self.judge(draft, read));
            if read.is_ok_and(|read| standing(&read) == standing(state)) && !is_last_left {
                return;
            }
        }
        if self.may_hide_its_ending() && state.ending().is_some() {
            (draft.is_untested, draft.setup.turn.looming, draft.ended) = (false, None, state.ending());
        }
    }

    /// Whether a game can end for a reason that its last position does not show: an effect, or the earlier boards.
    pub(super) fn may_hide_its_ending(&self) -> bool {
        self.effects.exists || self.rules.phases.iter().any(|phase| phase.forbids(Ban::RepeatedBoard))
    }

    /// The position as it stands, before any check is tried. In a simultaneous round, nobody has chosen yet.
    pub(super) fn set_up(&self, draft: &Draft) -> Read<State> {
        let (mut setup, phase) = (draft.setup.clone(), self.phase(draft));
        let turn = &mut setup.turn;
        let now = self.turns_counted(draft);
        let lengths = clock_lengths(phase).into_iter().zip(&draft.clocks);
        let mut ends = lengths.map(|(length, &clock)| now.saturating_add(length).saturating_sub(clock));
        let mut lull_ends = ends.by_ref().take(lulls(phase).count());
        setup.lull_ends = std::array::from_fn(|_| lull_ends.next().unwrap_or(u32::MAX));
        turn.deadline = ends.next().unwrap_or(u32::MAX).min(self.game.turn_limit(turn.phase.into()));
        turn.moves_allowed = self.moves_allowed(draft);
        turn.end = (turn.stage == Stage::Over).then(|| (Outcome::draw(self.rules.players), Ending::Agreement));
        if phase.simultaneous {
            turn.player = self.players(draft)[0] as u8;
        }
        setup.choices = [Move::PASS; MAX_SEATS];
        setup.agenda.due = draft.roll_is_due.then_some(Occasion::TurnStart);
        if !self.effects.exists {
            setup.boards_left = [0; MAX_SEATS];
        }

        if !self.effects.exists && self.rules.phases.iter().any(|phase| phase.forbids(Ban::PreviousBoard)) {
            let banned = draft.ko.as_ref().map(|ko| self.board_after(&setup, ko)).transpose()?;
            if draft.active_spot().is_none() && (setup.turn.turns > 0 || draft.is_under_way()) {
                setup.boards_left[self.passing_player(draft)] = board_hash(&setup.cells);
            }
            if let Some(banned) = banned {
                setup.boards_left[usize::from(setup.turn.player)] = banned;
            }
        }
        Ok(self.game.state_of(&setup))
    }

    pub(super) fn moves_allowed(&self, draft: &Draft) -> u32 {
        let turn = &draft.setup.turn;
        if self.rules.dice.each_is_a_move && draft.setup.agenda.occasion != Some(Occasion::TurnStart) {
            return self.unused_roll(draft).moves_left().max(1);
        }
        let first = self.rules.first_turn_moves.filter(|_| turn.turns == 0 && !turn.played_before);
        first.unwrap_or(self.phase(draft).moves_per_turn)
    }

    fn board_after(&self, setup: &Setup, written: &str) -> Read<u64> {
        let mut setup = setup.clone();
        if let Stage::Over | Stage::Step(Step::Answer { .. }) = setup.turn.stage {
            (setup.turn.stage, setup.turn.end) = (Stage::Free, None);
        }
        let mut state = self.game.state_of(&setup);
        state.apply(state.parse_move(written).map_err(|why| format!("in `ko={}`, {why}", excerpt(written)))?);
        Ok(board_hash(&state.setup().cells))
    }

    /// Ends the game or the phase if the position calls for that, and makes the choices of the round.
    pub(super) fn judge(&self, draft: &Draft, mut state: State) -> Read<State> {
        match draft.ended {
            Some(ending) => state.machine.end_as(ending),
            None => state.machine.judge_setup(!draft.is_untested),
        }
        let is_earlier = |&player: &usize| self.phase(draft).simultaneous && player < draft.setup.turn.player.into();
        let due = self.players(draft).into_iter().filter(is_earlier).count();
        if draft.choices.len() != due {
            let (due, given) = (counted(due, "player"), draft.choices.len());
            return Err(format!("{due} must have chosen a move in this round, and `choices=` gives {given}"));
        }
        for choice in &draft.choices {
            state
                .apply(state.parse_move(choice).map_err(|why| format!("for the choice `{}`, {why}", excerpt(choice)))?);
        }
        Ok(state)
    }
}
