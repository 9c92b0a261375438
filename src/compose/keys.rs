//! Labels too long for their place. Each is shown as a number and its first words, and whole under the figure.

use indexmap::IndexSet;

use super::Theme;
use crate::scene::{Canvas, Rect, TextStyle, point};
use crate::text::bidi;
use crate::text::font::Font;
use crate::text::wrap;

const SIZE: f64 = wrap::SMALL_PRINT;
const LEADING: f64 = 22.0;
const MOST_LINES: usize = 6;
/// The narrowest figure.
const WIDTH: f64 = 720.0;

/// The whole texts, in the order of their numbers.
#[derive(Clone, Default)]
pub struct Keys(IndexSet<String>);

impl Keys {
    /// What stands for `text` in a place `ems` wide.
    pub fn stand_in(&mut self, text: &str, ems: f64) -> String {
        let (index, _) = self.0.insert_full(wrap::one_line(text));
        wrap::clip(&self.entry(index), Font::Bold, 1.0, ems)
    }

    fn entry(&self, index: usize) -> String {
        format!("[{}] {}", index + 1, bidi::isolated(&self.0[index]))
    }

    fn lines(&self, indices: impl Iterator<Item = usize>) -> Vec<String> {
        indices.flat_map(|index| wrap::wrap(&self.entry(index), Font::Sans, SIZE, WIDTH)).take(MOST_LINES + 1).collect()
    }

    /// The room that they take under the figure.
    pub fn height(&self) -> f64 {
        let count = self.lines(0..self.0.len()).len().min(MOST_LINES);
        if count == 0 { 0.0 } else { count as f64 * LEADING + 6.0 }
    }

    /// All of them as paragraphs, if they do not fit under the figure together.
    pub fn overflow(&self) -> Vec<String> {
        let fits = self.lines(0..self.0.len()).len() <= MOST_LINES;
        if fits { Vec::new() } else { self.all().collect() }
    }

    /// Each whole text after its number.
    pub fn all(&self) -> impl Iterator<Item = String> + '_ {
        (0..self.0.len()).map(|index| self.entry(index))
    }

    /// Those that `labels` stand for, as far as they fit.
    pub fn draw_only<'a>(
        &self,
        canvas: &mut Canvas,
        theme: &Theme,
        figure: Rect,
        labels: impl Iterator<Item = &'a str>,
    ) {
        let number = |label: &str| label.strip_prefix('[')?.split_once(']')?.0.parse::<usize>().ok()?.checked_sub(1);
        let wanted: IndexSet<usize> = labels.filter_map(number).filter(|&index| index < self.0.len()).collect();
        // Half an entry may read as another, so only the first is ever cut short.
        let fitting =
            (2..=wanted.len()).take_while(|&count| self.lines(wanted.iter().copied().take(count)).len() <= MOST_LINES);
        let mut shown: Vec<usize> = wanted.iter().copied().take(fitting.last().unwrap_or(1)).collect();
        shown.sort_unstable();
        Self::draw_lines(canvas, theme, figure, self.lines(shown.into_iter()));
    }

    fn draw_lines(canvas: &mut Canvas, theme: &Theme, figure: Rect, mut lines: Vec<String>) {
        if let Some(rest) = lines.get(MOST_LINES - 1..).filter(|rest| rest.len() > 1).map(bidi::rejoined) {
            lines.splice(MOST_LINES - 1.., [wrap::clip(&rest, Font::Sans, SIZE, WIDTH)]);
        }
        canvas.lines(
            &lines,
            point(figure.x, figure.bottom() + 6.0),
            LEADING,
            TextStyle::new(Font::Sans, SIZE, theme.quiet),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::rect;

    fn keys(count: usize) -> (Keys, Vec<String>) {
        let mut keys = Keys::default();
        let stand_ins =
            (1..=count).map(|number| keys.stand_in(&format!("the long name of vertex {number}"), 6.0)).collect();
        (keys, stand_ins)
    }

    fn drawn(keys: &Keys, mentioned: &[&str]) -> Vec<String> {
        let mut canvas = Canvas::default();
        keys.draw_only(&mut canvas, &Theme::PAPER, rect(0.0, 0.0, WIDTH, 100.0), mentioned.iter().copied());
        canvas.texts().map(|line| line.text.clone()).collect()
    }

    #[test]
    fn a_text_keeps_its_number_and_its_stand_in_fits() {
        let (mut keys, stand_ins) = keys(2);
        assert!(stand_ins[1].starts_with("[2] the") && Font::Bold.width(&stand_ins[1], 1.0) <= 6.0, "{stand_ins:?}");
        assert_eq!(keys.stand_in("the long name\nof vertex 2", 6.0), stand_ins[1]);
        assert_eq!(
            drawn(&keys, &[&stand_ins[1], &stand_ins[0]]),
            ["[1] the long name of vertex 1", "[2] the long name of vertex 2"]
        );
        assert!(keys.overflow().is_empty());
    }

    #[test]
    fn when_all_do_not_fit_a_step_shows_those_that_it_mentions() {
        let (keys, stand_ins) = keys(MOST_LINES + 3);
        assert_eq!(drawn(&keys, &["short", &stand_ins[7]]), ["[8] the long name of vertex 8"]);
        assert_eq!(keys.overflow().len(), MOST_LINES + 3);
    }
}
