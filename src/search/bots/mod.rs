//! The built-in players.

mod clock;
mod decide;
mod ending;
mod equilibria;
mod evaluation;
mod mind;
mod spec;
mod tactics;
#[cfg(test)]
mod tests;
mod threads;

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

pub(crate) use clock::TurnClock;
pub(crate) use evaluation::{Evaluation, Valued, evaluate};
use mind::Mind;
use spec::Level;
pub use spec::UnknownBot;
pub(crate) use spec::{BotSpec, Effort};
use tactics::Tactics;
use threads::{SearchResult, Task};

use super::meter::{Meter, Stop};
use super::practice::Memory;
use super::skill::Skill;
use super::solver::Play;
use super::tree::Payoffs;
use crate::engine::{Game, Move, Random, Step, Verdict, View};

/// `easy` makes its second choice in one move of so many.
const MOVES_PER_LAPSE: usize = 3;
/// Even a weak bot looks this hard before it answers an offer of a draw.
const SIMULATIONS_TO_ANSWER: u64 = 500;
/// The share of a move's time that is kept for checking the move.
const TIME_FOR_TACTICS: u32 = 10;
/// A search without a limit that has found a proof is repeated for at most so long.
const TIME_TO_REPEAT: Duration = Duration::from_secs(1);

/// A computer player for any game. It sees only a [`View`], so it cannot cheat.
///
/// ```
/// use redscience::{Bot, Game};
///
/// let mut state = Game::bundled("tic-tac-toe").unwrap().start();
/// let mut bot = Bot::new("mcts:1000", 1)?;
/// while let Some(seat) = state.seat() {
///     state.play(bot.choose(&state.view(seat)).unwrap())?;
/// }
/// assert!(state.outcome().unwrap().is_draw());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Bot {
    spec: BotSpec,
    movetime: Option<Duration>,
    random: Random,
    stop: Stop,
    clock: TurnClock,
    /// Where `hard` looks for what practice has taught.
    memory: Option<Arc<Memory>>,
    /// The game that the rest is about.
    game: Option<Game>,
    /// What its rules give, once that was needed.
    guessed: Option<Arc<Skill>>,
    mind: Mind,
}

/// The move that a bot prefers, and what led to it.
#[derive(Clone, Debug)]
pub(crate) struct Thought {
    pub best: Move,
    /// From 0 for a loss to 1 for a win.
    pub value: f32,
    /// The verdict, if it is proven, and the most moves that it takes after this one.
    pub proven: Option<(Verdict, u16)>,
    pub simulations: u64,
    /// In the units of a [`Meter`].
    pub work: u64,
    /// How deep minimax looked, or the longest line in the tree.
    pub depth: usize,
    /// The play that is expected, from the move on.
    pub line: Vec<Move>,
}

impl Thought {
    fn unaided(best: Move) -> Self {
        Self { best, value: 0.5, proven: None, simulations: 0, work: 0, depth: 0, line: vec![best] }
    }

    /// About the given move, or else about the best. The candidates must be ranked.
    fn about(chosen: Option<Move>, result: &SearchResult, payoffs: &Payoffs) -> Option<Self> {
        let SearchResult { ref candidates, simulations, work, depth, ref line, was_cut_short: _ } = *result;
        let best = candidates.iter().find(|candidate| chosen.is_none_or(|chosen| chosen == candidate.chosen))?;
        let line = if line.first() == Some(&best.chosen) { line.clone() } else { vec![best.chosen] };
        Some(Self {
            best: best.chosen,
            value: best.value(payoffs),
            proven: best.proven,
            simulations,
            work,
            depth,
            line,
        })
    }
}

impl Bot {
    /// Makes `random`, `easy`, `medium`, `hard`, `bot` (the same as `hard`), `hard:N` (N steps of work a move)
    /// or `mcts:N` (a plain search of N simulations a move).
    ///
    /// Bots with one name and seed that are shown the same views make the same moves, unless time ends a search.
    pub fn new(name: &str, seed: u64) -> Result<Self, UnknownBot> {
        Ok(Self::from_spec(name.parse()?, seed))
    }

    pub(crate) fn from_spec(spec: BotSpec, seed: u64) -> Self {
        let (random, stop, clock) = (Random::new(seed), Stop::default(), TurnClock::default());
        Self {
            spec,
            movetime: None,
            random,
            stop,
            clock,
            memory: None,
            game: None,
            guessed: None,
            mind: Mind::new(None),
        }
    }

    /// Lets `hard` use what has been learned, wherever it thinks by the clock.
    #[must_use]
    pub(crate) fn remembering(self, memory: &Arc<Memory>) -> Self {
        Self { memory: Some(Arc::clone(memory)), ..self }
    }

    /// Gives it this skill at a game, in place of what it would work out from the rules.
    #[must_use]
    pub(super) fn skilled(self, game: &Game, skill: Option<Arc<Skill>>) -> Self {
        Self { game: Some(game.clone()), guessed: skill, ..self }
    }

    /// Limits the time for each move. For `hard` it replaces the usual second.
    #[must_use]
    pub fn with_movetime(self, movetime: Duration) -> Self {
        Self { movetime: Some(movetime), ..self }
    }

    /// While `stop` is raised, the bot answers at once with the best that it has.
    pub(crate) fn stop_on(&mut self, stop: Stop) {
        self.stop = stop;
    }

    /// A legal move, or `None` if the game is over or the view is that of a seat which cannot know the moves.
    /// That goes for Chance in a game of hidden cards: its move is any of [`State::legal_moves`](crate::State::legal_moves).
    pub fn choose(&mut self, view: &View) -> Option<Move> {
        let (start, allowance) = (Instant::now(), self.clock.allowance(view));
        let effort = self
            .effort(view.game())
            .map(|effort| Effort { time: effort.time.into_iter().chain(allowance).min(), ..effort });
        let thought = self.think(view, effort, &mut |_| {});
        self.clock.charge(start.elapsed());
        thought.map(|thought| thought.best)
    }

    /// How hard it thinks where the rules set no time. `random` does not think.
    pub(crate) fn effort(&self, game: &Game) -> Option<Effort> {
        self.spec.effort(game, self.movetime)
    }

    /// Chooses a move with the given effort in place of its own, or at random with none. It calls `report` on this
    /// thread about ten times a second.
    pub(crate) fn think(
        &mut self,
        view: &View,
        effort: Option<Effort>,
        report: &mut dyn FnMut(&Thought),
    ) -> Option<Thought> {
        let (start, seat, payoffs) = (Instant::now(), view.seat()?, Payoffs::of(view.game()));
        let mut moves = view.legal_moves();
        let Some(mut effort) = effort.filter(|_| !payoffs.is_random(seat)) else {
            return self.random.pick(&moves).map(Thought::unaided);
        };
        moves.retain(|&chosen| chosen != Move::OFFER);
        let any_move = Thought::unaided(self.random.pick(&moves)?);
        if moves.len() == 1 {
            return Some(any_move);
        }
        if answers_an_offer(view) {
            effort.simulations = effort.simulations.max(SIMULATIONS_TO_ANSWER);
            effort.every_move = true;
        }

        if let Some(plays) = self.equilibrium(view, effort, start) {
            let Play { chosen, outlook, .. } = equilibria::draw(&plays, &mut self.random);
            return Some(Thought { value: outlook.map_or(0.5, |(_, share)| share as f32), ..Thought::unaided(chosen) });
        }
        let result = self.search(view, effort, start, report);
        self.decide(view, effort, &result).or(Some(any_move))
    }

    /// What an equilibrium says here, if the bot is `hard` and has found one in three quarters of its time.
    fn equilibrium(&self, view: &View, effort: Effort, start: Instant) -> Option<Vec<Play>> {
        (effort.level == Level::Hard).then_some(())?;
        let deadline = effort.time.and_then(|time| start.checked_add(time / 4 * 3));
        let strategy = equilibria::of(view.game(), &mut Meter::new(view.game(), deadline, &self.stop))?;
        strategy.plays(view).map(<[Play]>::to_vec)
    }

    /// The move to make after a search.
    fn decide(&mut self, view: &View, effort: Effort, result: &SearchResult) -> Option<Thought> {
        let (seat, payoffs, ranked) = (view.seat()?, Payoffs::of(view.game()), &result.candidates);
        // The check gets its share even if the search ran late.
        let deadline = effort.time.and_then(|time| Instant::now().checked_add(time / TIME_FOR_TACTICS));
        let mut tactics =
            Tactics { state: view.known(), seat, payoffs, meter: Meter::new(view.game(), deadline, &self.stop) };
        let wins_at_once = ranked.first().is_some_and(|best| best.proven == Some((Verdict::Win, 0)));
        let is_reckoned = self.mind.has_reckoned();
        let is_drawn = ranked.first().is_some_and(|best| matches!(best.proven, Some((Verdict::Draw, _))));
        // Minimax has seen all that a check could, unless its time was very short.
        let needs_care = effort.careful && (!is_reckoned || is_drawn || result.depth < 2);
        let chosen = if answers_an_offer(view) {
            Some(decide::answer(ranked, &mut tactics, &mut self.random))
        } else if effort.level == Level::Easy && !wins_at_once && self.random.below(MOVES_PER_LAPSE) == 0 {
            ranked.get(1).map(|second| second.chosen)
        } else if is_chosen_at_once(view) {
            decide::mixed(ranked, &mut self.random)
        } else if needs_care && payoffs.all_is_seen && !payoffs.has_stake {
            decide::with_care(ranked, &mut tactics, &mut self.random)
        } else {
            None
        };
        Thought::about(chosen, result, &payoffs)
    }

    /// Searches, and ranks the moves.
    fn search(
        &mut self,
        view: &View,
        effort: Effort,
        start: Instant,
        report: &mut dyn FnMut(&Thought),
    ) -> SearchResult {
        let payoffs = Payoffs::of(view.game());
        let deadline = effort.time.and_then(|time| start.checked_add(time - time / TIME_FOR_TACTICS));
        self.prepare(view.game(), effort, start);
        let task = Task { view, effort, deadline, seed: self.random.next() };
        let is_exact = self.guessed.is_some() && !payoffs.has_luck;
        if let Some(result) = is_exact.then(|| ending::solved(&task, &self.stop)).flatten() {
            self.mind.forget_last();
            return result;
        }
        let mut result = self.mind.search(&task, &self.stop, &mut |mut so_far| {
            decide::rank(&mut so_far.candidates, &payoffs);
            Thought::about(None, &so_far, &payoffs).iter().for_each(&mut *report);
        });
        // A search that ends by itself has to repeat from a seed, whatever was learned and however many threads there are.
        if effort.is_open() && is_exact && !result.was_cut_short {
            let (mut mind, effort) =
                (Mind::new(self.guessed.clone()), Effort { all_cores: false, is_repeat: true, ..effort });
            let deadline = deadline.or_else(|| Instant::now().checked_add(TIME_TO_REPEAT));
            let again = mind.search(&Task { effort, deadline, ..task }, &self.stop, &mut |_| {});
            if !again.was_cut_short {
                (result, self.mind) = (again, mind);
            }
        }
        decide::rank(&mut result.candidates, &payoffs);
        result
    }

    /// Does now what the first move would otherwise spend its time on.
    pub(crate) fn get_ready(&mut self, game: &Game) {
        self.prepare(game, Effort::UNLIMITED, Instant::now());
    }

    /// The bot as it was when it was ready, with this seed.
    #[must_use]
    pub(crate) fn afresh(self, seed: u64) -> Self {
        Self { random: Random::new(seed), clock: TurnClock::default(), mind: Mind::new(None), ..self }
    }

    /// Takes up the skill that suits this effort.
    fn prepare(&mut self, game: &Game, effort: Effort, start: Instant) {
        if !self.game.as_ref().is_some_and(|known| known.is_same_as(game)) {
            (self.game, self.guessed, self.mind) = (Some(game.clone()), None, Mind::new(None));
        }
        let is_skilled = effort.level != Level::Plain;
        if is_skilled && self.guessed.is_none() {
            let deadline = effort.time.and_then(|time| start.checked_add(time / 2));
            self.guessed = Skill::guessed(game, &mut Meter::new(game, deadline, &self.stop)).ok().map(Arc::new);
        }
        let guessed = self.guessed.as_ref().filter(|_| is_skilled);
        let memory = self.memory.as_ref().filter(|_| effort.is_open());
        let skill = memory.zip(guessed).and_then(|(memory, guessed)| memory.skill(game, guessed)).or(guessed.cloned());
        if skill.as_ref().map(Arc::as_ptr) != self.mind.skill.as_ref().map(Arc::as_ptr) {
            self.mind = Mind::new(skill);
        }
    }
}

fn answers_an_offer(view: &View) -> bool {
    matches!(view.known().step(), Some(Step::Answer { .. }))
}

/// Whether the others make this choice too, and none sees that of another.
fn is_chosen_at_once(view: &View) -> bool {
    let state = view.known();
    state.is_simultaneous() || state.step().is_none() && !state.shows_card(Move::of_card(0, None), None)
}

impl fmt::Debug for Bot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Bot").field(&self.spec.to_string()).finish()
    }
}
