//! `redscience list`.

use anstyle::Style;
use clap::Args;
use serde_json::json;

use super::load::RuleFile;
use super::{Context, Done};
use crate::bundled::GAMES;
use crate::draw::flow;

/// List the bundled games
#[derive(Args)]
pub(super) struct List {
    /// Print one JSON object a game
    #[arg(long)]
    json: bool,
}

impl List {
    pub fn run(self, context: &Context) -> Done {
        let indent = GAMES.iter().map(|(name, _)| name.len()).max().unwrap_or(0) + 2;
        for &(name, text) in GAMES {
            let game = RuleFile::embedded(name, text).compile()?;
            let (title, description) = (game.title(), game.description());
            let players = game.chaos_seat().unwrap_or(game.seats());
            if self.json {
                context.print_json(
                    &json!({ "name": name, "title": title, "players": players, "description": description }),
                )?;
                continue;
            }
            let plural = if players == 1 { "" } else { "s" };
            let chaos = if game.chaos_seat().is_some() { " and Chaos" } else { "" };
            let about = format!("{title}, for {players} player{plural}{chaos}. {}", first_sentence(description));
            let lines = flow(about.split_whitespace(), " ", context.medium.width.saturating_sub(indent).max(30));
            let (lines, bold) = (lines.trim_end().replace('\n', &format!("\n{:indent$}", "")), Style::new().bold());
            context.print(&format!("{bold}{name:indent$}{bold:#}{lines}\n"))?;
        }
        if self.json {
            Ok(())
        } else {
            context.print("\n`redscience NAME` plays a game, and `redscience show NAME` prints its rules.\n")
        }
    }
}

fn first_sentence(text: &str) -> &str {
    let end = [". ", ".\n"].into_iter().filter_map(|stop| text.find(stop)).min();
    end.map_or(text, |end| &text[..=end])
}
