//! A quiz as Moodle's importer reads it, and what its questions are worth.

use crate::support::*;

/// A gap of a cloze question.
#[derive(Debug)]
pub struct Gap {
    pub weight: u64,
    pub kind: String,
    /// Each answer, with its percentage and its feedback.
    pub answers: Vec<(String, i64, String)>,
}

pub struct Question {
    pub kind: String,
    pub category: String,
    pub text: String,
    pub grade: String,
    pub gaps: Vec<Gap>,
    pub has_png: bool,
}

fn decoded(html: &str) -> String {
    html_escape::decode_html_entities(html).into_owned()
}

/// Moodle ends an answer at the first `#` that follows no `&`, and decodes it once.
fn alternative(text: &str, is_shown_as_html: bool) -> (String, i64, String) {
    let (worth, rest) = match (text.strip_prefix('='), text.strip_prefix('%').and_then(|rest| rest.split_once('%'))) {
        (Some(rest), _) => (100, rest),
        (_, Some((percent, rest))) => (percent.parse().unwrap(), rest),
        _ => (0, text),
    };
    let is_end = |&(at, _): &(usize, &str)| !["&", "&amp;", "\\"].iter().any(|sign| rest[..at].ends_with(sign));
    let end = rest.match_indices('#').find(is_end).map_or(rest.len(), |(at, _)| at);
    let (answer, feedback) = (decoded(&rest[..end]), decoded(rest.get(end + 1..).unwrap_or_default()));
    assert!(!(feedback.contains('<') || is_shown_as_html && answer.contains('<')), "{text}");
    (if is_shown_as_html { decoded(&answer) } else { answer }, worth, decoded(&feedback))
}

fn gap(text: &str) -> Gap {
    let [weight, kind, answers] = text.split_once('}').unwrap().0.splitn(3, ':').collect::<Vec<_>>()[..] else {
        panic!("{text}")
    };
    let answers: Vec<_> = answers.split('~').map(|text| alternative(text, kind.starts_with("MULTI"))).collect();
    assert!(answers.len() > 1 && answers.iter().any(|answer| answer.1 == 100), "Moodle refuses {text}");
    assert!(kind != "NUMERICAL" || answers.iter().all(|answer| answer.0 == "*" || answer.0.parse::<f64>().is_ok()));
    Gap { weight: weight.parse().unwrap(), kind: kind.into(), answers }
}

impl Gap {
    pub fn right(&self) -> Vec<&str> {
        self.answers.iter().filter(|answer| answer.1 == 100).map(|answer| answer.0.as_str()).collect()
    }

    fn feedback(&self, typed: &str) -> &str {
        &self.answers.iter().find(|answer| answer.0 == typed || answer.0 == "*").unwrap().2
    }
}

pub fn questions(xml: &str) -> Vec<Question> {
    let (document, mut category) = (roxmltree::Document::parse(xml).unwrap(), String::new());
    let mut questions = Vec::new();
    for node in document.root_element().children().filter(|node| node.has_tag_name("question")) {
        let find = |name: &str| node.descendants().find(|inner| inner.has_tag_name(name));
        let text = |name: &str| {
            find(name).and_then(|found| found.first_element_child()?.text()).unwrap_or_default().to_owned()
        };
        let kind = node.attribute("type").unwrap().to_owned();
        if kind == "category" {
            category = text("category");
            continue;
        }
        let gaps = text("questiontext").split('{').skip(1).filter(|_| kind == "cloze").map(gap).collect();
        let has_png = find("file").is_some_and(|file| file.text().unwrap().starts_with("iVBORw0KGgo"));
        let grade = find("defaultgrade").unwrap().text().unwrap().into();
        questions.push(Question { kind, category: category.clone(), text: text("questiontext"), grade, gaps, has_png });
    }
    questions
}

fn quiz(sheet: &str) -> Vec<Question> {
    let folder = folder_with(&[("s.toml", sheet)]);
    succeed(folder.path(), "worksheet s.toml -o q.xml");
    questions(&read(folder.path().join("q.xml")))
}

#[test]
fn the_midterm_has_a_category_for_each_exercise_and_keeps_its_points() {
    let folder = folder_with(&[]);
    assert!(!succeed(folder.path(), "worksheet worksheets/midterm -o q.xml").err.contains("warning"));
    let all = questions(&read(folder.path().join("q.xml")));
    let listed: Vec<_> =
        all.iter().map(|own| (own.category.split("Exercise ").nth(1).unwrap(), &*own.kind, &*own.grade)).collect();
    let expected = [
        [("1. Pruning", "cloze", "7"); 4].as_slice(),
        &[("1. Pruning", "essay", "2")],
        &[("2. The Grundy function", "cloze", "6"); 4],
        &[("3. Nim", "cloze", "3"); 4],
        &[("4. A proof", "essay", "2")],
    ];
    assert_eq!(listed, expected.concat());
    // Ten values share 3 points, beside 3 for the branches and 1 for the move.
    assert_eq!(Vec::from_iter(all[0].gaps.iter().map(|gap| gap.weight)), [[3; 10].as_slice(), &[30, 10]].concat());
    assert!(
        all[0].has_png && all[0].text.contains("src=\"@@PLUGINFILE@@/figure.png\" alt=\"The tree"),
        "{}",
        all[0].text
    );
    assert_eq!([&*all[0].gaps[10].kind, &*all[5].gaps[10].kind], ["MULTIRESPONSE_H"; 2]);
}

#[test]
fn usual_mistakes_get_their_feedback_and_every_best_move_is_right() {
    let all = quiz(
        "[[exercise]]\ngame = 'tree'\ntree = '[[3, 12], [3, 4], [chance [1/4: 0, 3/4: 2], 9]]'\nalgorithm = 'expectimax'",
    );
    let [.., chance, _, best] = &all[0].gaps[..] else { panic!() };
    assert_eq!((chance.right(), best.right()), (vec!["1.5", "3/2", "1,5"], vec!["B", "C"]));
    assert!(chance.feedback("1").contains("plain mean") && chance.feedback("7").contains("weighted mean"));
    assert!(all[0].gaps[1].feedback("12").contains("MIN maximises"));

    let all = quiz(
        "[[exercise]]\ngame = 'tree'\ntree = '[[3, 5], [3, [1, 2]]]'\nalgorithm = 'alpha-beta'\ncut-on-ties = false",
    );
    assert!(all[0].gaps.last().unwrap().feedback("G").contains("right if ties are pruned"));
}

#[test]
fn a_users_words_make_no_gap_and_no_markup() {
    let sheet = r#"title = "A/B"
        [[exercise]]
        game = "digraph"
        arcs = '"=a~b#}" -> "<b>&", "%50%{1:SA:=x}\\"'
        text = 'Type {1:SA:=x}, $\{a\}$ or `]]>`.'
        algorithm = "terminals""#;
    let all = quiz(sheet);
    assert!(all[0].category.contains("/A//B/") && all[0].gaps.len() == 3);
    assert_eq!(all[0].gaps[0].right(), ["<b>&", "%50%{1:SA:=x}\\"]);
    assert!(decoded(&all[0].text).contains(r"Type {1:SA:=x}, \(\{a\}\)"));
}
