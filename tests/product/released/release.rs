//! A release's folder of records, and a program to run on the files in it.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::support::*;

/// What was seen, or why nothing was.
pub type Seen<T = Value> = Result<T, String>;

/// The program is the release's own while it is recorded, and today's while it is tested.
pub struct Release {
    pub binary: PathBuf,
    pub folder: PathBuf,
}

impl Release {
    /// Every recorded release, with today's program.
    pub fn all() -> Vec<Self> {
        let root = project("tests/released");
        let names = listing(&root).into_iter().filter(|name| name.starts_with('v'));
        let binary = env!("CARGO_BIN_EXE_gamedeck");
        let releases: Vec<Self> = names.map(|name| Self { binary: binary.into(), folder: root.join(name) }).collect();
        assert!(!releases.is_empty());
        releases
    }

    /// Runs a command in `place`. A path that begins with `files/` or `inputs/` is one of the kept files.
    pub fn run_in(&self, place: &Path, arguments: &str) -> Seen<Outcome> {
        let resolved = arguments.split_whitespace().map(|argument| match argument.split_once('/') {
            Some(("files", _)) => self.folder.join(argument),
            Some(("inputs", _)) => project("tests/released").join(argument),
            _ => argument.into(),
        });
        let output = Command::new(&self.binary).current_dir(place).args(resolved).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        if output.status.success() { Ok(Outcome { code: 0, out, err }) } else { Err(err) }
    }

    /// What a command prints.
    pub fn run(&self, arguments: &str) -> Seen<String> {
        Ok(self.run_in(tempfile::tempdir().unwrap().path(), arguments)?.out)
    }

    /// The JSON that a command prints.
    pub fn json(&self, arguments: &str) -> Seen {
        serde_json::from_str(&self.run(arguments)?).map_err(|cause| cause.to_string())
    }

    /// The names in the section of `gamedeck list` whose heading begins so.
    pub fn listed(&self, heading: &str) -> Seen<Vec<String>> {
        let list = self.run("list")?;
        let section = list.split("\n\n").find(|section| section.starts_with(heading)).ok_or("no such heading")?;
        Ok(section.lines().skip(1).filter_map(|row| row.split_whitespace().next()).map(String::from).collect())
    }

    /// The kept files of one folder that end so, as `run_in` takes them.
    pub fn files(&self, folder: &str, ending: &str) -> Vec<String> {
        let names = listing(&self.folder.join("files").join(folder)).into_iter();
        let wanted = names.filter(|name| name.ends_with(ending) && name != "course.toml");
        wanted.map(|name| format!("files/{folder}/{name}")).collect()
    }

    /// Keeps the files that users get from the release and then store: a course, game files and exports.
    pub fn keep_what_it_writes(&self) {
        self.run("new --course files/course").unwrap();
        for family in self.listed("Families").unwrap() {
            self.run(&format!("new {family} -o files/started/{family}.toml")).unwrap();
        }
        for name in ["nim.dot", "nim.toml", "chance.dot", "two-ply.efg", "chance.efg", "centipede.efg", "tree.toml"] {
            let game = name.split('.').next().unwrap();
            self.run(&format!("export {game} -o files/exported/{name}")).unwrap();
        }
    }
}
