//! The pieces at the start of the game.

use std::collections::{BTreeMap, BTreeSet};

use super::{SetupSentence, is_about_neutrals, neutral_names};
use crate::board::{Board, MAX_SPOTS, Shape, SpotSet};
use crate::language::Diagnostic;
use crate::language::ast::{Number, Spanned, Statement};
use crate::language::board::BoardSentence;
use crate::language::checker::{Checker, Script, piece_names};
use crate::language::code::Code;
use crate::language::english::counted;
use crate::language::family::Sentence;
use crate::language::source::Span;
use crate::rules::{Color, Region, Rules, UNLIMITED};

/// For each spot, the region by which a piece starts there. Where colors mix, each has its own range of numbers.
pub(super) type Taken = BTreeMap<usize, Span>;

/// Whether a file says nothing of its pieces, so that each color has an unlimited reserve.
pub(crate) fn has_default_reserve(script: &Script) -> bool {
    let neutral = neutral_names(script.file);
    // A piece does not move until its reserve is used up, so a file with moves has to say how many there are.
    let mentions_pieces = |statement: &Statement| {
        let facts = statement.sentence.facts();
        (facts.gives_pieces || facts.moves_pieces) && !is_about_neutrals(statement, &neutral)
    };
    script.file.unread.is_empty()
        && script.statements().next().is_some()
        && !script.statements().any(mentions_pieces)
        && piece_names(script.file).iter().all(|name| neutral.contains(&name))
}

impl Checker<'_> {
    /// The spots of a `starts on` rule. They are added to `taken`.
    pub(super) fn starting_spots(
        self,
        count: Option<Number>,
        color: Spanned<Color>,
        region: &Spanned<Region>,
        taken: &mut Taken,
    ) -> SpotSet {
        let Some((spots, board)) = self.spots_of(color.value, region).zip(self.geometry.board()) else {
            return SpotSet::EMPTY;
        };
        let sharing = self.sharing_rule();
        let fits = |count: &Number| {
            count.value as usize == spots.len() || sharing.is_some() && spots.len() == 1 && count.value > 0
        };
        if let Some(count) = count.filter(|count| !fits(count) && !self.script.has_unread_like(&["missing", "share"])) {
            self.script.report(wrong_count(count, region.span, spots, board));
        }
        // Where colors mix, each has spots of its own to fill.
        let apart = sharing.filter(|&(_, mixes)| mixes).map_or(0, |_| color.value as usize * MAX_SPOTS);
        self.occupy_from(apart, spots, region.span, taken);
        spots
    }

    /// A region as a color sees it. There is none only after an error.
    pub(super) fn spots_of(self, color: Color, region: &Spanned<Region>) -> Option<SpotSet> {
        let side = self.cast.sides[self.cast.player(color).unwrap_or(0)];
        let both = &region.value;
        self.geometry.board().filter(|_| !both.anyones().is_empty())?;
        // Until the colors are known, so are neither the sides nor whether two rules mean the same spots.
        let has_sides =
            self.cast.is_settled && self.cast.sides.windows(2).all(|two| two[0] != two[1]) && self.cast.is_assigned();
        if !(both.is_fixed() || has_sides && self.script.file.unread.is_empty()) {
            return None;
        }
        let spots = *both.seen_from(side);
        if spots.is_empty() {
            let error =
                Diagnostic::new(Code::EmptyRegion, region.span, "this region has no spots on this player's side");
            self.script.report(error.with_help("name some spots of the board"));
        }
        (!spots.is_empty()).then_some(spots)
    }

    /// Notes that pieces start on some spots by the words at `span`, and refuses a second piece on one.
    pub(super) fn occupy(self, spots: SpotSet, span: Span, taken: &mut Taken) {
        self.occupy_from(0, spots, span, taken);
    }

    /// The same, where the spots are numbered from `first` in `taken`.
    fn occupy_from(self, first: usize, spots: SpotSet, span: Span, taken: &mut Taken) {
        let clash = spots.iter().find_map(|spot| Some((spot, *taken.get(&(first + spot))?)));
        let Some(((spot, earlier), board)) = clash.zip(self.geometry.board()) else {
            return taken.extend(spots.iter().map(|spot| (first + spot, span)));
        };
        let help = match earlier == span {
            true => "the players' regions overlap: give each fewer rows",
            false if self.sharing_rule().is_some() => {
                "only own pieces share a spot, and one rule gives their number, as in `2 start on spot 1`"
            }
            false => "a spot holds one piece: leave it out of one rule",
        };
        let error = Diagnostic::new(Code::SpotTaken, span, format!("two pieces start on ({})", board.name(spot)));
        self.script.report(error.with_label(earlier, "one starts here already").with_help(help));
    }

    /// Gives the default reserve, or refuses a game without pieces.
    pub(super) fn require_pieces(self, rules: &mut Rules) {
        if rules.lacks_pieces() {
            return;
        }
        if has_default_reserve(self.script) {
            return rules.pieces[0].reserve[..self.cast.colors.len()].fill(UNLIMITED);
        }
        let gives_pieces = |statement: &Statement| match &statement.sentence {
            Sentence::Setup(SetupSentence::Reserve(shares)) => shares.iter().any(|share| share.count > 0),
            Sentence::Setup(SetupSentence::Holds(_, entries)) => {
                entries.value.iter().any(|entry| self.names.contains(entry))
            }
            sentence => sentence.facts().gives_pieces,
        };
        let neutral = neutral_names(self.script.file);
        let mut of_players = self.script.statements().filter(|rule| !is_about_neutrals(rule, &neutral));
        if !self.is_on_boxes() && !of_players.any(gives_pieces) {
            let reserve = self.script.find(|sentence| matches!(sentence, SetupSentence::Reserve(_)));
            let board = self.script.find(|sentence| matches!(sentence, BoardSentence::PlayedOn(..)));
            let span = reserve.or(board).or(self.script.statements().next()).map_or(Span::default(), |rule| rule.span);
            let example = "Unlimited of each color start in reserve";
            let error = Diagnostic::new(Code::NoPieces, span, "the game has no pieces");
            let end = Span::new(span.end, span.end);
            self.script.report_if_all_read(
                error
                    .with_fix(end, format!("\n{example}"), false)
                    .with_help(format!("add `{example}` for pieces to place, or a rule such as `Black starts on a1`")),
            );
        }
    }

    /// Refuses a piece that starts on a stack with nothing under it.
    pub(super) fn refuse_mid_air(self, taken: &Taken, rules: &Rules) {
        // Stacks with shared spots are refused later, and their `taken` may go beyond the board.
        let can_tell = self.script.is_sound() && rules.sharing.is_none();
        let Some(stacks) = rules.board.stack_count().filter(|_| can_tell) else { return };
        let is_solid =
            |spot: usize| taken.contains_key(&spot) || rules.phases[0].locked.iter().any(|spots| spots.contains(spot));
        let mut blamed = BTreeSet::new();
        for (&spot, &region) in taken.range(stacks..) {
            if !is_solid(spot - stacks) && blamed.insert(region) {
                let (name, below) = (rules.board.name(spot), rules.board.name(spot - stacks));
                let error = Diagnostic::new(Code::MidAir, region, format!("the piece on ({name}) starts in mid-air"));
                self.script.report(error.with_help(format!("start it lower, or start another on ({below})")));
            }
        }
    }
}

fn wrong_count(count: Number, region: Span, spots: SpotSet, board: &Board) -> Diagnostic {
    let room = counted(spots.len(), "spot");
    let message = format!("{} cannot start on {room}: each spot gets one", counted(count.value, "piece"));
    let is_dark = |&spot: &usize| board.coordinates(spot).iter().map(|at| at - 1).sum::<u32>() % 2 == 0;
    let error = Diagnostic::new(Code::WrongCount, count.span, message).with_label(region, room);
    if spots.len() == 1 && count.value > 1 && board.shape() == Shape::Track {
        error.with_help("add `Own pieces may share a spot`")
    } else if spots.iter().filter(is_dark).count() == count.value as usize {
        let before = Span::new(region.start, region.start);
        error.with_help("to use only the dark ones, write `the dark spots in` before the region").with_fix(
            before,
            "the dark spots in ",
            false,
        )
    } else {
        error.with_help(format!("write {}, or change the region", spots.len())).with_fix(
            count.span,
            spots.len().to_string(),
            false,
        )
    }
}
