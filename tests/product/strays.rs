//! The files of a course that are not meant for its site.

use std::fs;

use crate::support::*;

const GAME: (&str, &str) = ("c/g.toml", "game = 'payoff-nim'");
const ARCS: &str = "a -> b\nb -> c\n";

/// The names of the games' pages, and the messages.
fn built(folder: &tempfile::TempDir) -> (Vec<String>, String) {
    let outcome = succeed(folder.path(), "build c");
    (listing(&folder.path().join("output/games")), outcome.err)
}

#[test]
fn a_text_file_that_reads_as_a_game_keeps_its_pages_and_is_named() {
    let folder = folder_with(&[GAME, ("c/notes.txt", ARCS)]);
    let (pages, messages) = built(&folder);
    assert_eq!(pages, ["g.html", "notes.html"]);
    for messages in [messages, succeed(folder.path(), "check c").err] {
        assert!(messages.contains("notes.txt is published as a game") && messages.contains("`exclude`"), "{messages}");
    }
    // Both ways forward work.
    for (settings, expected) in
        [("order = ['notes']", &["g.html", "notes.html"][..]), ("exclude = ['notes.txt']", &["g.html"])]
    {
        save(&folder.path().join("c/course.toml"), settings);
        let (pages, messages) = built(&folder);
        assert!(pages == expected && !messages.contains("warning"), "{messages}");
    }
}

#[test]
fn what_cannot_be_drawn_is_passed_over_by_name_unless_the_course_lists_it() {
    let marks: String = (0..3000).map(|number| format!("s{number},m{number}\n")).collect();
    let strays = [
        ("c/package.json", "{\"private\": true}"),
        ("c/empty.txt", ""),
        ("c/notes.txt", "Remember to book the room."),
        ("c/timeline.mmd", "gantt\n  title Term"),
        ("c/marks.csv", &marks),
        ("c/binary.tsv", "\0\0\0"),
        ("c/g.txt", ARCS),
        ("c/index.txt", ARCS),
    ];
    let folder = folder_with(&[&[GAME], &strays[..]].concat());
    let (pages, messages) = built(&folder);
    assert_eq!(pages, ["g.html"]);
    for (name, _) in strays {
        assert!(messages.contains(&format!("{} is passed over", &name[2..])), "{name}: {messages}");
    }
    save(&folder.path().join("c/course.toml"), "order = ['package.json']");
    run_in(folder.path(), "build c").assert_refused(&["package.json:1"]);
}

#[test]
fn a_folder_of_nothing_but_a_broken_file_gets_its_error() {
    run_in(folder_with(&[("c/g.json", "[1, 2")]).path(), "build c").assert_refused(&["g.json:1"]);
}

#[test]
fn exclude_takes_names_patterns_and_folders() {
    let broken = "game = 'nimm'";
    let folder = folder_with(&[
        GAME,
        ("c/course.toml", "order = ['draft-1']\nexclude = ['DRAFT-*', 'worksheets/', 'old [2].toml', './l.*']"),
        ("c/draft-1.toml", broken),
        ("c/old [2].toml", broken),
        ("c/l.dot", "{"),
        ("c/worksheets/exam.toml", broken),
        ("c/lessons/draft-2.md", "# Draft"),
        ("c/lessons/l.md", "# L\n\n```gamedeck\nfile = 'draft-3.toml'\n```"),
        ("c/draft-3.toml", GAME.1),
    ]);
    let (pages, messages) = built(&folder);
    assert!(pages == ["g.html"] && !messages.contains("warning"), "{messages}");
    assert_eq!(listing(&folder.path().join("output/lessons")), ["l.html"]);
    assert!(!folder.path().join("output/worksheets").exists());
}

#[test]
fn a_mistake_in_exclude_is_named() {
    let folder = folder_with(&[GAME, ("c/course.toml", "exclude = ['*.csv', 'exma.toml']")]);
    let messages = built(&folder).1;
    assert!(messages.contains("course.toml:1: `exma.toml`") && !messages.contains("csv"), "{messages}");
    fs::write(folder.path().join("c/course.toml"), "exclude = 'a['").unwrap();
    run_in(folder.path(), "build c").assert_refused(&["course.toml:1:11", "not a pattern"]);
}
