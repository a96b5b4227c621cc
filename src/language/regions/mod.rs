//! Regions, which the sentences of many families hold, and their names.

mod explain;
mod lower;
mod spots;
mod syntax;
mod words;

pub(crate) use spots::Definition;
pub(crate) use syntax::{Item, Items, Point, Region, RegionSentence, item_nodes, items, point, region};
