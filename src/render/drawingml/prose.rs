//! Paragraphs and lists that follow one another, as one text box.

use super::geometry::{NO_PAINT, fill, rounded};
use super::text::{self, Fit, Indents, NO_BULLET};
use super::{Layout, Shape, Sheet};
use crate::scene::{Canvas, Item, Operation, Passage, Rect};
use crate::text::bidi;

/// A paragraph that begins further below the last, in its own lines, begins a new text box.
const MOST_GAP: f64 = 1.0;
/// PowerPoint counts no further.
const NUMBERS: std::ops::RangeInclusive<u64> = 1..=32_767;

/// The text box that is being filled, and the list that is being read.
#[derive(Default)]
pub struct Prose {
    frame: Option<Rect>,
    paragraphs: String,
    /// For each level of the box: where its numbers start, and the next.
    counts: Vec<Option<[u64; 2]>>,
    /// For each open list, the number of its next item if it has numbers.
    pub lists: Vec<Option<u64>>,
    /// The bullet or number that waits for the first paragraph of its item.
    pub marker: Option<Canvas>,
}

impl Prose {
    /// The bullet of a paragraph at this `level`, which `marker` shows.
    fn bullet(&mut self, level: usize, marker: Option<&Canvas>) -> String {
        let number = self.lists.last().copied().flatten().filter(|_| marker.is_some());
        self.counts.resize(level + 1, None);
        let start = self.counts[level].filter(|&[_, next]| Some(next) == number).map(|[start, _]| start).or(number);
        self.counts[level] = start.zip(number).map(|(start, number)| [start, number + 1]);
        let Some(marker) = marker else { return NO_BULLET.into() };
        let colour = marker.operations().into_iter().find_map(|operation| match operation {
            Operation::Text(text) => Some(text.style.colour),
            Operation::Box { paint, .. } => paint.fill.or(paint.stroke.map(|stroke| stroke.colour)),
            _ => None,
        });
        let colour = colour.map(|colour| fill(colour).replace("solidFill", "buClr")).unwrap_or_default();
        match start {
            Some(start) => format!(r#"{colour}<a:buAutoNum type="arabicPeriod" startAt="{start}"/>"#),
            None => format!(
                r#"{colour}<a:buFont typeface="Arial"/><a:buChar char="{}"/>"#,
                if level == 0 { '•' } else { '–' }
            ),
        }
    }
}

impl Sheet<'_> {
    pub(super) fn add_passage(&mut self, passage: &Passage) {
        if self.prose.lists.last().copied().flatten().is_some_and(|number| !NUMBERS.contains(&number)) {
            self.draw_marker();
        }
        let (marker, words) = (self.prose.marker.take(), passage.frame);
        let marked =
            marker.as_ref().and_then(Canvas::bounds).map(|bounds| Rect { y: words.y, height: words.height, ..bounds });
        let own = Rect::enclosing(marked.into_iter().chain([words])).unwrap_or(words);
        let line = passage.runs.first().map_or(0.0, |run| run.style.size) * passage.leading;
        let goes_on = |open: Rect| {
            let shares_a_side = (own.right() - open.right()).abs() < 1.0 || (own.x - open.x).abs() < 1.0;
            let is_within = own.x > open.x - line / 2.0 && own.right() < open.right() + line / 2.0;
            (-1.0..=MOST_GAP * line).contains(&(own.y - open.bottom())) && shares_a_side && is_within
        };
        if !self.prose.frame.is_some_and(goes_on) {
            self.end_prose();
        }
        let open = self.prose.frame.unwrap_or(own.with_height(0.0));
        let inset =
            |outer: Rect| if bidi::is_rtl(&passage.text()) { outer.right() - words.right() } else { words.x - outer.x };
        let (level, margin) = (self.prose.lists.len().saturating_sub(1), inset(open));
        let indents = Indents { level, margin, hanging: inset(own).min(margin), above: own.y - open.bottom() };
        let bullet = self.prose.bullet(level, marker.as_ref());
        let paragraph = self.paragraph(passage, indents, &bullet);
        self.prose.paragraphs += &paragraph;
        self.prose.frame = Some(open.with_height(own.bottom() - open.y));
    }

    /// A marker that no paragraph takes is drawn as it is.
    pub(super) fn draw_marker(&mut self) {
        let items: Vec<Item> = self.prose.marker.take().map(|marker| marker.items).unwrap_or_default();
        items.iter().for_each(|item| self.item(item));
    }

    /// Adds the text box. The first one of a slide's running text is its placeholder for content.
    pub(super) fn end_prose(&mut self) {
        let Some(frame) = self.prose.frame.take() else { return };
        let text = text::body(Fit::Wrapped, &std::mem::take(&mut self.prose.paragraphs));
        self.prose.counts.clear();
        let is_content = self.is_in_prose && self.drawing.layout == Layout::TitleOnly;
        if is_content {
            self.drawing.layout = Layout::Content;
        }
        let placeholder = if is_content { r#"<p:ph idx="1"/>"# } else { "" };
        self.add(Shape {
            properties: rounded(frame, 0.0, NO_PAINT),
            text,
            placeholder,
            is_text_box: !is_content,
            ..Shape::default()
        });
    }
}
