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

impl Drafts {
    fn text(&self, task: usize) -> Option<&str> {
        let draft = self.texts.iter().find(|draft| draft.task == task)?;
        Some(&draft.text)
    }

    fn forget(&mut self, task: usize) {
        self.texts.retain(|draft| draft.task != task);
    }
}

struct AnswerOnItsWay {
    task: usize,
    attempt: usize,
    /// What the field held, which for cells marked on a grid is not what was sent.
    text: String,
}

/// An answer that the server did not count.
struct Refused {
    task: usize,
    message_id: String,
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
    /// In a test: the time is up, or the pupil is leaving the task or the page.
    SaveAll,
}

pub(super) struct DeskState {
    /// Never empty.
    tasks: Vec<TaskState>,
    drafts: Drafts,
    /// Each is on its way until a snapshot counts its attempt.
    sent: Vec<AnswerOnItsWay>,
    refused: Vec<Refused>,
}

impl DeskState {
    /// Opens the first task that needs an answer. `None` if there are no tasks.
    pub(super) fn new(tasks: Vec<TaskState>) -> Option<Self> {
        let unfinished = tasks.iter().find(|task| !task.is_done());
        let open = unfinished.or(tasks.first())?.number;
        Some(Self {
            tasks,
            drafts: Drafts {
                open,
                texts: Vec::new(),
            },
            sent: Vec::new(),
            refused: Vec::new(),
        })
    }

    /// Returns what to send to the server.
    pub(super) fn update(&mut self, event: Event) -> Vec<Action> {
        match event {
            Event::Snapshot(tasks) => self.receive(tasks),
            Event::Restored(drafts) => self.drafts = drafts,
            Event::Opened(number) => self.drafts.open = number,
            Event::Typed(text) => self.keep_draft(text),
            Event::Answered(typed) => return Vec::from_iter(self.answer(self.place(), typed)),
            Event::Unclear(message_id) => self.note_refusal(message_id),
            Event::Disputed => {
                let task = self.task().number;
                return vec![Action::Dispute { task }];
            }
            Event::SaveAll => return self.save_all(),
        }
        Vec::new()
    }

    fn receive(&mut self, tasks: Vec<TaskState>) {
        // The lesson has moved on, and these tasks are about to leave the screen.
        if tasks.is_empty() {
            return;
        }
        for task in &tasks {
            let before = self.tasks.iter().find(|old| old.number == task.number);
            if before.is_some_and(|before| before.used != task.used) {
                self.count_attempt(task);
            }
        }
        self.tasks = tasks;
    }

    fn count_attempt(&mut self, task: &TaskState) {
        let number = task.number;
        // Another tab's answer is newer than whatever was left in this one's field.
        let is_from_elsewhere = self.last_sent(number).is_none();
        let is_saved = self.drafts.text(number) == task.saved.as_deref();
        if task.is_revisable && (is_from_elsewhere || is_saved) {
            self.drafts.forget(number);
        }
        self.sent.retain(|sent| sent.task != number || sent.attempt >= task.used);
        self.refused.retain(|refused| refused.task != number);
    }

    /// The server takes answers in order, so this is about the oldest that is on its way.
    fn note_refusal(&mut self, message_id: String) {
        let task = self.sent.first().map_or(self.task().number, |sent| sent.task);
        self.sent.retain(|sent| sent.task != task);
        self.refused.retain(|refused| refused.task != task);
        self.refused.push(Refused { task, message_id });
    }

    fn keep_draft(&mut self, text: String) {
        let task = self.task().number;
        let is_saved = self.task().saved.as_ref() == Some(&text) && !self.is_sending();
        self.drafts.forget(task);
        if is_saved {
            self.refused.retain(|refused| refused.task != task);
        } else if !text.is_empty() || self.task().saved.is_some() {
            self.drafts.texts.push(Draft { task, text });
        }
    }

    fn save_all(&mut self) -> Vec<Action> {
        let mut actions = Vec::new();
        for place in 0..self.tasks.len() {
            if let Some(text) = self.unsaved_text(&self.tasks[place]) {
                actions.extend(self.answer(place, text.to_string()));
            }
        }
        actions
    }

    fn answer(&mut self, place: usize, typed: String) -> Option<Action> {
        let task = &self.tasks[place];
        let last_sent = self.last_sent(task.number);
        let is_repeated = match &task.last {
            Some(last) => last.read_as == typed.trim(),
            None => self.newest_answer(task) == Some(typed.as_str()),
        };
        let awaits_verdict = last_sent.is_some() && !task.is_revisable;
        if task.is_closed() || is_repeated || awaits_verdict {
            return None;
        }
        let attempt = last_sent.map_or(task.used, |sent| sent.attempt + 1);
        let task = task.number;
        let text = self.drafts.text(task).unwrap_or(&typed).to_string();
        self.sent.push(AnswerOnItsWay {
            task,
            attempt,
            text,
        });
        Some(Action::Answer {
            task,
            attempt,
            typed,
        })
    }

    fn last_sent(&self, task: usize) -> Option<&AnswerOnItsWay> {
        self.sent.iter().rfind(|sent| sent.task == task)
    }

    /// What the server has of a revisable task, or is about to have.
    fn newest_answer<'a>(&'a self, task: &'a TaskState) -> Option<&'a str> {
        match self.last_sent(task.number) {
            Some(sent) => Some(&sent.text),
            None => task.saved.as_deref(),
        }
    }

    /// What is typed into a revisable task and has not been sent.
    pub(super) fn unsaved_text(&self, task: &TaskState) -> Option<&str> {
        let text = self.drafts.text(task.number)?;
        let is_new = !text.trim().is_empty() && self.newest_answer(task) != Some(text);
        (task.is_revisable && !task.is_closed() && is_new).then_some(text)
    }

    /// Of the open task, or of the first if the teacher has dropped that one.
    fn place(&self) -> usize {
        let is_open = |task: &TaskState| task.number == self.drafts.open;
        self.tasks.iter().position(is_open).unwrap_or(0)
    }

    pub(super) fn task(&self) -> &TaskState {
        &self.tasks[self.place()]
    }

    pub(super) fn tasks(&self) -> &[TaskState] {
        &self.tasks
    }

    /// The number of another task that needs an answer: a later one, if there is any.
    pub(super) fn next_task(&self) -> Option<usize> {
        let open = self.task().number;
        let unfinished = self.tasks.iter().filter(|task| !task.is_done());
        let mut numbers = unfinished.map(|task| task.number);
        let later = numbers.clone().find(|&number| number > open);
        later.or(numbers.find(|&number| number < open))
    }

    pub(super) fn drafts(&self) -> &Drafts {
        &self.drafts
    }

    /// What the open task's field holds.
    pub(super) fn draft(&self) -> &str {
        let task = self.task();
        let typed = self.drafts.text(task.number);
        typed.or(task.saved.as_deref()).unwrap_or_default()
    }

    pub(super) fn is_sending(&self) -> bool {
        self.last_sent(self.task().number).is_some()
    }

    /// The id of the message about an answer to the open task that was not counted.
    pub(super) fn unclear(&self) -> Option<&str> {
        let task = self.task().number;
        let refused = self.refused.iter().find(|refused| refused.task == task)?;
        Some(&refused.message_id)
    }

    pub(super) fn may_dispute(&self) -> bool {
        let task = self.task();
        let is_ruled_on = task.ruling.is_some() || task.points.is_some();
        task.last.is_some() && !task.is_solved && !task.is_disputed && !is_ruled_on
    }
}

#[cfg(test)]
mod tests;
