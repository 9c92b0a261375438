//! A lecturer's Markdown as LaTeX that needs only amsmath, amssymb and graphicx.

use std::hash::BuildHasher;
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::latex::Latex;
use crate::lesson::{Align, Block, BlockKind, Inline, Maths, Picture, Script, Span, Style, Table};
use crate::scene::Image;
use crate::text::bidi;

/// Those that must not stand inside `\[ \]`.
const DISPLAYS: [&str; 4] = ["equation", "align", "alignat", "gather"];

/// Writes words, and keeps what the file then needs or lacks.
#[derive(Default)]
pub struct Typist {
    pub latex: Latex,
    /// By the names of their files.
    pub pictures: IndexMap<String, Arc<Image>>,
}

impl Typist {
    /// Our own words, in which the signs tell what is mathematics.
    pub fn sentence(&mut self, text: &str) -> String {
        self.latex.sentence(&bidi::without_controls(text))
    }

    /// Words that are all text.
    pub fn text(&mut self, text: &str) -> String {
        self.latex.prose(&bidi::without_controls(text))
    }

    /// The name of its file, which follows from its contents and so replaces no other.
    pub fn file_of(&mut self, image: &Arc<Image>) -> String {
        let name = format!("picture-{:08x}.{}", FxBuildHasher.hash_one(&image.bytes) as u32, image.extension());
        self.pictures.insert(name.clone(), Arc::clone(image));
        name
    }

    /// A paragraph for each.
    pub fn blocks(&mut self, blocks: &[Block]) -> String {
        let written = blocks.iter().map(|block| match (self.block(block), block.align) {
            (text, Align::Left) => text,
            (text, Align::Centre) => environment("center", &text),
            (text, Align::Right) => environment("flushright", &text),
        });
        written.collect::<Vec<_>>().join("\n\n")
    }

    fn block(&mut self, block: &Block) -> String {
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
                let lines = code.lines().map(|line| format!("\\mbox{{{}}}", self.text(line).replace(' ', "~")));
                environment("flushleft", &format!("\\ttfamily\n{}", lines.collect::<Vec<_>>().join("\\\\\n")))
            }
            BlockKind::Table(table) => self.table(table),
            BlockKind::Maths(maths) => self.display(maths),
            BlockKind::Image(picture) => self.picture(picture),
            BlockKind::Figure(_) | BlockKind::Diagram(_) | BlockKind::Pause(_) => String::new(),
        }
    }

    /// The words of a line.
    pub fn words(&mut self, inlines: &[Inline]) -> String {
        let inline = |Inline { span, style }: &Inline| match span {
            Span::Text(text) => styled(self.text(text), style),
            Span::Maths(maths) => styled(format!("${}$", self.latex.typed(&maths.tex)), style),
            Span::Picture(picture) => self.picture(picture),
            Span::Break => "\\leavevmode\\newline\n".into(),
        };
        inlines.iter().map(inline).collect()
    }

    fn display(&mut self, maths: &Maths) -> String {
        let tex = self.latex.typed(&maths.tex);
        let name = tex.strip_prefix("\\begin{").and_then(|rest| rest.split(['}', '*']).next());
        if name.is_some_and(|name| DISPLAYS.contains(&name)) { tex } else { format!("\\[ {tex} \\]") }
    }

    fn picture(&mut self, Picture { image, width, .. }: &Picture) -> String {
        let points = width.unwrap_or(image.width) * 0.645;
        let limits = "height=0.12\\textheight, keepaspectratio";
        format!("\\includegraphics[width={:.0}bp, {limits}]{{{}}}", points.min(440.0), self.file_of(image))
    }

    fn table(&mut self, table: &Table) -> String {
        let width = table.rows.iter().flatten().map(|cell| cell.column + cell.columns).max().unwrap_or(1);
        let mut text = format!("\\begin{{tabular}}{{|*{{{width}}}{{l|}}}}\\hline\n");
        for row in &table.rows {
            let (mut cells, mut column) = (Vec::new(), 0);
            for cell in row {
                cells.resize(cells.len() + cell.column.saturating_sub(column), String::new());
                let words = styled(self.words(&cell.words), &Style { is_bold: cell.is_head, ..Style::default() });
                cells.push(match cell.columns {
                    1 => format!("{{{words}}}"),
                    span => format!("\\multicolumn{{{span}}}{{|c|}}{{{words}}}"),
                });
                column = cell.column + cell.columns;
            }
            text += &format!("{} \\\\ \\hline\n", cells.join(" & "));
        }
        text + "\\end{tabular}"
    }
}

fn environment(name: &str, contents: &str) -> String {
    format!("\\begin{{{name}}}\n{contents}\n\\end{{{name}}}")
}

fn styled(text: String, style: &Style) -> String {
    let commands = [
        (style.is_code, "texttt"),
        (style.is_italic, "emph"),
        (style.is_bold, "textbf"),
        (style.is_underlined, "underline"),
        (style.script == Some(Script::Sub), "textsubscript"),
        (style.script == Some(Script::Super), "textsuperscript"),
    ];
    let used = commands.into_iter().filter(|&(applies, _)| applies);
    used.fold(text, |text, (_, command)| format!("\\{command}{{{text}}}"))
}
