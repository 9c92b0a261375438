//! The slides that hold only a title: the first one, and those between the parts of a lesson.

use super::flow;
use super::words::Setting;
use crate::compose::slide::SLIDE;
use crate::lesson::{Block, Inline};
use crate::scene::{Canvas, Part, PassageKind, Rect, point, rect};
use crate::text::wrap;

const LEFT: f64 = 110.0;
const WIDTH: f64 = 1060.0;

/// `subtitle` stands under the title, and `byline` under both. `None` if they do not fit.
pub fn draw(
    title: &[Inline],
    subtitle: &[&Block],
    byline: &[Inline],
    largest: f64,
    setting: Setting,
) -> Option<Canvas> {
    let theme = setting.theme;
    let titles = wrap::sizes(largest, 34.0)
        .map(|size| (size, Setting { size, leading: 1.2, is_bold: true, ..setting }.lines(title, WIDTH)));
    let (_, title) = titles
        .into_iter()
        .find(|(size, lines)| lines.count() <= if *size > 40.0 { 2 } else { 4 } && lines.width() <= WIDTH + 0.5)?;
    let subtitle = flow::column(
        subtitle,
        Setting { size: 30.0, colour: theme.quiet, heeds_blocks: false, ..setting },
        point(WIDTH, 220.0),
    )
    .ok()?;
    let byline = Setting { size: 26.0, ..setting }.lines(byline, WIDTH);
    let height = title.height() + subtitle.height + byline.height() + 80.0;
    let (mut canvas, mut y) = (Canvas::default(), (SLIDE.height - height) / 2.1);
    canvas.rounded(Rect { width: 22.0, ..SLIDE }, 0.0, theme.band);
    canvas.group(Part::Title, |canvas| title.draw_as(PassageKind::Heading(1), canvas, point(LEFT, y)));
    y += title.height() + 14.0;
    canvas.place(&subtitle.canvas, 1.0, point(LEFT, y));
    y += subtitle.height + 26.0;
    canvas.rounded(rect(LEFT, y, 96.0, 5.0), 2.5, theme.flourish);
    byline.draw(&mut canvas, point(LEFT, y + 40.0));
    (height < 620.0).then_some(canvas)
}
