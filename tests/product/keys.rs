//! Frames say what they show: the `data-` attributes of their groups.

use std::collections::BTreeSet;

use roxmltree::{Document, Node};

use crate::support::*;

fn groups<'a>(frame: &'a Document, attribute: &'a str) -> impl Iterator<Item = (&'a str, Node<'a, 'a>)> {
    frame.descendants().filter_map(move |node| Some((node.attribute(attribute)?, node)))
}

fn names<'a>(frame: &'a Document, attribute: &'a str) -> Vec<&'a str> {
    let mut names: Vec<&str> = groups(frame, attribute).map(|(name, _)| name).collect();
    names.sort();
    names
}

fn arcs<'a>(frame: &'a Document) -> Vec<(&'a str, &'a str)> {
    let mut arcs: Vec<_> =
        groups(frame, "data-from").map(|(from, arc)| (from, arc.attribute("data-to").unwrap())).collect();
    arcs.sort();
    arcs
}

fn words(group: Node) -> String {
    let texts = group.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|text| text.text().unwrap()).collect::<Vec<_>>().join(" ")
}

fn words_of(frame: &Document, attribute: &str, name: &str) -> String {
    words(groups(frame, attribute).find(|&(other, _)| other == name).unwrap().1)
}

fn written_frames(arguments: &str) -> Vec<String> {
    let folder = folder_with(&[]);
    succeed(folder.path(), &format!("frames -o out {arguments}"));
    let files = contents(&folder.path().join("out")).into_iter().filter(|(name, _)| name.ends_with(".svg"));
    files.map(|(_, bytes)| String::from_utf8(bytes).unwrap()).collect()
}

#[test]
fn every_frame_of_take_away_has_its_ten_vertices_and_twenty_four_arcs() {
    let piles: Vec<String> = (0..=9).map(|pile| pile.to_string()).collect();
    let moves = (0..=9_usize).flat_map(|from| (from.saturating_sub(3)..from).map(move |to| (from, to)));
    let moves: Vec<(&str, &str)> = moves.map(|(from, to)| (piles[from].as_str(), piles[to].as_str())).collect();
    assert_eq!((piles.len(), moves.len()), (10, 24));
    for frame in [written_frames("take-away -a grundy"), written_frames("take-away -a grundy --figure-only")].concat() {
        let frame = Document::parse(&frame).unwrap();
        assert_eq!(names(&frame, "data-vertex"), piles);
        assert_eq!(arcs(&frame), moves);
        for (name, vertex) in groups(&frame, "data-vertex") {
            assert_eq!(words(vertex), name);
            assert_eq!(vertex.parent().unwrap().attribute("data-part"), Some("figure"));
            let outline = vertex.first_element_child().unwrap();
            assert!(outline.has_tag_name("circle") && outline.has_attribute("stroke"), "{outline:?}");
        }
        for (_, arc) in groups(&frame, "data-from") {
            let paths = arc.children().filter(|node| node.has_tag_name("path"));
            assert_eq!(paths.map(|path| path.attribute("fill") == Some("none")).collect::<Vec<_>>(), [true, false]);
        }
    }
}

#[test]
fn a_value_goes_by_the_name_of_its_vertex() {
    let last = frames("game = 'take-away'\npile = 9", "grundy").pop().unwrap();
    let last = Document::parse(&last).unwrap();
    for pile in 0..=9 {
        assert_eq!(words_of(&last, "data-value", &pile.to_string()), (pile % 4).to_string());
    }
}

#[test]
fn a_slide_has_each_of_its_parts_once_and_nothing_outside_them() {
    for (name, algorithm) in [("take-away", "grundy"), ("two-ply", "alpha-beta"), ("cycles", "retrograde")] {
        let steps = steps(&format!("{name} -a {algorithm}"), "caption");
        let frames = written_frames(&format!("{name} -a {algorithm} --set panels=code,state,legend"));
        let frame = Document::parse(&frames[2]).unwrap();
        let parts = names(&frame, "data-part");
        for part in ["title", "figure", "code", "state", "legend", "caption", "formula", "number"] {
            assert_eq!(parts.iter().filter(|&&other| other == part).count(), 1, "{name}: {part}");
        }
        assert_eq!(words_of(&frame, "data-part", "caption"), steps[2]);
        let loose =
            frame.root_element().children().filter(|node| node.is_element() && !node.has_attribute("data-part"));
        assert_eq!(loose.map(|node| node.tag_name().name()).collect::<Vec<_>>(), ["title", "desc", "style", "rect"]);
    }
}

#[test]
fn a_tree_has_its_nodes_branches_and_cuts() {
    let last = frames("game = 'tree'\ntree = '[[3, 5], [2, 9]]'", "alpha-beta").pop().unwrap();
    let last = Document::parse(&last).unwrap();
    assert_eq!(names(&last, "data-vertex"), ["A", "B", "C", "D", "E", "F", "G"]);
    assert_eq!(arcs(&last), [("A", "B"), ("A", "C"), ("B", "D"), ("B", "E"), ("C", "F"), ("C", "G")]);
    assert_eq!(names(&last, "data-cut"), ["G"]);
    // A node's letter stands beside it, so it is no part of the node.
    assert_eq!([words_of(&last, "data-vertex", "B"), words_of(&last, "data-label", "B")], ["3", "B"]);
}

#[test]
fn keys_are_the_names_in_the_json_however_slides_show_them() {
    let long = "a name so long that it must be shortened ".repeat(4);
    let awkward = ["שלום", "<b> & 'c' \\\"d\\\"", long.trim()];
    let [first, second, third] = awkward;
    let digraph = format!("game = 'digraph'\narcs = '''\"{first}\" -> \"{second}\" -> \"{third}\"\n'''");
    let answer = solve(&digraph, "grundy");
    let in_json: BTreeSet<&str> = answer["values"].as_object().unwrap().keys().map(String::as_str).collect();
    let last = frames(&digraph, "grundy").pop().unwrap();
    assert_eq!(names(&Document::parse(&last).unwrap(), "data-vertex"), Vec::from_iter(in_json));

    let tree = format!("game = 'tree'\ntree = '''\"{first}\" = [\"{second}\" = 1, \"{third}\" = 2]'''");
    let last = frames(&tree, "minimax").pop().unwrap();
    let second = second.replace('\\', "");
    assert_eq!(arcs(&Document::parse(&last).unwrap()), [(first, second.as_str()), (first, third)]);
}

#[test]
fn no_key_comes_twice_in_a_frame_and_no_frame_has_an_id() {
    for arguments in [
        "wythoff --set piles=30,24 -a terminals --detail summary --step 4",
        "take-away --set pile=40 --set misere=true -a grundy --step 20",
        "random-tree --set height=7 -a alpha-beta --step 40",
        "tic-tac-toe-endgame -a alpha-beta --step 6",
        "chomp -a levels --step 9",
    ] {
        let frame = written_frames(arguments).remove(0);
        let frame = Document::parse(&frame).unwrap();
        let keys = frame.descendants().filter(|node| node.has_tag_name("g"));
        let keys: Vec<Vec<_>> =
            keys.map(|group| group.attributes().map(|key| (key.name(), key.value())).collect()).collect();
        assert_eq!(BTreeSet::from_iter(&keys).len(), keys.len(), "{arguments}");
        assert!(names(&frame, "data-vertex").len() > 5 && names(&frame, "id").is_empty(), "{arguments}");
    }
}
