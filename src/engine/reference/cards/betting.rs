//! Bets, and who gets the pot.

use super::super::{Position, require};
use super::poker::best_hand;
use crate::engine::{Bet, IllegalMove, News, PokerHand};
use crate::language::english::counted;
use crate::rules::cards_in;

impl Position<'_> {
    fn to_call(&self) -> u32 {
        self.cards.wagers.into_iter().max().unwrap_or(0) - self.cards.wagers[self.player]
    }

    pub fn judge_bet(&self, bet: Bet) -> Result<(), IllegalMove> {
        let betting = self
            .card_play()
            .and_then(|play| play.betting)
            .ok_or_else(|| IllegalMove::new("there is no betting now"))?;
        match bet {
            Bet::Check => {
                require!(self.to_call() == 0, "there is a bet of {} to call, so you cannot check", self.to_call())
            }
            Bet::Open => require!(self.cards.bets == 0, "someone has bet, so a further bet is a raise"),
            Bet::Fold | Bet::Call => require!(
                self.to_call() > 0,
                "there is no bet to {}: you may check",
                if bet == Bet::Fold { "fold to" } else { "call" }
            ),
            Bet::Raise => {
                require!(self.cards.bets > 0, "nobody has bet, so there is nothing to raise");
                require!(
                    self.cards.bets < betting.most_bets,
                    "this round has had its limit of {}",
                    counted(betting.most_bets, "bet")
                );
            }
        }
        Ok(())
    }

    /// Makes a legal bet, and gives the stalemate that it brings.
    #[cfg(test)]
    pub fn bet(&mut self, bet: Bet) -> Option<crate::engine::Stalemate> {
        use crate::engine::Stalemate;
        let (player, mut chips) = (self.player, if bet == Bet::Fold { 0 } else { self.to_call() });
        if let Bet::Open | Bet::Raise = bet {
            chips += self.card_play()?.betting?.size;
            (self.cards.bets, self.cards.spoken) = (self.cards.bets + 1, 0);
        }
        self.cards.wagers[player] += chips;
        self.cards.spoken |= 1 << player;
        self.announce(News::Spoke { player: player as u8, bet, chips });
        self.pay_in(player, chips);
        if bet == Bet::Fold {
            self.cards.folded |= 1 << player;
            if self.still_in().len() < 2 {
                self.pay_out(&self.still_in(), None);
                return Some(Stalemate::AllFolded);
            }
        }
        let has_spoken = |other: usize| !self.takes_turns(other) || self.cards.spoken >> other & 1 != 0;
        (0..self.rules.players).all(has_spoken).then_some(Stalemate::BetsMatched)
    }

    fn add_chips(&mut self, player: usize, chips: i64) {
        self.card_rules()
            .chips
            .into_iter()
            .for_each(|counter| self.as_player(player, |this| this.add_to(counter, chips)));
    }

    fn pay_in(&mut self, player: usize, chips: u32) {
        self.cards.pot += u64::from(chips);
        self.add_chips(player, -i64::from(chips));
    }

    pub(super) fn post(&mut self, player: usize, chips: u32, is_blind: bool) {
        self.announce(News::Posted { player: player as u8, chips, is_blind });
        self.pay_in(player, chips);
    }

    pub(super) fn post_blinds(&mut self, blinds: &[u32]) {
        let bettors: Vec<usize> = self.still_in().into_iter().filter(|&player| self.takes_turns(player)).collect();
        for (&chips, &player) in blinds.iter().zip(bettors.iter().cycle()) {
            self.cards.wagers[player] += chips;
            self.post(player, chips, true);
        }
        (self.cards.bets, self.cards.next) = (1, bettors.iter().cycle().nth(blinds.len()).map(|&player| player as u8));
    }

    pub(super) fn show_down(&mut self) {
        let players = if self.cards.pot > 0 { self.still_in() } else { Vec::new() };
        let mut hands = Vec::new();
        for &player in &players {
            cards_in(self.cards.hands[player])
                .for_each(|card| self.announce(News::Shown { player: player as u8, card }));
            hands.push(best_hand(
                &cards_in(self.cards.hands[player] | self.cards.table).collect::<Vec<_>>(),
                &self.card_rules().deck,
            ));
        }
        let best = hands.iter().max();
        let winners: Vec<usize> =
            players.iter().zip(&hands).filter(|&(_, hand)| Some(hand) == best).map(|(&player, _)| player).collect();
        self.pay_out(&winners, best.map(|&(hand, _)| hand));
    }

    fn pay_out(&mut self, winners: &[usize], with: Option<PokerHand>) {
        for (paid, &player) in winners.iter().enumerate() {
            let chips = self.cards.pot.div_ceil((winners.len() - paid) as u64);
            self.cards.pot -= chips;
            self.announce(News::WonPot { player: player as u8, chips, with });
            self.add_chips(player, chips as i64);
        }
    }
}
