use crate::markup::{IntoMarkup, Markup};
use book::paths::JOIN;
use i18n::t;
use leptos::prelude::*;
use live::{Desk, Id};
use widgets::PupilDesk;

use crate::{
    Site,
    forms::*,
    shell::{Head, bare_document, plain_page},
};

pub(crate) fn code_form(typed: &str) -> Markup {
    view! { <form class="choosers" action=JOIN>{field("join-code", "kod", "digits", typed)}<button class="button primary">{t!("join-go")}</button></form> }.into_markup()
}

pub fn join(site: &Site, typed: &str, why: Option<&str>) -> Markup {
    plain_page(
        site,
        JOIN,
        "join",
        "cabinet narrow",
        (complaint(why), code_form(typed)).into_markup(),
    )
}

fn page(site: &Site, title: &str, content: Markup) -> Markup {
    let body = view! { <main id="main_text" class="plain play cabinet"><h1>{title.to_string()}</h1>{content}</main> };
    bare_document(
        site,
        Head {
            path: "",
            title,
            description: "",
            is_indexed: false,
        },
        body.into_markup(),
    )
}

pub fn card_form(site: &Site, code: &str, title: &str, why: Option<&str>) -> Markup {
    let second = folded(
        t!("join-together"),
        vec![field("join-second-card", "second", "digits", "")],
    );
    let parts = vec![
        field("join-card", "card", "digits", ""),
        button(t!("join-enter"), "enter", true),
        second,
    ];
    page(
        site,
        title,
        view! { <div class="narrow">{complaint(why)}{form(&format!("{JOIN}/{code}"), parts)}</div> }.into_markup(),
    )
}

pub fn desk(site: &Site, code: &str, pupil: Id, desk: Desk) -> Markup {
    let (address, title) = (format!("{JOIN}/{code}/{pupil}"), desk.title.clone());
    let content = view! {
        <p class="banner" role="status" data-offline=t!("live-offline") data-unsent=t!("live-unsent") hidden></p>
        <div class="live hall desk" translate="no" data-script="live" data-live=address.clone()><PupilDesk first=desk drafts=format!("live.draft{address}") /></div>
        <noscript>{t!("desk-asleep")}</noscript>
        <div class="leave">{form(&format!("{JOIN}/{code}"), vec![button(t!("account-sign-out"), "leave", false)])}</div>
    };
    page(site, &title, content.into_markup())
}
