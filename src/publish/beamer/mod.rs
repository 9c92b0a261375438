//! A lecture as Beamer frames. The commands that begin with `gd` are those of `templates/latex`.

mod blocks;
mod run;

use super::{File, MissingGlyph, Publication, Talk, bounds, missing_glyph_warning};
use crate::compose::{Role, Section, SectionKind, Slide, Theme};
use crate::error::Result;
use crate::progress::Progress;
use crate::render::latex::{comment, macros};
use crate::render::latex_blocks::Typist;

/// How much the file holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Document,
    /// The frames alone, for a lecturer's own document. They have no title slide and begin no sections.
    Fragment,
}

struct Writer<'a> {
    talk: &'a Talk,
    theme: Theme,
    typist: Typist,
}

/// The `.tex` file. The pictures that must stand beside it are added to `files`.
pub fn render(talk: &Talk, extent: Extent, files: &mut Vec<File>, progress: Progress) -> Result<Publication> {
    bounds::check_printed(talk.scenes(), 1, &talk.options.limits).map_err(|error| error.about(&talk.name))?;
    let mut writer = Writer { talk, theme: Theme::of(&talk.options), typist: Typist::for_slides() };
    let (mut frames, mut length, bar) = (Vec::new(), 0, progress.counting("Writing", talk.story.sections.len()));
    for section in talk.story.sections.iter().map(|section| bar.after(section)) {
        // A lesson's first slides may go on under its title.
        let slides = &section.slides[usize::from(is_titled(section))..];
        if extent == Extent::Document && is_titled(section) {
            frames.push("\\begin{frame}[plain]\n\\titlepage\n\\end{frame}".into());
            length += 1;
        } else if extent == Extent::Document {
            frames.push(format!("\\section{{{}}}", writer.typist.bookmark(&section.title)));
        }
        frames.extend(writer.frames(slides));
        length += slides.len();
    }
    let (commands, frames) = (["figures", "words", "frames"].map(macros).concat(), frames.join("\n\n"));
    let title = comment(&talk.title);
    let text = match extent {
        Extent::Document => {
            let preamble = writer.preamble();
            format!("% {title}\n{preamble}\n{commands}\n\\begin{{document}}\n\n{frames}\n\n\\end{{document}}\n")
        }
        Extent::Fragment => format!(
            "% {title}\n% \\input this between the frames of a Beamer document that loads tikz.\n\
             \\begingroup\n{commands}\n{frames}\n\n\\endgroup\n"
        ),
    };
    let Typist { latex, pictures, .. } = writer.typist;
    let lacking = missing_glyph_warning(&talk.name, None, &latex.missing, MissingGlyph::WrittenAsCode);
    let warnings = talk.story.warnings.iter().cloned().chain(lacking).collect();
    files.extend(pictures.into_iter().map(|(name, image)| File::new(name, image.bytes.clone())));
    Ok(Publication { bytes: text.into_bytes(), length, warnings })
}

fn is_titled(section: &Section) -> bool {
    matches!(section.kind, SectionKind::Title) && !section.slides.is_empty()
}

/// A frame of `contents`, and then the commands for its `notes`.
fn frame(contents: &str, notes: &[String]) -> String {
    // Only such a frame can hold the definition of a command with arguments.
    let option = if contents.replace("\\#", "").contains('#') { "[fragile]" } else { "" };
    let notes: String = notes.iter().map(|note| format!("{note}\n")).collect();
    format!("\\begin{{frame}}{option}\n{contents}\n{notes}\\end{{frame}}")
}

impl Writer<'_> {
    /// One for each of a lesson's own slides, whatever its pauses, and one for each run of steps.
    fn frames(&mut self, slides: &[Slide]) -> Vec<String> {
        let mut frames = Vec::new();
        for together in slides.chunk_by(|_, next| next.flows.is_some()) {
            match &together[0].source {
                Some(_) if together[0].role == Role::Partial => {}
                Some(source) => frames.push(self.own_frame(source, &together[0].notes)),
                None => frames.extend(self.run_frames(together)),
            }
        }
        frames
    }

    fn note(&mut self, paragraphs: &[String], overlay: &str) -> String {
        let paragraphs: Vec<String> = paragraphs.iter().map(|text| self.typist.sentence(text)).collect();
        format!("\\note{overlay}{{{}}}", paragraphs.join("\\par "))
    }

    fn preamble(&mut self) -> String {
        let Talk { title, author, date, options, story, .. } = self.talk;
        let mut lines = vec![
            r"\documentclass[aspectratio=169]{beamer}".to_owned(),
            r"\usepackage{tikz}".into(),
            r"\IfFileExists{lmodern.sty}{\usepackage[T1]{fontenc}\usepackage{lmodern}}{}".into(),
        ];
        let language = options.lang.word("babel-name");
        lines.push(format!("\\IfFileExists{{{language}.ldf}}{{\\usepackage[{language}]{{babel}}}}{{}}"));
        for (name, colour) in self.theme.palette() {
            lines.push(format!("\\definecolor{{{name}}}{{HTML}}{{{:06X}}}", colour.0));
        }
        lines.push(macros("theme"));
        let cover = story.slides().next().filter(|_| story.sections.first().is_some_and(is_titled));
        let subtitle = match cover.map(|cover| (&cover.source, cover)) {
            Some((Some(source), _)) => self.typist.blocks(&source.text),
            Some((None, cover)) => self.typist.sentence(&cover.caption),
            None => String::new(),
        };
        let own_title = cover.and_then(|cover| cover.source.as_ref()).map(|source| self.typist.words(&source.heading));
        let plain_title = cover.filter(|cover| cover.source.is_none()).map_or(title, |_| &story.sections[0].title);
        let plain_title = self.typist.bookmark(plain_title);
        let title = own_title.map_or(plain_title.clone(), |own| format!("\\texorpdfstring{{{own}}}{{{plain_title}}}"));
        let [author, date] = [author, date].map(|text| self.typist.bookmark(text.as_deref().unwrap_or_default()));
        let subtitle = format!("\\texorpdfstring{{{}}}{{}}", subtitle.replace("\n\n", "\\\\\n"));
        for (command, words) in [("title", title), ("subtitle", subtitle), ("author", author), ("date", date)] {
            lines.push(format!("\\{command}{{{words}}}"));
        }
        if let Some(logo) = &options.logo {
            let file = self.typist.file_of(logo);
            lines.push(format!(
                "\\titlegraphic{{\\includegraphics[width=3cm, height=1.2cm, keepaspectratio]{{{file}}}}}"
            ));
        }
        lines.join("\n")
    }
}
