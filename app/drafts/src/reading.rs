//! What a pupil who missed a work should read.

use book::{Book, Page, SectionClass};
use live::{Origin, TaskSpec};

/// The chapters that teach these tasks, each once, in the order of the tasks.
pub fn chapters_to_read<'a>(book: &'a Book, tasks: &[TaskSpec]) -> Vec<&'a Page> {
    let mut chapters: Vec<&Page> = Vec::new();
    for &task in tasks {
        if let Some(chapter) = chapter_for(book, task)
            && chapters.iter().all(|listed| listed.path != chapter.path)
        {
            chapters.push(chapter);
        }
    }
    chapters
}

fn chapter_for(book: &Book, task: TaskSpec) -> Option<&Page> {
    if let Origin::Teachers { section, .. } = task.origin {
        return book.chapter_of(section?);
    }
    let skill = task.skill()?;
    let of_section = skill.section().and_then(|section| book.chapter_of(section));
    let practises_it = |chapter: &&Page| {
        let mut practice = chapter.tasks(SectionClass::Practice);
        practice.any(|task| task.skill == skill)
    };
    of_section.or_else(|| book.chapters().find(practises_it))
}
