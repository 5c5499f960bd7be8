//! What a teacher does to a class.

use std::time::Duration;

use gradebook::SchoolYear;
use live::{Class, Millis, Pupil};
use pages::cabinet::{
    account::MOSCOW,
    commands::{ClassCommand, ClassSettings, NewWork, PupilRow},
    paths::{ClassPath, ClassesPath, WorkPath},
    today::course_lessons,
};
use store::Db;

use super::{
    Teacher, class_list, classes,
    new_work::{WorkKind, plan},
    teacher::{own_class_even_if_deleted, refuse_if_archived},
};
use crate::{
    app::App,
    chores,
    forms::{self, Form},
    hub::Topic,
    refusal::{Outcome, Refusal},
    secrets,
    visitor::go_to,
};

pub(super) const LONGEST_NAME: usize = 40;
const WAIT_FOR_ERASURE: Duration = Duration::from_secs(3);

pub(super) async fn command(
    teacher: Teacher,
    path: ClassPath,
    Form(command): Form<ClassCommand>,
) -> Outcome {
    // This one form is on a page of its own.
    let typed_list = match &command {
        ClassCommand::AddNames(list) | ClassCommand::AddNamesakes(list) => Some(list.names.clone()),
        _ => None,
    };
    match carry_out(&teacher, path, command).await {
        Err(refusal) if refusal.leaves_the_form() => {
            let teacher = teacher.refused(refusal);
            match typed_list {
                Some(names) => class_list::show_again(teacher, path.class, &names).await,
                None => classes::overview(teacher, path).await,
            }
        }
        outcome => outcome,
    }
}

async fn carry_out(teacher: &Teacher, path: ClassPath, command: ClassCommand) -> Outcome {
    let app = &teacher.visitor.app;
    let shared_app = app.clone();
    let account = teacher.account.id;
    let now = teacher.visitor.now;
    let is_erasure = matches!(command, ClassCommand::Erase);
    let change = move |db: &Db| -> Outcome<String> {
        let class = own_class_even_if_deleted(db, account, path.class)?;
        apply(&shared_app, db, class, command, now)
    };
    let next_page = app.store.run(change).await?;
    app.hub.announce(Topic::Class(path.class));
    if is_erasure {
        let app = app.clone();
        let erasing = tokio::spawn(async move { chores::finish_erasing(&app).await });
        // A class with years of work goes on being erased after the teacher is answered.
        let _ = tokio::time::timeout(WAIT_FOR_ERASURE, erasing).await;
    }
    go_to(&next_page)
}

/// Returns the address to go to next.
fn apply(
    app: &App,
    db: &Db,
    mut class: Class,
    command: ClassCommand,
    now: Millis,
) -> Outcome<String> {
    let page = ClassPath { class: class.id };
    let is_about_deletion = matches!(
        command,
        ClassCommand::Delete | ClassCommand::Undelete | ClassCommand::Erase
    );
    if !is_about_deletion {
        refuse_if_archived(&class)?;
    }
    match command {
        ClassCommand::StartLesson(form) => {
            return add_work(app, db, &class, WorkKind::Lesson, &form, now);
        }
        ClassCommand::SetHomework(form) => {
            return add_work(app, db, &class, WorkKind::Homework, &form, now);
        }
        ClassCommand::ChooseLesson(next) => choose_lesson(app, db, &class, &next.lesson, now)?,
        ClassCommand::AddNames(list) => {
            let saved = class_list::add_names(db, class.id, &list.names)?;
            return Ok(format!("{page}?{}", saved.query()));
        }
        ClassCommand::AddNamesakes(list) => {
            let saved = class_list::add_namesakes(db, class.id, &list.names)?;
            return Ok(format!("{page}?{}", saved.query()));
        }
        ClassCommand::DealAliases(aliases) => {
            class_list::deal_aliases(app, db, class.id, &aliases.count)?;
        }
        ClassCommand::RenamePupil(row) => {
            let mut pupil = pupil_in(db, &class, &row)?;
            pupil.name = forms::name(&row.name, class_list::LONGEST_NAME)?;
            db.save_pupil(&pupil)?;
        }
        ClassCommand::NewCard(row) => {
            let mut pupil = pupil_in(db, &class, &row)?;
            pupil.card = secrets::card();
            db.save_pupil(&pupil)?;
        }
        ClassCommand::RemovePupil(row) => {
            let mut pupil = pupil_in(db, &class, &row)?;
            pupil.is_removed = true;
            db.save_pupil(&pupil)?;
        }
        ClassCommand::RestorePupil(row) => {
            let mut pupil = pupil_in(db, &class, &row)?;
            pupil.is_removed = false;
            db.save_pupil(&pupil)?;
        }
        ClassCommand::SaveClass(settings) => {
            let settings = CheckedSettings::new(&settings)?;
            class.name = settings.name;
            class.zone = settings.zone;
            db.save_class(&class)?;
        }
        ClassCommand::Delete => {
            class.deleted = Some(now);
            db.save_class(&class)?;
            return Ok(ClassesPath.to_string());
        }
        ClassCommand::Undelete => {
            class.deleted = None;
            db.save_class(&class)?;
        }
        ClassCommand::Erase => {
            db.begin_erasing_class(class.id)?;
            return Ok(ClassesPath.to_string());
        }
    }
    Ok(page.to_string())
}

fn choose_lesson(app: &App, db: &Db, class: &Class, path: &str, now: Millis) -> Outcome<()> {
    if class.deleted.is_some() {
        return Err(Refusal::MISSING);
    }
    let course = course_lessons(app.edition().site.book());
    if course.iter().all(|lesson| lesson.path != path) {
        return Err(Refusal::BAD_FORM);
    }
    Ok(db.choose_lesson(class.id, SchoolYear::at(now, class.zone), path)?)
}

fn pupil_in(db: &Db, class: &Class, row: &PupilRow) -> Outcome<Pupil> {
    db.pupil(class.id, row.pupil)?.ok_or(Refusal::MISSING)
}

/// Returns the new work's address.
fn add_work(
    app: &App,
    db: &Db,
    class: &Class,
    kind: WorkKind,
    form: &NewWork,
    now: Millis,
) -> Outcome<String> {
    if class.deleted.is_some() {
        return Err(Refusal::MISSING);
    }
    let edition = app.edition();
    let plan = app.words(|| plan(edition.site.book(), kind, form, class.zone, now))?;
    let work = plan.add_to(db, class)?;
    Ok(WorkPath { work }.to_string())
}

pub(super) struct CheckedSettings {
    pub(super) name: String,
    pub(super) zone: i8,
}

impl CheckedSettings {
    pub(super) fn new(typed: &ClassSettings) -> Outcome<Self> {
        let name = forms::name(&typed.name, LONGEST_NAME)?;
        let zone = forms::optional_number(&typed.zone, -12..=14, Refusal::BAD_FORM.message)?;
        Ok(Self {
            name,
            zone: zone.unwrap_or(MOSCOW),
        })
    }
}
