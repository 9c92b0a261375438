//! Lets plotters draw scene items, so that a chart reaches every format in the deck's own fonts.

use std::convert::Infallible;

use plotters_backend::text_anchor::{HPos, VPos};
use plotters_backend::{BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind};

use crate::scene::{Anchor, Canvas, Colour, Curve, Paint, Point, Rect, Stroke, TextStyle, point};
use crate::text::font::Font;

type Outcome<T = ()> = Result<T, DrawingErrorKind<Infallible>>;

pub struct SceneBackend<'a> {
    pub canvas: &'a mut Canvas,
    pub area: Rect,
}

fn colour(color: BackendColor) -> Colour {
    let (red, green, blue) = color.rgb;
    Colour(u32::from_be_bytes([0, red, green, blue]))
}

/// `None` for the transparent style by which plotters turns a line off.
fn paint(style: &impl BackendStyle, fill: bool) -> Option<Paint> {
    let colour = (style.color().alpha > 0.0).then(|| colour(style.color()))?;
    Some(if fill { colour.into() } else { Stroke::new(colour, style.stroke_width().into()).into() })
}

impl SceneBackend<'_> {
    fn place(&self, (x, y): BackendCoord) -> Point {
        self.area.corner() + point(x.into(), y.into())
    }

    fn shape(
        &mut self,
        corners: impl IntoIterator<Item = BackendCoord>,
        style: &impl BackendStyle,
        fill: bool,
    ) -> Outcome {
        let corners: Vec<Point> = corners.into_iter().map(|corner| self.place(corner)).collect();
        if corners.len() > 1
            && let Some(paint) = paint(style, fill)
        {
            self.canvas.path(Curve::polyline(&corners), paint);
        }
        Ok(())
    }
}

impl DrawingBackend for SceneBackend<'_> {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        (self.area.width as u32, self.area.height as u32)
    }

    fn ensure_prepared(&mut self) -> Outcome {
        Ok(())
    }

    fn present(&mut self) -> Outcome {
        Ok(())
    }

    fn draw_pixel(&mut self, at: BackendCoord, color: BackendColor) -> Outcome {
        self.canvas.rounded(Rect::around(self.place(at), 1.0, 1.0), 0.0, colour(color));
        Ok(())
    }

    fn draw_line<S: BackendStyle>(&mut self, from: BackendCoord, to: BackendCoord, style: &S) -> Outcome {
        self.shape([from, to], style, false)
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(&mut self, path: I, style: &S) -> Outcome {
        self.shape(path, style, false)
    }

    fn fill_polygon<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        corners: I,
        style: &S,
    ) -> Outcome {
        self.shape(corners, style, true)
    }

    fn draw_rect<S: BackendStyle>(&mut self, from: BackendCoord, to: BackendCoord, style: &S, fill: bool) -> Outcome {
        self.shape([from, (to.0, from.1), to, (from.0, to.1), from], style, fill)
    }

    fn draw_circle<S: BackendStyle>(&mut self, centre: BackendCoord, radius: u32, style: &S, fill: bool) -> Outcome {
        if let Some(paint) = paint(style, fill) {
            self.canvas.disc(self.place(centre), radius.into(), paint);
        }
        Ok(())
    }

    fn draw_text<T: BackendTextStyle>(&mut self, text: &str, style: &T, at: BackendCoord) -> Outcome {
        let anchor = match style.anchor().h_pos {
            HPos::Left => Anchor::Start,
            HPos::Center => Anchor::Middle,
            HPos::Right => Anchor::End,
        };
        let drop = match style.anchor().v_pos {
            VPos::Top => style.size() / 2.0,
            VPos::Center => 0.0,
            VPos::Bottom => -style.size() / 2.0,
        };
        self.canvas.text(
            text,
            self.place(at) + point(0.0, drop),
            TextStyle { font: Font::Sans, size: style.size(), colour: colour(style.color()), anchor },
        );
        Ok(())
    }

    fn estimate_text_size<T: BackendTextStyle>(&self, text: &str, style: &T) -> Outcome<(u32, u32)> {
        Ok((Font::Sans.width(text, style.size()).ceil() as u32, style.size() as u32))
    }
}
