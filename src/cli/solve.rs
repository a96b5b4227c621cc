//! `redscience solve`.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use indicatif::{HumanCount, ProgressBar};
use serde_json::{Map, Value, json};
use unicode_width::UnicodeWidthStr;

use super::moves::seat_names;
use super::{Context, Done, Failure, interrupt, load, move_arguments, progress};
use crate::draw::{flow, picture, standing};
use crate::engine::{Game, MoveKind, State, Verdict};
use crate::language::english::counted;
use crate::play::{Narrator, spell_among};
use crate::rules::DEFAULT_TURN_LIMIT;
use crate::scene::Scene;
use crate::search::length::{can_be_endless, what_the_rules_allow};
use crate::search::solver::{Decision, Limit, Progress, Solution, SolveOptions, Unsolvable, solve};

/// Find out who wins with best play, or how often, and by which move
#[derive(Args)]
pub(super) struct Solve {
    /// A bundled game or a rule file, for one or two players and with no hidden pieces
    game: PathBuf,
    /// Moves to make first
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// Find the value of every legal move, or list the whole strategy of a game of secrets
    #[arg(long)]
    all: bool,
    /// Give up after this many seconds [default: only at Ctrl-C]
    #[arg(long, value_name = "S", value_parser = seconds, allow_negative_numbers = true)]
    seconds: Option<Duration>,
    /// The most memory to search with, in megabytes
    #[arg(long, value_name = "MB", default_value_t = SolveOptions::DEFAULT_MEGABYTES, value_parser = megabytes)]
    #[arg(allow_negative_numbers = true)]
    memory: usize,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    changes: load::GameOptions,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds >= 0.0);
    let seconds = seconds.ok_or("expected a number of seconds, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

fn megabytes(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&megabytes| megabytes > 0).ok_or("expected a whole number of megabytes, 1 or more")
}

impl Solve {
    pub fn run(self, context: &Context) -> Done {
        let state = move_arguments::position(&self.changes.game(&self.game)?, &self.moves)?;
        let (bar, move_count) = (self.progress_bar(), self.all.then(|| state.legal_moves().len()));
        let (shown, has_luck) = (bar.clone(), is_about_odds(state.game()));
        let mut options = SolveOptions::new()
            .all_moves(self.all)
            .memory_limit(self.memory)
            .stop_on(interrupt::stop_on_ctrl_c())
            .on_progress(move |progress| show_progress(&shown, progress, move_count, has_luck));
        if let Some(time) = self.seconds {
            options = options.time_limit(time);
        }
        let solution = solve(&state, &options);
        bar.finish_and_clear();
        let solution = solution.map_err(|why| refusal(&state, why))?;
        if self.json {
            context.print_json(&as_json(&state, &solution))
        } else {
            context.print(&as_text(&state, &solution, context))
        }
    }

    /// Only a time limit tells how much of the work is left.
    fn progress_bar(&self) -> ProgressBar {
        match self.seconds {
            Some(time) => progress::bar(milliseconds(time), "[{bar:12}] {elapsed} {wide_msg}"),
            None => progress::bar(u64::MAX, "{spinner} {elapsed} {wide_msg}"),
        }
    }
}

fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

fn show_progress(bar: &ProgressBar, progress: &Progress, move_count: Option<usize>, has_luck: bool) {
    let news = match move_count {
        _ if has_luck => "weighing every chance".to_owned(),
        Some(count) => format!("{} of {count} moves solved", progress.moves_solved),
        None => format!("no win within {}", counted(progress.depth, "move")),
    };
    bar.set_position(milliseconds(bar.elapsed()));
    bar.set_message(format!("{} positions, {news} (Ctrl-C stops)", HumanCount(progress.positions)));
}

fn refusal(state: &State, why: Unsolvable) -> Failure {
    let help = match why {
        Unsolvable::Over => "leave out the last move to solve the position before it",
        Unsolvable::Begun => "leave out the moves and the position; `redscience eval` says how to play in one",
        Unsolvable::TooManyWays => {
            "try a smaller game, or more --memory; `redscience analyze` measures any by playing it"
        }
        Unsolvable::TooLarge => "try more --memory or a smaller game; `redscience analyze` measures any by playing it",
        Unsolvable::Endless => "give the game a limit, as in `Stalemate after 100 turns`",
        _ => "`redscience analyze` measures any game by playing it",
    };
    Failure::input(format!("cannot solve {}: {why}\n  help: {help}", state.game().title()))
}

fn word(value: Option<Verdict>) -> &'static str {
    value.map_or("unknown", Verdict::as_str)
}

fn as_json(state: &State, solution: &Solution) -> Value {
    let game = state.game();
    let mut object = json!({
        "value": word(solution.value()),
        "best": solution.best().map(|best| game.notation(best)),
        "distance": solution.distance(),
    });
    if is_about_odds(game) {
        object["expected"] = solution.expected().into();
        object["ignores_turn_limit"] = ignores_turn_limit(game).into();
    }
    if game.has_secrets() {
        object["exploitability"] = solution.exploitability().into();
        object["strategy"] = solution.strategy().iter().map(|decision| decision.to_json(game)).collect();
    }
    if !solution.expected_after().is_empty() {
        let after = solution.expected_after().iter().map(|&(legal, worth)| (game.notation(legal), worth.into()));
        object["expected_after"] = after.collect::<Map<_, _>>().into();
    }
    if !solution.values().is_empty() {
        let values = solution.values().iter().map(|&(legal, value)| (game.notation(legal), word(value).into()));
        object["values"] = values.collect::<Map<_, _>>().into();
    }
    object
}

fn as_text(state: &State, solution: &Solution, context: &Context) -> String {
    let (game, view, seat) = (state.game(), state.revealed(), state.seat().unwrap_or_default());
    let names = seat_names(game);
    let label = |seat| Narrator::new(game, &names).label(&view, seat);
    let legal = state.legal_moves();
    let spelled = |it| if game.speaks_in_letters() { spell_among(state, &legal, it) } else { game.notation(it) };
    let scene = Scene::of(&view).labels(spot_labels(solution));
    let is_drawn = !game.has_secrets();
    let mut text = if is_drawn { picture(&scene, context.medium) + &standing(&scene) } else { game.title() + "\n" };
    text += &match solution.expected() {
        _ if !is_about_odds(game) => format!("\n{} to move: {}\n", label(seat), value_in_words(solution)),
        Some(score) if state.scores().is_some() => format!("\n{} can expect a score of {score:.5}\n", label(0)),
        Some(chance) => format!("\n{} wins with a chance of {chance:.5}, a draw counting half\n", label(0)),
        None => format!("\nWhat {} can expect is unknown\n", label(0)),
    };
    if let Some(exploitability) = solution.exploitability() {
        text += &format!("Exploitability: {exploitability:.6}\n");
        text += &match solution.strategy() {
            [] if solution.limit().is_some() => String::new(),
            [] => "With --all, any choices that the players have are listed.\n".to_owned(),
            decisions => format!("\n{}", strategy_table(game, decisions)),
        };
    }
    if let Some(best) = solution.best() {
        text += &format!("Best move: {}\n", spelled(best));
    }
    for &(legal, worth) in solution.expected_after() {
        text += &format!("  {worth:.5} after {}\n", spelled(legal));
    }
    if solution.expected().is_some() && ignores_turn_limit(game) {
        text += &format!("The default limit of {} turns is ignored.\n", HumanCount(DEFAULT_TURN_LIMIT.into()));
    }
    for (value, heading) in [
        (Some(Verdict::Win), "Winning moves:"),
        (Some(Verdict::Draw), "Drawing moves:"),
        (Some(Verdict::Loss), "Losing moves:"),
        (None, "Unknown:"),
    ] {
        let mut listed = solution.values().iter().filter(|&&(_, other)| other == value).peekable();
        if listed.peek().is_some() {
            let listed = listed.map(|&(legal, _)| spelled(legal));
            text += &flow(std::iter::once(heading.to_owned()).chain(listed), " ", context.medium.width);
        }
    }
    let (cause, advice) = match solution.limit() {
        None => return text,
        Some(Limit::Time) => ("The time ran out", " More --seconds may settle it."),
        Some(Limit::Memory) => ("The lines of play grew too long", " More --memory may settle it."),
        Some(Limit::Stopped | Limit::Nodes) => ("Stopped", ""),
    };
    text += &format!("{cause} after {} positions.{advice}\n", HumanCount(solution.positions()));
    if can_be_endless(game) {
        text += &format!("A game may be too long to search to its end: {}.\n", what_the_rules_allow(game));
    }
    text
}

/// Whether the answer is what the first seat can expect.
fn is_about_odds(game: &Game) -> bool {
    game.has_luck() || game.has_secrets()
}

/// A row for each decision, and no column that would be empty.
fn strategy_table(game: &Game, decisions: &[Decision]) -> String {
    let row = |decision: &Decision| {
        let made = decision.mix.iter().filter(|(_, share)| *share >= 0.005);
        let mix: Vec<_> = made.map(|&(it, share)| format!("{} {:.0}%", game.notation(it), 100.0 * share)).collect();
        [(decision.seat + 1).to_string(), decision.hand.join(" "), decision.after.join(" "), mix.join(", ")]
    };
    let heading = ["Seat", "Hand", "After", "Plays"].map(str::to_owned);
    let rows: Vec<[String; 4]> = std::iter::once(heading).chain(decisions.iter().map(row)).collect();
    let columns = (0..4).filter(|&column| rows[1..].iter().any(|row| !row[column].is_empty()));
    let widths: Vec<_> = columns.map(|it| (it, rows.iter().map(|row| row[it].width()).max().unwrap_or(0))).collect();
    let line = |row: &[String; 4]| {
        let cells = widths.iter().map(|&(it, width)| row[it].clone() + &" ".repeat(width + 2 - row[it].width()));
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

fn ignores_turn_limit(game: &Game) -> bool {
    !game.has_secrets() && game.rules().phases.iter().any(|phase| phase.turn_limit().is_none())
}

fn value_in_words(solution: &Solution) -> String {
    let value = word(solution.value());
    match (solution.distance(), solution.bounds()) {
        (Some(distance), _) => format!("{value} in {}", counted(distance, "move")),
        (_, (Verdict::Draw, Verdict::Win)) => format!("{value}, but at least a draw"),
        (_, (Verdict::Loss, Verdict::Draw)) => format!("{value}, but at best a draw"),
        _ => value.to_owned(),
    }
}

/// The initial of each placement's value, unless some spot has a choice of pieces.
fn spot_labels(solution: &Solution) -> Vec<(usize, String)> {
    let placements: Vec<_> = solution.values().iter().filter(|(legal, _)| legal.kind() == MoveKind::Place).collect();
    let stock = |index: usize| (placements[index].0.color(), placements[index].0.piece());
    if (0..placements.len()).any(|index| stock(index) != stock(0) || placements[index].0.pose().is_some()) {
        return Vec::new();
    }
    let initial = |value: Option<Verdict>| value.map_or("?".to_owned(), |value| value.as_str()[..1].to_uppercase());
    placements.into_iter().map(|&(legal, value)| (legal.to(), initial(value))).collect()
}
