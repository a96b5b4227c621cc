//! Reads files within a limit, and writes them whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::interrupt;
use crate::language::source;

/// The start of a file: one byte more than `limit` if it is longer. A file may be endless.
pub(super) fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    // Windows would say that access is denied.
    if cfg!(windows) && path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Replaces an existing file in one step. A symbolic link still leads to it, and its owner and permissions stay, or
/// else it is left as it is.
pub(super) fn replace(path: &Path, contents: &str) -> io::Result<()> {
    let target = fs::canonicalize(path)?;
    let metadata = fs::metadata(&target)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    if metadata.permissions().readonly() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    let _guard = interrupt::hold_off();
    let draft = draft_beside(&target, contents.as_bytes(), Some(&metadata))?;
    draft.persist(&target).map(drop).map_err(|failed| failed.error)
}

/// Makes a file in one step, unless something has its name.
pub(super) fn create(path: &Path, contents: &str) -> io::Result<()> {
    let _guard = interrupt::hold_off();
    draft_beside(path, contents.as_bytes(), None)?.persist_noclobber(path).map(drop).map_err(|failed| failed.error)
}

/// Makes a file in one step, in place of any that has its name.
pub(super) fn put(path: &Path, contents: &[u8]) -> io::Result<()> {
    let _guard = interrupt::hold_off();
    draft_beside(path, contents, None)?.persist(path).map(drop).map_err(|failed| failed.error)
}

fn draft_beside(path: &Path, contents: &[u8], original: Option<&Metadata>) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Opened by hand, it gets the permissions of any new file, and errors do not name the draft.
    let mut draft = tempfile::Builder::new().prefix(".redscience-").make_in(folder, |path| File::create_new(path))?;
    let file = draft.as_file_mut();
    if let Some(original) = original {
        #[cfg(unix)]
        take_the_place_of(original, file)?;
        #[cfg(target_os = "linux")]
        copy_attributes(path, file)?;
        file.set_permissions(original.permissions())?;
    }
    file.write_all(contents)?;
    file.sync_all()?;
    Ok(draft)
}

/// Gives a draft the owner and group of the file that it is to replace, which must have no other name.
#[cfg(unix)]
fn take_the_place_of(original: &Metadata, draft: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};

    if original.nlink() > 1 {
        return Err(io::Error::other("it has hard links, which a new text would split, so it is left as it is"));
    }
    let own = draft.metadata()?;
    if (own.uid(), own.gid()) == (original.uid(), original.gid()) {
        return Ok(());
    }
    fchown(draft, Some(original.uid()), Some(original.gid()))
        .map_err(|_| io::Error::other("its owner and group could not be kept, so it is left as it is"))
}

/// Copies a file's access control list, and the attributes that users have given it. The system sets the others.
#[cfg(target_os = "linux")]
fn copy_attributes(original: &Path, draft: &File) -> io::Result<()> {
    use rustix::fs::{XattrFlags, fsetxattr, getxattr, listxattr};

    /// The most that Linux allows for a value, and for a list of names.
    const LONGEST: usize = 64 << 10;
    let (mut names, mut value) = (vec![0; LONGEST], vec![0; LONGEST]);
    // Some file systems have no attributes.
    let length = listxattr(original, &mut names[..]).unwrap_or(0);
    for name in names[..length].split(|&byte| byte == 0) {
        if name.starts_with(b"user.") || name == b"system.posix_acl_access" {
            let length = getxattr(original, name, &mut value[..])?;
            fsetxattr(draft, name, &value[..length], XattrFlags::empty())?;
        }
    }
    Ok(())
}

/// Whether a write failed for want of space, or at a limit on it.
pub(super) fn lacks_space(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge)
}

/// A path for a message, on one line.
pub(super) fn label(path: &Path) -> String {
    path.to_string_lossy().replace(source::is_unprintable, "\u{fffd}")
}

/// The message for a file that could not be written.
pub(super) fn cannot_save(path: &Path, error: &io::Error) -> String {
    format!("cannot save to {}: {}", label(path), cause(error))
}

/// Says before long work that [`create`] would fail for the name or the folder.
pub(super) fn check_free(path: &Path) -> io::Result<()> {
    if path.symlink_metadata().is_ok() {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    let _guard = interrupt::hold_off();
    draft_beside(path, b"", None).map(drop)
}

/// Why a file could not be read or written, in plain words.
pub(super) fn cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "no such file or folder".to_owned(),
        io::ErrorKind::IsADirectory => "it is a folder (a directory), not a file".to_owned(),
        io::ErrorKind::AlreadyExists => "it already exists, and is left as it is".to_owned(),
        _ => error.to_string().split(" (os error").next().unwrap_or_default().trim_end_matches('.').to_lowercase(),
    }
}
