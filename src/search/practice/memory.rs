//! Where what has been learned is looked up.

use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use web_time::Instant;

use super::Practice;
use super::notes::{Meaning, Notes};
use super::pupil::Pupil;
use crate::engine::{Game, Random};
use crate::search::meter::Stop;
use crate::search::skill::Skill;

/// So many games are kept at hand. Each may take some megabytes.
const GAMES_AT_HAND: usize = 4;
/// Less practice than this waits to be kept with the next.
const WORTH_KEEPING: Duration = Duration::from_secs(1);

/// Keeps bytes from one run of the program to the next.
pub(crate) trait Store: Send + Sync {
    fn load(&self, name: &str) -> Option<Vec<u8>>;
    fn save(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
}

/// Without a store, it lasts as long as it does itself.
#[derive(Default)]
pub(crate) struct Memory {
    store: Option<Box<dyn Store>>,
    /// The one that was used last comes first.
    at_hand: Mutex<VecDeque<Known>>,
    /// What it has last practised in spare time.
    practice: Mutex<Option<Practice>>,
}

struct Known {
    /// It spares working out the meaning.
    game: Game,
    meaning: Meaning,
    bytes: Option<Arc<[u8]>>,
    /// Once it was asked for.
    skill: Option<Option<Arc<Skill>>>,
}

impl Memory {
    pub fn new(store: impl Store + 'static) -> Self {
        Self { store: Some(Box::new(store)), ..Self::default() }
    }

    /// Practises a game in spare time, until it is stopped or for so long. It does nothing if the game is not one for
    /// that, or while another is being practised.
    pub fn practise(&self, game: &Game, time: Duration, stop: &Stop) {
        let (start, Ok(mut last)) = (Instant::now(), self.practice.try_lock()) else { return };
        let (meaning, _) = self.recall(game);
        let same = last.take().filter(|practice| practice.meaning == meaning);
        *last =
            same.or_else(|| Practice::new(game, self, Random::fresh_seed(), stop).ok().filter(|_| !stop.is_raised()));
        let Some(practice) = &mut *last else { return };
        practice.go_on(time, stop);
        if start.elapsed() >= WORTH_KEEPING.min(time) {
            // It costs only strength, and nobody has asked for it.
            let _ = practice.keep(self);
        }
    }

    /// Lets go of what is at hand, since the store has changed.
    #[cfg(feature = "web")]
    pub fn forget(&self) {
        self.at_hand.lock().unwrap_or_else(PoisonError::into_inner).clear();
    }

    /// The games at hand, with this one first.
    fn turn_to(&self, game: &Game) -> MutexGuard<'_, VecDeque<Known>> {
        let mut at_hand = self.at_hand.lock().unwrap_or_else(PoisonError::into_inner);
        let meaning = at_hand.iter().find(|known| known.game.is_same_as(game)).map(|known| known.meaning);
        let meaning = meaning.unwrap_or_else(|| Meaning::of(game));
        let known = at_hand.iter().position(|known| known.meaning == meaning).and_then(|place| at_hand.remove(place));
        let known = known.unwrap_or_else(|| {
            let bytes = self.store.as_ref().and_then(|store| store.load(&meaning.name())).map(Arc::from);
            Known { game: game.clone(), meaning, bytes, skill: None }
        });
        at_hand.push_front(Known { game: game.clone(), ..known });
        at_hand.truncate(GAMES_AT_HAND);
        at_hand
    }

    /// What practice has made of a guess, if it is any better.
    pub(in crate::search) fn skill(&self, game: &Game, guessed: &Skill) -> Option<Arc<Skill>> {
        let Known { meaning, bytes, skill, .. } = &mut self.turn_to(game)[0];
        skill.get_or_insert_with(|| Pupil::skill_in(bytes.as_ref()?, *meaning, game, guessed).map(Arc::new)).clone()
    }

    pub(super) fn recall(&self, game: &Game) -> (Meaning, Option<Arc<[u8]>>) {
        let known = &self.turn_to(game)[0];
        (known.meaning, known.bytes.clone())
    }

    /// Even if the store fails, it is kept at hand.
    pub(super) fn keep(&self, game: &Game, bytes: Vec<u8>, skill: Option<Arc<Skill>>) -> io::Result<()> {
        let (bytes, mut at_hand): (Arc<[u8]>, _) = (bytes.into(), self.turn_to(game));
        (at_hand[0].bytes, at_hand[0].skill) = (Some(Arc::clone(&bytes)), Some(skill));
        let meaning = at_hand[0].meaning;
        drop(at_hand);
        let Some(store) = &self.store else { return Ok(()) };
        // Another program may have practised for longer meanwhile.
        let stored = store.load(&meaning.name()).and_then(|stored| Notes::games_in(&stored, meaning));
        if stored > Notes::games_in(&bytes, meaning) { Ok(()) } else { store.save(&meaning.name(), &bytes) }
    }
}
