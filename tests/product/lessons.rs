//! Lessons in Markdown.

use std::fs;

use serde_json::Value;

use crate::support::*;

/// What a lesson's HTML slides hold.
pub struct Deck {
    pub html: String,
    pub captions: Vec<String>,
    pub notes: Value,
    pub warnings: String,
}

pub fn deck(lesson: impl AsRef<[u8]>) -> Deck {
    deck_of("l.md", lesson)
}

/// The deck of a lesson in the file `name`, which has `arcs.dot` and `dot.svg` beside it.
pub fn deck_of(name: &str, lesson: impl AsRef<[u8]>) -> Deck {
    let folder = folder_with(&[("arcs.dot", "digraph { a -> b -> c }"), ("dot.svg", DOT)]);
    save(&folder.path().join(name), lesson);
    let outcome = succeed(folder.path(), &format!("deck {name} -o l.html"));
    let warnings = outcome.err.split_inclusive('\n').filter(|line| line.starts_with("warning")).collect();
    let html = fs::read_to_string(folder.path().join("l.html")).unwrap();
    let data = html.split_once("type=\"application/json\">").unwrap().1.split_once("</script>").unwrap().0;
    let data: Value = serde_json::from_str(data).unwrap();
    let captions = data["slides"].as_array().unwrap().iter().map(|slide| slide[1].as_str().unwrap().into()).collect();
    Deck { captions, notes: data["notes"].clone(), html, warnings }
}

pub const DOT: &str =
    "<svg xmlns='http://www.w3.org/2000/svg' width='90' height='60'><circle cx='45' cy='30' r='20'/></svg>";

fn block(keys: &str) -> String {
    format!("```gamedeck\n{keys}\n```\n")
}

#[test]
fn separators_make_slides_wherever_people_type_them_and_not_inside_code() {
    let made = deck("## A\none\n---\n## B\n- two\n---\n## C\n```\n---\n```\n\n---\n\n---\nthree\n\n---\n");
    assert_eq!(made.captions, ["A one", "B two", "C ---", "three"]);
}

#[test]
fn both_kinds_of_front_matter_and_any_way_of_saving_give_the_same_deck() {
    let body = format!("## Año\n\n{}", block("game = 'payoff-nim'\nsteps = 1"));
    let toml = format!("+++\ntitle = 'Poda: uno'\nauthor = ['A', 'B']\nlang = 'es'\n+++\n{body}");
    let clean = deck(&toml);
    assert!(clean.html.contains("<html lang=\"es\">") && clean.captions[1].contains("hojas"));
    assert_eq!(clean.captions[0], "Poda: uno A, B");
    let marp = format!(
        "---\nmarp: true\npaginate: true\ntitle: \"Poda: uno\"\nauthor:\n  - A\n  - B\nlang: es-ES\n---\n{body}"
    );
    let utf16: Vec<u8> = format!("\u{feff}{toml}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [marp.into_bytes(), format!("\u{feff}\n{}", toml.replace('\n', " \r\n")).into_bytes(), utf16] {
        assert!(deck(saved).html == clean.html);
    }
}

#[test]
fn marps_styling_is_passed_over_with_a_warning_and_a_first_separator_is_no_front_matter() {
    let made =
        deck("---\nmarp: true\ntheme: gaia\nstyle: |\n  h1 { color: red }\n---\n<!-- _class: lead -->\n# T\nsub\n");
    assert_eq!((made.captions.len(), made.notes.to_string().as_str()), (1, "{}"));
    assert!(made.warnings.contains("l.md:3: `theme`") && made.warnings.contains("l.md:4: `style`"));
    assert_eq!(deck("---\n\nNote: first\n\n---\nsecond").captions, ["Note: first", "second"]);
}

#[test]
fn a_comment_is_a_note_for_the_speaker_alone() {
    let made = deck("## A\n<!-- first\nnote -->\ntext <!-- second --> more\n\n---\n## B\n`<!-- code -->`\n");
    assert_eq!(made.captions, ["A text more", "B <!-- code -->"]);
    assert_eq!(made.notes.to_string(), r#"{"0":"first note\n\nsecond"}"#);
    assert_eq!(made.html.matches("first note").count(), 1);
}

#[test]
fn a_block_expands_to_the_steps_that_solve_gives_or_to_those_asked_for() {
    let all = steps("take-away -a grundy", "caption");
    let shown = |keys: &str| deck(block(&format!("game = 'take-away'\nalgorithm = 'grundy'\n{keys}"))).captions;
    assert_eq!(shown(""), all);
    for range in ["'3-5'", "'3..5'", "[3, 4, 5]", "{ from = 3, to = 5 }", "'3, 4–5'"] {
        assert_eq!(shown(&format!("steps = {range}")), all[2..5], "{range}");
    }
    assert_eq!(shown("steps = '11-last'"), all[10..]);
    let edited = shown("steps = '2-4'\n[captions]\n3 = '1. Mine, with $g$.'\n[remarks]\n4 = '*And* mine.'");
    assert_eq!(edited, [all[1].clone(), "1. Mine, with g.".into(), format!("{} And mine.", all[3])]);
}

#[test]
fn a_block_names_a_file_and_shares_a_slide_with_the_text_when_it_is_one_figure() {
    assert_eq!(deck(block("arcs.dot")).captions, deck(block("game = 'digraph'\narcs = \"a -> b\\nb -> c\"")).captions);
    let beside = deck(format!("## H\nwords\n\n{}", block("file = 'take-away'\npile = 8\nshow = 'figure'")));
    assert!(
        beside.captions.len() == 1
            && beside.captions[0].contains("words")
            && beside.captions[0].contains("second player wins")
    );
    let around =
        deck(format!("## H\nbefore\n\n{}after", block("file = 'two-ply'\nalgorithm = 'alpha-beta'\nshow = 'chart'")));
    assert_eq!([&around.captions[0], &around.captions[3]], ["H before", "H after"]);
    assert!(around.captions[2].contains("161"), "3^4 + 3^4 - 1");
}

#[test]
fn faults_point_at_their_line_in_the_lesson() {
    let long = format!("steps = 1\n[captions]\n1 = '{}'", "word ".repeat(90));
    let in_game = [
        ("pile = -1", "5:8", "cannot be -1"),
        ("algoritm = 'grundy'", "5:1", "did you mean `algorithm`"),
        ("pile 9", "5:", "not valid TOML"),
        ("steps = '3-99'", "5:9", "there is no step 99"),
        ("steps = '5-3'", "5:9", "backwards"),
        ("show = 'chart'", "3:1", "nothing for this `show`"),
        ("pile = 9000", "5:8", "limit"),
        ("[remarks]\n1 = \"$\\beta$\"", "6:5", "single quotes"),
        ("[remarks]\n1 = \"$\\alpha$\"", "6:", "single quotes"),
        (&long, "7:1", "does not fit"),
    ];
    let in_game = in_game.map(|(keys, place, words)| (block(&format!("game = 'take-away'\n{keys}")), place, words));
    let in_text = [
        (r"so $a + \frobnicate$", "3:9", "frobnicate"),
        ("![](none.png)", "3:1", "there is no file"),
        ("![](../up.png)", "3:1", "outside the course"),
        ("![](https://example.org/a.png)", "3:1", "offline"),
        ("[x](javascript:alert(1))", "3:1", "cannot begin with `javascript:`"),
        ("<!-- open", "3:1", "never ends"),
        ("```gamedeck\nfile = '/etc/hostname'\n```", "4:8", "outside the course"),
        (&format!("```\n{}\n```", "x".repeat(200)), "3:1", "too wide"),
        (&"> ".repeat(100_000), "3:", "nesting"),
    ];
    for (text, place, words) in
        in_game.into_iter().chain(in_text.map(|(text, place, words)| (text.into(), place, words)))
    {
        run_with("l.md", format!("## H\n\n{text}"), "deck l.md").assert_refused(&[
            &format!("l.md:{place}"),
            words,
            "hint:",
        ]);
    }
    run_with("l.md", "---\ntitel: x\n---\nx", "deck l.md").assert_refused(&["l.md:2:1", "did you mean `title`"]);
}

#[test]
fn a_fault_in_a_named_file_shows_both_places() {
    let folder =
        folder_with(&[("g.toml", "game = 'nim'\npiles = 'x'"), ("l.md", &format!("text\n\n{}", block("g.toml")))]);
    run_in(folder.path(), "deck l.md").assert_refused(&["g.toml:2:9", "l.md:3"]);
}

#[test]
fn every_slide_that_overflows_is_reported_at_the_first_line_that_does_not_fit() {
    let slide = |items: usize| format!("## H\n\n{}\n---\n", "- item\n".repeat(items));
    let most = (5..40).take_while(|&items| run_with("l.md", slide(items), "check l.md").code == 0).last().unwrap();
    assert_eq!(deck(slide(most)).html.matches(">item<").count(), most);
    let outcome = run_with("l.md", slide(40).repeat(2), "deck l.md");
    outcome.assert_refused(&[&format!("l.md:{}:", most + 3), &format!("l.md:{}:", most + 47), "overflows"]);
}

#[test]
fn pictures_are_embedded_and_unknown_html_stays_text() {
    let made = deck(
        "## <b>H</b>\n\n![w:300 a dot](dot.svg)\n\n<blink>alert(1)</blink>\n\n$\\text{¿sí?} \\sqrt{x}$ and 5 $ or \\$6",
    );
    assert!(made.html.contains("href=\"data:image/png;base64,") && made.html.contains("width=\"300\""));
    assert!(!made.html.contains("<blink>") && made.captions[0].starts_with("H "));
    assert!(made.captions[0].contains("a dot <blink>alert(1)</blink>") && made.captions[0].ends_with("5 $ or $6"));
    assert!(made.warnings.contains("l.md:5: this HTML is shown as text"));
}

#[test]
fn the_answers_in_the_bundled_lessons_are_right() {
    let take_away = json("take-away --set pile=13 --set max-take=4");
    assert_eq!(
        (strings(&take_away["kernel"]), strings(&take_away["winning_moves"])),
        (vec!["0", "5", "10"], vec!["10"])
    );
    assert_eq!(strings(&json("nim --set piles=2,5,6")["winning_moves"]), ["2,4,6"]);
    assert_eq!(strings(&json("take-away --set misere=true")["kernel"]), ["1", "5", "9"]);
    assert_eq!(strings(&json("wythoff")["winning_moves"]), ["3,5", "7,4", "5,3"]);
    let tree = |tree: &str, keys: &str| solve(&format!("game = 'tree'\ntree = '{tree}'\n{keys}"), "alpha-beta");
    assert_eq!(["", "root = 'min'"].map(|keys| tree("[[4,7],[6,5],[9,1]]", keys)["value"].clone()), ["5", "6"]);
    let seven = json("payoff-nim --set pile=7");
    assert!(seven["value"] == "1" && seven["best_line"][0] == 0);
    assert_eq!(["", "order = 'best'"].map(|keys| tree("[[6,4],[3,9],[8,5]]", keys)["leaves_read"].clone()), [5, 4]);
}

#[test]
fn markdown_leaves_the_inside_of_a_formula_alone() {
    for margin in ["", "> "] {
        let lines = ["$$", "a", "+ b", "- c", "=", "d", "$$"].map(|line| format!("{margin}{line}\n")).concat();
        let made = deck(format!("## H\n\n{lines}"));
        assert_eq!((made.captions, made.warnings.as_str()), (vec!["H a + b − c = d".to_owned()], ""));
    }
    let table = deck("| $|V|$ | x |\n|-|-|\n| $|A|$ | `$` |\n|5$|6$|\n|$5|$6|\n");
    assert_eq!(table.captions, ["∣V∣, x; ∣A∣, $; 5$, 6$; $5, $6"]);
    assert_eq!(deck("```\n$$\n+ a|b\n$$\n```").captions, ["$$ + a|b $$"]);
    run_with("l.md", "| a |\n|-|\n| 1 | 2 |\n", "deck l.md").assert_refused(&["l.md:3:", "more cells"]);
}

#[test]
fn commands_last_for_the_lesson_and_footnotes_and_tasks_are_marked() {
    let made = deck(
        "$\\newcommand{\\Nat}{\\mathbb{N}}$\n\n---\n$x \\in \\Nat$[^why]\n\n- [x] one\n- [ ] two\n\n[^why]: Because.\n",
    );
    assert_eq!(made.captions, ["x ∈ ℕ¹ ☑ one ☐ two ¹ Because."]);
}

#[test]
fn what_was_meant_as_markup_and_is_not_gives_a_warning() {
    let cases = [
        (r"so $ x^2 $", "begins no formula"),
        ("$$\na\n\nb\n$$", "begins no formula"),
        (r"so \(x\)", "write a formula as"),
        ("\\[\nx = 1\n\\]", "write a formula as"),
        ("![](my picture.png)", "with spaces"),
        ("```\ncode\n\n---\n## B", "never closed"),
        ("<style>\nh1 { color: red }\n</style>", "left out"),
    ];
    for (text, words) in cases {
        let warnings = deck(format!("## H\n\n{text}\n")).warnings;
        assert!(warnings.contains("l.md:3") && warnings.contains(words), "{text}: {warnings}");
    }
    assert_eq!(deck("It costs $5, or $6! \\[1\\] (see \\$x_1)\n\n```\ncode\n```").warnings, "");
}

#[test]
fn pictures_keep_their_order_and_leave_the_heading_its_place() {
    let number = |html: &str, element: &str, key: &str| -> Vec<f64> {
        let tags = html.split('<').filter(|tag| tag.contains(element) && !tag.starts_with("script"));
        tags.map(|tag| tag.split(&format!(" {key}=\"")).nth(1).unwrap().split('"').next().unwrap().parse().unwrap())
            .collect()
    };
    let html = deck("## H\n\n![](dot.svg)\n\nfirst\n\n![](dot.svg)\n\nsecond").html;
    let [pictures, first, second] =
        ["href=\"data:image/png", ">first", ">second"].map(|element| number(&html, element, "y"));
    assert!([pictures[0], first[0], pictures[1], second[0]].is_sorted());
    assert_eq!(deck("![logo](dot.svg)\n\n## H\nwords").captions, ["H logo words"]);
    assert_eq!(deck("---\ntitle: T\nauthor: Maths\n---\n# T\nMaths\n").captions[0].trim(), "T Maths");
}

/// The deck of a lesson in `tests/samples`.
pub fn sample(name: &str) -> Deck {
    deck(read(project(&format!("tests/samples/{name}"))))
}

impl Deck {
    /// The notes of the slide with this index, a paragraph to a line.
    pub fn note(&self, slide: usize) -> String {
        self.notes[slide.to_string()].as_str().unwrap_or_default().replace("\n\n", "\n")
    }

    /// The number `key` of the first SVG element that has `sign` in it.
    pub fn measure(&self, sign: &str, key: &str) -> f64 {
        let tag = self.html.split('<').find(|tag| tag.contains(sign) && tag.contains(&format!(" {key}=\"")));
        let value = tag.unwrap_or_else(|| panic!("no {sign}")).split(&format!(" {key}=\"")).nth(1).unwrap();
        value.split('"').next().unwrap().parse().unwrap()
    }
}

/// The body of the article that a course makes of a lesson in the file `name`.
pub fn article(name: &str, lesson: &str) -> String {
    let folder = folder_with(&[(&format!("c/lessons/{name}"), lesson), ("c/lessons/dot.svg", DOT)]);
    succeed(folder.path(), "build c -o site");
    let page = read(folder.path().join("site/lessons/l.html"));
    page.split_once("<main").unwrap().1.split_once("</main>").unwrap().0.into()
}
