//! From what happens to the calls of the rules that listen for it, and following their pieces about.

use super::script::{Detail, Script};
use crate::board::{Bits, Spot};
use crate::engine::agenda::{Call, It, Occasion, Presence};
use crate::engine::fast::mode::{Shared, feature};
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;
use crate::engine::{Move, News, Stage, Step};
use crate::rules::{BOX, Fate, Kinds};

const IN_HAND: It = It { presence: Presence::InHand, at: 0, left: None, came_from: None };

/// A piece that has come to a spot, with as much of its way there as some rule asks for.
#[inline(always)]
pub(super) fn standing<const W: usize>(cx: Shared<'_, W>, at: Spot, from: Option<Spot>) -> It {
    let from = from.filter(|_| cx.traits.effects.look_back).map(|spot| spot as u16);
    It { presence: Presence::Standing, at: at as u16, left: from, came_from: from }
}

impl<const W: usize> Position<W> {
    #[inline(always)]
    pub(super) fn script<'a>(&self, cx: Shared<'a, W>) -> &'a Script<W> {
        &cx.tables.scripts[usize::from(self.turn.phase)]
    }

    /// Calls each of some rules that fits a player and a piece of this kind, as many times as `times` says.
    #[inline(always)]
    pub(super) fn call(
        &mut self,
        cx: Shared<'_, W>,
        listeners: u64,
        player: usize,
        (it, kind): (It, Option<usize>),
        times: impl Fn(&Self, &Detail<W>) -> usize,
    ) {
        for index in Bits([listeners]).iter() {
            let rule = &self.script(cx).rules[index];
            let fits = kind.map_or(rule.kinds == Kinds::ALL, |kind| rule.kinds.contains(kind));
            if fits && rule.players >> player & 1 != 0 {
                let call = Call { rule: index as u8, player: player as u8, tested: false, it, adopts: kind.is_none() };
                for _ in 0..times(self, &rule.detail) {
                    self.agenda.calls.push_back(call);
                    self.agenda.unsorted += 1;
                }
            }
        }
    }

    /// The same for an event that has no piece.
    #[inline(never)]
    pub(super) fn call_plainly(&mut self, cx: Shared<'_, W>, listeners: u64, player: usize) {
        self.call(cx, listeners, player, (It::default(), None), |_, _| 1);
    }

    /// Puts the calls of the latest batch into the order of their rules.
    #[inline(always)]
    pub(in crate::engine::fast) fn close_batch(&mut self) {
        let count = std::mem::take(&mut self.agenda.unsorted) as usize;
        if count > 1 {
            let calls = self.agenda.calls.make_contiguous();
            let first = calls.len() - count;
            calls[first..].sort_by_key(|call| call.rule);
        }
    }

    /// A placement or a travel sets out, without its choice of promotion. Its piece is in hand until the move is complete.
    #[inline(never)]
    pub(in crate::engine::fast) fn note_arrival(&mut self, cx: Shared<'_, W>, role: &Role<W>, plain: Move) {
        let (kind, from) = (plain.piece(), plain.travels().then(|| plain.from()));
        let trail = standing(cx, 0, from);
        if self.turn.stage != Stage::Step(Step::JumpOn) {
            self.note_setting_out(cx, role, plain);
        }
        if self.agenda.occasion.is_some() {
            self.its().filter(|it| it.standing() == from).for_each(|it| *it = IN_HAND);
        } else if self.turn.stage == Stage::Step(Step::JumpOn) {
            self.agenda.arrived.came_from = trail.came_from;
        } else {
            self.agenda.arrived = It { presence: Presence::InHand, ..trail };
            let listeners = &self.script(cx).listeners;
            let listeners = if plain.travels() { listeners.moving } else { listeners.placing };
            self.call(cx, listeners, role.player, (IN_HAND, Some(kind)), |_, _| 1);
            if role.has_costs && !plain.travels() {
                for &(counter, cost) in &cx.rules.pieces_of(role.player)[kind].costs {
                    self.add_to_counter(cx, role.player, counter, -i64::from(cost));
                }
            }
        }
        self.note_landing(cx, role.player, (IN_HAND, kind), plain.to());
    }

    #[inline(always)]
    pub(in crate::engine::fast) fn note_landing(
        &mut self,
        cx: Shared<'_, W>,
        player: usize,
        (it, kind): (It, usize),
        on: Spot,
    ) {
        self.call(cx, self.script(cx).listeners.landing, player, (it, Some(kind)), |_, detail| {
            matches!(detail, Detail::Region(region) if region.of(player).contains(on)).into()
        });
    }

    /// A move has brought along another piece than its own, which now stands on `to`.
    #[inline(never)]
    pub(in crate::engine::fast) fn note_shift(&mut self, cx: Shared<'_, W>, from: Spot, to: Spot) {
        let moved = self.follow(cx, from, to);
        self.note_landing(cx, self.turn.player.into(), (moved, self.kind_on(to)), to);
    }

    /// The piece on each of some spots but the last has been pushed to the next.
    #[inline(never)]
    pub(in crate::engine::fast) fn note_push(&mut self, cx: Shared<'_, W>, spots: &[Spot]) {
        spots.windows(2).rev().for_each(|step| _ = self.follow(cx, step[0], step[1]));
        for step in spots.windows(2) {
            let pushed = (standing(cx, step[1], Some(step[0])), self.kind_on(step[1]));
            self.note_landing(cx, self.turn.player.into(), pushed, step[1]);
        }
    }

    /// A placement has taken up this spot beside its target.
    pub(in crate::engine::fast) fn note_spread(&mut self, cx: Shared<'_, W>, on: Spot) {
        self.note_landing(cx, self.turn.player.into(), (standing(cx, on, None), self.kind_on(on)), on);
    }

    /// The piece in hand is about to take these, and give them this fate.
    #[inline(never)]
    pub(in crate::engine::fast) fn note_captives(
        &mut self,
        cx: Shared<'_, W>,
        player: usize,
        captives: Bits<W>,
        fate: Fate,
    ) {
        self.note_captured(cx, player, (IN_HAND, Some(self.turn.arrival.piece())), captives, fate);
    }

    pub(in crate::engine::fast) fn note_captured(
        &mut self,
        cx: Shared<'_, W>,
        player: usize,
        captor: (It, Option<usize>),
        captives: Bits<W>,
        fate: Fate,
    ) {
        self.call(cx, self.script(cx).listeners.capturing, player, captor, |at, detail| match *detail {
            Detail::Captives(kinds) => captives.iter().filter(|&spot| kinds.contains(at.kind_on(spot))).count(),
            Detail::Nothing | Detail::Region(_) | Detail::Figures(_) | Detail::Name(_) => 0,
            Detail::Rolls(_) | Detail::LastSeed(_) | Detail::Cards(_) => 0,
        });
        self.lose(cx, if fate == Fate::Converted { captives & self.by_color[cx.neutral] } else { captives });
    }

    /// Calls the rules for the rows and patterns that a piece stands in, now that its batch is made.
    #[inline(always)]
    pub(super) fn note_figures(&mut self, cx: Shared<'_, W>, player: usize, it: It) {
        if self.script(cx).listeners.figures != 0 {
            self.count_figures(cx, player, it);
        }
    }

    #[inline(never)]
    fn count_figures(&mut self, cx: Shared<'_, W>, player: usize, it: It) {
        let Some(spot) = it.standing() else { return };
        let (own, (color, kind)) = (self.own(cx, player), self.piece_of(cx, it));
        if !own.contains(spot) {
            return;
        }
        self.call(cx, self.script(cx).listeners.figures, player, (it, Some(kind)), |at, detail| match detail {
            Detail::Figures(figures) if figures.same_shape => figures.count(own & at.of_kind(cx, kind), spot),
            Detail::Figures(figures) => figures.count(at.by_color[color], spot),
            Detail::Nothing | Detail::Region(_) | Detail::Captives(_) | Detail::Name(_) => 0,
            Detail::Rolls(_) | Detail::LastSeed(_) | Detail::Cards(_) => 0,
        });
    }

    /// The piece in hand has come to rest as `it`, and goes on if its spot leads to another. It returns where it ends.
    #[inline(always)]
    pub(super) fn set_down(&mut self, cx: Shared<'_, W>, role: &Role<W>, it: It) -> It {
        self.its().filter(|held| held.presence == Presence::InHand).for_each(|held| *held = it);
        let from = usize::from(it.at);
        let at = if cx.uses(feature::TRACKS) { self.follow_lead(cx, role, from) } else { from };
        let it = if at == from { it } else { standing(cx, at, Some(from)) };
        self.note_figures(cx, role.player, it);
        it
    }

    /// The same for a piece that an effect has moved.
    pub(in crate::engine::fast) fn end_errand(
        &mut self,
        cx: Shared<'_, W>,
        role: &Role<W>,
        at: Spot,
        from: Option<Spot>,
    ) {
        self.set_down(cx, role, standing(cx, at, from));
    }

    /// The turn's own move has taken its piece off the board.
    pub(in crate::engine::fast) fn note_move_without_landing(
        &mut self,
        cx: Shared<'_, W>,
        player: usize,
        it: It,
        kind: usize,
    ) {
        self.agenda.arrived = it;
        self.call(cx, self.script(cx).listeners.moving, player, (it, Some(kind)), |_, _| 1);
    }

    /// The turn's own move is a take or a sowing.
    pub(in crate::engine::fast) fn note_pieceless_move(&mut self, cx: Shared<'_, W>, role: &Role<W>) {
        self.turn.note_move(role.player, Move::PASS);
        (self.agenda.occasion, self.turn.disturbed) = (Some(Occasion::Move), true);
        self.call_plainly(cx, self.script(cx).listeners.moving, role.player);
    }

    /// A sowing has ended in a pit, which now has so many seeds, or else in the store.
    pub(in crate::engine::fast) fn note_sowing(&mut self, cx: Shared<'_, W>, player: usize, last: Option<(Spot, u16)>) {
        let it = last.map_or(It::default(), |(pit, _)| It::pit(pit));
        self.call(cx, self.script(cx).listeners.sowing, player, (it, None), |_, detail| {
            matches!(*detail, Detail::LastSeed(wanted) if cx.pits.ends_so(wanted, player, last)).into()
        });
    }

    pub(in crate::engine::fast) fn note_seeds_captured(&mut self, cx: Shared<'_, W>, player: usize, seeds: u32) {
        self.call(cx, self.script(cx).listeners.capturing, player, (It::default(), None), |_, _| seeds as usize);
    }

    pub(super) fn note_roll(&mut self, cx: Shared<'_, W>, player: usize) {
        self.call(cx, self.script(cx).listeners.rolling, player, (It::default(), None), |at, detail| {
            matches!(detail, Detail::Rolls(rolls) if rolls.include(&at.ledger.roll.throw)).into()
        });
    }

    /// Calls the rules for what has happened to some cards.
    #[inline(always)]
    pub(in crate::engine::fast) fn note_news(&mut self, cx: Shared<'_, W>, news: News) {
        let to = &self.script(cx).listeners;
        let (listeners, players, cards) = match news {
            News::Played { player, card, named: _ } => (to.playing, 1 << player, Bits::single(card.into())),
            News::Took { player, cards } => (to.taking | to.taking_trick, 1 << player, cards),
            News::Tied { players } => (to.tying, players, Bits::EMPTY),
            _ => return,
        };
        for player in Bits([players.into()]).iter() {
            self.call(cx, listeners, player, (It::default(), None), |_, detail| match detail {
                Detail::Cards(wanted) => (cards & *wanted).len(),
                _ => 1,
            });
        }
    }

    /// Whether some rule of the phase follows the play of a card.
    #[inline(always)]
    pub(in crate::engine::fast) fn acts_on_plays(&self, cx: Shared<'_, W>) -> bool {
        self.script(cx).listeners.playing != 0
    }

    /// Makes the batch of the turn's own move of a piece, which is complete.
    pub(in crate::engine::fast) fn close_own_move(&mut self, cx: Shared<'_, W>, role: &Role<W>) {
        if !self.turn.arrival.arrives() {
            self.agenda.occasion = Some(Occasion::Move);
            return self.close_batch();
        }
        if cx.uses(feature::CLAIMS) {
            for spot in self.claim_after_move(cx, role).iter() {
                let it = standing(cx, spot, None);
                self.call(cx, self.script(cx).listeners.completing, role.player, (it, Some(BOX)), |_, _| 1);
                self.note_figures(cx, role.player, it);
            }
        }
        let arrival = self.turn.arrival;
        let it = It { presence: Presence::Standing, at: arrival.to() as u16, ..self.agenda.arrived };
        let it = self.set_down(cx, role, it);
        (self.agenda.arrived, self.agenda.occasion) = (it, Some(Occasion::Move));
        let listeners = self.script(cx).listeners.checking;
        if listeners != 0 && role.army.foes.iter().any(|&foe| self.is_in_check(cx, self.role_of(cx, foe))) {
            self.call(cx, listeners, role.player, (it, Some(arrival.piece())), |_, _| 1);
        }
        self.close_batch();
    }

    pub(in crate::engine::fast) fn note_claim(&mut self, cx: Shared<'_, W>, player: usize) {
        self.call_plainly(cx, self.script(cx).listeners.claiming, player);
    }

    /// Makes the batch of an effect that a player has carried out.
    #[inline(always)]
    pub(super) fn close_effect(&mut self, cx: Shared<'_, W>, player: usize) {
        if cx.rules.claiming.row.is_some() {
            self.claim_boards(cx, player, cx.spots - self.claimed_spots(cx));
        }
        self.close_batch();
    }

    /// Every piece that is being followed.
    #[inline(always)]
    pub(super) fn its(&mut self) -> impl Iterator<Item = &mut It> {
        self.agenda.calls.iter_mut().map(|call| &mut call.it).chain([&mut self.agenda.arrived])
    }

    pub(in crate::engine::fast) fn follow(&mut self, cx: Shared<'_, W>, from: Spot, to: Spot) -> It {
        let moved = standing(cx, to, Some(from));
        self.its().filter(|it| it.standing() == Some(from)).for_each(|it| *it = moved);
        moved
    }

    /// The pieces on these spots are about to leave the board.
    pub(in crate::engine::fast) fn lose(&mut self, cx: Shared<'_, W>, spots: Bits<W>) {
        let mut agenda = std::mem::take(&mut self.agenda);
        for it in agenda.calls.iter_mut().map(|call| &mut call.it).chain([&mut agenda.arrived]) {
            if it.standing().is_some_and(|spot| spots.contains(spot)) {
                let (color, piece) = self.piece_of(cx, *it);
                it.presence = Presence::Gone { color: color as u8, piece: piece as u8 };
            }
        }
        self.agenda = agenda;
    }
}
