//! Scenes as the pages of an accessible PDF: vector shapes, real text in embedded fonts, and tags.

mod painter;
mod tags;

use krilla::action::LinkAction;
use krilla::annotation::{Annotation, LinkAnnotation, Target};
use krilla::configure::{Accessibility, Configuration, ConfigurationBuilder};
use krilla::destination::XyzDestination;
use krilla::error::KrillaError;
use krilla::geom::{Point, Rect, Transform};
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::{Page, PageSettings};
use krilla::tagging::{Identifier, TagTree};

use self::painter::{Fonts, Painter};
use self::tags::Tagger;
use super::glyphs::Typesetter;
use crate::error::{Error, Result};
use crate::progress::Bar;
use crate::scene::Scene;
use crate::text::bidi;

/// The size of a pixel on the web, at which a slide is 13⅓ inches wide.
pub const POINTS_PER_PIXEL: f64 = 0.75;

pub struct Document<'a> {
    pub title: &'a str,
    pub language: &'a str,
    pub pages: Vec<&'a Scene>,
    /// A title for the page of each index.
    pub bookmarks: Vec<(String, usize)>,
    pub points_per_pixel: f64,
}

impl<'a> Document<'a> {
    pub fn of_one(scene: &'a Scene, language: &'a str) -> Self {
        Self {
            title: &scene.title,
            language,
            pages: vec![scene],
            bookmarks: Vec::new(),
            points_per_pixel: POINTS_PER_PIXEL,
        }
    }

    /// It conforms to PDF/UA-1. Where it cannot, as with a font that forbids embedding, it keeps its tags and makes no
    /// such claim.
    pub fn bytes(&self, setter: &Typesetter, bar: &Bar) -> Result<Vec<u8>> {
        let accessible = ConfigurationBuilder::new().with_accessibility_validator(Accessibility::UA1).finish();
        let bytes = match self.written(accessible.unwrap_or_default(), setter, bar)?.finish() {
            Err(KrillaError::Validation(_)) => self.written(Configuration::default(), setter, &Bar::HIDDEN)?.finish(),
            finished => finished,
        };
        bytes.map_err(|cause| Error::new(format!("cannot make the PDF: {cause:?}")))
    }

    fn written(&self, configuration: Configuration, setter: &Typesetter, bar: &Bar) -> Result<krilla::Document> {
        let mut document =
            krilla::Document::new_with(krilla::SerializeSettings { configuration, ..Default::default() });
        document.set_metadata(
            Metadata::new().title(bidi::plain(self.title)).language(self.language.into()).creator("gamedeck".into()),
        );
        let (mut fonts, scale) = (Fonts::new(), self.points_per_pixel as f32);
        let (mut tree, mut heading_level) = (TagTree::new(), 0);
        for scene in self.pages.iter().map(|scene| bar.after(scene)) {
            let [x, y, width, height] =
                [scene.view.x, scene.view.y, scene.view.width, scene.view.height].map(|length| length as f32 * scale);
            let mut page = document.start_page_with(PageSettings::from_wh(width, height).unwrap_or_default());
            let links = add_links(&mut page, scene, scale).into_iter();
            let mut surface = page.surface();
            surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, -x, -y));
            let painter = Painter { surface, setter, fonts: &mut fonts };
            let mut tagger = Tagger { painter, links, heading_level: &mut heading_level };
            let tags = tagger.page(scene);
            tagger.painter.surface.pop();
            tree.push(tags?);
        }
        document.set_tag_tree(tree);
        document.set_outline(self.outline());
        Ok(document)
    }

    /// The standard asks for one, however short the document is.
    fn outline(&self) -> Outline {
        let (mut outline, whole) = (Outline::new(), [(self.title.to_owned(), 0)]);
        for (title, page) in if self.bookmarks.is_empty() { &whole[..] } else { &self.bookmarks } {
            outline.push_child(OutlineNode::new(title.clone(), XyzDestination::new(*page, Point::from_xy(0.0, 0.0))));
        }
        outline
    }
}

/// Returns their annotations in painting order. A link without an area has none.
fn add_links(page: &mut Page, scene: &Scene, scale: f32) -> Vec<Option<Identifier>> {
    let add = |(frame, address, label): (crate::scene::Rect, &str, &str)| {
        let [left, top, width, height] = [frame.x - scene.view.x, frame.y - scene.view.y, frame.width, frame.height]
            .map(|length| length as f32 * scale);
        let target = Target::Action(LinkAction::new(super::encoded_address(address)).into());
        let link = LinkAnnotation::new(Rect::from_xywh(left, top, width, height)?, target);
        let words = if label.trim().is_empty() { address } else { label };
        Some(page.add_tagged_annotation(Annotation::new_link(link, Some(words.into()))))
    };
    scene.links().into_iter().map(add).collect()
}
