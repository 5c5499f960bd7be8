//! A database of the release before, beside the spreadsheet that it exported then.
//! It has a shared computer, an accepted answer, paper points, a teacher's own mark, work on
//! mistakes, a dropped task and a changed scale.

use std::{fs, path::Path};

use tempfile::tempdir;

use crate::school::{Person, School};

const DATABASE: &[u8] = include_bytes!("released/format-5.sqlite");
const SPREADSHEET: &str = include_str!("released/journal.csv");
const CLASS: &str = "/kabinet/klass/1";

async fn teacher_after_upgrade(folder: &Path) -> Person {
    let backup = folder.join("backup");
    let data = folder.join("data");
    fs::write(&backup, DATABASE).unwrap();
    store::restore(&data, &backup).unwrap();
    let stranger = School::open(&data).stranger;
    let fields = [("name", "Анна Петровна"), ("password", "длинный пароль")];
    stranger.after(&stranger.post("/kabinet/vhod", &fields).await)
}

#[tokio::test]
async fn a_released_database_exports_the_same_columns_and_marks() {
    let folder = tempdir().unwrap();
    let teacher = teacher_after_upgrade(folder.path()).await;
    let table = teacher.get(&format!("{CLASS}/zhurnal.csv")).await;
    assert_eq!(table.text, SPREADSHEET);
}

#[tokio::test]
async fn a_released_database_has_the_same_marks_in_its_term() {
    let folder = tempdir().unwrap();
    let teacher = teacher_after_upgrade(folder.path()).await;
    let term = format!("{CLASS}/zhurnal/period.csv?god=2026&period=ch2");
    let table = teacher.get(&term).await.text;
    for released in SPREADSHEET.lines().skip(1) {
        // The name, and then points, their maximum and the mark for each work.
        let name_and_marks: Vec<&str> = released.split(';').step_by(3).collect();
        let row = name_and_marks.join(";") + ";";
        assert!(table.contains(&row), "{row} in {table}");
    }
}

#[tokio::test]
async fn a_released_database_opens_on_every_page_of_the_cabinet() {
    let folder = tempdir().unwrap();
    let teacher = teacher_after_upgrade(folder.path()).await;
    let mut paths = vec!["/kabinet".to_string(), "/kabinet/zadachi".into()];
    for page in [
        "",
        "/zhurnal",
        "/uchenik/4",
        "/oshibki",
        "/kartochki",
        "/dnevnik",
    ] {
        paths.push(format!("{CLASS}{page}?god=2026&period=god"));
    }
    for work in 1..=3 {
        for page in [
            "",
            "/bally",
            "/pechat",
            "/zadat",
            "/otrabotka",
            "/uchenik/4",
        ] {
            paths.push(format!("/kabinet/rabota/{work}{page}"));
        }
    }
    for path in paths {
        assert_eq!(teacher.get(&path).await.status, 200, "{path}");
    }
}
