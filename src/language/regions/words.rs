//! The standard spelling of spots and regions, and the meaning of a name.

use super::{Item, Point, Region, RegionSentence};
use crate::board::join_coordinates;
use crate::language::ast::{Name, Spanned};
use crate::language::english::stretch;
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
        let (items, words) = (&region.value.items, self.region(region, "and"));
        let subject = if matches!(items[0].value, Item::Spot(_) | Item::Box(..)) { words } else { capitalized(&words) };
        format!("{subject} {} {state}", if items.len() > 1 || is_plural(&items[0].value) { "are" } else { "is" })
    }

    fn item(self, item: &Item) -> String {
        match item {
            Item::Spot(point) => self.point(point),
            Item::Box(one, other) => format!("{} to {}", self.point(one), self.point(other)),
            &Item::Rows(first, last) => stretch("row", first, last),
            &Item::Columns(first, last) => stretch("column", first, last),
            &Item::OwnRows(first, last) => stretch("own row", first, last),
            Item::HomeRow => "the home row".into(),
            Item::FarRow => "the far row".into(),
            Item::LeftEdge => "the left edge".into(),
            Item::RightEdge => "the right edge".into(),
            Item::BottomEdge => "the bottom edge".into(),
            Item::TopEdge => "the top edge".into(),
            Item::Edge => "the edge".into(),
            Item::Corners => "the corners".into(),
            Item::Center => "the center".into(),
            Item::Shade { dark, within } => {
                let within = within.as_ref().map(|within| format!(" in {}", self.item(&within.value)));
                format!("the {} spots{}", if *dark { "dark" } else { "light" }, within.unwrap_or_default())
            }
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
        _ => matches!(item, Item::Box(..) | Item::Corners | Item::Shade { .. }),
    }
}
