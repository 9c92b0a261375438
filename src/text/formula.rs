//! A formula is mathematics, with stretches of text where it names something in words.
//!
//! It is written with `format!`. [`term`] and [`words`] bracket the text with two private characters, which a
//! [`Formula`] takes out again. So their results belong in formulas and nowhere else.

use std::ops::Range;

use super::bidi;
use super::notation::set;

/// Noncharacters, which Unicode keeps for a program's own use.
const TEXT_BEGINS: char = '\u{fdd0}';
const TEXT_ENDS: char = '\u{fdd1}';

/// One statement in several wordings, the fullest first. A slide shows the first that fits.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Formula(Vec<Wording>);

/// One way to write a formula.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Wording {
    pub text: String,
    /// The bytes of `text` that are words and not mathematics, in order.
    pub words: Vec<Range<usize>>,
}

impl Formula {
    /// Calls `write` with ever smaller numbers of list items to keep.
    pub fn eliding(write: impl Fn(usize) -> String) -> Self {
        let mut wordings: Vec<String> = [64, 24, 16, 12, 9, 7, 5, 4, 3, 2].map(write).into();
        wordings.dedup();
        Self(wordings.into_iter().map(Wording::new).collect())
    }

    /// `name = {a, b, …}`, where the `members` are names.
    pub fn set(name: &str, members: &[String]) -> Self {
        let members = terms(members);
        Self::eliding(|keep| format!("{name} = {}", set(&members, keep)))
    }

    /// Falls back on `shorter` when no wording of this one fits.
    pub fn or(mut self, shorter: impl Into<Self>) -> Self {
        self.0.extend(shorter.into().0);
        self
    }

    /// From the fullest to the shortest.
    pub fn wordings(&self) -> &[Wording] {
        &self.0
    }

    /// The text of the fullest wording.
    pub fn fullest(&self) -> &str {
        self.0.first().map_or("", |wording| &wording.text)
    }
}

impl From<String> for Formula {
    fn from(written: String) -> Self {
        Self(vec![Wording::new(written)])
    }
}

impl From<&str> for Formula {
    fn from(written: &str) -> Self {
        written.to_owned().into()
    }
}

impl Wording {
    fn new(written: String) -> Self {
        let mut stretches = written.split(TEXT_BEGINS);
        let mut wording = Self { text: stretches.next().unwrap_or_default().to_owned(), words: Vec::new() };
        for stretch in stretches {
            let (words, mathematics) = stretch.split_once(TEXT_ENDS).unwrap_or((stretch, ""));
            wording.words.push(wording.text.len()..wording.text.len() + words.len());
            wording.text.extend([words, mathematics]);
        }
        wording
    }

    /// What it becomes when it is shown as `lines`: wrapped, or cut short with an ellipsis.
    pub fn shown_as(&self, lines: Vec<String>) -> Vec<Self> {
        // Wrapping changes only the spaces and the marks of direction.
        let is_visible = |&(_, character): &(usize, char)| !character.is_whitespace() && !bidi::is_control(character);
        let mut source = self.text.char_indices().filter(is_visible);
        let mut shown = Vec::new();
        for text in lines {
            let mut words: Vec<Range<usize>> = Vec::new();
            let mut previous_stretch = None;
            for ((at, character), (from, _)) in text.char_indices().filter(is_visible).zip(&mut source) {
                let stretch = self.words.iter().position(|range| range.contains(&from));
                let end = at + character.len_utf8();
                match (stretch, words.last_mut()) {
                    (None, _) => {}
                    (Some(_), Some(last)) if stretch == previous_stretch => last.end = end,
                    (Some(_), _) => words.push(at..end),
                }
                previous_stretch = stretch;
            }
            shown.push(Self { text, words });
        }
        shown
    }

    /// Its stretches in order, each with whether it is words.
    pub fn stretches(&self) -> Vec<(&str, bool)> {
        let (mut stretches, mut from) = (Vec::new(), 0);
        for words in &self.words {
            stretches.extend([(&self.text[from..words.start], false), (&self.text[words.clone()], true)]);
            from = words.end;
        }
        stretches.push((&self.text[from..], false));
        stretches
    }
}

/// `text` as words within a formula.
pub fn words(text: &str) -> String {
    format!("{TEXT_BEGINS}{}{TEXT_ENDS}", text.replace([TEXT_BEGINS, TEXT_ENDS], ""))
}

/// A name within a formula. `B`, `AB`, `x1` and `(7,5)` are symbols; any other name is [`words`].
pub fn term(name: &str) -> String {
    let has_plain_signs = name.chars().all(|sign| sign.is_ascii_alphanumeric() || "(),ω′".contains(sign));
    let is_symbol = |letters: &str| letters.len() <= 1 || (letters.len() == 2 && letters == letters.to_uppercase());
    if has_plain_signs && name.split(|sign: char| !sign.is_ascii_alphabetic()).all(is_symbol) {
        name.to_owned()
    } else {
        words(name)
    }
}

/// Each of `names` as a [`term`].
pub fn terms(names: &[String]) -> Vec<String> {
    names.iter().map(|name| term(name)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_knows_which_of_it_is_words() {
        let names = ["AB", "to be", "(7,5)", "x = 1", "max"].map(String::from);
        let formula = Formula::set(&format!("Γ({})", term("año")), &names);
        let Wording { text, words } = &formula.wordings()[0];
        assert_eq!(text, "Γ(año) = {AB, to be, (7,5), x = 1, max}");
        assert_eq!(Vec::from_iter(words.iter().map(|range| &text[range.clone()])), ["año", "to be", "x = 1", "max"]);
    }

    #[test]
    fn words_stay_words_when_a_formula_is_wrapped_or_cut_short() {
        let formula = Formula::set("K", &["to  be", "B", "or not"].map(String::from));
        let lines = formula.wordings()[0].shown_as(["K = {to", "be, B, or n…"].map(String::from).into());
        assert_eq!(lines[0].stretches(), [("K = {", false), ("to", true), ("", false)]);
        assert_eq!(lines[1].stretches(), [("", false), ("be", true), (", B, ", false), ("or n…", true), ("", false)]);
    }
}
