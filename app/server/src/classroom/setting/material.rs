//! What is being set or printed: a teacher's draft, or the one that a work was set from.

use std::sync::Arc;

use axum::http::StatusCode;
use drafts::{Draft, Terms, Way};
use i18n::message;
use live::{AccountId, DraftId, Millis, NumberedTask};
use pages::cabinet::{
    paths::DraftPath,
    setting::{Audience, SettingForm, SettingPage, Subject, title_of},
};
use store::Db;

use crate::{
    app::App,
    classroom::{new_work::Plan, teacher::ClassWork},
    refusal::{Outcome, Refusal},
};

const CHANGED: Refusal = Refusal::new(StatusCode::CONFLICT, message!("setting-changed"));
const NOT_READY: Refusal = Refusal::bad(message!("setting-not-set"));

#[derive(Clone)]
pub(in crate::classroom) struct Material {
    pub(in crate::classroom) subject: Subject,
    pub(in crate::classroom) draft: Draft,
    /// The tasks that the teacher has dropped from the work.
    pub(in crate::classroom) dropped: Vec<usize>,
    /// The work's, which she may have changed from the genre's.
    pub(super) weight: u8,
}

/// Material that can be set as it is.
pub(super) struct Ready {
    pub(super) title: String,
    pub(super) material: Material,
    teachers_tasks: Vec<NumberedTask>,
}

/// It was checked when it was stored.
fn stored_draft(json: &str) -> Outcome<Draft> {
    Draft::from_json(json).map_err(|bad| Refusal::internal(bad.words()))
}

impl Material {
    pub(super) fn new(subject: Subject, draft: Draft) -> Self {
        Self {
            subject,
            weight: draft.genre.usual_weight(),
            draft,
            dropped: Vec::new(),
        }
    }

    pub(super) fn of_draft(db: &Db, teacher: AccountId, draft: DraftId) -> Outcome<Self> {
        let stored = db.draft_of(teacher, draft)?.ok_or(Refusal::MISSING)?;
        let subject = Subject::Draft(DraftPath { draft });
        Ok(Self::new(subject, stored_draft(&stored.json)?))
    }

    /// With the title, the scale and the weight that the work has now.
    pub(in crate::classroom) fn of_work(
        db: &Db,
        ClassWork { class, work }: ClassWork,
    ) -> Outcome<Self> {
        let set_from = db.work_draft(work.id)?;
        let set_from = set_from.as_deref().map(stored_draft).transpose()?;
        let mut draft = Draft::of_work(&work, set_from).unwrap_or_default();
        let mut dropped = Vec::new();
        if draft.tasks.len() == work.state.tasks.len() {
            dropped.clone_from(&work.state.dropped);
        }
        draft.thresholds = work.state.thresholds;
        Ok(Self {
            weight: work.state.assignment.weight,
            subject: Subject::Work {
                class,
                work: Box::new(work),
            },
            draft,
            dropped,
        })
    }

    /// Changes with anything that a pupil would get.
    pub(super) fn edition(&self) -> u64 {
        book::fingerprint((self.draft.to_json(), &self.dropped))
    }

    /// A work is likeliest to be set again in the way that it was.
    pub(super) fn usual_form(&self, ways: &[Way], zone: i8, now: Millis) -> SettingForm {
        let likeliest = match &self.subject {
            Subject::Work { work, .. } => Way::of(work.state.kind()),
            Subject::Draft(_) | Subject::GuestDraft => self.draft.likeliest_way(),
        };
        let way = if ways.contains(&likeliest) {
            likeliest
        } else {
            Way::Homework
        };
        let mut form = SettingForm::usual(&self.draft, way, zone, now);
        form.weight = self.weight.to_string();
        if let Subject::Work { work, .. } = &self.subject
            && work.state.withholds_teachers_keys()
        {
            form.holds_keys = "1".into();
        }
        form
    }

    pub(super) fn page(
        self,
        address: String,
        audience: Audience,
        form: SettingForm,
        is_lan: bool,
    ) -> SettingPage {
        SettingPage {
            address,
            edition: self.edition(),
            subject: self.subject,
            draft: self.draft,
            dropped: self.dropped,
            audience,
            form,
            is_lan,
        }
    }

    /// Refuses if it is no longer what the teacher was shown, or is not finished.
    pub(super) async fn ready(self, app: &Arc<App>, form: &SettingForm) -> Outcome<Ready> {
        if form.edition != self.edition().to_string() {
            return Err(CHANGED);
        }
        if self.draft.tasks.is_empty() {
            return Err(NOT_READY);
        }
        let prepare = move || {
            Ok(Ready {
                title: title_of(&self.draft),
                teachers_tasks: self.draft.teachers_tasks().map_err(|_| NOT_READY)?,
                material: self,
            })
        };
        let shared_app = app.clone();
        app.queues
            .reports
            .run(move || shared_app.words(prepare))
            .await?
    }
}

impl Ready {
    /// For the whole class.
    pub(super) fn work(&self, terms: Terms, now: Millis) -> Plan<'_> {
        let draft = self.material.draft.as_set(&terms);
        let date = terms.date(now);
        let mut state = draft.work_state(terms);
        state.dropped.clone_from(&self.material.dropped);
        state.source.clone_from(&draft.lesson);
        state.assignment.weight = self.material.weight;
        Plan {
            title: self.title.clone(),
            state,
            date,
            draft: Some(draft),
            teachers_tasks: &self.teachers_tasks,
        }
    }
}
