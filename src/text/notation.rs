//! Formulas and sets, which read the same in every language.

use super::bidi::isolated;
pub use super::formula::{Formula, Wording, term, terms, words};

/// The items joined by `separator`; past `keep` of them, an ellipsis stands before the last.
pub fn joined(items: &[impl AsRef<str>], separator: &str, keep: usize) -> String {
    let mut shown: Vec<&str> = items.iter().take(keep + 1).map(AsRef::as_ref).collect();
    if let [.., last] = items
        && items.len() > keep + 1
    {
        shown.truncate(keep - 1);
        shown.extend(["…", last.as_ref()]);
    }
    shown.into_iter().map(isolated).collect::<Vec<_>>().join(separator)
}

/// `a, b, …, z`.
pub fn list(items: &[impl AsRef<str>], keep: usize) -> String {
    joined(items, ", ", keep)
}

/// `{a, b, …, z}`, or `∅`.
pub fn set(members: &[impl AsRef<str>], keep: usize) -> String {
    if members.is_empty() { "∅".into() } else { format!("{{{}}}", list(members, keep)) }
}

/// A name as it stands in a sentence or a set, where `7,5` needs its brackets.
pub fn bracketed(name: &str) -> String {
    let mut depth = 0;
    let has_bare_comma = name.chars().any(|character| {
        depth += nesting(character);
        character == ',' && depth <= 0
    });
    if has_bare_comma { format!("({})", isolated(name)) } else { isolated(name) }
}

/// `function(name)`, without doubled brackets: `g(7,5)`.
pub fn call(function: &str, name: &str) -> String {
    format!("{function}({})", argument(name))
}

/// `name` as it stands between a function's brackets.
pub fn argument(name: &str) -> String {
    let has_brackets = name.starts_with('(') && name.ends_with(')') && is_enclosed(name);
    isolated(if has_brackets { &name[1..name.len() - 1] } else { name })
}

fn nesting(character: char) -> i32 {
    i32::from("([{".contains(character)) - i32::from(")]}".contains(character))
}

/// Whether the bracket that opens `name` is the one that closes it.
fn is_enclosed(name: &str) -> bool {
    let mut depth = 0;
    let closing = name.char_indices().find(|(_, character)| {
        depth += nesting(*character);
        depth <= 0
    });
    name.starts_with(['(', '[', '{']) && closing.is_some_and(|(at, _)| at + 1 == name.len())
}

/// `number` as an exponent.
pub fn superscript(number: usize) -> String {
    number.to_string().bytes().filter_map(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'))).collect()
}

/// Distinct rising numbers in which an ellipsis stands only for an unbroken run, so gaps stay visible.
pub fn runs(rising: &[u32]) -> Vec<String> {
    let written = rising.chunk_by(|a, b| a + 1 == *b).map(|run| {
        let numbers: Vec<String> = run.iter().map(u32::to_string).collect();
        list(&numbers, 2)
    });
    written.collect()
}

/// A mean or a score, to two places.
pub fn decimal(number: f64) -> String {
    // Adding 0 drops the sign of a negative zero.
    format!("{:.2}", (number * 100.0).round() / 100.0 + 0.0).replace('-', "−")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_sets_keep_both_ends() {
        let members: Vec<String> = (0..25).map(|n| (4 * n).to_string()).collect();
        assert_eq!(set(&members, 3), "{0, 4, …, 96}");
        assert_eq!(set(&members[..4], 3), "{0, 4, 8, 12}");
        assert_eq!(set(&members[..0], 3), "∅");
    }

    #[test]
    fn runs_never_hide_a_gap() {
        assert_eq!(runs(&[0, 1, 2, 3, 4, 6, 8, 9]), ["0, …, 4", "6", "8, 9"]);
    }
}
