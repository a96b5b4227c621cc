//! `redscience match`.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use indicatif::HumanCount;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::contender::ContenderSpec;
use super::context::print_error;
use super::{Context, Done, Failure, interrupt, load, progress};
use crate::engine::Game;
use crate::language::english::counted;
use crate::language::source::excerpt;
use crate::search::length::{LONGEST_GAME, move_limit, what_the_rules_allow};
use crate::search::{BotSpec, Forfeit, Match, Standing, Standings};

const USUAL_GAMES: u64 = 100;
/// For players who take a second a move.
const USUAL_SLOW_GAMES: u64 = 10;

/// Play bots or engines against each other, and rate them
#[derive(Args)]
pub(super) struct Matches {
    /// A bundled game or a rule file
    game: PathBuf,
    /// One for each player: random, easy, medium, hard, mcts:N or engine:COMMAND
    #[arg(value_name = "BOT", required = true)]
    bots: Vec<ContenderSpec>,
    /// How many games to play [default: 100, or 10 with `hard` or an engine]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    games: Option<u64>,
    /// Limit how long each thinks about a move
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u32).range(1..))]
    movetime: Option<u32>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    changes: load::GameOptions,
}

impl Matches {
    pub fn run(self, context: &Context) -> Done {
        let game = self.changes.game(&self.game)?;
        let players = game.seats() - usize::from(game.chaos_seat().is_some());
        if self.bots.len() != players {
            let (title, given) = (game.title(), self.bots.len());
            return Err(Failure::usage(format!("{title} needs a bot for each player, {players} in all, not {given}")));
        }
        self.bots.iter().try_for_each(|bot| bot.check(&game))?;
        let is_slow =
            |bot: &ContenderSpec| matches!(bot, ContenderSpec::BuiltIn(BotSpec::Hard) | ContenderSpec::Engine(_));
        let usual = if self.bots.iter().any(is_slow) { USUAL_SLOW_GAMES } else { USUAL_GAMES };
        let games = self.games.unwrap_or(usual.next_multiple_of(players as u64));

        let standings = self.play(&game, games, context);
        if self.json {
            context.print_json(&self.to_json(&standings, games, context.seed))
        } else {
            context.print(&self.to_text(&game, &standings, games))
        }
    }

    fn play(&self, game: &Game, games: u64, context: &Context) -> Standings {
        let (stop, bar) =
            (&interrupt::stop_on_ctrl_c(), progress::bar(games, "[{bar:30}] {pos}/{len} games, {elapsed}"));
        let move_limit = move_limit(game, stop);
        if move_limit < LONGEST_GAME && !stop.is_raised() {
            let (cause, limit) = (what_the_rules_allow(game), HumanCount(move_limit));
            bar.suspend(|| {
                print_error(&format!("{cause}, so a game still going after {limit} moves counts as a draw\n"))
            });
        }
        let movetime = self.movetime.map(|milliseconds| Duration::from_millis(milliseconds.into()));
        let announce = |index: u64, forfeit: Option<&Forfeit>| {
            if let Some(Forfeit { entrant, reason }) = forfeit {
                let message = format!("game {}: {} {reason}, and loses the game\n", index + 1, self.name(*entrant));
                bar.suspend(|| print_error(&message));
            }
            bar.inc(1);
        };
        let enter = |entrant: usize, seed| self.bots[entrant].enter(seed, movetime, stop, &context.memory);
        Match { game, seed: context.seed, move_limit, stop, enter: &enter, announce: &announce }.play(games)
    }

    /// Bots of one name are told apart by their places in the list.
    fn name(&self, entrant: usize) -> String {
        let name = excerpt(&self.bots[entrant].to_string());
        let is_shared = self.bots.iter().filter(|&other| *other == self.bots[entrant]).count() > 1;
        if is_shared { format!("{name} ({})", entrant + 1) } else { name }
    }

    fn to_json(&self, standings: &Standings, planned: u64, seed: u64) -> Value {
        let each =
            |value: fn(&Standing) -> Value| standings.entrants[..self.bots.len()].iter().map(value).collect::<Value>();
        json!({
            "games": standings.games,
            "wins": each(|standing| standing.wins.into()),
            "draws": standings.draws,
            "unfinished": standings.unfinished,
            "bots": self.bots.iter().map(ToString::to_string).collect::<Value>(),
            "losses": each(|standing| standing.losses.into()),
            "forfeits": each(|standing| standing.forfeits.into()),
            "elo": each(|standing| standing.score.elo().0.into()),
            "elo_error": each(|standing| standing.score.elo().1.into()),
            "scores": each(|standing| standing.takings.estimate().map(|(mean, _)| mean).into()),
            "score_errors": each(|standing| standing.takings.estimate().map(|(_, error)| error).into()),
            "seed": seed,
            "interrupted": standings.games < planned,
        })
    }

    fn to_text(&self, game: &Game, standings: &Standings, planned: u64) -> String {
        let Standings { games, draws, unfinished, entrants } = *standings;
        let mut text = format!("{}: {games} game{}", game.title(), if games == 1 { "" } else { "s" });
        text += &if games < planned { format!(" of {planned} (interrupted)\n") } else { "\n".to_owned() };
        if games == 0 {
            return text;
        }
        let names: Vec<String> = (0..self.bots.len()).map(|entrant| self.name(entrant)).collect();
        let width = names.iter().map(|name| name.width()).max().unwrap_or(0).max("Bot".len());
        let digits = games.to_string().len().max("Losses".len());
        let row = |name: &str, [wins, draws, losses]: [&dyn std::fmt::Display; 3], rest: &str| {
            format!(
                "{name}{}  {wins:>digits$}  {draws:>digits$}  {losses:>digits$}{rest}\n",
                " ".repeat(width - name.width())
            )
        };
        let has_rivals = names.len() > 1;
        text += "\n";
        text += &row("Bot", [&"Wins", &"Draws", &"Losses"], if has_rivals { "   Score" } else { "" });
        for (name, standing) in names.iter().zip(entrants) {
            let mut rest =
                if has_rivals { format!("  {:>5.1}%", 100.0 * standing.score.mean()) } else { String::new() };
            if standing.forfeits > 0 {
                rest += &format!("  ({} forfeited)", standing.forfeits);
            }
            text += &row(name, [&standing.wins, &draws, &standing.losses], &rest);
        }
        if unfinished > 0 {
            let (games, cause) = (counted(unfinished, "game"), what_the_rules_allow(game));
            text += &format!("\nThe draws include {games} that took too long to finish: {cause}.\n");
        }
        let takings: Vec<_> =
            names.iter().zip(entrants).filter_map(|(name, it)| Some((name, it.takings.estimate()?))).collect();
        if !takings.is_empty() {
            text += "\nWhat the game is played for, in the mean, with its error at 95%:\n";
            for (name, (mean, error)) in takings {
                text += &format!("  {name}{}  {mean:>+7.2} ± {error:.2}\n", " ".repeat(width - name.width()));
            }
        }
        if has_rivals {
            text += "\nElo difference, with its error at 95%:\n";
            for (name, standing) in names.iter().zip(entrants).take(if names.len() == 2 { 1 } else { names.len() }) {
                let ((elo, error), rival) =
                    (standing.score.elo(), if names.len() == 2 { &names[1] } else { "its rivals" });
                let remark = if elo.abs() <= error { " (too close to call)" } else { "" };
                text += &format!("  {name} is {elo:+} ± {error} against {rival}{remark}\n");
            }
        }
        text
    }
}
