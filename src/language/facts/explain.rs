//! What a test asks.

use crate::language::dice::roll_is;
use crate::language::english::{counted, ordinal};
use crate::language::explain::Teller;
use crate::language::source::listed;
use crate::rules::{CardMeasure, Count, Fact, Kinds, Measure, Tally, Test, Whose};

impl Teller<'_> {
    /// `if …` or `unless …`.
    pub fn test(self, test: &Test) -> String {
        format!("{} {}", if test.negated { "unless" } else { "if" }, self.facts(test))
    }

    /// The same without its first word.
    pub fn facts(self, Test { facts, any, negated: _ }: &Test) -> String {
        let facts: Vec<String> = facts.iter().map(|fact| self.fact(fact)).collect();
        facts.join(if *any { ", or " } else { ", and " })
    }

    /// `pawn, rook or queen`.
    pub fn any_of_kinds(self, kinds: Kinds) -> String {
        listed(kinds.iter().map_while(|piece| Some(self.rules.pieces.get(piece)?.name.as_str())), "or")
    }

    /// `piece`, or `pawn or rook piece`.
    fn piece_of(self, kinds: Kinds) -> String {
        if kinds == Kinds::ALL { "piece".into() } else { self.any_of_kinds(kinds) + " piece" }
    }

    fn fact(self, fact: &Fact) -> String {
        match fact {
            Fact::Has {
                measure: measure @ Measure::Cards(CardMeasure::TableCards | CardMeasure::TableValue),
                count,
                next: _,
            } => {
                format!("there are {}", self.measured(*measure, *count))
            }
            Fact::CanPlay(can) => format!("you can{} play a card", if *can { "" } else { "not" }),
            Fact::Deal(index) => format!("it is deal {}", index + 1),
            Fact::Compared(fact, measure) => self.comparison(fact, *measure),
            Fact::Has { next, measure, count } => {
                format!(
                    "{} {}",
                    if *next { "the next player has" } else { "you have" },
                    self.measured(*measure, *count)
                )
            }
            Fact::Pieces { kinds, on, count } => {
                let pieces = so_many(*count, &self.piece_of(*kinds));
                let place = on.as_ref().map_or("the board".into(), |region| self.region(region, "or"));
                format!("there {} {pieces} on {place}", if pieces.ends_with('s') { "are" } else { "is" })
            }
            Fact::On(region) => format!("the piece is on {}", self.region(region, "or")),
            Fact::NextTo { count, whose, kinds, directions } => {
                let noun = self.piece_of(*kinds);
                let pieces = match whose {
                    Whose::Own if self.has_own_colors() => so_many(*count, &noun) + " of yours",
                    Whose::Enemy if self.has_own_colors() => so_many(*count, &format!("enemy {noun}")),
                    Whose::Own | Whose::Enemy | Whose::Any => so_many(*count, &noun),
                };
                format!("the piece has {pieces} one step away {}", self.directions(*directions))
            }
            Fact::Roll(rolls) => roll_is(*rolls),
            Fact::PitHas { opposite, count } => format!(
                "{} has {}",
                if *opposite { "the pit across from it" } else { "that pit" },
                so_many(*count, "seed")
            ),
            Fact::SideIsEmpty { is_own } => {
                format!("{} side has no seeds", is_own.map_or("either", |own| if own { "your" } else { "the other" }))
            }
            Fact::InCheck => "you are in check".into(),
            Fact::Phase(index) => format!("it is phase {}", index + 1),
            Fact::Turn(number) => format!("it is your {} turn", ordinal(*number)),
        }
    }

    /// The fact is told with a count that no other words have, which is then replaced.
    fn comparison(self, fact: &Fact, measure: Measure) -> String {
        const MARK: i64 = 7_777_777;
        let told = self.fact(&fact.raised(MARK));
        let ways = [
            (format!("at least {}", MARK + 1), "more", "than"),
            (format!("at least {MARK}"), "at least as many", "as"),
            (format!("exactly {MARK}"), "exactly as many", "as"),
            (format!("at most {MARK}"), "at most as many", "as"),
            (format!("at most {}", MARK - 1), "fewer", "than"),
        ];
        let other = match measure {
            Measure::Counter(counter) => format!("your {}", self.rules.counters[counter].name),
            Measure::Roll => "the roll".to_owned(),
            Measure::Cards(_) | Measure::Team(_) => format!("the {}", self.plural_of(measure)),
            _ => format!("1 for each {}", self.unit(measure)),
        };
        let way = ways.iter().find(|(count, ..)| told.contains(count));
        way.map_or(told.clone(), |(count, words, joiner)| {
            format!("{} {joiner} {other}", told.replacen(count, words, 1))
        })
    }

    /// `tricks` or `points of your team`, for a measure of cards or of a team.
    pub fn plural_of(self, measure: Measure) -> String {
        match measure {
            Measure::Cards(measure) => {
                let (noun, place) = self.card_unit(measure);
                format!("{noun}s{place}")
            }
            Measure::Team(Tally::Counter(counter)) => format!("{} of your team", self.rules.counters[counter].name),
            Measure::Team(tally) => self.plural_of(tally.measure()) + " of your team",
            _ => self.unit(measure),
        }
    }

    fn measured(self, measure: Measure, count: Count) -> String {
        match measure {
            Measure::Pieces(None) => so_many(count, "piece") + " on the board",
            Measure::Pieces(Some(piece)) => {
                so_many(count, &format!("{} piece", self.rules.pieces[piece].name)) + " on the board"
            }
            Measure::Captures => so_many(count, "capture"),
            Measure::LongestRow => format!("a longest row of {}", so_many(count, "piece")),
            Measure::RowsOf(length) => format!("{} of {length}", so_many(count, "row")),
            Measure::Counter(counter) => {
                let name = &self.rules.counters[counter].name;
                match (count.least, count.most) {
                    (i64::MIN, 0) => format!("no {name}"),
                    (i64::MIN, most) => format!("at most {}", self.sum(most, counter)),
                    (least, i64::MAX) => format!("at least {}", self.sum(least, counter)),
                    (_, most) => format!("exactly {}", self.sum(most, counter)),
                }
            }
            Measure::Cards(measure) => so_many(count, self.card_unit(measure).0) + self.card_unit(measure).1,
            Measure::Team(tally) => self.measured(tally.measure(), count) + " with your partner's",
            Measure::Area => format!("an area of {}", so_many(count, "spot")),
            Measure::PiecesOn(kinds, region) => {
                let (noun, region) = self.pieces_on(kinds, region);
                format!("{} on {region}", so_many(count, &noun))
            }
            Measure::Groups(steps) => format!("{}, joined {}", so_many(count, "group"), self.directions(steps)),
            Measure::LargestGroup(steps) => {
                format!("a largest group of {}, joined {}", so_many(count, "piece"), self.directions(steps))
            }
            Measure::Boxes => so_many(count, "box").replace("boxs", "boxes"),
            Measure::Finished => so_many(count, "finished piece"),
            Measure::Roll => format!("a roll of {}", so_many(count, "pip")),
            Measure::Boards => so_many(count, "small board"),
        }
    }

    /// The noun and the spots of a [`Measure::PiecesOn`].
    pub fn pieces_on(self, kinds: Kinds, region: usize) -> (String, String) {
        (self.piece_of(kinds), self.region(&self.rules.counted_regions[region], "and"))
    }
}

/// `at least 2 pieces`.
fn so_many(Count { least, most }: Count, noun: &str) -> String {
    let [least, most] = [least, most].map(|end| end.clamp(0, u32::MAX.into()) as u32);
    match (least, most) {
        (_, 0) => format!("no {noun}s"),
        (_, u32::MAX) => format!("at least {}", counted(least, noun)),
        (0, _) => format!("at most {}", counted(most, noun)),
        _ if least == most => format!("exactly {}", counted(most, noun)),
        _ => format!("{least} to {}", counted(most, noun)),
    }
}
