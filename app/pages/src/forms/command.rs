//! How a command's type names the buttons and fields of its form.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::Value;

/// The field that the pressed button sends.
pub const ACTION: &str = "action";

/// What a form asks the server to do: an enum tagged by `action`, or a plain enum of actions.
pub trait Command: Serialize {}

fn to_value(command: &impl Command) -> Value {
    serde_json::to_value(command).expect("a command holds only text and numbers")
}

fn as_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// What a button sends to ask for this command.
pub(crate) fn action_of(command: &impl Command) -> String {
    let value = to_value(command);
    as_text(value.get(ACTION).unwrap_or(&value))
}

pub(crate) struct FieldValue {
    pub(super) field: Field,
    pub(super) value: String,
}

/// All of a command's fields but its action.
pub(super) fn fields_of(command: &impl Command) -> Vec<FieldValue> {
    let mut fields = Vec::new();
    if let Value::Object(object) = to_value(command) {
        for (name, value) in object {
            if name != ACTION {
                fields.push(FieldValue {
                    field: Field::named(name),
                    value: as_text(&value),
                });
            }
        }
    }
    fields
}

/// The name of a field of a form.
#[derive(Clone, Debug, PartialEq)]
pub struct Field(String);

impl Field {
    /// What `field!` calls.
    pub(crate) fn named(name: impl Into<String>) -> Self {
        Self(name.into())
    }

    pub fn name(&self) -> &str {
        &self.0
    }
}

/// Names a field of a command's struct, and fails to compile if it has none such:
/// `field!(ClassSettings, zone)`.
macro_rules! field {
    ($fields:ty, $name:ident) => {{
        let _ = std::mem::offset_of!($fields, $name);
        $crate::forms::Field::named(stringify!($name))
    }};
}
pub(crate) use field;

/// A posted form's fields, by their names.
pub type PostedFields = HashMap<String, String>;
