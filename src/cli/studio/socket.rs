//! One page's connection. Its requests are answered in order, but for the jobs, which run beside them.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use qrcode::{Color, QrCode};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::{OwnedSemaphorePermit, mpsc, watch};

use super::Server;
use super::file::FollowedFile;
use super::thinking::Running;
use crate::language::Library;
use crate::studio::{Answer, Caller, Lane, Refusal, Request};

/// A page that has not answered for a whole such time is gone.
const TIME_BETWEEN_PINGS: Duration = Duration::from_secs(20);
/// How many reports of jobs may wait for a slow page.
const BACKLOG: usize = 256;

pub(super) enum Visitor {
    Host,
    Guest { _place: OwnedSemaphorePermit },
}

impl Visitor {
    /// The size of the largest request.
    pub fn most_bytes(&self) -> usize {
        if self.is_host() { 4 << 20 } else { 128 << 10 }
    }

    fn is_host(&self) -> bool {
        matches!(self, Self::Host)
    }

    /// A guest has none, so no guest's `Like` can name a file either.
    fn file<'a>(&self, server: &'a Server) -> Option<&'a FollowedFile> {
        server.file.as_ref().filter(|_| self.is_host())
    }

    fn as_caller(&self, server: &Server) -> Caller {
        Caller { is_host: self.is_host(), library: Library::beside(self.file(server).map(FollowedFile::path)) }
    }
}

/// What a page sends. Whatever comes back for it has its `id`.
#[derive(Deserialize)]
struct Envelope {
    id: u64,
    errand: Errand,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Errand {
    Studio(Request),
    /// Who the page is, and what it starts with.
    Hello,
    Cancel(Lane),
    /// The rows of a QR code for a text.
    Code(String),
    ReadFile,
    /// `base` is the file's text as the page last had it.
    SaveFile {
        base: String,
        text: String,
    },
}

struct Connection {
    server: Arc<Server>,
    /// Work in hand shares it, so that a guest who leaves frees their place only when that is done.
    visitor: Arc<Visitor>,
    outbox: mpsc::Sender<String>,
    jobs: HashMap<Lane, Running>,
    /// The key that it last used, the bell of that desk, and the news that it has had of the desk and of the file.
    key: Option<String>,
    bell: watch::Receiver<()>,
    news: Option<String>,
    file_version: u64,
}

pub(super) async fn serve(mut socket: WebSocket, server: Arc<Server>, visitor: Visitor) {
    let (outbox, mut reports) = mpsc::channel(BACKLOG);
    let (bell, mut file_bell) = (server.bells.of_desk("").subscribe(), server.bells.file.subscribe());
    let file_version = server.file.as_ref().map_or(0, |file| file.version());
    let (visitor, jobs) = (Arc::new(visitor), HashMap::new());
    let mut connection = Connection { server, visitor, outbox, jobs, key: None, bell, news: None, file_version };
    let (mut pings, mut has_answered) = (tokio::time::interval(TIME_BETWEEN_PINGS), true);
    pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    loop {
        let message = tokio::select! {
            received = socket.recv() => {
                has_answered = true;
                match received {
                    Some(Ok(Message::Text(text))) => connection.answer(text.to_string()).await.map(Message::text),
                    Some(Ok(_)) => None,
                    Some(Err(_)) | None => return,
                }
            }
            report = reports.recv() => report.map(Message::text),
            _ = connection.bell.changed() => connection.tidings().map(Message::text),
            _ = file_bell.changed() => connection.tidings().map(Message::text),
            _ = pings.tick() => match std::mem::take(&mut has_answered) {
                true => {
                    // Asking for news keeps the desk of an open page in use, and finds out if it is gone.
                    connection.bell.mark_changed();
                    Some(Message::Ping(Default::default()))
                }
                false => return,
            },
        };
        if let Some(message) = message
            && !matches!(tokio::time::timeout(TIME_BETWEEN_PINGS, socket.send(message)).await, Ok(Ok(())))
        {
            return;
        }
    }
}

/// The last that is sent for a request.
pub(super) fn reply(id: u64, outcome: Result<Value, Refusal>) -> String {
    outcome
        .map_or_else(|it| json!({ "id": id, "error": it.to_json() }), |it| json!({ "id": id, "reply": it }))
        .to_string()
}

/// What is said if work ends in a panic.
pub(super) fn fault() -> Refusal {
    Refusal::because("the studio failed at this, which is a fault in redscience")
}

impl Connection {
    async fn answer(&mut self, text: String) -> Option<String> {
        let Envelope { id, errand } = match serde_json::from_str(&text) {
            Ok(envelope) => envelope,
            Err(error) => {
                let id = serde_json::from_str::<Value>(&text).ok().and_then(|it| it["id"].as_u64()).unwrap_or(0);
                return Some(reply(id, Err(Refusal::because(format!("that is no request: {error}")))));
            }
        };
        if let Errand::Cancel(lane) = errand {
            self.jobs.remove(&lane);
        }
        let key = if let Errand::Studio(request) = &errand { request.key().map(str::to_owned) } else { None };
        if let Some(key) = key.as_deref().filter(|&key| Some(key) != self.key.as_deref()) {
            self.bell = self.server.bells.of_desk(key).subscribe();
            (self.key, self.news) = (Some(key.to_owned()), self.server.studio.news(key));
        }
        let (server, visitor) = (Arc::clone(&self.server), Arc::clone(&self.visitor));
        let answer = tokio::task::spawn_blocking(move || run(&server, &visitor, errand)).await;
        if let Some(key) = key {
            self.server.bells.of_desk(&key).send_replace(());
        }
        match answer.unwrap_or_else(|_| Err(fault())) {
            Ok(Answer::Now(value)) => Some(reply(id, Ok(value))),
            Err(refusal) => Some(reply(id, Err(refusal))),
            Ok(Answer::Later(job)) => {
                let (lane, caller) = (job.lane(), self.visitor.as_caller(&self.server));
                self.jobs.insert(lane, Running::start(&self.server, caller, id, job, self.outbox.clone()));
                None
            }
        }
    }

    /// Says what the page should look at again, if anything.
    fn tidings(&mut self) -> Option<String> {
        let news = self.key.as_ref().and_then(|key| self.server.studio.news(key));
        let of_desk = news.is_some() && std::mem::replace(&mut self.news, news.clone()) != news;
        let version = self.visitor.file(&self.server).map(FollowedFile::version);
        let of_file = version.is_some_and(|version| std::mem::replace(&mut self.file_version, version) != version);
        (of_desk || of_file)
            .then(|| json!({ "news": { "desk": news.filter(|_| of_desk), "file": of_file } }).to_string())
    }
}

fn run(server: &Server, visitor: &Visitor, errand: Errand) -> Result<Answer, Refusal> {
    let file = visitor.file(server);
    let own_file = || file.ok_or_else(|| Refusal::because("the studio has no file for you"));
    Ok(Answer::Now(match errand {
        Errand::Studio(request) => return server.studio.answer(&visitor.as_caller(server), request),
        Errand::Hello => json!({
            "isHost": visitor.is_host(),
            "mostBytes": visitor.most_bytes(),
            "guestAddress": server.guests.as_ref().map(|guests| &guests.address),
            "start": visitor.is_host().then_some(&server.start),
            "file": file.map(|file| file.label()),
        }),
        Errand::Cancel(_) => Value::Null,
        Errand::Code(text) => {
            let code = QrCode::new(text).map_err(|_| Refusal::because("that is too long for a QR code"))?;
            let row = |row: &[Color]| row.iter().map(|color| color.select('#', ' ')).collect::<String>();
            code.to_colors().chunks(code.width()).map(row).collect()
        }
        Errand::ReadFile => own_file()?.read().map_err(Refusal::because)?.into(),
        Errand::SaveFile { base, text } => own_file()?.save(&base, &text).map_err(Refusal::because)?.into(),
    }))
}
