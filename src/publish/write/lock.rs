//! One run at a time writes in a folder.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

const NAME: &str = ".gamedeck-lock";
/// The beginning of the name of a file that waits for its place, at the top of the folder.
const WAITING: &str = ".gamedeck-waiting-";

/// The folder is this run's until this is dropped.
pub struct Lock {
    folder: PathBuf,
    _file: File,
    /// Why other runs are not kept out. Some network drives have no locks.
    pub failure: Option<io::Error>,
}

impl Lock {
    /// Makes `folder`, waits for any other run that writes in it, and clears away what a killed one left.
    pub fn take(folder: &Path) -> io::Result<Self> {
        Self::take_with(folder, File::lock)
    }

    fn take_with(folder: &Path, lock: impl Fn(&File) -> io::Result<()>) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        // Windows locks only a file that is open for reading or writing. Appending is not enough.
        let file = File::options().read(true).write(true).create(true).truncate(false).open(folder.join(NAME))?;
        let failure = lock(&file).err();
        // Without the lock, these may be the files of a run that is still at work.
        if failure.is_none() {
            for entry in fs::read_dir(folder)?.flatten() {
                if entry.file_name().to_string_lossy().starts_with(WAITING) {
                    let _ = fs::remove_file(entry.path());
                }
            }
        }
        Ok(Self { folder: folder.to_owned(), _file: file, failure })
    }

    /// Where this run's file `name` may wait.
    pub fn waiting_place(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{WAITING}{}-{name}", std::process::id()))
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn the_lock_keeps_others_out_until_it_is_dropped() {
        let folder = tempfile::tempdir().unwrap();
        let lock = Lock::take(folder.path()).unwrap();
        let other = File::open(folder.path().join(NAME)).unwrap();
        assert!(matches!(other.try_lock(), Err(fs::TryLockError::WouldBlock)));
        drop(lock);
        other.try_lock().unwrap();
    }

    #[test]
    fn the_file_is_open_for_reading_as_windows_needs() {
        let folder = tempfile::tempdir().unwrap();
        let lock = Lock::take_with(folder.path(), |mut file| file.read_to_end(&mut Vec::new()).map(drop));
        assert!(lock.unwrap().failure.is_none());
    }

    #[test]
    fn a_drive_without_locks_is_reported_and_other_runs_keep_their_files() {
        let folder = tempfile::tempdir().unwrap();
        let theirs = folder.path().join(format!("{WAITING}1-0"));
        fs::write(&theirs, "").unwrap();
        let lock = Lock::take_with(folder.path(), |_| Err(io::ErrorKind::Unsupported.into())).unwrap();
        assert!(lock.failure.is_some() && theirs.exists());
        Lock::take(folder.path()).unwrap();
        assert!(!theirs.exists());
    }
}
