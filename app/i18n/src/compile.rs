//! Fluent source to a [`Catalog`](crate::Catalog).

use std::collections::BTreeMap;

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey},
    parser::parse_runtime,
    unicode::unescape_unicode_to_string,
};

use crate::catalog::{CLOSE, NEWLINE, OPEN, THEN, VARIANT};

/// Also stops messages that refer to each other without end.
const MOST_PLACEABLES: usize = 100;

type Patterns<'a> = BTreeMap<&'a str, &'a Pattern<&'a str>>;

/// A later message overrides an earlier one. The error is the id of a message that uses more than
/// text, variables, choices by a variable and references to other messages.
pub fn compile(source: &str) -> Result<String, String> {
    let resource = parse_runtime(source).unwrap_or_else(|(readable, _)| readable);
    let mut patterns = Patterns::new();
    for entry in &resource.body {
        if let Entry::Message(message) = entry
            && let Some(pattern) = &message.value
        {
            patterns.insert(message.id.name, pattern);
        }
    }
    let mut catalog = String::new();
    for (&id, &pattern) in &patterns {
        let mut writer = Writer {
            patterns: &patterns,
            text: String::new(),
            placeables: 0,
        };
        if writer.pattern(pattern).is_err() {
            return Err(id.into());
        }
        catalog += &format!("{id} {}\n", writer.text);
    }
    Ok(catalog)
}

/// The message uses something that a catalog cannot hold.
struct Unsupported;

/// Compiles one message.
struct Writer<'a> {
    patterns: &'a Patterns<'a>,
    text: String,
    placeables: usize,
}

impl Writer<'_> {
    fn pattern(&mut self, pattern: &Pattern<&str>) -> Result<(), Unsupported> {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.literal(value)?,
                PatternElement::Placeable { expression } => self.placeable(expression)?,
            }
        }
        Ok(())
    }

    fn literal(&mut self, text: &str) -> Result<(), Unsupported> {
        for sign in text.chars() {
            match sign {
                OPEN | VARIANT | THEN | CLOSE | NEWLINE => return Err(Unsupported),
                '\n' => self.text.push(NEWLINE),
                _ => self.text.push(sign),
            }
        }
        Ok(())
    }

    fn placeable(&mut self, expression: &Expression<&str>) -> Result<(), Unsupported> {
        self.placeables += 1;
        if self.placeables > MOST_PLACEABLES {
            return Err(Unsupported);
        }
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                self.literal(&unescape_unicode_to_string(value))
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.variable(id.name, &[])
            }
            Expression::Inline(InlineExpression::MessageReference {
                id,
                attribute: None,
            }) => {
                let pattern = *self.patterns.get(id.name).ok_or(Unsupported)?;
                self.pattern(pattern)
            }
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => self.variable(id.name, variants),
            _ => Err(Unsupported),
        }
    }

    /// A variable's value or, if there are variants, a choice by it.
    fn variable(&mut self, name: &str, variants: &[Variant<&str>]) -> Result<(), Unsupported> {
        self.text.push(OPEN);
        self.text.push_str(name);
        let others = variants.iter().filter(|variant| !variant.default);
        let default = variants.iter().filter(|variant| variant.default);
        for variant in others.chain(default) {
            let key = match variant.key {
                VariantKey::Identifier { name } => name,
                VariantKey::NumberLiteral { value } => value,
            };
            self.text.push(VARIANT);
            self.text.push_str(key);
            self.text.push(THEN);
            self.pattern(&variant.value)?;
        }
        self.text.push(CLOSE);
        Ok(())
    }
}
