//! Moves along a track. A *place* counts along a player's track from 1, and 0 is the reserve.

mod convey;
mod race;

use super::general::{Guard, Unit};
use super::generate::Wanted;
use super::menu::Menu;
use super::mode::{Shared, feature};
use super::position::Position;
use super::roles::{Role, Stock};
use crate::board::{Bits, Side, Spot};
use crate::engine::Move;
use crate::engine::roll::each_of;
use crate::rules::{Kinds, Method, MoveLimit, Piece, Racing, Region, Rules, Way};
pub(super) use race::Race;

/// One player's track.
#[derive(Default)]
pub(super) struct Track {
    spots: Vec<Spot>,
    /// By spot, its place, or 0 if it is not on the track.
    places: Vec<u16>,
}

impl Track {
    pub fn new(rules: &Rules, player: usize) -> Self {
        let (spots, mut places) = (rules.tracks.of(player).to_vec(), vec![0; rules.board.spot_count()]);
        (1..).zip(&spots).for_each(|(place, &spot)| places[spot] = place);
        Self { spots, places }
    }

    #[inline(always)]
    pub fn place_of(&self, spot: Spot) -> Option<usize> {
        Some(self.places[spot].into()).filter(|&place| place > 0)
    }

    #[inline(always)]
    fn spot_at(&self, place: usize) -> Option<Spot> {
        self.spots.get(place.wrapping_sub(1)).copied()
    }

    /// Where a piece ends that bounces on its way to a place past the last.
    fn rebound(&self, place: usize) -> Option<Spot> {
        self.spot_at((2 * self.spots.len()).checked_sub(place)?)
    }
}

/// What one kind of piece does on its track.
pub(super) struct Runner<const W: usize> {
    /// Its ways along it: to where there is room, and onto prey.
    moves: Vec<Guard<W>>,
    covers: Vec<Guard<W>>,
    racing: Racing,
    barriers: Bits<W>,
    enters_on: Option<Bits<W>>,
    /// Where all must be for it to finish.
    home: Option<Bits<W>>,
    /// Whether each of `moves` is free of `onto`, and so may finish.
    open_ended: Vec<bool>,
}

impl<const W: usize> Runner<W> {
    pub fn of(piece: &Piece, side: Side, stops_on: Bits<W>, any_prey: Kinds) -> Option<Box<Self>> {
        let spots = |region: &Option<Box<Region>>| region.as_ref().map(|it| it.seen_from(side).resized());
        let moves = || piece.moves.iter().filter(|movement| movement.way == Way::Track);
        let covers = piece.captures.iter().filter(|capture| capture.method == Method::Cover(Way::Track));
        let prey = |named| if named == Kinds::ALL { any_prey } else { named };
        let has_no_onto = |limits: &[_]| !limits.iter().any(|it| matches!(it, MoveLimit::Onto(_)));
        piece.runs_a_track().then(|| {
            Box::new(Self {
                moves: moves().map(|it| Guard::new(&it.limits, Kinds::ALL, stops_on, side)).collect(),
                covers: covers.map(|it| Guard::new(&it.limits, prey(it.prey), stops_on, side)).collect(),
                racing: piece.racing.clone(),
                barriers: spots(&piece.racing.barriers).unwrap_or_default(),
                enters_on: spots(&piece.racing.enters_on),
                home: piece.racing.finish.as_ref().and_then(|finish| spots(&finish.only_from)),
                open_ended: moves().map(|it| has_no_onto(&it.limits)).collect(),
            })
        })
    }
}

impl<const W: usize> Position<W> {
    /// Whether a piece may pass over the places that lie between two.
    fn may_pass(&self, cx: Shared<'_, W>, role: &Role<W>, runner: &Runner<W>, low: usize, high: usize) -> bool {
        let Racing { blocked_by_row, blocked_by_stack, .. } = runner.racing;
        if runner.barriers.is_empty() && blocked_by_row.or(blocked_by_stack).is_none() {
            return true;
        }
        let foes = |spot| {
            role.army
                .foes
                .iter()
                .map(|&foe| self.head_count(cx, Some(foe), self.by_color[foe] & Bits::single(spot)))
                .sum::<usize>()
        };
        let mut row = 0;
        (low + 1..high).filter_map(|place| role.army.track.spot_at(place)).all(|spot| {
            let count = foes(spot) as u32;
            row = if count > 0 { row + 1 } else { 0 };
            !runner.barriers.contains(spot)
                && blocked_by_stack.is_none_or(|it| count < it)
                && blocked_by_row.is_none_or(|it| row < it)
        })
    }

    /// The spots to which the roll leads from a place, whatever is on them.
    fn ends(&self, cx: Shared<'_, W>, role: &Role<W>, runner: &Runner<W>, place: usize, backward: bool) -> Bits<W> {
        let (track, mut ends) = (&role.army.track, Bits::EMPTY);
        for steps in each_of(self.steps(cx)) {
            let goal = if backward { place.saturating_sub(steps) } else { place + steps };
            let end =
                track.spot_at(goal).or_else(|| track.rebound(goal).filter(|_| runner.racing.bounces && !backward));
            if let Some(end) = end.filter(|_| self.may_pass(cx, role, runner, place.min(goal), place.max(goal))) {
                ends.insert(end);
            }
        }
        track.spot_at(place).into_iter().for_each(|start| ends.remove(start));
        ends
    }

    /// Those of some spots whose piece a runner of this role could cover, its kind aside.
    fn coverable(&self, cx: Shared<'_, W>, role: &Role<W>, spots: Bits<W>) -> Bits<W> {
        let (track, prey) = (
            &role.army.track,
            if spots.intersects(&self.occupied) { self.prey(cx, role) & spots } else { Bits::EMPTY },
        );
        let is_paired = |spot: Spot| {
            let piece = self.occupant(cx, spot);
            let beside = track.place_of(spot).into_iter().flat_map(|place| [place - 1, place + 1]);
            piece.color != cx.neutral
                && cx.rules.pieces_of(piece.color)[piece.piece].racing.is_safe_in_pairs
                && beside
                    .filter_map(|place| track.spot_at(place))
                    .any(|other| self.by_color[piece.color].contains(other))
        };
        prey.iter().filter(|&spot| !is_paired(spot)).collect()
    }

    /// Those of some spots on which a piece from a spot, or from the reserve, may land.
    fn landings_on_track(
        &self,
        cx: Shared<'_, W>,
        role: &Role<W>,
        runner: &Runner<W>,
        from: Option<Spot>,
        ends: Bits<W>,
        quiet: bool,
    ) -> Bits<W> {
        let open = |guard: &Guard<W>, spots: Bits<W>| match from {
            _ if spots.is_empty() => spots,
            Some(from) if self.is_open_from(cx, role, guard, from) => spots & guard.onto,
            None if guard.from.is_none() && !guard.terms.first_move => {
                self.meeting(cx, role, &guard.terms, spots & guard.onto)
            }
            _ => Bits::EMPTY,
        };
        let (ends, mut spots) = (ends & role.open, Bits::EMPTY);
        for guard in runner.moves.iter().filter(|_| quiet) {
            spots |= open(guard, ends & self.room(cx, role.player));
        }
        for guard in &runner.covers {
            spots |= open(guard, self.only(cx, guard.terms.prey, self.coverable(cx, role, ends)));
        }
        spots
    }

    fn is_open_from(&self, cx: Shared<'_, W>, role: &Role<W>, guard: &Guard<W>, from: Spot) -> bool {
        guard.from.is_none_or(|spots| spots.contains(from))
            && !self.meeting(cx, role, &guard.terms, Bits::single(from)).is_empty()
    }

    /// Where the piece on a spot can go along the track: onto prey, and if that is wanted, to where there is room.
    #[inline(never)]
    pub fn track_targets(
        &self,
        cx: Shared<'_, W>,
        role: &Role<W>,
        runner: &Runner<W>,
        from: Spot,
        quiet: bool,
    ) -> Bits<W> {
        let Some(place) = role.army.track.place_of(from) else { return Bits::EMPTY };
        let backward = runner.racing.retreats && !self.can_go_on(cx, role);
        self.landings_on_track(cx, role, runner, Some(from), self.ends(cx, role, runner, place, backward), quiet)
    }

    /// Whether a player can enter, go on or finish with any piece.
    fn can_go_on(&self, cx: Shared<'_, W>, role: &Role<W>) -> bool {
        let runs = |first: Move| role.army.units[first.piece()].runner.as_deref();
        let enters = |stock: &Stock<W>| {
            runs(stock.first).is_some()
                && self.reserve_for(stock.first) > 0
                && !self.entries(cx, role, stock.first, true).is_empty()
        };
        let goes_on = |runner, from| {
            role.army.track.place_of(from).is_some_and(|place| {
                let ends = self.ends(cx, role, runner, place, false);
                !self.landings_on_track(cx, role, runner, Some(from), ends, true).is_empty()
                    || self.can_finish_from(cx, role, runner, from)
            })
        };
        role.stocks.iter().any(enters)
            || role.movers.iter().filter(|mover| !mover.waits_for_reserve || self.reserve_for(mover.first) == 0).any(
                |mover| {
                    let pieces = self.by_color[role.player] & self.of_kind(cx, mover.first.piece());
                    runs(mover.first).is_some_and(|runner| pieces.iter().any(|from| goes_on(runner, from)))
                },
            )
    }

    /// Where a placement like `first` can enter the track: onto prey, and if that is wanted, where there is room.
    #[inline(never)]
    pub fn entries(&self, cx: Shared<'_, W>, role: &Role<W>, first: Move, quiet: bool) -> Bits<W> {
        let Some(runner) = &role.army.units[first.piece()].runner else { return Bits::EMPTY };
        let ends = match runner.enters_on {
            Some(spots) if self.steps(cx) != 0 => spots,
            _ => self.ends(cx, role, runner, 0, false),
        };
        self.landings_on_track(cx, role, runner, None, ends, quiet)
    }

    /// In a game with tracks or shared spots, where a stock's piece may be placed, its limits aside.
    #[inline(never)]
    pub fn open_spots(&self, cx: Shared<'_, W>, role: &Role<W>, stock: &Stock<W>, wanted: Wanted) -> Bits<W> {
        let unit = &role.army.units[stock.first.piece()];
        let quiet = !wanted.only_captures || !unit.on_arrival.is_empty();
        stock.allowed
            & match unit.runner {
                Some(_) => self.entries(cx, role, stock.first, quiet),
                None if quiet => self.room(cx, stock.first.color()),
                None => Bits::EMPTY,
            }
    }

    /// Whether so many steps take the piece at a place past the end, as its rules ask.
    fn finishes_by(&self, cx: Shared<'_, W>, role: &Role<W>, runner: &Runner<W>, place: usize, steps: usize) -> bool {
        let (Some(finish), track, own) = (&runner.racing.finish, &role.army.track, self.by_color[role.player]) else {
            return false;
        };
        let none_waits = || self.reserve_total(cx, role.player, None) == 0;
        let is_last = || none_waits() && own.iter().all(|spot| track.place_of(spot).is_none_or(|other| other >= place));
        let exit = track.spots.len() + 1;
        place + steps >= exit
            && runner.home.is_none_or(|home| own.is_subset(&home) && none_waits())
            && (place + steps == exit || finish.by_any_roll || finish.last_overshoots && is_last())
    }

    fn can_finish_from(&self, cx: Shared<'_, W>, role: &Role<W>, runner: &Runner<W>, from: Spot) -> bool {
        role.army.track.place_of(from).is_some_and(|place| {
            each_of(self.steps(cx)).any(|steps| self.finishes_by(cx, role, runner, place, steps))
                && self.may_pass(cx, role, runner, place, role.army.track.spots.len() + 1)
                && runner
                    .moves
                    .iter()
                    .zip(&runner.open_ended)
                    .any(|(guard, &is_open)| is_open && self.is_open_from(cx, role, guard, from))
        })
    }

    /// Adds the moves by which some pieces of one kind finish.
    #[inline(never)]
    pub fn offer_finishes(&self, cx: Shared<'_, W>, role: &Role<W>, unit: &Unit<W>, pieces: Bits<W>, menu: &mut Menu) {
        if let Some(runner) = unit.runner.as_ref().filter(|runner| runner.racing.finish.is_some()) {
            let ready: Bits<W> = pieces.iter().filter(|&from| self.can_finish_from(cx, role, runner, from)).collect();
            menu.add(Move::finish(0), 1, ready);
        }
    }

    /// Notes where a placement or a travel begins, and whether it bounces.
    #[inline(always)]
    pub fn note_setting_out(&mut self, cx: Shared<'_, W>, role: &Role<W>, plain: Move) {
        if cx.uses(feature::TRACKS) {
            let (track, from) = (&role.army.track, plain.travels().then(|| plain.from()));
            let bounces = role.army.units[plain.piece()].runner.as_ref().is_some_and(|runner| runner.racing.bounces);
            let place = from.map_or(Some(0), |from| track.place_of(from)).filter(|_| bounces);
            let rebounds = |goal: usize| goal > track.spots.len() && track.rebound(goal) == Some(plain.to());
            self.agenda.rebounds =
                place.is_some_and(|place| each_of(self.steps(cx)).any(|steps| rebounds(place + steps)));
            self.agenda.set_out = from.map(|spot| spot as u16);
        }
    }
}
