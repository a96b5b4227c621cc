//! A rule file, checked and compiled.

use std::fmt;
use std::sync::Arc;

use super::fast::{self, Machine, Tuning};
use super::notation::Spelling;
use super::{IllegalPosition, Setup, State};
use crate::board::SpotSet;
use crate::bundled;
use crate::language::{self, Advice, Checked, Diagnostic, Draft, Library, Severity};
use crate::rules::Rules;

/// A game's rules, ready to play. Clones share them.
#[derive(Clone)]
pub struct Game {
    compiled: Arc<Compiled>,
    /// The name of its file, without folder and extension.
    name: Arc<str>,
    /// Where it begins, if not at the start that its rules give.
    beginning: Option<Arc<Beginning>>,
}

struct Beginning {
    position: String,
    start: Box<dyn Machine>,
}

struct Compiled {
    text: String,
    /// The reading of the text that it was given, if that was a draft.
    draft: Option<Draft>,
    /// Where its `Like` was looked up.
    library: Library,
    rules: Arc<Rules>,
    warnings: Vec<Diagnostic>,
    spelling: Spelling,
    start: Box<dyn Machine>,
}

impl Game {
    /// Checks and compiles the text of a rule file. A draft in plain English is [read](Self::reading) first.
    pub fn parse(text: &str) -> Result<Self, RulesError> {
        Self::parse_with(text, Library::BUNDLED)
    }

    /// The same, where `Like` names a game of `library`.
    pub(crate) fn parse_with(text: &str, library: Library) -> Result<Self, RulesError> {
        Self::build(text, language::understand(text, &library, Advice::Given), library)
    }

    /// The same, without the time that it takes to advise on errors.
    pub(crate) fn parse_at_once(text: &str, library: Library) -> Result<Self, RulesError> {
        Self::build(text, language::understand(text, &library, Advice::Skipped), library)
    }

    /// The same for stored rules, which are never read as a draft: another reader might make another game of them.
    pub(crate) fn parse_standard(text: &str, library: Library) -> Result<Self, RulesError> {
        Self::build(text, language::check_with(text, &library), library)
    }

    /// The same, without advice.
    #[cfg(any(test, fuzzing))]
    pub(crate) fn parse_standard_at_once(text: &str) -> Result<Self, RulesError> {
        let checked = language::check_advising(text, &Library::BUNDLED, Advice::Skipped);
        Self::build(text, checked, Library::BUNDLED)
    }

    fn build(text: &str, checked: Checked, library: Library) -> Result<Self, RulesError> {
        let Checked { rules, mut diagnostics, draft } = checked;
        let Some(rules) = rules.map(Arc::new) else {
            return Err(RulesError { text: text.to_owned(), diagnostics });
        };
        let (start, anyone_can_move) = fast::compile(&rules, Tuning::Fast);
        if !anyone_can_move {
            diagnostics.push(language::nobody_can_move(text, draft.as_ref(), &library));
            diagnostics.sort_by_key(|diagnostic| (diagnostic.line(), diagnostic.column()));
        }
        let (spelling, text) = (Spelling::of(&rules), draft.as_ref().map_or(text, Draft::reading));
        let text = if library.has_supplied_a_text() { language::expand_with(text, &library) } else { text.to_owned() };
        let compiled = Compiled { text, draft, library, rules, warnings: diagnostics, spelling, start };
        Ok(Self { compiled: Arc::new(compiled), name: "untitled".into(), beginning: None })
    }

    /// The game whose file has one more line at its end, if that is valid.
    pub(crate) fn with_line(&self, line: &str) -> Option<Self> {
        self.lengthened(line)?.beginning_like(self).ok()
    }

    /// The game as `--rule` would change it, from the same position. An error is the first thing that is wrong with that.
    pub(crate) fn changed_by(&self, sentences: &[String]) -> Result<Self, String> {
        if sentences.is_empty() {
            return Ok(self.clone());
        }
        let library = Library::BUNDLED.for_changes_to(&self.whole_text());
        let text = language::changed_by(bundled::name_of(self.name(), self.text()), sentences, &library);
        let game = Self::parse_with(&text, library).map_err(|error| {
            let first = error.diagnostics().iter().find(|it| it.severity() == Severity::Error);
            first
                .map(|it| it.message().to_owned() + &it.help().map(|help| format!("; {help}")).unwrap_or_default())
                .unwrap_or_default()
        })?;
        game.named(self.name()).beginning_like(self).map_err(|why| format!("in its position, {why}"))
    }

    /// The game with these spots missing, from the start that its rules give, if that is valid.
    pub(super) fn without_spots(&self, missing: &SpotSet) -> Option<Self> {
        let (board, verb) = (&self.rules().board, if missing.len() == 1 { "is" } else { "are" });
        let spots = language::source::listed(missing.iter().map(|spot| format!("({})", board.name(spot))), "and");
        let game = self.lengthened(&format!("{spots} {verb} missing"))?;
        (*game.rules().board.spots() == board.all() - *missing).then(|| game.named(&self.name))
    }

    fn lengthened(&self, line: &str) -> Option<Self> {
        Self::parse_standard(&format!("{}\n{line}\n", self.text().trim_end()), self.compiled.library.clone()).ok()
    }

    /// The game with other extra points for each color, to be tried out. Its text stays as it is.
    pub(crate) fn with_extra_points(&self, extra_points: Vec<i64>) -> Self {
        let game = self.compiled_anew(Arc::new(Rules { extra_points, ..self.rules().clone() }), Tuning::Fast);
        game.beginning_like(self).expect("points make no position impossible")
    }

    /// The game on other paths of the fast engine.
    #[cfg(test)]
    pub(super) fn tuned(&self, tuning: Tuning) -> Self {
        self.compiled_anew(Arc::clone(&self.compiled.rules), tuning)
    }

    /// A game of these rules with the text of this one, which is not read again.
    fn compiled_anew(&self, rules: Arc<Rules>, tuning: Tuning) -> Self {
        let (start, spelling) = (fast::compile(&rules, tuning).0, Spelling::of(&rules));
        let (text, library) = (self.compiled.text.clone(), self.compiled.library.clone());
        let compiled = Compiled { text, draft: None, library, rules, warnings: Vec::new(), spelling, start };
        Self { compiled: Arc::new(compiled), name: self.name.clone(), beginning: None }
    }

    /// One of the [`bundled_games`](crate::bundled_games). Letter case, hyphens and underscores make no difference.
    pub fn bundled(name: &str) -> Option<Self> {
        let (name, text) = bundled::find(name)?;
        Some(Self::parse_standard(text, Library::BUNDLED).ok()?.named(name))
    }

    /// Gives the game the name of its file, from which the title is made if the rules give none.
    pub(crate) fn named(self, name: &str) -> Self {
        Self { name: name.into(), ..self }
    }

    /// The name of its file, as given. It may hold any character.
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// The title that the rules give, or else one made from the name of the file.
    pub fn title(&self) -> String {
        self.rules().title.clone().unwrap_or_else(|| title_from(&self.name))
    }

    /// The comment that opens the rule file.
    pub fn description(&self) -> &str {
        &self.rules().description
    }

    /// The rule file, in standard sentences. If it is like another file, or has been changed by further rules, it is
    /// written out in full.
    pub fn text(&self) -> &str {
        &self.compiled.text
    }

    /// The standard sentences that it was read as, if it comes from a draft. They are its [`Self::text`], and keep their
    /// meaning, while a later version may read the draft better.
    ///
    /// ```
    /// let game = redscience::Game::parse("the board is 10 by 10\n2 players\nyou take turns putting your piece down\n\
    ///                                     if you get 5 in a row you win!")?;
    /// assert!(game.reading().is_some_and(|rules| rules.contains("(10,10)")));
    /// assert_eq!(redscience::Game::parse(game.text())?.reading(), None);
    /// # Ok::<(), redscience::RulesError>(())
    /// ```
    pub fn reading(&self) -> Option<&str> {
        self.warnings().iter().any(Diagnostic::is_reading).then(|| self.text())
    }

    /// How the very text that it was given was read, if that was a draft.
    pub(crate) fn draft(&self) -> Option<&Draft> {
        self.compiled.draft.as_ref()
    }

    /// The rule file with its `Like` written out, so that it needs no other file. That is checked to be the same game:
    /// if it were not, the `Like` would stay, and a record would be refused rather than replayed wrongly.
    pub(crate) fn whole_text(&self) -> String {
        language::expand_with(self.text(), &self.compiled.library)
    }

    /// What the linter has to say about the text of the rule file. [`lint`](crate::lint) also plays the game.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.compiled.warnings
    }

    /// How many seats there are, that of Chaos included.
    pub fn seats(&self) -> usize {
        self.rules().players
    }

    /// The seat of Chaos, counted from 0, if it plays.
    pub fn chaos_seat(&self) -> Option<usize> {
        self.rules().chaos.then(|| self.seats() - 1)
    }

    /// Whether pieces, cards or moves are ever hidden from a player.
    pub fn has_secrets(&self) -> bool {
        self.rules().cards.as_ref().is_some_and(|cards| cards.has_secrets())
            || self.rules().phases.iter().any(|phase| phase.simultaneous || !phase.cloaked.is_empty())
    }

    /// The position before the first move.
    pub fn start(&self) -> State {
        let start = self.beginning.as_ref().map_or(&self.compiled.start, |beginning| &beginning.start);
        State::new(self.clone(), start.duplicate())
    }

    /// The same game, whose [`Self::start`] is this position.
    pub(crate) fn beginning_at(&self, position: &str) -> Result<Self, IllegalPosition> {
        let state = self.start_from(position)?;
        let (game, position) = (state.game().clone(), state.position());
        Ok(Self { beginning: Some(Arc::new(Beginning { position, start: state.machine })), ..game })
    }

    fn beginning_like(self, other: &Self) -> Result<Self, IllegalPosition> {
        other.first_position().map_or_else(|| Ok(self.clone()), |position| self.beginning_at(position))
    }

    /// The position in which the rules begin, wherever this game does.
    pub(super) fn usual_start(&self) -> State {
        State::new(self.clone(), self.compiled.start.duplicate())
    }

    /// A position as it stands, with no check tried. It must be one that the rules can give.
    pub(super) fn state_of(&self, setup: &Setup) -> State {
        let mut state = self.usual_start();
        state.machine.set_up(setup);
        state
    }

    /// The text of the position that [`Self::beginning_at`] gave it.
    pub(crate) fn first_position(&self) -> Option<&str> {
        self.beginning.as_ref().map(|beginning| beginning.position.as_str())
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.compiled.rules
    }

    pub(super) fn spelling(&self) -> &Spelling {
        &self.compiled.spelling
    }

    /// Whether both come from one call of [`Self::parse`].
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.compiled, &other.compiled)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Game").field(&self.title()).finish()
    }
}

/// `tic-tac-toe` is `Tic-Tac-Toe`, and `my_game` is `My Game`.
fn title_from(name: &str) -> String {
    let mut title = String::new();
    for letter in name.chars().filter(|&letter| letter == '\'' || letter.escape_debug().len() == 1 || is_accent(letter))
    {
        match letter {
            '_' => title.push(' '),
            _ if title.is_empty() || title.ends_with([' ', '-']) => title.extend(letter.to_uppercase()),
            _ => title.push(letter),
        }
    }
    title
}

/// Some file systems store an accent apart from its letter.
fn is_accent(letter: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&letter)
}

/// The errors and warnings of a rule file that take no trial games to find. `Like` names a game of `library`.
pub(crate) fn lint_without_trials(text: &str, library: Library) -> Vec<Diagnostic> {
    match Game::parse_with(text, library) {
        Ok(game) => game.warnings().to_vec(),
        Err(error) => error.diagnostics,
    }
}

/// A rule file has errors. It displays as the linter's report.
#[derive(Clone, thiserror::Error)]
#[error("{}", language::render(diagnostics, "rules", text, false).trim_end())]
pub struct RulesError {
    text: String,
    diagnostics: Vec<Diagnostic>,
}

impl RulesError {
    /// The errors and warnings, in line order.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }
}

// `unwrap` and a `main` that returns this error print it with `Debug`.
impl fmt::Debug for RulesError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "\n{self}")
    }
}
