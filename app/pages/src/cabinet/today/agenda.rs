//! What waits for the teacher's marks, and what is due soon.

use gradebook::{HandIns, Phase, Standing};
use i18n::{Message, message, t};
use leptos::prelude::*;
use live::{Class, Millis};

use super::{
    Today, block,
    days::calendar_leaf,
    pane,
    work_row::{folded_rows, phase_words, row, waiting_link, waiting_words},
};
use crate::{
    Site,
    cabinet::{paths::WorksPath, topic_drawing::work_drawing},
    forms::{anchor, text},
    markup::{IntoMarkup, Markup},
};

/// The others are folded away.
const ROWS_SHOWN: usize = 4;
const PUPILS_SHOWN: usize = 40;

/// A work that asks for attention.
pub struct Errand {
    pub class: Class,
    pub standing: Standing,
}

pub(super) fn agenda(site: &Site, today: &Today) -> Markup {
    let waiting = today.waiting.iter();
    let waiting: Vec<Markup> = waiting
        .filter_map(|errand| waiting_row(site, errand))
        .collect();
    let count = waiting.len();
    let count = (count > 0).then(|| view! { <span class="chip">{count}</span> });
    let waiting = list(waiting, t!("today-nothing-waits"));
    let due = today
        .due
        .iter()
        .filter_map(|errand| due_row(errand, today.now));
    let due = list(due.collect(), t!("today-nothing-due"));
    let all_works = anchor(t!("today-all-works"), WorksPath);
    let panes = vec![
        pane("otmetki", t!("today-waiting"), count.into_markup(), waiting),
        pane("sroki", t!("today-due"), all_works, due),
    ];
    block("pane-pair", panes)
}

fn list(rows: Vec<Markup>, if_empty: String) -> Markup {
    if rows.is_empty() {
        return text("pane-body quiet", if_empty);
    }
    folded_rows(rows, ROWS_SHOWN)
}

fn waiting_row(site: &Site, Errand { class, standing }: &Errand) -> Option<Markup> {
    let waiting = standing.waiting?;
    let work = &standing.work;
    let about = format!("{} · {}", class.name, waiting_words(waiting, standing));
    let action = waiting_link(waiting, work);
    Some(row(work_drawing(site, &work.state), work, about, action))
}

fn due_row(Errand { class, standing }: &Errand, now: Millis) -> Option<Markup> {
    let mut about = format!(
        "{} · {}",
        class.name,
        phase_words(standing, class.zone, now)
    );
    if standing.work.state.assignment.audience.is_some() {
        let count = standing.hand_ins.count_all();
        about = format!("{about} · {}", t!("today-set-to-some", count = count));
    }
    let has_opened = matches!(standing.phase, Phase::Due { .. });
    let hand_ins = has_opened.then(|| hand_ins(&standing.hand_ins));
    let leaf = calendar_leaf(standing.phase.moment()?, class.zone, now);
    Some(row(leaf, &standing.work, about, hand_ins.into_markup()))
}

/// A dot for each pupil. It opens to their names.
fn hand_ins(hand_ins: &HandIns) -> Markup {
    let all = hand_ins.count_all();
    let mut dots = String::new();
    if all <= PUPILS_SHOWN {
        dots += &"<i class=\"done\"></i>".repeat(hand_ins.done.len());
        dots += &"<i class=\"begun\"></i>".repeat(hand_ins.begun.len());
        dots += &"<i></i>".repeat(hand_ins.not_begun.len());
    }
    let names = vec![
        names(message!("today-not-begun"), &hand_ins.not_begun),
        names(message!("today-begun"), &hand_ins.begun),
        names(message!("today-done"), &hand_ins.done),
    ];
    view! {
        <details class="hand-ins" data-menu="">
            <summary>
                {t!("today-handed-in", done = hand_ins.done.len(), all = all)}
                <span class="hand-in-dots" inner_html=dots></span>
            </summary>
            <div class="menu-items">{names}</div>
        </details>
    }
    .into_markup()
}

fn names(heading: Message, names: &[String]) -> Markup {
    if names.is_empty() {
        return ().into_markup();
    }
    view! { <p><b>{t!(heading)}</b>" "{some_names(names, PUPILS_SHOWN)}</p> }.into_markup()
}

pub(super) fn some_names(names: &[String], most: usize) -> String {
    let named = &names[..names.len().min(most)];
    let others = names.len() - named.len();
    t!(
        "roster-some-names",
        names = named.join(", "),
        others = others
    )
}
