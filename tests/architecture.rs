//! Keeps the arrows between the crates pointing one way, and the messages in step with the code.

use std::{collections::BTreeSet, fs, path::Path, process::Command};

use serde_json::Value;
use walkdir::WalkDir;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const CHAPTER_MESSAGES: [&str; 3] = ["figures", "boards", "tasks"];
const HALL_MESSAGES: [&str; 3] = ["boards", "tasks", "halls"];
const BROWSER_MESSAGES: [&str; 5] = ["figures", "boards", "tasks", "halls", "course-figures"];
const COURSE_SOURCES: [&str; 3] = ["skills/course/", "src/illustration/", "task/exact.rs"];
const ALL_MESSAGES: [&str; 17] = [
    "figures",
    "boards",
    "tasks",
    "halls",
    "site",
    "classroom",
    "course-figures",
    "cabinet/common",
    "cabinet/builder",
    "cabinet/own-task",
    "cabinet/setting",
    "cabinet/test",
    "cabinet/journal",
    "cabinet/marking",
    "cabinet/diary",
    "cabinet/today",
    "cabinet/years",
];
const COURSE_CHAPTER_MESSAGES: [&str; 4] = ["figures", "boards", "tasks", "course-figures"];
/// Each takes a message's id, written out in place.
const MESSAGE_MACROS: [&str; 3] = ["t!(\"", "message!(\"", "say!(\""];

fn packages() -> Vec<Value> {
    let output = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--format-version=1"])
        .current_dir(ROOT)
        .output()
        .unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    metadata["packages"].as_array().unwrap().clone()
}

/// What a crate needs at run time: its dependencies, and theirs for as long as they are ours.
fn reach(packages: &[Value], name: &str) -> BTreeSet<String> {
    let mut reached = BTreeSet::new();
    let Some(package) = packages.iter().find(|package| package["name"] == name) else {
        return reached;
    };
    for dependency in package["dependencies"].as_array().unwrap() {
        if dependency["kind"].is_null() {
            let name = dependency["name"].as_str().unwrap();
            reached.insert(name.to_string());
            reached.extend(reach(packages, name));
        }
    }
    reached
}

#[track_caller]
fn assert_never_reach(crates: &[&str], forbidden: &[&str]) {
    let packages = packages();
    for name in crates {
        let reached = reach(&packages, name);
        assert!(!reached.is_empty(), "no crate is called {name}");
        for other in forbidden {
            assert!(!reached.contains(*other), "{name} depends on {other}");
        }
    }
}

#[test]
fn rules_know_nothing_of_the_web_or_the_database() {
    assert_never_reach(
        &[
            "dots",
            "nardy",
            "exercises",
            "i18n",
            "jobs",
            "live",
            "roster",
            "search",
            "book",
            "drafts",
            "gradebook",
        ],
        &["leptos", "tokio", "axum", "hyper", "rusqlite"],
    );
}

#[test]
fn engines_have_no_words_chance_or_clock_of_their_own() {
    assert_never_reach(
        &["dots", "nardy", "evaluator"],
        &["i18n", "getrandom", "rand", "jiff"],
    );
}

#[test]
fn the_browser_gets_nothing_of_the_server() {
    assert_never_reach(
        &["client", "worker"],
        &["book", "pages", "server", "store", "tokio"],
    );
}

#[test]
fn pages_neither_serve_nor_store() {
    assert_never_reach(&["pages"], &["server", "store", "tokio"]);
}

#[test]
fn only_the_binary_is_compiled_again_for_a_changed_asset() {
    assert_never_reach(&["book", "pages", "server", "widgets"], &["assets"]);
}

struct Source {
    path: String,
    /// On one line, without comments and unit tests.
    code: String,
}

fn sources_in(folder: &str) -> Vec<Source> {
    let outside_tests = WalkDir::new(Path::new(ROOT).join(folder))
        .into_iter()
        .filter_entry(|entry| entry.path().file_stem().unwrap() != "tests");
    let mut found = Vec::new();
    for entry in outside_tests {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            found.push(Source {
                code: code_of(&fs::read_to_string(&path).unwrap()),
                path: path.display().to_string().replace('\\', "/"),
            });
        }
    }
    found
}

fn code_of(file: &str) -> String {
    let before_tests = file.split("#[cfg(test)]\nmod tests {").next().unwrap();
    before_tests
        .lines()
        .map(str::trim)
        .filter(|line| !line.starts_with("//"))
        .collect()
}

fn message_ids(code: &str) -> Vec<&str> {
    let mut ids = Vec::new();
    for call in MESSAGE_MACROS {
        for (at, _) in code.match_indices(call) {
            let is_another_macro = code[..at].ends_with(char::is_alphabetic);
            if !is_another_macro {
                ids.extend(code[at + call.len()..].split('"').next());
            }
        }
    }
    ids
}

fn message_files(names: &[&str]) -> String {
    let read = |name| fs::read_to_string(format!("{ROOT}/content/messages/{name}.ftl")).unwrap();
    names.iter().map(read).collect()
}

/// The worker that makes the course's tasks has these messages and no others.
fn course_messages() -> String {
    let files = fs::read_dir(format!("{ROOT}/content/messages/course")).unwrap();
    let own: String = files
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
        .collect();
    // The worker leaves this one for the page to show.
    own + "\ntask-verbatim ="
}

#[track_caller]
fn assert_messages_exist(folder: &str, files: &[&str]) {
    let of_pages = message_files(files);
    let of_course = course_messages();
    let mut count = 0;
    for source in sources_in(folder) {
        let is_of_course = COURSE_SOURCES.iter().any(|part| source.path.contains(part));
        let known = if is_of_course { &of_course } else { &of_pages };
        for id in message_ids(&source.code) {
            let exists = known.contains(&format!("\n{id} ="));
            assert!(exists, "{} uses the missing message {id}", source.path);
            count += 1;
        }
    }
    assert!(count > 0, "{folder} names no message");
}

#[test]
fn every_message_that_the_code_names_exists() {
    assert_messages_exist("app", &ALL_MESSAGES);
}

#[test]
fn the_browser_names_only_messages_that_it_is_sent() {
    assert_messages_exist("app/widgets", &BROWSER_MESSAGES);
}

#[test]
fn a_chapters_figures_name_only_messages_that_a_chapter_is_sent() {
    assert_messages_exist("app/exercises", &CHAPTER_MESSAGES);
    for folder in [
        "chance",
        "dots/game",
        "dots/price",
        "dots/puzzle",
        "dots/replay",
        "graphs",
        "nardy/figures",
        "trials",
        "ui",
    ] {
        assert_messages_exist(&format!("app/widgets/src/{folder}"), &CHAPTER_MESSAGES);
    }
    for folder in ["events", "series", "statistics"] {
        let folder = format!("app/widgets/src/{folder}");
        assert_messages_exist(&folder, &COURSE_CHAPTER_MESSAGES);
    }
}

#[test]
fn a_desk_names_no_message_of_the_tasks() {
    for folder in ["classroom", "online", "ui"] {
        assert_messages_exist(&format!("app/widgets/src/{folder}"), &["boards", "halls"]);
    }
}

#[test]
fn a_hall_names_only_messages_that_a_hall_is_sent() {
    assert_messages_exist("app/exercises", &HALL_MESSAGES);
    for folder in [
        "classroom",
        "dots/analysis",
        "dots/board",
        "dots/game",
        "nardy/game",
        "nardy/laboratory",
        "nardy/review",
        "online",
        "tasks",
        "ui",
    ] {
        assert_messages_exist(&format!("app/widgets/src/{folder}"), &HALL_MESSAGES);
    }
}

#[test]
fn a_desk_names_only_messages_that_a_desk_is_sent() {
    let book = book::load(&book::Files::built_in()).unwrap();
    let catalog = book
        .catalogs
        .iter()
        .find(|catalog| catalog.name == "desk.txt");
    let lines = catalog.unwrap().text.lines();
    let sent: BTreeSet<&str> = lines.filter_map(|line| line.split(' ').next()).collect();
    let parts = [
        "classroom/desk",
        "classroom/written_answer",
        "online/remote_",
        "online/seats",
        "tasks/task_view",
        "tasks/stage",
        "tasks/inputs",
        "tasks/pictures",
        "dots/board",
        "nardy/board",
        "nardy/play_entry",
    ];
    let sources = sources_in("app/widgets");
    for part in parts {
        let mut of_part = sources
            .iter()
            .filter(|source| source.path.contains(part))
            .peekable();
        assert!(of_part.peek().is_some(), "there is no {part}");
        for source in of_part {
            for id in message_ids(&source.code) {
                assert!(sent.contains(id), "{} uses {id}", source.path);
            }
        }
    }
}

/// No test can check a computed id, so only ids that were checked before they were stored get one.
#[test]
fn only_stored_ids_are_looked_up_as_text() {
    let allowed = ["exercises/src/task/text.rs", "classroom/desk_words.rs"];
    for source in sources_in("app") {
        if source.code.contains("stored_text(") && !source.path.contains("/i18n/") {
            let is_allowed = allowed.iter().any(|file| source.path.ends_with(file));
            assert!(is_allowed, "{} computes a message's id", source.path);
        }
    }
}

#[test]
fn views_take_every_word_from_the_messages() {
    for folder in ["app/widgets", "app/pages"] {
        for source in sources_in(folder) {
            let has_russian = source.code.contains(|letter| ('а'..='я').contains(&letter));
            assert!(!has_russian, "{} holds Russian text", source.path);
        }
    }
}

#[test]
fn the_stylesheets_list_every_style_file_and_no_other() {
    let folder = Path::new(ROOT).join("style");
    let mut present = BTreeSet::new();
    for entry in WalkDir::new(&folder) {
        let path = entry.unwrap().into_path();
        if path.is_file() && path.parent() != Some(&folder) {
            let name = path.strip_prefix(&folder).unwrap().display().to_string();
            present.insert(format!("@import url(\"{}\");", name.replace('\\', "/")));
        }
    }
    let lists = ["site.css", "book.css", "cabinet.css"];
    let list = lists
        .map(|name| fs::read_to_string(folder.join(name)).unwrap())
        .concat();
    let imports = list.lines().filter(|line| line.starts_with("@import"));
    assert_eq!(BTreeSet::from_iter(imports.map(String::from)), present);
}

#[test]
fn every_skill_has_a_title_and_its_topic_a_heading() {
    let messages =
        |name| fs::read_to_string(format!("{ROOT}/content/messages/{name}.ftl")).unwrap();
    let titles = messages("tasks");
    let headings = messages("halls");
    for skill in exercises::Skill::all() {
        assert!(titles.contains(&format!("[{skill}] ")), "{skill}");
        let topic = skill.topic();
        assert!(headings.contains(&format!("[{topic}] ")), "{topic}");
    }
}
