//! `REGION holds Rook, Knight and nothing`.

use super::start::Taken;
use crate::board::{Board, Spot, SpotSet};
use crate::language::Diagnostic;
use crate::language::ast::{Name, Spanned, Statement};
use crate::language::checker::Checker;
use crate::language::code::Code;
use crate::language::english::counted;
use crate::language::parser::{Built, Node, Rule};
use crate::language::source::{Span, capitalized};
use crate::language::spelling::singular;
use crate::rules::{Color, Region, Rules};

/// What a region holds, each in the singular.
pub(super) type Entries = Spanned<Vec<Name>>;

/// Whether an entry leaves its spot empty, unless the file has a piece of that name.
pub(crate) fn is_nothing(entry: &Name) -> bool {
    entry.text.eq_ignore_ascii_case("nothing")
}

pub(super) fn entries(list: &Node) -> Built<Entries> {
    let entry = |node: Node| {
        let name = node.name()?;
        if node.spelled() == "piece" || Color::ALL.iter().any(|color| color.name() == node.spelled()) {
            let error = node.error(Code::BadName, format!("`{}` does not name a kind of piece", name.text));
            return Err(error.with_help("write a name such as `Rook`, or a rule such as `Black starts on row 1`"));
        }
        Ok(Name::new(capitalized(&singular(&name.text)), name.span))
    };
    Ok(list.spanned(list.all(Rule::name).map(entry).collect::<Built<_>>()?))
}

impl Checker<'_> {
    pub(super) fn line_up(
        self,
        statement: &Statement,
        region: &Spanned<Region>,
        entries: &Entries,
        taken: &mut Taken,
        rules: &mut Rules,
    ) {
        let pieces: Vec<Option<usize>> =
            entries.value.iter().map(|entry| self.names.iter().position(|name| name == entry)).collect();
        let is_nobodys = pieces.iter().flatten().all(|&piece| self.is_neutral(piece))
            && pieces.iter().any(Option::is_some)
            && region.value.is_fixed();
        let colors = match self.cast.colors.first().filter(|_| is_nobodys) {
            Some(&value) => vec![Spanned { value, span: statement.span }],
            None => self.starting_colors(statement, region),
        };
        for color in colors {
            let Some((spots, board)) = self.spots_of(color.value, region).zip(self.geometry.board()) else { return };
            let Some(spots) = self.spots_in_order(spots, board, region.span, entries) else { return };
            let mut filled = SpotSet::EMPTY;
            for (spot, &piece) in spots.into_iter().zip(pieces.iter().cycle()).filter(|(_, piece)| piece.is_some()) {
                self.put(piece, color.value, SpotSet::single(spot), rules);
                filled |= SpotSet::single(spot);
            }
            self.occupy(filled, region.span, taken);
        }
    }

    /// The spots from the left, if the entries fit them.
    fn spots_in_order(self, spots: SpotSet, board: &Board, region: Span, entries: &Entries) -> Option<Vec<Spot>> {
        let (mut spots, count) = (spots.iter().collect::<Vec<_>>(), entries.value.len());
        let column = |spot: Spot| board.coordinates(spot)[0];
        spots.sort_by_key(|&spot| column(spot));
        let is_one_row = spots.windows(2).all(|two| board.coordinates(two[0])[1..] == board.coordinates(two[1])[1..]);
        // Hexagons are drawn slanting, and more dimensions side by side.
        let has_an_order = is_one_row
            || !board.shape().is_hexagonal()
                && board.dimensions() == 2
                && spots.windows(2).all(|two| column(two[0]) < column(two[1]));
        if count > 1 && !has_an_order {
            let error = Diagnostic::new(Code::TwoReadings, region, "these spots have no single order from the left");
            self.script.report(error.with_help("give each row a rule of its own, as in `Own row 2 holds …`"));
            return None;
        }
        if count > 1 && count != spots.len() {
            let message = format!("{count} entries do not fit {}: each spot gets one", counted(spots.len(), "spot"));
            let help = match count < spots.len() {
                true => format!("add {}, with `nothing` for a spot that stays empty", spots.len() - count),
                false => format!("leave out {}, or name more spots", count - spots.len()),
            };
            let error = Diagnostic::new(Code::WrongCount, entries.span, message).with_help(help);
            if !self.script.has_unread_like(&["missing"]) && !self.script.goes_on_unread(entries.span) {
                self.script.report(error.with_label(region, counted(spots.len(), "spot")));
            }
            return None;
        }
        Some(spots)
    }
}
