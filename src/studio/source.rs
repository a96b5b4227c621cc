//! Puts a bundled game, a text, a record or a link on a new desk.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::json;

use super::desk::{Desk, replay, sitting_of};
use super::link::{self, Link};
use super::request::Source;
use super::shelf::Shelf;
use super::{Caller, Outcome, Refusal, gallery};
use crate::engine::{Game, RulesError};
use crate::language::source::excerpt;
use crate::language::{self, Library};
use crate::play::{Audience, Sitting, acting_seat};
use crate::search::BotSpec;

/// A person in the first seat, and bots in the rest.
const USUAL_SEATS: &[Option<String>] = &[None];

struct Opened {
    name: String,
    text: String,
    /// There is none while the text has errors.
    sitting: Option<Sitting>,
    notice: Option<String>,
}

/// Answers with the name, the text, the key to the desk, and whether the text is a draft.
pub(super) fn open(source: Source, caller: &Caller, shelf: &Shelf) -> Outcome {
    let seed = shelf.seed();
    let Opened { name, text, sitting, notice } = match source {
        Source::Bundled { name } => {
            let game = gallery::bundled(&name)?;
            let sitting = Some(sitting_of(&game, USUAL_SEATS, seed)?);
            Opened { name: game.name().to_owned(), text: game.text().to_owned(), sitting, notice: None }
        }
        Source::Rules { name, text, position } => of_rules(&name, text, position.as_deref(), caller, seed)?,
        Source::Record { text } => of_record("this text", text.as_bytes(), caller)?,
        Source::Link { code } => of_link(link::read(&code)?, caller, seed)?,
        Source::File { name, bytes } => {
            let (bytes, label) = (STANDARD.decode(bytes).map_err(Refusal::because)?, format!("`{}`", excerpt(&name)));
            let is_json = name.to_lowercase().ends_with(".json") || bytes.trim_ascii_start().starts_with(b"{");
            if is_json {
                of_record(&label, &bytes, caller)?
            } else {
                let text =
                    language::decode(&bytes).map_err(|it| Refusal::because(format!("{label}: {}", it.message())))?;
                of_rules(name.rsplit_once('.').map_or(&name, |(stem, _)| stem), text, None, caller, seed)?
            }
        }
    };
    let is_draft = sitting.as_ref().is_some_and(|sitting| sitting.table.game().reading().is_some());
    let key = sitting.map(|sitting| shelf.add(Desk::new(sitting, text.clone(), caller.is_host)?)).transpose()?;
    Ok(json!({ "name": name, "text": text, "key": key, "notice": notice, "isDraft": is_draft }))
}

/// The game under this name and from this position, unless its rules have errors.
fn game_of(parsed: Result<Game, RulesError>, name: &str, position: Option<&str>) -> Outcome<Option<Game>> {
    let Ok(game) = parsed else { return Ok(None) };
    let game = game.named(&excerpt(name));
    let Some(position) = position else { return Ok(Some(game)) };
    game.beginning_at(position).map(Some).map_err(|why| Refusal::because(format!("in the position, {why}")))
}

fn of_rules(name: &str, text: String, position: Option<&str>, caller: &Caller, seed: u64) -> Outcome<Opened> {
    caller.check_cost(&text)?;
    let game = game_of(Game::parse_at_once(&text, caller.library.clone()), name, position)?;
    let sitting = game.map(|game| sitting_of(&game, USUAL_SEATS, seed)).transpose()?;
    Ok(Opened { name: excerpt(name), text, sitting, notice: None })
}

fn of_record(label: &str, bytes: &[u8], caller: &Caller) -> Outcome<Opened> {
    caller.check_cost_of_record(bytes)?;
    let mut sitting =
        Sitting::from_record(bytes, None).map_err(|error| Refusal::because(format!("{label} {error}")))?;
    let mut notices = Vec::from_iter(
        (sitting.games() > 1).then(|| format!("The record holds {} games, and this is the last.", sitting.games())),
    );
    sitting.substitute_bots(|bot| {
        if bot.parse::<BotSpec>().is_ok() {
            return bot.to_owned();
        }
        notices.push("A record never starts a program, so `hard` stands in for its engine.".to_owned());
        "hard".to_owned()
    });
    notices.dedup();
    let (name, text) = (sitting.table.game().name().to_owned(), sitting.rules().to_owned());
    Ok(Opened { name, text, sitting: Some(sitting), notice: (!notices.is_empty()).then(|| notices.join(" ")) })
}

/// Whoever opens a link takes the seat that is to move.
fn of_link(Link { name, rules, position, moves }: Link, caller: &Caller, seed: u64) -> Outcome<Opened> {
    caller.check_cost(&rules)?;
    let Some(game) = game_of(Game::parse_standard(&rules, Library::EMPTY), &name, position.as_deref())? else {
        let notice = Some("The rules in this link have errors, so its moves are left out.".to_owned());
        return Ok(Opened { name: excerpt(&name), text: rules, sitting: None, notice });
    };
    let played = |bots: &[Option<String>]| {
        let mut sitting = sitting_of(&game, bots, seed)?;
        match replay(&mut sitting.table, &moves) {
            made if made == moves.len() => Ok(sitting),
            made => Err(Refusal::because(format!(
                "move {} of this link, `{}`, is illegal",
                made + 1,
                excerpt(&moves[made])
            ))),
        }
    };
    let mut sitting = played(USUAL_SEATS)?;
    let seat =
        acting_seat(sitting.table.view(Audience::Public).known()).filter(|&seat| Some(seat) != game.chaos_seat());
    if let Some(seat @ 1..) = seat {
        let usual = sitting.table.bot(seat).map(str::to_owned);
        sitting = played(&[vec![usual; seat], vec![None]].concat())?;
    }
    Ok(Opened { name: excerpt(&name), text: rules, sitting: Some(sitting), notice: None })
}
