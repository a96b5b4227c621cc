//! From the bytes that an editor saved to text.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Diagnostic;
use super::code::Code;
use super::source::Span;

/// The size of the largest rule file. Reading one byte more is enough to have a larger one refused.
pub(crate) const MAX_FILE_BYTES: usize = 1 << 20;

/// How the files of word processors begin.
const DOCUMENTS: [(&[u8], &str); 4] = [
    (b"PK\x03\x04", "a Word or OpenDocument file, or a zip archive"),
    (b"\xd0\xcf\x11\xe0", "a Word document"),
    (b"{\\rtf", "an RTF (rich text) document"),
    (b"%PDF-", "a PDF document"),
];

/// The text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252, without a byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, Diagnostic> {
    refuse_document(bytes)?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(too_large());
    }
    let text = match (bytes, Encoding::for_bom(bytes)) {
        ([0xff, 0xfe, 0, 0, rest @ ..], _) => utf_32(rest, u32::from_le_bytes),
        ([0, 0, 0xfe, 0xff, rest @ ..], _) => utf_32(rest, u32::from_be_bytes),
        ([0xef, 0xbb, 0xbf, rest @ ..], _) => Some(one_byte_units(rest)),
        (_, Some((encoding, mark))) => strictly(encoding, &bytes[mark..]),
        ([1..=127, 0, 1..=127, 0, ..], _) => strictly(UTF_16LE, bytes),
        ([0, 1..=127, 0, 1..=127, ..], _) => strictly(UTF_16BE, bytes),
        _ => Some(one_byte_units(bytes)),
    };
    text.filter(|text| !is_binary(text)).ok_or_else(|| not_text("binary data, or text that is damaged"))
}

/// Refuses a text that no file within the limit could hold, in any encoding.
pub(super) fn refuse_size(text: &str) -> Result<(), Diagnostic> {
    text.chars().nth(MAX_FILE_BYTES).map_or(Ok(()), |_| Err(too_large()))
}

fn too_large() -> Diagnostic {
    Diagnostic::new(Code::OverLimit, Span::default(), "this file is too large: the limit is 1 MiB")
        .with_help("a game takes a few lines; check that this is the file that you meant")
}

/// Refuses what a word processor saves.
pub(super) fn refuse_document(bytes: &[u8]) -> Result<(), Diagnostic> {
    DOCUMENTS.iter().find(|(start, _)| bytes.starts_with(start)).map_or(Ok(()), |(_, kind)| Err(not_text(kind)))
}

fn not_text(kind: &str) -> Diagnostic {
    Diagnostic::new(Code::NotText, Span::default(), format!("this is not plain text: it looks like {kind}"))
        .with_help("save the rules as plain text (UTF-8), with \"Save As\" or \"Make Plain Text\" in your editor")
}

fn strictly(encoding: &'static Encoding, bytes: &[u8]) -> Option<String> {
    encoding.decode_without_bom_handling_and_without_replacement(bytes).map(Into::into)
}

fn utf_32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Option<String> {
    let (units, rest) = bytes.as_chunks();
    rest.is_empty().then(|| units.iter().map(|&bytes| char::from_u32(unit(bytes))).collect())?
}

/// UTF-8, with Windows-1252 for each line that is not: a file that two editors have touched may hold both.
fn one_byte_units(bytes: &[u8]) -> String {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    lines
        .map(|line| str::from_utf8(line).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Into::into))
        .collect()
}

/// Text may hold a stray control character, but no NUL and not many.
fn is_binary(text: &str) -> bool {
    let is_odd = |letter: &char| letter.is_control() && !letter.is_whitespace() && !matches!(letter, '\x07' | '\x1b');
    let odd = text.chars().filter(is_odd).count();
    text.contains('\0') || odd > 16 && odd > text.len() / 20
}
