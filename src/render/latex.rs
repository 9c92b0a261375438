//! A line of text as LaTeX that needs only Computer Modern: words as text, and formulas as mathematics.
//!
//! A formula says which of it is words. A sentence or a label does not, so its mathematics is told by its signs.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;

use crate::text::notation::Wording;
use crate::text::wrap::one_line;
use crate::text::{TEMPLATES, bidi};

/// Each sign, followed by its command in mathematics.
const SIGNS: &str = r"−- ∞\infty ≤\le ≥\ge ≠\ne ∈\in ∉\notin ∩\cap ∪\cup ⊆\subseteq ∅\emptyset ⊕\oplus ×\times ⇒\Rightarrow
    →\to ←\gets ↦\mapsto ≅\cong ≈\approx ±\pm ′{}' ″{}'' <{<} >{>} |{|} ⁄/ α\alpha β\beta γ\gamma δ\delta ε\varepsilon ζ\zeta η\eta
    θ\theta ι\iota κ\kappa λ\lambda μ\mu ν\nu ξ\xi π\pi ρ\rho σ\sigma τ\tau υ\upsilon φ\varphi χ\chi ψ\psi ω\omega Γ\Gamma Δ\Delta
    Θ\Theta Λ\Lambda Ξ\Xi Π\Pi Σ\Sigma Φ\Phi Ψ\Psi Ω\Omega ·\cdot •\bullet °^\circ ☐\square ☑\boxtimes
    ⇔\Leftrightarrow ⇐\Leftarrow ↔\leftrightarrow ≡\equiv ⊂\subset ⊃\supset ⊇\supseteq ∖\setminus ÷\div √\surd ∑\sum ∀\forall
    ∃\exists ¬\neg ∧\wedge ∨\vee ⌊\lfloor ⌋\rfloor ⌈\lceil ⌉\rceil ↑\uparrow ↓\downarrow";
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉";
const FUNCTIONS: [&str; 3] = ["max", "min", "mex"];

fn sign(character: char) -> Option<&'static str> {
    SIGNS.split_whitespace().find_map(|entry| entry.strip_prefix(character))
}

/// The file of this `name` in `templates/latex`.
pub fn template(name: &str) -> &'static str {
    TEMPLATES.get_file(format!("latex/{name}")).and_then(|file| file.contents_utf8()).expect("a built-in file")
}

/// The commands in such a file, with line ends that set no space.
pub fn macros(name: &str) -> String {
    let line = |line: &str| format!("{line}{}\n", if line.ends_with('}') { "%" } else { "" });
    template(&format!("{name}.tex")).lines().map(line).collect()
}

/// `text` as it can follow a `%`.
pub fn comment(text: &str) -> String {
    one_line(&bidi::plain(text)).chars().filter(|character| !character.is_control()).collect()
}

/// Collects the characters that it cannot set, and that it writes as their code.
#[derive(Default)]
pub struct Latex {
    pub missing: BTreeSet<char>,
}

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Prose,
    /// A number or a single letter, which is mathematics if it stands next to some.
    Atom,
    Operator,
    Formula,
}

fn classify(word: &str) -> Word {
    let mut names = word
        .split(|character: char| !character.is_alphabetic() || sign(character).is_some())
        .filter(|name| !name.is_empty());
    let is_symbolic = names.all(|name| {
        name.is_ascii()
            && (name.len() == 1 || FUNCTIONS.contains(&name) || (name.len() == 2 && name == name.to_uppercase()))
    });
    let is_known = |character: char| {
        character.is_ascii_alphanumeric()
            || "=+/(){},.:;…".contains(character)
            || sign(character).is_some()
            || SUPERSCRIPTS.contains(character)
            || SUBSCRIPTS.contains(character)
    };
    let has_sign = word.contains(|character| {
        "={}".contains(character)
            || sign(character).is_some()
            || SUPERSCRIPTS.contains(character)
            || SUBSCRIPTS.contains(character)
    });
    let is_call = word.find('(').is_some_and(|at| at > 0);
    match word {
        "·" => Word::Prose,
        _ if !is_symbolic || !word.chars().all(is_known) => Word::Prose,
        _ if word.chars().count() == 1
            && word.starts_with(|character| "=+−≤≥≠∈∉∩∪⊆⊕×⇒⇔⇐↔≡≈⊂⊃⊇→←↦≅<>:".contains(character)) =>
        {
            Word::Operator
        }
        _ if has_sign || is_call => Word::Formula,
        _ if FUNCTIONS.contains(&word) => Word::Prose,
        _ => Word::Atom,
    }
}

impl Latex {
    /// One line of a formula, all in mathematics but for its words.
    pub fn formula(&mut self, wording: &Wording) -> String {
        let mut written = String::new();
        let stretches = wording.stretches();
        for (index, &(stretch, is_words)) in stretches.iter().enumerate() {
            let stretch = bidi::without_controls(stretch).replace('\u{a0}', " ");
            written += &match is_words {
                true => format!("\\text{{{}}}", self.prose(&stretch)),
                false => between_words(&stretch, index > 0, index + 1 < stretches.len()),
            };
        }
        format!("${}$", written.trim_end())
    }

    /// A formula that was typed in TeX, with commands for the signs that pdfLaTeX cannot read.
    pub fn typed(&mut self, tex: &str) -> String {
        let written = |character: char| match sign(character) {
            _ if character.is_ascii() => character.to_string(),
            Some(command) if tex.contains("\\text") => format!("\\ensuremath{{{command}}}"),
            Some(command) => format!("{command} "),
            None => format!("\\text{{{}}}", self.prose(&character.to_string())),
        };
        let lines: Vec<&str> = tex.lines().filter(|line| !line.trim().is_empty()).collect();
        // A comment must not swallow what closes the formula.
        let end = if lines.last().is_some_and(|line| line.contains('%')) { "\n" } else { "" };
        lines.join("\n").chars().map(written).collect::<String>() + end
    }

    /// A caption or a label, which may hold some mathematics.
    pub fn sentence(&mut self, text: &str) -> String {
        let words: Vec<&str> = text.split([' ', '\u{a0}']).collect();
        let kinds: Vec<Word> = words.iter().map(|word| classify(word)).collect();
        let has_prose = kinds.contains(&Word::Prose);
        let mut open = 0;
        let in_mathematics: Vec<bool> = (0..words.len())
            .map(|at| {
                let beside = |other: Option<usize>| other.and_then(|other| kinds.get(other)) == Some(&Word::Operator);
                let is_inside = open > 0;
                open +=
                    words[at].matches(['(', '{']).count() as i32 * i32::from(kinds[at] == Word::Formula || is_inside);
                open = (open - words[at].matches([')', '}']).count() as i32).max(0);
                let is_operand = is_inside
                    || beside(at.checked_sub(1))
                    || beside(Some(at + 1))
                    || (!has_prose && kinds.iter().any(|&kind| kind != Word::Atom));
                kinds[at] != Word::Prose && (kinds[at] != Word::Atom || is_operand)
            })
            .collect();
        let marked: Vec<(&str, bool)> = words.into_iter().zip(in_mathematics).collect();
        let stretches = marked.chunk_by(|a, b| a.1 == b.1).map(|stretch| {
            let joined = stretch.iter().map(|&(word, _)| word).collect::<Vec<_>>().join(" ");
            if stretch[0].1 { mathematics(&joined) } else { self.prose(&joined) }
        });
        stretches.collect::<Vec<_>>().join(" ")
    }

    /// Only the signs are mathematics, as in pseudocode.
    pub fn prose(&mut self, text: &str) -> String {
        let mut written = String::new();
        for character in text.chars() {
            match character {
                '#' | '$' | '%' | '&' | '_' => written.extend(['\\', character]),
                '{' | '}' => written += &format!("$\\{character}$"),
                '\\' => written += r"$\backslash$",
                '^' | '~' => written += &format!("\\{character}{{}}"),
                '"' | '”' | '»' => written += "''",
                '“' | '«' => written += "``",
                '’' => written.push('\''),
                '‘' | '`' => written += "{`}",
                '-' if written.ends_with('-') => written += "{}-",
                '–' => written += "--",
                '—' => written += "---",
                '…' => written += r"\dots{}",
                '¿' => written += "?`",
                '¡' => written += "!`",
                'ß' => written += r"\ss{}",
                'º' | 'ª' => {
                    written += if character == 'º' { r"\textsuperscript{o}" } else { r"\textsuperscript{a}" }
                }
                'æ' | 'Æ' | 'œ' | 'Œ' | 'ø' | 'Ø' | 'ł' | 'Ł' => written.push(character),
                '©' | '®' | '€' | '£' | '§' | '¼' | '½' | '¾' => written.push(character),
                '\u{a0}' => written.push('~'),
                _ if sign(character).is_some()
                    || SUPERSCRIPTS.contains(character)
                    || SUBSCRIPTS.contains(character) =>
                {
                    written += &format!("${{{}}}$", symbols(&character.to_string()).trim_end());
                }
                ' '..='~' => written.push(character),
                _ => written += &self.accented(character),
            }
        }
        written
    }

    /// For a typewriter font, which has every sign of ASCII in its own place.
    pub fn code(&mut self, text: &str) -> String {
        let written = |character: char| match character {
            ' ' => "~".into(),
            _ if "\"#$%&<>\\^_`{|}~-".contains(character) => format!("\\char{}{{}}", u32::from(character)),
            _ => self.prose(&character.to_string()),
        };
        text.chars().map(written).collect()
    }

    fn accented(&mut self, character: char) -> String {
        const ACCENTS: [(char, &str); 10] = [
            ('\u{300}', "`"),
            ('\u{301}', "'"),
            ('\u{302}', "^"),
            ('\u{303}', "~"),
            ('\u{304}', "="),
            ('\u{306}', "u"),
            ('\u{308}', "\""),
            ('\u{30a}', "r"),
            ('\u{30c}', "v"),
            ('\u{327}', "c"),
        ];
        if let [letter, mark] = character.nfd().collect::<Vec<char>>()[..]
            && let Some((_, accent)) = ACCENTS.iter().find(|(known, _)| *known == mark && letter.is_ascii_alphabetic())
        {
            return if letter == 'i' { format!("\\{accent}{{\\i}}") } else { format!("\\{accent}{{{letter}}}") };
        }
        self.missing.insert(character);
        format!("{{[U+{:04X}]}}\\allowbreak{{}}", u32::from(character))
    }
}

/// Mathematics that may follow words or lead to them. TeX spaces only its operators, and would join the rest to those.
fn between_words(stretch: &str, follows_words: bool, leads_to_words: bool) -> String {
    let is_operand = |sign: char| sign.is_alphanumeric() || "(){}".contains(sign);
    let space = |is_needed: bool| if is_needed { "\\ " } else { "" };
    let inner = stretch.trim();
    let opens = follows_words && stretch.starts_with(' ') && inner.chars().next().is_none_or(is_operand);
    let closes = leads_to_words && stretch.ends_with(' ') && inner.ends_with(is_operand);
    format!("{}{}{}", space(opens && (leads_to_words || !inner.is_empty())), symbols(stretch), space(closes))
}

/// A sentence's own punctuation stays outside.
fn mathematics(text: &str) -> String {
    let formula = text.trim_end_matches(['.', ',', ':', ';']);
    if formula.is_empty() {
        text.to_owned()
    } else {
        format!("${}${}", symbols(formula).trim_end(), &text[formula.len()..])
    }
}

fn symbols(formula: &str) -> String {
    let (mut written, mut rest) = (String::new(), formula);
    while let Some(first) = rest.chars().next() {
        let run =
            |belongs: &dyn Fn(char) -> bool| &rest[..rest.find(|character| !belongs(character)).unwrap_or(rest.len())];
        let digits = |run: &str, all: &str| -> String {
            run.chars()
                .filter_map(|character| all.chars().zip("0123456789-".chars()).find(|pair| pair.0 == character))
                .map(|pair| pair.1)
                .collect()
        };
        let (source, command) = match first {
            _ if first.is_ascii_alphabetic() => match run(&|character| character.is_ascii_alphabetic()) {
                // Babel's Spanish would give `\min` an accent.
                name if FUNCTIONS.contains(&name) => (name, format!("\\operatorname{{{name}}}")),
                name if name.len() > 1 => (name, format!("\\mathit{{{name}}}")),
                name => (name, name.into()),
            },
            _ if let Some((all, mark)) =
                [(SUPERSCRIPTS, '^'), (SUBSCRIPTS, '_')].into_iter().find(|(all, _)| all.contains(first)) =>
            {
                let raised = run(&|character| all.contains(character));
                (raised, format!("{{}}{mark}{{{}}}", digits(raised, all)))
            }
            _ => (
                &rest[..first.len_utf8()],
                match (first, sign(first)) {
                    ('<' | '>', _) => first.into(),
                    (_, Some(command)) if command.ends_with(char::is_alphabetic) => format!("{command} "),
                    (_, Some(command)) => command.into(),
                    ('{' | '}', _) => format!("\\{first}"),
                    // It would also turn a bare point into a comma.
                    ('.', _) => "{.}".into(),
                    ('…', _) => r"\dots ".into(),
                    (' ', _) if written.ends_with(' ') => String::new(),
                    _ => first.into(),
                },
            ),
        };
        written += &command;
        rest = &rest[source.len()..];
    }
    written
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::notation::{Formula, words};

    #[test]
    fn a_name_in_a_formula_is_text_whatever_it_looks_like() {
        let formula = Formula::set("K", &["B", "to be", "max", "50%", "más"].map(String::from));
        assert_eq!(
            Latex::default().formula(&formula.wordings()[0]),
            r"$K = \{B, \text{to be}, \text{max}, \text{50\%}, \text{m\'{a}s}\}$"
        );
    }

    #[test]
    fn words_in_a_formula_keep_the_spaces_round_them() {
        let formula = Formula::from(format!("{} 3 + 4 {}", words("bound:"), words("leaves")));
        assert_eq!(Latex::default().formula(&formula.wordings()[0]), r"$\text{bound:}\  3 + 4 \ \text{leaves}$");
    }

    #[test]
    fn formulas_are_mathematics_and_words_are_text() {
        for (text, latex) in [
            (
                "D = min(H, I, J) = min(2, 3, −1) = −1",
                r"$D = \operatorname{min}(H, I, J) = \operatorname{min}(2, 3, -1) = -1$",
            ),
            ("x ∈ K ⇔ y ∉ K", r"$x \in K \Leftrightarrow y \notin K$"),
            ("v = 2.5.", "$v = 2{.}5$."),
            ("g(4) = mex{1, 2} = 0", r"$g(4) = \operatorname{mex}\{1, 2\} = 0$"),
            ("Γ⁻¹(x) ∩ K = ∅", r"$\Gamma {}^{-1}(x) \cap K = \emptyset$"),
            ("a move to x ∈ K, y más", r"a move to $x \in K$, y m\'{a}s"),
            (r"50% \input{x} & #1_", r"50\% $\backslash$input$\{$x$\}$ \& \#1\_"),
        ] {
            assert_eq!(Latex::default().sentence(text), latex);
        }
    }
}
