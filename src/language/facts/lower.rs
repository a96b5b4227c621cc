//! From the words of a test to its facts.

use super::{TestClause, syntax};
use crate::language::Diagnostic;
use crate::language::ast::{Name, Spanned};
use crate::language::checker::Checker;
use crate::language::code::Code;
use crate::language::regions::{Item, Region};
use crate::language::source::Span;
use crate::language::stalemate::Measure;
use crate::rules::{self, Count, Fact, Kinds, Test};

impl Checker<'_> {
    /// Resolves a test. Its sentence has to say that it needs an open board, and whether it needs a royal piece.
    pub fn test(self, TestClause { facts, any, unless }: &TestClause) -> Test {
        let fitting = facts.iter().enumerate();
        let fitting = fitting.take_while(|(count, fact)| self.script.has_room(*count, "facts in one test", fact.span));
        Test { facts: fitting.map(|(_, fact)| self.fact(fact, false)).collect(), any: *any, negated: *unless }
    }

    /// The pieces of a list, without those that do not exist.
    pub fn kinds_named(self, names: &[Name]) -> Kinds {
        names.iter().filter_map(|name| self.piece(name)).collect()
    }

    /// The same, where no name stands for every kind.
    pub fn kinds_or_all(self, names: &[Name]) -> Kinds {
        if names.is_empty() { Kinds::ALL } else { self.kinds_named(names) }
    }

    /// `is_compared` says whether its count is from some measure, and so may be below 0.
    fn fact(self, fact: &Spanned<syntax::Fact>, is_compared: bool) -> Fact {
        let range = |count: &syntax::Count, of| {
            let is_signed = is_compared
                || matches!(of, Some(rules::Measure::Counter(_) | rules::Measure::Team(rules::Tally::Counter(_))));
            if *count == syntax::Count::FewerThan(0) && !is_signed {
                let error = Diagnostic::new(Code::BadNumber, fact.span, "only a counter can be fewer than 0");
                self.script.report(error.with_help("write 1 or more, or `no`"));
            }
            count.range(is_signed)
        };
        let region = |region| Box::new(self.geometry.region(region));
        if matches!(fact.value, syntax::Fact::Pieces { .. } | syntax::Fact::NextTo { .. }) {
            self.require_pieces_for(fact.span);
        }
        if matches!(fact.value, syntax::Fact::NextTo { .. }) {
            self.refuse_on_shared_spots(fact.span, "it is unclear how many neighbors a crowded spot makes");
        }
        match &fact.value {
            syntax::Fact::Has { next, count, measure } => {
                let measure = self.counted_measure(measure, fact.span);
                Fact::Has { next: *next, measure, count: range(count, Some(measure)) }
            }
            syntax::Fact::Pieces { count, kinds, on } => Fact::Pieces {
                kinds: self.kinds_or_all(kinds),
                on: on.as_ref().filter(|on| !self.is_the_board(on)).map(region),
                count: range(count, None),
            },
            syntax::Fact::On(on) => Fact::On(region(on)),
            &syntax::Fact::NextTo { ref count, whose, ref kinds, directions } => {
                Fact::NextTo { count: range(count, None), whose, kinds: self.kinds_or_all(kinds), directions }
            }
            &syntax::Fact::Roll(rolls) => {
                self.require_roll(fact.span);
                Fact::Roll(rolls)
            }
            syntax::Fact::PitHas { opposite, count } => {
                self.require_last_pit(fact.span);
                Fact::PitHas { opposite: *opposite, count: range(count, None) }
            }
            &syntax::Fact::SideIsEmpty { is_own } => {
                self.require_pits(fact.span);
                Fact::SideIsEmpty { is_own }
            }
            syntax::Fact::InCheck => Fact::InCheck,
            &syntax::Fact::CanPlay(can) => {
                self.require_deck(fact.span);
                Fact::CanPlay(can)
            }
            &syntax::Fact::Deal(number) => {
                self.require_deck(fact.span);
                Fact::Deal(number - 1)
            }
            syntax::Fact::Compared(inner, measure) => {
                let inner = self.fact(&Spanned { value: syntax::Fact::clone(inner), span: fact.span }, true);
                Fact::Compared(
                    Box::new(inner),
                    self.amount_measure(&Spanned { value: measure.clone(), span: fact.span }),
                )
            }
            &syntax::Fact::Phase(number) => {
                if number as usize > self.phase_count {
                    let error =
                        Diagnostic::new(Code::UndefinedName, fact.span, format!("the game has no phase {number}"));
                    self.script.report_if_all_read(
                        error.with_help("a phase is made by a heading, as in `Phase 2: Movement only`"),
                    );
                }
                Fact::Phase(number as usize - 1)
            }
            &syntax::Fact::Turn(number) => Fact::Turn(number),
        }
    }

    /// Whether a region is just `the board`, and the file has given those words no other meaning.
    pub fn is_the_board(self, region: &Region) -> bool {
        self.is_just(region, "board")
    }

    /// The same for `the reserve`, which on a track is also `the start`.
    pub fn is_the_reserve(self, region: &Region) -> bool {
        self.is_just(region, "reserve") || !self.geometry.tracks.is_empty() && self.is_just(region, "start")
    }

    fn is_just(self, region: &Region, word: &str) -> bool {
        let word = Name::new(word.to_owned(), region.span);
        matches!(region.items()[..], [Spanned { value: Item::Named(name), .. }] if *name == word)
            && self.geometry.definitions.borrow().keys().all(|&name| *name != word)
    }

    /// Resolves a measure, and refuses one of a player's pieces where none are theirs.
    pub fn own_measure(self, measure: &Measure, span: Span) -> rules::Measure {
        let (counts_pieces, measure) = (measure.needs_assigned_colors(), self.measure(measure));
        if counts_pieces && !matches!(measure, rules::Measure::Counter(_) | rules::Measure::Cards(_)) {
            self.require_owners(span);
        }
        self.refuse_measure(measure, span);
        measure
    }

    /// The same where it is not ranked by, which also refuses a piece that is no player's.
    pub fn counted_measure(self, measure: &Measure, span: Span) -> rules::Measure {
        match self.own_measure(measure, span) {
            rules::Measure::Pieces(Some(kind)) if self.is_neutral(kind) => {
                let name = &self.names[kind].text;
                let message = format!("this counts a player's own pieces, and `{name}` belongs to nobody");
                let help = format!("ask about the board, as in `if there is no {name}`");
                self.script.report(Diagnostic::new(Code::Incompatible, span, message).with_help(help));
                rules::Measure::Pieces(None)
            }
            measure => measure,
        }
    }

    /// Refuses a measure of what the game does not have.
    pub fn refuse_measure(self, measure: rules::Measure, span: Span) {
        use rules::Measure::*;
        match measure {
            Captures | Counter(_) | Roll | Boards | Team(rules::Tally::Counter(_)) => {}
            Cards(_) | Team(_) => self.require_deck(span),
            Finished => self.require_finish(span),
            Area => {
                self.require_pieces_for(span);
                self.refuse_on_shared_spots(span, "it is unclear whose a spot with several pieces is");
            }
            Pieces(_) | PiecesOn(..) | LongestRow | RowsOf(_) | Groups(_) | LargestGroup(_) | Boxes => {
                self.require_pieces_for(span)
            }
        }
    }

    fn require_owners(self, span: Span) {
        let Some(ownership) = self.cast.ownership_rule.filter(|_| !self.cast.is_assigned()) else { return };
        self.script.report(
            Diagnostic::new(Code::WrongPlayers, span, "counting a player's pieces needs each player to own a color")
                .with_label(ownership, "here the colors belong to everyone")
                .with_help("count everyone's, as in `there are at least 3 pieces`, or write `Assigned Colors`"),
        );
    }
}

impl syntax::Count {
    fn range(self, is_signed: bool) -> Count {
        match self {
            // Whoever is in debt has none either.
            Self::No if is_signed => Count { least: i64::MIN, most: 0 },
            Self::No => Count { least: 0, most: 0 },
            Self::AtLeast(least) => Count { least: least.into(), most: i64::MAX },
            Self::Exactly(number) => Count { least: number.into(), most: number.into() },
            Self::AtMost(most) => Count { least: i64::MIN, most: most.into() },
            Self::FewerThan(number) => Count { least: i64::MIN, most: i64::from(number) - 1 },
        }
    }
}
