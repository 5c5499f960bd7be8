//! A class's list of pupils: changing it, adding to it and printing its cards.

use i18n::{message, t};
use leptos::prelude::*;
use live::{Class, ListedNames, Pupil};

use super::{
    class_trail,
    commands::{Aliases, ClassCommand, Names, PupilRow, SavedList, Upload},
    diary::Invitation,
    icon::{Icon, icon_link},
    page, paper_page,
    paths::{CardsPath, ClassPath, DiaryCardsPath, PupilReportPath, TransferPath, UploadPath},
    spaced,
    today::{block, pane},
};
use crate::{
    Site,
    forms::{
        Form, InputKind, anchor, button, card, content, details, field, folded_parts, form, hidden,
        input, link, primary_button, text, text_area,
    },
    markup::{IntoMarkup, Markup},
};

const DROPPED_ROWS_SHOWN: usize = 20;
const PUPILS_NAMED: usize = 10;

pub(super) fn pupils_pane(class: &Class, pupils: &[Pupil]) -> Markup {
    let rows: Vec<Markup> = pupils.iter().map(|pupil| pupil_row(class, pupil)).collect();
    let list = view! { <ol class="pupil-list">{rows}</ol> }.into_markup();
    if class.is_archived {
        return pane("ucheniki", t!("class-pupils"), ().into_markup(), list);
    }
    let upload = upload_form(class);
    let aliases = aliases_form(class);
    let is_refused = upload.is_refused() || aliases.is_refused();
    let adding = vec![
        upload.render(),
        aliases.render(),
        text("notes", t!("roster-privacy")),
    ];
    if pupils.is_empty() {
        let adding = block("pane-body", adding);
        return pane("ucheniki", t!("roster-title"), ().into_markup(), adding);
    }
    let cards = CardsPath { class: class.id };
    let diaries = DiaryCardsPath { class: class.id };
    let links = vec![
        icon_link("button bare", Icon::PRINTER, t!("cards-title"), cards),
        icon_link("button bare", Icon::BOOK, t!("today-diaries"), diaries),
    ];
    let adding = details(t!("roster-add"), is_refused, adding);
    let parts = vec![
        block("actions pupil-links", links),
        list,
        block("pupil-adding", vec![adding]),
    ];
    pane(
        "ucheniki",
        t!("class-pupils"),
        ().into_markup(),
        parts.into_markup(),
    )
}

fn upload_form(class: &Class) -> Form {
    let parts = vec![
        text_area(message!("roster-paste"), Upload::pasted_text(), ""),
        input(message!("roster-file"), Upload::file(), InputKind::File, ""),
        primary_button(t!("roster-preview"), &Upload::Preview),
    ];
    Form::new(&UploadPath { class: class.id }, parts).with_files()
}

fn aliases_form(class: &Class) -> Form {
    let parts = vec![
        input(
            message!("roster-alias-count"),
            field!(Aliases, count),
            InputKind::Number,
            "30",
        ),
        button(
            t!("roster-deal"),
            &ClassCommand::DealAliases(Aliases::default()),
        ),
    ];
    Form::new(&ClassPath { class: class.id }, parts)
}

fn pupil_row(class: &Class, pupil: &Pupil) -> Markup {
    let card = if pupil.is_removed {
        t!("pupil-removed")
    } else {
        spaced(&pupil.card)
    };
    let report = PupilReportPath {
        class: class.id,
        pupil: pupil.id,
    };
    let changing = (!class.is_archived).then(|| {
        let form = pupil_form(class, pupil);
        details(t!("pupil-change"), form.is_refused(), vec![form.render()])
    });
    view! {
        <li>
            {anchor(pupil.name.clone(), report)}
            <small title=t!("pupil-card")>{card}</small>
            {changing}
        </li>
    }
    .into_markup()
}

fn pupil_form(class: &Class, pupil: &Pupil) -> Form {
    let fields = PupilRow {
        pupil: pupil.id,
        name: pupil.name.clone(),
    };
    let mut parts = vec![
        hidden(field!(PupilRow, pupil), fields.pupil),
        input(
            message!("pupil-name"),
            field!(PupilRow, name),
            InputKind::Text,
            &fields.name,
        ),
        button(
            t!("pupil-rename"),
            &ClassCommand::RenamePupil(fields.clone()),
        ),
        button(t!("pupil-new-card"), &ClassCommand::NewCard(fields.clone())),
    ];
    if pupil.is_removed {
        parts.push(button(
            t!("pupil-restore"),
            &ClassCommand::RestorePupil(fields),
        ));
    } else {
        let transfer = TransferPath {
            class: class.id,
            pupil: pupil.id,
        };
        parts.push(content(link(t!("today-transfer"), transfer)));
        parts.push(button(
            t!("pupil-remove"),
            &ClassCommand::RemovePupil(fields),
        ));
    }
    Form::new(&ClassPath { class: class.id }, parts)
}

/// A list of names that was found in an upload.
pub struct FoundList {
    pub names: Vec<String>,
    pub listed: ListedNames,
    /// The rows that were left out.
    pub dropped: Vec<String>,
}

pub fn preview(site: &Site, class: &Class, lists: &[FoundList]) -> Markup {
    let mut parts = Vec::new();
    if lists.len() > 1 {
        parts.push(text("", t!("roster-which")));
    }
    for list in lists {
        parts.push(found_list(class, list));
    }
    page(site, &t!("roster-title"), class_trail(class), parts)
}

fn found_list(class: &Class, list: &FoundList) -> Markup {
    let mut parts = Vec::new();
    if !list.dropped.is_empty() {
        let shown = &list.dropped[..list.dropped.len().min(DROPPED_ROWS_SHOWN)];
        parts.push(text(
            "notes",
            t!("roster-dropped", rows = shown.join(" · ")),
        ));
    }
    let ListedNames {
        present, removed, ..
    } = &list.listed;
    if !present.is_empty() {
        parts.push(text("", t!("roster-present", names = some_names(present))));
    }
    if !removed.is_empty() {
        parts.push(text(
            "",
            t!("roster-returning", names = some_names(removed)),
        ));
    }
    let mut save = vec![
        text_area(
            message!("roster-names"),
            field!(Names, names),
            &list.names.join("\n"),
        ),
        primary_button(t!("roster-save"), &ClassCommand::AddNames(Names::default())),
    ];
    if !present.is_empty() || !removed.is_empty() {
        let as_new = ClassCommand::AddNamesakes(Names::default());
        let namesakes = vec![
            content(text("", t!("roster-namesakes-about"))),
            button(t!("roster-namesakes-add"), &as_new),
        ];
        save.push(folded_parts(t!("roster-namesakes"), namesakes));
    }
    parts.push(form(&ClassPath { class: class.id }, save));
    card(
        t!(
            "roster-found",
            count = list.names.len(),
            new = list.listed.new.len()
        ),
        parts,
    )
}

fn some_names(pupils: &[Pupil]) -> String {
    let named = pupils.iter().take(PUPILS_NAMED);
    let names: Vec<&str> = named.map(|pupil| pupil.name.as_str()).collect();
    let others = pupils.len() - names.len();
    t!(
        "roster-some-names",
        names = names.join(", "),
        others = others
    )
}

/// Nothing, unless a list has just been saved.
pub(super) fn saved_note(saved: SavedList) -> Markup {
    if saved == SavedList::default() {
        return ().into_markup();
    }
    let words = t!(
        "roster-saved",
        added = saved.added,
        restored = saved.restored,
        present = saved.present
    );
    view! { <p class="reply" role="status">{words}</p> }.into_markup()
}

pub fn cards(site: &Site, invitation: &Invitation) -> Markup {
    let class = &invitation.class;
    let cards: Vec<Markup> = invitation
        .pupils
        .iter()
        .filter(|pupil| !pupil.is_removed)
        .map(|pupil| printed_card(invitation, pupil))
        .collect();
    let content = view! {
        <p class="controls">
            <button type="button" class="button primary" data-print="">{t!("sheet-print")}</button>
            {link(t!("diary-code-title"), DiaryCardsPath { class: class.id })}
        </p>
        {invitation.qr_symbol()}
        <ul class="cards pupil-cards">{cards}</ul>
    };
    paper_page(
        site,
        &t!("cards-title"),
        class_trail(class),
        vec![content.into_markup()],
    )
}

fn printed_card(invitation: &Invitation, pupil: &Pupil) -> Markup {
    view! {
        <li>
            <small>{t!("cards-class", name = &invitation.class.name)}</small>
            <span class="pupil-cards-name">{pupil.name.clone()}</span>
            <small>{t!("diary-card-code", address = invitation.address_to_type())}</small>
            <span class="pupil-cards-code">{spaced(&invitation.code)}</span>
            <small>{t!("join-card")}</small>
            <b>{spaced(&pupil.card)}</b>
            {Invitation::qr_code()}
            <small class="pupil-cards-how">{t!("cards-how")}</small>
        </li>
    }
    .into_markup()
}
