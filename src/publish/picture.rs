//! One figure of a game as a file.

use super::{MissingGlyph, bounds};
use crate::compose::Theme;
use crate::error::Result;
use crate::game::Game;
use crate::progress::Bar;
use crate::render::glyphs::Typesetter;
use crate::render::webfont::WebFonts;
use crate::render::{pdf, png, svg, tikz};
use crate::scene::{Canvas, Scene, rect};

/// In pixels. Neither PDF nor TeX can measure much more.
const LONGEST_PAGE: f64 = 16_000.0;
/// With fewer pixels for each of its own, a figure's text blurs.
const LEAST_SCALE: f64 = 0.6;

/// What a figure is written as.
#[derive(Debug, Clone, Copy)]
pub enum Format {
    Svg,
    /// With this many pixels for each of the figure's, or as many as the limit allows.
    Png(f64),
    Pdf,
    Tikz,
}

impl Format {
    /// By the ending of a file's name. The PNG is sharp in print.
    pub const EXTENSIONS: &[(&str, Self)] =
        &[("svg", Self::Svg), ("png", Self::Png(2.0)), ("pdf", Self::Pdf), ("tex", Self::Tikz)];
}

/// The bytes of `scene`, a figure of `game`.
pub fn render(game: &Game, scene: &Scene, format: Format, warnings: &mut Vec<String>) -> Result<Vec<u8>> {
    let (font, limits) = (game.options.font.as_deref(), &game.options.limits);
    let shrunk = matches!(format, Format::Pdf | Format::Tikz).then(|| within_a_page(scene)).flatten();
    let scene = shrunk.as_ref().unwrap_or(scene);
    let typesetter = || Typesetter::covering([scene], font).map_err(|error| game.blame("font", error));
    let (bytes, missing, fate) = match format {
        Format::Svg => {
            let fonts = WebFonts::covering([scene], font)?;
            (svg::document(scene, &fonts).into_bytes(), fonts.missing, MissingGlyph::LeftToViewer)
        }
        Format::Png(scale) => {
            let room = limits.pixels.most() as f64 / ((scene.view.width + 2.0) * (scene.view.height + 2.0));
            let scale = scale.min(room.sqrt());
            if scale < LEAST_SCALE {
                let advice = limits.pixels.or_raise("write SVG or PDF");
                warnings.push(format!("{}: this figure is too large to be legible as PNG; {advice}", game.name));
            }
            let setter = typesetter()?;
            (png::bytes(scene, scale, &setter)?, setter.missing, MissingGlyph::DrawnAsBox)
        }
        Format::Pdf => {
            bounds::check_printed([scene], 1, limits)?;
            let (document, setter) = (pdf::Document::of_one(scene, game.options.lang.code()), typesetter()?);
            (document.bytes(&setter, &Bar::HIDDEN)?, setter.missing, MissingGlyph::DrawnAsBox)
        }
        Format::Tikz => {
            bounds::check_printed([scene], 1, limits)?;
            let (text, missing) = tikz::document(scene, &Theme::of(&game.options).palette());
            (text.into_bytes(), missing, MissingGlyph::WrittenAsCode)
        }
    };
    warnings.extend(super::missing_glyph_warning(&game.name, font, &missing, fate));
    Ok(bytes)
}

/// A smaller copy, if `scene` is too large for any page.
fn within_a_page(scene: &Scene) -> Option<Scene> {
    let (view, mut canvas) = (scene.view, Canvas::default());
    let scale = Some(LONGEST_PAGE / view.width.max(view.height)).filter(|&scale| scale < 1.0)?;
    canvas.place(&scene.canvas, scale, view.corner() * -scale);
    let view = rect(0.0, 0.0, (view.width * scale).ceil(), (view.height * scale).ceil());
    Some(Scene { view, canvas, ..scene.clone() })
}
