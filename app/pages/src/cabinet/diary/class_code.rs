//! The class's code, as the teacher hands it out.

use i18n::{message, t};
use leptos::prelude::*;
use live::{Class, Pupil};

use super::commands::CodeCommand;
use crate::{
    Site,
    cabinet::{
        class_trail,
        live_parts::invitation as address_and_code,
        page,
        paths::{CardsPath, CodeBoxPath, DiaryCardsPath},
        projector::qr_svg,
    },
    forms::{button, card, content, copyable, folded, form, text},
    markup::{IntoMarkup, Markup},
};

/// All that pupils need to reach their own pages.
pub struct Invitation {
    pub class: Class,
    pub code: String,
    pub pupils: Vec<Pupil>,
    /// The likeliest first. There is at least one.
    pub addresses: Vec<String>,
    pub is_lan: bool,
}

impl Invitation {
    pub(in crate::cabinet) fn address_to_type(&self) -> String {
        let address = self.addresses[0].trim_start_matches("http://");
        format!("{address}{CodeBoxPath}")
    }

    /// Put it once in a page, however many cards show it.
    pub(in crate::cabinet) fn qr_symbol(&self) -> Markup {
        let svg = qr_svg(&self.addresses, &self.code).unwrap_or_default();
        let html = format!(r#"<svg><symbol id="class_qr">{svg}</symbol></svg>"#);
        view! { <div class="unseen" aria-hidden="true" inner_html=html></div> }.into_markup()
    }

    pub(in crate::cabinet) fn qr_code() -> Markup {
        view! {
            <svg class="diary-qr" role="img" aria-label=t!("diary-qr")>
                <use href="#class_qr"></use>
            </svg>
        }
        .into_markup()
    }
}

pub fn class_code(site: &Site, invitation: &Invitation) -> Markup {
    let class = invitation.class.id;
    let mut parts = vec![text("diary-lead", t!("diary-code-about"))];
    if invitation.class.is_archived {
        parts.push(text("reply wrong", t!("diary-code-archived")));
    }
    let qr = Some(Invitation::qr_code());
    let cards = CardsPath { class }.to_string();
    let print = view! {
        <a class="button primary" href=cards>{t!("diary-print-cards")}</a>
    };
    let mut code = vec![
        invitation.qr_symbol(),
        address_and_code(&invitation.addresses, &invitation.code, qr),
        print.into_markup(),
    ];
    if invitation.is_lan {
        code.push(text("notes", t!("diary-code-lan")));
    } else {
        let link = format!(
            "{}{CodeBoxPath}/{}",
            invitation.addresses[0], invitation.code
        );
        code.push(copyable(message!("diary-code-link"), &link));
    }
    parts.push(card(t!("diary-code"), code));
    let what_he_sees = vec![
        text("", t!("diary-code-sees")),
        text("", t!("diary-code-devices")),
    ];
    parts.push(card(t!("diary-code-how"), what_he_sees));
    let replace = vec![
        content(text("", t!("diary-replace-about"))),
        button(t!("diary-replace-confirm"), &CodeCommand::Replace),
    ];
    let replace = form(&DiaryCardsPath { class }, replace);
    parts.push(folded(t!("diary-replace"), vec![replace]));
    let parts = view! { <div class="diary-code">{parts}</div> };
    let trail = class_trail(&invitation.class);
    page(
        site,
        &t!("diary-code-title"),
        trail,
        vec![parts.into_markup()],
    )
}
