//! Writing that never leaves half a file and never loses one of the user's.
//!
//! Files are written under another name and then renamed. A folder keeps a record of what
//! gamedeck put there, and only a recorded file that nobody has changed is ever deleted or replaced.

mod access;
mod folder;
mod lock;
mod paths;
mod staged;

pub use folder::Purpose;

use std::borrow::Borrow;
use std::path::{Path, PathBuf};

use self::paths::{is_same, resolved};
use self::staged::Staged;
use super::File;
use crate::error::{Error, Result};
use crate::input::course;

const ELSEWHERE: &str = "choose another place with -o";

/// Writes what a command made, and spares the files that it was made from.
#[derive(Default)]
pub struct Writer {
    /// Each with its length, which tells most files apart without opening them.
    inputs: Vec<(PathBuf, u64)>,
    course: Option<PathBuf>,
}

impl Writer {
    /// `inputs` are all the files that were read, by any of their names.
    pub fn sparing(inputs: impl IntoIterator<Item = PathBuf>) -> Self {
        let mut inputs: Vec<_> =
            inputs.into_iter().filter_map(|input| length_of(&input).map(|length| (input, length))).collect();
        inputs.sort();
        inputs.dedup();
        Self { inputs, course: None }
    }

    /// Also refuses to write what the next build of `course` would take for one of its sources.
    pub fn for_course(self, course: Option<&Path>) -> Self {
        Self { course: course.map(Path::to_owned), ..self }
    }

    /// Writes one file. If `path` is a symbolic link, the file that it leads to is replaced.
    pub fn file(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.check(path)?;
        Staged::beside(path, bytes)?.commit()
    }

    /// As [`Self::file`], but none is put in place until all have been written.
    pub fn together(&self, files: &[(PathBuf, Vec<u8>)]) -> Result<()> {
        for (index, (path, _)) in files.iter().enumerate() {
            self.check(path)?;
            for (other, _) in &files[..index] {
                if resolved(path)? == resolved(other)? {
                    let message = format!("{} and {} are the same file", other.display(), path.display());
                    return Err(Error::new(message).hint(ELSEWHERE));
                }
            }
        }
        let staged = files.iter().map(|(path, bytes)| Staged::beside(path, bytes));
        staged.collect::<Result<Vec<_>>>()?.into_iter().try_for_each(Staged::commit)
    }

    /// Makes `folder` hold `files`, and none that an earlier run left. Returns what the user should be told.
    pub fn folder(&self, folder: &Path, files: &[impl Borrow<File>], purpose: Purpose) -> Result<Vec<String>> {
        let files: Vec<&File> = files.iter().map(Borrow::borrow).collect();
        files.iter().try_for_each(|file| self.check(&folder.join(&file.name)))?;
        folder::fill(folder, &files, purpose, &|path| self.was_read(path))
    }

    fn was_read(&self, path: &Path) -> bool {
        let length = length_of(path);
        self.inputs.iter().any(|(input, own_length)| Some(*own_length) == length && is_same(input, path))
    }

    fn check(&self, output: &Path) -> Result<()> {
        let real = resolved(output)?;
        if self.was_read(&real) {
            return Err(Error::new(format!("{} is one of the files being read", output.display())).hint(ELSEWHERE));
        }
        if self.would_become_source(&real)? {
            let message = format!("the next build of the course would read {} as one of its own", output.display());
            return Err(Error::new(message).hint(ELSEWHERE));
        }
        Ok(())
    }

    fn would_become_source(&self, real: &Path) -> Result<bool> {
        let Some(parent) = real.parent() else { return Ok(false) };
        let Some(root) = &self.course else {
            // A game may well be exported into a course, but a finished page is no template.
            let is_in_course = parent.with_file_name(course::FILE).is_file();
            let is_in_templates = parent.file_name().is_some_and(|name| name.eq_ignore_ascii_case(course::TEMPLATES));
            return Ok(is_in_course && is_in_templates && course::is_template(real));
        };
        for (name, is_source) in course::SOURCES {
            if is_source(real) && paths::may_be_same(&resolved(&root.join(name))?, parent) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// For files that the user goes on to edit, and that so must not replace any.
pub fn new_files(files: &[(PathBuf, Vec<u8>)]) -> Result<()> {
    for (path, _) in files {
        if paths::is_taken(path) || paths::is_taken(&resolved(path)?) {
            return Err(Error::new(format!("{} already exists", path.display())).hint("choose another name"));
        }
    }
    Writer::default().together(files)
}

/// `None` for anything but an ordinary file: opening a pipe could wait for ever.
fn length_of(path: &Path) -> Option<u64> {
    let metadata = path.metadata().ok()?;
    metadata.is_file().then_some(metadata.len())
}

fn unwritable(path: &Path, cause: &std::io::Error) -> Error {
    Error::io("write", path, cause).hint("check that the place is a folder that you can write to, with room left")
}

/// FNV-1a, which no dependency's update can change.
fn fingerprint(bytes: &[u8]) -> String {
    let hash = bytes
        .iter()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3));
    format!("{hash:016x}")
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn fingerprints_are_the_published_ones_of_fnv_1a() {
        assert_eq!(fingerprint(b""), "cbf29ce484222325");
        assert_eq!(fingerprint(b"foobar"), "85944171f73967e8");
    }

    #[test]
    fn files_written_together_are_all_written_or_none_is() {
        let folder = tempfile::tempdir().unwrap();
        let [sheet, key] = ["sheet", "key"].map(|name| folder.path().join(name));
        fs::write(&sheet, "old").unwrap();
        fs::create_dir(&key).unwrap();
        let files = [(sheet.clone(), b"new".into()), (key.clone(), b"answers".into())];
        assert!(Writer::default().together(&files).unwrap_err().to_string().contains("it is a folder"));
        assert_eq!(fs::read(&sheet).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2, "a temporary file is left");

        fs::remove_dir(&key).unwrap();
        Writer::default().together(&files).unwrap();
        assert_eq!([sheet, key].map(|path| fs::read_to_string(path).unwrap()), ["new", "answers"]);
    }
}
