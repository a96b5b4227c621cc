//! Settles what a piece becomes, from what an entry says or else by asking.

use super::question::{Answer, Question};
use super::reader::{Reading, Refusal, resolve};
use super::spelling::spell_among;
use crate::engine::{Attempt, Event, Move, State};
use crate::language::english::with_article;
use crate::language::source::listed;

/// What an entry says about promotion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Wish {
    #[default]
    Unsaid,
    /// `e8=Q`.
    Into(usize),
    /// `c7-c8=`.
    Stay,
    /// `8h2b+`.
    Promote,
    /// `b2h8+`, which promotes if that is optional, and otherwise marks a check.
    PromoteOrCheck,
    /// `Bxh8+`, which most likely marks a check.
    Check,
}

/// The legal move that an attempt without a choice stands for, with the choice that is wished.
pub(super) fn settle(state: &State, attempt: &Attempt, wish: Wish) -> Reading {
    let (legal, named) =
        (state.legal_moves(), |into| resolve(state, &becoming(attempt, into)).map_err(Refusal::Illegal));
    let promoting: Vec<Move> =
        legal.iter().copied().filter(|&it| it.choice().is_some() && is_attempted(state, attempt, it)).collect();
    let plain = promoting.first().map(|&first| state.unchosen(first));
    let plain = plain.filter(|&plain| promoting.iter().all(|&other| state.unchosen(other) == plain));
    let staying = plain.filter(|plain| legal.contains(plain));
    let chosen = match (wish, plain, &promoting[..]) {
        (Wish::Into(kind), ..) => named(Some(kind))?,
        (Wish::Stay, Some(_), _) => named(None)?,
        (Wish::Promote | Wish::PromoteOrCheck, Some(_), &[only]) => only,
        (_, Some(plain), _) => {
            return Err(Refusal::Unclear(question(state, (plain, staying), &promoting, wish == Wish::Unsaid)));
        }
        // Without a choice, its lack would be given as the fault.
        (_, None, _) => {
            named(None).or_else(|refusal| forced_choice(state, attempt).map_or(Err(refusal), |it| named(Some(it))))?
        }
    };
    let changes = || state.clone().apply_reporting(chosen).iter().any(|event| matches!(event, Event::Became { .. }));
    let name = || &state.game().rules().pieces[state.mover_of(chosen).piece].name;
    match wish {
        // Trying the move would tell of hidden pieces.
        _ if state.game().has_secrets() || !chosen.arrives() => Ok(vec![chosen]),
        Wish::Promote if !changes() => Err(Refusal::Illegal(format!("the {} cannot promote with that move", name()))),
        Wish::Stay if changes() => Err(Refusal::Illegal(format!("the {} must promote with that move", name()))),
        _ => Ok(vec![chosen]),
    }
}

fn becoming(attempt: &Attempt, into: Option<usize>) -> Attempt {
    let mut attempt = attempt.clone();
    if let Attempt::Place { choice, .. } | Attempt::Travel { choice, .. } = &mut attempt {
        *choice = into;
    }
    attempt
}

fn is_attempted(state: &State, attempt: &Attempt, legal: Move) -> bool {
    let at = |spot| state.game().board().coordinates(spot);
    match attempt {
        Attempt::Travel { from, to, choice: _ } => legal.travels() && at(legal.from()) == from && at(legal.to()) == to,
        Attempt::Place { color, piece, at: to, choice: _ } => {
            let is_named = color.is_none_or(|it| it == legal.color()) && piece.is_none_or(|it| it == legal.piece());
            !legal.travels() && is_named && at(legal.to()) == to
        }
        Attempt::Spread { .. } | Attempt::Pick(_) | Attempt::Rotate { .. } | Attempt::Word(_) => false,
        Attempt::Flip(_) | Attempt::Take { .. } | Attempt::Finish(_) => false,
    }
}

/// One of the kinds among which a piece would have to choose, if its move were legal.
fn forced_choice(state: &State, attempt: &Attempt) -> Option<usize> {
    let (rules, Attempt::Travel { from, to, choice: _ }) = (state.game().rules(), attempt) else { return None };
    let (mover, to) = (state.occupant(rules.board.spot_at(from)?)?, rules.board.spot_at(to)?);
    let mut promotions = rules.pieces_of(state.player())[mover.piece].promotions.iter();
    let forced = promotions.find(|it| !it.optional && it.on.seen_from(rules.sides[state.player()]).contains(to))?;
    forced.into.iter().next().filter(|_| forced.offers_choice())
}

/// `staying` is the `plain` move, if that is legal. It is what the standards mean by an entry that `says_nothing`.
fn question(state: &State, (plain, staying): (Move, Option<Move>), promoting: &[Move], says_nothing: bool) -> Question {
    let (game, is_yes_or_no) = (state.game(), promoting.len() == 1 && staying.is_some());
    let name = |kind: usize| game.rules().pieces[kind].name.clone();
    let own = name(state.mover_of(plain).piece);
    let kinds: Vec<usize> = promoting.iter().filter_map(|it| it.choice()).collect();
    let answer = |label: String, words: &[&str], chosen: Move| Answer {
        label,
        words: words.iter().map(|&word| word.to_owned()).collect(),
        reading: Ok(vec![chosen]),
    };
    let promote = |(&kind, &chosen): (&usize, &Move)| match (game.letter(kind), name(kind)) {
        (_, name) if is_yes_or_no => answer("yes".to_owned(), &["yes", "y", "+", &name], chosen),
        (letter, name) => answer(format!("{letter} ({name})"), &[&letter, &format!("={letter}"), &name], chosen),
    };
    let mut answers: Vec<Answer> = kinds.iter().zip(promoting).map(promote).collect();
    let no = if is_yes_or_no { "n" } else { "no" };
    answers.extend(staying.map(|chosen| answer("no".to_owned(), &["no", no, "=", &own], chosen)));
    let topic = match kinds[..] {
        [kind] if is_yes_or_no => format!("Promote the {own} to {}", with_article(&name(kind))),
        _ => "Promote to what".to_owned(),
    };
    let written = promoting.iter().copied().chain(staying).map(|it| spell_among(state, promoting, it));
    let complaint = format!("say what the {own} becomes: {}", listed(written, "or"));
    Question { topic, complaint, standard: staying.filter(|_| says_nothing).map(|_| answers.len() - 1), answers }
}
