use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use assert_cmd::Command;
use gamedeck::Game;
use serde_json::Value;

pub const KERNEL_ALGORITHMS: [&str; 3] = ["levels", "terminals", "grundy"];

pub fn game(toml: &str) -> Game {
    Game::from_toml(toml).unwrap_or_else(|error| panic!("{error}"))
}

pub fn solve(toml: &str, algorithm: &str) -> Value {
    serde_json::from_str(&game(toml).solve(algorithm).unwrap_or_else(|error| panic!("{error}"))).unwrap()
}

pub fn frames(toml: &str, algorithm: &str) -> Vec<String> {
    game(toml).frames(algorithm).unwrap_or_else(|error| panic!("{error}"))
}

/// Every line of text that a frame shows.
pub fn texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    document.descendants().filter(|node| node.has_tag_name("text")).map(|node| node.text().unwrap().into()).collect()
}

pub fn strings(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item.as_str().unwrap()).collect()
}

pub struct Outcome {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// The command that Cargo built, unless `GAMEDECK` names another.
fn binary() -> PathBuf {
    std::env::var_os("GAMEDECK").map_or_else(|| env!("CARGO_BIN_EXE_gamedeck").into(), PathBuf::from)
}

/// Runs the command in `folder`. `arguments` are split at spaces.
pub fn run_in(folder: &Path, arguments: &str) -> Outcome {
    let mut command = Command::new(binary());
    let output = command.current_dir(folder).args(arguments.split_whitespace()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn run(arguments: &str) -> Outcome {
    run_in(tempfile::tempdir().unwrap().path(), arguments)
}

pub fn json(arguments: &str) -> Value {
    let outcome = run(&format!("solve --json {arguments}"));
    assert_eq!(outcome.code, 0, "{}", outcome.err);
    serde_json::from_str(&outcome.out).unwrap()
}

/// One field of each step of `solve --steps`.
pub fn steps(arguments: &str, field: &str) -> Vec<String> {
    let answer = json(&format!("--steps {arguments}"));
    answer["steps"].as_array().unwrap().iter().map(|step| step[field].as_str().unwrap().into()).collect()
}

/// The names in `folder` that do not begin with a dot.
pub fn listing(folder: &Path) -> Vec<String> {
    let names = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<String> = names.filter(|name| !name.starts_with('.')).collect();
    names.sort();
    names
}

/// The names in one section of `gamedeck list`: 0 bundled games, 1 families, 2 algorithms.
pub fn listed(section: usize) -> Vec<String> {
    let list = run("list").out;
    let rows = list.split("\n\n").nth(section).unwrap().lines().skip(1);
    rows.map(|row| row.split_whitespace().next().unwrap().into()).collect()
}

/// Runs the command in a folder that holds one file.
pub fn run_with(name: &str, contents: impl AsRef<[u8]>, arguments: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), contents).unwrap();
    run_in(folder.path(), arguments)
}

pub fn solve_file(name: &str, contents: impl AsRef<[u8]>, arguments: &str) -> Value {
    let outcome = run_with(name, contents, &format!("solve --json {name} {arguments}"));
    assert_eq!(outcome.code, 0, "{}", outcome.err);
    serde_json::from_str(&outcome.out).unwrap()
}

pub fn assert_file_refused(name: &str, contents: &str, place: &str, words: &str) {
    let outcome = run_with(name, contents, &format!("solve {name}"));
    for expected in [&format!("{name}:{place}"), words, "^", "hint:"] {
        assert!(
            outcome.code == 1 && outcome.err.contains(expected),
            "no `{expected}` for\n{contents}\n{}{}",
            outcome.err,
            outcome.out
        );
    }
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(4);
    proptest::test_runner::Config { cases, rng_seed, ..Default::default() }
}

/// A folder that holds these files.
pub fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| save(&folder.path().join(name), text));
    folder
}

pub fn save(path: &Path, contents: impl AsRef<[u8]>) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, contents).unwrap();
}

/// Every file under `folder`, by its path from there.
pub fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        match entry.path().is_dir() {
            true => files
                .extend(contents(&entry.path()).into_iter().map(|(inner, bytes)| (format!("{name}/{inner}"), bytes))),
            false => files.extend([(name, std::fs::read(entry.path()).unwrap())]),
        }
    }
    files
}

pub fn succeed(folder: &Path, arguments: &str) -> Outcome {
    let outcome = run_in(folder, arguments);
    assert_eq!(outcome.code, 0, "{arguments}: {}", outcome.err);
    outcome
}

impl Outcome {
    pub fn assert_refused(&self, expected: &[&str]) {
        for words in expected {
            assert!(self.code == 1 && self.err.contains(words), "no `{words}` in\n{}", self.err);
        }
    }
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

/// The command, started in `folder` with its output in pipes.
pub fn start(folder: &Path, arguments: &str) -> std::process::Child {
    let mut command = std::process::Command::new(binary());
    command
        .current_dir(folder)
        .args(arguments.split_whitespace())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}
