//! Where the cards lie, what has happened to them, and what each seat knows of that. No rule of play is here.
//!
//! A position keeps a [`History`]. A view keeps only the entries that its seat has seen, and its hands are built from
//! those. To imagine a deal is to fill in the unseen cards of such a history.

mod history;
mod imagine;
mod layout;
mod matching;
mod news;
mod notation;
mod questions;
#[cfg(feature = "python")]
mod so_far;

pub(super) use history::Origin;
pub(crate) use history::{Entry, History};
pub(crate) use layout::{Backs, Layout, Promise, UNSEEN, seen};
pub(crate) use news::{Bet, Destination, News, PokerHand};
pub use questions::Cards;
#[cfg(feature = "python")]
pub(crate) use so_far::DealSoFar;

/// The cards of a position.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CardState {
    pub layout: Layout,
    pub history: History,
}

impl CardState {
    /// Allocates nothing once it has room.
    #[inline(never)]
    pub fn copy_from(&mut self, source: &Self) {
        self.layout.clone_from(&source.layout);
        self.history.entries.clone_from(&source.history.entries);
        self.history.origin.clone_from(&source.history.origin);
    }

    #[inline]
    pub fn tell(&mut self, news: News) {
        self.history.entries.push(Entry::News(news));
    }
}
