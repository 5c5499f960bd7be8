//! A signed-in teacher, and the only ways to a class or a work: as that teacher's own.

use std::sync::Arc;

use axum::{
    extract::{FromRequestParts, MatchedPath},
    http::{StatusCode, request::Parts},
};
use i18n::message;
use live::{AccountId, Class, ClassId, Work, WorkId};
use pages::cabinet::SignedIn;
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
        let route = request.extensions.get::<MatchedPath>();
        let route = route.map(MatchedPath::as_str).unwrap_or_default();
        Ok(Self::new(visitor, account, route))
    }
}

impl Teacher {
    /// Her pages get the cabinet's bar, which marks the part that `route` is in.
    pub(super) fn new(mut visitor: Visitor, account: Account, route: &str) -> Self {
        visitor.signed_in = Some(SignedIn {
            name: account.name.clone(),
            is_owner: account.is_owner,
            route: route.into(),
        });
        Self { visitor, account }
    }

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

/// Nothing in an archived class changes, and it is set no work.
pub(super) fn refuse_if_archived(class: &Class) -> Outcome<()> {
    if class.is_archived {
        return Err(Refusal::new(
            StatusCode::CONFLICT,
            message!("today-archived"),
        ));
    }
    Ok(())
}

/// For a command: an archived class is refused.
pub(super) fn class_to_change(db: &Db, teacher: AccountId, class: ClassId) -> Outcome<Class> {
    let class = own_class(db, teacher, class)?;
    refuse_if_archived(&class)?;
    Ok(class)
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

/// For a command: a work of an archived class is refused.
pub(super) fn work_to_change(db: &Db, teacher: AccountId, work: WorkId) -> Outcome<ClassWork> {
    let own = own_work(db, teacher, work)?;
    refuse_if_archived(&own.class)?;
    Ok(own)
}
