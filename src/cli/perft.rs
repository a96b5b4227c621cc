//! `redscience perft`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::{Context, Done, load, move_arguments};

/// Count the sequences of 1, 2, … DEPTH moves
#[derive(Args)]
pub(super) struct Perft {
    /// A bundled game or a rule file
    game: PathBuf,
    /// The length of the longest sequences
    #[arg(value_parser = clap::value_parser!(u32).range(..=100_000))]
    depth: u32,
    /// Moves to make first
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// Count complete moves, so that a chain of jumps is one
    #[arg(long)]
    turns: bool,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    changes: load::GameOptions,
}

impl Perft {
    pub fn run(self, context: &Context) -> Done {
        let state = move_arguments::position(&self.changes.game(&self.game)?, &self.moves)?;
        let depth = self.depth as usize;
        let nodes = if self.turns { state.perft_turns(depth) } else { state.perft(depth) };
        if self.json {
            return context.print_json(&json!({ "nodes": nodes }));
        }
        let width = nodes.iter().max().map_or(0, |most| most.to_string().len()).max("nodes".len());
        let rows: String = (1..).zip(nodes).map(|(depth, count)| format!("{depth:>5}  {count:>width$}\n")).collect();
        context.print(&format!("depth  {:>width$}\n{rows}", "nodes"))
    }
}
