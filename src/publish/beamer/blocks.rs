//! A lesson's own slide as a frame, in Beamer's lists, blocks and columns. Its pauses are overlays.

use super::{Writer, frame};
use crate::compose::lesson::{Placement, Source};
use crate::lesson::{Block, BlockKind, Column, Picture, Statement};
use crate::render::latex_blocks::{aligned, environment};
use crate::render::tikz;

/// Beamer's lists go no deeper.
const MOST_DEPTH: usize = 3;
/// The size of a slide's pixel in a frame of 16:9, and the largest that a figure's gets.
const POINTS_PER_PIXEL: f64 = 0.355;
const UNIT: &str = r"\setlength{\gdunit}{0.48pt}";
/// The share of the frame's height that a figure or a picture may take: alone or in a column, and among other blocks.
const FULL_HEIGHT: f64 = 0.9;
const PART_HEIGHT: f64 = 0.55;

/// Where blocks stand.
#[derive(Clone, Copy)]
struct Context<'a> {
    source: &'a Source,
    /// At which what holds them appears.
    beat: usize,
    lists: usize,
    numbered_lists: usize,
    height: f64,
}

impl Context<'_> {
    /// The overlays of what appears at `beat`, unless it comes with what holds it.
    fn overlays(self, beat: usize) -> Option<String> {
        let slide = self.source.beats.iter().filter(|&&own| own <= beat).count();
        (beat > self.beat && slide > 1).then(|| format!("<{slide}->"))
    }
}

/// The largest of Beamer's sizes that is no larger than text of this many pixels on a slide.
fn size_command(size: f64) -> &'static str {
    match size * POINTS_PER_PIXEL {
        10.5.. => r"\normalsize",
        9.5.. => r"\small",
        8.5.. => r"\footnotesize",
        _ => r"\scriptsize",
    }
}

fn columns(columns: &[(f64, String)]) -> String {
    let spare = 1.0 - 0.03 * (columns.len() - 1) as f64;
    let column = |(share, text): &(f64, String)| {
        format!("\\begin{{column}}{{{:.2}\\textwidth}}\n{text}\n\\end{{column}}\n", share * spare - 0.005)
    };
    format!("\\begin{{columns}}[c, onlytextwidth]\n{}\\end{{columns}}", String::from_iter(columns.iter().map(column)))
}

impl Writer<'_> {
    pub(super) fn own_frame(&mut self, source: &Source, notes: &[String]) -> String {
        let notes = Vec::from_iter((!notes.is_empty()).then(|| self.note(notes, "")));
        let heading = self.typist.words(&source.heading);
        let Some(placement) = source.placement else {
            return frame(&format!("\\gdbody{{\\centering\\usebeamerfont{{title}}\\structure{{{heading}}}}}"), &notes);
        };
        let mut body = self.body(source, placement);
        if !source.remarks.is_empty() {
            body += &format!("\n\n\\smallskip{{\\tiny {}\\par}}", self.typist.sentence(&source.remarks));
        }
        let title = if heading.is_empty() { String::new() } else { format!("\\frametitle{{{heading}}}\n") };
        frame(&format!("{title}\\gdbody{{{}\n{body}\n}}", size_command(placement.size)), &notes)
    }

    /// The text and the exhibits stand as they do on the slide.
    fn body(
        &mut self,
        source: &Source,
        Placement { text_share, do_exhibits_lead, are_in_a_row, .. }: Placement,
    ) -> String {
        let context = Context { source, beat: 0, lists: 0, numbered_lists: 0, height: PART_HEIGHT };
        let text = self.blocks(&source.text, context);
        if source.exhibits.is_empty() {
            return text;
        }
        let (is_beside, count) = (text_share < 1.0, source.exhibits.len() as f64);
        let height = if is_beside || source.text.is_empty() { FULL_HEIGHT } else { PART_HEIGHT };
        let context = Context { height: if are_in_a_row { height } else { height / count }, ..context };
        let each = source.exhibits.iter().map(|block| self.blocks(std::slice::from_ref(block), context));
        let exhibits = match are_in_a_row && count > 1.0 {
            true => columns(&Vec::from_iter(each.map(|exhibit| (1.0 / count, exhibit)))),
            false => Vec::from_iter(each).join("\n\n"),
        };
        let mut parts = [(text_share, text), (1.0 - text_share, exhibits)];
        if do_exhibits_lead {
            parts.reverse();
        }
        if is_beside { columns(&parts) } else { parts.map(|(_, part)| part).join("\n\n\\medskip\n") }
    }

    fn blocks(&mut self, blocks: &[Block], context: Context) -> String {
        let shown = |block: &Block| {
            let text =
                aligned(self.block(block, Context { beat: context.beat.max(block.beat), ..context }), block.align);
            context.overlays(block.beat).map_or(text.clone(), |slides| format!("\\uncover{slides}{{%\n{text}\\par}}"))
        };
        let gap = if context.lists == 0 { "\n\n\\medskip\n" } else { "\n\n" };
        blocks.iter().map(shown).collect::<Vec<_>>().join(gap)
    }

    fn block(&mut self, block: &Block, context: Context) -> String {
        match &block.kind {
            BlockKind::Heading(_, words) => format!("\\structure{{\\bfseries {}}}", self.typist.words(words)),
            BlockKind::List(first, items) => self.list(*first, items, context),
            BlockKind::Quote(blocks) => format!("\\gdquote{{{}}}", self.blocks(blocks, context)),
            BlockKind::Statement(statement) => self.statement(statement, context),
            BlockKind::Columns(all) => {
                let context = Context { height: FULL_HEIGHT, ..context };
                let column = |Column { share, blocks }: &Column| (*share, self.blocks(blocks, context));
                columns(&Vec::from_iter(all.iter().map(column))).replacen("[c,", "[T,", 1)
            }
            BlockKind::Figure(_) | BlockKind::Diagram(_) => self.still(block, context),
            BlockKind::Image(Picture { image, width, .. }) => {
                let (points, file) =
                    (width.unwrap_or(image.width * 1.5) * POINTS_PER_PIXEL, self.typist.file_of(image));
                let centring = if context.lists == 0 { "\\centering" } else { "" };
                let size = format!("width={:.0}pt, height=\\gdheight, keepaspectratio", points.clamp(1.0, 1000.0));
                format!(
                    "{{\\gdshare{{{:.2}}}{centring}\\gdnarrow{{\\includegraphics[{size}]{{{file}}}}}\\par}}",
                    context.height
                )
            }
            BlockKind::Code(_) | BlockKind::Table(_) => format!("\\gdnarrow{{{}}}", self.typist.block(block)),
            BlockKind::Maths(maths) => {
                let ems = maths.width + maths.numbers.as_ref().map_or(0.0, |numbers| 2.0 * numbers.width + 2.0);
                format!("\\gdwide{{{:.0}em}}{{{}}}", (ems * 1.1).ceil().min(500.0), self.typist.block(block))
            }
            BlockKind::Paragraph(_) | BlockKind::Pause(_) => self.typist.block(block),
        }
    }

    fn list(&mut self, first: Option<u64>, items: &[Vec<Block>], outer: Context) -> String {
        let numbered_lists = outer.numbered_lists + usize::from(first.is_some());
        let context = Context { lists: outer.lists + 1, numbered_lists, ..outer };
        let item = |(item, index): (&Vec<Block>, u64)| {
            let beat = item.first().map_or(0, |first| first.beat).max(context.beat);
            let (slides, text) = (context.overlays(beat), self.blocks(item, Context { beat, ..context }));
            if context.lists <= MOST_DEPTH {
                return format!("\\item{}\\relax {text}", slides.unwrap_or_default());
            }
            let marker = first.map_or("--".into(), |first| format!("{}.", first + index));
            format!("\\uncover{}{{{marker} {text}}}\\par", slides.as_deref().unwrap_or("<1->"))
        };
        let items = items.iter().zip(0..).map(item).collect::<Vec<_>>().join("\n");
        match first {
            _ if context.lists > MOST_DEPTH => items,
            None => environment("itemize", &items),
            Some(1) => environment("enumerate", &items),
            Some(first) => {
                let counter = format!("\\setcounter{{enum{}}}{{{}}}", "i".repeat(numbered_lists), first as i64 - 1);
                environment("enumerate", &format!("{counter}\n{items}"))
            }
        }
    }

    fn statement(&mut self, Statement { kind, label, blocks }: &Statement, context: Context) -> String {
        let name = if *kind == "example" { "exampleblock" } else { "block" };
        let last_beat = blocks.iter().flat_map(Block::with_descendants).map(|block| block.beat).max().unwrap_or(0);
        let end = match context.overlays(last_beat) {
            _ if *kind != "proof" => String::new(),
            Some(slides) => format!("\\hfill\\uncover{slides}{{$\\square$}}"),
            None => "\\hfill$\\square$".into(),
        };
        let (label, text) = (self.typist.words(label), self.blocks(blocks, context));
        format!("\\gdblock{{\\begin{{{name}}}{{{label}}}\n{text}{end}\n\\end{{{name}}}}}")
    }

    /// The drawing of a figure or a diagram, over the lecturer's caption.
    fn still(&mut self, block: &Block, context: Context) -> String {
        let Some((scene, caption)) = context.source.still(block) else { return String::new() };
        let picture = tikz::run(&[&scene.canvas], scene.view, &self.theme.palette(), &mut self.typist.latex);
        let caption = if caption.is_empty() {
            String::new()
        } else {
            format!("\\scriptsize {}\\par", self.typist.words(caption))
        };
        format!("{{\\gdshare{{{:.2}}}\\centering{UNIT}%\n{picture}\\par{caption}}}", context.height)
    }
}
