//! Which moves are legal, and why the others are not.

use std::cell::OnceCell;

use super::choices::Trial;
use super::{Due, Position, require};
use crate::board::SpotSet;
use crate::engine::{Bet, IllegalMove, Move, MoveKind};
#[cfg(test)]
use crate::rules::Whose;
use crate::rules::{Piece, Power, TurnOption};

/// Rules on the moves of one position.
pub(super) struct Judge<'a> {
    /// Without the pieces that the player cannot see, so that no ruling tells of one.
    position: &'a Position<'a>,
    /// Whether the player has done nothing yet in this turn.
    turn_is_fresh: bool,
    /// Whether this is the second player's first turn, and nobody has swapped.
    is_first_reply: bool,
    /// Each is worked out when it is first needed.
    must_capture: OnceCell<bool>,
    must_capture_so_many: OnceCell<Option<u32>>,
}

impl<'a> Judge<'a> {
    pub fn new(position: &'a Position<'a>, turn_is_fresh: bool, is_first_reply: bool) -> Self {
        Self {
            position,
            turn_is_fresh,
            is_first_reply,
            must_capture: OnceCell::new(),
            must_capture_so_many: OnceCell::new(),
        }
    }

    /// A judge of what the pieces do, where there is no offer or swap to think of.
    pub fn of(position: &'a Position<'a>) -> Self {
        Self::new(position, false, false)
    }

    pub fn judge(&self, chosen: Move) -> Result<(), IllegalMove> {
        match self.position.due {
            Due::Move => self.judge_new_move(chosen),
            Due::Jump(_) | Due::Pick(_) => self.judge_choice(chosen),
            Due::Answer(_) => {
                let answers = matches!(chosen.kind(), MoveKind::Agree | MoveKind::Refuse);
                require!(answers, "a draw has been offered: agree or refuse");
                Ok(())
            }
            Due::Choice(_) => {
                self.position.judge_choice_due(chosen)?;
                if self.position.is_bound(self.position.agenda.bound) {
                    let mut after = self.position.ahead();
                    after.choose(chosen);
                    self.position.judge_effects(&after)?;
                }
                Ok(())
            }
            Due::Chance(player) => self.position.judge_chance(player, chosen),
            Due::Nothing => Err(IllegalMove::game_over()),
        }
    }

    fn judge_new_move(&self, chosen: Move) -> Result<(), IllegalMove> {
        let position @ &Position { rules, player, .. } = self.position;
        match chosen.kind() {
            MoveKind::Place | MoveKind::Travel | MoveKind::Finish => {
                self.judge_choice(chosen)?;
                position.die_for(chosen)?;
            }
            MoveKind::Sow | MoveKind::Take => position.judge_seed_move(chosen)?,
            MoveKind::Roll => return Err(IllegalMove::new("no roll is due")),
            MoveKind::Deal | MoveKind::DealPiece => return Err(IllegalMove::new("nothing is to be dealt now")),
            MoveKind::Choose => return Err(IllegalMove::new("there is no number to choose now")),
            MoveKind::Card | MoveKind::Bet | MoveKind::Flip => {
                position.judge_card_move(chosen)?;
                require!(!self.must_capture(), "you must capture");
            }
            MoveKind::Pass => {
                require!(self.is_option(chosen) || !position.can_move(), "you may pass only when you have no move");
                if let Some(threat) = position.threat_to(player) {
                    require!(!position.can_move(), "you may not pass: {}", position.tell(threat, "is"));
                }
                require!(!self.must_capture(), "you must capture");
            }
            MoveKind::Swap => {
                require!(rules.swap, "this game has no swap");
                require!(self.is_first_reply, "only the second player may swap, in place of their first turn");
            }
            MoveKind::Offer => {
                require!(self.is_option(chosen), "this game has no offers of a draw");
                require!(!(rules.chaos && player + 1 == rules.players), "Chaos offers no draw");
                require!(self.turn_is_fresh, "a draw may be offered once, at the start of a turn");
                let others = position
                    .arrivals()
                    .chain(position.finishes())
                    .chain(position.seed_moves())
                    .chain(position.options())
                    .chain(position.card_moves())
                    .chain([Move::PASS, Move::SWAP]);
                let has_choice = others.filter(|&other| self.judge_new_move(other).is_ok()).nth(1).is_some();
                require!(has_choice, "a draw may be offered only when you have a choice of moves");
            }
            MoveKind::Pick => return Err(IllegalMove::new("there is no capture to pick")),
            MoveKind::Option => {
                position.rule_of_option(chosen)?;
                require!(!self.must_capture(), "you must capture");
            }
            MoveKind::Rotate => return Err(IllegalMove::new("there is nothing to rotate now")),
            MoveKind::Stop => return Err(IllegalMove::new("there is no chain of jumps to stop")),
            MoveKind::Agree | MoveKind::Refuse => return Err(IllegalMove::new("no draw has been offered")),
        }
        Ok(())
    }

    fn is_option(&self, chosen: Move) -> bool {
        self.position.phase.options.iter().any(|option| match option {
            TurnOption::Pass => chosen == Move::PASS,
            TurnOption::OfferDraw => chosen == Move::OFFER,
        })
    }

    /// Judges an arrival, a finish, a pick or a `stop`, by all rules but the duty to use the roll.
    pub fn judge_choice(&self, chosen: Move) -> Result<(), IllegalMove> {
        let position = self.position;
        let judge = |choice| self.judge_duties(&position.try_safe_choice(choice)?);
        // Nobody is asked what a piece becomes, only to hear that the move is illegal whatever they answer.
        if chosen.arrives() && position.change(chosen).is_err() {
            position.with_choices(position.plain(chosen)).map(judge).reduce(Result::or).unwrap_or(Ok(()))?;
        }
        judge(chosen)
    }

    /// Holds a choice that is otherwise legal against the duties to capture.
    pub fn judge_duties(&self, trial: &Trial) -> Result<(), IllegalMove> {
        let is_new = self.position.due == Due::Move;
        require!(!is_new || trial.captures || !self.must_capture(), "you must capture");
        if let Some(most) = self.must_capture_so_many() {
            let more = if is_new { "" } else { " more" };
            require!(
                trial.most_captures() == Some(most),
                "you must take the longest chain, which captures {most}{more}"
            );
        }
        Ok(())
    }

    pub fn must_capture(&self) -> bool {
        *self.must_capture.get_or_init(|| self.can_capture_with(Power::MustCapture))
    }

    /// How many arrivals the rest of the move has to capture with, if it must be a longest one.
    fn must_capture_so_many(&self) -> Option<u32> {
        let position = self.position;
        *self.must_capture_so_many.get_or_init(|| {
            let is_bound = match position.due {
                Due::Move => self.can_capture_with(Power::LongestCapture),
                Due::Jump(arrived) | Due::Pick(arrived) => position.kind_on(arrived.at).has(Power::LongestCapture),
                Due::Answer(_) | Due::Choice(_) | Due::Chance(_) | Due::Nothing => false,
            };
            is_bound.then(|| position.most_captures())?
        })
    }

    fn can_capture_with(&self, power: Power) -> bool {
        let position = self.position;
        let enemies = position.foreign_pieces();
        let spots = |piece: &Piece, from| {
            if piece.has(power) { position.hunting_ground(piece, from, &enemies) } else { SpotSet::EMPTY }
        };
        let captures = |trial: Trial| trial.captures && position.judge_safety(&trial).is_ok();
        position.arrivals_on(spots).any(|choice| position.try_choice(choice).is_ok_and(captures))
    }

    /// The legal moves, in no order.
    #[cfg(test)]
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let picks = self.position.spots_of(Whose::Any).map(Move::pick);
        let words = [Move::PASS, Move::SWAP, Move::OFFER, Move::AGREE, Move::REFUSE, Move::STOP];
        let others = match self.position.due {
            Due::Choice(_) => self.position.choices_due(),
            Due::Chance(_) => self.position.chances(),
            _ => picks
                .chain(words)
                .chain(self.position.options())
                .chain(self.position.card_moves())
                .chain(self.position.finishes())
                .chain(self.position.seed_moves())
                .collect(),
        };
        self.position.arrivals().chain(others).filter(|&chosen| self.judge(chosen).is_ok())
    }
}

impl<'a> Position<'a> {
    /// Judges a choice by all rules but the duties to capture.
    fn try_safe_choice(&self, chosen: Move) -> Result<Trial<'a>, IllegalMove> {
        let trial = self.try_choice(chosen)?;
        self.judge_safety(&trial)?;
        Ok(trial)
    }

    /// Moves among which are all the cards that can be played, the bets and the flips.
    fn card_moves(&self) -> impl Iterator<Item = Move> {
        let bets = Bet::ALL.into_iter().filter(|_| self.rules.cards.is_some()).map(Move::of_bet);
        self.card_plays().into_iter().chain(bets).chain(self.flips())
    }

    fn judge_card_move(&self, chosen: Move) -> Result<(), IllegalMove> {
        match chosen.kind() {
            MoveKind::Bet => self.judge_bet(chosen.bet()),
            MoveKind::Flip => self.judge_flip(chosen.to()),
            _ => self.judge_play(chosen),
        }
    }

    /// Whether the player has a move other than a pass, a swap or an offer.
    pub fn can_move(&self) -> bool {
        !self.is_out(self.player)
            && !self.cards.has_folded(self.player)
            && (self.arrivals().chain(self.finishes()).any(|arrival| self.try_safe_choice(arrival).is_ok())
                || self.seed_moves().any(|chosen| self.judge_seed_move(chosen).is_ok())
                || self.card_moves().any(|chosen| self.judge_card_move(chosen).is_ok())
                || self.options().any(|option| self.rule_of_option(option).is_ok()))
    }

    /// The most arrivals that capture from here on, in a move that captures and ends with the player out of check.
    fn most_captures(&self) -> Option<u32> {
        let choices = self.sharp_choices(self.foreign_pieces());
        choices.filter_map(|choice| self.try_choice(choice).ok()?.most_captures()).max()
    }
}

impl Trial<'_> {
    /// The same, of the moves that go on with this choice.
    fn most_captures(&self) -> Option<u32> {
        let Self { after, captures } = self;
        let rest = match after.due {
            Due::Move => after.unavoidable_fault().is_none().then_some(0),
            Due::Jump(_) | Due::Pick(_) | Due::Answer(_) | Due::Choice(_) | Due::Chance(_) | Due::Nothing => {
                after.most_captures()
            }
        };
        Some(u32::from(*captures) + rest?)
    }
}
