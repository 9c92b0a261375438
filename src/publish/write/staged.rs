//! A finished file that waits under a temporary name.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::paths::resolved;
use super::{access, fingerprint, unwritable};
use crate::error::{Error, Result};

/// It is removed unless it is committed.
pub struct Staged {
    temporary: PathBuf,
    target: PathBuf,
    /// The target as the user wrote it.
    shown: PathBuf,
}

impl Staged {
    /// Waits in the folder of the file that `path` leads to.
    pub fn beside(path: &Path, bytes: &[u8]) -> Result<Self> {
        let target = resolved(path)?;
        let name = fingerprint(target.as_os_str().as_encoded_bytes());
        let temporary = target.with_file_name(format!(".gamedeck-{}-{name}.tmp", std::process::id()));
        Self::new(temporary, target, path.to_owned(), bytes)
    }

    /// Waits at `temporary` to be renamed `target`, which messages call `shown`.
    pub fn new(temporary: PathBuf, target: PathBuf, shown: PathBuf, bytes: &[u8]) -> Result<Self> {
        let old = target.metadata().ok();
        if let Some(old) = &old
            && !old.is_file()
        {
            let kind = if old.is_dir() { "a folder" } else { "not an ordinary file" };
            let error = Error::new(format!("cannot write {}: it is {kind}", shown.display()));
            return Err(error.hint("move it, or choose another name"));
        }
        let staged = Self { temporary, target, shown };
        staged.make_folder()?;
        staged.write(old.as_ref(), bytes).map_err(|cause| unwritable(&staged.shown, &cause))?;
        Ok(staged)
    }

    /// Puts the file in its place, in one step.
    pub fn commit(self) -> Result<()> {
        // Clearing away stale files may have taken the folder with them.
        self.make_folder()?;
        fs::rename(&self.temporary, &self.target).map_err(|cause| Error::io("write", &self.shown, &cause))
    }

    fn make_folder(&self) -> Result<()> {
        match self.target.parent() {
            Some(folder) if !folder.is_dir() => {
                fs::create_dir_all(resolved(folder)?).map_err(|cause| unwritable(&self.shown, &cause))
            }
            _ => Ok(()),
        }
    }

    fn write(&self, old: Option<&fs::Metadata>, bytes: &[u8]) -> io::Result<()> {
        // A killed run may have had the same process number.
        let _ = fs::remove_file(&self.temporary);
        let mut file = fs::File::create_new(&self.temporary)?;
        if let Some(old) = old {
            access::inherit(&file, old)?;
        }
        file.write_all(bytes)
    }
}

impl Drop for Staged {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.temporary);
    }
}
