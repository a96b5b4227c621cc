//! What the rest of the file says, where advice has to fit it. It goes by the words of the rules, inherited ones included.

use std::collections::HashSet;

use super::patterns::Phrase;
use super::table::Entry;
use crate::language::ast::{File, Statement};
use crate::language::checker::piece_names;
use crate::language::source::{Span, capitalized};
use crate::language::spelling::stem;
use crate::rules::Color;

/// The most jumping rules that one suggestion turns into chains.
const MAX_CHAINS: usize = 16;

/// A rule that is in force.
pub(super) struct Known<'a> {
    pub statement: &'a Statement,
    pub is_inherited: bool,
    /// Its words as patterns see them, and the same after those of its headings.
    pub plain: String,
    with_headings: String,
}

/// The default is a file that says nothing.
#[derive(Default)]
pub(super) struct Context<'a> {
    text: &'a str,
    rules: Vec<Known<'a>>,
    /// The stems of the names of the pieces, and of the regions.
    pieces: HashSet<String>,
    regions: HashSet<String>,
}

impl<'a> Context<'a> {
    pub fn new(file: &'a File, text: &'a str) -> Self {
        let known = |statement: &'a Statement| {
            let plain = Phrase::new(&statement.text).plain;
            let headings = statement.headings.iter().map(|&index| Phrase::new(&file.headings[index].text).plain + " ");
            let with_headings = headings.collect::<String>() + &plain;
            Known { statement, is_inherited: file.is_inherited(statement.span), plain, with_headings }
        };
        // The name of a game may have any words in it.
        let rules = file.statements.iter().map(known).filter(|rule| !rule.plain.starts_with("like "));
        let rules: Vec<Known> = rules.collect();
        let regions = rules.iter().filter_map(|rule| Some(stem(rule.plain.split_once(" mean ")?.0))).collect();
        Self { text, pieces: piece_names(file).iter().map(|name| stem(&name.text)).collect(), regions, rules }
    }

    pub fn rules(&self) -> &[Known<'a>] {
        &self.rules
    }

    /// Whether a piece or a region has this name.
    pub fn defines(&self, word: &str) -> bool {
        self.pieces.contains(&stem(word)) || self.regions.contains(&stem(word))
    }

    pub fn is_the_only_piece(&self, word: &str) -> bool {
        self.pieces.len() == 1 && self.pieces.contains(&stem(word))
    }

    /// The rule because of which a row does not apply.
    pub fn obstacle(&self, entry: &Entry) -> Option<&Known<'a>> {
        let unless = entry.unless.as_ref()?;
        self.rules.iter().find(|rule| unless.is_match(&rule.plain) || unless.is_match(&rule.with_headings))
    }

    /// Whether the rules that a row asks for stand next to `span`, with only a comma between.
    pub fn has_neighbors(&self, entry: &Entry, span: Span) -> bool {
        let adjoins = |one: Span, next: Span| self.text.get(one.end..next.start).is_some_and(|gap| gap.trim() == ",");
        let precedes = |rule: &&Known| adjoins(rule.statement.span, span);
        let follows = |rule: &&Known| adjoins(span, rule.statement.span);
        [(&entry.after, self.rules.iter().find(precedes)), (&entry.before, self.rules.iter().find(follows))]
            .iter()
            .all(|(wanted, rule)| wanted.as_ref().is_none_or(|it| rule.is_some_and(|rule| it.is_match(&rule.plain))))
    }

    /// The rule that gives a board with two sizes or more, and those sizes.
    pub fn board(&self) -> Option<(&Known<'a>, Vec<&str>)> {
        let board = self.rules.iter().find(|rule| rule.plain.starts_with("played on "))?;
        let sizes: Vec<&str> = board.plain.split(' ').filter(|word| word.parse::<u32>().is_ok()).collect();
        (sizes.len() > 1).then_some((board, sizes))
    }

    pub fn height(&self) -> Option<u64> {
        self.board()?.1[1].parse().ok()
    }

    /// The kind of board that a new size keeps.
    pub fn shape(&self) -> &'static str {
        let shape = |word| match word {
            "hash" => Some("hash"),
            "stack" => Some("stacks"),
            "vertex" | "intersection" => Some("vertices"),
            "hexagon" | "hex" => Some("hexagons"),
            _ => None,
        };
        self.board().and_then(|(board, _)| board.plain.split(' ').find_map(shape)).unwrap_or("squares")
    }

    /// The check that asks for a row, if there is just one and it counts every direction.
    pub fn row_check(&self) -> Option<&Known<'a>> {
        let has = |rule: &Known, words: &[&str]| rule.plain.split(' ').any(|word| words.contains(&word));
        let mut rows = self.rules.iter().filter(|rule| rule.plain.contains(" in row "));
        rows.next().filter(|row| rows.next().is_none() && !has(row, &["diagonal", "orth", "most", "least", "fewest"]))
    }

    /// Whether the file says anywhere that there are no diagonals.
    pub fn rules_out_diagonals(&self) -> bool {
        self.text.contains("No diagonal") || self.text.contains("no diagonal")
    }

    /// The first color that does not yet start anywhere.
    pub fn next_color(&self) -> String {
        let starts = |color: Color| {
            let words = format!("{} start on ", color.name());
            self.rules.iter().any(|rule| rule.plain.contains(&words))
        };
        capitalized(Color::ALL.into_iter().find(|&color| !starts(color)).unwrap_or(Color::Black).name())
    }

    /// The rules that let each piece that jumps chain its jumps, if any does.
    pub fn chain_jumps(&self) -> Option<String> {
        let chain = |rule: &Known| {
            let (_, directions) = rule.plain.split_once("capture by jumping")?;
            let piece = rule.statement.scope.piece.as_ref();
            let verb = piece.map_or("Captures".to_owned(), |piece| format!("{} captures", piece.text));
            Some(format!("{verb} by chain-jumping{}", directions.replace(" ,", ",")))
        };
        let chains: Vec<String> = self.rules.iter().filter_map(chain).collect();
        (1..=MAX_CHAINS).contains(&chains.len()).then(|| chains.join("; "))
    }
}
