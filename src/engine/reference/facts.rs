//! Tests, the limits that open and close a way, and what is counted.

use super::Position;
use crate::board::{Directions, Spot, SpotSet};
use crate::rules::{Fact, Measure, MoveLimit, Test, Whose};

impl Position<'_> {
    /// The first limit that rules out a move, or without `from` a placement, which is yet to be made.
    pub fn unmet<'l>(&self, limits: &'l [MoveLimit], from: Option<Spot>, to: Spot) -> Option<&'l MoveLimit> {
        limits.iter().find(|limit| !match limit {
            MoveLimit::From(region) => from.is_some_and(|from| self.is_in(region, from)),
            MoveLimit::DownTo(most) => self.pieces_left(None) <= u64::from(*most),
            MoveLimit::Onto(region) => self.is_in(region, to),
            MoveLimit::FirstMove => from.is_some_and(|from| self.marks.unmoved.contains(from)),
            MoveLimit::If(test) => self.passes(test, from.or(Some(to)), true),
        })
    }

    /// Whether a test holds for the player, about the piece on `it`.
    pub fn passes(&self, test: &Test, it: Option<Spot>, has_the_turn: bool) -> bool {
        let Test { facts, any, negated } = test;
        let holds = |fact: &Fact| match *fact {
            Fact::Has { next: false, measure, count } => count.admits_signed(self.count(measure)),
            Fact::Has { next: true, measure, count } => {
                count.admits_signed(self.for_player(self.player_after(self.player)).count(measure))
            }
            Fact::Pieces { kinds, ref on, count } => {
                let spots = (0..self.cells.len()).filter(|&spot| on.as_ref().is_none_or(|on| self.is_in(on, spot)));
                count.admits(spots.flat_map(|spot| self.pieces_on(spot)).filter(|it| kinds.contains(it.piece)).count())
            }
            Fact::On(ref region) => it.is_some_and(|it| self.is_in(region, it)),
            Fact::NextTo { count, whose, kinds, directions } => it.is_some_and(|it| {
                let neighbors = self.rays(it, directions).map(|ray| ray[0]).filter(|&spot| self.has(whose, spot));
                let named = neighbors.filter(|&spot| kinds.contains(self.occupant(spot).piece));
                count.admits(named.collect::<SpotSet>().len())
            }),
            Fact::Roll(rolls) => rolls.include(&self.standing.throw),
            Fact::PitHas { opposite, count } => {
                it.is_some_and(|pit| count.admits(self.seeds[if opposite { self.across(pit) } else { pit }] as usize))
            }
            Fact::SideIsEmpty { is_own } => {
                is_own != Some(false) && self.is_bare(self.player)
                    || is_own != Some(true) && self.is_bare(1 - self.player)
            }
            Fact::CanPlay(can) => self.can_play_a_card() == can,
            Fact::Deal(index) => u32::from(self.cards.deal) == index,
            Fact::Compared(ref fact, measure) => self.passes(
                &Test { facts: vec![fact.raised(self.count(measure))], any: false, negated: false },
                it,
                has_the_turn,
            ),
            Fact::InCheck => self.threat_to(self.player).is_some(),
            Fact::Phase(index) => std::ptr::eq(self.phase, &self.rules.phases[index]),
            Fact::Turn(nth) => has_the_turn && self.turns_had[self.player] + 1 == nth,
        };
        (if *any { facts.iter().any(holds) } else { facts.iter().all(holds) }) != *negated
    }

    /// The player's own measure, without extra points.
    pub fn count(&self, measure: Measure) -> i64 {
        let (board, own) = (&self.rules.board, self.own_pieces(None));
        let rows = board.runs(&own, Directions::ANY);
        let count = match measure {
            Measure::Pieces(kind) => self.own_count(kind, &own),
            Measure::Finished => self.standing.finished[self.player] as usize,
            Measure::Roll => self.standing.throw.total.into(),
            Measure::Captures => self.captures[self.player] as usize,
            Measure::LongestRow => rows.map(<[_]>::len).max().unwrap_or(0),
            // A lone piece is one row, not one in each direction.
            Measure::RowsOf(1) => own.len(),
            Measure::RowsOf(length) => {
                board.windows(length, Directions::ANY).filter(|row| row.iter().all(|&spot| own.contains(spot))).count()
            }
            Measure::PiecesOn(kinds, region) => {
                let counts = |&spot: &Spot| kinds.contains(self.occupant(spot).piece);
                self.own_count(
                    None,
                    &own.iter()
                        .filter(|&spot| self.is_in(&self.rules.counted_regions[region], spot))
                        .filter(counts)
                        .collect(),
                )
            }
            Measure::Groups(directions) => board.groups(own, directions).count(),
            Measure::LargestGroup(directions) => board.groups(own, directions).map(|it| it.len()).max().unwrap_or(0),
            Measure::Boxes => (own & board.cells()).len(),
            Measure::Boards => self.claimed_boards().count(),
            Measure::Counter(counter) => return self.standing.counters[counter][self.player].into(),
            Measure::Cards(measure) => return self.count_cards(measure),
            Measure::Team(tally) => {
                let team = (0..self.rules.players).filter(|&other| self.are_allies(self.player, other));
                return team.map(|ally| self.for_player(ally).count(tally.measure())).sum();
            }
            Measure::Area => {
                let is_enclosed = |region: &SpotSet| {
                    let border = board.around(region, Directions::ORTHOGONAL) - *region;
                    let border: SpotSet = border.iter().filter(|&spot| !self.is_neutral(spot)).collect();
                    !border.is_empty() && border.is_subset(&own)
                };
                let empty = *board.spots() - self.spots_of(Whose::Any).collect();
                let regions = board.groups(empty, Directions::ORTHOGONAL).filter(is_enclosed);
                own.len() + regions.map(|region| region.len()).sum::<usize>()
            }
        };
        count as i64
    }
}
