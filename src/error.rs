//! Errors that name the place and the cause, and suggest a way forward.

use std::fmt;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use indexmap::IndexSet;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// A reader mends the first faults and runs again.
const MOST_REPORTS: usize = 100;
/// In characters. A message may quote a name or a line, and that may be a whole file long.
const LONGEST_LINE: usize = 1000;
const MOST_LINES: usize = 20;
/// In bytes. The renderer goes through all of a source for each report, which is slow for a larger one.
const LARGEST_QUOTED: usize = 250_000;

/// A text that errors can point into: a file, or a command-line argument.
#[derive(Debug)]
pub(crate) struct Source {
    pub name: String,
    pub text: String,
    /// The encoding that the file was taken to be in, if that was not one of Unicode's.
    pub legacy_encoding: Option<&'static str>,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self { name: name.into(), text: text.into(), legacy_encoding: None })
    }

    /// Names the encoding that was guessed for a file that is not in Unicode.
    pub fn encoding_warning(&self) -> Option<String> {
        let encoding = self.legacy_encoding?;
        Some(format!("{} was read as {encoding}; if a letter comes out wrong, save it as UTF-8", self.name))
    }
}

/// A stretch of a [`Source`], in bytes.
#[derive(Debug, Clone)]
pub(crate) struct Place {
    pub source: Arc<Source>,
    pub range: Range<usize>,
}

impl Place {
    pub fn new(source: &Arc<Source>, range: Range<usize>) -> Self {
        let start = source.text.floor_char_boundary(range.start);
        let end = source.text.ceil_char_boundary(range.end).max(start);
        Self { source: Arc::clone(source), range: start..end }
    }

    /// `FILE:LINE: remark`, for a warning.
    pub fn remark(&self, remark: &str) -> String {
        format!("{}:{}: {remark}", self.source.name, self.source.text[..self.range.start].matches('\n').count() + 1)
    }

    pub fn text(&self) -> &str {
        &self.source.text[self.range.clone()]
    }
}

/// Bad input or a failed write. It displays as a report with the file, the line, a caret and a hint.
#[derive(Debug, Clone)]
pub struct Error {
    faults: Vec<Fault>,
}

#[derive(Debug, Clone)]
struct Fault {
    message: String,
    place: Option<Place>,
    /// What led to `place`, in another file.
    via: Option<Place>,
    hint: Option<String>,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { faults: vec![Fault { message: message.into(), place: None, via: None, hint: None }] }
    }

    pub(crate) fn io(action: &str, path: &Path, cause: &std::io::Error) -> Self {
        Self::new(format!("cannot {action} {}: {cause}", path.display()))
    }

    /// Points at `place`, unless the error already points somewhere more exact.
    pub(crate) fn at(mut self, place: &Place) -> Self {
        for fault in &mut self.faults {
            fault.place.get_or_insert_with(|| place.clone());
        }
        self
    }

    /// As [`Self::at`], but a fault in another file also shows `place`, which led there.
    pub(crate) fn via(mut self, place: &Place) -> Self {
        for fault in &mut self.faults {
            if fault.place.get_or_insert_with(|| place.clone()).source.name != place.source.name {
                fault.via = Some(place.clone());
            }
        }
        self
    }

    /// The first message alone, for a warning.
    pub(crate) fn cause(&self) -> &str {
        self.faults.first().map_or("", |fault| &fault.message)
    }

    /// Names `subject` before the message.
    pub(crate) fn about(mut self, subject: &str) -> Self {
        self.faults.iter_mut().for_each(|fault| fault.message = format!("{subject}: {}", fault.message));
        self
    }

    /// Adds a hint, unless the error already has a more exact one.
    pub(crate) fn hint(mut self, hint: impl Into<String>) -> Self {
        let hint = hint.into();
        for fault in &mut self.faults {
            fault.hint.get_or_insert_with(|| hint.clone());
        }
        self
    }

    /// What is wrong first, in one line, for a warning.
    pub(crate) fn summary(&self) -> String {
        self.faults.first().map_or_else(String::new, |fault| clipped(&fault.message).replace('\n', " "))
    }

    /// All the values, or all the errors: one broken file does not hide another.
    pub(crate) fn gather<T>(results: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
        let (mut values, mut faults) = (Vec::new(), Vec::new());
        for result in results {
            match result {
                Ok(value) => values.push(value),
                Err(error) => faults.extend(error.faults),
            }
        }
        if faults.is_empty() { Ok(values) } else { Err(Self { faults }) }
    }
}

impl Fault {
    fn report(&self) -> String {
        let mut group = Group::with_title(Level::ERROR.primary_title(clipped(&self.message)));
        for Place { source, range } in self.place.iter().chain(&self.via) {
            // Only the first line is underlined: a value may run for pages.
            let line_end = source.text[range.clone()].find('\n').map_or(range.end, |at| range.start + at);
            group = if source.text.len() <= LARGEST_QUOTED {
                let caret = AnnotationKind::Primary.span(range.start..line_end);
                group.element(Snippet::source(&source.text).path(&source.name).annotation(caret))
            } else {
                point_into_large(group, source, range.start..line_end)
            };
        }
        if let Some(hint) = &self.hint {
            group = group.element(Level::HELP.with_name("hint").message(clipped(hint)));
        }
        Renderer::plain().render(&[group])
    }
}

/// Adds the place of `range`, which is within one line, and only the text around it.
fn point_into_large<'a>(group: Group<'a>, source: &'a Source, range: Range<usize>) -> Group<'a> {
    const BYTES_AROUND: usize = 60;
    let (text, before) = (&source.text, &source.text[..range.start]);
    let line_start = before.rfind('\n').map_or(0, |at| at + 1);
    let (line, column) = (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1);
    let start = text.floor_char_boundary(range.start.saturating_sub(BYTES_AROUND)).max(line_start);
    let shown = text[start..text.ceil_char_boundary(range.start + BYTES_AROUND)].split('\n').next().unwrap_or_default();
    let caret = AnnotationKind::Primary.span(range.start - start..shown.len().min(range.end - start));
    let snippet = Snippet::source(shown).line_start(line).annotation(caret);
    if start == line_start {
        return group.element(snippet.path(&source.name));
    }
    // The renderer would count the column from where the quotation starts.
    group.element(Origin::path(&source.name).line(line).char_column(column)).element(snippet)
}

/// `text` without the middle of a line that is too long, or the end of too many lines.
fn clipped(text: &str) -> String {
    let clip = |line: &str| {
        if line.chars().nth(LONGEST_LINE).is_none() {
            return line.to_owned();
        }
        let start = line.floor_char_boundary(LONGEST_LINE / 2);
        let end = line.ceil_char_boundary(line.len() - LONGEST_LINE / 2);
        format!("{}…{}", &line[..start], &line[end..])
    };
    text.split('\n').take(MOST_LINES).map(clip).collect::<Vec<_>>().join("\n")
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // A file that is built in several languages has its faults in each.
        let mut seen = IndexSet::new();
        let is_new = |fault: &&Fault| {
            let places = fault.place.iter().chain(&fault.via);
            let places: Vec<_> = places.map(|place| (place.source.name.clone(), place.range.start)).collect();
            seen.insert((fault.message.clone(), places))
        };
        let faults: Vec<&Fault> = self.faults.iter().filter(is_new).collect();
        let mut reports: Vec<String> = faults.iter().take(MOST_REPORTS).map(|fault| fault.report()).collect();
        if faults.len() > MOST_REPORTS {
            reports.push(format!("… and {} more", faults.len() - MOST_REPORTS));
        }
        out.write_str(&reports.join("\n\n"))
    }
}

impl std::error::Error for Error {}

/// A hint for a word that is not among `known`: the nearest one if any is near, else all of them.
pub(crate) fn suggest(word: &str, known: &[&str]) -> String {
    let word = word[..word.floor_char_boundary(LONGEST_LINE)].to_lowercase().replace(['_', ' '], "-");
    let nearest = known
        .iter()
        .map(|candidate| (strsim::jaro_winkler(&word, candidate), candidate))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .filter(|(likeness, _)| *likeness > 0.78);
    match nearest {
        Some((_, candidate)) => format!("did you mean `{candidate}`?"),
        None => format!("choose from: {}", known.join(", ")),
    }
}
