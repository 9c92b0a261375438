//! The project against its own account of itself.

use crate::support::*;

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
    for (file, code) in contents(&project("src")) {
        let (top, code) = (file.split(['/', '.']).next().unwrap(), String::from_utf8(code).unwrap());
        for import in
            code.split("crate::").skip(1).filter(|_| !["lib", "main"].contains(&top) && !file.ends_with("tests.rs"))
        {
            let imported = import.split(|character: char| !character.is_alphanumeric()).next().unwrap();
            assert!(imported == top || row_of(imported) > row_of(top), "{file} imports {imported}");
        }
        let writes = ["fs::write", "File::create", "fs::rename", "fs::remove_"].iter().any(|call| code.contains(call));
        assert!(!writes || file.starts_with("publish/write/"), "{file} writes files");
        assert!(!code.contains("os::unix") || code.contains("#[cfg(not(unix))]"), "{file} is for one system");
    }
}

#[test]
fn every_dependency_is_used() {
    let manifest: toml::Table = read(project("Cargo.toml")).parse().unwrap();
    let code = String::from_utf8(contents(&project("src")).into_values().flatten().collect()).unwrap();
    for name in manifest["dependencies"].as_table().unwrap().keys() {
        let used = name.trim_end_matches("-rs").replace('-', "_");
        assert!(code.contains(&format!("{used}::")), "{name}");
    }
}
