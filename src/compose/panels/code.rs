//! Pseudocode, with the lines that run picked out.

use crate::compose::Theme;
use crate::scene::{Anchor, Canvas, Passage, PassageKind, Rect, Run, TextStyle, point, rect};
use crate::text::font::Font;
use crate::text::wrap::SMALL_PRINT;
use crate::trace::Listing;

const PADDING: f64 = 7.0;
const INDENT: f64 = 14.0;
/// The least and the greatest distance between lines, in ems.
const TIGHT: f64 = 1.28;
const LOOSE: f64 = 1.55;

/// Of a panel with this many lines.
pub fn least_height(lines: usize) -> f64 {
    lines as f64 * (SMALL_PRINT * TIGHT).floor() + 2.0 * PADDING
}

/// As large as fits `area`, up to the size `largest`. Returns the height used. `running` names the lines that run.
pub fn draw(canvas: &mut Canvas, theme: &Theme, listing: &Listing, running: &[&str], area: Rect, largest: f64) -> f64 {
    let (lines, running) = (listing.lines(), listing.numbers(running));
    let count = lines.len() as f64;
    let most_leading = (area.height - 2.0 * PADDING) / count;
    let widest = lines.iter().map(|line| Font::Mono.width(line, 1.0)).fold(1.0, f64::max);
    let size = ((area.width - 2.0 * INDENT) / widest).min(most_leading / TIGHT).floor().clamp(SMALL_PRINT, largest);
    let leading = most_leading.clamp(size * TIGHT, size * LOOSE).floor();
    let height = count * leading + 2.0 * PADDING;
    canvas.rounded(area.with_height(height), 10.0, theme.panel);

    let (mut drawn, mut runs) = (Canvas::default(), Vec::new());
    for (index, line) in lines.iter().enumerate() {
        let row = rect(area.x, area.y + PADDING + index as f64 * leading, area.width, leading);
        let style = if running.contains(&(index + 1)) {
            canvas.rounded(row, 0.0, theme.now_tint);
            canvas.rounded(Rect { width: 4.0, ..row }, 0.0, theme.now);
            TextStyle::new(Font::MonoBold, size, theme.ink)
        } else {
            TextStyle::new(Font::Mono, size, if running.is_empty() { theme.ink } else { theme.quiet })
        };
        let words = line.trim_start();
        let indent = style.width(&line[..line.len() - words.len()]);
        drawn.text(words, point(row.x + INDENT + indent, row.centre().y), style);
        runs.push(Run::plain(format!("{line}\n"), style));
    }
    let frame = rect(area.x + INDENT, area.y + PADDING, area.width - INDENT, count * leading);
    let passage = Passage { kind: PassageKind::Code, frame, leading: leading / size, anchor: Anchor::Start, runs };
    canvas.meaning(passage, |canvas| canvas.append(drawn));
    height
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algorithms::ALGORITHMS;
    use crate::compose::panels::{Arrangement, BLOCKS_HEIGHT};
    use crate::text::{Lang, Phrase};

    #[test]
    fn all_pseudocode_fits_beside_a_figure_in_every_language() {
        let side = Arrangement::BESIDE.panels;
        let area = side.with_height(side.height - BLOCKS_HEIGHT);
        let names = ALGORITHMS.iter().map(|algorithm| algorithm.name).chain(["check", "nim-sum-heap"]);
        for (name, &(_, lang)) in names.flat_map(|name| Lang::CHOICES.iter().map(move |lang| (name, lang))) {
            let code = Phrase::new(format!("{name}-code")).with("early", false).with("hard", true);
            let code = code.with("estimates", true).with("depth", 2_u32);
            let listing = Listing::parse(&lang.say(&code.with("above", "≥").with("below", "≤")));
            let mut canvas = Canvas::default();
            draw(&mut canvas, &Theme::PAPER, &listing, &[], area, SMALL_PRINT);
            assert!(area.holds(canvas.bounds().unwrap()), "{:#?}", listing.lines());
        }
    }
}
