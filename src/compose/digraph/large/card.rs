//! A position as a card: its picture, its name, and what is known of it.

use super::Sheet;
use crate::compose::Theme;
use crate::compose::board::Board;
use crate::compose::digraph::look::{Appearance, Attention, Look};
use crate::compose::theme::LINE_WEIGHT;
use crate::game::Game;
use crate::graph::{Digraph, Id, Picture};
use crate::layout::{NAME_LEADING, NAME_WIDTH};
use crate::scene::{Annotation, Canvas, Key, Paint, Point, Rect, RoundedRect, Stroke, TextStyle, point};
use crate::text::font::Font;
use crate::text::wrap;

const PADDING: f64 = 8.0;
const RADIUS: f64 = 12.0;
/// Between the picture and the words.
const GAP: f64 = 4.0;
/// In ems: the least width, and the most of a card whose slot has more.
const LEAST_WIDTH: f64 = 2.4;
const ROOMY_MARGIN: f64 = 0.8;
/// The side of a board's cell and the pitch of counters: the least in pixels, and the most in ems.
const LEAST_CELL: f64 = 21.0;
const LARGEST_CELL: f64 = 1.5;
const LEAST_COUNTER: f64 = 9.0;
const LARGEST_COUNTER: f64 = 1.0;
/// A board of many cells may have smaller ones, as long as its longer side is this.
const LEAST_BOARD: f64 = 72.0;
/// As a share of the pitch of counters.
const COUNTER_RADIUS: f64 = 0.42;

/// What a vertex shows on every card.
pub struct Face {
    /// None where a board says it all.
    lines: Vec<String>,
    /// Of the name, in ems.
    width: f64,
    picture: Option<Picture>,
}

/// The room that some cards need, whatever their scale.
#[derive(Clone, Copy, Default)]
pub struct Contents {
    /// The widest line in ems, and the most lines.
    text: Point,
    /// The most columns and rows of cells or counters.
    cells: Point,
    is_board: bool,
    /// They are piles that keep their places.
    has_places: bool,
}

/// The measures that the cards of one tier share.
#[derive(Clone, Copy)]
pub struct Format {
    pub size: Point,
    pub font: f64,
    /// The side of a picture's cell, and all the room for the picture. Both are 0 without pictures.
    cell: f64,
    picture: Point,
}

impl Face {
    /// That of `x`, once `graph` has been given its boards.
    pub fn of(game: &Game, graph: &Digraph, x: Id) -> Self {
        let board = graph.boards.get(&x);
        let lines = match board {
            Some(board) if !board.is_named() && !graph.names.contains_key(&x) => Vec::new(),
            _ => wrap::wrap(graph.name(x), Font::Bold, 1.0, NAME_WIDTH),
        };
        let piles = || {
            let picture = graph.is_position(x).then(|| game.rules.picture(graph.position(x)))?;
            picture.filter(|picture| !matches!(picture, Picture::Board { .. }))
        };
        let width = lines.iter().map(|line| Font::Bold.width(line, 1.0)).fold(0.0, f64::max);
        Self { lines, width, picture: board.cloned().or_else(piles) }
    }

    fn cells(&self) -> Point {
        match &self.picture {
            Some(Picture::Piles(piles) | Picture::Heaps(piles)) => {
                point(piles.iter().copied().max().unwrap_or(0) as f64, piles.len() as f64)
            }
            Some(board) => point(board.size().0 as f64, board.size().1 as f64),
            None => Point::default(),
        }
    }
}

impl Format {
    /// Whether its cards show their pictures.
    pub fn is_pictured(self) -> bool {
        self.cell > 0.0
    }

    /// Whether its picture, if it has one, is not dwarfed by its words.
    pub fn is_balanced(self) -> bool {
        const LEAST_CELL_IN_EMS: f64 = 0.6;
        !self.is_pictured() || self.cell >= LEAST_CELL_IN_EMS * self.font
    }
}

impl Contents {
    /// With room for the counters that a move from `before` has taken.
    pub fn after(self, before: Self) -> Self {
        if self.has_places {
            Self { cells: point(self.cells.x.max(before.cells.x), self.cells.y), ..self }
        } else {
            self
        }
    }

    /// Whether there is a picture to show.
    pub fn has_picture(self) -> bool {
        self.cells.x > 0.0
    }

    /// With counters left out. A board stays, since it may be all that names its position.
    pub fn plain(self) -> Self {
        if self.is_board { self } else { Self { cells: Point::default(), ..self } }
    }

    /// The smallest card with words of the size `font`.
    pub fn least(self, font: f64) -> Format {
        let board_cell = LEAST_CELL.min(LEAST_BOARD / self.cells.x.max(self.cells.y)).floor();
        self.format(font, if self.is_board { board_cell } else { LEAST_COUNTER })
    }

    /// The card with words of the size `font` and the largest picture that fits `slot`, if any does.
    pub fn within(self, slot: Point, font: f64) -> Option<Format> {
        let least = self.least(font);
        if least.size.x > slot.x || least.size.y > slot.y {
            return None;
        }
        let room = point(slot.x - 2.0 * PADDING, slot.y - least.size.y + least.picture.y);
        let largest = font * if self.is_board { LARGEST_CELL } else { LARGEST_COUNTER };
        let format = self.format(font, largest.min(room.x / self.cells.x).min(room.y / self.cells.y).floor());
        Some(Format { size: point((format.size.x + ROOMY_MARGIN * font).min(slot.x).floor(), format.size.y), ..format })
    }

    fn format(self, font: f64, cell: f64) -> Format {
        let cell = if self.has_picture() { cell } else { 0.0 };
        let picture = self.cells * cell;
        let gap = if self.has_picture() && self.text.y > 0.0 { GAP } else { 0.0 };
        let width = (self.text.x * font).max(picture.x) + 2.0 * PADDING;
        let height = picture.y + gap + self.text.y * font * NAME_LEADING + 2.0 * PADDING;
        Format { size: point(width.max(LEAST_WIDTH * font), height), font, cell, picture }
    }
}

impl Sheet<'_> {
    /// What the cards of `vertices` must hold.
    pub(super) fn contents(&self, vertices: &[Id]) -> Contents {
        let larger = |a: Point, b: Point| point(a.x.max(b.x), a.y.max(b.y));
        vertices.iter().fold(Contents::default(), |most, &x| {
            let face = &self.atlas.faces[x];
            let finding =
                self.moment.finding(x).map_or(Point::default(), |text| point(Font::Bold.width(&text, 1.0), 1.0));
            Contents {
                text: larger(most.text, point(face.width.max(finding.x), face.lines.len() as f64 + finding.y)),
                cells: larger(most.cells, face.cells()),
                is_board: most.is_board || matches!(face.picture, Some(Picture::Board { .. })),
                has_places: most.has_places || matches!(face.picture, Some(Picture::Piles(_))),
            }
        })
    }

    /// The card of `x` in `frame`. Its picture shows the move from `before`.
    pub(super) fn draw_card(&mut self, x: Id, frame: Rect, format: Format, attention: Attention, before: Option<Id>) {
        let (theme, face, name) = (&self.stage.theme, &self.atlas.faces[x], self.graph.key(x));
        let Appearance { halo, layers, text, pieces } =
            Look(self.moment.standing(x), attention).appearance(theme, LINE_WEIGHT);
        // A deleted vertex must still be read here.
        let (colour, pieces) = if attention == Attention::Removed { (theme.quiet, theme.arc) } else { (text, pieces) };
        let (outline, is_first) = (RoundedRect { frame, radius: RADIUS }, !self.named.contains(&x));
        let (mut card, mut words) = (Canvas::default(), frame.grown(-PADDING));
        layers.iter().for_each(|layer| layer.draw(&mut card, outline));

        if let Some(picture) = face.picture.as_ref().filter(|_| format.is_pictured()) {
            let place = words.with_height(format.picture.y);
            let before =
                before.filter(|_| self.atlas.shows_moves).and_then(|before| self.atlas.faces[before].picture.as_ref());
            match Board::of(picture, before) {
                Some(board) => board.draw(&mut card, theme, place, pieces),
                None => draw_counters(&mut card, theme, picture, before, place, format),
            }
            words = words.below(format.picture.y + GAP);
        }
        let (style, leading) = (TextStyle::new(Font::Bold, format.font, colour).centred(), format.font * NAME_LEADING);
        let finding = self.moment.finding(x);
        let names = words.with_height(words.height - if finding.is_some() { leading } else { 0.0 });
        card.lines(&face.lines, names.centre() - point(0.0, face.lines.len() as f64 * leading / 2.0), leading, style);
        if let Some(finding) = finding {
            let at = point(words.centre().x, frame.bottom() - PADDING - leading / 2.0);
            card.group(Annotation::Value.of(name), |card| card.text(finding, at, style));
        }

        if let Some(halo) = halo {
            halo.draw(&mut self.canvas, outline);
        }
        if is_first {
            self.canvas.group(Key::vertex(name), |canvas| canvas.append(card));
            self.named.push(x);
        } else {
            self.canvas.append(card);
        }
    }
}

/// A row for each pile. Those that were taken since `before` are outlines, if the piles keep their places and there is room.
fn draw_counters(
    canvas: &mut Canvas,
    theme: &Theme,
    now: &Picture,
    before: Option<&Picture>,
    place: Rect,
    format: Format,
) {
    let (Picture::Piles(piles) | Picture::Heaps(piles)) = now else { return };
    let has_room = |before: &[u64]| before.iter().all(|&size| size as f64 * format.cell <= format.picture.x + 0.5);
    let before = now.taken_from(before).filter(|before| has_room(before)).unwrap_or(piles);
    let longest = piles.iter().chain(before).copied().max().unwrap_or(0) as f64;
    let corner = Rect::around(place.centre(), longest * format.cell, piles.len() as f64 * format.cell).corner();
    for (row, (&left, &size)) in piles.iter().zip(before).enumerate() {
        for counter in 0..left.max(size) {
            let centre = corner + point(counter as f64 + 0.5, row as f64 + 0.5) * format.cell;
            if counter < left {
                canvas.disc(centre, format.cell * COUNTER_RADIUS, Paint::new(theme.max, Stroke::new(theme.ink, 1.2)));
            } else {
                canvas.disc(centre, format.cell * COUNTER_RADIUS, Stroke::new(theme.arc, 1.0).dashed());
            }
        }
    }
}
