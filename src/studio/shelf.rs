//! Holds the desks, finds them by their keys, and makes room for new ones.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, TryLockError};
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use web_time::Instant;

use super::desk::Desk;
use super::seats::Role;
use super::{Outcome, Refusal};

pub(super) const MOST_DESKS: usize = 256;
/// A game that its page cannot set up again is kept for at least so long after it was last looked at.
const PATIENCE: Duration = Duration::from_secs(2 * 60 * 60);

/// Each desk has a lock of its own, so that no game waits for another.
pub(super) struct Shelf {
    places: Mutex<HashMap<String, Place>>,
    /// A record shows its game's seed, which must tell nothing of the others.
    seeds: Mutex<StdRng>,
}

struct Place {
    desk: Arc<Mutex<Desk>>,
    used: Instant,
}

/// A panic in one request must not put an end to the others.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn lock_if_free<T>(mutex: &Mutex<T>) -> Option<MutexGuard<'_, T>> {
    match mutex.try_lock() {
        Ok(guard) => Some(guard),
        Err(TryLockError::Poisoned(poisoned)) => Some(poisoned.into_inner()),
        Err(TryLockError::WouldBlock) => None,
    }
}

impl Shelf {
    pub fn new(seed: u64) -> Self {
        Self { places: Mutex::default(), seeds: Mutex::new(StdRng::seed_from_u64(seed)) }
    }

    /// A seed for a new game. It is short enough for JSON readers that hold numbers as doubles.
    pub fn seed(&self) -> u64 {
        lock(&self.seeds).next_u64() >> 11
    }

    /// Keeps a desk, and returns its maker's key.
    pub fn add(&self, desk: Desk) -> Outcome<String> {
        let mut places = lock(&self.places);
        if places.len() >= MOST_DESKS {
            let can_go = |place: &Place| {
                lock_if_free(&place.desk)
                    .is_some_and(|desk| desk.can_be_set_up_again() || place.used.elapsed() > PATIENCE)
            };
            let oldest = places.iter().filter(|(_, place)| can_go(place)).min_by_key(|(_, place)| place.used);
            match oldest.map(|(id, _)| id.clone()) {
                Some(id) => drop(places.remove(&id)),
                None if desk.is_hosts() => {}
                None => {
                    return Err(Refusal::because(format!("the studio is full: {MOST_DESKS} games are on. Try later")));
                }
            }
        }
        let key = desk.seats.makers_key();
        places.insert(desk_of(&key).to_owned(), Place { desk: Arc::new(Mutex::new(desk)), used: Instant::now() });
        Ok(key)
    }

    fn find(&self, key: &str) -> Outcome<Arc<Mutex<Desk>>> {
        let mut places = lock(&self.places);
        let place = places.get_mut(desk_of(key)).ok_or(Refusal::Gone)?;
        place.used = Instant::now();
        Ok(Arc::clone(&place.desk))
    }

    /// Works on the desk of a key, in the role that the key has there.
    pub fn with<T>(&self, key: &str, work: impl FnOnce(&mut Desk, Role) -> Outcome<T>) -> Outcome<T> {
        let desk = self.find(key)?;
        let mut desk = lock(&desk);
        let role = desk.seats.role_of(key).ok_or(Refusal::Unseated)?;
        work(&mut desk, role)
    }

    /// The same for a look, unless it would have to wait.
    pub fn peek<T>(&self, key: &str, look: impl FnOnce(&Desk, Role) -> T) -> Option<Outcome<T>> {
        let desk = match self.find(key) {
            Ok(desk) => desk,
            Err(refusal) => return Some(Err(refusal)),
        };
        let desk = lock_if_free(&desk)?;
        Some(desk.seats.role_of(key).map(|role| look(&desk, role)).ok_or(Refusal::Unseated))
    }

    /// What `look` finds on each desk that is not busy.
    pub fn gather<T>(&self, look: impl Fn(&Desk) -> Option<T>) -> Vec<T> {
        lock(&self.places).values().filter_map(|place| look(&*lock_if_free(&place.desk)?)).collect()
    }
}

/// The start of a key, which all the keys of its desk share.
pub(crate) fn desk_of(key: &str) -> &str {
    key.split('.').next().unwrap_or_default()
}
