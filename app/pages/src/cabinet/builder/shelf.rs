//! The chosen part of the bank: its tabs, topics, filters and cards.

use drafts::{BankTask, DraftTask, Source};
use exercises::Skill;
use gradebook::Topic;
use i18n::t;
use leptos::prelude::*;

use super::{
    card::{card, own_card},
    controls::option,
    query::{BankQuery, CARDS_AT_A_TIME, LEVEL, MOST_CARDS, SKILL, TAB, TOPIC, Tab, WORDS},
};
use crate::{
    Site,
    cabinet::{
        icon::{Icon, icon},
        topic_drawing::topic_drawing,
    },
    forms::text,
    markup::{IntoMarkup, Markup},
};

/// What a query finds.
struct Listing {
    heading: String,
    total: usize,
    /// The first of them.
    cards: Vec<Markup>,
    note: Option<String>,
}

/// `own` are the teacher's own tasks, if the query asks for them.
pub fn shelf(site: &Site, query: &BankQuery, own: &[DraftTask]) -> Markup {
    let listing = if query.is_search() {
        found_tasks(site, query)
    } else if query.asks_for_own_tasks() {
        own_tasks(query, own)
    } else {
        tasks_of_topic(site, query)
    };
    let more = more_link(query, listing.cards.len(), listing.total);
    let count = t!("builder-tasks", count = listing.total);
    let is_dead_end = query.is_search() && listing.total == 0;
    let way_on = is_dead_end.then(|| course_topics(site, query));
    view! {
        <div class="bank-shelf" data-shelf="">
            {tabs(query)}
            <div class="bank-topics">{tiles(site, query)}</div>
            <div class="bank-line">
                <p role="status"><b>{listing.heading}</b> " · " {count}</p>
                {filters(query)}
            </div>
            <ul class="bank-cards">{listing.cards}</ul>
            {more}
            {listing.note.map(|note| text("bank-note", note))}
            {way_on}
        </div>
    }
    .into_markup()
}

pub(super) fn search_form(query: &BankQuery) -> Markup {
    let label = t!("builder-search");
    view! {
        <form class="bank-search" role="search" data-search="">
            <input
                type="search"
                name=WORDS
                value=query.words.clone()
                maxlength=search::LONGEST_QUERY.to_string()
                autocomplete="off"
                aria-label=label
                placeholder=t!("builder-search-examples")
            />
            <button class="builder-tool" aria-label=t!("builder-find")>{icon(Icon::SEARCH)}</button>
        </form>
    }
    .into_markup()
}

fn tasks_of_topic(site: &Site, query: &BankQuery) -> Listing {
    let mut skills = query.skills();
    if let Some(skill) = query.skill
        && skills.contains(&skill)
    {
        skills = vec![skill];
    }
    let heading = match (query.shown_topic(), query.shown_tab()) {
        (Some(topic), _) => topic.title(),
        (None, Tab::Exam(exam)) => t!("exam-name", exam = exam.name()),
        (None, tab) => tab.title(),
    };
    listing(site, query, heading, &site.bank.tasks(&skills, query.level))
}

fn found_tasks(site: &Site, query: &BankQuery) -> Listing {
    let Ok(found) = site.bank.find(&query.words, query.level) else {
        let note = t!("builder-search-too-long", most = search::LONGEST_QUERY);
        return Listing {
            note: Some(note),
            ..listing(site, query, t!("builder-search"), &[])
        };
    };
    let words = found.corrected.as_ref().unwrap_or(&query.words);
    let mut listing = listing(
        site,
        query,
        t!("builder-found", words = words),
        &found.tasks,
    );
    if found.tasks.is_empty() {
        listing.note = Some(t!("builder-found-nothing"));
    } else if found.is_cut_short && listing.cards.len() == listing.total {
        listing.note = Some(t!("builder-found-many"));
    }
    listing
}

fn listing(site: &Site, query: &BankQuery, heading: String, tasks: &[BankTask]) -> Listing {
    let shown = tasks.iter().take(query.shown_count());
    Listing {
        heading,
        total: tasks.len(),
        cards: shown.map(|&task| card(site, query, task)).collect(),
        note: None,
    }
}

fn own_tasks(query: &BankQuery, tasks: &[DraftTask]) -> Listing {
    let mut cards = Vec::new();
    for task in tasks.iter().take(query.shown_count()) {
        if let Source::Own(own) = &task.source {
            cards.push(own_card(task, own));
        }
    }
    Listing {
        heading: Tab::Own.title(),
        total: tasks.len(),
        cards,
        note: tasks.is_empty().then(|| t!("builder-no-own-tasks")),
    }
}

fn more_link(query: &BankQuery, shown: usize, total: usize) -> Option<Markup> {
    if shown >= total.min(MOST_CARDS) {
        return None;
    }
    let mut longer = query.clone();
    longer.count = shown + CARDS_AT_A_TIME;
    let link = view! {
        <a class="button bank-more" href=longer.link() rel="nofollow" data-press="show-more">
            {t!("builder-more", left = total - shown)}
        </a>
    };
    Some(link.into_markup())
}

fn shelf_link(class: &'static str, to: &BankQuery, is_current: bool, content: Markup) -> Markup {
    let current = is_current.then_some("true");
    view! {
        <a class=class href=to.link() aria-current=current data-press="browse">{content}</a>
    }
    .into_markup()
}

fn tabs(query: &BankQuery) -> Markup {
    let mut links = Vec::new();
    for tab in Tab::all() {
        let is_current = !query.is_search() && tab == query.shown_tab();
        let class = if tab == Tab::Own { "own" } else { "" };
        let title = tab.title().into_markup();
        links.push(shelf_link(
            class,
            &query.moved_to(tab, None),
            is_current,
            title,
        ));
    }
    view! { <nav class="segmented bank-tabs" aria-label=t!("builder-tabs")>{links}</nav> }
        .into_markup()
}

fn tiles(site: &Site, query: &BankQuery) -> Vec<Markup> {
    if query.is_search() {
        return Vec::new();
    }
    let tab = query.shown_tab();
    let shown = query.shown_topic();
    let tile = |topic: Topic| {
        let to = query.moved_to(tab, Some(topic));
        shelf_link(
            "bank-topic",
            &to,
            shown == Some(topic),
            tile_face(site, topic),
        )
    };
    tab.topics().into_iter().map(tile).collect()
}

/// Of every grade.
fn course_topics(site: &Site, query: &BankQuery) -> Markup {
    let mut tiles = Vec::new();
    for topic in Topic::all() {
        if matches!(topic, Topic::Course(_)) {
            let to = query.moved_to(Tab::of_topic(topic), Some(topic));
            tiles.push(shelf_link("bank-topic", &to, false, tile_face(site, topic)));
        }
    }
    view! { <div class="bank-topics">{tiles}</div> }.into_markup()
}

pub(super) fn tile_face(site: &Site, topic: Topic) -> Markup {
    vec![
        topic_drawing(site, topic),
        topic.short_title().into_markup(),
    ]
    .into_markup()
}

fn filters(query: &BankQuery) -> Option<Markup> {
    if query.asks_for_own_tasks() {
        return None;
    }
    let mut fields = vec![level_filter(query)];
    if query.is_search() {
        fields.push(hidden(WORDS, query.words.clone()));
    } else {
        let topic = query.shown_topic().map(Topic::name);
        fields.insert(0, skill_filter(query));
        fields.push(hidden(TAB, query.shown_tab().name()));
        fields.push(hidden(TOPIC, topic.unwrap_or_default().into()));
    }
    let form = view! {
        <form class="bank-filters" data-filters="">
            {fields}
            <button class="button">{t!("builder-filter")}</button>
        </form>
    };
    Some(form.into_markup())
}

fn skill_filter(query: &BankQuery) -> Markup {
    let mut options = vec![option(String::new(), t!("builder-any-skill"), false)];
    for skill in query.skills() {
        options.push(option(
            skill.into(),
            skill.title(),
            query.skill == Some(skill),
        ));
    }
    filter(SKILL, t!("builder-skill"), options)
}

fn level_filter(query: &BankQuery) -> Markup {
    let mut options = vec![option(String::new(), t!("builder-any-level"), false)];
    for level in 1..=Skill::LEVELS {
        let words = t!("builder-level-filter", level = level);
        options.push(option(level.to_string(), words, query.level == Some(level)));
    }
    filter(LEVEL, t!("builder-difficulty"), options)
}

fn filter(name: &'static str, label: String, options: Vec<Markup>) -> Markup {
    view! { <select name=name aria-label=label>{options}</select> }.into_markup()
}

fn hidden(name: &'static str, value: String) -> Markup {
    view! { <input type="hidden" name=name value=value /> }.into_markup()
}
