//! A position as a plain array, on which the rules are stated as they read.
//!
//! Nothing here is fast, and nothing is shared with the kernel, so that tests can hold one against the other.

use super::{Move, MoveKind, Occupant, State};
use crate::board::{Directions, Side, Spot, SpotSet};
use crate::rules::{Condition, Fate, Movement, Ownership, Piece, Rules, Way};

/// The board as the player to move sees it.
#[derive(Clone)]
pub(super) struct Sketch<'a> {
    pub state: &'a State,
    pub rules: &'a Rules,
    pub player: usize,
    pub cells: Vec<Option<Occupant>>,
}

/// What a placement or jump comes to, up to any pick.
pub(super) struct Aftermath<'a> {
    pub board: Sketch<'a>,
    pub captures: bool,
    pub suffocates: bool,
}

impl State {
    pub(super) fn sketch(&self) -> Sketch<'_> {
        let (rules, player) = (self.game().rules(), self.turn().player.into());
        let hidden = if self.outcome().is_some() { SpotSet::EMPTY } else { self.machine.hidden_from(player) };
        let cell = |spot| self.occupant(spot).filter(|_| !hidden.contains(spot));
        Sketch { state: self, rules, player, cells: (0..rules.board.spot_count()).map(cell).collect() }
    }
}

impl<'a> Sketch<'a> {
    pub fn side(&self) -> Side {
        self.rules.sides[self.player]
    }

    pub fn owns(&self, color: usize) -> bool {
        self.rules.ownership != Ownership::Assigned || color == self.player
    }

    pub fn is_own(&self, spot: Spot) -> bool {
        self.cells[spot].is_some_and(|occupant| self.owns(occupant.color))
    }

    pub fn is_enemy(&self, spot: Spot) -> bool {
        self.cells[spot].is_some_and(|Occupant { color, .. }| {
            let friendly = color == self.player || self.rules.partners && color == self.player ^ 2;
            self.rules.ownership != Ownership::Assigned || !friendly
        })
    }

    pub fn is_locked(&self, spot: Spot) -> bool {
        self.state.phase().locked[self.player].contains(spot)
    }

    pub fn spots_with(&self, wanted: impl Fn(Occupant) -> bool) -> SpotSet {
        (0..self.cells.len()).filter(|&spot| self.cells[spot].is_some_and(&wanted)).collect()
    }

    /// Where a piece lands that is dropped on the stack of `spot`.
    pub fn landing(&self, spot: Spot) -> Option<Spot> {
        let stacks = self.rules.board.stack_count()?;
        (spot % stacks..self.cells.len())
            .step_by(stacks)
            .find(|&spot| self.cells[spot].is_none() && !self.is_locked(spot))
    }

    /// Whether the player may use a way of moving from this spot now.
    pub fn is_open(&self, movement: &Movement, from: Spot) -> bool {
        let piece_count = || {
            let colors = (0..self.rules.colors.len()).filter(|&color| self.owns(color));
            let reserves = colors
                .flat_map(|color| (0..self.rules.pieces.len()).map(move |piece| self.state.reserve(color, piece)));
            reserves.map(u64::from).sum::<u64>() + self.spots_with(|occupant| self.owns(occupant.color)).len() as u64
        };
        movement.starts_on().is_none_or(|region| region.seen_from(self.side()).contains(from))
            && movement.when_down_to().is_none_or(|most| piece_count() <= most.into())
    }

    /// The spots that a way passes through between two spots, if it joins them at all.
    pub fn path(&self, way: Way, from: Spot, to: Spot) -> Option<&'a [Spot]> {
        let board = &self.rules.board;
        match way {
            Way::Anywhere => (from != to).then_some(&[]),
            Way::Leap(a, b) => board.leaps(from, a, b).contains(to).then_some(&[]),
            Way::Straight { fewest, most, directions } => {
                board.rays(from, directions.seen_from(self.side())).find_map(|ray| {
                    let between = ray.iter().position(|&spot| spot == to)?;
                    (fewest..=most).contains(&(between + 1)).then(|| &ray[..between])
                })
            }
        }
    }

    /// The enemy that a jump in one of these directions passes over.
    pub fn jumped(&self, directions: Directions, from: Spot, to: Spot) -> Option<Spot> {
        let over = self.path(Way::Straight { fewest: 2, most: 2, directions }, from, to)?[0];
        (self.is_enemy(over) && self.cells[to].is_none()).then_some(over)
    }

    /// Whether the piece on a spot stands in a row of its color of `length` or more.
    pub fn in_row(&self, spot: Spot, length: usize) -> bool {
        let Some(Occupant { color, .. }) = self.cells[spot] else { return false };
        let same = self.spots_with(|occupant| occupant.color == color);
        self.rules.board.runs(&same, Directions::ANY).any(|run| run.len() >= length && run.contains(&spot))
    }

    pub fn aftermath(&self, chosen: Move) -> Aftermath<'a> {
        let (color, to) = (chosen.color(), chosen.to());
        let piece = &self.rules.pieces[chosen.piece()];
        let take = |board: &mut Self, spot: Spot| {
            let converted = board.cells[spot].filter(|_| piece.captives == Fate::Converted);
            board.cells[spot] = converted.map(|captive| Occupant { color, ..captive });
        };

        let mut board = self.clone();
        let mut captures = self.cells[to].is_some();
        if chosen.kind() == MoveKind::Travel {
            board.cells[chosen.from()] = None;
            if let Some(over) = self.jumped(piece.jumps() | piece.chain_jumps(), chosen.from(), to) {
                take(&mut board, over);
                captures = true;
            }
        }
        board.cells[to] = Some(Occupant { color, piece: chosen.piece() });
        let captives = board.captives_on_arrival(piece, to);
        captives.iter().for_each(|spot| take(&mut board, spot));

        let any_enemy = (0..board.cells.len()).any(|spot| board.is_enemy(spot));
        let earns_pick = any_enemy && piece.picks_after_row().is_some_and(|length| board.in_row(to, length));
        let promotion = piece.promotions.iter().find(|promotion| promotion.on.seen_from(self.side()).contains(to));
        if let Some(&crate::rules::Promotion { into: piece, .. }) = promotion.filter(|_| !earns_pick) {
            board.cells[to] = Some(Occupant { color, piece });
        }
        let suffocates = piece.surrounds() && board.surrounded_group(to).is_some();
        Aftermath { board, captures: captures || !captives.is_empty() || earns_pick, suffocates }
    }

    fn captives_on_arrival(&self, piece: &Piece, at: Spot) -> SpotSet {
        let board = &self.rules.board;
        let enemies_next_to = |directions| board.neighbors(at, directions).filter(|&spot| self.is_enemy(spot));
        let mut captives: SpotSet = enemies_next_to(piece.touches().seen_from(self.side())).collect();
        for flank in piece.flanks() {
            for ray in board.rays(at, flank.directions.seen_from(self.side())) {
                let run = ray.iter().take_while(|&&spot| self.is_enemy(spot)).count();
                if ray.get(run).is_some_and(|&end| self.is_own(end)) && flank.exactly.is_none_or(|wanted| run == wanted)
                {
                    captives |= ray[..run].iter().copied().collect();
                }
            }
        }
        if piece.surrounds() {
            enemies_next_to(Directions::ORTHOGONAL)
                .filter_map(|spot| self.surrounded_group(spot))
                .for_each(|group| captives |= group);
        }
        captives
    }

    /// The group of the piece on a spot, if it has no empty spot next to it.
    fn surrounded_group(&self, spot: Spot) -> Option<SpotSet> {
        let (board, color) = (&self.rules.board, self.cells[spot]?.color);
        let group = board.group(spot, &self.spots_with(|occupant| occupant.color == color), Directions::ORTHOGONAL);
        board.around(&group, Directions::ORTHOGONAL).iter().all(|spot| self.cells[spot].is_some()).then_some(group)
    }

    /// The pieces that make a condition about pieces' places hold for a player.
    pub fn witness(&self, condition: &Condition, player: usize) -> Option<SpotSet> {
        let own = Self { player, ..self.clone() };
        let (board, side) = (&self.rules.board, own.side());
        let of_kind =
            |kind: Option<usize>| own.spots_with(|it| own.owns(it.color) && kind.is_none_or(|kind| it.piece == kind));
        let mut by_color = (0..self.rules.colors.len())
            .filter(|&color| own.owns(color))
            .map(|color| own.spots_with(|it| it.color == color));
        match condition {
            Condition::Row(row) => {
                let find = |set: SpotSet| {
                    Some(board.row(&set, row.length, row.exactly, row.directions)?.iter().copied().collect())
                };
                if row.same_shape {
                    (0..self.rules.pieces.len()).map(Some).map(of_kind).find_map(find)
                } else {
                    by_color.find_map(find)
                }
            }
            Condition::Connect { items, directions } => {
                let connecting = |set: SpotSet| {
                    board
                        .groups(set, *directions)
                        .find(|group| items.iter().all(|item| item.seen_from(side).intersects(group)))
                };
                // Every piece that the connection can do without is left out.
                let group = by_color.find_map(connecting)?;
                Some(group.iter().fold(group, |path, spot| connecting(path - SpotSet::single(spot)).unwrap_or(path)))
            }
            Condition::Reach { region, piece } => {
                Some(of_kind(*piece) & *region.seen_from(side)).filter(|spots| !spots.is_empty())
            }
            Condition::Fill(region) => {
                Some(*region.seen_from(side)).filter(|region| by_color.any(|set| region.is_subset(&set)))
            }
            Condition::Captured(_) | Condition::Fewer { .. } | Condition::NoLegalMove => None,
        }
    }
}
