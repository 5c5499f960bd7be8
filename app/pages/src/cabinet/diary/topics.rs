//! What to practise: a pupil's weak places, the class's topic, and the rest of the course.

use exercises::{Section, Skill};
use gradebook::{Diary, Share, Topic};
use i18n::t;
use leptos::prelude::*;

use super::{
    Visit,
    commands::{PracticeCommand, Subject},
    frame::{Tab, calm, list, page, press, row_face, title},
    paths::DiaryTaskPath,
};
use crate::{
    Site,
    cabinet::topic_drawing::topic_drawing,
    forms::{folded, text},
    markup::{IntoMarkup, Markup},
};

const WEAK_SKILLS_SHOWN: usize = 3;

pub fn topics(site: &Site, visit: &Visit, diary: &Diary) -> Markup {
    let mut parts = vec![title(t!("diary-tab-practice"))];
    if diary.is_writing_a_test() {
        parts.push(paused(site));
        return page(site, visit, Tab::Practice, parts);
    }
    parts.push(text("diary-lead", t!("diary-practice-about")));
    parts.push(list(Some(t!("diary-weak")), weak_rows(site, diary)));
    let rows = |topics: Vec<Topic>| -> Vec<Markup> {
        let topics = topics.into_iter();
        topics.map(|topic| topic_row(site, diary, topic)).collect()
    };
    let current = Vec::from_iter(diary.current_topic());
    parts.push(list(Some(t!("diary-current")), rows(current)));
    let (own, others): (Vec<Topic>, Vec<Topic>) = Section::ALL
        .map(Topic::Course)
        .into_iter()
        .partition(|&topic| is_of_his_grade(visit, topic));
    parts.push(list(Some(t!("diary-grade-topics")), rows(own)));
    if !others.is_empty() {
        parts.push(folded(
            t!("diary-other-topics"),
            vec![list(None, rows(others))],
        ));
    }
    page(site, visit, Tab::Practice, parts)
}

pub(super) fn paused(site: &Site) -> Markup {
    let picture = topic_drawing(site, Topic::Course(Section::Outcomes));
    calm(picture, t!("diary-paused"), t!("diary-paused-about"))
}

/// A class whose name tells no grade of the course gets all of it.
fn is_of_his_grade(visit: &Visit, topic: Topic) -> bool {
    match (visit.class.grade(), topic) {
        (Some(grade), Topic::Course(section)) if Section::GRADES.contains(&grade) => {
            section.grade() == grade
        }
        _ => true,
    }
}

fn weak_rows(site: &Site, diary: &Diary) -> Vec<Markup> {
    let skills = diary.weak_skills().into_iter().take(WEAK_SKILLS_SHOWN);
    let mut rows: Vec<Markup> = skills.map(|skill| skill_row(site, diary, skill)).collect();
    let topics = diary.weak_topics().into_iter();
    rows.extend(topics.map(|topic| topic_row(site, diary, topic)));
    rows
}

pub(super) fn advised_rows(site: &Site, diary: &Diary) -> Vec<Markup> {
    let mut rows = weak_rows(site, diary);
    if let Some(topic) = diary.current_topic()
        && !diary.topic_share(topic).is_weak()
    {
        rows.push(topic_row(site, diary, topic));
    }
    rows
}

/// The one button of a pupil who has nothing to hand in.
pub(super) fn first_advice(visit: &Visit, diary: &Diary) -> Markup {
    let mut course = Section::ALL.into_iter().map(Topic::Course);
    let weakest = diary.weak_topics().into_iter().next();
    let topic = weakest
        .or(diary.current_topic())
        .or(course.find(|&topic| is_of_his_grade(visit, topic)));
    let button = topic.map(|topic| {
        let words = t!("diary-practise-topic", topic = topic.short_title());
        start(
            of_topic(topic),
            "button primary diary-wide",
            words.into_markup(),
        )
    });
    button.into_markup()
}

fn of_topic(topic: Topic) -> Subject {
    Subject {
        topic: topic.name().into(),
        ..Subject::default()
    }
}

pub(super) fn of_skill(skill: Skill) -> Subject {
    Subject {
        skill: skill.name().into(),
        ..Subject::default()
    }
}

pub(super) fn start(subject: Subject, class: &'static str, face: Markup) -> Markup {
    press(
        &DiaryTaskPath,
        &PracticeCommand::Start(subject),
        class,
        face,
    )
}

fn topic_row(site: &Site, diary: &Diary, topic: Topic) -> Markup {
    let share = diary.topic_share(topic);
    let picture = topic_drawing(site, topic);
    let face = row_face(picture, topic.title(), share_words(share), bars(share));
    start(of_topic(topic), "diary-row", face)
}

fn skill_row(site: &Site, diary: &Diary, skill: Skill) -> Markup {
    let share = diary.skill_share(skill);
    let picture = topic_drawing(site, Topic::of_skill(skill));
    let face = row_face(picture, skill.title(), share_words(share), bars(share));
    start(of_skill(skill), "diary-row", face)
}

fn share_words(share: Share) -> String {
    match share.percent() {
        Some(percent) => t!("diary-share", percent = percent),
        None => t!("diary-share-none"),
    }
}

/// Three rising bars, which repeat what the words say.
fn bars(share: Share) -> Markup {
    const FIRM_PERCENT: u32 = 80;
    let class = match share.percent() {
        None => "diary-bars",
        Some(_) if share.is_weak() => "diary-bars weak",
        Some(FIRM_PERCENT..) => "diary-bars firm",
        Some(_) => "diary-bars fair",
    };
    view! {
        <span class=class aria-hidden="true">
            <i></i>
            <i></i>
            <i></i>
        </span>
    }
    .into_markup()
}
