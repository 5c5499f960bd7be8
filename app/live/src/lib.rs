//! A lesson, a homework, a game and the queue for one as pure state machines.
//! Time is passed in, and nothing here is stored or sent.

mod answering;
mod assignment;
mod attempt;
mod class;
mod desk;
mod experiment;
mod ids;
mod lesson;
mod nickname;
mod participation;
mod queue;
mod rating;
mod results;
mod sharing;
mod table;
mod task_spec;
mod task_state;
mod timed_test;
mod work;

pub use answering::{AnswerRuling, LONGEST_WRITTEN_ANSWER, NumberedTask, Sitting};
pub use assignment::{Assignment, Genre, Mode, WorkKind};
pub use attempt::{Attempt, NamedSlip};
pub use class::{Class, DAYS_COPIES_LAST, ListedNames, Pupil, aliases, in_order_of};
pub use desk::{Action, Desk, Scene, TestAction};
pub use experiment::{
    Contribution, DeskTrials, Experiment, ExperimentAtDesk, MOST_TRIALS_SHOWN, NotATrial, Trial,
    TrialChange, pooled_trials, written_trials,
};
pub use ids::{AccountId, ClassId, DraftId, GameId, PupilId, WorkId, from_text};
pub use lesson::{LessonCommand, NotALesson};
pub use nickname::{RESERVED_NICKNAMES, is_valid_nickname};
pub use participation::Participation;
pub use queue::{Queue, Seeking};
pub use rating::{GameResult, Player, RatedGame, Rating, RatingChange};
pub use results::{CommonSlip, PupilResult, Results, Success, TaskResult};
pub use sharing::{CannotShare, Sharer, may_share};
pub use table::{
    Accepted, BotMove, BotTurn, Ending, Game, GameView, GuestId, Pace, Person, ReleasedGame,
    ReplayStep, Request, Seat, Table, TableRefusal,
};
pub use task_spec::{Origin, TaskSpec};
pub use task_state::{LastAnswer, TaskState, TeachersRuling};
pub use timed_test::{ADDED_MINUTES, TestPhase, TestWindow, minutes_in};
pub use work::{OwnTasks, Poll, ShortLevel, ShownGame, Stage, Thresholds, Work, WorkState};

/// Since 1970, by the server's clock.
pub type Millis = i64;
