//! Reads files within a limit, and writes them whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::language::source;

/// The start of a file: one byte more than `limit` if it is longer. A file may be endless.
pub(super) fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Replaces an existing file in one step. Its permissions stay, and a symbolic link still leads to it.
pub(super) fn replace(path: &Path, contents: &str) -> io::Result<()> {
    let target = fs::canonicalize(path)?;
    let metadata = fs::metadata(&target)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    if metadata.permissions().readonly() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    let draft = draft_beside(&target, contents, Some(metadata.permissions()))?;
    draft.persist(&target).map(drop).map_err(|failed| failed.error)
}

/// Makes a file in one step, unless something has its name.
pub(super) fn create(path: &Path, contents: &str) -> io::Result<()> {
    draft_beside(path, contents, None)?.persist_noclobber(path).map(drop).map_err(|failed| failed.error)
}

fn draft_beside(path: &Path, contents: &str, permissions: Option<fs::Permissions>) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Opened by hand, it gets the permissions of any new file, and errors do not name the draft.
    let mut draft = tempfile::Builder::new().prefix(".redscience-").make_in(folder, |path| File::create_new(path))?;
    let file = draft.as_file_mut();
    permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
    file.write_all(contents.as_bytes())?;
    file.sync_all()?;
    Ok(draft)
}

/// A path for a message, on one line.
pub(super) fn label(path: &Path) -> String {
    path.to_string_lossy().replace(source::is_unprintable, "\u{fffd}")
}

/// Why a file could not be read or written, in plain words.
pub(super) fn cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "no such file or folder".to_owned(),
        io::ErrorKind::IsADirectory => "it is a folder (a directory), not a file".to_owned(),
        io::ErrorKind::AlreadyExists => "it already exists, and is left as it is".to_owned(),
        _ => error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase(),
    }
}
