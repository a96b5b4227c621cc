//! Work that takes long. A job holds all that it needs, so it can run on another thread or in another worker.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::desk::{Desk, Moment};
use super::naming::label;
use super::{Outcome, Refusal, editor, measuring, review};
use crate::engine::{MoveKind, Verdict};
use crate::language::Library;
use crate::play::{Audience, Due, Sitting, Table, start_of};
use crate::search::practice::Memory;
use crate::search::{Bot, BotSpec, Evaluation, Stop, Valued, evaluate};

/// No bot thinks longer about a move, whatever it is called.
const TIME_TO_MOVE: Duration = Duration::from_secs(1);
const TIME_TO_EVALUATE: Duration = Duration::from_millis(700);
const TIME_TO_PRACTISE: Duration = Duration::from_secs(4);
/// The most secret moves that a bot makes in one job.
const MOST_TRIES: u32 = 1024;

/// It holds a game's secrets, so it is not for a page that may not see them.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Job {
    /// A record, or for advice a rule file.
    text: String,
    task: Task,
    /// The key with which it was asked for, and the moment.
    origin: Option<(String, Moment)>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Task {
    Move,
    /// The position after so many moves.
    Evaluate {
        made: usize,
    },
    Review,
    Analyze,
    /// The variants that these sentences with choices make.
    Compare(Vec<String>),
    Advise,
    Practise,
}

/// Jobs of one lane wait for each other, and not for those of another. A page has at most one in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Lane {
    Move,
    Advice,
    Evaluation,
    Review,
    Analysis,
    Practice,
}

/// Where a job runs.
pub(crate) struct Setting {
    pub library: Library,
    pub stop: Stop,
    /// What `hard` has learned.
    pub memory: Arc<Memory>,
    /// How much of its usual time it may take, up to 1.
    pub share: f32,
    /// Hears of what has been found so far, on any thread.
    pub report: Arc<dyn Fn(Value) + Send + Sync>,
}

impl Job {
    pub(super) fn advice(text: String) -> Self {
        Self { text, task: Task::Advise, origin: None }
    }

    pub(super) fn about(desk: &Desk, key: &str, task: Task) -> Self {
        Self { text: desk.record(), task, origin: Some((key.to_owned(), desk.moment())) }
    }

    /// The desk at which what it finds is to be played, and when.
    pub fn move_due(&self) -> Option<(&str, Moment)> {
        let (key, moment) = self.origin.as_ref().filter(|_| self.lane() == Lane::Move)?;
        Some((key, *moment))
    }

    pub fn lane(&self) -> Lane {
        match self.task {
            Task::Move => Lane::Move,
            Task::Evaluate { .. } => Lane::Evaluation,
            Task::Review => Lane::Review,
            Task::Analyze | Task::Compare(_) => Lane::Analysis,
            Task::Advise => Lane::Advice,
            Task::Practise => Lane::Practice,
        }
    }

    pub fn run(&self, setting: &Setting) -> Outcome {
        let table = || Sitting::from_record(self.text.as_bytes(), None).map(|it| it.table).map_err(Refusal::because);
        Ok(match self.task {
            Task::Advise => editor::advise(&self.text, &setting.library),
            Task::Move => moves_of_bot(&mut table()?, setting)?.into(),
            Task::Evaluate { made } => evaluation(&table()?, made, setting),
            Task::Review => review::of(&table()?, setting),
            Task::Analyze => measuring::analysis(table()?.game(), setting),
            Task::Compare(ref patterns) => measuring::comparison(table()?.game(), patterns, setting)?,
            Task::Practise => {
                setting.memory.practise(table()?.game(), TIME_TO_PRACTISE.mul_f32(setting.share), &setting.stop);
                true.into()
            }
        })
    }
}

/// A bot's move, and any that follow before another seat learns of one. Were they asked for one by one, a page could
/// count its tries.
fn moves_of_bot(table: &mut Table, setting: &Setting) -> Outcome<Vec<String>> {
    let mut moves = Vec::new();
    for tries in 1..=MOST_TRIES {
        let chosen = match table.due() {
            Due::Bot(seat) => {
                let spec: BotSpec = table.bot(seat).unwrap_or_default().parse().map_err(Refusal::because)?;
                let mut bot = Bot::from_spec(spec, table.seed_for(seat)).remembering(&setting.memory);
                // Left to itself, `hard` stops early in a small game.
                if spec != BotSpec::Hard || setting.share < 1.0 || tries > 1 {
                    bot = bot.with_movetime(TIME_TO_MOVE.mul_f32(setting.share) / (tries * tries));
                }
                bot.stop_on(setting.stop.clone());
                bot.choose(&table.view(Audience::Seat(seat)))
            }
            Due::Forced(seat, only) => table.bot(seat).map(|_| only),
            Due::Over | Due::Chaos(_) | Due::Person(_) | Due::Roll(..) | Due::Die(..) | Due::Deal(..) => None,
        };
        let Some(chosen) = chosen else { break };
        moves.push(table.game().notation(chosen));
        if table.play(chosen).seen_by(Audience::Public).is_some() {
            break;
        }
    }
    // What was chosen in haste is not played.
    Ok(if setting.stop.is_raised() { Vec::new() } else { moves })
}

fn evaluation(table: &Table, made: usize, setting: &Setting) -> Value {
    let (game, state) = (table.game(), table.after(made));
    let time = TIME_TO_EVALUATE.mul_f32(setting.share);
    let chooser = state.seat().filter(|_| !state.awaits_chance());
    let found = chooser.and_then(|seat| evaluate(&state.view(seat), time, 1, &setting.stop, &setting.memory));
    let of_move = |&Valued { chosen, value, exact }: &Valued| {
        let is_on_a_spot = matches!(
            chosen.kind(),
            MoveKind::Sow | MoveKind::Take | MoveKind::Finish | MoveKind::Pick | MoveKind::Flip
        );
        let (from, to) = (start_of(chosen), (chosen.arrives() || is_on_a_spot).then(|| chosen.to()));
        json!({
            "label": label(game, chosen), "from": from, "to": to,
            "value": value, "exact": exact.map(Verdict::as_str),
        })
    };
    found.map_or(Value::Null, |found: Evaluation| {
        json!({
            "seat": found.seat,
            "value": found.best.value,
            "exact": found.exact().map(Verdict::as_str),
            "isDuel": review::is_duel(game),
            "line": found.line.iter().map(|&chosen| label(game, chosen)).collect::<Vec<_>>(),
            "moves": found.moves.iter().map(of_move).collect::<Vec<_>>(),
        })
    })
}
