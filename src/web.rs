//! What the studio's workers call in a browser. All that passes is JSON.

// The glue that `wasm_bindgen` writes is unsafe.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::sync::{Arc, LazyLock};

use js_sys::Function;
use serde_json::{Value, json};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::engine::Random;
use crate::language::Library;
use crate::search::Stop;
use crate::studio::{Answer, Caller, Job, Refusal, Setting, Studio};

static STUDIO: LazyLock<Studio> = LazyLock::new(|| Studio::new(Random::fresh_seed()));

thread_local! {
    /// Hears of the job in hand. A function of the page cannot be shared as a job's listener must be.
    static LISTENER: RefCell<Option<Function>> = const { RefCell::new(None) };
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
        Ok(Answer::Later(job)) => json!({ "job": json!(job).to_string() }).to_string(),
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
    let setting = Setting { library: Library::BUNDLED, stop: Stop::default(), share: 1.0, report };
    reply(read::<Job>(job).and_then(|job| job.run(&setting)))
}

/// The answer to the request that gave a job, in the worker that gave it.
#[wasm_bindgen]
pub fn conclude(job: &str, found: &str) -> String {
    reply(read(job).and_then(|job| STUDIO.conclude(&job, read(found)?)))
}
