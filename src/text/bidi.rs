//! Right-to-left text: keeping it from reordering its neighbours, and putting it in the order in which it is seen.
//!
//! A text takes the direction of its first letter. A user's name that goes into one of our sentences or formulas is
//! `isolated`, so that it counts as no letter there. Otherwise `א → ב` would be shown with its ends exchanged.

use std::ops::Range;

use unicode_bidi::{BidiClass, Direction, Level, ParagraphBidiInfo, bidi_class};

const LEFT_TO_RIGHT_ISOLATE: char = '\u{2066}';
const RIGHT_TO_LEFT_ISOLATE: char = '\u{2067}';
const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const END_OF_ISOLATE: char = '\u{2069}';

/// A stretch of a line that is shaped in one go: it has one direction, and Arabic is apart from Hebrew.
#[derive(Debug, PartialEq)]
pub struct Run {
    pub text: String,
    pub is_rtl: bool,
}

/// Whether `character` only steers the direction of others, and has no glyph.
pub fn is_control(character: char) -> bool {
    matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn opens_isolate(character: char) -> bool {
    matches!(character, LEFT_TO_RIGHT_ISOLATE | RIGHT_TO_LEFT_ISOLATE | FIRST_STRONG_ISOLATE)
}

fn reorders(character: char) -> bool {
    use BidiClass::{AL, AN, R, RLE, RLI, RLO};
    !character.is_ascii() && matches!(bidi_class(character), R | AL | AN | RLE | RLO | RLI)
}

/// Whether any of `text` is shown in another order than it is stored.
pub fn has_rtl(text: &str) -> bool {
    !text.is_ascii() && text.chars().any(reorders)
}

/// Whether a paragraph as a whole runs from right to left.
pub fn is_rtl(paragraph: &str) -> bool {
    has_rtl(paragraph) && unicode_bidi::get_base_direction(paragraph) == Direction::Rtl
}

/// The number of isolates that are open after `character`, when `depth` were before it.
fn depth_after(depth: usize, character: char) -> usize {
    match character {
        END_OF_ISOLATE => depth.saturating_sub(1),
        _ if opens_isolate(character) => depth + 1,
        _ => depth,
    }
}

/// `text` as it may stand among other words. It is unchanged unless it could reorder them.
pub fn isolated(text: &str) -> String {
    if !has_rtl(text) {
        return text.to_owned();
    }
    let isolated_line = |line: &str| {
        let mut depth = 0;
        let is_exposed = line.chars().any(|character| {
            depth = depth_after(depth, character);
            depth == 0 && reorders(character)
        });
        if is_exposed { closed(format!("{FIRST_STRONG_ISOLATE}{line}")) } else { line.to_owned() }
    };
    text.split('\n').map(isolated_line).collect::<Vec<_>>().join("\n")
}

/// Ends the isolates that `text` leaves open, as when it was cut short.
pub fn closed(mut text: String) -> String {
    let open = text.chars().fold(0, depth_after);
    text.extend(std::iter::repeat_n(END_OF_ISOLATE, open));
    text
}

/// Undoes `isolated`, for JSON and the terminal.
pub fn plain(text: &str) -> String {
    let (mut kept, mut open) = (String::new(), Vec::new());
    for character in text.chars() {
        if opens_isolate(character) {
            open.push(character);
        }
        let opener = if character == END_OF_ISOLATE { open.pop() } else { Some(character) };
        if opener != Some(FIRST_STRONG_ISOLATE) {
            kept.push(character);
        }
    }
    kept
}

/// `text` without the characters that steer its direction.
pub fn without_controls(text: &str) -> String {
    text.replace(is_control, "")
}

/// `text` held to run from right to left, even if it has no letter.
pub fn right_to_left(text: &str) -> String {
    format!("{RIGHT_TO_LEFT_ISOLATE}{text}{END_OF_ISOLATE}")
}

/// The runs of one line, from left to right.
pub fn runs(line: &str) -> Vec<Run> {
    if !has_rtl(line) {
        return vec![Run { text: without_controls(line), is_rtl: false }];
    }
    let (levels, ranges) = ParagraphBidiInfo::new(line, None).visual_runs(0..line.len());
    let mut runs = Vec::new();
    for range in ranges {
        let is_rtl = levels[range.start].is_rtl();
        let text = without_controls(&line[range]);
        let texts = if is_rtl { by_script(&text) } else { vec![text] };
        runs.extend(texts.into_iter().rev().map(|text| Run { text, is_rtl }));
    }
    runs.retain(|run| !run.text.is_empty());
    runs
}

/// Splits where letters that join, as Arabic ones do, meet letters that do not.
fn by_script(text: &str) -> Vec<String> {
    let (mut parts, mut part, mut script) = (Vec::new(), String::new(), None);
    for character in text.chars() {
        let class = bidi_class(character);
        if matches!(class, BidiClass::R | BidiClass::AL) {
            if script.is_some_and(|before| before != class) {
                parts.push(std::mem::take(&mut part));
            }
            script = Some(class);
        }
        part.push(character);
    }
    parts.push(part);
    parts
}

/// `line` with every change of direction spelt out, for a viewer that takes all lines to run from left to right.
pub fn explicit(line: &str) -> String {
    if has_rtl(line) { spelt_out(line, &levels(line)) } else { without_controls(line) }
}

/// The level of each byte: odd where text runs from right to left.
fn levels(paragraph: &str) -> Vec<Level> {
    ParagraphBidiInfo::new(paragraph, None).levels
}

fn spelt_out(text: &str, levels: &[Level]) -> String {
    let (mut written, mut depth) = (String::new(), 0);
    for (at, character) in text.char_indices() {
        while depth > levels[at].number() {
            written.push(END_OF_ISOLATE);
            depth -= 1;
        }
        if is_control(character) {
            continue;
        }
        while depth < levels[at].number() {
            depth += 1;
            written.push(if depth % 2 == 1 { RIGHT_TO_LEFT_ISOLATE } else { LEFT_TO_RIGHT_ISOLATE });
        }
        written.push(character);
    }
    closed(written)
}

/// The parts `lines` of a paragraph, each able to stand alone with the directions that it had there.
pub fn lines_of(paragraph: &str, lines: &[Range<usize>]) -> Vec<String> {
    if lines.len() == 1 || !has_rtl(paragraph) {
        return lines.iter().map(|line| paragraph[line.clone()].to_owned()).collect();
    }
    let levels = levels(paragraph);
    lines.iter().map(|line| spelt_out(&paragraph[line.clone()], &levels[line.clone()])).collect()
}

/// Lines from `lines_of` as one again.
pub fn rejoined(lines: &[String]) -> String {
    lines.join(" ").replace(&format!("{END_OF_ISOLATE} {RIGHT_TO_LEFT_ISOLATE}"), " ")
}

/// Takes a paragraph's lines, each in pieces such as those of different styles. Gives for each line its parts
/// from left to right, each with the index of its piece. A part's spaces are on the side where they are seen.
pub fn arranged(lines: &[Vec<&str>]) -> Vec<Vec<(usize, String)>> {
    let paragraph = lines.iter().map(|pieces| pieces.concat()).collect::<Vec<_>>().join(" ");
    let (levels, mut start) = (levels(&paragraph), 0);
    let mut arranged = Vec::new();
    for pieces in lines {
        let (mut parts, mut part_levels) = (Vec::new(), Vec::new());
        for (index, piece) in pieces.iter().enumerate() {
            for same in levels[start..start + piece.len()].chunk_by(Level::eq) {
                let text = without_controls(&paragraph[start..start + same.len()]);
                parts.push((index, if same[0].is_rtl() { turned(&text) } else { text }));
                part_levels.push(same[0]);
                start += same.len();
            }
        }
        start += " ".len();
        let order = ParagraphBidiInfo::reorder_visual(&part_levels);
        arranged.push(order.into_iter().map(|at| parts[at].clone()).collect());
    }
    arranged
}

fn turned(text: &str) -> String {
    let words = text.trim_matches(' ');
    match text.split_once(words) {
        Some((before, after)) if !words.is_empty() => format!("{after}{}{before}", right_to_left(words)),
        _ => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// The characters from left to right. Brackets are not mirrored.
    fn seen(line: &str) -> String {
        let reversed = |run: Run| if run.is_rtl { run.text.chars().rev().collect() } else { run.text };
        runs(line).into_iter().map(reversed).collect()
    }

    #[test]
    fn a_text_takes_the_direction_of_its_first_letter() {
        assert_eq!(seen("אב 12 גד!"), "!דג 12 בא");
        assert_eq!(seen("Go to אב!"), "Go to בא!");
    }

    #[test]
    fn isolated_names_stay_where_the_formula_has_them() {
        let [from, to] = ["אב", "גד 2"].map(isolated);
        assert_eq!(seen(&format!("{from} → {to} = 3")), "בא → 2 דג = 3");
        assert_eq!(seen(&format!("g({from}) = mex{{0, 1}}")), "g(בא) = mex{0, 1}");
        assert_eq!(seen(&format!("{} is 12", isolated("\u{202e}ab"))), "ba is 12");
    }

    #[test]
    fn a_name_is_isolated_once_and_comes_back_whole() {
        assert_eq!(isolated("plain ñ"), "plain ñ");
        assert_eq!(isolated(&isolated("אב")), isolated("אב"));
        let own = "א\u{2066}b\u{2069}\u{200f}";
        assert_eq!(plain(&isolated(own)), own);
    }

    #[test]
    fn a_later_line_keeps_the_direction_of_its_paragraph() {
        let paragraph = "אב Nim גד.";
        let lines = lines_of(paragraph, &[0..4, 5..paragraph.len()]);
        assert_eq!(seen(&lines[1]), ".דג Nim");
        assert_eq!(seen(&rejoined(&lines)), seen(paragraph));
    }

    #[test]
    fn pieces_are_arranged_across_their_styles() {
        let line = &arranged(&[vec!["אב ", "גד", " 12"]])[0];
        let parts: Vec<(usize, String)> = line.iter().map(|(piece, text)| (*piece, seen(text))).collect();
        assert_eq!(parts, [(2, "12"), (2, " "), (1, "דג"), (0, " בא")].map(|(piece, text)| (piece, text.to_owned())));
    }

    proptest! {
        #[test]
        fn spelling_out_directions_moves_nothing(line in "[אבمرa-c12١٢ ,.()=-]{1,16}") {
            let line = line.trim();
            prop_assert_eq!(seen(&format!("\u{200e}{}", explicit(line))), seen(line));
        }
    }
}
