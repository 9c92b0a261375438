//! An output folder, and its record of what gamedeck put there.
//!
//! Two names may be one file, as `Nim.html` and `nim.html` are on Windows and macOS. Nothing here guesses
//! which are: stale files go first, and only then is each new file's place looked at.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Component, Path, PathBuf};

use rayon::prelude::*;

use super::lock::Lock;
use super::paths::{is_taken, resolved};
use super::staged::Staged;
use super::{fingerprint, length_of, unwritable};
use crate::error::{Error, Result};
use crate::publish::File;

/// For each file, the fingerprints of the versions that gamedeck wrote.
type Record = BTreeMap<String, BTreeSet<String>>;

/// Which command fills a folder. Each keeps a record of its own, so one never clears another's files.
#[derive(Debug, Clone, Copy)]
pub enum Purpose {
    Site,
    Frames,
    /// Some frames, beside those already there.
    MoreFrames,
}

impl Purpose {
    /// The name of its record.
    pub fn record(self) -> &'static str {
        match self {
            Self::Site => ".gamedeck-site",
            Self::Frames | Self::MoreFrames => ".gamedeck-frames",
        }
    }
}

/// A folder that is being written in.
struct Output<'a> {
    real: PathBuf,
    shown: &'a Path,
    lock: Lock,
    purpose: Purpose,
    earlier: Record,
}

/// Returns a warning for each file of the user's that had to be moved aside. No file that `was_read` is removed.
pub fn fill(folder: &Path, files: &[&File], purpose: Purpose, was_read: &dyn Fn(&Path) -> bool) -> Result<Vec<String>> {
    let output = Output::open(folder, purpose)?;
    let mut warnings = Vec::new();
    if let Some(cause) = &output.lock.failure {
        warnings.push(format!("cannot lock {} ({cause}), so do not write in it twice at once", folder.display()));
    }
    // A file that is already as it should be is left alone, with its date.
    let stage_if_changed = |(number, file): (usize, &&File)| match contents(&output.real.join(&file.name)) {
        Some(found) if found == file.bytes => Ok(None),
        _ => output.stage(number, file).map(Some),
    };
    let staged: Vec<Result<Option<Staged>>> = files.par_iter().enumerate().map(stage_if_changed).collect();
    let staged: Vec<Option<Staged>> = staged.into_iter().collect::<Result<_>>()?;

    let current = output.record_of(files);
    // Both versions are on record while they are swapped, so an interrupted run leaves no stranger behind.
    let mut both = output.earlier.clone();
    for (name, versions) in &current {
        both.entry(name.clone()).or_default().extend(versions.iter().cloned());
    }
    output.save(&both)?;

    for name in output.earlier.keys() {
        if !current.contains_key(name) && output.is_untouched(name) && !was_read(&output.real.join(name)) {
            output.remove(name)?;
        }
    }
    for (number, (file, staged)) in files.iter().zip(staged).enumerate() {
        let target = output.real.join(&file.name);
        let staged = match staged {
            Some(staged) => staged,
            None if target.exists() => continue,
            // It was a stale file under another name.
            None => output.stage(number, file)?,
        };
        if is_taken(&target) && !output.is_untouched(&file.name) {
            warnings.push(output.move_aside(&file.name)?);
        }
        staged.commit()?;
    }
    output.save(&current)?;
    Ok(warnings)
}

impl<'a> Output<'a> {
    fn open(shown: &'a Path, purpose: Purpose) -> Result<Self> {
        let real = resolved(shown)?;
        let lock = Lock::take(&real).map_err(|cause| unwritable(shown, &cause))?;
        let earlier = contents(&real.join(purpose.record())).and_then(|bytes| serde_json::from_slice(&bytes).ok());
        Ok(Self { real, shown, lock, purpose, earlier: earlier.unwrap_or_default() })
    }

    fn stage(&self, number: usize, file: &File) -> Result<Staged> {
        let waiting = self.lock.waiting_place(&number.to_string());
        Staged::new(waiting, self.real.join(&file.name), self.shown.join(&file.name), &file.bytes)
    }

    fn save(&self, record: &Record) -> Result<()> {
        let (name, waiting) = (self.purpose.record(), self.lock.waiting_place("record"));
        let bytes = serde_json::to_vec(record).expect("a record has only string keys");
        Staged::new(waiting, self.real.join(name), self.shown.join(name), &bytes)?.commit()
    }

    /// `files`, and the earlier ones that stay beside them.
    fn record_of(&self, files: &[&File]) -> Record {
        let entry = |file: &&File| (file.name.clone(), BTreeSet::from([fingerprint(&file.bytes)]));
        let mut record: Record = files.par_iter().map(entry).collect();
        let extensions: BTreeSet<_> = files.iter().map(|file| Path::new(&file.name).extension()).collect();
        for (name, versions) in &self.earlier {
            let stays = match self.purpose {
                Purpose::Site => false,
                // Frames in one format do not clear those in another.
                Purpose::Frames => !extensions.contains(&Path::new(name).extension()),
                Purpose::MoreFrames => true,
            };
            if stays {
                record.entry(name.clone()).or_insert_with(|| versions.clone());
            }
        }
        record
    }

    /// Whether gamedeck wrote this file, and nobody has changed it. A link is always the user's.
    fn is_untouched(&self, name: &str) -> bool {
        let path = self.real.join(name);
        let is_inside = Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        match self.earlier.get(name) {
            Some(versions) if is_inside && !path.is_symlink() => {
                contents(&path).is_some_and(|found| versions.contains(&fingerprint(&found)))
            }
            _ => false,
        }
    }

    fn remove(&self, name: &str) -> Result<()> {
        let path = self.real.join(name);
        fs::remove_file(&path).map_err(|cause| Error::io("remove", &self.shown.join(name), &cause))?;
        // Only a folder that this leaves empty can be removed.
        let _ = path.ancestors().skip(1).take_while(|&folder| folder != self.real).try_for_each(fs::remove_dir);
        Ok(())
    }

    fn move_aside(&self, name: &str) -> Result<String> {
        let backup = |number: usize| if number == 1 { format!("{name}.bak") } else { format!("{name}.{number}.bak") };
        let free = (1..).map(backup).find(|backup| !is_taken(&self.real.join(backup))).unwrap_or_default();
        let [shown, kept] = [name, &free].map(|name| self.shown.join(name));
        fs::rename(self.real.join(name), self.real.join(&free))
            .map_err(|cause| Error::io("move aside", &shown, &cause))?;
        Ok(format!("{} was not as gamedeck left it, and is kept as {}", shown.display(), kept.display()))
    }
}

fn contents(path: &Path) -> Option<Vec<u8>> {
    length_of(path).and_then(|_| fs::read(path).ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Fills `folder` with files that hold their own names, and gives the names that it then has.
    fn refill(folder: &Path, names: &[&str], purpose: Purpose) -> Vec<String> {
        let files = Vec::from_iter(names.iter().map(|&name| File { name: name.into(), bytes: name.into() }));
        fill(folder, &Vec::from_iter(&files), purpose, &|_| false).unwrap();
        let found = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
        BTreeSet::from_iter(found.filter(|name| !name.starts_with('.'))).into_iter().collect()
    }

    #[test]
    fn each_purpose_clears_only_its_own_stale_files() {
        let folder = tempfile::tempdir().unwrap();
        refill(folder.path(), &["1.svg", "2.svg"], Purpose::Frames);
        refill(folder.path(), &["old/a.html"], Purpose::Site);
        assert_eq!(refill(folder.path(), &["1.png"], Purpose::Frames), ["1.png", "1.svg", "2.svg", "old"]);
        assert_eq!(refill(folder.path(), &["b.html"], Purpose::Site), ["1.png", "1.svg", "2.svg", "b.html"]);
        assert_eq!(refill(folder.path(), &["3.svg"], Purpose::MoreFrames).len(), 5);
        assert_eq!(refill(folder.path(), &["1.svg"], Purpose::Frames), ["1.png", "1.svg", "b.html"]);
    }

    #[test]
    fn each_edited_version_gets_a_backup_of_its_own() {
        let folder = tempfile::tempdir().unwrap();
        for edit in ["first", "second"] {
            fs::write(folder.path().join("a"), edit).unwrap();
            refill(folder.path(), &["a"], Purpose::Site);
        }
        let texts = ["a", "a.bak", "a.2.bak"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
        assert_eq!(texts, ["a", "first", "second"]);
    }

    #[test]
    fn a_record_cannot_have_a_file_outside_its_folder_removed() {
        let outer = tempfile::tempdir().unwrap();
        let (site, notes) = (outer.path().join("site"), outer.path().join("notes"));
        fs::create_dir(&site).unwrap();
        fs::write(&notes, "mine").unwrap();
        let record = format!(r#"{{"../notes": ["{}"]}}"#, fingerprint(b"mine"));
        fs::write(site.join(Purpose::Site.record()), record).unwrap();
        refill(&site, &["a"], Purpose::Site);
        assert_eq!(fs::read(notes).unwrap(), b"mine");
    }
}
