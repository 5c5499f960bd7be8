//! One work with a pupil's answers. What he may not yet see never leaves this file.

use drafts::Draft;
use gradebook::{OwnWork, SchoolYear};
use live::{Attempt, NumberedTask, WorkId, WorkKind};
use pages::cabinet::diary::{
    self, Review, ReviewedAnswer, ReviewedTask, Visit, paths::DiaryWorkPath,
};
use store::Db;

use super::{reading, session::Diarist, set_again::tasks_set_again};
use crate::refusal::{Outcome, Refusal};

pub(super) async fn page(Diarist { visitor, visit }: Diarist, path: DiaryWorkPath) -> Outcome {
    let app = &visitor.app;
    let reader = visit.clone();
    let load = move |db: &Db| Stored::load(db, &reader, path.work);
    let stored = app.store.report(load).await?;
    // Dealing a paper's variant can take seconds, and no lesson must wait for that.
    let queue = if stored.draft.is_some() {
        &app.queues.variants
    } else {
        &app.queues.lessons
    };
    let review = queue.run(move || stored.review()).await?;
    visitor
        .page(move |site| diary::review(site, &visit, &review))
        .await
}

struct Stored {
    own: OwnWork,
    tasks: Vec<NumberedTask>,
    attempts: Vec<Attempt>,
    /// Of paper work whose keys are open.
    draft: Option<Draft>,
    /// The tasks that he has yet to do in another work.
    set_again: Vec<usize>,
    partners: Vec<String>,
}

impl Stored {
    fn load(db: &Db, visit: &Visit, id: WorkId) -> Outcome<Self> {
        let work = db.work(id)?.filter(|work| work.class == visit.class.id);
        let year = SchoolYear::at(work.ok_or(Refusal::MISSING)?.created, visit.class.zone);
        let diary = reading::diary(db, visit, year)?;
        let own = diary.work(id).ok_or(Refusal::MISSING)?.clone();
        let mut set_again = tasks_set_again(db, own.work(), diary.unfinished())?;
        if year != SchoolYear::at(visit.now, visit.class.zone) {
            let this_year = reading::this_year(db, visit)?;
            set_again.extend(tasks_set_again(db, own.work(), this_year.unfinished())?);
        }
        let author = own.participation().author();
        let mut partners = db.names_sharing(id, author)?;
        partners.extend(db.pupil(visit.class.id, author)?.map(|pupil| pupil.name));
        partners.retain(|name| *name != visit.pupil.name);
        let is_paper = own.work().state.kind() == WorkKind::Paper;
        let draft = if is_paper && own.shows_keys {
            db.work_draft(id)?
        } else {
            None
        };
        Ok(Self {
            tasks: db.tasks(id, author)?,
            attempts: db.attempts_of(id, author)?,
            draft: draft.and_then(|json| Draft::from_json(&json).ok()),
            own,
            set_again,
            partners,
        })
    }

    fn review(mut self) -> Review {
        if let Some(draft) = &self.draft
            && let Some(variant) = self.own.participation().variant
            && let Ok(tasks) = draft.variant(variant)
        {
            let numbered = tasks.into_iter().enumerate();
            self.tasks = numbered
                .map(|(number, task)| NumberedTask { number, task })
                .collect();
        }
        let numbers = if self.own.shows_tasks() {
            self.own.task_numbers()
        } else {
            Vec::new()
        };
        Review {
            tasks: numbers
                .into_iter()
                .map(|number| self.task(number))
                .collect(),
            own: self.own,
            partners: self.partners,
        }
    }

    fn task(&self, number: usize) -> ReviewedTask {
        let own = &self.own;
        let spec = own.work().state.tasks[number];
        let is_set_again = self.set_again.contains(&number);
        let mut reviewed = ReviewedTask {
            spec,
            points: own.points_for(number),
            is_set_again,
            prompt: None,
            answers: Vec::new(),
            solved: None,
        };
        if is_set_again {
            return reviewed;
        }
        let stored = self.tasks.iter().find(|task| task.number == number);
        let Some(numbered) = stored else {
            return reviewed;
        };
        let mut attempts: Vec<&Attempt> = self.attempts.iter().collect();
        attempts.retain(|attempt| attempt.task == number);
        if spec.is_written() || own.work().state.kind() == WorkKind::Test {
            // A new answer takes the place of the last.
            attempts = Vec::from_iter(attempts.pop());
        }
        let is_judged = own.shows_verdicts && !spec.is_written();
        for attempt in attempts {
            let slip = if is_judged {
                attempt.slip.as_ref()
            } else {
                None
            };
            reviewed.answers.push(ReviewedAnswer {
                typed: attempt.typed.clone(),
                is_right: is_judged.then(|| attempt.earns_a_point()),
                why: slip.map(|slip| slip.why.clone()),
            });
        }
        reviewed.prompt = Some(numbered.task.prompt.clone());
        if own.shows_solution(numbered, &self.attempts) {
            reviewed.solved = Some(numbered.task.clone());
        }
        reviewed
    }
}
