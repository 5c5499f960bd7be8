//! What the server must remember to measure time across a restart. It is kept among the settings.

use std::collections::BTreeMap;

use live::{ClassId, Millis};
use serde::{Deserialize, Serialize};

use crate::{Db, Result};

const CLOCK_READING: &str = "clock-reading";
const DELETIONS: &str = "deletions";

/// One moment, by the computer's calendar and by the server's steady clock.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct ClockReading {
    pub date: Millis,
    pub steady: Millis,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Deletion {
    /// As the class has it. A class that is brought back and deleted again has another.
    date: Millis,
    /// By the steady clock.
    noticed: Millis,
}

impl Db<'_> {
    /// `None` until one is saved.
    pub fn clock_reading(&self) -> Result<Option<ClockReading>> {
        self.setting(CLOCK_READING)
    }

    pub fn save_clock_reading(&self, reading: ClockReading) -> Result<()> {
        self.set_setting(CLOCK_READING, reading)
    }

    /// The classes that have stayed deleted for longer than `wait`. `now` is by the steady clock,
    /// and a class's wait begins with the first call that finds it deleted.
    pub fn classes_deleted_for(&self, wait: Millis, now: Millis) -> Result<Vec<ClassId>> {
        let known: BTreeMap<i64, Deletion> = self.setting(DELETIONS)?.unwrap_or_default();
        let sql = "SELECT id, deleted FROM classes WHERE deleted IS NOT NULL";
        let deleted: Vec<(i64, Millis)> =
            self.all(sql, [], |row| Ok((row.get("id")?, row.get("deleted")?)))?;

        let mut deletions = BTreeMap::new();
        let mut overdue = Vec::new();
        for (class, date) in deleted {
            let deletion = match known.get(&class) {
                Some(&deletion) if deletion.date == date => deletion,
                _ => Deletion { date, noticed: now },
            };
            if now - deletion.noticed > wait {
                overdue.push(ClassId::new(class));
            }
            deletions.insert(class, deletion);
        }
        self.set_setting(DELETIONS, deletions)?;
        Ok(overdue)
    }
}
