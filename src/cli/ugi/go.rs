//! The `go` command: its limits, and the search that answers it.

use std::thread;
use std::time::{Duration, Instant};

use crate::cli::{Context, Done};
use crate::engine::{Game, Verdict, View};
use crate::language::source::excerpt;
use crate::search::{Bot, Effort, Stop, Thought, TurnClock, elo_of};

/// A clock is shared out as if so many moves were still to come, unless `movestogo` says.
const MOVES_TO_COME: u64 = 25;
/// Kept back from a clock for the way through the pipes, in milliseconds.
const OVERHEAD: u64 = 30;
const PLAIN_GO: Duration = Duration::from_secs(1);

/// What a `go` command asks for.
pub(super) struct Limits {
    effort: Effort,
    /// Whether the answer has to wait for `stop`.
    pub is_infinite: bool,
}

impl Limits {
    /// Reads the words after `go`, for a seat's move. Also returns a complaint about each word that it passes over.
    pub fn read<'a>(words: impl Iterator<Item = &'a str>, seat: usize) -> (Self, Vec<String>) {
        let (mut words, mut complaints, mut is_infinite) = (words.peekable(), Vec::new(), false);
        let (mut clocks, mut increments) = ([None; 2], [None; 2]);
        let (mut movetime, mut nodes, mut depth, mut moves_to_go) = (None, None, None, None);
        while let Some(word) = words.next() {
            let slot = match word {
                "p1time" => &mut clocks[0],
                "p2time" => &mut clocks[1],
                "p1inc" => &mut increments[0],
                "p2inc" => &mut increments[1],
                "movetime" => &mut movetime,
                "nodes" => &mut nodes,
                "depth" => &mut depth,
                "movestogo" => &mut moves_to_go,
                "infinite" => {
                    is_infinite = true;
                    continue;
                }
                _ => {
                    complaints.push(format!("go: `{}` is ignored", excerpt(word)));
                    continue;
                }
            };
            // A clock that has run out may be sent as a negative number.
            match words.peek().and_then(|number| number.parse::<i128>().ok()) {
                Some(number) => *slot = words.next().map(|_| number.clamp(0, u32::MAX.into()) as u64),
                None => complaints.push(format!("go: `{word}` needs a whole number")),
            }
        }
        let from_clock = clocks[seat].map(|clock| {
            let usable = clock.saturating_sub(OVERHEAD);
            let share = usable / moves_to_go.unwrap_or(MOVES_TO_COME).max(1) + increments[seat].unwrap_or(0) * 3 / 4;
            share.min(usable / 2)
        });
        let time = movetime.into_iter().chain(from_clock).min().map(Duration::from_millis);
        let (simulations, depth) = (nodes.unwrap_or(u64::MAX).max(1), depth.map(|depth| (depth as u32).max(1)));
        let effort = match nodes.is_some() || depth.is_some() {
            _ if is_infinite => Effort::UNLIMITED,
            true => Effort { time, simulations, depth, all_cores: false, ..Effort::UNLIMITED },
            false => Effort { time: time.or(Some(PLAIN_GO)), ..Effort::UNLIMITED },
        };
        (Self { effort, is_infinite }, complaints)
    }
}

/// A search that waits its turn.
pub(super) struct Job {
    pub view: View,
    pub limits: Limits,
    pub stop: Stop,
}

impl Job {
    /// Searches, with `info` lines on the way, and sends `bestmove`.
    pub fn run(self, bot: &mut Bot, clock: &mut TurnClock, context: &Context) -> Done {
        let (start, game, mut effort) = (Instant::now(), self.view.game(), self.limits.effort);
        if !self.limits.is_infinite {
            effort.time = effort.time.into_iter().chain(clock.allowance(&self.view)).min();
        }
        bot.stop_on(self.stop.clone());
        let mut reports = 0;
        let thought = bot.think(&self.view, Some(effort), &mut |thought| {
            // Each tenth of a second at first, and then each second.
            reports += 1;
            if (reports < 10 || reports % 10 == 0) && context.print(&info(thought, game, start)).is_err() {
                self.stop.raise();
            }
        });
        clock.charge(start.elapsed());
        let Some(thought) = thought else { return context.print("info string the game is over\nbestmove none\n") };
        context.print(&info(&thought, game, start))?;
        while self.limits.is_infinite && !self.stop.is_raised() {
            thread::sleep(Duration::from_millis(2));
        }
        context.print(&format!("bestmove {}\n", game.notation(thought.best)))
    }
}

fn info(thought: &Thought, game: &Game, start: Instant) -> String {
    let score = match thought.proven {
        Some((Verdict::Win, length)) => format!("mate {}", length / 2 + 1),
        Some((Verdict::Loss, length)) => format!("mate -{}", length.div_ceil(2).max(1)),
        _ => format!("cp {}", elo_of(f64::from(thought.value).clamp(0.001, 0.999))),
    };
    let (depth, nodes, elapsed) = (thought.depth.max(1), thought.simulations, start.elapsed());
    let (time, speed) = (elapsed.as_millis(), u128::from(nodes) * 1_000_000 / elapsed.as_micros().max(1));
    let line: Vec<String> = thought.line.iter().map(|&chosen| game.notation(chosen)).collect();
    format!("info depth {depth} score {score} time {time} nodes {nodes} nps {speed} pv {}\n", line.join(" "))
}
