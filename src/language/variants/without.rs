//! `Without PIECES`: drops pieces, with all mention of them.

use super::VariantSentence;
use super::replace::quotation;
use crate::language::Diagnostic;
use crate::language::ast::{Name, Statement};
use crate::language::capturing::CapturingSentence;
use crate::language::code::Code;
use crate::language::facts::{Count, Fact, TestClause};
use crate::language::family::Sentence;
use crate::language::format::standard_sentences;
use crate::language::goals::{Condition, GoalSentence};
use crate::language::kings::KingSentence;
use crate::language::moving::MovingSentence;
use crate::language::secrets::SecretSentence;
use crate::language::setup::{SetupSentence, is_nothing};
use crate::language::source::listed;
use crate::language::spelling::{nearest, singular};
use crate::language::stalemate::{Measure, StalemateSentence};

/// What becomes of a rule when a piece is gone.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Loss {
    None,
    /// It goes on without the piece.
    Mention,
    /// It would always hold, or say something else.
    Sense,
    /// It can never apply.
    Rule,
}

/// Takes the pieces that the `own` rules drop out of `pieces` and out of the `inherited` rules, whose spans are in `text`.
pub(super) fn drop_pieces(
    own: &[Statement],
    pieces: &mut Vec<Name>,
    inherited: &mut Vec<Statement>,
    text: &str,
) -> Vec<Diagnostic> {
    let (known, mut gone, mut problems) = (pieces.clone(), Vec::new(), Vec::new());
    let dropped = own.iter().flat_map(|statement| match &statement.sentence {
        Sentence::Variants(VariantSentence::WithoutPieces(names)) => names.as_slice(),
        _ => &[],
    });
    for piece in dropped {
        let error =
            |message: String, help: String| Diagnostic::new(Code::BadWithout, piece.span, message).with_help(help);
        if !known.contains(piece) {
            problems.push(error(format!("the game has no piece called `{}`", piece.text), other_pieces(piece, &known)));
        } else if pieces[..] == *std::slice::from_ref(piece) {
            problems.push(error("this would leave the game no piece".to_owned(), "keep at least one".to_owned()));
        } else if let Some(index) = pieces.iter().position(|other| other == piece) {
            pieces.remove(index);
            gone.push(piece);
        }
    }
    inherited.retain(|statement| statement.scope.piece.as_ref().is_none_or(|piece| !gone.contains(&piece)));
    inherited.retain_mut(|statement| {
        let losses = gone.iter().map(|&piece| (lose(&mut statement.sentence, piece), piece));
        let Some((loss, piece)) = losses.max_by_key(|&(loss, _)| loss) else { return true };
        if loss == Loss::Mention {
            statement.text = standard_sentences(statement, text, &[]).join("; ");
        } else if loss == Loss::Sense {
            let rule = quotation(statement);
            let message = format!("`{rule}` makes no sense without `{}`", piece.text);
            let help = format!("add `Without \"{rule}\"`, or a rule that replaces it");
            problems.push(Diagnostic::new(Code::BadWithout, piece.span, message).with_help(help));
        }
        loss <= Loss::Mention
    });
    problems
}

fn other_pieces(piece: &Name, known: &[Name]) -> String {
    let names = || known.iter().map(|name| name.text.as_str());
    let rule = "a rule is dropped in quotation marks, as in `Without \"Must capture\"`";
    match nearest(&singular(&piece.text), names()) {
        Some(guess) => format!("did you mean `{guess}`?"),
        None if known.is_empty() => rule.to_owned(),
        None => format!("it has {}; {rule}", listed(names().map(|name| format!("`{name}`")), "and")),
    }
}

/// A mention that is left here is safe: the checker refuses it as a name that is not defined.
fn lose(sentence: &mut Sentence, piece: &Name) -> Loss {
    match sentence {
        Sentence::Setup(SetupSentence::Holds(_, entries)) if entries.value.contains(piece) => {
            for entry in entries.value.iter_mut().filter(|entry| *entry == piece) {
                *entry = Name::new("Nothing".to_owned(), entry.span);
            }
            if entries.value.iter().all(is_nothing) { Loss::Rule } else { Loss::Mention }
        }
        Sentence::Setup(SetupSentence::NotInColumnWith(name)) if name == piece => Loss::Rule,
        Sentence::Setup(SetupSentence::PlacedIf(test)) => in_test(test, piece),
        Sentence::Setup(SetupSentence::Becomes(becoming)) => shorten(&mut becoming.into, piece, Loss::Rule),
        Sentence::Kings(KingSentence::Castles { with: names, .. })
        | Sentence::Secrets(SecretSentence::Beats(names)) => shorten(names, piece, Loss::Rule),
        Sentence::Moving(MovingSentence::Moves(_, limits)) => in_tests(limits.tests_mut(), piece),
        Sentence::Capturing(CapturingSentence::Captures(capture)) => {
            shorten(&mut capture.prey, piece, Loss::Rule).max(in_tests(capture.limits.tests_mut(), piece))
        }
        Sentence::Goals(GoalSentence::Check(condition, _)) => match &mut condition.value {
            Condition::Reach(_, Some(name)) if name == piece => Loss::Rule,
            Condition::NoPieces { piece: Some(name), .. } if name == piece => Loss::Sense,
            Condition::Has { test, .. } | Condition::If(test) => in_test(test, piece),
            _ => Loss::None,
        },
        Sentence::Effects(sentence) => sentence.lose(piece),
        Sentence::Stalemate(StalemateSentence::Lull(lull)) => {
            let has_more = lull.captures || lull.placements || lull.any_move;
            shorten(&mut lull.moves_of, piece, if has_more { Loss::Mention } else { Loss::Sense })
        }
        Sentence::Stalemate(StalemateSentence::If(test)) => in_test(test, piece),
        Sentence::Stalemate(StalemateSentence::Ranking { measure, .. }) => in_measure(&mut measure.value, piece),
        _ => Loss::None,
    }
}

/// Takes the piece out of a list. `if_last` is the loss if none is left.
pub(crate) fn shorten(names: &mut Vec<Name>, piece: &Name, if_last: Loss) -> Loss {
    if !names.contains(piece) {
        return Loss::None;
    }
    names.retain(|name| name != piece);
    if names.is_empty() { if_last } else { Loss::Mention }
}

fn in_tests<'a>(tests: impl IntoIterator<Item = &'a mut TestClause>, piece: &Name) -> Loss {
    tests.into_iter().map(|test| in_test(test, piece)).max().unwrap_or(Loss::None)
}

pub(crate) fn in_test(test: &mut TestClause, piece: &Name) -> Loss {
    let needs_every_fact = !test.any && !test.unless;
    let losses = test.facts.iter_mut().map(|fact| match &mut fact.value {
        Fact::Compared(fact, measure) => in_measure(measure, piece).max(match &mut **fact {
            Fact::Has { measure, .. } => in_measure(measure, piece),
            Fact::Pieces { kinds, .. } | Fact::NextTo { kinds, .. } => shorten(kinds, piece, Loss::Sense),
            _ => Loss::None,
        }),
        Fact::Has { measure, .. } => in_measure(measure, piece),
        Fact::Pieces { count: Count::AtLeast(1..) | Count::Exactly(1..), kinds, on: _ } if needs_every_fact => {
            shorten(kinds, piece, Loss::Rule)
        }
        Fact::Pieces { kinds, .. } | Fact::NextTo { kinds, .. } => shorten(kinds, piece, Loss::Sense),
        _ => Loss::None,
    });
    losses.max().unwrap_or(Loss::None)
}

pub(crate) fn in_measure(measure: &mut Measure, piece: &Name) -> Loss {
    match measure {
        Measure::Piece(name) if name == piece => Loss::Sense,
        Measure::PiecesOn(names, _) => shorten(names, piece, Loss::Sense),
        _ => Loss::None,
    }
}
