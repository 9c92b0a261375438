//! Words in several styles, and formulas among them, broken into lines.

use super::{Excerpt, flow, passage};
use crate::compose::Theme;
use crate::lesson::{Address, Align, Block, BlockKind, Inline, Maths, Picture, Script, Span, Style};
use crate::scene::{Canvas, Colour, Item, Meaning, PassageKind, Point, Stroke, Text, TextStyle, point, rect};
use crate::text::bidi;
use crate::text::font::Font;
use crate::text::wrap::{self, MIN_SIZE};

/// The size of a subscript or superscript, in ems.
const SCRIPT_SIZE: f64 = 0.7;
/// Among words of this size a picture has the width that was asked for. It shrinks with them.
const FULL_SIZE: f64 = 28.0;
/// How far a picture hangs below the baseline, in ems.
const PICTURE_DEPTH: f64 = 0.25;
/// How far under the baseline a rule runs, in ems.
const UNDERLINE_DROP: f64 = 0.16;
const STRIKE_DROP: f64 = -0.28;
/// What rounding may add to a line that fits exactly.
const ROUNDING: f64 = 0.01;

#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub theme: &'a Theme,
    pub size: f64,
    /// The distance between lines, in ems.
    pub leading: f64,
    pub colour: Colour,
    pub is_bold: bool,
    pub align: Align,
    /// Whether a block's own alignment takes the place of `align`.
    pub heeds_blocks: bool,
    /// Where a link leads from this deck; `None` leaves its words plain.
    pub links: &'a dyn Fn(&Address) -> Option<String>,
    /// What the figures and diagrams of the page have come to.
    pub excerpts: &'a [(&'a Block, Excerpt)],
}

#[derive(Clone)]
enum Content<'a> {
    Text(String),
    Maths(&'a Maths),
    Picture(&'a Picture),
}

#[derive(Clone)]
struct Piece<'a> {
    content: Content<'a>,
    style: &'a Style,
}

/// Pieces that stay together on a line.
#[derive(Default)]
struct Word<'a> {
    /// The space before it, which does not show at the start of a line.
    space: Option<Piece<'a>>,
    pieces: Vec<Piece<'a>>,
}

/// Lines that are ready to be drawn.
pub struct Lines<'a> {
    setting: Setting<'a>,
    inlines: &'a [Inline],
    lines: Vec<Vec<Piece<'a>>>,
    room: f64,
}

impl<'a> Setting<'a> {
    /// What `block` has come to, if it is a figure or a diagram.
    pub fn excerpt_of(&self, block: &Block) -> Option<&'a Excerpt> {
        self.excerpts.iter().find(|(own, _)| std::ptr::eq(*own, block)).map(|(_, excerpt)| excerpt)
    }

    pub(super) fn face(&self, style: &Style) -> TextStyle {
        let font = match (style.is_code, style.is_bold || self.is_bold, style.is_italic) {
            (true, true, _) => Font::MonoBold,
            (true, false, _) => Font::Mono,
            (_, true, true) => Font::BoldItalic,
            (_, true, false) => Font::Bold,
            (_, false, true) => Font::Italic,
            (_, false, false) => Font::Sans,
        };
        let is_link = style.link.as_ref().and_then(self.links).is_some();
        let size = if style.is_code { (self.size_of(style) * 0.88).round().max(MIN_SIZE) } else { self.size_of(style) };
        TextStyle::new(font, size, if is_link { self.theme.result } else { self.colour })
    }

    fn size_of(&self, style: &Style) -> f64 {
        if style.script.is_some() { (self.size * SCRIPT_SIZE).round().max(MIN_SIZE) } else { self.size }
    }

    fn extent(&self, picture: &Picture) -> Point {
        let width = picture.width.unwrap_or(picture.image.width) * (self.size / FULL_SIZE).min(1.0);
        point(width, width * picture.image.height / picture.image.width)
    }

    fn width<'p>(&self, pieces: impl IntoIterator<Item = &'p Piece<'p>>) -> f64 {
        let width = |piece: &Piece| match &piece.content {
            Content::Text(text) => self.face(piece.style).width(text),
            Content::Maths(maths) => maths.width * self.size_of(piece.style),
            Content::Picture(picture) => self.extent(picture).x,
        };
        pieces.into_iter().map(width).sum()
    }

    /// Breaks at spaces, and inside a word only when it is wider than `room` alone.
    pub fn lines(self, inlines: &'a [Inline], room: f64) -> Lines<'a> {
        let fits = |line: &[Word]| self.width(pieces_of(line)) <= room + ROUNDING;
        let mut lines = Vec::new();
        for words in words_between_breaks(inlines) {
            let filled = wrap::fill_lines(words, fits, |word| self.split(word, room));
            if filled.is_empty() {
                lines.push(Vec::new());
            }
            lines.extend(filled.iter().map(|line| merged(pieces_of(line))));
        }
        // A break ends a line, and begins another only if something follows.
        lines.pop_if(|last| last.is_empty());
        let align = if self.align == Align::Left && is_rtl(inlines) { Align::Right } else { self.align };
        Lines { setting: Self { align, ..self }, inlines, lines: as_seen(lines), room }
    }

    /// A word that is too long for a line, as parts that are not. Formulas and pictures stay whole.
    fn split(&self, word: Word<'a>, room: f64) -> Vec<Word<'a>> {
        let mut parts = Vec::new();
        for piece in word.pieces {
            if let Content::Text(text) = &piece.content {
                let face = self.face(piece.style);
                let texts = wrap::wrap(text, face.font, face.size, room);
                parts.extend(texts.into_iter().map(|text| Piece { content: Content::Text(text), style: piece.style }));
            } else {
                parts.push(piece);
            }
        }
        parts.into_iter().map(|part| Word { space: None, pieces: vec![part] }).collect()
    }

    /// The width below which a word would be broken.
    pub fn longest_word(&self, inlines: &[Inline]) -> f64 {
        words_between_breaks(inlines).iter().flatten().map(|word| self.width(&word.pieces)).fold(0.0, f64::max)
    }
}

/// The words up to each forced break, and those after the last.
fn words_between_breaks(inlines: &[Inline]) -> Vec<Vec<Word<'_>>> {
    inlines.split(|inline| matches!(inline.span, Span::Break)).map(words).collect()
}

fn words(inlines: &[Inline]) -> Vec<Word<'_>> {
    let (mut words, mut word) = (Vec::new(), Word::default());
    for Inline { span, style } in inlines {
        let piece = |content| Piece { content, style };
        match span {
            Span::Break => {}
            Span::Maths(maths) => word.pieces.push(piece(Content::Maths(maths))),
            Span::Picture(picture) => word.pieces.push(piece(Content::Picture(picture))),
            Span::Text(text) => {
                for (index, part) in text.split(' ').enumerate() {
                    if index > 0 {
                        words.push(std::mem::take(&mut word));
                        word.space = Some(piece(Content::Text(" ".into())));
                    }
                    if !part.is_empty() {
                        word.pieces.push(piece(Content::Text(part.into())));
                    }
                }
            }
        }
    }
    words.push(word);
    words.retain(|word| !word.pieces.is_empty());
    words
}

/// What shows of a line of words.
fn pieces_of<'w, 'a>(line: &'w [Word<'a>]) -> impl Iterator<Item = &'w Piece<'a>> {
    let opens_with_space = line.first().is_some_and(|word| word.space.is_some());
    line.iter().flat_map(|word| word.space.iter().chain(&word.pieces)).skip(usize::from(opens_with_space))
}

/// Neighbours in one style become one piece, so that the text can be selected and searched.
fn merged<'w, 'a: 'w>(line: impl Iterator<Item = &'w Piece<'a>>) -> Vec<Piece<'a>> {
    let mut pieces: Vec<Piece> = Vec::new();
    for piece in line {
        match (pieces.last_mut(), &piece.content) {
            (Some(Piece { content: Content::Text(before), style }), Content::Text(text)) if *style == piece.style => {
                before.push_str(text)
            }
            _ => pieces.push(piece.clone()),
        }
    }
    pieces
}

/// Whether a paragraph runs from right to left. Its formulas do not count.
fn is_rtl(inlines: &[Inline]) -> bool {
    let texts = inlines.iter().filter_map(|inline| match &inline.span {
        Span::Text(text) => Some(text.as_str()),
        _ => None,
    });
    bidi::is_rtl(&String::from_iter(texts))
}

/// Whether the item of a list begins with a paragraph that runs from right to left.
pub fn begins_rtl(item: &[Block]) -> bool {
    matches!(item.first(), Some(Block { kind: BlockKind::Paragraph(words), .. }) if is_rtl(words))
}

/// The pieces of each line from left to right, split where the direction changes.
fn as_seen(lines: Vec<Vec<Piece>>) -> Vec<Vec<Piece>> {
    fn text<'a>(piece: &'a Piece) -> &'a str {
        match &piece.content {
            Content::Text(text) => text,
            // Unicode's stand-in for an object, which takes the direction of its neighbours.
            Content::Maths(_) | Content::Picture(_) => "\u{fffc}",
        }
    }
    let texts: Vec<Vec<&str>> = lines.iter().map(|line| line.iter().map(text).collect()).collect();
    if !texts.iter().flatten().any(|text| bidi::has_rtl(text)) {
        return lines;
    }
    let mut seen = Vec::new();
    for (line, parts) in lines.iter().zip(bidi::arranged(&texts)) {
        let piece = |(index, text): (usize, String)| match line[index].content {
            Content::Text(_) => Piece { content: Content::Text(text), ..line[index] },
            Content::Maths(_) | Content::Picture(_) => line[index].clone(),
        };
        seen.push(parts.into_iter().map(piece).collect());
    }
    seen
}

impl Lines<'_> {
    pub fn count(&self) -> usize {
        self.lines.len()
    }

    pub fn width(&self) -> f64 {
        self.lines.iter().map(|line| self.setting.width(line)).fold(0.0, f64::max)
    }

    pub fn height(&self) -> f64 {
        self.lines.iter().map(|line| self.reach(line).iter().sum::<f64>()).sum()
    }

    /// How far a line reaches above its baseline, and below.
    fn reach(&self, line: &[Piece]) -> [f64; 2] {
        let Setting { size, leading, .. } = self.setting;
        let usual = [leading / 2.0 + 0.36, leading / 2.0 - 0.36];
        let tallest = line.iter().fold(usual, |[above, below], piece| match piece.content {
            Content::Maths(maths) => [above.max(maths.rise + 0.05), below.max(maths.depth - 0.05)],
            Content::Picture(picture) => [above.max(self.setting.extent(picture).y / size - PICTURE_DEPTH), below],
            Content::Text(_) => [above, below],
        });
        tallest.map(|ems| ems * size)
    }

    /// As one paragraph, from `corner` down.
    pub fn draw(&self, canvas: &mut Canvas, corner: Point) {
        self.draw_as(PassageKind::Paragraph, canvas, corner);
    }

    /// As [`Self::draw`], for a passage of any kind.
    pub fn draw_as(&self, kind: PassageKind, canvas: &mut Canvas, corner: Point) {
        let frame = rect(corner.x, corner.y, self.room, self.height());
        let passage = passage::of(kind, self.inlines, frame, self.setting);
        canvas.meaning(passage, |canvas| self.draw_lines(canvas, corner));
    }

    fn draw_lines(&self, canvas: &mut Canvas, mut corner: Point) {
        let mut lines = Vec::new();
        for line in &self.lines {
            let ([above, below], spare) = (self.reach(line), self.room - self.setting.width(line));
            let mut pen = corner + point(flow::indent(self.setting.align, spare), above);
            let mut drawn = Canvas::default();
            for piece in line {
                match piece.style.link.as_ref().and_then(self.setting.links) {
                    Some(_) => drawn.meaning(Meaning::Link, |canvas| self.draw_piece(canvas, piece, pen)),
                    None => self.draw_piece(&mut drawn, piece, pen),
                }
                pen.x += self.setting.width([piece]);
            }
            lines.push(drawn);
            corner.y += above + below;
        }
        canvas.paragraph(lines);
    }

    fn draw_piece(&self, canvas: &mut Canvas, piece: &Piece, pen: Point) {
        let (face, size) = (self.setting.face(piece.style), self.setting.size_of(piece.style));
        let drop = match piece.style.script {
            Some(Script::Sub) => 0.2,
            Some(Script::Super) => -0.36,
            None => 0.0,
        };
        let pen = pen + point(0.0, drop * self.setting.size);
        let (words, baseline, width) = match &piece.content {
            Content::Picture(picture) => {
                let Point { x: width, y: height } = self.setting.extent(picture);
                let frame = rect(pen.x, pen.y + PICTURE_DEPTH * size - height, width, height);
                flow::described_picture(canvas, picture, frame, self.setting.theme);
                (picture.words.as_str(), pen, width)
            }
            Content::Maths(maths) => {
                maths.draw(canvas, pen, size, face.colour);
                (maths.tex.as_str(), pen, maths.width * size)
            }
            // SVG drops spaces at the ends of a text.
            Content::Text(text) => {
                let (words, spaces) = (text.trim_matches(' '), text.len() - text.trim_start_matches(' ').len());
                let baseline = pen + point(face.width(&text[..spaces]), 0.0);
                if !words.is_empty() {
                    canvas.items.push(Item::Text(Text::new(words.into(), baseline, face)));
                }
                (words, baseline, face.width(words))
            }
        };
        let mut rule = |drop: f64| {
            let left = baseline + point(0.0, drop * size);
            canvas.line(left, left + point(width, 0.0), Stroke::new(face.colour, size / 20.0));
        };
        if piece.style.is_struck && width > 0.0 {
            rule(STRIKE_DROP);
        }
        if piece.style.is_underlined && width > 0.0 {
            rule(UNDERLINE_DROP);
        }
        if width > 0.0
            && let Some(address) = piece.style.link.as_ref().and_then(self.setting.links)
        {
            rule(UNDERLINE_DROP);
            let frame = rect(baseline.x, baseline.y - size * 0.9, width, size * 1.2);
            canvas.items.push(Item::Link { frame, address, label: words.into() });
        }
    }
}
