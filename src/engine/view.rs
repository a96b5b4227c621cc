//! What one seat knows of a position.

use super::{Game, IllegalMove, Move, Outcome, PlacedPiece, Random, State};
use crate::rules::UNLIMITED;

/// What one seat knows of a [`State`]. It holds no secret at all, so whatever is made from it cannot leak one.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    known: State,
    audience: Audience,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Audience {
    /// Nothing is hidden.
    Everything,
    Seat(usize),
    /// Only what all seats know.
    Public,
}

/// How many pieces of one color and kind a seat knows to be in reserve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Held {
    Count(u32),
    Unlimited,
    Unknown,
}

impl State {
    /// What a seat, counted from 0, knows. After the end that is everything. A seat that the game does not have knows
    /// what all do.
    pub fn view(&self, seat: usize) -> View {
        self.view_for(if seat < self.game().seats() { Audience::Seat(seat) } else { Audience::Public })
    }

    /// What all seats know.
    pub(crate) fn public_view(&self) -> View {
        self.view_for(Audience::Public)
    }

    /// A view that hides nothing.
    pub(crate) fn revealed(&self) -> View {
        View { known: self.clone(), audience: Audience::Everything }
    }

    fn view_for(&self, audience: Audience) -> View {
        let mut view = self.revealed();
        if self.game().has_secrets() && self.outcome().is_none() {
            view.audience = audience;
            view.known.machine.conceal(view.viewer());
        }
        view
    }
}

impl View {
    /// The game that is being played.
    pub fn game(&self) -> &Game {
        self.known.game()
    }

    /// The seat that moves next, counted from 0, or `None` after the end.
    pub fn seat(&self) -> Option<usize> {
        self.known.seat()
    }

    /// How the game came out, once it has ended.
    pub fn outcome(&self) -> Option<Outcome> {
        self.known.outcome()
    }

    /// The pieces that can be seen.
    pub fn pieces(&self) -> impl Iterator<Item = PlacedPiece<'_>> {
        self.known.pieces()
    }

    /// The legal moves. In a game with secrets, none are listed while another seat is to move.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.knows_the_moves() { self.known.legal_moves() } else { Vec::new() }
    }

    /// Reads a move in the standard notation, and checks that it is legal.
    pub fn parse_move(&self, text: &str) -> Result<Move, IllegalMove> {
        if self.knows_the_moves() { self.known.parse_move(text) } else { Err(IllegalMove::new("it is not your turn")) }
    }

    fn knows_the_moves(&self) -> bool {
        self.hides_nothing() || self.viewer() == self.seat()
    }

    /// The position with every secret taken out. Unless [`Self::hides_nothing`], it is for looking, not for playing on.
    pub(crate) fn known(&self) -> &State {
        &self.known
    }

    /// Whether [`Self::known`] is the true position.
    pub(crate) fn hides_nothing(&self) -> bool {
        self.audience == Audience::Everything
    }

    /// The seat whose secrets it holds, where others' are hidden. Such games have no swap, so it is the player too.
    pub(crate) fn viewer(&self) -> Option<usize> {
        match self.audience {
            Audience::Seat(seat) => Some(seat),
            _ => None,
        }
    }

    /// How many pieces of a color and kind are in reserve, unless that would tell what was placed in secret.
    pub(crate) fn reserve(&self, color: usize, piece: usize) -> Option<u32> {
        let cloaks = self.game().rules().cloaks();
        (!cloaks || self.hides_nothing() || self.viewer() == Some(color)).then(|| self.known.reserve(color, piece))
    }

    /// The reserves that are not known to be empty, each with a name such as `white pawn`.
    pub(crate) fn reserves(&self) -> impl Iterator<Item = (String, Held)> {
        let rules = self.game().rules();
        let pieces = (0..rules.colors.len()).flat_map(|color| (0..rules.pieces.len()).map(move |kind| (color, kind)));
        pieces.filter_map(move |(color, kind)| {
            let held = match (self.reserve(color, kind), rules.pieces[kind].reserve[color]) {
                (Some(0), _) | (None, 0) => return None,
                (_, UNLIMITED) => Held::Unlimited,
                (Some(count), _) => Held::Count(count),
                (None, _) => Held::Unknown,
            };
            Some((format!("{} {}", rules.colors[color].name(), rules.pieces[kind].name), held))
        })
    }

    /// Makes `world` a random position that would give this view, and in which the game would not have ended. The
    /// viewer has the same legal moves in each. If none was found it says so, and `world` is only what is known.
    pub(crate) fn imagine(&self, random: &mut Random, world: &mut State) -> bool {
        world.clone_from(&self.known);
        let is_found =
            self.hides_nothing() || world.machine.imagine(self.viewer(), random) && world.imagine_cards(random);
        if !is_found {
            world.clone_from(&self.known);
        }
        is_found
    }
}
