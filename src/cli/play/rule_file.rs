//! The rule file of a sitting: what is shown of it first, and reading it again for a new game.

use std::path::PathBuf;

use anstyle::Style;

use crate::cli::context::print_diagnostics;
use crate::cli::load::{GameOptions, RuleFile};
use crate::cli::{Context, Done, Failure};
use crate::draw::picture;
use crate::engine::Game;
use crate::language::{Diagnostic, without_comments};
use crate::play::Audience;
use crate::scene::Scene;

/// A rule file that `new` reads again.
pub(super) struct Followed {
    path: PathBuf,
    changes: GameOptions,
    /// Its text when it was last read, and the same with the answers to its questions, which are not asked twice.
    written: String,
    answered: String,
}

impl Followed {
    /// The game of `file` with these changes, and the way to read it again if there is one.
    pub fn open(file: &mut RuleFile, changes: GameOptions) -> Result<(Game, Option<Self>), Failure> {
        let (path, written) = (file.path.clone(), file.text.clone());
        file.ask_questions();
        let answered = file.text.clone();
        let game = changes.apply(file)?;
        Ok((game, path.map(|path| Self { path, changes, written, answered })))
    }

    /// The game as the file now has it.
    pub fn read_again(&mut self) -> Result<(Game, RuleFile), Failure> {
        let mut file = RuleFile::read(&self.path)?;
        if file.text != self.written {
            self.written = file.text.clone();
            file.ask_questions();
            self.answered = file.text.clone();
        }
        file.text = self.answered.clone();
        Ok((self.changes.apply(&mut file)?, file))
    }
}

/// Shows the warnings of a game, and the reading of a draft. `is_from_the_start` says that no moves are made for the players.
pub(super) fn introduce(game: &Game, file: &RuleFile, is_from_the_start: bool, context: &Context) -> Done {
    if let Some(reading) = game.reading() {
        let bold = Style::new().bold();
        context.print(&format!("{bold}Read as:{bold:#}\n  {}\n\n", without_comments(reading).join("\n  ")))?;
        // Any other game opens with this very board, and twice it would push the rules off the screen.
        let is_late = game.chance_seat().is_some() || game.has_secrets() || !is_from_the_start;
        if is_late && game.deck().is_none() {
            context.print(&(picture(&Scene::of(&Audience::Public.view(&game.start())), context.medium) + "\n"))?;
        }
    }
    let warnings: Vec<Diagnostic> = file.warnings(game).into_iter().filter(|it| !it.is_reading()).collect();
    print_diagnostics(&warnings, &file.label, &file.text);
    Ok(())
}
