//! What a teacher does to a piece of work.

use drafts::LONGEST_TITLE;
use i18n::{message, t};
use live::{
    Class, LessonCommand, Millis, NotALesson, Participation, PupilId, PupilResult, ReplayStep,
    Stage, TestPhase, Thresholds, Work, WorkId, WorkKind,
};
use pages::cabinet::{
    commands::{DesksTrials, Marking, PupilsTask, WorkCommand, WorkSettings},
    paths::{AnswersPath, ClassPath, WorkPath},
};
use store::Db;

use super::{
    Teacher, console, joining, marking,
    marks::keeping_history,
    new_work::{deadline, future_deadline},
    pairs, reports,
    teacher::{ClassWork, own_work, refuse_if_archived},
};
use crate::{
    app::App,
    forms::{Form, name, optional_number},
    hub::Topic,
    refusal::{Outcome, Refusal},
    secrets,
    visitor::go_to,
};

const BAD_TITLE: Refusal = Refusal::bad(message!("work-page-bad-title"));
/// Work on mistakes would show its tasks, and tell which answers are wrong.
const TEST_IS_ON: Refusal = Refusal::bad(message!("work-page-test-is-on"));
const BAD_THRESHOLDS: Refusal = Refusal::bad(message!("problem-thresholds"));

pub(super) async fn command(
    teacher: Teacher,
    path: WorkPath,
    Form(command): Form<WorkCommand>,
) -> Outcome {
    let work = path.work;
    // The forms about one pupil are on the page of that pupil's answers.
    let pupil = match &command {
        WorkCommand::Accept(task) | WorkCommand::Reject(task) => Some(task.pupil),
        WorkCommand::SaveMarking(marking) | WorkCommand::Unshare(marking) => Some(marking.pupil),
        _ => None,
    };
    match carry_out(&teacher, work, command).await {
        Err(refusal) if refusal.leaves_the_form() => {
            let teacher = teacher.refused(refusal);
            match pupil {
                Some(pupil) => marking::answers(teacher, AnswersPath { work, pupil }).await,
                None => console::page(teacher, path).await,
            }
        }
        outcome => outcome,
    }
}

/// Where the teacher goes after a command.
enum Next {
    Work(WorkId),
    Class,
    TrialDesk(PupilId),
}

/// A command that is done, with the work as it left it.
struct Done {
    work: Work,
    next: Next,
}

async fn carry_out(teacher: &Teacher, work: WorkId, command: WorkCommand) -> Outcome {
    let visitor = &teacher.visitor;
    let app = visitor.app.clone();
    let account = teacher.account.id;
    let now = visitor.now;
    let change = move |db: &Db| -> Outcome<Done> {
        let ClassWork { class, work } = own_work(db, account, work)?;
        if !matches!(command, WorkCommand::Lesson(LessonCommand::End)) {
            refuse_if_archived(&class)?;
        }
        let mut editor = WorkEditor {
            app: &app,
            db,
            class,
            work,
            now,
        };
        let next = if may_alter_marks(&command) {
            keeping_history(db, editor.work.id, now, || editor.apply(command))?
        } else {
            editor.apply(command)?
        };
        Ok(Done {
            work: editor.work,
            next,
        })
    };
    let Done { work, next } = visitor.app.store.run(change).await?;
    visitor.app.hub.announce(Topic::Class(work.class));
    match next {
        Next::Work(work) => go_to(&WorkPath { work }),
        Next::Class => go_to(&ClassPath { class: work.class }),
        Next::TrialDesk(pupil) => joining::open_session(visitor, &work, pupil).await,
    }
}

fn may_alter_marks(command: &WorkCommand) -> bool {
    matches!(
        command,
        WorkCommand::Lesson(LessonCommand::DropTask { .. } | LessonCommand::CountTask { .. })
            | WorkCommand::SaveWork(_)
            | WorkCommand::Accept(_)
            | WorkCommand::Reject(_)
            | WorkCommand::SaveMarking(_)
            | WorkCommand::Unshare(_)
            | WorkCommand::Test(_)
    )
}

/// A teacher's own work, inside the database job that changes it.
pub(super) struct WorkEditor<'a> {
    app: &'a App,
    pub(super) db: &'a Db<'a>,
    pub(super) class: Class,
    pub(super) work: Work,
    pub(super) now: Millis,
}

impl WorkEditor<'_> {
    fn apply(&mut self, command: WorkCommand) -> Outcome<Next> {
        match command {
            WorkCommand::Lesson(command) => self.run_lesson(command)?,
            WorkCommand::Test(command) => self.run_test(command)?,
            WorkCommand::Rename(form) => self.rename(&form.title)?,
            WorkCommand::ReplayStart => self.replay(ReplayStep::Start)?,
            WorkCommand::ReplayBack => self.replay(ReplayStep::Back)?,
            WorkCommand::ReplayForward => self.replay(ReplayStep::Forward)?,
            WorkCommand::ReplayToDoubleCross => self.replay(ReplayStep::NextDoubleCross)?,
            WorkCommand::SaveWork(settings) => self.save_settings(&settings)?,
            WorkCommand::Accept(task) => self.settle_dispute(task, true)?,
            WorkCommand::Reject(task) => self.settle_dispute(task, false)?,
            WorkCommand::StrikeOutTrials(desk) => self.set_struck_out(desk, true)?,
            WorkCommand::CountTrials(desk) => self.set_struck_out(desk, false)?,
            WorkCommand::SaveMarking(marking) => self.save_marking(&marking)?,
            WorkCommand::Unshare(marking) => self.unshare(marking.pupil)?,
            WorkCommand::SetWorkOnMistakes(form) => {
                return Ok(Next::Work(self.set_work_on_mistakes(&form.deadline)?));
            }
            WorkCommand::Try => return Ok(Next::TrialDesk(self.trial_pupil()?)),
            WorkCommand::Erase => {
                self.db.erase_work(self.work.id)?;
                return Ok(Next::Class);
            }
        }
        Ok(Next::Work(self.work.id))
    }

    fn trial_pupil(&self) -> Outcome<PupilId> {
        let name = self.app.words(|| t!("work-trial-name"));
        let pupil = self.db.fresh_trial_pupil(self.class.id, &name)?;
        let trial = Participation::on_trial(pupil, &self.work.state, self.now);
        self.db.save_participation(self.work.id, &trial)?;
        Ok(pupil)
    }

    fn rename(&mut self, typed: &str) -> Outcome<()> {
        self.work.title = name(typed, LONGEST_TITLE).map_err(|_| BAD_TITLE)?;
        Ok(self.db.save_work(&self.work)?)
    }

    fn run_lesson(&mut self, command: LessonCommand) -> Outcome<()> {
        if let Err(NotALesson) = self.work.apply(command, self.now) {
            return Err(Refusal::BAD_FORM);
        }
        if matches!(
            command,
            LessonCommand::GoTo { .. } | LessonCommand::PairAgain
        ) && let Stage::Games(board) = self.work.state.current_stage()
        {
            pairs::pair_up(self.app, self.db, &self.work, board, self.now)?;
            self.work.state.paired_stage = Some(self.work.state.stage);
        }
        Ok(self.db.save_work(&self.work)?)
    }

    fn replay(&mut self, step: ReplayStep) -> Outcome<()> {
        let Some(shown) = self.work.state.shown_game else {
            return Ok(());
        };
        let Some(table) = self.db.game_of_work(self.work.id, shown.game)? else {
            return Err(Refusal::MISSING);
        };
        self.work.state.replay(&table, step);
        Ok(self.db.save_work(&self.work)?)
    }

    fn save_settings(&mut self, settings: &WorkSettings) -> Outcome<()> {
        let thresholds = Thresholds {
            three: threshold(&settings.three)?,
            four: threshold(&settings.four)?,
            five: threshold(&settings.five)?,
        };
        if !thresholds.are_in_order() {
            return Err(BAD_THRESHOLDS);
        }
        self.work.state.thresholds = thresholds;
        if self.work.state.kind() == WorkKind::Homework {
            self.work.state.deadline = self.typed_deadline(&settings.deadline)?;
        }
        Ok(self.db.save_work(&self.work)?)
    }

    /// A lesson has no deadline, and its forms have no field for one.
    fn typed_deadline(&self, typed: &str) -> Outcome<Option<Millis>> {
        if self.work.state.deadline.is_none() {
            return Ok(None);
        }
        Ok(Some(deadline(typed, self.class.zone)?))
    }

    /// It is a new work, so its tasks have new numbers.
    fn set_work_on_mistakes(&self, typed_deadline: &str) -> Outcome<WorkId> {
        let due = future_deadline(typed_deadline, self.class.zone, self.now)?;
        let results = reports::results(self.db, &self.work, self.now)?;
        if results
            .pupils
            .iter()
            .any(|result| self.may_write_test(result))
        {
            return Err(TEST_IS_ON);
        }
        let mut state = self.work.state.work_on_mistakes(&results.pupils, due);
        state.mistakes_of = Some(self.work.id);
        let title = if self.work.state.own_tasks.is_some() {
            self.work.title.clone()
        } else {
            self.app
                .words(|| t!("work-redo-name", title = &self.work.title))
        };
        let work = self
            .db
            .add_work(self.class.id, &title, &state, self.now, secrets::work_code)?;
        self.db.copy_work_sources(self.work.id, work)?;
        Ok(work)
    }

    fn may_write_test(&self, result: &PupilResult) -> bool {
        let phase = result.participation.test_phase(&self.work.state, self.now);
        let is_done = matches!(phase, None | Some(TestPhase::Over | TestPhase::Missed));
        !is_done && !result.pupil.is_removed
    }

    /// Only for a pupil of this class.
    pub(super) fn participation(&self, pupil: PupilId) -> Outcome<Participation> {
        if self.db.pupil(self.class.id, pupil)?.is_none() {
            return Err(Refusal::MISSING);
        }
        Ok(self.db.participation(self.work.id, pupil)?)
    }

    fn settle_dispute(&self, disputed: PupilsTask, is_accepted: bool) -> Outcome<()> {
        let author = self.participation(disputed.pupil)?.author();
        Ok(self
            .db
            .set_accepted(self.work.id, author, disputed.task, is_accepted)?)
    }

    fn set_struck_out(&self, desk: DesksTrials, is_struck_out: bool) -> Outcome<()> {
        if self.work.state.experiment_at(desk.stage).is_none() {
            return Err(Refusal::BAD_FORM);
        }
        Ok(self
            .db
            .set_struck_out(self.work.id, desk.stage, desk.pupil, is_struck_out)?)
    }

    fn save_marking(&self, marking: &Marking) -> Outcome<()> {
        let state = &self.work.state;
        let mut participation = self.participation(marking.pupil)?;
        let most_points = state.most_points(marking.pupil);
        participation.paper_points =
            optional_number(&marking.points, 0..=most_points, message!("problem-points"))?;
        participation.extend_to(state, self.typed_deadline(&marking.deadline)?);
        participation.mark = optional_number(&marking.mark, 2..=5, message!("problem-mark"))?;
        Ok(self.db.save_participation(self.work.id, &participation)?)
    }

    fn unshare(&self, pupil: PupilId) -> Outcome<()> {
        let mut participation = self.participation(pupil)?;
        // A desk that was opened with this pupil's card would go on answering for the partner.
        if let Some(author) = participation.shares_with.take() {
            self.db.sign_out_pupil(self.work.id, author)?;
        }
        Ok(self.db.save_participation(self.work.id, &participation)?)
    }
}

fn threshold(typed: &str) -> Outcome<u8> {
    optional_number(typed, 1..=100, BAD_THRESHOLDS.message)?.ok_or(BAD_THRESHOLDS)
}
