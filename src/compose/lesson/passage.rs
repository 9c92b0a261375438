//! A lecturer's words as text that another program can set.

use super::words::Setting;
use crate::lesson::{Align, Inline, Sign, Span, Style};
use crate::scene::{Anchor, Passage, PassageKind, Rect, Run};

/// The passage of `inlines`, which were set in `frame`.
pub fn of(kind: PassageKind, inlines: &[Inline], frame: Rect, setting: Setting) -> Passage {
    let anchor = match setting.align {
        Align::Left => Anchor::Start,
        Align::Centre => Anchor::Middle,
        Align::Right => Anchor::End,
    };
    let runs: Option<Vec<Vec<Run>>> = inlines.iter().map(|inline| runs(inline, setting)).collect();
    Passage { kind, frame, leading: setting.leading, anchor, runs: runs.unwrap_or_default().concat() }
}

/// `None` for what must be drawn.
fn runs(Inline { span, style }: &Inline, setting: Setting) -> Option<Vec<Run>> {
    let run = |text: &str, style: &Style| Run {
        text: text.to_owned(),
        style: setting.face(&Style { script: None, ..style.clone() }),
        script: style.script,
        is_underlined: style.is_underlined,
        is_struck: style.is_struck,
        link: style.link.as_ref().and_then(setting.links),
    };
    let of_sign = |Sign { text, script, is_variable }: &Sign| {
        run(text, &Style { script: script.or(style.script), is_italic: *is_variable, ..style.clone() })
    };
    match span {
        Span::Text(text) => Some(vec![run(text, style)]),
        Span::Break => Some(vec![run("\n", style)]),
        Span::Maths(maths) if maths.signs.is_empty() && !maths.fills.is_empty() => None,
        Span::Maths(maths) => Some(maths.signs.iter().map(of_sign).collect()),
        Span::Picture(_) => None,
    }
}
