//! The page that archives a year and moves the classes up.

use std::collections::BTreeMap;

use gradebook::{ArchivedYear, Fate, OpenYear, SchoolYear, next_name};
use i18n::{message, t};
use leptos::prelude::*;
use live::{Class, ClassId, from_text};
use serde::{Deserialize, Serialize};

use crate::{
    Site,
    cabinet::{
        dates::year_title,
        page,
        paths::{JournalPath, NewYearPath},
    },
    forms::{
        Choice, Command, Field, InputKind, Part, anchor, button, card, content, form, hidden,
        hidden_fields, input, primary_button, row_of_parts, select, text,
    },
    markup::{IntoMarkup, Markup},
};

const FATES: [Fate; 3] = [Fate::MovesUp, Fate::Leaves, Fate::Stays];

#[derive(Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum NewYearCommand {
    Archive(Plans),
    /// Gives a class back the name that it had in that year.
    Reopen {
        #[serde(deserialize_with = "from_text")]
        class: ClassId,
        #[serde(deserialize_with = "from_text")]
        year: i16,
    },
}

impl Command for NewYearCommand {}

/// Three fields for each class.
#[derive(Default, Serialize, Deserialize)]
pub struct Plans {
    #[serde(flatten)]
    fields: BTreeMap<String, String>,
}

impl Plans {
    /// A form that was made for another year, as in a stale tab, changes nothing.
    pub fn fate(&self, class: ClassId, year: SchoolYear) -> Fate {
        if self.value(&year_field(class)) != year.0.to_string() {
            return Fate::Stays;
        }
        let chosen = self.value(&fate_field(class));
        let fate = FATES.into_iter().find(|&fate| fate_name(fate) == chosen);
        fate.unwrap_or(Fate::Stays)
    }

    pub fn new_name(&self, class: ClassId) -> &str {
        self.value(&name_field(class))
    }

    fn value(&self, field: &Field) -> &str {
        self.fields.get(field.name()).map_or("", String::as_str)
    }
}

fn year_field(class: ClassId) -> Field {
    Field::named(format!("year{class}"))
}

fn fate_field(class: ClassId) -> Field {
    Field::named(format!("fate{class}"))
}

fn name_field(class: ClassId) -> Field {
    Field::named(format!("name{class}"))
}

fn fate_name(fate: Fate) -> &'static str {
    match fate {
        Fate::MovesUp => "up",
        Fate::Leaves => "leave",
        Fate::Stays => "stay",
    }
}

pub struct ClassYears {
    pub class: Class,
    pub open: Option<OpenYear>,
    pub last_archived: Option<ArchivedYear>,
}

pub fn new_year(site: &Site, classes: &[ClassYears]) -> Markup {
    let mut parts = Vec::new();
    let archived: Vec<Markup> = classes.iter().filter_map(archived_row).collect();
    let rows: Vec<Part> = classes.iter().filter_map(plan_row).collect();
    let is_all_settled = classes
        .iter()
        .filter_map(|class| class.open)
        .all(|open| open.usual_fate == Fate::Stays);
    if !rows.is_empty() {
        parts.push(plans_card(rows));
    }
    if !archived.is_empty() {
        // Just after archiving, what was done comes first.
        let place = if is_all_settled { 0 } else { parts.len() };
        parts.insert(place, card(t!("years-archived"), archived));
    }
    if parts.is_empty() {
        parts.push(text("", t!("years-no-classes")));
    }
    let body = view! { <div class="new-year">{parts}</div> }.into_markup();
    page(site, &t!("years-title"), Vec::new(), vec![body])
}

fn plans_card(mut rows: Vec<Part>) -> Markup {
    let archive = NewYearCommand::Archive(Plans::default());
    rows.push(primary_button(t!("years-archive"), &archive));
    let parts = vec![text("", t!("years-lead")), form(&NewYearPath, rows)];
    card(t!("years-plans"), parts)
}

fn plan_row(years: &ClassYears) -> Option<Part> {
    let class = &years.class;
    let open = years.open?;
    let choice =
        |fate: Fate| Choice::new(fate_name(fate), t!("years-fate", fate = fate_name(fate)));
    let state = t!(
        "years-open-year",
        year = year_title(open.year),
        running = u8::from(open.is_running)
    );
    Some(row_of_parts(vec![
        content(heading(&class.name, state)),
        hidden(year_field(class.id), open.year.0),
        select(
            message!("years-what"),
            fate_field(class.id),
            FATES.map(choice).into(),
            fate_name(open.usual_fate),
        ),
        input(
            message!("years-new-name"),
            name_field(class.id),
            InputKind::Text,
            &next_name(class),
        ),
    ]))
}

fn archived_row(years: &ClassYears) -> Option<Markup> {
    let class = &years.class;
    let archived = years.last_archived.as_ref()?;
    let state = t!(
        "years-outcome",
        name = &class.name,
        left = u8::from(class.is_archived)
    );
    let journal = format!(
        "{}?god={}",
        JournalPath { class: class.id },
        archived.year.0
    );
    let reopen = NewYearCommand::Reopen {
        class: class.id,
        year: archived.year.0,
    };
    let parts = vec![
        content(heading(&archived.name, state)),
        content(anchor(
            t!("years-journal", year = year_title(archived.year)),
            journal,
        )),
        hidden_fields(&reopen),
        button(t!("years-reopen"), &reopen),
    ];
    Some(form(&NewYearPath, parts))
}

fn heading(name: &str, state: String) -> Markup {
    view! {
        <p class="year-class">
            <b>{name.to_string()}</b>
            <span>{state}</span>
        </p>
    }
    .into_markup()
}
