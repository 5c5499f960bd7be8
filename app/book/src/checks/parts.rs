//! Each folder of chapters needs a page that opens its part.

use std::collections::BTreeSet;

use crate::{
    assembly::parts::{OPENING_STEM, is_teachers_folder},
    folder::Files,
    problem::Problem,
};

pub(crate) fn missing_openings(files: &Files) -> Vec<Problem> {
    let mut folders = BTreeSet::new();
    for name in files.texts.keys() {
        if name.ends_with(".md")
            && let Some((folder, _)) = name.split_once('/')
            && !is_teachers_folder(folder)
        {
            folders.insert(folder);
        }
    }
    let mut problems = Vec::new();
    for folder in folders {
        let opening = format!("{folder}/{OPENING_STEM}.md");
        if !files.texts.contains_key(&opening) {
            let cause = "в папке с главами нужен этот файл, с названием части в шапке";
            problems.push(Problem::in_file(&opening, cause));
        }
    }
    problems
}
