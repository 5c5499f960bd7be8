//! A pupil's tasks: which is open, what is typed into each, and which answers are on their way.

use live::{Action, TaskState};
use serde::{Deserialize, Serialize};

/// The open task and the text typed into each, which outlive a reload.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredDrafts", into = "StoredDrafts")]
pub(super) struct Drafts {
    /// A task's number.
    open: usize,
    texts: Vec<Draft>,
}

#[derive(Clone, Debug, PartialEq)]
struct Draft {
    task: usize,
    text: String,
}

/// As the browser keeps them: `[open, [[task, text], …]]`.
type StoredDrafts = (usize, Vec<(usize, String)>);

impl From<StoredDrafts> for Drafts {
    fn from((open, texts): StoredDrafts) -> Self {
        let texts = texts
            .into_iter()
            .map(|(task, text)| Draft { task, text })
            .collect();
        Self { open, texts }
    }
}

impl From<Drafts> for StoredDrafts {
    fn from(drafts: Drafts) -> Self {
        let texts = drafts
            .texts
            .into_iter()
            .map(|draft| (draft.task, draft.text))
            .collect();
        (drafts.open, texts)
    }
}

#[derive(Clone, Copy, PartialEq)]
struct AnswerOnItsWay {
    task: usize,
    attempt: usize,
}

pub(super) enum Event {
    /// The server's newest tasks.
    Snapshot(Vec<TaskState>),
    /// What [`DeskState::drafts`] gave before the page was reloaded.
    Restored(Drafts),
    /// With the task's number.
    Opened(usize),
    Typed(String),
    Answered(String),
    /// The server counted no attempt, and gave the id of a message that says why.
    Unclear(String),
    Disputed,
}

pub(super) struct DeskState {
    /// Never empty.
    tasks: Vec<TaskState>,
    drafts: Drafts,
    /// Each is on its way until a snapshot counts its attempt.
    sent: Vec<AnswerOnItsWay>,
    unclear: Option<String>,
}

impl DeskState {
    /// Opens the first task that can still be answered. `None` if there are no tasks.
    pub(super) fn new(tasks: Vec<TaskState>) -> Option<Self> {
        let unfinished = tasks.iter().find(|task| !task.is_closed());
        let open = unfinished.or(tasks.first())?.number;
        Some(Self {
            tasks,
            drafts: Drafts {
                open,
                texts: Vec::new(),
            },
            sent: Vec::new(),
            unclear: None,
        })
    }

    /// Returns what to send to the server.
    pub(super) fn update(&mut self, event: Event) -> Option<Action> {
        match event {
            Event::Snapshot(tasks) => self.receive(tasks),
            Event::Restored(drafts) => self.drafts = drafts,
            Event::Opened(number) => self.open(number),
            Event::Typed(text) => self.keep_draft(text),
            Event::Answered(typed) => return self.answer(typed),
            Event::Unclear(message_id) => {
                self.sent.clear();
                self.unclear = Some(message_id);
            }
            Event::Disputed => {
                let task = self.task().number;
                return Some(Action::Dispute { task });
            }
        }
        None
    }

    fn receive(&mut self, tasks: Vec<TaskState>) {
        // The lesson has moved on, and these tasks are about to leave the screen.
        if tasks.is_empty() {
            return;
        }
        let before = self.task().clone();
        self.tasks = tasks;
        if *self.task() != before {
            self.unclear = None;
        }
    }

    fn open(&mut self, number: usize) {
        if number != self.task().number {
            self.unclear = None;
        }
        self.drafts.open = number;
    }

    fn keep_draft(&mut self, text: String) {
        let task = self.drafts.open;
        self.drafts.texts.retain(|draft| draft.task != task);
        self.drafts.texts.push(Draft { task, text });
    }

    fn answer(&mut self, typed: String) -> Option<Action> {
        let task = self.task();
        let is_repeated = task
            .last
            .as_ref()
            .is_some_and(|last| last.read_as == typed.trim());
        if task.is_closed() || is_repeated || self.is_sending() {
            return None;
        }
        let answer = self.next_answer();
        self.sent.push(answer);
        Some(Action::Answer {
            task: answer.task,
            attempt: answer.attempt,
            typed,
        })
    }

    fn next_answer(&self) -> AnswerOnItsWay {
        AnswerOnItsWay {
            task: self.task().number,
            attempt: self.task().used,
        }
    }

    /// The open task, or the first if the teacher has dropped that one.
    pub(super) fn task(&self) -> &TaskState {
        let open = self
            .tasks
            .iter()
            .find(|task| task.number == self.drafts.open);
        open.unwrap_or(&self.tasks[0])
    }

    /// The number of another task that can still be answered: a later one, if there is any.
    pub(super) fn next_task(&self) -> Option<usize> {
        let open = self.task().number;
        let unfinished = self.tasks.iter().filter(|task| !task.is_closed());
        let mut numbers = unfinished.map(|task| task.number);
        let later = numbers.clone().find(|&number| number > open);
        later.or(numbers.find(|&number| number < open))
    }

    pub(super) fn drafts(&self) -> &Drafts {
        &self.drafts
    }

    /// What was last typed into the open task.
    pub(super) fn draft(&self) -> &str {
        let draft = self
            .drafts
            .texts
            .iter()
            .find(|draft| draft.task == self.drafts.open);
        draft.map_or("", |draft| draft.text.as_str())
    }

    pub(super) fn is_sending(&self) -> bool {
        self.sent.contains(&self.next_answer())
    }

    /// The id of the message about an answer that was not counted.
    pub(super) fn unclear(&self) -> Option<&str> {
        self.unclear.as_deref()
    }

    pub(super) fn may_dispute(&self) -> bool {
        let task = self.task();
        task.used > 0 && !task.is_solved && !task.is_disputed && task.ruling.is_none()
    }
}

#[cfg(test)]
mod tests {
    use exercises::{Marks, Skill};
    use live::LastAnswer;

    use super::*;

    /// A task of two attempts, with `used` of them spent on the answer 7.
    fn task(number: usize, used: usize) -> TaskState {
        let skill: Skill = "running-count".parse().unwrap();
        let last = LastAnswer {
            read_as: "7".into(),
            advice: None,
        };
        TaskState {
            number,
            prompt: skill.task(1, 0).prompt,
            used,
            allowed: 2,
            is_solved: false,
            is_extra: false,
            is_disputed: false,
            ruling: None,
            last: (used > 0).then_some(last),
            marks: Marks::default(),
            solution: None,
        }
    }

    fn desk(tasks: &[TaskState]) -> DeskState {
        DeskState::new(tasks.to_vec()).unwrap()
    }

    fn answer(desk: &mut DeskState, typed: &str) -> Option<Action> {
        desk.update(Event::Answered(typed.into()))
    }

    #[test]
    fn an_answer_carries_its_task_and_attempt() {
        let mut desk = desk(&[task(0, 2), task(1, 1)]);
        let expected = Action::Answer {
            task: 1,
            attempt: 1,
            typed: "8".into(),
        };
        assert_eq!(answer(&mut desk, "8"), Some(expected));
    }

    #[test]
    fn a_second_answer_waits_until_the_first_is_marked() {
        let mut desk = desk(&[task(0, 0)]);
        answer(&mut desk, "7");
        assert!(desk.is_sending());
        assert_eq!(answer(&mut desk, "8"), None);

        desk.update(Event::Snapshot(vec![task(0, 1)]));
        assert!(answer(&mut desk, "8").is_some());
    }

    #[test]
    fn the_same_wrong_answer_is_not_sent_again() {
        assert_eq!(answer(&mut desk(&[task(0, 1)]), " 7 "), None);
    }

    #[test]
    fn a_closed_task_takes_no_answer() {
        assert_eq!(answer(&mut desk(&[task(0, 2)]), "8"), None);
    }

    #[test]
    fn an_unclear_answer_can_be_typed_again_and_its_note_goes_with_the_next_mark() {
        let mut desk = desk(&[task(0, 0)]);
        answer(&mut desk, "?");
        desk.update(Event::Unclear("desk-same-answer".into()));
        assert!(answer(&mut desk, "7").is_some());
        assert_eq!(desk.unclear(), Some("desk-same-answer"));

        desk.update(Event::Snapshot(vec![task(0, 1)]));
        assert_eq!(desk.unclear(), None);
    }

    #[test]
    fn each_task_keeps_its_draft_across_a_reload() {
        let tasks = [task(0, 0), task(1, 0)];
        let mut before = desk(&tasks);
        before.update(Event::Typed("12".into()));
        before.update(Event::Opened(1));
        before.update(Event::Typed("3".into()));
        let stored = serde_json::to_string(before.drafts()).unwrap();
        assert_eq!(stored, r#"[1,[[0,"12"],[1,"3"]]]"#);

        let mut after = desk(&tasks);
        after.update(Event::Restored(serde_json::from_str(&stored).unwrap()));
        assert_eq!(after.draft(), "3");
        after.update(Event::Opened(0));
        assert_eq!(after.draft(), "12");
    }

    #[test]
    fn the_next_task_passes_over_closed_ones_and_goes_round() {
        let mut desk = desk(&[task(0, 0), task(1, 2), task(2, 0)]);
        assert_eq!(desk.next_task(), Some(2));
        desk.update(Event::Opened(2));
        assert_eq!(desk.next_task(), Some(0));
    }

    #[test]
    fn a_dropped_task_gives_way_to_the_first() {
        let mut desk = desk(&[task(0, 0), task(1, 0)]);
        desk.update(Event::Opened(1));
        desk.update(Event::Snapshot(vec![task(0, 0)]));
        assert_eq!(desk.task().number, 0);
    }
}
