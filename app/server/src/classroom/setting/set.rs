//! Setting a draft, or a work once more, to classes and chosen pupils.

use drafts::{HIGHEST_WEIGHT, Way};
use i18n::message;
use live::{AccountId, ClassId, DraftId, PupilId, WorkId};
use pages::cabinet::{
    account::MOSCOW,
    paths::{SetAgainPath, SetDraftPath, WorkPath},
    setting::{
        Audience, ClassRoll, SetWork, SetWorksPath, SetWorksQuery, SettingForm, SettingPage,
        SettingQuery, set_works_page, setting_page,
    },
};
use store::Db;

use super::{
    Material,
    terms::{TypedTerms, number_in},
};
use crate::{
    classroom::{
        Teacher,
        teacher::{ClassWork, own_work},
    },
    forms::{Form, Query},
    hub::Topic,
    refusal::{Outcome, Refusal},
    visitor::go_to,
};

pub(super) const NOBODY_CHOSEN: Refusal = Refusal::bad(message!("setting-nobody"));
pub(super) const CHOICE_IS_GONE: Refusal = Refusal::bad(message!("setting-choice-gone"));

#[derive(Clone, Copy)]
enum Source {
    Draft(DraftId),
    Work(WorkId),
}

impl Source {
    fn material(self, db: &Db, teacher: AccountId) -> Outcome<Material> {
        match self {
            Self::Draft(draft) => Material::of_draft(db, teacher, draft),
            Self::Work(work) => Material::of_work(db, own_work(db, teacher, work)?),
        }
    }

    fn address(self) -> String {
        match self {
            Self::Draft(draft) => SetDraftPath { draft }.to_string(),
            Self::Work(work) => SetAgainPath { work }.to_string(),
        }
    }
}

/// What a form holds when it is shown.
pub(super) enum Filling {
    Usual(SettingQuery),
    Posted(Box<SettingForm>),
}

pub(super) async fn draft_page(
    teacher: Teacher,
    path: SetDraftPath,
    Query(query): Query<SettingQuery>,
) -> Outcome {
    page(teacher, Source::Draft(path.draft), Filling::Usual(query)).await
}

pub(super) async fn again_page(
    teacher: Teacher,
    path: SetAgainPath,
    Query(query): Query<SettingQuery>,
) -> Outcome {
    page(teacher, Source::Work(path.work), Filling::Usual(query)).await
}

pub(super) async fn set_draft(
    teacher: Teacher,
    path: SetDraftPath,
    Form(form): Form<SettingForm>,
) -> Outcome {
    set(teacher, Source::Draft(path.draft), form).await
}

pub(super) async fn set_again(
    teacher: Teacher,
    path: SetAgainPath,
    Form(form): Form<SettingForm>,
) -> Outcome {
    set(teacher, Source::Work(path.work), form).await
}

/// The classes that can be set work.
fn rolls(db: &Db, teacher: AccountId) -> Outcome<Vec<ClassRoll>> {
    let mut rolls = Vec::new();
    for class in db.classes(teacher)? {
        if class.is_active() {
            let mut pupils = db.pupils(class.id)?;
            pupils.retain(|pupil| !pupil.is_removed);
            rolls.push(ClassRoll { class, pupils });
        }
    }
    rolls.sort_by_key(|roll| (roll.class.grade(), roll.class.name.clone()));
    Ok(rolls)
}

async fn page(Teacher { visitor, account }: Teacher, source: Source, filling: Filling) -> Outcome {
    let now = visitor.now;
    let is_lan = visitor.app.options.is_lan;
    let load = move |db: &Db| -> Outcome<SettingPage> {
        let material = source.material(db, account.id)?;
        let rolls = rolls(db, account.id)?;
        let form = match filling {
            Filling::Posted(form) => *form,
            Filling::Usual(query) => {
                let zone = rolls.first().map_or(MOSCOW, |roll| roll.class.zone);
                let mut form = material.usual_form(&Way::ALL, zone, now);
                tick_at_first(&mut form, &rolls, &query);
                form
            }
        };
        Ok(material.page(source.address(), Audience::Classes(rolls), form, is_lan))
    };
    let setting = visitor.app.store.report(load).await?;
    visitor
        .report(move |site| setting_page(site, &setting))
        .await
}

fn tick_at_first(form: &mut SettingForm, rolls: &[ClassRoll], query: &SettingQuery) {
    if let Ok(class) = query.klass.parse() {
        form.tick_class(class);
    } else if let [only] = rolls {
        form.tick_class(only.class.id);
    }
    if let Ok(pupil) = query.uchenik.parse() {
        form.tick_pupil(pupil);
    }
}

async fn set(teacher: Teacher, source: Source, form: SettingForm) -> Outcome {
    match add_works(&teacher, source, form.clone()).await {
        Err(refusal) if refusal.leaves_the_form() => {
            let filling = Filling::Posted(Box::new(form));
            page(teacher.refused(refusal), source, filling).await
        }
        outcome => outcome,
    }
}

/// A class that gets a work.
struct Chosen {
    class: ClassId,
    /// `None` for the whole class.
    pupils: Option<Vec<PupilId>>,
}

/// Ticked pupils are chosen whether or not their class is ticked.
fn chosen(db: &Db, teacher: AccountId, form: &SettingForm) -> Outcome<Vec<Chosen>> {
    let mut chosen = Vec::new();
    let mut classes_found = 0;
    let mut pupils_found = 0;
    for ClassRoll { class, pupils } in rolls(db, teacher)? {
        let ids = pupils.iter().map(|pupil| pupil.id);
        let ticked: Vec<PupilId> = ids.filter(|&pupil| form.has_pupil(pupil)).collect();
        classes_found += usize::from(form.has_class(class.id));
        pupils_found += ticked.len();
        if form.has_class(class.id) || !ticked.is_empty() {
            chosen.push(Chosen {
                class: class.id,
                pupils: (!ticked.is_empty()).then_some(ticked),
            });
        }
    }
    // Or a work for one pupil who has just left would go to his whole class.
    if classes_found < form.classes().len() || pupils_found < form.pupils().len() {
        return Err(CHOICE_IS_GONE);
    }
    if chosen.is_empty() {
        return Err(NOBODY_CHOSEN);
    }
    Ok(chosen)
}

async fn add_works(teacher: &Teacher, source: Source, form: SettingForm) -> Outcome {
    let app = &teacher.visitor.app;
    let account = teacher.account.id;
    let now = teacher.visitor.now;
    let mut material = app
        .store
        .report(move |db| source.material(db, account))
        .await?;
    material.weight = number_in(&form.weight, 0..=HIGHEST_WEIGHT, Refusal::BAD_FORM.message)?;
    let ready = material.ready(app, &form).await?;
    let ticks = form.clone();
    let chosen = app
        .store
        .report(move |db| chosen(db, account, &ticks))
        .await?;
    let classes: Vec<ClassId> = chosen.iter().map(|chosen| chosen.class).collect();
    let is_on_paper = form.way == Way::Paper.name();
    let edition = app.edition();
    let add = move |db: &Db| -> Outcome<Vec<WorkId>> {
        let mut works = Vec::new();
        for Chosen { class, pupils } in chosen {
            let class = db.class_of(account, class)?.ok_or(CHOICE_IS_GONE)?;
            let typed = TypedTerms {
                form: &form,
                zone: class.zone,
                now,
            };
            let terms = typed.check(&Way::ALL, &ready.material.draft, edition.site.book())?;
            let mut work = ready.work(terms, now);
            work.state.assignment.audience = pupils;
            works.push(work.add_to(db, &class)?);
        }
        Ok(works)
    };
    let works = app.store.run(add).await?;
    for class in classes {
        app.hub.announce(Topic::Class(class));
    }
    go_on_to(&works, is_on_paper)
}

pub(super) fn go_on_to(works: &[WorkId], is_on_paper: bool) -> Outcome {
    if let &[work] = works
        && !is_on_paper
    {
        return go_to(&WorkPath { work });
    }
    let ids: Vec<String> = works.iter().map(WorkId::to_string).collect();
    go_to(&format!("{SetWorksPath}?raboty={}", ids.join(",")))
}

pub(super) async fn set_works(
    Teacher { visitor, account }: Teacher,
    Query(query): Query<SetWorksQuery>,
) -> Outcome {
    let load = move |db: &Db| -> Outcome<Vec<SetWork>> {
        let mut works: Vec<SetWork> = Vec::new();
        for id in query.raboty.split(',') {
            let id: WorkId = id.parse().map_err(|_| Refusal::MISSING)?;
            if works.iter().all(|set| set.work.id != id) {
                let ClassWork { class, work } = own_work(db, account.id, id)?;
                works.push(SetWork { class, work });
            }
        }
        Ok(works)
    };
    let works = visitor.app.store.report(load).await?;
    let title = works.first().ok_or(Refusal::MISSING)?.work.title.clone();
    visitor
        .report(move |site| set_works_page(site, &title, &works))
        .await
}
