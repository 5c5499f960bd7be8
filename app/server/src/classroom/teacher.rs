//! A signed-in teacher, and the only ways to a class or a work: as that teacher's own.

use std::sync::Arc;

use axum::{extract::FromRequestParts, http::request::Parts};
use live::{AccountId, Class, ClassId, Work, WorkId};
use store::{Account, Db, Role};

use crate::{
    app::App,
    refusal::{Outcome, Refusal},
    visitor::Visitor,
};

pub(crate) struct Teacher {
    pub(crate) visitor: Visitor,
    pub(crate) account: Account,
}

impl FromRequestParts<Arc<App>> for Teacher {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Outcome<Self> {
        let Ok(visitor) = Visitor::from_request_parts(request, app).await;
        let Some(account) = visitor.account(Role::Teacher).await? else {
            return Err(Refusal::SIGNED_OUT);
        };
        Ok(Self { visitor, account })
    }
}

impl Teacher {
    /// See [`Visitor::refused`].
    pub(crate) fn refused(self, refusal: Refusal) -> Self {
        Self {
            visitor: self.visitor.refused(refusal),
            account: self.account,
        }
    }
}

pub(super) fn own_class(db: &Db, teacher: AccountId, class: ClassId) -> Outcome<Class> {
    let class = own_class_even_if_deleted(db, teacher, class)?;
    if class.deleted.is_some() {
        return Err(Refusal::MISSING);
    }
    Ok(class)
}

pub(super) fn own_class_even_if_deleted(
    db: &Db,
    teacher: AccountId,
    class: ClassId,
) -> Outcome<Class> {
    db.class_of(teacher, class)?.ok_or(Refusal::MISSING)
}

pub(super) struct ClassWork {
    pub(super) class: Class,
    pub(super) work: Work,
}

pub(super) fn own_work(db: &Db, teacher: AccountId, work: WorkId) -> Outcome<ClassWork> {
    let work = db.work(work)?.ok_or(Refusal::MISSING)?;
    let class = own_class(db, teacher, work.class)?;
    Ok(ClassWork { class, work })
}
