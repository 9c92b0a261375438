//! Where a path leads, however it is spelt.

use std::path::{Component, Path, PathBuf};

use super::unwritable;
use crate::error::{Error, Result};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// The absolute path, with no `..` and no symbolic link. Unlike `canonicalize`, it needs none of its parts to exist.
pub fn resolved(path: &Path) -> Result<PathBuf> {
    let absolute = std::path::absolute(Path::new(".").join(path)).map_err(|cause| unwritable(path, &cause))?;
    follow(&absolute, &mut 0).ok_or_else(|| {
        Error::new(format!("cannot write {}: its symbolic links lead round in a circle", path.display()))
            .hint("remove the link, or choose another name")
    })
}

fn follow(absolute: &Path, links: &mut usize) -> Option<PathBuf> {
    let mut real = PathBuf::new();
    for part in absolute.components() {
        if part == Component::ParentDir {
            real.pop();
            continue;
        }
        real.push(part);
        if let Ok(target) = real.read_link() {
            *links += 1;
            if *links > MOST_LINKS {
                return None;
            }
            real.pop();
            real = follow(&real.join(target), links)?;
        }
    }
    Some(real)
}

/// Whether both exist and are one file. The system is asked, since only it knows of hard links and of case.
pub fn is_same(one: &Path, other: &Path) -> bool {
    same_file::is_same_file(one, other).unwrap_or(false)
}

/// Whether two resolved folders are one, or would be once made where case does not matter.
pub fn may_be_same(one: &Path, other: &Path) -> bool {
    match (one.exists(), other.exists()) {
        (false, false) => one.as_os_str().eq_ignore_ascii_case(other),
        _ => is_same(one, other),
    }
}

/// Whether anything has this name, even a link that leads nowhere.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_resolved_though_none_of_it_exists() {
        let folder = tempfile::tempdir().unwrap();
        let real = resolved(folder.path()).unwrap();
        assert_eq!(resolved(&folder.path().join("a/./b/../../c/d")).unwrap(), real.join("c").join("d"));
        assert_eq!(resolved("x".as_ref()).unwrap(), resolved(&std::env::current_dir().unwrap()).unwrap().join("x"));
    }

    #[test]
    fn folders_still_to_be_made_may_differ_only_in_case() {
        let folder = tempfile::tempdir().unwrap();
        let [lower, upper, other] = ["lessons", "Lessons", "other"].map(|name| folder.path().join(name));
        assert!(may_be_same(&lower, &upper) && !may_be_same(&lower, &other));
        assert!(!is_same(&lower, &lower) && is_same(folder.path(), &folder.path().join(".")));
    }
}
