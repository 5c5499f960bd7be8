//! Moving a pupil to another class.
//!
//! He gets a row there, and a copy of each work in which he has a result, set to him alone. So the
//! old class's records stay whole, and erasing either class leaves the other's alone.

use std::collections::HashMap;

use gradebook::keep_for_one;
use live::{Class, ClassId, Pupil, PupilId, Work, WorkId};

use crate::{Db, Result, queries::to_json};

/// The same child, in the class that he leaves and in the one that he joins.
#[derive(Clone, Copy)]
struct Rows {
    old: PupilId,
    new: PupilId,
}

impl Db<'_> {
    pub fn transfer_pupil(
        &self,
        pupil: &Pupil,
        from: &Class,
        to: ClassId,
        new_card: fn() -> String,
    ) -> Result<PupilId> {
        let rows = Rows {
            old: pupil.id,
            new: self.seat_in(to, pupil, new_card)?,
        };
        let mut copies = HashMap::new();
        for id in self.works_with_results(pupil.id)? {
            let Some(mut work) = self.work(id)? else {
                continue;
            };
            let was_brought = work.state.assignment.brought_from.is_some();
            if !self.was_first_set_in(id, to)? {
                let author = self.participation(id, pupil.id)?.author();
                keep_for_one(&mut work.state, author, rows.new, &from.name);
                if let Some(original) = work.state.assignment.makes_up_for {
                    work.state.assignment.makes_up_for = copies.get(&original).copied();
                }
                copies.insert(id, self.copy_results(&work, to, rows, author)?);
            }
            if was_brought {
                self.erase_work(id)?;
            }
        }
        self.move_own_records(rows)?;
        self.save_pupil(&Pupil {
            is_removed: true,
            ..pupil.clone()
        })?;
        Ok(rows.new)
    }

    /// One who comes back gets his old row. He keeps his card unless it is somebody else's there.
    fn seat_in(&self, class: ClassId, pupil: &Pupil, new_card: fn() -> String) -> Result<PupilId> {
        let former = "
            SELECT id FROM pupils WHERE class = ?1
            AND coalesce(first_id, id) = (SELECT coalesce(first_id, id) FROM pupils WHERE id = ?2)";
        let id = match self.one(former, [class.get(), pupil.id.get()], |row| row.get("id"))? {
            Some(id) => PupilId::new(id),
            None => self.add_pupil(class, &pupil.name, new_card)?,
        };
        let seat = "
            UPDATE pupils SET name = ?1, is_removed = 0,
                first_id = (SELECT coalesce(first_id, id) FROM pupils WHERE id = ?2)
            WHERE id = ?3";
        self.run(seat, (&pupil.name, pupil.id.get(), id.get()))?;
        let card = "UPDATE OR IGNORE pupils SET card = ? WHERE id = ?";
        self.run(card, (&pupil.card, id.get()))?;
        Ok(id)
    }

    /// The old class keeps the term marks that it gave.
    fn move_own_records(&self, rows: Rows) -> Result<()> {
        let practice = "UPDATE OR REPLACE practice SET pupil = ?1 WHERE pupil = ?2";
        let outdated_marks = "DELETE FROM term_marks WHERE pupil = ?1";
        let term_marks = "
            INSERT INTO term_marks (pupil, year, term, mark, mean, at)
            SELECT ?1, year, term, mark, mean, at FROM term_marks WHERE pupil = ?2 ORDER BY id";
        self.run(outdated_marks, [rows.new.get()])?;
        for sql in [practice, term_marks] {
            self.run(sql, [rows.new.get(), rows.old.get()])?;
        }
        Ok(())
    }

    /// A make-up comes after its work.
    fn works_with_results(&self, pupil: PupilId) -> Result<Vec<WorkId>> {
        let sql = "
            SELECT work FROM takes WHERE pupil = ? AND (
                mark IS NOT NULL OR paper_points IS NOT NULL OR task_points != '[]' OR is_absent
                OR started IS NOT NULL OR EXISTS (
                    SELECT 1 FROM attempts WHERE attempts.work = takes.work
                    AND attempts.pupil = coalesce(shares_with, takes.pupil)))
            ORDER BY work";
        self.all(sql, [pupil.get()], |row| Ok(WorkId::new(row.get("work")?)))
    }

    fn was_first_set_in(&self, work: WorkId, class: ClassId) -> Result<bool> {
        let sql = "
            SELECT 1 FROM works WHERE class = ? AND id = (SELECT first_id FROM works WHERE id = ?)";
        let found = self.one(sql, [class.get(), work.get()], |_| Ok(()))?;
        Ok(found.is_some())
    }

    /// `author` is the one at whose computer the answers were given.
    fn copy_results(
        &self,
        work: &Work,
        class: ClassId,
        rows: Rows,
        author: PupilId,
    ) -> Result<WorkId> {
        let sql = "
            INSERT INTO works (class, title, created, setup, first_id)
            SELECT ?, title, created, ?, coalesce(first_id, id) FROM works WHERE id = ?";
        let values = (class.get(), to_json(&work.state)?, work.id.get());
        let copy = WorkId::new(self.add(sql, values)?);
        self.copy_work_sources(work.id, copy)?;

        let mut participation = self.participation(work.id, rows.old)?;
        participation.pupil = rows.new;
        participation.shares_with = None;
        participation.game = None;
        self.save_participation(copy, &participation)?;

        let tasks = "
            INSERT INTO tasks (work, pupil, number, task)
            SELECT ?, ?, number, task FROM tasks WHERE work = ? AND pupil = ?";
        let attempts = "
            INSERT INTO attempts (work, pupil, task, attempt, typed, read_as, is_right, slip, at,
                is_accepted, is_rejected)
            SELECT ?, ?, task, attempt, typed, read_as, is_right, slip, at, is_accepted, is_rejected
            FROM attempts WHERE work = ? AND pupil = ?";
        for sql in [tasks, attempts] {
            self.run(
                sql,
                [copy.get(), rows.new.get(), work.id.get(), author.get()],
            )?;
        }
        let history = "
            INSERT INTO mark_changes (work, pupil, was, became, at)
            SELECT ?, ?, was, became, at FROM mark_changes WHERE work = ? AND pupil = ? ORDER BY id";
        self.run(
            history,
            [copy.get(), rows.new.get(), work.id.get(), rows.old.get()],
        )?;
        Ok(copy)
    }
}
