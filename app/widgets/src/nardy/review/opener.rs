//! Opening a match from a file or from pasted text.

use i18n::t;
use jobs::ReadMatch;
use leptos::prelude::*;
use nardy::{BadFile, Flaw, LARGEST_MATCH_FILE};

use super::state::ReviewEvent;
use crate::ui::{Button, JobState, OpenButton, Reply, Status, Tone, ask_worker};

fn bad_file_reply(cause: BadFile) -> Reply {
    let flaw = match cause.flaw {
        Flaw::TooLarge => "too-large",
        Flaw::NoGames => "no-games",
        Flaw::OtherGame => "other-game",
        Flaw::Unreadable => "unreadable",
        Flaw::IllegalPlay => "illegal",
        Flaw::NoPlay => "no-play",
        Flaw::AmbiguousPlay => "ambiguous",
        Flaw::OutOfTurn => "out-of-turn",
    };
    Reply::new(
        Tone::Wrong,
        t!("review-bad-file", line = cause.line, flaw = flaw),
    )
}

pub(super) fn opener(send: Callback<ReviewEvent>) -> impl IntoView {
    let pasted = RwSignal::new(String::new());
    let text_to_read = RwSignal::new(None::<String>);
    let complaint = RwSignal::new(Reply::default());
    let reading = ask_worker(move || text_to_read.get().map(|text| ReadMatch { text }));
    Effect::new(move || match reading.get() {
        JobState::Done(Ok(bout)) => {
            complaint.set(Reply::default());
            send.run(ReviewEvent::OpenFile(bout));
        }
        JobState::Done(Err(cause)) => complaint.set(bad_file_reply(cause)),
        other => {
            if let Some(reply) = other.complaint() {
                complaint.set(reply);
            }
        }
    });

    let on_file = move |file: Option<String>| match file {
        Some(text) => text_to_read.set(Some(text)),
        None => complaint.set(bad_file_reply(BadFile {
            line: 0,
            flaw: Flaw::TooLarge,
        })),
    };
    let on_paste = move |event| pasted.set(event_target_value(&event));
    let read_pasted = move |()| text_to_read.set(Some(pasted.get_untracked()));
    let most_bytes = LARGEST_MATCH_FILE as u32;
    view! {
        <div class="controls">
            <OpenButton label=t!("review-open") most_bytes on_file=Callback::new(on_file) />
        </div>
        <details class="folded">
            <summary>{t!("review-paste")}</summary>
            <div class="choosers">
                <label class="select whole">
                    <span>{t!("review-text")}</span>
                    <textarea rows="6" on:input=on_paste></textarea>
                </label>
                <Button label=t!("review-read") on_press=Callback::new(read_pasted) />
            </div>
        </details>
        <div class="complaint">
            <Status reply=complaint.into() />
        </div>
    }
}
