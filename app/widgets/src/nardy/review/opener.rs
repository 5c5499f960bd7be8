//! Opening a match from a file or from pasted text.

use i18n::t;
use jobs::ReadMatch;
use leptos::prelude::*;
use nardy::{BadFile, Flaw, LARGEST_MATCH_FILE};

use super::{
    faults::{describe_fault, warning_sentences},
    kept_file::{Place, keep_text},
    state::ReviewEvent,
};
use crate::ui::{Button, JobState, OpenButton, Reply, Status, Tone, ask_worker};

/// The text of a match, and where its review is to begin.
pub(super) struct MatchFile {
    pub(super) text: String,
    pub(super) place: Place,
}

fn bad_file_reply(cause: BadFile) -> Reply {
    Reply::new(Tone::Wrong, describe_fault(cause))
}

/// Opens whichever file is put into `file`, and returns what there is to say of it.
fn read_files(file: RwSignal<Option<MatchFile>>, send: Callback<ReviewEvent>) -> RwSignal<Reply> {
    let complaint = RwSignal::new(Reply::default());
    let reading = ask_worker(move || {
        let text = file.read().as_ref()?.text.clone();
        Some(ReadMatch { text })
    });
    Effect::new(move || match reading.get() {
        JobState::Done(Ok(transcript)) => {
            let guard = file.read_untracked();
            let Some(opened) = guard.as_ref() else {
                return;
            };
            let mut sentences = warning_sentences(&transcript.warnings);
            if !keep_text(&opened.text) {
                sentences.push(t!("review-not-kept"));
            }
            complaint.set(Reply::plain(sentences.join(" ")));
            send.run(ReviewEvent::OpenFile(transcript, opened.place));
        }
        JobState::Done(Err(cause)) => complaint.set(bad_file_reply(cause)),
        other => {
            if let Some(reply) = other.complaint() {
                complaint.set(reply);
            }
        }
    });
    complaint
}

pub(super) fn opener(
    file: RwSignal<Option<MatchFile>>,
    send: Callback<ReviewEvent>,
) -> impl IntoView {
    let pasted = RwSignal::new(String::new());
    let complaint = read_files(file, send);
    let open = move |text: String| {
        let place = Place::default();
        file.set(Some(MatchFile { text, place }));
    };
    let on_file = move |text: Option<String>| match text {
        Some(text) => open(text),
        None => complaint.set(bad_file_reply(BadFile {
            line: 0,
            flaw: Flaw::TooLarge,
        })),
    };
    let on_paste = move |event| pasted.set(event_target_value(&event));
    let read_pasted = move |()| open(pasted.get_untracked());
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
