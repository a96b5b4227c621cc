//! What a piece becomes, and the choices that gives.

use crate::board::{Bits, Side, Spot};
use crate::engine::Move;
use crate::engine::fast::menu::Menu;
use crate::rules::{Kinds, Promotion, Timing};

/// The promotions of one kind of piece.
pub(super) struct Promotions<const W: usize> {
    kind: usize,
    rules: Vec<Rule<W>>,
    /// Where those that wait for the end of a move apply, and what they make.
    at_end: Vec<(Bits<W>, usize)>,
    /// Where any arrival can change it.
    pub on_arriving: Bits<W>,
    /// Where a move on the board that starts or ends there can change it.
    on_moving: Bits<W>,
    pub offers_choice: bool,
}

struct Rule<const W: usize> {
    into: Kinds,
    on: Bits<W>,
    optional: bool,
    when_moving: bool,
    jumps_on: bool,
}

/// What can become of a piece in one move.
#[derive(Clone, Copy)]
struct Outcomes {
    kinds: Kinds,
    /// Whether it may stay as it is, which is then among `kinds`.
    may_decline: bool,
    jumps_on: bool,
}

impl<const W: usize> Promotions<W> {
    pub fn new(promotions: &[Promotion], kind: usize, side: Side) -> Self {
        let mut new = Self {
            kind,
            rules: Vec::new(),
            at_end: Vec::new(),
            on_arriving: Bits::EMPTY,
            on_moving: Bits::EMPTY,
            offers_choice: promotions.iter().any(Promotion::offers_choice),
        };
        for &Promotion { into, on, optional, when_moving, timing } in promotions {
            let on = on.seen_from(side).resized();
            if timing == Timing::AtEnd {
                new.at_end.extend(into.iter().map(|into| (on, into)));
                continue;
            }
            *if when_moving { &mut new.on_moving } else { &mut new.on_arriving } |= on;
            new.rules.push(Rule { into, on, optional, when_moving, jumps_on: timing == Timing::JumpsOn });
        }
        new
    }

    pub fn offers_choice_on_placing(&self) -> bool {
        self.rules.iter().any(|rule| !rule.when_moving && (rule.optional || rule.into.len() > 1))
    }

    pub fn has_any_at_end(&self) -> bool {
        !self.at_end.is_empty()
    }

    /// The targets at which a move like `plain` can change the piece.
    #[inline(always)]
    fn zone(&self, plain: Move) -> Bits<W> {
        match plain.travels() {
            true if self.on_moving.contains(plain.from()) => Bits([u64::MAX; W]),
            true => self.on_arriving | self.on_moving,
            false => self.on_arriving,
        }
    }

    #[inline(always)]
    fn outcomes(&self, like: Move, to: Spot) -> Outcomes {
        let mut outcomes = Outcomes { kinds: Kinds::NONE, may_decline: true, jumps_on: false };
        for rule in &self.rules {
            let fits = match rule.when_moving {
                true => like.travels() && (rule.on.contains(to) || rule.on.contains(like.from())),
                false => rule.on.contains(to),
            };
            if fits && (rule.optional || outcomes.may_decline) {
                outcomes.kinds = outcomes.kinds.with(rule.into);
                outcomes.may_decline &= rule.optional;
                outcomes.jumps_on |= rule.jumps_on;
            }
        }
        if outcomes.may_decline {
            outcomes.kinds = outcomes.kinds.with(Kinds::only(self.kind));
        }
        // Becoming its own kind is staying as it is.
        outcomes.may_decline = outcomes.kinds.contains(self.kind);
        outcomes
    }

    /// Adds the moves like `first` to some spots, each once for every choice that it gives.
    #[inline(always)]
    pub fn offer(&self, first: Move, spots: Bits<W>, menu: &mut Menu) {
        let mut undecided = if self.offers_choice { spots & self.zone(first) } else { Bits::EMPTY };
        let mut plain = spots - undecided;
        while let Some(to) = undecided.pop_first() {
            let Outcomes { mut kinds, may_decline, jumps_on: _ } = self.outcomes(first, to);
            if kinds.len() == 1 || may_decline {
                plain.insert(to);
                kinds = if may_decline { kinds.without(Kinds::only(self.kind)) } else { Kinds::NONE };
            }
            kinds.iter().for_each(|into| menu.add_one(first.becoming(into), to));
        }
        menu.add(first, 1, plain);
    }

    /// The other kind that a move makes of the piece, and whether that may jump on.
    #[inline(always)]
    pub fn outcome(&self, plain: Move, choice: Option<usize>) -> Option<(usize, bool)> {
        let (into, jumps_on) = match choice {
            Some(into) => (into, false),
            None if !self.zone(plain).contains(plain.to()) => return None,
            None => {
                let Outcomes { kinds, may_decline, jumps_on } = self.outcomes(plain, plain.to());
                (kinds.iter().next().filter(|_| !may_decline)?, jumps_on && kinds.len() == 1)
            }
        };
        (into != self.kind).then_some((into, jumps_on))
    }

    /// The other kind that the piece becomes if its move ends on a spot.
    #[inline(always)]
    pub fn at_end(&self, spot: Spot) -> Option<usize> {
        self.at_end.iter().find(|(on, _)| on.contains(spot)).map(|&(_, into)| into).filter(|&into| into != self.kind)
    }
}
