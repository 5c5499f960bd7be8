//! The entrance to the cabinet, and the list of a teacher's classes.

use axum_extra::routing::TypedPath;
use i18n::{Message, message, t};
use jiff::civil::Date;
use leptos::prelude::*;
use live::{Class, DAYS_COPIES_LAST, Millis};

use super::{
    clock_warning,
    commands::{CabinetCommand, ClassCommand, ClassSettings, EntranceAction, EntranceForm},
    erasure::class_erasure,
    page,
    paths::{CabinetPath, ClassPath, DatedCopyPath, EntrancePath, FreshCopyPath},
    shown_date,
};
use crate::{
    Site,
    forms::{
        Choice, Form, InputKind, Part, anchor, button, card, content, details, field, form, input,
        link, primary_button, row, select, text, typed,
    },
    markup::{IntoMarkup, Markup},
    online::OwnerPath,
};

/// Hours ahead of UTC. A new class is in this zone unless the teacher chooses another.
pub const MOSCOW: i8 = 3;

pub struct Entrance {
    pub has_owner: bool,
    pub is_registration_open: bool,
    /// The code that makes the first teacher, if the link brought one.
    pub first_code: String,
}

/// After a refusal, every form of an entrance has the name that was typed.
pub(crate) fn name_input(label: Message) -> Part {
    let name = field!(EntranceForm, name);
    input(label, name.clone(), InputKind::Username, &typed(name))
}

pub(crate) fn new_password() -> Part {
    let field = field!(EntranceForm, password);
    input(
        message!("account-new-password"),
        field,
        InputKind::NewPassword,
        "",
    )
}

pub(crate) fn sign_in_card(
    path: &impl TypedPath,
    name_label: Message,
    forgot_about: String,
) -> Markup {
    let password = field!(EntranceForm, password);
    let sign_in = vec![
        name_input(name_label),
        input(
            message!("account-password"),
            password,
            InputKind::Password,
            "",
        ),
        primary_button(t!("account-sign-in"), &EntranceAction::SignIn),
    ];
    let sign_in = Form::new(path, sign_in).without_key().render();

    let code = field!(EntranceForm, code);
    let recover = vec![
        name_input(name_label),
        input(
            message!("account-recovery-code"),
            code,
            InputKind::Secret,
            "",
        ),
        new_password(),
        primary_button(t!("account-recover"), &EntranceAction::Recover),
    ];
    let recover = Form::new(path, recover);
    let forgot = details(
        t!("account-forgot"),
        recover.is_refused(),
        vec![recover.render(), text("notes", forgot_about)],
    );
    card(t!("account-sign-in-title"), vec![sign_in, forgot])
}

/// Only the first teacher is asked for a code.
fn registration_form(first_code: Option<&str>) -> Markup {
    let mut parts = Vec::new();
    if let Some(code) = first_code {
        let field = field!(EntranceForm, code);
        parts.push(input(
            message!("account-first-code"),
            field,
            InputKind::Text,
            code,
        ));
    }
    parts.push(name_input(message!("account-name")));
    parts.push(new_password());
    parts.push(primary_button(
        t!("account-register"),
        &EntranceAction::Register,
    ));
    form(&EntrancePath, parts)
}

pub fn entrance(site: &Site, entrance: &Entrance) -> Markup {
    let parts = if entrance.has_owner {
        let name_label = message!("account-name");
        let sign_in = sign_in_card(&EntrancePath, name_label, t!("account-forgot-about"));
        let register = if entrance.is_registration_open {
            card(t!("account-register-title"), vec![registration_form(None)])
        } else {
            text("notes", t!("account-closed"))
        };
        vec![sign_in, register]
    } else {
        let about = text("", t!("account-first-about"));
        let register = registration_form(Some(entrance.first_code.as_str()));
        vec![card(t!("account-first-title"), vec![about, register])]
    };
    page(site, &t!("cabinet-title"), Vec::new(), parts)
}

pub(crate) fn code_to_keep(name: &str, code: &str, onward: &str) -> Vec<Markup> {
    let print = view! {
        <button type="button" class="button" data-print="">{t!("sheet-print")}</button>
    };
    vec![
        text("", t!("account-code-about", name = name)),
        text("big-code", code.into()),
        row(vec![
            print.into_markup(),
            link(t!("account-code-saved"), onward),
        ]),
    ]
}

pub fn recovery_code(site: &Site, name: &str, code: &str) -> Markup {
    let parts = code_to_keep(name, code, CabinetPath::PATH);
    page(site, &t!("account-recovery-code"), Vec::new(), parts)
}

/// A class's name and time zone.
pub(super) fn class_settings(name: &str, zone: i8) -> Vec<Part> {
    let zones = (-11..=14).map(zone_choice).collect();
    vec![
        input(
            message!("class-name"),
            field!(ClassSettings, name),
            InputKind::Text,
            name,
        ),
        select(
            message!("class-zone"),
            field!(ClassSettings, zone),
            zones,
            &zone.to_string(),
        ),
    ]
}

fn zone_choice(hours: i8) -> Choice {
    let words = t!(
        "class-zone-name",
        utc = format!("{hours:+}"),
        moscow = format!("{:+}", hours - MOSCOW),
        hours = i32::from(hours)
    );
    Choice::new(hours, words)
}

/// What a signed-in teacher sees first.
pub struct Home {
    pub teacher: String,
    pub is_owner: bool,
    pub is_registration_open: bool,
    pub classes: Vec<Class>,
    /// The days of which an automatic copy is kept, the newest first.
    pub copies: Vec<Date>,
    pub now: Millis,
}

pub fn home(site: &Site, home: &Home) -> Markup {
    let mut parts = vec![clock_warning(home.now), classes_card(&home.classes)];
    if home.is_owner {
        parts.push(owner_card(home.is_registration_open));
        parts.push(copies_card(&home.copies));
    }
    page(site, &t!("cabinet-title"), Vec::new(), parts)
}

fn classes_card(classes: &[Class]) -> Markup {
    let mut links = Vec::new();
    let mut deleted = Vec::new();
    for class in classes {
        match class.deleted {
            None => links.push(link(class.name.clone(), ClassPath { class: class.id })),
            Some(moment) => deleted.push(deleted_class(class, moment)),
        }
    }
    let mut parts = vec![row(links), new_class_form()];
    parts.extend(deleted);
    card(t!("cabinet-classes"), parts)
}

fn new_class_form() -> Markup {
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

fn deleted_class(class: &Class, deleted: Millis) -> Markup {
    let date = shown_date(deleted, class.zone);
    let parts = vec![
        content(text(
            "",
            t!("class-deleted", name = &class.name, date = date),
        )),
        button(t!("class-undelete"), &ClassCommand::Undelete),
    ];
    let undelete = form(&ClassPath { class: class.id }, parts);
    vec![undelete, class_erasure(class)].into_markup()
}

fn owner_card(is_registration_open: bool) -> Markup {
    let switch = if is_registration_open {
        button(t!("owner-close"), &CabinetCommand::CloseRegistration)
    } else {
        button(t!("owner-open"), &CabinetCommand::OpenRegistration)
    };
    let online = content(link(t!("owner-online"), OwnerPath));
    let state = t!("owner-registration", open = u8::from(is_registration_open));
    let parts = vec![text("", state), form(&CabinetPath, vec![switch, online])];
    card(t!("owner-title"), parts)
}

fn copies_card(dates: &[Date]) -> Markup {
    let mut parts = vec![
        text("", t!("copies-about", days = DAYS_COPIES_LAST)),
        row(vec![link(t!("copies-download"), FreshCopyPath)]),
    ];
    if !dates.is_empty() {
        let mut links = Vec::new();
        for date in dates {
            let words = t!("copies-dated", date = date.strftime("%d.%m.%Y").to_string());
            let date = date.to_string();
            links.push(anchor(words, DatedCopyPath { date }));
        }
        parts.push(row(links));
    }
    parts.push(text("notes", t!("copies-restore")));
    card(t!("copies-title"), parts)
}
