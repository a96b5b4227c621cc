//! What a game's results are worth to each seat, and how a position is played out to get one.

use crate::engine::{Game, Move, Outcome, Random, State};
use crate::rules::{CardRules, Effect, Phase, Rules, Ruling, StalemateOutcome, TurnOption};
use crate::search::meter::Meter;

/// A playout that is still going after this many moves counts as a draw.
pub(super) const LONGEST_PLAYOUT: u64 = 20_000;
/// What a win adds to a score, so that it decides only between equal ones.
pub(super) const TIE_BREAK: f64 = 1e-3;

/// A result: a bit for each seat that won, or [`Self::DRAW`] and a bit for each seat that was out before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::search) struct Winners(pub u16);

impl Winners {
    pub const DRAW: Self = Self(1 << 15);

    #[inline]
    pub fn of(outcome: Outcome) -> Self {
        Self(outcome.marked_seats() | if outcome.is_draw() { Self::DRAW.0 } else { 0 })
    }

    #[inline]
    pub fn is_draw(self) -> bool {
        self.0 & Self::DRAW.0 != 0
    }
}

/// What a search needs to know of a game's rules.
#[derive(Clone, Copy, Debug)]
pub(in crate::search) struct Payoffs {
    /// A bit for each seat but those of Chaos and Chance, which come last.
    pub players: u16,
    /// Whether Chaos or Chance makes moves.
    pub has_luck: bool,
    /// Whether a side that wins always wins alone.
    pub sole_winner: bool,
    /// A draw is worth one point, and a win one for each side. So a draw is as good as an even chance.
    pub win_points: u32,
    /// Whether every seat sees the whole position, so that a view can be played on, and looked ahead from exactly.
    pub all_is_seen: bool,
    /// Whether pieces on the board can be hidden.
    pub cloaks: bool,
    /// Whether the game is played for a score.
    pub has_stake: bool,
    partners: bool,
    offers: bool,
}

impl Payoffs {
    pub fn of(game: &Game) -> Self {
        let Rules {
            players: seats,
            chaos,
            partners,
            hostile: _,
            seeds: _,
            ref cards,
            shuffles: _,
            dice: _,
            tracks: _,
            sharing: _,
            ref phases,
            stake,
            // `has_sole_winner` looks at these.
            rankings: _,
            stalemate: _,
            // These are the engine's business.
            board: _,
            pieces: _,
            pieces_by_player: _,
            ownership: _,
            colors: _,
            sides: _,
            first_turn_moves: _,
            swap: _,
            try_again: _,
            extra_points: _,
            title: _,
            description: _,
            statements: _,
            classroom: _,
            counters: _,
            option_names: _,
            check_after_effects: _,
            clears_who_is_out: _,
            claiming: _,
            counted_regions: _,
        } = *game.rules();
        let players = seats - usize::from(chaos);
        let mut payoffs = Self {
            players: (1 << players) - 1,
            has_luck: game.has_luck(),
            sole_winner: has_sole_winner(game.rules()),
            win_points: if partners { 2 } else { players.max(2) as u32 },
            all_is_seen: !cards.as_ref().is_some_and(CardRules::has_secrets),
            cloaks: false,
            has_stake: stake.is_some(),
            partners,
            offers: false,
        };
        phases.iter().for_each(|phase| payoffs.add_phase(phase));
        payoffs
    }

    fn add_phase(&mut self, phase: &Phase) {
        let Phase {
            simultaneous,
            cloaked,
            options,
            checks: _,
            bans: _,
            stalemates: _,
            locked: _,
            plays: _,
            moves_per_turn: _,
            seconds_per_turn: _,
            reactions: _,
            forbidden: _,
        } = phase;
        self.cloaks |= !cloaked.is_empty();
        self.all_is_seen &= !simultaneous && cloaked.is_empty();
        for option in options {
            match option {
                TurnOption::OfferDraw => self.offers = true,
                TurnOption::Pass => {}
            }
        }
    }

    /// Whether a seat is that of Chaos or of Chance, all of whose moves are equally likely.
    #[inline]
    pub fn is_random(&self, seat: usize) -> bool {
        self.players >> seat & 1 == 0
    }

    /// A bit for the seat, and one for its partner.
    pub fn side_of(&self, seat: usize) -> u16 {
        1 << seat | u16::from(self.partners) << (seat ^ 2)
    }

    /// Whether two seats are the same, or partners.
    #[inline]
    pub fn are_allies(&self, seat: usize, other: usize) -> bool {
        self.side_of(seat) >> other & 1 != 0
    }

    /// How many seats there are without that of Chaos.
    pub fn player_count(&self) -> usize {
        self.players.count_ones() as usize
    }

    /// The players of the other sides.
    pub fn rivals_of(&self, seat: usize) -> impl Iterator<Item = usize> + use<> {
        let side = self.side_of(seat);
        (0..self.player_count()).filter(move |other| side >> other & 1 == 0)
    }

    #[inline]
    pub fn points(&self, winners: Winners, seat: usize) -> u32 {
        let marked = u32::from(winners.0 >> seat & 1);
        if winners.is_draw() { 1 - marked } else { marked * self.win_points }
    }

    /// What a seat plays for: its share of the win from 0 to 1, or under `Played for` the mean score of its side.
    pub fn worth(&self, state: &State, winners: Winners, seat: usize) -> f64 {
        let share = f64::from(self.points(winners, seat)) / f64::from(self.win_points);
        let Some(own) = state.stake_of(seat) else { return share };
        let partner = (self.partners && seat < 4).then(|| state.stake_of(seat ^ 2)).flatten();
        (own + partner.unwrap_or(own)) / 2.0 + TIE_BREAK * share
    }

    /// The value of a draw, where a loss is 0 and a win 1.
    pub fn draw_value(&self) -> f32 {
        1.0 / self.win_points as f32
    }

    /// The moves that a search considers: all the legal ones but the offer of a draw.
    #[inline]
    pub fn list_moves(&self, state: &State, moves: &mut Vec<Move>) {
        state.list_moves(moves);
        if self.offers {
            moves.retain(|&chosen| chosen != Move::OFFER);
        }
    }

    /// Plays on at random to the end. `moves` is room to work in.
    #[inline]
    pub fn play_out(
        &self,
        state: &mut State,
        random: &mut Random,
        moves: &mut Vec<Move>,
        meter: &mut Meter,
    ) -> Winners {
        let stretch = meter.stretch();
        for _ in 0..LONGEST_PLAYOUT.div_ceil(stretch) {
            let made = if self.offers {
                self.play_without_offers(state, random, moves, stretch)
            } else {
                state.play_out(random, stretch)
            };
            let may_go_on = meter.spend(made);
            match state.outcome() {
                Some(outcome) => return Winners::of(outcome),
                None if may_go_on => {}
                None => break,
            }
        }
        Winners::DRAW
    }

    /// Random players would agree to a draw long before the position showed its worth.
    fn play_without_offers(&self, state: &mut State, random: &mut Random, moves: &mut Vec<Move>, limit: u64) -> u64 {
        for made in 0..limit {
            self.list_moves(state, moves);
            let Some(chosen) = random.pick(moves) else { return made };
            state.apply(chosen);
        }
        limit
    }
}

fn has_sole_winner(rules: &Rules) -> bool {
    // With two sides, one that loses leaves one winner.
    let two_sides = rules.players <= 2 || rules.partners;
    let deeds = rules.reactions().flat_map(|reaction| &reaction.effects);
    let of_effects = deeds.filter_map(|deed| if let Effect::Rule(ruling) = deed.effect { Some(ruling) } else { None });
    let of_checks = rules.checks().map(|check| check.ruling);
    let by_check = of_checks.chain(of_effects).all(|ruling| match ruling {
        Ruling::Out | Ruling::Wins | Ruling::Draws | Ruling::WinsFor(_) => true,
        Ruling::Loses => two_sides,
    });
    let by_stalemate = rules.stalemate.is_none_or(|(outcome, _)| match outcome {
        StalemateOutcome::Draws
        | StalemateOutcome::WinsFor(_)
        | StalemateOutcome::LastToMoveWins
        | StalemateOutcome::AllLose => true,
        StalemateOutcome::LastToMoveLoses => two_sides,
        StalemateOutcome::AllWin => false,
    });
    by_check && by_stalemate && (two_sides || rules.rankings.is_empty())
}
