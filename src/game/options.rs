//! What the keys that any game may have choose.

use std::sync::Arc;

use super::colours::Colours;
use super::keys;
use super::listings::OwnListing;
use super::search_options::SearchOptions;
use super::sections::Sections;
use crate::error::{Place, Result};
use crate::graph::Turn;
use crate::limits::Limits;
use crate::scene::Image;
use crate::settings::Settings;
use crate::text::Lang;
use crate::trace::Detail;

/// How a digraph is arranged.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Auto,
    Line,
    Grid,
    Columns,
    Layered,
    Fixed,
}

pub const LAYOUTS: &[(&str, Layout)] = &[
    ("auto", Layout::Auto),
    ("line", Layout::Line),
    ("grid", Layout::Grid),
    ("columns", Layout::Columns),
    ("layered", Layout::Layered),
    ("fixed", Layout::Fixed),
];

/// How much of a digraph or tree a slide shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum View {
    Auto,
    /// All of it, even if its labels must go.
    Whole,
    /// What the step is about, beside a small whole.
    CloseUp,
    /// A part at full size, which follows the step.
    Window,
}

pub const VIEWS: &[(&str, View)] =
    &[("auto", View::Auto), ("whole", View::Whole), ("close-up", View::CloseUp), ("window", View::Window)];

/// A set of colours for slides.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ThemeName {
    Light,
    Dark,
    Print,
}

pub const THEMES: &[(&str, ThemeName)] =
    &[("light", ThemeName::Light), ("dark", ThemeName::Dark), ("print", ThemeName::Print)];

/// The size of a printed page.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    pub const CHOICES: &[(&str, Self)] = &[("a4", Self::A4), ("letter", Self::Letter)];
}

pub const DETAILS: &[(&str, Option<Detail>)] = &[
    ("auto", None),
    ("fine", Some(Detail::Fine)),
    ("normal", Some(Detail::Normal)),
    ("summary", Some(Detail::Summary)),
    ("result", Some(Detail::Result)),
];

/// What a step's slide shows with its figure.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Panels {
    pub code: bool,
    pub state: bool,
    pub legend: bool,
}

/// A word in the value of `panels`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PanelWord {
    Auto,
    None,
    Code,
    State,
    Legend,
}

pub const PANELS: &[(&str, PanelWord)] = &[
    ("auto", PanelWord::Auto),
    ("none", PanelWord::None),
    ("code", PanelWord::Code),
    ("state", PanelWord::State),
    ("legend", PanelWord::Legend),
];

impl Panels {
    /// Whether any of them stands beside the figure or below it. The legend is only a strip.
    pub fn need_room(self) -> bool {
        self.code || self.state
    }

    /// `None` leaves the choice to the slide.
    fn read(settings: &Settings) -> Result<Option<Self>> {
        let Some(setting) = settings.get(keys::PANELS) else { return Ok(None) };
        let mut words = Vec::new();
        for item in setting.items() {
            let word = item.choice(PANELS)?;
            if matches!(word, PanelWord::Auto | PanelWord::None) && setting.items().len() > 1 {
                let error = item.error(format!("`{}` cannot be one of several `panels`", item.as_typed()));
                return Err(error.hint("give it alone, or list any of `code`, `state` and `legend`"));
            }
            words.push(word);
        }
        let [auto, code, state, legend] =
            [PanelWord::Auto, PanelWord::Code, PanelWord::State, PanelWord::Legend].map(|word| words.contains(&word));
        Ok((!auto).then_some(Self { code, state, legend }))
    }
}

/// How a game is played and shown, apart from its rules.
#[derive(Debug, Clone)]
pub struct Options {
    pub misere: bool,
    pub symmetry: bool,
    pub root: Turn,
    pub lang: Lang,
    pub layout: Layout,
    pub view: View,
    pub theme: ThemeName,
    /// Those of the course that the game is part of.
    pub colours: Colours,
    pub logo: Option<Arc<Image>>,
    /// An installed font for the characters that the bundled ones lack.
    pub font: Option<String>,
    pub font_place: Option<Place>,
    /// `None` chooses by the length of the run.
    pub detail: Option<Detail>,
    /// `None` shows those for which the figure leaves room.
    pub panels: Option<Panels>,
    pub listings: Vec<OwnListing>,
    pub sections: Sections,
    pub asks_class: bool,
    pub search: SearchOptions,
    /// What all work on the game keeps to.
    pub limits: Limits,
}

impl Options {
    /// Each key that is not given takes its default.
    pub fn read(settings: &Settings, limits: &Limits) -> Result<Self> {
        let search = SearchOptions::read(settings, limits)?;
        Ok(Self {
            misere: settings.flag(keys::MISERE, false)?,
            symmetry: settings.flag(keys::SYMMETRY, false)?,
            root: settings.choice(keys::ROOT, Turn::PLAYERS)?,
            lang: settings.choice(keys::LANG, Lang::CHOICES)?.with_ai_terms(search.book.is_some()),
            layout: settings.choice(keys::LAYOUT, LAYOUTS)?,
            view: settings.choice(keys::VIEW, VIEWS)?,
            theme: settings.choice(keys::THEME, THEMES)?,
            colours: Colours::default(),
            logo: None,
            search,
            limits: *limits,
            font: read_font(settings)?,
            font_place: settings.get(keys::FONT).map(|font| font.place.clone()),
            detail: settings.choice(keys::DETAIL, DETAILS)?,
            panels: Panels::read(settings)?,
            listings: OwnListing::read_all(settings, limits)?,
            sections: Sections::read(settings)?,
            asks_class: settings.flag(keys::ASK_CLASS, false)?,
        })
    }
}

fn read_font(settings: &Settings) -> Result<Option<String>> {
    let Some(setting) = settings.get(keys::FONT) else { return Ok(None) };
    let name = setting.text()?.trim();
    if name.is_empty() || !name.chars().all(|character| character.is_alphanumeric() || " -_.".contains(character)) {
        return Err(setting
            .error("this is not the name of a font family")
            .hint("for example, `font = \"Noto Sans CJK JP\"`"));
    }
    Ok(Some(name.to_owned()))
}
