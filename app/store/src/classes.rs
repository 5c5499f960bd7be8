//! Classes and their pupils.

use live::{AccountId, Class, ClassId, Pupil, PupilId};
use rusqlite::Row;

use crate::{Db, Result, queries::insert_with_code};

fn class(row: &Row) -> rusqlite::Result<Class> {
    Ok(Class {
        id: ClassId::new(row.get("id")?),
        name: row.get("name")?,
        secret: row.get("secret")?,
        zone: row.get("zone")?,
        deleted: row.get("deleted")?,
        is_archived: row.get("is_archived")?,
    })
}

fn pupil(row: &Row) -> rusqlite::Result<Pupil> {
    Ok(Pupil {
        id: PupilId::new(row.get("id")?),
        name: row.get("name")?,
        card: row.get("card")?,
        is_removed: row.get("is_removed")?,
    })
}

impl Db<'_> {
    pub fn add_class(
        &self,
        teacher: AccountId,
        name: &str,
        secret: i64,
        zone: i8,
    ) -> Result<ClassId> {
        let sql = "INSERT INTO classes (teacher, name, secret, zone) VALUES (?, ?, ?, ?)";
        let id = self.add(sql, (teacher.get(), name, secret, zone))?;
        Ok(ClassId::new(id))
    }

    /// Deleted ones included.
    pub fn classes(&self, teacher: AccountId) -> Result<Vec<Class>> {
        let sql = "SELECT * FROM classes WHERE teacher = ? AND NOT is_erased ORDER BY id";
        self.all(sql, [teacher.get()], class)
    }

    /// `None` for another teacher's class too.
    pub fn class_of(&self, teacher: AccountId, id: ClassId) -> Result<Option<Class>> {
        let sql = "SELECT * FROM classes WHERE id = ? AND teacher = ? AND NOT is_erased";
        self.one(sql, [id.get(), teacher.get()], class)
    }

    pub fn class(&self, id: ClassId) -> Result<Option<Class>> {
        let sql = "SELECT * FROM classes WHERE id = ? AND NOT is_erased";
        self.one(sql, [id.get()], class)
    }

    /// Deleting or archiving a class signs its pupils out of their own pages.
    pub fn save_class(&self, class: &Class) -> Result<()> {
        if class.deleted.is_some() || class.is_archived {
            self.sign_out_of_diaries(class.id)?;
        }
        let sql =
            "UPDATE classes SET name = ?, zone = ?, deleted = ?, is_archived = ? WHERE id = ?";
        self.run(
            sql,
            (
                &class.name,
                class.zone,
                class.deleted,
                class.is_archived,
                class.id.get(),
            ),
        )
    }

    pub fn add_pupil(
        &self,
        class: ClassId,
        name: &str,
        new_card: fn() -> String,
    ) -> Result<PupilId> {
        let sql = "INSERT OR IGNORE INTO pupils (class, name, card) VALUES (?, ?, ?)";
        let id = insert_with_code(|| self.insert(sql, (class.get(), name, new_card())))?;
        Ok(PupilId::new(id))
    }

    /// A pupil with no past, for the teacher to try work as.
    pub fn fresh_trial_pupil(&self, class: ClassId, name: &str) -> Result<PupilId> {
        self.run(
            "DELETE FROM pupils WHERE class = ? AND is_trial",
            [class.get()],
        )?;
        let sql = "INSERT INTO pupils (class, name, card, is_trial) VALUES (?, ?, '', 1)";
        let id = self.add(sql, (class.get(), name))?;
        Ok(PupilId::new(id))
    }

    /// In the order of the list, removed ones included.
    pub fn pupils(&self, class: ClassId) -> Result<Vec<Pupil>> {
        let sql = "
            SELECT * FROM pupils WHERE class = ? AND NOT is_trial
            ORDER BY place NULLS LAST, id";
        self.all(sql, [class.get()], pupil)
    }

    /// Puts these pupils first in their class's list, in this order.
    pub fn order_pupils(&self, pupils: &[PupilId]) -> Result<()> {
        for (place, id) in pupils.iter().enumerate() {
            let sql = "UPDATE pupils SET place = ?1 WHERE id = ?2 AND place IS NOT ?1";
            self.run(sql, (place, id.get()))?;
        }
        Ok(())
    }

    pub fn pupil(&self, class: ClassId, id: PupilId) -> Result<Option<Pupil>> {
        let sql = "SELECT * FROM pupils WHERE id = ? AND class = ?";
        self.one(sql, [id.get(), class.get()], pupil)
    }

    pub fn pupil_with_card(&self, class: ClassId, card: &str) -> Result<Option<Pupil>> {
        let sql = "SELECT * FROM pupils WHERE class = ? AND card = ? AND NOT is_trial";
        self.one(sql, (class.get(), card), pupil)
    }

    /// A new card or a removal signs the pupil out, at a shared computer too.
    pub fn save_pupil(&self, pupil: &Pupil) -> Result<()> {
        let id = pupil.id.get();
        let sign_out = "
            DELETE FROM sessions
            WHERE (?2 OR ?3 != (SELECT card FROM pupils WHERE id = ?1))
                AND (pupil = ?1
                    OR (work, pupil) IN (SELECT work, shares_with FROM takes WHERE pupil = ?1))";
        self.run(sign_out, (id, pupil.is_removed, &pupil.card))?;
        let update = "UPDATE pupils SET name = ?, card = ?, is_removed = ? WHERE id = ?";
        self.run(update, (&pupil.name, &pupil.card, pupil.is_removed, id))
    }
}
