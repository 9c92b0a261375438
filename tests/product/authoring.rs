//! `new`, `check`, `schema` and `completions`. The schema is validated in `tests/peers`.

use crate::support::*;

#[test]
fn every_familys_new_file_works_and_explains_each_key() {
    let (folder, schema) = (tempfile::tempdir().unwrap(), run("schema").out);
    let list = run("list").out;
    for family in listed(1) {
        assert_eq!(run_in(folder.path(), &format!("new {family}")).code, 0);
        let text = std::fs::read_to_string(folder.path().join(format!("{family}.toml"))).unwrap();
        let row = list.lines().rfind(|line| line.starts_with(&format!("  {family} "))).unwrap();
        for key in row.rsplit_once('[').unwrap().1.trim_end_matches(']').split(", ") {
            assert!(text.contains(&format!("{key} = ")) && schema.contains(&format!("\"{key}\": {{")), "{key}");
        }
        assert_eq!(
            run_in(folder.path(), &format!("solve {family}.toml --json")).out,
            run(&format!("solve {family} --json")).out
        );
    }
    let again = run_in(folder.path(), "new nim");
    assert!(again.code == 1 && again.err.contains("already exists"));
}

#[test]
fn check_reports_sizes_and_every_fault() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("a.toml", "game = 'nimm'"),
        ("b.toml", "game = 'wythoff'"),
        ("c.dot", "digraph { -> a }"),
        ("d.toml", "game = 'tic-tac-toe'"),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let outcome = run_in(folder.path(), "check .");
    assert!(
        outcome.out.contains("b.toml: 48 positions, 373 moves") && outcome.out.contains("549,946 tree nodes"),
        "{}",
        outcome.out
    );
    assert!(outcome.code == 1 && outcome.err.contains("a.toml:1:8") && outcome.err.contains("c.dot:1:11"));
    assert_eq!(listing(folder.path()).len(), 4);
}

#[test]
fn completions_know_the_commands_and_the_algorithms() {
    for shell in ["bash", "zsh", "fish"] {
        let script = run(&format!("completions {shell}")).out;
        assert!(script.contains("export") && script.contains("backward-induction"), "{shell}");
    }
}
