//! The targets that go through the studio's handler, as a page would.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use serde_json::{Value, json};

use crate::language::Library;
use crate::search::Stop;
use crate::studio::{Answer, Caller, Lane, Setting, Studio};

/// How much of its usual time a job gets.
const SHARE: f32 = 0.001;

/// Opens a link, or the link that holds this JSON. One that opens is made again, and must then open as the same game.
pub fn link(bytes: &[u8]) {
    // A fuzzer could never get past the checksum of the compression.
    let code = match bytes.first() {
        Some(b'{') => format!("1.{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(bytes, 1))),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    let studio = Studio::new(0);
    let open = |code: &Value| ask(&studio, true, json!({ "open": { "source": { "link": { "code": code } } } }));
    let act = |opened: &Value, act| ask(&studio, true, json!({ "desk": { "key": opened["key"], "act": act } }));
    let link_of = |opened: &Value| act(opened, json!({ "link": { "withMoves": true } }));
    let Some(opened) = open(&code.into()) else { return };
    act(&opened, json!({ "look": {} }));
    if let Some(made) = link_of(&opened) {
        assert_eq!(open(&made).and_then(|again| link_of(&again)), Some(made));
    }
}

/// Answers each line as a request. Keys and stamps cannot be guessed, so a few words stand for what a page would know:
///
/// - The key `maker` is that of the last game opened, and `guest` that of its last invitation. A guest asks with that.
/// - The stamp `now` is that of a fresh look, and a move whose text is a number is that choice of the look.
pub fn requests(bytes: &[u8]) {
    let (studio, mut keys) = (Studio::new(0), json!({}));
    for line in bytes.split(|&byte| byte == b'\n') {
        let Ok(mut request) = serde_json::from_slice::<Value>(line) else { continue };
        let is_host = request["desk"]["key"] != "guest";
        if let Some(key) = request.pointer_mut("/desk/key")
            && let Some(known) = key.as_str().and_then(|name| keys.get(name))
        {
            *key = known.clone();
        }
        if request["desk"]["act"]["move"]["stamp"] == "now" {
            choose(&studio, is_host, &mut request);
        }
        let is_joining = request["desk"]["act"] == "join";
        let Some(answer) = ask(&studio, is_host, request) else { continue };
        let seats = answer["seats"].as_array().into_iter().flatten();
        let invitation = seats.map(|seat| &seat["key"]).rfind(|key| key.is_string());
        if let Some(key) = invitation.or(Some(&answer).filter(|_| is_joining && !is_host)) {
            keys["guest"] = key.clone();
        } else if let Some(key) = answer["key"].as_str() {
            keys["maker"] = key.into();
        }
        keys["guest"].as_str().and_then(|key| studio.news(key));
    }
    studio.records_at_risk();
}

/// Fills in the stamp and the text of a move.
fn choose(studio: &Studio, is_host: bool, request: &mut Value) {
    let mut asking = request.clone();
    asking["desk"]["act"] = json!({ "look": {} });
    let Some(look) = ask(studio, is_host, asking) else { return };
    let chosen = &mut request["desk"]["act"]["move"];
    chosen["stamp"] = look["stamp"].clone();
    let choices = look["turn"]["choices"].as_array().filter(|choices| !choices.is_empty());
    if let (Some(number), Some(choices)) = (chosen["text"].as_u64(), choices) {
        chosen["text"] = choices[number as usize % choices.len()]["text"].clone();
    }
}

/// The answer, unless the request is refused.
fn ask(studio: &Studio, is_host: bool, request: Value) -> Option<Value> {
    let caller = Caller { is_host, library: Library::BUNDLED };
    let job = match studio.answer(&caller, serde_json::from_value(request).ok()?).ok()? {
        Answer::Now(answer) => return Some(answer),
        Answer::Later(job) => job,
    };
    let stop = Stop::default();
    // An analysis takes its own time, whatever its share.
    if job.lane() == Lane::Analysis {
        stop.raise();
    }
    let setting =
        Setting { library: caller.library, stop, memory: Arc::default(), share: SHARE, report: Arc::new(drop) };
    studio.conclude(&job, job.run(&setting).ok()?).ok()
}
