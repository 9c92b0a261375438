//! Scenes as TikZ for plain pdfLaTeX: one alone, or the steps of a run as one picture with Beamer's overlays.

mod nodes;
pub mod overlays;
mod styles;
mod writer;

use std::collections::BTreeSet;

use self::writer::{Writer, coordinates, route};
use super::latex::{self, Latex, comment};
use crate::lesson::Maths;
use crate::scene::{Canvas, Colour, Curve, Operation, Point, Rect, Scene};

/// What the colours are for.
pub type Palette<'a> = &'a [(&'a str, Colour)];

/// A file that compiles alone and can also be `\input`, and the characters that LaTeX's own fonts lack.
pub fn document(scene: &Scene, palette: Palette) -> (String, BTreeSet<char>) {
    let mut latex = Latex::default();
    let picture = picture(scene, palette, &mut latex);
    let [width, height] = [scene.view.width, scene.view.height].map(|length| length.ceil() * 0.75 + 0.1);
    let (title, macros) = (comment(&scene.title), latex::macros("figures"));
    let file = format!(
        r"% {title}
% Compile this with pdflatex, or \input it in a document that loads tikz and amsmath.
% Lengths are in units of \gdunit, which shrinks if the figure lacks room.
\expandafter\ifx\csname @nodocument\endcsname\relax
  \def\gdfinish{{}}%
\else
  \documentclass{{article}}
  \usepackage[paperwidth={width}bp, paperheight={height}bp, margin=0pt]{{geometry}}
  \usepackage{{amsmath, tikz}}
  \pagestyle{{empty}}
  \def\gdheight{{\textheight}}
  \def\gdfinish{{\end{{document}}}}
  \begin{{document}}\noindent
\fi
{macros}\setlength{{\gdunit}}{{0.75bp}}%
{picture}\gdfinish
"
    );
    (file, latex.missing)
}

/// As [`document`], without all round the picture. The length `\gdunit` must be set to that of a pixel.
pub fn picture(scene: &Scene, palette: Palette, latex: &mut Latex) -> String {
    let mut writer = Writer::new(scene.view, palette, latex);
    let background = writer.command(Operation::Box { frame: scene.view, radius: 0.0, paint: scene.background.into() });
    let drawing = writer.drawing(&scene.canvas, true);
    writer.finish(&[vec![background], drawing].concat())
}

/// The part `view` of `steps`, with no background. What several of them have in common is written once.
pub fn run(steps: &[&Canvas], view: Rect, palette: Palette, latex: &mut Latex) -> String {
    let mut writer = Writer::new(view, palette, latex);
    let drawings: Vec<Vec<String>> = steps.iter().map(|step| writer.drawing(step, false)).collect();
    writer.finish(&overlays::merged(drawings))
}

/// The outlines of `maths` on the line, in the size and the colour of the text around them.
pub fn formula(maths: &Maths) -> String {
    let path = |command: &str, curve: &Curve| {
        let ends = [curve.start(), curve.end()].map(coordinates);
        format!("  \\{command} {};\n", route(curve, Point::default(), ends))
    };
    let fills = maths.fills.iter().map(|curve| path("fill", curve));
    let paths: String = fills.chain(maths.lines.iter().map(|curve| path("draw", curve))).collect();
    // A slide's formulas are enlarged to go with its font, which is larger for its size than TeX's.
    format!(
        "\\begin{{tikzpicture}}[x=0.009em, y=-0.009em, baseline=0pt] % {}\n{paths}\\end{{tikzpicture}}",
        comment(&maths.tex)
    )
}
