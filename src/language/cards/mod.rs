//! Cards: the deck, deals, tricks, the pile and betting, and the parts of other sentences that are about them.

mod deck;
mod deeds;
mod explain;
mod lower;
mod names;
pub(super) mod reading;
mod refusals;
mod syntax;
mod words;

pub(crate) use deck::deck_of;
pub(crate) use deeds::CardDeed;
pub(crate) use explain::is_told_with_the_cards;
pub(crate) use names::{CardList, cards_in_words};
pub(crate) use syntax::CardSentence;
