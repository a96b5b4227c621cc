//! Antes, blinds, bets and the pot.

use super::{Seating, poker};
use crate::engine::{Bet, CardState, News, PokerHand, Stalemate};
use crate::rules::{Betting, cards_in};

impl CardState {
    fn to_call(&self, player: usize) -> u32 {
        self.layout.wagers.iter().fold(0, |most, &wager| wager.max(most)) - self.layout.wagers[player]
    }

    pub(super) fn bets(&self, betting: Betting, player: usize) -> &'static [Bet] {
        match (self.to_call(player), self.layout.bets < betting.most_bets) {
            _ if self.layout.bets == 0 => &[Bet::Check, Bet::Open],
            (0, true) => &[Bet::Check, Bet::Raise],
            (0, false) => &[Bet::Check],
            (_, true) => &[Bet::Fold, Bet::Call, Bet::Raise],
            (_, false) => &[Bet::Fold, Bet::Call],
        }
    }

    /// Makes a legal bet, and gives the stalemate that it brings.
    pub(super) fn bet(&mut self, seating: Seating, player: usize, bet: Bet) -> Option<Stalemate> {
        let chips = match bet {
            Bet::Check | Bet::Fold => 0,
            Bet::Call => self.to_call(player),
            Bet::Open | Bet::Raise => {
                (self.layout.bets, self.layout.spoken) = (self.layout.bets + 1, 0);
                self.to_call(player) + seating.play.betting?.size
            }
        };
        self.layout.wagers[player] += chips;
        self.layout.pot += u64::from(chips);
        self.layout.spoken |= 1 << player;
        self.layout.folded |= u16::from(bet == Bet::Fold) << player;
        self.tell(News::Spoke { player: player as u8, bet, chips });
        let left = seating.present & !self.layout.folded;
        if bet == Bet::Fold && left.count_ones() <= 1 {
            self.share_pot(seating, left, None);
            return Some(Stalemate::AllFolded);
        }
        (seating.playing & !self.layout.spoken == 0).then_some(Stalemate::BetsMatched)
    }

    pub(super) fn ante(&mut self, seating: Seating, chips: u32) {
        for player in seating.round_from(self.layout.deal.into(), seating.present) {
            self.layout.pot += u64::from(chips);
            self.tell(News::Posted { player: player as u8, chips, is_blind: false });
        }
    }

    pub(super) fn post_blinds(&mut self, seating: Seating, blinds: &[u32]) {
        let mut round = seating.round_from(self.layout.deal.into(), seating.playing).cycle();
        for (&chips, player) in blinds.iter().zip(&mut round) {
            self.layout.pot += u64::from(chips);
            self.layout.wagers[player] += chips;
            self.tell(News::Posted { player: player as u8, chips, is_blind: true });
        }
        (self.layout.bets, self.layout.next) = (1, round.next().map(|player| player as u8));
    }

    pub(super) fn show_down(&mut self, seating: Seating) {
        if self.layout.pot == 0 {
            return;
        }
        let (mut best, mut winners) = (None, 0);
        for player in seating.round_from(self.layout.deal.into(), seating.present) {
            let hand = self.layout.hands[player];
            cards_in(hand).for_each(|card| self.tell(News::Shown { player: player as u8, card }));
            let strength = Some(poker::strength(hand | self.layout.table, &seating.rules.deck));
            if strength > best {
                (best, winners) = (strength, 0);
            }
            winners |= u16::from(strength == best) << player;
        }
        self.share_pot(seating, winners, best.map(|(hand, _)| hand));
    }

    fn share_pot(&mut self, seating: Seating, winners: u16, with: Option<PokerHand>) {
        let (pot, count) = (self.layout.pot, u64::from(winners.count_ones()));
        for (place, player) in (0..).zip(seating.round_from(self.layout.deal.into(), winners)) {
            let chips = pot / count + u64::from(place < pot % count);
            self.layout.pot -= chips;
            self.tell(News::WonPot { player: player as u8, chips, with });
        }
    }
}
