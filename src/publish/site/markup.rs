//! A lesson's words as HTML. All of its text is escaped here.

use crate::lesson::{Address, Inline, Maths, Picture, Script, Span};
use crate::render::svg;
use crate::scene::printable;

/// Unless a width is asked for.
const TALLEST_PICTURE: f64 = 640.0;

pub type Links<'a> = &'a dyn Fn(&Address) -> String;

/// For an element's content or a quoted attribute.
pub fn escaped(text: &str) -> String {
    text.split('\n')
        .map(|line| html_escape::encode_quoted_attribute(&printable(line)).into_owned())
        .collect::<Vec<_>>()
        .join("\n")
}

/// A line's words as HTML.
pub fn words(inlines: &[Inline], links: Links) -> String {
    let stretch = |inlines: &[Inline]| {
        let html: String = inlines.iter().map(styled).collect();
        match &inlines[0].style.link {
            Some(address) => format!("<a href=\"{}\">{html}</a>", escaped(&links(address))),
            None => html,
        }
    };
    inlines.chunk_by(|a, b| a.style.link == b.style.link).map(stretch).collect()
}

fn styled(Inline { span, style }: &Inline) -> String {
    let html = match span {
        Span::Text(text) => escaped(text),
        Span::Maths(formula) => maths(formula),
        Span::Picture(picture) => image(picture, &picture.image.data_address()),
        Span::Break => "<br>".into(),
    };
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
pub fn maths(Maths { tex, width, rise, depth, fills, lines, .. }: &Maths) -> String {
    let fills = fills.iter().map(|curve| format!("<path d=\"{}\"/>", svg::path_data(curve)));
    let lines = lines.iter().map(|curve| format!("<path class=\"line\" d=\"{}\"/>", svg::path_data(curve)));
    let (width, height) = (width.max(0.01), (rise + depth).max(0.01));
    let [top, across, down] = [-rise, width, height].map(|ems| ems * Maths::EM);
    format!(
        "<svg class=\"maths\" role=\"img\" aria-label=\"{}\" viewBox=\"0 {top:.1} {across:.1} {down:.1}\" style=\"width:{width:.3}em;height:{height:.3}em;vertical-align:{:.3}em\">{}</svg>",
        escaped(tex),
        -depth,
        fills.chain(lines).collect::<String>()
    )
}
