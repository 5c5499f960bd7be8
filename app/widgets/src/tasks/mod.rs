//! Tasks in a chapter, in the trainer and on paper.

mod attempt;
mod badges;
mod blank_boards;
mod calendar;
mod chapter_task;
mod daily_puzzle;
mod exam_plan;
mod exam_state;
mod exam_view;
mod inputs;
mod onward;
mod pictures;
mod practice;
mod printed;
mod progress_file;
mod puzzle;
mod reading;
mod recent;
mod saved_progress;
mod session;
mod session_view;
mod skill_map;
mod stage;
mod start_card;
mod summary;
mod summary_view;
mod syllabus;
mod task_view;
mod trainer;
mod words;
mod worksheets;

pub use self::{
    attempt::SentAnswer,
    blank_boards::BlankBoards,
    chapter_task::{ChapterTask, CourseTask, TextTask},
    daily_puzzle::DailyPuzzle,
    exam_plan::EXAM_LEVEL,
    exam_view::ExamPractice,
    pictures::task_diagram,
    syllabus::{Syllabus, SyllabusChapter, SyllabusExercise},
    trainer::Trainer,
    worksheets::{SheetContent, SheetPart, Worksheets},
};
pub(crate) use self::{
    practice::Practice,
    saved_progress::{load_progress, store_progress},
    stage::any_pictures,
    task_view::TaskView,
    words::{ask_again, joined_markup},
};
pub use printed::{printed_key, printed_task};
