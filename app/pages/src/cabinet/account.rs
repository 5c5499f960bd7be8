use crate::markup::{IntoMarkup, Markup};
use book::paths::CABINET;
use i18n::t;
use leptos::prelude::*;
use live::{Class, Millis};

use super::{class_path, page, shown_date};
use crate::{Site, forms::*};

#[derive(Default)]
pub struct Entrance {
    pub has_owner: bool,
    pub is_open: bool,
    /// What was typed, and why it was refused.
    pub name: String,
    pub code: String,
    pub complaint: Option<&'static str>,
}

/// `name` is the message that labels the name's box.
pub(crate) fn sign_in_card(address: &str, name: &str, typed: &str, forgot_about: String) -> Markup {
    let name = || field(name, "name", "username", typed);
    let sign_in = vec![
        name(),
        field("account-password", "password", "current-password", ""),
        button(t!("account-sign-in"), "sign_in", true),
    ];
    let recover = vec![
        name(),
        field("account-recovery-code", "code", "text", ""),
        new_password(),
        button(t!("account-recover"), "recover", true),
    ];
    let forgot = folded(
        t!("account-forgot"),
        vec![form(address, recover), text("notes", forgot_about)],
    );
    card(
        t!("account-sign-in-title"),
        vec![form(address, sign_in), forgot],
    )
}

pub(crate) fn new_password() -> Markup {
    field("account-new-password", "password", "new-password", "")
}

pub fn entrance(site: &Site, entrance: &Entrance) -> Markup {
    let address = format!("{CABINET}/vhod");
    let register = |code: Option<Markup>| {
        let rest = [
            field("account-name", "name", "username", &entrance.name),
            new_password(),
            button(t!("account-register"), "register", true),
        ];
        form(&address, code.into_iter().chain(rest).collect())
    };
    let mut parts = vec![complaint(entrance.complaint)];
    if entrance.has_owner {
        parts.push(sign_in_card(
            &address,
            "account-name",
            &entrance.name,
            t!("account-forgot-about"),
        ));
        parts.push(if entrance.is_open {
            card(t!("account-register-title"), vec![register(None)])
        } else {
            text("notes", t!("account-closed"))
        });
    } else {
        let code = field("account-first-code", "code", "text", &entrance.code);
        parts.push(card(
            t!("account-first-title"),
            vec![text("", t!("account-first-about")), register(Some(code))],
        ));
    }
    page(site, &t!("cabinet-title"), Vec::new(), parts)
}

pub(crate) fn code_to_keep(name: &str, code: &str, onward: &str) -> Vec<Markup> {
    let print =
        view! { <button type="button" class="button" data-print="">{t!("sheet-print")}</button> }
            .into_markup();
    vec![
        text("", t!("account-code-about", name = name)),
        text("big-code", code.into()),
        row(vec![print, link(t!("account-code-saved"), onward.into())]),
    ]
}

pub fn recovery_code(site: &Site, name: &str, code: &str) -> Markup {
    page(
        site,
        &t!("account-recovery-code"),
        Vec::new(),
        code_to_keep(name, code, CABINET),
    )
}

pub(super) fn zone_select(zone: i8) -> Markup {
    let option = |hours: i8| {
        (
            hours.to_string(),
            t!(
                "class-zone-name",
                utc = format!("{hours:+}"),
                moscow = format!("{:+}", hours - 3),
                hours = i32::from(hours)
            ),
        )
    };
    select(
        "class-zone",
        "zone",
        (-11..=14).map(option).collect(),
        &zone.to_string(),
    )
}

/// `registration` is whether it is open, for the owner alone.
pub fn home(
    site: &Site,
    name: &str,
    classes: &[Class],
    registration: Option<bool>,
    now: Millis,
) -> Markup {
    let deleted = |class: &Class| {
        let note = text(
            "",
            t!(
                "class-deleted",
                name = &class.name,
                date = shown_date(class.deleted?, class.zone)
            ),
        );
        Some(form(
            &class_path(class.id),
            vec![
                note,
                button(t!("class-undelete"), "undelete", false),
                button(t!("class-erase"), "erase", false),
            ],
        ))
    };
    let living = classes
        .iter()
        .filter(|class| class.deleted.is_none())
        .map(|class| link(class.name.clone(), class_path(class.id)));
    let create = form(
        CABINET,
        vec![
            field("class-name", "name", "text", ""),
            zone_select(3),
            button(t!("class-create"), "create", true),
        ],
    );
    let owner = registration.map(|is_open| {
        let switch = if is_open {
            button(t!("owner-close"), "close_registration", false)
        } else {
            button(t!("owner-open"), "open_registration", false)
        };
        card(
            t!("owner-title"),
            vec![
                text("", t!("owner-registration", open = u8::from(is_open))),
                form(
                    CABINET,
                    vec![
                        switch,
                        link(t!("owner-online"), crate::online::OWNER.into()),
                    ],
                ),
            ],
        )
    });
    let parts = vec![
        clock_warning(now),
        card(
            t!("cabinet-classes"),
            [
                row(living.collect()),
                view! { <div data-guess-zone="">{create}</div> }.into_markup(),
            ]
            .into_iter()
            .chain(classes.iter().filter_map(deleted))
            .collect(),
        ),
        owner.into_markup(),
        form(
            CABINET,
            vec![
                text("notes", t!("account-signed-in", name = name)),
                button(t!("account-sign-out"), "sign_out", false),
            ],
        ),
    ];
    page(site, &t!("cabinet-title"), Vec::new(), parts)
}

pub(super) fn clock_warning(now: Millis) -> Markup {
    view! { <p class="reply wrong" data-server-time=now.to_string() hidden>{t!("cabinet-clock")}</p> }.into_markup()
}
