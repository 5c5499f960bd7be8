//! The fields and buttons of a form. They stay data until the whole form is drawn,
//! because only then is it known whether they are to be filled in again.

use i18n::{Message, t};
use leptos::prelude::*;

use super::{
    ACTION, Command, Field, RefusedForm,
    blocks::{details, escaped, row},
    command::{FieldValue, action_of, fields_of},
};
use crate::markup::{IntoMarkup, Markup};

pub(crate) enum Part {
    Control(Control),
    Hidden(Vec<FieldValue>),
    Button {
        words: String,
        action: String,
        is_primary: bool,
    },
    Row(Vec<Part>),
    Folded {
        summary: String,
        parts: Vec<Part>,
    },
    Content(Markup),
}

/// Something to type in or choose from, with its label.
pub(crate) struct Control {
    label: Message,
    field: Field,
    value: String,
    shape: Shape,
}

enum Shape {
    Input(InputKind),
    Select(Vec<Choice>),
    TextArea,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum InputKind {
    Text,
    Number,
    /// A code, for which a telephone shows its keypad.
    Digits,
    Date,
    DateTime,
    File,
    Username,
    /// Seen as it is typed, but never sent back.
    Secret,
    Password,
    NewPassword,
}

pub(crate) struct Choice {
    value: String,
    words: String,
}

impl Choice {
    pub(crate) fn new(value: impl ToString, words: String) -> Self {
        Self {
            value: value.to_string(),
            words,
        }
    }
}

fn control(label: Message, field: Field, value: &str, shape: Shape) -> Part {
    Part::Control(Control {
        label,
        field,
        value: value.into(),
        shape,
    })
}

pub(crate) fn input(label: Message, field: Field, kind: InputKind, value: &str) -> Part {
    control(label, field, value, Shape::Input(kind))
}

pub(crate) fn select(label: Message, field: Field, choices: Vec<Choice>, chosen: &str) -> Part {
    control(label, field, chosen, Shape::Select(choices))
}

pub(crate) fn text_area(label: Message, field: Field, value: &str) -> Part {
    control(label, field, value, Shape::TextArea)
}

pub(crate) fn hidden(field: Field, value: impl ToString) -> Part {
    let value = value.to_string();
    Part::Hidden(vec![FieldValue { field, value }])
}

/// For a command that leaves nothing to type.
pub(crate) fn hidden_fields(command: &impl Command) -> Part {
    Part::Hidden(fields_of(command))
}

/// A button takes only its action from the command; the form's other parts send the rest.
pub(crate) fn button(words: String, command: &impl Command) -> Part {
    toggle_button(words, command, false)
}

pub(crate) fn primary_button(words: String, command: &impl Command) -> Part {
    toggle_button(words, command, true)
}

/// A button that stands out while its choice is in force.
pub(crate) fn toggle_button(words: String, command: &impl Command, is_on: bool) -> Part {
    Part::Button {
        words,
        action: action_of(command),
        is_primary: is_on,
    }
}

pub(crate) fn row_of_parts(parts: Vec<Part>) -> Part {
    Part::Row(parts)
}

pub(crate) fn folded_parts(summary: String, parts: Vec<Part>) -> Part {
    Part::Folded { summary, parts }
}

/// Anything else that stands inside a form.
pub(crate) fn content(markup: Markup) -> Part {
    Part::Content(markup)
}

impl Part {
    pub(super) fn is_button_pressed_in(&self, posted: &RefusedForm) -> bool {
        match self {
            Part::Button { action, .. } => posted.value(ACTION) == Some(action.as_str()),
            _ => false,
        }
    }

    /// True of a hidden field that was posted with another value, as from another pupil's row.
    pub(super) fn contradicts(&self, posted: &RefusedForm) -> bool {
        let Part::Hidden(fields) = self else {
            return false;
        };
        fields
            .iter()
            .any(|hidden| posted.value(hidden.field.name()) != Some(hidden.value.as_str()))
    }

    fn was_changed_in(&self, posted: &RefusedForm) -> bool {
        match self {
            Part::Control(control) => control
                .typed_in(posted)
                .is_some_and(|typed| typed != control.value),
            Part::Row(parts) | Part::Folded { parts, .. } => {
                parts.iter().any(|part| part.was_changed_in(posted))
            }
            Part::Hidden(_) | Part::Button { .. } | Part::Content(_) => false,
        }
    }

    /// For a page that lays its fields out itself, and fills them in itself after a refusal.
    pub(crate) fn alone(self) -> Markup {
        self.render(None)
    }

    /// `posted` is given if this part's own form was refused.
    pub(super) fn render(self, posted: Option<&RefusedForm>) -> Markup {
        let was_changed = posted.is_some_and(|posted| self.was_changed_in(posted));
        match self {
            Part::Control(control) => control.render(posted),
            Part::Hidden(fields) => {
                let inputs: Vec<Markup> = fields.into_iter().map(hidden_input).collect();
                inputs.into_markup()
            }
            Part::Button {
                words,
                action,
                is_primary,
            } => view! {
                <button class=button_class(is_primary) name=ACTION value=action>{words}</button>
            }
            .into_markup(),
            Part::Row(parts) => row(render_all(parts, posted)),
            Part::Folded { summary, parts } => {
                details(summary, was_changed, render_all(parts, posted))
            }
            Part::Content(markup) => markup,
        }
    }
}

pub(super) fn render_all(parts: Vec<Part>, posted: Option<&RefusedForm>) -> Vec<Markup> {
    parts.into_iter().map(|part| part.render(posted)).collect()
}

pub(super) fn button_class(is_primary: bool) -> &'static str {
    if is_primary {
        "button primary"
    } else {
        "button"
    }
}

fn hidden_input(hidden: FieldValue) -> Markup {
    let name = hidden.field.name().to_string();
    let value = hidden.value;
    view! { <input type="hidden" name=name value=value /> }.into_markup()
}

impl Control {
    /// What may be shown again of what was posted in this control.
    fn typed_in<'a>(&self, posted: &'a RefusedForm) -> Option<&'a str> {
        let is_secret = matches!(
            self.shape,
            Shape::Input(InputKind::Secret | InputKind::Password | InputKind::NewPassword)
        );
        if is_secret {
            return None;
        }
        posted.value(self.field.name())
    }

    fn render(self, posted: Option<&RefusedForm>) -> Markup {
        let value = match posted.and_then(|posted| self.typed_in(posted)) {
            Some(typed) => typed.to_string(),
            None => self.value,
        };
        let name = self.field.name().to_string();
        let class = match self.shape {
            Shape::TextArea => "select whole",
            Shape::Input(_) | Shape::Select(_) => "select",
        };
        let element = match self.shape {
            Shape::Input(kind) => input_element(name, kind, value),
            Shape::Select(choices) => select_element(name, choices, &value),
            Shape::TextArea => {
                let html = escaped(&value);
                view! { <textarea name=name rows="8" inner_html=html></textarea> }.into_markup()
            }
        };
        let label = t!(self.label);
        view! {
            <label class=class>
                <span>{label}</span>
                {element}
            </label>
        }
        .into_markup()
    }
}

fn input_element(name: String, kind: InputKind, value: String) -> Markup {
    let input_type = match kind {
        InputKind::Text | InputKind::Digits | InputKind::Username | InputKind::Secret => "text",
        InputKind::Number => "number",
        InputKind::Date => "date",
        InputKind::DateTime => "datetime-local",
        InputKind::File => "file",
        InputKind::Password | InputKind::NewPassword => "password",
    };
    let completion = match kind {
        InputKind::Username => "username",
        InputKind::Password => "current-password",
        InputKind::NewPassword => "new-password",
        _ => "off",
    };
    let keypad = (kind == InputKind::Digits).then_some("numeric");
    view! {
        <input type=input_type name=name value=value inputmode=keypad autocomplete=completion />
    }
    .into_markup()
}

fn select_element(name: String, choices: Vec<Choice>, chosen: &str) -> Markup {
    let mut options = Vec::new();
    for Choice { value, words } in choices {
        let is_chosen = value == chosen;
        let option = view! { <option selected=is_chosen value=value>{words}</option> };
        options.push(option.into_markup());
    }
    view! { <select name=name>{options}</select> }.into_markup()
}
