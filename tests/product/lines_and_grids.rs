//! Positions that are numbers stand where their numbers say, so that the pattern of the solution can be seen.

use std::collections::{BTreeMap, BTreeSet};

use roxmltree::{Document, Node};

use crate::drawings::points_along;
use crate::support::*;

const RESULT_BLUE: &str = "#0068a5";

type Spot = (f64, f64);

/// A vertex, as a frame draws it.
struct Vertex {
    centre: Spot,
    /// Half its width and half its height, and the radius of its corners.
    half: Spot,
    radius: f64,
    is_blue: bool,
    texts: Vec<String>,
}

/// What a frame shows of a digraph.
struct Figure {
    vertices: BTreeMap<String, Vertex>,
    arcs: BTreeMap<(String, String), Vec<Spot>>,
    /// All the text of the slide.
    words: String,
}

impl Vertex {
    fn read(group: Node) -> Self {
        let outline = group.first_element_child().unwrap();
        let number = |name| outline.attribute(name).map_or(0.0, |value| value.parse::<f64>().unwrap());
        let (centre, half, radius) = if outline.has_tag_name("circle") {
            ((number("cx"), number("cy")), (number("r"), number("r")), number("r"))
        } else {
            let half = (number("width") / 2.0, number("height") / 2.0);
            ((number("x") + half.0, number("y") + half.1), half, number("rx"))
        };
        let texts = group.descendants().filter(|node| node.has_tag_name("text"));
        let texts = texts.map(|text| text.text().unwrap().into()).collect();
        let is_blue = group.children().any(|shape| shape.attribute("fill") == Some(RESULT_BLUE));
        Self { centre, half, radius, is_blue, texts }
    }

    /// How far `spot` lies outside it.
    fn distance(&self, (x, y): Spot) -> f64 {
        let beyond = |offset: f64, half: f64| (offset.abs() - half + self.radius).max(0.0);
        beyond(x - self.centre.0, self.half.0).hypot(beyond(y - self.centre.1, self.half.1)) - self.radius
    }
}

impl Figure {
    fn read(frame: &str) -> Self {
        let document = Document::parse(frame).unwrap();
        let vertex = |group: Node| Some((group.attribute("data-vertex")?.to_owned(), Vertex::read(group)));
        let arc = |group: Node| {
            let ends = (group.attribute("data-from")?.to_owned(), group.attribute("data-to")?.to_owned());
            let line = group.children().find(|path| path.attribute("fill") == Some("none"))?;
            Some((ends, points_along(line.attribute("d")?)))
        };
        Self {
            vertices: document.descendants().filter_map(vertex).collect(),
            arcs: document.descendants().filter_map(arc).collect(),
            words: texts(frame).join(" "),
        }
    }

    /// That of the result of `grundy`.
    fn solved(toml: &str) -> Self {
        Self::read(frames(&format!("detail = 'result'\n{toml}"), "grundy").last().unwrap())
    }

    fn at(&self, name: impl ToString) -> Spot {
        self.vertices[&name.to_string()].centre
    }

    fn blue(&self) -> BTreeSet<String> {
        self.vertices.iter().filter(|(_, vertex)| vertex.is_blue).map(|(name, _)| name.clone()).collect()
    }

    /// The greater p, the further right a vertex `p,q` stands, and the greater q, the higher.
    fn assert_is_grid(&self) {
        let place = |(name, vertex): (&String, &Vertex)| {
            let (p, q) = name.split_once(',').unwrap();
            ([p, q].map(|n| n.parse::<i32>().unwrap()), [vertex.centre.0, -vertex.centre.1])
        };
        let places: Vec<_> = self.vertices.iter().map(place).collect();
        for ((a, at_a), (b, at_b)) in places.iter().flat_map(|a| places.iter().map(move |b| (a, b))) {
            assert!([0, 1].into_iter().all(|i| (a[i] < b[i]) == (at_a[i] < at_b[i] - 1.0)), "{a:?} {b:?}");
        }
    }

    fn assert_arcs_can_be_followed(&self, case: &str) {
        for (ends, line) in &self.arcs {
            for (name, vertex) in self.vertices.iter().filter(|(name, _)| ![&ends.0, &ends.1].contains(name)) {
                assert!(line.iter().all(|&spot| vertex.distance(spot) > 0.0), "{ends:?} is behind {name}: {case}");
            }
            let earlier = self.arcs.iter().take_while(|(other, _)| *other < ends);
            for (other_ends, other) in earlier.filter(|(_, other)| may_meet(line, other)) {
                let is_near = |piece: &&[Spot]| other.windows(2).any(|others| gap_to(piece[0], others) < 1.5);
                let shared: f64 = line.windows(2).filter(is_near).map(|piece| gap(piece[0], piece[1])).sum();
                assert!(shared < 45.0, "{ends:?} runs along {other_ends:?} for {shared} px: {case}");
                assert!(gap(line[line.len() - 1], other[other.len() - 1]) > 3.0, "{ends:?}, {other_ends:?}: {case}");
            }
        }
    }
}

fn gap(a: Spot, b: Spot) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

/// Whether the boxes round two lines overlap.
fn may_meet(a: &[Spot], b: &[Spot]) -> bool {
    let axes: [fn(&Spot) -> f64; 2] = [|spot| spot.0, |spot| spot.1];
    let reaches = |a: &[Spot], b: &[Spot], axis| {
        a.iter().map(axis).fold(f64::MIN, f64::max) + 4.0 > b.iter().map(axis).fold(f64::MAX, f64::min)
    };
    axes.into_iter().all(|axis| reaches(a, b, axis) && reaches(b, a, axis))
}

/// From `spot` to the nearest point of a straight `piece`.
fn gap_to(spot: Spot, piece: &[Spot]) -> f64 {
    let (from, along) = (piece[0], (piece[1].0 - piece[0].0, piece[1].1 - piece[0].1));
    let share = ((spot.0 - from.0) * along.0 + (spot.1 - from.1) * along.1) / gap(along, (0.0, 0.0)).powi(2).max(1e-9);
    gap(spot, (from.0 + along.0 * share.clamp(0.0, 1.0), from.1 + along.1 * share.clamp(0.0, 1.0)))
}

fn sample(name: &str) -> String {
    read(project(&format!("tests/samples/{name}.toml")))
}

fn script(start: &str, moves: &str) -> String {
    format!("game = 'script'\nstart = {start}\nscript = 'fn moves(p) {{ let r = []; {moves} r }}'\n")
}

#[test]
fn first_to_100_shows_every_position_with_its_kernel_in_one_column() {
    let figure = Figure::solved(&sample("first-to-100"));
    assert!((0..=100).all(|n| figure.vertices[&n.to_string()].texts.contains(&n.to_string())));
    let kernel: BTreeSet<String> = (1..=100).step_by(11).map(|n| n.to_string()).collect();
    assert_eq!(figure.blue(), kernel);
    assert!(kernel.iter().all(|n| figure.at(n).0 == figure.at(1).0));
}

#[test]
fn empty_and_divide_is_a_grid_on_which_both_odd_is_the_kernel() {
    let toml = sample("empty-and-divide");
    let figure = Figure::solved(&toml);
    figure.assert_is_grid();
    let splits = (1..6).flat_map(|p| (1..=6 - p).map(move |q| (p, q)));
    assert_eq!(figure.vertices.len(), splits.clone().count() + 1);
    let both_odd = splits.filter(|(p, q)| p % 2 == 1 && q % 2 == 1).map(|(p, q)| format!("{p},{q}"));
    assert_eq!(figure.blue(), both_odd.collect());
    for name in figure.vertices.keys().filter(|name| !figure.blue().contains(*name)) {
        assert!(figure.arcs.keys().any(|(from, to)| from == name && figure.blue().contains(to)), "{name}");
    }

    let outcome = run_with("g.toml", format!("symmetry = true\n{toml}"), "solve g.toml");
    assert!(outcome.err.contains("g.toml:1: `symmetry` has no effect"), "{}", outcome.err);
}

#[test]
fn wythoff_from_20_and_20_shows_its_two_rays() {
    let figure = Figure::solved("game = 'wythoff'\npiles = [20, 20]");
    assert_eq!(figure.vertices.len(), 21 * 21);
    figure.assert_is_grid();
    let pairs = [(0, 0), (1, 2), (3, 5), (4, 7), (6, 10), (8, 13), (9, 15), (11, 18), (12, 20)];
    assert_eq!(figure.blue(), pairs.iter().flat_map(|(p, q)| [format!("{p},{q}"), format!("{q},{p}")]).collect());
    let diagonal = [figure.at("20,20"), figure.at("0,0")];
    let (winning, cell) = (&figure.arcs[&("20,20".into(), "0,0".into())], gap(figure.at("1,1"), diagonal[1]));
    assert!(winning.iter().all(|&spot| gap_to(spot, &diagonal) < cell));
}

#[test]
fn a_script_of_one_number_is_a_line_in_the_direction_of_play() {
    let down = Figure::solved(&script("9", "for k in [1, 3] { if k <= p { r.push(p - k); } }"));
    let up = Figure::solved(&script("0", "for k in [1, 3] { if p + k <= 9 { r.push(p + k); } }"));
    for n in 0..9 {
        assert!(down.at(n).0 > down.at(n + 1).0 && down.at(n).1 == down.at(9).1);
        assert!(up.at(n).0 < up.at(n + 1).0 && up.at(n).1 == up.at(9).1);
    }
    assert_eq!([down.arcs.len(), up.arcs.len()], [9 + 7; 2]);
}

#[test]
fn a_script_of_three_numbers_has_a_table_for_each_value_of_one() {
    let nim = "for i in 0..3 { for n in 0..p[i] { let q = p; q[i] = n; r.push(q); } }";
    let figure = Figure::solved(&script("[3, 5, 6]", nim));
    assert_eq!(figure.vertices.len(), 4 * 6 * 7);
    for p in 0..=3 {
        assert!(figure.words.contains(&format!("p = {p}")));
        for (q, r) in (0..=5).flat_map(|q| (0..=6).map(move |r| (q, r))) {
            let vertex = &figure.vertices[&format!("{p},{q},{r}")];
            assert_eq!(vertex.centre, (figure.at(format!("{p},{q},0")).0, figure.at(format!("{p},0,{r}")).1));
            assert_eq!(vertex.texts, [(p ^ q ^ r).to_string()]);
        }
    }
}

#[test]
fn a_line_keeps_every_arc_well_past_seventy() {
    for (pile, takes) in [(21, &[1, 2, 3][..]), (30, &[1, 2, 3]), (40, &[1, 3, 4]), (20, &[1, 2, 3, 4, 5])] {
        let figure = Figure::solved(&format!("game = 'subtraction'\npile = {pile}\ntakes = {takes:?}"));
        assert_eq!(figure.arcs.len(), takes.iter().map(|take| pile + 1 - take).sum::<usize>(), "{pile} {takes:?}");
    }
}

#[test]
fn numbers_that_would_show_neither_arcs_nor_a_period_are_drawn_as_any_digraph() {
    let figure = Figure::solved(&script("1", "if p < 26 { r.push(p + 1); r.push(2 * p); }"));
    assert_eq!(figure.arcs.len(), 2 * 25 - 1);
}

#[test]
fn the_rows_of_a_long_line_line_up_with_its_period() {
    for (pile, most) in [(30, 3), (45, 2), (130, 5), (400, 6)] {
        let figure = Figure::solved(&format!("game = 'take-away'\npile = {pile}\nmax-take = {most}"));
        assert_eq!(figure.vertices.len(), pile + 1);
        let mut remainders = BTreeMap::new();
        for n in 0..=pile {
            assert_eq!(*remainders.entry(figure.at(n).0 as i64).or_insert(n % (most + 1)), n % (most + 1), "{pile}");
        }
        assert!(remainders.len() < pile, "{pile}");
    }
}

#[test]
fn a_very_long_run_keeps_its_table_for_the_result() {
    let frames = frames("game = 'take-away'\npile = 600", "grundy");
    assert!(Figure::read(&frames[300]).vertices.len() < 10);
    let result = Figure::read(frames.last().unwrap());
    assert_eq!(result.blue(), (0..=600).step_by(4).map(|n| n.to_string()).collect());
}

#[test]
fn arcs_can_be_followed_and_a_slide_says_when_it_leaves_some_out() {
    let rook = "if p[0] > 0 { r.push([p[0] - 1, p[1]]); } if p[1] > 1 { r.push([p[0], p[1] - 2]); }";
    let games = [
        "game = 'take-away'\npile = 21".into(),
        "game = 'take-away'\npile = 12\nmax-take = 5\nmisere = true".into(),
        "game = 'subtraction'\npile = 26\ntakes = [2, 5, 7]".into(),
        "game = 'wythoff'\npiles = [5, 4]".into(),
        "game = 'wythoff'\npiles = [12, 12]".into(),
        script("[5, 6]", rook),
        sample("empty-and-divide").replace("lang = \"es\"", ""),
        sample("first-to-100").replace("lang = \"es\"", ""),
    ];
    for toml in games {
        let answer = solve(&toml, "grundy");
        let frames = frames(&toml, "grundy");
        for frame in [1, 2, 3].map(|third| &frames[third * (frames.len() - 1) / 3]) {
            let figure = Figure::read(frame);
            figure.assert_arcs_can_be_followed(&toml);
            let game_arcs = figure.arcs.keys().filter(|(_, to)| to.starts_with(|c: char| c.is_ascii_digit())).count();
            assert_eq!(answer["moves"] != game_arcs, figure.words.contains("only this step’s"), "{toml}");
        }
    }
}
