//! Wakes only the connections that may have news, so that a move costs the same however many pages are open.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use tokio::sync::watch;

use crate::studio::desk_of;

/// Desks share so many bells, so that none has to be made or taken away. To be woken for another's news does no harm.
const FOR_DESKS: usize = 256;

pub(super) struct Bells {
    desks: [watch::Sender<()>; FOR_DESKS],
    /// Rings when FILE has changed.
    pub file: watch::Sender<()>,
}

impl Bells {
    pub fn new() -> Self {
        Self { desks: std::array::from_fn(|_| watch::Sender::new(())), file: watch::Sender::new(()) }
    }

    /// Rings whenever the desk of this key may have changed.
    pub fn of_desk(&self, key: &str) -> &watch::Sender<()> {
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(desk_of(key));
        &self.desks[hash as usize % FOR_DESKS]
    }
}
