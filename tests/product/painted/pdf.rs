//! The marks of a PDF's pages, in points from the top left corner.

use std::collections::BTreeMap;

use hayro_syntax::Pdf;
use hayro_syntax::object::{Dict, Name, Object, Stream};
use kurbo::{Affine, BezPath, Rect, Shape};

use super::{Page, Paint};

/// What `q` saves and `Q` restores.
#[derive(Clone, Default)]
struct Graphics {
    transform: Affine,
    paint: Paint,
    is_clear: bool,
}

struct Font {
    name: String,
    /// The text that each glyph stands for.
    texts: BTreeMap<u16, String>,
}

/// Runs the operators of each page.
pub fn read(bytes: Vec<u8>) -> Vec<Page> {
    Pdf::new(bytes).unwrap().pages().iter().map(read_page).collect()
}

fn read_page(source: &hayro_syntax::page::Page) -> Page {
    let (size, mut page) = (source.media_box(), Page::default());
    page.area("page", Rect::new(0.0, 0.0, size.width(), size.height()));
    let fonts = &source.resources().fonts;
    let fonts: BTreeMap<String, Font> =
        fonts.keys().map(|key| (key.as_str().into(), read_font(&fonts.get(key.as_str()).unwrap()))).collect();
    let mut now =
        Graphics { transform: Affine::FLIP_Y.then_translate((0.0, size.height()).into()), ..Default::default() };
    now.paint.width = 1.0;
    let (mut saved, mut path) = (Vec::new(), BezPath::new());
    let (mut font, mut font_size, mut baseline) = (None, 0.0, Affine::IDENTITY);
    let mut operations = source.operations();
    while let Some(operation) = operations.next() {
        let operands: Vec<&Object> = operation.operands().collect();
        let numbers: Vec<f64> = operands.iter().flat_map(|operand| numbers_in(operand)).collect();
        let point = |index: usize| (numbers[2 * index], numbers[2 * index + 1]);
        let matrix = || Affine::new(numbers[..].try_into().unwrap());
        match operation.operator.to_string().as_str() {
            "q" => saved.push(now.clone()),
            "Q" => now = saved.pop().unwrap(),
            "cm" => now.transform *= matrix(),
            "rg" => now.paint.fill = Some(colour(&numbers)),
            "RG" => now.paint.stroke = Some(colour(&numbers)),
            "g" => now.paint.fill = Some(colour(&[numbers[0]; 3])),
            "G" => now.paint.stroke = Some(colour(&[numbers[0]; 3])),
            "w" => now.paint.width = numbers[0],
            "d" => now.paint.dashes = numbers[..numbers.len() - 1].into(),
            "m" => path.move_to(point(0)),
            "l" => path.line_to(point(0)),
            "c" => path.curve_to(point(0), point(1), point(2)),
            "h" => path.close_path(),
            "re" => path.extend(Rect::from_origin_size(point(0), point(1)).path_elements(0.1)),
            "f" => page.path(std::mem::take(&mut path), &Paint { stroke: None, ..now.paint.clone() }, now.transform),
            "S" => page.path(std::mem::take(&mut path), &Paint { fill: None, ..now.paint.clone() }, now.transform),
            "B" => page.path(std::mem::take(&mut path), &now.paint, now.transform),
            "n" => page.area("clip", (now.transform * std::mem::take(&mut path)).bounding_box()),
            "Do" => page.area("picture", now.transform.transform_rect_bbox(Rect::new(0.0, 0.0, 1.0, 1.0))),
            "Tf" => {
                let Object::Name(name) = operands[0] else { panic!("Tf names no font") };
                (font, font_size) = (fonts.get(name.as_str()), numbers[0]);
            }
            "gs" => {
                let Object::Name(name) = operands[0] else { panic!("gs names no state") };
                let state = source.resources().ext_g_states.get::<Dict>(name.as_str()).unwrap();
                now.is_clear = state.get::<f64>("ca") == Some(0.0);
            }
            "Tm" => baseline = matrix(),
            "TJ" | "Tj" => {
                let font = font.unwrap();
                let style = format!("{} {}", now.paint.fill.as_ref().unwrap(), font.name);
                // Neither the spaces that part words for a screen reader nor a formula's hidden text paint anything.
                let words = words_in(operands[0], font);
                if words != " " && !now.is_clear {
                    page.text(words.trim_end_matches(' '), &style, font_size, now.transform * baseline);
                }
            }
            "BT" | "ET" | "Tr" | "J" | "j" | "M" | "W" | "BDC" | "BMC" | "EMC" => {}
            other => panic!("`{other}` is not an operator that pages use"),
        }
    }
    page
}

fn read_font(font: &Dict) -> Font {
    let map = font.get::<Stream>("ToUnicode").unwrap().decoded().unwrap().into_owned();
    let mut texts = BTreeMap::new();
    for entries in String::from_utf8_lossy(&map).split("beginbfchar").skip(1) {
        for entry in entries.split("endbfchar").next().unwrap().trim().lines() {
            let digits: Vec<u8> = entry.bytes().filter(u8::is_ascii_hexdigit).collect();
            let unit = |digits| u16::from_str_radix(str::from_utf8(digits).unwrap(), 16).unwrap();
            let units: Vec<u16> = digits.chunks(4).map(unit).collect();
            texts.insert(units[0], String::from_utf16(&units[1..]).unwrap());
        }
    }
    // The part before `+` names the subset.
    let name = font.get::<Name>("BaseFont").unwrap().as_str().split('+').next_back().unwrap().replace("DejaVu", "");
    Font { name, texts }
}

fn numbers_in(object: &Object) -> Vec<f64> {
    match object {
        Object::Number(number) => vec![number.as_f64()],
        Object::Array(items) => items.iter::<Object>().flat_map(|item| numbers_in(&item)).collect(),
        _ => Vec::new(),
    }
}

fn words_in(object: &Object, font: &Font) -> String {
    match object {
        Object::String(glyphs) => {
            let glyphs = glyphs.as_bytes().chunks(2).map(|pair| u16::from_be_bytes([pair[0], pair[1]]));
            glyphs.map(|glyph| font.texts.get(&glyph).map_or("\u{fffd}", String::as_str)).collect()
        }
        Object::Array(items) => items.iter::<Object>().map(|item| words_in(&item, font)).collect(),
        _ => String::new(),
    }
}

fn colour(channels: &[f64]) -> String {
    let digits: Vec<String> =
        channels.iter().map(|channel| format!("{:02x}", (channel * 255.0).round() as u8)).collect();
    format!("#{}", digits.concat())
}
