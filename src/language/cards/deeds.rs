//! The effects that move cards: how they are read, spelled and lowered.

use crate::language::ast::Spanned;
use crate::language::checker::Checker;
use crate::language::english::counted;
use crate::language::facts::TestClause;
use crate::language::format::Speller;
use crate::language::parser::{Built, Node, Rule};
use crate::language::regions::Item;
use crate::language::stalemate::Measure;
use crate::rules::{Amount, CardEffect, DealTo, GiveTo, HowMany, Neighbor};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CardDeed {
    Draw(Taker, CardCount),
    DrawUntil(Taker, TestClause),
    Give(GiveTo, CardCount),
    ClearTable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Taker {
    Player,
    Table,
    /// Another word for the table.
    Dealer,
}

/// So many, perhaps for each of a measure.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CardCount(u32, pub Option<Spanned<Measure>>);

impl CardDeed {
    pub fn read(node: &Node) -> Built<Self> {
        let count = || Ok(CardCount(node.card_count()?, node.measure_for_each()?));
        let taker = match node.rule() {
            _ if node.has(Rule::the_dealer) => Taker::Dealer,
            Rule::deals_cards => Taker::Table,
            _ => Taker::Player,
        };
        Ok(match node.rule() {
            Rule::draws_cards | Rule::deals_cards if node.has(Rule::until_clause) => {
                Self::DrawUntil(taker, node.test_clause()?)
            }
            Rule::draws_cards | Rule::deals_cards => Self::Draw(taker, count()?),
            Rule::discards => Self::Give(GiveTo::Pile, count()?),
            Rule::stakes => Self::Give(GiveTo::Stake, count()?),
            Rule::passes_cards if node.has(Rule::to_previous) => {
                Self::Give(GiveTo::Neighbor(Neighbor::Previous), count()?)
            }
            Rule::passes_cards if node.has(Rule::to_across) => Self::Give(GiveTo::Neighbor(Neighbor::Across), count()?),
            Rule::passes_cards => Self::Give(GiveTo::Neighbor(Neighbor::Next), count()?),
            Rule::clears_table => Self::ClearTable,
            _ => node.unexpected(),
        })
    }

    /// The items of every region in it.
    pub fn items(&self) -> Vec<&Spanned<Item>> {
        match self {
            Self::Draw(_, count) | Self::Give(_, count) => {
                count.1.iter().flat_map(|measure| measure.value.items()).collect()
            }
            Self::DrawUntil(_, test) => test.items(),
            Self::ClearTable => Vec::new(),
        }
    }

    /// Its verb, and the words after that.
    pub fn spell(&self, speller: Speller, has_a_subject: bool) -> (&'static str, String) {
        let cards = |CardCount(number, each): &CardCount| {
            let each = each.iter().map(|measure| format!(" for each {}", speller.one_of_measure(&measure.value)));
            counted(number, "card") + &each.collect::<String>()
        };
        match self {
            Self::Draw(Taker::Player, count) => ("draw", cards(count)),
            Self::Draw(Taker::Dealer, count) if !has_a_subject => ("the dealer draws", cards(count)),
            Self::Draw(_, count) => ("deal", cards(count) + " to the table"),
            Self::DrawUntil(Taker::Player, test) => ("draw", speller.until(test)),
            Self::DrawUntil(Taker::Dealer, test) if !has_a_subject => ("the dealer draws", speller.until(test)),
            Self::DrawUntil(_, test) => ("deal", format!("cards to the table {}", speller.until(test))),
            Self::Give(GiveTo::Pile | GiveTo::Play, count) => ("discard", cards(count)),
            Self::Give(GiveTo::Stake, count) => ("stake", cards(count)),
            Self::Give(GiveTo::Neighbor(neighbor), count) => {
                ("pass", format!("{} {}", cards(count), toward(*neighbor)))
            }
            Self::ClearTable => ("clear", "the table".into()),
        }
    }

    pub fn meaning(&self) -> &'static str {
        match self {
            Self::Draw(..) => "Chance deals each card. An empty deck is made anew from the pile, all but its top.",
            Self::DrawUntil(..) => "The test is asked before each card, and the drawing also stops when none is left.",
            Self::Give(GiveTo::Pile | GiveTo::Play, _) => {
                "The player chooses each card, and it goes face up on the pile."
            }
            Self::Give(GiveTo::Stake, _) => {
                "The player chooses each card, and it goes to whoever takes the next trick."
            }
            Self::Give(GiveTo::Neighbor(_), _) => "All who pass cards choose before anyone receives.",
            Self::ClearTable => "The cards on the table are out of play.",
        }
    }
}

pub(super) fn toward(neighbor: Neighbor) -> &'static str {
    match neighbor {
        Neighbor::Next => "to the next player",
        Neighbor::Previous => "to the previous player",
        Neighbor::Across => "across the table",
    }
}

impl Checker<'_> {
    pub fn card_effect(self, deed: &CardDeed) -> CardEffect {
        let amount = |CardCount(number, each): &CardCount| Amount {
            number: *number,
            for_each: each.as_ref().map(|it| self.amount_measure(it)),
        };
        let to = |taker: &Taker| if *taker == Taker::Player { DealTo::Hand } else { DealTo::Table };
        match deed {
            CardDeed::Draw(taker, count) => CardEffect::Deal(to(taker), HowMany::Amount(amount(count))),
            CardDeed::DrawUntil(taker, test) => CardEffect::Deal(to(taker), HowMany::Until(self.test(test))),
            CardDeed::Give(to, count) => CardEffect::Give(*to, amount(count)),
            CardDeed::ClearTable => CardEffect::ClearTable,
        }
    }
}
