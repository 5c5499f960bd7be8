//! What stands round the sheet: its buttons, its notices and a guest's drafts.

use book::paths;
use i18n::t;
use leptos::prelude::*;

use super::{controls::worded_button, sheet::Keeper};
use crate::{
    cabinet::{icon::Icon, paths::WorksPath},
    markup::{IntoMarkup, Markup},
};

fn plain_button(class: &'static str, press: &'static str, words: String) -> Markup {
    worded_button(class, press, None, words)
}

pub(super) fn actions() -> Markup {
    let buttons = vec![
        worded_button("button primary", "set", Some(Icon::SEND), t!("builder-set")),
        worded_button("button", "print", Some(Icon::PRINTER), t!("builder-print")),
        worded_button("button", "show", Some(Icon::SCREEN), t!("builder-show")),
        worded_button("button", "share", Some(Icon::SHARE), t!("builder-share")),
    ];
    view! { <div class="draft-actions">{buttons}</div> }.into_markup()
}

/// The ways to another draft.
pub(super) fn other_drafts(keeper: Keeper) -> Markup {
    let list = match keeper {
        Keeper::Browser => plain_button("builder-link", "list-drafts", t!("builder-my-drafts")),
        Keeper::Account(_) => {
            view! { <a class="builder-link" href=WorksPath.to_string()>{t!("builder-my-works")}</a> }
                .into_markup()
        }
    };
    view! {
        <div class="draft-others">
            {plain_button("builder-link", "begin", t!("builder-new"))}
            <button type="button" class="builder-link" data-open-draft="">{t!("builder-open")}</button>
            {list}
        </div>
    }
    .into_markup()
}

/// On a phone one pane is shown at a time.
pub(super) fn pane_switch() -> Markup {
    view! {
        <div class="builder-panes">
            {plain_button("", "to-bank", t!("builder-bank"))}
            <button type="button" data-press="to-sheet">
                {t!("builder-work")}
                " "
                <b data-count=""></b>
            </button>
        </div>
    }
    .into_markup()
}

/// They float over both panes. The script shows them, and takes its words from the attributes.
pub(super) fn notices() -> Markup {
    let conflict = vec![
        plain_button("button", "keep-mine", t!("builder-keep-mine")),
        plain_button("button", "take-theirs", t!("builder-take-theirs")),
    ];
    let sign_in = view! {
        <a class="button" href=paths::CABINET target="_blank">{t!("builder-sign-in")}</a>
    };
    let retry = plain_button("button", "retry", t!("builder-retry"));
    let undo = plain_button("button", "undo", t!("builder-undo"));
    let notices = vec![
        notice("conflict", t!("builder-conflict"), conflict),
        notice(
            "signed-out",
            t!("builder-signed-out"),
            vec![sign_in.into_markup()],
        ),
        notice("unsaved", String::new(), vec![retry]),
        notice("complaint", String::new(), Vec::new()),
        notice("removed", t!("builder-removed"), vec![undo]),
    ];
    view! {
        <div
            class="builder-notices"
            aria-live="polite"
            data-saving=t!("builder-saving")
            data-saved=t!("builder-saved")
            data-unsaved=t!("builder-unsaved")
            data-offline=t!("builder-offline")
            data-failed=t!("builder-server-failed")
            data-no-storage=t!("builder-no-storage")
            data-no-bank=t!("builder-no-bank")
        >
            {notices}
        </div>
    }
    .into_markup()
}

fn notice(name: &'static str, words: String, buttons: Vec<Markup>) -> Markup {
    view! {
        <div class="builder-notice" data-notice=name hidden>
            <p>{words}</p>
            {buttons}
        </div>
    }
    .into_markup()
}

pub(super) fn guests_dialogs() -> Markup {
    let sign_in = plain_button("button primary", "sign-in", t!("builder-sign-in"));
    let list = view! {
        <ul
            class="guest-drafts"
            data-untitled=t!("builder-untitled")
            data-delete=t!("builder-delete")
            data-restore=t!("builder-undo")
        ></ul>
    };
    let dialogs = vec![
        dialog(
            "sign-in",
            t!("builder-sign-in-title"),
            t!("builder-sign-in-why"),
            sign_in,
        ),
        dialog(
            "drafts",
            t!("builder-my-drafts"),
            t!("builder-guest-drafts"),
            list.into_markup(),
        ),
    ];
    dialogs.into_markup()
}

fn dialog(name: &'static str, heading: String, about: String, content: Markup) -> Markup {
    let label = heading.clone();
    view! {
        <dialog class="modal builder-dialog" data-dialog=name aria-label=label>
            <h2>{heading}</h2>
            <p>{about}</p>
            {content}
            {plain_button("button", "close", t!("builder-close"))}
        </dialog>
    }
    .into_markup()
}

/// Shown to a teacher whose browser has a guest's drafts. On a shared computer they may not be hers.
pub(super) fn moving_offer() -> Markup {
    view! {
        <div class="moving-offer" data-script="draft-offer" data-failed=t!("builder-moving-failed") hidden>
            <p role="status">{t!("builder-moving-offer")}</p>
            <button type="button" class="button">{t!("builder-move-drafts")}</button>
        </div>
    }
    .into_markup()
}
