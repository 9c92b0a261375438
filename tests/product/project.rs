//! The manual against the product.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::*;

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language))
}

#[test]
fn the_pictures_are_current() {
    for (name, game, algorithm, step) in
        [("take-away", "take-away", "grundy", 8), ("alpha-beta", "two-ply", "alpha-beta", 10)]
    {
        let frame = gamedeck::Game::open(game).unwrap().frames(algorithm).unwrap().swap_remove(step - 1);
        let path = project(&format!("docs/pictures/{name}.svg"));
        if std::env::var_os("UPDATE_PICTURES").is_some() {
            fs::write(&path, &frame).unwrap();
        }
        assert!(read(&path) == frame, "{name}.svg is out of date: run `UPDATE_PICTURES=1 cargo test`");
    }
}

#[test]
fn the_readmes_commands_run_and_every_example_game_makes_a_deck() {
    let (readme, folder) = (read(project("README.md")), tempfile::tempdir().unwrap());
    fs::write(folder.path().join("mine.toml"), blocks(&readme, "toml").next().unwrap()).unwrap();
    let commands: Vec<&str> =
        blocks(&readme, "sh").flat_map(str::lines).filter_map(|line| line.strip_prefix("gamedeck ")).collect();
    assert!(commands.len() >= 5);
    for command in commands {
        assert_eq!(run_in(folder.path(), command.split('#').next().unwrap()).code, 0, "{command}");
    }
    for example in blocks(&read(project("docs/game-files.md")), "toml") {
        assert!(game(example).deck().is_ok(), "{example}");
    }
}

#[test]
fn the_manual_names_every_family_and_algorithm() {
    for (section, page) in [(1, "docs/game-files.md"), (2, "docs/algorithms.md")] {
        for name in listed(section) {
            assert!(read(project(page)).contains(&format!("| `{name}` |")), "{name}");
        }
    }
}

#[test]
fn a_module_imports_only_from_the_rows_below_it() {
    let page = read(project("docs/architecture.md"));
    let rows = page.lines().filter(|line| line.starts_with("| `")).map(|line| line.split('|').nth(1).unwrap());
    let rows: Vec<Vec<&str>> = rows.map(|cell| cell.split('`').skip(1).step_by(2).collect()).collect();
    let row_of = |module: &str| {
        rows.iter().position(|row| row.contains(&module)).unwrap_or_else(|| panic!("{module} has no row"))
    };
    for file in files_under(&project("src")) {
        let top =
            file.strip_prefix(project("src")).unwrap().iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        for import in read(&file).split("crate::").skip(1).filter(|_| !["lib", "main"].contains(&top)) {
            let imported = import.split(|character: char| !character.is_alphanumeric()).next().unwrap();
            assert!(imported == top || row_of(imported) > row_of(top), "{} imports {imported}", file.display());
        }
    }
}
