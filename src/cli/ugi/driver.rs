//! Asks a UGI program for moves.

use std::time::{Duration, Instant};

use super::process::{EngineCommand, Process, Silence};
use crate::engine::{Move, View};
use crate::language::source::excerpt;
use crate::play::read_written;
use crate::search::Stop;

/// For `ugi`, and again for `isready`.
const TIME_TO_ANSWER: Duration = Duration::from_secs(5);
/// On top of the time for a move.
const GRACE: Duration = Duration::from_secs(1);
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// A UGI program. Its errors complete a sentence that begins with its name.
pub(in crate::cli) struct Engine {
    command: EngineCommand,
    stop: Stop,
    /// A failure to start waits here until a move is asked for. After any failure there is nothing.
    process: Option<Result<Process, String>>,
    /// The moves of the last position sent.
    told: Vec<Move>,
    /// Those and the moves of its answer, which may have been a whole chain.
    planned: Vec<Move>,
}

impl Engine {
    /// Starts the program at once, so that this takes nothing from its first turn.
    pub fn start(command: &EngineCommand, stop: &Stop) -> Self {
        let mut engine =
            Self { command: command.clone(), stop: stop.clone(), process: None, told: Vec::new(), planned: Vec::new() };
        engine.process = Some(engine.greet());
        engine
    }

    fn greet(&self) -> Result<Process, String> {
        let process = Process::start(&self.command)?;
        self.ask(&process, "ugi", "ugiok", TIME_TO_ANSWER)?;
        self.ask(&process, "isready", "readyok", TIME_TO_ANSWER)?;
        process.send("uginewgame");
        Ok(process)
    }

    /// A legal move for the position that `moves` have led to.
    pub fn best_move(&mut self, view: &View, moves: &[Move], time: Duration) -> Result<Move, String> {
        if let Some([next, ..]) = self.planned.strip_prefix(moves).filter(|_| moves.len() > self.told.len()) {
            return Ok(*next);
        }
        let process = self.process.take().unwrap_or_else(|| self.greet())?;
        if !moves.starts_with(&self.told) {
            process.send("uginewgame");
        }
        moves.clone_into(&mut self.told);
        let written: String = moves.iter().map(|&chosen| format!(" {}", view.game().notation(chosen))).collect();
        let start = view.game().first_position().map_or("startpos".to_owned(), |position| format!("fen {position}"));
        process.send(&format!("position {start}{}{written}", if moves.is_empty() { "" } else { " moves" }));

        let answer =
            self.ask(&process, &format!("go movetime {}", time.as_millis().max(1)), "bestmove", time + GRACE)?;
        let text = answer.split_whitespace().nth(1).ok_or("sent `bestmove` without a move")?;
        let chosen = read_written(view.known(), text)
            .map_err(|why| format!("played the illegal move `{}` ({why})", excerpt(text)))?;
        self.process = Some(Ok(process));
        self.planned = [moves, &chosen].concat();
        Ok(chosen[0])
    }

    /// Sends a line, and waits for one that begins with the word `reply`.
    fn ask(&self, process: &Process, line: &str, reply: &str, patience: Duration) -> Result<String, String> {
        process.send(line);
        let deadline = Instant::now() + patience;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match process.receive(left.min(TIME_BETWEEN_LOOKS)) {
                Ok(answer) if answer.split_whitespace().next() == Some(reply) => return Ok(answer),
                Err(Silence::Ended) => return Err(format!("exited before it sent `{reply}`{}", process.last_words())),
                _ if self.stop.is_raised() => return Err("was interrupted".to_owned()),
                _ => {}
            }
        }
        Err(format!("timed out: it sent no `{reply}` within {} s", patience.as_millis() as f64 / 1000.0))
    }
}
