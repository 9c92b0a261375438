//! Running whole processes, and reporting their medians.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

/// A program and its arguments.
pub type Line = Vec<String>;

#[derive(Clone, Copy)]
pub enum Reach {
    /// This many times less than the other.
    Better(f64),
    /// No more than this many times the other.
    AtMost(f64),
}

pub struct Bench {
    folder: tempfile::TempDir,
}

impl Bench {
    pub fn new() -> Self {
        Self { folder: tempfile::tempdir().expect("a temporary folder") }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn gamedeck(&self, arguments: &str) -> Line {
        [env!("CARGO_BIN_EXE_gamedeck")].into_iter().chain(arguments.split(' ')).map(String::from).collect()
    }

    pub fn command(&self, line: &Line) -> Command {
        let mut command = Command::new(&line[0]);
        command.args(&line[1..]).current_dir(self.folder.path());
        command
    }

    pub fn output(&self, line: &Line) -> Vec<u8> {
        let output = self.command(line).output().unwrap_or_else(|cause| panic!("cannot run {}: {cause}", line[0]));
        assert!(output.status.success(), "{line:?}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    /// The milliseconds that `lines` take one after another, with the folder `out` empty.
    pub fn time(&self, lines: &[Line]) -> f64 {
        let _ = std::fs::remove_dir_all(self.path("out"));
        std::fs::create_dir(self.path("out")).expect("a new folder");
        let began = Instant::now();
        for line in lines {
            let status = self.command(line).stdout(Stdio::null()).stderr(Stdio::null()).status();
            assert!(status.is_ok_and(|status| status.success()), "{line:?} failed");
        }
        began.elapsed().as_secs_f64() * 1e3
    }

    /// The two sides take turns, so that a slow spell of the machine falls on both. The first turn warms the caches.
    pub fn times(&self, work: &str, runs: usize, sides: [&[Line]; 2], reach: Reach) {
        let turns: Vec<[f64; 2]> = (0..=runs).map(|_| sides.map(|lines| self.time(lines))).collect();
        report(work, "ms", [0, 1].map(|side| median(turns[1..].iter().map(|turn| turn[side]))), reach);
    }

    /// Peak resident memory, as GNU time gives it.
    pub fn memories(&self, work: &str, sides: [&Line; 2], reach: Reach) {
        let peak = |line: &Line| {
            self.output(&[&["time", "-f", "%M", "-o", "peak"].map(String::from), &line[..]].concat());
            std::fs::read_to_string(self.path("peak"))
                .ok()
                .and_then(|text| text.trim().parse::<f64>().ok())
                .expect("kilobytes")
                / 1024.0
        };
        report(&format!("{work}: memory"), "MiB", sides.map(peak), reach);
    }
}

pub fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn ratio([ours, other]: [f64; 2]) -> String {
    if ours <= other { format!("{:.2}× less", other / ours) } else { format!("{:.2}× more", ours / other) }
}

pub fn report(work: &str, unit: &str, [ours, other]: [f64; 2], reach: Reach) {
    let (aim, is_met) = match reach {
        Reach::Better(least) => (format!("{least}× less"), other / ours >= least),
        Reach::AtMost(most) => (format!("≤ {most}× more"), ours / other <= most),
    };
    let ratio = ratio([ours, other]);
    row(work, unit, [ours, other], [&ratio, &aim], is_met);
}

pub fn row(work: &str, unit: &str, [ours, other]: [f64; 2], [ratio, aim]: [&str; 2], is_met: bool) {
    let verdict = if is_met { "met" } else { "missed" };
    println!("| {work} | {ours:.0} {unit} | {other:.0} {unit} | {ratio} | {aim} | {verdict} |");
}
