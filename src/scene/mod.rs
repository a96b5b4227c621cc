//! A [`View`] laid out as plain data. Whatever draws a [`Scene`] needs no rules, and cannot leak a secret.

mod choices;
mod figures;
mod goals;
mod plan;
mod standing;
#[cfg(test)]
mod tests;

pub(crate) use choices::{Choice, Target, choices};
pub(crate) use figures::{Figure, Figures};
pub(crate) use goals::{Edge, End, Goal};
pub(crate) use plan::{Plan, Site};
pub(crate) use standing::{Holder, Reserve, Score, Standing};

use crate::board::{Spot, SpotSet};
use crate::engine::View;
pub(crate) use crate::rules::Color;

/// All that there is to see of a position.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub title: String,
    pub plan: Plan,
    pub figures: Figures,
    /// By spot.
    pub faces: Vec<Face>,
    pub goals: Vec<Goal>,
    pub standing: Standing,
}

/// What a spot shows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Face {
    pub content: Content,
    pub is_in_last_move: bool,
    /// Whether it is part of the row, path or pieces that decided the game.
    pub is_deciding: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Content {
    Empty,
    Sign(Sign),
    /// An index into [`Figures::all`].
    Piece(usize),
    /// Writing in place of what is there.
    Label(String),
}

/// Why an empty spot is not like the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Missing,
    Locked,
    Cloaked,
    Exclusive,
}

impl Scene {
    pub fn of(view: &View) -> Self {
        let (game, known) = (view.game(), view.known());
        let (figures, deciding) = (Figures::of(game), known.deciding_spots());
        let face = |spot| Face {
            content: match known.occupant(spot) {
                Some(piece) => Content::Piece(figures.index_of(piece)),
                None => Sign::of_empty(view, spot).map_or(Content::Empty, Content::Sign),
            },
            is_in_last_move: false,
            is_deciding: deciding.contains(spot),
        };
        Self {
            title: game.title(),
            plan: Plan::of(game),
            faces: (0..game.board().spot_count()).map(face).collect(),
            goals: goals::of(view, &figures),
            standing: Standing::of(view, &figures),
            figures,
        }
    }

    /// Marks the spots of the last move.
    pub fn last_move(mut self, spots: SpotSet) -> Self {
        spots.iter().for_each(|spot| self.faces[spot].is_in_last_move = true);
        self
    }

    /// Writes labels on spots, in place of what is there.
    pub fn labels(mut self, labels: impl IntoIterator<Item = (Spot, String)>) -> Self {
        labels.into_iter().for_each(|(spot, label)| self.faces[spot].content = Content::Label(label));
        self
    }
}

impl Sign {
    fn of_empty(view: &View, spot: Spot) -> Option<Self> {
        let phase = view.known().phase();
        let locks = || phase.locked.iter().map(|locked| locked.contains(spot));
        if !view.game().board().spots().contains(spot) {
            Some(Self::Missing)
        } else if locks().all(|locked| locked) {
            Some(Self::Locked)
        } else if phase.cloaked.contains(spot) && !view.hides_nothing() {
            Some(Self::Cloaked)
        } else {
            locks().any(|locked| locked).then_some(Self::Exclusive)
        }
    }
}
