//! Finds where each message begins and ends.
//!
//! The reader of `lsp-server` stops at the first malformed message, and allocates whatever length a header claims.

use std::io::{self, BufRead, Read, Write};

use lsp_server::ErrorCode;
use serde_json::{Value, json};

/// Room for the largest rule file with every character escaped.
const MAX_BODY_BYTES: u64 = 16 << 20;
const MAX_HEADER_BYTES: u64 = 1 << 16;

/// The body of the next message, until the input ends. What comes before a valid header is skipped, with a call
/// of `on_skip`.
pub(super) fn read_body(input: &mut impl BufRead, mut on_skip: impl FnMut()) -> io::Result<Option<Vec<u8>>> {
    let mut length: Option<u64> = None;
    loop {
        let mut line = Vec::new();
        if input.by_ref().take(MAX_HEADER_BYTES).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        let line = String::from_utf8_lossy(&line).to_ascii_lowercase();
        // After a message with a wrong header, its body stands at the start of the next header's line.
        if let Some((before, value)) = line.rsplit_once("content-length:") {
            length = value.trim().parse().ok().filter(|&length| length <= MAX_BODY_BYTES);
            if length.is_none() || !before.trim().is_empty() {
                on_skip();
            }
        } else if let Some(length) = length.filter(|_| line.trim().is_empty()) {
            let mut body = Vec::new();
            input.by_ref().take(length).read_to_end(&mut body)?;
            return Ok((body.len() as u64 == length).then_some(body));
        } else if !line.trim().is_empty() && !line.starts_with("content-type:") {
            on_skip();
        }
    }
}

/// Answers a body that is no message. `lsp-server` cannot write a response that has no id.
pub(super) fn refuse(body: &[u8], output: &mut impl Write) -> io::Result<()> {
    let (id, code, message) = match serde_json::from_slice::<Value>(body) {
        Ok(value) => (value["id"].clone(), ErrorCode::InvalidRequest, "this is not a JSON-RPC message".to_owned()),
        Err(error) => (Value::Null, ErrorCode::ParseError, format!("this is not JSON: {error}")),
    };
    let reply = json!({"jsonrpc": "2.0", "id": id, "error": {"code": code as i32, "message": message}}).to_string();
    write!(output, "Content-Length: {}\r\n\r\n{reply}", reply.len())?;
    output.flush()
}
