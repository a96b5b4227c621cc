//! A game in the text of a link: the version, a dot, and then JSON, compressed with zlib and written in URL-safe Base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

use super::desk::Desk;
use super::look::Viewer;
use super::{Outcome, Refusal};

const VERSION: u32 = 1;
/// The most that a link unpacks to.
const MOST_BYTES: usize = 256 << 10;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Link {
    pub name: String,
    /// With its `Like` written out.
    pub rules: String,
    /// Where the game began, if not at the start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
    pub moves: Vec<String>,
}

pub(super) fn of(desk: &Desk, viewer: Viewer, with_moves: bool) -> Outcome<String> {
    if with_moves {
        desk.check_openness(viewer)?;
    }
    let game = desk.table().game();
    let link = Link {
        name: game.name().to_owned(),
        rules: desk.sitting.rules().to_owned(),
        // It would show the hands that the game began with.
        position: game
            .first_position()
            .filter(|_| game.deck().is_none() || desk.check_openness(viewer).is_ok())
            .map(str::to_owned),
        moves: desk.table().moves().filter(|_| with_moves).map(|made| game.notation(made)).collect(),
    };
    let json = serde_json::to_vec(&link).map_err(Refusal::because)?;
    if json.len() > MOST_BYTES {
        return Err(Refusal::because("this game is too large for a link, which holds 256 KiB: download its record"));
    }
    Ok(format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&json, 9))))
}

pub(super) fn read(code: &str) -> Outcome<Link> {
    let broken = || Refusal::because("this link is broken. It may have been cut short when it was copied");
    let (version, packed) = code.trim().split_once('.').ok_or_else(broken)?;
    match version.parse::<u32>() {
        Ok(VERSION) => {}
        Ok(newer) if newer > VERSION => {
            return Err(Refusal::because(format!("this link is of version {newer}: it needs a newer redscience")));
        }
        _ => return Err(broken()),
    }
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| broken())?;
    let json = decompress_to_vec_zlib_with_limit(&bytes, MOST_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => Refusal::because("this link holds more than the limit of 256 KiB"),
        _ => broken(),
    })?;
    serde_json::from_slice(&json).map_err(|_| broken())
}
