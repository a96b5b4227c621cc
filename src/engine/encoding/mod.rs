//! Positions as arrays of numbers and moves as indices, for agents that learn. `docs/environments.md` calls it version 1.
//!
//! Trained agents depend on the order of a game's planes and actions, so neither may change for a game that plays today.

mod board;
mod cards;
mod episodes;
mod grid;
mod numbers;
mod parts;
mod passing;
mod rounds;
mod sheet;
mod usable;

use std::fmt::Arguments;

use super::actions::Actions;
use super::{Game, Move, Occupant, State, View};
use crate::board::Spot;
use crate::rules::Rules;
use board::Barred;
pub(crate) use episodes::{Episode, Share};
use grid::Grid;
use parts::Parts;
use sheet::{Names, Painter, Sheet};

/// In the table of actions, a move that has none.
const NONE: u32 = u32::MAX;

/// The planes and the actions of one game.
pub(crate) struct Encoding {
    game: Game,
    all_moves: Actions,
    /// By the number of a move among all, its action.
    actions: Vec<u32>,
    /// The same for plain placements, which most games make most: by [`Move::piece_and_color`] and spot.
    placements: Vec<u32>,
    /// By the same and then by action, the spots on which that places the piece. Only boards of up to 64 spots have it.
    landings: Vec<Vec<u64>>,
    /// By action.
    moves: Vec<Move>,
    parts: Parts,
    grid: Grid,
    /// The planes that differ from cell to cell come first, and then those that have one number everywhere.
    names: Vec<String>,
    sections: Sections,
    /// By player, what all their observations begin as when they are to move.
    backgrounds: Vec<Vec<f32>>,
    /// By player, [`Sight::plain_pieces`]. Many games have no other planes that change, so these have a quick way.
    plain_pieces: Vec<Vec<Occupant>>,
    /// By spot, where the numbers of its cell begin.
    offsets: Vec<u32>,
}

/// The first plane of each run of planes, after the contents of the spots.
#[derive(Clone, Copy)]
struct Sections {
    marks: usize,
    to_move: usize,
    numbers: usize,
}

/// A legal move that play from the start cannot lead to.
#[derive(Debug, thiserror::Error)]
#[error("the move `{0}` has no action, since it is not possible in a game that began at the start")]
pub(crate) struct NoAction(String);

/// Room that is used again from one observation to the next.
#[derive(Default)]
pub(crate) struct Scratch {
    barred: Barred,
}

/// Where a symmetry takes each cell and each action.
pub(crate) struct Images {
    pub cells: Vec<usize>,
    pub actions: Vec<usize>,
}

impl Encoding {
    pub fn of(game: &Game) -> Self {
        let (rules, all_moves) = (game.rules(), Actions::of(game.rules()));
        let (mut actions, mut moves) = (vec![NONE; all_moves.moves.len()], Vec::new());
        for number in usable::numbers(game, &all_moves) {
            actions[number] = moves.len() as u32;
            moves.push(all_moves.moves[number]);
        }
        let (grid, start) = (Grid::of(rules), game.start());
        let parts = Parts::of(game, &grid);
        let (sight, mut names) = (Sight { known: &start, rules, parts: &parts, player: 0 }, Names::default());
        sight.contents(&mut names);
        let marks = names.0.len();
        sight.marks(&[], &mut names);
        sight.cards(&mut names);
        let to_move = names.0.len();
        names.0.push("to move".to_owned());
        sight.identity(&mut names);
        let sections = Sections { marks, to_move, numbers: names.0.len() };
        sight.numbers(&mut names);

        let background = |player| {
            let (planes, cells) = (names.0.len(), grid.axes.iter().product::<usize>());
            let mut out = vec![0.0; cells * planes];
            let mut painter = Painter { out: &mut out, grid: &grid, planes, plane: to_move };
            painter.number(format_args!("to move"), true);
            Sight { player, ..sight }.identity(&mut painter);
            out
        };
        let backgrounds = (0..parts.people).map(background).collect();
        let plain_pieces = (0..parts.people).map(|player| Sight { player, ..sight }.plain_pieces()).collect();
        let offsets = grid.cells.iter().map(|cell| (cell * names.0.len()) as u32).collect();
        let placements =
            placement_actions(rules, |placement| all_moves.number(placement).map_or(NONE, |it| actions[it]));
        let landings = landings(&placements, grid.cells.len(), moves.len());
        let (game, names) = (game.clone(), names.0);
        Self {
            game,
            all_moves,
            actions,
            placements,
            landings,
            moves,
            parts,
            grid,
            names,
            sections,
            backgrounds,
            plain_pieces,
            offsets,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The move of each action.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn plane_names(&self) -> &[String] {
        &self.names
    }

    /// The axes of an observation, with the planes last.
    pub fn shape(&self) -> Vec<usize> {
        self.grid.axes.iter().copied().chain([self.names.len()]).collect()
    }

    /// How many numbers an observation has.
    pub fn size(&self) -> usize {
        self.backgrounds[0].len()
    }

    /// How many seats there are beside that of Chaos.
    pub fn agents(&self) -> usize {
        self.parts.people
    }

    #[inline(always)]
    pub fn action(&self, legal: Move) -> Result<usize, NoAction> {
        let action = match legal == legal.placed_on(legal.to()) {
            true => self.placements[legal.piece_and_color() * self.offsets.len() + legal.to()],
            false => self.other_action(legal),
        };
        if action == NONE { Err(self.no_action(legal)) } else { Ok(action as usize) }
    }

    #[inline(never)]
    fn other_action(&self, legal: Move) -> u32 {
        self.all_moves.number(legal).map_or(NONE, |number| self.actions[number])
    }

    #[cold]
    fn no_action(&self, legal: Move) -> NoAction {
        NoAction(self.game.notation(legal))
    }

    /// The legal moves of a position as a set of spots, where that can be had.
    #[inline]
    fn placing(&self, state: &State) -> Option<Placing> {
        // The planes of a ban on boards need the list.
        let (first, spots) = state.machine.only_placements().filter(|_| !self.parts.bans_boards)?;
        Some(Placing { first, spots }).filter(|_| !self.landings.is_empty())
    }

    /// What the first seat does in a game that luck has decided before anyone has moved.
    pub fn idle_action(&self) -> usize {
        self.action(Move::PASS).unwrap_or(0)
    }

    /// Fills `out` with what a seat knows. `legal` has its moves if it is to move, and is otherwise empty.
    #[inline]
    pub fn observe(&self, state: &State, seat: usize, legal: &[Move], scratch: &mut Scratch, out: &mut [f32]) {
        match self.parts.has_secrets {
            true => self.observe_view(&state.view(seat), seat, legal, scratch, out),
            false => self.paint(state, seat, legal, scratch, out),
        }
    }

    /// The same from the seat's view.
    pub fn observe_view(&self, view: &View, seat: usize, legal: &[Move], scratch: &mut Scratch, out: &mut [f32]) {
        self.paint(view.known(), seat, legal, scratch, out);
    }

    #[inline]
    fn paint(&self, known: &State, seat: usize, legal: &[Move], scratch: &mut Scratch, out: &mut [f32]) {
        let (player, Sections { to_move, numbers, .. }) = (known.player_in(seat), self.sections);
        let pieces = &self.plain_pieces[player];
        out.copy_from_slice(&self.backgrounds[player]);
        known.machine.paint_pieces(pieces, &self.offsets, out);
        if pieces.len() < to_move || numbers < self.names.len() || legal.is_empty() {
            self.paint_the_rest(known, player, legal, scratch, out);
        }
    }

    #[inline(never)]
    fn paint_the_rest(&self, known: &State, player: usize, legal: &[Move], scratch: &mut Scratch, out: &mut [f32]) {
        let sight = Sight { known, rules: self.game.rules(), parts: &self.parts, player };
        let (Sections { marks, to_move, numbers }, planes) = (self.sections, self.names.len());
        let mut painter = Painter { out, grid: &self.grid, planes, plane: self.plain_pieces[player].len() };
        if painter.plane < marks {
            painter.plane = 0;
            sight.contents(&mut painter);
        }
        if marks < to_move {
            sight.marks(if self.parts.bans_boards { scratch.barred.find(known, legal) } else { &[] }, &mut painter);
            sight.cards(&mut painter);
        }
        if legal.is_empty() {
            painter.number(format_args!("to move"), false);
        }
        if numbers < planes {
            painter.plane = numbers;
            sight.numbers(&mut painter);
        }
    }

    /// What becomes of cells and actions under each of the game's symmetries.
    pub fn symmetries(&self) -> Vec<Images> {
        let rules = self.game.rules();
        let images = |map: &Vec<Spot>| {
            let actions = self.moves.iter().map(|&each| self.action(rules.image_of(each, map)?).ok());
            Some(Images { cells: self.grid.images(rules, map), actions: actions.collect::<Option<_>>()? })
        };
        rules.symmetries_of_the_start().iter().filter_map(images).collect()
    }
}

/// The table of [`Encoding::placements`].
fn placement_actions(rules: &Rules, action: impl Fn(Move) -> u32) -> Vec<u32> {
    let (spots, mut table) = (rules.board.spot_count(), Vec::new());
    for kind in 0..rules.pieces.len() {
        for color in 0..rules.color_count() {
            table.resize(Move::place(color, kind, 0).piece_and_color() * spots, NONE);
            table.extend((0..spots).map(|spot| action(Move::place(color, kind, spot))));
        }
    }
    table
}

/// The table of [`Encoding::landings`].
fn landings(placements: &[u32], spots: usize, actions: usize) -> Vec<Vec<u64>> {
    let of_piece = |by_spot: &[u32]| {
        let mut landings = vec![0; actions];
        for (spot, &action) in by_spot.iter().enumerate().filter(|&(_, &action)| action != NONE) {
            landings[action as usize] |= 1 << spot;
        }
        landings
    };
    if (1..=64).contains(&spots) { placements.chunks(spots).map(of_piece).collect() } else { Vec::new() }
}

/// The placements of one piece.
#[derive(Clone, Copy)]
struct Placing {
    /// That on spot 0.
    first: Move,
    spots: u64,
}

/// A position as one player looks at it. Its methods go through the planes, to name them or to fill them.
#[derive(Clone, Copy)]
struct Sight<'a> {
    /// It holds no secret of any other player.
    known: &'a State,
    rules: &'a Rules,
    parts: &'a Parts,
    player: usize,
}

impl<'a> Sight<'a> {
    /// Each player with their name in planes: this one, the others in the order of play, and then Chaos.
    #[inline(always)]
    fn players(self) -> impl Iterator<Item = (usize, &'a str)> {
        let (people, player) = (self.parts.people, self.player);
        self.parts.whose.iter().enumerate().map(move |(step, name)| match (step < people, player + step) {
            (true, other) => (if other >= people { other - people } else { other }, name.as_str()),
            (false, _) => (step, name.as_str()),
        })
    }

    /// Each color with its name in planes. Assigned ones go as their players do.
    #[inline(always)]
    fn colors(self) -> impl Iterator<Item = (usize, &'a str)> {
        let (of_players, own_names) = if self.parts.is_assigned { (usize::MAX, 0) } else { (0, usize::MAX) };
        let named = self.rules.colors.iter().map(|color| color.name()).enumerate();
        self.players().take(of_players).chain(named.take(own_names))
    }

    /// A plane for each player, with one number everywhere.
    #[inline(always)]
    fn by_player<N: Into<i64>>(self, sheet: &mut impl Sheet, name: Arguments, value: impl Fn(usize) -> N) {
        for (player, whose) in self.players() {
            sheet.number(format_args!("{whose} {name}"), value(player));
        }
    }
}
