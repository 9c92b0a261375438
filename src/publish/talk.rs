//! Numbered slides with a title: what a deck in any format is made of.

use std::collections::BTreeSet;

use super::MissingGlyph;
use super::html::Markup;
use crate::algorithms::Algorithm;
use crate::compose::lesson::Excerpt;
use crate::compose::{self, Purpose, Role, Story, Theme};
use crate::error::{Error, Result};
use crate::game::options::Options;
use crate::game::{Game, keys};
use crate::lesson::{Address, Lesson};
use crate::render::glyphs::Typesetter;
use crate::scene::Scene;

/// The slides of a game or a lesson.
pub struct Talk {
    pub name: String,
    pub title: String,
    pub author: Option<String>,
    pub date: Option<String>,
    pub options: Options,
    pub story: Story,
    pub length: usize,
    pub home: Option<Home>,
}

/// The page of a site that slides belong to.
pub struct Home {
    pub address: String,
    /// The words of the link to it.
    pub message: &'static str,
}

impl Talk {
    /// The sections of the lecture on `algorithms` that the game asks for.
    pub fn of_game(game: &Game, algorithms: &[&'static Algorithm]) -> Result<Self> {
        let story = compose::lecture(game, algorithms, Purpose::Deck)?.into_deck(&game.options.sections);
        if story.sections.is_empty() {
            let error = Error::new("this game's deck has none of these `sections`").hint("add \"steps\" to them");
            return Err(game.blame(keys::SECTIONS, error));
        }
        Ok(Self::new(&game.name, compose::heading(game, algorithms), &game.options, story))
    }

    /// For a deck on its own, which has no other page of the course to link to.
    pub fn of_lone_lesson(lesson: &Lesson) -> Result<Self> {
        let links = |address: &Address| match address {
            Address::Outside(address) => Some(address.clone()),
            _ => None,
        };
        Ok(Self::of_lesson(lesson, &links)?.0)
    }

    /// The slides, and what each figure came to. `links` says where a link leads.
    pub fn of_lesson(lesson: &Lesson, links: &dyn Fn(&Address) -> Option<String>) -> Result<(Self, Vec<Excerpt>)> {
        let markup = Markup { links, medium: super::html::Medium::BesideSlide };
        let (story, excerpts) =
            compose::lesson::compose(lesson, links, &|heading, blocks, beat| markup.slide(heading, blocks, beat))?;
        let talk = Self::new(&lesson.name, lesson.title.clone(), &lesson.options, story);
        Ok((Self { author: lesson.author.clone(), date: lesson.date.clone(), ..talk }, excerpts))
    }

    fn new(name: &str, title: String, options: &Options, mut story: Story) -> Self {
        let theme = Theme::of(options);
        if let Some(logo) = &options.logo {
            story.add_logo(logo, &theme);
        }
        let length = story.number(&theme);
        Self { name: name.into(), title, author: None, date: None, options: options.clone(), story, length, home: None }
    }

    /// Numbers the slides anew, after some have been dropped.
    pub fn renumber(&mut self) {
        self.length = self.story.number(&Theme::of(&self.options));
    }

    /// Keeps each slide only in its last form, as a reader on paper wants it.
    pub fn drop_pauses(&mut self) {
        for section in &mut self.story.sections {
            section.slides.retain(|slide| slide.role != Role::Partial);
        }
        self.renumber();
    }

    /// Each slide, in order.
    pub fn scenes(&self) -> impl Iterator<Item = &Scene> {
        self.story.slides().map(|slide| &slide.scene)
    }

    pub(super) fn font(&self) -> Option<&str> {
        self.options.font.as_deref()
    }

    pub(super) fn typesetter<'a>(&self, scenes: impl IntoIterator<Item = &'a Scene>) -> Result<Typesetter> {
        Typesetter::covering(scenes, self.font()).map_err(|error| match &self.options.font_place {
            Some(place) => error.at(place),
            None => error,
        })
    }

    pub(super) fn warnings(&self, missing: &BTreeSet<char>, fate: MissingGlyph) -> Vec<String> {
        self.story
            .warnings
            .iter()
            .cloned()
            .chain(super::missing_glyph_warning(&self.name, self.font(), missing, fate))
            .collect()
    }
}
