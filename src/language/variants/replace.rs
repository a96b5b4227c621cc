//! Which rules of a game a variant replaces, or drops with `Without "RULE"`.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::mem::{Discriminant, discriminant};

use super::VariantSentence;
use super::merge::Replaced;
use crate::language::ast::{Name, Scope, Spanned, Statement};
use crate::language::checker::blame;
use crate::language::code::Code;
use crate::language::family::Sentence;
use crate::language::source::{Span, capitalized, excerpt, listed};
use crate::language::{Diagnostic, parser};
use crate::rules::Color;

/// How many rules are searched for those nearest to one that is not there, and how many times.
const MAX_SEARCHED: usize = 300;
const MAX_SEARCHES: usize = 20;

/// A rule replaces those of its own kind.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Kind {
    family: Discriminant<Sentence>,
    name: &'static str,
    names: Vec<Name>,
}

pub(crate) fn kind(sentence: &Sentence) -> Kind {
    let facts = sentence.facts();
    Kind {
        family: discriminant(sentence),
        name: facts.kind,
        names: facts.defines.into_iter().chain(facts.about).cloned().collect(),
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Target {
    Kind(Kind),
    Sentence(Box<Sentence>),
}

/// Where some rules cease to hold.
struct Cut<'a> {
    scope: Scope,
    by: &'a Statement,
    /// The rules that it has met.
    met: Vec<String>,
}

/// All that a variant's rules take out.
pub(super) struct Cuts<'a>(HashMap<Target, Vec<Cut<'a>>>);

impl<'a> Cuts<'a> {
    pub fn of(own: &'a [Statement]) -> (Self, Vec<Diagnostic>) {
        let (mut cuts, mut problems, mut seen) = (HashMap::<_, Vec<_>>::new(), Vec::new(), HashSet::new());
        for by in own {
            let targets = match &by.sentence {
                Sentence::Variants(VariantSentence::WithoutRule(words)) => quoted(words, by),
                _ => Ok(replaced_by(by)),
            };
            let targets = targets.map_err(|problem| problems.push(problem)).unwrap_or_default();
            for (target, scope) in targets.into_iter().filter(|cut| seen.insert(cut.clone())) {
                cuts.entry(target).or_default().push(Cut { scope, by, met: Vec::new() });
            }
        }
        (Self(cuts), problems)
    }

    pub fn tell_colors_apart(&self) -> bool {
        self.0.values().flatten().any(|cut| cut.scope.color.is_some())
    }

    /// What is left of `base`. A rule for all pieces or all colors stays in force for those that no cut names. While the
    /// `colors` are not known, a rule that is cut for some of them stays whole.
    pub fn apply(&mut self, base: &[Statement], pieces: &[Name], colors: Option<&[Color]>) -> Vec<Statement> {
        let mut left = Vec::new();
        for statement in base {
            let mut scopes = Vec::new();
            for target in [Target::Kind(kind(&statement.sentence)), Target::Sentence(statement.sentence.clone().into())]
            {
                for cut in
                    self.0.get_mut(&target).into_iter().flatten().filter(|it| meets(&it.scope, statement, pieces))
                {
                    cut.met.extend(colors.map(|_| quotation(statement)));
                    scopes.push(cut.scope.clone());
                }
            }
            let is_split = statement.scope.piece.is_none() && scopes.iter().any(|scope| scope.piece.is_some());
            let parts = if is_split {
                pieces.iter().map(|it| statement.for_piece(it)).collect()
            } else {
                vec![statement.clone()]
            };
            for part in parts {
                let scopes = scopes.iter().filter(|scope| scope.piece.is_none() || scope.piece == part.scope.piece);
                let cut: Vec<Option<Color>> = scopes.map(|scope| scope.color.map(|color| color.value)).collect();
                match colors {
                    _ if cut.is_empty() => left.push(part),
                    _ if cut.contains(&None) || !is_for_every_color(&part) => {}
                    Some(colors) => {
                        let others = colors.iter().filter(|&&color| !cut.contains(&Some(color)));
                        left.extend(others.map(|&color| for_color(&part, color)));
                    }
                    None => left.push(part),
                }
            }
        }
        left
    }

    /// An error for each `Without` that has met no rule of `base`.
    pub fn refuse_idle(&self, base: &[Statement]) -> Vec<Diagnostic> {
        let cuts = self.0.iter().filter(|(target, _)| matches!(target, Target::Sentence(_))).flat_map(|(_, cuts)| cuts);
        let idle: BTreeMap<Span, &Statement> =
            cuts.filter(|cut| cut.met.is_empty()).map(|cut| (cut.by.span, cut.by)).collect();
        let searched = |count: usize| if count < MAX_SEARCHES { base } else { &[] };
        idle.into_values().enumerate().map(|(count, by)| no_such_rule(by, searched(count))).collect()
    }

    pub fn replaced(self) -> Replaced {
        let mut replaced = BTreeMap::<Span, Vec<String>>::new();
        self.0.into_values().flatten().for_each(|cut| replaced.entry(cut.by.span).or_default().extend(cut.met));
        for rules in replaced.values_mut() {
            rules.sort();
            rules.dedup();
        }
        replaced.into_iter().filter(|(_, rules)| !rules.is_empty()).collect()
    }
}

fn replaced_by(own: &Statement) -> Vec<(Target, Scope)> {
    let (facts, kind) = (own.sentence.facts(), kind(&own.sentence));
    let other = facts.also_replaces.map(|name| Kind { name, ..kind.clone() });
    // A check replaces those of every color.
    let color = own.scope.color.filter(|_| facts.fits_a_piece || facts.gives_pieces || facts.is_for_a_player);
    let scope = Scope { piece: own.scope.piece.clone(), color, ..Scope::default() };
    other
        .into_iter()
        .chain([kind])
        .filter(|_| !own.adds && !facts.always_adds)
        .map(|kind| (Target::Kind(kind), scope.clone()))
        .collect()
}

/// The rules that a `Without` quotes. Headings may stand within the quotation or over the `Without`. Words that are no
/// rule stand for one that no game has.
fn quoted(words: &str, by: &Statement) -> Result<Vec<(Target, Scope)>, Diagnostic> {
    if words.is_empty() {
        let error = blame(by, Code::BadWithout, "there is no rule between the quotation marks");
        return Err(error.with_help("quote a rule of the game, as in `Without \"Must capture\"`"));
    }
    let file = parser::parse(words).0;
    let is_read = file.unread.is_empty() && !file.statements.is_empty();
    let cut = |rule: &Statement| {
        let (inner, outer) = (rule.scope.clone(), by.scope.clone());
        let (phase, color, piece) =
            (inner.phase.or(outer.phase), inner.color.or(outer.color), inner.piece.or(outer.piece));
        (Target::Sentence(rule.sentence.clone().into()), Scope { phase, color, piece, all_pieces: false })
    };
    Ok(if is_read { file.statements.iter().map(cut).collect() } else { vec![cut(by)] })
}

fn meets(cut: &Scope, statement: &Statement, pieces: &[Name]) -> bool {
    let (scope, facts) = (&statement.scope, statement.sentence.facts());
    let is_for_piece = |piece: &Name| match &scope.piece {
        Some(own) => own == piece,
        None => facts.fits_a_piece && pieces.contains(piece),
    };
    let is_for_color = |color: Spanned<Color>| match scope.color {
        Some(own) => own == color,
        None => is_for_every_color(statement) || facts.colors.contains(&color),
    };
    cut.piece.as_ref().is_none_or(is_for_piece)
        && cut.color.is_none_or(is_for_color)
        && cut.phase.is_none_or(|phase| scope.phase == Some(phase))
}

/// Whether it could be said once under each color's heading.
fn is_for_every_color(statement: &Statement) -> bool {
    let facts = statement.sentence.facts();
    statement.scope.color.is_none() && (facts.fits_a_color || facts.fits_a_piece && facts.colors.is_empty())
}

fn for_color(statement: &Statement, value: Color) -> Statement {
    let mut copy = statement.clone();
    copy.scope.color = Some(Spanned { value, span: statement.span });
    copy
}

/// A rule with the headings that it needs.
pub(super) fn quotation(statement: &Statement) -> String {
    let Scope { phase, color, piece, all_pieces: _ } = &statement.scope;
    let phase = phase.map(|phase| format!("Phase {}", phase.value));
    let color = color.map(|color| capitalized(color.value.name()));
    // A sentence with a color for its subject needs no heading.
    let color = color.filter(|color| !capitalized(&statement.text).starts_with(&format!("{color} ")));
    let piece = piece.as_ref().map(|piece| piece.text.clone());
    let parts: Vec<String> = [phase, color, piece, Some(capitalized(&statement.text))].into_iter().flatten().collect();
    excerpt(&parts.join(": "))
}

fn no_such_rule(by: &Statement, base: &[Statement]) -> Diagnostic {
    let words = match &by.sentence {
        Sentence::Variants(VariantSentence::WithoutRule(words)) => words,
        _ => &by.text,
    };
    let wanted = quotation(&Statement { text: words.clone(), ..by.clone() });
    let likeness = |rule: &str| strsim::sorensen_dice(&rule.to_lowercase(), &wanted.to_lowercase());
    let mut rules: Vec<(f64, String)> =
        base.iter().take(MAX_SEARCHED).map(quotation).map(|rule| (likeness(&rule), rule)).collect();
    rules.sort_by(|one, other| other.0.total_cmp(&one.0));
    let nearest = listed(rules.iter().take(3).map(|(_, rule)| format!("`{rule}`")), "and");
    let all = "`redscience show GAME --expand` lists its rules";
    blame(by, Code::BadWithout, format!("the game has no rule `{wanted}`")).with_help(if nearest.is_empty() {
        all.to_owned()
    } else {
        format!("the nearest are {nearest}; {all}")
    })
}
