//! The standard spelling and the meaning of effects and counters.

use super::deeds::{Amount, Change, Deed, Effect, Target, Whom};
use super::events::{Happening, Occasion, one_of};
use super::places::{Area, Selection};
use super::syntax::{Reaction, Sum};
use super::{EffectSentence, is_points};
use crate::language::ast::Name;
use crate::language::dice::dice_in_words;
use crate::language::english::{counted, proper, with_article, words_if};
use crate::language::family::Wording;
use crate::language::format::Speller;
use crate::language::goals::Verdict;
use crate::language::seeds::harvest_in_words;
use crate::language::source::listed;
use crate::language::spelling::singular;
use crate::language::stalemate::Measure;
use crate::rules::{Taking, Whose};

/// One or more of each effect, for an editor to complete to.
pub(crate) const EFFECT_SAMPLES: &[&str] = &[
    "score 1 point",
    "gain 1 coin",
    "gain 1 coin for each piece",
    "lose 1 point",
    "lose all coins",
    "pay 2 coins",
    "go again",
    "skip the next player",
    "reverse the order of play",
    "place a piece anywhere",
    "place a piece next to it",
    "place a piece on every spot in line with it",
    "leave a piece behind",
    "move a piece",
    "move it",
    "remove 1 enemy piece",
    "capture every enemy piece next to it",
    "capture the run ahead of it",
    "convert every enemy piece next to it",
    "the piece becomes a King",
    "the piece goes to a1",
    "the piece leaves the board",
    "push every piece next to it away",
    "push every piece in its way away even off the board",
    "rotate a1 to c3",
    "roll 1 die",
    "miss 1 turn",
    "move it on by the roll",
    "move it back by 3",
    "the piece goes to the reserve",
    "capture both pits",
    "capture own side",
    "sow on",
    "draw 1 card",
    "draw until the player can play a card",
    "discard 1 card",
    "pass 3 cards to the next player",
    "stake 1 card",
    "deal 1 card to the table",
    "the dealer draws until the dealer has at least 17 card value",
    "clear the table",
    "choose a bid from 0 to 13",
    "end the phase",
    "the player wins",
    "the player is out",
    "the next player loses 1 point",
];

impl Wording for EffectSentence {
    const SAMPLES: &[&str] = &[
        "After capturing, score 1 point",
        "After landing on the center, gain 1 coin and go again",
        "After a Pearl lands on the edge, the piece leaves the board",
        "After moving, place an Arrow where the piece could move",
        "After moving, leave a Hole behind",
        "After moving, if the player has at least 3 coins, pay 3 coins and move it",
        "After placing, convert every enemy piece next to it",
        "After placing, rotate a1 to c3 or d1 to f3",
        "After making 3-same-color-in-a-row, remove 1 enemy piece",
        "After forming a 2x2 block, skip the next player",
        "After giving check, score 1 point",
        "After completing a box, go again",
        "After claiming a board, score 1 point",
        "After passing, lose 1 point",
        "After rolling 6, go again",
        "After landing on spot 9, move it on by the roll",
        "After sowing into own store, go again",
        "After sowing into an empty own pit, if the opposite pit has seeds, capture both pits",
        "At the start, place a piece on the home row",
        "At the start of each turn, gain 1 coin",
        "At the end, score 2 points for each piece",
        "After playing a queen, skip the next player",
        "After taking a heart, score 1 point",
        "After taking a trick, score 1 point",
        "After turning up a King, go again",
        "At the start of each deal, choose a bid from 0 to the number of cards",
        "At the end of each deal, if the player has exactly as many tricks as the bid, score 10 points",
        "The bids may not add up to the number of cards",
        "Option to rest: gain 1 coin",
        "Costs 2 coins",
        "Each player starts with 3 coins",
        "Played for points",
        "No move may leave the player with no King",
        "Check is judged after the effects",
        "Players who are out lose their pieces",
    ];

    fn spell(&self, speller: Speller) -> String {
        let sums = |sums: &[Sum]| listed(sums.iter().map(|sum| sum_of(sum.number, &sum.counter)), "and");
        match self {
            Self::Acts(Reaction { occasion, test, deeds, aliases: _ }) => {
                let test = test.as_ref().map(|test| speller.test_clause(test));
                let deeds: Vec<String> =
                    deeds.iter().map(|deed| speller.deed(&deed.value, occasion.has_a_pit())).collect();
                let (opening, deeds) = (speller.occasion(occasion), deeds.join(" and "));
                match (occasion, test) {
                    (Occasion::Option(_), Some(test)) => format!("{opening} {test}: {deeds}"),
                    (Occasion::Option(_), None) => format!("{opening}: {deeds}"),
                    (_, Some(test)) => format!("{opening}, {test}, {deeds}"),
                    (_, None) => format!("{opening}, {deeds}"),
                }
            }
            Self::Costs(all) => format!("Costs {}", sums(all)),
            Self::StartsWith { each: true, sums: all } => format!("Each player starts with {}", sums(all)),
            Self::StartsWith { each: false, sums: all } => format!("Starts with {}", sums(all)),
            Self::PlayedFor { fewest, measure } => {
                format!("Played for {}{}", words_if(*fewest, "fewest "), speller.measure(&measure.value))
            }
            Self::Forbids(test) => format!("No move may leave {}", speller.what_is_left(test)),
            Self::BarredSum(counter, measure) => format!(
                "The {} may not add up to the {}",
                counter.text.to_lowercase(),
                speller.number_of(&measure.value)
            ),
            Self::OutLosePieces => "Players who are out lose their pieces".into(),
            Self::CheckAfterEffects => "Check is judged after the effects".into(),
        }
    }

    fn meaning(&self) -> String {
        match self {
            Self::Acts(reaction) => {
                let mut parts = vec![of_occasion(&reaction.occasion)];
                let events = reaction.occasion.events().iter().map(|event| of_event(&event.value.what));
                for part in events.chain(reaction.effects().map(of_effect)) {
                    if !part.is_empty() && !parts.contains(&part) {
                        parts.push(part);
                    }
                }
                return parts.join(" ");
            }
            Self::Costs(_) => {
                "Placing this piece takes that much from the player's counter, and is legal only if they have it."
            }
            Self::StartsWith { .. } => {
                "A counter is a whole number that each player has. Without this rule it starts at 0."
            }
            Self::PlayedFor { fewest: false, .. } => {
                "This is each player's score, which bots maximise. At a stalemate the highest wins."
            }
            Self::PlayedFor { fewest: true, .. } => {
                "Each player's score is the negative of this, which bots keep low. At a stalemate the fewest wins."
            }
            Self::BarredSum(..) => {
                "The last seat of the deal may not choose the number that would bring everyone's to this sum."
            }
            Self::OutLosePieces => "Their pieces leave the board at once, and do not stay as obstacles.",
            Self::Forbids(_) => "A move is illegal if this would hold for its maker once its effects are done.",
            Self::CheckAfterEffects => {
                "A move is legal if its maker is out of check once its effects are done, and not before."
            }
        }
        .into()
    }
}

/// A counter keeps the form in which it is written, since not every one has a plural.
fn sum_of(number: u32, counter: &Name) -> String {
    if is_points(counter) { counted(number, "point") } else { format!("{number} {}", counter.text.to_lowercase()) }
}

impl Speller<'_> {
    fn deed(self, Deed { whom, effect }: &Deed, has_a_pit: bool) -> String {
        let subject = match whom {
            Whom::Player if matches!(effect, Effect::Rule(_)) => "the player",
            Whom::Player => "",
            Whom::Next => "the next player",
            Whom::Opponent => "the opponent",
            Whom::Others => "every other player",
            Whom::Everyone => "every player",
            Whom::Color(color) => color.value.name(),
        };
        let (verb, rest) = match effect {
            Effect::Rule(Verdict::Draws) if *whom == Whom::Player => return "the game is drawn".into(),
            Effect::Rule(verdict) => return format!("{subject} {}", self.verdict(*verdict)),
            Effect::Become(piece) if subject.is_empty() => {
                return format!("the piece becomes {}", with_article(&proper(&piece.text)));
            }
            Effect::GoTo(spot) if subject.is_empty() => {
                return format!("the piece goes to {}", self.region(spot, "or"));
            }
            Effect::Take(Taking::Remove, Target::It) if subject.is_empty() => {
                return "the piece leaves the board".into();
            }
            Effect::Become(piece) => ("become", with_article(&proper(&piece.text))),
            Effect::GoTo(spot) => ("send", format!("it to {}", self.region(spot, "or"))),
            Effect::Change(change, amount, counter) => self.change(*change, amount, counter),
            Effect::LoseAll(counter) => ("lose", format!("all {}", counter.text.to_lowercase())),
            Effect::GoAgain => ("go", "again".into()),
            Effect::Roll(dice) => ("roll", dice_in_words(*dice)),
            Effect::Miss(turns) if *whom == Whom::Next && *turns == 1 => ("miss", "their next turn".into()),
            Effect::Miss(turns) => ("miss", counted(turns, "turn")),
            Effect::Take(Taking::Capture, Target::It) if has_a_pit => ("capture", "the pit".into()),
            Effect::Harvest(harvest) => ("capture", harvest_in_words(harvest)),
            Effect::SowOn => ("sow", "on".into()),
            Effect::Cards(deed) => deed.spell(self, !subject.is_empty()),
            Effect::EndPhase => ("end", "the phase".into()),
            Effect::Choose { counter, least, most } => {
                let most = match most {
                    Amount::Number(number) => number.to_string(),
                    Amount::ForEach(_, measure) | Amount::Measure(measure) => {
                        format!("the {}", self.number_of(&measure.value))
                    }
                };
                ("choose", format!("{} from {least} to {most}", with_article(&counter.text.to_lowercase())))
            }
            Effect::Advance { back, amount } => {
                let distance = match amount {
                    Amount::Number(number) => number.to_string(),
                    Amount::ForEach(number, measure) => {
                        format!("{number} for each {}", self.one_of_measure(&measure.value))
                    }
                    Amount::Measure(measure) => format!("the {}", self.measure(&measure.value)),
                };
                ("move", format!("it {} by {distance}", if *back { "back" } else { "on" }))
            }
            Effect::Skip => ("skip", "the next player".into()),
            Effect::Reverse => ("reverse", "the order of play".into()),
            Effect::Place { piece, on_every_spot, on } => {
                let place = match (on_every_spot, self.place(on, if *on_every_spot { "and" } else { "or" })) {
                    (true, place) => format!(" on every spot{place}"),
                    (false, place) if place.is_empty() || place.starts_with(" except") => format!(" anywhere{place}"),
                    (false, place) if place.starts_with(" on every spot") => format!(" anywhere{place}"),
                    (false, place) => place,
                };
                ("place", one_of(piece.as_slice()) + &place)
            }
            Effect::LeaveBehind(piece) => ("leave", one_of(piece.as_slice()) + " behind"),
            Effect::Move(Target::One(selection)) => ("move", with_article(&self.selection(selection))),
            Effect::Move(target) => ("move", self.target(target)),
            Effect::Take(Taking::Remove, target) => ("remove", self.target(target)),
            Effect::Take(Taking::Capture, target) => ("capture", self.target(target)),
            Effect::Take(Taking::Convert, target) => ("convert", self.target(target)),
            Effect::Push(every, falls) => ("push", format!("every {} away{}", self.selection(every), falls.spell())),
            Effect::Rotate(blocks) => ("rotate", self.items(blocks, "or")),
        };
        match (subject, verb) {
            ("", _) => format!("{verb} {rest}"),
            (_, "go" | "push" | "miss" | "pass") => format!("{subject} {verb}es {rest}"),
            _ => format!("{subject} {verb}s {rest}"),
        }
    }

    fn change(self, change: Change, amount: &Amount, counter: &Name) -> (&'static str, String) {
        let verb = match change {
            Change::Gain if is_points(counter) => "score",
            Change::Gain => "gain",
            Change::Lose => "lose",
            Change::Pay => "pay",
        };
        let name = counter.text.to_lowercase();
        match amount {
            Amount::Number(number) => (verb, sum_of(*number, counter)),
            Amount::ForEach(number, measure) => {
                (verb, format!("{} for each {}", sum_of(*number, counter), self.one_of_measure(&measure.value)))
            }
            Amount::Measure(measure) => match (verb, self.measure(&measure.value)) {
                ("score", measure) if measure != "points" => (verb, format!("the {measure}")),
                ("score" | "gain", measure) => ("add", format!("the {measure} to {name}")),
                (_, measure) => (verb, format!("the {measure} {name}")),
            },
        }
    }

    /// `number of cards`, or `roll`.
    fn number_of(self, measure: &Measure) -> String {
        let words = self.measure(measure);
        if words.ends_with('s') { format!("number of {words}") } else { words }
    }

    /// A measure in the singular.
    pub fn one_of_measure(self, measure: &Measure) -> String {
        let words = self.measure(measure);
        if *measure == Measure::Finished {
            return "finished piece".into();
        }
        if matches!(measure, Measure::Team(_) | Measure::Table { .. }) || matches!(words.as_str(), "cards" | "tricks") {
            return singular(&words);
        }
        let (noun, rest) = words.split_at(words.find(' ').unwrap_or(words.len()));
        let is_built_in = noun.starts_with(char::is_lowercase) && !matches!(measure, Measure::Piece(_));
        if is_built_in { singular(noun) + rest } else { words }
    }

    fn target(self, target: &Target) -> String {
        match target {
            Target::It => "it".into(),
            Target::One(selection) => format!("1 {}", self.selection(selection)),
            Target::Every(Selection { whose: Whose::Any, is_neutral: false, kinds, on })
                if kinds.is_empty()
                    && let [area] = &on[..]
                    && let Area::Run { ahead } = area.value =>
            {
                format!("the run {} it", if ahead { "ahead of" } else { "behind" })
            }
            Target::Every(selection) => format!("every {}", self.selection(selection)),
        }
    }
}

fn of_occasion(occasion: &Occasion) -> &'static str {
    match occasion {
        Occasion::After(_) => {
            "Acts once for each time that this happens, when the move is otherwise complete and before the checks."
        }
        Occasion::Start => "Acts for each player in turn, before the first move.",
        Occasion::TurnStart => "Acts for the player whose turn begins, before it is asked whether they can move.",
        Occasion::End => "Acts for each player when the last phase ends in a stalemate, before that is decided.",
        Occasion::DealStart => "Acts for each player in turn, once the cards of a deal are dealt.",
        Occasion::TrickStart => "Acts for the player who is about to lead a trick.",
        Occasion::DealEnd => "Acts for each player when a deal ends, after any showdown.",
        Occasion::Option(_) => "A move of its own, which is written by its name. It is legal if it can be paid for.",
    }
}

fn of_event(what: &Happening) -> &'static str {
    match what {
        Happening::Placing | Happening::Moving => "What an effect places or moves does not count.",
        Happening::Passing => "A forced pass counts too.",
        Happening::Landing(_) => {
            "A piece also lands by a push or an effect, and the player is whoever brought it there."
        }
        Happening::Capturing { .. } => "Each captive counts, and `it` is the captor.",
        Happening::Making(_) | Happening::Forming(_) => "The piece that arrived must be a part of it.",
        Happening::Completing => "Each box counts, and `it` is that box.",
        Happening::Claiming => "Each small board counts, also one that an effect has won.",
        Happening::GivingCheck | Happening::TakingTrick => "",
        Happening::Playing(_) => "A card that is dealt, discarded or passed does not count.",
        Happening::Taking(_) => "Each such card of the trick counts.",
        Happening::Tying => "It acts for each player whose card is one of the highest.",
        Happening::TurningUp => "`It` is the piece that was face down.",
        Happening::Rolling(_) => "It acts once all the dice have fallen, and before they are used.",
        Happening::Sowing(_) => "It is about the last seed, and `empty` or `occupied` is the pit before that fell.",
    }
}

fn of_effect(effect: &Effect) -> &'static str {
    match effect {
        Effect::Change(Change::Pay, ..) => "If a payment cannot be met, none of the effects happen.",
        Effect::Change(Change::Lose, ..) => "A counter may fall below 0.",
        Effect::GoAgain => "Another turn follows this one, however often it is earned.",
        Effect::Skip => "Skips add up, and come after any extra turn.",
        Effect::Place { on_every_spot: false, .. } => {
            "The player chooses an empty spot, and the piece comes from the reserve unless it is neutral."
        }
        Effect::Place { on_every_spot: true, .. } | Effect::LeaveBehind(_) => {
            "The piece comes from the reserve unless it is neutral, and captures nothing."
        }
        Effect::Move(_) => "The player chooses a move for the piece, if it has one.",
        Effect::Take(_, Target::One(_)) => "The player picks the piece, if there is one.",
        Effect::Take(Taking::Remove | Taking::Convert, _) => "That is no capture.",
        Effect::Push(..) => "Each piece goes one step directly away from the piece of the event, if there is room.",
        Effect::GoTo(_) => "The piece stays if that spot is taken.",
        Effect::Rotate(_) => "The player chooses one square, and turns it a quarter to the left or the right.",
        Effect::Roll(_) => "Chance throws each die, and their sum is `the roll` until the turn ends.",
        Effect::Miss(_) => "The player is passed over when their turn would next come.",
        Effect::Harvest(_) => "The seeds count as the player's captures.",
        Effect::SowOn => "The seeds of that pit are lifted and sown, as part of the same move.",
        Effect::Advance { .. } => "The piece goes along its track, over anything, and stays if it cannot land.",
        Effect::Cards(deed) => deed.meaning(),
        Effect::Choose { .. } => "The player chooses a number, and that counter is set to it.",
        Effect::EndPhase => "A stalemate comes once the move is complete, and begins the next phase or ends the game.",
        Effect::Rule(_) => "A verdict comes at once, ahead of the checks.",
        Effect::Change(Change::Gain, ..) | Effect::LoseAll(_) | Effect::Reverse => "",
        Effect::Take(Taking::Capture, _) | Effect::Become(_) => "",
    }
}
