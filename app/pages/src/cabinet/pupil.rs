//! A pupil's pages: the code, the card and the desk.

use axum_extra::routing::TypedPath;
use i18n::{Message, message, t};
use leptos::prelude::*;
use live::{Desk, PupilId, TaskSpec};
use widgets::classroom::PupilDesk;

use super::{
    commands::{CodeQuery, JoinAction, JoinForm},
    diary::{Visit, guard, way_back},
    paths::{CodeBoxPath, DeskPath, DiaryPath, JoinPath},
    test_desk::{self, TestAtDesk},
};
use crate::{
    Site,
    forms::{
        Form, InputKind, anchor, button, complaint, field, folded_parts, input, link,
        primary_button, query_form, refusal, row, text,
    },
    markup::{IntoMarkup, Markup},
    shell::{Head, bare_document, plain_page},
};

pub(crate) fn code_form(typed: &str, is_primary: bool) -> Markup {
    let code = input(
        message!("join-code"),
        field!(CodeQuery, kod),
        InputKind::Digits,
        typed,
    );
    query_form(&CodeBoxPath, code, t!("join-go"), is_primary)
}

/// `why` says what was wrong with the code that was typed.
pub fn code_box(site: &Site, typed: &str, why: Option<Message>) -> Markup {
    let content = vec![
        why.map(complaint).into_markup(),
        unsent_answers(typed, t!("join-unsent-lost")),
        code_form(typed, true),
    ];
    code_page(site, content)
}

/// For a browser that is signed in to a pupil's own page.
pub fn code_box_beside_diary(site: &Site) -> Markup {
    let diary = row(vec![link(t!("diary-title"), DiaryPath)]);
    code_page(site, vec![code_form("", true), diary])
}

pub fn diary_entrance(site: &Site) -> Markup {
    let about = text("", t!("diary-entrance-about"));
    code_page(site, vec![about, code_form("", true)])
}

fn code_page(site: &Site, content: Vec<Markup>) -> Markup {
    plain_page(
        site,
        CodeBoxPath::PATH,
        message!("join-title"),
        message!("join-description"),
        "cabinet narrow",
        content.into_markup(),
    )
}

/// `unsent.js` fills and shows this if the browser still holds answers for the work of that code.
fn unsent_answers(code: &str, words: String) -> Markup {
    let work = JoinPath { code: code.into() }.to_string();
    view! {
        <p
            class="reply wrong"
            role="status"
            data-script="unsent"
            data-work=work
            data-words=words
            hidden
        ></p>
    }
    .into_markup()
}

fn page(site: &Site, title: &str, content: Markup) -> Markup {
    let body = view! {
        <main id="main_text" class="plain play cabinet">
            <h1>{title.to_string()}</h1>
            {content}
        </main>
    };
    let head = Head {
        path: "",
        title,
        description: "",
        is_indexed: false,
    };
    bare_document(site, head, body.into_markup())
}

pub(super) fn cards_form(path: &JoinPath, may_share: bool) -> Markup {
    let second = field!(JoinForm, second);
    let second = input(message!("join-second-card"), second, InputKind::Digits, "");
    let mut parts = vec![
        input(
            message!("join-card"),
            field!(JoinForm, card),
            InputKind::Digits,
            "",
        ),
        primary_button(t!("join-enter"), &JoinAction::Enter),
    ];
    if may_share {
        parts.push(folded_parts(t!("join-together"), vec![second]));
    }
    Form::new(path, parts).without_key().render()
}

pub fn card_form(site: &Site, path: &JoinPath, title: &str, may_share: bool) -> Markup {
    let form = cards_form(path, may_share);
    let content = view! {
        <div class="narrow">
            {refusal()}
            {unsent_answers(&path.code, t!("join-unsent-waiting"))}
            {form}
        </div>
    };
    page(site, title, content.into_markup())
}

/// What a desk's page shows outside the island.
pub struct AroundDesk {
    pub test: Option<TestAtDesk>,
    /// The tasks whose chapters he should read, for a catch-up.
    pub to_read_for: Vec<TaskSpec>,
}

fn chapters_to_read(site: &Site, tasks: &[TaskSpec]) -> Option<Markup> {
    let chapters = drafts::chapters_to_read(site.book(), tasks).into_iter();
    let links: Vec<Markup> = chapters
        .map(|chapter| anchor(chapter.title.clone(), &chapter.path))
        .collect();
    if links.is_empty() {
        return None;
    }
    let card = view! {
        <section class="card to-read">
            <h2>{t!("desk-to-read")}</h2>
            {links}
        </section>
    };
    Some(card.into_markup())
}

/// `visit` is to whichever pupil's own page this browser has open.
pub fn desk(
    site: &Site,
    path: &JoinPath,
    pupil: PupilId,
    desk: Desk,
    around: &AroundDesk,
    visit: Option<Visit>,
) -> Markup {
    let test = around.test.as_ref();
    let class = if test.is_some() {
        "live hall desk timed"
    } else {
        "live hall desk"
    };
    let script = if test.is_some() { "test-desk" } else { "live" };
    let code = path.code.clone();
    let address = DeskPath { code, pupil }.to_string();
    let visit = visit.filter(|visit| visit.desks.iter().any(|own| own.to_string() == address));
    // `live.js` removes the drafts under this key when the pupil leaves.
    let drafts_key = format!("live.draft{address}");
    let title = desk.title.clone();
    let leave = button(t!("account-sign-out"), &JoinAction::Leave);
    let leave = Form::new(path, vec![leave]).without_key().render();
    let content = view! {
        {visit.is_some().then(way_back)}
        <p
            class="banner"
            role="status"
            data-offline=t!("live-offline")
            data-unsent=t!("live-unsent")
            hidden
        ></p>
        {chapters_to_read(site, &around.to_read_for)}
        <div class=class translate="no" data-script=script data-live=address>
            {test.map(|_| test_desk::clock())}
            <PupilDesk first=desk drafts_key />
            {test.map(test_desk::frame)}
        </div>
        <noscript>{t!("desk-asleep")}</noscript>
        {guard(visit.as_ref())}
        <div class="leave">{leave}</div>
    };
    page(site, &title, content.into_markup())
}
