//! A catch-up or a retake: the same work with new numbers, whose marks go into its column.

use drafts::Way;
use gradebook::{Column, MarkedWork};
use i18n::{message, t};
use live::{AccountId, Class, Millis, Mode, Participation, Pupil, PupilId, Work, WorkId};
use pages::cabinet::{
    paths::MakeUpPath,
    setting::{Audience, Candidate, SettingForm, SettingPage, SettingQuery, setting_page},
};
use store::Db;

use super::{
    Material,
    set::{CHOICE_IS_GONE, Filling, NOBODY_CHOSEN, go_on_to},
    terms::TypedTerms,
};
use crate::{
    classroom::{
        Teacher,
        reports::results,
        teacher::{ClassWork, own_work},
    },
    forms::{Form, Query},
    hub::Topic,
    refusal::{Outcome, Refusal},
};

const NO_VARIANTS_LEFT: Refusal = Refusal::bad(message!("setting-no-variants-left"));

/// A make-up of a make-up is one more of its original, unless that was erased.
fn original(db: &Db, teacher: AccountId, work: WorkId) -> Outcome<ClassWork> {
    let mut own = own_work(db, teacher, work)?;
    if let Some(original) = own.work.state.assignment.makes_up_for
        && let Some(original) = db.work(original)?
        && original.class == own.class.id
    {
        own.work = original;
    }
    Ok(own)
}

fn material(db: &Db, original: ClassWork) -> Outcome<Material> {
    let mut material = Material::of_work(db, original)?;
    material.draft = material.draft.with_new_numbers();
    Ok(material)
}

fn column(db: &Db, original: &Work, now: Millis) -> Outcome<Column> {
    let marked = |work: Work| -> Outcome<MarkedWork> {
        let results = results(db, &work, now)?;
        Ok(MarkedWork { work, results }.without_early_marks(now))
    };
    let make_ups = db.make_ups_of(original)?.into_iter().map(marked);
    Ok(Column {
        original: marked(original.clone())?,
        make_ups: make_ups.collect::<Outcome<_>>()?,
    })
}

fn present_pupils(db: &Db, class: &Class) -> Outcome<Vec<Pupil>> {
    let mut pupils = db.pupils(class.id)?;
    pupils.retain(|pupil| !pupil.is_removed);
    Ok(pupils)
}

pub(super) async fn page(
    teacher: Teacher,
    path: MakeUpPath,
    Query(query): Query<SettingQuery>,
) -> Outcome {
    filled_page(teacher, path, Filling::Usual(query)).await
}

async fn filled_page(
    Teacher { visitor, account }: Teacher,
    path: MakeUpPath,
    filling: Filling,
) -> Outcome {
    let now = visitor.now;
    let is_lan = visitor.app.options.is_lan;
    let load = move |db: &Db| -> Outcome<SettingPage> {
        let original = original(db, account.id, path.work)?;
        let column = column(db, &original.work, now)?;
        let pupils = present_pupils(db, &original.class)?;
        let zone = original.class.zone;
        let material = material(db, original)?;
        let form = match filling {
            Filling::Posted(form) => *form,
            Filling::Usual(query) => {
                let mut form = material.usual_form(&Way::OF_A_MAKE_UP, zone, now);
                form.variants = "1".into();
                let ticked = match query.uchenik.parse() {
                    Ok(pupil) => vec![pupil],
                    Err(_) => column.due_a_make_up(&pupils, now),
                };
                for pupil in ticked {
                    form.tick_pupil(pupil);
                }
                form
            }
        };
        let candidates = pupils.into_iter().map(|pupil| Candidate {
            standing: column.make_up_standing(pupil.id, now),
            pupil,
        });
        let audience = Audience::MakeUp(candidates.collect());
        Ok(material.page(path.to_string(), audience, form, is_lan))
    };
    let setting = visitor.app.store.report(load).await?;
    visitor
        .report(move |site| setting_page(site, &setting))
        .await
}

pub(super) async fn set(
    teacher: Teacher,
    path: MakeUpPath,
    Form(form): Form<SettingForm>,
) -> Outcome {
    match add_make_up(&teacher, path, form.clone()).await {
        Err(refusal) if refusal.leaves_the_form() => {
            let filling = Filling::Posted(Box::new(form));
            filled_page(teacher.refused(refusal), path, filling).await
        }
        outcome => outcome,
    }
}

fn chosen_pupils(db: &Db, class: &Class, form: &SettingForm) -> Outcome<Vec<PupilId>> {
    let ids = present_pupils(db, class)?.into_iter().map(|pupil| pupil.id);
    let chosen: Vec<PupilId> = ids.filter(|&pupil| form.has_pupil(pupil)).collect();
    if chosen.len() < form.pupils().len() {
        return Err(CHOICE_IS_GONE);
    }
    if chosen.is_empty() {
        return Err(NOBODY_CHOSEN);
    }
    Ok(chosen)
}

/// The highest variant that a pupil may have seen: the draft's own could be printed at any time.
fn last_variant(db: &Db, original: &Work, printed: u8) -> Outcome<u8> {
    let mut last = printed;
    for make_up in db.make_ups_of(original)? {
        last = last.max(gradebook::variants(&make_up.state));
    }
    Ok(last)
}

async fn add_make_up(teacher: &Teacher, path: MakeUpPath, form: SettingForm) -> Outcome {
    let app = &teacher.visitor.app;
    let account = teacher.account.id;
    let now = teacher.visitor.now;
    let load = move |db: &Db| material(db, original(db, account, path.work)?);
    let mut ready = app.store.report(load).await?.ready(app, &form).await?;
    ready.title = app.words(|| t!("setting-make-up-name", title = &ready.title));
    let is_on_paper = form.way == Way::Paper.name();
    let edition = app.edition();
    let add = move |db: &Db| -> Outcome<Work> {
        let ClassWork {
            class,
            work: original,
        } = original(db, account, path.work)?;
        let pupils = chosen_pupils(db, &class, &form)?;
        let draft = &ready.material.draft;
        let typed = TypedTerms {
            form: &form,
            zone: class.zone,
            now,
        };
        let terms = typed.check(&Way::OF_A_MAKE_UP, draft, edition.site.book())?;
        let mut work = ready.work(terms, now);
        work.date = original.created;
        let assignment = &mut work.state.assignment;
        assignment.makes_up_for = Some(original.id);
        assignment.audience = Some(pupils.clone());
        let mut new_variants = Vec::new();
        if let Mode::Paper { variants } = &mut assignment.mode {
            let written = last_variant(db, &original, draft.variants)?;
            *variants = written.checked_add(*variants).ok_or(NO_VARIANTS_LEFT)?;
            new_variants.extend(written + 1..=*variants);
        }
        let work = work.add_to(db, &class)?;
        for (pupil, &variant) in pupils.into_iter().zip(new_variants.iter().cycle()) {
            let mut participation = Participation::new(pupil);
            participation.variant = Some(variant);
            db.save_participation(work, &participation)?;
        }
        db.work(work)?.ok_or(Refusal::MISSING)
    };
    let work = app.store.run(add).await?;
    app.hub.announce(Topic::Class(work.class));
    go_on_to(&[work.id], is_on_paper)
}
