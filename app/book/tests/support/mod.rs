//! A book of one page and one term.

use book::{Block, Files};

pub(crate) const FRONT: &str = "+++\ntitle = \"Глава\"\ndescription = \"О главе.\"\n+++\n";
const GLOSSARY: &str = "[[term]]\nid = \"blot\"\nname = \"блот\"\ntext = \"Одинокая <шашка>.\"\n";
pub(crate) const BOARD: &str =
    "```nardy-play\nid = \"doska\"\nposition = \"start\"\ndice = \"31\"\ncaption = \"Ход.\"\n```\n";

pub(crate) fn folder(page: &[u8]) -> Files {
    let mut files = Files::default();
    files.insert("glava.md", page);
    files.insert("glossary.toml", GLOSSARY.as_bytes());
    files
}

pub(crate) fn prose(page: &[u8]) -> String {
    let book = book::load(&folder(page)).unwrap_or_else(|problems| panic!("{problems}"));
    let html = |block: &Block| match block {
        Block::Prose(html) => html.concat(),
        Block::Figure(figure) => figure.caption.clone(),
        Block::Generated(task) => format!("task {}", task.id),
        Block::Exercise(exercise) => exercise.text.clone(),
    };
    book.loose_pages[0]
        .blocks()
        .map(html)
        .collect::<Vec<_>>()
        .join("\n")
}

/// The body starts on line 5 of the file.
#[track_caller]
pub(crate) fn assert_problem(body: &str, line: usize, cause: &str) {
    let report = book::check(&folder(format!("{FRONT}{body}").as_bytes()))
        .unwrap_err()
        .to_string();
    assert!(
        report.contains(cause) && report.contains(&format!("glava.md:{line}:")),
        "{report}"
    );
    assert!(report.starts_with("the content has 1 error\n"), "{report}");
}
