//! The events and effects that need a certain board, and those that cannot happen on one.

use super::deeds::{Deed, Effect, Target, Whom};
use super::events::{Event, Happening};
use super::places::Area;
use super::syntax::Reaction;
use crate::board::Shape;
use crate::language::Diagnostic;
use crate::language::ast::Spanned;
use crate::language::checker::Checker;
use crate::language::code::Code;
use crate::language::facts::Fact;
use crate::language::source::Span;
use crate::language::spelling::singular;
use crate::rules::{Harvest, Taking};

impl Checker<'_> {
    pub(super) fn refuse_on_this_board(self, reaction: &Reaction) {
        let is_on_boxes = self.is_on_boxes();
        for &Spanned { value: Event { ref pieces, ref what }, span } in reaction.occasion.events() {
            let fits_boxes = match what {
                Happening::Claiming => {
                    self.require_claims(span);
                    continue;
                }
                Happening::Completing if !is_on_boxes => {
                    if self.geometry.shape().is_some() {
                        self.geometry.refuse(span, "this board has no boxes", "write `Played on boxes (3,3)`");
                    }
                    continue;
                }
                Happening::Sowing(_) => {
                    self.require_pits(span);
                    continue;
                }
                Happening::Playing(_) | Happening::Taking(_) | Happening::TakingTrick | Happening::Tying => {
                    self.require_deck(span);
                    continue;
                }
                Happening::TurningUp => {
                    self.require_face_down(span);
                    continue;
                }
                Happening::Rolling(_) => {
                    self.require_roll(span);
                    continue;
                }
                Happening::Placing | Happening::Moving | Happening::Passing => pieces.is_empty(),
                Happening::Completing | Happening::Making(_) | Happening::Forming(_) => true,
                Happening::Landing(_) | Happening::Capturing { .. } | Happening::GivingCheck => false,
            };
            if is_on_boxes && !fits_boxes {
                let help =
                    "write `After each move`, or `After completing a box` with a test such as `if it is on the center`";
                self.geometry.refuse(span, "this does not happen where a move draws a line", help);
            }
            let has_seeds = matches!(self.geometry.shape(), Some(Shape::Heaps | Shape::Pits));
            let is_any_move = reaction.occasion.events().iter().any(|it| it.value.what == Happening::Moving);
            let needs_no_piece = match what {
                Happening::Moving | Happening::Capturing { .. } => has_seeds,
                Happening::Placing => has_seeds && is_any_move,
                what => *what == Happening::Passing,
            };
            if !needs_no_piece {
                self.require_pieces_for(span);
            }
        }
        for deed in reaction.deeds.iter().filter(|deed| is_on_boxes && upsets_boxes(&deed.value.effect)) {
            let help = "boxes can only change hands, as in `convert every enemy piece next to it`";
            self.geometry.refuse(
                deed.span,
                "lines and boxes come from the players' moves, and stay where they are",
                help,
            );
        }
        reaction.deeds.iter().for_each(|deed| self.refuse_among_counts(deed, reaction));
    }

    /// Refuses an effect that does not fit seeds, tracks or shared spots, or that needs them.
    fn refuse_among_counts(
        self,
        &Spanned { value: Deed { whom, ref effect }, span }: &Spanned<Deed>,
        reaction: &Reaction,
    ) {
        match effect {
            Effect::Harvest(Harvest::OwnSide) => _ = self.require_pits(span),
            Effect::Harvest(_) | Effect::SowOn => self.require_last_pit(span),
            Effect::Take(Taking::Capture, Target::It) if self.geometry.shape() == Some(Shape::Pits) => {
                self.require_last_pit(span)
            }
            effect if effect.touches_pieces() => self.require_pieces_for(span),
            _ => {}
        }
        let is_for_it =
            matches!(effect, Effect::Take(Taking::Remove, Target::It) | Effect::GoTo(_) | Effect::Advance { .. });
        if effect.touches_pieces() && !(is_for_it && whom == Whom::Player && reaction.occasion.has_a_piece()) {
            self.refuse_on_shared_spots(
                span,
                "an effect can only send on, move along or remove the piece that has moved",
            );
        }
        if !self.geometry.tracks.is_empty() && effect.place().iter().any(|area| area.value == Area::InReach) {
            let error =
                Diagnostic::new(Code::Incompatible, span, "on a track, where a piece could move depends on the roll");
            self.script.report(error.with_help("write `next to it`, or name a region"));
        }
    }

    /// Whether the words at `span` are in a rule whose events all end in a pit.
    pub fn is_after_a_pit(self, span: Span) -> bool {
        self.script.all().any(|(statement, sentence)| {
            statement.span.range().contains(&span.start)
                && matches!(sentence, super::EffectSentence::Acts(reaction) if reaction.occasion.has_a_pit())
        })
    }

    /// On a board without pieces, `it` can only be the pit of a sowing. Returns whether this is such a board.
    pub(super) fn refuse_it_without_pieces(self, reaction: &Reaction) -> bool {
        let lacks_pieces = self.geometry.shape().is_some_and(|shape| !shape.holds_pieces());
        let facts = reaction.test.iter().flat_map(|test| &test.facts).filter(|fact| matches!(fact.value, Fact::On(_)));
        facts.filter(|_| lacks_pieces).for_each(|fact| self.require_last_pit(fact.span));
        let strays = reaction.aliases.iter().filter(|alias| lacks_pieces && singular(&alias.text) != "pit");
        strays.for_each(|alias| self.require_pieces_for(alias.span));
        lacks_pieces
    }
}

fn upsets_boxes(effect: &Effect) -> bool {
    effect.touches_pieces() && !matches!(effect, Effect::Take(Taking::Convert, _))
}
