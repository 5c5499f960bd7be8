//! Fluent source to a [`Catalog`](crate::Catalog).

use std::collections::BTreeMap;

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser::parse_runtime,
    unicode::unescape_unicode_to_string,
};

use crate::catalog::{CLOSE, NEWLINE, OPEN, THEN, VARIANT};

/// Also stops messages that refer to each other without end.
const MOST_PLACEABLES: usize = 100;

type Patterns<'a> = BTreeMap<&'a str, &'a Pattern<&'a str>>;

/// A later message overrides an earlier one. The error is the id of a message that uses more than text,
/// variables, choices by a variable and references to other messages.
pub fn compile(source: &str) -> Result<String, String> {
    let resource = parse_runtime(source).unwrap_or_else(|(readable, _)| readable);
    let messages = resource.body.iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value.as_ref()?)),
        _ => None,
    });
    let patterns: Patterns = messages.collect();
    let line = |(id, pattern): (&&str, &&Pattern<&str>)| {
        let mut writer = Writer {
            patterns: &patterns,
            text: format!("{id} "),
            placeables: 0,
        };
        writer
            .pattern(pattern)
            .map(|()| writer.text + "\n")
            .ok_or_else(|| id.to_string())
    };
    patterns.iter().map(line).collect()
}

struct Writer<'a> {
    patterns: &'a Patterns<'a>,
    text: String,
    placeables: usize,
}

impl Writer<'_> {
    fn pattern(&mut self, pattern: &Pattern<&str>) -> Option<()> {
        pattern
            .elements
            .iter()
            .try_for_each(|element| match element {
                PatternElement::TextElement { value } => self.literal(value),
                PatternElement::Placeable { expression } => self.expression(expression),
            })
    }

    fn literal(&mut self, text: &str) -> Option<()> {
        self.text.extend(
            text.chars()
                .map(|sign| if sign == '\n' { NEWLINE } else { sign }),
        );
        (!text.contains([OPEN, VARIANT, THEN, CLOSE, NEWLINE])).then_some(())
    }

    fn expression(&mut self, expression: &Expression<&str>) -> Option<()> {
        self.placeables += 1;
        match expression {
            _ if self.placeables > MOST_PLACEABLES => return None,
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                self.literal(&unescape_unicode_to_string(value))?
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.text += &format!("{OPEN}{}{CLOSE}", id.name)
            }
            Expression::Inline(InlineExpression::MessageReference {
                id,
                attribute: None,
            }) => self.pattern(self.patterns.get(id.name)?)?,
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                self.text += &format!("{OPEN}{}", id.name);
                let (default, others): (Vec<_>, Vec<_>) =
                    variants.iter().partition(|variant| variant.default);
                for variant in others.into_iter().chain(default) {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = variant.key;
                    self.text += &format!("{VARIANT}{key}{THEN}");
                    self.pattern(&variant.value)?;
                }
                self.text.push(CLOSE);
            }
            _ => return None,
        }
        Some(())
    }
}
