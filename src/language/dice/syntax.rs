//! The sentences about dice as they are written, and the dice and rolls that other sentences hold.

use crate::language::ast::Name;
use crate::language::code::Code;
use crate::language::family::{Facts, Syntax};
use crate::language::parser::{Built, Node, Rule};
use crate::rules::{Dice, MAX_DICE, MAX_ROLL, MAX_THROWS, Rolls};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DiceSentence {
    TurnRoll(Dice),
    EachIsAMove,
    DoublesTwice,
    UsesMost,
    /// A sum, and the roll that it counts as.
    CountsAs(u32, u32),
}

impl Syntax for DiceSentence {
    fn read(node: &Node) -> Built<Self> {
        Ok(match node.rule() {
            Rule::turn_roll => Self::TurnRoll(node.dice()?),
            Rule::each_die => Self::EachIsAMove,
            Rule::doubles_twice => Self::DoublesTwice,
            Rule::use_most => Self::UsesMost,
            Rule::counts_as => match node.numbers(0)?[..] {
                [sum, roll] if sum.max(roll) <= MAX_ROLL => Self::CountsAs(sum, roll),
                _ => {
                    return Err(node
                        .error(Code::OverLimit, format!("a roll is at most {MAX_ROLL}"))
                        .with_help("write a smaller number"));
                }
            },
            _ => node.unexpected(),
        })
    }

    fn facts(&self) -> Facts<'_> {
        let facts = match self {
            Self::TurnRoll(_) => Facts { rolls: true, ..Facts::of_phase("roll").once("the roll that starts a turn") },
            Self::EachIsAMove => Facts::of_game("each die"),
            Self::DoublesTwice => Facts::of_game("doubles"),
            Self::UsesMost => Facts::of_game("use most"),
            Self::CountsAs(..) => Facts::of_game("counts as"),
        };
        Facts {
            needs_turns: Some("dice need players who take turns"),
            needs_open_board: Some("what a roll allows would give hidden pieces away"),
            ..facts
        }
    }
}

/// Whether a name in the place of a measure is `the roll`.
pub(crate) fn is_the_roll(name: &Name) -> bool {
    name.text.eq_ignore_ascii_case("roll")
}

impl Node<'_> {
    /// Its part that is `some_dice`.
    pub fn dice(&self) -> Built<Dice> {
        let node = self.get(Rule::some_dice);
        let count = node.numbers(1)?.pop();
        if count.is_none()
            && node.text().to_lowercase().split([' ', '-']).any(|word| matches!(word, "dice" | "coins" | "sticks"))
        {
            let error = node.error(Code::BadNumber, "this does not say how many");
            return Err(error.with_help("write a number, as in `1 die`, `2 dice` or `4 coins`"));
        }
        let sides = node.find(Rule::sided).or_else(|| node.find(Rule::sides));
        let sides = sides.map_or(Ok(6), |sides| sides.get(Rule::number).whole(2).map(|it| it.value))?;
        let (count, (least, most)) = (count.unwrap_or(1), if node.has(Rule::coins) { (0, 1) } else { (1, sides) });
        let refuse =
            |message: String| Err(node.error(Code::OverLimit, message).with_help("roll fewer dice, or smaller ones"));
        let dice = Dice { count: count as u8, least, most: most as u8 };
        match count as usize {
            count if count > MAX_DICE => refuse(format!("a roll has at most {MAX_DICE} dice")),
            _ if count * most > MAX_ROLL => refuse(format!("a roll is at most {MAX_ROLL}")),
            _ if dice.throw_count() > MAX_THROWS => {
                refuse("these dice can fall in too many ways: the limit is 10,000".to_owned())
            }
            _ => Ok(dice),
        }
    }

    /// All its parts that are `some_rolls`.
    pub fn rolls(&self) -> Built<Vec<Rolls>> {
        let read = |node: Node| match node.has(Rule::double) {
            true => Ok(Rolls::Double),
            false => node.range(0).map(|(least, most)| Rolls::Between(least, most)),
        };
        self.all(Rule::some_rolls).map(read).collect()
    }
}
