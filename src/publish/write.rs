//! Writing that never leaves half a file and never loses one of the user's.
//!
//! Files are written under another name and then renamed. A folder keeps a record of what
//! gamedeck put there, and only a recorded file that nobody has changed is ever deleted or replaced.

use std::borrow::Borrow;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Component, Path, PathBuf};

use rayon::prelude::*;

use super::File;
use crate::error::{Error, Result};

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

pub fn file(path: &Path, bytes: &[u8]) -> Result<()> {
    Staged::new(path, bytes)?.commit()
}

/// None is put in place until all have been written.
pub fn together(files: &[(PathBuf, Vec<u8>)]) -> Result<()> {
    let staged: Vec<Staged> = files.iter().map(|(path, bytes)| Staged::new(path, bytes)).collect::<Result<_>>()?;
    staged.into_iter().try_for_each(Staged::commit)
}

/// Refuses to write over a file that was read.
pub fn spare(inputs: &[PathBuf], outputs: impl IntoIterator<Item = PathBuf>) -> Result<()> {
    let inputs: BTreeSet<PathBuf> = inputs.iter().filter_map(|input| input.canonicalize().ok()).collect();
    match outputs.into_iter().find(|output| output.canonicalize().is_ok_and(|output| inputs.contains(&output))) {
        Some(output) => Err(Error::new(format!("{} is one of the files being read", output.display()))
            .hint("choose another place with -o")),
        None => Ok(()),
    }
}

/// For files that the user goes on to edit, and that so must not replace any.
pub fn new_files(files: &[(PathBuf, Vec<u8>)]) -> Result<()> {
    match files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        Some((path, _)) => Err(Error::new(format!("{} already exists", path.display())).hint("choose another name")),
        None => together(files),
    }
}

/// Returns a note for each file of the user's that had to be moved aside.
pub fn folder(folder: &Path, files: &[impl Borrow<File> + Sync], purpose: Purpose) -> Result<Vec<String>> {
    let _lock = lock(folder)?;
    let record_path = folder.join(if matches!(purpose, Purpose::Site) { ".gamedeck-site" } else { ".gamedeck-frames" });
    let earlier: Record =
        fs::read(&record_path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default();
    let is_ours =
        |name: &str, bytes: &[u8]| earlier.get(name).is_some_and(|versions| versions.contains(&fingerprint(bytes)));
    let save = |record: &Record| {
        Staged::at(
            &record_path,
            staging(folder, "record"),
            &serde_json::to_vec(record).expect("a record has only string keys"),
        )?
        .commit()
    };

    // A file that is already as it should be is left alone, with its date.
    let stage = |(number, file): (usize, &File)| {
        let target = folder.join(&file.name);
        let found = fs::read(&target).ok();
        let is_strangers = found.as_ref().is_some_and(|found| *found != file.bytes && !is_ours(&file.name, found));
        let staged = (found.as_ref() != Some(&file.bytes))
            .then(|| Staged::at(&target, staging(folder, &number.to_string()), &file.bytes));
        Ok(((file.name.clone(), BTreeSet::from([fingerprint(&file.bytes)])), (staged.transpose()?, is_strangers)))
    };
    let files: Vec<&File> = files.iter().map(Borrow::borrow).collect();
    let staged: Vec<Result<_>> = files.par_iter().copied().enumerate().map(stage).collect();
    let (mut current, staged): (Record, Vec<_>) = staged.into_iter().collect::<Result<_>>()?;
    // Both versions are on record while they are swapped, so an interrupted run leaves no stranger behind.
    let mut both = earlier.clone();
    for (name, versions) in &current {
        both.entry(name.clone()).or_default().extend(versions.iter().cloned());
    }
    save(&both)?;

    let mut notes = Vec::new();
    for (staged, is_strangers) in staged.into_iter().filter_map(|(staged, is_strangers)| Some((staged?, is_strangers)))
    {
        if is_strangers {
            notes.push(move_aside(&staged.target)?);
        }
        staged.commit()?;
    }
    let extensions: BTreeSet<_> = files.iter().map(|file| Path::new(&file.name).extension()).collect();
    for (name, versions) in &earlier {
        // Frames in one format do not clear those in another.
        let is_other_kind = !extensions.contains(&Path::new(name).extension());
        if matches!((purpose, is_other_kind), (Purpose::MoreFrames, _) | (Purpose::Frames, true)) {
            current.entry(name.clone()).or_insert_with(|| versions.clone());
        }
        let path = folder.join(name);
        let is_inside = Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        if !current.contains_key(name) && is_inside && fs::read(&path).is_ok_and(|found| is_ours(name, &found)) {
            fs::remove_file(&path).map_err(|cause| Error::io("remove", &path, &cause))?;
            // Only a folder that this leaves empty can be removed.
            let _ = path.ancestors().skip(1).take(Path::new(name).iter().count() - 1).try_for_each(fs::remove_dir);
        }
    }
    save(&current)?;
    Ok(notes)
}

/// The beginning of the name of a file that waits for its place, at the top of a locked folder.
const WAITING: &str = ".gamedeck-waiting-";

fn staging(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{WAITING}{name}"))
}

/// Waits for any other run that writes in `folder`, and clears away what a killed one left.
fn lock(folder: &Path) -> Result<fs::File> {
    let path = folder.join(".gamedeck-lock");
    let lock = fs::create_dir_all(folder).and_then(|()| fs::File::options().append(true).create(true).open(&path));
    let lock = lock.map_err(|cause| unwritable(folder, &cause))?;
    // Some network drives have no locks, and are written without one.
    let _ = lock.lock();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(WAITING) {
            let _ = fs::remove_file(entry.path());
        }
    }
    Ok(lock)
}

fn unwritable(path: &Path, cause: &std::io::Error) -> Error {
    Error::io("write", path, cause).hint("check that the place is a folder that you can write to, with room left")
}

fn move_aside(path: &Path) -> Result<String> {
    let backup =
        |number: usize| path.with_added_extension(if number == 1 { "bak".into() } else { format!("{number}.bak") });
    let free = (1..).map(backup).find(|backup| !backup.exists()).unwrap_or_default();
    fs::rename(path, &free).map_err(|cause| Error::io("move aside", path, &cause))?;
    Ok(format!("{} was not as gamedeck left it, and is kept as {}", path.display(), free.display()))
}

/// FNV-1a, which no dependency's update can change.
fn fingerprint(bytes: &[u8]) -> String {
    let hash = bytes
        .iter()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3));
    format!("{hash:016x}")
}

/// A finished file under a temporary name, which is removed unless it is committed.
struct Staged {
    temporary: PathBuf,
    target: PathBuf,
}

impl Staged {
    fn new(target: &Path, bytes: &[u8]) -> Result<Self> {
        let name = fingerprint(target.as_os_str().as_encoded_bytes());
        Self::at(target, target.with_file_name(format!(".gamedeck-{}-{name}.tmp", std::process::id())), bytes)
    }

    fn at(target: &Path, temporary: PathBuf, bytes: &[u8]) -> Result<Self> {
        let failed = |cause| unwritable(target, &cause);
        if target.is_dir() {
            return Err(Error::new(format!("cannot write {}: it is a folder", target.display()))
                .hint("move it, or choose another name"));
        }
        fs::create_dir_all(target.parent().unwrap_or(Path::new(""))).map_err(failed)?;
        let staged = Self { temporary, target: target.to_owned() };
        fs::write(&staged.temporary, bytes).map_err(failed)?;
        Ok(staged)
    }

    fn commit(self) -> Result<()> {
        fs::rename(&self.temporary, &self.target).map_err(|cause| Error::io("write", &self.target, &cause))
    }
}

impl Drop for Staged {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.temporary);
    }
}
