//! Practice on a pupil's own page. The server draws each task, keeps its key and marks it.

use axum::http::StatusCode;
use exercises::{Skill, Task};
use gradebook::{Diary, NoTry, OwnStatus, Round, RoundPlan, Tally, Topic};
use i18n::message;
use live::Origin;
use pages::cabinet::diary::{
    self, Hindrance, Practising, Retry, Visit,
    commands::{PracticeCommand, Subject},
    paths::{DiaryTaskPath, DiaryTopicsPath},
};
use store::Db;

use super::{overview, reading, session::Diarist};
use crate::{
    forms::Form,
    refusal::{Outcome, Refusal},
    visitor::go_to,
};

/// Enough to find a task that is not set, even in a small level.
const MOST_DRAWS: u64 = 100;
const NO_FREE_TASK: Refusal = Refusal::new(StatusCode::CONFLICT, message!("diary-no-free-task"));

/// What a pupil's practice depends on.
struct Situation {
    diary: Diary,
    round: Option<Round>,
    hindrance: Option<Hindrance>,
}

impl Situation {
    fn load(db: &Db, visit: &Visit) -> Outcome<Self> {
        let diary = reading::this_year(db, visit)?;
        let round = db.round(visit.pupil.id)?;
        let mut hindrance = None;
        if diary.is_writing_a_test() {
            hindrance = Some(Hindrance::RunningTest);
        } else if let Some(round) = &round {
            // A work that was set after this task was drawn may have drawn it too.
            let set = set_tasks(db, &diary, round.plan.skill())?;
            hindrance = is_among(&round.task, &set).then_some(Hindrance::TaskIsSet);
        }
        Ok(Self {
            diary,
            round,
            hindrance,
        })
    }

    async fn of(diarist: &Diarist) -> Outcome<Self> {
        let visit = diarist.visit.clone();
        let store = &diarist.visitor.app.store;
        store.report(move |db| Self::load(db, &visit)).await
    }
}

fn is_among(task: &Task, others: &[Task]) -> bool {
    others.iter().any(|other| other.is_same_as(task))
}

/// His tasks of this skill in works that he has yet to finish, or whose keys are closed.
fn set_tasks(db: &Db, diary: &Diary, wanted: Skill) -> Outcome<Vec<Task>> {
    let mut tasks = Vec::new();
    for own in &diary.works {
        if own.shows_keys && own.status == OwnStatus::Past {
            continue;
        }
        let work = own.work();
        for (number, spec) in work.state.tasks.iter().enumerate() {
            match spec.origin {
                Origin::AsItStands { skill, level, seed } if skill == wanted => {
                    tasks.push(skill.task(level, seed.into()));
                }
                Origin::OwnNumbers { skill, .. } if skill == wanted => {
                    let stored = db.task(work.id, own.participation().author(), number)?;
                    tasks.extend(stored.map(|numbered| numbered.task));
                }
                _ => {}
            }
        }
    }
    Ok(tasks)
}

pub(super) async fn page(diarist: Diarist) -> Outcome {
    show(diarist, None).await
}

async fn show(diarist: Diarist, retry: Option<Retry>) -> Outcome {
    let situation = Situation::of(&diarist).await?;
    let Some(round) = situation.round else {
        return go_to(&DiaryTopicsPath);
    };
    let practising = Practising {
        round,
        hindrance: situation.hindrance,
        retry,
    };
    let Diarist { visitor, visit } = diarist;
    visitor
        .page(move |site| diary::practice(site, &visit, &practising))
        .await
}

pub(super) async fn command(diarist: Diarist, Form(command): Form<PracticeCommand>) -> Outcome {
    let situation = Situation::of(&diarist).await?;
    if situation.hindrance == Some(Hindrance::RunningTest) {
        return go_to(&DiaryTopicsPath);
    }
    let is_hindered = situation.hindrance.is_some();
    let now = diarist.visit.now;
    let zone = diarist.visit.class.zone;
    match command {
        PracticeCommand::Start(subject) => {
            let plan = plan(&situation.diary, &subject)?;
            let is_under_way = situation.round.as_ref().is_some_and(|round| {
                round.plan.has_same_skills(&plan) && !round.plan.is_complete()
            });
            if !is_under_way {
                return deal(diarist, situation, plan).await;
            }
        }
        PracticeCommand::Next(open) => {
            if let Some(round) = &situation.round
                && round.key == open.key
                && (round.finish.is_some() || is_hindered)
            {
                let plan = round.plan.onward();
                return deal(diarist, situation, plan).await;
            }
        }
        PracticeCommand::Answer(_) | PracticeCommand::GiveUp(_) if is_hindered => {}
        PracticeCommand::Answer(answer) => {
            let typed = answer.typed.clone();
            let act =
                move |round: &mut Round| round.answer(answer.earlier, &answer.typed, now, zone);
            let why = match change_round(&diarist, answer.key, act).await? {
                Some(NoTry::AlreadyWrong) => message!("desk-same-answer"),
                Some(NoTry::Unclear(cause)) => cause.message(),
                Some(NoTry::Repeat) | None => return go_to(&DiaryTaskPath),
            };
            return show(diarist, Some(Retry { typed, why })).await;
        }
        PracticeCommand::GiveUp(open) => {
            change_round(&diarist, open.key, move |round| round.give_up(now, zone)).await?;
        }
    }
    go_to(&DiaryTaskPath)
}

fn plan(diary: &Diary, subject: &Subject) -> Outcome<RoundPlan> {
    if let Ok(skill) = subject.skill.parse() {
        return Ok(RoundPlan::new(vec![skill], diary.skill_share(skill)));
    }
    let topic = Topic::named(&subject.topic).ok_or(Refusal::BAD_FORM)?;
    let skills = diary.skills_to_practise(topic);
    Ok(RoundPlan::new(skills, diary.topic_share(topic)))
}

/// Returns why nothing was counted, if it was not.
async fn change_round(
    diarist: &Diarist,
    key: u32,
    act: impl FnOnce(&mut Round) -> Result<Tally, NoTry> + Send + 'static,
) -> Outcome<Option<NoTry>> {
    let pupil = diarist.visit.pupil.id;
    let change = move |db: &Db| -> Outcome<Option<NoTry>> {
        let Some(mut round) = db.round(pupil)?.filter(|round| round.key == key) else {
            return Ok(Some(NoTry::Repeat));
        };
        match act(&mut round) {
            Ok(tally) => db.add_practice(pupil, tally)?,
            Err(cause) => return Ok(Some(cause)),
        }
        db.save_round(pupil, &round)?;
        Ok(None)
    };
    diarist.visitor.app.store.run(change).await
}

/// Puts a new task in place of the open one, unless another press has done so meanwhile.
async fn deal(diarist: Diarist, situation: Situation, plan: RoundPlan) -> Outcome {
    let app = diarist.visitor.app.clone();
    let Situation { diary, round, .. } = situation;
    let skill = plan.skill();
    let level = plan.level;
    let load = move |db: &Db| set_tasks(db, &diary, skill);
    let mut avoided = app.store.report(load).await?;
    let last_key = round.as_ref().map(|round| round.key);
    avoided.extend(round.map(|round| round.task));
    let seed = app.chance.number();
    let draw = move || {
        let mut tasks = (0..MOST_DRAWS).map(|draw| skill.task(level, seed.wrapping_add(draw)));
        tasks.find(|task| !is_among(task, &avoided))
    };
    let queue = if skill.is_slow() {
        &app.queues.slow_tasks
    } else {
        &app.queues.lessons
    };
    let Some(task) = queue.run(draw).await? else {
        return overview::home(diarist.visitor.refused(NO_FREE_TASK)).await;
    };
    let round = Round::new(plan, app.chance.number() as u32, task);
    let pupil = diarist.visit.pupil.id;
    let save = move |db: &Db| -> store::Result<()> {
        if db.round(pupil)?.map(|stored| stored.key) == last_key {
            db.save_round(pupil, &round)?;
        }
        Ok(())
    };
    app.store.run(save).await?;
    go_to(&DiaryTaskPath)
}
