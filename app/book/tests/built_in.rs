//! The book that comes with the program.

use book::{Block, Book, Files, SectionClass};

fn built_in_book() -> Book {
    book::load(&Files::built_in()).unwrap_or_else(|problems| panic!("{problems}"))
}

#[test]
fn every_claim_is_true() {
    book::check(&Files::built_in()).unwrap_or_else(|problems| panic!("{problems}"));
}

#[test]
fn each_chapter_has_enough_text_figures_and_tasks() {
    for chapter in built_in_book().chapters() {
        let figures = chapter
            .blocks()
            .filter(|block| matches!(block, Block::Figure(_)))
            .count();
        let tasks = chapter.tasks(SectionClass::Practice).count();
        assert!(chapter.words() >= 600, "{}", chapter.path);
        assert!(figures >= 2, "{}", chapter.path);
        assert!((3..=5).contains(&tasks), "{}", chapter.path);
    }
}

#[test]
fn each_chapter_has_a_summary_and_sources() {
    for chapter in built_in_book().chapters() {
        for class in [SectionClass::Summary, SectionClass::Sources] {
            let mut sections = chapter.sections.iter();
            let has_section = sections.any(|section| section.class() == Some(class));
            assert!(has_section, "{}: {class:?}", chapter.path);
        }
    }
}

#[test]
fn there_are_at_least_six_lessons() {
    assert!(built_in_book().teaching.len() >= 6);
}

#[test]
fn each_lesson_has_slides() {
    for lesson in built_in_book().teaching {
        let slides = lesson
            .sections
            .iter()
            .filter(|section| section.class().is_none());
        assert!(slides.count() >= 3, "{}", lesson.path);
    }
}

#[test]
fn each_lesson_has_a_worksheet_an_exit_ticket_and_homework() {
    for lesson in built_in_book().teaching {
        for class in [
            SectionClass::Practice,
            SectionClass::Exit,
            SectionClass::Homework,
        ] {
            assert!(
                lesson.tasks(class).count() >= 3,
                "{}: {class:?}",
                lesson.path
            );
        }
    }
}
