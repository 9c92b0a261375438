//! Words: fonts, measuring, wrapping, direction, mathematical notation and translations.

pub mod bidi;
mod export;
pub mod face;
pub mod font;
mod formula;
pub mod notation;
mod phrase;
mod translate;
pub mod wrap;

pub use phrase::Phrase;
pub use translate::Lang;

use include_dir::{Dir, include_dir};

/// The `templates` folder, built into the binary.
pub static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");
