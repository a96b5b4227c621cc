//! What the studio's workers call in a browser. All that passes is JSON.

// The glue that `wasm_bindgen` writes is unsafe.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::io;
use std::sync::{Arc, LazyLock};

use base64::prelude::{BASE64_STANDARD, Engine};
use js_sys::Function;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::engine::Random;
use crate::language::Library;
use crate::search::Stop;
use crate::search::practice::{Memory, Store};
use crate::studio::{Answer, Caller, Job, Lane, Refusal, Setting, Studio};

static STUDIO: LazyLock<Studio> = LazyLock::new(|| Studio::new(Random::fresh_seed()));
static MEMORY: LazyLock<Arc<Memory>> = LazyLock::new(|| Arc::new(Memory::new(LastNotes)));

thread_local! {
    /// Hears of the job in hand. A function of the page cannot be shared as a job's listener must be.
    static LISTENER: RefCell<Option<Function>> = const { RefCell::new(None) };
    static NOTES: RefCell<Option<Notes>> = const { RefCell::new(None) };
}

/// What was last learned: its name, and its bytes in Base64.
type Notes = (String, String);

/// Workers share no memory, so notes travel with jobs and with what these find.
#[derive(Serialize, Deserialize)]
struct Parcel<T> {
    content: T,
    notes: Option<Notes>,
}

struct LastNotes;

impl Store for LastNotes {
    fn load(&self, name: &str) -> Option<Vec<u8>> {
        NOTES.with_borrow(|notes| BASE64_STANDARD.decode(&notes.as_ref().filter(|notes| notes.0 == name)?.1).ok())
    }

    fn save(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        NOTES.set(Some((name.to_owned(), BASE64_STANDARD.encode(bytes))));
        Ok(())
    }
}

impl<T: Serialize + serde::de::DeserializeOwned> Parcel<T> {
    fn pack(content: T, with_notes: bool) -> Value {
        json!(Self { content, notes: with_notes.then(|| NOTES.with_borrow(Clone::clone)).flatten() })
    }

    fn unpack(json: &str) -> Result<T, Refusal> {
        let Self { content, notes } = read(json)?;
        if notes.is_some() && NOTES.with_borrow(|known| *known != notes) {
            NOTES.set(notes);
            MEMORY.forget();
        }
        Ok(content)
    }
}

fn reply(outcome: Result<Value, Refusal>) -> String {
    outcome.map_or_else(|refusal| json!({ "error": refusal.to_json() }), |value| json!({ "reply": value })).to_string()
}

fn read<T: serde::de::DeserializeOwned>(json: &str) -> Result<T, Refusal> {
    serde_json::from_str(json).map_err(Refusal::because)
}

/// A `reply`, an `error`, or a `job` for [`run`].
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    match read(request).and_then(|it| STUDIO.answer(&Caller { is_host: true, library: Library::BUNDLED }, it)) {
        Ok(Answer::Now(value)) => reply(Ok(value)),
        Ok(Answer::Later(job)) => {
            let has_bot = matches!(job.lane(), Lane::Move | Lane::Evaluation | Lane::Review);
            json!({ "job": Parcel::pack(job, has_bot).to_string() }).to_string()
        }
        Err(refusal) => reply(Err(refusal)),
    }
}

/// Does a job in any worker, and gives what it found as a `reply`, for [`conclude`].
#[wasm_bindgen]
pub fn run(job: &str, listener: Function) -> String {
    LISTENER.set(Some(listener));
    let report = Arc::new(|progress: Value| {
        LISTENER
            .with_borrow(|it| it.iter().for_each(|it| drop(it.call1(&JsValue::NULL, &progress.to_string().into()))));
    });
    let setting =
        Setting { library: Library::BUNDLED, stop: Stop::default(), memory: Arc::clone(&MEMORY), share: 1.0, report };
    reply(Parcel::<Job>::unpack(job).and_then(|job| Ok(Parcel::pack(job.run(&setting)?, job.lane() == Lane::Practice))))
}

/// The answer to the request that gave a job, in the worker that gave it.
#[wasm_bindgen]
pub fn conclude(job: &str, found: &str) -> String {
    reply(read::<Parcel<Job>>(job).and_then(|job| STUDIO.conclude(&job.content, Parcel::unpack(found)?)))
}
