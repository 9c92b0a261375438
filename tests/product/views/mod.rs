//! Which view a digraph gets, and that each view shows the truth.

mod seen;

use std::collections::BTreeSet;

use self::seen::{NOW, RESULT, Seen};
use crate::kernel_properties::as_toml;
use crate::support::*;

const ALGORITHMS: [&str; 4] = ["levels", "terminals", "grundy", "retrograde"];
const NIM: &str = "game = 'nim'\npiles = [1, 2, 3]\n";

/// A digraph whose vertices are `v0`, `v1` and so on. Arcs lead to higher numbers, and `v0` reaches every vertex.
struct Dag(Vec<Vec<usize>>);

impl Dag {
    /// No arc passes more than `reach` vertices.
    fn random(vertices: usize, arcs: usize, reach: usize) -> Self {
        let mut state = 7_u64;
        let mut below = |bound: usize| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            (state >> 33) as usize % bound
        };
        let mut chosen = BTreeSet::new();
        for turn in 1.. {
            let to = if turn < vertices { turn } else { 1 + below(vertices - 1) };
            chosen.insert((to - 1 - below(to.min(reach)), to));
            if chosen.len() == arcs {
                break;
            }
        }
        Self((0..vertices).map(|x| chosen.iter().filter(|arc| arc.0 == x).map(|arc| arc.1).collect()).collect())
    }

    fn small() -> Self {
        Self::random(16, 24, 6)
    }

    fn large() -> Self {
        Self::random(130, 260, 40)
    }

    fn seen(&self, keys: &str, algorithm: &str) -> Vec<Seen> {
        seen(&format!("{}{keys}", as_toml(&self.0)), algorithm)
    }

    fn result(&self, keys: &str, algorithm: &str) -> Seen {
        self.seen(&format!("detail = 'result'\n{keys}"), algorithm).remove(0)
    }

    /// By vertex, where `rule` gives a vertex's value from those of its successors.
    fn values(&self, rule: impl Fn(&[usize]) -> usize) -> Vec<usize> {
        let mut values = vec![0; self.0.len()];
        for x in (0..self.0.len()).rev() {
            values[x] = rule(&self.0[x].iter().map(|&y| values[y]).collect::<Vec<_>>());
        }
        values
    }

    fn grundy(&self) -> Vec<usize> {
        self.values(|next| (0..).find(|value| !next.contains(value)).unwrap())
    }

    fn levels(&self) -> Vec<usize> {
        self.values(|next| next.iter().max().map_or(0, |highest| highest + 1))
    }

    fn arcs(&self) -> BTreeSet<(usize, usize)> {
        self.0.iter().enumerate().flat_map(|(x, next)| next.iter().map(move |&y| (x, y))).collect()
    }
}

fn id(name: &str) -> usize {
    name[1..].parse().unwrap()
}

fn seen(toml: &str, algorithm: &str) -> Vec<Seen> {
    frames(toml, algorithm).iter().map(|frame| Seen::in_frame(frame)).collect()
}

fn arcs(seen: &Seen) -> BTreeSet<(usize, usize)> {
    seen.arcs.keys().map(|(from, to)| (id(from), id(to))).collect()
}

fn sample(name: &str, arguments: &str) -> Vec<Seen> {
    drawn(name, &read(project("tests/samples/drawings").join(name)), arguments)
}

fn drawn(name: &str, text: &str, arguments: &str) -> Vec<Seen> {
    let folder = folder_with(&[(name, text)]);
    succeed(folder.path(), &format!("frames {name} -o out {arguments}"));
    let out = folder.path().join("out");
    listing(&out).iter().map(|frame| Seen::in_frame(&read(out.join(frame)))).collect()
}

#[test]
fn sixty_vertices_are_drawn_with_their_names_and_all_150_arcs() {
    let dag = Dag::random(60, 150, 20);
    let result = dag.result("", "grundy");
    assert_eq!((result.named(), arcs(&result)), (60, dag.arcs()));
}

#[test]
fn nim_keeps_all_its_arcs_quiet_and_those_of_the_step_bright() {
    for algorithm in ["levels", "grundy", "retrograde"] {
        let mut bright_steps = 0;
        for step in seen(NIM, algorithm) {
            assert_eq!((step.named(), step.arcs.len()), (24, 72), "{algorithm}: {}", step.caption);
            let (bright, quiet): (Vec<_>, Vec<_>) =
                step.arcs.values().partition(|pen| [NOW, RESULT].contains(&pen.colour.as_str()));
            assert!(quiet.len() > 40 && bright.iter().all(|pen| pen.width > 1.5 * quiet[0].width), "{}", step.caption);
            bright_steps += usize::from(!bright.is_empty());
        }
        assert!(bright_steps > 5, "{algorithm}");
    }
}

#[test]
fn a_result_has_an_arc_into_the_kernel_from_each_vertex_outside_it() {
    let dag = Dag::small();
    let grundy = dag.grundy();
    for algorithm in ALGORITHMS {
        let result = dag.result("", algorithm);
        let strategy = result.arcs_in(RESULT);
        assert!(strategy.iter().all(|(_, to)| grundy[id(to)] == 0), "{algorithm}");
        let mut tails: Vec<usize> = strategy.iter().map(|(from, _)| id(from)).collect();
        tails.sort_unstable();
        assert_eq!(tails, Vec::from_iter((0..grundy.len()).filter(|&x| grundy[x] > 0)), "{algorithm}");
    }
}

#[test]
fn levels_stand_in_labelled_columns_once_they_are_known() {
    let dag = Dag::small();
    let (levels, steps) = (dag.levels(), dag.seen("", "levels"));
    let grouped = steps.iter().position(|step| !step.remarks.is_empty()).unwrap();
    let found: Vec<(usize, usize)> =
        steps[grouped - 1].values.iter().map(|(name, level)| (id(name), level.parse().unwrap())).collect();
    assert!(found.len() == levels.len() && found.iter().all(|&(x, level)| level == levels[x]));
    for step in &steps[grouped..] {
        assert_eq!(arcs(step), dag.arcs());
        for (name, vertex) in &step.vertices {
            let distance = |x: f64| (x - vertex.centre.0).abs();
            let (heading, _) = step.remarks.iter().min_by(|a, b| distance(a.1).total_cmp(&distance(b.1))).unwrap();
            assert_eq!(heading.trim_start_matches("L = "), levels[id(name)].to_string(), "{name}");
        }
    }
}

#[test]
fn a_close_up_shows_the_position_and_its_successors_with_their_values_over_the_whole() {
    let dag = Dag::large();
    let (grundy, steps) = (dag.grundy(), dag.seen("detail = 'normal'", "grundy"));
    let mut subjects = BTreeSet::new();
    for step in steps.iter().filter(|step| step.dots > 0) {
        assert_eq!(step.dots, 130);
        let highest = step.vertices.iter().min_by(|a, b| a.1.centre.1.total_cmp(&b.1.centre.1)).unwrap();
        let x = id(highest.0);
        assert!(highest.1.is_orange && step.caption.contains(highest.0), "{}", step.caption);
        assert_eq!(arcs(step), dag.0[x].iter().map(|&y| (x, y)).collect());
        assert_eq!(step.named(), 1 + dag.0[x].len());
        for (name, vertex) in &step.vertices {
            assert_eq!(vertex.words, format!("{name} g = {}", grundy[id(name)]));
        }
        subjects.insert(x);
    }
    assert_eq!(subjects.len(), 130);
}

#[test]
fn every_step_on_a_large_digraph_shows_all_of_it_and_only_true_arcs() {
    let dag = Dag::large();
    for algorithm in ALGORITHMS {
        for detail in ["summary", "normal"] {
            let steps = dag.seen(&format!("detail = '{detail}'"), algorithm);
            for step in &steps {
                assert!(step.dots == 130 || step.vertices.len() == 130, "{algorithm}: {}", step.caption);
                assert!(arcs(step).is_subset(&dag.arcs()), "{algorithm}: {}", step.caption);
            }
            assert!(2 * steps.iter().filter(|step| step.dots > 0).count() > steps.len(), "{algorithm} {detail}");
        }
    }
}

#[test]
fn the_result_of_a_large_digraph_shows_the_whole_kernel_and_names_the_winning_move() {
    let dag = Dag::large();
    let grundy = dag.grundy();
    assert!(grundy[0] > 0);
    for algorithm in ALGORITHMS {
        let result = dag.result("", algorithm);
        assert_eq!((result.vertices.len(), arcs(&result)), (130, dag.arcs()));
        assert!(result.vertices.iter().all(|(name, vertex)| vertex.is_solid == (grundy[id(name)] == 0)), "{algorithm}");
        let (_, to) = result.arcs_in(RESULT).into_iter().find(|&(from, _)| from == "v0").unwrap();
        assert!(grundy[id(to)] == 0 && result.vertices[to].words.starts_with(to));
        assert!(result.caption.contains(&format!("moving to {to}")), "{}", result.caption);
    }
}

#[test]
fn the_view_that_is_asked_for_is_shown() {
    let middle = |dag: Dag, view: &str| {
        let mut steps = dag.seen(&format!("view = '{view}'\ndetail = 'summary'"), "grundy");
        steps.swap_remove(steps.len() / 2)
    };
    assert_eq!(middle(Dag::small(), "close-up").dots, 16);
    for view in ["auto", "whole", "window"] {
        let small = middle(Dag::small(), view);
        assert!(small.named() == 16 && small.dots == 0 && !small.says("Only a part"), "{view}");
    }
    let whole = middle(Dag::large(), "whole");
    assert_eq!((whole.vertices.len(), arcs(&whole)), (130, Dag::large().arcs()));
    let window = middle(Dag::large(), "window");
    assert!(window.named() < 130 && window.says(&format!("Only a part is shown: {} of the 130", window.named())));
}

#[test]
fn a_layout_that_does_not_fit_is_seen_through_a_window_until_the_result() {
    let steps = Dag::large().seen("layout = 'columns'\ndetail = 'summary'", "grundy");
    let (result, working) = steps.split_last().unwrap();
    assert!(working.iter().all(|step| step.says("Only a part is shown")));
    assert_eq!(result.vertices.len(), 130);
}

#[test]
fn northcotts_verdict_shows_every_position_and_the_winning_move() {
    let result = sample("northcott.toml", "-a retrograde --detail result").remove(0);
    // Each row has ten placings, and either player may be to move.
    assert!((150..=200).contains(&result.vertices.len()));
    // The gaps are 3 and 1, so as in Nim the first player makes them equal.
    let [start, to] = ["0,4,1,3,0", "2,4,1,3,1"];
    assert!(result.arcs_in(RESULT).contains(&(start, to)) && result.caption.contains(to), "{}", result.caption);
    assert!(result.vertices[start].words.starts_with(start) && result.vertices[to].words.starts_with(to));
}

#[test]
fn a_key_explains_exactly_the_marks_in_its_figure() {
    let mark = |text: &str| Some(text[text.find('[')?..=text.find(']')?].to_owned());
    let count_marks = |step: &Seen| {
        let (keys, tags): (Vec<&String>, Vec<&String>) =
            step.remarks.iter().map(|(text, _)| text).partition(|text| text.contains("description of position"));
        let names = step.vertices.values().map(|vertex| &vertex.words).chain(tags);
        let in_figure: BTreeSet<String> = names.filter_map(|text| mark(text)).collect();
        assert_eq!(in_figure, keys.iter().filter_map(|text| mark(text)).collect(), "{}", step.caption);
        in_figure.len()
    };
    for algorithm in ["grundy", "minimax"] {
        sample("orphan-key.dot", &format!("-a {algorithm}")).iter().for_each(|step| _ = count_marks(step));
    }
    let longer =
        read(project("tests/samples/drawings/orphan-key.dot")).replace("rather", "very, very, very, really rather");
    let counts = |view: &str| -> BTreeSet<usize> {
        drawn("g.dot", &longer, &format!("-a grundy --set view={view}")).iter().map(count_marks).collect()
    };
    assert_eq!(counts("auto"), [4].into());
    assert!(counts("close-up").contains(&0) && counts("close-up").contains(&3));
}

#[test]
fn a_digraph_with_few_vertices_but_too_many_arcs_gets_close_ups() {
    let steps = Dag::random(24, 200, 24).seen("", "grundy");
    assert!(steps[1..steps.len() - 1].iter().all(|step| step.dots == 24));
    assert_eq!(steps[steps.len() - 1].arcs.len(), 200);
}

#[test]
fn a_frame_of_521_vertices_shows_them_all_promptly() {
    let began = std::time::Instant::now();
    let result = sample("sparse-521.txt", "-a grundy --detail result").remove(0);
    assert_eq!(result.vertices.len(), 521);
    let window = sample("sparse-521.txt", "-a grundy --step 300 --set view=window").remove(0);
    assert!(window.says("of the 521 vertices") && !window.arcs.is_empty());
    assert!(began.elapsed().as_secs() < 20);
}
