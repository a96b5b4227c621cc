//! The planes of a game of cards.

use super::Sight;
use super::sheet::Sheet;
use crate::engine::cards::{DealSoFar, seen};
use crate::engine::{Destination, Entry, Layout, News};
use crate::rules::{Card, CardSet, PlayedTo};

impl Sight<'_> {
    /// Those that differ from card to card.
    pub(super) fn cards(self, sheet: &mut impl Sheet) {
        let (Some(rules), Some(layout), Some(history)) = (&self.rules.cards, self.known.layout(), self.known.history())
        else {
            return;
        };
        let Layout {
            deck,
            ref hands,
            ref promised,
            table,
            pile,
            top,
            named,
            turned,
            ref trick,
            stake,
            ref taken,
            played,
            // `State::trumps` reads it.
            trumps: _,
            // `card_numbers` has these.
            deal: _,
            unseen: _,
            leader: _,
            tricks: _,
            had_a_trick: _,
            next: _,
            owed: _,
            pot: _,
            wagers: _,
            bets: _,
            spoken: _,
            folded: _,
        } = *layout;
        let so_far = DealSoFar::of(history.of_deal());
        let of_card = |card: Option<Card>| card.map_or(CardSet::EMPTY, seen);
        let of_suit = |suit: Option<u8>| suit.map_or(CardSet::EMPTY, |suit| rules.deck.of_suit(suit));
        let has_tricks = self.has_tricks();
        for (player, whose) in self.players() {
            sheet.cards(format_args!("{whose} hand"), hands[player]);
            if has_tricks {
                sheet.cards(format_args!("{whose} card in the trick"), of_card(trick[player]));
                sheet.cards(format_args!("{whose} cards taken"), taken[player]);
            }
            if self.parts.plays_cards {
                sheet.by_card(format_args!("{whose} plays"), so_far.plays(player, &rules.deck).enumerate());
                sheet.cards(format_args!("{whose} cards lacked"), so_far.lacks[player] - hands[player]);
            }
            if self.parts.passes_cards {
                let chosen = promised.iter().filter(|promise| usize::from(promise.from) == player);
                let chosen = chosen.fold(CardSet::EMPTY, |all, promise| all | seen(promise.card));
                sheet.cards(format_args!("{whose} cards to pass"), chosen);
                sheet.cards(format_args!("{whose} cards passed"), so_far.passed[player] - chosen);
            }
        }
        sheet.cards(format_args!("unseen"), deck);
        let dealt = history.of_deal().iter().filter_map(|entry| match *entry {
            Entry::News(News::Dealt { to: Destination::Table, card }) => Some(usize::from(card)),
            _ => None,
        });
        let on_the_table = dealt.filter(|&card| table.contains(card)).zip(1..);
        sheet.by_card(format_args!("table"), table.iter().map(|card| (card, 1)).chain(on_the_table));
        sheet.cards(format_args!("played"), played);
        sheet.cards(format_args!("pile"), pile);
        sheet.cards(format_args!("top of the pile"), of_card(top));
        sheet.cards(format_args!("named suit"), of_suit(named));
        sheet.cards(format_args!("turned up"), of_card(turned));
        sheet.cards(format_args!("trumps"), of_suit(self.known.trumps()));
        sheet.cards(format_args!("stake"), stake);
    }

    /// Those that have one number everywhere.
    #[inline(always)]
    pub(super) fn card_numbers(self, sheet: &mut impl Sheet) {
        let Some(layout) = self.rules.cards.as_ref().and_then(|_| self.known.layout()) else { return };
        sheet.number(format_args!("deal"), u32::from(layout.deal) + 1);
        sheet.number(format_args!("cards in the deck"), layout.deck_size() as u32);
        sheet.number(format_args!("pot"), i64::try_from(layout.pot).unwrap_or(i64::MAX));
        self.by_player(sheet, format_args!("cards"), |each| layout.hand_size(each) as u32);
        if !self.parts.choices.is_empty() {
            sheet.number(format_args!("cards owed"), layout.owed);
        }
        if self.has_tricks() {
            sheet.number(format_args!("first trick"), !layout.had_a_trick);
            self.by_player(sheet, format_args!("tricks"), |each| layout.tricks[each]);
            self.by_player(sheet, format_args!("lead"), |each| layout.leader.or(layout.next) == Some(each as u8));
            self.by_player(sheet, format_args!("play made"), |each| layout.trick[each].is_some());
        }
        if self.known.game().has_betting() {
            sheet.number(format_args!("bets"), layout.bets);
            self.by_player(sheet, format_args!("wager"), |each| layout.wagers[each]);
            self.by_player(sheet, format_args!("word said"), |each| layout.spoken >> each & 1);
            self.by_player(sheet, format_args!("fold"), |each| layout.has_folded(each));
            for (index, word) in self.known.words_of_betting().enumerate() {
                sheet.number(format_args!("bet {}", index + 1), word);
            }
        }
    }

    fn has_tricks(self) -> bool {
        self.rules.cards.iter().flat_map(|cards| &cards.phases).any(|play| play.goes_to == Some(PlayedTo::Tricks))
    }
}
