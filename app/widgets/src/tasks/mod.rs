//! Tasks in a chapter, in the trainer and on paper.

mod attempt;
mod blank_boards;
mod chapter_task;
mod inputs;
mod pictures;
mod practice;
mod printed;
mod recent;
mod saved_progress;
mod session;
mod session_view;
mod skill_map;
mod stage;
mod task_view;
mod trainer;
mod words;
mod worksheets;

pub use self::{
    attempt::SentAnswer,
    blank_boards::BlankBoards,
    chapter_task::{ChapterTask, TextTask},
    pictures::task_diagram,
    trainer::Trainer,
    worksheets::{SheetContent, SheetPart, Worksheets},
};
pub(crate) use self::{
    practice::Practice,
    saved_progress::{load_progress, store_progress},
    stage::any_pictures,
    task_view::TaskView,
    words::ask_again,
};
pub use printed::{printed_key, printed_task};
