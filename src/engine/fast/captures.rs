//! What a placement or travel captures, worked out without making it.

use super::kinds::Kind;
use super::mode::{Context, Mode, Shared, feature};
use super::position::{Position, piece_key};
use super::roles::Role;
use super::rows::RowFinder;
use crate::board::{Bits, Board, Spot};
use crate::engine::{Event, Move, Occupant};
use crate::rules::{Fate, Flank};

#[derive(Clone, Copy)]
pub(super) struct Captures<const W: usize> {
    pub captives: Bits<W>,
    /// Whether the move is a jump. Only the general strategies say.
    pub jumps: bool,
    /// Whether the move is a chain-jump.
    pub chains: bool,
    pub earns_pick: bool,
    /// Whether it pushes a piece off the board, which is not among the `captives`.
    pub topples: bool,
}

impl<const W: usize> Captures<W> {
    #[inline(always)]
    pub fn none() -> Self {
        Self { captives: Bits::EMPTY, jumps: false, chains: false, earns_pick: false, topples: false }
    }

    /// Whether the move is a capture.
    #[inline(always)]
    pub fn any(&self) -> bool {
        self.earns_pick | self.topples || !self.captives.is_empty()
    }
}

/// The board partway through a move.
pub(super) struct Partway<const W: usize> {
    /// The pieces of the mover's color.
    pub own: Bits<W>,
    pub enemies: Bits<W>,
    pub empty: Bits<W>,
}

impl<const W: usize> Partway<W> {
    #[inline(always)]
    pub fn take(&mut self, captives: Bits<W>, fate: Fate) {
        self.enemies -= captives;
        if fate == Fate::Converted { self.own |= captives } else { self.empty |= captives }
    }
}

impl<const W: usize> Position<W> {
    /// Works out the captures of a move from the generator, and says whether the board that it leaves is allowed.
    #[inline(always)]
    pub fn vet<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        candidate: Move,
        taken: &mut Captures<W>,
    ) -> bool {
        if M::IS_GENERAL && cx.uses(feature::GENERAL_PIECES) {
            return self.vet_generally(cx, role, candidate, taken);
        }
        let (kind, to) = (&role.kinds[candidate.piece()], candidate.to());
        *taken = self.direct_captures(cx, role, candidate);
        if cx.has(feature::ARRIVAL_CAPTURES) && kind.captures_on_arrival {
            let mut partway = Partway {
                own: self.by_color[candidate.color()],
                enemies: self.enemies(cx, role),
                empty: cx.spots - self.occupied,
            };
            if candidate.travels() {
                let from = Bits::single(candidate.from());
                partway =
                    Partway { own: partway.own - from, enemies: partway.enemies - from, empty: partway.empty | from };
                partway.take(taken.captives, kind.captives);
            }
            partway.own |= Bits::single(to);
            partway.empty -= Bits::single(to);
            self.capture_on_arrival(cx, kind, to, &mut partway, taken);
            if kind.surrounds && cx.orthogonal.flood_unless(to, partway.own, partway.empty).is_some() {
                return false;
            }
        }
        if cx.has(feature::CAPTURE_BAN) && role.bans_captures && taken.any() {
            return false;
        }
        if !(cx.has(feature::REPEAT_BAN) && role.bans_repeats || cx.has(feature::RETURN_BAN) && role.bans_return) {
            return true;
        }
        let piece = kind.promotion(to).filter(|_| !taken.earns_pick).unwrap_or(candidate.piece());
        !self.is_banned(cx, role, self.hash_after(cx, role, candidate, piece, taken))
    }

    /// Whether the player may not leave the board that has this hash.
    #[inline(always)]
    pub fn is_banned<M: Mode>(&self, cx: Context<'_, W, M>, role: &Role<W>, board: u64) -> bool {
        role.bans_repeats && self.boards_seen.contains(board)
            || cx.has(feature::RETURN_BAN) && role.bans_return && self.tallies.boards_left[role.player] == board
    }

    /// Where a game has one piece, which is only placed and only surrounds: the spots on which it neither captures nor
    /// lacks an empty neighbor. It spares a list of moves most of its vetting.
    pub fn harmless_spots(&self, cx: Shared<'_, W>, role: &Role<W>) -> Bits<W> {
        let [kind] = &role.kinds[..] else { return Bits::EMPTY };
        if !role.only_places() || !kind.only_surrounds || cx.colors != 2 {
            return Bits::EMPTY;
        }
        let (empty, enemies) = (cx.spots - self.occupied, self.enemies(cx, role));
        let (once, twice) = cx.orthogonal.around_once_and_twice(empty);
        // A piece beside two empty spots keeps its whole group safe from any one placement.
        let mut safe = enemies & twice;
        for _ in 0..2 {
            safe |= enemies & cx.orthogonal.around(safe);
        }
        once - cx.orthogonal.around(enemies - safe)
    }

    /// Whether a move that captures in no other way earns a pick.
    #[inline(always)]
    pub fn makes_mill<M: Mode>(&self, cx: Context<'_, W, M>, role: &Role<W>, mills: &RowFinder, chosen: Move) -> bool {
        let mut own = self.by_color[chosen.color()];
        own.toggle(chosen.to());
        if chosen.travels() {
            own.toggle(chosen.from());
        }
        mills.passes_through(&own, chosen.to()) && !self.enemies(cx, role).is_empty()
    }

    /// What a move covers or jumps over.
    #[inline(always)]
    pub fn direct_captures<M: Mode>(&self, cx: Context<'_, W, M>, role: &Role<W>, chosen: Move) -> Captures<W> {
        let (kind, to) = (&role.kinds[chosen.piece()], chosen.to());
        let mut taken = Captures::none();
        if chosen.travels() {
            taken.captives = self.occupied & Bits::single(to);
            if kind.landings.get(chosen.from()).is_some_and(|landings| landings.contains(to))
                && taken.captives.is_empty()
            {
                let enemies = self.enemies(cx, role);
                for jump in &kind.jumps[chosen.from()] {
                    let is_it = (usize::from(jump.to) == to) & enemies.contains(jump.over.into());
                    taken.captives.insert_if(jump.over.into(), is_it);
                    taken.chains |= is_it & jump.chains;
                }
            }
        }
        taken
    }

    #[inline(always)]
    fn capture_on_arrival<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        kind: &Kind<W>,
        at: Spot,
        partway: &mut Partway<W>,
        taken: &mut Captures<W>,
    ) {
        let mut captives = match &kind.flank_axes {
            Some(axes) if const { W <= 2 } => axes.captives(at, partway.own, partway.enemies),
            _ if kind.flanks.is_empty() || !cx.adjacent.of(at).intersects(&partway.enemies) => Bits::EMPTY,
            _ => flanked(&cx.rules.board, &kind.flanks, at, &partway.own, &partway.enemies),
        };
        if let Some(&touched) = kind.touches.get(at) {
            captives |= touched & partway.enemies;
        }
        if kind.surrounds {
            captives |= self.surrounded(cx, at, partway);
        }
        partway.take(captives, kind.captives);
        taken.captives |= captives;
        if let Some(mills) = &kind.mills {
            taken.earns_pick = mills.passes_through(&partway.own, at) && !partway.enemies.is_empty();
        }
    }

    /// The enemy groups next to a spot that have no empty neighbor.
    #[inline(always)]
    pub fn surrounded<M: Mode>(&self, cx: Context<'_, W, M>, at: Spot, partway: &Partway<W>) -> Bits<W> {
        let (mut captives, mut suspects) = (Bits::EMPTY, cx.orthogonal.of(at) & partway.enemies);
        while let Some(suspect) = suspects.pop_first() {
            let color = if cx.colors == 2 {
                partway.enemies
            } else {
                partway.enemies & self.by_color[self.occupant(cx, suspect).color]
            };
            if let Some(group) = cx.orthogonal.flood_unless(suspect, color, partway.empty) {
                captives |= group;
                suspects -= group;
            }
        }
        captives
    }

    /// The hash of the board that a move leaves, with a `piece` of this kind on its target.
    #[inline(always)]
    pub fn hash_after<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        chosen: Move,
        piece: usize,
        taken: &Captures<W>,
    ) -> u64 {
        let (kind, color) = (&role.kinds[chosen.piece()], chosen.color());

        let mut hash = self.hash ^ piece_key(color, piece, chosen.to());
        if chosen.travels() {
            hash ^= piece_key(color, chosen.piece(), chosen.from());
        }
        let mut captives = taken.captives;
        while let Some(spot) = captives.pop_first() {
            let captive = self.occupant(cx, spot);
            hash ^= piece_key(captive.color, captive.piece, spot);
            if kind.captives == Fate::Converted {
                hash ^= piece_key(color, captive.piece, spot);
            }
        }
        hash
    }

    /// Gives captives their fate, at the hands of the piece that makes the move `captor`.
    #[inline(always)]
    pub fn take<M: Mode>(&mut self, cx: Context<'_, W, M>, role: &Role<W>, captor: Move, mut captives: Bits<W>) {
        let (fate, color) = (role.kinds[captor.piece()].captives, captor.color());
        self.note_captures(cx, role, captives.len() as u32);
        if cx.has(feature::REPORTS) && self.events.is_some() {
            for on in captives.iter() {
                self.report(cx, |at| Event::Took { piece: at.occupant(cx, on), on, fate });
            }
        }
        if cx.has(feature::ARRIVAL_CAPTURES) && fate == Fate::Converted && !cx.uses(feature::HASH | feature::LINE_WORDS)
        {
            for plane in &mut self.by_color[..cx.colors] {
                *plane -= captives;
            }
            self.by_color[color] |= captives;
            captives = Bits::EMPTY;
        }
        if fate == Fate::Converted {
            self.turn.disturbed |= cx.traits.checks_places;
        }
        while let Some(spot) = captives.pop_first() {
            let Occupant { color: old, piece } = self.occupant(cx, spot);
            self.lift(cx, old, piece, spot);
            match fate {
                // All but the first are for the general strategies.
                Fate::Removed | Fate::Demoted | Fate::Returned | Fate::Swapped => {}
                Fate::Converted => self.put(cx, color, piece, spot),
                Fate::Reincarnated => self.reserves[piece][color] = self.reserves[piece][color].saturating_add(1),
            }
        }
    }
}

#[inline(never)]
pub(super) fn flanked<const W: usize>(
    board: &Board,
    flanks: &[Flank],
    at: Spot,
    own: &Bits<W>,
    enemies: &Bits<W>,
) -> Bits<W> {
    let mut captives = Bits::EMPTY;
    for flank in flanks {
        for ray in board.rays(at, flank.directions) {
            let run = ray.iter().take_while(|&&spot| enemies.contains(spot)).count();
            if run > 0
                && ray.get(run).is_some_and(|&end| own.contains(end))
                && flank.exactly.is_none_or(|wanted| wanted == run)
            {
                ray[..run].iter().for_each(|&spot| captives.insert(spot));
            }
        }
    }
    captives
}
