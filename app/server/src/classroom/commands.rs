//! What a teacher does to a lesson or a homework.

use axum::{Form, extract::Path};
use i18n::t;
use live::{Class, Id, Millis, Setup, Stage, Take, Work};
use pages::cabinet::{class_path, work_path};
use store::Db;

use super::{Teacher, joining, pairs, setting, works::results};
use crate::{
    app::App,
    hub::Topic,
    problem::{Outcome, Problem},
    secrets,
    visitor::{Fields, go_to},
};

pub(super) async fn command(
    teacher: Teacher,
    Path(id): Path<Id>,
    Form(form): Form<Fields>,
) -> Outcome {
    let (app, now) = (teacher.visitor.app.clone(), teacher.visitor.now);
    if form.text("action") == "try" {
        let name = app.words(|| t!("work-trial-name"));
        let (work, pupil) = teacher
            .with_work(id, move |db, class, work| {
                Ok((work, db.fresh_trial_pupil(class.id, &name)?))
            })
            .await?;
        return joining::seat(&teacher.visitor, &work, pupil).await;
    }
    let (class, next) = teacher
        .with_work(id, move |db, class, work| {
            Ok((class.id, apply(&app, db, &class, work, &form, now)?))
        })
        .await?;
    teacher.visitor.app.hub.announce(Topic::Class(class));
    go_to(&next)
}

/// Returns where to go next.
fn apply(
    app: &App,
    db: &Db,
    class: &Class,
    mut work: Work,
    form: &Fields,
    now: Millis,
) -> Outcome<String> {
    let setup = &mut work.setup;
    match form.text("action") {
        "go_to" => {
            setup.go_to(form.parsed("stage")?, now);
            if let Stage::Games(board) = setup.current() {
                pairs::pair_up(db, work.id, board, |pupil| {
                    app.hub.is_present(Topic::Desk(work.id, pupil), now)
                })?;
            }
        }
        "pause" => setup.is_paused = true,
        "resume" => (setup.is_paused, setup.stage_began) = (false, now),
        "reveal" => setup.is_revealed = !setup.is_revealed,
        "end" if setup.is_lesson() => (setup.is_ended, work.code) = (true, None),
        "show_game" => setup.shown_game = Some((form.parsed("game")?, None)),
        "hide_game" => setup.shown_game = None,
        step if step.starts_with("replay_") => {
            setup.shown_game = pairs::replayed(db, work.id, setup.shown_game, step)?
        }
        "drop_task" => setup.dropped.push(form.parsed("task")?),
        "count_task" => setup
            .dropped
            .retain(|&task| form.parsed("task").ok() != Some(task)),
        "save_work" => {
            let least = |name| {
                form.optional(name, 1..=100, "problem-thresholds")?
                    .ok_or(Problem::bad("problem-thresholds"))
            };
            setup.thresholds = Some([least("three")?, least("four")?, least("five")?])
                .filter(|all| all.is_sorted())
                .ok_or(Problem::bad("problem-thresholds"))?;
            setup.deadline = setup
                .deadline
                .map(|_| setting::deadline(form, class.zone))
                .transpose()?;
        }
        "redo" => {
            return redo(
                app,
                db,
                &work,
                setting::future_deadline(form, class.zone, now)?,
                now,
            )
            .map(work_path);
        }
        "erase" => return Ok(db.erase_work(work.id).map(|()| class_path(class.id))?),
        _ => return change_take(db, class, &work, form),
    }
    db.save_work(&work)?;
    Ok(work_path(work.id))
}

/// Sets each pupil the tasks that he missed, with new numbers.
fn redo(app: &App, db: &Db, work: &Work, deadline: Millis, now: Millis) -> Outcome<Id> {
    let only = results(db, work, now)?
        .rows
        .iter()
        .map(|row| (row.pupil.id, row.missed()))
        .collect();
    let setup = Setup {
        only: Some(only),
        thresholds: work.setup.thresholds,
        ..Setup::homework(work.setup.tasks.clone(), work.setup.attempts, deadline)
    };
    Ok(db.add_work(
        work.class_id,
        &app.words(|| t!("work-redo-name", title = &work.title)),
        &setup,
        now,
        secrets::work_code,
    )?)
}

fn change_take(db: &Db, class: &Class, work: &Work, form: &Fields) -> Outcome<String> {
    let pupil = db
        .pupil(class.id, form.parsed("pupil")?)?
        .ok_or(Problem::MISSING)?
        .id;
    let take = db.take(work.id, pupil)?;
    match form.text("action") {
        ruling @ ("accept" | "reject") => db.set_accepted(
            work.id,
            take.shares_with.unwrap_or(pupil),
            form.parsed("task")?,
            ruling == "accept",
        )?,
        "unshare" => db.save_take(
            work.id,
            &Take {
                shares_with: None,
                ..take
            },
        )?,
        "save_take" => {
            let paper_points = form.optional(
                "points",
                0..=work.setup.numbers(pupil).len() as u32,
                "problem-points",
            )?;
            let extension = work
                .setup
                .deadline
                .map(|_| setting::deadline(form, class.zone))
                .transpose()?
                .filter(|&own| Some(own) > work.setup.deadline);
            db.save_take(
                work.id,
                &Take {
                    paper_points,
                    mark: form.optional("mark", 2..=5, "problem-mark")?,
                    extension,
                    ..take
                },
            )?;
        }
        _ => return Err(Problem::BAD_FORM),
    }
    Ok(work_path(work.id))
}
