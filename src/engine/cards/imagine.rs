//! Fills in the cards that a seat has not seen, so that all that it has seen could have happened.
//!
//! Each card that comes into a hand is a *slot*, with the set of cards that it may be. The history narrows those sets,
//! and the slots that are still open at its end are filled at random. Only the present deal is imagined.

use super::history::has_a_card;
use super::{Destination, Entry, News, Promise, UNSEEN, matching};
use crate::engine::{Random, State};
use crate::rules::{Card, CardSet, cards_in};

/// How many entries may be gone through for one deal, in all its tries.
const PATIENCE: usize = 300_000;

impl State {
    /// Turns what a view knows into a position that would give that view, and says whether one was found.
    pub(in crate::engine) fn imagine_cards(&mut self, random: &mut Random) -> bool {
        let Some(known) = self.machine.cards() else { return true };
        let start = known.history.start_of_deal();
        let seen = with_hindsight(known.history.of_deal());
        // Which card left a hand unseen is a guess. A guess that has got further through the history is kept.
        let mut guesses: Vec<u64> = seen.iter().filter(|entry| is_a_guess(entry)).map(|_| random.next()).collect();
        let (mut farthest, mut undo) = (0, None);
        for _ in 0..PATIENCE.div_ceil(seen.len() + 100) {
            let reached = match Slots::through(&seen, &guesses) {
                Ok(slots) => match slots.fill(&seen, random).filter(|entries| self.could_follow(start, entries)) {
                    Some(entries) => {
                        self.machine.cards_mut().into_iter().for_each(|cards| {
                            cards.history.entries[start..].copy_from_slice(&entries);
                            cards.layout.take_hands_from(&entries);
                        });
                        return true;
                    }
                    None => seen.len(),
                },
                Err(index) => index,
            };
            match undo.take() {
                Some((index, guess)) if reached < farthest => guesses[index] = guess,
                _ => farthest = reached,
            }
            let made = seen[..farthest].iter().filter(|entry| is_a_guess(entry)).count();
            if made > 0 {
                // The latest guesses are the likeliest to be wrong.
                let reach = 1 + random.below(made);
                let index = made - 1 - random.below(reach);
                undo = Some((index, std::mem::replace(&mut guesses[index], random.next())));
            }
        }
        false
    }

    /// Whether the game, played from its origin by the moves of these entries, has those entries and comes to this.
    fn could_follow(&self, start: usize, entries: &[Entry]) -> bool {
        let Some(origin) = self.history().and_then(|history| history.origin.as_ref()) else { return true };
        let ((before, after), mut setup) = (entries.split_at(origin.length - start), origin.setup.clone());
        setup.cards.iter_mut().for_each(|layout| layout.take_hands_from(before));
        let mut replay = self.game().state_of(&setup);
        let skipped = replay.history().map_or(0, |history| history.entries.len());
        replay.machine.settle();
        for entry in after {
            match *entry {
                Entry::Made { seat, chosen } if replay.seat() == Some(seat.into()) && replay.is_legal(chosen) => {
                    replay.apply(chosen)
                }
                Entry::Made { .. } => return false,
                _ => {}
            }
        }
        let progress = |state: &Self| {
            (state.turn().stage, state.turn().player, state.turn().phase, state.turn().turns, state.turn().looming)
        };
        replay.history().is_some_and(|history| history.entries[skipped..] == *after)
            && progress(&replay) == progress(self)
            && (replay.machine.ledger(), replay.machine.agenda()) == (self.machine.ledger(), self.machine.agenda())
    }
}

fn is_a_guess(entry: &Entry) -> bool {
    matches!(entry, Entry::News(News::Sealed { card: UNSEEN, .. } | News::Promised(Promise { card: UNSEEN, .. })))
}

/// The entries, in which a card that was dealt or chosen unseen is what it later turned out to be.
fn with_hindsight(entries: &[Entry]) -> Vec<Entry> {
    let (mut entries, mut waiting) = (entries.to_vec(), Vec::new());
    for index in 0..entries.len() {
        let Entry::News(news) = entries[index] else { continue };
        let fits = |&earlier: &usize| match (entries[earlier], news) {
            (Entry::News(News::Sealed { player, .. }), News::Played { player: other, .. }) => {
                // A card may go to the pile while another is sealed, and then no trick ends.
                let mut rest = entries[index..].iter().filter(|it| !matches!(it, Entry::News(News::Played { .. })));
                player == other && matches!(rest.next(), Some(Entry::News(News::Took { .. } | News::Tied { .. })))
            }
            (Entry::News(News::Promised(_)), News::Passed(_)) => true,
            _ => false,
        };
        match news {
            News::Sealed { .. } | News::Promised(_) => waiting.push(index),
            // What is shown for trumps is the card that has just been dealt.
            News::Shown { card, .. } if matches!(entries.get(index + 1), Some(Entry::News(News::Trumps(_)))) => {
                set_card(&mut entries, index - 1, card);
            }
            News::Played { card, .. } | News::Passed(Promise { card, .. }) => {
                if let Some(place) = waiting.iter().position(fits) {
                    set_card(&mut entries, waiting.remove(place), card);
                }
            }
            _ => {}
        }
    }
    entries
}

/// Gives a card to some news, and to the move that made it.
fn set_card(entries: &mut [Entry], index: usize, card: Card) {
    if let Entry::News(news) = &mut entries[index] {
        news.secret_card().into_iter().for_each(|secret| *secret = card);
    }
    if let Some(Entry::Made { chosen, seat: _ }) =
        entries[..index].last_mut().filter(|it| matches!(it, Entry::Made { chosen, .. } if has_a_card(*chosen)))
    {
        *chosen = chosen.with_card(card);
    }
}

#[derive(Clone, Copy)]
struct Slot {
    may_be: CardSet,
    /// There is none once it has left the hands.
    holder: Option<u8>,
    /// Whether it is sealed or promised.
    is_spoken_for: bool,
}

#[derive(Default)]
struct Slots {
    slots: Vec<Slot>,
    /// The cards that may be in the deck.
    deck: CardSet,
    /// The slots that are being passed, in order.
    promised: Vec<usize>,
    /// The index of each entry with an unseen card, and its slot.
    unseen: Vec<(usize, usize)>,
}

impl Slots {
    /// An error is the index of the first entry that does not fit the guesses.
    fn through(entries: &[Entry], guesses: &[u64]) -> Result<Self, usize> {
        let (mut this, mut guesses) = (Self::default(), guesses.iter().copied());
        for (index, &entry) in entries.iter().enumerate() {
            this.follow(index, entry, &mut guesses).ok_or(index)?;
        }
        Ok(this)
    }

    fn follow(&mut self, index: usize, entry: Entry, guesses: &mut impl Iterator<Item = u64>) -> Option<()> {
        match entry {
            Entry::Begun(cards) | Entry::News(News::Reshuffled(cards)) => self.deck = cards,
            Entry::News(News::Dealt { to: Destination::Hand(player), card: UNSEEN }) => {
                self.unseen.push((index, self.slots.len()));
                self.slots.push(Slot { may_be: self.deck, holder: Some(player), is_spoken_for: false });
            }
            Entry::News(News::Dealt { to: Destination::Hand(player), card }) => self.add(player, card)?,
            Entry::News(News::Dealt { card, .. }) => self.rule_out(card, None)?,
            Entry::News(News::PickedUp { player, cards }) => {
                cards_in(cards).try_for_each(|card| self.add(player, card))?
            }
            Entry::News(News::Shown { player, card }) => _ = self.find(player, card, true)?,
            Entry::News(
                News::Played { player, card, .. } | News::Discarded { player, card } | News::Staked { player, card },
            ) => {
                let slot = self.find(player, card, false)?;
                self.slots[slot].holder = None;
            }
            Entry::News(News::Sealed { player, card }) => _ = self.speak_for(index, player, card, guesses)?,
            Entry::News(News::Promised(Promise { from, card, to: _ })) => {
                let slot = self.speak_for(index, from, card, guesses)?;
                self.promised.push(slot);
            }
            Entry::News(News::Passed(Promise { to, card, from: _ })) => {
                let slot = self.promised.remove(0);
                (self.slots[slot].holder, self.slots[slot].is_spoken_for) = (Some(to), false);
                self.unseen.extend((card == UNSEEN).then_some((index, slot)));
            }
            Entry::Lacks { player, cards } => {
                for slot in self.slots.iter_mut().filter(|slot| slot.holder == Some(player) && !slot.is_spoken_for) {
                    slot.may_be -= cards;
                    (!slot.may_be.is_empty()).then_some(())?;
                }
            }
            Entry::News(_) | Entry::Made { .. } | Entry::Acted { .. } | Entry::Counted { .. } => {}
        }
        Some(())
    }

    fn add(&mut self, player: u8, card: Card) -> Option<()> {
        self.rule_out(card, None)?;
        self.slots.push(Slot { may_be: CardSet::single(card.into()), holder: Some(player), is_spoken_for: false });
        Some(())
    }

    /// The card is neither in the deck nor in any slot of a hand but the one given.
    fn rule_out(&mut self, card: Card, but: Option<usize>) -> Option<()> {
        self.deck.remove(card.into());
        for (_, slot) in
            self.slots.iter_mut().enumerate().filter(|&(index, ref slot)| slot.holder.is_some() && Some(index) != but)
        {
            slot.may_be.remove(card.into());
            (!slot.may_be.is_empty()).then_some(())?;
        }
        Some(())
    }

    /// Makes one of a player's slots this card. The narrowest leaves the others most open.
    fn find(&mut self, player: u8, card: Card, even_spoken_for: bool) -> Option<usize> {
        let fits = |slot: &Slot| {
            slot.holder == Some(player)
                && slot.may_be.contains(card.into())
                && (even_spoken_for || !slot.is_spoken_for || slot.may_be.len() == 1)
        };
        let (index, _) =
            self.slots.iter().enumerate().filter(|(_, slot)| fits(slot)).min_by_key(|(_, slot)| slot.may_be.len())?;
        self.slots[index].may_be = CardSet::single(card.into());
        self.rule_out(card, Some(index))?;
        Some(index)
    }

    fn speak_for(
        &mut self,
        index: usize,
        player: u8,
        card: Card,
        guesses: &mut impl Iterator<Item = u64>,
    ) -> Option<usize> {
        let slot = if card == UNSEEN {
            let free = || {
                (0..self.slots.len())
                    .filter(|&it| self.slots[it].holder == Some(player) && !self.slots[it].is_spoken_for)
            };
            let slot = free().nth(guesses.next()?.checked_rem(free().count() as u64)? as usize)?;
            self.unseen.push((index, slot));
            slot
        } else {
            self.find(player, card, false).filter(|&slot| !self.slots[slot].is_spoken_for)?
        };
        self.slots[slot].is_spoken_for = true;
        Some(slot)
    }

    /// The entries with a card for each that was unseen.
    fn fill(mut self, entries: &[Entry], random: &mut Random) -> Option<Vec<Entry>> {
        let held: Vec<&mut Slot> = self.slots.iter_mut().filter(|slot| slot.holder.is_some()).collect();
        let cards = matching::fill(&held.iter().map(|slot| slot.may_be).collect::<Vec<_>>(), random)?;
        held.into_iter().zip(cards).for_each(|(slot, card)| slot.may_be = CardSet::single(card.into()));
        let mut entries = entries.to_vec();
        for (index, slot) in self.unseen {
            set_card(&mut entries, index, cards_in(self.slots[slot].may_be).next()?);
        }
        Some(entries)
    }
}
