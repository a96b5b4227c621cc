//! From one move to the next: complete moves, turns, offers, the swap and phases.

use std::collections::{BTreeMap, BTreeSet};

use super::super::Due;
use super::super::paths::Path;
use super::{History, Occasion, Referee};
use crate::board::Spot;
use crate::engine::{Ending, Event, Move, MoveKind, Outcome, Stalemate};
use crate::rules::{Cause, Kinds, Lull, Phase, Throw, Trigger};

/// What each phase counts anew.
#[derive(Default)]
pub(super) struct Tally {
    pub turns: u32,
    /// The latest turns that took nothing.
    pub quiet_turns: u32,
    /// Who has passed since anyone did anything else.
    pub have_passed: BTreeSet<usize>,
    /// Whether that was all who played, when the last of them did.
    pub all_have_passed: bool,
    /// Who has finished a turn.
    pub has_played: BTreeSet<usize>,
    pub has_repeated: bool,
    /// By the index of each lull among the causes of stalemate, the turns that it has lasted.
    pub lulls: BTreeMap<usize, u32>,
    /// The indices of the tests that held after the last complete move.
    pub tests_met: BTreeSet<usize>,
    /// How often the position after it has stood.
    pub occurrences: u32,
    /// The stalemate that a bet or an effect has called for.
    pub called: Option<Stalemate>,
}

/// How far the turn has got.
#[derive(Default)]
pub(super) struct Turn {
    pub moves_made: u32,
    pub moves_allowed: u32,
    /// Whether the rules for its start have had their chance.
    pub has_started: bool,
    /// Whether it has had an offer or a try.
    pub begun: bool,
    /// Everyone's captures when it began.
    captures_before: u32,
    has_placed: bool,
    /// The kinds of the pieces that have set out on the board.
    moved: Kinds,
}

impl Turn {
    pub fn note(&mut self, plain: Move) {
        match plain.travels() {
            true => self.moved = self.moved.with(Kinds::only(plain.piece())),
            false => self.has_placed = true,
        }
    }
}

impl Referee<'_> {
    /// Makes a legal move, and says what it did.
    pub fn play(&mut self, chosen: Move) -> Vec<Event> {
        self.position.events.clear();
        if self.position.phase.simultaneous {
            self.choose(chosen)
        } else if let Due::Choice(_) = self.position.due {
            self.position.choose(chosen);
            self.see_through(self.occasion);
        } else if let Due::Chance(player) = self.position.due {
            self.position.take_chance(player, chosen);
            self.see_through(self.occasion);
        } else {
            self.play_in_turn(chosen)
        }
        std::mem::take(&mut self.position.events)
    }

    fn play_in_turn(&mut self, chosen: Move) {
        let die = self.position.die_for(chosen).unwrap_or(0);
        match chosen.kind() {
            MoveKind::Place if self.position.rules.cloaks() && !self.position.is_empty(chosen.to()) => {
                self.bump(chosen)
            }
            MoveKind::Place | MoveKind::Travel => {
                self.begin_move(chosen);
                let plain = self.position.plain(chosen);
                self.turn.note(plain);
                let path =
                    if plain.travels() { self.position.path(plain.from(), plain.to()) } else { Ok(Path::default()) };
                let (Ok(path), Ok(change)) = (path, self.position.change(chosen)) else {
                    return assert!(self.has_given_up(), "the move is not legal");
                };
                self.position.arrive(plain, &path, change);
                self.position.spend(die);
                self.carry_on();
            }
            MoveKind::Pick => {
                let Due::Pick(arrived) = self.position.due else { panic!("no pick is due") };
                self.position.pick(arrived, chosen.to());
                self.carry_on();
            }
            MoveKind::Pass => {
                self.remember_moves(vec![chosen]);
                self.note_passes([self.position.player]);
                self.position.marks.passage = None;
                self.position.act_on(&[Trigger::Passing]);
                self.see_through(Occasion::Move { ends_turn: true });
            }
            MoveKind::Swap => {
                let color = self.position.player;
                self.swapped = true;
                self.tally.have_passed.clear();
                self.count_turn();
                // A swap is no turn of the color's.
                self.position.turns_had[color] -= 1;
                // The same color is to move, from the other seat.
                self.begin_turn(color);
                self.turn.has_started = true;
                self.remember_position();
                self.look_for_stalemate();
            }
            MoveKind::Offer => {
                self.turn.begun = true;
                self.ask_after(self.position.player);
            }
            MoveKind::Agree => {
                let Due::Answer(player) = self.position.due else { panic!("no answer is due") };
                self.ask_after(player);
            }
            MoveKind::Stop => {
                let Due::Jump(arrived) = self.position.due else { panic!("no jump is due") };
                self.position.complete(arrived);
                self.carry_on();
            }
            MoveKind::Option => {
                self.begin_move(chosen);
                let Ok(rule) = self.position.rule_of_option(chosen) else {
                    return assert!(self.has_given_up(), "the option is not legal");
                };
                self.position.spend(die);
                self.position.take_option(rule);
                self.see_through(Occasion::Move { ends_turn: false });
            }
            MoveKind::Finish => {
                self.begin_move(chosen);
                self.turn.moved = self.turn.moved.with(Kinds::only(self.position.occupant(chosen.to()).piece));
                self.position.finish(chosen.to());
                self.position.spend(die);
                self.carry_on();
            }
            MoveKind::Sow | MoveKind::Take => {
                self.begin_move(chosen);
                self.position.move_seeds(chosen);
                self.position.spend(die);
                self.carry_on();
            }
            MoveKind::Card | MoveKind::Bet | MoveKind::Flip => {
                self.begin_move(chosen);
                self.position.marks.passage = None;
                self.turn.has_placed |= chosen.kind() == MoveKind::Flip;
                match chosen.kind() {
                    MoveKind::Bet => self.tally.called = self.position.bet(chosen.bet()),
                    MoveKind::Flip => self.position.flip(chosen.to()),
                    _ => self.position.play_card(chosen.card(), chosen.named_suit()),
                }
                self.position.spend(die);
                self.position.act_on(&[]);
                self.see_through(Occasion::Move { ends_turn: false });
            }
            MoveKind::Rotate | MoveKind::Roll | MoveKind::Deal | MoveKind::DealPiece | MoveKind::Choose => {
                panic!("no effect is waiting")
            }
            MoveKind::Refuse => self.position.due = Due::Move,
        }
    }

    /// Notes a move that is no pass, before it is made.
    fn begin_move(&mut self, chosen: Move) {
        self.remember_moves(vec![chosen]);
        self.tally.have_passed.clear();
        self.last_mover = Some(self.position.player);
    }

    pub(super) fn note_passes(&mut self, players: impl IntoIterator<Item = usize>) {
        self.tally.have_passed.extend(players);
        let all = self.playing().all(|player| self.tally.have_passed.contains(&player));
        self.tally.all_have_passed = all;
    }

    /// Puts the offer of a draw to the next player, or draws the game if all have agreed.
    fn ask_after(&mut self, player: usize) {
        let rules = self.position.rules;
        let mut others = self.position.players_in(player + 1).into_iter();
        let next =
            others.find(|&next| next < rules.players - usize::from(rules.chaos)).expect("the one who offered is in");
        if next == self.position.player {
            self.finish(Outcome::draw(rules.players), Ending::Agreement);
        } else {
            self.position.due = Due::Answer(next);
        }
    }

    /// After an arrival, a pick or a `stop`, completes the move unless there is more to do.
    fn carry_on(&mut self) {
        self.remember_board();
        self.position.carry_on();
        if self.position.due == Due::Move {
            self.position.act_on_move();
            self.see_through(Occasion::Move { ends_turn: false });
        }
    }

    pub(super) fn complete_move(&mut self, arrived: Option<Spot>, ends_turn: bool) {
        self.remember_board_left();
        self.turn.moves_made += 1;
        self.try_checks(arrived);
        if self.end.is_some() {
            return;
        }
        let holds = |test, player| self.position.for_player(player).passes(test, arrived, self.has_the_turn(player));
        let causes = self.position.phase.stalemates.iter().enumerate();
        let met = causes.filter(
            |(_, rule)| matches!(&rule.cause, Cause::If(test) if self.position.players_in(0).into_iter().any(|it| holds(test, it))),
        );
        self.tally.tests_met = met.map(|(index, _)| index).collect();
        if ends_turn || self.position.is_out(self.position.player) || self.turn.moves_made == self.turn.moves_allowed {
            self.end_turn();
        }
        self.remember_position();
        self.go_on();
    }

    pub(super) fn end_turn(&mut self) {
        self.count_turn();
        let position = &mut self.position;
        let mut player = position.player;
        position.set_roll(Throw::NONE);
        let leader = position.cards.next.take().map(usize::from).filter(|&next| position.takes_turns(next));
        if !std::mem::take(&mut position.standing.again)
            || position.is_out(player)
            || position.cards.has_folded(player)
            || leader.is_some()
            || position.standing.misses[player] > 0
        {
            player = leader.unwrap_or(position.player_after(player));
            for _ in 0..std::mem::take(&mut position.standing.skips) {
                position.events.push(Event::Skipped { player });
                player = position.player_after(player);
            }
            while position.standing.misses[player] > 0 {
                position.standing.misses[player] -= 1;
                position.events.push(Event::Skipped { player });
                player = position.player_after(player);
            }
        }
        self.begin_turn(player);
    }

    fn count_turn(&mut self) {
        let player = self.position.player;
        let was_quiet = self.position.captures.iter().sum::<u32>() == self.turn.captures_before;
        self.tally.turns += 1;
        self.tally.quiet_turns = if was_quiet { self.tally.quiet_turns + 1 } else { 0 };
        for (index, rule) in self.position.phase.stalemates.iter().enumerate() {
            if let Cause::Lull(Lull { captures, placements, moves_of, turns: _, draws: _ }) = rule.cause {
                let has_moved = self.turn.moved.iter().any(|kind| moves_of.contains(kind));
                let is_broken = captures && !was_quiet || placements && self.turn.has_placed || has_moved;
                let lull = self.tally.lulls.entry(index).or_default();
                *lull = if is_broken { 0 } else { *lull + 1 };
            }
        }
        for player in self.players_from(0) {
            self.position.turns_had[player] += u32::from(self.has_the_turn(player));
        }
        self.tally.has_played.insert(player);
    }

    fn begin_turn(&mut self, player: usize) {
        self.position.player = player;
        self.turn = Turn {
            moves_allowed: self.position.phase.moves_per_turn,
            captures_before: self.position.captures.iter().sum(),
            ..Turn::default()
        };
    }

    pub(super) fn begin_phase(&mut self, index: usize) {
        let rules = self.position.rules;
        // All fields are named, so that a new one does not compile until it has been thought about.
        let phase @ Phase {
            moves_per_turn: _,
            seconds_per_turn: _,
            plays: _,
            simultaneous: _,
            locked: _,
            cloaked: _,
            options: _,
            bans: _,
            checks: _,
            stalemates: _,
            reactions: _,
            forbidden: _,
        } = &rules.phases[index];
        (self.phase, self.position.phase, self.tally) = (index, phase, Tally::default());
        let is_first_turn = self.history.moves.is_empty() && !self.has_begun;
        self.has_begun = !is_first_turn;
        self.history = History::default();
        (self.position.standing.again, self.position.standing.skips) = (false, 0);
        self.position.set_roll(Throw::NONE);
        let cards = &mut self.position.cards;
        (cards.wagers, cards.bets, cards.spoken, cards.next) = Default::default();
        let first = self
            .players_from(self.position.first_seat())
            .find(|&player| self.position.takes_turns(player))
            .or(phase.plays.iter().position(|&plays| plays))
            .unwrap_or(0);
        self.begin_turn(first);
        if let Some(moves) = rules.first_turn_moves.filter(|_| is_first_turn) {
            self.turn.moves_allowed = moves;
        }
        self.remember_position();
        self.position.act_on_start(index == 0);
        self.see_through(Occasion::PhaseStart);
    }

    /// All the players in their order, beginning with this one.
    pub(super) fn players_from(&self, first: usize) -> impl Iterator<Item = usize> + use<> {
        (first..self.position.rules.players).chain(0..first)
    }

    /// Those who take turns in this phase.
    pub(super) fn playing(&self) -> impl Iterator<Item = usize> {
        self.players_from(0).filter(|&player| self.position.takes_turns(player))
    }

    /// A simultaneous round is the turn of all who play.
    pub(super) fn has_the_turn(&self, player: usize) -> bool {
        let phase = self.position.phase;
        player == self.position.player || phase.simultaneous && phase.plays[player]
    }
}
