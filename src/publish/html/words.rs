//! A lesson's words as HTML. All of its text is escaped here.

use crate::lesson::{Address, Inline, Maths, Picture, Script, Span, Style};
use crate::render::svg;
use crate::scene::printable;

/// Unless a width is asked for.
const TALLEST_PICTURE: f64 = 640.0;

/// How words are written for one kind of page.
#[derive(Clone, Copy)]
pub struct Markup<'a> {
    /// Where a link leads; `None` leaves its words plain.
    pub links: &'a dyn Fn(&Address) -> Option<String>,
    pub medium: Medium,
}

/// Where the words are read, which decides what becomes of formulas and pictures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    /// It has formulas as the slides draw them, and pictures.
    Page,
    /// A slide beside it has those.
    BesideSlide,
    /// Moodle sets TeX itself.
    Quiz,
}

/// For an element's content or a quoted attribute.
pub fn escaped(text: &str) -> String {
    text.split('\n')
        .map(|line| html_escape::encode_quoted_attribute(&printable(line)).into_owned())
        .collect::<Vec<_>>()
        .join("\n")
}

impl Markup<'_> {
    /// A line's words.
    pub fn words(self, inlines: &[Inline]) -> String {
        let stretch = |inlines: &[Inline]| {
            let html: String = inlines.iter().map(|inline| styled(self.span(&inline.span), &inline.style)).collect();
            match inlines[0].style.link.as_ref().and_then(self.links) {
                Some(address) => format!("<a href=\"{}\">{html}</a>", escaped(&address)),
                None => html,
            }
        };
        inlines.chunk_by(|a, b| a.style.link == b.style.link).map(stretch).collect()
    }

    /// On our own pages, a screen reader gets its MathML.
    pub fn maths(self, maths: &Maths) -> String {
        match self.medium {
            Medium::Page => format!("{}<span class=\"unseen\">{}</span>", outlines(maths), maths.mathml),
            Medium::BesideSlide => maths.mathml.clone(),
            Medium::Quiz => format!("\\({}\\)", escaped(&maths.tex)),
        }
    }

    fn span(self, span: &Span) -> String {
        match span {
            Span::Text(text) => escaped(text),
            Span::Maths(maths) => self.maths(maths),
            Span::Picture(picture) if self.medium != Medium::BesideSlide => {
                image(picture, &picture.image.data_address())
            }
            Span::Picture(picture) => escaped(&picture.words),
            Span::Break => "<br>".into(),
        }
    }
}

fn styled(html: String, style: &Style) -> String {
    let tags = [
        (style.is_code, "code"),
        (style.is_italic, "em"),
        (style.is_bold, "strong"),
        (style.is_struck, "del"),
        (style.is_underlined, "u"),
        (style.script == Some(Script::Sub), "sub"),
        (style.script == Some(Script::Super), "sup"),
    ];
    tags.into_iter().filter(|&(applies, _)| applies).fold(html, |html, (_, tag)| format!("<{tag}>{html}</{tag}>"))
}

/// `picture`, whose file is at `address`.
pub fn image(Picture { image, words, width, .. }: &Picture, address: &str) -> String {
    let width = width.unwrap_or(image.width * (TALLEST_PICTURE / image.height).min(1.0));
    let height = width * image.height / image.width;
    format!("<img src=\"{address}\" alt=\"{}\" width=\"{width:.0}\" height=\"{height:.0}\">", escaped(words))
}

/// The same outlines as on the slides, in the size and colour of the text around them.
fn outlines(Maths { width, rise, depth, fills, lines, .. }: &Maths) -> String {
    let fills = fills.iter().map(|curve| format!("<path d=\"{}\"/>", svg::path_data(curve)));
    let lines = lines.iter().map(|curve| format!("<path class=\"line\" d=\"{}\"/>", svg::path_data(curve)));
    let (width, height) = (width.max(0.01), (rise + depth).max(0.01));
    let [top, across, down] = [-rise, width, height].map(|ems| ems * Maths::EM);
    format!(
        "<svg class=\"maths\" aria-hidden=\"true\" viewBox=\"0 {top:.1} {across:.1} {down:.1}\" style=\"width:{width:.3}em;height:{height:.3}em;vertical-align:{:.3}em\">{}</svg>",
        -depth,
        fills.chain(lines).collect::<String>()
    )
}
