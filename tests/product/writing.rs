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
