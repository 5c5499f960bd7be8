//! The one screen on which a work is set: how, to whom and when, beside what is being set.

use std::ops::RangeInclusive;

use drafts::{Draft, HIGHEST_WEIGHT, MOST_ATTEMPTS, MOST_VARIANTS, Way, chapters_to_read};
use i18n::{Message, message, t};
use leptos::prelude::*;
use live::{Origin, TaskSpec};

use super::{
    Audience, SettingForm, Subject, checkbox, fields::SettingCommand, obstacles, title_of,
    way_names,
};
use crate::{
    Site,
    cabinet::{
        icon::{Icon, icon},
        page, task_title,
    },
    forms::{
        Choice, Field, Form, InputKind, anchor, content, field, hidden, input, primary_button,
        select, text,
    },
    markup::{IntoMarkup, Markup},
};

pub struct SettingPage {
    /// Where the form is posted.
    pub address: String,
    pub subject: Subject,
    pub draft: Draft,
    /// The tasks that no longer count.
    pub dropped: Vec<usize>,
    pub edition: u64,
    pub audience: Audience,
    pub form: SettingForm,
    pub is_lan: bool,
}

impl SettingPage {
    fn is_make_up(&self) -> bool {
        matches!(self.audience, Audience::MakeUp(_))
    }

    fn ways(&self) -> &'static [Way] {
        if self.is_make_up() {
            &Way::OF_A_MAKE_UP
        } else {
            &Way::ALL
        }
    }

    /// The tasks that count and fit, as «2, 5».
    fn numbers_of(&self, fits: fn(Origin) -> bool) -> Vec<String> {
        let mut numbers = Vec::new();
        for (number, task) in self.draft.specs().into_iter().enumerate() {
            if fits(task.origin) && !self.dropped.contains(&number) {
                numbers.push((number + 1).to_string());
            }
        }
        numbers
    }
}

pub fn setting_page(site: &Site, setting: &SettingPage) -> Markup {
    let title = if setting.is_make_up() {
        t!("setting-make-up-title")
    } else {
        t!("setting-title")
    };
    let obstacles = obstacles(&setting.draft);
    let body = if obstacles.is_empty() {
        view! {
            <div class="setting" data-script="setting" data-way=setting.form.way.clone()>
                {contents(site, setting)}
                {whole_form(setting)}
            </div>
        }
        .into_markup()
    } else {
        setting.subject.obstacle(obstacles)
    };
    page(site, &title, setting.subject.trail(), vec![body])
}

fn whole_form(setting: &SettingPage) -> Markup {
    let parts = vec![
        hidden(field!(SettingForm, edition), setting.edition),
        content(step(t!("setting-how"), ways(setting))),
        content(step(
            t!("setting-whom"),
            setting.audience.boxes(&setting.form),
        )),
        content(step(t!("setting-terms"), terms(setting))),
        content(warnings(setting).into_markup()),
        primary_button(t!("setting-set"), &SettingCommand::Set),
    ];
    Form::posted_to(setting.address.clone(), parts).render()
}

fn step(legend: String, content: Markup) -> Markup {
    view! { <fieldset><legend>{legend}</legend>{content}</fieldset> }.into_markup()
}

fn ways(setting: &SettingPage) -> Markup {
    let cards = setting
        .ways()
        .iter()
        .map(|&way| way_card(way, &setting.form));
    let cards: Vec<Markup> = cards.collect();
    view! { <div class="way-cards">{cards}</div> }.into_markup()
}

fn way_card(way: Way, form: &SettingForm) -> Markup {
    let sign = match way {
        Way::Lesson => Icon::SCREEN,
        Way::Homework => Icon::HOME,
        Way::Test => Icon::CLOCK,
        Way::Paper => Icon::PRINTER,
    };
    let name = way.name();
    let is_chosen = form.way == name;
    let button = t!("setting-way-button", way = name);
    view! {
        <label class="way-card">
            <input type="radio" name="way" value=name checked=is_chosen data-button=button />
            <span>
                {icon(sign)}
                <b>{t!("setting-way", way = name)}</b>
                " "
                <small>{t!("setting-way-about", way = name)}</small>
            </span>
        </label>
    }
    .into_markup()
}

fn for_ways(ways: &[Way], parts: Vec<Markup>) -> Markup {
    view! { <div class="for-ways" data-ways=way_names(ways)>{parts}</div> }.into_markup()
}

fn moment(label: Message, field: Field, value: &str) -> Markup {
    input(label, field, InputKind::DateTime, value).alone()
}

fn count(label: Message, field: Field, range: RangeInclusive<u8>, chosen: &str) -> Markup {
    let choices = range.map(|count| Choice::new(count, count.to_string()));
    select(label, field, choices.collect(), chosen).alone()
}

fn note(words: String) -> Markup {
    text("setting-note", words)
}

fn terms(setting: &SettingPage) -> Markup {
    let form = &setting.form;
    let mut parts = vec![
        for_ways(&[Way::Homework], homework_terms(form)),
        for_ways(&[Way::Test], test_terms(form)),
        for_ways(&[Way::Paper], paper_terms(setting)),
    ];
    if setting.is_make_up() {
        parts.push(note(t!("setting-make-up-about")));
    } else {
        let weights = (0..=HIGHEST_WEIGHT)
            .map(|weight| Choice::new(weight, t!("setting-weight-value", weight = weight)));
        let field = field!(SettingForm, weight);
        parts.push(
            select(
                message!("setting-weight"),
                field,
                weights.collect(),
                &form.weight,
            )
            .alone(),
        );
        parts.push(for_ways(
            &[Way::Lesson],
            vec![note(t!("setting-lesson-about"))],
        ));
    }
    if setting.audience.has_several_zones() {
        parts.push(for_ways(
            &[Way::Homework, Way::Test],
            vec![note(t!("setting-zones"))],
        ));
    }
    view! { <div class="setting-terms">{parts}</div> }.into_markup()
}

fn homework_terms(form: &SettingForm) -> Vec<Markup> {
    vec![
        moment(
            message!("work-deadline"),
            field!(SettingForm, deadline),
            &form.deadline,
        ),
        count(
            message!("work-attempts"),
            field!(SettingForm, attempts),
            1..=MOST_ATTEMPTS,
            &form.attempts,
        ),
        checkbox(
            field!(SettingForm, holds_keys).name().into(),
            t!("setting-hold-keys").into_markup(),
            !form.holds_keys.is_empty(),
        ),
    ]
}

fn test_terms(form: &SettingForm) -> Vec<Markup> {
    let minutes = field!(SettingForm, minutes);
    vec![
        moment(
            message!("setting-opens"),
            field!(SettingForm, opens),
            &form.opens,
        ),
        moment(
            message!("setting-closes"),
            field!(SettingForm, closes),
            &form.closes,
        ),
        input(
            message!("setting-minutes"),
            minutes,
            InputKind::Number,
            &form.minutes,
        )
        .alone(),
        note(t!("setting-test-about")),
    ]
}

fn paper_terms(setting: &SettingPage) -> Vec<Markup> {
    let form = &setting.form;
    let field = field!(SettingForm, variants);
    let variants = count(
        message!("sheet-count"),
        field,
        1..=MOST_VARIANTS,
        &form.variants,
    );
    if setting.is_make_up() {
        return vec![variants, note(t!("setting-make-up-paper"))];
    }
    let field = field!(SettingForm, date);
    let date = input(message!("setting-date"), field, InputKind::Date, &form.date);
    vec![date.alone(), variants]
}

fn warnings(setting: &SettingPage) -> Vec<Markup> {
    let warning = |ways: &[Way], words: String| for_ways(ways, vec![text("caution", words)]);
    let mut warnings = Vec::new();
    let public = setting.numbers_of(|origin| matches!(origin, Origin::AsItStands { .. }));
    if !public.is_empty() {
        let words = t!(
            "setting-public-key",
            several = u8::from(public.len() > 1),
            numbers = public.join(", ")
        );
        warnings.push(warning(&Way::ALL, words));
    }
    let shared = setting.numbers_of(|origin| !matches!(origin, Origin::OwnNumbers { .. }));
    if !shared.is_empty() {
        let same = t!(
            "setting-same-for-all",
            several = u8::from(shared.len() > 1),
            numbers = shared.join(", ")
        );
        for &way in setting.ways() {
            let advice = t!("setting-same-for-all-advice", way = way.name());
            warnings.push(warning(&[way], format!("{same} {advice}")));
        }
    }
    if setting.is_lan {
        warnings.push(warning(&[Way::Homework], t!("work-lan-warning")));
    }
    warnings
}

fn contents(site: &Site, setting: &SettingPage) -> Markup {
    let draft = &setting.draft;
    let specs = draft.specs();
    let mut lines = Vec::new();
    let mut points = 0;
    for (number, &task) in specs.iter().enumerate() {
        if !setting.dropped.contains(&number) {
            lines.push(task_line(number, task));
            points += u32::from(task.points);
        }
    }
    let facts = [
        t!("setting-tasks-count", count = lines.len()),
        t!("setting-points-count", count = points),
    ];
    let reading = setting.is_make_up().then(|| chapters(site, &specs));
    view! {
        <section class="setting-contents pane">
            {text("eyebrow", t!("work-genre", genre = draft.genre.name()))}
            <h2>{title_of(draft)}</h2>
            {note(facts.join(" · "))}
            <ol>{lines}</ol>
            {reading.into_markup()}
        </section>
    }
    .into_markup()
}

fn task_line(number: usize, task: TaskSpec) -> Markup {
    view! {
        <li>
            <b>{format!("{}.", number + 1)}</b>
            <span>{task_title(task)}</span>
            <small>{t!("setting-points-short", count = task.points)}</small>
        </li>
    }
    .into_markup()
}

fn chapters(site: &Site, tasks: &[TaskSpec]) -> Markup {
    let chapters = chapters_to_read(site.book(), tasks);
    if chapters.is_empty() {
        return ().into_markup();
    }
    let heading = t!(
        "setting-with-chapters",
        several = u8::from(chapters.len() > 1)
    );
    let links = chapters
        .iter()
        .map(|chapter| anchor(chapter.title.clone(), &chapter.path));
    let links: Vec<Markup> = links.collect();
    view! { <div class="setting-chapters">{note(heading)}{links}</div> }.into_markup()
}
