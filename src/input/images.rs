//! A lesson's pictures, each made into one PNG or JPEG. An SVG also keeps its vectors, for the formats that take them.

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use resvg::usvg;

use crate::error::{Error, Result};
use crate::limits::Limits;
use crate::scene::Image;
use crate::text::font::Font;

/// Twice a slide, for dense screens.
const MOST_PIXELS: [u32; 2] = [2560, 1440];

/// The picture in `bytes`, the contents of the file `path`.
pub fn read(path: &Path, bytes: Vec<u8>, limits: &Limits) -> Result<Arc<Image>> {
    let image = if super::has_extension(path, &["svg"]) { from_svg(&bytes) } else { from_pixels(bytes, limits) };
    image.map(Arc::new).map_err(|error| error.about(&path.display().to_string()))
}

/// Diagram editors often write labels so.
pub fn has_html(path: &Path, bytes: &[u8]) -> bool {
    super::has_extension(path, &["svg"]) && String::from_utf8_lossy(bytes).contains("<foreignObject")
}

fn unreadable(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("cannot read this picture: {cause}")).hint("save it as PNG, JPEG, GIF, WebP or SVG")
}

fn from_pixels(bytes: Vec<u8>, limits: &Limits) -> Result<Image> {
    let reader = ImageReader::new(Cursor::new(&bytes)).with_guessed_format().map_err(unreadable)?;
    let format = reader.format();
    let mut decoder = reader.into_decoder().map_err(unreadable)?;
    let (columns, rows) = decoder.dimensions();
    limits.pixels.check(columns as usize * rows as usize)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut pixels = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    pixels.apply_orientation(orientation);
    let (width, height, is_jpeg) = (pixels.width().into(), pixels.height().into(), format == Some(ImageFormat::Jpeg));
    let is_large = pixels.width() > MOST_PIXELS[0] || pixels.height() > MOST_PIXELS[1];
    if is_jpeg && !is_large && orientation == Orientation::NoTransforms {
        return Ok(Image { bytes, is_jpeg, vectors: None, width, height });
    }
    if is_large {
        pixels = pixels.resize(MOST_PIXELS[0], MOST_PIXELS[1], image::imageops::FilterType::Triangle);
    }
    let mut encoded = Cursor::new(Vec::new());
    match is_jpeg {
        true => JpegEncoder::new_with_quality(&mut encoded, 90).encode_image(&pixels.into_rgb8()),
        false => pixels.into_rgba8().write_to(&mut encoded, ImageFormat::Png),
    }
    .map_err(unreadable)?;
    Ok(Image { bytes: encoded.into_inner(), is_jpeg, vectors: None, width, height })
}

/// Its text is set in the bundled fonts, and the files that it refers to are not read.
fn from_svg(bytes: &[u8]) -> Result<Image> {
    let mut fonts = fontdb::Database::new();
    for font in Font::ALL {
        fonts.load_font_source(fontdb::Source::Binary(Arc::new(font.bytes())));
    }
    // An unknown family falls back on the serif one.
    fonts.set_serif_family("DejaVu Sans");
    fonts.set_sans_serif_family("DejaVu Sans");
    fonts.set_monospace_family("DejaVu Sans Mono");
    let image_href = usvg::ImageHrefResolver { resolve_string: Box::new(|_, _| None), ..Default::default() };
    let options = usvg::Options { image_href_resolver: image_href, fontdb: Arc::new(fonts), ..Default::default() };
    let tree = usvg::Tree::from_data(bytes, &options).map_err(unreadable)?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale =
        (MOST_PIXELS[0] as f32 / width).min(MOST_PIXELS[1] as f32 / height).min((1200.0 / width.max(height)).max(3.0));
    let [columns, rows] = [width, height].map(|length| ((length * scale).round() as u32).max(1));
    let mut pixmap = tiny_skia::Pixmap::new(columns, rows).ok_or_else(|| unreadable("it has no size"))?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(Image {
        bytes: pixmap.encode_png().map_err(unreadable)?,
        is_jpeg: false,
        vectors: Some(tree.to_string(&usvg::WriteOptions::default())),
        width: width.into(),
        height: height.into(),
    })
}
