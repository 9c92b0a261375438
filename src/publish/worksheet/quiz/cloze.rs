//! The syntax of a gap in one of Moodle's cloze questions.

/// Moodle finds a gap by these, and decodes entities only afterwards.
const SPECIAL: &str = "&<>\"'{}\\~#=%*";

/// What a student does in a gap.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Number,
    Text,
    OneOf,
    Ticks,
}

/// An answer that Moodle knows, with what it then says.
pub struct Alternative {
    /// `None` stands for every other answer.
    pub answer: Option<String>,
    pub worth: Worth,
    pub feedback: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Worth {
    Right,
    Wrong,
    /// A tick that neither earns nor costs.
    Neutral,
}

pub struct Gap {
    pub kind: Kind,
    pub alternatives: Vec<Alternative>,
}

/// `html` with no brace that could begin a gap.
pub fn inert(html: &str) -> String {
    html.replace('{', "&#123;")
}

fn encoded(text: &str) -> String {
    let encode = |sign: char| if SPECIAL.contains(sign) { format!("&#{};", u32::from(sign)) } else { sign.to_string() };
    crate::scene::printable(text).chars().map(encode).collect()
}

/// For text that Moodle decodes once and then shows as HTML.
fn shown(text: &str) -> String {
    encoded(text).replace('&', "&amp;")
}

impl Gap {
    /// As it stands in a question, where it counts `weight` times.
    pub fn text(&self, weight: u64) -> String {
        let rights = self.alternatives.iter().filter(|own| own.worth == Worth::Right).count().max(1);
        let alternative = |Alternative { answer, worth, feedback }: &Alternative| {
            let mark = match worth {
                Worth::Right => "=".into(),
                // A wrong tick cancels a right one.
                Worth::Wrong if self.kind == Kind::Ticks => format!("%-{}%", 100_usize.div_ceil(rights)),
                Worth::Wrong | Worth::Neutral => String::new(),
            };
            let answer = match (answer, self.kind) {
                (None, _) => "*".into(),
                (Some(typed), Kind::Number | Kind::Text) => encoded(typed),
                (Some(label), Kind::OneOf | Kind::Ticks) => shown(label),
            };
            let feedback = if feedback.is_empty() { String::new() } else { format!("#{}", shown(feedback)) };
            format!("{mark}{answer}{feedback}")
        };
        let kind = match self.kind {
            Kind::Number => "NUMERICAL",
            Kind::Text => "SHORTANSWER",
            Kind::OneOf => "MULTICHOICE_H",
            Kind::Ticks => "MULTIRESPONSE_H",
        };
        format!("{{{weight}:{kind}:{}}}", self.alternatives.iter().map(alternative).collect::<Vec<_>>().join("~"))
    }
}
