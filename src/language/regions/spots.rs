//! From the words for a region to its spots.

use super::{Item, Point, RegionSentence, syntax};
use crate::board::{Shape, SpotSet, join_coordinates};
use crate::language::Diagnostic;
use crate::language::ast::{Name, Spanned};
use crate::language::board::{Geometry, Landmarks};
use crate::language::code::Code;
use crate::language::family::Sentence;
use crate::language::source::{Span, excerpt};
use crate::language::spelling::nearest;
use crate::rules::Region;

const BUILT_IN: [&str; 7] = ["center", "corners", "edge", "left", "right", "top", "bottom"];
/// How many names may be defined each in terms of the next.
const MAX_NESTING: usize = 32;

/// The state of a named region.
#[derive(Clone, Copy)]
#[expect(clippy::large_enum_variant, reason = "every definition ends up as the large one")]
pub(crate) enum Definition<'a> {
    Waiting(&'a syntax::Region),
    UnderWay,
    Done(Option<Area>),
}

/// Spots, missing ones too, and the first words that make them depend on a side.
#[derive(Clone, Copy)]
pub(crate) struct Area {
    spots: Region,
    relative: Option<Span>,
}

impl Area {
    fn fixed(spots: SpotSet) -> Self {
        Self { spots: Region::fixed(spots), relative: None }
    }

    fn combine(self, other: Self, how: fn(SpotSet, SpotSet) -> SpotSet) -> Self {
        Self { spots: self.spots.combine(other.spots, how), relative: self.relative.or(other.relative) }
    }
}

impl<'a> Geometry<'a> {
    pub fn define_regions(&self) {
        let mut names = Vec::new();
        for statement in self.script.statements() {
            if let Sentence::Regions(RegionSentence::Means(name, region)) = &statement.sentence {
                let has_room = self.script.has_room(names.len(), "named regions", statement.span);
                let definition = if has_room { Definition::Waiting(region) } else { Definition::Done(None) };
                self.definitions.borrow_mut().insert(name, definition);
                names.push(name);
            }
        }
        for name in names {
            self.named(name, 0);
        }
    }

    /// A region's spots. It is empty only after an error.
    pub fn region(&self, region: &syntax::Region) -> Region {
        self.on_the_board(self.area(region, 0), region.span)
    }

    /// One item as a region of its own.
    pub fn item_region(&self, item: &Spanned<Item>) -> Region {
        self.on_the_board(self.item(item, 0), item.span)
    }

    /// The spots of a region that has to be the same for every player.
    pub fn fixed_region(&self, region: &syntax::Region) -> SpotSet {
        let area = self.area(region, 0);
        let Some(relative) = area.and_then(|area| area.relative) else {
            return self.on_the_board(area, region.span).from_bottom;
        };
        let error = Diagnostic::new(
            Code::BadRegion,
            relative,
            "this depends on a player's side, but the rule is the same for all",
        )
        .with_help(if self.tracks.is_empty() {
            "name the rows by number, as in `row 1` or `rows 7 to 8`"
        } else {
            "name the spots without `own`"
        });
        self.script.report(error);
        SpotSet::EMPTY
    }

    fn on_the_board(&self, area: Option<Area>, span: Span) -> Region {
        let Some(area) = area else { return Region::fixed(SpotSet::EMPTY) };
        let region = area.spots.map(|spots| self.present(spots));
        if region.anyones().is_empty() {
            let help = match area.spots.anyones().is_empty() {
                true => "nothing is left of it: name some spots of the board",
                false => "all of its spots are missing: name others",
            };
            self.script.report(Diagnostic::new(Code::EmptyRegion, span, "this region has no spots").with_help(help));
        }
        self.resolved.borrow_mut().push((span, region));
        region
    }

    fn area(&self, region: &syntax::Region, depth: usize) -> Option<Area> {
        // Every item is looked at, even after one has failed, so that all are reported.
        let union = |items: &[Spanned<Item>]| {
            let (mut all, mut is_known) = (Area::fixed(SpotSet::EMPTY), true);
            for area in items.iter().map(|item| self.item(item, depth)) {
                is_known &= area.is_some();
                all = area.map_or(all, |area| all.combine(area, |all, more| all | more));
            }
            is_known.then_some(all)
        };
        let (items, except) = (union(&region.value.items), union(&region.value.except));
        Some(items?.combine(except?, |items, except| items - except))
    }

    fn named(&self, name: &Name, depth: usize) -> Option<Area> {
        let known = self.definitions.borrow().get_key_value(name).map(|(&name, &definition)| (name, definition));
        let refuse = |code: Code, message: String| {
            self.script.report(Diagnostic::new(code, name.span, message).with_help("name its spots themselves"));
            None
        };
        match known {
            Some((_, Definition::Done(area))) => area,
            Some((_, Definition::UnderWay)) => {
                refuse(Code::BadRegion, format!("`the {}` is defined in terms of itself", name.text))
            }
            Some(_) if depth > MAX_NESTING => {
                refuse(Code::OverLimit, format!("names of regions nest at most {MAX_NESTING} deep"))
            }
            Some((name, Definition::Waiting(region))) => {
                self.definitions.borrow_mut().insert(name, Definition::UnderWay);
                let area = self.area(region, depth + 1).filter(|&area| {
                    let spots = self.on_the_board(Some(area), region.span);
                    !spots.anyones().is_empty()
                });
                self.definitions.borrow_mut().insert(name, Definition::Done(area));
                area
            }
            None => {
                self.script.report_undefined(name, || self.undefined(name));
                None
            }
        }
    }

    fn undefined(&self, name: &Name) -> Diagnostic {
        let error = Diagnostic::new(Code::UndefinedName, name.span, format!("no region is called `{}`", name.text));
        let defined =
            self.script.statements().filter_map(|statement| Some(statement.sentence.facts().defines?.text.as_str()));
        let guess = match name.text.to_lowercase().as_str() {
            "middle" => Some("center"),
            "border" | "rim" | "perimeter" | "side" | "sides" => Some("edge"),
            _ if self.script.report_count() < 100 => nearest(&name.text, defined.chain(BUILT_IN)),
            _ => None,
        };
        match guess {
            Some(guess) => error.with_help(format!("did you mean `the {guess}`?")).with_fix(name.span, guess, false),
            None => error.with_help(format!("say which spots it is, as in `The {} means rows 1 to 2`", name.text)),
        }
    }

    fn item(&self, item: &Spanned<Item>, depth: usize) -> Option<Area> {
        let span = item.span;
        if let Item::Named(name) = &item.value {
            return self.named(name, depth).map(|area| Area { relative: area.relative.and(Some(span)), ..area });
        }
        let marks = self.landmarks.as_ref()?;
        if marks.board.shape() == Shape::Nothing {
            let error = Diagnostic::new(Code::NoBoard, span, "this names spots, but the game has no board");
            self.script.report_if_all_read(error.with_help("add a rule such as `Played on a track of 30`"));
            return None;
        }
        let flat = || self.require_flat("a row, a column or a named edge", span).then_some(());
        let unless = |shape: Shape, message: &str, spots: SpotSet| {
            if marks.board.shape() == shape {
                self.refuse(span, message, "name the spots themselves, as in `a1 and c3`");
            }
            (marks.board.shape() != shape).then_some(spots)
        };
        Some(Area::fixed(match &item.value {
            Item::Spot(point) => SpotSet::single(self.spot(point, marks)?),
            Item::Box(one, other) => {
                let (one, other) = (self.corner(one, marks), self.corner(other, marks));
                marks.block(one?.iter().zip(other?).map(|(&one, &other)| (one.min(other), one.max(other))))
            }
            &Item::Rows(first, last) => self.slab(1, (first, last), span, marks)?,
            &Item::Columns(first, last) => self.slab(0, (first, last), span, marks)?,
            Item::OwnRows(..) | Item::HomeRow | Item::FarRow => {
                return flat().and_then(|()| self.own_rows(item, marks));
            }
            Item::Numbered { own, stretches } => {
                let spots = self.numbered_spots(*own, stretches, span)?;
                return Some(Area { spots, relative: (!spots.is_fixed()).then_some(span) });
            }
            Item::LeftEdge => flat().map(|()| marks.left)?,
            Item::RightEdge => flat().map(|()| marks.right)?,
            Item::BottomEdge => flat().map(|()| marks.slab(1, 1, marks.bounds[1].0))?,
            Item::TopEdge => flat().map(|()| marks.slab(1, marks.bounds[1].1, marks.bounds[1].1))?,
            Item::Edge => unless(Shape::Lines, "a board of lines has no `edge`", marks.edge)?,
            Item::Corners => unless(Shape::Lines, "a board of lines has no `corners`", marks.corners)?,
            Item::Center => {
                let middle = marks.bounds.iter().map(|(low, high)| ((low + high) / 2, (low + high).div_ceil(2)));
                unless(Shape::Triangle, "a triangle has no `center`", marks.block(middle))?
            }
            Item::Shade { dark: true } => marks.dark,
            Item::Shade { dark: false } => *marks.board.spots() - marks.dark,
            Item::Overlap(items) => {
                // Every item is looked at, so that all mistakes are reported.
                let areas = items.iter().map(|item| self.item(item, depth));
                return areas.reduce(|all, one| Some(all?.combine(one?, |all, one| all & one)))?;
            }
            Item::EverySpot | Item::Named(_) => *marks.board.spots(),
        }))
    }

    fn slab(&self, axis: usize, (first, last): (u32, u32), span: Span, marks: &Landmarks) -> Option<SpotSet> {
        self.require_flat("a row, a column or a named edge", span).then_some(())?;
        let (noun, (low, high)) = (["column", "row"][axis], marks.bounds[axis]);
        if last > high {
            self.off_board(span, format!("the board has no {noun} {last}"), format!("its {noun}s are {low} to {high}"));
        }
        (last <= high).then(|| marks.slab(axis, first, last))
    }

    fn own_rows(&self, item: &Spanned<Item>, marks: &Landmarks) -> Option<Area> {
        self.cast.require_sides(self.script, "a row that is counted from a player's side", item.span);
        let (low, high) = marks.bounds[1];
        let rows = high - low + 1;
        let (first, last) = match item.value {
            Item::OwnRows(first, last) => (first, last),
            Item::HomeRow => (1, 1),
            Item::FarRow => (rows, rows),
            _ => unreachable!("only these rows are counted from a side"),
        };
        if last > rows {
            self.off_board(item.span, format!("the board has no row {last}"), format!("own rows are 1 to {rows}"));
            return None;
        }
        let (from_bottom, from_top) =
            (marks.slab(1, low + first - 1, low + last - 1), marks.slab(1, high + 1 - last, high + 1 - first));
        Some(Area { spots: Region::sided(from_bottom, from_top), relative: Some(item.span) })
    }

    /// The corner of a box, which may stick out of a board that is not itself a box.
    fn corner<'b>(&self, point: &'b Point, marks: &'b Landmarks) -> Option<&'b [u32]> {
        let sizes = marks.board.sizes();
        if point.value.len() == sizes.len() && point.value.iter().zip(sizes).all(|(at, &size)| (1..=size).contains(at))
        {
            return Some(&point.value);
        }
        self.spot(point, marks).map(|spot| marks.board.coordinates(spot))
    }

    pub fn spot(&self, point: &Point, marks: &Landmarks) -> Option<usize> {
        let board = &marks.board;
        let spot = board.spot_at(&point.value);
        if spot.is_none() {
            let (first, last) = (board.name(0), board.name(board.spot_count() - 1));
            let help = match board.shape() {
                _ if point.value.len() != board.dimensions() => {
                    format!("a spot of this board is written like ({last})")
                }
                Shape::Lines => "its spots are those that a line names".to_owned(),
                Shape::Hexagon | Shape::Triangle | Shape::Star => {
                    format!("its lowest row begins at ({first}) and its highest ends at ({last})")
                }
                _ => format!("its spots run from ({first}) to ({last}), counted from the left and from the bottom"),
            };
            self.off_board(
                point.span,
                format!("({}) is off the board", excerpt(&join_coordinates(&point.value))),
                help,
            );
        }
        spot
    }
}
