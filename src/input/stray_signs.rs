//! Unquoted names that hold the signs of another notation.

use std::ops::Range;

use super::arcs::Arcs;
use crate::error::Result;
use crate::graph::Id;
use crate::settings::Excerpt;

const HINT: &str = "write each move as `a -> b, c`, and put a name that really holds such signs in double quotes";
const BRACKETS: [(char, char); 4] = [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>')];

/// Refuses the first of the `unquoted` names that is a scrap of another notation. Each comes with where it stands.
pub fn check(arcs: &mut Arcs, unquoted: &[(Id, Range<usize>)], excerpt: &Excerpt) -> Result<()> {
    for (x, written) in unquoted {
        let name = &arcs.names[*x];
        if let Some(notation) = other_notation(name, arcs) {
            return Err(excerpt.error(written.clone(), format!("`{name}` is not a plain name: {notation}")).hint(HINT));
        }
    }
    if let Some((x, written)) = unquoted.iter().find(|(x, _)| has_inner_colon(&arcs.names[*x])) {
        let remark = format!(
            "`{}` is read as one name, not as a name with a port, a weight or a successor; double quotes say so",
            arcs.names[*x]
        );
        arcs.warnings.push(excerpt.place(written.clone()).remark(&remark));
    }
    Ok(())
}

/// What `name` looks like a piece of, if it is not a name.
fn other_notation(name: &str, arcs: &Arcs) -> Option<&'static str> {
    if name.contains(['→', '⟶', '⇒', '←', '↔', '↦', '⇨', '➔']) || name.contains("->") || name.contains("=>")
    {
        return Some("it holds an arrow");
    }
    match unmatched_bracket(name) {
        Some('{' | '}') => return Some("its brace belongs to a Python dict, to JSON or to DOT"),
        Some('<' | '>') => return Some("it holds a piece of an arrow or of a tag"),
        Some(_) => return Some("its bracket belongs to a list"),
        None => {}
    }
    if name.starts_with(':') || name.ends_with(':') {
        return Some("its colon belongs to a dict, or to a list of successors");
    }
    if name.starts_with('|') && name.matches('|').count() == 2 && !name.ends_with('|') {
        return Some("it begins with the label of a Mermaid link");
    }
    let (stem, rest) = name.split_at(name.find(['[', '{', '(', ':'])?);
    if rest.starts_with(['[', '{']) && rest.contains(['=', ':']) {
        return Some("it holds attributes, as in DOT or a Python dict");
    }
    // `f(x)` may well be a name, but not beside a vertex `f`.
    if !stem.is_empty() && arcs.names.contains(stem) {
        return Some("it adds a Mermaid shape, a DOT port or a weight to the name of another vertex");
    }
    None
}

fn unmatched_bracket(name: &str) -> Option<char> {
    let mut awaited = Vec::new();
    for character in name.chars() {
        if let Some(&(_, closing)) = BRACKETS.iter().find(|(opening, _)| *opening == character) {
            awaited.push(closing);
        } else if BRACKETS.iter().any(|(_, closing)| *closing == character) && awaited.pop() != Some(character) {
            return Some(character);
        }
    }
    awaited.pop()
}

/// A colon outside brackets. One between numbers is a score or a time, such as `3:2`.
fn has_inner_colon(name: &str) -> bool {
    let outside = name.split(['(', '[', '{']).next().unwrap_or_default();
    outside.contains(':') && !outside.split(':').all(|part| part.parse::<u64>().is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scraps_of_other_notations_are_told_from_names() {
        let arcs = Arcs { names: ["a".to_owned()].into(), ..Arcs::default() };
        for scrap in ["{3", "2:", "1]", "[[4", "h>z", "a[three]", "a(three)", "a:n", "b[label=x]", "|take|b", "x→y"] {
            assert!(other_notation(scrap, &arcs).is_some(), "{scrap}");
        }
        for name in ["(7, 5)", "f(x)", "v[0]", "{1,2}", "3:2", "x'", "<1,2>", "||", "|||", "1|2", "a-b"] {
            assert_eq!(other_notation(name, &arcs), None, "{name}");
        }
    }
}
