use exercises::{Skill, Task};

use super::{Html, Story, WhyProblem, figure::Figure, lesson::Lesson};

pub(super) const WORDS_A_MINUTE: usize = 170;

#[derive(Clone)]
pub struct Page {
    pub path: String,
    pub title: String,
    pub description: String,
    pub lead: Option<Html>,
    /// What stands under the picture on the book's map.
    pub short_title: Option<String>,
    /// A small drawing, which says nothing to a screen reader.
    pub picture: Option<Html>,
    /// An appendix has no number, and stands beside the path.
    pub is_appendix: bool,
    /// The section of the school course that it teaches.
    pub course_section: Option<exercises::Section>,
    pub moved: Vec<MovedAnchor>,
    pub lesson: Option<Lesson>,
    pub sections: Vec<Section>,
    pub footnotes: Vec<Html>,
    /// Pages with a smaller one come first.
    pub(crate) order: i64,
}

/// An anchor that links may still name, though what it marked is now elsewhere.
#[derive(Clone)]
pub struct MovedAnchor {
    pub id: String,
    pub address: String,
}

#[derive(Clone, Default)]
pub struct Section {
    /// `None` for the text above the first heading.
    pub heading: Option<Heading>,
    pub blocks: Vec<Block>,
    /// What the reader sees, without markup or answers.
    pub text: String,
}

#[derive(Clone)]
pub struct Heading {
    pub id: String,
    pub title: String,
    pub class: Option<SectionClass>,
}

/// What a section is for, if it is not ordinary text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SectionClass {
    Summary,
    Sources,
    Practice,
    /// The short test that ends a lesson.
    Exit,
    Homework,
}

#[derive(Clone)]
pub enum Block {
    /// Paragraphs, lists and the like, each whole.
    Prose(Vec<Html>),
    Figure(Figure),
    Exercise(Exercise),
    Generated(Generated),
    Story(Story),
    Problem(WhyProblem),
    /// A rule across the page, at which a chapter starts a new step.
    Rule {
        /// How many words of the section stand above it.
        words_before: usize,
    },
}

/// A task that the author wrote out.
#[derive(Clone)]
pub struct Exercise {
    pub id: String,
    pub number: usize,
    pub task: Task,
}

/// A task made from a seed.
#[derive(Clone)]
pub struct Generated {
    pub id: String,
    pub number: usize,
    pub skill: Skill,
    pub level: u8,
    pub seed: u32,
}

impl SectionClass {
    pub(crate) const ALL: [Self; 5] = [
        Self::Summary,
        Self::Sources,
        Self::Practice,
        Self::Exit,
        Self::Homework,
    ];

    /// As an author writes it after a heading, and as the page's CSS class.
    pub fn name(self) -> &'static str {
        match self {
            Self::Summary => "summary",
            Self::Sources => "sources",
            Self::Practice => "practice",
            Self::Exit => "exit",
            Self::Homework => "homework",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|class| class.name() == name)
    }
}

impl Section {
    /// `None` for an ordinary section.
    pub fn class(&self) -> Option<SectionClass> {
        self.heading.as_ref()?.class
    }
}

impl Page {
    /// The generated tasks of the sections of one class. All of a chapter's are its practice.
    pub fn tasks(&self, class: SectionClass) -> impl Iterator<Item = &Generated> {
        self.sections
            .iter()
            .filter(move |section| self.class_of_tasks_in(section) == Some(class))
            .flat_map(|section| &section.blocks)
            .filter_map(|block| match block {
                Block::Generated(task) => Some(task),
                _ => None,
            })
    }

    fn class_of_tasks_in(&self, section: &Section) -> Option<SectionClass> {
        if self.lesson.is_some() {
            section.class()
        } else {
            Some(SectionClass::Practice)
        }
    }

    /// Whether there are tasks to print a worksheet from.
    pub fn has_paper(&self) -> bool {
        self.tasks(SectionClass::Practice).next().is_some()
    }

    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.sections.iter().flat_map(|section| &section.blocks)
    }

    pub fn words(&self) -> usize {
        self.sections
            .iter()
            .map(|section| section.text.split_whitespace().count())
            .sum()
    }

    /// Reading time, with half a minute to try each figure.
    pub fn minutes(&self) -> usize {
        let figures = self
            .blocks()
            .filter(|block| matches!(block, Block::Figure(_)))
            .count();
        let figures_as_words = figures * WORDS_A_MINUTE / 2;
        (self.words() + figures_as_words).div_ceil(WORDS_A_MINUTE)
    }
}
