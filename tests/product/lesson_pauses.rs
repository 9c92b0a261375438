//! Pauses, columns, theorems and long listings in a lesson.

use crate::lessons::{article, deck};
use crate::painted;
use crate::support::*;

const POINTS_PER_PIXEL: f64 = 0.75;

/// A text on a slide: its words, its x and y, and its size.
type Placed = (String, [f64; 3]);

/// The texts of each slide, apart from the counter.
fn slides(lesson: &str) -> Vec<Vec<Placed>> {
    let folder = folder_with(&[("l.md", lesson)]);
    succeed(folder.path(), "deck l.md -o l.pdf");
    let placed = |mark: &painted::Mark| {
        let (words, _) = mark.look.strip_prefix("text “")?.rsplit_once('”')?;
        let measures = [0, 1, 2].map(|at| mark.measures[at] / POINTS_PER_PIXEL);
        (!words.contains(" / ")).then(|| (words.to_owned(), measures))
    };
    let pages = painted::pdf::read(std::fs::read(folder.path().join("l.pdf")).unwrap());
    pages.iter().map(|page| page.marks.iter().filter_map(placed).collect()).collect()
}

fn place(slide: &[Placed], words: &str) -> [f64; 3] {
    slide.iter().find(|(text, _)| text == words).unwrap_or_else(|| panic!("no `{words}` in {slide:?}")).1
}

#[test]
fn parts_appear_at_each_pause_and_nothing_shifts() {
    for (body, expected) in [
        ("a\n\n. . .\n\nb\n\n<!-- pause -->\n\nc", &["a", "a b", "a b c"][..]),
        ("a\n. . .\nb <!-- pause --> c", &["a", "a b", "a b c"]),
        (". . .\n\n. . .\n\na\n\n. . .", &["", "a"]),
        ("1. a\n<!-- pause -->\n1. b", &["1. a", "1. a 2. b"]),
        ("- a\n\n  . . .\n\n  b\n- c", &["a", "a b c"]),
        ("::: incremental\n- a\n  - b\n- c\n:::", &["", "a", "a b", "a b c"]),
        ("::: {.incremental}\n1. a\n:::\n\n. . .\n\nb", &["", "1. a", "1. a b"]),
        ("::: proof\na\n\n. . .\n\nb\n:::", &["Proof a", "Proof a b"]),
        ("::: columns\n::: column\na\n:::\n. . .\n::: column\nb\n:::\n:::", &["a", "a b"]),
        ("* a\n* b", &["a b"]),
        ("```\n. . .\n```", &[". . ."]),
    ] {
        let all = slides(&format!("## H\n\n{body}\n"));
        let words = |slide: &Vec<Placed>| Vec::from_iter(slide[1..].iter().map(|(text, _)| text.trim())).join(" ");
        assert_eq!(Vec::from_iter(all.iter().map(words)), expected, "{body}");
        assert!(all.iter().flatten().all(|text| all[all.len() - 1].contains(text)), "{body}");
    }
}

#[test]
fn with_marp_a_list_of_asterisks_appears_item_by_item() {
    let count = |list: &str| deck(format!("---\nmarp: true\n---\n\n## H\n\n{list}\n")).captions;
    assert_eq!(count("* a\n* b"), ["H", "H a", "H a b"]);
    assert_eq!(count("- a\n- b"), ["H a b"]);
}

#[test]
fn a_handout_and_an_article_have_each_slide_once() {
    let lesson = "## H\n\nfirst\n\n. . .\n\nsecond\n\n. . .\n\nthird\n";
    assert!(run_with("l.md", lesson, "deck l.md --handout --per-page 2").err.contains("Wrote 1 page"));
    assert_eq!(article("l.md", lesson).matches("<p>first</p>").count(), 1);
}

#[test]
fn columns_stand_side_by_side_with_the_widths_that_they_ask_for() {
    let lesson = ":::: {.columns}\n::: {.column width=\"25%\"}\nleft\n:::\n::: {.column}\nright\n:::\n::::\n\nunder\n";
    let slide = slides(&format!("## H\n\n{lesson}")).remove(0);
    let [left, right, under] = ["left", "right", "under"].map(|words| place(&slide, words));
    assert!(left[1] == right[1] && under[1] > left[1] && under[0] == left[0]);
    assert!((0.25..0.3).contains(&((right[0] - left[0]) / 1184.0)), "{right:?}");
}

#[test]
fn a_figure_stands_in_its_column_and_steps_cannot() {
    let lesson = |keys: &str| {
        format!(
            "## H\n\n::: columns\n::: column\n```gamedeck\nfile = 'two-ply'\n{keys}\n```\n:::\n::: column\nwords\n:::\n:::\n"
        )
    };
    let slide = slides(&lesson("step = 1")).remove(0);
    assert!(place(&slide, "14")[0] < 640.0 && place(&slide, "words")[0] > 640.0);
    assert!(article("l.md", &lesson("step = 1")).contains("data-vertex=\"M\""));
    let made = deck(lesson("steps = '1-2'"));
    assert!(made.captions.len() == 3 && made.warnings.contains("l.md:4: steps take whole slides"), "{}", made.warnings);
}

#[test]
fn what_is_too_wide_for_its_column_is_still_shown() {
    let made =
        deck(format!("## H\n\n::: columns\n::: column\n$${}x$$\n:::\n::: column\nb\n:::\n:::\n", "x + ".repeat(17)));
    assert!(made.captions[0].ends_with("x b") && made.warnings.contains("set one by one"), "{}", made.warnings);
}

#[test]
fn a_statement_has_its_word_in_the_lessons_language_and_its_title() {
    let body = "::: theorem Rudeanu\na\n:::\n\n::: {.definition title=\"Nim\"}\nb\n:::\n\n::: {#exm-one}\nc\n:::\n\n::: proof\nd\n:::";
    for (lang, expected) in [
        ("en", "H Theorem (Rudeanu). a Definition (Nim). b Example. c Proof. d"),
        ("es", "H Teorema (Rudeanu). a Definición (Nim). b Ejemplo. c Demostración. d"),
        ("ca", "H Teorema (Rudeanu). a Definició (Nim). b Exemple. c Demostració. d"),
    ] {
        let made = deck(format!("---\nlang: {lang}\n---\n\n## H\n\n{body}\n"));
        assert_eq!((&made.captions[0][..], &made.warnings[..]), (expected, ""));
    }
}

#[test]
fn an_unknown_fence_or_a_pause_of_beamer_gets_a_warning_and_is_not_printed() {
    let made = deck("## H\n\na \\pause b\n\n\\pause\n\n::: theorm\nc\n:::\n");
    assert_eq!(made.captions, ["H a b c"]);
    assert!(
        made.warnings.contains("l.md:3: `\\pause`") && made.warnings.contains("l.md:7: `::: theorm`"),
        "{}",
        made.warnings
    );
}

#[test]
fn a_listing_of_thirty_lines_fits() {
    for (width, least_size) in [(44, 18.0), (110, 14.0)] {
        let lines: Vec<String> = (0..30).map(|number| format!("{number:x<width$}")).collect();
        let slide = slides(&format!("# Title\n\n---\n\n## H\n\n```\n{}\n```\n", lines.join("\n"))).remove(1);
        assert!(
            lines.iter().map(|line| place(&slide, line)).all(|[_, y, size]| y < 680.0 && size >= least_size),
            "{slide:?}"
        );
    }
}
