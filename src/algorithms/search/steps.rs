//! The steps that several searches tell alike.

use crate::graph::{Id, Payoff, Tree};
use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::{Step, Value};

/// A message about node `s`, with its name as `$s` and its player as `$turn`.
pub fn about(id: &str, tree: &Tree, s: Id) -> Phrase {
    Phrase::new(id).with("s", tree.name(s)).with("turn", tree[s].turn.name())
}

/// The pseudocode in this message, with the test of the depth if that cuts `tree` off anywhere.
pub fn pseudocode(message: Phrase, tree: &Tree) -> Phrase {
    message.with("estimates", tree.has_estimates()).with("depth", tree.height())
}

/// `C = 2`, or `C ≤ 2`, for a formula.
pub fn equation(tree: &Tree, s: Id, value: Value) -> String {
    format!("{} {} {}", tree.term(s), value.certainty.relation(), tree.show(value.amount))
}

/// Node `s` takes the value of its child number `best`: `D = min(H, I, J) = min(2, 3, −1) = −1`.
pub fn backed_up(tree: &Tree, s: Id, values: &[Value], best: usize) -> Step {
    let (name, operator) = (tree.term(s), tree[s].turn.operator());
    let children = tree[s].children.clone();
    let numbers: Vec<String> = values.iter().map(|value| value.typeset(tree.writes_fractions)).collect();
    let (names, result) = (tree.terms(children.clone()), &numbers[best]);
    let all_numbers = numbers.join(", ");
    let formula =
        Formula::from(format!("{name} = {operator}({}) = {operator}({all_numbers}) = {result}", names.join(", ")))
            .or(format!("{name} = {operator}({all_numbers}) = {result}"))
            .or(Formula::eliding(|keep| format!("{name} = {operator}({}) = {result}", notation::list(&names, keep))))
            .or(format!("{name} = {result}"));
    let chosen = children.start + best;
    let tied = tree.names(children.clone().zip(values).filter(|&(_, &value)| value == values[best]).map(|(c, _)| c));
    let caption = tree.with_move(about("tree-picks", tree, s), chosen).with_all("tied", tied);
    Step::new(caption, formula).about([s]).looking(s, children).settled_by([(s, chosen)]).deciding()
}

/// A call finds out, on its lines `@leaf` and `@depth`, whether `s` is a leaf.
pub fn leaf_tested(tree: &Tree, s: Id) -> Step {
    let step = match tree[s].ending {
        Some(ending) => {
            let caption = about(if ending.is_estimate { "search-estimate" } else { "search-leaf" }, tree, s);
            Step::new(caption, equation(tree, s, Value::exact(ending.payoff)))
        }
        None => Step::new(about("search-not-over", tree, s), format!("s = {}", tree.term(s))),
    };
    let lines: &[&str] = match tree[s].ending {
        Some(ending) if ending.is_estimate => &["depth"],
        None if tree.has_estimates() => &["leaf", "depth"],
        _ => &["leaf"],
    };
    step.on_lines(lines).about([s])
}

/// A step that looks from `s` at its children: `Γ(A) = {B, C}`.
pub fn children_step(caption: Phrase, tree: &Tree, s: Id) -> Step {
    let children = tree[s].children.clone();
    let formula = Formula::set(&format!("Γ({})", tree.term(s)), &tree.names(children.clone()));
    Step::new(caption, formula).about([s]).looking(s, children)
}

/// Asks what `s` is worth, with its children picked out.
pub fn value_question(tree: &Tree, s: Id) -> Step {
    Step::question(about("question-value", tree, s), &tree.term(s)).about([s]).looking(s, tree[s].children.clone())
}

/// Asks what these `nodes` of one depth are worth.
pub fn level_question(nodes: impl IntoIterator<Item = Id>) -> Step {
    Step::new(Phrase::new("question-values"), "").about(nodes).asking()
}

/// A step at `s` about its child `c`.
pub fn child_step(id: &str, tree: &Tree, s: Id, c: Id) -> Step {
    let caption = tree.with_move(about(id, tree, s), c);
    Step::new(caption, format!("c = {}", tree.term(c))).about([s]).looking(s, [c])
}

/// A player's node `s` takes in `w`, the value of its child `c`, and its running value goes from `before` to `after`.
pub fn folded(tree: &Tree, s: Id, c: Id, w: Value, [before, after]: [Payoff; 2]) -> Step {
    let formula = format!(
        "v = {}({}, {}) = {}",
        tree[s].turn.operator(),
        tree.show(before),
        tree.show(w.amount),
        tree.show(after)
    );
    let kind = match tree[c].ending {
        Some(ending) if ending.is_estimate => "estimate",
        Some(_) => "leaf",
        None if w.is_bound() => "bound",
        None => "inner",
    };
    let caption =
        about("search-fold", tree, s).with("c", tree.name(c)).with("kind", kind).with("better", before != after);
    let caption = caption.with("w", w.typeset(tree.writes_fractions)).with("v", tree.show(after));
    Step::new(caption, formula).about([s]).looking(s, [c]).settled_by([(s, c)]).on_lines(&[tree[s].turn.operator()])
}

/// The deepest ply whose nodes each get a step in a summary of a depth-first search.
pub fn summary_ply(tree: &Tree) -> usize {
    const MOST_STEPS: usize = 45;
    let first_too_many = tree.nodes().get(MOST_STEPS).map_or(usize::MAX, |node| node.ply);
    (first_too_many - 1).min(tree.height().saturating_sub(2)).max(1)
}
