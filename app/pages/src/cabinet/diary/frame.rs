//! What surrounds every page of a pupil's own: his name, «Выйти» and the three tabs.

use axum_extra::routing::TypedPath;
use i18n::t;
use leptos::prelude::*;

use super::{
    Visit,
    commands::{DiaryCommand, Leaving},
    paths::{DiaryMarksPath, DiaryTopicsPath},
};
use crate::{
    Site,
    cabinet::paths::{CodeBoxPath, DiaryPath},
    forms::{ACTION, Command, Form, action_of, button, content, hidden_fields, refusal},
    markup::{IntoMarkup, Markup},
    shell::{Head, bare_cabinet_document},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tab {
    Due,
    Marks,
    Practice,
}

impl Tab {
    const ALL: [Self; 3] = [Self::Due, Self::Marks, Self::Practice];

    fn address(self) -> &'static str {
        match self {
            Self::Due => DiaryPath::PATH,
            Self::Marks => DiaryMarksPath::PATH,
            Self::Practice => DiaryTopicsPath::PATH,
        }
    }

    fn words(self) -> String {
        match self {
            Self::Due => t!("diary-tab-due"),
            Self::Marks => t!("diary-tab-marks"),
            Self::Practice => t!("diary-tab-practice"),
        }
    }

    fn icon(self) -> &'static str {
        match self {
            Self::Due => "M6 3h8l4 4v14H6zM14 3v4h4M9 12h6M9 16h6",
            Self::Marks => {
                "m12 3 2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1L7.6 14 3 9.6l6.3-.8z"
            }
            Self::Practice => "M19.5 12a7.5 7.5 0 1 1-2.4-5.5L19.5 9M19.5 4v5h-5",
        }
    }
}

pub(super) fn page(site: &Site, visit: &Visit, tab: Tab, parts: Vec<Markup>) -> Markup {
    let links: Vec<Markup> = Tab::ALL.map(|each| tab_link(each, each == tab)).into();
    let body = view! {
        <header class="diary-head">
            <img src=site.asset("icon.svg") alt="" width="34" height="34" />
            <p>
                <b>{visit.pupil.name.clone()}</b>
                <small>{visit.class.name.clone()}</small>
            </p>
            {leave_form(t!("account-sign-out"), "")}
        </header>
        <nav class="diary-tabs" aria-label=t!("diary-title")>{links}</nav>
        <main id="main_text" class="cabinet diary">{guard(Some(visit))} {refusal()} {parts}</main>
    };
    document(site, body.into_markup())
}

/// Its title is the same for everyone, since a browser keeps titles.
pub(super) fn document(site: &Site, body: Markup) -> Markup {
    let head = Head {
        path: "",
        title: &t!("diary-title"),
        description: "",
        is_indexed: false,
    };
    bare_cabinet_document(site, head, body)
}

fn tab_link(tab: Tab, is_current: bool) -> Markup {
    view! {
        <a href=tab.address() aria-current=is_current.then_some("page")>
            <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d=tab.icon()></path>
            </svg>
            {tab.words()}
        </a>
    }
    .into_markup()
}

/// `code` is of the work to go to afterwards, or empty.
pub(super) fn leave_form(words: String, code: &str) -> Markup {
    let leave = DiaryCommand::Leave(Leaving { code: code.into() });
    let parts = vec![hidden_fields(&leave), button(words, &leave)];
    let form = Form::new(&DiaryPath, parts).without_key().render();
    view! { <div class="leave">{form}</div> }.into_markup()
}

/// Loads `diary.js`, which shows its warnings here. With no visit, it only closes the page when
/// another tab is left.
pub(in crate::cabinet) fn guard(visit: Option<&Visit>) -> Markup {
    let desks = visit.map(|visit| {
        let addresses: Vec<String> = visit.desks.iter().map(ToString::to_string).collect();
        addresses.join(" ")
    });
    let time_left = visit.and_then(|visit| Some(visit.ends? - visit.now));
    view! {
        <p
            class="reply wrong"
            role="alert"
            data-script="diary"
            data-entrance=CodeBoxPath::PATH
            data-pupil=visit.map(|visit| visit.pupil.id.to_string())
            data-desks=desks
            data-time-left=time_left.map(|left| left.to_string())
            data-cannot-leave=t!("diary-cannot-leave")
            data-would-lose=t!("diary-would-lose")
            hidden
        ></p>
    }
    .into_markup()
}

/// For a desk, which has none of the cabinet's styles.
pub(in crate::cabinet) fn way_back() -> Markup {
    view! {
        <nav class="tabs" aria-label=t!("diary-title")>
            <a href=DiaryPath::PATH>{format!("← {}", t!("diary-title"))}</a>
        </nav>
    }
    .into_markup()
}

/// A form of one button, which leaves nothing to type. A second press does no harm.
pub(super) fn press(
    path: &impl TypedPath,
    command: &impl Command,
    class: &'static str,
    face: Markup,
) -> Markup {
    let button = view! { <button class=class name=ACTION value=action_of(command)>{face}</button> };
    let parts = vec![hidden_fields(command), content(button.into_markup())];
    Form::new(path, parts).without_key().render()
}

pub(super) fn title(words: String) -> Markup {
    view! { <h1>{words}</h1> }.into_markup()
}

/// Nothing if there are no rows.
pub(super) fn list(heading: Option<String>, rows: Vec<Markup>) -> Markup {
    if rows.is_empty() {
        return ().into_markup();
    }
    let heading = heading.map(|words| view! { <h2>{words}</h2> }.into_markup());
    let item = |row: Markup| view! { <li>{row}</li> }.into_markup();
    let rows: Vec<Markup> = rows.into_iter().map(item).collect();
    view! {
        {heading}
        <ul class="diary-list">{rows}</ul>
    }
    .into_markup()
}

/// The inside of a row of a list.
pub(super) fn row_face(start: Markup, name: String, note: String, end: Markup) -> Markup {
    view! {
        {start}
        <span class="diary-row-words">
            <b>{name}</b>
            " "
            <small>{note}</small>
        </span>
        {end}
    }
    .into_markup()
}

/// A drawing on squared paper over a few words, for a page with nothing to list.
pub(super) fn calm(drawing: Markup, heading: String, words: String) -> Markup {
    view! {
        <section class="diary-calm">
            <div class="diary-paper squared-paper">{drawing}</div>
            <h2>{heading}</h2>
            <p>{words}</p>
        </section>
    }
    .into_markup()
}
