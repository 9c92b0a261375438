//! Numbered slides with a title: what a deck in any format is made of.

use std::collections::BTreeSet;

use super::MissingGlyph;
use crate::algorithms::Algorithm;
use crate::compose::{self, Purpose, Story, Theme};
use crate::error::Result;
use crate::game::Game;
use crate::game::options::Options;
use crate::lesson::{Address, Lesson};
use crate::render::glyphs::Typesetter;
use crate::scene::Scene;

/// The slides of a game or a lesson.
pub struct Talk {
    pub name: String,
    pub title: String,
    pub author: Option<String>,
    pub options: Options,
    pub story: Story,
    pub length: usize,
}

impl Talk {
    /// The whole lecture on `algorithms`.
    pub fn of_game(game: &Game, algorithms: &[&'static Algorithm]) -> Result<Self> {
        Ok(Self::new(
            &game.name,
            compose::heading(game, algorithms),
            &game.options,
            compose::lecture(game, algorithms, Purpose::Deck)?.with_prefaces(),
        ))
    }

    /// For a deck on its own, which has no other page of the course to link to.
    pub fn of_lone_lesson(lesson: &Lesson) -> Result<Self> {
        let links = |address: &Address| match address {
            Address::Outside(address) => Some(address.clone()),
            _ => None,
        };
        Ok(Self::of_lesson(lesson, compose::lesson::compose(lesson, &links)?.0))
    }

    /// For a lesson whose `story` has been composed.
    pub fn of_lesson(lesson: &Lesson, story: Story) -> Self {
        Self { author: lesson.author.clone(), ..Self::new(&lesson.name, lesson.title.clone(), &lesson.options, story) }
    }

    fn new(name: &str, title: String, options: &Options, mut story: Story) -> Self {
        let length = story.number(&Theme::of(options));
        Self { name: name.into(), title, author: None, options: options.clone(), story, length }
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
