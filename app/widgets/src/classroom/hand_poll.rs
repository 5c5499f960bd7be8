//! A show of hands, whose counts the teacher types in.

use i18n::t;
use leptos::{ev::Event, prelude::*};

use crate::ui::{Reply, Status, Toggle, Tone, shown_if};

const MOST_VOTES: u32 = 999;

fn read_votes(typed: &str) -> u32 {
    typed.trim().parse::<u32>().unwrap_or(0).min(MOST_VOTES)
}

#[island(lazy)]
pub fn HandPoll(
    question: String,
    options: Vec<String>,
    /// The right option, if there is one.
    answer: Option<usize>,
    /// The author's explanation, as markup.
    why: String,
) -> impl IntoView {
    let votes = RwSignal::new(vec![0_u32; options.len()]);
    let is_revealed = RwSignal::new(false);

    let row = move |(index, option): (usize, String)| {
        let name = t!("poll-votes", option = &option);
        let class = move || {
            if is_revealed.get() && answer == Some(index) {
                "vote right"
            } else {
                "vote"
            }
        };
        let total = move || votes.read().iter().sum::<u32>().max(1);
        let count = move || votes.read()[index];
        let on_input = move |event: Event| {
            votes.write()[index] = read_votes(&event_target_value(&event));
        };
        view! {
            <label class=class>
                <b>{option}</b>
                <meter max=total value=count aria-hidden="true"></meter>
                <input
                    type="text"
                    inputmode="numeric"
                    autocomplete="off"
                    aria-label=name
                    on:input=on_input
                />
            </label>
        }
    };

    let right_option = match answer {
        Some(answer) => t!("poll-answer", option = &options[answer]),
        None => String::new(),
    };
    let has_answer = !right_option.is_empty() || !why.is_empty();
    let reply = Signal::derive(move || {
        if is_revealed.get() {
            Reply::new(Tone::Right, right_option.clone()).explained(&why)
        } else {
            Reply::default()
        }
    });
    let rows = options.into_iter().enumerate().map(row).collect_view();
    view! {
        <p class="poll-question">{question}</p>
        <div class="votes">{rows}</div>
        <Status reply />
        <div class=shown_if(has_answer, "controls")>
            <Toggle label=t!("poll-reveal") on=is_revealed />
        </div>
    }
}
