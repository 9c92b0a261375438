//! A lesson's blocks as HTML.

use super::{Markup, escaped};
use crate::compose::lesson::begins_rtl;
use crate::lesson::{Align, Block, BlockKind, Cell, Column, Inline, Statement, Table};

/// Writes the blocks that a page treats in a way of its own, such as its figures.
pub type Own<'a> = &'a mut dyn FnMut(&Block) -> Option<String>;

impl Markup<'_> {
    /// A slide's `heading` and `blocks`, as far as they have appeared at `beat`.
    pub fn slide(self, heading: &[Inline], blocks: &[&Block], beat: usize) -> String {
        let mut hidden = |block: &Block| (block.beat > beat).then(String::new);
        let heading = if heading.is_empty() { String::new() } else { format!("<h2>{}</h2>", self.words(heading)) };
        heading + self.blocks(blocks.iter().copied(), &mut hidden).as_str()
    }

    /// One after another.
    pub fn blocks<'b>(self, blocks: impl IntoIterator<Item = &'b Block>, own: Own) -> String {
        let aligned = |block: &Block| match (own(block).unwrap_or_else(|| self.block(block, own)), &block.kind) {
            (html, _) if html.is_empty() => html,
            (html, BlockKind::Heading(..) | BlockKind::Paragraph(_) | BlockKind::Table(_))
                if block.align != Align::Left =>
            {
                format!("<div class=\"{}\">{html}</div>\n", side(block.align))
            }
            (html, _) => html + "\n",
        };
        blocks.into_iter().map(aligned).collect()
    }

    fn block(self, block: &Block, own: Own) -> String {
        match &block.kind {
            BlockKind::Heading(_, words) => format!("<h3>{}</h3>", self.words(words)),
            BlockKind::Paragraph(words) => format!("<p>{}</p>", self.words(words)),
            BlockKind::List(first, items) => self.list(*first, items, own),
            BlockKind::Quote(blocks) => format!("<blockquote>{}</blockquote>", self.blocks(blocks, own)),
            BlockKind::Statement(Statement { kind, label, blocks }) => format!(
                "<div class=\"statement {kind}\"><p class=\"label\">{}</p>{}</div>",
                self.words(label),
                self.blocks(blocks, own)
            ),
            BlockKind::Columns(columns) => {
                let column = |Column { share, blocks }: &Column| {
                    format!("<div style=\"flex-grow:{:.0}\">{}</div>", share * 100.0, self.blocks(blocks, own))
                };
                format!("<div class=\"columns\">{}</div>", columns.iter().map(column).collect::<String>())
            }
            BlockKind::Code(text) => format!("<pre tabindex=\"0\"><code>{}</code></pre>", escaped(text)),
            BlockKind::Table(own) => table(own, self),
            BlockKind::Maths(maths) => {
                let class = if maths.numbers.is_some() { "numbered" } else { "display" };
                let numbers = maths.numbers.as_deref().map(|numbers| self.maths(numbers)).unwrap_or_default();
                format!("<div class=\"scrolls {class}\" tabindex=\"0\">{}{numbers}</div>", self.maths(maths))
            }
            BlockKind::Image(picture) => format!("<p class=\"unseen\">{}</p>", escaped(&picture.words)),
            BlockKind::Diagram(diagram) => format!("<p class=\"unseen\">{}</p>", escaped(&diagram.spoken())),
            BlockKind::Figure(_) | BlockKind::Pause(_) => String::new(),
        }
    }

    fn list(self, first: Option<u64>, items: &[Vec<Block>], own: Own) -> String {
        let dir = if items.first().is_some_and(|item| begins_rtl(item)) { " dir=\"rtl\"" } else { "" };
        let item = |item: &Vec<Block>| match self.blocks(item, own) {
            // It has not appeared yet.
            html if html.is_empty() && !item.is_empty() => html,
            html => format!("<li>{html}</li>"),
        };
        let items: String = items.iter().map(item).collect();
        first.map_or_else(
            || format!("<ul{dir}>{items}</ul>"),
            |first| format!("<ol start=\"{first}\"{dir}>{items}</ol>"),
        )
    }
}

/// As CSS names it.
fn side(align: Align) -> &'static str {
    match align {
        Align::Left => "left",
        Align::Centre => "center",
        Align::Right => "right",
    }
}

fn table(table: &Table, markup: Markup) -> String {
    let head = table.head();
    let cell = |row: usize, cell: &Cell| {
        let tag = if cell.is_head && !cell.words.is_empty() { "th" } else { "td" };
        let mut attributes = format!("style=\"text-align:{}\"", side(cell.align));
        for (key, span) in [("colspan", cell.columns), ("rowspan", cell.rows)] {
            if span > 1 {
                attributes += &format!(" {key}=\"{span}\"");
            }
        }
        if tag == "th" && row >= head {
            attributes += " scope=\"row\"";
        }
        format!("<{tag} {attributes}>{}</{tag}>", markup.words(&cell.words))
    };
    let rows = table
        .rows
        .iter()
        .enumerate()
        .map(|(row, cells)| format!("<tr>{}</tr>", cells.iter().map(|own| cell(row, own)).collect::<String>()));
    format!("<div class=\"scrolls\" tabindex=\"0\"><table>{}</table></div>", rows.collect::<String>())
}
