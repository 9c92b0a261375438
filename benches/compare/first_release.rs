//! Today's program beside the first release, on that release's own course.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::measure::{self, Bench, Line, Reach};

const COMMIT: &str = "ec8e8a0";

pub fn compare(bench: &Bench) {
    let source = source();
    let binary = std::env::var_os("FIRST_RELEASE").map_or_else(|| built(&source), PathBuf::from);
    let both = |arguments: &str| -> [Line; 2] {
        let ours = bench.gamedeck(arguments);
        [ours.clone(), [&[binary.display().to_string()], &ours[1..]].concat()]
    };
    let beside = |work: &str| format!("{work}, beside the first release");

    let games = source.join("games").display().to_string();
    let builds = both("build -o out").map(|line| [[line, vec![games.clone()]].concat()]);
    bench.times(&beside("`build`"), 5, [&builds[0], &builds[1]], Reach::Better(1.5));
    let site = |build: &[Line; 1]| {
        bench.time(build);
        megabytes(&bench.path("out"))
    };
    report_size(&beside("The site"), builds.each_ref().map(site), 30.0);
    report_size(&beside("The binary"), builds.each_ref().map(|[line]| megabytes(Path::new(&line[0]))), 25.0);

    for (name, game) in
        [("Wythoff (150,150)", "wythoff --set piles=150,150"), ("take-away 1,000,000", "take-away --set pile=1000000")]
    {
        let [ours, theirs] = both(&format!("solve {game} -a grundy --json"));
        assert!(bench.output(&ours) == bench.output(&theirs), "the two must give the same answer");
        let work = beside(&format!("`grundy` on {name}"));
        bench.times(&work, 9, [std::slice::from_ref(&ours), std::slice::from_ref(&theirs)], Reach::Better(3.0));
        bench.memories(&work, [&ours, &theirs], Reach::Better(2.0));
    }
    for (work, arguments) in [
        ("Grundy frames of Wythoff (7,5)", "frames wythoff -a grundy -o out"),
        ("Minimax frames of a ternary tree", "frames random-tree --set branching=3 -a minimax -o out"),
        ("A PDF of Wythoff (7,5)", "deck wythoff -a grundy -o out/deck.pdf"),
    ] {
        let [ours, theirs] = both(arguments).map(|line| [line]);
        bench.times(&beside(work), 9, [&ours, &theirs], Reach::AtMost(1.0));
    }
}

/// The files of that commit, from the repository's history.
fn source() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(COMMIT);
    if !folder.exists() {
        succeed(Command::new("git").args(["clone", "--quiet", "--no-checkout", crate::ROOT]).arg(&folder));
    }
    succeed(Command::new("git").args(["checkout", "--quiet", COMMIT]).current_dir(&folder));
    folder
}

fn built(source: &Path) -> PathBuf {
    succeed(
        Command::new("cargo").args(["build", "--release", "--locked", "--target-dir", "target"]).current_dir(source),
    );
    source.join("target/release/gamedeck")
}

fn succeed(command: &mut Command) {
    assert!(command.status().is_ok_and(|status| status.success()), "{command:?} failed");
}

/// Of a file, or of all the files in a folder.
fn megabytes(path: &Path) -> f64 {
    match path.read_dir() {
        Ok(entries) => entries.map(|entry| megabytes(&entry.expect("an entry").path())).sum(),
        Err(_) => path.metadata().expect("a file").len() as f64 / 1e6,
    }
}

fn report_size(work: &str, [ours, theirs]: [f64; 2], most: f64) {
    let ratio = measure::ratio([ours, theirs]);
    measure::row(work, "MB", [ours, theirs], [&ratio, &format!("≤ {most} MB")], ours <= most);
}
