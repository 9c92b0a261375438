//! Messages as JSON, so that a page's script words its sentences from the same files as the slides.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use serde_json::{Map, Value, json};

use super::Lang;

impl Lang {
    /// The messages whose ids begin with one of `prefixes`. Each is a list of texts, variables (`{"of": …}`)
    /// and choices (`{"of": …, "cases": [[key, message], …]}`, the default last).
    pub fn export(self, prefixes: &[&str]) -> Value {
        let mut messages = Map::new();
        for text in self.files().map(|text| text.replace("\r\n", "\n")) {
            for entry in fluent_syntax::parser::parse(text.as_str()).expect("messages parse").body {
                if let Entry::Message(message) = entry
                    && prefixes.iter().any(|prefix| message.id.name.starts_with(prefix))
                {
                    messages.extend(message.value.map(|value| (message.id.name.to_owned(), pattern(&value))));
                }
            }
        }
        messages.into()
    }
}

fn pattern(pattern: &Pattern<&str>) -> Value {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value }
        | PatternElement::Placeable { expression: Expression::Inline(InlineExpression::StringLiteral { value }) } => {
            json!(value)
        }
        PatternElement::Placeable { expression: Expression::Inline(InlineExpression::VariableReference { id }) } => {
            json!({ "of": id.name })
        }
        PatternElement::Placeable {
            expression: Expression::Select { selector: InlineExpression::VariableReference { id }, variants },
        } => {
            let mut variants: Vec<_> = variants.iter().collect();
            variants.sort_by_key(|variant| variant.default);
            let cases = variants.into_iter().map(|variant| {
                let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
                json!([key, self::pattern(&variant.value)])
            });
            json!({ "of": id.name, "cases": cases.collect::<Vec<_>>() })
        }
        PatternElement::Placeable { .. } => unreachable!("messages use only texts, variables and choices"),
    };
    pattern.elements.iter().map(part).collect()
}
