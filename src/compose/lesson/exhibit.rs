//! The pictures and figures of a lesson's own slide.

use super::words::Setting;
use super::{beats, flow};
use crate::lesson::{Align, Block, BlockKind, Inline, Picture};
use crate::scene::{Canvas, Part, Point, Rect, Scene, point, rect};
use crate::text::wrap::MIN_SIZE;

/// Between exhibits, columns, and an exhibit and the text.
pub const GAP: f64 = 36.0;
/// What a figure gains by growing beyond its own size, beside what it loses by shrinking.
const GROWTH_MERIT: f64 = 0.4;

/// A picture or a figure, with its top left corner at the origin.
pub struct Exhibit<'a> {
    canvas: Canvas,
    size: Point,
    /// Below the first scale it is illegible, and above the second too large.
    scales: [f64; 2],
    caption: &'a [Inline],
    pub block: &'a Block,
    /// The side of the text that it must stand on.
    pub side: Option<Align>,
    is_figure: bool,
}

impl<'a> Exhibit<'a> {
    /// `None` unless `block` is a picture, or a figure that is one drawing.
    pub fn of(block: &'a Block, setting: Setting<'a>) -> Option<Self> {
        if let BlockKind::Image(picture) = &block.kind {
            return Some(Self::of_picture(picture, block, setting));
        }
        let excerpt = setting.excerpt_of(block)?;
        Some(Self::of_figure(excerpt.still.as_ref()?, excerpt.own_caption(), block))
    }

    fn of_figure(scene: &Scene, caption: &'a [Inline], block: &'a Block) -> Self {
        let (mut canvas, view) = (Canvas::default(), scene.view.grown(-8.0));
        canvas.place(&scene.canvas, 1.0, Point::default() - view.corner());
        let scales = [least_scale(&canvas), 1.35];
        Self { canvas, size: point(view.width, view.height), scales, caption, block, side: None, is_figure: true }
    }

    fn of_picture(picture: &Picture, block: &'a Block, setting: Setting) -> Self {
        let Picture { image, width, side, .. } = picture;
        let size = point(image.width, image.height);
        let mut canvas = Canvas::default();
        flow::described_picture(&mut canvas, picture, rect(0.0, 0.0, size.x, size.y), setting.theme);
        let most = width.map_or(1.5, |width| width / size.x);
        Self {
            canvas,
            size,
            scales: [(200.0 / size.x.max(size.y)).min(most), most],
            caption: &[],
            block,
            side: *side,
            is_figure: false,
        }
    }

    /// At the top of `area`, with the height that it takes. `None` if it cannot be legible there.
    pub fn at_top(&self, area: Rect, setting: Setting) -> Option<(Canvas, f64)> {
        let (centred, _) = self.fitted(area, setting)?;
        let (bounds, mut canvas) = (centred.bounds()?, Canvas::default());
        canvas.place(&centred, 1.0, point(0.0, area.y - bounds.y));
        Some((canvas, bounds.height.min(area.height)))
    }

    /// Centred in `area` above its caption, with the merit of the scale that it got.
    fn fitted(&self, area: Rect, setting: Setting) -> Option<(Canvas, f64)> {
        let caption = Setting { size: 19.0, colour: setting.theme.quiet, align: Align::Centre, ..setting }
            .lines(self.caption, area.width);
        let under = if self.caption.is_empty() { 0.0 } else { caption.height() + 14.0 };
        let scale = (area.width / self.size.x).min((area.height - under) / self.size.y).min(self.scales[1]);
        if scale < self.scales[0] - 1e-9 || caption.width() > area.width + 0.5 {
            return None;
        }
        let (frame, mut canvas) =
            (Rect::around(area.centre(), self.size.x * scale, self.size.y * scale + under), Canvas::default());
        canvas.place(&self.canvas, scale, frame.corner());
        canvas.group(Part::Caption, |canvas| caption.draw(canvas, point(area.x, frame.bottom() - caption.height())));
        let growth = if self.is_figure { (scale - 1.0).max(0.0) * GROWTH_MERIT } else { 0.0 };
        Some((canvas, scale.min(1.0) / self.scales[1].min(1.0) + growth))
    }
}

/// Any smaller, its text would be illegible.
pub fn least_scale(figure: &Canvas) -> f64 {
    (MIN_SIZE / figure.texts().map(|line| line.style.size).fold(40.0, f64::min)).min(1.0)
}

/// The exhibits side by side or one above another, whichever leaves the smallest of them larger. Also returns their
/// merit, and whether they are side by side.
pub fn gallery(exhibits: &[Exhibit], area: Rect, setting: Setting) -> Option<(Canvas, f64, bool)> {
    let arranged = |is_row: bool| {
        let length =
            |exhibit: &Exhibit| (if is_row { exhibit.size.x } else { exhibit.size.y }) * exhibit.scales[1].min(1.0);
        let spare = (if is_row { area.width } else { area.height }) - GAP * (exhibits.len() as f64 - 1.0);
        let (total, mut start) = (exhibits.iter().map(length).sum::<f64>(), 0.0);
        exhibits.iter().try_fold((Canvas::default(), 1.0 + GROWTH_MERIT), |(mut canvas, worst), exhibit| {
            let own = spare * length(exhibit) / total;
            let cell = if is_row {
                Rect { x: area.x + start, width: own, ..area }
            } else {
                area.below(start).with_height(own)
            };
            start += own + GAP;
            let (drawn, scale) = exhibit.fitted(cell, setting)?;
            beats::add(&mut canvas, exhibit.block.beat, drawn);
            Some((canvas, worst.min(scale)))
        })
    };
    let both = [true, false].map(|is_row| arranged(is_row).map(|(canvas, merit)| (canvas, merit, is_row)));
    both.into_iter().flatten().max_by(|a, b| a.1.total_cmp(&b.1))
}
