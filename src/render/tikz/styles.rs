//! The colours and styles of a picture, named after their use.

use indexmap::IndexMap;

use super::Palette;
use crate::render::number;
use crate::scene::{Colour, Paint, TextStyle};

pub struct Styles<'a> {
    palette: Palette<'a>,
    colours: IndexMap<u32, String>,
    /// Each style's name, by its options.
    styles: IndexMap<String, String>,
}

impl<'a> Styles<'a> {
    pub fn new(palette: Palette<'a>) -> Self {
        Self { palette, colours: IndexMap::new(), styles: IndexMap::new() }
    }

    /// As lines among the options of a picture.
    pub fn options(&self) -> String {
        self.styles.iter().map(|(options, name)| format!("  {name}/.style={{{options}}},\n")).collect()
    }

    /// As lines at its start.
    pub fn colours(&self) -> String {
        self.colours.iter().map(|(rgb, name)| format!("  \\definecolor{{{name}}}{{HTML}}{{{rgb:06X}}}\n")).collect()
    }

    fn colour(&mut self, colour: Colour) -> String {
        let known = self.palette.iter().find(|(_, other)| *other == colour);
        let name = known.map_or_else(|| format!("shade{:06x}", colour.0), |(name, _)| (*name).to_owned());
        self.colours.entry(colour.0).or_insert(name).clone()
    }

    /// Styles that differ only in what their name leaves out are numbered.
    fn style(&mut self, name: String, options: Vec<String>) -> String {
        let taken = self.styles.values().filter(|other| other.split(" no ").next() == Some(&name)).count();
        self.styles
            .entry(options.join(", "))
            .or_insert(if taken == 0 { name } else { format!("{name} no {}", taken + 1) })
            .clone()
    }

    pub fn of_shape(&mut self, paint: Paint) -> String {
        let (mut name, mut options) = (Vec::new(), Vec::new());
        if let Some(stroke) = paint.stroke {
            let colour = self.colour(stroke.colour);
            name.push(format!("{colour} {}", if stroke.dashed { "dashes" } else { "line" }));
            options.push(format!("draw={colour}, line width={}\\gdunit", number(stroke.width)));
            options.extend(
                stroke
                    .dashes()
                    .map(|[on, off]| format!("dash pattern=on {}\\gdunit off {}\\gdunit", number(on), number(off))),
            );
        }
        if let Some(colour) = paint.fill.map(|fill| self.colour(fill)) {
            name.push(format!("{colour} area"));
            options.push(format!("fill={colour}"));
        }
        self.style(name.join(" round "), options)
    }

    pub fn of_text(&mut self, style: &TextStyle) -> String {
        let (kind, font) = match style.font {
            font if font.is_mono() => ("code", r"\ttfamily"),
            font if font.is_bold() => ("bold", r"\bfseries\boldmath"),
            _ => ("text", ""),
        };
        let (colour, size) = (self.colour(style.colour), style.size.round());
        let options = vec![format!("text={colour}"), format!("font=\\gdfont{{{size}}}{font}")];
        self.style(format!("{colour} {kind} {size}"), options)
    }
}
