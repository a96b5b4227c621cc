//! When a rule acts: how that is read, spelled and lowered.

use crate::language::ast::{Name, Spanned};
use crate::language::cards::CardList;
use crate::language::checker::Checker;
use crate::language::dice::rolls_in_words;
use crate::language::english::{proper, with_article};
use crate::language::format::Speller;
use crate::language::goals::{RowWords, Shape, shape};
use crate::language::parser::{Built, Node, Rule};
use crate::language::regions::{Item, Region};
use crate::language::seeds::last_seed_in_words;
use crate::language::source::listed;
use crate::rules::{CardEvent, LastSeed, Rolls, Trigger};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Occasion {
    /// Any of these. There is at least one.
    After(Vec<Spanned<Event>>),
    Start,
    TurnStart,
    End,
    DealStart,
    TrickStart,
    DealEnd,
    /// Its name in lower case.
    Option(Spanned<String>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Event {
    /// The kinds of piece that it is for. No name stands for every kind.
    pub pieces: Vec<Name>,
    pub what: Happening,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Happening {
    Placing,
    Moving,
    Passing,
    Landing(Region),
    /// No name stands for every kind.
    Capturing {
        victims: Vec<Name>,
        only_enemies: bool,
    },
    Making(RowWords),
    Forming(Spanned<Shape>),
    GivingCheck,
    Completing,
    Claiming,
    Rolling(Rolls),
    Sowing(LastSeed),
    Playing(CardList),
    Taking(CardList),
    TakingTrick,
    Tying,
    TurningUp,
}

impl Occasion {
    pub fn events(&self) -> &[Spanned<Event>] {
        match self {
            Self::After(events) => events,
            Self::Start
            | Self::TurnStart
            | Self::End
            | Self::Option(_)
            | Self::DealStart
            | Self::TrickStart
            | Self::DealEnd => &[],
        }
    }

    /// Whether there is always a piece for `it` to be.
    pub fn has_a_piece(&self) -> bool {
        let has_one = |event: &Spanned<Event>| {
            !matches!(
                event.value.what,
                Happening::Passing
                    | Happening::Claiming
                    | Happening::Rolling(_)
                    | Happening::Sowing(_)
                    | Happening::Playing(_)
                    | Happening::Taking(_)
                    | Happening::TakingTrick
                    | Happening::Tying
            )
        };
        matches!(self, Self::After(events) if events.iter().all(has_one))
    }

    /// Whether each of its events is a sowing that ends in a pit.
    pub fn has_a_pit(&self) -> bool {
        let has_one = |event: &Spanned<Event>| matches!(event.value.what, Happening::Sowing(LastSeed::Pit { .. }));
        matches!(self, Self::After(events) if events.iter().all(has_one))
    }

    pub fn is_only_about(&self, piece: &Name) -> bool {
        self.has_a_piece() && self.events().iter().all(|event| event.value.pieces == std::slice::from_ref(piece))
    }

    pub fn asks_about_check(&self) -> bool {
        self.events().iter().any(|event| event.value.what == Happening::GivingCheck)
    }

    /// The items of every region in it.
    pub fn items(&self) -> Vec<&Spanned<Item>> {
        let regions = self.events().iter().filter_map(|event| match &event.value.what {
            Happening::Landing(region) => Some(region),
            _ => None,
        });
        regions.flat_map(Region::items).collect()
    }
}

/// The occasion of an `acts` or an `option_to`.
pub(super) fn occasion(sentence: &Node) -> Built<Occasion> {
    let words = sentence.find(Rule::occasion).unwrap_or_else(|| sentence.clone());
    let first = words.child(0);
    Ok(match first.rule() {
        Rule::name => Occasion::Option(first.spanned(first.name()?.text.to_lowercase())),
        Rule::at_game_start => Occasion::Start,
        Rule::at_turn_start => Occasion::TurnStart,
        Rule::at_game_end => Occasion::End,
        Rule::at_deal_start => Occasion::DealStart,
        Rule::at_trick_start => Occasion::TrickStart,
        Rule::at_deal_end => Occasion::DealEnd,
        _ => {
            let mut events = Vec::new();
            for node in words.children() {
                let pieces = node.things()?;
                for what in happenings(&node)? {
                    events.push(node.spanned(Event { pieces: pieces.clone(), what }));
                }
            }
            Occasion::After(events)
        }
    })
}

fn happenings(node: &Node) -> Built<Vec<Happening>> {
    Ok(vec![match node.rule() {
        Rule::after_any_move => return Ok(vec![Happening::Placing, Happening::Moving]),
        Rule::after_placing => Happening::Placing,
        Rule::after_moving => Happening::Moving,
        Rule::after_passing => Happening::Passing,
        Rule::after_landing => Happening::Landing(node.region()?),
        Rule::after_capturing => Happening::Capturing {
            victims: node.find(Rule::victims).map_or(Ok(vec![]), |it| it.things())?,
            only_enemies: node.has(Rule::enemy),
        },
        Rule::after_making => Happening::Making(RowWords::read(&node.get(Rule::row), node)?),
        Rule::after_forming => {
            Happening::Forming(shape(&node.find(Rule::block).unwrap_or_else(|| node.get(Rule::drawn_shape)))?)
        }
        Rule::after_check => Happening::GivingCheck,
        Rule::after_rolling => return Ok(node.rolls()?.into_iter().map(Happening::Rolling).collect()),
        Rule::after_sowing => Happening::Sowing(node.last_seed()?),
        Rule::after_playing => Happening::Playing(node.card_list()?),
        Rule::after_taking => Happening::Taking(node.card_list()?),
        Rule::after_trick => Happening::TakingTrick,
        Rule::after_tie => Happening::Tying,
        Rule::after_turning => Happening::TurningUp,
        Rule::after_box => Happening::Completing,
        Rule::after_claim => Happening::Claiming,
        _ => node.unexpected(),
    }])
}

impl Node<'_> {
    /// All its parts that are a `thing`.
    pub(super) fn things(&self) -> Built<Vec<Name>> {
        self.all(Rule::thing).map(|thing| thing.name()).collect()
    }
}

/// `Pawn or King`, or `piece` for none.
pub(super) fn noun_of(pieces: &[Name]) -> String {
    if pieces.is_empty() { "piece".to_owned() } else { listed(pieces.iter().map(|piece| proper(&piece.text)), "or") }
}

/// The same with its article.
pub(super) fn one_of(pieces: &[Name]) -> String {
    with_article(&noun_of(pieces))
}

impl Speller<'_> {
    pub(super) fn occasion(self, occasion: &Occasion) -> String {
        match occasion {
            Occasion::After(events) => {
                let events: Vec<String> = events.iter().map(|event| self.event(&event.value)).collect();
                format!("After {}", events.join(" or "))
            }
            Occasion::Start => "At the start".into(),
            Occasion::TurnStart => "At the start of each turn".into(),
            Occasion::End => "At the end".into(),
            Occasion::DealStart => "At the start of each deal".into(),
            Occasion::TrickStart => "At the start of each trick".into(),
            Occasion::DealEnd => "At the end of each deal".into(),
            Occasion::Option(name) => format!("Option to {}", name.value),
        }
    }

    fn event(self, Event { pieces, what }: &Event) -> String {
        let object = |pieces: &[Name]| if pieces.is_empty() { String::new() } else { format!(" {}", one_of(pieces)) };
        let verb = |doing: &str, does: &str| match pieces.is_empty() {
            true => doing.to_owned(),
            false => format!("{} {does}", one_of(pieces)),
        };
        match what {
            Happening::Placing => format!("placing{}", object(pieces)),
            Happening::Moving => format!("moving{}", object(pieces)),
            Happening::Passing => "passing".into(),
            Happening::Landing(region) => format!("{} on {}", verb("landing", "lands"), self.region(region, "or")),
            Happening::Capturing { victims, only_enemies: false } => verb("capturing", "captures") + &object(victims),
            Happening::Capturing { victims, only_enemies: true } => {
                format!("{} an enemy {}", verb("capturing", "captures"), noun_of(victims))
            }
            Happening::Making(row) => format!("{} {}{}", verb("making", "makes"), row.spell(), row.note()),
            Happening::Forming(shape) => format!("{} {}", verb("forming", "forms"), self.shape(&shape.value)),
            Happening::GivingCheck => verb("giving", "gives") + " check",
            Happening::Completing => "completing a box".into(),
            Happening::Rolling(rolls) => format!("rolling {}", rolls_in_words(*rolls)),
            Happening::Sowing(last) => format!("sowing into {}", last_seed_in_words(*last)),
            Happening::Claiming => "claiming a board".into(),
            Happening::Playing(cards) => format!("playing {}", cards.one_of()),
            Happening::Taking(cards) => format!("taking {}", cards.one_of()),
            Happening::TakingTrick => "taking a trick".into(),
            Happening::Tying => "a tie".into(),
            Happening::TurningUp => format!("turning up {}", one_of(pieces)),
        }
    }
}

impl Checker<'_> {
    /// There is none only after an error.
    pub(super) fn trigger(self, what: &Happening) -> Option<Trigger> {
        Some(match what {
            Happening::Placing => Trigger::Placing,
            Happening::Moving => Trigger::Moving,
            Happening::Passing => Trigger::Passing,
            Happening::Landing(region) => Trigger::Landing(Box::new(self.geometry.region(region))),
            Happening::Capturing { victims, only_enemies } => {
                let neutral = (self.owned..self.names.len()).filter(|_| *only_enemies).collect();
                Trigger::Capturing(self.kinds_or_all(victims).without(neutral))
            }
            Happening::Making(row) => Trigger::Making(self.geometry.row(row)),
            Happening::Forming(shape) => Trigger::Forming(self.geometry.pattern(shape)?),
            Happening::GivingCheck => Trigger::GivingCheck,
            Happening::Completing => Trigger::Completing,
            Happening::Rolling(rolls) => Trigger::Rolling(*rolls),
            Happening::Sowing(last) => Trigger::Sowing(*last),
            Happening::Claiming => Trigger::Claiming,
            Happening::Playing(cards) => Trigger::Cards(CardEvent::Playing(self.card_set(cards))),
            Happening::Taking(cards) => Trigger::Cards(CardEvent::Taking(self.card_set(cards))),
            Happening::TakingTrick => Trigger::Cards(CardEvent::TakingTrick),
            Happening::Tying => Trigger::Cards(CardEvent::Tying),
            Happening::TurningUp => Trigger::TurningUp,
        })
    }
}
