//! What RaTeX lacks of LaTeX, done on the text of a formula: some kinds of definition, labels and references.

use ratex_parser::Parser;
use ratex_parser::macro_expander::MacroDefinition;

/// In bytes. It bounds the search for the end of what may be no TeX.
const LONGEST_BARE: usize = 4000;
const DEFINERS: &[&str] = &[r"\newcommand", r"\renewcommand", r"\providecommand", r"\DeclareMathOperator"];
const PRIMITIVES: &[&str] = &[r"\def", r"\gdef", r"\edef", r"\xdef", r"\let"];
const REFERENCES: &[&str] = &[r"\eqref", r"\ref"];
/// The environments that are a displayed formula by themselves.
const DISPLAYS: &[&str] = &["equation", "align", "alignat", "gather"];

/// Who is to read a formula.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reader {
    Ratex,
    Latex,
}

/// A formula, ready for its reader.
#[derive(Default)]
pub struct Prepared {
    pub tex: String,
    /// Those in it that hold for later formulas.
    pub definitions: String,
    /// Each with the row that it names.
    pub labels: Vec<(String, usize)>,
}

/// Passes a command or a letter.
fn token<'a>(rest: &mut &'a str) -> &'a str {
    let length = match rest.strip_prefix('\\') {
        Some(name) => {
            let letters =
                name.find(|letter: char| !letter.is_ascii_alphabetic() && letter != '@').unwrap_or(name.len());
            1 + letters.max(name.ceil_char_boundary(1))
        }
        None if rest.starts_with('%') => rest.find('\n').unwrap_or(rest.len()),
        None => rest.ceil_char_boundary(1),
    };
    let (token, after) = rest.split_at(length);
    *rest = after;
    token
}

/// Passes a token or a group, and returns it without its braces.
fn argument<'a>(rest: &mut &'a str) -> Option<&'a str> {
    *rest = rest.trim_start();
    let (whole, mut depth) = (*rest, 0_usize);
    loop {
        match token(rest) {
            "" => return None,
            "{" => depth += 1,
            "}" if depth == 1 => return Some(&whole[1..whole.len() - rest.len() - 1]),
            "}" => depth = depth.checked_sub(1)?,
            single if depth == 0 => return Some(single),
            _ => {}
        }
    }
}

/// Passes `sign`, if it comes next.
fn accept(rest: &mut &str, sign: char) -> bool {
    let after = rest.trim_start().strip_prefix(sign);
    *rest = after.unwrap_or(rest);
    after.is_some()
}

fn optional<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let (inside, after) = rest.trim_start().strip_prefix('[')?.split_once(']')?;
    *rest = after;
    Some(inside)
}

/// Passes the definition that `command` begins, and returns it in TeX's own words. Unlike `\newcommand`, those do not
/// mind that KaTeX has an `\N` already, which LaTeX has not.
fn definition(command: &str, rest: &mut &str, reader: Reader) -> Option<String> {
    if PRIMITIVES.contains(&command) {
        let whole = *rest;
        argument(rest)?;
        match command {
            r"\let" => drop(accept(rest, '=')),
            _ => *rest = &rest[rest.find('{')?..],
        }
        argument(rest)?;
        return Some(format!("{command}{} ", &whole[..whole.len() - rest.len()]));
    }
    let star = if accept(rest, '*') { "*" } else { "" };
    let name = argument(rest)?.trim();
    if command == r"\DeclareMathOperator" {
        return Some(format!(r"\def{name}{{\operatorname{star}{{{}}}}}", argument(rest)?));
    }
    let count: u8 = optional(rest).map_or(Some(0), |count| count.trim().parse().ok())?;
    let (default, body) = (optional(rest), argument(rest)?);
    let parameters: String = (1..=count).map(|number| format!("#{number}")).collect();
    Some(match default {
        Some(default) if reader == Reader::Latex => {
            format!(r"\let{name}\relax\newcommand{name}[{count}][{default}]{{{body}}}")
        }
        Some(default) => format!(
            r"\def{name}{{\@ifnextchar[{{\@braced{name}@}}{{{name}@{{{default}}}}}}}\def{name}@{parameters}{{{body}}}"
        ),
        None => format!(r"\def{name}{parameters}{{{body}}}"),
    })
}

/// A parser of `tex` that knows the command which [`definition`] needs for an optional argument: `\@braced\f[x]` is
/// `\f{x}`.
pub fn parser(tex: &str) -> Parser<'_> {
    let braced = MacroDefinition::Function(|expander| {
        let mut tokens = vec![expander.pop_token(), expander.pop_token()];
        tokens[1].text = "{".into();
        loop {
            let mut token = expander.pop_token();
            if token.text == "]" || token.is_eof() {
                token.text = "}".into();
                tokens.push(token);
                tokens.reverse();
                return Ok(tokens);
            }
            tokens.push(token);
        }
    });
    let mut parser = Parser::new(tex);
    parser.gullet.set_macro_global(r"\@braced".into(), braced);
    parser
}

/// Whether `tex` has a command that is among `definitions`.
pub fn uses(mut tex: &str, definitions: &str) -> bool {
    let mut commands = std::iter::from_fn(|| Some(token(&mut tex)).filter(|token| !token.is_empty()));
    commands.any(|command| {
        command.len() > 1 && ["def", "let"].iter().any(|kind| definitions.contains(&format!("{kind}{command}")))
    })
}

/// Whether `tex` begins with `\eqref` or `\ref`.
pub fn is_reference(mut tex: &str) -> bool {
    REFERENCES.contains(&token(&mut tex))
}

/// The length of the TeX that `text` begins with, if it needs no dollar signs: a reference, or at the start of a line a
/// definition or a displayed formula.
pub fn bare(text: &str, begins_line: bool) -> Option<usize> {
    let text = &text[..text.floor_char_boundary(LONGEST_BARE)];
    let mut rest = text;
    match token(&mut rest) {
        command if REFERENCES.contains(&command) && rest.starts_with('{') => drop(argument(&mut rest)?),
        _ if !begins_line => return None,
        r"\begin" => {
            let name = argument(&mut rest).filter(|name| DISPLAYS.contains(&name.trim_end_matches('*')))?;
            rest = rest.split_once(&format!(r"\end{{{name}}}"))?.1;
        }
        command if DEFINERS.contains(&command) || PRIMITIVES.contains(&command) => {
            drop(definition(command, &mut rest, Reader::Ratex)?)
        }
        _ => return None,
    }
    Some(text.len() - rest.len())
}

/// `number_of` gives what a reference to a label stands for. What is malformed is left for RaTeX to report.
pub fn prepare(tex: &str, reader: Reader, mut number_of: impl FnMut(&str) -> String) -> Prepared {
    let (mut made, mut rest) = (Prepared::default(), tex);
    let (mut braces, mut environments, mut row) = (0, 0, 0);
    // RaTeX takes a `\tag` only at the end of its row, so it waits here.
    let mut tag = String::new();
    while !rest.is_empty() {
        let (whole, command) = (rest, token(&mut rest));
        let is_outermost = braces == 0 && environments == 1;
        let replacement = match command {
            _ if DEFINERS.contains(&command) || PRIMITIVES.contains(&command) => {
                let definition = definition(command, &mut rest, reader);
                if braces == 0 && environments == 0 {
                    made.definitions.extend(definition.as_deref());
                }
                definition
            }
            r"\eqref" => argument(&mut rest).map(|label| format!(r"\text{{({})}}", number_of(label))),
            r"\ref" => argument(&mut rest).map(|label| format!(r"\text{{{}}}", number_of(label))),
            r"\label" => argument(&mut rest).map(|label| {
                made.labels.push((label.into(), row));
                String::new()
            }),
            r"\tag" | r"\notag" | r"\nonumber" if braces == 0 && environments > 0 => {
                if command == r"\tag" {
                    accept(&mut rest, '*');
                    argument(&mut rest);
                }
                let typed = &whole[..whole.len() - rest.len()];
                if is_outermost {
                    tag = format!("{typed} ");
                }
                Some(if is_outermost { String::new() } else { typed.into() })
            }
            r"\\" | r"\end" if is_outermost => Some(std::mem::take(&mut tag) + command),
            _ => None,
        };
        match command {
            "{" => braces += 1,
            "}" => braces -= 1,
            r"\begin" => environments += 1,
            r"\end" => environments -= 1,
            r"\\" if is_outermost => row += 1,
            _ => {}
        }
        made.tex.push_str(replacement.as_deref().unwrap_or(&whole[..whole.len() - rest.len()]));
    }
    made
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_name_the_rows_of_the_outermost_environment() {
        let tex = r"\begin{align}\tag{a}\begin{cases}x\\y\end{cases}\label{p}\\\label{q}\eqref{p}\end{align}";
        let made = prepare(tex, Reader::Ratex, |label| label.to_uppercase());
        assert_eq!(made.labels, [("p".into(), 0), ("q".into(), 1)]);
        assert_eq!(made.tex, r"\begin{align}\begin{cases}x\\y\end{cases}\tag{a} \\\text{(P)}\end{align}");
    }

    #[test]
    fn only_definitions_outside_every_group_last() {
        let made = prepare(r"\newcommand*\f[1]{\{#1} {\def\g{}} % \def\h{}", Reader::Ratex, |_| String::new());
        assert_eq!(made.definitions, r"\def\f#1{\{#1}");
    }
}
