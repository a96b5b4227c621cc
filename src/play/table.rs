//! One game in progress: its seats, its moves, what is due next, and undo.

use serde::{Deserialize, Serialize};

use super::timeline::{Audience, Played, Timeline, acting_seat, is_in_mid_roll};
use super::{Player, awaits_a_deal, is_a_deal};
use crate::engine::{Game, IllegalMove, Move, MoveKind, Outcome, Random, State, View};
use crate::rules::MAX_SEATS;
use crate::search::{BotSpec, obstacle};

/// Each use of a game's seed has a stream of its own, so that none disturbs another.
#[derive(Clone, Copy)]
pub(super) enum Luck {
    Seating,
    NextGame,
    /// The move of Chaos with this number.
    Chaos(usize),
    /// The die with this number among those of one seat. So no choice, made or undone, changes what a seat will roll.
    Die {
        seat: usize,
        dice: usize,
    },
    /// The card or the shuffled piece with this number.
    Dealt(usize),
    /// The bot or the hints of a seat, from the move of that seat with this number on.
    Thought {
        seat: usize,
        moves: usize,
    },
}

impl Luck {
    pub fn of(self, seed: u64) -> Random {
        let (purpose, count) = match self {
            Self::Seating => (0, 0),
            Self::NextGame => (1, 0),
            Self::Chaos(count) => (2, count),
            Self::Thought { seat, moves } => (3 + seat, moves),
            Self::Die { seat, dice } => (3 + MAX_SEATS + seat, dice),
            Self::Dealt(count) => (3 + 2 * MAX_SEATS, count),
        };
        Random::stream(seed, (purpose as u64) << 48 | count as u64)
    }
}

/// A seat has lost without the rules saying so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Forfeit {
    pub seat: usize,
    pub cause: Lapse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Lapse {
    /// Its move came after the time for its turn.
    Late,
    /// Its engine gave no legal move.
    Failed,
    /// Its player gave up.
    Resigned,
}

impl Forfeit {
    /// How a game comes out that it ends in this position.
    pub fn outcome(self, view: &View) -> Outcome {
        view.known().outcome_without(self.seat)
    }
}

/// What has to happen next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Due {
    Over,
    Chaos(Move),
    /// The person in this seat has to ask for a roll, which begins with this die.
    Roll(usize, Move),
    /// This die falls for the seat without being asked for.
    Die(usize, Move),
    /// Chance deals this card or piece, for the seat.
    Deal(usize, Move),
    /// The seat has just this move.
    Forced(usize, Move),
    Person(usize),
    Bot(usize),
}

/// Why nothing can be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NoUndo {
    #[error("There is nothing to undo")]
    Nothing,
    #[error("Cannot undo: that move may have revealed a secret, so it stands until the game is over")]
    Secret,
}

struct Step {
    chosen: Move,
    seat: usize,
    /// Whether a person chose it.
    is_choice: bool,
    disclosure: Disclosure,
}

/// How many steps there are of each sort by which luck is numbered.
#[derive(Default)]
struct Tally {
    /// By seat, that of Chance included.
    moves: [usize; MAX_SEATS + 1],
    dice: [usize; MAX_SEATS + 1],
    dealt: usize,
}

impl Tally {
    fn count(&mut self, step: &Step) {
        self.moves[step.seat] += 1;
        self.dice[step.seat] += usize::from(step.chosen.kind() == MoveKind::Roll);
        self.dealt += usize::from(is_a_deal(step.chosen));
    }
}

/// What a move gave away.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Disclosure {
    Nothing,
    /// A placement on a cloaked spot. Other seats cannot tell it from a try that cost a move.
    Unseen,
    /// A hidden piece, to the mover.
    Bump,
    /// The card that the mover chose to show.
    OwnCard,
    /// A round's choices, pieces that are no longer cloaked, or any other card.
    ToAll,
}

pub(crate) struct Table {
    pub(super) seed: u64,
    pub(super) players: Vec<Player>,
    /// By seat, the index of its player.
    pub(super) seating: Vec<usize>,
    /// How many moves were given at the start. They cannot be undone.
    pub(super) opening: usize,
    /// By seat, Chaos included.
    names: Vec<String>,
    timeline: Timeline,
    steps: Vec<Step>,
    tally: Tally,
    forfeit: Option<Forfeit>,
}

impl Table {
    /// `seating` holds each index of `players` once, and there is a player for each place.
    pub(super) fn new(game: &Game, players: Vec<Player>, seating: Vec<usize>, seed: u64, opening: usize) -> Self {
        let (names, timeline, steps) = (Vec::new(), Timeline::new(game), Vec::new());
        let mut table =
            Self { seed, players, seating, opening, names, timeline, steps, tally: Tally::default(), forfeit: None };
        table.name_the_seats();
        table
    }

    pub(super) fn name_the_seats(&mut self) {
        let names = self.seating.iter().map(|&index| self.players[index].name.clone());
        self.names = names.chain(self.game().chaos_seat().map(|_| "Chaos".to_owned())).collect();
    }

    /// The true position, secrets and all.
    pub(super) fn state(&self) -> &State {
        self.timeline.state()
    }

    pub fn game(&self) -> &Game {
        self.timeline.state().game()
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// By seat, Chaos included.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The BOT in a seat.
    pub fn bot(&self, seat: usize) -> Option<&str> {
        self.players[*self.seating.get(seat)?].bot.as_deref()
    }

    /// Whether `hard` is at the table, and the game is one that it can practise.
    pub fn has_use_for_practice(&self) -> bool {
        let is_hard = |seat| self.bot(seat).is_some_and(|name| name.parse() == Ok(BotSpec::Hard));
        (0..self.seating.len()).any(is_hard) && obstacle(self.game()).is_none()
    }

    /// The seats of people.
    pub fn people(&self) -> impl Iterator<Item = usize> {
        (0..self.seating.len()).filter(|&seat| self.bot(seat).is_none())
    }

    fn is_person(&self, seat: usize) -> bool {
        self.people().any(|person| person == seat)
    }

    /// The true position after so many of its moves.
    pub fn after(&self, moves: usize) -> State {
        let mut state = self.game().start();
        self.moves().take(moves).for_each(|made| state.apply(made));
        state
    }

    /// What an audience knows. After a forfeit, as after any end, that is everything.
    pub fn view(&self, audience: Audience) -> View {
        if self.forfeit.is_some() { Audience::AllSeeing } else { audience }.view(self.timeline.state())
    }

    /// Reads a move in the standard notation, and checks that it is legal in the true position.
    pub fn parse_move(&self, text: &str) -> Result<Move, IllegalMove> {
        self.state().parse_move(text)
    }

    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator {
        self.steps.iter().map(|step| step.chosen)
    }

    /// How many cards and pieces were dealt before any other move.
    pub fn first_deal(&self) -> usize {
        self.moves().take_while(|&made| is_a_deal(made)).count()
    }

    pub fn forfeit(&self) -> Option<Forfeit> {
        self.forfeit
    }

    /// How the game came out, by the rules or by a forfeit.
    pub fn outcome(&self) -> Option<Outcome> {
        self.forfeit.map(|forfeit| self.state().outcome_without(forfeit.seat)).or(self.state().outcome())
    }

    /// A seed for thinking about a seat's next move. It depends on nothing that the seat does not know.
    pub fn seed_for(&self, seat: usize) -> u64 {
        Luck::Thought { seat, moves: self.tally.moves[seat] }.of(self.seed).next()
    }

    pub fn due(&self) -> Due {
        let state = self.timeline.state();
        let Some(seat) = acting_seat(state).filter(|_| self.forfeit.is_none()) else { return Due::Over };
        let legal = state.legal_moves();
        if awaits_a_deal(state) {
            let deal = Luck::Dealt(self.tally.dealt).of(self.seed).pick(&legal);
            return deal.map_or(Due::Over, |deal| Due::Deal(seat, deal));
        } else if state.awaits_chance() {
            return self.die_due(seat, &legal);
        }
        if Some(seat) == self.game().chaos_seat() {
            return Luck::Chaos(self.tally.moves[seat]).of(self.seed).pick(&legal).map_or(Due::Over, Due::Chaos);
        }
        match (&legal[..], self.bot(seat)) {
            (&[only], _) if only == Move::PASS || !self.game().is_classroom() => Due::Forced(seat, only),
            (_, None) => Due::Person(seat),
            (_, Some(_)) => Due::Bot(seat),
        }
    }

    fn die_due(&self, seat: usize, faces: &[Move]) -> Due {
        let dice = self.tally.dice[seat];
        let Some(die) = Luck::Die { seat, dice }.of(self.seed).pick(faces) else { return Due::Over };
        // Whoever takes an option that rolls has asked for the roll.
        let is_asking = |step: &Step| step.is_choice && step.seat == seat && step.chosen.kind() == MoveKind::Option;
        let has_asked = self.steps.last().is_some_and(is_asking);
        let waits = self.is_person(seat) && !has_asked && !is_in_mid_roll(self.state());
        if waits { Due::Roll(seat, die) } else { Due::Die(seat, die) }
    }

    /// Whether Chance has moved since the choice that [`Self::undo`] would take back.
    pub fn has_had_luck_since_a_choice(&self) -> bool {
        self.steps.iter().rev().take_while(|step| !step.is_choice).any(|step| State::is_by_chance(step.chosen))
    }

    /// Makes a legal move.
    pub fn play(&mut self, legal: Move) -> Played {
        let is_person = self.timeline.state().seat().is_some_and(|seat| self.is_person(seat));
        let is_choice = self.steps.len() >= self.opening && is_person && matches!(self.due(), Due::Person(_));
        let played = self.timeline.play(legal);
        let disclosure = match () {
            () if played.reveals_to_all() => Disclosure::ToAll,
            () if let Some(is_own) = played.shows_cards() => {
                if is_own {
                    Disclosure::OwnCard
                } else {
                    Disclosure::ToAll
                }
            }
            () if played.is_bump() => Disclosure::Bump,
            () if played.is_cloaked() => Disclosure::Unseen,
            () => Disclosure::Nothing,
        };
        let step = Step { chosen: legal, seat: played.seat, is_choice, disclosure };
        self.tally.count(&step);
        self.steps.push(step);
        played
    }

    /// Ends the game with a loss for the seat that is to move or to roll.
    pub fn give_up(&mut self, cause: Lapse) {
        self.forfeit = acting_seat(self.state()).map(|seat| Forfeit { seat, cause });
    }

    /// The seat whose choice [`Self::undo`] would take back.
    pub fn last_chooser(&self) -> Option<usize> {
        let lapse = self.forfeit.filter(|forfeit| forfeit.cause != Lapse::Failed).map(|forfeit| forfeit.seat);
        lapse.or_else(|| self.steps.iter().rfind(|step| step.is_choice).map(|step| step.seat))
    }

    /// Goes back to the last choice that a person made. `asker` is the seat of the person at the keyboard.
    pub fn undo(&mut self, asker: Option<usize>) -> Result<(), NoUndo> {
        if self.forfeit.take_if(|forfeit| forfeit.cause != Lapse::Failed).is_some() {
            return Ok(());
        }
        let choice = self.steps.iter().rposition(|step| step.is_choice).ok_or(NoUndo::Nothing)?;
        if self.due() != Due::Over && self.steps[choice..].iter().any(|step| self.must_stand(step, asker)) {
            return Err(NoUndo::Secret);
        }
        self.steps.truncate(choice);
        self.forfeit = None;
        (self.timeline, self.tally) = (Timeline::new(self.game()), Tally::default());
        for step in &self.steps {
            self.timeline.advance(step.chosen);
            self.tally.count(step);
        }
        Ok(())
    }

    /// Whether a move must not be undone yet. The answer itself tells the asker nothing new: a bot forgets what it
    /// bumped into, and another person's move that might have been a bump is treated as one.
    fn must_stand(&self, step: &Step, asker: Option<usize>) -> bool {
        let is_person = self.is_person(step.seat);
        match step.disclosure {
            Disclosure::Nothing => false,
            Disclosure::Unseen => is_person && asker != Some(step.seat) && !self.game().has_free_tries(),
            Disclosure::Bump => is_person,
            Disclosure::OwnCard => !step.is_choice,
            Disclosure::ToAll => true,
        }
    }
}
