//! The colours of slides. No meaning rests on colour alone, so `print` can do without it.

use crate::game::colours::Colours;
use crate::game::options::{Options, ThemeName};
use crate::scene::{Colour, Rect};

/// Colours, by what they are for.
#[derive(Debug, Clone, Copy)]
pub struct Theme {
    pub paper: Colour,
    pub ink: Colour,
    pub quiet: Colour,
    pub arc: Colour,
    /// What has been deleted or cut.
    pub faint: Colour,
    pub panel: Colour,
    /// What the step is about.
    pub now: Colour,
    pub now_tint: Colour,
    pub result: Colour,
    pub result_tint: Colour,
    /// For bars and rules that mean nothing. They are `result` and `now`, unless a course's colours are too pale for text.
    pub band: Colour,
    pub flourish: Colour,
    /// The fill of MAX's nodes, and of MIN's.
    pub max: Colour,
    pub min: Colour,
}

const LIGHT: Theme = Theme {
    paper: Colour(0xffffff),
    ink: Colour(0x1b2430),
    quiet: Colour(0x566173),
    arc: Colour(0x8793a3),
    faint: Colour(0xd5dae1),
    panel: Colour(0xf4f6f9),
    now: Colour(0xc24e00),
    now_tint: Colour(0xffe9d6),
    result: Colour(0x0068a5),
    result_tint: Colour(0xdcedf8),
    band: Colour(0x0068a5),
    flourish: Colour(0xc24e00),
    max: Colour(0xccd2db),
    min: Colour(0xffffff),
};

const DARK: Theme = Theme {
    paper: Colour(0x131922),
    ink: Colour(0xeef2f7),
    quiet: Colour(0xaab5c5),
    arc: Colour(0x77849a),
    faint: Colour(0x333d4c),
    panel: Colour(0x1f2834),
    now: Colour(0xffa35c),
    now_tint: Colour(0x4a2d17),
    result: Colour(0x6cc0f5),
    result_tint: Colour(0x173750),
    band: Colour(0x6cc0f5),
    flourish: Colour(0xffa35c),
    max: Colour(0x4b586b),
    min: Colour(0x131922),
};

const PRINT: Theme = Theme {
    paper: Colour(0xffffff),
    ink: Colour(0x000000),
    quiet: Colour(0x333333),
    arc: Colour(0x666666),
    faint: Colour(0xc4c4c4),
    panel: Colour(0xf4f4f4),
    now: Colour(0x000000),
    now_tint: Colour(0xdddddd),
    result: Colour(0x000000),
    result_tint: Colour(0xe6e6e6),
    band: Colour(0x000000),
    flourish: Colour(0x000000),
    max: Colour(0xc8c8c8),
    min: Colour(0xffffff),
};

impl Theme {
    /// For a figure in which nothing is picked out, so that nothing need recede.
    pub fn unaccented(self) -> Self {
        Self { arc: self.quiet, quiet: self.ink, panel: self.panel.towards(self.faint, 0.35), ..self }
    }

    /// For a photocopier: black lines on white, and no grey that means anything.
    pub const PAPER: Self = Self {
        quiet: PRINT.ink,
        arc: PRINT.ink,
        faint: Colour(0x555555),
        panel: PRINT.paper,
        max: PRINT.paper,
        result_tint: PRINT.paper,
        ..PRINT
    };

    /// The colours by what they are for.
    pub fn palette(&self) -> [(&'static str, Colour); 11] {
        let Self { paper, ink, quiet, arc, faint, panel, now, now_tint, result, result_tint, max, .. } = *self;
        [
            ("paper", paper),
            ("ink", ink),
            ("quiet", quiet),
            ("arc", arc),
            ("faint", faint),
            ("panel", panel),
            ("now", now),
            ("now-tint", now_tint),
            ("result", result),
            ("result-tint", result_tint),
            ("maximiser", max),
        ]
    }

    /// The one that `options` ask for.
    pub fn of(options: &Options) -> Self {
        Self::new(options.theme, options.colours)
    }

    /// `print` has no colours to replace, and `dark` takes them lighter.
    pub fn new(name: ThemeName, colours: Colours) -> Self {
        let (mut theme, lightening, tint) = match name {
            ThemeName::Light => (LIGHT, 0.0, 0.9),
            ThemeName::Dark => (DARK, 0.6, 0.8),
            ThemeName::Print => return PRINT,
        };
        let paper = theme.paper;
        let shades = |colour: Colour| {
            let own = colour.towards(LIGHT.paper, lightening);
            (own, if name == ThemeName::Dark { own } else { own.legible() }, own.towards(paper, tint))
        };
        if let Some(main) = colours.main {
            (theme.band, theme.result, theme.result_tint) = shades(main);
        }
        if let Some(highlight) = colours.highlight {
            (theme.flourish, theme.now, theme.now_tint) = shades(highlight);
        }
        theme
    }
}

/// The usual width of an outline.
pub const LINE_WEIGHT: f64 = 2.0;

/// That of a vertex or node that fills `frame`.
pub fn line_weight(frame: Rect) -> f64 {
    const SMALL_VERTEX: f64 = 36.0;
    if frame.height < SMALL_VERTEX { 1.5 } else { LINE_WEIGHT }
}
