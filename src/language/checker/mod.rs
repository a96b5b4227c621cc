//! From a parsed file to [`Rules`]: resolves the players, the board and the names, and has each family lower its own.

mod colors;
mod pieces;
mod repeats;
mod script;

use std::slice::IterMut;

use crate::board::{Board, Outline, Shape, SpotSet};
use crate::language::ast::{File, Heading, Name, Statement};
use crate::language::board::Geometry;
use crate::language::cards::deck_of;

use crate::language::effects::Counters;
use crate::language::family::STEPS;
use crate::language::players::Cast;
use crate::language::source::Span;
use crate::language::turns::count_phases;
use crate::language::{Diagnostic, source};
use crate::rules::{self, Deck, Phase, Piece, Power, Region, Rules, Sharing, Tracks};

pub(crate) use pieces::piece_names;
pub(crate) use script::{Script, blame, contradiction};

/// The game that `file` describes, which is valid only if no diagnostic is an error. `text` is its source.
pub(super) fn check(file: &File, text: &str) -> (Option<Rules>, Vec<Diagnostic>) {
    let (rules, diagnostics, _) = check_with_regions(file, text);
    (rules, diagnostics)
}

/// The same, with each region of the file and the place of its words.
pub(super) fn check_with_regions(file: &File, text: &str) -> (Option<Rules>, Vec<Diagnostic>, Vec<(Span, Region)>) {
    let mut script = Script::new(file, text);
    script.rules = repeats::distinct_rules(&script);

    let (names, owned) = pieces::checked_names(&script);
    let counters = &Counters::new(&script, &names);
    let cast = Cast::new(&script);
    let geometry = Geometry::new(&script, &cast);
    let phase_count = count_phases(&script);
    let deck = deck_of(&script);
    let checker = Checker {
        script: &script,
        deck: deck.as_ref(),
        cast: &cast,
        geometry: &geometry,
        names: &names,
        owned,
        phase_count,
        counters,
    };
    let (rules, regions) = (checker.assemble(text), geometry.resolved.take());
    (rules, script.finish(), regions)
}

/// Everything that a sentence may refer to.
#[derive(Clone, Copy)]
pub(crate) struct Checker<'a> {
    pub script: &'a Script<'a>,
    pub cast: &'a Cast,
    pub geometry: &'a Geometry<'a>,
    /// The pieces, in the order of their first headings but with the neutral ones last.
    pub names: &'a [Name],
    /// How many of them are not neutral.
    pub owned: usize,
    pub counters: &'a Counters,
    pub deck: Option<&'a Deck>,
    pub phase_count: usize,
}

impl Checker<'_> {
    fn assemble(self, text: &str) -> Option<Rules> {
        let mut rules = self.lower_for_each_color(self.defaults(text));
        rules.counted_regions = self.geometry.counted_regions.borrow().clone();
        self.geometry.board()?;
        STEPS.iter().take_while(|_| self.script.is_sound()).for_each(|family| (family.refuse_start)(self, &rules));
        if self.script.is_sound() {
            STEPS.iter().for_each(|family| (family.warn)(self, &rules));
            self.warn_of_every_piece();
        }
        Some(rules)
    }

    /// The board and the players, with pieces and phases of which nothing has been said.
    fn defaults(self, text: &str) -> Rules {
        let (file, cast) = (self.script.file, self.cast);
        // The other rules are checked even without a valid board, so one spot stands in for it.
        let stand_in = || Board::new(Outline::boxed(Shape::Squares, &[1]).expect("one spot fits"), &SpotSet::EMPTY);
        let piece = |(kind, name): (usize, &Name)| {
            let colors = cast.colors.len() + usize::from(self.owned < self.names.len());
            let powers = Vec::from_iter(self.is_neutral(kind).then_some(Power::Neutral));
            Piece { powers, ..Piece::new(name.text.to_lowercase(), colors) }
        };
        Rules {
            title: file.title.as_ref().map(|title| title.value.clone()),
            description: file.description.clone(),
            statements: quotations(file, text),
            classroom: false,
            claiming: Default::default(),
            counted_regions: Vec::new(),
            board: self.geometry.board().cloned().unwrap_or_else(stand_in),
            players: cast.players,
            chaos: cast.chaos,
            partners: cast.partners,
            hostile: SpotSet::EMPTY,
            ownership: cast.ownership,
            colors: cast.colors.clone(),
            sides: cast.sides.clone(),
            pieces: self.names.iter().enumerate().map(piece).collect(),
            pieces_by_player: Vec::new(),
            first_turn_moves: None,
            swap: false,
            try_again: false,
            phases: vec![Phase::new(cast.players); self.phase_count],
            rankings: Vec::new(),
            stalemate: None,
            extra_points: vec![0; cast.colors.len()],
            counters: Vec::new(),
            option_names: Vec::new(),
            stake: None,
            check_after_effects: false,
            clears_who_is_out: false,
            seeds: None,
            cards: None,
            shuffles: None,
            dice: Default::default(),
            tracks: Tracks { by_player: self.geometry.tracks.clone(), leads: Vec::new() },
            sharing: self.sharing_rule().map(|(_, mixes)| Sharing { mixes, more: Vec::new() }),
        }
    }

    /// The pieces to which a statement applies.
    pub fn pieces<'r>(self, statement: &Statement, rules: &'r mut Rules) -> IterMut<'r, Piece> {
        rules.pieces[self.concerned(statement)].iter_mut()
    }

    /// The phases in which a statement holds.
    pub fn phases<'r>(self, statement: &Statement, rules: &'r mut Rules) -> IterMut<'r, Phase> {
        match statement.scope.phase {
            Some(number) => rules.phases[number.value as usize - 1..][..1].iter_mut(),
            None => rules.phases.iter_mut(),
        }
    }
}

fn quotations(file: &File, text: &str) -> Vec<rules::Statement> {
    let lines = source::lines(text);
    let quote = |statement: &Statement| {
        let headings = statement.headings.iter().map(|&index| &file.headings[index]);
        let headings = headings.filter(|heading| !matches!(heading.value, Heading::Label | Heading::AllPieces));
        rules::Statement {
            line: source::line_of(&lines, file.place_in_text(statement.span).start) + 1,
            headings: headings.map(|heading| format!("{} ", heading.text)).collect(),
            text: statement.text.clone(),
        }
    };
    file.statements.iter().map(quote).collect()
}
