//! Nothing in a tree's drawing collides, whatever its shape and labels. Only what is painted is measured.

use std::cell::Cell;

use proptest::prelude::*;

use super::TreeStory;
use super::figure::Figure;
use super::inside::{Holding, Inside};
use super::lettering::Lettering;
use super::metrics::Metrics;
use super::on_paper;
use super::room::length_within;
use super::view::{Extent, View};
use crate::algorithms::{self, Conventions};
use crate::compose::Theme;
use crate::compose::panels::Needs;
use crate::compose::slide::Stage;
use crate::game::options;
use crate::game::search_options::{Names, Shapes};
use crate::graph::{Labels, SearchNode, Tree, Turn};
use crate::layout::BLANK;
use crate::limits::Limits;
use crate::rules::random_tree::RandomTree;
use crate::rules::{Expense, Rules, Unfolded};
use crate::run::{self, Tracing};
use crate::scene::{Annotation, Canvas, Curve, Key, Operation, Point, Rect};
use crate::text::Lang;
use crate::text::wrap::MIN_SIZE;
use crate::trace::{Detail, Recorder, State, Step, Trace};

const MOVES: [&[&str]; 4] = [
    &[""],
    &["1", "2", "3"],
    &["L", "", "cooperate", "go left", "W"],
    &["x-0 o-- -x-", "take two pieces", "a", "overcompensation"],
];
/// The least distance at which two branches read as two.
const APART: f64 = 5.0;
/// Of the text on Letter paper, turned on its side.
const PAGE_WIDTH: f64 = 1116.0;

fn grown(seed: u64, [branching, height]: [u64; 2], moves: &[&str]) -> Tree {
    let rules =
        RandomTree { branching: 1..=branching, height: 1..=height, payoffs: -120..=120, seed, players: Vec::new() };
    let limits = Limits::default();
    let source = Unfolded {
        rules: &rules,
        start: rules.start().unwrap(),
        root_turn: Turn::Max,
        misere: false,
        symmetry: false,
        depth: None,
        limits: &limits,
        expense: Expense::new(&limits).into(),
    };
    let count = Cell::new(seed as usize);
    let describe = |_: &SearchNode, parent: Option<&SearchNode>| {
        let label = moves[count.replace(count.get() + 1) % moves.len()];
        Labels { move_label: (parent.is_some() && !label.is_empty()).then(|| label.into()), ..Labels::default() }
    };
    Tree::grow(&source, usize::MAX, describe).unwrap().unwrap()
}

fn trees() -> impl Strategy<Value = Tree> {
    let shapes = prop::sample::select(&[[2, 5], [2, 9], [3, 3], [3, 5], [5, 2], [6, 3], [14, 2], [30, 1]][..]);
    (0..1000_u64, shapes, prop::sample::select(&MOVES[..])).prop_map(|(seed, shape, moves)| grown(seed, shape, moves))
}

fn alpha_beta(tree: &Tree) -> Trace {
    let method = algorithms::find("alpha-beta").unwrap().search().unwrap();
    let conventions = Conventions {
        cut_on_ties: true,
        fail_hard: false,
        update_first: false,
        compares_bounds: false,
        window: Conventions::FULL_WINDOW,
        ..Conventions::USUAL
    };
    let run = |trace: &mut Recorder<Tree>| (method.run)(tree, &conventions, trace);
    Recorder::record(tree, Some(Detail::Normal), &Limits::default(), run).unwrap().1
}

/// What a canvas paints, each with the innermost key round it.
#[derive(Default)]
struct Painted<'a> {
    texts: Vec<(Option<&'a Key>, &'a str, Rect)>,
    nodes: Vec<(&'a str, Curve)>,
    branches: Vec<(&'a str, &'a Curve)>,
    tags: Vec<Rect>,
}

impl<'a> Painted<'a> {
    fn new(canvas: &'a Canvas) -> Self {
        let (mut painted, mut keys) = (Self::default(), Vec::<Option<&Key>>::new());
        for operation in canvas.operations() {
            match (operation, keys.last().copied().flatten()) {
                (Operation::Begin { key, .. }, _) => keys.push(key),
                (Operation::End, _) => drop(keys.pop()),
                (Operation::Text(text), key) => {
                    assert!(text.style.size >= MIN_SIZE);
                    painted.texts.push((key, &text.text, text.bounds()));
                }
                (Operation::Box { frame, radius, .. }, Some(Key::Vertex(name))) => {
                    painted.nodes.push((name, Curve::rounded_box(frame, radius)));
                }
                (Operation::Path { curve, .. }, Some(Key::Vertex(name))) => painted.nodes.push((name, curve.clone())),
                (Operation::Path { curve, .. }, Some(Key::Arc { to, .. })) => painted.branches.push((to, curve)),
                (Operation::Box { frame, .. }, Some(Key::Annotation(Annotation::Bounds, _))) => {
                    painted.tags.push(frame)
                }
                _ => {}
            }
        }
        painted
    }

    fn assert_texts_are_clear(&self, area: Rect) {
        let borders: Vec<Vec<Point>> = self.nodes.iter().map(|(_, outline)| outline.samples(4.0).collect()).collect();
        for (at, &(key, text, frame)) in self.texts.iter().enumerate() {
            assert!(area.grown(1.0).holds(frame), "{text} leaves the area");
            for (_, other, other_frame) in &self.texts[..at] {
                assert!(!frame.overlaps(*other_frame), "{text} touches {other}");
            }
            for ((name, outline), border) in self.nodes.iter().zip(&borders) {
                let is_own = key == Some(&Annotation::Value.of(name));
                let is_near = !is_own && outline.bounds().unwrap().overlaps(frame);
                assert!(
                    !is_near || !border.iter().any(|&p| frame.holds(Rect::at(p))),
                    "{text} lies on the node {name}"
                );
            }
            let is_tag = matches!(key, Some(Key::Annotation(Annotation::Bounds, _)));
            assert!(is_tag || !self.tags.iter().any(|tag| tag.overlaps(frame)), "a tag covers {text}");
            if let Some(Key::Annotation(Annotation::BranchLabel, own)) = key {
                for (to, branch) in &self.branches {
                    assert_eq!(crosses(branch, frame), to == own, "{text}, to {own}, and the branch to {to}");
                }
            }
        }
    }

    fn assert_branches_are_clear(&self) {
        for (to, branch) in &self.branches {
            for (name, outline) in &self.nodes {
                assert!(!crosses(branch, outline.bounds().unwrap().grown(-0.5)), "the branch to {to} enters {name}");
            }
            // Siblings begin together, so they are compared where the first stretch ends.
            let near = Rect::around(branch.0[0][3], APART, APART);
            for (other, other_branch) in self.branches.iter().filter(|(other, _)| other != to) {
                assert!(!crosses(other_branch, near), "the branches to {to} and {other} run together");
            }
        }
    }

    fn has_name(&self, name: &str) -> bool {
        self.texts.iter().any(|&(key, text, _)| key == Some(&Annotation::Label.of(name)) && text == name)
    }
}

fn crosses(line: &Curve, frame: Rect) -> bool {
    line.0.iter().any(|&[from, .., to]| length_within([from, to], frame) > 0.0)
}

fn inside(tree: &Tree) -> Inside<'_> {
    Inside { tree, holding: Holding::Values, has_cards: false, hides_unread: false }
}

#[test]
fn long_moves_and_flat_branches_stay_apart_on_slides_and_on_paper() {
    for (file, algorithm, nodes, moves) in
        [("crowded-moves.efg", "backward-induction", 22, 21), ("edges-merge.tree", "alpha-beta", 36, 0)]
    {
        let game = crate::Game::open(format!("{}/tests/samples/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap().0;
        let (stage, algorithm) = (Stage::new(&game, true), algorithms::find(algorithm).unwrap());
        let story = TreeStory::new(&game, &stage, &[algorithm]).unwrap();
        let run = run::search(&game, &story.tree, algorithm.search().unwrap(), Tracing::AsChosen).unwrap();
        let (changes, state): (Vec<_>, _) = (run.trace.changes().cloned().collect(), run.trace.final_state());
        let paper = story
            .on_paper(
                Holding::of_run(algorithm.search().unwrap(), &run.answer),
                &changes,
                &state,
                game.options.search.shapes,
                PAGE_WIDTH,
            )
            .unwrap();

        let inside = story.inside(Holding::Values);
        let content = inside.widths(&changes);
        let (view, step) = (story.sequence("verdict-title", inside, &content).subject.view, Step::default());
        let slide =
            Figure { view: &view, theme: &Theme::PAPER, inside, state: &state, step: &step, has_blanks: false }.draw();
        for canvas in [paper, slide] {
            let painted = Painted::new(&canvas);
            painted.assert_texts_are_clear(canvas.bounds().unwrap());
            painted.assert_branches_are_clear();
            assert_eq!(painted.branches.len(), nodes - 1, "{file}");
            let is_move = |key: &&Key| matches!(key, Key::Annotation(Annotation::BranchLabel, _));
            let mut labels: Vec<&Key> = painted.texts.iter().filter_map(|text| text.0).filter(is_move).collect();
            labels.dedup();
            assert_eq!(labels.len(), moves, "{file}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(4), ..ProptestConfig::with_cases(100) })]

    #[test]
    fn nothing_collides_on_a_slide(
        tree in trees(),
        shapes in prop::sample::select(&[Shapes::Circles, Shapes::Triangles, Shapes::Squares][..]),
        names in prop::sample::select(&[Names::Auto, Names::Auto, Names::All, Names::None][..]),
        wanted in prop::sample::select(&[options::View::Auto, options::View::Auto, options::View::Window, options::View::CloseUp][..]),
        is_about_code: bool,
    ) {
        let (trace, lettering) = (alpha_beta(&tree), Lettering::new(&tree, false, Lang::ENGLISH));
        let (inside, mut state) = (inside(&tree), State::default());
        let content = inside.widths(trace.changes());
        let needs = Needs { panels: None, is_about_code, code_lines: 12, reserved: 0.0, is_wide: false, program_width: None };
        let mut view = View::new(Metrics::new(&tree, &lettering, &content, shapes, names), wanted, needs);
        let every_name = tree.names(tree.ids()).join(", ");
        for (at, step) in trace.steps.iter().enumerate() {
            state.apply(&step.changes);
            if at % (trace.steps.len() / 4).max(1) != 0 {
                continue;
            }
            view.follow(step);
            let figure = Figure { view: &view, theme: &Theme::PAPER, inside, state: &state, step, has_blanks: false };
            let mut canvas = figure.draw();
            canvas.append(figure.annotations(&every_name));
            let painted = Painted::new(&canvas);
            painted.assert_texts_are_clear(view.arrangement.figure);
            painted.assert_branches_are_clear();
            for (name, _) in &painted.nodes {
                prop_assert_eq!(painted.has_name(name), names != Names::None, "{}", name);
            }
            let is_drawn = |id: usize| painted.nodes.iter().any(|(name, _)| *name == tree.name(id));
            prop_assert!(step.current.iter().all(|&id| is_drawn(id)));
            prop_assert!(view.extent != Extent::Whole || tree.ids().all(is_drawn));
        }
    }

    #[test]
    fn nothing_collides_on_paper(tree in trees(), has_triangles: bool, width in 600.0..1100.0) {
        let (trace, lettering) = (alpha_beta(&tree), Lettering::new(&tree, false, Lang::ENGLISH));
        let (inside, state) = (inside(&tree), trace.final_state());
        let (content, shapes) = (inside.widths(trace.changes()), if has_triangles { Shapes::Triangles } else { Shapes::Squares });
        let tightest = Metrics { least_side: BLANK + 4.0, ..Metrics::new(&tree, &lettering, &content, shapes, Names::All) };
        let view = on_paper::fitted(tightest, width);
        prop_assert!(view.is_some() || tree.leaf_count() > 3);
        if let Some(view) = view {
            let step = Step::default();
            let canvas = Figure { view: &view, theme: &Theme::PAPER, inside, state: &state, step: &step, has_blanks: true }.draw();
            let painted = Painted::new(&canvas);
            painted.assert_texts_are_clear(view.arrangement.figure);
            painted.assert_branches_are_clear();
            prop_assert!(tree.ids().all(|id| painted.has_name(tree.name(id))));
        }
    }
}
