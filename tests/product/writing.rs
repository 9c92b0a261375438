//! Nothing of the user's is lost, and a failure leaves the output as it was.

use std::fs;

use crate::support::*;

#[test]
fn bad_input_leaves_the_site_as_it_was_and_reports_every_broken_file() {
    let folder = tempfile::tempdir().unwrap();
    let (games, site) = (folder.path().join("games"), folder.path().join("output"));
    fs::create_dir(&games).unwrap();
    fs::write(games.join("a.toml"), "game = 'payoff-nim'").unwrap();
    assert_eq!(run_in(folder.path(), "build").code, 0);
    let before = (listing(&site), fs::read(site.join("a.html")).unwrap());

    fs::write(games.join("a.toml"), "game = 'payoff-nim'\npile = 7").unwrap();
    fs::write(games.join("b.toml"), "game = 'nimm'").unwrap();
    fs::write(games.join("c.toml"), "game = 'digraph'\narcs = 'x -> x'").unwrap();
    let outcome = run_in(folder.path(), "build");
    assert!(
        outcome.code == 1 && outcome.err.contains("b.toml:1") && outcome.err.contains("c.toml:2"),
        "{}",
        outcome.err
    );
    assert!((listing(&site), fs::read(site.join("a.html")).unwrap()) == before);
}

#[test]
fn a_shorter_run_removes_its_own_stale_frames_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::write(path("001.svg"), "mine").unwrap();
    fs::write(path("099.svg"), "also mine").unwrap();
    run_in(folder.path(), "frames payoff-nim -a minimax -o .");
    fs::write(path("004.svg"), "retouched").unwrap();
    run_in(folder.path(), "frames payoff-nim -a minimax -o . --detail result");
    assert_eq!(listing(folder.path()), ["001.svg", "001.svg.bak", "004.svg", "099.svg"]);
    assert_eq!(["001.svg.bak", "004.svg"].map(|name| fs::read_to_string(path(name)).unwrap()), ["mine", "retouched"]);
}

#[test]
fn a_failed_write_is_an_error_that_names_the_place() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    let outcome = run_in(folder.path(), "deck payoff-nim -o file/deck.html");
    assert!(outcome.code == 1 && outcome.err.contains("deck.html"), "{}", outcome.err);
}

#[test]
fn no_game_may_replace_the_index_or_its_own_file() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["index.toml", "game.html"] {
        fs::write(folder.path().join(name), "game = 'payoff-nim'").unwrap();
    }
    assert!(run_in(folder.path(), "build . -o site").err.contains("would replace the index page"));
    assert_eq!(run_in(folder.path(), "deck game.html").code, 1);
    assert_eq!(fs::read_to_string(folder.path().join("game.html")).unwrap(), "game = 'payoff-nim'");
}

fn two_courses() -> tempfile::TempDir {
    let folder = folder_with(&[
        ("a/g.toml", "game = 'payoff-nim'"),
        ("a/only.toml", "game = 'tree'\ntree = '[1, 2]'"),
        ("b/g.toml", "game = 'nim'"),
        ("site/CNAME", "mine"),
    ]);
    for course in ["a", "b"] {
        save(&folder.path().join(format!("{course}-site/CNAME")), "mine");
        succeed(folder.path(), &format!("build {course} -o {course}-site"));
    }
    folder
}

#[test]
fn two_builds_at_once_leave_one_whole_site() {
    let folder = two_courses();
    let sites = ["a-site", "b-site"].map(|site| contents(&folder.path().join(site)));
    for _ in 0..3 {
        let builds = ["a", "b", "a", "b"].map(|course| start(folder.path(), &format!("build {course} -o site")));
        assert!(builds.into_iter().all(|build| build.wait_with_output().unwrap().status.success()));
        assert!(sites.contains(&contents(&folder.path().join("site"))));
    }
}

#[test]
fn a_kill_while_writing_leaves_only_whole_files_and_the_next_run_clears_up() {
    let folder = folder_with(&[("out/mine.txt", "mine"), ("new/mine.txt", "mine")]);
    let frames = |lang: &str, place: &str| {
        format!("frames take-away --set pile=200 -a grundy --detail normal --lang {lang} -o {place}")
    };
    let [old, new] = [("en", "out"), ("es", "new")].map(|(lang, place)| {
        succeed(folder.path(), &frames(lang, place));
        contents(&folder.path().join(place))
    });
    let out = folder.path().join("out");
    let mut run = start(folder.path(), &frames("es", "out"));
    while fs::read_dir(&out).unwrap().count() <= old.len() && run.try_wait().unwrap().is_none() {}
    run.kill().and_then(|()| run.wait()).unwrap();
    let left = contents(&out);
    for name in old.keys().filter(|name| !name.starts_with('.')) {
        assert!(left[name] == old[name] || left[name] == new[name], "{name}");
    }
    succeed(folder.path(), &frames("es", "out"));
    assert!(contents(&out) == new);
}

/// A limit on the size of files stands in for a full disk: a write fails part of the way through.
#[test]
#[cfg(unix)]
fn a_write_that_fails_half_way_changes_nothing() {
    let folder = two_courses();
    let before = contents(folder.path());
    for arguments in ["build b -o a-site", "deck nim -o a-site/g.html", "worksheet nim -o a-site/figures/g/minimax.pdf"]
    {
        let script = format!("trap '' XFSZ; ulimit -f 8; exec \"$0\" {arguments}");
        let mut shell = std::process::Command::new("sh");
        let output =
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_gamedeck")]).current_dir(folder.path()).output().unwrap();
        assert!(
            output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("cannot write a-site")
        );
        assert!(contents(folder.path()) == before, "{arguments}");
    }
}

#[test]
fn a_closed_pipe_is_no_fault_and_a_pipe_gets_no_progress_bar() {
    let folder = folder_with(&[]);
    let mut run = start(folder.path(), "solve take-away --set pile=900000 --json");
    drop(run.stdout.take());
    let output = run.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
