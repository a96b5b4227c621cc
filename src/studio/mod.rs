//! Answers the requests of the studio's page. It reads and prints nothing, so a server and a browser's worker share it.
//!
//! Every game stays here, on a [`Desk`]. A page gets a key to it, and is shown only what that key may see. Whatever may
//! take long comes back as a [`Job`], for the caller to run where it holds nobody up.

mod bounds;
mod desk;
mod editor;
mod gallery;
mod job;
mod journal;
mod link;
mod look;
mod measuring;
mod naming;
mod picture;
mod pointing;
mod request;
mod review;
mod seats;
mod shelf;
mod source;
#[cfg(test)]
mod tests;
mod transfers;

use serde_json::{Value, json};

use crate::language::Library;
use desk::Desk;
use job::Task;
pub(crate) use job::{Job, Lane, Setting};
use look::Viewer;
use request::Act;
pub(crate) use request::Request;
pub(crate) use seats::{is_secret, secret};
use shelf::Shelf;
pub(crate) use shelf::desk_of;

/// All the games that are being played.
pub(crate) struct Studio {
    shelf: Shelf,
}

/// Who asks.
pub(crate) struct Caller {
    /// Whether it is whoever started the studio, who may have the record of any game.
    pub is_host: bool,
    /// The games that their `Like` can name.
    pub library: Library,
}

pub(crate) enum Answer {
    Now(Value),
    /// What it finds goes to [`Studio::conclude`], which gives the answer.
    Later(Job),
}

/// Why a request is not met. It displays as a sentence for people.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("The studio no longer has this game.")]
    Gone,
    #[error("This link to a seat is no longer valid. Ask whoever invited you for a new one.")]
    Unseated,
    #[error("The game has moved on.")]
    Stale,
    #[error("{0}")]
    Other(String),
}

impl Refusal {
    /// `reason` is made a sentence.
    pub fn because(reason: impl ToString) -> Self {
        let reason = crate::language::source::capitalized(reason.to_string().trim_end());
        Self::Other(if reason.ends_with(['.', '?']) { reason } else { reason + "." })
    }

    pub fn to_json(&self) -> Value {
        let kind = match self {
            Self::Gone => "gone",
            Self::Unseated => "unseated",
            Self::Stale => "stale",
            Self::Other(_) => "other",
        };
        json!({ "kind": kind, "message": self.to_string() })
    }
}

type Outcome<T = Value> = Result<T, Refusal>;

impl Studio {
    /// The seeds of its games follow from `seed`. Its keys do not.
    pub fn new(seed: u64) -> Self {
        Self { shelf: Shelf::new(seed) }
    }

    pub fn answer(&self, caller: &Caller, request: Request) -> Outcome<Answer> {
        let library = &caller.library;
        request.text_to_compile().map_or(Ok(()), |text| caller.check_cost(text))?;
        Ok(Answer::Now(match request {
            Request::Games { words } => gallery::games(&words),
            Request::Picture { name } => gallery::picture(&name)?,
            Request::Examples => editor::examples(),
            Request::Check { text } => editor::check(&text, library).0,
            Request::Advise { text } => return Ok(Answer::Later(Job::advice(text))),
            Request::Complete { text, at } => editor::complete(&text, at),
            Request::Point { text, at } => editor::point(&text, at, library),
            Request::Format { text } => editor::format(&text, library)?,
            Request::Open { source } => source::open(source, caller, &self.shelf)?,
            Request::Desk { key, seat, act } => {
                return self.shelf.with(&key, |desk, role| {
                    self.act(desk, Viewer { role, wanted: seat, is_host: caller.is_host }, act, &key, library)
                });
            }
        }))
    }

    fn act(&self, desk: &mut Desk, viewer: Viewer, act: Act, key: &str, library: &Library) -> Outcome<Answer> {
        let job = |desk: &Desk, task| Ok(Answer::Later(Job::about(desk, key, task)));
        match act {
            Act::Look { at } => return Ok(Answer::Now(desk.look(viewer, at))),
            Act::About => return Ok(Answer::Now(desk.about())),
            Act::Why { targets } => {
                return Ok(Answer::Now(pointing::why_not(&desk.own_turn(viewer)?, &targets).into()));
            }
            Act::Join => return Ok(Answer::Now(desk.seats.join(viewer.role).into())),
            Act::Record => return Ok(Answer::Now(desk.record_for(viewer)?.into())),
            Act::Link { with_moves } => return Ok(Answer::Now(link::of(desk, viewer, with_moves)?.into())),
            Act::Evaluate { at } => return job(desk, Task::Evaluate { made: desk.moves_to_evaluate(viewer, at)? }),
            Act::Analyze => return job(desk, Task::Analyze),
            // It takes minutes, and its variants could be games that a guest may not have.
            Act::Compare { .. } if !viewer.is_host => {
                return Err(Refusal::because("only the host can compare variants"));
            }
            Act::Compare { patterns } => return job(desk, Task::Compare(patterns)),
            Act::Practise if viewer.is_host && desk.has_time_to_practise() => return job(desk, Task::Practise),
            Act::Practise => return Ok(Answer::Now(false.into())),
            Act::Review if desk.is_over() => return job(desk, Task::Review),
            Act::Review => return Err(Refusal::because("the game is not over yet")),
            Act::Advance if desk.advance()? => return job(desk, Task::Move),
            Act::Advance => return Ok(Answer::Now(Value::Null)),
            Act::Edit { text } => {
                viewer.role.must_be_maker("change its rules")?;
                let (mut checked, game) = editor::check(&text, library);
                if let Some(game) = game {
                    checked["notice"] = desk.change_rules(game, text, self.shelf.seed())?.into();
                    checked["look"] = desk.look(viewer, None);
                }
                return Ok(Answer::Now(checked));
            }
            Act::Move { stamp, text } => desk.make(viewer, &stamp, &text)?,
            Act::Undo => desk.undo(viewer)?,
            Act::Resign => desk.resign(viewer)?,
            Act::New => {
                viewer.role.must_be_maker("start it again")?;
                desk.start_again(self.shelf.seed())?;
            }
            Act::Seat { seat, occupant } => {
                viewer.role.must_be_maker("change its seats")?;
                desk.seat(seat, &occupant, self.shelf.seed())?;
            }
        }
        Ok(Answer::Now(desk.look(viewer, None)))
    }

    /// The answer to the request that gave a job. A bot's moves are made here, and are no part of it.
    pub fn conclude(&self, job: &Job, found: Value) -> Outcome {
        let Some((key, moment)) = job.move_due() else { return Ok(found) };
        let moves: Vec<String> = serde_json::from_value(found).map_err(Refusal::because)?;
        self.shelf.with(key, |desk, _| desk.make_for_bot(moment, &moves)).map(|()| Value::Null)
    }

    /// A text that changes whenever the holder of a key has something new to see, and at no other time. There is none
    /// while the desk is busy.
    pub fn news(&self, key: &str) -> Option<String> {
        self.shelf.peek(key, |desk, role| desk.news(role)).map(Result::unwrap_or_default)
    }

    /// The records of the host's unfinished games with secrets, of which no page has a copy.
    pub fn records_at_risk(&self) -> Vec<String> {
        self.shelf.gather(|desk| (desk.is_hosts() && desk.keeps_secrets() && desk.has_begun()).then(|| desk.record()))
    }
}
