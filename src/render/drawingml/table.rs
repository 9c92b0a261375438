//! A lesson's table as one of PowerPoint's, in the colours of the presentation's theme.

use super::Sheet;
use super::geometry::{extent, units};
use super::text::{Indents, NO_BULLET};
use crate::scene::{Canvas, Cell, Grid, Heads, Item, Meaning, Passage, rect};

/// PowerPoint's "No Style, No Grid".
const NO_STYLE: &str = "{2D5ABB26-0587-4C30-8999-92F81FD0307C}";

/// The groups directly in `canvas` that have a meaning.
fn meant(canvas: &Canvas) -> impl Iterator<Item = (&Meaning, &Canvas)> {
    canvas.items.iter().filter_map(|item| match item {
        Item::Group(group) => Some((group.meaning.as_deref()?, &group.canvas)),
        _ => None,
    })
}

/// Each cell of a table, with its row and its words.
fn cells(table: &Canvas) -> Vec<(usize, Cell, Option<&Passage>)> {
    let mut cells = Vec::new();
    for (row, (_, canvas)) in meant(table).enumerate() {
        for (meaning, contents) in meant(canvas) {
            let passage =
                meant(contents).find_map(|(own, _)| if let Meaning::Passage(words) = own { Some(words) } else { None });
            cells.extend(if let Meaning::Cell(cell) = meaning { Some((row, *cell, passage)) } else { None });
        }
    }
    cells
}

/// Whether all that `table` holds is text.
pub fn is_text(table: &Canvas) -> bool {
    cells(table).iter().all(|(.., passage)| passage.is_none_or(|passage| !passage.runs.is_empty()))
}

/// The borders and the fill of a cell.
fn look(is_head: bool) -> String {
    let colour = |name: &str| format!(r#"<a:solidFill><a:schemeClr val="{name}"/></a:solidFill>"#);
    let unseen = ["lnL", "lnR"].map(|side| format!(r#"<a:{side} w="0"><a:noFill/></a:{side}>"#)).concat();
    let (width, rule, fill) =
        if is_head { (2.0, "accent1", colour("bg2")) } else { (1.5, "accent4", "<a:noFill/>".into()) };
    format!(r#"{unseen}<a:lnB w="{}">{}</a:lnB>{fill}"#, units(width), colour(rule))
}

impl Sheet<'_> {
    pub(super) fn add_table(&mut self, grid: &Grid, table: &Canvas) {
        let cells = cells(table);
        let has_head = cells.first().is_some_and(|(_, cell, _)| cell.heads == Some(Heads::Column));
        let columns: String =
            grid.widths.iter().map(|&width| format!(r#"<a:gridCol w="{}"/>"#, units(width))).collect();
        let mut rows = String::new();
        for (row, &height) in grid.heights.iter().enumerate() {
            let own: String = (0..grid.widths.len()).map(|column| self.cell(grid, &cells, row, column)).collect();
            rows += &format!(r#"<a:tr h="{}">{own}</a:tr>"#, units(height));
        }
        let frame = extent(rect(grid.corner.x, grid.corner.y, grid.widths.iter().sum(), grid.heights.iter().sum()));
        let (id, name) = (self.new_id(), self.new_name("table"));
        self.drawing.shapes += &format!(
            r#"<p:graphicFrame><p:nvGraphicFramePr><p:cNvPr id="{id}" name="{name}"/><p:cNvGraphicFramePr/><p:nvPr/></p:nvGraphicFramePr><p:xfrm>{frame}</p:xfrm><a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/table"><a:tbl><a:tblPr firstRow="{}"><a:tableStyleId>{NO_STYLE}</a:tableStyleId></a:tblPr><a:tblGrid>{columns}</a:tblGrid>{rows}</a:tbl></a:graphicData></a:graphic></p:graphicFrame>"#,
            u8::from(has_head)
        );
    }

    /// Every place of the grid has an element, even one that another cell covers.
    fn cell(&mut self, grid: &Grid, cells: &[(usize, Cell, Option<&Passage>)], row: usize, column: usize) -> String {
        let covering = cells.iter().find(|(top, cell, _)| {
            (*top..top + cell.rows).contains(&row) && (cell.column..cell.column + cell.columns).contains(&column)
        });
        let (top, cell, passage) = covering.copied().unwrap_or((row, Cell::single(column, None), None));
        let spans = [
            (row == top && cell.rows > 1, format!(r#" rowSpan="{}""#, cell.rows)),
            (column == cell.column && cell.columns > 1, format!(r#" gridSpan="{}""#, cell.columns)),
            (column > cell.column, r#" hMerge="1""#.into()),
            (row > top, r#" vMerge="1""#.into()),
        ];
        let spans: String = spans.into_iter().filter_map(|(applies, attribute)| applies.then_some(attribute)).collect();
        let (words, [side, above]) = match passage.filter(|_| (row, column) == (top, cell.column)) {
            Some(passage) => {
                let left = grid.corner.x + grid.widths[..column].iter().sum::<f64>();
                let upper = grid.corner.y + grid.heights[..row].iter().sum::<f64>();
                (
                    self.paragraph(passage, Indents::default(), NO_BULLET),
                    [passage.frame.x - left, passage.frame.y - upper],
                )
            }
            None => (r#"<a:p><a:endParaRPr sz="1200"/></a:p>"#.into(), [0.0; 2]),
        };
        let ([side, above], look) = ([side, above].map(units), look(cell.heads == Some(Heads::Column)));
        format!(
            r#"<a:tc{spans}><a:txBody><a:bodyPr/>{words}</a:txBody><a:tcPr marL="{side}" marR="{side}" marT="{above}" marB="0">{look}</a:tcPr></a:tc>"#
        )
    }
}
