//! All of a teacher's classes, with the archived and the deleted ones.

use i18n::t;
use leptos::prelude::*;
use live::Class;

use super::{ClassCards, block, class_card::class_cards, page_head, pane, styled_link};
use crate::{
    Site,
    cabinet::{
        account::{MOSCOW, class_settings},
        commands::{CabinetCommand, ClassCommand, ClassSettings},
        erasure::class_erasure,
        paths::{CabinetPath, ClassPath, JournalPath, NewYearPath},
        shown_date, wide_page,
    },
    forms::{Form, anchor, button, content, form, link, primary_button, text},
    markup::{IntoMarkup, Markup},
};

/// The anchor of the form.
pub(super) const NEW_CLASS: &str = "novyy";

pub struct AllClasses {
    pub cards: ClassCards,
    pub archived: Vec<Class>,
    pub deleted: Vec<Class>,
}

pub fn classes(site: &Site, classes: &AllClasses) -> Markup {
    let count = classes.cards.shown.len() + classes.cards.others.len();
    let mut actions = Vec::new();
    if count > 0 || !classes.archived.is_empty() {
        actions.push(link(t!("today-new-year"), NewYearPath));
    }
    let mut parts = vec![page_head(
        t!("today-class-count", count = count),
        t!("bar-classes"),
        actions,
    )];
    // A class that has just been deleted can be brought back with no scrolling.
    if !classes.deleted.is_empty() {
        let rows = classes.deleted.iter().filter_map(deleted_class).collect();
        let deleted = block("pane-body", rows);
        parts.push(pane(
            "udalyonnye",
            t!("today-deleted"),
            ().into_markup(),
            deleted,
        ));
    }
    parts.push(class_cards(site, &classes.cards));
    let creating = vec![
        new_class_form(),
        text("notes", t!("today-class-name-about")),
    ];
    let creating = block("pane-body", creating);
    let mut panes = vec![pane(
        NEW_CLASS,
        t!("today-new-class"),
        ().into_markup(),
        creating,
    )];
    if !classes.archived.is_empty() {
        let rows = block(
            "work-rows",
            classes.archived.iter().map(archived_class).collect(),
        );
        panes.push(pane("arhiv", t!("today-archive"), ().into_markup(), rows));
    }
    parts.push(block("pane-pair", panes));
    wide_page(site, parts)
}

pub(super) fn new_class_form() -> Markup {
    let create = CabinetCommand::CreateClass(ClassSettings::default());
    let mut parts = class_settings("", MOSCOW);
    parts.push(primary_button(t!("class-create"), &create));
    let form = Form::new(&CabinetPath, parts);
    if form.is_refused() {
        // The script must not put its guess in place of the zone that was chosen.
        return view! { <div>{form.render()}</div> }.into_markup();
    }
    view! { <div data-guess-zone="">{form.render()}</div> }.into_markup()
}

fn archived_class(class: &Class) -> Markup {
    let name = anchor(class.name.clone(), ClassPath { class: class.id });
    let journal = styled_link(
        "button bare",
        t!("bar-journal"),
        JournalPath { class: class.id },
    );
    view! { <div class="work-row"><p>{name}</p>{journal}</div> }.into_markup()
}

fn deleted_class(class: &Class) -> Option<Markup> {
    let date = shown_date(class.deleted?, class.zone);
    let about = t!("class-deleted", name = &class.name, date = date);
    let parts = vec![
        content(text("", about)),
        button(t!("class-undelete"), &ClassCommand::Undelete),
    ];
    let undelete = form(&ClassPath { class: class.id }, parts);
    Some(vec![undelete, class_erasure(class)].into_markup())
}
