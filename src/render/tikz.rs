//! A scene as TikZ for plain pdfLaTeX. The file compiles alone, and can also be `\input` into a document.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::latex::Latex;
use super::{factor, number};
use crate::scene::{
    Anchor, Colour, Curve, Key, Operation, Paint, Point, Rect, Scene, Text, TextStyle, Transform, point,
};
use crate::text::bidi;
use crate::text::notation::Wording;
use crate::text::wrap::one_line;

struct Writer<'a> {
    scene: &'a Scene,
    /// What the colours are for.
    palette: &'a [(&'a str, Colour)],
    colours: IndexMap<u32, String>,
    /// Each style's name, by its options.
    styles: IndexMap<String, String>,
    latex: Latex,
}

/// The file, and the characters that LaTeX's own fonts lack.
pub fn document(scene: &Scene, palette: &[(&str, Colour)]) -> (String, BTreeSet<char>) {
    let (picture, missing) = picture(scene, palette);
    let (width, height) = (scene.view.width, scene.view.height);
    let title = comment(&scene.title);
    let file = format!(
        r"% {title}
% Compile this with pdflatex, or \input it in a document that loads tikz, amsmath
% and scalable fonts (fix-cm or lmodern).
% Lengths are in units of \gdunit, which shrinks if the line is too short for the figure.
\expandafter\ifx\csname @nodocument\endcsname\relax
  \def\gdfinish{{}}%
\else
  \RequirePackage{{fix-cm}}
  \documentclass{{article}}
  \usepackage[paperwidth={paper_width}bp, paperheight={paper_height}bp, margin=0pt]{{geometry}}
  \usepackage[cmex10]{{amsmath}}
  \usepackage{{tikz}}
  \pagestyle{{empty}}
  \def\gdfinish{{\end{{document}}}}
  \begin{{document}}\noindent
\fi
\ifdefined\gdunit\else\newlength{{\gdunit}}\fi
\setlength{{\gdunit}}{{0.75bp}}%
{picture}\gdfinish
",
        paper_width = width * 0.75 + 0.1,
        paper_height = height * 0.75 + 0.1,
    );
    (file, missing)
}

/// As [`document`], without all round the picture. The length `\gdunit` must be set to that of a pixel.
pub fn picture(scene: &Scene, palette: &[(&str, Colour)]) -> (String, BTreeSet<char>) {
    let mut writer =
        Writer { scene, palette, colours: IndexMap::new(), styles: IndexMap::new(), latex: Latex::default() };
    let body = writer.body();
    let colours: String =
        writer.colours.iter().map(|(rgb, name)| format!("  \\definecolor{{{name}}}{{HTML}}{{{rgb:06X}}}\n")).collect();
    let styles: String =
        writer.styles.iter().map(|(options, name)| format!("  {name}/.style={{{options}}},\n")).collect();
    let (width, height) = (scene.view.width, scene.view.height);
    let picture = format!(
        r"\ifdim {width}\gdunit>\linewidth \setlength{{\gdunit}}{{\dimexpr\linewidth/{width}\relax}}\fi
\begin{{tikzpicture}}[
  x=\gdunit, y=-\gdunit, line cap=round, line join=round, inner sep=0pt,
{styles}]
{colours}  \frenchspacing \thickmuskip=3mu \medmuskip=2mu
  \useasboundingbox (0,0) rectangle ({width},{height});
{body}\end{{tikzpicture}}%
"
    );
    (picture, writer.latex.missing)
}

/// `text` as it can follow a `%`.
fn comment(text: &str) -> String {
    one_line(&bidi::plain(text)).chars().filter(|character| !character.is_control()).collect()
}

impl Writer<'_> {
    /// A line for each operation, indented by its depth.
    fn body(&mut self) -> String {
        let (mut body, mut depth) = (String::new(), 1);
        for operation in self.scene.operations() {
            if operation == Operation::End {
                depth -= 1;
            }
            body += &format!("{}{}\n", "  ".repeat(depth), self.command(operation));
            if matches!(operation, Operation::Begin { .. }) {
                depth += 1;
            }
        }
        body
    }

    fn command(&mut self, operation: Operation) -> String {
        let path = match operation {
            Operation::Begin { key, transform, clip } => return self.scope(key, transform, clip),
            Operation::End => return r"\end{scope}".into(),
            Operation::Box { frame, radius, paint } if frame.width == frame.height && radius * 2.0 >= frame.width => {
                format!(
                    "\\path[{}] {} circle[radius={}]",
                    self.shape_style(paint),
                    self.at(frame.centre()),
                    number(radius)
                )
            }
            Operation::Box { frame, radius, paint } => {
                let radius = radius.min(frame.width / 2.0).min(frame.height / 2.0);
                let rounding =
                    if radius > 0.0 { format!(", rounded corners={}\\gdunit", number(radius)) } else { String::new() };
                let far = self.at(point(frame.right(), frame.bottom()));
                format!("\\path[{}{rounding}] {} rectangle {far}", self.shape_style(paint), self.at(frame.corner()))
            }
            // Only lessons have these, and TikZ is made of games alone.
            Operation::Image { .. } | Operation::Link { .. } => "\\path".into(),
            Operation::Path { curve, paint } => format!("\\path[{}] {}", self.shape_style(paint), self.route(curve)),
            Operation::Text(Text { text, baseline, style, formula_words }) => {
                let anchor = match style.anchor {
                    Anchor::Start => "base west",
                    Anchor::Middle => "base",
                    Anchor::End => "base east",
                };
                let words = match formula_words {
                    Some(words) => self.latex.formula(&Wording { text: text.clone(), words: words.clone() }),
                    None if style.font.is_mono() => self.latex.prose(&bidi::without_controls(text)),
                    None => self.latex.sentence(&bidi::without_controls(text)),
                };
                format!("\\node[{}, anchor={anchor}] at {} {{{words}}}", self.text_style(style), self.at(*baseline))
            }
        };
        path + ";"
    }

    /// The start of a group, with a comment that says what it shows.
    fn scope(&self, key: Option<&Key>, transform: Transform, clip: Option<Rect>) -> String {
        let mut scope = String::from(r"\begin{scope}");
        if transform != Transform::IDENTITY {
            // Coordinates count from the corner of the view, and so must the scaling.
            let shift = self.at(transform.point(self.scene.view.corner()));
            // TikZ does not scale widths, dashes and round corners, but they are all in this unit.
            scope += &format!(r"[shift={{{shift}}}]\setlength{{\gdunit}}{{{}\gdunit}}", factor(transform.scale));
            scope += r"\tikzset{x=\gdunit, y=-\gdunit}";
        }
        if let Some(clip) = clip {
            scope += &format!(
                r"\clip {} rectangle {};",
                self.at(clip.corner()),
                self.at(point(clip.right(), clip.bottom()))
            );
        }
        let shown = match key {
            None => return scope,
            Some(Key::Part(part)) => part.name().to_owned(),
            Some(Key::Vertex(name)) => format!("vertex {name}"),
            Some(Key::Arc { from, to }) => format!("arc {from} -> {to}"),
            Some(Key::Beat(beat)) => format!("after pause {beat}"),
            Some(Key::Annotation(kind, name)) => format!("{} of {name}", kind.name()),
        };
        format!("{scope} % {}", comment(&shown))
    }

    fn at(&self, p: Point) -> String {
        format!("({},{})", number(p.x - self.scene.view.x), number(p.y - self.scene.view.y))
    }

    fn route(&self, curve: &Curve) -> String {
        let segments = curve.0.iter().map(|segment @ &[_, first, second, end]| match Curve::is_straight(segment) {
            true => format!(" -- {}", self.at(end)),
            false => format!(" .. controls {} and {} .. {}", self.at(first), self.at(second), self.at(end)),
        });
        curve.0.first().map(|segment| self.at(segment[0])).into_iter().chain(segments).collect()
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

    fn shape_style(&mut self, paint: Paint) -> String {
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

    fn text_style(&mut self, style: &TextStyle) -> String {
        let (kind, font) = match style.font {
            font if font.is_mono() => ("code", r"\ttfamily"),
            font if font.is_bold() => ("bold", r"\sffamily\bfseries\boldmath"),
            _ => ("text", r"\sffamily"),
        };
        let (colour, size) = (self.colour(style.colour), style.size.round());
        let options =
            vec![format!("text={colour}"), format!("font=\\fontsize{{{size}\\gdunit}}{{0pt}}\\selectfont{font}")];
        self.style(format!("{colour} {kind} {size}"), options)
    }
}
