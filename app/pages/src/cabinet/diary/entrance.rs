//! The forms by which a pupil says who he is.

use exercises::Section;
use gradebook::Topic;
use i18n::{message, t};
use leptos::prelude::*;
use live::{Class, Work};

use super::{
    Visit,
    commands::{CardForm, DiaryCommand},
    frame::{document, guard, leave_form},
    works::{drawing, open_button},
};
use crate::{
    Site,
    cabinet::{
        paths::{DiaryPath, JoinPath},
        pupil::cards_form,
        topic_drawing::topic_drawing,
    },
    forms::{
        Form, InputKind, content, field, folded, hidden, input, primary_button, refusal, typed,
    },
    markup::{IntoMarkup, Markup},
};

fn page(site: &Site, picture: Markup, title: String, words: String, parts: Vec<Markup>) -> Markup {
    let body = view! {
        <main id="main_text" class="cabinet diary diary-entrance">
            <div class="diary-paper squared-paper">{picture}</div>
            <h1>{title}</h1>
            <p>{words}</p>
            {refusal()}
            {parts}
        </main>
    };
    document(site, body.into_markup())
}

pub fn card_form(site: &Site, class: &Class, code: &str) -> Markup {
    let is_own = typed(field!(CardForm, device)) == CardForm::OWN_DEVICE;
    let shared = device("", !is_own, t!("diary-shared"), t!("diary-shared-about"));
    let own = device(
        CardForm::OWN_DEVICE,
        is_own,
        t!("diary-own"),
        t!("diary-own-about"),
    );
    let devices = view! {
        <fieldset class="diary-devices">
            <legend>{t!("diary-device")}</legend>
            {shared}
            {own}
        </fieldset>
    };
    let parts = vec![
        hidden(field!(CardForm, code), code),
        input(
            message!("join-card"),
            field!(CardForm, card),
            InputKind::Digits,
            "",
        ),
        content(devices.into_markup()),
        primary_button(t!("join-enter"), &DiaryCommand::Enter(CardForm::default())),
    ];
    let form = Form::new(&DiaryPath, parts).without_key().render();
    let picture = topic_drawing(site, Topic::Course(Section::Outcomes));
    let words = t!("diary-welcome", class = &class.name);
    page(
        site,
        picture,
        t!("diary-title"),
        words,
        vec![guard(None), form],
    )
}

fn device(value: &'static str, is_chosen: bool, words: String, about: String) -> Markup {
    let name = field!(CardForm, device).name().to_string();
    view! {
        <label>
            <input type="radio" name=name value=value checked=is_chosen autocomplete="off" />
            <span class="diary-row-words">
                <b>{words}</b>
                " "
                <small>{about}</small>
            </span>
        </label>
    }
    .into_markup()
}

/// In place of the form for a card, for one who is signed in to his page and types a work's code.
/// It names him, since the last child may have forgotten to leave.
pub fn recognised(
    site: &Site,
    visit: &Visit,
    path: &JoinPath,
    work: &Work,
    may_share: bool,
) -> Markup {
    let parts = vec![
        guard(Some(visit)),
        open_button(visit, work, t!("diary-it-is-me"), true),
        leave_form(t!("diary-not-me"), &path.code),
        folded(t!("diary-by-cards"), vec![cards_form(path, may_share)]),
    ];
    let words = t!("diary-recognised", name = &visit.pupil.name);
    page(site, drawing(site, work), work.title.clone(), words, parts)
}
