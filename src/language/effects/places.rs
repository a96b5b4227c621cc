//! The spots and the pieces that an effect is about: how they are read, spelled and lowered.

use super::events::noun_of;
use crate::board::Directions;
use crate::language::Diagnostic;
use crate::language::ast::{Name, Spanned};
use crate::language::checker::Checker;
use crate::language::code::Code;
use crate::language::english::{proper, words_if};
use crate::language::format::Speller;
use crate::language::parser::{Built, Node, Rule};
use crate::language::regions::{Item, Items, Region, items};
use crate::language::source::{Span, listed};
use crate::rules::{self, Kinds, Whose};

/// The most parts that say where one effect acts.
const MAX_AREAS: usize = 8;

/// The spots that are in all of these.
pub(crate) type Place = Vec<Spanned<Area>>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Area {
    On(Region),
    /// Spots, or for a target also the names of pieces.
    Except(Vec<Spanned<Item>>),
    NextToIt(Directions),
    NextToEmpty(Directions),
    InReach,
    InItsWay,
    InLine(Directions),
    InItsLine {
        row: bool,
        column: bool,
    },
    Quadrant([i8; 2]),
    Run {
        ahead: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Selection {
    pub whose: Whose,
    /// Whether it says `neutral`.
    pub is_neutral: bool,
    /// No name stands for every kind.
    pub kinds: Vec<Name>,
    pub on: Place,
}

impl Area {
    pub fn items(&self) -> Vec<&Spanned<Item>> {
        match self {
            Self::On(region) => region.items(),
            Self::Except(items) => items.iter().collect(),
            _ => Vec::new(),
        }
    }

    pub fn depends_on_it(&self) -> bool {
        match self {
            Self::On(_) | Self::Except(_) | Self::NextToEmpty(_) => false,
            Self::NextToIt(_) | Self::InReach | Self::InLine(_) | Self::InItsLine { .. } => true,
            Self::Quadrant(_) | Self::Run { .. } | Self::InItsWay => true,
        }
    }
}

/// The `place_part`s of a node.
pub(super) fn place(parent: &Node) -> Built<Place> {
    let mut place = Vec::new();
    for node in parent.children() {
        let area = match node.rule() {
            Rule::spots_named => {
                // What follows `except` may be pieces, which only the checker can tell.
                let mut region = node.region()?;
                let except = std::mem::take(&mut region.value.except);
                place.push(node.spanned(Area::On(region)));
                if except.is_empty() {
                    continue;
                }
                Area::Except(except)
            }
            Rule::excepting => Area::Except(items(&node.child(0))?),
            Rule::adjacent => Area::NextToIt(directions(parent)),
            Rule::next_to_it => Area::NextToIt(directions(&node)),
            Rule::next_to_empty => Area::NextToEmpty(directions(&node)),
            Rule::in_its_way => Area::InItsWay,
            Rule::in_reach => Area::InReach,
            Rule::in_line => Area::InLine(directions(&node)),
            Rule::in_its_line => Area::InItsLine { row: node.has(Rule::its_row), column: node.has(Rule::its_column) },
            Rule::quadrant => quadrant(&node)?,
            Rule::in_the_run => run(&node.child(0)),
            _ => continue,
        };
        if let Some(any) = node.all(Rule::the_piece).find(|piece| piece.begins_with(&["a", "an"])) {
            let error = any.error(Code::Unsupported, "an effect can only go by the piece that its rule is about");
            return Err(error.with_help("write `it`"));
        }
        if place.len() >= MAX_AREAS {
            let error = node.error(Code::OverLimit, format!("an effect has at most {MAX_AREAS} parts that say where"));
            return Err(error.with_help("name a region with `means`, or leave some out"));
        }
        place.push(node.spanned(area));
    }
    Ok(place)
}

/// Builds a `the_run`.
pub(super) fn run(node: &Node) -> Area {
    Area::Run { ahead: node.has(Rule::run_ahead) }
}

fn directions(node: &Node) -> Directions {
    match (node.has(Rule::orthogonally), node.has(Rule::diagonally)) {
        (true, _) => Directions::ORTHOGONAL,
        (_, true) => Directions::DIAGONAL,
        _ => Directions::ANY,
    }
}

fn quadrant(node: &Node) -> Built<Area> {
    let along = |less, more| i8::from(node.has(more)) - i8::from(node.has(less));
    match [along(Rule::left_of, Rule::right_of), along(Rule::below, Rule::above)] {
        [0, 0] => {
            let error = node.error(Code::EmptyRegion, "no spot lies both ways from the piece");
            Err(error.with_help("give each side an effect of its own, or write `in its row` or `in its column`"))
        }
        signs => Ok(Area::Quadrant(signs)),
    }
}

impl Selection {
    /// Builds a `chosen`.
    pub(super) fn read(node: &Node) -> Built<Self> {
        Ok(Self { whose: node.whose(), is_neutral: node.has(Rule::nobodys), kinds: node.things()?, on: place(node)? })
    }
}

/// `above and right of`.
pub(super) fn bearing([x, y]: [i8; 2]) -> String {
    let words = [(y > 0, "above"), (y < 0, "below"), (x < 0, "left of"), (x > 0, "right of")];
    listed(words.into_iter().filter(|&(holds, _)| holds).map(|(_, words)| words), "and")
}

impl Speller<'_> {
    /// Each part begins with a space. `joiner` is for the items of a region.
    pub(super) fn place(self, place: &Place, joiner: &str) -> String {
        place.iter().map(|area| format!(" {}", self.area(&area.value, joiner))).collect()
    }

    fn area(self, area: &Area, joiner: &str) -> String {
        let how = |directions| match directions {
            Directions::ORTHOGONAL => "orthogonally ",
            Directions::DIAGONAL => "diagonally ",
            _ => "",
        };
        match *area {
            Area::On(ref region) => format!("on {}", self.region(region, joiner)),
            Area::Except(ref items) => {
                let spell = |item: &Spanned<Item>| match &item.value {
                    Item::Named(name) if name.text.starts_with(char::is_uppercase) => proper(&name.text),
                    _ => self.items(std::slice::from_ref(item), "and"),
                };
                format!("except {}", listed(items.iter().map(spell), "and"))
            }
            Area::NextToIt(directions) => format!("{}next to it", how(directions)),
            Area::NextToEmpty(directions) => format!("{}next to an empty spot", how(directions)),
            Area::InItsWay => "in its way".into(),
            Area::InReach => "where the piece could move".into(),
            Area::InLine(directions) => format!("{}in line with it", how(directions)),
            Area::InItsLine { row: true, column } => format!("in its row{}", words_if(column, " or column")),
            Area::InItsLine { row: false, column: _ } => "in its column".into(),
            Area::Quadrant(signs) => format!("{} it", bearing(signs)),
            Area::Run { ahead } => format!("in the run {} it", if ahead { "ahead of" } else { "behind" }),
        }
    }

    /// `enemy Pawn or King next to it`.
    pub(super) fn selection(self, Selection { whose, is_neutral, kinds, on }: &Selection) -> String {
        let whose = match whose {
            Whose::Own => "own ",
            Whose::Enemy => "enemy ",
            Whose::Any => words_if(*is_neutral, "neutral "),
        };
        format!("{whose}{}{}", noun_of(kinds), self.place(on, "and"))
    }
}

impl Checker<'_> {
    pub(super) fn place(self, place: &Place) -> rules::Place {
        let mut areas = rules::Place::new();
        for (area, span) in place.iter().filter_map(|area| Some((self.area(area)?, area.span))) {
            // All regions are joined in one, which comes first.
            match (areas.first_mut(), area) {
                (Some(rules::Area::Region(old)), rules::Area::Region(new)) => {
                    **old = old.overlap(*new);
                    if old.anyones().is_empty() && self.script.is_sound() {
                        let error = Diagnostic::new(Code::EmptyRegion, span, "this leaves no spot");
                        self.script
                            .report(error.with_help("an effect acts only where all its parts hold: leave one out"));
                    }
                }
                (_, area @ rules::Area::Region(_)) => areas.insert(0, area),
                (_, area) => areas.push(area),
            }
        }
        areas
    }

    pub(super) fn selection(self, written: &Selection, span: Span) -> rules::Selection {
        let Selection { whose, is_neutral, kinds: names, on } = written;
        if *whose != Whose::Any {
            self.require_assigned(span, "telling own pieces from an enemy's");
        }
        let (mut kinds, mut on) = (self.kinds_or_all(names), on.clone());
        for area in &mut on {
            let Area::Except(items) = &mut area.value else { continue };
            items.retain(|item| match &item.value {
                Item::Named(name)
                    if self.names.contains(name) || !self.geometry.definitions.borrow().contains_key(name) =>
                {
                    kinds = kinds.without(self.piece(name).map_or(Kinds::NONE, Kinds::only));
                    false
                }
                _ => true,
            });
        }
        if *is_neutral {
            kinds = (self.owned..self.names.len()).filter(|&kind| kinds.contains(kind)).collect();
        }
        let has_owner = *whose != Whose::Any;
        let is_possible = |kind: usize| kinds.contains(kind) && !(has_owner && self.is_neutral(kind));
        if !(0..self.names.len()).any(is_possible) && self.script.is_sound() {
            let error =
                Diagnostic::new(Code::Contradiction, span, "the game has no kind of piece that fits these words");
            let help = "a piece that belongs to nobody is `neutral`, and any other is `own` or `enemy`; `except` must leave some";
            self.script.report(error.with_help(help));
        }
        rules::Selection { whose: *whose, kinds, named: *is_neutral || !names.is_empty(), on: self.place(&on) }
    }

    /// There is none for one that leaves no spot out.
    fn area(self, &Spanned { ref value, span }: &Spanned<Area>) -> Option<rules::Area> {
        let geometry = self.geometry;
        let checked = |directions| {
            if directions == Directions::DIAGONAL {
                geometry.require_diagonals(span);
            }
            directions
        };
        Some(match *value {
            Area::On(ref region) if self.is_the_board(region) => return None,
            Area::On(ref region) => rules::Area::Region(Box::new(geometry.region(region))),
            Area::Except(ref except) if except.is_empty() => return None,
            Area::Except(ref except) => {
                let value = Items { items: vec![Spanned { value: Item::EverySpot, span }], except: except.clone() };
                rules::Area::Region(Box::new(geometry.region(&Spanned { value, span })))
            }
            Area::NextToIt(directions) => rules::Area::NextToIt(checked(directions)),
            Area::NextToEmpty(directions) => rules::Area::NextToEmpty(checked(directions)),
            Area::InItsWay => rules::Area::InItsWay,
            Area::InReach => rules::Area::InReach,
            Area::InLine(directions) => rules::Area::InLine(checked(directions)),
            Area::InItsLine { row, column } => {
                if geometry.require_flat("a row or a column", span) && geometry.shape().is_some_and(|it| !it.is_grid())
                {
                    geometry.refuse(span, "this needs a grid of rows and columns", "write `in line with it`");
                }
                rules::Area::InLine(match (row, column) {
                    (true, true) => Directions::ORTHOGONAL,
                    (true, false) => Directions::SIDEWAYS,
                    (false, _) => Directions::FORWARD | Directions::BACKWARD,
                })
            }
            Area::Quadrant(signs) => {
                geometry.require_flat("this direction", span);
                rules::Area::Quadrant(signs)
            }
            Area::Run { ahead } => {
                self.require_assigned(span, "a run of enemies");
                rules::Area::Run { ahead }
            }
        })
    }

    /// Refuses `what` if the colors belong to everyone.
    pub fn require_assigned(self, span: Span, what: &str) {
        let Some(ownership) = self.cast.ownership_rule.filter(|_| !self.cast.is_assigned()) else { return };
        self.script.report(
            Diagnostic::new(Code::WrongPlayers, span, format!("{what} needs each player to own a color"))
                .with_label(ownership, "here the colors belong to everyone")
                .with_help("write `Assigned Colors`, or speak of any piece, as in `remove 1 piece next to it`"),
        );
    }
}
