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
    fs::write(games.join("c.toml"), "game = 'digraph'\narcs = 'x -> x'\nalgorithms = ['grundy']").unwrap();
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
    run_in(folder.path(), "deck game.html").assert_refused(&["game.html is one of the files being read"]);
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

#[test]
fn no_spelling_of_a_path_lets_a_command_write_over_its_input() {
    let folder = folder_with(&[("g.toml", "game = 'nim'"), ("there/other", "")]);
    let before = contents(folder.path());
    let from_the_top = format!("{}/", folder.path().display());
    for way in ["", "./", "there/../", "absent/../", "absent/deeper/../../there/.././", &from_the_top] {
        run_in(folder.path(), &format!("export g.toml -o {way}g.toml")).assert_refused(&["being read"]);
    }
    assert!(contents(folder.path()) == before && listing(folder.path()) == ["g.toml", "there"]);
}

#[test]
fn a_hard_link_to_an_input_is_that_input() {
    let folder = folder_with(&[("g.toml", "game = 'take-away'"), ("out/mine", "")]);
    for (command, link) in [
        ("export g.toml -o h.toml", "h.toml"),
        ("deck g.toml -o deck.html", "deck.html"),
        ("play g.toml -o absent/../play.html", "play.html"),
        ("editor g.toml", "editor.html"),
        ("worksheet g.toml -o w.pdf", "w-key.json"),
        ("frames g.toml -a grundy -o absent/../out", "out/002.svg"),
    ] {
        fs::hard_link(folder.path().join("g.toml"), folder.path().join(link)).unwrap();
        let before = contents(folder.path());
        run_in(folder.path(), command).assert_refused(&["one of the files being read"]);
        assert!(contents(folder.path()) == before, "{command}");
    }
}

#[test]
fn what_a_lesson_reads_is_spared_too() {
    let lesson = "# L\n\n```gamedeck\nfile = 'g.toml'\n```";
    let folder = folder_with(&[
        ("course.toml", ""),
        ("g.toml", "game = 'payoff-nim'"),
        ("lessons/l.md", lesson),
        ("templates/extra.css", "p {}"),
    ]);
    for (input, link) in [("g.toml", "a"), ("course.toml", "b"), ("lessons/l.md", "c"), ("templates/extra.css", "d")] {
        fs::hard_link(folder.path().join(input), folder.path().join(format!("{link}.html"))).unwrap();
        run_in(folder.path(), &format!("deck lessons/l.md -o {link}.html")).assert_refused(&["being read"]);
    }
}

#[test]
fn new_replaces_nothing_by_any_path() {
    let folder = folder_with(&[("g.toml", "mine"), ("c/course.toml", "mine")]);
    let before = contents(folder.path());
    for command in ["new nim -o absent/../g.toml", "new --course absent/../c"] {
        run_in(folder.path(), command).assert_refused(&["already exists"]);
    }
    assert!(contents(folder.path()) == before);
}

#[test]
fn a_stale_file_that_the_course_now_reads_is_kept() {
    let folder = folder_with(&[("c/g.toml", "game = 'payoff-nim'"), ("c/lessons/l.md", "# L")]);
    succeed(folder.path(), "build c -o c/site");
    fs::remove_file(folder.path().join("c/g.toml")).unwrap();
    save(&folder.path().join("c/lessons/l.md"), "# L\n\n![A tree](../site/figures/g/minimax.png)");
    succeed(folder.path(), "build c -o c/site");
    assert_eq!(listing(&folder.path().join("c/site/figures/g")), ["minimax.png"]);
}

#[test]
fn nothing_is_written_where_the_next_build_would_read_it() {
    let folder = folder_with(&[("c/course.toml", ""), ("c/g.toml", "game = 'payoff-nim'")]);
    for command in [
        "build c -o c/templates",
        "build c -o absent/../c/./templates/",
        "deck nim -o c/templates/deck.html",
        "editor -o c/templates/editor.html",
    ] {
        run_in(folder.path(), command).assert_refused(&["the next build", "-o"]);
        assert_eq!(listing(&folder.path().join("c")), ["course.toml", "g.toml"]);
    }
    for command in ["export payoff-nim -o c/more.toml", "build c -o c", "build c -o c/templates/site", "build c -o c"] {
        succeed(folder.path(), command);
    }
}

#[test]
fn a_site_among_the_templates_gets_a_short_error() {
    let folder = folder_with(&[("c/g.toml", "game = 'payoff-nim'")]);
    succeed(folder.path(), "build c -o site");
    fs::rename(folder.path().join("site"), folder.path().join("c/templates")).unwrap();
    run_in(folder.path(), "build c").assert_refused(&["holds a built site"]);
    fs::remove_file(folder.path().join("c/templates/.gamedeck-site")).unwrap();
    let outcome = run_in(folder.path(), "build c");
    assert!(outcome.code == 1 && outcome.err.len() < 5000, "{}", outcome.err.len());
}

/// A course whose game was built as `Nim` and is now `nim`, and the site that a first build of it gives.
fn renamed_game() -> tempfile::TempDir {
    let folder = folder_with(&[("c/Nim.toml", "game = 'payoff-nim'")]);
    succeed(folder.path(), "build c -o site");
    fs::rename(folder.path().join("c/Nim.toml"), folder.path().join("c/nim.toml")).unwrap();
    succeed(folder.path(), "build c -o fresh");
    folder
}

#[test]
fn a_game_renamed_only_in_case_gets_its_pages_in_the_new_case() {
    let folder = renamed_game();
    assert!(!succeed(folder.path(), "build c -o site").err.contains("warning"));
    assert!(contents(&folder.path().join("site")) == contents(&folder.path().join("fresh")));
}

#[cfg(unix)]
mod on_unix {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    /// The link makes two names one folder, as a drive that ignores case does.
    #[test]
    fn a_stale_name_for_a_new_file_does_not_take_it_away() {
        let folder = renamed_game();
        let figures = folder.path().join("site/figures");
        if !figures.join("nim").exists() {
            symlink("Nim", figures.join("nim")).unwrap();
        }
        assert!(!succeed(folder.path(), "build c -o site").err.contains("warning"));
        let site = contents(&folder.path().join("site"));
        for (name, bytes) in contents(&folder.path().join("fresh")) {
            assert!(site.get(&name) == Some(&bytes), "{name}");
        }
    }

    #[test]
    fn a_replaced_file_keeps_its_permissions() {
        let folder = folder_with(&[("c/g.toml", "game = 'payoff-nim'")]);
        for (command, name, mode) in [
            ("worksheet nim -o w.pdf", "w-key.pdf", 0o600),
            ("deck nim", "nim.html", 0o640),
            ("export nim -o g.toml", "g.toml", 0o604),
            ("frames payoff-nim -a minimax -o f", "f/001.svg", 0o660),
            ("build c", "output/g.html", 0o600),
        ] {
            let path = folder.path().join(name);
            succeed(folder.path(), command);
            fs::set_permissions(&path, fs::Permissions::from_mode(mode)).unwrap();
            let before = fs::read(&path).unwrap();
            succeed(folder.path(), &format!("{command} --lang es"));
            assert!(fs::read(&path).unwrap() != before, "{name}");
            assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, mode, "{name}");
        }
    }

    #[test]
    fn a_symbolic_link_is_followed_and_never_lost() {
        let folder = folder_with(&[("games/g.toml", "game = 'nim'"), ("games/deep/x", ""), ("www/deck.html", "old")]);
        let path = |name: &str| folder.path().join(name);
        for (target, link) in [
            ("games/g.toml", "link.toml"),
            ("games/deep", "deep"),
            ("www/deck.html", "deck.html"),
            ("nowhere", "games/001.svg"),
            ("nowhere", "new.toml"),
            ("round.html", "round.html"),
            ("w.pdf", "w-key.pdf"),
        ] {
            symlink(target, path(link)).unwrap();
        }
        for (command, words) in [
            ("export games/g.toml -o link.toml", "being read"),
            ("export link.toml -o games/g.toml", "being read"),
            ("export games/g.toml -o absent/../deep/../g.toml", "being read"),
            ("new nim -o new.toml", "already exists"),
            ("deck nim -o round.html", "circle"),
            ("worksheet nim -o w.pdf", "the same file"),
        ] {
            run_in(folder.path(), command).assert_refused(&[words]);
        }
        assert_eq!(read(path("games/g.toml")), "game = 'nim'");
        succeed(folder.path(), "deck payoff-nim -o deck.html");
        assert!(path("deck.html").is_symlink() && read(path("www/deck.html")).contains("<svg"));
        succeed(folder.path(), "frames payoff-nim -a minimax -o games");
        assert!(path("games/001.svg.bak").is_symlink());
    }
}
