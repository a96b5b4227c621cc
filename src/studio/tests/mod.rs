//! The studio as a page meets it: JSON in, and JSON out.

mod cards;
mod dice;
mod editing;
mod keeping;
mod playing;
mod secrets;

use std::sync::Arc;

use serde_json::{Value, json};

use super::{Answer, Caller, Outcome, Setting, Studio};
use crate::language::Library;
use crate::search::Stop;

/// A page, with the key to a desk once it has one.
#[derive(Clone)]
struct Page {
    studio: Arc<Studio>,
    is_host: bool,
    key: String,
    seat: Option<usize>,
}

impl Page {
    fn of_host() -> Self {
        Self { studio: Arc::new(Studio::new(1)), is_host: true, key: String::new(), seat: None }
    }

    fn of_guest() -> Self {
        Self { is_host: false, ..Self::of_host() }
    }

    fn ask(&self, request: Value) -> Outcome {
        let caller = Caller { is_host: self.is_host, library: Library::BUNDLED };
        match self.studio.answer(&caller, serde_json::from_value(request).unwrap())? {
            Answer::Now(value) => Ok(value),
            Answer::Later(job) => {
                let setting = Setting {
                    library: caller.library,
                    stop: Stop::default(),
                    memory: Arc::default(),
                    share: 0.5,
                    report: Arc::new(drop),
                };
                // A worker gets it as text.
                let job: super::Job = serde_json::from_str(&json!(job).to_string()).unwrap();
                self.studio.conclude(&job, job.run(&setting)?)
            }
        }
    }

    fn open(&self, source: Value) -> Outcome<Self> {
        let key = self.ask(json!({ "open": { "source": source } }))?["key"].as_str().unwrap().to_owned();
        Ok(Self { key, ..self.clone() })
    }

    /// A bundled game, with this occupant in its second seat.
    fn playing(&self, name: &str, second: &str) -> Self {
        let page = self.open(json!({ "bundled": { "name": name } })).unwrap();
        page.act(json!({ "seat": { "seat": 1, "occupant": second } })).unwrap();
        page
    }

    /// These rules, with people in two seats.
    fn playing_by(&self, text: &str) -> Self {
        let page = self.open(json!({ "rules": { "name": "own", "text": text } })).unwrap();
        page.act(json!({ "seat": { "seat": 1, "occupant": "person" } })).unwrap();
        page
    }

    /// The page of a guest who has taken up the invitation to the second seat.
    fn guest(&self) -> Self {
        let invited =
            Self { is_host: false, key: self.look()["seats"][1]["key"].as_str().unwrap().into(), ..self.clone() };
        Self { key: invited.act(json!("join")).unwrap().as_str().unwrap().into(), ..invited }
    }

    fn act(&self, act: Value) -> Outcome {
        self.ask(json!({ "desk": { "key": self.key, "seat": self.seat, "act": act } }))
    }

    fn refusal(&self, act: Value) -> String {
        self.act(act).unwrap_err().to_string()
    }

    fn look(&self) -> Value {
        self.act(json!({ "look": {} })).unwrap()
    }

    fn try_move(&self, text: &str) -> Outcome {
        self.act(json!({ "move": { "stamp": self.look()["stamp"], "text": text } }))
    }

    fn make(&self, moves: &str) -> &Self {
        moves.split(' ').for_each(|text| drop(self.try_move(text).unwrap()));
        self
    }

    fn moves(&self) -> String {
        each(&self.look()["moves"], "label").join(" ")
    }

    fn edit(&self, text: &str) -> Value {
        self.act(json!({ "edit": { "text": text } })).unwrap()
    }
}

/// One field of each item of a list.
fn each<'a>(list: &'a Value, field: &str) -> Vec<&'a str> {
    list.as_array().unwrap().iter().map(|item| item[field].as_str().unwrap()).collect()
}
