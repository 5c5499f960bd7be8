//! What cannot be undone is folded away, with a text that says what will go.

use axum_extra::routing::TypedPath;
use i18n::t;
use live::{Class, DAYS_COPIES_LAST};

use super::{commands::ClassCommand, paths::ClassPath};
use crate::{
    forms::{Command, button, folded, form, text},
    markup::Markup,
};

pub(crate) fn copies_note() -> Markup {
    text("notes", t!("erase-copies", days = DAYS_COPIES_LAST))
}

pub(super) fn erasure(
    summary: String,
    about: String,
    path: &impl TypedPath,
    command: &impl Command,
) -> Markup {
    let confirm = form(path, vec![button(t!("erase-confirm"), command)]);
    folded(summary, vec![text("", about), copies_note(), confirm])
}

pub(super) fn class_erasure(class: &Class) -> Markup {
    erasure(
        t!("class-erase"),
        t!("class-erase-about", name = &class.name),
        &ClassPath { class: class.id },
        &ClassCommand::Erase,
    )
}
