//! How the players of a match have done. All sums are of whole numbers, so the order of the games does not matter.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Bout, Schedule};
use crate::engine::{Game, Verdict};
use crate::search::statistics::{Score, Takings};
use crate::search::tree::Payoffs;

/// How one player did.
#[derive(Clone, Debug, Default)]
pub(crate) struct Standing {
    pub games: u64,
    /// By seat.
    pub wins: Vec<u64>,
    pub draws: u64,
    pub losses: u64,
    pub forfeits: u64,
    /// Against the players of the other sides.
    pub score: Score,
    pub takings: Takings,
}

/// The games in which two players were on different sides. The score is that of the one listed first.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Meeting {
    /// How often each had the better verdict.
    pub wins: [u64; 2],
    pub score: Score,
}

#[derive(Clone, Debug)]
pub(crate) struct Standings {
    pub games: u64,
    pub planned: u64,
    pub draws: u64,
    /// The draws that are games which were too long to finish.
    pub unfinished: u64,
    /// By place in the list.
    pub entrants: Vec<Standing>,
    /// By two places in the list, the earlier first.
    pub meetings: BTreeMap<[usize; 2], Meeting>,
    payoffs: Payoffs,
}

impl Standing {
    pub fn all_wins(&self) -> u64 {
        self.wins.iter().sum()
    }
}

impl Meeting {
    fn add(&mut self, other: Self) {
        self.wins = [0, 1].map(|side| self.wins[side] + other.wins[side]);
        self.score += other.score;
    }

    pub fn draws(&self) -> u64 {
        self.score.games - self.wins[0] - self.wins[1]
    }
}

impl Standings {
    pub(super) fn new(game: &Game, schedule: &Schedule) -> Self {
        let payoffs = Payoffs::of(game);
        let entrants =
            vec![Standing { wins: vec![0; payoffs.player_count()], ..Standing::default() }; schedule.entrants];
        Self {
            games: 0,
            planned: schedule.games(),
            draws: 0,
            unfinished: 0,
            entrants,
            meetings: BTreeMap::new(),
            payoffs,
        }
    }

    pub(super) fn with(mut self, bout: Bout) -> Self {
        let Bout { entrants, outcome, scores, forfeit, is_unfinished, .. } = bout;
        self.games += 1;
        self.draws += u64::from(outcome.is_draw());
        self.unfinished += u64::from(is_unfinished);
        for (seat, &entrant) in entrants.iter().enumerate() {
            let (standing, verdict) = (&mut self.entrants[entrant], outcome.verdict(seat));
            standing.games += 1;
            standing.wins[seat] += u64::from(verdict == Verdict::Win);
            standing.draws += u64::from(verdict == Verdict::Draw);
            standing.losses += u64::from(verdict == Verdict::Loss);
            standing.forfeits += u64::from(forfeit.as_ref().is_some_and(|&(loser, _)| loser == seat));
            standing.score += Score::of(verdict, self.payoffs.rivals_of(seat).map(|rival| outcome.verdict(rival)));
            standing.takings += Takings::of(scores.as_ref().map(|scores| scores[seat]));
            for rival in self.payoffs.rivals_of(seat).filter(|&rival| entrants[rival] > entrant) {
                let score = Score::of(verdict, [outcome.verdict(rival)]);
                let wins = [score.mean() > 0.5, score.mean() < 0.5].map(u64::from);
                self.meetings.entry([entrant, entrants[rival]]).or_default().add(Meeting { wins, score });
            }
        }
        self
    }

    pub(super) fn joined(mut self, other: Self) -> Self {
        self.games += other.games;
        self.draws += other.draws;
        self.unfinished += other.unfinished;
        for (standing, more) in self.entrants.iter_mut().zip(other.entrants) {
            standing.games += more.games;
            standing.wins.iter_mut().zip(more.wins).for_each(|(wins, more)| *wins += more);
            standing.draws += more.draws;
            standing.losses += more.losses;
            standing.forfeits += more.forfeits;
            standing.score += more.score;
            standing.takings += more.takings;
        }
        other.meetings.into_iter().for_each(|(pair, more)| self.meetings.entry(pair).or_default().add(more));
        self
    }

    /// How many seats the players take.
    pub fn seats(&self) -> usize {
        self.payoffs.player_count()
    }

    /// The wins in each seat, whoever sat there.
    pub fn seat_wins(&self) -> Vec<u64> {
        (0..self.seats()).map(|seat| self.entrants.iter().map(|standing| standing.wins[seat]).sum()).collect()
    }

    /// What `match --json` prints.
    pub fn to_json(&self, bots: &[String], seed: u64) -> Value {
        let each = |value: fn(&Standing) -> Value| self.entrants.iter().map(value).collect::<Value>();
        let pair = |(places, meeting): (&[usize; 2], &Meeting)| {
            let (elo, elo_error) = meeting.score.elo();
            json!({
                "bots": places.map(|place| &bots[place]), "places": places.map(|place| place + 1),
                "games": meeting.score.games, "wins": meeting.wins, "draws": meeting.draws(),
                "elo": elo, "elo_error": elo_error,
            })
        };
        json!({
            "games": self.games,
            "wins": each(|standing| standing.all_wins().into()),
            "draws": self.draws,
            "unfinished": self.unfinished,
            "bots": bots,
            "losses": each(|standing| standing.losses.into()),
            "forfeits": each(|standing| standing.forfeits.into()),
            "elo": each(|standing| standing.score.elo().0.into()),
            "elo_error": each(|standing| standing.score.elo().1.into()),
            "scores": each(|standing| standing.takings.estimate().map(|(mean, _)| mean).into()),
            "score_errors": each(|standing| standing.takings.estimate().map(|(_, error)| error).into()),
            "seed": seed,
            "interrupted": self.games < self.planned,
            "played": each(|standing| standing.games.into()),
            "wins_by_seat": each(|standing| standing.wins.clone().into()),
            "seat_wins": self.seat_wins(),
            "pairs": self.meetings.iter().map(pair).collect::<Value>(),
        })
    }
}
