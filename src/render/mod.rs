//! Scenes to file formats. Nothing here knows a game or an algorithm.

pub mod svg;
pub mod webfont;
