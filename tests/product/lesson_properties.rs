//! What holds for any mixture of the notations that a lesson may be written in.

use proptest::prelude::*;
use proptest::sample::select;

use crate::lessons::deck;
use crate::support::*;

/// Each shows its `@`.
const SHOWN: &[&str] = &[
    "@",
    "- @",
    "> @",
    "**@** `<!--`",
    "<b>@</b>",
    "<center>@</center>",
    "<div>\n\n@\n\n</div>",
    "<table><tr><td>@<td></table>",
    "<ul>\n    <li>@</li>\n</ul>",
    "::: box\n@\n:::",
    "[@]{.underline}",
    "```\n::: notes @\n```",
];
/// Each hides its `@`.
const HIDDEN: &[&str] = &[
    "<!-- @ -->",
    "<!--\n_class: lead\n\n@\n-->",
    "::: notes\n@\n:::",
    "::: {.notes}\n::: a\n---\n:::\n@\n:::",
    "<aside class=notes>\n\n@</aside>",
];
const FRAGMENTS: &[&str] = &[
    "\n",
    "\n\n",
    "    ",
    "\t",
    "- ",
    "> ",
    "# ",
    "---\n",
    "--\n",
    "???\n",
    "::: notes",
    ":::",
    "::: é",
    "```",
    "`",
    "$",
    "$$",
    "\\",
    "<!--",
    "-->",
    "<",
    ">",
    "<table>",
    "<td rowspan=3>",
    "<tr>",
    "</table>",
    "<ul>",
    "<li>",
    "</div>",
    "<div>",
    "<b>",
    "</b>",
    "<pre>",
    "</pre>",
    "<h1>",
    "<br>",
    "[",
    "]",
    "](",
    ")",
    ".a[",
    "{.a}",
    "{#eq-a}",
    "}",
    "|",
    "é",
    "a: b",
    "layout: true\n",
    "\\def\\a{",
    "\\tag{",
    "\\begin{align}",
    "\\end{align}",
    "\\eqref{a}",
    "@eq-a",
    "[^a]: ",
];

fn piece() -> impl Strategy<Value = (bool, &'static str, &'static str)> {
    let gap = || select(&["\n", "\n\n"][..]);
    prop_oneof![(Just(true), select(SHOWN), gap()), (Just(false), select(HIDDEN), gap())]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn words_stay_on_their_slide_and_notes_in_its_notes(slides in prop::collection::vec(prop::collection::vec(piece(), 1..6), 1..5)) {
        let word = |slide: usize, index: usize| format!("w{slide}x{index}");
        let mut lesson = String::new();
        for (slide, pieces) in slides.iter().enumerate() {
            lesson += "## H\n";
            for (index, (_, form, gap)) in pieces.iter().enumerate() {
                lesson += &(form.replace('@', &word(slide, index)) + *gap);
            }
            lesson += "---\n";
        }
        let made = deck(&lesson);
        prop_assert_eq!(made.captions.len(), slides.len(), "{}", lesson);
        for (slide, pieces) in slides.iter().enumerate() {
            for (index, &(is_shown, ..)) in pieces.iter().enumerate() {
                let found = [&made.captions[slide], &made.note(slide)].map(|text| text.contains(&word(slide, index)));
                prop_assert_eq!(found, [is_shown, !is_shown], "{}", lesson);
            }
            prop_assert!(!made.captions[slide].replace("<!--", "").contains('<'), "{}", lesson);
        }
    }

    #[test]
    fn a_quoted_title_is_read_whatever_stands_around_it(title in "[a-zé:#'\\[\\]{},&*!|>%@-]{1,12}", is_first: bool) {
        let (own, other) = (format!("title: '{}'\n", title.replace('\'', "''")), "other:\n  - title: |\n      no\n");
        let head = if is_first { own + other } else { format!("{other}{own}") };
        let made = deck(format!("---\n{head}---\nx"));
        prop_assert_eq!(made.captions[0].trim(), title);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_jumble_is_a_lesson_or_an_error_with_a_place(
        fragments in prop::collection::vec(select(FRAGMENTS), 0..40),
        name in select(&["l.md", "l.qmd"][..]),
    ) {
        let outcome = run_with(name, fragments.concat(), &format!("check {name}"));
        let is_refused = outcome.code == 1 && outcome.err.contains(name);
        prop_assert!(outcome.code == 0 || is_refused, "{:?}: {}", fragments.concat(), outcome.err);
    }
}
