//! The move generator: fills a menu with placements, travels and picks.

use super::kinds::{Kind, Reach, Shifts, Stride};
use super::menu::Menu;
use super::mode::{Context, Mode, feature};
use super::position::Position;
use super::roles::{Role, Stock};
use super::rows::RowFinder;
use super::shifts::pull;
use crate::board::{Bits, Board, Directions, Spot};
use crate::engine::Move;
use crate::rules::{Kinds, NeighborLimit, Whose};

/// Which moves are asked for. The menu may get others too, where the role says that they must be vetted.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub pieces: Kinds,
    pub only_captures: bool,
    /// Set when it is known that no jump is possible.
    pub skip_jumps: bool,
    /// Whether tries at hidden pieces count as placements.
    pub tries: bool,
}

/// The sets that a move is held against.
#[derive(Clone, Copy)]
struct Targets<const W: usize> {
    empty: Bits<W>,
    enemies: Bits<W>,
    /// The enemies that do not stand on a locked spot.
    prey: Bits<W>,
    steps: bool,
    jumps: bool,
}

impl<const W: usize> Position<W> {
    /// Adds placements and travels to a menu.
    #[inline(always)]
    pub fn generate<M: Mode>(&self, cx: Context<'_, W, M>, role: &Role<W>, wanted: Wanted, menu: &mut Menu) {
        let is_general = M::IS_GENERAL && cx.uses(feature::GENERAL_PIECES);
        for stock in &role.stocks {
            if wanted.pieces.contains(stock.first.piece())
                && self.reserve_for(stock.first) > 0
                && !(M::IS_GENERAL && role.has_costs && !self.can_afford(cx.shared(), role.player, stock.first.piece()))
            {
                if M::IS_GENERAL && is_general && role.is_shaped(stock.first.piece()) {
                    if !wanted.only_captures {
                        self.offer_shapes(cx.shared(), role, stock, menu);
                    }
                    continue;
                }
                let spots = self.placements(cx, role, stock, wanted);
                if M::IS_GENERAL && is_general {
                    self.offer_placements(cx, role, stock.first, spots, menu)
                } else {
                    menu.add(stock.first, 1, spots)
                }
            }
        }
        if M::IS_GENERAL && is_general {
            return self.offer_travels(cx, role, wanted, menu);
        }
        if !cx.uses(feature::MOVING) {
            return;
        }
        let enemies = self.enemies(cx, role);
        for mover in &role.movers {
            let (first, kind) = (mover.first, &role.kinds[mover.first.piece()]);
            let pieces = self.by_color[first.color()] & self.of_kind(cx, first.piece());
            if !wanted.pieces.contains(first.piece())
                || pieces.is_empty()
                || mover.waits_for_reserve && self.reserve_for(first) > 0
            {
                continue;
            }
            let targets = Targets {
                empty: role.open - self.occupied,
                enemies,
                prey: enemies & role.open,
                steps: !wanted.only_captures || kind.captures_on_arrival,
                jumps: !wanted.skip_jumps,
            };
            match &kind.shifts {
                Some(shifts)
                    if shifts.until_down_to.is_none_or(|most| self.piece_count(cx, role.player) > most.into()) =>
                {
                    add_shifted(kind, shifts, first, pieces, &targets, menu);
                }
                _ => self.add_piece_by_piece(cx, role, first, pieces, &targets, menu),
            }
        }
    }

    #[inline(always)]
    pub fn piece_count<M: Mode>(&self, cx: Context<'_, W, M>, player: usize) -> u64 {
        self.head_count(cx, Some(player), self.own(cx, player)) as u64 + self.reserve_total(cx, player, None)
    }

    #[inline(always)]
    fn placements<M: Mode>(&self, cx: Context<'_, W, M>, role: &Role<W>, stock: &Stock<W>, wanted: Wanted) -> Bits<W> {
        let kind = &role.kinds[stock.first.piece()];
        let is_open_otherwise = M::IS_GENERAL && cx.uses(feature::TRACKS | feature::SHARING);
        let mut spots = if is_open_otherwise {
            self.open_spots(cx.shared(), role, stock, wanted)
        } else {
            role.resting_spots(self.occupied, stock.allowed)
        };
        let wanted = Wanted { only_captures: wanted.only_captures && !is_open_otherwise, ..wanted };
        if M::IS_GENERAL && cx.uses(feature::CLAIMS) {
            spots &= self.boards_in_play(cx.shared(), role);
        }
        if let Some(stacks) = role.uneven_stacks {
            spots &= lowest_of_each_stack(&cx.rules.board, role.open - self.occupied, stacks);
        }
        if cx.uses(feature::SECRETS) && wanted.tries {
            spots |= stock.allowed & self.hidden_from(cx.shared(), Some(role.player));
        }
        // A piece that captures without making a row needs an enemy next to it.
        let needs_enemy = wanted.only_captures && kind.flank_axes.is_none() && kind.mills.is_none();
        let whose = if M::IS_GENERAL && cx.colors > cx.neutral { Whose::Any } else { Whose::Enemy };
        let next_to_enemy = NeighborLimit { required: true, directions: Directions::ANY, whose };
        for index in 0..kind.neighbor_limits.len() + usize::from(needs_enemy) {
            let limit = kind.neighbor_limits.get(index).unwrap_or(&next_to_enemy);
            let near = cx.adjacency(limit.directions).around(self.pieces_of(cx, role, limit.whose));
            spots = if limit.required { spots & near } else { spots - near };
        }
        match &kind.flank_axes {
            _ if !wanted.only_captures => spots,
            Some(axes) if const { W <= 2 } && cx.has(feature::ARRIVAL_CAPTURES) => {
                spots & axes.targets(self.own(cx, role.player), self.enemies(cx, role))
            }
            _ if kind.captures_on_arrival => spots,
            _ => Bits::EMPTY,
        }
    }

    #[inline(always)]
    fn add_piece_by_piece<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        first: Move,
        pieces: Bits<W>,
        targets: &Targets<W>,
        menu: &mut Menu,
    ) {
        let kind = &role.kinds[first.piece()];
        let piece_count = self.piece_count(cx, role.player);
        for from in pieces.iter() {
            let mut spots = Bits::EMPTY;
            if targets.steps {
                spots |= self.reachable(cx, &kind.onto_empty, from, piece_count) & targets.empty;
            }
            if !kind.onto_enemy.is_empty() {
                spots |= (self.reachable(cx, &kind.onto_enemy, from, piece_count) & targets.prey) - Bits::single(from);
            }
            if targets.jumps && !kind.jumps.is_empty() {
                spots |= jump_landings(kind, from, targets.enemies, false) & targets.empty;
            }
            menu.add(Move::travel(first.color(), first.piece(), from, 0), 1, spots);
        }
    }

    /// Where these ways lead from a spot, whatever stands there.
    #[inline(always)]
    fn reachable<M: Mode>(&self, cx: Context<'_, W, M>, reach: &Reach<W>, from: Spot, piece_count: u64) -> Bits<W> {
        let mut spots = reach.fixed.get(from).copied().unwrap_or_default();
        for open in &reach.others {
            if open.from.contains(from) && open.when_down_to.is_none_or(|most| piece_count <= most.into()) {
                spots |=
                    if open.way == Stride::Anywhere { cx.spots } else { self.travel(&cx.rules.board, open.way, from) };
            }
        }
        spots
    }

    #[inline(never)]
    fn travel(&self, board: &Board, way: Stride, from: Spot) -> Bits<W> {
        match way {
            Stride::Anywhere => board.spots().resized(),
            Stride::Leap(a, b) => board.leaps(from, a, b).resized(),
            Stride::Straight { fewest, most, directions } => {
                let mut spots = Bits::EMPTY;
                for ray in board.rays(from, directions) {
                    for (steps, &spot) in (1..=most).zip(ray) {
                        if steps >= fewest {
                            spots.insert(spot);
                        }
                        if self.occupied.contains(spot) {
                            break;
                        }
                    }
                }
                spots
            }
        }
    }

    /// Where the piece that has just arrived can chain-jump to.
    #[inline(always)]
    pub fn chain_landings<M: Mode>(&self, cx: Context<'_, W, M>, role: &Role<W>) -> Bits<W> {
        let arrival = self.turn.arrival;
        jump_landings(&role.kinds[arrival.piece()], arrival.to(), self.enemies(cx, role), true)
            & (role.open - self.occupied)
    }

    /// The enemies that the piece that has just made a row may pick.
    #[inline(always)]
    pub fn pickable<M: Mode>(&self, cx: Context<'_, W, M>, role: &Role<W>) -> Bits<W> {
        let (enemies, mills) = (self.enemies(cx, role), &role.kinds[self.turn.arrival.piece()].mills);
        match mills {
            Some(mills) => self.outside_rows(cx, mills, enemies),
            None => enemies,
        }
    }

    /// Those of some pieces that stand in no row of their color, or all of them if each does.
    #[inline(always)]
    pub fn outside_rows<M: Mode>(&self, cx: Context<'_, W, M>, rows: &RowFinder, pieces: Bits<W>) -> Bits<W> {
        let mut loose = Bits::EMPTY;
        for spot in pieces.iter() {
            loose.insert_if(spot, !rows.passes_through(&self.by_color[self.occupant(cx, spot).color], spot));
        }
        if loose.is_empty() { pieces } else { loose }
    }
}

#[inline(always)]
fn add_shifted<const W: usize>(
    kind: &Kind<W>,
    shifts: &Shifts<W>,
    first: Move,
    pieces: Bits<W>,
    targets: &Targets<W>,
    menu: &mut Menu,
) {
    let covers = !kind.onto_enemy.is_empty();
    if targets.steps || covers {
        let empty = if targets.steps { targets.empty } else { Bits::EMPTY };
        for &(distance, onto_empty, onto_enemy) in &shifts.steps {
            let mut sources = pull(empty, distance) & onto_empty;
            if covers {
                sources |= pull(targets.prey, distance) & onto_enemy;
            }
            menu.add(first.advanced(distance as u32), Move::BOTH_ENDS, pieces & sources);
        }
    }
    if targets.jumps {
        for &((over, landing), sources) in &shifts.jumps {
            let sources = pieces & sources & pull(targets.enemies, over) & pull(targets.empty, landing);
            menu.add(first.advanced(landing as u32), Move::BOTH_ENDS, sources);
        }
    }
}

/// The spots, empty or not, that lie right behind an enemy next to `from`.
#[inline(always)]
fn jump_landings<const W: usize>(kind: &Kind<W>, from: Spot, enemies: Bits<W>, only_chains: bool) -> Bits<W> {
    let mut landings = Bits::EMPTY;
    for jump in &kind.jumps[from] {
        landings.insert_if(jump.to.into(), enemies.contains(jump.over.into()) & (jump.chains | !only_chains));
    }
    landings
}

#[inline(never)]
pub(super) fn lowest_of_each_stack<const W: usize>(board: &Board, spots: Bits<W>, stacks: usize) -> Bits<W> {
    (0..stacks)
        .filter_map(|bottom| (bottom..board.spot_count()).step_by(stacks).find(|&spot| spots.contains(spot)))
        .collect()
}
