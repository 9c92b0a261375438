//! Two hundred variants, each solved again here from its definitions, against the key, the page and the quiz.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde_json::{Value, json};

use crate::moodle::{self, Gap};
use crate::painted::pdf;
use crate::support::*;

const SHEET: &str = r#"
variants = 200

[[exercise]]
game = "tree"
tree = "[[[5, 9], [7, 2]], [[3, -4], [8, 1]], [6, [0, 10, 2]]]"
vary = "payoffs"
algorithm = "alpha-beta"
require = { min-cuts = 1 }
question = [{ ask = "values" }, { ask = "value" }, { ask = "pruned" }, { ask = "best-move" }]

[[exercise]]
game = "digraph"
arcs = "a -> b, c, d; b -> e, f; c -> f; d -> f, g; e -> g; f -> g"
coordinates = { a = [0, 1], b = [1, 0], c = [1, 1], d = [1, 2], e = [2, 0], f = [2, 1], g = [3, 1] }
vary = "arcs"
algorithm = "grundy"
question = [{ ask = "values" }, { ask = "kernel" }, { ask = "winner" }, { ask = "winning-moves" }]
"#;

/// A tree with its nodes lettered breadth first, and what alpha-beta leaves on it.
#[derive(Default)]
struct Searched {
    children: BTreeMap<char, Vec<char>>,
    payoffs: BTreeMap<char, i64>,
    returned: BTreeMap<char, i64>,
    pruned: BTreeSet<char>,
}

impl Searched {
    fn of(tree: &Value) -> Self {
        let (mut own, mut letters, mut queue) = (Self::default(), 'B'..='Z', VecDeque::from([('A', tree)]));
        while let Some((name, node)) = queue.pop_front() {
            own.payoffs.extend(node.as_i64().map(|payoff| (name, payoff)));
            for (child, letter) in node.as_array().into_iter().flatten().zip(letters.by_ref()) {
                own.children.entry(name).or_default().push(letter);
                queue.push_back((letter, child));
            }
        }
        own.search('A', 1, [-99, 99]);
        own
    }

    /// In the negamax form, which the program does not use.
    fn search(&mut self, node: char, sign: i64, [alpha, beta]: [i64; 2]) -> i64 {
        let Some(children) = self.children.get(&node).cloned() else { return sign * self.payoffs[&node] };
        let mut best = -99;
        for child in children {
            if best >= beta {
                self.pruned.insert(child);
            } else {
                best = best.max(-self.search(child, -sign, [-beta, -alpha.max(best)]));
            }
        }
        self.returned.insert(node, sign * best);
        best
    }

    fn minimax(&self, node: char, sign: i64) -> i64 {
        let best =
            |children: &Vec<char>| children.iter().map(|&child| sign * self.minimax(child, -sign)).max().unwrap();
        self.children.get(&node).map_or_else(|| self.payoffs[&node], |children| sign * best(children))
    }
}

/// One variant of one exercise, in each output.
struct Outputs<'a> {
    key: &'a Value,
    printed: &'a str,
    page: &'a Value,
    gaps: &'a [Gap],
}

impl Outputs<'_> {
    /// What the page takes to be right at each control with this `hook`, by name.
    fn on_page(&self, hook: &str) -> BTreeMap<String, String> {
        let attribute = format!(" {hook}=\"");
        let controls = self.page["html"].as_str().unwrap().split(&attribute).skip(1).map(|rest| {
            let [name, _, index, ..] = rest.split('"').collect::<Vec<_>>()[..] else { panic!() };
            (
                name.to_owned(),
                self.page["entries"][index.parse::<usize>().unwrap()]["right"].as_str().unwrap().replace('−', "-"),
            )
        });
        controls.filter(|(_, right)| !right.is_empty()).collect()
    }

    fn answer(&self, question: usize) -> &Value {
        &self.key["questions"][question]["answer"]
    }

    fn assert_prints(&self, words: &str) {
        assert!(self.printed.contains(words), "{words} is not in {}", self.printed);
    }
}

fn check_tree(outputs: &Outputs) -> bool {
    let tree = Searched::of(&serde_json::from_str(outputs.key["game"]["tree"].as_str().unwrap()).unwrap());
    assert_eq!(Vec::from_iter(tree.children.values().map(Vec::len)), [3, 2, 2, 2, 2, 2, 2, 2, 3]);
    assert!(tree.payoffs.values().all(|payoff| (-4..=10).contains(payoff)) && !tree.pruned.is_empty());
    let values: BTreeMap<String, String> =
        tree.returned.iter().map(|(name, v)| (name.to_string(), v.to_string())).collect();
    assert!(values.iter().all(|(name, value)| outputs.answer(0)[name] == *value));
    assert_eq!(outputs.on_page("data-answer"), values);
    for (name, gap) in tree.children.keys().zip(outputs.gaps) {
        assert_eq!(gap.right()[0], values.get(&name.to_string()).map_or("x", String::as_str));
    }
    let [value, pruned, moves] = &outputs.gaps[9..] else { panic!() };
    assert_eq!((outputs.answer(1), value.right()[0]), (&json!(values["A"]), &*values["A"]));
    assert_eq!(tree.minimax('A', 1), tree.returned[&'A']);
    outputs.assert_prints(&format!("The value of A: {} (c)", values["A"].replace('-', "−")));

    let names: Vec<String> = tree.pruned.iter().map(char::to_string).collect();
    assert_eq!((outputs.answer(2), json!(pruned.right())), (&json!(names), json!(names)));
    assert_eq!(Vec::from_iter(outputs.on_page("data-prune").into_keys()), names);
    outputs.assert_prints(&format!("(to which nodes): {} (d)", names.join(", ")));

    let is_best = ['B', 'C', 'D'].map(|child| tree.minimax(child, -1) == tree.returned[&'A']);
    let best: Vec<&str> = ["B", "C", "D"].into_iter().zip(is_best).filter(|pair| pair.1).map(|pair| pair.0).collect();
    assert_eq!((moves.right(), &outputs.page["choices"][0]["right"]), (best.clone(), &json!(is_best)));
    assert_eq!(outputs.answer(3)[0], is_best.iter().position(|&is| is).unwrap());
    let others = if best.len() > 1 { format!(" (or {})", best[1..].join(" or ")) } else { String::new() };
    outputs.assert_prints(&format!("(to which node): {}{others}", best[0]));
    best.len() > 1
}

fn check_digraph(outputs: &Outputs) -> Vec<String> {
    let lines = outputs.key["game"]["arcs"].as_str().unwrap().lines().filter_map(|line| line.split_once(" -> "));
    let arcs: BTreeMap<&str, Vec<&str>> = lines.map(|(from, to)| (from, to.split(", ").collect())).collect();
    fn grundy(arcs: &BTreeMap<&str, Vec<&str>>, x: &str) -> usize {
        let seen: Vec<usize> = arcs.get(x).into_iter().flatten().map(|y| grundy(arcs, y)).collect();
        (0..).find(|value| !seen.contains(value)).unwrap()
    }
    let place = |x: &str| outputs.key["game"]["coordinates"][x].to_string();
    let joined = arcs.iter().flat_map(|(x, targets)| targets.iter().map(|y| BTreeSet::from([place(x), place(y)])));
    let shape = ["01 10", "01 11", "01 12", "10 20", "10 21", "11 21", "12 21", "12 31", "20 31", "21 31"];
    let ends = |pair: &str| pair.split(' ').map(|end| format!("[{},{}]", &end[..1], &end[1..])).collect();
    assert_eq!(BTreeSet::from_iter(joined), shape.map(ends).into());

    let names = ["a", "b", "c", "d", "e", "f", "g"];
    assert_eq!(*outputs.answer(0), json!(BTreeMap::from(names.map(|x| (x, grundy(&arcs, x))))));
    assert_eq!(outputs.on_page("data-answer"), names.map(|x| (x.into(), grundy(&arcs, x).to_string())).into());
    assert!(names.iter().zip(outputs.gaps).all(|(x, gap)| gap.right() == [grundy(&arcs, x).to_string()]));

    let kernel: Vec<&str> = names.into_iter().filter(|x| grundy(&arcs, x) == 0).collect();
    assert_eq!((outputs.answer(1), outputs.gaps[7].right()), (&json!(kernel), kernel.clone()));
    assert_eq!(Vec::from_iter(outputs.on_page("data-kernel").into_keys()), kernel);
    outputs.assert_prints(&format!("The kernel: {{{}}}", kernel.join(", ")));

    let winning: Vec<&str> = arcs["a"].iter().copied().filter(|y| kernel.contains(y)).collect();
    let (winner, moves) = if winning.is_empty() { ("second", vec!["none"]) } else { ("first", winning.clone()) };
    assert_eq!([outputs.answer(2), outputs.answer(3)], [&json!(winner), &json!(winning)]);
    assert_eq!([outputs.gaps[8].right(), outputs.gaps[9].right()], [vec![&*format!("{winner} player")], moves.clone()]);
    let ticks = arcs["a"].iter().map(|y| kernel.contains(y)).chain([winning.is_empty()]);
    assert_eq!(outputs.page["choices"][0]["right"][0], winner == "first");
    assert_eq!(outputs.page["choices"][1]["right"], json!(Vec::from_iter(ticks)));
    outputs.assert_prints(&format!(
        "Who wins from a? {winner} player (d) Winning moves from a, if any: {}",
        moves.join(", ")
    ));
    kernel.into_iter().map(String::from).collect()
}

#[test]
fn every_answer_of_two_hundred_variants_is_in_the_key_the_page_and_the_quiz_and_none_on_the_sheet() {
    let folder = folder_with(&[("s.toml", SHEET)]);
    for output in ["s.pdf", "s.html", "s.xml"] {
        succeed(folder.path(), &format!("worksheet s.toml -o {output}"));
    }
    let file = |name: &str| read(folder.path().join(name));
    let variants_in = |name: &str| {
        let pages = pdf::read(std::fs::read(folder.path().join(name)).unwrap())
            .iter()
            .map(|page| page.words())
            .collect::<Vec<_>>();
        pages.into_iter().filter(|words| words.contains("Exercise")).collect::<Vec<_>>()
    };
    let (key, html): (Value, _) = (serde_json::from_str(&file("s-key.json")).unwrap(), file("s.html"));
    let page: Value =
        serde_json::from_str(html.split("application/json\">").nth(1).unwrap().split("</script>").next().unwrap())
            .unwrap();
    let (quiz, printed) = (moodle::questions(&file("s.xml")), variants_in("s-key.pdf"));
    assert_eq!((quiz.len(), printed.len()), (400, 200));
    let outputs = |variant: usize, exercise: usize| Outputs {
        key: &key["variants"][variant]["exercises"][exercise],
        printed: &printed[variant],
        page: &page["exercises"][exercise]["variants"][variant],
        gaps: &quiz[200 * exercise + variant].gaps,
    };
    let ties = (0..200).filter(|&variant| check_tree(&outputs(variant, 0))).count();
    let kernels: BTreeSet<_> = (0..200).map(|variant| check_digraph(&outputs(variant, 1))).collect();
    assert!(ties > 5 && kernels.len() > 20, "{ties} ties, {} kernels", kernels.len());

    // Apart from the leaves and the variant's number, every student has the same words.
    let sheets = variants_in("s.pdf");
    let skeleton = |words: &String| {
        let mut words: Vec<String> = words
            .split(' ')
            .map(|word| if word.replace('−', "").parse::<u32>().is_ok() { "#" } else { word }.into())
            .collect();
        words.sort();
        words
    };
    assert_eq!((sheets.len(), BTreeSet::from_iter(sheets.iter().map(skeleton)).len()), (200, 1));
    assert!(skeleton(&sheets[0]).iter().filter(|word| *word == "#").count() <= 12 + 4, "{}", sheets[0]);
}
