//! The slides of a game as a frame: one picture whose overlays are the steps, above their captions and formulas.

use super::{Writer, frame};
use crate::compose::Slide;
use crate::render::tikz::{self, overlays};
use crate::scene::{Canvas, Part, Rect};
use crate::text::notation::Wording;

/// A longer frame could exhaust TeX's memory, so its run goes on in another.
const MOST_BYTES: usize = 300_000;
/// The room round a figure, in its own pixels.
const MARGIN: f64 = 4.0;
/// The largest that a pixel of a figure gets. At this size, a slide is a little wider than a frame of 16:9.
const UNIT: &str = r"\setlength{\gdunit}{0.42pt}%";
/// A caption is likely to need a second line from this length on.
const CAPTION_CHARACTERS: usize = 88;
/// In points.
const FOOT_LINE: f64 = 12.5;

impl Writer<'_> {
    pub(super) fn run_frames(&mut self, slides: &[Slide]) -> Vec<String> {
        let bodies: Vec<Canvas> = slides.iter().map(|slide| slide.body_with_notes()).collect();
        let view = Rect::enclosing(bodies.iter().filter_map(Canvas::bounds)).unwrap_or_default().grown(MARGIN);
        self.frames_within_memory(slides, &Vec::from_iter(&bodies), view, foot_lines(slides))
    }

    fn frames_within_memory(&mut self, slides: &[Slide], bodies: &[&Canvas], view: Rect, lines: usize) -> Vec<String> {
        let whole = self.run_frame(slides, bodies, view, lines);
        let count = whole.len().div_ceil(MOST_BYTES).min(slides.len());
        if count == 1 {
            return vec![whole];
        }
        let length = slides.len().div_ceil(count);
        let parts = slides.chunks(length).zip(bodies.chunks(length));
        parts.flat_map(|(slides, bodies)| self.frames_within_memory(slides, bodies, view, lines)).collect()
    }

    fn run_frame(&mut self, slides: &[Slide], bodies: &[&Canvas], view: Rect, foot_lines: usize) -> String {
        let picture = tikz::run(bodies, view, &self.theme.palette(), &mut self.typist.latex);
        let (mut feet, mut notes) = (String::new(), Vec::new());
        for (slide, number) in slides.iter().zip(1..) {
            feet += &format!("  {}\n", overlays::only(&[number], slides.len(), &self.foot(slide)));
            let spoken = [slide.caption.clone()];
            let paragraphs = if slide.notes.is_empty() { &spoken[..] } else { &slide.notes };
            notes.push(self.note(paragraphs, &format!("<{number}>")));
        }
        let (title, height) = (self.title(&slides[0]), foot_lines as f64 * FOOT_LINE);
        let foot = if foot_lines == 0 { String::new() } else { format!("\n\\gdfoot{{%\n{feet}}}") };
        frame(&format!("\\frametitle{{{title}}}\n\\gdfigure{{{height}pt}}{{{UNIT}\n{picture}}}{foot}"), &notes)
    }

    /// With the quiet words that follow it.
    fn title(&mut self, slide: &Slide) -> String {
        let title = match &slide.own_title {
            Some(words) => self.typist.words(words),
            None => self.typist.sentence(&slide.words_of(Part::Title)),
        };
        match slide.words_of(Part::Header).as_str() {
            "" => title,
            header => format!("{title}\\gdaside{{{}}}", self.typist.sentence(header)),
        }
    }

    fn foot(&mut self, slide: &Slide) -> String {
        let caption = match &slide.own_caption {
            Some(words) => self.typist.words(words),
            None => self.typist.sentence(&slide.words_of(Part::Caption)),
        };
        let formula = slide.scene.canvas.find(Part::Formula).and_then(|formula| formula.canvas.texts().next());
        let formula = formula.map(|line| {
            let wording = Wording { text: line.text.clone(), words: line.formula_words.clone().unwrap_or_default() };
            let colour = if line.style.colour == self.theme.result { "structure" } else { "alert" };
            format!("\\{colour}{{{}}}", self.typist.latex.formula(&wording))
        });
        format!("\\gdsay{{{caption}}}{{{}}}", formula.unwrap_or_default())
    }
}

/// All steps get the same room, so that the figure stays where it is.
fn foot_lines(slides: &[Slide]) -> usize {
    let lines = |slide: &Slide| {
        let caption = slide.words_of(Part::Caption).chars().count().div_ceil(CAPTION_CHARACTERS);
        caption + usize::from(slide.scene.canvas.find(Part::Formula).is_some())
    };
    slides.iter().map(lines).max().unwrap_or(0).min(3)
}
