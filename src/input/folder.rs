//! A course's folder. Every file that a course uses is read through it, so none lies outside.

use std::hash::{BuildHasher, Hasher};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxBuildHasher;

use super::{bundled, decode};
use crate::error::{Error, Result, Source};
use crate::limits::Limits;

/// A folder on disk or in the binary, which records what is read from it. Paths are from its top.
pub struct Folder {
    /// `None` is the bundled course.
    root: Option<PathBuf>,
    reads: Mutex<Vec<Read>>,
    /// The limits on what is read from it.
    pub limits: Limits,
}

/// A file that was asked for, with a digest of it if it was there.
#[derive(Clone, PartialEq)]
pub struct Read {
    pub path: PathBuf,
    digest: Option<u64>,
}

fn digest(bytes: &[u8]) -> u64 {
    let mut hasher = FxBuildHasher.build_hasher();
    hasher.write(bytes);
    hasher.finish()
}

/// The folder that an empty path stands for.
fn or_here(path: &Path) -> &Path {
    if path.as_os_str().is_empty() { Path::new(".") } else { path }
}

impl Folder {
    /// The folder `root`, or else the bundled course.
    pub fn new(root: Option<&Path>, limits: &Limits) -> Self {
        Self { root: root.map(Path::to_owned), reads: Mutex::default(), limits: *limits }
    }

    /// The course that `file` belongs to, and its path there: the nearest folder with a `course.toml` or
    /// with `file` in its `lessons` or `worksheets`, and else the file's own.
    pub fn around(file: &Path, limits: &Limits) -> (Self, PathBuf) {
        let (own, name) = (file.parent().unwrap_or(Path::new("")), file.file_name().unwrap_or_default());
        let real = or_here(own).canonicalize().unwrap_or_default();
        let is_in_course = real.file_name().is_some_and(|folder| folder == "lessons" || folder == "worksheets");
        let height = real.ancestors().position(|folder| folder.join("course.toml").is_file());
        let height = if is_in_course { height.unwrap_or(1).min(1) } else { height.unwrap_or(0) };
        let real_root = real.ancestors().nth(height).unwrap_or(&real);
        // The path as it was typed makes the shorter messages.
        let root = own.ancestors().find(|typed| or_here(typed).canonicalize().is_ok_and(|found| found == real_root));
        (
            Self::new(Some(root.unwrap_or(real_root)), limits),
            real.strip_prefix(real_root).unwrap_or(Path::new("")).join(name),
        )
    }

    /// The same folder, with nothing read yet.
    pub fn afresh(&self) -> Self {
        Self::new(self.root.as_deref(), &self.limits)
    }

    /// Its path on disk, unless it is the bundled course.
    pub fn root(&self) -> Option<&Path> {
        self.root.as_deref().map(or_here)
    }

    /// The path that messages show, and that the file has on disk.
    pub fn shown(&self, path: &Path) -> PathBuf {
        self.root.as_deref().unwrap_or(Path::new("")).join(path)
    }

    /// The files that have been asked for so far.
    pub fn reads(&self) -> Vec<Read> {
        self.reads.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Whether each of `reads` would give the same again.
    pub fn is_unchanged(&self, reads: &[Read]) -> bool {
        reads.iter().all(|read| self.load(&read.path).ok().map(|bytes| digest(&bytes)) == read.digest)
    }

    /// The files directly in `folder`, in order of name, without hidden files and editors' drafts.
    pub fn files(&self, folder: &str) -> Result<Vec<PathBuf>> {
        let mut names: Vec<PathBuf> = match &self.root {
            None => {
                let found = if folder.is_empty() { Some(&bundled::GAMES) } else { bundled::GAMES.get_dir(folder) };
                found.into_iter().flat_map(|found| found.files()).map(|file| file.path().to_owned()).collect()
            }
            Some(root) if !folder.is_empty() && !root.join(folder).is_dir() => Vec::new(),
            Some(root) => {
                let place = if folder.is_empty() { or_here(root).to_owned() } else { root.join(folder) };
                let entries = std::fs::read_dir(&place).and_then(Iterator::collect::<std::io::Result<Vec<_>>>);
                let entries = entries.map_err(|cause| {
                    Error::io("read the folder", &place, &cause).hint("give a folder that holds game files or lessons")
                })?;
                let files = entries.iter().filter(|entry| !entry.path().is_dir());
                files.map(|entry| Path::new(folder).join(entry.file_name())).collect()
            }
        };
        names.retain(|name| !super::stem(name).starts_with(['.', '~', '#']));
        names.sort_by_key(|name| (name.with_extension(""), name.clone()));
        Ok(names)
    }

    /// Whether the file is there. Its absence is recorded too.
    pub fn has(&self, path: &Path) -> bool {
        let is_there = match &self.root {
            Some(root) => root.join(path).is_file(),
            None => bundled::GAMES.get_file(path).is_some(),
        };
        if !is_there {
            self.record(path, None);
        }
        is_there
    }

    /// Reads a file, and records that.
    pub fn bytes(&self, path: &Path) -> Result<Vec<u8>> {
        let bytes = self.load(path);
        self.record(path, bytes.as_deref().ok().map(digest));
        bytes
    }

    /// Reads a text file, in whatever encoding.
    pub fn source(&self, path: &Path) -> Result<Arc<Source>> {
        decode::text(&self.shown(path), &self.bytes(path)?)
    }

    /// The file that `reference` names in the file `from`: beside it, or else from the top of the course.
    pub fn find(&self, reference: &str, from: &Path) -> Result<PathBuf> {
        let plain = reference.trim().replace('\\', "/");
        let beside = joined(from.parent().unwrap_or(Path::new("")), &plain).ok_or_else(|| outside(reference))?;
        [Some(beside.clone()), joined(Path::new(""), &plain)]
            .into_iter()
            .flatten()
            .find(|path| self.has(path))
            .ok_or_else(|| {
                Error::new(format!("there is no file {}", self.shown(&beside).display()))
                    .hint("give its path from this file's folder, or from the top of the course")
            })
    }

    fn record(&self, path: &Path, digest: Option<u64>) {
        self.reads.lock().unwrap_or_else(PoisonError::into_inner).push(Read { path: path.to_owned(), digest });
    }

    fn load(&self, path: &Path) -> Result<Vec<u8>> {
        let Some(root) = self.root() else {
            let file = bundled::GAMES
                .get_file(path)
                .ok_or_else(|| Error::new(format!("there is no file {}", path.display())))?;
            return Ok(file.contents().to_vec());
        };
        let shown = self.shown(path);
        let real = |path: &Path| path.canonicalize().map_err(|cause| Error::io("read", &shown, &cause));
        // A link could lead out.
        if !real(&shown)?.starts_with(real(root)?) {
            return Err(outside(&shown.display().to_string()));
        }
        decode::bytes(&shown, &self.limits)
    }
}

/// `None` if `reference` is absolute or climbs out.
pub fn joined(folder: &Path, reference: &str) -> Option<PathBuf> {
    let mut path = folder.to_owned();
    for part in Path::new(reference).components() {
        match part {
            Component::Normal(name) => path.push(name),
            Component::CurDir => {}
            Component::ParentDir if path.pop() => {}
            _ => return None,
        }
    }
    Some(path)
}

fn outside(reference: &str) -> Error {
    Error::new(format!("`{reference}` lies outside the course folder"))
        .hint("copy the file into the folder, and give its path from there")
}
