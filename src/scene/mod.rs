//! A [`View`] laid out as plain data. Whatever draws a [`Scene`] needs no rules, and cannot leak a secret.

mod arrangement;
mod card_faces;
mod cards;
mod choices;
mod course;
mod decor;
mod docks;
mod figures;
mod goals;
mod plan;
mod small_boards;
mod standing;
#[cfg(test)]
mod tests;
mod tray;

pub(crate) use arrangement::{Arrangement, PITS_APART, POINTS_APART, SEED_RISE, TALLEST_HEAP, wound};
pub(crate) use card_faces::{CardFace, SUIT_SYMBOLS};
pub(crate) use cards::{Hand, Spread, has_a_dealer, seat_color};
pub(crate) use choices::{Choice, Target, bet_in_words, choices, price_of};
pub(crate) use course::{Course, Lead};
pub(crate) use decor::Decor;
pub(crate) use docks::{Dock, Holding};
pub(crate) use figures::{CHESSMEN, Figure, Figures};
pub(crate) use goals::{Edge, End, Goal};
pub(crate) use plan::{BOX_SIDE, Plan, Site};
pub(crate) use small_boards::SmallBoard;
pub(crate) use standing::{Holder, Reserve, Score, Standing};
pub(crate) use tray::{Die, Tray};

use crate::board::{Spot, SpotSet};
use crate::engine::{Occupant, State, View};
pub(crate) use crate::rules::Color;
use crate::rules::Power;
use crate::sole::sole;

/// All that there is to see of a position.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub title: String,
    pub plan: Plan,
    pub figures: Figures,
    /// By spot.
    pub faces: Vec<Face>,
    pub goals: Vec<Goal>,
    /// Row by row from the bottom left. There is none unless the board is cut.
    pub small_boards: Vec<SmallBoard>,
    pub course: Course,
    pub docks: Vec<Dock>,
    /// Whether a spot can hold several pieces.
    pub has_crowds: bool,
    pub standing: Standing,
    pub cards: Option<Spread>,
}

/// What a spot shows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Face {
    pub content: Content,
    pub is_in_last_move: bool,
    /// Whether it is part of the row, path or pieces that decided the game.
    pub is_deciding: bool,
    /// Whether it holds a royal piece that is in check.
    pub is_in_check: bool,
    /// Whether it holds a captive that stays until the move is complete.
    pub is_captured: bool,
    /// The figure that its piece was before it was promoted, if it turns back into that when it is captured.
    pub origin: Option<usize>,
    /// If it holds several pieces, each figure with how many. The content is then one of them.
    pub crowd: Vec<(usize, u32)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Content {
    Empty,
    Sign(Sign),
    /// An index into [`Figures::all`].
    Piece(usize),
    /// Those of a heap or a pit, which may be none.
    Seeds(u32),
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
        let (setup, checked) = (known.setup(), checked_spots(known));
        let origin = |spot: Spot| Some(Occupant { piece: (*setup.origins.get(spot)?)?, ..known.occupant(spot)? });
        let (plan, has_crowds) = (Plan::of(game), game.rules().sharing.is_some());
        let face = |spot| Face {
            content: match known.occupant(spot) {
                _ if game.rules().seeds.is_some() => Content::Seeds(known.seeds_on(spot)),
                Some(piece) => Content::Piece(figures.index_of(piece)),
                None => Sign::of_empty(view, spot).map_or(Content::Empty, Content::Sign),
            },
            is_in_last_move: false,
            is_deciding: deciding.contains(spot),
            is_in_check: checked.contains(spot),
            is_captured: setup.doomed.contains(spot),
            origin: origin(spot).map(|piece| figures.index_of(piece)),
            crowd: if has_crowds { crowd(known, spot, &figures) } else { Vec::new() },
        };
        Self {
            title: game.title(),
            faces: (0..game.board().spot_count()).map(face).collect(),
            goals: goals::of(view, &figures),
            small_boards: small_boards::of(view, &figures),
            standing: Standing::of(view, &figures),
            course: Course::of(game.rules()),
            cards: Spread::of(view),
            docks: docks::of(view, &plan, &figures),
            has_crowds,
            plan,
            figures,
        }
    }

    /// The figure that a face shows, and its [origin](Face::origin).
    pub fn piece_on(&self, face: &Face) -> Option<(&Figure, Option<&Figure>)> {
        let Content::Piece(figure) = face.content else { return None };
        Some((&self.figures.all[figure], face.origin.map(|origin| &self.figures.all[origin])))
    }

    /// Each figure on a face, with how many.
    pub fn pieces_on(&self, face: &Face) -> Vec<(&Figure, u32)> {
        match self.piece_on(face) {
            Some((only, _)) if face.crowd.is_empty() => vec![(only, 1)],
            _ => face.crowd.iter().map(|&(figure, count)| (&self.figures.all[figure], count)).collect(),
        }
    }

    /// Marks the spots of the last move.
    pub fn last_move(mut self, spots: SpotSet) -> Self {
        spots.iter().for_each(|spot| self.faces[spot].is_in_last_move = true);
        self
    }

    /// Calls the holders of hands by these names, which go by seat.
    pub fn named(mut self, names: &[String]) -> Self {
        let hands = self.cards.iter_mut().flat_map(|spread| &mut spread.hands);
        hands.zip(names).for_each(|(hand, name)| hand.name.clone_from(name));
        self
    }

    /// Leaves in sight a pair that was just turned up, although it has been turned back or captured.
    pub fn glimpsing(mut self, pair: &[(Spot, Occupant)]) -> Self {
        for &(spot, piece) in pair {
            let face = &mut self.faces[spot];
            (face.is_captured, face.is_in_last_move) = (!matches!(face.content, Content::Piece(_)), true);
            face.content = Content::Piece(self.figures.index_of(piece));
        }
        self
    }

    /// Shows the board from the other side, if that is wanted and it [can be](Plan::can_flip).
    pub fn flipped(mut self, is_wanted: bool) -> Self {
        if is_wanted && self.plan.can_flip() {
            self.plan.flip();
            let (right, top) = self.plan.far_corner();
            self.docks.iter_mut().for_each(|dock| dock.position = (right - dock.position.0, top - dock.position.1));
            self.goals
                .iter_mut()
                .flat_map(|goal| &mut goal.ends)
                .for_each(|end| end.edge = end.edge.map(Edge::opposite));
        }
        self
    }

    /// Writes labels on spots, in place of what is there.
    pub fn labels(mut self, labels: impl IntoIterator<Item = (Spot, String)>) -> Self {
        labels.into_iter().for_each(|(spot, label)| self.faces[spot].content = Content::Label(label));
        self
    }
}

fn crowd(state: &State, spot: Spot, figures: &Figures) -> Vec<(usize, u32)> {
    let of_color = |color| (figures.index_of(Occupant { color, piece: 0 }), state.pieces_on(spot, color));
    let all: Vec<_> = (0..state.game().rules().colors.len()).map(of_color).filter(|&(_, count)| count > 0).collect();
    if matches!(all[..], [(_, 1)]) { Vec::new() } else { all }
}

/// The royal piece of each player who is in check. Of several, none is singled out.
fn checked_spots(state: &State) -> SpotSet {
    let rules = state.game().rules();
    let royal = |player: usize| {
        let is_royal = |it: Occupant| it.color == player && rules.pieces_of(player)[it.piece].has(Power::Royal);
        sole(rules.board.spots().iter().filter(|&spot| state.occupant(spot).is_some_and(is_royal)))
    };
    state.players_in_check().filter_map(royal).collect()
}

impl Edge {
    fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Bottom => Self::Top,
            Self::Top => Self::Bottom,
        }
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
