//! Keeps the arrows between the crates pointing one way, and the messages in step with the code.

use std::{collections::BTreeSet, fs, path::Path, process::Command};

use serde_json::Value;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const WEB: [&str; 5] = ["leptos", "tokio", "axum", "hyper", "rusqlite"];

/// What a crate needs at run time: its dependencies, and theirs for as long as they are ours.
fn reach(packages: &[Value], name: &str) -> BTreeSet<String> {
    let dependencies = packages
        .iter()
        .filter(|package| package["name"] == name)
        .flat_map(|package| package["dependencies"].as_array().unwrap());
    let names = dependencies
        .filter(|dependency| dependency["kind"].is_null())
        .map(|dependency| dependency["name"].as_str().unwrap());
    names
        .flat_map(|name| reach(packages, name).into_iter().chain([name.into()]))
        .collect()
}

#[test]
fn arrows_point_one_way() {
    let metadata = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--format-version=1"])
        .current_dir(ROOT)
        .output()
        .unwrap();
    let metadata: Value = serde_json::from_slice(&metadata.stdout).unwrap();
    let rules: [(&[&str], &[&str]); 4] = [
        (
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
            ],
            &WEB,
        ),
        (
            &["dots", "nardy", "evaluator"],
            &["i18n", "getrandom", "rand", "jiff"],
        ),
        (
            &["client", "worker"],
            &["book", "pages", "server", "store", "tokio"],
        ),
        (&["pages"], &["server", "store", "axum"]),
    ];
    for (crates, forbidden) in rules {
        for name in crates {
            let reached = reach(metadata["packages"].as_array().unwrap(), name);
            assert!(!reached.is_empty(), "no crate is called {name}");
            assert_eq!(
                forbidden.iter().find(|other| reached.contains(**other)),
                None,
                "{name}"
            );
        }
    }
}

fn sources(folder: &Path) -> String {
    let read = |entry: fs::DirEntry| {
        if entry.path().is_dir() {
            sources(&entry.path())
        } else {
            fs::read_to_string(entry.path()).unwrap()
        }
    };
    let text: Vec<String> = fs::read_dir(folder)
        .unwrap()
        .map(Result::unwrap)
        .map(read)
        .collect();
    text.iter()
        .map(|file| file.split("#[cfg(test)]").next().unwrap())
        .collect()
}

#[test]
fn views_take_every_word_from_the_messages() {
    let messages =
        |name| fs::read_to_string(format!("{ROOT}/content/messages/{name}.ftl")).unwrap();
    let browser = ["boards", "tasks", "halls"].map(messages).concat();
    for (name, known) in [
        ("widgets", browser.clone()),
        (
            "pages",
            browser + &messages("site") + &messages("classroom"),
        ),
    ] {
        let source = sources(Path::new(&format!("{ROOT}/app/{name}/src")));
        let code: String = source
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .map(str::trim)
            .collect();
        assert_eq!(
            code.chars().find(|letter| ('а'..='я').contains(letter)),
            None,
            "{name} holds Russian text"
        );
        let calls = code
            .match_indices("t!(\"")
            .filter(|(at, _)| !code[..*at].ends_with(char::is_alphabetic));
        for id in calls.map(|(at, call)| code[at + call.len()..].split('"').next().unwrap()) {
            assert!(
                known.contains(&format!("\n{id} =")),
                "{name} uses the missing message {id}"
            );
        }
    }
}
