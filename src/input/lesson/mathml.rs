//! A parsed formula for a screen reader: as MathML, and as a line of plain signs.
//!
//! It starts from what is drawn, with the lesson's own commands expanded, which a converter of TeX could not know.

use ratex_parser::ParseNode;
use ratex_parser::parse_node::AtomFamily;

use crate::lesson::Sign;
use crate::scene::{Script, printable};

/// An element of MathML.
enum Node {
    /// `mi`, `mn`, `mo` or `mtext`, with its text.
    Token(&'static str, String),
    /// A relation or an operator between two things, which has a space on each side.
    Infix(String),
    Parent(&'static str, Vec<Node>),
    /// A fraction without its bar, as in a binomial coefficient.
    Stack(Vec<Node>),
}

/// A formula in the forms that need no drawing.
pub struct Reading {
    /// The `<math>` element.
    pub mathml: String,
    pub words: String,
    pub signs: Vec<Sign>,
}

pub fn read(nodes: &[ParseNode], is_display: bool) -> Reading {
    let root = row(nodes);
    let style = if is_display { " displaystyle=\"true\"" } else { "" };
    Reading {
        mathml: format!("<math{style}>{}</math>", root.markup()),
        words: Vec::from_iter(root.words().split_whitespace()).join(" "),
        signs: if root.fits_a_line() { root.signs(None) } else { Vec::new() },
    }
}

/// Digits that follow one another are one number, and a minus with nothing before it belongs to what follows.
fn row(nodes: &[ParseNode]) -> Node {
    let mut children = Vec::new();
    for node in nodes.iter().map(convert) {
        match (children.last_mut(), node) {
            (Some(Node::Token("mn", number)), Node::Token("mn", digit)) => number.push_str(&digit),
            (_, Node::Parent("mrow", inner)) if inner.is_empty() => {}
            (before, Node::Infix(sign))
                if "−+±".contains(&sign) && before.as_deref().is_none_or(Node::awaits_operand) =>
            {
                children.push(Node::Token("mo", sign))
            }
            (_, node) => children.push(node),
        }
    }
    if children.len() == 1 { children.remove(0) } else { Node::Parent("mrow", children) }
}

/// The character that `name`, such as `\alpha`, stands for.
fn sign(name: &str) -> String {
    let symbol = ratex_font::get_math_symbol(name).or_else(|| ratex_font::get_text_symbol(name));
    match symbol.and_then(|symbol| symbol.codepoint) {
        Some(character) => character.into(),
        None => name.trim_start_matches('\\').into(),
    }
}

fn operator(name: &str) -> Node {
    Node::Token("mo", if name == "." { String::new() } else { sign(name) })
}

fn convert(node: &ParseNode) -> Node {
    use ParseNode as P;
    let parent = |tag, children: &[&ParseNode]| Node::Parent(tag, children.iter().copied().map(convert).collect());
    let marked = |tag, base: &ParseNode, mark: &str| Node::Parent(tag, vec![convert(base), operator(mark)]);
    match node {
        P::Atom { family: AtomFamily::Bin | AtomFamily::Rel, text, .. } => Node::Infix(sign(text)),
        P::Atom { text, .. } | P::OpToken { text, .. } | P::AccentToken { text, .. } => Node::Token("mo", sign(text)),
        P::MathOrd { text, .. } | P::TextOrd { text, .. } => {
            let is_digit = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
            Node::Token(if is_digit { "mn" } else { "mi" }, sign(text))
        }
        P::SpacingNode { .. } | P::Cr { .. } => Node::Token("mtext", "\u{a0}".into()),
        P::Kern { dimension, .. } if dimension.number > 0.0 => Node::Token("mtext", "\u{2009}".into()),
        P::SupSub { base, sup, sub, .. } => {
            let tag = match (sub, sup) {
                (Some(_), Some(_)) => "msubsup",
                (Some(_), None) => "msub",
                _ => "msup",
            };
            let scripts = [sub, sup].into_iter().flatten().map(|script| convert(script));
            Node::Parent(tag, [base.as_deref().map_or_else(|| row(&[]), convert)].into_iter().chain(scripts).collect())
        }
        P::GenFrac { numer, denom, has_bar_line, left_delim, right_delim, .. } => {
            let parts = vec![convert(numer), convert(denom)];
            let fraction = if *has_bar_line { Node::Parent("mfrac", parts) } else { Node::Stack(parts) };
            let [left, right] = [left_delim, right_delim].map(|fence| fence.as_deref().map(operator));
            if left.is_none() && right.is_none() {
                return fraction;
            }
            Node::Parent("mrow", left.into_iter().chain([fraction]).chain(right).collect())
        }
        P::Sqrt { body, index: Some(index), .. } => parent("mroot", &[body, index]),
        P::Sqrt { body, .. } => parent("msqrt", &[body]),
        P::Accent { label, base, .. } => {
            marked("mover", base, &label.replace("wide", "").replace("overrightarrow", "vec"))
        }
        P::Overline { body, .. } => marked("mover", body, "‾"),
        P::Underline { body, .. } | P::AccentUnder { base: body, .. } => marked("munder", body, "_"),
        P::XArrow { label, body, .. } => {
            let arrow = Node::Infix(if label.contains("left") { "←" } else { "→" }.into());
            Node::Parent("mover", vec![arrow, convert(body)])
        }
        P::Op { body: Some(body), .. } => row(body),
        P::Op { name: Some(name), .. } => Node::Token("mo", sign(name)),
        P::OperatorName { body, .. } => Node::Token("mo", row(body).words()),
        P::Text { body, .. } => Node::Token("mtext", row(body).words()),
        P::Verb { body: text, .. } | P::Url { url: text, .. } => Node::Token("mtext", text.clone()),
        P::Font { font, body, .. } if font == "mathbb" => {
            Node::Token("mi", convert(body).words().chars().map(double_struck).collect())
        }
        P::DelimSizing { delim, .. } | P::Middle { delim, .. } => operator(delim),
        P::LeftRight { body, left, right, .. } => {
            Node::Parent("mrow", vec![operator(left), row(body), operator(right)])
        }
        P::MClass { mclass, body, .. } if mclass == "mrel" || mclass == "mbin" => {
            Node::Infix(row(body).words().trim().into())
        }
        P::Array { body, .. } => {
            let line =
                |cells: &Vec<ParseNode>| Node::Parent("mtr", cells.iter().map(|cell| parent("mtd", &[cell])).collect());
            Node::Parent("mtable", body.iter().map(line).collect())
        }
        P::OrdGroup { body, .. }
        | P::Color { body, .. }
        | P::Styling { body, .. }
        | P::Sizing { body, .. }
        | P::MClass { body, .. }
        | P::Href { body, .. }
        | P::HBox { body, .. }
        | P::Pmb { body, .. }
        | P::Tag { body, .. }
        | P::Html { body, .. }
        | P::HtmlMathMl { mathml: body, .. }
        | P::MathChoice { text: body, .. } => row(body),
        P::Font { body, .. }
        | P::Smash { body, .. }
        | P::Enclose { body, .. }
        | P::Lap { body, .. }
        | P::RaiseBox { body, .. }
        | P::VCenter { body, .. }
        | P::HorizBrace { base: body, .. } => convert(body),
        // What is left only makes room or draws a rule.
        _ => row(&[]),
    }
}

fn double_struck(letter: char) -> char {
    let older = "CHNPQRZ".chars().zip("ℂℍℕℙℚℝℤ".chars()).find(|&(plain, _)| plain == letter).map(|(_, own)| own);
    let in_block =
        letter.is_ascii_uppercase().then(|| char::from_u32(0x1d538 + (letter as u32 - 'A' as u32))).flatten();
    older.or(in_block).unwrap_or(letter)
}

impl Node {
    fn markup(&self) -> String {
        let text = |text: &str| html_escape::encode_text(&printable(text)).into_owned();
        let all = |children: &[Self]| children.iter().map(Self::markup).collect::<String>();
        match self {
            Self::Token(tag, own) => format!("<{tag}>{}</{tag}>", text(own)),
            Self::Infix(own) => format!("<mo>{}</mo>", text(own)),
            Self::Parent(tag, children) => format!("<{tag}>{}</{tag}>", all(children)),
            Self::Stack(children) => format!("<mfrac linethickness=\"0\">{}</mfrac>", all(children)),
        }
    }

    fn words(&self) -> String {
        let joined = |children: &[Self], between: &str| Vec::from_iter(children.iter().map(Self::words)).join(between);
        match self {
            Self::Token("mo", text) if text == "," || text.chars().count() > 1 => format!("{text} "),
            Self::Token(_, text) => text.clone(),
            Self::Infix(text) => format!(" {text} "),
            Self::Stack(children) => joined(children, ", "),
            Self::Parent(tag, children) => match (*tag, &children[..]) {
                ("mfrac", [above, below]) => format!("{}/{}", above.as_one(), below.as_one()),
                ("msub", [base, sub]) => format!("{}_{}", base.words().trim_end(), sub.as_one()),
                ("msup", [base, sup]) => format!("{}^{}", base.words().trim_end(), sup.as_one()),
                ("msubsup", [base, sub, sup]) => {
                    format!("{}_{}^{} ", base.words().trim_end(), sub.as_one(), sup.as_one())
                }
                ("msqrt", [body]) => format!("√{}", body.as_one()),
                ("mroot", [body, index]) => format!("{}^(1/{})", body.as_one(), index.as_one()),
                ("mtable", _) => joined(children, "; "),
                ("mtr", _) => joined(children, " "),
                _ => joined(children, ""),
            },
        }
    }

    /// Whether it has no rows and no accents, which a line of text cannot show.
    fn fits_a_line(&self) -> bool {
        match self {
            Self::Stack(_) | Self::Parent("mtable" | "mover" | "munder", _) => false,
            Self::Parent(_, children) => children.iter().all(Self::fits_a_line),
            Self::Token(..) | Self::Infix(_) => true,
        }
    }

    fn awaits_operand(&self) -> bool {
        matches!(self, Self::Infix(_)) || matches!(self, Self::Token("mo", sign) if "([{,;".contains(sign))
    }

    /// Text has one level of scripts and no fractions, so those are written as in [`Self::words`].
    fn signs(&self, script: Option<Script>) -> Vec<Sign> {
        let is_variable = matches!(self, Self::Token("mi", name) if name.chars().all(|letter| letter.is_ascii_alphabetic() || letter.is_lowercase()));
        let (sub, sup) = (Some(Script::Sub), Some(Script::Super));
        let levels = match self {
            Self::Parent("mrow", children) => vec![script; children.len()],
            Self::Parent("msub", _) if script.is_none() => vec![None, sub],
            Self::Parent("msup", _) if script.is_none() => vec![None, sup],
            Self::Parent("msubsup", _) if script.is_none() => vec![None, sub, sup],
            _ if script.is_some() => return vec![Sign { text: self.words().trim().into(), script, is_variable }],
            _ => return vec![Sign { text: self.words(), script, is_variable }],
        };
        let Self::Parent(_, children) = self else { return Vec::new() };
        children.iter().zip(levels).flat_map(|(child, level)| child.signs(level)).collect()
    }

    /// Its words, in brackets unless they are a single sign or number.
    fn as_one(&self) -> String {
        let words = self.words();
        if matches!(self, Self::Token(..) | Self::Infix(_)) {
            words.trim().into()
        } else {
            format!("({})", words.trim())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::lesson::tex;

    fn read(tex: &str) -> Reading {
        super::read(&tex::parser(tex).parse().unwrap(), false)
    }

    #[test]
    fn as_text_a_formula_has_scripts_and_its_variables_are_known() {
        let signs = read(r"x_{i+1}^2 = -3").signs;
        let shown: Vec<_> = signs.iter().map(|sign| (sign.text.as_str(), sign.script, sign.is_variable)).collect();
        let (sub, sup) = (Some(Script::Sub), Some(Script::Super));
        let raised = [("x", None, true), ("i", sub, true), ("+", sub, false), ("1", sub, false), ("2", sup, false)];
        assert_eq!(shown[..5], raised);
        assert_eq!(read(r"1 + \binom{n}{2}").signs, []);
        assert_eq!(shown[5..], [(" = ", None, false), ("−", None, false), ("3", None, false)]);
    }

    #[test]
    fn the_line_has_signs_and_keeps_the_structure() {
        for (tex, words) in [
            (r"v \le \alpha", "v ≤ α"),
            (r"x \notin K, y \ne 12", "x ∉ K, y ≠ 12"),
            (r"\min(-1, -x) - 2 = -3", "min (−1, −x) − 2 = −3"),
            (r"\frac{a+b}{2}", "(a + b)/2"),
            (r"b^{\lceil d/2 \rceil}", "b^(⌈d/2⌉)"),
            (r"\sum_{i=1}^n x_i", "∑_(i = 1)^n x_i"),
            (r"\sqrt{\ln N}", "√(ln N)"),
            (r"\Gamma(x) \cap K = \emptyset", "Γ(x) ∩ K = ∅"),
            (r"\def\g{\operatorname{mex}} \g\{0\} \in \mathbb{N}", "mex {0} ∈ ℕ"),
            (r"\begin{cases} 0 & \text{if even} \\ 1 \end{cases}", "{0 if even; 1"),
        ] {
            assert_eq!(read(tex).words, words, "{tex}");
        }
    }

    #[test]
    fn the_mathml_has_the_structure_and_its_text_stays_text() {
        assert_eq!(
            read(r"\frac{1}{x^2}").mathml,
            "<math><mfrac><mn>1</mn><msup><mi>x</mi><mn>2</mn></msup></mfrac></math>"
        );
        assert_eq!(read(r"\text{<b>}").mathml, "<math><mtext>&lt;b&gt;</mtext></math>");
    }
}
