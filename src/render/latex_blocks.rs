//! A lecturer's Markdown as LaTeX that needs only amsmath, amssymb and graphicx.

use std::sync::Arc;

use indexmap::IndexMap;

use super::latex::{Latex, template};
use super::{encoded_address, tikz};
use crate::lesson::{Address, Align, Block, BlockKind, Inline, Maths, Picture, Script, Span, Style, Table, plain};
use crate::scene::Image;
use crate::text::bidi;
use crate::text::font::Font;

/// The environments that must not stand inside `\[ \]`, each with its like that can.
const DISPLAYS: [(&str, &str); 4] =
    [("equation", "gathered"), ("align", "aligned"), ("alignat", "alignedat"), ("gather", "gathered")];

const LONGEST_WORD: usize = 28;
/// In ems: the width that a table's text shares, and the widest column that is never wrapped.
const TABLE_WIDTH: f64 = 40.0;
const NARROW_COLUMN: f64 = 12.0;

/// Writes words, and keeps what the file then needs or lacks.
#[derive(Default)]
pub struct Typist {
    pub latex: Latex,
    /// By the names of their files.
    pub pictures: IndexMap<String, Arc<Image>>,
    /// The document loads hyperref.
    has_links: bool,
}

impl Typist {
    /// For Beamer.
    pub fn for_slides() -> Self {
        Self { has_links: true, ..Self::default() }
    }

    /// Words that also go into a PDF's bookmarks, which can hold no mathematics.
    pub fn bookmark(&mut self, text: &str) -> String {
        let written = self.text(text);
        if !written.replace("\\$", "").contains('$') && !written.contains("\\allowbreak") {
            return written;
        }
        let plain: String =
            text.chars().filter(|&sign| sign.is_ascii_alphanumeric() || " ,.:()-".contains(sign)).collect();
        format!("\\texorpdfstring{{{written}}}{{{plain}}}")
    }

    /// Our own words, in which the signs tell what is mathematics.
    pub fn sentence(&mut self, text: &str) -> String {
        self.latex.sentence(&bidi::without_controls(text))
    }

    /// Words that are all text. A very long one, such as an address, may be broken.
    pub fn text(&mut self, text: &str) -> String {
        let word = |word: &str| {
            let letters: Vec<char> = word.chars().collect();
            let length = if letters.len() > LONGEST_WORD { LONGEST_WORD / 4 } else { LONGEST_WORD };
            let parts = letters.chunks(length).map(|part| self.latex.prose(&String::from_iter(part)));
            parts.collect::<Vec<_>>().join("\\allowbreak{}")
        };
        bidi::without_controls(text).split(' ').map(word).collect::<Vec<_>>().join(" ")
    }

    /// The name of its file, which is to be written beside the document.
    pub fn file_of(&mut self, image: &Arc<Image>) -> String {
        let name = image.file_name();
        self.pictures.insert(name.clone(), Arc::clone(image));
        name
    }

    /// A paragraph for each.
    pub fn blocks(&mut self, blocks: &[Block]) -> String {
        let written = blocks.iter().map(|block| aligned(self.block(block), block.align));
        written.collect::<Vec<_>>().join("\n\n")
    }

    /// Without its alignment.
    pub fn block(&mut self, block: &Block) -> String {
        match &block.kind {
            BlockKind::Heading(_, words) => format!("\\textbf{{{}}}", self.words(words)),
            BlockKind::Paragraph(words) => self.words(words),
            BlockKind::List(first, items) => {
                let item = |(item, index): (&Vec<Block>, u64)| match first {
                    Some(first) => format!("\\item[{}.] {}", first + index, self.blocks(item)),
                    None => format!("\\item\\relax {}", self.blocks(item)),
                };
                environment("itemize", &items.iter().zip(0..).map(item).collect::<Vec<_>>().join("\n"))
            }
            BlockKind::Quote(blocks) => environment("quote", &self.blocks(blocks)),
            BlockKind::Statement(own) => format!("{}. {}", self.words(&own.label), self.blocks(&own.blocks)),
            BlockKind::Columns(columns) => {
                columns.iter().map(|column| self.blocks(&column.blocks)).collect::<Vec<_>>().join("\n\n")
            }
            BlockKind::Code(code) => {
                let lines =
                    code.lines().map(|line| format!("\\mbox{{{}}}", self.latex.code(&bidi::without_controls(line))));
                let lines = lines.collect::<Vec<_>>().join("\\\\\n");
                format!("{{\\ttfamily\\begin{{tabular}}[t]{{@{{}}l@{{}}}}\n{lines}\n\\end{{tabular}}}}")
            }
            BlockKind::Table(table) => self.table(table),
            BlockKind::Maths(maths) => self.display(maths),
            BlockKind::Image(picture) => self.picture(picture),
            BlockKind::Figure(_) | BlockKind::Diagram(_) | BlockKind::Pause(_) => String::new(),
        }
    }

    /// The words of a line.
    pub fn words(&mut self, inlines: &[Inline]) -> String {
        let inline = |Inline { span, style }: &Inline| {
            let written = match span {
                Span::Text(text) if style.is_code => {
                    styled(self.latex.code(&bidi::without_controls(text)).replace('~', "\\ "), style)
                }
                Span::Text(text) => styled(self.text(text), style),
                Span::Maths(maths) => styled(self.inline_formula(maths), style),
                Span::Picture(picture) => self.picture(picture),
                Span::Break => return "\\leavevmode\\newline\n".into(),
            };
            match &style.link {
                Some(Address::Outside(address)) if self.has_links => format!("\\href{{{}}}{{{written}}}", url(address)),
                _ => written,
            }
        };
        inlines.iter().map(inline).collect()
    }

    /// Among words a formula has no numbers, and its rows stand in a box.
    fn inline_formula(&mut self, maths: &Maths) -> String {
        if needs_katex(maths) {
            return tikz::formula(maths);
        }
        let mut tex = self.latex.typed(&maths.latex);
        for (display, inner) in DISPLAYS {
            tex = tex.replace(&format!("{{{display}*}}"), &format!("{{{display}}}"));
            for end in ["begin", "end"] {
                tex = tex.replace(&format!("\\{end}{{{display}}}"), &format!("\\{end}{{{inner}}}"));
            }
        }
        let has_tags = ["\\tag", "\\notag", "\\nonumber"].iter().any(|command| tex.contains(command));
        format!("${}{}{tex}$", self.latex.typed(&maths.preamble), if has_tags { "\\gduntagged " } else { "" })
    }

    fn display(&mut self, maths: &Maths) -> String {
        if needs_katex(maths) {
            let numbers = maths.numbers.as_deref().map(|numbers| format!("\\qquad{}", tikz::formula(numbers)));
            return format!("\\[ {}{} \\]", tikz::formula(maths), numbers.unwrap_or_default());
        }
        let [preamble, tex] = [&maths.preamble, &maths.latex].map(|tex| self.latex.typed(tex));
        let name = tex.strip_prefix("\\begin{").and_then(|rest| rest.split(['}', '*']).next());
        let stands_alone = DISPLAYS.iter().any(|&(display, _)| name == Some(display));
        let display = if stands_alone { tex } else { format!("\\[ {tex} \\]") };
        if preamble.is_empty() { display } else { format!("{{{preamble}{display}}}") }
    }

    fn picture(&mut self, Picture { image, width, .. }: &Picture) -> String {
        let points = width.unwrap_or(image.width) * 0.645;
        let limits = "height=0.12\\textheight, keepaspectratio";
        format!("\\includegraphics[width={:.0}bp, {limits}]{{{}}}", points.min(440.0), self.file_of(image))
    }

    fn table(&mut self, table: &Table) -> String {
        let columns = column_types(table);
        let mut text = format!("\\begin{{tabular}}{{|{}|}}\\hline\n", columns.join("|"));
        for row in &table.rows {
            let (mut cells, mut column) = (Vec::new(), 0);
            for cell in row {
                cells.resize(cells.len() + cell.column.saturating_sub(column), String::new());
                let words = styled(self.words(&cell.words), &Style { is_bold: cell.is_head, ..Style::default() });
                cells.push(match cell.columns {
                    1 if columns[cell.column].starts_with('p') => format!("\\raggedright {words}"),
                    1 => format!("{{{words}}}"),
                    span => format!("\\multicolumn{{{span}}}{{|c|}}{{{words}}}"),
                });
                column = cell.column + cell.columns;
            }
            cells.resize(cells.len() + columns.len().saturating_sub(column), String::new());
            text += &format!("{} \\tabularnewline\\hline\n", cells.join(" & "));
        }
        text + "\\end{tabular}"
    }
}

/// Whether LaTeX would stop at something in `maths`.
fn needs_katex(maths: &Maths) -> bool {
    let tex = format!("{} {}", maths.preamble, maths.latex);
    let is_used = |name: &str| {
        let mut ends = tex.match_indices(name).map(|(at, _)| &tex[at + name.len()..]);
        ends.any(|rest| name.ends_with('}') || !rest.starts_with(|next: char| next.is_ascii_alphabetic()))
    };
    let mut names = template("katex-only.txt").lines().skip(1).flat_map(str::split_whitespace);
    tex.contains("color{#") || names.any(is_used)
}

/// A column is aligned as its last cell is. The long ones are wrapped if the table would be too wide.
fn column_types(table: &Table) -> Vec<String> {
    let count = table.rows.iter().flatten().map(|cell| cell.column + cell.columns).max().unwrap_or(1);
    let cells = |column| table.rows.iter().flatten().filter(move |cell| cell.column == column && cell.columns == 1);
    let width = |column| cells(column).map(|cell| Font::Sans.width(&plain(&cell.words), 1.0)).fold(0.0, f64::max) + 1.5;
    let widths: Vec<f64> = (0..count).map(width).collect();
    let (all, long): (f64, f64) = (widths.iter().sum(), widths.iter().filter(|&&own| own > NARROW_COLUMN).sum());
    let spare = (TABLE_WIDTH - (all - long)).max(NARROW_COLUMN);
    let column_type = |column: usize| {
        let has_breaks = cells(column).flat_map(|cell| &cell.words).any(|word| matches!(word.span, Span::Break));
        match cells(column).next_back().map(|cell| cell.align) {
            _ if all > TABLE_WIDTH && widths[column] > NARROW_COLUMN => {
                format!("p{{{:.2}\\linewidth}}", 0.92 * spare / TABLE_WIDTH * widths[column] / long)
            }
            _ if has_breaks => format!("p{{{:.0}em}}", widths[column]),
            Some(Align::Centre) => "c".into(),
            Some(Align::Right) => "r".into(),
            _ => "l".into(),
        }
    };
    (0..count).map(column_type).collect()
}

/// `address` as the argument of `\href`, inside other commands.
fn url(address: &str) -> String {
    let encoded = encoded_address(address).replace('~', "%7E").replace('$', "%24");
    encoded.replace('%', "\\%").replace('#', "\\#").replace('&', "\\&")
}

/// `text` between the margins.
pub fn aligned(text: String, align: Align) -> String {
    match align {
        Align::Left => text,
        Align::Centre => environment("center", &text),
        Align::Right => environment("flushright", &text),
    }
}

/// `contents` between a `\begin` and an `\end`.
pub fn environment(name: &str, contents: &str) -> String {
    format!("\\begin{{{name}}}\n{contents}\n\\end{{{name}}}")
}

fn styled(text: String, style: &Style) -> String {
    let commands = [
        (style.is_code, "texttt"),
        (style.is_italic, "emph"),
        (style.is_bold, "textbf"),
        (style.is_struck, "gdstrike"),
        (style.is_underlined, "underline"),
        (style.script == Some(Script::Sub), "textsubscript"),
        (style.script == Some(Script::Super), "textsuperscript"),
    ];
    let used = commands.into_iter().filter(|&(applies, _)| applies);
    used.fold(text, |text, (_, command)| format!("\\{command}{{{text}}}"))
}
