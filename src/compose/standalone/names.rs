//! Which vertex or node a user means by a name.

use crate::error::{Error, Result};
use crate::lesson::Mark;
use crate::text::{bidi, wrap};

/// How many names an error offers.
const MOST_OFFERED: usize = 5;
/// No more of a name is compared in search of the nearest.
const MOST_COMPARED: usize = 100;

/// A vertex or node of a figure.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Named {
    /// In the JSON.
    pub key: String,
    /// On the figure.
    pub shown: String,
}

/// The one of `all` that `mark` names. A name in the JSON goes before one on the figure, and an exact one before one
/// that differs in spaces or outer brackets.
pub fn find<'a>(all: &'a [Named], mark: &Mark) -> Result<&'a Named> {
    let (wanted, loosely) = (&mark.name, loose(&mark.name));
    let tests: [&dyn Fn(&Named) -> bool; 4] = [
        &|named| named.key == *wanted,
        &|named| plain(&named.shown) == *wanted,
        &|named| loose(&named.key) == loosely,
        &|named| loose(&named.shown) == loosely,
    ];
    let matches = tests.into_iter().map(|test| all.iter().filter(|named| test(named)).collect::<Vec<_>>());
    let error = match &matches.into_iter().find(|found| !found.is_empty()).unwrap_or_default()[..] {
        [only] => return Ok(only),
        [] => {
            Error::new(format!("cannot mark `{wanted}`: the figure has nothing of that name")).hint(advice(all, wanted))
        }
        several => Error::new(format!("cannot mark `{wanted}`: it could mean more than one thing in the figure"))
            .hint(format!("write one of {}", listed(several.iter().map(|named| named.key.as_str())))),
    };
    Err(match &mark.place {
        Some(place) => error.at(place),
        None => error,
    })
}

fn plain(name: &str) -> String {
    bidi::without_controls(&wrap::one_line(name))
}

/// Without spaces or outer brackets, and with a keyboard's minus sign.
fn loose(name: &str) -> String {
    let name = plain(name).replace(char::is_whitespace, "").replace('−', "-");
    name.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(&name).to_owned()
}

fn advice(all: &[Named], wanted: &str) -> String {
    let is_name = |part: &str| all.iter().any(|named| loose(&named.key) == loose(part));
    if all.is_empty() {
        return "this figure has no vertices; choose an algorithm that draws the game's digraph".into();
    } else if wanted.trim_matches(['{', '}']).split(',').all(is_name) {
        return "give each name by itself: repeat `--mark`, or write a list in a lesson".into();
    }
    let compared = |name: &str| loose(name).to_lowercase().chars().take(MOST_COMPARED).collect::<String>();
    let wanted = compared(wanted);
    let mut names: Vec<&Named> = all.iter().collect();
    names.sort_by_cached_key(|named| {
        [&named.key, &named.shown].map(|name| strsim::damerau_levenshtein(&wanted, &compared(name))).into_iter().min()
    });
    format!("the nearest names are {}", listed(names.iter().map(|named| named.key.as_str())))
}

fn listed<'a>(names: impl Iterator<Item = &'a str>) -> String {
    names.take(MOST_OFFERED).map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(names: &[(&str, &str)], name: &str) -> std::result::Result<String, String> {
        let all: Vec<Named> =
            names.iter().map(|&(key, shown)| Named { key: key.into(), shown: shown.into() }).collect();
        let mark = Mark { name: name.into(), place: None };
        find(&all, &mark).map(|named| named.key.clone()).map_err(|error| error.to_string())
    }

    #[test]
    fn a_name_in_the_json_goes_before_one_on_the_figure() {
        let names = [("a", "b"), ("b", "two\nlines"), ("1,2", "1,2"), ("-1", "−1")];
        for (name, key) in [("b", "b"), ("two lines", "b"), ("(1, 2)", "1,2"), ("−1", "-1")] {
            assert_eq!(found(&names, name).as_deref(), Ok(key));
        }
    }

    #[test]
    fn a_loose_name_that_fits_two_is_refused_though_each_can_be_named_exactly() {
        let names = [("a b", "a b"), ("ab", "ab")];
        assert_eq!(found(&names, "a b").as_deref(), Ok("a b"));
        assert!(found(&names, "(ab)").unwrap_err().contains("one of `a b`, `ab`"));
    }
}
