//! Outlines, as fonts and formulas give them, to a curve.

use skrifa::PathSink;

use super::{Curve, Point, point};

/// Draws at `origin`, in units of `scale`.
#[derive(Default)]
pub struct Pen {
    pub curve: Curve,
    pub origin: Point,
    pub scale: Point,
    start: Point,
    now: Point,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> Point {
        self.origin + point(f64::from(x) * self.scale.x, f64::from(y) * self.scale.y)
    }

    fn draw(&mut self, first: Point, second: Point, end: Point) {
        self.curve.0.push([self.now, first, second, end]);
        self.now = end;
    }

    fn draw_straight(&mut self, end: Point) {
        if end != self.now {
            self.draw(self.now.towards(end, 1.0 / 3.0), self.now.towards(end, 2.0 / 3.0), end);
        }
    }
}

impl PathSink for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.start = self.at(x, y);
        self.now = self.start;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.draw_straight(self.at(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (control, end) = (self.at(x1, y1), self.at(x, y));
        self.draw(self.now.towards(control, 2.0 / 3.0), end.towards(control, 2.0 / 3.0), end);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.draw(self.at(x1, y1), self.at(x2, y2), self.at(x, y));
    }

    fn close(&mut self) {
        self.draw_straight(self.start);
    }
}
