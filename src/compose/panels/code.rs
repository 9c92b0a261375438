//! Pseudocode, with the lines that run picked out.

use crate::compose::Theme;
use crate::scene::{Anchor, Canvas, Passage, PassageKind, Rect, Run, TextStyle, point, rect};
use crate::text::font::Font;
use crate::text::wrap::{self, SMALL_PRINT};
use crate::trace::Listing;

const PADDING: f64 = 7.0;
const INDENT: f64 = 14.0;
/// In spaces, of a line that is broken.
const MOST_MARGIN: usize = 16;
/// The least and the greatest distance between lines, in ems.
const TIGHT: f64 = 1.28;
const LOOSE: f64 = 1.55;

/// Of a panel with this many lines.
pub fn least_height(lines: usize) -> f64 {
    lines as f64 * (SMALL_PRINT * TIGHT).floor() + 2.0 * PADDING
}

/// Of a panel that breaks no line of `listing`.
pub fn least_width(listing: &Listing) -> f64 {
    (widest(listing) * SMALL_PRINT).ceil() + 2.0 * INDENT
}

/// In ems.
fn widest(listing: &Listing) -> f64 {
    listing.lines().iter().map(|line| Font::Mono.width(line, 1.0)).fold(1.0, f64::max)
}

/// The rows of `listing` that `area` holds, each with whether it runs. A lecturer's program may be too large. Its long
/// lines are then broken, and it scrolls by half a panel at a time to keep those that run in view.
fn rows(listing: &Listing, running: &[usize], area: Rect) -> Vec<(String, bool)> {
    let numbered = listing.lines().iter().zip(1..).map(|(line, number)| (line, running.contains(&number)));
    if !listing.is_typed() {
        return numbered.map(|(line, runs)| (line.clone(), runs)).collect();
    }
    let width = area.width - 2.0 * INDENT + 0.5;
    let all: Vec<(String, bool)> =
        numbered.flat_map(|(line, runs)| broken(line, width).into_iter().map(move |row| (row, runs))).collect();
    let room = ((area.height - 2.0 * PADDING) / (SMALL_PRINT * TIGHT).floor()).max(3.0) as usize;
    if all.len() <= room {
        return all;
    }
    let (first_running, half) = (all.iter().position(|&(_, runs)| runs).unwrap_or(0), (room / 2).max(1));
    let first = (first_running.saturating_sub(half / 2).max(1) - 1) / half * half;
    let first = first.min(all.len() - room);
    let mut shown = all[first..first + room].to_vec();
    for (index, is_cut) in [(0, first > 0), (room - 1, first + room < all.len())] {
        if is_cut {
            shown[index] = ("…".into(), false);
        }
    }
    shown
}

/// `line` in rows of this `width`. Those after the first are indented further.
fn broken(line: &str, width: f64) -> Vec<String> {
    if Font::Mono.width(line, SMALL_PRINT) <= width {
        return vec![line.into()];
    }
    let margin = " ".repeat((line.len() - line.trim_start().len()).min(MOST_MARGIN));
    let hanging = format!("{margin}    ");
    let rows = wrap::wrap(line.trim(), Font::Mono, SMALL_PRINT, width - Font::Mono.width(&hanging, SMALL_PRINT));
    rows.iter()
        .enumerate()
        .map(|(index, row)| format!("{}{row}", if index == 0 { &margin } else { &hanging }))
        .collect()
}

/// As large as fits `area`, up to the size `largest`. Returns the height used. `running` names the lines that run.
pub fn draw(canvas: &mut Canvas, theme: &Theme, listing: &Listing, running: &[&str], area: Rect, largest: f64) -> f64 {
    let running = listing.numbers(running);
    let rows = rows(listing, &running, area);
    let count = rows.len() as f64;
    let most_leading = (area.height - 2.0 * PADDING) / count;
    let size =
        ((area.width - 2.0 * INDENT) / widest(listing)).min(most_leading / TIGHT).floor().clamp(SMALL_PRINT, largest);
    let leading = most_leading.clamp(size * TIGHT, size * LOOSE).floor();
    let height = count * leading + 2.0 * PADDING;
    canvas.rounded(area.with_height(height), 10.0, theme.panel);

    let (mut drawn, mut runs) = (Canvas::default(), Vec::new());
    for (index, (line, is_running)) in rows.iter().enumerate() {
        let row = rect(area.x, area.y + PADDING + index as f64 * leading, area.width, leading);
        let style = if *is_running {
            canvas.rounded(row, 0.0, theme.now_tint);
            canvas.rounded(Rect { width: 4.0, ..row }, 0.0, theme.now);
            TextStyle::new(Font::MonoBold, size, theme.ink)
        } else {
            TextStyle::new(Font::Mono, size, if running.is_empty() { theme.ink } else { theme.quiet })
        };
        let words = line.trim_start();
        let indent = style.width(&line[..line.len() - words.len()]);
        // SVG would shrink a run of spaces to one.
        drawn.text(words.replace("  ", "\u{a0}\u{a0}"), point(row.x + INDENT + indent, row.centre().y), style);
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
            let code = Phrase::new(format!("{name}-code")).with("early", false).with("hard", true).with("table", false);
            let code = code.with("bounds", false).with("estimates", true).with("depth", 2_u32);
            let listing = Listing::parse(&lang.say(&code.with("above", "≥").with("below", "≤")));
            let mut canvas = Canvas::default();
            draw(&mut canvas, &Theme::PAPER, &listing, &[], area, SMALL_PRINT);
            assert!(area.holds(canvas.bounds().unwrap()), "{:#?}", listing.lines());
        }
    }
}
