//! The dialogs that send a work to a colleague and open a colleague's. The page's own script
//! imports `sharing.js`, which drives them.

use drafts::{BadDraft, LARGEST_DRAFT};
use i18n::t;
use leptos::prelude::*;

use super::{OpeningPath, SharingPath};
use crate::markup::{IntoMarkup, Markup};

pub fn sharing_dialog() -> Markup {
    let ways = view! {
        <p class="caution">{t!("sharing-warning")}</p>
        <div data-sharing="ways" hidden>
            <h3>{t!("sharing-link")}</h3>
            <div class="sharing-line" data-sharing="link">
                <textarea rows="1" readonly aria-label=t!("sharing-link")></textarea>
                <button type="button" class="button primary" data-copy=t!("sharing-copied") data-words=t!("sharing-copy")>
                    {t!("sharing-copy")}
                </button>
            </div>
            <p class="own-note" data-sharing="link-note">{t!("sharing-link-note")}</p>
            <p class="own-note" data-sharing="no-link">{t!("sharing-no-link")}</p>
            <h3>{t!("sharing-file")}</h3>
            <div class="sharing-line">
                <p class="own-note">{t!("sharing-file-note")}</p>
                <a class="button" href="#" data-sharing="file" data-untitled=t!("sharing-untitled")>
                    {t!("sharing-download")}
                </a>
            </div>
        </div>
    };
    let address = SharingPath.to_string();
    dialog("sharing", address, t!("sharing-title"), ways.into_markup())
}

pub fn opening_dialog() -> Markup {
    let ways = view! {
        <label class="opening-drop file">
            <input
                type="file"
                class="unseen"
                data-largest=LARGEST_DRAFT.to_string()
                data-too-large=BadDraft::TooLarge.words()
            />
            <b>{t!("opening-choose")}</b>
            <span>{t!("opening-drop")}</span>
        </label>
        <h3>{t!("opening-link")}</h3>
        <div class="sharing-line">
            <textarea rows="1" aria-label=t!("opening-link") placeholder=t!("opening-placeholder")></textarea>
            <button type="button" class="button primary" data-sharing="open">{t!("opening-open")}</button>
        </div>
        <p class="own-note">{t!("opening-note")}</p>
    };
    let address = OpeningPath.to_string();
    dialog("opening", address, t!("opening-title"), ways.into_markup())
}

fn dialog(name: &'static str, address: String, title: String, content: Markup) -> Markup {
    let label = title.clone();
    view! {
        <dialog
            class="modal sharing"
            aria-label=label
            data-dialog=name
            data-address=address
            data-offline=t!("sharing-offline")
        >
            <div class="sharing-head">
                <h2>{title}</h2>
                <button type="button" class="own-remove" data-sharing="close" aria-label=t!("sharing-close")></button>
            </div>
            {content}
            <p class="own-fault" role="alert"></p>
        </dialog>
    }
    .into_markup()
}
