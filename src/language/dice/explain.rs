//! How dice are rolled and used.

use super::dice_in_words;
use crate::language::explain::Teller;
use crate::rules::{Deed, DiceRules, Effect, Phase, Reaction, Trigger, Whom};

/// Whether a rule does nothing but start every turn with a roll.
pub(crate) fn is_the_turns_roll(reaction: &Reaction) -> bool {
    (&reaction.trigger, reaction.only_for, &reaction.test) == (&Trigger::TurnStart, None, &None)
        && matches!(reaction.effects[..], [Deed { whom: Whom::Player, effect: Effect::Roll(_) }])
}

impl Teller<'_> {
    pub fn turn_roll(self, phase: &Phase) -> Vec<String> {
        let deeds = phase.reactions.iter().filter(|it| is_the_turns_roll(it)).flat_map(|it| &it.effects);
        let tell = |deed: &Deed| {
            let Effect::Roll(dice) = deed.effect else { return None };
            let sum = match (dice.are_coins(), dice.count) {
                (true, _) => " Each shows 0 or 1, and the roll is their sum.",
                (false, 1) => "",
                (false, _) => " The roll is their sum.",
            };
            Some(format!("Your turn starts with a roll of {}.{sum}", dice_in_words(dice)))
        };
        deeds.filter_map(tell).collect()
    }

    pub fn use_of_dice(self) -> Vec<String> {
        let &DiceRules { each_is_a_move, doubles_twice, uses_most, ref counts_as } = &self.rules.dice;
        let points = [
            (
                each_is_a_move,
                "Each die is a move of its own, in any order. A move that does not go by the roll uses the lowest. When you can use no more of them, your turn ends.",
            ),
            (doubles_twice, "If all the dice show the same, each of them is two moves."),
            (
                uses_most,
                "You must use as many dice as you can, and if that is only one, the higher. A move that ends the game is always allowed.",
            ),
        ];
        let counting = counts_as.iter().map(|(sum, roll)| format!("A roll of {sum} counts as {roll}."));
        counting.chain(points.into_iter().filter(|&(holds, _)| holds).map(|(_, point)| point.to_owned())).collect()
    }
}
