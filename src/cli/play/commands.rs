//! What can be entered at a prompt besides a move.

use std::env;
use std::ops::ControlFlow::{Break, Continue};
use std::path::PathBuf;
use std::time::Instant;

use super::bots;
use super::session::{Flow, Session};
use crate::cli::context::{print_diagnostics, print_error};
use crate::cli::load::RuleFile;
use crate::cli::show::printable_lines;
use crate::cli::{Done, Failure, files};
use crate::engine::{Game, View};
use crate::play::{Clock, Entry, help, spell_among};

impl Session<'_> {
    /// Carries out a command. `view` is that of the person who is being asked for a move, if one is.
    pub(super) fn obey(&mut self, command: Entry, view: Option<&View>) -> Flow {
        let context = self.context;
        match (command, view) {
            (Entry::Quit, _) => return Ok(Break(())),
            (Entry::Blank, _) => {}
            (Entry::Undo, _) => self.undo(view.and_then(View::seat))?,
            (Entry::New | Entry::N, _) => self.start_again()?,
            (Entry::Help, _) => context.print(&help(view, context.medium.width))?,
            (Entry::Rules, _) => context.print(&printable_lines(self.sitting.table.game().text()))?,
            (Entry::Flip, _) => match self.screen.flip(&self.sitting.table) {
                // After the result nothing else would draw the board.
                Ok(()) => self.result_is_shown = false,
                Err(reason) => context.print(&format!("{reason}\n"))?,
            },
            (Entry::Save(file), _) => self.save(file)?,
            (Entry::Hint, Some(view)) => self.hint(view)?,
            (Entry::Hint | Entry::Resign | Entry::Move(_), _) => context.print("the game is over\n")?,
        }
        Ok(Continue(()))
    }

    pub(super) fn undo(&mut self, asker: Option<usize>) -> Done {
        match self.sitting.table.undo(asker) {
            Ok(()) => {
                self.start_over();
                self.context.print(if self.sitting.table.game().is_classroom() { "" } else { "Undone\n" })
            }
            Err(reason) => self.context.print(&format!("{reason}\n")),
        }
    }

    /// Forgets all that followed from the position, now that it is another.
    fn start_over(&mut self) {
        self.screen.start_over(&self.sitting.table);
        self.clock = Clock::default();
        (self.result_is_shown, self.plays_to_the_end) = (false, false);
        (self.lifted, self.question) = (None, None);
        self.bots.forget();
        self.keeper.update(&self.sitting);
    }

    fn start_again(&mut self) -> Done {
        let old = self.sitting.table.game().clone();
        let is_started = match self.edited_rules(&old) {
            Ok(None) => false,
            edited => {
                let started = edited
                    .and_then(|game| self.sitting.start_again(game.as_ref().unwrap_or(&old)).map_err(Failure::input));
                started.map_err(Failure::report).inspect_err(|_| print_error("The old rules stay.\n")).is_ok()
            }
        };
        if !is_started {
            self.sitting.start_again(&old).map_err(Failure::input)?;
        }
        self.start_over();
        self.holder = None;
        let heading = self.screen.heading(&self.sitting.table);
        self.context.print(&if heading.is_empty() { heading } else { format!("\n{heading}") })
    }

    /// The game in the rule file, if that has changed.
    fn edited_rules(&self, old: &Game) -> Result<Option<Game>, Failure> {
        let Some((path, changes)) = &self.rule_file else { return Ok(None) };
        let mut file = RuleFile::read(path)?;
        let game = changes.compile(&mut file)?;
        if game.text() == old.text() {
            return Ok(None);
        }
        bots::check_engines(&self.sitting.table, &game)?;
        print_diagnostics(&file.warnings(&game), &file.label, &file.text);
        Ok(Some(game))
    }

    fn save(&mut self, file: &str) -> Done {
        if file.is_empty() {
            return self.context.print("Name the file, as in: save game.json\n");
        }
        // No shell has seen this name.
        let in_home = file.strip_prefix("~/").and_then(|rest| Some(env::home_dir()?.join(rest)));
        let path = in_home.unwrap_or_else(|| PathBuf::from(file));
        match self.keeper.save(&path, &self.sitting) {
            Ok(()) => self.context.print(&format!("Saved to {}\n", files::label(&path))),
            Err(reason) => self.context.print(&(reason + "\n")),
        }
    }

    fn hint(&mut self, view: &View) -> Done {
        let (Some(seat), asked) = (view.seat(), Instant::now()) else { return Ok(()) };
        let hint = self.bots.hint(view, self.sitting.table.seed_for(seat), self.clock.left(view));
        self.clock.charge(seat, asked.elapsed());
        let hint = hint.map(|hint| spell_among(view.known(), &view.legal_moves(), hint));
        self.context.print(&hint.map(|hint| format!("Hint: {hint}\n")).unwrap_or_default())
    }
}
