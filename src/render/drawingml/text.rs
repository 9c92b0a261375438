//! Paragraphs and their runs.

use super::geometry::{fill, units};
use super::{Sheet, arial, escaped};
use crate::scene::{Anchor, Passage, PassageKind, Run, Script, Text};
use crate::text::bidi;

/// Hundredths of a point in a pixel.
const CENTIPOINTS: f64 = 75.0;
/// PowerPoint's single spacing, in ems.
pub const SINGLE: f64 = 1.2;
pub const NO_BULLET: &str = "<a:buNone/>";

/// Where a paragraph stands in its text box, in pixels.
#[derive(Default)]
pub struct Indents {
    pub level: usize,
    pub margin: f64,
    /// How far its bullet stands before the margin.
    pub hanging: f64,
    pub above: f64,
}

/// Where a text stands in its shape.
pub enum Fit {
    /// From the top down, in lines as wide as the shape.
    Wrapped,
    /// Round a point that is this far from the middle.
    Centred(crate::scene::Point),
}

/// The text of a shape.
pub fn body(fit: Fit, paragraphs: &str) -> String {
    let (wrap, anchor, [x, y]) = match fit {
        Fit::Wrapped => ("square", "t", [0.0; 2]),
        Fit::Centred(offset) => ("none", "ctr", [offset.x, offset.y]),
    };
    let [left, top, right, bottom] = [x, y, -x, -y].map(|shift| units(2.0 * shift.max(0.0)));
    format!(
        r#"<p:txBody><a:bodyPr wrap="{wrap}" lIns="{left}" tIns="{top}" rIns="{right}" bIns="{bottom}" anchor="{anchor}"><a:noAutofit/></a:bodyPr>{paragraphs}</p:txBody>"#
    )
}

fn alignment(anchor: Anchor, text: &str) -> String {
    let side = match anchor {
        Anchor::Start => "l",
        Anchor::Middle => "ctr",
        Anchor::End => "r",
    };
    format!(r#"algn="{side}" rtl="{}""#, u8::from(bidi::is_rtl(text)))
}

fn points(name: &str, pixels: f64) -> String {
    format!(r#"<a:{name}><a:spcPts val="{:.0}"/></a:{name}>"#, (pixels * CENTIPOINTS).max(0.0) + 0.0)
}

impl Sheet<'_> {
    /// One line as a paragraph, which is no wider in Arial than it was measured.
    pub(super) fn line(&mut self, Text { text, style, .. }: &Text) -> String {
        let run = self.run(&Run::plain(text.clone(), *style), text, arial::scale_of_line(text, *style));
        format!("<a:p><a:pPr {}/>{run}</a:p>", alignment(style.anchor, text))
    }

    pub(super) fn paragraph(&mut self, passage: &Passage, indents: Indents, bullet: &str) -> String {
        let Indents { level, margin, hanging, above } = indents;
        let size = passage.runs.first().map_or(0.0, |run| run.style.size);
        // Lines of code must stay over the bars that pick them out.
        let (scale, spacing) = match passage.kind {
            PassageKind::Code => (1.0, points("lnSpc", passage.leading * size)),
            _ => {
                let share = passage.leading / SINGLE * 1e5;
                (arial::scale_of_passage(passage), format!(r#"<a:lnSpc><a:spcPct val="{share:.0}"/></a:lnSpc>"#))
            }
        };
        let mut pieces = Vec::new();
        for run in &passage.runs {
            for (index, line) in run.text.split('\n').enumerate() {
                pieces.extend(
                    (index > 0).then(|| format!(r#"<a:br><a:rPr sz="{}"/></a:br>"#, centipoints(size * scale))),
                );
                pieces.extend((!line.is_empty()).then(|| self.run(run, line, scale)));
            }
        }
        pieces.pop_if(|last| last.starts_with("<a:br>"));
        format!(
            r#"<a:p><a:pPr marL="{}" lvl="{}" indent="{}" {}>{spacing}{}{bullet}</a:pPr>{}</a:p>"#,
            units(margin.max(0.0)),
            level.min(8),
            -units(hanging),
            alignment(passage.anchor, &passage.text()),
            points("spcBef", above),
            pieces.concat()
        )
    }

    /// `text` in the style of `run`.
    fn run(&mut self, run: &Run, text: &str, scale: f64) -> String {
        format!("<a:r>{}<a:t>{}</a:t></a:r>", self.run_properties(run, scale), escaped(&bidi::plain(text)))
    }

    pub(super) fn run_properties(&mut self, run: &Run, scale: f64) -> String {
        let font = run.style.font;
        let flags = [
            (font.is_italic(), r#" i="1""#),
            (run.is_underlined, r#" u="sng""#),
            (run.is_struck, r#" strike="sngStrike""#),
            (run.script == Some(Script::Sub), r#" baseline="-25000""#),
            (run.script == Some(Script::Super), r#" baseline="30000""#),
        ];
        let flags: String = flags.into_iter().filter_map(|(is_set, flag)| is_set.then_some(flag)).collect();
        let typeface = if font.is_mono() { r#"<a:latin typeface="Courier New"/>"# } else { "" };
        let link = run.link.as_ref().map(|address| self.link_to(address)).unwrap_or_default();
        let (size, bold, colour) =
            (centipoints(run.style.size * scale), u8::from(font.is_bold()), fill(run.style.colour));
        format!(r#"<a:rPr lang="{}" sz="{size}" b="{bold}"{flags}>{colour}{typeface}{link}</a:rPr>"#, self.language)
    }
}

/// To a tenth of a point, which is as much as PowerPoint shows.
fn centipoints(pixels: f64) -> i64 {
    ((pixels * CENTIPOINTS / 10.0).floor() as i64 * 10).clamp(100, 400_000)
}
