//! Pieces of any description: the strategies for finding, vetting and making moves that take every primitive.
//!
//! A game uses them for all its pieces if any piece needs more than the specialised strategies have. Menus, checks and
//! the turn machine are the same for both.

mod army;
mod captures;
mod castling;
mod counted;
mod draw;
mod errands;
mod generate;
mod jumps;
mod make;
mod marks;
mod paths;
mod probes;
mod promotions;
mod pushes;
mod rays;
mod royals;
mod runs;
mod shapes;
mod slides;
mod walks;
mod ways;

pub(super) use army::{Army, Unit};
pub(super) use marks::Marks;
pub(super) use probes::Probing;
pub(super) use slides::Slides;
pub(super) use ways::Guard;

use crate::board::Bits;
use crate::rules::{Ban, Fate, Kinds, Method, MoveLimit, Piece, Power, Region, Rules};
use castling::Castle;

/// What holds for the pieces of all players.
#[derive(Default)]
pub(super) struct General<const W: usize> {
    castles: Vec<Castle<W>>,
    /// Where the pieces that castle start, without their partners.
    castlers: Bits<W>,
    /// A color, a kind, and where such a piece cannot be captured.
    shelters: Vec<(usize, usize, Bits<W>)>,
    /// Likewise, where such a piece is taken by being enclosed. Those spots are among its shelters.
    sieges: Vec<(usize, usize, Bits<W>)>,
    hostile: Bits<W>,
    /// Whether a chain remembers the spots that it has left.
    keeps_trail: bool,
    /// The neutral kinds that some way of capturing names.
    hunted: Kinds,
    /// By spot, all those of its column.
    columns: Vec<Bits<W>>,
    /// Whether a threat can be read from the tables of covering, without playing the enemy's move.
    reads_threats: bool,
    /// Whether there is no threat but those in the tables, though look-ahead or a player being out may void some.
    bounds_threats: bool,
    /// Whether a piece remembers the kind that it first was.
    pub keeps_origins: bool,
}

impl<const W: usize> General<W> {
    pub fn new(rules: &Rules, fast: bool) -> Self {
        let board = &rules.board;
        let (mut shelters, mut sieges) = (Vec::new(), Vec::new());
        for color in 0..rules.color_count() {
            let side = rules.sides[color.min(rules.players - 1)];
            let spots = |region: Option<Region>| region.map_or(Bits::EMPTY, |it| it.seen_from(side).resized());
            for (kind, piece) in rules.pieces_of(color).iter().enumerate() {
                let (safe, enclosed) = (spots(piece.safe_on), spots(piece.enclosed_on));
                shelters.extend(Some((color, kind, safe | enclosed)).filter(|it| !it.2.is_empty()));
                sieges.extend(Some((color, kind, enclosed - safe)).filter(|it| !it.2.is_empty()));
            }
        }
        let column = |x| board.spots().iter().filter(|&spot| board.coordinates(spot)[0] == x).collect();
        let columns: Vec<Bits<W>> = (1..=board.sizes()[0]).map(column).collect();
        let column_of = |spot| columns.iter().copied().find(|column| column.contains(spot)).unwrap_or_default();
        let leaves_covering_free = |ban: &Ban| match ban {
            Ban::Placing | Ban::QuietMove => true,
            Ban::Moving | Ban::Capture | Ban::RepeatedBoard | Ban::PreviousBoard => false,
        };
        let castles = Castle::all(rules);
        let bounds_threats = fast
            && !rules.has_counts_or_dice()
            && rules.every_piece().all(threatens_by_table)
            && rules.phases.iter().flat_map(|phase| &phase.bans).all(leaves_covering_free);
        let looks_ahead = rules.check_after_effects || rules.phases.iter().any(|phase| !phase.forbidden.is_empty());
        Self {
            castlers: castles.iter().map(|castle| castle.from).collect(),
            castles,
            shelters,
            sieges,
            hostile: rules.hostile.resized(),
            keeps_trail: rules.every_piece().any(|piece| piece.has(Power::NeverRevisits)),
            hunted: rules.hunted_kinds(),
            columns: (0..board.spot_count()).map(column_of).collect(),
            reads_threats: bounds_threats && !looks_ahead && !rules.effect_reach().puts_out,
            bounds_threats,
            keeps_origins: rules.every_piece().any(|piece| piece.captives == Fate::Demoted),
        }
    }
}

/// Whether what a piece could take, and whether it could be taken, depends only on where the pieces stand.
fn threatens_by_table(piece: &Piece) -> bool {
    let Piece {
        captures,
        captives,
        safe_on,
        enclosed_on,
        footprint,
        powers,
        stops_on: _,
        moves: _,
        placing: _,
        promotions: _,
        name: _,
        glyphs: _,
        reserve: _,
        start: _,
        costs: _,
        // No game with a track has a royal piece.
        racing: _,
    } = piece;
    let is_fixed = |limit: &MoveLimit| match limit {
        MoveLimit::From(_) | MoveLimit::Onto(_) | MoveLimit::FirstMove => true,
        MoveLimit::DownTo(_) | MoveLimit::If(_) => false,
    };
    let only_covers = captures.iter().all(|capture| match capture.method {
        Method::Cover(_) => capture.limits.iter().all(is_fixed),
        Method::Jump { .. } | Method::Flank(_) | Method::Touch(_) | Method::Surround | Method::Row(_) => false,
        Method::PushOff | Method::Enclose | Method::Run { .. } => false,
    });
    // A piece that goes back to its owner's reserve can keep its like from moving.
    let spares_enemy_reserve = match captives {
        Fate::Removed | Fate::Reincarnated | Fate::Demoted => true,
        Fate::Converted | Fate::Returned | Fate::Swapped => false,
    };
    let is_harmless = |power: &Power| match power {
        Power::EnPassant => !piece.has(Power::Royal),
        Power::MovesWhileInReserve | Power::MustCapture | Power::Beats(_) | Power::Through(_) | Power::Royal => true,
        Power::Castles { .. } | Power::LongestCapture | Power::CaptivesStay => true,
        Power::NeverTurnsBack | Power::KeepsDirection | Power::MayStop | Power::Neutral => true,
        Power::ChangesDirection | Power::NeverRevisits | Power::CapturesOn => true,
        Power::Pushes(_) => false,
    };
    only_covers
        && spares_enemy_reserve
        && safe_on.or(*enclosed_on).is_none()
        && footprint.is_none()
        && powers.iter().all(is_harmless)
}
