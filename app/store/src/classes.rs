use live::{Class, Id, Millis, Pupil};
use rusqlite::Row;

use crate::{Db, Result};

fn class(row: &Row) -> rusqlite::Result<Class> {
    Ok(Class {
        id: row.get(0)?,
        name: row.get(2)?,
        secret: row.get(3)?,
        zone: row.get(4)?,
        deleted: row.get(5)?,
    })
}

fn pupil(row: &Row) -> rusqlite::Result<Pupil> {
    Ok(Pupil {
        id: row.get(0)?,
        name: row.get(2)?,
        card: row.get(3)?,
        is_removed: row.get(4)?,
    })
}

impl Db<'_> {
    pub fn add_class(&self, teacher: Id, name: &str, secret: i64, zone: i8) -> Result<Id> {
        self.add(
            "INSERT INTO classes (teacher, name, secret, zone) VALUES (?, ?, ?, ?)",
            (teacher, name, secret, zone),
        )
    }

    pub fn classes(&self, teacher: Id) -> Result<Vec<Class>> {
        self.all(
            "SELECT * FROM classes WHERE teacher = ? ORDER BY id",
            [teacher],
            class,
        )
    }

    /// `None` for another teacher's class too.
    pub fn class_of(&self, teacher: Id, id: Id) -> Result<Option<Class>> {
        self.one(
            "SELECT * FROM classes WHERE id = ? AND teacher = ?",
            [id, teacher],
            class,
        )
    }

    pub fn class(&self, id: Id) -> Result<Option<Class>> {
        self.one("SELECT * FROM classes WHERE id = ?", [id], class)
    }

    pub fn save_class(&self, class: &Class) -> Result<()> {
        self.run(
            "UPDATE classes SET name = ?, zone = ?, deleted = ? WHERE id = ?",
            (&class.name, class.zone, class.deleted, class.id),
        )
    }

    pub fn erase_class(&self, id: Id) -> Result<()> {
        self.erase("DELETE FROM classes WHERE id = ?", [id])
    }

    pub fn erase_classes_deleted_before(&self, moment: Millis) -> Result<()> {
        self.erase("DELETE FROM classes WHERE deleted < ?", [moment])
    }

    pub fn add_pupil(&self, class: Id, name: &str, new_card: fn() -> String) -> Result<Id> {
        self.insert_with_code(|| {
            self.insert(
                "INSERT OR IGNORE INTO pupils (class, name, card) VALUES (?, ?, ?)",
                (class, name, new_card()),
            )
        })
    }

    /// A pupil with no past, for the teacher to try work as.
    pub fn fresh_trial_pupil(&self, class: Id, name: &str) -> Result<Id> {
        self.run("DELETE FROM pupils WHERE class = ? AND is_trial", [class])?;
        self.add(
            "INSERT INTO pupils (class, name, card, is_trial) VALUES (?, ?, '', 1)",
            (class, name),
        )
    }

    /// In the order of the list, removed ones included.
    pub fn pupils(&self, class: Id) -> Result<Vec<Pupil>> {
        self.all(
            "SELECT * FROM pupils WHERE class = ? AND NOT is_trial ORDER BY place NULLS LAST, id",
            [class],
            pupil,
        )
    }

    /// Puts these pupils first in their class's list, in this order.
    pub fn order_pupils(&self, pupils: &[Id]) -> Result<()> {
        (0..).zip(pupils).try_for_each(|(place, id)| {
            self.run("UPDATE pupils SET place = ? WHERE id = ?", [place, *id])
        })
    }

    pub fn pupil(&self, class: Id, id: Id) -> Result<Option<Pupil>> {
        self.one(
            "SELECT * FROM pupils WHERE id = ? AND class = ?",
            [id, class],
            pupil,
        )
    }

    pub fn pupil_with_card(&self, class: Id, card: &str) -> Result<Option<Pupil>> {
        self.one(
            "SELECT * FROM pupils WHERE class = ? AND card = ? AND NOT is_trial",
            (class, card),
            pupil,
        )
    }

    /// A new card or a removal signs the pupil out, at a shared computer too.
    pub fn save_pupil(&self, pupil: &Pupil) -> Result<()> {
        let sql = "DELETE FROM sessions WHERE (?2 OR ?3 != (SELECT card FROM pupils WHERE id = ?1))
            AND (pupil = ?1 OR (work, pupil) IN (SELECT work, shares_with FROM takes WHERE pupil = ?1))";
        self.run(sql, (pupil.id, pupil.is_removed, &pupil.card))?;
        self.run(
            "UPDATE pupils SET name = ?, card = ?, is_removed = ? WHERE id = ?",
            (&pupil.name, &pupil.card, pupil.is_removed, pupil.id),
        )
    }
}
