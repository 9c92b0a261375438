//! The commands and examples of the README and the manual, run as a reader would.

use std::io::{BufRead, BufReader};
use std::path::Path;

use crate::support::*;

/// `extending.md` is about the source, and has a test of its own.
fn pages() -> impl Iterator<Item = (String, String)> {
    let names = contents(&project("docs")).into_keys().filter(|name| name.ends_with(".md") && name != "extending.md");
    names
        .map(|name| format!("docs/{name}"))
        .chain(["README.md".into()])
        .map(|name| (name.clone(), read(project(&name))))
}

/// The language and text of each fenced block, with the file that the words before it save it as.
fn blocks(page: &str) -> Vec<(&str, String, Option<&str>)> {
    let (mut blocks, mut lines, mut name) = (Vec::new(), page.lines(), None);
    while let Some(line) = lines.next() {
        let language = line.trim_start_matches('`');
        if let Some((_, rest)) = line.split_once("ave this as `") {
            name = rest.split('`').next();
        } else if line.starts_with("```") {
            let inside = lines.by_ref().take_while(|inner| *inner != &line[..line.len() - language.len()]);
            blocks.push((language, inside.map(|inner| format!("{inner}\n")).collect(), name.take()));
        }
    }
    blocks
}

/// The key answers each exercise of each variant.
fn check_worksheet(text: &str) {
    let (folder, sheet) = (folder_with(&[("s.toml", text)]), text.parse::<toml::Table>().unwrap());
    succeed(folder.path(), "worksheet s.toml -o s.pdf");
    let key: serde_json::Value = serde_json::from_str(&read(folder.path().join("s-key.json"))).unwrap();
    let variants = key["variants"].as_array().unwrap();
    assert_eq!(variants.len() as i64, sheet.get("variants").map_or(1, |count| count.as_integer().unwrap()));
    for variant in variants {
        assert_eq!(variant["exercises"].as_array().unwrap().len(), sheet["exercise"].as_array().unwrap().len());
    }
}

/// The game gives no warning, and its deck reaches the result.
fn check_game(text: &str) {
    let outcome = run_with("g.toml", text, "solve g.toml --json --steps --detail result");
    assert_eq!(outcome.err, "", "{text}");
    let answer: serde_json::Value = serde_json::from_str(&outcome.out).unwrap();
    assert!(game(text).deck().unwrap().contains(answer["steps"][0]["caption"].as_str().unwrap()), "{text}");
}

/// Each SVG of the gallery is what its command wrote in `folder`: a file of that name, or the one in a folder of that name.
fn check_pictures(page: &str, folder: &Path) {
    let names = page.split("](pictures/").skip(1).filter_map(|rest| rest.split(')').next()?.strip_suffix(".svg"));
    for name in names {
        let mut made = folder.join(format!("{name}.svg"));
        if !made.exists() {
            made = folder
                .join(name)
                .join(listing(&folder.join(name)).into_iter().find(|file| file.ends_with(".svg")).unwrap());
        }
        let stored = project(&format!("docs/pictures/{name}.svg"));
        if std::env::var_os("UPDATE_PICTURES").is_some() {
            std::fs::copy(&made, &stored).unwrap();
        }
        assert!(read(&stored) == read(&made), "{name}.svg is out of date: run `UPDATE_PICTURES=1 cargo test manual`");
    }
}

fn follow(folder: &Path, command: &str) {
    if !command.starts_with("serve") {
        return drop(succeed(folder, &command.replace('"', "")));
    }
    let (mut server, mut line) = (start(folder, &format!("{command} --port 0")), String::new());
    BufReader::new(server.stdout.take().unwrap()).read_line(&mut line).unwrap();
    server.kill().and_then(|()| server.wait()).unwrap();
    assert!(line.contains("http://127.0.0.1:"), "{command}");
}

#[test]
fn every_command_runs_and_every_example_is_accepted() {
    let mut commands = 0;
    for (name, page) in pages() {
        let folder = folder_with(&[]);
        for (language, text, file) in blocks(&page) {
            match (language, file) {
                (_, Some(file)) => save(&folder.path().join(file), text),
                ("toml", _) if text.contains("[[exercise]]") => check_worksheet(&text),
                ("toml", _) => check_game(&text),
                ("sh", _) => {
                    for command in text.lines().filter_map(|line| line.split('#').next()?.strip_prefix("gamedeck ")) {
                        follow(folder.path(), command);
                        commands += 1;
                    }
                }
                // The tests of Beamer compile it.
                ("tex", _) => {}
                _ => panic!("{name} has a block of {language} that nothing runs"),
            }
        }
        if name == "docs/gallery.md" {
            check_pictures(&page, folder.path());
        }
        if name == "docs/courses.md" {
            assert!(!succeed(folder.path(), "build my-course -o site").err.contains("warning"));
            assert!(read(folder.path().join("site/index.html")).contains("Office hours"));
        }
    }
    assert!(commands >= 18);
}

#[test]
fn every_flag_and_link_in_the_manual_exists_and_every_limit_is_in_it() {
    let verbs = ["build", "serve", "deck", "frames", "figure", "solve", "worksheet", "new"];
    let help: String = verbs.map(|verb| run(&format!("{verb} --help")).out).concat();
    assert!(!help.contains("--max-"));
    let help = help + run("limits").out.as_str();
    for (name, page) in pages() {
        let ours = page.lines().filter(|line| !["cargo", "tsc", "npm"].iter().any(|tool| line.contains(tool)));
        let words = ours.flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric() && letter != '-'));
        for flag in
            words.filter(|word| word.strip_prefix("--").is_some_and(|rest| rest.starts_with(char::is_alphabetic)))
        {
            assert!(help.contains(flag), "{name}: {flag}");
        }
        for (target, place) in page
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split(')').next())
            .map(|link| link.split_once('#').unwrap_or((link, "")))
        {
            if let Some(picture) = target.split(' ').next().filter(|target| target.contains("pictures/")) {
                assert!(project(&name).with_file_name(picture).exists(), "{name}: {picture}");
            } else if target.contains(".md") || (target.is_empty() && !place.is_empty()) {
                let text = if target.is_empty() { page.clone() } else { read(project(&name).with_file_name(target)) };
                let mut headings = text.lines().filter(|line| line.starts_with('#'));
                assert!(
                    headings.any(|line| line.to_lowercase().replace(['`', ','], "").replace(' ', "-").ends_with(place)),
                    "{name}: {target}#{place}"
                );
            }
        }
    }
    let (limits, help) = (read(project("docs/performance.md")), run("limits").out);
    for flag in help.split("--max-").skip(1) {
        let (name, most) =
            (flag.split(' ').next().unwrap(), flag.split(']').next().unwrap().split_whitespace().last().unwrap());
        assert!(limits.contains(&format!("| {most} | `--max-{name}` |")), "{name} {most}");
    }
}

#[test]
fn the_gallery_shows_every_algorithm_view_and_theme() {
    let gallery = read(project("docs/gallery.md"));
    let algorithms = listed(2).into_iter().map(|name| format!("-a {name} "));
    let others = ["view=whole", "view=close-up", "view=window", "--theme dark", "--theme print"].map(String::from);
    for shown in algorithms.chain(others) {
        assert!(gallery.contains(&shown), "{shown}");
    }
}
