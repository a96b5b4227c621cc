//! A position, and the two edits from which every move is made: putting a piece down and lifting one.

use std::ops::Range;

use super::causes::Tallies;
use super::free_spots::FreeSpots;
use super::general::{Marks, Probing};
use super::memory::Memory;
use super::mode::{Context, Mode, Shared, feature};
use super::roles::Role;
use super::rows::LineWords;
use super::secrets::Secrets;
use crate::board::{Bits, MAX_SPOTS, Spot};
use crate::engine::agenda::{Agenda, Ledger};
use crate::engine::random::mix;
use crate::engine::turn::Turn;
use crate::engine::{Backs, CardState, Event, Layout, Move, Occupant, Stage};
use crate::rules::{Claims, MAX_PIECES, MAX_SEATS, UNLIMITED, Whose};

/// As many colors as a [`Move`] can name, so that indexing by one needs no bounds check.
pub(super) const COLOR_SLOTS: usize = 16;

/// Each part after `reserves` is kept up and copied only in the games whose features need it.
#[derive(Clone)]
pub(super) struct Position<const W: usize> {
    pub turn: Turn,
    pub occupied: Bits<W>,
    pub by_color: [Bits<W>; COLOR_SLOTS],
    /// Read it through [`Self::of_kind`].
    pub by_kind: [Bits<W>; MAX_PIECES],
    /// By piece, then by color.
    pub reserves: [[u32; COLOR_SLOTS]; MAX_PIECES],
    /// The [`piece_key`]s of the pieces on the board, combined.
    pub hash: u64,
    /// The moves that can still be repeated, each with the board that it faced.
    pub moves_seen: Memory,
    pub boards_seen: Memory,
    pub free_spots: FreeSpots<W>,
    /// By color.
    pub lines: Vec<LineWords>,
    /// See [`Connection::slot`](super::goals::Connection::slot).
    pub joined: Vec<Bits<W>>,
    pub secrets: Secrets<W>,
    /// By spot, the kind of the piece that was last put there. Read it through [`Self::kind_on`].
    pub kinds: [[u8; 64]; W],
    pub marks: Marks<W>,
    pub tallies: Tallies,
    pub claims: Claims,
    /// The seeds of each spot. Where spots are shared, the pieces by color and then by spot.
    pub counts: Vec<u16>,
    pub ledger: Ledger,
    pub agenda: Agenda,
    pub cards: Option<Box<CardState>>,
    pub backs: Backs,
    pub probing: Probing,
    /// What the move in hand has done, while someone listens.
    pub events: Option<Vec<Event>>,
}

/// A board's hash is the exclusive or of these.
#[inline(always)]
pub(in crate::engine) fn piece_key(color: usize, piece: usize, spot: Spot) -> u64 {
    static KEYS: [u64; MAX_SPOTS + MAX_PIECES * COLOR_SLOTS] = {
        let (mut keys, mut index) = ([0; MAX_SPOTS + MAX_PIECES * COLOR_SLOTS], 0);
        while index < keys.len() {
            keys[index] = mix(index as u64) | (index >= MAX_SPOTS) as u64;
            index += 1;
        }
        keys
    };
    KEYS[spot % MAX_SPOTS].wrapping_mul(KEYS[MAX_SPOTS + (piece * COLOR_SLOTS + color) % (MAX_PIECES * COLOR_SLOTS)])
}

impl<const W: usize> Position<W> {
    pub fn start(cx: Shared<'_, W>) -> Self {
        let turn = Turn {
            stage: Stage::Free,
            player: 0,
            phase: 0,
            moves_made: 0,
            moves_allowed: 1,
            turns: 0,
            deadline: 0,
            arrival: Move::PASS,
            passes: 0,
            last_mover: None,
            begun: false,
            played_before: false,
            swapped: false,
            disturbed: false,
            counts_changed: false,
            looming: None,
            captures: [0; MAX_SEATS],
            end: None,
        };
        let mut position = Self {
            turn,
            occupied: Bits::EMPTY,
            by_color: [Bits::EMPTY; COLOR_SLOTS],
            by_kind: [Bits::EMPTY; MAX_PIECES],
            reserves: [[0; COLOR_SLOTS]; MAX_PIECES],
            hash: 0,
            moves_seen: Memory::default(),
            boards_seen: Memory::default(),
            free_spots: FreeSpots::of(cx.spots.iter()),
            lines: vec![[0; 256]; if cx.uses(feature::LINE_WORDS) { cx.colors } else { 0 }],
            joined: vec![Bits::EMPTY; cx.connection_slots],
            secrets: Secrets::NONE,
            kinds: [[0; 64]; W],
            marks: Marks::NONE,
            tallies: Tallies::default(),
            claims: Claims::default(),
            counts: match (&cx.rules.seeds, &cx.rules.sharing) {
                (Some(seeds), _) => seeds.start.clone(),
                (None, Some(_)) => vec![0; cx.colors * cx.rules.board.spot_count()],
                (None, None) => Vec::new(),
            },
            ledger: Ledger::default(),
            agenda: Agenda::default(),
            cards: cx.rules.cards.as_ref().map(|cards| {
                Box::new(CardState { layout: Layout::of_deal(&cards.deck, 0, 0), history: Default::default() })
            }),
            backs: Backs::at_the_start(&cx.rules),
            probing: Probing::default(),
            events: None,
        };
        for (index, piece) in cx.rules.pieces.iter().enumerate() {
            position.reserves[index][..cx.colors].copy_from_slice(&piece.reserve);
            for (color, spots) in piece.start.iter().enumerate() {
                for spot in spots.iter() {
                    match cx.rules.shuffles.as_ref().filter(|_| cx.rules.is_shuffled(spot)) {
                        Some(shuffles) => position.put(cx, cx.neutral, shuffles.back, spot),
                        None => position.put(cx, color, index, spot),
                    }
                }
            }
        }
        for &(color, spot, count) in cx.rules.sharing.iter().flat_map(|sharing| &sharing.more) {
            (0..count).for_each(|_| position.put(cx, color, 0, spot));
        }
        if cx.uses(feature::GENERAL_PIECES) {
            position.mark_start(cx);
        }
        for (values, counter) in position.ledger.counters.iter_mut().zip(&cx.rules.counters) {
            values[..cx.players].copy_from_slice(&counter.start);
        }
        position.record_board(cx);
        position.begin_phase(cx, 0);
        position.turn.disturbed = position.any_check_holds(cx);
        position.rejoin(cx);
        position.begin_history(cx);
        position.settle_fully(cx);
        position
    }

    #[inline(always)]
    pub fn copy_from<M: Mode>(&mut self, cx: Context<'_, W, M>, source: &Self) {
        self.turn = source.turn;
        self.occupied = source.occupied;
        copy_start(&mut self.by_color, &source.by_color, cx.colors);
        if cx.uses(feature::SEVERAL_KINDS) {
            copy_start(&mut self.by_kind, &source.by_kind, cx.pieces);
            copy_start(&mut self.reserves, &source.reserves, cx.pieces);
        } else {
            self.reserves[0] = source.reserves[0];
        }
        self.hash = source.hash;
        self.moves_seen.copy_from(&source.moves_seen);
        if cx.uses(feature::REPEAT_BAN) {
            self.boards_seen.copy_from(&source.boards_seen);
        }
        if W > 1 && cx.uses(feature::FREE_SPOTS) {
            self.free_spots = source.free_spots;
        }
        if cx.uses(feature::LINE_WORDS) {
            for (lines, source) in self.lines.iter_mut().zip(&source.lines) {
                lines[..cx.line_index.words].copy_from_slice(&source[..cx.line_index.words]);
            }
        }
        if !source.joined.is_empty() {
            self.joined.copy_from_slice(&source.joined);
        }
        if cx.uses(feature::SECRETS) {
            self.secrets = source.secrets;
        }
        if cx.uses(feature::GENERAL_PIECES) {
            (self.kinds, self.marks) = (source.kinds, source.marks);
        }
        if cx.uses(feature::CLAIMS) {
            self.claims = source.claims;
        }
        if cx.uses(feature::TALLIES) {
            self.tallies = source.tallies;
        }
        if cx.uses(feature::EFFECTS) {
            self.ledger = source.ledger;
            self.agenda.copy_from(&source.agenda);
            self.counts.copy_from_slice(&source.counts);
        }
        if cx.uses(feature::CARDS) {
            self.cards.iter_mut().zip(&source.cards).for_each(|(cards, source)| cards.copy_from(source));
            self.backs.clone_from(&source.backs);
        }
    }

    /// A copy that has forgotten the earlier moves, and has no listener.
    pub fn without_past(&self) -> Self {
        let (boards_seen, lines, joined) = (self.boards_seen.clone(), self.lines.clone(), self.joined.clone());
        Self {
            moves_seen: Memory::default(),
            events: None,
            boards_seen,
            lines,
            joined,
            agenda: self.agenda.clone(),
            counts: self.counts.clone(),
            cards: self
                .cards
                .as_ref()
                .map(|cards| Box::new(CardState { layout: cards.layout.clone(), history: Default::default() })),
            backs: self.backs.clone(),
            ..*self
        }
    }

    /// Compares all but the parts that only speed things up.
    pub fn equals(&self, other: &Self) -> bool {
        (self.turn, self.by_color, self.by_kind, self.reserves)
            == (other.turn, other.by_color, other.by_kind, other.reserves)
            && self.claims == other.claims
            && (&self.moves_seen, &self.boards_seen, &self.secrets, &self.marks, &self.tallies)
                == (&other.moves_seen, &other.boards_seen, &other.secrets, &other.marks, &other.tallies)
            && (&self.ledger, &self.agenda, &self.counts) == (&other.ledger, &other.agenda, &other.counts)
            && (&self.cards, &self.backs) == (&other.cards, &other.backs)
    }

    /// The role of the player whose turn it is.
    #[inline(always)]
    pub fn role<'a, M: Mode>(&self, cx: Context<'a, W, M>) -> &'a Role<W> {
        self.role_of(cx, self.turn.player.into())
    }

    #[inline(always)]
    pub fn role_of<'a, M: Mode>(&self, cx: Context<'a, W, M>, player: usize) -> &'a Role<W> {
        let phase = if cx.has(feature::PHASES) { usize::from(self.turn.phase) } else { 0 };
        &cx.tables.roles[phase * cx.players + player]
    }

    #[inline(always)]
    pub fn of_kind<M: Mode>(&self, cx: Context<'_, W, M>, piece: usize) -> Bits<W> {
        if cx.uses(feature::SEVERAL_KINDS) { self.by_kind[piece % MAX_PIECES] } else { self.occupied }
    }

    #[inline(always)]
    pub fn own<M: Mode>(&self, cx: Context<'_, W, M>, player: usize) -> Bits<W> {
        if cx.assigned { self.by_color[player % COLOR_SLOTS] } else { self.owned(cx) }
    }

    /// The pieces that are not neutral.
    #[inline(always)]
    pub fn owned<M: Mode>(&self, cx: Context<'_, W, M>) -> Bits<W> {
        if M::IS_GENERAL { self.occupied - self.by_color[cx.neutral % COLOR_SLOTS] } else { self.occupied }
    }

    #[inline(always)]
    pub fn enemies<M: Mode>(&self, cx: Context<'_, W, M>, role: &Role<W>) -> Bits<W> {
        let owned = self.owned(cx);
        let others = if cx.assigned { owned - self.by_color[role.player % COLOR_SLOTS] } else { owned };
        match role.partner {
            Some(partner) if cx.assigned => others - self.by_color[partner % COLOR_SLOTS],
            _ => others,
        }
    }

    #[inline(always)]
    pub fn pieces_of<M: Mode>(&self, cx: Context<'_, W, M>, role: &Role<W>, whose: Whose) -> Bits<W> {
        match whose {
            Whose::Own => self.own(cx, role.player),
            Whose::Enemy => self.enemies(cx, role),
            Whose::Any => self.occupied,
        }
    }

    /// The piece on an occupied spot.
    #[inline(always)]
    pub fn occupant<M: Mode>(&self, cx: Context<'_, W, M>, spot: Spot) -> Occupant {
        if M::IS_GENERAL && cx.uses(feature::SHARING) {
            return self.foremost(spot);
        }
        let piece = if M::IS_GENERAL && cx.uses(feature::GENERAL_PIECES) {
            self.kind_on(spot)
        } else if cx.uses(feature::SEVERAL_KINDS) {
            plane_with(&self.by_kind, cx.pieces, spot)
        } else {
            0
        };
        Occupant { color: plane_with(&self.by_color, cx.colors, spot), piece }
    }

    /// The kind of the piece on an occupied spot, in a game of general pieces.
    #[inline(always)]
    pub fn kind_on(&self, spot: Spot) -> usize {
        self.kinds[spot / 64 % W][spot % 64].into()
    }

    /// How many pieces of one kind or of all a player has in reserve. An unlimited reserve counts as billions.
    #[inline(always)]
    pub fn reserve_total<M: Mode>(&self, cx: Context<'_, W, M>, player: usize, piece: Option<usize>) -> u64 {
        if cx.assigned && cx.pieces == 1 {
            return self.reserves[0][player % COLOR_SLOTS].into();
        }
        sum_of(&self.reserves[piece.map_or(0..cx.pieces, |piece| piece..piece + 1)], cx.colors_of(player))
    }

    #[inline(always)]
    pub fn reserve_for(&self, placement: Move) -> u32 {
        self.reserves.as_flattened()[placement.piece_and_color()]
    }

    /// Takes the piece of a placement out of its reserve.
    #[inline(always)]
    pub fn draw(&mut self, placement: Move) {
        let reserve = &mut self.reserves.as_flattened_mut()[placement.piece_and_color()];
        if *reserve != UNLIMITED {
            *reserve -= 1;
        }
    }

    #[inline(always)]
    pub fn put<M: Mode>(&mut self, cx: Context<'_, W, M>, color: usize, piece: usize, spot: Spot) {
        if M::IS_GENERAL && cx.uses(feature::SHARING) {
            return self.crowd(cx.shared(), color, spot, 1);
        }
        self.toggle(cx, color, piece, spot);
        if M::IS_GENERAL {
            self.kinds[spot / 64 % W][spot % 64] = piece as u8;
        }
        if W > 1 && cx.uses(feature::FREE_SPOTS) {
            self.free_spots.remove(spot);
        }
    }

    #[inline(always)]
    pub fn lift<M: Mode>(&mut self, cx: Context<'_, W, M>, color: usize, piece: usize, spot: Spot) {
        if M::IS_GENERAL && cx.uses(feature::SHARING) {
            return self.crowd(cx.shared(), color, spot, -1);
        }
        self.toggle(cx, color, piece, spot);
        if W > 1 && cx.uses(feature::FREE_SPOTS) {
            self.free_spots.insert(spot);
        }
    }

    #[inline(always)]
    fn toggle<M: Mode>(&mut self, cx: Context<'_, W, M>, color: usize, piece: usize, spot: Spot) {
        self.occupied.toggle(spot);
        self.by_color[color % COLOR_SLOTS].toggle(spot);
        if cx.uses(feature::SEVERAL_KINDS) {
            self.by_kind[piece % MAX_PIECES].toggle(spot);
        }
        if cx.uses(feature::HASH) {
            self.hash ^= piece_key(color, piece, spot);
        }
        if W > 1 && cx.uses(feature::LINE_WORDS) {
            cx.line_index.of(spot).toggle(&mut self.lines[color]);
        }
    }

    /// Tells a listener what happens.
    #[inline(always)]
    pub fn report<M: Mode>(&mut self, cx: Context<'_, W, M>, event: impl FnOnce(&Self) -> Event) {
        if cx.has(feature::REPORTS) && self.events.is_some() {
            let event = event(self);
            self.events.iter_mut().for_each(|events| events.push(event));
        }
    }

    /// Notes the board for `No move may repeat an earlier board`.
    #[inline(always)]
    pub fn record_board<M: Mode>(&mut self, cx: Context<'_, W, M>) {
        if cx.uses(feature::REPEAT_BAN) {
            self.boards_seen.insert(self.hash);
        }
    }
}

#[inline(never)]
fn sum_of(reserves: &[[u32; COLOR_SLOTS]], colors: Range<usize>) -> u64 {
    reserves.iter().flat_map(|by_color| &by_color[colors.clone()]).copied().map(u64::from).sum()
}

/// Copies at least the first `count` items. Two, the usual number, need no call.
#[inline(always)]
fn copy_start<T: Copy, const N: usize>(to: &mut [T; N], from: &[T; N], count: usize) {
    if count <= 2 { to[..2].copy_from_slice(&from[..2]) } else { to[..count].copy_from_slice(&from[..count]) }
}

/// Which of the first `count` planes holds a spot, without a branch that depends on it.
#[inline(always)]
fn plane_with<const W: usize, const N: usize>(planes: &[Bits<W>; N], count: usize, spot: Spot) -> usize {
    if count <= 2 {
        return planes[1].contains(spot).into();
    }
    (1..count).map(|index| index * usize::from(planes[index % N].contains(spot))).sum()
}
