//! A picture made of pixels, in a form that every output format can hold.

use std::hash::BuildHasher;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use rustc_hash::FxBuildHasher;

#[derive(Debug, PartialEq)]
pub struct Image {
    /// An upright PNG or JPEG file.
    pub bytes: Vec<u8>,
    pub is_jpeg: bool,
    /// The SVG that it was made from, with its text as outlines.
    pub vectors: Option<String>,
    /// Its natural size on a page, which may be less than its pixels.
    pub width: f64,
    pub height: f64,
}

impl Image {
    pub fn extension(&self) -> &str {
        if self.is_jpeg { "jpg" } else { "png" }
    }

    /// It follows from the contents, and so replaces no other file.
    pub fn file_name(&self) -> String {
        format!("picture-{:016x}.{}", FxBuildHasher.hash_one(&self.bytes), self.extension())
    }

    pub fn data_address(&self) -> String {
        format!("data:image/{};base64,{}", if self.is_jpeg { "jpeg" } else { "png" }, STANDARD.encode(&self.bytes))
    }
}
