//! The lecturer's own words, points and questions on a worksheet.

use serde_json::{Value, json};

use crate::painted::pdf;
use crate::support::*;

/// The words of each page of the sheet and of the key, the first variant's exercises in the JSON, and the messages.
struct Exam {
    sheet: Vec<String>,
    key: Vec<String>,
    exercises: Value,
    messages: String,
}

fn exam_in(files: &[(&str, &str)], arguments: &str) -> Exam {
    let folder = folder_with(files);
    let messages = succeed(folder.path(), &format!("worksheet {arguments} -o e.pdf")).err;
    let pages = |name: &str| {
        pdf::read(std::fs::read(folder.path().join(name)).unwrap()).iter().map(|page| page.words()).collect()
    };
    let json: Value = serde_json::from_str(&read(folder.path().join("e-key.json"))).unwrap();
    Exam {
        sheet: pages("e.pdf"),
        key: pages("e-key.pdf"),
        exercises: json["variants"][0]["exercises"].clone(),
        messages,
    }
}

fn exam(sheet: &str) -> Exam {
    exam_in(&[("s.toml", sheet)], "s.toml")
}

const TWO_PLY: &str = "[[exercise]]\nfile = 'two-ply'\nalgorithm = 'alpha-beta'\n";

#[test]
fn the_midterm_is_two_pages_in_each_language_and_adds_up() {
    for (lang, total, half) in [
        ("en", "Total: 20 points", "[1.5 points]"),
        ("es", "Total: 20 puntos", "[1,5 puntos]"),
        ("ca", "Total: 20 punts", "[1,5 punts]"),
    ] {
        let made = exam_in(&[], &format!("worksheets/midterm --lang {lang}"));
        assert!(
            made.sheet.len() == 8 && made.sheet[6].contains(total) && made.sheet[7].contains(half),
            "{:?}",
            made.sheet
        );
        assert!(!made.sheet.concat().contains(['$', '\\', '*', '{']) && !made.messages.contains("warning"));
    }
}

#[test]
fn the_lecturers_words_take_the_place_of_ours() {
    let made = exam(&format!(
        "header = 'School'\nfields = ['Group']\ninstructions = 'No *notes*.'\n{TWO_PLY}heading = 'Mine'\ntext = 'Go.'\nquestion = [{{ ask = 'value', text = 'What is it worth?', points = 1 }}]"
    ));
    let words = &made.sheet[0];
    assert!(
        ["School", "Group:", "No notes", "Exercise 1. Mine [1 point] Go.", "What is it worth?"]
            .iter()
            .all(|own| words.contains(own)),
        "{words}"
    );
    assert!(
        ["Name", "Date", "Convention", "lpha-beta", "The value"].iter().all(|stock| !words.contains(stock)),
        "{words}"
    );
}

#[test]
fn the_key_answers_what_is_asked_and_nothing_else() {
    let made = exam(&format!(
        "{TWO_PLY}question = [{{ ask = 'pruned', points = 2.5 }}, {{ text = 'Why?', answer = 'So $x$.', lines = 2 }}]"
    ));
    let expected = json!([{ "ask": "pruned", "points": 2.5, "answer": ["I", "J"] }, { "ask": null, "points": null, "answer": "So $x$." }]);
    assert_eq!(made.exercises[0]["questions"], expected);
    assert!(made.key[0].contains("pruned: I, J") && !made.key[0].contains('→'), "{}", made.key[0]);
    assert!(made.key[2].contains("So") && !made.key[2].contains("≤2") && !made.sheet[0].contains("So"));
    assert!(exam(TWO_PLY).key[2].contains("≤2"));
}

#[test]
fn each_question_has_the_answer_of_solve() {
    let cases = [
        ("game = 'nim'\npiles = [3, 4, 5]\nalgorithm = 'nim-sum'", "value", json!(2)),
        ("game = 'nim'\npiles = [3, 4, 5]\nalgorithm = 'nim-sum'", "winning-moves", json!(["1,4,5"])),
        ("game = 'take-away'\npile = 7\nalgorithm = 'grundy'", "value", json!(3)),
        ("game = 'digraph'\narcs = 'a -> b; b -> c'\nalgorithm = 'retrograde'", "kernel", json!(["a", "c"])),
        ("game = 'tree'\ntree = '[-1, 2]'\nroot = 'min'", "winner", json!("first")),
        ("game = 'tree'\ntree = '[(1, 2), (4, 4)]'", "value", json!(["4", "4"])),
    ];
    for (game, ask, answer) in cases {
        let made = exam(&format!("[[exercise]]\n{game}\n[[exercise.question]]\nask = '{ask}'"));
        assert_eq!(made.exercises[0]["questions"][0]["answer"], answer, "{game}");
    }
}

#[test]
fn a_game_comes_from_any_file_and_words_alone_change_no_variant() {
    let varied = "[[exercise]]\nfile = 'g.tree'\nvary = 'payoffs'\nalgorithm = 'expectimax'\n";
    let game = |sheet: &str| {
        let files = [("g.tree", "[left: B = chance [1/4: 1, 3/4: 90], right: 40]"), ("worksheets/s.toml", sheet)];
        exam_in(&files, "worksheets/s.toml").exercises.as_array().unwrap().last().unwrap()["game"].clone()
    };
    let tree = game(varied)["tree"].as_str().unwrap().to_owned();
    assert!(tree.contains("\"left\": B = chance") && tree.contains("3/4: ") && !tree.contains("90"), "{tree}");
    assert_eq!(game(&format!("[[exercise]]\ntext = 'Define a kernel.'\n{varied}")), game(varied));
    assert_eq!(exam("variants = 2\n[[exercise]]\ntext = 'Define a kernel.'").sheet.len(), 3);
}

#[test]
fn a_text_gives_the_numbers_of_its_variant_or_gets_a_warning() {
    let sheet =
        |text: &str| exam(&format!("[[exercise]]\ngame = 'take-away'\npile = {{ from = 5, to = 9 }}\ntext = '{text}'"));
    let made = sheet("Start with {pile}.");
    assert!(
        made.sheet[0].contains(&format!("Start with {}.", made.exercises[0]["game"]["pile"]))
            && !made.messages.contains("warning")
    );
    assert!(sheet("Start.").messages.contains("s.toml:4: `pile` varies"));
}

#[test]
fn a_script_with_rules_leaves_its_successors_to_the_student() {
    let script = "[[exercise]]\ngame = 'script'\nstart = 4\nscript = 'fn moves(n) { if n > 1 { [n - 1, n - 2] } else { [] } }'\nalgorithm = 'grundy'\n";
    let made = exam(&format!("{script}rules = 'Take one or two.'"));
    assert!(!made.sheet[0].contains("{3, 2}") && made.sheet[0].contains("Γ(x) g(x)") && made.key[2].contains("{3, 2}"));
    assert!(!exam(&format!("{script}rules = 'Take one or two.'\nsuccessors = true")).sheet[0].contains("Γ(x) g(x)"));
}

#[test]
fn a_sheet_has_the_shapes_of_the_slides() {
    let page = |shapes: &str| {
        let folder = folder_with(&[]);
        succeed(folder.path(), &format!("worksheet tree --set shapes={shapes} -o e.tex"));
        read(folder.path().join("e.tex"))
    };
    let root = |page: String| page.split("% vertex A").nth(1).unwrap().lines().nth(1).unwrap().to_owned();
    let has_square_corners = |shapes: &str| root(page(shapes)).contains("rounded corners=3\\");
    assert_eq!(["circles", "squares"].map(has_square_corners), [false, true]);
}

#[test]
fn the_size_of_a_blank_does_not_tell_whether_a_long_bound_comes_back() {
    let root = |tree: &str| {
        let folder = folder_with(&[("g.toml", &format!("game = 'tree'\ntree = '{tree}'"))]);
        succeed(folder.path(), "worksheet g.toml -a alpha-beta -o e.tex");
        let page = read(folder.path().join("e.tex"));
        page.split("% vertex A").nth(1).unwrap().lines().nth(1).unwrap().to_owned()
    };
    // C returns ≤10 in the first tree, and nothing is pruned in the second.
    assert_eq!(root("[[12, 11], [10, 13]]"), root("[[10, 11], [12, 13]]"));
}

#[test]
fn faults_in_questions_are_named_at_their_place() {
    for (rest, place, words) in [
        ("question = [{ ask = 'kernel' }]", "s.toml:4:21", "cannot be asked under `alpha-beta`"),
        ("question = [{ ask = 'prunned' }]", "s.toml:4:21", "`pruned`"),
        ("question = [{ points = 2 }]", "s.toml:4:13", "asks nothing"),
        ("question = [{ ask = 'value' }, { ask = 'value' }]", "s.toml:4:40", "twice"),
        ("points = 3\nquestion = [{ ask = 'value', points = 2 }]", "s.toml:4:10", "add up to 2"),
        ("points = -1", "s.toml:4:10", "from 0"),
        ("vary = 'arcs'", "s.toml:4:8", "cannot be varied"),
        ("lines = 3", "s.toml:4:1", "belongs to a question"),
        ("text = \"$\\beta$\"", "s.toml:4:8", "backslashes"),
        ("text = '$\\nosuch$'", "s.toml:4:", "nosuch"),
        ("heding = 'x'", "s.toml:4:1", "`heading`"),
        ("[[exercise]]\nfile = 'nowhere.dot'", "s.toml:5:8", "no file"),
        (
            "[[exercise]]\ngame = 'digraph'\narcs = 'a -> c; b -> c'\nquestion = [{ ask = 'winner' }]",
            "s.toml:7:21",
            "`start`",
        ),
    ] {
        run_with("s.toml", format!("{TWO_PLY}{rest}"), "worksheet s.toml -o s.pdf").assert_refused(&[place, words]);
    }
}

#[test]
fn a_course_publishes_a_practice_page_only_for_a_sheet_that_asks() {
    let (closed, open) = ("[[exercise]]\ngame = 'take-away'", "practice = true\n[[exercise]]\ngame = 'take-away'");
    let folder = folder_with(&[("c/worksheets/exam.toml", closed), ("c/worksheets/drill.toml", open)]);
    succeed(folder.path(), "build c -o site");
    assert_eq!(listing(&folder.path().join("site/practice")), ["drill.html"]);
    assert!(read(folder.path().join("site/index.html")).contains("href=\"practice/drill.html\""));
}

/// A stored worksheet must give the same games in every release, so these never change.
#[test]
fn the_variations_of_a_seed_are_fixed() {
    let made = exam(
        "[[exercise]]\ngame = 'tree'\ntree = '[[1, 9], [4, 6]]'\nvary = 'payoffs'\n[[exercise]]\ngame = 'digraph'\narcs = 'a -> b, c; b -> c, d; c -> d'\nvary = 'arcs'",
    );
    assert_eq!(
        [&made.exercises[0]["game"]["tree"], &made.exercises[1]["game"]["arcs"]],
        ["[[3, 5], [6, 4]]", "a, b, c, d\na -> c, d\nb -> c\nd -> b, c\n"]
    );
}
