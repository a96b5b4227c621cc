//! `redscience list`.

use anstyle::Style;
use clap::Args;
use serde_json::json;

use super::{Context, Done, Failure};
use crate::catalog::{self, Family, Listing};
use crate::draw::flow;
use crate::language::source::excerpt;

/// List the bundled games by family
#[derive(Args)]
pub(super) struct List {
    /// List only the games with this in a name, such as `draughts`, or of this family
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    /// Print one JSON object a game
    #[arg(long)]
    json: bool,
}

impl List {
    pub fn run(self, context: &Context) -> Done {
        let words = self.words.join(" ");
        let games = catalog::search(&words);
        if games.is_empty() {
            let help = "`redscience list` shows them all";
            return Err(Failure::input(format!("no bundled game fits `{}`\n  help: {help}", excerpt(&words))));
        }
        if !self.json {
            return context.print(&page(&games, context.medium.width));
        }
        games.iter().try_for_each(|&Listing { name, title, description, family, players, has_chaos: _ }| {
            context.print_json(&json!({
                "name": name, "title": title, "players": players, "description": description, "family": family.name(),
            }))
        })
    }
}

fn page(games: &[&Listing], width: usize) -> String {
    let indent = games.iter().map(|game| game.name.len()).max().unwrap_or(0) + 2;
    let (bold, underlined) = (Style::new().bold(), Style::new().underline());
    let mut page = String::new();
    for family in Family::ALL.into_iter().filter(|&family| games.iter().any(|game| game.family == family)) {
        page += &format!("{underlined}{}{underlined:#}\n", family.title());
        for game in games.iter().filter(|game| game.family == family) {
            let about = format!("{}, {}. {}", game.title, game.company(), game.summary());
            let lines = flow(about.split_whitespace(), " ", width.saturating_sub(indent).max(30));
            let lines = lines.trim_end().replace('\n', &format!("\n{:indent$}", ""));
            page += &format!("{bold}{:indent$}{bold:#}{lines}\n", game.name);
        }
        page += "\n";
    }
    page + "`redscience NAME` plays a game, and `redscience show NAME` prints its rules.\n"
}
