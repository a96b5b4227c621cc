//! Files as editors save them.

use crate::language::{MAX_FILE_BYTES, decode};

const TEXT: &str = "Called “Café”\r\nPlayed on 3×3 hash\r\n";

#[test]
fn every_common_encoding_is_read() {
    let marked = format!("\u{feff}{TEXT}");
    let forms: [Vec<u8>; 7] = [
        TEXT.into(),
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        TEXT.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.chars().flat_map(|letter| u32::from(letter).to_le_bytes()).collect(),
        encoding_rs::WINDOWS_1252.encode(TEXT).0.into(),
    ];
    forms.iter().for_each(|bytes| assert_eq!(decode(bytes).as_deref(), Ok(TEXT)));
}

#[test]
fn what_is_not_plain_text_is_named() {
    let forms: [(&[u8], &str); 6] = [
        (b"PK\x03\x04\x14\0", "Word"),
        (b"\xd0\xcf\x11\xe0\xa1", "Word"),
        (b"{\\rtf1 Played on", "RTF"),
        (b"%PDF-1.7", "PDF"),
        (b"\x7fELF\x02\x01\x01\0\0", "binary"),
        (b"\xff\xfeP\0l", "damaged"),
    ];
    for (bytes, name) in forms {
        let refusal = decode(bytes).unwrap_err();
        assert!(refusal.message().contains(name) && refusal.help().unwrap().contains("plain text"), "{refusal:?}");
    }
}

#[test]
fn the_limit_is_one_mebibyte() {
    assert!(decode(&vec![b' '; MAX_FILE_BYTES]).is_ok());
    assert_eq!(decode(&vec![b' '; MAX_FILE_BYTES + 1]).unwrap_err().code(), "over-limit");
}
