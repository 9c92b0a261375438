//! A course folder as a site.

use std::fs;

use crate::support::*;

const GAME: (&str, &str) = ("c/g.toml", "game = 'payoff-nim'");
const SHEET: (&str, &str) = ("c/worksheets/w.toml", "[[exercise]]\ngame = 'take-away'");

fn page(folder: &tempfile::TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join("output").join(name)).unwrap()
}

#[test]
fn a_new_course_builds_at_once_and_never_replaces_a_file() {
    let folder = folder_with(&[]);
    succeed(folder.path(), "new --course c");
    assert!(folder.path().join("c/.github/workflows/pages.yml").is_file());
    assert!(!succeed(&folder.path().join("c"), "build -o ../output").err.contains("warning"));
    assert!(page(&folder, "lessons/first-lesson.html").contains("class=\"steps\""));
    save(&folder.path().join("c/course.toml"), "# mine");
    let before = contents(folder.path());
    run_in(folder.path(), "new --course c").assert_refused(&["already exists"]);
    assert!(contents(folder.path()) == before);
}

#[test]
fn answer_keys_are_published_only_while_the_course_asks() {
    let folder = folder_with(&[SHEET]);
    for (setting, expected) in
        [("", &["w.pdf"][..]), ("answer-keys = true", &["w-key.pdf", "w.pdf"]), ("answer-keys = false", &["w.pdf"])]
    {
        save(&folder.path().join("c/course.toml"), setting);
        succeed(folder.path(), "build c");
        assert_eq!(listing(&folder.path().join("output/worksheets")), expected);
        assert_eq!(page(&folder, "index.html").contains("w-key.pdf"), expected.len() == 2);
    }
}

#[test]
fn a_rebuild_removes_what_it_no_longer_makes_and_nothing_else() {
    let mine = [("output/CNAME", "a"), ("output/.git/HEAD", "b"), ("output/lessons/mine.html", "c")];
    let folder = folder_with(&[&[GAME, ("c/old.toml", GAME.1), ("c/lessons/old.md", "# Old")], &mine[..]].concat());
    succeed(folder.path(), "build c");
    assert!(folder.path().join("output/figures/old").is_dir());
    ["c/old.toml", "c/lessons/old.md"].iter().for_each(|name| fs::remove_file(folder.path().join(name)).unwrap());
    succeed(folder.path(), "build c");
    succeed(folder.path(), "build c -o fresh");
    let mut expected = contents(&folder.path().join("fresh"));
    expected.extend(mine.map(|(name, text)| (name["output/".len()..].to_owned(), text.into())));
    assert!(contents(&folder.path().join("output")) == expected);
    assert!(!folder.path().join("output/figures/old").exists());
}

#[test]
fn a_failed_build_reports_every_file_once_and_leaves_the_site_whole() {
    let folder = folder_with(&[GAME, ("c/lessons/l.md", "# L")]);
    succeed(folder.path(), "build c");
    let before = contents(&folder.path().join("output"));
    for (name, text) in [
        ("course.toml", "languages = ['en', 'es']\norder = ['nope']"),
        ("g.toml", "game = 'nimm'"),
        ("lessons/l.md", "# L\n\n$\\oops$"),
        ("worksheets/w.toml", "[[exercise]]\ngame = 3"),
        ("templates/index.html", "{% if %}"),
    ] {
        save(&folder.path().join("c").join(name), text);
    }
    for command in ["build c", "check c"] {
        let outcome = run_in(folder.path(), command);
        outcome.assert_refused(&["course.toml:2", "g.toml:1", "l.md:3", "w.toml:2", "index.html:1"]);
        assert_eq!(outcome.err.matches("g.toml:1").count(), 1);
    }
    assert!(contents(&folder.path().join("output")) == before);
}

#[test]
fn each_language_has_every_page_and_an_untranslated_lesson_keeps_its_own() {
    let block = "\n```gamedeck\ng.toml\n```";
    let folder = folder_with(&[
        GAME,
        ("c/course.toml", "languages = ['es', 'ca']\norder = ['lessons/z.md']"),
        ("c/lessons/a.md", &format!("# Uno{block}")),
        ("c/lessons/a.ca.md", &format!("# U{block}")),
        (
            "c/lessons/z.md",
            "+++\nlang = 'en'\n+++\n# Only\n[a](a.ca.md#top) [g](../g.toml) [n](<my notes.pdf>)\n<!-- secret -->",
        ),
        ("c/lessons/my notes.pdf", "notes"),
    ]);
    succeed(folder.path(), "build c");
    assert!(page(&folder, "lessons/a.html").contains("hojas") && page(&folder, "ca/lessons/a.html").contains("fulles"));
    assert!(page(&folder, "ca/games/g.html").contains("href=\"../../games/g.html\" lang=\"es\""));
    let only = page(&folder, "ca/lessons/z.html");
    for expected in [
        "class=\"reading\" lang=\"en\"",
        "\"../lessons/a.html#top\"",
        "\"../games/g.html\"",
        "\"../files/lessons/my%20notes.pdf\"",
    ] {
        assert!(only.contains(expected), "{expected}");
    }
    assert!(!only.contains("secret") && page(&folder, "ca/files/lessons/my notes.pdf") == "notes");
    assert!(page(&folder, "index.html").find("Only").unwrap() < page(&folder, "index.html").find("Uno").unwrap());
}

#[test]
fn a_course_sets_its_name_logo_colours_and_single_templates() {
    let folder = folder_with(&[
        GAME,
        ("c/course.toml", "title = 'A <b> & B'\nlogo = 'logo.svg'\n[colours]\nmain = '#7a1f3d'"),
        ("c/logo.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>"),
        (
            "c/templates/site.html",
            "{% extends \"default/site.html\" %}{% block footer %}Mine: {{ course.title }}{% endblock %}",
        ),
        ("c/templates/extra.css", "h1 { color: teal }"),
        ("c/templates/indx.html", ""),
    ]);
    assert!(succeed(folder.path(), "build c").err.contains("did you mean `index.html`"));
    for expected in ["Mine: A &lt;b&gt; &amp; B", "src=\"../images/logo.png\"", "--result:#7a1f3d", "color: teal"] {
        assert!(page(&folder, "games/g.html").contains(expected), "{expected}");
    }
    assert!(page(&folder, "g.html").contains("fill=\"#7a1f3d\"") && !page(&folder, "g.html").contains("#0068a5"));
    save(&folder.path().join("c/course.toml"), "[colours]\nmain = '#fc0'");
    succeed(folder.path(), "build c");
    let deck = page(&folder, "g.html");
    assert!(deck.contains("<rect fill=\"#ffcc00\"") && !deck.contains("<text fill=\"#ffcc00\""));
    assert!(page(&folder, "index.html").contains("--band:#ffcc00") && !deck.contains("--result:#ffcc00"));
}

#[test]
fn the_logo_is_on_every_slide_of_games_and_lessons() {
    let logo = r#"<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30"><circle r="20"/></svg>"#;
    let lesson = "# Title\n\n---\n\n## H\n\nwords\n\n```gamedeck\nfile = 'g.toml'\nsteps = 1\n```\n";
    let folder =
        folder_with(&[GAME, ("c/logo.svg", logo), ("c/course.toml", "logo = 'logo.svg'"), ("c/lessons/l.md", lesson)]);
    succeed(folder.path(), "build c");
    for name in ["g.html", "slides/l.html"] {
        let deck = page(&folder, name);
        assert!(deck.contains("data-part=\"logo\"") && deck.matches("data:image/png").count() == 2, "{name}");
    }
    succeed(folder.path(), "deck c/lessons/l.md -o l.pptx");
    let mut archive = zip::ZipArchive::new(fs::File::open(folder.path().join("l.pptx")).unwrap()).unwrap();
    for number in 1..=3 {
        let slide =
            std::io::read_to_string(archive.by_name(&format!("ppt/slides/slide{number}.xml")).unwrap()).unwrap();
        assert_eq!(slide.matches("<p:pic>").count(), 1);
    }
}

#[test]
fn a_course_can_leave_out_the_editor() {
    let folder = folder_with(&[GAME]);
    for (setting, has_editor) in [("", true), ("editor = false", false)] {
        save(&folder.path().join("c/course.toml"), setting);
        succeed(folder.path(), "build c");
        assert_eq!(folder.path().join("output/editor.html").exists(), has_editor);
        assert!(
            ["index.html", "games/g.html"].iter().all(|name| page(&folder, name).contains("editor.html") == has_editor)
        );
    }
}

#[test]
fn nothing_outside_the_course_is_read_and_no_input_is_written_over() {
    let folder = folder_with(&[
        ("out.toml", GAME.1),
        ("c/lessons/l.md", "```gamedeck\n../../out.toml\n```"),
        ("c/templates/index.html", "mine"),
    ]);
    run_in(folder.path(), "build c").assert_refused(&["l.md:2", "outside the course"]);
    save(&folder.path().join("c/lessons/l.md"), "# L");
    run_in(folder.path(), "build c -o c/templates").assert_refused(&["one of the files being read"]);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../out.toml", folder.path().join("c/g.toml")).unwrap();
        run_in(folder.path(), "build c").assert_refused(&["g.toml", "outside the course"]);
    }
}
