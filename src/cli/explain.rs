//! `redscience explain`.

use std::path::PathBuf;

use anstyle::Style;
use clap::Args;

use super::context::print_diagnostics;
use super::load::{self, RuleFile};
use super::{Context, Done};
use crate::draw::{bullet, flow, picture};
use crate::engine::Game;
use crate::language::Section;
use crate::play::typing_moves;
use crate::scene::Scene;

/// Say in plain words how a game is played, defaults included
#[derive(Args)]
pub(super) struct Explain {
    /// A bundled game or a rule file
    game: PathBuf,
    #[command(flatten)]
    changes: load::GameOptions,
}

impl Explain {
    pub fn run(self, context: &Context) -> Done {
        let mut file = RuleFile::find(&self.game)?;
        let game = self.changes.compile(&mut file)?;
        print_diagnostics(game.warnings(), &file.label, &file.text);
        context.print(&page(&game, context))
    }
}

fn page(game: &Game, context: &Context) -> String {
    let (bold, width) = (Style::new().bold(), context.medium.prose_width());
    let mut page = format!("{bold}{}{bold:#}\n", game.title());
    page += &flow(game.description().split_whitespace(), " ", width);
    page += &format!("\n{}", picture(&Scene::of(&game.start().revealed()), context.medium));
    if let Some(position) = game.first_position() {
        page += &format!("\nIn place of the start that the rules give, it begins at {position}\n");
    }
    let typing = Section { title: "Typing a move".to_owned(), points: typing_moves(game) };
    for section in game.explanation().into_iter().chain([typing]) {
        page += &format!("\n{bold}{}{bold:#}\n", section.title);
        page.extend(section.points.iter().map(|point| bullet(point, width)));
    }
    page
}
