//! Writing that never leaves half a file and never loses one of the user's.
//!
//! Files are written beside their place and renamed into it. A folder keeps a record of what
//! gamedeck put there, and only a recorded file that nobody has changed is ever deleted or replaced.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Component, Path, PathBuf};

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

/// For a file that the user goes on to edit, and that so must not replace one.
pub fn new_file(path: &Path, bytes: &[u8]) -> Result<()> {
    if path.symlink_metadata().is_ok() {
        return Err(Error::new(format!("{} already exists", path.display())).hint("choose another name with -o"));
    }
    file(path, bytes)
}

/// Returns a note for each file of the user's that had to be moved aside.
pub fn folder(folder: &Path, files: &[File], purpose: Purpose) -> Result<Vec<String>> {
    let record_path = folder.join(if matches!(purpose, Purpose::Site) { ".gamedeck-site" } else { ".gamedeck-frames" });
    let earlier: Record =
        fs::read(&record_path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default();
    let is_ours =
        |name: &str, bytes: &[u8]| earlier.get(name).is_some_and(|versions| versions.contains(&fingerprint(bytes)));
    let save =
        |record: &Record| file(&record_path, &serde_json::to_vec(record).expect("a record has only string keys"));

    let staged =
        files.iter().map(|file| Staged::new(&folder.join(&file.name), &file.bytes)).collect::<Result<Vec<_>>>()?;
    let mut current: Record =
        files.iter().map(|file| (file.name.clone(), BTreeSet::from([fingerprint(&file.bytes)]))).collect();
    // Both versions are on record while they are swapped, so an interrupted run leaves no stranger behind.
    let mut both = earlier.clone();
    for (name, versions) in &current {
        both.entry(name.clone()).or_default().extend(versions.iter().cloned());
    }
    save(&both)?;

    let mut notes = Vec::new();
    for (file, staged) in files.iter().zip(staged) {
        if fs::read(&staged.target).is_ok_and(|found| found != file.bytes && !is_ours(&file.name, &found)) {
            notes.push(move_aside(&staged.target)?);
        }
        staged.commit()?;
    }
    for (name, versions) in &earlier {
        // Frames in one format do not clear those in another.
        let is_other_kind = !files.iter().any(|file| Path::new(&file.name).extension() == Path::new(name).extension());
        if matches!((purpose, is_other_kind), (Purpose::MoreFrames, _) | (Purpose::Frames, true)) {
            current.entry(name.clone()).or_insert_with(|| versions.clone());
        }
        let path = folder.join(name);
        let is_inside = Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        if !current.contains_key(name) && is_inside && fs::read(&path).is_ok_and(|found| is_ours(name, &found)) {
            fs::remove_file(&path).map_err(|cause| Error::io("remove", &path, &cause))?;
        }
    }
    save(&current)?;
    Ok(notes)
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
        let failed = |cause| {
            Error::io("write", target, &cause)
                .hint("check that the place is a folder that you can write to, with room left")
        };
        if target.is_dir() {
            return Err(Error::new(format!("cannot write {}: it is a folder", target.display()))
                .hint("move it, or choose another name"));
        }
        fs::create_dir_all(target.parent().unwrap_or(Path::new(""))).map_err(failed)?;
        let name = fingerprint(target.as_os_str().as_encoded_bytes());
        let staged = Self {
            temporary: target.with_file_name(format!(".gamedeck-{}-{name}.tmp", std::process::id())),
            target: target.to_owned(),
        };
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
