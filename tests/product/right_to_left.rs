//! Hebrew and Arabic are shown in their own order, and leave the rest of a line in its.

use unicode_bidi::{Level, ParagraphBidiInfo};

use crate::support::*;

fn sample(name: &str) -> String {
    read(project("tests/samples").join(name))
}

/// The lines of a frame as a viewer shows them, from left to right. Brackets are not mirrored.
fn seen(frame: &str) -> Vec<String> {
    let shown = |line: String| {
        let ordered = ParagraphBidiInfo::new(&line, Some(Level::ltr())).reorder_line(0..line.len());
        ordered.replace(|character| ('\u{2066}'..='\u{2069}').contains(&character), "")
    };
    texts(frame).into_iter().map(shown).collect()
}

/// `pattern` with the letters between each pair of bars reversed, which keeps these tests legible in an editor.
fn laid_out(pattern: &str) -> String {
    let part =
        |(index, text): (usize, &str)| if index % 2 == 1 { text.chars().rev().collect() } else { text.to_owned() };
    pattern.split('|').enumerate().map(part).collect()
}

fn assert_shown(frames: &[String], patterns: &[&str]) {
    let lines: Vec<String> = frames.iter().flat_map(|frame| seen(frame)).collect();
    for pattern in patterns {
        assert!(lines.iter().any(|line| line.contains(&laid_out(pattern))), "no `{pattern}` in {lines:#?}");
    }
}

#[test]
fn a_title_leaves_the_summary_alone() {
    assert_shown(&frames(&sample("hebrew-title.toml"), "grundy")[..1], &["|משחק| · 12 counters, take 1 to 3"]);
}

#[test]
fn names_keep_their_places_in_formulas_and_captions() {
    assert_shown(
        &frames(&sample("right-to-left-names.toml"), "grundy"),
        &["g(2 |מצב|) = mex{g(|نهاية|)} = mex{0} = 1", "2 |מצב| gets 1,", "K = {|התחלה|, |نهاية|}"],
    );
    assert_shown(
        &frames(&sample("right-to-left-tree.toml"), "alpha-beta"),
        &["|שורש| → |אלף| → A", "|שורש| = 3", "|אלף| (“1 |שמאל|”)"],
    );
}

#[test]
fn json_and_exports_hold_the_text_as_it_was_typed() {
    for name in ["right-to-left-names.toml", "right-to-left-tree.toml"] {
        let folder = folder_with(&[("game.toml", &sample(name))]);
        let mut outputs = Vec::from(
            ["--json", ""].map(|form| succeed(folder.path(), &format!("solve game.toml --steps {form}")).out),
        );
        for file in ["out.dot", "out.efg", "out.toml"] {
            succeed(folder.path(), &format!("export game.toml -o {file}"));
            outputs.push(read(folder.path().join(file)));
        }
        for output in outputs {
            assert!(output.contains("3 حالات!") || output.contains("מצב 2") || output.contains("אלף"), "{output}");
            assert!(!output.contains(|character| ('\u{2066}'..='\u{2069}').contains(&character)), "{output}");
        }
    }
}

#[test]
fn the_bundled_fonts_set_it_in_every_style() {
    let folder = folder_with(&[("lesson.md", &sample("right-to-left-lesson.md"))]);
    let report = succeed(folder.path(), "deck lesson.md -o lesson.pdf").err;
    assert!(!report.contains("warning"), "{report}");
}
