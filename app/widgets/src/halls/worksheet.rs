use exercises::{Skill, Task};
use i18n::t;
use jobs::SheetVariant;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::paper::{BLANKS, blank_boards, printed_key, printed_task, tally_sheet};
use crate::kit::{Button, Reply, Select, Status, Switch, Toggle, ponder, shown_if};

const MOST_VARIANTS: usize = 40;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Paper {
    /// Each task's skill, level and seed.
    Tasks(Vec<(Skill, u8, u32)>),
    /// Tasks on slips, four to a page.
    Slips(Vec<(Skill, u8, u32)>),
    /// An event's label, and how many throws a pair makes.
    Tally(String, u32),
}

impl Paper {
    pub fn variant(&self, number: u32) -> Option<SheetVariant> {
        let (Self::Tasks(tasks) | Self::Slips(tasks)) = self else {
            return None;
        };
        Some(SheetVariant {
            tasks: tasks.clone(),
            number,
        })
    }
}

fn print_button() -> impl IntoView {
    view! { <Button class="button primary" label=t!("sheet-print") on_press=Callback::new(|()| drop(window().print())) /> }
}

/// `papers` are named parts; `first` is the first variant of the first.
#[island(lazy)]
pub fn Worksheets(title: String, papers: Vec<(String, Paper)>, first: Vec<Task>) -> impl IntoView {
    let (names, papers): (Vec<String>, Vec<Paper>) = papers.into_iter().unzip();
    let (names, papers, title) = (
        StoredValue::new(names),
        StoredValue::new(papers),
        StoredValue::new(title),
    );
    let (part, from, count) = (RwSignal::new(0), RwSignal::new(0), RwSignal::new(0));
    let (shows_key, is_thrown) = (RwSignal::new(false), RwSignal::new(false));
    let paper = move || papers.read_value()[part.get()].clone();
    let numbers = move || {
        (from.get() + 1..=(from.get() + count.get() + 1).min(MOST_VARIANTS))
            .map(|number| number as u32)
    };

    // Variants are made one by one, and kept by their part and number.
    let made = RwSignal::new(Vec::from_iter(
        (!first.is_empty()).then_some(((0, 1), first)),
    ));
    let tasks = move |number: u32| {
        made.read()
            .iter()
            .find(|made| made.0 == (part.get(), number))
            .map(|made| made.1.clone())
    };
    let missing = move || {
        numbers()
            .find(|&number| {
                made.read()
                    .iter()
                    .all(|made| made.0 != (part.get(), number))
            })
            .and_then(|number| paper().variant(number))
    };
    let fresh = ponder(missing);
    Effect::new(move || {
        if let Some((variant, tasks)) = missing().zip(fresh.get().done()) {
            made.write()
                .push(((part.get_untracked(), variant.number), tasks));
        }
    });
    let head = move |id: &str, number: u32| {
        let name = format!(
            "{} · {}",
            title.read_value().as_str(),
            names.read_value()[part.get()]
        );
        view! { <p class="leaf-head"><span>{name}</span><b>{t!(id, number = number)}</b></p> }
    };
    let leaf = move |number: u32| {
        let record = if let Paper::Tally(label, throws) = paper() {
            Some(tally_sheet(&label, throws, number, is_thrown.get()))
        } else {
            None
        };
        view! {
            <section class="leaf">
                {head("sheet-variant", number)}
                <p class="blank">{t!("sheet-name")}</p>
                <ol>{tasks(number).iter().flatten().map(printed_task).collect_view()}</ol>
                {record}
            </section>
        }
    };
    let key = move |number: u32| view! { <section class="key">{head("sheet-key", number)}<ol>{tasks(number).iter().flatten().map(|task| printed_key(task, count.get() < 4)).collect_view()}</ol></section> };
    let is_tally = move || matches!(paper(), Paper::Tally(..));
    let pages = move || {
        let (all, is_slips): (Vec<u32>, bool) =
            (numbers().collect(), matches!(paper(), Paper::Slips(_)));
        let is_key = shows_key.get() && !is_tally();
        let leaves = if is_key {
            0
        } else {
            all.len().next_multiple_of(if is_slips { 4 } else { 1 })
        };
        missing().is_none().then(|| {
            view! {
                <div class=if is_slips && !is_key { "leaves slips" } else { "leaves" }>
                    {all.iter().copied().cycle().take(leaves).map(leaf).collect_view()}
                    {all.iter().copied().filter(|_| is_key).map(key).collect_view()}
                </div>
            }
        })
    };
    let reply = move || {
        fresh.get().complaint().unwrap_or_else(|| {
            Reply::plain(
                missing()
                    .map(|variant| t!("sheet-making", number = variant.number))
                    .unwrap_or_default(),
            )
        })
    };
    let up_to_most = || {
        (1..=MOST_VARIANTS)
            .map(|number| number.to_string())
            .collect::<Vec<_>>()
    };
    let choose_part = move |index: usize| {
        part.set(index);
        count.set(
            count
                .get_untracked()
                .max(matches!(papers.read_value()[index], Paper::Slips(_)).into()),
        );
    };
    view! {
        <div class="choosers setup">
            <Switch name=t!("sheet-part") options=names.get_value() chosen=part.into() on_choose=Callback::new(choose_part) />
            <Select name=t!("sheet-count") options=up_to_most() chosen=count.into() on_choose=Callback::new(move |index| count.set(index)) />
            <Select name=t!("sheet-from") options=up_to_most() chosen=from.into() on_choose=Callback::new(move |index| from.set(index)) />
            <div class=move || shown_if(!is_tally(), "through")><Toggle label=t!("sheet-show-key") on=shows_key /></div>
            <div class=move || shown_if(is_tally(), "through")><Toggle label=t!("sheet-throw") on=is_thrown /></div>
            {print_button()}
        </div>
        <div class="complaint"><Status reply=Signal::derive(reply) /></div>
        {pages}
    }
}

#[island(lazy)]
pub fn BlankBoards() -> impl IntoView {
    let chosen = RwSignal::new(0);
    view! {
        <div class="choosers setup">
            <Switch name=t!("sheet-part") options=BLANKS.map(|blank| t!("sheet-blank", board = if blank.0.len() == 3 { blank.0.replace('x', "×") } else { blank.0.into() })).into() chosen=chosen.into() on_choose=Callback::new(move |index| chosen.set(index)) />
            {print_button()}
        </div>
        <div class="leaves">{move || blank_boards(BLANKS[chosen.get()])}</div>
    }
}
