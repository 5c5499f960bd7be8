//! `tochki nardy review` on a file with faults.

use std::{fs, io::BufRead, process::Command};

use serde_json::Value;
use tempfile::tempdir;

const MATCH: &str = " 3 point match
 Game 1
 Vera : 0                       Gleb : 0
  1) 52: 13/8                    31: 8/5 6/5
  2) 61: ???                     42: 8/4 6/4
 Game 2
 Vera : 1                       Gleb : 0
  1) 61: 13/7 8/7
";

#[test]
fn a_review_goes_on_past_illegal_and_missing_plays_and_names_their_lines() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("club.mat");
    fs::write(&file, MATCH).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_tochki"))
        .args(["nardy", "review"])
        .arg(&file)
        .output()
        .unwrap();
    assert!(output.status.success());

    let replies: Vec<Value> = output
        .stdout
        .lines()
        .map(|line| serde_json::from_str(&line.unwrap()).unwrap())
        .collect();
    let [first_play, second_play, illegal, missing] = replies.as_slice() else {
        panic!("{replies:?}");
    };
    assert_eq!(first_play["player"], "Gleb");
    assert_eq!(first_play["game"], 1);
    assert_eq!(second_play["game"], 2);
    assert_eq!(illegal["line"], 4);
    assert!(illegal["warning"].as_str().unwrap().contains("not legal"));
    assert_eq!(missing["line"], 5);
}
