//! What the query string asks of the bank. Whatever it does not understand is left out.

use book::{Block, Book, SectionClass};
use drafts::{BankTask, Draft, Source};
use exercises::{Exam, Section, Skill};
use gradebook::Topic;
use i18n::t;
use url::form_urlencoded;

pub(super) const TAB: &str = "razdel";
pub(super) const TOPIC: &str = "tema";
pub(super) const SKILL: &str = "vid";
pub(super) const LEVEL: &str = "trudnost";
pub(super) const WORDS: &str = "q";
pub(super) const PAGE: &str = "urok";
pub(super) const PART: &str = "chast";
const COUNT: &str = "skolko";
const REDRAWN: &str = "zadacha";
const REPLACED: &str = "vmesto";

pub(super) const CARDS_AT_A_TIME: usize = 12;
pub const MOST_CARDS: usize = 600;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tab {
    Grade(u8),
    Exam(Exam),
    Games,
    Own,
}

impl Tab {
    pub(super) fn all() -> Vec<Self> {
        let mut tabs = Vec::from(Section::GRADES.map(Self::Grade));
        tabs.extend(Exam::ALL.map(Self::Exam));
        tabs.extend([Self::Games, Self::Own]);
        tabs
    }

    pub(super) fn of_topic(topic: Topic) -> Self {
        match topic {
            Topic::Course(section) => Self::Grade(section.grade()),
            Topic::Games(_) => Self::Games,
        }
    }

    pub(super) fn name(self) -> String {
        match self {
            Self::Grade(grade) => grade.to_string(),
            Self::Exam(Exam::Oge) => "oge".into(),
            Self::Exam(Exam::Ege) => "ege".into(),
            Self::Games => "igry".into(),
            Self::Own => "moi".into(),
        }
    }

    pub(super) fn title(self) -> String {
        match self {
            Self::Grade(grade) => t!("course-grade", grade = grade),
            _ => t!("builder-tab", tab = self.name()),
        }
    }

    fn has(self, skill: Skill) -> bool {
        match self {
            Self::Exam(exam) => skill.exams().contains(&exam),
            _ => self == Self::of_topic(Topic::of_skill(skill)),
        }
    }

    pub(super) fn topics(self) -> Vec<Topic> {
        let mut topics = Topic::all();
        topics.retain(|topic| topic.skills().any(|skill| self.has(skill)));
        topics
    }
}

#[derive(Clone, Default)]
pub struct BankQuery {
    pub(super) tab: Option<Tab>,
    pub(super) topic: Option<Topic>,
    pub(super) skill: Option<Skill>,
    pub(super) level: Option<u8>,
    /// A search looks through the whole bank, whatever the tab.
    pub(super) words: String,
    pub(super) count: usize,
    /// A card to show with other numbers.
    pub(super) redrawn: Option<BankTask>,
    /// The card in whose place it stands.
    pub(super) replaced: Option<BankTask>,
    /// The page whose tasks to copy.
    page: Option<String>,
    copies_homework: bool,
}

impl BankQuery {
    pub fn parse(text: &str) -> Self {
        let mut query = Self::default();
        for (name, value) in form_urlencoded::parse(text.as_bytes()) {
            match name.as_ref() {
                TAB => query.tab = Tab::all().into_iter().find(|tab| tab.name() == value),
                TOPIC => query.topic = Topic::named(&value),
                SKILL => query.skill = value.parse().ok(),
                LEVEL => query.level = (1..=Skill::LEVELS).find(|level| level.to_string() == value),
                WORDS => query.words = value.trim().into(),
                COUNT => query.count = value.parse().unwrap_or(0),
                REDRAWN => query.redrawn = BankTask::named(&value),
                REPLACED => query.replaced = BankTask::named(&value),
                PAGE => query.page = Some(value.into()),
                PART => query.copies_homework = value == SectionClass::Homework.name(),
                _ => {}
            }
        }
        query
    }

    /// Begins with `?`, so it leads to the page that it stands on.
    pub(super) fn link(&self) -> String {
        let fields = [
            (TAB, self.tab.map(Tab::name)),
            (TOPIC, self.topic.map(|topic| topic.name().into())),
            (SKILL, self.skill.map(String::from)),
            (LEVEL, self.level.map(|level| level.to_string())),
            (WORDS, self.is_search().then(|| self.words.clone())),
            (COUNT, (self.count > 0).then(|| self.count.to_string())),
            (REDRAWN, self.redrawn.map(BankTask::name)),
            (REPLACED, self.replaced.map(BankTask::name)),
        ];
        let mut text = form_urlencoded::Serializer::new(String::new());
        for (name, value) in fields {
            if let Some(value) = value {
                text.append_pair(name, &value);
            }
        }
        format!("?{}", text.finish())
    }

    /// Another part of the bank, at the same level.
    pub(super) fn moved_to(&self, tab: Tab, topic: Option<Topic>) -> Self {
        Self {
            tab: Some(tab),
            topic,
            level: self.level,
            ..Self::default()
        }
    }

    /// With nothing chosen, the bank opens where the draft's tasks are from.
    pub(super) fn or_near(mut self, draft: &Draft) -> Self {
        if self.tab.is_none() && self.topic.is_none() {
            self.topic = draft.tasks.iter().rev().find_map(|task| match task.source {
                Source::Bank(task) => Some(Topic::of_skill(task.skill)),
                Source::Own(_) => None,
            });
        }
        self
    }

    pub(super) fn is_search(&self) -> bool {
        !self.words.is_empty()
    }

    pub fn asks_for_own_tasks(&self) -> bool {
        self.tab == Some(Tab::Own) && !self.is_search()
    }

    pub fn asks_for_copy(&self) -> bool {
        self.page.is_some()
    }

    /// `None` if there is no such page, or it has no such tasks.
    pub fn copy(&self, book: &Book) -> Option<Draft> {
        Draft::of_page(book.page(self.page.as_ref()?)?, self.copied_class())
    }

    /// A draft cannot hold the questions that a lesson's author wrote out. `None` if there are none.
    pub(super) fn left_out_note(&self, book: &Book) -> Option<String> {
        let sections = book.page(self.page.as_ref()?)?.sections.iter();
        let copied = sections.filter(|section| {
            let is_homework = section.class() == Some(SectionClass::Homework);
            is_homework == self.copies_homework
        });
        let blocks = copied.flat_map(|section| &section.blocks);
        let count = blocks
            .filter(|block| matches!(block, Block::Exercise(_)))
            .count();
        (count > 0).then(|| t!("builder-left-out", count = count))
    }

    fn copied_class(&self) -> SectionClass {
        if self.copies_homework {
            SectionClass::Homework
        } else {
            SectionClass::Practice
        }
    }

    pub fn replaced(&self) -> Option<BankTask> {
        self.replaced
    }

    pub(super) fn shown_count(&self) -> usize {
        self.count.clamp(CARDS_AT_A_TIME, MOST_CARDS)
    }

    pub(super) fn shown_tab(&self) -> Tab {
        let tab = self.tab.or(self.topic.map(Tab::of_topic));
        tab.unwrap_or(Tab::Grade(Section::GRADES[0]))
    }

    /// An exam opens on all its topics at once, and any other tab on its first.
    pub(super) fn shown_topic(&self) -> Option<Topic> {
        let tab = self.shown_tab();
        let topics = tab.topics();
        let chosen = self.topic.filter(|topic| topics.contains(topic));
        match tab {
            Tab::Exam(_) => chosen,
            _ => chosen.or(topics.first().copied()),
        }
    }

    /// Of the shown tab and topic. Those that a game lends to the course come last.
    pub(super) fn skills(&self) -> Vec<Skill> {
        let tab = self.shown_tab();
        let topic = self.shown_topic();
        let is_of_topic = |skill| topic.is_none_or(|topic| topic == Topic::of_skill(skill));
        let is_shown = |&skill: &Skill| tab.has(skill) && is_of_topic(skill);
        let mut skills: Vec<Skill> = Skill::all().filter(is_shown).collect();
        skills.sort_by_key(|skill| !skill.has_course_words());
        skills
    }
}
