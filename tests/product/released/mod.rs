//! Holds the program to what each release did, as recorded in `tests/released`.

mod library;
mod promises;
mod release;

use std::path::PathBuf;

use rayon::prelude::*;
use serde_json::{Map, Value};

use self::promises::{ANSWERS, FILES, FLAGS, LESSONS, NAMES, Promise, SEEDS, STEPS};
use self::release::Release;
use crate::support::*;

/// Runs again every case that any release recorded, and reports all that differ.
fn hold(promise: &Promise) {
    let mut faults = Vec::new();
    for release in Release::all() {
        let record: Map<String, Value> = serde_json::from_str(&read(release.folder.join(promise.file))).unwrap();
        assert!(!record.is_empty(), "{} is empty", promise.file);
        let fault = |(case, then): (&String, &Value)| {
            let kept = (promise.observe)(&release, case).and_then(|now| (promise.compare)(then, &now));
            kept.err().map(|cause| format!("{}: `{case}`: {cause}", release.folder.display()))
        };
        faults.par_extend(Vec::from_iter(&record).into_par_iter().filter_map(fault));
    }
    assert!(faults.is_empty(), "{} cases of {} differ:\n{}", faults.len(), promise.file, faults.join("\n"));
}

#[test]
fn commands_keep_their_flags_and_values() {
    hold(&FLAGS);
}

#[test]
fn games_families_algorithms_and_keys_keep_their_names() {
    hold(&NAMES);
}

#[test]
fn commands_write_the_same_files_and_templates_get_the_same_variables() {
    hold(&FILES);
}

#[test]
fn games_keep_their_json() {
    hold(&ANSWERS);
}

#[test]
fn steps_keep_their_numbers_at_each_detail() {
    hold(&STEPS);
}

#[test]
fn seeds_keep_their_games_and_answers() {
    hold(&SEEDS);
}

#[test]
fn lessons_keep_their_slides() {
    hold(&LESSONS);
}

#[test]
fn a_lesson_cites_steps_by_the_numbers_that_solve_gives_them() {
    let folder = folder_with(&[("citing.md", &read(project("tests/released/inputs/lessons/citing.md")))]);
    succeed(folder.path(), "deck citing.md");
    let deck = read(folder.path().join("citing.html"));
    assert!(deck.contains("In place of step 9."));
    for (game, step) in [
        ("tree --set tree=[[3,12,8],[2,4,6],[14,5,2]] -a alpha-beta", 10),
        ("take-away --set pile=9 -a levels --detail fine", 4),
        ("nim --set piles=3,4,5 -a nim-sum", 3),
        ("wythoff --set piles=3,2 -a terminals --detail summary", 1),
    ] {
        let remarked = format!("{} Remark on step {step}.", steps(game, "caption")[step - 1]);
        assert!(deck.contains(&remarked), "no `{remarked}`");
    }
}

#[test]
#[ignore = "run by tests/released/record"]
fn record() {
    let path = |variable| PathBuf::from(std::env::var_os(variable).expect(variable));
    let release = Release { binary: path("GAMEDECK"), folder: path("RECORD") };
    release.keep_what_it_writes();
    for promise in [FLAGS, NAMES, FILES, ANSWERS, STEPS, SEEDS, LESSONS] {
        let line = |case: String| {
            let seen = (promise.observe)(&release, &case).unwrap_or_else(|cause| panic!("{case}: {cause}"));
            format!("{}: {seen}", Value::from(case))
        };
        let lines: Vec<String> = (promise.cases)(&release).into_par_iter().map(line).collect();
        save(&release.folder.join(promise.file), format!("{{\n{}\n}}\n", lines.join(",\n")));
    }
}
