//! The dated copies that a server keeps of its own database.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use jiff::civil::Date;
use live::DAYS_COPIES_LAST;

use crate::{
    FileError,
    backup::copy,
    file::{NAME, unusable},
};

const FOLDER: &str = "copies";
const MOST_COPIES: usize = 5;
const DATED_NAME: &str = "tochki-%Y-%m-%d.sqlite";
const FOR_DOWNLOAD: &str = "download.sqlite";

/// Each method reads or writes whole files, and no two that write may run at once.
#[derive(Clone)]
pub struct Copies {
    database: PathBuf,
    folder: PathBuf,
}

impl Copies {
    pub(crate) fn of(data_folder: &Path) -> Self {
        Self {
            database: data_folder.join(NAME),
            folder: data_folder.join(FOLDER),
        }
    }

    /// What the copy of this day is called.
    pub fn file_name(date: Date) -> String {
        date.strftime(DATED_NAME).to_string()
    }

    fn path(&self, date: Date) -> PathBuf {
        self.folder.join(Self::file_name(date))
    }

    /// The newest first.
    pub fn dates(&self) -> Vec<Date> {
        let mut dates = Vec::new();
        for name in self.names() {
            if let Ok(date) = Date::strptime(DATED_NAME, name) {
                dates.push(date);
            }
        }
        dates.sort_by(|one, other| other.cmp(one));
        dates
    }

    fn names(&self) -> Vec<String> {
        let Ok(entries) = fs::read_dir(&self.folder) else {
            return Vec::new();
        };
        entries
            .flatten()
            .map(|entry| entry.file_name().to_string_lossy().into())
            .collect()
    }

    /// Makes today's copy if there is none. Old ones go only after that, so a wrong clock or
    /// a damaged database never leaves the folder without a copy.
    pub fn keep(&self, today: Date) -> Result<(), FileError> {
        if !self.path(today).exists() {
            self.copy_to(&self.path(today))?;
        }
        let mut earlier = self.dates();
        earlier.retain(|&date| date != today);
        for (place, date) in earlier.into_iter().enumerate() {
            // A copy from the future was made by a wrong clock, and must expire as well.
            let age = (today - date).get_days().abs();
            if age >= DAYS_COPIES_LAST || place + 1 >= MOST_COPIES {
                remove(&self.path(date))?;
            }
        }
        // What a stop in mid-copy has left holds names too.
        for name in self.names() {
            if name == FOR_DOWNLOAD || name.contains(".sqlite.unfinished") {
                remove(&self.folder.join(name))?;
            }
        }
        Ok(())
    }

    /// `None` if no copy of that day is kept.
    pub fn open(&self, date: Date) -> Option<File> {
        File::open(self.path(date)).ok()
    }

    /// A copy of this moment, which is gone once the file is closed.
    pub fn open_fresh(&self) -> Result<File, FileError> {
        let path = self.folder.join(FOR_DOWNLOAD);
        self.copy_to(&path)?;
        let file = File::open(&path).map_err(unusable(&path))?;
        remove(&path)?;
        Ok(file)
    }

    fn copy_to(&self, target: &Path) -> Result<(), FileError> {
        fs::create_dir_all(&self.folder).map_err(unusable(&self.folder))?;
        copy(&self.database, target)
    }
}

fn remove(path: &Path) -> Result<(), FileError> {
    fs::remove_file(path).map_err(unusable(path))
}
