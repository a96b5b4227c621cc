//! Races in which one kind of piece goes by the roll with no limits, as words of bits by place.
//!
//! During a turn no spot that an enemy holds opens or closes, so looking ahead needs only the player's own pieces.

use crate::board::{Bits, Spot};
use crate::engine::fast::menu::Menu;
use crate::engine::fast::mode::Shared;
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;
use crate::engine::roll::each_of;
use crate::engine::{Move, Random, Roll};
use crate::rules::{Capture, Fate, Method, Movement, Phase, Piece, Power, Racing, Rules, Way};

/// The longest such track. With the reserve and the finish it fills a word.
const LONGEST: usize = 62;

/// One player's part in such a race.
pub(in crate::engine::fast) struct Race {
    /// The place after the last.
    exit: usize,
    shares: bool,
    covers: bool,
    waits_for_reserve: bool,
    /// The places at which all must be for one to finish. Empty if none ever does.
    home: u64,
    by_any_roll: bool,
    last_overshoots: bool,
}

/// The player's pieces, and the places that are closed to them whatever they do.
#[derive(Clone, Copy)]
struct Field {
    own: u64,
    closed: u64,
    counts: [u16; 64],
}

/// Whether what a piece does to its enemies is to cover them at most, so that they stay on their tracks.
fn keeps_to_itself(piece: &Piece) -> bool {
    matches!(piece.captives, Fate::Removed | Fate::Returned)
        && !(piece.racing.is_safe_in_pairs || piece.racing.enters_on.is_some() || piece.pushes().is_some())
}

impl Race {
    pub fn of(rules: &Rules, phase: &Phase, player: usize) -> Option<Self> {
        let ([piece], track) = (rules.pieces_of(player), rules.tracks.of(player)) else { return None };
        let Piece {
            moves,
            captures,
            // `keeps_to_itself` reads it.
            captives: _,
            powers,
            racing,
            placing,
            stops_on,
            enclosed_on,
            footprint,
            promotions,
            costs,
            start,
            reserve,
            // It is in what can be covered.
            safe_on: _,
            name: _,
            glyphs: _,
        } = piece;
        let cover = Capture::from(Method::Cover(Way::Track));
        let is_plain = moves[..] == [Movement { way: Way::Track, limits: Vec::new() }]
            && captures.iter().all(|capture| *capture == cover)
            && powers.iter().all(|&power| power == Power::MovesWhileInReserve)
            && *racing == Racing { finish: racing.finish.clone(), ..Racing::default() }
            && (placing.is_empty() && promotions.is_empty() && costs.is_empty())
            && (stops_on.is_none() && enclosed_on.is_none() && footprint.is_none())
            && reserve[player] < u16::MAX.into()
            && start[player].iter().all(|spot| track.contains(&spot))
            && rules.every_piece().all(keeps_to_itself)
            && !rules.can_leave_a_track()
            && rules.sharing.as_ref().is_none_or(|sharing| !sharing.mixes)
            && (rules.tracks.leads.is_empty() && (1..=LONGEST).contains(&track.len()))
            && (phase.bans.is_empty() && phase.forbidden.is_empty() && phase.locked[player].is_empty());
        let finish = racing.finish.as_ref();
        let is_home = |spot| {
            finish.is_some_and(|it| {
                it.only_from.as_ref().is_none_or(|home| home.seen_from(rules.sides[player]).contains(spot))
            })
        };
        let from_reserve = u64::from(finish.is_some_and(|it| it.only_from.is_none()));
        is_plain.then(|| Self {
            exit: track.len() + 1,
            shares: rules.sharing.is_some(),
            covers: !captures.is_empty(),
            waits_for_reserve: powers.is_empty(),
            home: (1..)
                .zip(track)
                .filter(|&(_, &spot)| is_home(spot))
                .fold(from_reserve, |home, (place, _)| home | 1 << place),
            by_any_roll: finish.is_some_and(|it| it.by_any_roll),
            last_overshoots: finish.is_some_and(|it| it.last_overshoots),
        })
    }

    /// The places from which a piece can go so many steps to another, and those from which it can finish by them.
    #[inline(always)]
    fn sources(&self, field: &Field, steps: usize) -> (u64, u64) {
        let movers = if self.waits_for_reserve && field.own & 1 != 0 { 1 } else { field.own };
        let open = ((1 << self.exit) - 1) & !field.closed & if self.shares { u64::MAX } else { !field.own };
        let going = if steps < 64 { movers & open >> steps } else { 0 };
        if field.own & !self.home != 0 {
            return (going, 0);
        }
        let exact = self.exit.checked_sub(steps).map_or(0, |place| 1_u64 << place);
        let near = !exact.saturating_sub(1);
        let last = if self.last_overshoots { field.own & field.own.wrapping_neg() } else { 0 };
        (going, movers & !1 & if self.by_any_roll { near } else { exact | near & last })
    }

    /// The most dice of a roll that can be used in a turn that goes on with this move.
    fn dice_used(&self, field: &mut Field, mut roll: Roll, (from, steps): (usize, usize)) -> u32 {
        roll.spend(steps as u8);
        let (left, own, to) = (roll.moves_left(), field.own, (from + steps).min(self.exit));
        let mut most = 0;
        if left > 0 {
            (field.counts[from], field.counts[to]) = (field.counts[from] - 1, field.counts[to] + 1);
            field.own = (own & !(u64::from(field.counts[from] == 0) << from) | 1 << to) & !(1 << self.exit);
            for die in each_of(roll.steps(true)) {
                let (going, finishing) = self.sources(field, die);
                let mut sources = Bits([going | finishing]);
                while let Some(next) = sources.pop_first().filter(|_| most < left) {
                    most = most.max(if left == 1 { 1 } else { self.dice_used(field, roll, (next, die)) });
                }
            }
            (field.counts[from], field.counts[to], field.own) = (field.counts[from] + 1, field.counts[to] - 1, own);
        }
        1 + most
    }
}

impl<const W: usize> Position<W> {
    #[inline(always)]
    fn field(&self, cx: Shared<'_, W>, role: &Role<W>, race: &Race) -> Field {
        let (places, own) = (&role.army.track.places, self.by_color[role.player]);
        let waiting = self.reserves[0][role.player].min(u32::from(u16::MAX) - 8) as u16;
        let mut field = Field { own: (waiting > 0).into(), closed: 0, counts: [0; 64] };
        field.counts[0] = waiting;
        for spot in own.iter() {
            let place = usize::from(places[spot]) % 64;
            field.own |= 1 << place;
            field.counts[place] = if race.shares { self.count_of(cx, role.player, spot) } else { 1 };
        }
        let prey = if race.covers { self.prey(cx, role) } else { Bits::EMPTY };
        (self.occupied - own - prey).iter().for_each(|spot| field.closed |= 1 << (places[spot] % 64));
        field
    }

    fn move_in_race(role: &Role<W>, (from, steps): (usize, usize)) -> Move {
        let spot = |place| role.army.track.spot_at(place);
        match (spot(from), spot(from + steps)) {
            (Some(from), Some(to)) => Move::travel(role.player, 0, from, to),
            (Some(from), None) => Move::finish(from),
            (None, to) => Move::place(role.player, 0, to.unwrap_or(0)),
        }
    }

    /// Visits each legal move with the lowest die that it can use, as a place and a number of steps.
    #[inline(always)]
    fn visit_race(&self, cx: Shared<'_, W>, role: &Role<W>, race: &Race, mut visit: impl FnMut((usize, usize))) {
        let (mut field, roll, steps) = (self.field(cx, role, race), self.ledger.roll, self.steps(cx));
        let each = |field: &Field| {
            let field = *field;
            each_of(steps).flat_map(move |die| {
                let (going, finishing) = race.sources(&field, die);
                Bits([going | finishing]).iter().map(move |from| (from, die))
            })
        };
        let is_bound = cx.rules.dice.uses_most && roll.moves_left() > 1;
        let plays = each(&field);
        let mut worth = |play: (usize, usize)| match race.dice_used(&mut field, roll, play) {
            1 => (1, play.1),
            used => (used, 0),
        };
        let (mut best, mut finished) = ((0, 0), 0_u64);
        for play in each(&self.field(cx, role, race)).take_while(|_| is_bound) {
            best = best.max(worth(play));
            if best.0 == roll.moves_left() {
                break;
            }
        }
        for play @ (from, die) in plays {
            let finishes = u64::from(from + die >= race.exit) << from;
            let ends_the_game = || self.ends_the_game(cx, role, (Self::move_in_race(role, play), die as u8));
            if finished & finishes == 0 && (!is_bound || worth(play) == best || ends_the_game()) {
                finished |= finishes;
                visit(play);
            }
        }
    }

    /// Fills a menu with the legal moves of the pieces.
    #[inline(never)]
    pub fn offer_race(&self, cx: Shared<'_, W>, role: &Role<W>, race: &Race, menu: &mut Menu) {
        menu.clear();
        self.visit_race(cx, role, race, |play| menu.add(Self::move_in_race(role, play), 1, Bits([1])));
    }

    #[inline(never)]
    pub fn can_race(&self, cx: Shared<'_, W>, role: &Role<W>, race: &Race) -> bool {
        let field = self.field(cx, role, race);
        each_of(self.steps(cx)).any(|die| race.sources(&field, die) != (0, 0))
    }

    /// The die that a legal move of a piece uses.
    pub fn die_in_race(&self, cx: Shared<'_, W>, role: &Role<W>, race: &Race, legal: Move) -> u8 {
        let place = |spot: Spot| usize::from(role.army.track.places[spot]);
        if legal.arrives() {
            return (place(legal.to()) - if legal.travels() { place(legal.from()) } else { 0 }) as u8;
        }
        let mut used = 0;
        self.visit_race(cx, role, race, |(from, die)| {
            used = if from == place(legal.to()) && from + die >= race.exit { die } else { used };
        });
        used as u8
    }

    /// One of the legal moves of the pieces, each as likely as any other, unless that takes more than a glance.
    #[inline(never)]
    pub fn draw_in_race(&self, cx: Shared<'_, W>, role: &Role<W>, race: &Race, random: &mut Random) -> Option<Move> {
        let (mut field, roll) = (self.field(cx, role, race), self.ledger.roll);
        let mut dice = each_of(self.steps(cx));
        let (low, high) = (dice.next()?, dice.next());
        let [(going, finishing), (more, more_finishing)] =
            [Some(low), high].map(|die| die.map_or((0, 0), |it| race.sources(&field, it)));
        let sources = Bits([going | finishing, more | more_finishing & !finishing]);
        if sources.is_empty() || dice.next().is_some() {
            return None;
        }
        let drawn = cx.draw_spot(&sources, random);
        let play = (drawn % 64, if drawn < 64 { low } else { high? });
        if !cx.rules.dice.uses_most || race.dice_used(&mut field, roll, play) == roll.moves_left() {
            return Some(Self::move_in_race(role, play));
        }
        // The caller draws again from the legal moves alone, which leaves them all equally likely.
        let mut menu = Menu::new();
        self.offer_race(cx, role, race, &mut menu);
        Some(Self::move_in_race(role, play)).filter(|&drawn| menu.contains(drawn))
    }
}
