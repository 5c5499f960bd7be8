//! Adding a column for oral answers, and changing any column.

use drafts::HIGHEST_WEIGHT;
use exercises::Section;
use gradebook::{Span, Topic, date_at};
use i18n::{message, t};
use live::{Class, Millis, Work, WorkKind};

use super::{
    commands::{ColumnCommand, ColumnSettings},
    journal_trail,
    paths::{ColumnPath, NewColumnPath},
    sheet_page,
};
use crate::{
    Site,
    cabinet::paths::{PointsPath, WorkPath},
    forms::{
        Choice, InputKind, Part, button, content, field, folded, form, input, link, primary_button,
        row, select, text,
    },
    markup::Markup,
};

/// `topic` is the one that the class is likely to be at.
pub fn new_column_page(
    site: &Site,
    class: &Class,
    span: Span,
    topic: Option<Topic>,
    now: Millis,
) -> Markup {
    let settings = ColumnSettings {
        title: t!("journal-oral-title"),
        date: date_at(now, class.zone).to_string(),
        weight: "1".into(),
        topic: topic.map(Topic::name).unwrap_or_default().into(),
    };
    let mut fields = fields(&settings, true);
    let save = ColumnCommand::Save(settings);
    fields.push(primary_button(t!("journal-add-column-button"), &save));
    let parts = vec![
        text("quiet", t!("journal-new-column-advice")),
        form(&NewColumnPath { class: class.id }, fields),
    ];
    let trail = journal_trail(class, span);
    sheet_page(site, &t!("journal-new-column"), trail, parts)
}

pub fn column_page(site: &Site, class: &Class, span: Span, work: &Work) -> Markup {
    let assignment = &work.state.assignment;
    let is_oral = work.state.kind() == WorkKind::Oral;
    let path = ColumnPath { work: work.id };
    let topic = assignment.section.map(Section::name);
    let settings = ColumnSettings {
        title: work.title.clone(),
        date: date_at(work.created, class.zone).to_string(),
        weight: assignment.weight.to_string(),
        topic: topic.unwrap_or_default().into(),
    };
    let mut fields = fields(&settings, is_oral);
    let save = ColumnCommand::Save(settings);
    fields.push(primary_button(t!("journal-save"), &save));
    let parts = if is_oral {
        vec![form(&path, fields), erasure(&path)]
    } else {
        let work = work.id;
        let links = vec![
            link(t!("journal-open-work"), WorkPath { work }),
            link(t!("journal-enter-points"), PointsPath { work }),
        ];
        vec![row(links), form(&path, fields)]
    };
    sheet_page(site, &work.title, journal_trail(class, span), parts)
}

fn fields(settings: &ColumnSettings, has_topic: bool) -> Vec<Part> {
    let weight = |weight: u8| Choice::new(weight, t!("journal-weight-choice", weight = weight));
    let mut fields = vec![
        input(
            message!("journal-column-title"),
            field!(ColumnSettings, title),
            InputKind::Text,
            &settings.title,
        ),
        input(
            message!("journal-column-date"),
            field!(ColumnSettings, date),
            InputKind::Date,
            &settings.date,
        ),
        select(
            message!("journal-weight"),
            field!(ColumnSettings, weight),
            (0..=HIGHEST_WEIGHT).map(weight).collect(),
            &settings.weight,
        ),
    ];
    if has_topic {
        let mut topics = vec![Choice::new("", t!("journal-no-topic"))];
        for section in Section::ALL {
            topics.push(Choice::new(section.name(), Topic::Course(section).title()));
        }
        fields.push(select(
            message!("journal-column-topic"),
            field!(ColumnSettings, topic),
            topics,
            &settings.topic,
        ));
    }
    fields
}

fn erasure(path: &ColumnPath) -> Markup {
    let question = vec![
        content(text("", t!("journal-erase-question"))),
        button(t!("journal-erase-answer"), &ColumnCommand::Erase),
    ];
    folded(t!("journal-erase-column"), vec![form(path, question)])
}
