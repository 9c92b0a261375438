//! Every registered algorithm and family through every output, in every language.
//!
//! A message that is missing, or that lacks a value, stops a debug build and is a warning in any other. Both fail here.
//! `GAMEDECK` names another binary to test, and `CONFORMANCE_ONLY=NAME,NAME` keeps to some algorithms and families.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use serde_json::Value;

use crate::painted;
use crate::support::*;

const LANGUAGES: [&str; 3] = ["en", "es", "ca"];

/// Keys that make a family's game small. A family that is not here is taken as it is bundled.
const SMALL: &[(&str, &str)] = &[
    ("take-away", "pile = 4"),
    ("wythoff", "piles = [2, 1]"),
    ("nim", "piles = [1, 2]"),
    ("payoff-nim", "pile = 4"),
    ("digraph", "arcs = 'a -> b, c; b -> c'"),
    ("tree", "tree = '[[3, 5], [2, 9]]'"),
    ("random-tree", "height = 2"),
    ("random-digraph", "vertices = 4"),
    ("tic-tac-toe", "board = 'OOX.X.OX.'"),
    ("hexapawn", "columns = 2"),
    ("subtraction", "pile = 4"),
    ("octal", "pile = 3"),
    ("grundys-game", "pile = 5"),
    ("chomp", "rows = 2\ncolumns = 2"),
    ("sum", "parts = [{ game = 'nim', piles = [1] }, { game = 'take-away', pile = 2 }]"),
    ("script", "start = 4\nscript = 'fn moves(p) { if p > 1 { [p - 1, p / 2] } else { [] } }'"),
];

/// A family's small game, under one algorithm.
#[derive(Clone, PartialEq)]
struct Case {
    family: String,
    algorithm: String,
}

impl Case {
    fn name(&self) -> String {
        format!("{}-by-{}", self.family, self.algorithm)
    }

    fn file(&self) -> String {
        format!("algorithms = ['{}']\n{}", self.algorithm, small_game(&self.family))
    }

    fn is_wanted(&self) -> bool {
        match std::env::var("CONFORMANCE_ONLY") {
            Ok(names) => names.split(',').any(|name| name == self.family || name == self.algorithm),
            Err(_) => true,
        }
    }
}

fn small_game(family: &str) -> String {
    let keys = SMALL.iter().find(|(name, _)| *name == family).map_or("", |(_, keys)| keys);
    format!("game = '{family}'\n{keys}\n")
}

/// Each family under its own first algorithm, and each other algorithm on the first family that it takes.
static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let families = listed(1);
    let under_own = |family: &String| {
        let answer = solve_file("g.toml", small_game(family), "");
        Case { family: family.clone(), algorithm: answer["algorithm"].as_str().unwrap().into() }
    };
    let mut cases: Vec<Case> = families.iter().map(under_own).collect();
    for algorithm in listed(2) {
        if cases.iter().all(|case| case.algorithm != algorithm) {
            let solve = format!("solve g.toml -a {algorithm}");
            let family = families.iter().find(|family| run_with("g.toml", small_game(family), &solve).code == 0);
            cases.push(Case { family: family.unwrap_or_else(|| panic!("{solve} fails on all")).clone(), algorithm });
        }
    }
    cases.retain(Case::is_wanted);
    assert!(!cases.is_empty());
    cases
});

/// One case in one language, with a folder to write in.
struct Trial<'a> {
    folder: &'a Path,
    case: &'a Case,
    language: &'a str,
}

impl Trial<'_> {
    /// Runs a command on the game, and gives its standard output.
    fn run(&self, command: &str) -> String {
        conform(self.folder, &format!("{command} {}.toml --lang {}", self.case.name(), self.language))
    }

    fn answer(&self, flags: &str) -> Value {
        serde_json::from_str(&self.run(&format!("solve --json {flags}"))).unwrap()
    }

    fn captions(&self, flags: &str) -> Vec<String> {
        let answer = self.answer(&format!("--steps {flags}"));
        answer["steps"].as_array().unwrap().iter().map(|step| step["caption"].as_str().unwrap().into()).collect()
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.folder.join(name)).unwrap()
    }

    /// The words on each page of a PDF.
    fn pages(&self, name: &str) -> Vec<String> {
        painted::pdf::read(self.bytes(name)).iter().map(painted::Page::words).collect()
    }

    #[track_caller]
    fn check(&self, holds: bool, fault: &str) {
        assert!(holds, "{} in {}: {fault}", self.case.name(), self.language);
    }
}

fn conform(folder: &Path, command: &str) -> String {
    let outcome = succeed(folder, command);
    assert!(!outcome.err.contains("the message `"), "{command}: {}", outcome.err);
    outcome.out
}

fn in_every_trial(test: impl Fn(&Trial)) {
    for case in CASES.iter() {
        for language in LANGUAGES {
            let folder = folder_with(&[(&format!("{}.toml", case.name()), &case.file())]);
            test(&Trial { folder: folder.path(), case, language });
        }
    }
}

/// Whether `text` has `words`, however they are broken into lines.
fn shows(text: &str, words: &str) -> bool {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    squeezed(text).contains(&squeezed(words))
}

/// A page's script finds its messages only when it is run, so this looks for those that it names.
fn missing_from_script(page: &str) -> BTreeSet<&str> {
    let data = page.split("application/json\">").nth(1).unwrap().split("</script>").next().unwrap();
    let messages = &serde_json::from_str::<Value>(data).unwrap()["messages"];
    let named: BTreeSet<&str> = page.split("say(\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert!(!named.is_empty());
    named.into_iter().filter(|id| messages.get(id).is_none()).collect()
}

#[test]
fn each_algorithm_explains_or_refuses_each_family() {
    let algorithms = listed(2);
    for family in &listed(1) {
        let folder = folder_with(&[("g.toml", &small_game(family))]);
        for algorithm in &algorithms {
            if !(Case { family: family.clone(), algorithm: algorithm.clone() }).is_wanted() {
                continue;
            }
            let outcome = run_in(folder.path(), &format!("solve g.toml -a {algorithm} --steps --detail fine"));
            if outcome.code == 0 {
                assert!(
                    outcome.out.contains(" 1. ") && outcome.err.is_empty(),
                    "{family}, {algorithm}: {}",
                    outcome.err
                );
            } else {
                outcome.assert_refused(&[&format!("`{algorithm}`"), "hint:"]);
            }
        }
    }
}

#[test]
fn answers_as_text_and_json() {
    in_every_trial(|trial| {
        let english = Trial { language: "en", ..*trial };
        let answer = trial.answer("");
        trial.check(answer["algorithm"] == trial.case.algorithm, "the answer names another algorithm");
        trial.check(answer == english.answer(""), "the answer depends on the language");
        let (captions, text) = (trial.captions("--detail fine"), trial.run("solve --steps --detail fine"));
        trial.check(!captions.is_empty(), "there are no steps");
        trial.check(captions.iter().all(|caption| shows(&text, caption)), "the text lacks a step");
        let is_english = captions == english.captions("--detail fine");
        trial.check(is_english == (trial.language == "en"), "the steps are not translated");
    });
}

#[test]
fn frames_in_each_format() {
    in_every_trial(|trial| {
        let frames = |format: &str, flags: &str| {
            let algorithm = &trial.case.algorithm;
            trial.run(&format!("frames -a {algorithm} -o {format} --format {format} {flags}"));
            listing(&trial.folder.join(format)).iter().map(|name| format!("{format}/{name}")).collect::<Vec<_>>()
        };
        let (captions, files) = (trial.captions(""), frames("svg", ""));
        trial.check(files.len() == captions.len(), "there is not a frame for each step");
        for (file, caption) in files.iter().zip(&captions) {
            let words = painted::svg::read(&read(trial.folder.join(file))).words();
            trial.check(shows(&words, caption), &format!("{file} lacks “{caption}”"));
        }
        let results = trial.captions("--detail result");
        let last = frames("pdf", "--detail result").pop().unwrap();
        trial.check(shows(&trial.pages(&last)[0], results.last().unwrap()), "the last PDF frame lacks its caption");
        let tikz = read(trial.folder.join(&frames("tikz", "--detail result")[0]));
        trial.check(tikz.contains("\\node") && tikz.contains("\\end{tikzpicture}"), "the TikZ frame is not whole");
        for format in ["png", "gif"] {
            let picture = image::load_from_memory(&trial.bytes(&frames(format, "--detail result --width 160")[0]));
            let picture = picture.unwrap().into_rgb8();
            let is_blank = picture.pixels().all(|pixel| pixel == picture.get_pixel(0, 0));
            trial.check(picture.dimensions() == (160, 90) && !is_blank, &format!("the {format} is not the slide"));
        }
    });
}

#[test]
fn decks_as_html_pdf_powerpoint_and_beamer() {
    in_every_trial(|trial| {
        for format in ["html", "pdf", "pptx", "tex"] {
            trial.run(&format!("deck --detail result -o deck.{format}"));
        }
        let (result, pages) = (trial.captions("--detail result").pop().unwrap(), trial.pages("deck.pdf"));
        trial.check(pages.iter().any(|page| shows(page, &result)), "the PDF lacks the result");
        let html = read(trial.folder.join("deck.html"));
        trial.check(html.contains(&format!("<html lang=\"{}\"", trial.language)), "the page names another language");
        trial.check(html.contains(&result), "the page lacks the result");
        let archive = zip::ZipArchive::new(std::io::Cursor::new(trial.bytes("deck.pptx"))).unwrap();
        let slides = archive.file_names().filter(|name| name.as_ref().unwrap().starts_with("ppt/slides/slide")).count();
        trial.check(slides == pages.len(), "PowerPoint and PDF differ in their slides");
        let frames = read(trial.folder.join("deck.tex"));
        trial.check(frames.contains("\\gdsay{") && !frames.contains("[U+"), "Beamer lacks a caption or a sign");
    });
}

#[test]
fn worksheets_with_their_keys() {
    in_every_trial(|trial| {
        for other in ["practice.html", "quiz.xml", "exam.tex"] {
            trial.run(&format!("worksheet -o {other}"));
        }
        trial.run("worksheet --worked -o sheet.pdf");
        let key: Value = serde_json::from_slice(&trial.bytes("sheet-key.json")).unwrap();
        let exercise = &key["variants"][0]["exercises"][0];
        let drawn = toml::to_string(&exercise["game"]).unwrap();
        let answer = solve_file("g.toml", drawn, &format!("-a {}", trial.case.algorithm));
        trial.check(exercise["answer"] == answer, "the key differs from `solve`");
        let [sheet, key] = ["sheet.pdf", "sheet-key.pdf"].map(|name| trial.pages(name).concat());
        trial.check(!sheet.is_empty() && key.len() > sheet.len(), "the key says no more than the sheet");
    });
}

#[test]
fn play_pages_and_exports() {
    in_every_trial(|trial| {
        trial.run("play -o play.html");
        let page = read(trial.folder.join("play.html"));
        trial.check(page.contains(&format!("<html lang=\"{}\"", trial.language)), "the page names another language");
        let missing = missing_from_script(&page);
        trial.check(missing.is_empty(), &format!("the page lacks the messages {missing:?}"));

        // A file holds a tree or a digraph, and either can be searched.
        let value = trial.answer("-a backward-induction")["payoffs"].clone();
        for format in ["toml", "dot", "efg"] {
            trial.run(&format!("export -o exported.{format}"));
            let answer = conform(trial.folder, &format!("solve --json -a backward-induction exported.{format}"));
            let answer: Value = serde_json::from_str(&answer).unwrap();
            trial.check(answer["payoffs"] == value, &format!("the .{format} file holds another game"));
        }
    });
}

#[test]
fn a_site_with_each_game_and_its_lesson() {
    let folder = folder_with(&[("course.toml", &format!("languages = {LANGUAGES:?}"))]);
    for case in CASES.iter() {
        let (name, algorithm) = (case.name(), &case.algorithm);
        save(&folder.path().join(format!("{name}.toml")), format!("detail = 'result'\n{}", case.file()));
        for language in LANGUAGES {
            let lesson = format!("## Steps\n\n```gamedeck\nfile = '{name}.toml'\nalgorithm = '{algorithm}'\n```\n");
            save(&folder.path().join(format!("lessons/{name}.{language}.md")), lesson);
        }
    }
    conform(folder.path(), "build . -o site");
    for (language, top) in LANGUAGES.into_iter().zip(["site", "site/es", "site/ca"]) {
        let top = folder.path().join(top);
        assert_eq!(missing_from_script(&read(top.join("editor.html"))), BTreeSet::new());
        for case in CASES.iter() {
            let (trial, name) = (Trial { folder: folder.path(), case, language }, case.name());
            trial.check(read(top.join("index.html")).contains(&format!("games/{name}.html")), "the index lacks it");
            let result = trial.captions("").pop().unwrap();
            for place in ["", "slides/", "lessons/"] {
                let page = read(top.join(format!("{place}{name}.html")));
                let page = html_escape::decode_html_entities(&page);
                trial.check(page.contains(&result), &format!("{place}{name}.html lacks the result"));
            }
            for place in ["games", "play"] {
                let page = read(top.join(format!("{place}/{name}.html")));
                trial
                    .check(page.contains(&format!("<html lang=\"{language}\"")), &format!("{place} is not translated"));
            }
        }
    }
}
