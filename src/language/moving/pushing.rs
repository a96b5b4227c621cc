//! `Pushes …`, and `Can be pushed off the board`.

use super::MovingSentence;
use crate::language::ast::Statement;
use crate::language::checker::{Checker, blame};
use crate::language::code::Code;
use crate::language::english::counted;
use crate::language::explain::Teller;
use crate::rules::{Capture, Fate, Kinds, Method, Piece, Rules, Way};

impl Checker<'_> {
    /// Lets each piece that pushes capture the kinds that it can push off.
    pub(super) fn let_pieces_fall(self, rules: &mut Rules) {
        let owned: Kinds = (0..self.owned).collect();
        for (pusher, piece) in rules.pieces.iter_mut().enumerate().filter(|(_, piece)| piece.pushes().is_some()) {
            let falling = self.script.all().map(|(statement, sentence)| match sentence {
                MovingSentence::Falls => self.concerned(statement).collect(),
                MovingSentence::PiecesFall if self.is_for_pusher(statement, pusher) => owned,
                _ => Kinds::NONE,
            });
            match falling.fold(Kinds::NONE, Kinds::with) {
                Kinds::NONE => {}
                kinds if kinds == owned => piece.add_capture(Method::PushOff.into()),
                prey => piece.add_capture(Capture { prey, ..Method::PushOff.into() }),
            }
        }
    }

    /// Under no heading, `Pieces can be pushed off the board` is for neutral pushers too.
    fn is_for_pusher(self, statement: &Statement, pusher: usize) -> bool {
        statement.scope.piece.is_none() || self.concerned(statement).contains(&pusher)
    }

    pub(super) fn refuse_falls(self, rules: &Rules) {
        let converts =
            |piece: &Piece| piece.methods().any(|it| it == Method::PushOff) && piece.captives == Fate::Converted;
        for (statement, sentence) in self.script.all() {
            match (sentence, statement.scope.color) {
                (MovingSentence::Falls, Some(color)) => {
                    let error =
                        blame(statement, Code::WrongHeading, "this holds for the pieces of all colors or of none");
                    let help = "leave the color out; `Cannot be captured` keeps a piece from falling";
                    self.script.report(error.with_label(color.span, "this color").with_help(help));
                }
                (MovingSentence::Falls | MovingSentence::PiecesFall, _) if rules.pieces.iter().any(converts) => {
                    let message = "a piece that is pushed off the board cannot stay there and be converted";
                    let help = "let the captives of the pieces that push be removed or reincarnated";
                    self.script.report(blame(statement, Code::Incompatible, message).with_help(help));
                }
                _ => {}
            }
        }
    }
}

/// Whether a piece has a way of moving with which it could push.
pub(super) fn has_a_step(piece: &Piece) -> bool {
    piece.moves.iter().any(|movement| matches!(movement.way, Way::Straight { fewest: 1, .. }))
}

impl Teller<'_> {
    pub fn pushes(self, most: usize) -> String {
        let run = match most {
            usize::MAX => "an unbroken run of any number of pieces".to_owned(),
            1 => "a single piece".to_owned(),
            _ => format!("an unbroken run of up to {}", counted(most, "piece")),
        };
        format!(
            "With a move of one step it may also push {run}, whoever's they are, one step on toward an empty spot. No piece is \
            pushed to where it may not stop, and none captures or is promoted by being pushed."
        )
    }
}
