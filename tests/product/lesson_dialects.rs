//! Lessons that were written for Quarto, Pandoc, Marp, remark, reveal.js, Slidev or Jekyll.

use crate::lessons::{article, deck, deck_of, sample};
use crate::support::*;

#[test]
fn what_follows_remarks_question_marks_is_a_note() {
    let made = sample("remark-note.md");
    assert_eq!((made.captions.len(), made.captions[0].trim()), (1, "Eight counters Who wins?"));
    assert_eq!(made.note(0), "The second player.");

    let made = deck(
        "name: a\nclass: center\n## A\n.center[one .red[two]]\n--\nthree\n???\n- x\n```\n---\n```\n---\ncount: false\n\n## B\nfour",
    );
    assert_eq!(made.captions, ["A one two", "A one two three", "B four"]);
    assert!(made.note(1).starts_with("- x") && made.note(1).contains("---"));
    assert_eq!(deck("name: Nim\n\n```\n???\n```\nWho wins???").captions, ["name: Nim ??? Who wins???"]);
}

#[test]
fn every_form_of_note_is_kept_and_reaches_no_slide_or_article() {
    let notes = [
        "::: notes\nSECRET\n:::",
        ":::notes\nSECRET\n:::",
        "::: {.notes}\none\n\n---\n\n## two\n\nSECRET\n:::",
        ":::: {#n .smaller .notes} ::::\n::: aside\none\n:::\n```\n:::\n```\nSECRET\n::::",
        "::: notes SECRET :::",
        "::: notes\nSECRET, and never closed",
        "- item\n\n  ::: notes\n  SECRET\n  :::",
        "::: column\n::: notes\nSECRET\n:::\n:::",
        "<aside class=\"notes\">\n\n<b>SECRET</b>\n\n</aside>",
        "<div class='notes'><div>one</div>SECRET</div>",
        "???\n<img src=dot.svg>\n\n# SECRET",
        "<img src=dot.svg>\n??? \nSECRET",
        "words <!-- one\n\nSECRET --> more",
        "a ` sign\n<!-- ` SECRET -->",
        "<table><tr><td>1 <!-- SECRET --></td></tr></table>",
        "| a |\n|-|\n| 1 | <!-- SECRET | x -->",
        "<!--\n_class: lead\nSECRET\n-->",
        "<!-- color: the SECRET is red -->",
        "```gamedeck\nfile = 'two-ply'\nstep = 1\n[captions]\n1 = 'a <!-- SECRET -->'\n```",
    ];
    for note in notes {
        let made = deck(format!("## A\n\nshown\n\n{note}\n\n---\n\n## B\n\nnext\n"));
        assert!(made.note(0).contains("SECRET") && made.html.matches("SECRET").count() == 1, "{note}");
        assert!(made.captions.len() == 2 && made.captions[1] == "B next", "{note}: {:?}", made.captions);
    }
    let all = notes.map(|note| format!("## A\n\n{note}\n\n---\n\n")).concat();
    assert!(!article("l.md", &all).contains("SECRET"));
    assert_eq!(deck("---\ntitle: T\n---\n<!-- alone -->").note(0), "alone");
}

#[test]
fn reveals_note_stays_on_the_slide_with_a_warning() {
    let made = sample("reveal-note.md");
    assert!(made.captions[0].ends_with("Note: the second player.") && made.warnings.contains("l.md:5: `Note:`"));
    assert!(deck("a\nNotes:\nb").warnings.contains("l.md:2: `Notes:`"));
    assert_eq!(deck("Note that: a\n\n```\nNote: b\n```").warnings, "");
}

#[test]
fn slidevs_front_matter_makes_no_slide() {
    let made = sample("slidev-layout.md");
    assert!(
        made.captions.len() == 2 && made.captions[1] == "Rules Take counters." && made.warnings.contains("`layout`")
    );
    let nested = "## A\na\n---\n# why\nlayout: two-cols\ndragPos:\n  box: 1,2\n---\n## B\nb\n::right::\nc\n<v-clicks>\n\n- d\n\n</v-clicks>";
    assert_eq!(deck(nested).captions, ["A a", "B b c d"]);
    assert_eq!(
        deck("a\n\n---\nanswer: 4\n---\n# H\n\nlevel: 3\n\n---\nb").captions,
        ["a", "answer: 4", "H level: 3", "b"]
    );
}

#[test]
fn marps_directives_are_no_notes_and_its_notes_no_directives() {
    let made = sample("marp-notes.md");
    assert_eq!(made.captions[1..], ["One Text.", "Two Text.", "Three Text."]);
    assert_eq!(made.notes.to_string(), r#"{"1":"background reading: Berge, chapter 14"}"#);
    assert!(made.warnings.contains("`theme`") && made.warnings.contains("`lang`"));

    let made = deck(
        "---\nmarp: true\nheadingDivider: 2\n---\n## A\n<!--\nstyle: |\n  p { color: red }\nfooter: Game theory\n-->\n### a\n## B\nb",
    );
    assert_eq!((made.captions, made.notes.to_string()), (vec!["A a".into(), "B b".into()], "{}".into()));
}

#[test]
fn foreign_front_matter_is_a_warning() {
    let made = sample("foreign-keys.md");
    assert!(made.captions[1] == "Rules Take counters." && made.warnings.contains("l.md:3: `highlighter`"));
    let heads = [
        (
            "title: >-\n  Año\n  uno\nauthor:\n  - name: A\n    affiliations: [{name: U}]\n  - name: {given: B, family: C}\nformat:\n  revealjs:\n    title: no",
            "l.md:9: `format`",
        ),
        (
            "# a theme\ntheme: seriph\ninfo: |\n  ## title: no\n  ---\n\n  more\nfonts:\n  sans: Inter\ntitle: 'Año uno'\nauthors: [A, B C]",
            "l.md:9: `fonts`",
        ),
        (
            "layout: post\ncategories:\n- games\nx: &a [\n  1,\n]\ny: *a\ntitle: \"A\\u00f1o uno\" # why\nauthor: A, B C\nlang: fr",
            "l.md:11: this `lang`",
        ),
        ("title: Año<br>uno\nauthor: [A, 'B C']\ndate: today\ntheme: [default, my.scss]", "l.md:4: this `date`"),
    ];
    for (head, warning) in heads {
        let made = deck(format!("---\n{head}\n---\n\n## H\nwords"));
        assert_eq!(made.captions, ["Año uno A, B C", "H words"], "{head}");
        assert!(made.warnings.contains(warning), "{}", made.warnings);
    }
    assert!(deck("+++\ntitle = 'T'\ndraft = true\n[extra]\na = 1\n+++\nx").warnings.contains("`extra`"));
}

#[test]
fn a_title_that_is_not_quite_yaml_is_taken_as_typed() {
    for title in ["Nim: a game", "Lecture #3", "[Draft] Nim", "*Nim", "1.10", "{a, b}", "!Nim", "@home", "true"] {
        assert_eq!(deck(format!("---\ntitle: {title}\n---\nx")).captions[0].trim(), title);
    }
    assert_eq!(deck("---\ntitle: \"$\\beta$\"\n...\nx").captions[0].trim(), "$\\beta$");
}

const QUARTO: &str = "---\ntitle: T\n---\n\n# Part\n\n## A {.smaller #first}\n\n[one]{.underline} 2^3^\n\n\
    ::: {.callout-tip}\n## Tip\ntwo\n:::\n\n::: {.notes}\nSECRET\n:::\n\n## The set {a, b}\n\n![dot](dot.svg){width=2in}\n\n. . .\n\n\
    ```{r}\n#| label: x\nplot(1)\n```\n\n```{python}\n#| echo: false\nhidden()\n```\n";

#[test]
fn quartos_headings_begin_slides_in_every_command() {
    let made = deck_of("l.qmd", QUARTO);
    assert_eq!(made.captions[1..], ["Part", "A one 2^3 Tip two", "The set {a, b} dot", "The set {a, b} dot plot(1)"]);
    assert_eq!((made.note(2).as_str(), made.measure("data:image/png", "width")), ("SECRET", 192.0));
    assert!(made.warnings.contains("l.qmd:11: `::: callout-tip`") && made.warnings.contains("not run"));
    assert_eq!(run_with("l.qmd", "## A\na\n\n## B\nb", "check l.qmd").out, "l.qmd: 2 slides\n");
    let page = article("l.qmd", QUARTO);
    assert!(page.contains("<u>one</u>") && !page.contains(":::") && !page.contains("SECRET"));
    let level = "---\nformat:\n  revealjs:\n    slide-level: 3\n---\n### A\na\n\n### B\nb";
    assert_eq!(deck_of("l.qmd", level).captions, ["A a", "B b"]);
    assert_eq!(deck("## A\na\n\n## B\nb").captions, ["A a B b"]);
}

#[test]
fn an_unknown_fence_shows_only_what_it_holds() {
    let made = deck(
        "## H\n:::: columns\n::: {.column width=\"40%\"}\na\n:::\n:::tip Mind *this*\nb\n:::\n::::\n::: {.box title=\"Lemma\"}\nc\n:::",
    );
    assert_eq!(made.captions, ["H a Mind this b Lemma c"]);
    assert!(made.warnings.contains("l.md:6: `::: tip`") && !made.warnings.contains("column"));
}

#[test]
fn a_pictures_size_is_in_any_unit_or_gives_a_warning() {
    // The picture is 90 by 60; CSS has 96 pixels, 72 points and 2.54 centimetres to the inch.
    let sizes = [("w:2in", 192.0), ("width:5.08cm", 192.0), ("h:72pt", 144.0), ("w:10em", 300.0), ("w:25%", 296.0)];
    for (size, width) in sizes.into_iter().chain([("w:600 h:100px", 150.0), ("w:auto h:120.0", 180.0)]) {
        let made = deck(format!("## H\n![{size} a dot](dot.svg)"));
        assert_eq!((made.measure("data:image/png", "width"), &made.captions[0][..]), (width, "H a dot"), "{size}");
    }
    assert!(deck("![w:3furlongs](dot.svg)").warnings.contains("`3furlongs` is not a size"));
}

#[test]
fn a_background_stands_on_its_side_or_gives_a_warning() {
    for (side, is_left) in [("left", true), ("right:30%", false)] {
        let made = deck(format!("![bg {side} fit](dot.svg)\n\n## H\nwords"));
        assert_eq!(made.measure("data:image/png", "x") < made.measure(">words", "x"), is_left);
        assert_eq!((&made.captions[0][..], &made.warnings[..]), ("H words", ""));
    }
    for (picture, warning) in [
        ("![bg](dot.svg)", "not behind"),
        ("![bg left blur:2px](dot.svg)", "`blur`"),
        ("![bg](https://example.org/a.png)", "left out"),
    ] {
        assert!(deck(format!("## H\n{picture}\nwords")).warnings.contains(warning), "{picture}");
    }
}
