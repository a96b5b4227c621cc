//! The parts of a position that effects keep: the counters, the order of play, the rules that have yet to act, and an
//! ending that the position does not show.

use super::draft::Draft;
use super::values::{joined, number, optional, or_none, read_each};
use super::{Codec, Read};
use crate::engine::agenda::{Agenda, Call, It, Occasion, Presence};
use crate::engine::{Ending, Occupant, Stage, Stalemate, State, Step};
use crate::language::source::{excerpt, listed};
use crate::rules::{DEFAULT_TURN_LIMIT, Effect, MAX_EFFECTS_SET_OFF, MAX_WAITING, Ruling};

/// As many as a phase of the usual length can pile up.
const MAX_SKIPS: u32 = DEFAULT_TURN_LIMIT * MAX_EFFECTS_SET_OFF;

const CAUSES: [(Stalemate, &str); 8] = [
    (Stalemate::BetsMatched, "bets"),
    (Stalemate::AllFolded, "folds"),
    (Stalemate::Called, "effect"),
    (Stalemate::NobodyCanMove, "stuck"),
    (Stalemate::Repetition, "repetition"),
    (Stalemate::AllPassed, "passes"),
    (Stalemate::TurnLimit, "turns"),
    (Stalemate::NoCaptures, "captures"),
];

/// A number from 1 to `count`, as an index.
fn index(text: &str, count: usize, noun: &str) -> Read<usize> {
    let index = (number(text)? as usize).checked_sub(1).filter(|&index| index < count);
    index.ok_or_else(|| format!("there is no {noun} {text} here"))
}

impl Codec<'_> {
    /// `points:3/0,shells:1/2`.
    pub(super) fn write_counters(&self, draft: &Draft) -> String {
        let counters = self.rules.counters.iter().zip(&draft.setup.ledger.counters).map(|(counter, values)| {
            format!("{}:{}", counter.name.replace(' ', "_"), joined(&values[..self.rules.players], "/"))
        });
        joined(counters, ",")
    }

    pub(super) fn read_counters(&self, text: &str, draft: &mut Draft) -> Read {
        let names = || self.rules.counters.iter().map(|counter| counter.name.replace(' ', "_"));
        for part in text.split(',') {
            let (name, values) = part.split_once(':').ok_or("a counter is its name, `:` and each player's value")?;
            let counter = names().position(|known| known == name).ok_or_else(|| match names().next() {
                Some(_) => format!("`{}` is no counter: write {}", excerpt(name), listed(names(), "or")),
                None => "this game has no counters".to_owned(),
            })?;
            let value = |text: &str| text.parse().map_err(|_| format!("`{}` is no value of a counter", excerpt(text)));
            read_each(values, &mut draft.setup.ledger.counters[counter][..self.rules.players], value)?;
        }
        Ok(())
    }

    /// Its spot, or `*` while it is moving; after `~` what it was if it has gone; and after each `+` a spot that it came from.
    pub(super) fn write_it(&self, it: It) -> String {
        let at = match it.presence {
            Presence::Lacking => return "-".to_owned(),
            Presence::InHand => "*".to_owned(),
            Presence::Standing => self.spot_name(it.at.into()),
            Presence::Gone { color, piece } => {
                let piece = Occupant { color: color.into(), piece: piece.into() };
                format!("{}~{}", self.spot_name(it.at.into()), self.game.occupant_name(piece))
            }
        };
        let name = |spot: Option<u16>| or_none(spot.map(|spot| self.spot_name(spot.into())));
        match (it.left, it.came_from) {
            (None, None) => at,
            (left, came_from) if left == came_from => format!("{at}+{}", name(left)),
            (left, came_from) => format!("{at}+{}+{}", name(left), name(came_from)),
        }
    }

    pub(super) fn read_it(&self, text: &str, draft: &Draft) -> Read<It> {
        let mut parts = text.splitn(3, '+');
        let spot = |text: &str| optional(text, |name| self.read_spot(name).map(|spot| spot as u16));
        let first = parts.next().unwrap_or_default();
        let left = parts.next().map_or(Ok(None), spot)?;
        let came_from = parts.next().map_or(Ok(left), spot)?;
        let (presence, at) = match (first, first.split_once('~')) {
            ("-", _) => return Ok(It::default()),
            ("*", _) => (Presence::InHand, 0),
            (_, None) => {
                let at = self.read_spot(first)?;
                draft.setup.cells[at].ok_or_else(|| format!("no piece stands on {}", self.spot_name(at)))?;
                (Presence::Standing, at)
            }
            (_, Some((at, names))) => {
                let gone = self.game.occupant_named(names);
                let Occupant { color, piece } =
                    gone.ok_or_else(|| format!("`{}` is no color and piece", excerpt(names)))?;
                (Presence::Gone { color: color as u8, piece: piece as u8 }, self.read_spot(at)?)
            }
        };
        Ok(It { presence, at: at as u16, left, came_from })
    }

    pub(super) fn write_cause(cause: Stalemate) -> String {
        match cause {
            Stalemate::Stated(index) => (usize::from(index) + 1).to_string(),
            _ => CAUSES.iter().filter(|&&(known, _)| known == cause).map(|&(_, name)| name).collect(),
        }
    }

    fn read_cause(&self, text: &str, draft: &Draft) -> Read<Stalemate> {
        match CAUSES.iter().find(|&&(_, name)| name == text) {
            Some(&(cause, _)) => Ok(cause),
            None => Ok(Stalemate::Stated(index(text, self.phase(draft).stalemates.len(), "cause of stalemate")? as u8)),
        }
    }

    pub(super) fn write_occasion(occasion: Option<Occasion>) -> String {
        match occasion {
            None => "-".to_owned(),
            Some(Occasion::Move) => "move".to_owned(),
            Some(Occasion::Pass) => "pass".to_owned(),
            Some(Occasion::Start) => "start".to_owned(),
            Some(Occasion::TurnStart) => "turn".to_owned(),
            Some(Occasion::DealEnd(cause)) => format!("deal:{}", Self::write_cause(cause)),
            Some(Occasion::End(cause)) => format!("end:{}", Self::write_cause(cause)),
        }
    }

    pub(super) fn read_occasion(&self, text: &str, draft: &Draft) -> Read<Occasion> {
        Ok(match text.split_once(':').unwrap_or((text, "")) {
            ("move", "") => Occasion::Move,
            ("pass", "") => Occasion::Pass,
            ("start", "") => Occasion::Start,
            ("turn", "") => Occasion::TurnStart,
            ("deal", cause) if self.rules.cards.is_some() => Occasion::DealEnd(self.read_cause(cause, draft)?),
            ("end", cause) => Occasion::End(self.read_cause(cause, draft)?),
            _ => {
                return Err(
                    "effects come after `move`, `pass`, `start`, `turn`, `deal:CAUSE` or `end:CAUSE`".to_owned()
                );
            }
        })
    }

    /// `1:white:d4/2:black:-`. A piece that a choice gave the rule ends in `!`.
    pub(super) fn write_calls(&self, agenda: &Agenda) -> String {
        let calls = agenda.calls.iter().map(|&Call { rule, player, it, adopts, tested: _ }| {
            let mark = if adopts && it.presence != Presence::Lacking { "!" } else { "" };
            format!("{}:{}:{}{mark}", rule + 1, self.player_name(player.into()), self.write_it(it))
        });
        joined(calls, "/")
    }

    pub(super) fn read_calls(&self, text: &str, draft: &mut Draft) -> Read {
        let reactions = &self.phase(draft).reactions;
        for call in text.split('/').take(MAX_WAITING + 1) {
            let [rule, player, it] = call.split(':').collect::<Vec<_>>()[..] else {
                return Err("each rule that waits is its number, its player and its piece, with `:` between".to_owned());
            };
            let (rule, player) = (index(rule, reactions.len(), "rule")? as u8, self.read_player(player)?);
            let (adopts, it) = (it.ends_with('!') || it == "-", self.read_it(it.trim_end_matches('!'), draft)?);
            let agenda = &mut draft.setup.agenda;
            // A rule of the end has been tested for all players at once.
            let is_shared = |first: &Call| first.rule == rule && reactions[usize::from(rule)].trigger.is_an_end();
            let tested = agenda.occasion.is_some() && agenda.calls.front().is_none_or(is_shared);
            agenda.calls.push_back(Call { rule, player, tested, it, adopts });
            agenda.unsorted += u32::from(agenda.occasion.is_none());
        }
        let agenda = &mut draft.setup.agenda;
        if let (Stage::Step(Step::Effect { player } | Step::Chance { player, .. }), Some(first)) =
            (draft.setup.turn.stage, agenda.calls.front())
        {
            agenda.served = (player + self.rules.players as u8 - first.player) % self.rules.players as u8 + 1;
        }
        Ok(())
    }

    pub(super) fn write_ending(&self, ending: Option<Ending>) -> String {
        let by = |name, index: u32, player: u8| format!("{name}:{}:{}", index + 1, self.player_name(player.into()));
        match ending {
            None | Some(Ending::Agreement) => "-".to_owned(),
            Some(Ending::Check { index, player }) => by("check", index, player),
            Some(Ending::Rule { index, player }) => by("rule", index, player),
            Some(Ending::LastLeft { statement, player }) => by("out", statement, player),
            Some(Ending::Stalemate { cause, ranking: _ }) => format!("stalemate:{}", Self::write_cause(cause)),
            Some(Ending::Lull(index)) => format!("count:{}", usize::from(index) + 1),
            Some(Ending::TooManyEffects) => "effects".to_owned(),
        }
    }

    pub(super) fn read_ending(&self, text: &str, draft: &Draft) -> Read<Ending> {
        let phase = self.phase(draft);
        let player = |name| self.read_player(name);
        let ending = match text.split(':').collect::<Vec<_>>()[..] {
            _ if !self.may_hide_its_ending() => return Err("in this game the position shows how it ended".to_owned()),
            ["check", at, who] => {
                Ending::Check { index: index(at, phase.checks.len(), "check")? as u32, player: player(who)? }
            }
            ["rule", at, who] => {
                Ending::Rule { index: index(at, phase.reactions.len(), "rule")? as u32, player: player(who)? }
            }
            ["out", at, who] => Ending::LastLeft {
                statement: index(at, self.rules.statements.len(), "rule")? as u32,
                player: player(who)?,
            },
            ["stalemate", cause] => Ending::Stalemate { cause: self.read_cause(cause, draft)?, ranking: None },
            ["count", at] => Ending::Lull(index(at, phase.stalemates.len(), "cause of stalemate")? as u8),
            ["effects"] => Ending::TooManyEffects,
            _ => return Err("a game ends by `check`, `rule`, `out`, `stalemate`, `count` or `effects`".to_owned()),
        };
        let decides = match ending {
            Ending::Check { index, .. } => phase.checks[index as usize].ruling != Ruling::Out,
            Ending::Rule { index, .. } => phase.reactions[index as usize].verdict().is_some(),
            Ending::Stalemate { cause, .. } => {
                cause == Stalemate::AllFolded || usize::from(draft.setup.turn.phase) + 1 == self.rules.phases.len()
            }
            Ending::LastLeft { .. } | Ending::Lull(_) | Ending::TooManyEffects | Ending::Agreement => true,
        };
        if decides { Ok(ending) } else { Err("that does not end the game".to_owned()) }
    }

    /// What the engine relies on.
    pub(super) fn refuse_effects(&self, draft: &Draft) -> Read {
        let (setup, effects) = (&draft.setup, &self.effects);
        let (ledger, agenda, turn) = (&setup.ledger, &setup.agenda, &setup.turn);
        let (is_choosing, is_moving) = (turn.awaits_effect(), draft.active_spot().is_some());
        let its = || agenda.calls.iter().map(|call| call.it).chain([agenda.arrived]);
        let left = (0..self.rules.players).filter(|&player| !ledger.is_out(player));
        let mut teams: Vec<usize> = left.map(|player| if self.rules.partners { player % 2 } else { player }).collect();
        teams.sort_unstable();
        teams.dedup();
        let is_decided = ledger.out != 0 && teams.len() <= 1;
        let is_early_end = matches!(agenda.occasion, Some(Occasion::End(cause) | Occasion::DealEnd(cause)) if cause != Stalemate::AllFolded)
            && usize::from(turn.phase) + 1 < self.rules.phases.len();
        Err(match () {
            _ if ledger.out != 0 && !effects.puts_out => "nobody is ever out in this game",
            _ if (ledger.again || ledger.reversed || ledger.skips > 0 || ledger.passed != 0) && !effects.reorders => {
                "the order of play never changes in this game"
            }
            _ if ledger.skips > MAX_SKIPS => "it has too many skips waiting",
            _ if is_decided != matches!(draft.ended, Some(Ending::LastLeft { .. })) => {
                "`ended=out:…` goes with one player or team being left, and only with that"
            }
            _ if turn.stage != Stage::Free && draft.ended.is_some() => "a game that has ended has no step",
            _ if turn.stage != Stage::Over
                && turn.stage != Stage::Free
                && turn.actor().is_some_and(|it| ledger.is_out(it)) =>
            {
                "a player who is out has no step to make"
            }
            _ if is_choosing != agenda.occasion.is_some() || is_early_end => {
                "`after=` goes with `step=effect:…`, and says what set that off"
            }
            _ if !is_choosing && (agenda.deed > 0 || agenda.set_off > 0) || agenda.set_off > MAX_EFFECTS_SET_OFF => {
                "`effect=` and `set-off=` count the effects in hand"
            }
            _ if !(is_choosing || is_moving && effects.exists) && *agenda != Agenda::default() => {
                "rules wait only in the middle of a move"
            }
            _ if its().any(|it| {
                it.presence == Presence::Standing
                    && self.rules.sharing.is_some()
                    && setup.counts[usize::from(turn.player) * setup.cells.len() + usize::from(it.at)] == 0
            }) =>
            {
                "a rule on shared spots is about a piece of the player whose turn it is"
            }
            _ if !is_moving && its().any(|it| it.presence == Presence::InHand) => "`*` stands for a piece in mid-move",
            _ if is_moving && effects.exists && agenda.arrived.presence != Presence::InHand => {
                "in mid-move, `piece=` begins with `*`"
            }
            _ => return Ok(()),
        }
        .to_owned())
    }

    /// What the engine can tell of a choice, once the position is set up.
    pub(super) fn refuse_choice(&self, draft: &Draft, state: &State) -> Read {
        let agenda = &draft.setup.agenda;
        let has_effect =
            |call: &Call| usize::from(agenda.deed) < self.phase(draft).reactions[usize::from(call.rule)].effects.len();
        let is_possible = agenda.occasion.is_none()
            || agenda.calls.front().is_some_and(has_effect)
                && (state.effect_choice().is_some()
                    || state.awaits_chance()
                        && state.acting().is_some_and(|(.., it)| {
                            if draft.is_dealing {
                                matches!(it, Effect::Cards(_) | Effect::Turn(_))
                            } else {
                                matches!(it, Effect::Roll(_))
                            }
                        }))
                && !state.legal_moves().is_empty();
        if is_possible { Ok(()) } else { Err("the effect in hand has nothing to choose".to_owned()) }
    }
}
