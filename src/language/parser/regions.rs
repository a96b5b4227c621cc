//! Builds spots and regions.

use super::grammar::{Built, Node, Rule};
use crate::language::ast::{Item, Items, Point, Region, Spanned};

pub(super) fn region(node: &Node) -> Built<Region> {
    let except = node.children().nth(1).map_or(Ok(Vec::new()), |list| items(&list))?;
    Ok(node.spanned(Items { items: items(&node.child(0))?, except }))
}

pub(super) fn items(list: &Node) -> Built<Vec<Spanned<Item>>> {
    item_nodes(list).map(|node| item(&node)).collect()
}

/// The items of a list, without the words that join them.
pub(super) fn item_nodes<'a>(list: &Node<'a>) -> impl Iterator<Item = Node<'a>> + use<'a> {
    list.children().filter(|node| !matches!(node.rule(), Rule::and | Rule::or))
}

fn item(node: &Node) -> Built<Spanned<Item>> {
    let range = |make: fn(u32, u32) -> Item| {
        let first = node.count()?.value;
        let last = node.children().nth(1).map_or(Ok(first), |last| last.whole(1).map(|last| last.value))?;
        Ok(make(first.min(last), first.max(last)))
    };
    Ok(node.spanned(match node.rule() {
        Rule::point => Item::Spot(point(node)?),
        Rule::box_of_spots => Item::Box(point(&node.child(0))?, point(&node.child(1))?),
        Rule::rows => range(Item::Rows)?,
        Rule::columns => range(Item::Columns)?,
        Rule::own_rows => range(Item::OwnRows)?,
        Rule::home_row => Item::HomeRow,
        Rule::far_row => Item::FarRow,
        Rule::left => Item::LeftEdge,
        Rule::right => Item::RightEdge,
        Rule::bottom => Item::BottomEdge,
        Rule::top => Item::TopEdge,
        Rule::edge => Item::Edge,
        Rule::corners => Item::Corners,
        Rule::center => Item::Center,
        Rule::every_spot => Item::EverySpot,
        Rule::shade => {
            let within = node.children().nth(1).map(|within| item(&within)).transpose()?;
            Item::Shade { dark: node.has(Rule::dark), within: within.map(Box::new) }
        }
        _ => Item::Named(node.name()?),
    }))
}

pub(super) fn point(node: &Node) -> Built<Point> {
    if !node.has(Rule::lettered) {
        return Ok(node.spanned(numbers(node, 0)?));
    }
    let (letter, digits) = node.spelled().split_at(1);
    Ok(node.spanned(vec![u32::from(letter.as_bytes()[0] - b'a') + 1, node.limited(digits)?]))
}

/// All the numbers of a node, each of which must be `least` or more.
pub(super) fn numbers(node: &Node, least: u32) -> Built<Vec<u32>> {
    node.all(Rule::number).map(|number| Ok(number.whole(least)?.value)).collect()
}
