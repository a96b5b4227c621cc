//! The standard spelling of spots and regions, and the meaning of a name.

use super::{Item, Point, Region, RegionSentence};
use crate::board::join_coordinates;
use crate::language::ast::{Name, Spanned};
use crate::language::english::{stretch, words_if};
use crate::language::family::Wording;
use crate::language::format::Speller;
use crate::language::source::{capitalized, listed};
use crate::language::spelling::singular;

impl Wording for RegionSentence {
    const SAMPLES: &[&str] = &["The camp means rows 1 to 2"];

    fn spell(&self, speller: Speller) -> String {
        match self {
            Self::Means(name, region) => {
                let verb = if is_plural_name(name) { "mean" } else { "means" };
                format!("The {} {verb} {}", name.text.to_lowercase(), speller.region(region, "and"))
            }
        }
    }

    fn meaning(&self) -> String {
        match self {
            Self::Means(..) => "Names a region, for other sentences to use.",
        }
        .into()
    }
}

impl Speller<'_> {
    pub fn point(self, point: &Point) -> String {
        match point.value[..] {
            [column @ 1..=26, row] if !self.text[point.span.range()].ends_with(')') => {
                format!("{}{row}", char::from(b'a' + column as u8 - 1))
            }
            _ => format!("({})", join_coordinates(&point.value)),
        }
    }

    pub fn region(self, region: &Region, joiner: &str) -> String {
        match &region.value.except[..] {
            [] => self.items(&region.value.items, joiner),
            except => format!("{} except {}", self.items(&region.value.items, joiner), self.items(except, "and")),
        }
    }

    pub fn items(self, items: &[Spanned<Item>], joiner: &str) -> String {
        listed(items.iter().map(|item| self.item(&item.value)), joiner)
    }

    /// `REGION is STATE`, as a sentence.
    pub fn region_is(self, region: &Region, state: &str) -> String {
        format!("{} {state}", self.region_as_subject(region, ["is", "are"]))
    }

    /// A region that begins a sentence, and the singular or the plural of its verb.
    pub fn region_as_subject(self, region: &Region, [singular, plural]: [&str; 2]) -> String {
        let (items, words) = (&region.value.items, self.region(region, "and"));
        let first = match &items[0].value {
            Item::Overlap(items) => &items[0].value,
            first => first,
        };
        let subject = if matches!(first, Item::Spot(_) | Item::Box(..)) { words } else { capitalized(&words) };
        format!("{subject} {}", if items.len() > 1 || is_plural(first) { plural } else { singular })
    }

    fn item(self, item: &Item) -> String {
        match item {
            Item::Spot(point) => self.point(point),
            Item::Box(one, other) => format!("{} to {}", self.point(one), self.point(other)),
            &Item::Rows(first, last) => stretch("row", first, last),
            &Item::Columns(first, last) => stretch("column", first, last),
            &Item::OwnRows(first, last) => stretch("own row", first, last),
            Item::Numbered { own, stretches } => {
                let stretch = |&(first, last): &(u32, u32)| {
                    if first == last { first.to_string() } else { format!("{first} to {last}") }
                };
                format!(
                    "{}spot{} {}",
                    words_if(*own, "own "),
                    words_if(is_plural(item), "s"),
                    listed(stretches.iter().map(stretch), "and")
                )
            }
            Item::HomeRow => "the home row".into(),
            Item::FarRow => "the far row".into(),
            Item::LeftEdge => "the left edge".into(),
            Item::RightEdge => "the right edge".into(),
            Item::BottomEdge => "the bottom edge".into(),
            Item::TopEdge => "the top edge".into(),
            Item::Edge => "the edge".into(),
            Item::Corners => "the corners".into(),
            Item::Center => "the center".into(),
            Item::Shade { dark } => format!("the {} spots", if *dark { "dark" } else { "light" }),
            Item::Overlap(items) => items.iter().map(|item| self.item(&item.value)).collect::<Vec<_>>().join(" in "),
            Item::EverySpot => "every spot".into(),
            Item::Named(name) => format!("the {}", name.text.to_lowercase()),
        }
    }
}

fn is_plural_name(name: &Name) -> bool {
    singular(&name.text) != name.text.to_lowercase()
}

fn is_plural(item: &Item) -> bool {
    match item {
        Item::Rows(first, last) | Item::Columns(first, last) | Item::OwnRows(first, last) => first != last,
        Item::Named(name) => is_plural_name(name),
        Item::Numbered { own: _, stretches } => stretches.len() > 1 || stretches[0].0 != stretches[0].1,
        _ => matches!(item, Item::Box(..) | Item::Corners | Item::Shade { .. }),
    }
}
