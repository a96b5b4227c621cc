//! `redscience eval`.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use super::moves::seat_names;
use super::{Context, Done, Failure, interrupt, load, move_arguments};
use crate::draw::{flow, picture, standing};
use crate::engine::{Move, Verdict, View};
use crate::play::{Narrator, awaits_a_deal, spell, spell_among};
use crate::scene::Scene;
use crate::search::{Evaluation, evaluate};

/// No more moves are listed for people.
const MOST_LISTED: usize = 12;

/// Say what the `hard` bot thinks of a position, and of each move in it
#[derive(Args)]
pub(super) struct Eval {
    /// A bundled game or a rule file
    game: PathBuf,
    /// Moves to make first
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// How long to think
    #[arg(long, value_name = "MS", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    movetime: u32,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    changes: load::GameOptions,
}

impl Eval {
    pub fn run(self, context: &Context) -> Done {
        let state = move_arguments::position(&self.changes.game(&self.game)?, &self.moves)?;
        let refusal = |why: &str| Failure::input(format!("cannot evaluate {}: {why}", state.game().title()));
        let seat = state.seat().ok_or_else(|| {
            refusal("the game is already over\n  help: leave out the last move to see the position before it")
        })?;
        let (view, time) = (state.view(seat), Duration::from_millis(self.movetime.into()));
        let evaluation = evaluate(&view, time, context.seed, &interrupt::stop_on_ctrl_c(), &context.memory)
            .ok_or_else(|| match state.awaits_chance() {
                _ if awaits_a_deal(&state) => refusal(&format!(
                    "Chance deals next\n  help: give what it deals too, as in `{}`",
                    state.legal_moves().first().map_or(String::new(), |&dealt| state.game().notation(dealt))
                )),
                true => refusal("a die is rolled next\n  help: give what each die shows too, as in `roll:1`"),
                false => refusal("Chaos moves next, at random\n  help: give its move too"),
            })?;
        if self.json {
            context.print_json(&evaluation.to_json(state.game()))
        } else {
            context.print(&as_text(&view, &evaluation, context))
        }
    }
}

fn as_text(view: &View, evaluation: &Evaluation, context: &Context) -> String {
    let (game, scene, legal) = (view.game(), Scene::of(view), view.legal_moves());
    let names = seat_names(game);
    let mover = Narrator::new(game, &names).label(view, evaluation.seat);
    let written = |chosen: Move| if game.speaks_in_letters() { spell(game, chosen) } else { game.notation(chosen) };
    let mut text = picture(&scene, context.medium) + &standing(&scene);
    text += &format!("\n{mover} to move: {}\n", in_words(evaluation.best.value, evaluation.exact()));
    let line = evaluation.line.iter().map(|&chosen| written(chosen));
    text += &flow(std::iter::once("Expected play:".to_owned()).chain(line), " ", context.medium.width);

    let name = |it: Move| if game.speaks_in_letters() { spell_among(view.known(), &legal, it) } else { written(it) };
    let listed: Vec<_> = evaluation.moves.iter().take(MOST_LISTED).map(|it| (name(it.chosen), it)).collect();
    let width = listed.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    for (name, valued) in &listed {
        let score = evaluation.scores.get(&valued.chosen).map(|score| format!(", for a score of {score:.2}"));
        let mix = evaluation.mix.get(&valued.chosen).map(|share| format!("; played {:.0}% of the time", 100.0 * share));
        let (value, score, mix) =
            (in_words(valued.value, valued.exact), score.unwrap_or_default(), mix.unwrap_or_default());
        text += &format!("  {name:width$}  {value}{score}{mix}\n");
    }
    match evaluation.moves.len() - listed.len() {
        0 => text,
        more => text + &format!("  and {more} more, which --json lists\n"),
    }
}

fn in_words(value: Option<f32>, exact: Option<Verdict>) -> String {
    match (exact, value) {
        (Some(verdict), _) => format!("a sure {verdict}"),
        (None, Some(value)) => format!("about {:.0}%", 100.0 * value),
        (None, None) => "not tried".to_owned(),
    }
}
