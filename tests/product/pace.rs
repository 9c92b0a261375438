//! What a deck has, and in which order: its sections, its questions and its key steps.

use std::io::Read;

use crate::painted;
use crate::support::*;

/// The words of each slide of the deck that these `arguments` make.
fn slides(arguments: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    succeed(folder.path(), &format!("deck {arguments} -o deck.pdf"));
    let pages = painted::pdf::read(std::fs::read(folder.path().join("deck.pdf")).unwrap());
    pages.iter().map(|page| page.words()).collect()
}

/// The number that `deck` reports.
fn length(arguments: &str) -> usize {
    let report = run(&format!("deck {arguments}")).err;
    report.lines().find_map(|line| line.strip_prefix("Wrote ")?.split(' ').next()?.parse().ok()).expect(&report)
}

#[test]
fn a_question_withholds_what_the_next_slide_tells() {
    let all = slides("take-away -a grundy --set ask-class=true --set sections=steps");
    assert_eq!(all.len(), length("take-away -a grundy --set sections=steps") + 10);
    let at = all.iter().position(|words| words.contains("What is g(8)?")).unwrap();
    assert!(all[at].contains("g(8) = ?") && all[at].contains("K = {0, 4}") && !all[at].contains("4, 8}"));
    assert!(all[at + 1].contains("K = {0, 4, 8}"));
}

#[test]
fn the_class_is_asked_about_pruning_where_the_answer_is_no_too() {
    let all = slides("two-ply -a alpha-beta --set ask-class=true --set sections=steps");
    let answers = all.windows(2).filter(|pair| pair[0].contains("Can we prune here?")).map(|pair| &pair[1]);
    // MAX is sure of 3 when MIN reads 2 at C, and then 14, 5 and 2 at D.
    let tests = ["v = 2 ≤ α = 3", "v = 14 > α = 3", "v = 5 > α = 3", "v = 2 ≤ α = 3"];
    assert_eq!(answers.clone().count(), tests.len());
    answers.zip(tests).for_each(|(answer, test)| assert!(answer.contains(test), "{answer}"));
}

#[test]
fn questions_are_no_steps() {
    let [plain, asking] = ["", "ask-class = true"].map(|key| frames(&format!("game = 'take-away'\n{key}"), "grundy"));
    assert!(plain == asking);
    assert_eq!(
        steps("two-ply -a alpha-beta --set ask-class=true", "caption"),
        steps("two-ply -a alpha-beta", "caption")
    );
}

#[test]
fn sections_choose_what_a_deck_has() {
    let all = slides("take-away --set sections=verdict,title,terminals");
    assert!(all[0].starts_with("Take-away") && all[all.len() - 1].contains("Γ(9) ∩ K = {8}"));
    assert!(all[1..all.len() - 1].iter().all(|words| words.contains("terminals")));
    // What the command line asks for is shown, whichever runs the file names.
    assert!(slides("wythoff --set piles=2,1 -a levels").iter().any(|words| words.contains("L(2,1)")));
    assert!(slides("wythoff --set piles=2,1 --set algorithms=levels").iter().any(|words| words.contains("L(2,1)")));
    // The runs that a bundled game names give way to another kind of game.
    assert!(slides("tree --set tree=[(1,2),(4,4)]").iter().any(|words| words.contains("(4, 4)")));
    run("deck take-away --set sections=verdic").assert_refused(&["`verdict`"]);
    run("deck take-away --set sections=chart").assert_refused(&["--set", "none of these `sections`"]);
    run_with("g.toml", "game = 'nim'\nsections = []", "deck g.toml").assert_refused(&["g.toml:2", "needs a section"]);
}

#[test]
fn a_lesson_may_show_a_section_that_the_games_deck_leaves_out() {
    assert_eq!(run_with("l.md", "```gamedeck\nfile = 'two-ply'\nshow = 'play'\n```\n", "deck l.md").code, 0);
}

#[test]
fn every_bundled_deck_fits_a_lecture() {
    // The whole of tic-tac-toe is too large to draw.
    for name in listed(0).into_iter().filter(|name| name != "tic-tac-toe") {
        assert!(length(&name) <= 70, "{name}");
    }
}

#[test]
fn key_steps_are_the_same_in_every_format() {
    let arguments = "take-away -a grundy --set sections=steps --key-steps";
    let kept = slides(arguments);
    assert!(kept.len() < length("take-away -a grundy --set sections=steps"));
    assert!(["g(0) =", "g(4) =", "g(8) ="].iter().all(|step| kept.iter().any(|words| words.contains(step))));
    assert_eq!(length(&format!("{arguments} -o a.html")), kept.len());
    let folder = tempfile::tempdir().unwrap();
    succeed(folder.path(), &format!("deck {arguments} -o a.pptx"));
    let mut archive = zip::ZipArchive::new(std::fs::File::open(folder.path().join("a.pptx")).unwrap()).unwrap();
    let mut index = String::new();
    archive.by_name("ppt/_rels/presentation.xml.rels").unwrap().read_to_string(&mut index).unwrap();
    assert_eq!(index.matches("slides/slide").count(), kept.len());
    // The opening, the three values 0, and the result keep their numbers as steps.
    for (flags, name) in [("", "whole"), ("--figure-only", "figures")] {
        succeed(folder.path(), &format!("frames take-away -a grundy --key-steps {flags} -o {name}"));
        assert_eq!(listing(&folder.path().join(name)), ["001.svg", "002.svg", "006.svg", "010.svg", "012.svg"]);
    }
}

#[test]
fn each_edition_of_russell_and_norvig_has_its_name_its_functions_and_its_order() {
    for (preset, edition, updates_first) in [("russell-norvig", "3rd", false), ("russell-norvig-4", "4th", true)] {
        let all = frames(&format!("game = 'tree'\ntree = '[[3, 12], [2, 4]]'\npreset = '{preset}'"), "alpha-beta");
        let (first, last) = (texts(&all[0]), texts(&all[all.len() - 1]));
        let line = |start: &str| first.iter().position(|text| text.starts_with(start)).expect(start);
        assert!(line("MAX-VALUE(s") < line("w ← MIN-VALUE"));
        assert_eq!(line("α ← max") < line("if v ≥ β"), updates_first);
        assert!(texts(&all[1]).contains(&"MIN-VALUE(s, α, β):".into()));
        assert!(last.iter().any(|text| text.contains(&format!("Russell & Norvig, {edition} ed."))), "{last:?}");
    }
    // Their functions call each other, which is wrong where a player moves twice.
    let twice = frames(
        "game = 'random-tree'\nheight = 2\nbranching = 2\nplayers = ['max', 'max']\npreset = 'russell-norvig'",
        "alpha-beta",
    );
    assert!(!twice[0].contains("MIN-VALUE"));
}
