//! Moving a pupil to another of the teacher's classes.

use i18n::message;
use live::{AccountId, Class, ClassId, Pupil};
use pages::cabinet::{
    paths::{PupilReportPath, TransferPath},
    years::{TransferCommand, transfer},
};
use store::Db;

use crate::{
    classroom::{
        Teacher,
        class_list::require_room,
        teacher::{own_class, refuse_if_archived},
    },
    forms::Form,
    hub::Topic,
    refusal::{Outcome, Refusal},
    secrets,
    visitor::go_to,
};

const NO_CLASS_CHOSEN: Refusal = Refusal::bad(message!("transfer-not-chosen"));

struct Choices {
    class: Class,
    pupil: Pupil,
    others: Vec<Class>,
}

fn load(db: &Db, teacher: AccountId, path: TransferPath) -> Outcome<Choices> {
    let class = own_class(db, teacher, path.class)?;
    let pupil = db.pupil(class.id, path.pupil)?.ok_or(Refusal::MISSING)?;
    let mut others = db.classes(teacher)?;
    others.retain(|other| other.id != class.id && other.is_active());
    Ok(Choices {
        class,
        pupil,
        others,
    })
}

pub(super) async fn page(Teacher { visitor, account }: Teacher, path: TransferPath) -> Outcome {
    let read = move |db: &Db| load(db, account.id, path);
    let Choices {
        class,
        pupil,
        others,
    } = visitor.app.store.read(read).await?;
    visitor
        .page(move |site| transfer(site, &class, &pupil, &others))
        .await
}

pub(super) async fn command(
    teacher: Teacher,
    path: TransferPath,
    Form(TransferCommand::Transfer(destination)): Form<TransferCommand>,
) -> Outcome {
    let account = teacher.account.id;
    let app = teacher.visitor.app.clone();
    let chosen = destination.class.parse().ok();
    match app
        .store
        .run(move |db| carry_out(db, account, path, chosen))
        .await
    {
        Ok(report) => {
            app.hub.announce(Topic::Class(path.class));
            app.hub.announce(Topic::Class(report.class));
            go_to(&report)
        }
        Err(refusal) if refusal.leaves_the_form() => page(teacher.refused(refusal), path).await,
        Err(refusal) => Err(refusal),
    }
}

/// Returns the pupil's page in the new class.
fn carry_out(
    db: &Db,
    teacher: AccountId,
    path: TransferPath,
    chosen: Option<ClassId>,
) -> Outcome<PupilReportPath> {
    let Choices {
        class,
        pupil,
        others,
    } = load(db, teacher, path)?;
    refuse_if_archived(&class)?;
    if pupil.is_removed {
        return Err(Refusal::bad(message!("transfer-gone")));
    }
    let destination = others
        .iter()
        .find(|other| Some(other.id) == chosen)
        .ok_or(NO_CLASS_CHOSEN)?;
    require_room(db.pupils(destination.id)?.len(), 1)?;
    Ok(PupilReportPath {
        class: destination.id,
        pupil: db.transfer_pupil(&pupil, &class, destination.id, secrets::card)?,
    })
}
