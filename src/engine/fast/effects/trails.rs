//! Playouts of the games in which pieces only move, and every move then puts down one neutral piece.
//!
//! Both halves of such a turn are made at once, and the agenda is never touched.

use super::places::Place;
use super::script::{Choice, Deed, Script};
use crate::board::{Bits, Shape};
use crate::engine::fast::captures::Captures;
use crate::engine::fast::general::Slides;
use crate::engine::fast::mode::{Context, Mode};
use crate::engine::fast::position::{COLOR_SLOTS, Position};
use crate::engine::fast::roles::Role;
use crate::engine::{Move, Random, Stage};
use crate::rules::{Kinds, Ownership, Phase, Piece, Power, Rules, Trigger, Whom};

/// With more pieces than this, drawing one move is quicker than finding them all.
const MOST_PIECES: usize = 8;

/// One player's part in such a game.
pub(in crate::engine::fast) struct Trail<const W: usize> {
    slides: Slides,
    /// The neutral kind, and by the spot on which the move ends, where it may go.
    kind: usize,
    allowed: Vec<Bits<W>>,
    /// Whether it goes only where the piece could move.
    in_reach: bool,
    /// Whether it goes on the spot that was left, without a choice.
    behind: bool,
    /// Whether some check is tried after a move.
    has_checks: bool,
}

impl<const W: usize> Trail<W> {
    /// One for each player, or none if the game is not of this sort.
    pub fn all(rules: &Rules, scripts: &[Script<W>], roles: &[Role<W>]) -> Vec<Self> {
        let ([phase], [script]) = (&rules.phases[..], scripts) else { return Vec::new() };
        let fits = W <= 2
            && !rules.has_counts_or_dice()
            && rules.ownership == Ownership::Assigned
            && !(rules.swap || rules.claiming.applies() || rules.effect_reach().puts_out)
            && !matches!(rules.board.shape(), Shape::Stacks | Shape::Boxes)
            && has_only_moves(phase)
            && rules.every_piece().all(only_moves);
        let trails = roles.iter().map(|role| fits.then(|| Self::of(rules, script, role)).flatten());
        trails.collect::<Option<_>>().unwrap_or_default()
    }

    fn of(rules: &Rules, script: &Script<W>, role: &Role<W>) -> Option<Self> {
        let [rule] = &script.rules[..] else { return None };
        let (kind, place): (_, Option<&Place<W>>) = match rule.deeds[..] {
            [(Whom::Player, Deed::Choose(Choice::Place { kind, ref on }))] => (kind, Some(on)),
            [(Whom::Player, Deed::LeaveBehind(kind))] => (kind, None),
            _ => return None,
        };
        let movers = rules.owned_pieces().len();
        let always_acts = rule.test.is_none()
            && rule.players >> role.player & 1 != 0
            && (0..movers).collect::<Kinds>().without(rule.kinds).is_empty();
        if !always_acts || kind < movers {
            return None;
        }
        let (room, spots) = (role.open & role.army.stops_on(kind), rules.board.spot_count());
        let allowed = |at| place.map_or(Some(room), |place| Some(place.tabled(role.player, at)? & room));
        Some(Self {
            slides: Slides::of(&role.army, movers, spots)?,
            kind,
            allowed: (0..spots).map(allowed).collect::<Option<_>>()?,
            in_reach: place.is_some_and(Place::needs_reach),
            behind: place.is_none(),
            has_checks: rules.phases[0].checks.iter().any(|check| !check.condition.is_about_being_stuck()),
        })
    }
}

fn has_only_moves(phase: &Phase) -> bool {
    let Phase {
        options,
        bans,
        reactions,
        forbidden,
        simultaneous,
        cloaked,
        // The turn machine and the roles see to these as ever.
        moves_per_turn: _,
        seconds_per_turn: _,
        plays: _,
        locked: _,
        checks: _,
        stalemates: _,
    } = phase;
    options.is_empty()
        && bans.is_empty()
        && forbidden.is_empty()
        && !simultaneous
        && cloaked.is_empty()
        && reactions.iter().all(|reaction| reaction.trigger == Trigger::Moving)
}

fn only_moves(piece: &Piece) -> bool {
    let Piece {
        reserve,
        captures,
        promotions,
        powers,
        moves,
        footprint,
        // It is in the ways.
        stops_on: _,
        // These are for placements and captures, of which there are none.
        placing: _,
        racing: _,
        costs: _,
        safe_on: _,
        enclosed_on: _,
        captives,
        name: _,
        glyphs: _,
        start: _,
    } = piece;
    reserve.iter().all(|&count| count == 0)
        && captures.is_empty()
        && !captives.refills()
        && promotions.is_empty()
        && footprint.is_none()
        && powers.iter().all(|&power| power == Power::Neutral)
        && (moves.is_empty() || !piece.is_neutral())
}

impl<const W: usize> Position<W> {
    /// Makes up to `limit` random moves, and returns how many. It stops at whatever is not a travel that begins a move.
    #[inline(always)]
    pub(in crate::engine::fast) fn play_trails<M: Mode>(
        &mut self,
        cx: Context<'_, W, M>,
        random: &mut Random,
        limit: u64,
    ) -> u64 {
        let mut made = 0;
        while made < limit && self.turn.stage == Stage::Free {
            let role = self.role(cx);
            let trail = &cx.tables.trails[role.player];
            let Some(travel) = self.draw_slide(cx, role, &trail.slides, random) else { break };
            let (kind, from, to) = (travel.piece(), travel.from(), travel.to());
            let occupied = self.occupied ^ Bits::single(from) ^ Bits::single(to);
            let mut spots = trail.allowed[to] - occupied;
            if trail.in_reach {
                spots &= trail.slides.reach(kind, to, occupied);
            } else if trail.behind {
                spots &= Bits::single(from);
            }
            // Only a move that puts nothing down is remembered, and only then can one be repeated.
            if spots.is_empty() || !self.moves_seen.keys().is_empty() || limit - made < 2 {
                self.perform_with_effects(cx.shared(), role, travel, &mut Captures::none(), false);
                made += 1;
                continue;
            }
            let on = if trail.behind { from } else { cx.draw_spot(&spots, random) };
            made += 2 - u64::from(trail.behind);

            self.lift(cx, role.player, kind, from);
            self.put(cx, role.player, kind, to);
            self.put(cx, cx.neutral, trail.kind, on);
            self.break_lulls(role, |lull| lull.placements || lull.moves_of.contains(kind));
            let turn = &mut self.turn;
            turn.note_move(role.player, travel.placed_on(to));
            (turn.disturbed, turn.counts_changed) = (false, false);
            if !(trail.has_checks && self.judge_whole_board(cx.shared(), Some(to))) {
                self.count_move(cx, role);
            }
        }
        made
    }

    /// One of the player's travels, each as likely as any other.
    #[inline(always)]
    fn draw_slide<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        slides: &Slides,
        random: &mut Random,
    ) -> Option<Move> {
        let mut pieces = self.by_color[role.player % COLOR_SLOTS];
        if pieces.len() > MOST_PIECES {
            return None;
        }
        // For each piece: its spot, where it can go, and how many moves come before its own.
        let (mut found, mut starts, mut count, mut total) =
            ([(0, Bits::EMPTY); MOST_PIECES], [u32::MAX; MOST_PIECES], 0, 0);
        while let Some(from) = pieces.pop_first() {
            let targets = slides.reach(self.kind_on(from), from, self.occupied) & role.open;
            (found[count % MOST_PIECES], starts[count % MOST_PIECES]) = ((from, targets), total);
            (count, total) = (count + 1, total + targets.len() as u32);
        }
        let n = (total > 0).then(|| random.below(total as usize))? as u32;
        let index = starts[1..].iter().map(|&start| usize::from(start <= n)).sum::<usize>() % MOST_PIECES;
        let (from, targets) = found[index];
        Some(Move::travel(role.player, self.kind_on(from), from, cx.nth_spot(&targets, (n - starts[index]) as usize)))
    }
}
