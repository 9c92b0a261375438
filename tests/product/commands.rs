//! The command line's contract.

use std::fs;

use crate::support::*;

#[test]
fn build_makes_a_deck_and_a_thumbnail_for_each_game_and_the_same_bytes_twice() {
    let folder = tempfile::tempdir().unwrap();
    let outcome = succeed(folder.path(), "build");
    assert!(outcome.out.is_empty() && !outcome.err.contains("warning"), "{}", outcome.err);
    let mut again = assert_cmd::Command::new(env!("CARGO_BIN_EXE_gamedeck"));
    let elsewhere = [("LC_ALL", "tr_TR.UTF-8"), ("TZ", "Asia/Kathmandu"), ("RAYON_NUM_THREADS", "5")];
    again
        .current_dir(folder.path())
        .args(["build", concat!(env!("CARGO_MANIFEST_DIR"), "/games"), "-o", "again"])
        .envs(elsewhere)
        .assert()
        .success();
    let site = contents(&folder.path().join("output"));
    assert!(site == contents(&folder.path().join("again")));
    let index = String::from_utf8_lossy(&site["index.html"]);
    for name in listed(0).iter().flat_map(|game| [format!("{game}.html"), format!("thumbnails/{game}.svg")]) {
        assert!(index.contains(&format!("\"{name}\"")) && site.contains_key(&name), "{name}");
    }
}

#[test]
fn every_family_has_a_bundled_game_with_its_words_in_three_languages() {
    for family in listed(1) {
        let file = fs::read_to_string(format!("{}/games/{family}.toml", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let file: toml::Table = file.parse().unwrap();
        for (key, lang) in ["rules", "modelling"].into_iter().flat_map(|key| ["en", "es", "ca"].map(|lang| (key, lang)))
        {
            assert!(file[key][lang].as_str().unwrap().len() > 40, "{family} {key} {lang}");
        }
    }
}

#[test]
fn links_survive_awkward_file_names() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("año #1.toml"), "game = 'payoff-nim'").unwrap();
    assert_eq!(run_in(folder.path(), "build . -o site").code, 0);
    assert!(
        fs::read_to_string(folder.path().join("site/index.html")).unwrap().contains("href=\"a%C3%B1o%20%231.html\"")
    );
    assert!(folder.path().join("site/año #1.html").exists());
}

#[test]
fn frames_are_numbered_and_one_can_be_made_alone() {
    let folder = tempfile::tempdir().unwrap();
    for options in ["-o all", "-o last --step last", "-o second --step 2", "-o figures --figure-only"] {
        assert_eq!(run_in(folder.path(), &format!("frames payoff-nim -a minimax {options}")).code, 0);
    }
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(listing(&folder.path().join("all")), ["001.svg", "002.svg", "003.svg", "004.svg", "005.svg", "006.svg"]);
    assert_eq!(listing(&folder.path().join("last")), ["006.svg"]);
    assert!(read("last/006.svg") == read("all/006.svg") && read("second/002.svg") == read("all/002.svg"));
    let figure = read("figures/006.svg");
    assert!(!figure.contains("0 0 1280 720") && texts(&figure).iter().all(|text| text.chars().count() <= "MAX".len()));
}

#[test]
fn solve_is_readable_in_each_language() {
    let english = run("solve take-away -a grundy");
    assert!(
        english.out.contains("K = {0, 4, 8}")
            && english.out.contains("The first player wins")
            && english.err.is_empty()
    );
    assert!(run("solve take-away --lang es").out.contains("Núcleo: K = {0, 4, 8}"));
    assert!(run("solve payoff-nim --lang ca").out.contains("MAX guanya per 1"));
}

#[test]
fn several_games_are_answered_in_turn_or_not_at_all() {
    for flags in ["--json", "--steps --lang es"] {
        let [both, first, second] =
            ["nim two-ply", "nim", "two-ply"].map(|games| run(&format!("solve {games} {flags}")).out);
        assert_eq!(both, format!("{first}\n{second}"));
    }
    let outcome = run("solve nim nimm");
    outcome.assert_refused(&["`nimm`"]);
    assert_eq!(outcome.out, "");
}

#[test]
fn set_takes_any_key_without_quotes() {
    assert_eq!(json("take-away --set pile=12 --set algorithms=grundy,levels")["algorithm"], "grundy");
    assert_eq!(json("tree --set tree=[[1/2,3],[−1,inf]]")["value"], "0.5");
    assert_eq!(json("tree --set tree=[[3,12],[2,4]] --set root=min")["value"], "4");
    assert_eq!(json("digraph --set arcs=1->2,3 --set start=1")["moves"], 2);
    assert!(run("solve nim --set title=Nim,again").out.starts_with("Nim,again ·"));
}

#[test]
fn bad_usage_exits_with_2_and_bad_input_with_1() {
    for (usage, cause) in [
        ("", "Usage:"),
        ("solve", "<GAME>"),
        ("frames nim -o x", "not provided:\n  --algorithm"),
        ("solve nim -a grundi", "'grundi' for '--algorithm"),
        ("solve nim --lang fr", "en, es, ca"),
        ("solve nim --set pile", "write KEY=VALUE"),
        ("frames nim -a grundy -o x --step 0", "a number from 1, or `last`"),
    ] {
        let outcome = run(usage);
        assert!(outcome.code == 2 && outcome.out.is_empty() && outcome.err.contains(cause), "{usage}: {}", outcome.err);
    }
    for (input, cause) in [
        ("solve nimm", "did you mean `nim`?"),
        ("solve .", "is a folder, not a game"),
        ("build nowhere", "cannot read the folder nowhere"),
        ("build .", "there is no game file in ."),
        ("deck nim -o x.docx", "cannot write a deck as x.docx"),
        ("frames nim -a grundy -o x --step 999", "there is no step 999"),
    ] {
        let folder = folder_with(&[]);
        let outcome = run_in(folder.path(), input);
        outcome.assert_refused(&[cause, "hint:"]);
        assert!(outcome.out.is_empty() && listing(folder.path()).is_empty(), "{input}");
    }
}

#[test]
fn two_algorithms_have_a_second_name() {
    assert_eq!(json("chance -a expectiminimax"), json("chance -a expectimax"));
    let listed = solve_file("g.toml", "game = 'payoff-nim'\nalgorithms = ['max-n']", "");
    assert_eq!(listed["algorithm"], "backward-induction");
}
