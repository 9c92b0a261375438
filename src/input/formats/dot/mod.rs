//! Graphviz DOT: a digraph, or a game tree if its vertices carry the attribute `payoff`.

mod label;
mod lexer;
mod parser;

use std::collections::{HashMap, HashSet};

use self::lexer::Word;
use self::parser::{Attributes, Graph};
use super::{Content, Import};
use crate::error::Result;
use crate::graph::{Id, Payoff, Turn};
use crate::input::tree_notation::TypedNode;
use crate::limits;
use crate::settings::{Data, Excerpt, Setting};
use crate::text::notation;
use crate::text::wrap::one_line;

pub fn read(excerpt: &Excerpt) -> Result<Import> {
    let mut graph = parser::parse(excerpt)?;
    let (name, attributes) = (graph.name.clone(), std::mem::take(&mut graph.attributes));
    let is_tree = graph.vertices.iter().any(|(attributes, _)| attributes.contains_key("payoff"));
    let root = attributes.get("root").filter(|root| !is_tree && graph.arcs.names.contains(&root.text));
    let warning = drawn_otherwise(&graph);
    let mut import = Import::new(if is_tree { as_tree(&graph, excerpt)? } else { as_digraph(graph, excerpt)? });
    let place = |word: &Word| excerpt.place(word.written.clone());
    if let Some(title) = attributes.get("label") {
        import.set_text("title", &label::plain(title, "", &name, false), &place(title));
    }
    import.warnings.extend(warning);
    if let Some(first) = attributes.get("first") {
        import.set_text("root", &first.text, &place(first));
    }
    if let Some(root) = root {
        import.set_text("start", &root.text, &place(root));
    }
    if let Some(misere) = attributes.get("misere") {
        let flag = misere.text.parse().map_or_else(|_| Data::Text(misere.text.clone()), Data::Flag);
        import.settings.insert(Setting::made("misere", flag, &place(misere)));
    }
    Ok(import)
}

/// Graphviz draws some arcs turned round, without a head, or not at all. They are moves as written all the same.
fn drawn_otherwise(graph: &Graph) -> Option<String> {
    let misleads = |(key, word): (&&str, &Word)| {
        (*key == "dir" && word.text != "forward") || (*key == "style" && word.text.contains("invis"))
    };
    let arcs = graph
        .arcs
        .arcs
        .keys()
        .filter(|arc| graph.arc_attributes.get(arc).is_some_and(|attributes| attributes.iter().any(misleads)));
    let arcs: Vec<String> =
        arcs.map(|&(from, to)| format!("{} -> {}", graph.arcs.names[from], graph.arcs.names[to])).collect();
    (!arcs.is_empty()).then(|| {
        format!(
            "`dir` and `style=invis` only change the drawing, so these count as moves, as written: {}",
            notation::list(&arcs, 6)
        )
    })
}

fn as_digraph(Graph { name, mut arcs, vertices, .. }: Graph, excerpt: &Excerpt) -> Result<Content> {
    let mut places = Vec::new();
    for (x, (attributes, written)) in vertices.iter().enumerate() {
        if arcs.names[x].trim().is_empty() {
            return Err(excerpt.error(written.clone(), "this vertex has an empty name").hint("name it, or remove it"));
        }
        // Without a label, Graphviz shows the name, and reads escapes in it too.
        let own = Word { text: arcs.names[x].clone(), ..Word::default() };
        let is_record = attributes.get("shape").is_some_and(|shape| shape.text.ends_with("record"));
        arcs.labels.insert(x, label::plain(attributes.get("label").unwrap_or(&own), &arcs.names[x], &name, is_record));
        places.extend(
            attributes.get("pos").filter(|pos| !pos.text.is_empty()).map(|pos| read_place(pos, excerpt)).transpose()?,
        );
    }
    // As for neato, a few pinned vertices are only a hint.
    let distinct: HashSet<[u64; 2]> = places.iter().map(|&(x, y)| [x, y].map(f64::to_bits)).collect();
    arcs.coordinates = Some(places).filter(|_| distinct.len() == vertices.len());
    Ok(Content::Digraph(arcs))
}

/// Graphviz's y grows upwards.
fn read_place(pos: &Word, excerpt: &Excerpt) -> Result<(f64, f64)> {
    let number = |text: &str| text.trim().parse::<f64>().ok().filter(|number| number.is_finite());
    match pos.text.trim().trim_end_matches('!').split(',').map(number).collect::<Vec<_>>()[..] {
        [Some(x), Some(y), ..] => Ok((x + 0.0, 0.0 - y)),
        _ => Err(excerpt.error(pos.written.clone(), "`pos` must be two numbers").hint("for example, `pos=\"120,40\"`")),
    }
}

/// The tree's nodes, parents first.
fn as_tree(graph: &Graph, excerpt: &Excerpt) -> Result<Content> {
    const SHAPE: &str =
        "with `payoff` attributes, the digraph must be a tree: one root, and one arc into each other vertex";
    let mut children = vec![Vec::new(); graph.vertices.len()];
    let mut parents = vec![None; graph.vertices.len()];
    for (&(from, to), written) in &graph.arcs.arcs {
        if parents[to].replace(from).is_some() {
            return Err(excerpt.error(written.clone(), "this is a second arc into its vertex").hint(SHAPE));
        }
        children[from].push(to);
    }
    let mut order: Vec<Id> = parents.iter().position(Option::is_none).into_iter().collect();
    let label = |(x, (attributes, _)): (Id, &(Attributes, _))| {
        let label = one_line(&label::plain(attributes.get("label")?, &graph.arcs.names[x], &graph.name, false));
        Some(label)
            .filter(|label| !label.is_empty() && attributes.get("payoff").is_none_or(|payoff| payoff.text != *label))
    };
    let shown: Vec<Option<String>> = graph.vertices.iter().enumerate().map(label).collect();
    let mut uses: HashMap<&String, usize> = HashMap::new();
    shown.iter().flatten().for_each(|label| *uses.entry(label).or_default() += 1);
    let mut nodes = Vec::new();
    while let Some(&x) = order.get(nodes.len()) {
        let arc = parents[x].and_then(|parent| graph.arc_attributes.get(&(parent, x)));
        let mut node = read_node(graph, x, arc.unwrap_or(&Attributes::new()), excerpt)?;
        // Under chance, a label such as `1/4` is the probability, as it is in a typed tree.
        let player = parents[x].and_then(|parent| graph.vertices[parent].0.get("player"));
        node.label_is_quoted = !player.is_some_and(|player| player.text.eq_ignore_ascii_case("chance"));
        node.name =
            shown[x].clone().filter(|label| uses[label] == 1 && !graph.arcs.names.contains(label)).or(node.name);
        if node.payoff.is_some() != children[x].is_empty() {
            return Err(excerpt
                .error(node.written, "each leaf needs a `payoff`, and no other vertex has one")
                .hint("for example, `b [payoff=3]`"));
        }
        node.children = (order.len()..order.len() + children[x].len()).collect();
        order.extend(&children[x]);
        nodes.push(node);
    }
    let reached: HashSet<Id> = order.into_iter().collect();
    match (0..parents.len()).find(|x| !reached.contains(x)) {
        Some(x) => Err(excerpt.error(graph.vertices[x].1.clone(), "this vertex is not under the root").hint(SHAPE)),
        None => Ok(Content::Tree(nodes)),
    }
}

fn read_node(graph: &Graph, x: Id, arc: &Attributes, excerpt: &Excerpt) -> Result<TypedNode> {
    let (attributes, written) = &graph.vertices[x];
    let numbers = |word: Option<&Word>| -> Result<Vec<Payoff>> {
        let Some(word) = word else { return Ok(Vec::new()) };
        let wrong =
            |message: String| excerpt.error(word.written.clone(), message).hint("write a number such as 3 or \"1/2\"");
        word.text.split(',').map(|number| number.trim().parse().map_err(wrong)).collect()
    };
    let (payoffs, probability) = (numbers(attributes.get("payoff"))?, arc.get("probability").or(arc.get("prob")));
    let mut node = TypedNode {
        name: Some(one_line(&graph.arcs.names[x])),
        move_label: arc
            .get("label")
            .map(|word| one_line(&label::plain(word, "", &graph.name, false)))
            .filter(|label| !label.is_empty()),

        probability: numbers(probability)?.pop(),
        estimate: numbers(attributes.get("estimate"))?.pop(),
        payoff: payoffs.first().copied(),
        payoffs: if payoffs.len() > 1 { payoffs } else { Vec::new() },
        is_fraction: [attributes.get("payoff"), probability].iter().flatten().any(|word| word.text.contains('/')),
        written: written.clone(),
        ..TypedNode::default()
    };
    if let Some(word) = attributes.get("player") {
        node.turn = Turn::CHOICES.iter().find(|(name, _)| name.eq_ignore_ascii_case(&word.text)).map(|&(_, turn)| turn);
        node.player = word
            .text
            .parse::<usize>()
            .ok()
            .filter(|&number| number <= limits::PLAYERS.most())
            .and_then(|number| number.checked_sub(1));
        if node.turn.is_none() && node.player.is_none() {
            return Err(excerpt
                .error(word.written.clone(), "unknown player")
                .hint("write max, min, chance or a number from 1"));
        }
    }
    Ok(node)
}
