//! Plays a whole game from its start, and remembers all of it.

mod endings;
mod history;
mod occasions;
mod secrets;
mod turns;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::acting::Done;
use super::{Agenda, Cells, Due, Effort, Judge, Marks, Position, Scrutiny, Standing};
use crate::board::{Shape, Spot, SpotSet};
use crate::engine::{Backs, Ending, IllegalMove, Layout, Move, Occupant, Outcome, Step};
use crate::rules::{Claims, Effect, Measure, Ownership, POINT, Piece, Rules, Trigger};
pub(in crate::engine) use history::Privileges;
use history::{Boards, History};
use occasions::Occasion;
use turns::{Tally, Turn};

/// A game in progress, by the reference engine alone.
pub(in crate::engine) struct Referee<'a> {
    position: Position<'a>,
    phase: usize,
    tally: Tally,
    turn: Turn,
    history: History,
    boards: Rc<RefCell<Boards>>,
    /// Whether an earlier phase had a move.
    has_begun: bool,
    swapped: bool,
    /// Who last placed or moved.
    last_mover: Option<usize>,
    /// By player, the hidden pieces that they have bumped into.
    discovered: Vec<SpotSet>,
    /// The players who have chosen in this simultaneous round, and their moves.
    choices: Vec<(usize, Move)>,
    end: Option<(Outcome, Ending)>,
    occasion: Occasion,
    /// The effects that have changed something, each with its phase.
    done: Vec<(usize, Done)>,
}

impl<'a> Referee<'a> {
    pub fn start(rules: &'a Rules) -> Self {
        // All fields are named, so that a new one does not compile until it has been thought about.
        let Rules {
            board,
            players,
            colors: _,
            pieces,
            phases,
            pieces_by_player: _,
            claiming: _,
            counted_regions: _,
            title: _,
            description: _,
            statements: _,
            classroom: _,
            chaos: _,
            partners: _,
            hostile: _,
            ownership: _,
            sides: _,
            first_turn_moves: _,
            swap: _,
            try_again: _,
            rankings: _,
            stalemate: _,
            extra_points: _,
            counters: _,
            option_names: _,
            stake: _,
            check_after_effects: _,
            clears_who_is_out: _,
            seeds,
            sharing,
            dice: _,
            tracks: _,
            cards,
            shuffles,
        } = rules;
        let (mut cells, mut reserves) = (vec![None; board.spot_count()], vec![Vec::new(); rules.color_count()]);
        for (piece, kind) in pieces.iter().enumerate() {
            let Piece {
                reserve,
                start,
                name: _,
                glyphs: _,
                placing: _,
                moves: _,
                stops_on: _,
                safe_on: _,
                enclosed_on: _,
                footprint: _,
                captures: _,
                captives: _,
                promotions: _,
                powers: _,
                costs: _,
                racing: _,
            } = kind;
            for color in 0..rules.color_count() {
                reserves[color].push(reserve[color]);
                start[color].iter().for_each(|spot| cells[spot] = Some(Occupant { color, piece }));
            }
        }
        for spot in (0..cells.len()).filter(|&spot| rules.is_shuffled(spot)) {
            cells[spot] =
                shuffles.as_ref().map(|shuffles| Occupant { color: rules.neutral_color(), piece: shuffles.back });
        }
        let standing: SpotSet = (0..cells.len()).filter(|&spot| cells[spot].is_some()).collect();
        let boards = Rc::new(RefCell::new(Boards::from(&cells)));

        let mut crowds: BTreeMap<_, u32> = BTreeMap::new();
        for spot in (0..cells.len()).filter(|_| sharing.is_some()) {
            crowds.extend(
                (0..rules.colors.len())
                    .filter(|&color| pieces[0].start[color].contains(spot))
                    .map(|color| ((spot, color), 1)),
            );
        }
        for &(color, spot, more) in sharing.iter().flat_map(|sharing| &sharing.more) {
            crowds.insert((spot, color), 1 + u32::from(more));
        }
        crowds.keys().rev().for_each(|&(spot, color)| cells[spot] = Some(Occupant { color, piece: 0 }));
        let position = Position {
            rules,
            crowds,
            seeds: seeds.iter().flat_map(|seeds| &seeds.start).map(|&count| count.into()).collect(),
            phase: &phases[0],
            player: 0,
            due: Due::Move,
            cells,
            reserves,
            captures: vec![0; *players],
            claims: Claims::default(),
            events: Vec::new(),
            marks: Marks { unmoved: standing, from_the_start: standing, ..Marks::default() },
            standing: Standing::at_the_start(rules),
            agenda: Agenda::default(),
            cards: cards.as_ref().map(|cards| Layout::of_deal(&cards.deck, 0, 0)).unwrap_or_default(),
            backs: Backs::at_the_start(rules),
            turns_had: vec![0; *players],
            earlier_boards: boards.clone(),
            scrutiny: Scrutiny::Full,
            depth: 0,
            effort: Rc::new(Effort::new()),
        };
        let mut referee = Self {
            position,
            history: History::default(),
            boards,
            phase: 0,
            tally: Tally::default(),
            turn: Turn::default(),
            has_begun: false,
            swapped: false,
            last_mover: None,
            discovered: vec![SpotSet::EMPTY; *players],
            choices: Vec::new(),
            end: None,
            occasion: Occasion::PhaseStart,
            done: Vec::new(),
        };
        referee.begin_phase(0);
        referee
    }

    /// Asks a judge for the player to move, who goes by what they see.
    fn ask<T>(&self, question: impl FnOnce(&Judge) -> T) -> T {
        let (player, is_first_move) = (self.position.player, self.turn.moves_made == 0);
        let seen = Position { cells: self.seen_by(player), ..self.position.clone() };
        let is_first_reply = player == 1 && !self.tally.has_played.contains(&1) && is_first_move;
        question(&Judge::new(&seen, is_first_move && !self.turn.begun, is_first_reply))
    }

    /// Whether a player can place or move on the true board. A try that is bound to fail does not count.
    fn can_move(&self, player: usize) -> bool {
        self.position.for_player(player).can_move()
    }

    /// Whether any player who plays can move, or could after some roll.
    fn anyone_could_move(&self) -> bool {
        let can_move = |position: &Position| self.playing().any(|player| position.for_player(player).can_move());
        let rolls_first = self.position.phase.starts_turns_with_a_roll();
        can_move(&self.position)
            || rolls_first
                && (self.position.rules.board.shape() == Shape::Nothing
                    || self.position.with_any_roll().any(|it| can_move(&it)))
    }

    pub fn judge(&self, chosen: Move) -> Result<(), IllegalMove> {
        self.ask(|judge| judge.judge(chosen))
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves: Vec<Move> = self.ask(|judge| judge.legal_moves().collect());
        moves.sort_unstable();
        moves
    }

    pub fn must_capture(&self) -> bool {
        self.position.due == Due::Move && self.ask(|judge| judge.must_capture())
    }

    /// Whether the game has taken so much looking ahead that what the referee says no longer counts.
    pub fn has_given_up(&self) -> bool {
        self.position.effort.has_run_out()
    }

    pub fn privileges(&self) -> Privileges {
        self.position.privileges()
    }

    /// The piece that can be taken en passant, and where.
    pub fn passer(&self) -> Option<(Spot, SpotSet)> {
        self.position.marks.passage.map(|passage| (passage.at, passage.crossed))
    }

    pub fn is_in_check(&self, player: usize) -> bool {
        self.position.threat_to(player).is_some()
    }

    /// A player's own measure, extra points included, in units of [`POINT`].
    pub fn score(&self, measure: Measure, player: usize) -> i64 {
        let rules = self.position.rules;
        let extra = if rules.ownership == Ownership::Assigned { rules.extra_points[player] } else { 0 };
        self.position.for_player(player).count(measure) * POINT + extra
    }

    /// The seat that moves next.
    pub fn seat(&self) -> Option<usize> {
        match self.position.due {
            Due::Move | Due::Jump(_) | Due::Pick(_) => Some(self.seat_of(self.position.player)),
            Due::Answer(player) | Due::Choice(player) => Some(self.seat_of(player)),
            Due::Chance(_) => Some(self.position.rules.players),
            Due::Nothing => None,
        }
    }

    pub fn seat_of(&self, player: usize) -> usize {
        if self.swapped { 1 - player } else { player }
    }

    /// Whose turn it is, also while another answers.
    pub fn player(&self) -> usize {
        self.position.player
    }

    pub fn step(&self) -> Option<Step> {
        match self.position.due {
            Due::Jump(_) => Some(Step::JumpOn),
            Due::Pick(arrived) => Some(Step::Pick { chains: arrived.heading.is_some() }),
            Due::Answer(player) => Some(Step::Answer { player: player as u8 }),
            Due::Choice(player) => Some(Step::Effect { player: player as u8 }),
            Due::Chance(player) => {
                Some(Step::Chance { player: player as u8, chance: self.position.rules.players as u8 })
            }
            Due::Move | Due::Nothing => None,
        }
    }

    /// The piece that the step is about, and where it stands.
    pub fn active_piece(&self) -> Option<(Occupant, Spot)> {
        match self.position.due {
            Due::Jump(arrived) | Due::Pick(arrived) => Some((self.position.occupant(arrived.at), arrived.at)),
            Due::Move | Due::Answer(_) | Due::Choice(_) | Due::Chance(_) | Due::Nothing => None,
        }
    }

    pub fn cards(&self) -> (Option<Layout>, Backs) {
        (self.position.rules.cards.as_ref().map(|_| self.position.cards.clone()), self.position.backs.clone())
    }

    pub fn standing(&self) -> &Standing {
        &self.position.standing
    }

    /// Each effect that has changed something in this game, with the event that set it off.
    pub fn effects_done(&self) -> impl Iterator<Item = (&'a Trigger, &'a Effect)> {
        self.done.iter().map(|&(phase, (rule, deed))| {
            let reaction = &self.position.rules.phases[phase].reactions[rule];
            (&reaction.trigger, &reaction.effects[deed].effect)
        })
    }

    pub fn last_mover(&self) -> Option<usize> {
        self.last_mover
    }

    pub fn claims(&self) -> Claims {
        self.position.claims
    }

    /// As [`State::all_counts`](crate::engine::State::all_counts) gives them.
    pub fn counts(&self) -> Vec<u16> {
        let Position { rules, seeds, crowds, cells, .. } = &self.position;
        let of_color = |color| (0..cells.len()).map(move |spot| crowds.get(&(spot, color)).unwrap_or(&0));
        let shared = (0..rules.colors.len()).filter(|_| rules.sharing.is_some()).flat_map(of_color);
        seeds.iter().chain(shared).map(|&count| count as u16).collect()
    }

    pub fn cells(&self) -> &Cells {
        &self.position.cells
    }

    /// By color and then by kind.
    pub fn reserves(&self) -> &[Vec<u32>] {
        &self.position.reserves
    }

    /// By player.
    pub fn captures(&self) -> &[u32] {
        &self.position.captures
    }

    pub fn phase(&self) -> usize {
        self.phase
    }

    /// The turns that this phase has had.
    pub fn turns(&self) -> u32 {
        self.tally.turns
    }

    /// The complete moves that this turn has had, and how many it may have.
    pub fn moves_in_turn(&self) -> (u32, u32) {
        (self.turn.moves_made, self.turn.moves_allowed)
    }

    pub fn end(&self) -> Option<(Outcome, Ending)> {
        self.end
    }
}
