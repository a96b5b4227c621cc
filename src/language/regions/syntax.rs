//! Spots and regions as they are written.

use crate::language::ast::{Name, Spanned};
use crate::language::family::{Facts, Place, Setting, Syntax};
use crate::language::parser::{Built, Node, Rule};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum RegionSentence {
    Means(Name, Region),
}

/// A spot's coordinates. `b3` is `[2, 3]`.
pub(crate) type Point = Spanned<Vec<u32>>;

pub(crate) type Region = Spanned<Items>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Items {
    pub items: Vec<Spanned<Item>>,
    pub except: Vec<Spanned<Item>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Item {
    Spot(Point),
    Box(Point, Point),
    /// From the first to the last. One row has both the same.
    Rows(u32, u32),
    Columns(u32, u32),
    OwnRows(u32, u32),
    HomeRow,
    FarRow,
    LeftEdge,
    RightEdge,
    BottomEdge,
    TopEdge,
    Edge,
    Corners,
    Center,
    Shade {
        dark: bool,
    },
    /// Two or more that are joined by `in`: the spots that they share.
    Overlap(Vec<Spanned<Item>>),
    /// Stretches of a track, each from its first spot to its last. `own` counts along the player's.
    Numbered {
        own: bool,
        stretches: Vec<(u32, u32)>,
    },
    EverySpot,
    Named(Name),
}

impl Syntax for RegionSentence {
    fn read(node: &Node) -> Built<Self> {
        Ok(match node.rule() {
            Rule::means => Self::Means(node.child(0).name()?, node.region()?),
            _ => node.unexpected(),
        })
    }

    fn facts(&self) -> Facts<'_> {
        match self {
            Self::Means(name, region) => Facts {
                once: Some(Setting::Region(name)),
                place: Place::Board,
                defines: Some(name),
                items: region.items(),
                ..Facts::of_game("name")
            },
        }
    }
}

impl Region {
    /// All its items, those after `except` too.
    pub fn items(&self) -> Vec<&Spanned<Item>> {
        self.value.items.iter().chain(&self.value.except).collect()
    }

    /// Whether it is a single spot, or on some boards can be.
    pub fn may_be_one_spot(&self) -> bool {
        match self.items()[..] {
            [Spanned { value: Item::Spot(_) | Item::Center | Item::Named(_), .. }] => true,
            [Spanned { value: Item::Numbered { stretches, .. }, .. }] => matches!(stretches[..], [(a, b)] if a == b),
            _ => false,
        }
    }
}

impl Node<'_> {
    /// Its first part that is a `region`.
    pub fn region(&self) -> Built<Region> {
        region(&self.get(Rule::region))
    }

    /// The lower and the higher of its one or two numbers, which must be `least` or more.
    pub fn range(&self, least: u32) -> Built<(u32, u32)> {
        let numbers = self.numbers(least)?;
        let (first, last) = (numbers[0], numbers[numbers.len() - 1]);
        Ok((first.min(last), first.max(last)))
    }
}

/// Builds a `region` or a `subject_region`.
pub(crate) fn region(node: &Node) -> Built<Region> {
    let except = node.children().nth(1).map_or(Ok(Vec::new()), |list| items(&list))?;
    Ok(node.spanned(Items { items: items(&node.child(0))?, except }))
}

pub(crate) fn items(list: &Node) -> Built<Vec<Spanned<Item>>> {
    item_nodes(list).map(|node| item(&node)).collect()
}

/// The items of a list, without the words that join them.
pub(crate) fn item_nodes<'a>(list: &Node<'a>) -> impl Iterator<Item = Node<'a>> + use<'a> {
    list.children().filter(|node| !matches!(node.rule(), Rule::and | Rule::or))
}

fn item(node: &Node) -> Built<Spanned<Item>> {
    let range = |make: fn(u32, u32) -> Item| node.range(1).map(|(first, last)| make(first, last));
    Ok(node.spanned(match node.rule() {
        Rule::item if node.children().count() == 1 => return item(&node.child(0)),
        Rule::item => Item::Overlap(items(node)?),
        Rule::point => Item::Spot(point(node)?),
        Rule::box_of_spots => Item::Box(point(&node.child(0))?, point(&node.child(1))?),
        Rule::rows => range(Item::Rows)?,
        Rule::columns => range(Item::Columns)?,
        Rule::own_rows => range(Item::OwnRows)?,
        Rule::numbered => Item::Numbered {
            own: node.has(Rule::own_track),
            stretches: node.all(Rule::stretch).map(|it| it.range(1)).collect::<Built<_>>()?,
        },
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
        Rule::shade => Item::Shade { dark: node.has(Rule::dark) },
        Rule::new_name => Item::Named(node.name()?),
        _ => node.unexpected(),
    }))
}

pub(crate) fn point(node: &Node) -> Built<Point> {
    if !node.has(Rule::lettered) {
        return Ok(node.spanned(node.numbers(0)?));
    }
    let (letter, digits) = node.spelled().split_at(1);
    Ok(node.spanned(vec![u32::from(letter.as_bytes()[0] - b'a') + 1, node.limited(digits)?]))
}
