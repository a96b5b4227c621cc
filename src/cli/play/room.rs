//! Blank space in a record, into which moves are written in place so that each costs the same in a long game.
//!
//! The file is valid JSON before and after each write, and never grows, so a full disk cannot cut a write short. A
//! write stays within one sector, and earlier sectors are on the disk first, so a power cut cannot leave a hole.

use std::fs::{self, File, Metadata};
use std::io::{self, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

use crate::play::Progress;

/// The most that every disk writes whole or not at all.
const SECTOR: usize = 512;
/// Moves that come faster than this do not each wait for the disk.
const TIME_BETWEEN_SYNCS: Duration = Duration::from_millis(100);

pub(super) struct Room {
    blank: Range<usize>,
    /// How far the record goes.
    progress: Progress,
    /// Of the file after the last write. Another one means that something else has written to it.
    stamp: Stamp,
    synced: Instant,
}

type Stamp = (u64, SystemTime);

fn stamp(metadata: &Metadata) -> io::Result<Stamp> {
    Ok((metadata.len(), metadata.modified()?))
}

impl Room {
    /// The blank bytes of a record that has just been written.
    pub fn new(path: &Path, blank: Range<usize>, progress: Progress) -> io::Result<Self> {
        Ok(Self { blank, progress, stamp: stamp(&fs::metadata(path)?)?, synced: Instant::now() })
    }

    /// Writes the move that led to `progress` to the file and to `copy`. If it cannot, the record must be rewritten.
    pub fn fill(&mut self, path: &Path, copy: &mut [u8], progress: Progress, entry: &str) -> io::Result<bool> {
        let Some(place) = place_for(entry.len(), &self.blank).filter(|_| progress.follows(self.progress)) else {
            return Ok(false);
        };
        if stamp(&fs::metadata(path)?)? != self.stamp {
            return Ok(false);
        }
        let mut file = File::options().write(true).open(path)?;
        if place.start % SECTOR == 0 {
            file.sync_data()?;
        }
        file.seek(SeekFrom::Start(place.start as u64))?;
        file.write_all(entry.as_bytes())?;
        copy[place.clone()].copy_from_slice(entry.as_bytes());
        (self.blank.start, self.progress, self.stamp) = (place.end, progress, stamp(&file.metadata()?)?);
        if self.synced.elapsed() >= TIME_BETWEEN_SYNCS {
            file.sync_data()?;
            self.synced = Instant::now();
        }
        Ok(true)
    }
}

/// The first `length` bytes of `blank` that lie in one sector.
fn place_for(length: usize, blank: &Range<usize>) -> Option<Range<usize>> {
    let fits = blank.start % SECTOR + length <= SECTOR;
    let start = if fits { blank.start } else { blank.start.next_multiple_of(SECTOR) };
    (length <= SECTOR && start + length <= blank.end).then_some(start..start + length)
}

#[cfg(test)]
mod tests {
    use super::place_for;

    #[test]
    fn a_move_lies_in_one_sector_and_in_the_blank() {
        assert_eq!(place_for(12, &(500..600)), Some(500..512));
        assert_eq!(place_for(13, &(500..600)), Some(512..525));
        assert_eq!([place_for(13, &(500..524)), place_for(513, &(512..2000))], [None, None]);
    }
}
