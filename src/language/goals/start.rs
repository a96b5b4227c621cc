//! Checks that hold before the first move.

use crate::board::SpotSet;
use crate::language::checker::{Checker, blame};
use crate::language::code::Code;
use crate::rules::{Condition, GroupGoal, Ownership, Piece, Rules, Trigger, UNLIMITED};

impl Checker<'_> {
    /// Refuses each check of the first phase that holds before the first move.
    pub(super) fn refuse_early_end(self, rules: &Rules) {
        // These may change anything before a check is first tried.
        if rules.shuffles.is_some()
            || rules.phases[0]
                .reactions
                .iter()
                .any(|it| matches!(it.trigger, Trigger::Start | Trigger::TurnStart | Trigger::Cards(_)))
        {
            return;
        }
        for check in &rules.phases[0].checks {
            let mut players = (0..rules.players).filter(|&player| check.only_for.is_none_or(|only| only == player));
            let Some(player) = players.find(|&player| holds_at_the_start(&check.condition, player, rules)) else {
                continue;
            };
            let whom =
                if self.cast.is_assigned() { format!(" for {}", rules.colors[player].name()) } else { String::new() };
            let help = match check.condition {
                Condition::Fewer { on_board_only: true, .. } => {
                    "leave out `on the board` to count reserves too, or move it to a later phase"
                }
                Condition::Fewer { .. } => {
                    "give more pieces, or put the check under the heading of the color that it is for"
                }
                _ => "change where the pieces start, or put the check under the heading of the color that it is for",
            };
            let statement = &self.script.file.statements[check.statement];
            self.script.report(
                blame(statement, Code::AlreadyOver, format!("this holds{whom} before the first move")).with_help(help),
            );
        }
    }
}

fn holds_at_the_start(condition: &Condition, player: usize, rules: &Rules) -> bool {
    let (board, side) = (&rules.board, rules.sides[player]);
    let colors = if rules.ownership == Ownership::Assigned { player..player + 1 } else { 0..rules.colors.len() };
    let kinds = |only: Option<usize>| only.map_or(&rules.pieces[..], |piece| &rules.pieces[piece..=piece]);
    let spots = |pieces: &[Piece], colors: std::ops::Range<usize>| {
        pieces.iter().flat_map(|piece| &piece.start[colors.clone()]).fold(SpotSet::EMPTY, |all, &spots| all | spots)
    };
    let mut by_color = colors.clone().map(|color| spots(&rules.pieces, color..color + 1));
    match condition {
        Condition::Row(row) => {
            let has_row = |set: SpotSet| {
                set.len() >= row.length && board.row(&set, row.length, row.exactly, row.directions).is_some()
            };
            match row.same_shape {
                true => rules.pieces.chunks(1).map(|piece| spots(piece, colors.clone())).any(has_row),
                false => by_color.any(has_row),
            }
        }
        Condition::Connect { items, directions } => {
            let joins = |group: SpotSet| items.iter().all(|item| item.seen_from(side).intersects(&group));
            by_color.any(|set| joins(set) && board.groups(set, *directions).any(joins))
        }
        &Condition::Group { ref goal, directions } => colors.clone().zip(by_color).any(|(color, set)| match goal {
            GroupGoal::Whole => {
                board.groups(set, directions).count() == 1
                    && rules.pieces.iter().all(|piece| matches!(piece.reserve[color], 0 | UNLIMITED))
            }
            GroupGoal::Touches { least, parts, are_corners: _ } => {
                let touches = |group: SpotSet| parts.iter().filter(|part| part.intersects(&group)).count() >= *least;
                board.groups(set, directions).any(touches)
            }
            GroupGoal::Ring => board.encloses(&set, directions),
        }),
        Condition::BoardsInARow(_) | Condition::AllFinished => false,
        Condition::Reach { region, piece } => region.seen_from(side).intersects(&spots(kinds(*piece), colors.clone())),
        Condition::Fill(region) => by_color.any(|set| region.seen_from(side).is_subset(&set)),
        Condition::Form(pattern) => {
            let places = pattern.places(board);
            by_color.any(|set| places.iter().any(|place| place.iter().all(|&spot| set.contains(spot))))
        }
        &Condition::Fewer { than, piece, on_board_only } => {
            let reserves =
                kinds(piece).iter().flat_map(|piece| &piece.reserve[colors.clone()]).filter(|_| !on_board_only);
            reserves.map(|&count| u64::from(count)).sum::<u64>()
                + (spots(kinds(piece), colors.clone()).len() as u64)
                + rules
                    .sharing
                    .iter()
                    .flat_map(|it| &it.more)
                    .filter(|it| it.0 == player)
                    .map(|it| u64::from(it.2))
                    .sum::<u64>()
                < u64::from(than)
        }
        Condition::Holds(_) | Condition::Captured(_) | Condition::NoLegalMove | Condition::Checkmated => false,
    }
}
