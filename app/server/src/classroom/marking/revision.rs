//! Setting revision: a short homework for those who need it.

use drafts::{Draft, DraftTask};
use gradebook::Span;
use i18n::{message, t};
use live::{
    AccountId, Assignment, Class, ClassId, Genre, Millis, Pupil, PupilId, WorkId, WorkState,
};
use pages::{
    Site,
    cabinet::{
        journal::JournalQuery,
        mistakes::{Revision, RevisionForm, RevisionQuery, no_revision, revision},
        paths::{RevisionPath, WorkPath},
    },
};
use store::Db;

use super::{
    mistakes::task_from,
    needs::{OUT_OF_DATE, needs_in_task, needs_in_topic},
};
use crate::{
    classroom::{
        Teacher,
        marks::gradebook,
        new_work::{Plan, future_deadline},
        teacher::own_class,
    },
    forms::{Form, Query, optional_number, parsed},
    hub::Topic,
    refusal::{Outcome, Refusal},
    visitor::go_to,
};

const ATTEMPTS: u8 = 3;
const NOBODY_TICKED: Refusal = Refusal::bad(message!("revision-nobody"));
const ARCHIVED: Refusal = Refusal::bad(message!("revision-archived"));

/// The page, but for its tasks, which are not made in a database job.
struct Proposal {
    page: Revision,
    draft: Draft,
}

enum Found {
    Proposal(Box<Proposal>),
    NoTopic { class: Class, span: Span },
}

pub(super) async fn page(
    teacher: Teacher,
    path: RevisionPath,
    Query(query): Query<RevisionQuery>,
) -> Outcome {
    let found = find(&teacher, path.class, query).await?;
    let view = move |site: &Site| match found {
        Found::NoTopic { class, span } => no_revision(site, &class, span),
        Found::Proposal(mut proposal) => {
            let sources = proposal.draft.tasks.iter().map(|task| &task.source);
            proposal.page.tasks = sources.filter_map(task_from).collect();
            revision(site, &proposal.page)
        }
    };
    teacher.visitor.report(view).await
}

pub(super) async fn set(
    teacher: Teacher,
    path: RevisionPath,
    Form(form): Form<RevisionForm>,
) -> Outcome {
    match set_homework(&teacher, path.class, &form).await {
        Err(refusal) if refusal.leaves_the_form() => {
            page(teacher.refused(refusal), path, Query(form.query)).await
        }
        outcome => go_to(&WorkPath { work: outcome? }),
    }
}

async fn set_homework(teacher: &Teacher, class: ClassId, form: &RevisionForm) -> Outcome<WorkId> {
    let Found::Proposal(proposal) = find(teacher, class, form.query.clone()).await? else {
        return Err(OUT_OF_DATE);
    };
    let Proposal { page, draft } = *proposal;
    let mut audience: Vec<PupilId> = page.pupils.iter().map(|pupil| pupil.id).collect();
    audience.retain(|&pupil| form.is_ticked(pupil));
    if audience.is_empty() {
        return Err(NOBODY_TICKED);
    }
    let now = page.now;
    let deadline = future_deadline(&form.deadline, page.class.zone, now)?;
    let weight = optional_number(&form.weight, 0..=1, Refusal::BAD_FORM.message)?.unwrap_or(0);
    let specs = draft.tasks.iter().map(DraftTask::spec).collect();
    let mut state = WorkState::homework(specs, ATTEMPTS, deadline);
    state.assignment = Assignment {
        genre: Some(Genre::Homework),
        weight,
        audience: Some(audience),
        awaits_approval: weight > 0,
        withholds_keys: page.withholds_keys,
        ..Assignment::default()
    };
    let app = &teacher.visitor.app;
    let teachers_tasks = app.words(|| draft.teachers_tasks());
    let teachers_tasks = teachers_tasks.map_err(|_| OUT_OF_DATE)?;
    let account = teacher.account.id;
    let add = move |db: &Db| -> Outcome<WorkId> {
        let plan = Plan {
            title: page.title,
            state,
            date: now,
            draft: Some(draft),
            teachers_tasks: &teachers_tasks,
        };
        plan.add_to(db, &own_class(db, account, class)?)
    };
    let work = app.store.run(add).await?;
    app.hub.announce(Topic::Class(class));
    Ok(work)
}

async fn find(teacher: &Teacher, class: ClassId, query: RevisionQuery) -> Outcome<Found> {
    let app = teacher.visitor.app.clone();
    let account = teacher.account.id;
    let now = teacher.visitor.now;
    let load = move |db: &Db| app.words(|| propose(db, account, class, query, now));
    teacher.visitor.app.store.report(load).await
}

fn propose(
    db: &Db,
    teacher: AccountId,
    class: ClassId,
    query: RevisionQuery,
    now: Millis,
) -> Outcome<Found> {
    let class = own_class(db, teacher, class)?;
    if class.is_archived {
        return Err(ARCHIVED);
    }
    let term = JournalQuery {
        god: query.god.clone(),
        period: query.period.clone(),
    };
    let calendar = db.calendar(class.id)?;
    let span = term.span(&calendar, class.zone, now);
    let gradebook = gradebook(db, class.id, span.period, now)?;
    let pupils: Vec<Pupil> = gradebook.present_pupils().cloned().collect();
    let one_pupil = chosen_pupil(&pupils, &query.uchenik)?;
    let needs = if query.rabota.is_empty() {
        let practice = db.practice_in(class.id, span.period)?;
        needs_in_topic(&gradebook, &practice, &query.tema, one_pupil)?
    } else {
        Some(needs_in_task(db, &gradebook, &query)?)
    };
    let Some(needs) = needs else {
        return Ok(Found::NoTopic { class, span });
    };
    let title = t!("revision-title", about = &needs.about);
    let present = calendar.span_at(now, class.zone);
    let mut works = db.works_in(class.id, present.period)?.into_iter();
    let already_set = works.find(|work| work.title == title && work.state.deadline > Some(now));
    let draft = Draft {
        title: title.clone(),
        genre: Genre::Homework,
        tasks: needs.tasks,
        ..Draft::default()
    };
    let page = Revision {
        class,
        span,
        query,
        subject: needs.subject,
        title,
        pupils,
        ticked: one_pupil.map_or(needs.pupils, |pupil| vec![pupil]),
        tasks: Vec::new(),
        withholds_keys: needs.withholds_keys,
        already_set,
        now,
    };
    Ok(Found::Proposal(Box::new(Proposal { page, draft })))
}

fn chosen_pupil(class: &[Pupil], typed: &str) -> Outcome<Option<PupilId>> {
    if typed.is_empty() {
        return Ok(None);
    }
    let id = parsed(typed)?;
    let is_in_class = class.iter().any(|pupil| pupil.id == id);
    is_in_class.then_some(Some(id)).ok_or(Refusal::MISSING)
}
