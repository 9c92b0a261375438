//! The colours that a course sets in place of the theme's.

use crate::error::Result;
use crate::scene::Colour;
use crate::settings::Setting;

/// `None` leaves the theme's own.
#[derive(Debug, Clone, Copy, Default)]
pub struct Colours {
    /// Results, links and headings.
    pub main: Option<Colour>,
    /// What a step is about.
    pub highlight: Option<Colour>,
}

impl Colours {
    /// The table `colours`, if the course has one.
    pub fn read(setting: Option<&Setting>) -> Result<Self> {
        let Some(setting) = setting else { return Ok(Self::default()) };
        let table = setting.table("`[colours]`, with `main = \"#7a1f3d\"` under it")?;
        table.refuse_unknown(&["main", "highlight"], "`colours`")?;
        let read = |key| table.get(key).map(colour).transpose();
        Ok(Self { main: read("main")?, highlight: read("highlight")? })
    }
}

fn colour(setting: &Setting) -> Result<Colour> {
    let digits = setting.text()?.trim().trim_start_matches('#');
    let six: String =
        if digits.len() == 3 { digits.chars().flat_map(|digit| [digit; 2]).collect() } else { digits.into() };
    let is_hex = six.len() == 6 && six.chars().all(|digit| digit.is_ascii_hexdigit());
    match u32::from_str_radix(&six, 16) {
        Ok(number) if is_hex => Ok(Colour(number)),
        _ => Err(setting
            .error("this is not a colour")
            .hint("write its red, green and blue in hexadecimal, as in \"#7a1f3d\"")),
    }
}
