//! From a verdict or a stalemate to the outcome for every seat.

use super::mode::{Context, Mode, Shared};
use super::position::Position;
use crate::board::{Bits, Directions};
use crate::engine::Outcome;
use crate::rules::{MAX_SEATS, Measure, POINT, Ranking, Rules, Ruling, StalemateOutcome, Who};

impl<const W: usize> Position<W> {
    /// The outcome when a ruling falls to the players with a bit in `players`.
    #[inline(always)]
    pub fn outcome_of<M: Mode>(&self, cx: Context<'_, W, M>, ruling: Ruling, players: u16) -> Outcome {
        outcome_of(&cx.rules, self.turn.swapped, ruling, players)
    }

    /// The outcome of a stalemate in the last phase, and the index of the ranking that decided it.
    pub fn stalemate_outcome(&self, cx: Shared<'_, W>) -> (Outcome, Option<u32>) {
        let everyone = self.teams_left(cx);
        for (index, ranking) in (0..).zip(&cx.rules.rankings) {
            let leaders = self.leaders(cx, ranking);
            if leaders != everyone {
                return (
                    self.outcome_of(cx, if ranking.wins { Ruling::Wins } else { Ruling::Loses }, leaders),
                    Some(index),
                );
            }
        }
        let last = 1 << self.turn.last_mover.map_or(self.turn.seat_of(0), usize::from);
        let (ruling, players) = match cx.rules.stalemate.map_or(StalemateOutcome::Draws, |(outcome, _)| outcome) {
            StalemateOutcome::Draws => (Ruling::Draws, everyone),
            StalemateOutcome::WinsFor(who) => (Ruling::WinsFor(who), everyone),
            StalemateOutcome::LastToMoveWins => (Ruling::Wins, last),
            StalemateOutcome::LastToMoveLoses => (Ruling::Loses, last),
            StalemateOutcome::AllWin => (Ruling::Wins, everyone),
            StalemateOutcome::AllLose => (Ruling::Loses, everyone),
        };
        (self.outcome_of(cx, ruling, players), None)
    }

    /// One bit for each player who has the most, or the least.
    fn leaders(&self, cx: Shared<'_, W>, ranking: &Ranking) -> u16 {
        let mut scores = [0; MAX_SEATS];
        for player in (0..cx.players).filter(|&player| !self.ledger.is_out(player)) {
            let score = self.score(cx, ranking.measure, player) * if ranking.most { 1 } else { -1 };
            scores[player] += score;
            if cx.rules.partners {
                scores[player ^ 2] += score;
            }
        }
        let left = Bits([self.teams_left(cx).into()]);
        let best = left.iter().map(|player| scores[player]).max();
        left.iter().filter(|&player| Some(scores[player]) == best).map(|player| 1 << player).sum()
    }

    pub fn score(&self, cx: Shared<'_, W>, measure: Measure, player: usize) -> i64 {
        self.value(cx, measure, player) * POINT + if cx.assigned { cx.rules.extra_points[player] } else { 0 }
    }

    /// Without extra points. Only a counter can be below 0.
    pub fn value(&self, cx: Shared<'_, W>, measure: Measure, player: usize) -> i64 {
        match measure {
            Measure::Counter(counter) => self.ledger.counters[counter][player].into(),
            Measure::Cards(measure) => self.card_measure(cx, measure, player),
            Measure::Team(tally) => {
                self.value(cx, tally.measure(), player) + self.value(cx, tally.measure(), player ^ 2)
            }
            _ => self.measure(cx, measure, player) as i64,
        }
    }

    fn measure(&self, cx: Shared<'_, W>, measure: Measure, player: usize) -> usize {
        let own = self.own(cx, player);
        let runs = |fold: &dyn Fn(usize, usize) -> usize| {
            cx.rules.board.runs(&own.resized(), Directions::ANY).map(<[_]>::len).fold(0, fold)
        };
        // A run that fills a loop also has the rows that go past its end.
        let full_loops = |length: usize| {
            let loops = cx.rules.board.loops(Directions::ANY);
            loops.filter(|line| line.len() > length && line.iter().all(|&spot| own.contains(spot))).count()
        };
        match measure {
            Measure::Pieces(None) => self.head_count(cx, Some(player), own),
            Measure::RowsOf(1) => own.len(),
            Measure::Finished => self.ledger.finished[player] as usize,
            Measure::Roll => self.ledger.roll.throw.total.into(),
            Measure::Pieces(Some(piece)) => self.head_count(cx, Some(player), own & self.of_kind(cx, piece)),
            Measure::Captures => self.turn.captures[player] as usize,
            Measure::LongestRow => runs(&usize::max),
            Measure::RowsOf(length) => {
                runs(&|count, run| count + (run + 1).saturating_sub(length)) + (length - 1) * full_loops(length)
            }
            Measure::PiecesOn(kinds, region) => {
                let region = cx.rules.counted_regions[region].seen_from(cx.rules.sides[player]);
                self.head_count(cx, Some(player), self.only(cx, kinds, own & region.resized()))
            }
            Measure::Groups(directions) => cx.adjacency(directions).groups(own).count(),
            Measure::LargestGroup(directions) => {
                cx.adjacency(directions).groups(own).map(|it| it.len()).max().unwrap_or(0)
            }
            Measure::Boxes => own.len(),
            Measure::Boards => self.claims.by_player[player].count_ones() as usize,
            Measure::Counter(_) | Measure::Cards(_) | Measure::Team(_) => {
                self.value(cx, measure, player).max(0) as usize
            }
            Measure::Area => own.len() + self.territory(cx, own).len(),
        }
    }

    /// The empty spots that reach pieces of `own` and no others.
    fn territory(&self, cx: Shared<'_, W>, own: Bits<W>) -> Bits<W> {
        let empty = cx.spots - self.occupied;
        let reaching = |pieces: Bits<W>| {
            let mut reached = Bits::EMPTY;
            let mut front = pieces;
            while !front.is_empty() {
                front = (cx.orthogonal.around(front) & empty) - reached;
                reached |= front;
            }
            reached
        };
        reaching(own) - reaching(self.owned(cx) - own)
    }
}

/// Adds the partner of each player who has a bit.
#[inline(always)]
pub(super) fn with_partners(partners: bool, players: u16) -> u16 {
    if partners { players | players >> 2 | (players & 3) << 2 } else { players }
}

#[inline(always)]
pub(super) fn outcome_of(rules: &Rules, swapped: bool, ruling: Ruling, players: u16) -> Outcome {
    let seats_of = |players: u16| {
        let players = with_partners(rules.partners, players);
        if swapped { players >> 1 & 1 | (players & 1) << 1 } else { players }
    };
    let winners = match ruling {
        Ruling::Draws => return Outcome::draw(rules.players),
        Ruling::Wins => seats_of(players),
        Ruling::Loses | Ruling::Out => !seats_of(players),
        Ruling::WinsFor(Who::Player(player)) => seats_of(1 << player),
        Ruling::WinsFor(Who::Seat(seat)) => with_partners(rules.partners, 1 << seat),
    };
    Outcome::won_by(winners, rules.players)
}
