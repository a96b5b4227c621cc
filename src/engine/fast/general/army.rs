//! One player's pieces, compiled.

use super::jumps::JumpRule;
use super::paths::Paths;
use super::promotions::Promotions;
use super::pushes::Pushing;
use super::shapes::{Pose, poses_of};
use super::ways::{Guard, WayMaker, Ways};
use super::{General, counted};
use crate::board::{Bits, Board, Directions, Side, Spot, SpotSet};
use crate::engine::fast::rows::RowFinder;
use crate::engine::fast::tracks::{Runner, Track};
use crate::rules::{
    Fate, Flank, Kinds, Leg, Method, MoveLimit, Ownership, Piece, PlacingLimit, Power, Rules, Test, Way,
};

/// How many kinds of piece are looked up at once.
pub(super) const BLOCK: usize = 8;

/// Empty in a game that does without the general strategies.
#[derive(Default)]
pub(in crate::engine::fast) struct Army<const W: usize> {
    /// By piece.
    pub units: Vec<Unit<W>>,
    pub track: Track,
    pub(super) paths: Option<Paths<W>>,
    /// Set if its pieces have no moves but [those that count their line](super::counted::widest).
    pub(super) counted: Option<u32>,
    /// By block of kinds and then by spot, the `threatens_from` of each. Empty unless something is royal.
    pub(super) threats: Vec<Vec<[Bits<W>; BLOCK]>>,
    /// The pieces that can be in reserve, and do not move while one is.
    pub(super) waiting: Kinds,
    pub royals: Kinds,
    /// Those, and the pieces that can become one of them.
    pub(super) heirs: Kinds,
    /// The pieces that must capture as many as possible.
    pub longest: Kinds,
    /// The players whose pieces are enemies.
    pub foes: Vec<usize>,
    /// Whether a move that leaves no check can still be illegal for what it threatens.
    pub spares_checkmate: bool,
}

/// What one kind of piece can do.
pub(in crate::engine::fast) struct Unit<const W: usize> {
    /// Its ways of moving and covering, by what opens them.
    pub(super) ways: Vec<Ways<W>>,
    /// By spot, from where it might cover a piece there. Empty unless something is royal.
    pub threatens_from: Vec<Bits<W>>,
    pub(super) jumps: Vec<JumpRule<W>>,
    pub on_arrival: Vec<(Arrival, Guard<W>)>,
    pub takes_runs: bool,
    pub runner: Option<Box<Runner<W>>>,
    pub placing_tests: Vec<Test>,
    pub(super) pushing: Option<Box<Pushing<W>>>,
    /// Empty if it takes up one spot.
    pub(super) poses: Vec<Pose<W>>,
    pub(super) promotions: Promotions<W>,
    pub stops_on: Bits<W>,
    /// It is not placed in a column with an own piece of these kinds.
    pub shuns: Kinds,
    pub spares_checkmate: bool,
    /// The straight ways that lay it open to capture en passant. `None` if it has no such rule.
    pub(super) en_passant: Option<Vec<Dash>>,
    /// By spot, where those ways may lead. Empty without such a rule.
    pub dash_ends: Vec<Bits<W>>,
    pub has_first_move: bool,
    pub waits_for_reserve: bool,
    pub captives: Fate,
    pub(super) chain: ChainRules,
}

/// A straight way of two steps or more, and the regions to which its ends are limited.
pub(super) struct Dash {
    pub leg: Leg,
    pub from: Option<SpotSet>,
    pub onto: Option<SpotSet>,
}

impl Dash {
    fn ends<'a>(&'a self, board: &'a Board, from: Spot) -> impl Iterator<Item = Spot> + 'a {
        let rays = board.rays(from, self.leg.directions).filter(move |_| self.from.is_none_or(|it| it.contains(from)));
        rays.flat_map(|ray| ray.iter().copied().take(self.leg.most).skip(1))
    }
}

/// A capture that follows an arrival, with directions as they are on the board.
pub(in crate::engine::fast) enum Arrival {
    Flank(Flank),
    Touch(Directions),
    Surround,
    Row(RowFinder),
    Enclose,
    Run { ahead: bool },
}

#[derive(Default)]
pub(super) struct ChainRules {
    pub captives_stay: bool,
    pub never_turns_back: bool,
    pub keeps_direction: bool,
    pub changes_direction: bool,
    pub never_revisits: bool,
    pub captures_on: bool,
    pub may_stop: bool,
}

impl<const W: usize> Army<W> {
    /// `lanes_left` is how many more lanes the game may put into tables.
    pub fn new(rules: &Rules, general: &General<W>, player: usize, fast: bool, lanes_left: &mut usize) -> Self {
        let (pieces, side) = (rules.pieces_of(player), rules.sides[player]);
        let having = |power| (0..pieces.len()).filter(|&kind| pieces[kind].has(power)).collect();
        let units: Vec<_> =
            (0..pieces.len()).map(|kind| Unit::new(rules, &pieces[kind], kind, side, fast, lanes_left)).collect();
        let is_foe = |&other: &usize| other != player && !(rules.partners && other == player ^ 2);
        let royals: Kinds = having(Power::Royal);
        let is_heir = |&kind: &usize| royals.iter().any(|royal| royal == kind || pieces[kind].can_become(royal));
        let (spots, is_assigned) = (rules.board.spot_count(), rules.ownership == Ownership::Assigned);
        let threats_of = |block: &[Unit<W>]| {
            let sources = |index: usize, spot: Spot| block.get(index).map_or(Bits::EMPTY, |it| it.threatens_from[spot]);
            (0..block[0].threatens_from.len()).map(|spot| std::array::from_fn(|index| sources(index, spot))).collect()
        };
        Self {
            paths: (fast && is_assigned).then(|| Paths::new(&units, &general.castles, player, spots)).flatten(),
            counted: counted::widest(&units, &rules.board).filter(|_| is_assigned && general.castles.is_empty()),
            threats: units.chunks(BLOCK).map(threats_of).collect(),
            waiting: (0..pieces.len())
                .filter(|&kind| units[kind].waits_for_reserve && rules.can_be_in_reserve(&pieces[kind]))
                .collect(),
            royals,
            heirs: (0..pieces.len()).filter(is_heir).collect(),
            longest: having(Power::LongestCapture),
            foes: (0..rules.players).filter(is_foe).filter(|_| is_assigned).collect(),
            track: Track::new(rules, player),
            spares_checkmate: units.iter().any(|unit| unit.spares_checkmate),
            units,
        }
    }

    /// Whether it has the table from which a move is [drawn](super::draw), and no placement gives a choice.
    pub fn can_draw(&self, mut placed: impl Iterator<Item = usize>) -> bool {
        match self.paths {
            Some(_) => placed.all(|kind| !self.units[kind].promotions.offers_choice_on_placing()),
            None => self.counted.is_some() && placed.next().is_none(),
        }
    }
}

impl<const W: usize> Unit<W> {
    /// Whether `ways` holds all its moves but castling.
    pub fn only_goes_by_its_ways(&self) -> bool {
        self.runner.is_none() && self.jumps.is_empty() && self.pushing.is_none() && self.poses.is_empty()
    }

    fn new(rules: &Rules, piece: &Piece, kind: usize, side: Side, fast: bool, lanes_left: &mut usize) -> Self {
        let Piece {
            placing,
            moves,
            stops_on,
            captures,
            captives,
            promotions,
            powers,
            footprint,
            safe_on: _,
            enclosed_on: _,
            name: _,
            glyphs: _,
            reserve: _,
            start: _,
            costs: _,
            // The runner has it.
            racing: _,
        } = piece;
        let board = &rules.board;
        let mut limits = moves.iter().flat_map(|it| &it.limits).chain(captures.iter().flat_map(|it| &it.limits));
        let mut unit = Self {
            ways: Vec::new(),
            threatens_from: Vec::new(),
            jumps: Vec::new(),
            on_arrival: Vec::new(),
            takes_runs: piece.takes_runs(),
            runner: None,
            placing_tests: Vec::new(),
            pushing: None,
            poses: footprint.as_deref().map(poses_of).unwrap_or_default(),
            promotions: Promotions::new(promotions, kind, side),
            stops_on: stops_on.map_or(*board.spots(), |region| *region.seen_from(side)).resized(),
            shuns: Kinds::NONE,
            spares_checkmate: false,
            en_passant: None,
            dash_ends: Vec::new(),
            has_first_move: limits.any(|limit| *limit == MoveLimit::FirstMove),
            waits_for_reserve: true,
            captives: *captives,
            chain: ChainRules::default(),
        };
        for limit in placing {
            match limit {
                PlacingLimit::NoColumnWith(other) => unit.shuns = unit.shuns.with(Kinds::only(*other)),
                PlacingLimit::NoCheckmate => unit.spares_checkmate = true,
                PlacingLimit::If(test) => unit.placing_tests.push(test.clone()),
                // These are in the stocks and the kinds of every game.
                PlacingLimit::On(_) | PlacingLimit::NextTo(_) => {}
            }
        }
        let mut maker = WayMaker::new(board, side, fast, lanes_left);
        for power in powers {
            match *power {
                Power::MovesWhileInReserve => unit.waits_for_reserve = false,
                Power::Through(whose) => maker.passes.push(whose),
                Power::EnPassant => unit.en_passant = Some(dashes(piece, side)),
                Power::CaptivesStay => unit.chain.captives_stay = true,
                Power::NeverTurnsBack => unit.chain.never_turns_back = true,
                Power::KeepsDirection => unit.chain.keeps_direction = true,
                Power::ChangesDirection => unit.chain.changes_direction = true,
                Power::NeverRevisits => unit.chain.never_revisits = true,
                Power::CapturesOn => unit.chain.captures_on = true,
                Power::Pushes(most) => {
                    let steps = moves.iter().filter_map(|movement| {
                        let Way::Straight { fewest: 1, directions, most: _ } = movement.way else { return None };
                        Some((
                            directions.seen_from(side),
                            Guard::new(&movement.limits, Kinds::ALL, unit.stops_on, side),
                        ))
                    });
                    unit.pushing = Some(Box::new(Pushing { most, steps: steps.collect(), topples: Kinds::NONE }));
                }
                Power::MayStop => unit.chain.may_stop = true,
                Power::Neutral => unit.waits_for_reserve = false,
                // These are matters of the army, the role or the whole game.
                Power::Royal | Power::LongestCapture | Power::MustCapture | Power::Beats(_) | Power::Castles { .. } => {
                }
            }
        }
        if let Some(dashes) = &unit.en_passant {
            let ends = |from| dashes.iter().flat_map(|dash| dash.ends(board, from)).collect();
            unit.dash_ends = (0..board.spot_count()).map(ends).collect();
        }
        for movement in moves.iter().filter(|movement| movement.way != Way::Track) {
            maker.add(movement.way, Guard::new(&movement.limits, Kinds::ALL, unit.stops_on, side), false);
        }
        // Where some neutral pieces are prey, a way that does not name them has to leave them out.
        let any = if rules.hunted_kinds().is_empty() { Kinds::ALL } else { (0..rules.owned_pieces().len()).collect() };
        unit.runner = Runner::of(piece, side, unit.stops_on, any);
        for capture in captures {
            let prey = if capture.prey == Kinds::ALL { any } else { capture.prey };
            let guard = Guard::new(&capture.limits, prey, unit.stops_on, side);
            let arrival = match capture.method {
                Method::Cover(Way::Track) => continue,
                Method::Cover(way) => {
                    maker.add(way, guard, true);
                    continue;
                }
                Method::Jump { directions, chains, flies } => {
                    unit.jumps.push(JumpRule::new(board, directions.seen_from(side), chains, flies, guard));
                    continue;
                }
                Method::Flank(flank) => Arrival::Flank(Flank { directions: flank.directions.seen_from(side), ..flank }),
                Method::Touch(directions) => Arrival::Touch(directions.seen_from(side)),
                Method::PushOff => {
                    let kinds = if prey == Kinds::ALL { (0..rules.owned_pieces().len()).collect() } else { prey };
                    unit.pushing.iter_mut().for_each(|pushing| pushing.topples = pushing.topples.with(kinds));
                    continue;
                }
                Method::Enclose => Arrival::Enclose,
                Method::Run { ahead } => Arrival::Run { ahead },
                Method::Surround => Arrival::Surround,
                Method::Row(length) => Arrival::Row(RowFinder::new(board, length, false, Directions::ANY, fast)),
            };
            unit.on_arrival.push((arrival, guard));
        }
        (unit.ways, unit.threatens_from) = maker.finish(rules.every_piece().any(|piece| piece.has(Power::Royal)));
        unit
    }
}

fn dashes(piece: &Piece, side: Side) -> Vec<Dash> {
    let covers = piece.captures.iter().filter_map(|capture| {
        if let Method::Cover(way) = capture.method { Some((way, &capture.limits)) } else { None }
    });
    let ways = piece.moves.iter().map(|movement| (movement.way, &movement.limits)).chain(covers);
    ways.filter_map(|(way, limits)| {
        let leg = way.straight_leg().filter(|leg| leg.most > 1)?;
        let mut dash = Dash { leg: Leg { directions: leg.directions.seen_from(side), ..leg }, from: None, onto: None };
        for limit in limits {
            match limit {
                MoveLimit::From(region) => dash.from = Some(*region.seen_from(side)),
                MoveLimit::Onto(region) => dash.onto = Some(*region.seen_from(side)),
                MoveLimit::DownTo(_) | MoveLimit::FirstMove | MoveLimit::If(_) => {}
            }
        }
        Some(dash)
    })
    .collect()
}
