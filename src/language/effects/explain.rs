//! What the rules that act do, and what is counted.

use super::places::bearing;
use crate::board::{Directions, Shape};
use crate::language::cards::is_told_with_the_cards;
use crate::language::dice::{dice_in_words, is_the_turns_roll, rolls_in_words};
use crate::language::english::{counted, with_article, with_commas, words_if};
use crate::language::explain::Teller;
use crate::language::source::{capitalized, listed};
use crate::language::spelling::singular;
use crate::rules::{
    Amount, Area, CardEvent, CardMeasure, Counter, Deed, Effect, Kinds, MAX_EFFECTS_SET_OFF, Measure, Phase, Place,
    Reaction, Ruling, Selection, Stake, Taking, Tally, Target, Test, Trigger, Whom, Whose,
};

impl Teller<'_> {
    /// `1 shell` or `3 shells`.
    pub fn sum(self, number: i64, counter: usize) -> String {
        let name = &self.rules.counters[counter].name;
        format!("{number} {}", if number == 1 { singular(name) } else { name.clone() })
    }

    pub fn counters(self, counters: &[Counter]) -> Vec<String> {
        let tell = |Counter { name, start }: &Counter| {
            let starts =
                start.iter().enumerate().map(|(player, number)| format!("{number} for {}", self.player(player)));
            let is_the_same = start.iter().all(|&number| number == start[0]);
            let start = if is_the_same { start[0].to_string() } else { listed(starts, "and") };
            format!("Each player has a count of {name}, which starts at {start}.")
        };
        counters.iter().map(tell).collect()
    }

    pub fn costs(self, costs: &[(usize, u32)]) -> Option<String> {
        let sums = listed(costs.iter().map(|&(counter, number)| self.sum(number.into(), counter)), "and");
        (!costs.is_empty()).then(|| format!("To place it as your move you must pay {sums}."))
    }

    pub fn stake(self, Stake { measure, fewest }: Stake) -> String {
        format!("Your score is {}1 for each {}.", words_if(fewest, "minus "), self.unit(measure))
    }

    pub fn forbidden(self, test: &Test) -> String {
        format!("A move is not allowed {}, once it and its effects are done.", self.test(test))
    }

    pub fn check_after_effects(self) -> String {
        "Whether a move leaves you in check is judged once its effects are done.".into()
    }

    /// The options of a phase, which are told with a turn.
    pub fn own_options(self, phase: &Phase) -> Vec<String> {
        let options = phase
            .reactions
            .iter()
            .filter(|reaction| matches!(reaction.trigger, Trigger::Option(_)) && !is_told_with_the_cards(reaction));
        options.map(|reaction| self.reaction(reaction)).collect()
    }

    /// The other rules that act in the phase of this index.
    pub fn reactions(self, phase: &Phase, index: usize) -> Vec<String> {
        let is_told = |reaction: &&Reaction| match reaction.trigger {
            Trigger::Option(_) => false,
            Trigger::TurnStart if is_the_turns_roll(reaction) => false,
            _ if is_told_with_the_cards(reaction) => false,
            Trigger::Start | Trigger::Cards(CardEvent::DealStart) => reaction.in_phase || index == 0,
            Trigger::End | Trigger::Cards(CardEvent::DealEnd) => index + 1 == self.rules.phases.len(),
            _ => true,
        };
        let mut points: Vec<String> = phase.reactions.iter().filter(is_told).map(|it| self.reaction(it)).collect();
        if points.len() > 1 {
            points.push(format!(
                "These act in this order, and before any rule that ends the game. What an effect brings about is dealt with \
                afterwards. A move that sets off more than {} effects draws the game.",
                with_commas(MAX_EFFECTS_SET_OFF)
            ));
        }
        points
    }

    fn reaction(self, reaction: &Reaction) -> String {
        let Reaction { trigger, kinds, only_for, test, effects, in_phase, statement: _ } = reaction;
        let teller = Self { player: *only_for, ..self };
        let pays = effects.iter().any(|deed| matches!(deed.effect, Effect::Pay(..)));
        let tests = [test.as_ref().map(|test| teller.test(test)), pays.then(|| "if it can be paid for".to_owned())];
        let tests: Vec<String> = tests.into_iter().flatten().collect();
        let tests = if tests.is_empty() { String::new() } else { format!(", {}", tests.join(", and ")) };
        let deeds: Vec<String> = effects.iter().map(|deed| teller.deed(deed)).collect();
        let words = format!("{}{tests}: {}.", teller.trigger(trigger, *kinds, *in_phase), deeds.join("; then "));
        match only_for {
            Some(player) => format!("For {} only: {words}", self.player(*player)),
            None => capitalized(&words),
        }
    }

    fn trigger(self, trigger: &Trigger, kinds: Kinds, in_phase: bool) -> String {
        let piece = with_article(&self.noun(kinds));
        let with = if kinds == Kinds::ALL { String::new() } else { format!(" with {piece}") };
        match trigger {
            Trigger::Placing if self.rules.board.shape() == Shape::Boxes => "after you draw a line".into(),
            Trigger::Placing => format!("after you place {piece} as your move"),
            Trigger::Moving if self.rules.lacks_pieces() => "after your move".into(),
            Trigger::Capturing(_) if self.rules.lacks_pieces() => "for each seed that you take or capture".into(),
            Trigger::Moving => format!("after you move {piece} as your move"),
            Trigger::Rolling(rolls) => format!("after you roll {}", rolls_in_words(*rolls)),
            Trigger::Sowing(last) => self.last_seed(*last),
            Trigger::Passing => "after you pass".into(),
            Trigger::Cards(event) => self.card_event(*event),
            Trigger::Flip | Trigger::TurningUp => format!("after you turn up {piece}"),
            Trigger::Landing(region) => {
                format!("after you bring {piece} onto {} in any way", self.region(region, "or"))
            }
            Trigger::Capturing(prey) => format!("for each {} that you capture{with}", self.noun(*prey)),
            Trigger::Making(row) => {
                format!("each time that you bring {piece} to where {}", self.row(row))
            }
            Trigger::Forming(pattern) => format!("each time that you complete {}{with}", self.pattern(pattern)),
            Trigger::GivingCheck => format!("after your move{with} leaves an enemy in check"),
            Trigger::Completing => "for each box that you complete".into(),
            Trigger::Claiming => "for each small board that you claim".into(),
            Trigger::Start => {
                format!("as the {} begins, for each player in turn", if in_phase { "phase" } else { "game" })
            }
            Trigger::TurnStart => "as your turn begins".into(),
            Trigger::End => "at a stalemate, for each player before it is decided".into(),
            Trigger::Option(name) => {
                format!(
                    "as your move you may {}choose `{}`",
                    words_if(self.rules.board.shape() != Shape::Nothing, "instead "),
                    self.rules.option_names[*name]
                )
            }
        }
    }

    /// `piece`, `pawn or king`, or `piece (but not a pawn)`.
    fn noun(self, kinds: Kinds) -> String {
        let all: Kinds = (0..self.rules.pieces.len()).collect();
        match all.without(kinds) {
            Kinds::NONE if kinds.without(all) != Kinds::NONE || all.len() == 1 => "piece".into(),
            others if kinds.without(all) != Kinds::NONE => {
                format!("piece (but not {})", with_article(&self.any_of_kinds(others)))
            }
            _ => self.any_of_kinds(kinds),
        }
    }

    fn deed(self, &Deed { whom, ref effect }: &Deed) -> String {
        let subject = match whom {
            Whom::Player => "you".to_owned(),
            Whom::Next => "the next player".to_owned(),
            Whom::Others => "every other player".to_owned(),
            Whom::Everyone => "every player".to_owned(),
            Whom::Named(player) => self.player(player),
        };
        let (is_you, name) = (whom == Whom::Player, |kind: usize| with_article(&self.rules.pieces[kind].name));
        let (teller, your) = match whom {
            Whom::Player => (self, "your"),
            Whom::Named(player) => (Self { player: Some(player), ..self }, "their"),
            Whom::Next | Whom::Others | Whom::Everyone => (Self { player: None, ..self }, "their"),
        };
        let (verb, rest) = match effect {
            Effect::Gain(counter, amount) => ("gain", self.amount(*amount, *counter, your)),
            Effect::Lose(counter, amount) => ("lose", self.amount(*amount, *counter, your)),
            Effect::Pay(counter, amount) => ("pay", self.amount(*amount, *counter, your)),
            Effect::LoseAll(counter) => ("lose", format!("all {your} {}", self.rules.counters[*counter].name)),
            Effect::GoAgain => {
                ("take", format!("another turn after this one{}", words_if(!is_you, ", if it is theirs")))
            }
            Effect::Roll(dice) => ("roll", dice_in_words(*dice)),
            Effect::Miss(turns) => ("sit", format!("out {}", counted(turns, "turn"))),
            Effect::Harvest(harvest) => ("capture", self.harvest(harvest, your)),
            Effect::SowOn => ("lift", "the seeds of that pit to be sown on".to_owned()),
            Effect::Cards(effect) => teller.card_deed(effect, your),
            Effect::Turn(_) => ("turn", "up that piece".to_owned()),
            Effect::EndPhase => return "a stalemate comes".into(),
            Effect::Choose(choice) => {
                let most = choice
                    .most
                    .for_each
                    .map_or(choice.most.number.to_string(), |it| format!("1 for each {}", self.unit_for(it, your)));
                let barred = choice.barred_sum.map(|it| {
                    format!(
                        " (the last seat may not make them all add up to 1 for each {})",
                        self.unit_for(it, "their")
                    )
                });
                let name = &self.rules.counters[choice.counter].name;
                ("choose", format!("{your} {name}, from {} up to {most}{}", choice.least, barred.unwrap_or_default()))
            }
            Effect::Recall => return "that piece goes back to its reserve".into(),
            &Effect::Advance { back, amount: Amount { number, for_each } } => {
                let distance = match for_each {
                    Some(Measure::Roll) if number == 1 => "by the roll".to_owned(),
                    Some(measure) => {
                        format!("{} for each {}", counted(number, "spot"), self.unit_for(measure, your))
                    }
                    None => counted(number, "spot"),
                };
                return format!(
                    "that piece goes {} {distance} along its track, if it can land there",
                    if back { "back" } else { "on" }
                );
            }
            Effect::Skip => return "the next player is skipped".into(),
            Effect::Reverse => return "the order of play is reversed".into(),
            Effect::Place { kind, on } => {
                ("place", format!("{} on an empty spot{}", name(*kind), teller.place(on, "or")))
            }
            Effect::Fill { kind, on } => {
                ("put", format!("{} on every empty spot{}", name(*kind), teller.place(on, "and")))
            }
            Effect::Move { kinds: _, only_it: true } => ("move", "that piece, if it can move".to_owned()),
            Effect::Move { kinds, only_it: false } => {
                ("move", format!("{} that is no enemy's, if one can move", with_article(&self.noun(*kinds))))
            }
            Effect::Take { how: Taking::Remove, target: Target::It } => return "that piece leaves the board".into(),
            Effect::Take { how: Taking::Remove, target } => ("remove", teller.target(target, your)),
            Effect::Take { how: Taking::Capture, target } => ("capture", teller.target(target, your)),
            Effect::Take { how: Taking::Convert, target } => {
                ("give", format!("{your} color to {}", teller.target(target, your)))
            }
            Effect::LeaveBehind(kind) => ("put", format!("{} on the spot that the piece left", name(*kind))),
            Effect::Become(kind) => return format!("that piece becomes {}", name(*kind)),
            Effect::GoTo(spot) => return format!("that piece goes to {}, if that is free", teller.region(spot, "or")),
            Effect::Push { every, falls } => {
                let every = teller.target(&Target::Every(every.clone()), your);
                (
                    "send",
                    format!("{every} one step directly away from that piece, if there is room{}", self.falls(*falls)),
                )
            }
            Effect::Rotate(blocks) => {
                let corners =
                    |block: &Vec<_>| format!("{} to {}", self.spot(block[0]), self.spot(block[block.len() - 1]));
                (
                    "turn",
                    format!(
                        "the square {} a quarter to the left or the right",
                        listed(blocks.iter().map(corners), "or")
                    ),
                )
            }
            Effect::Rule(Ruling::Wins) => ("win", "at once".to_owned()),
            Effect::Rule(Ruling::Loses) => ("lose", "the game at once".to_owned()),
            Effect::Rule(Ruling::Out) => ("drop", "out, and the rest play on".to_owned()),
            Effect::Rule(Ruling::Draws) => return "the game is drawn at once".into(),
            Effect::Rule(Ruling::WinsFor(who)) => return format!("{} wins at once", self.who(*who)),
        };
        format!("{subject} {verb}{} {rest}", words_if(!is_you, "s"))
    }

    fn amount(self, Amount { number, for_each }: Amount, counter: usize, your: &str) -> String {
        if (number, for_each) == (1, Some(Measure::Roll)) {
            return format!("as many {} as the roll", self.rules.counters[counter].name);
        }
        let each = for_each.map(|measure| format!(" for each {}", self.unit_for(measure, your)));
        self.sum(number.into(), counter) + &each.unwrap_or_default()
    }

    /// What a measure counts one for.
    pub fn unit(self, measure: Measure) -> String {
        match measure {
            Measure::Pieces(None) => "of your pieces on the board".into(),
            Measure::Pieces(Some(kind)) => format!("of your {} pieces on the board", self.rules.pieces[kind].name),
            Measure::Captures => "of your captures".into(),
            Measure::LongestRow => "piece in your longest row".into(),
            Measure::RowsOf(length) => format!("of your rows of {}", counted(length, "piece")),
            Measure::Area => "spot of your area".into(),
            Measure::PiecesOn(kinds, region) => {
                let (noun, region) = self.pieces_on(kinds, region);
                format!("of your {noun}s on {region}")
            }
            Measure::Groups(steps) => format!("of your groups, joined {}", self.directions(steps)),
            Measure::LargestGroup(steps) => format!("piece in your largest group, joined {}", self.directions(steps)),
            Measure::Finished => "of your finished pieces".into(),
            Measure::Roll => "pip of the roll".into(),
            Measure::Cards(CardMeasure::Cards | CardMeasure::Tricks) => format!("of your {}", self.plural_of(measure)),
            Measure::Cards(measure) => <[_; 2]>::from(self.card_unit(measure)).concat(),
            Measure::Team(Tally::Counter(_) | Tally::Cards | Tally::Tricks) => {
                format!("of the {}", self.plural_of(measure))
            }
            Measure::Boxes => "of your boxes".into(),
            Measure::Boards => "of your small boards".into(),
            Measure::Counter(counter) => format!("of your {}", self.rules.counters[counter].name),
        }
    }

    /// The same for any player. `your` is `your` or `their`.
    pub fn unit_for(self, measure: Measure, your: &str) -> String {
        let unit = self.unit(measure);
        unit.split(' ').map(|word| if word == "your" { your } else { word }).collect::<Vec<_>>().join(" ")
    }

    fn target(self, target: &Target, your: &str) -> String {
        let pieces = |Selection { whose, kinds, named: _, on }: &Selection, joiner| {
            let (noun, place) = (self.noun(*kinds), self.place(on, joiner));
            match whose {
                Whose::Own => format!("{noun} of {your}s{place}"),
                Whose::Enemy => format!("enemy {noun}{place}"),
                Whose::Any => format!("{noun}{place}"),
            }
        };
        match target {
            Target::It => "that piece".into(),
            Target::One(selection) => format!("one {}, of {your} choice", pieces(selection, "or")),
            Target::Every(selection) => format!("every {}", pieces(selection, "and")),
        }
    }

    /// It begins with a space.
    fn place(self, place: &Place, joiner: &str) -> String {
        let tell = |area: &Area| match *area {
            Area::Region(ref region) => format!("on {}", self.region(region, joiner)),
            Area::NextToIt(directions) => format!("next to that piece {}", self.directions(directions)),
            Area::NextToEmpty(directions) => format!("next to an empty spot {}", self.directions(directions)),
            Area::InItsWay => "on the next spot of the line that the piece has moved along".into(),
            Area::InReach => "where that piece could move".into(),
            Area::InLine(Directions::SIDEWAYS) => "in that piece's row".into(),
            Area::InLine(directions) if directions == Directions::FORWARD | Directions::BACKWARD => {
                "in that piece's column".into()
            }
            Area::InLine(directions) => format!("in line with that piece {}", self.directions(directions)),
            Area::Quadrant(signs) if signs.contains(&0) => format!("anywhere {} that piece", bearing(signs)),
            Area::Quadrant(signs) => format!("{} that piece, its row and column included", bearing(signs)),
            Area::Run { ahead: true } => "in the unbroken run of enemies that the piece has moved up to".into(),
            Area::Run { ahead: false } => "in the unbroken run of enemies that the piece has moved away from".into(),
        };
        let areas: Vec<String> = place.iter().map(|area| format!(" {}", tell(area))).collect();
        areas.join(" and")
    }
}
