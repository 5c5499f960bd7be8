//! The binary, end to end.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Command, Stdio},
};

use serde_json::{Value, json};

fn tochki(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tochki"));
    command
        .args(arguments)
        .env("XDG_DATA_HOME", env!("CARGO_TARGET_TMPDIR"))
        .current_dir(std::env::temp_dir())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn answers(arguments: &[&str], input: &[u8]) -> (Vec<Value>, Option<i32>) {
    let mut child = tochki(arguments).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output
            .stdout
            .lines()
            .map(|line| serde_json::from_str(&line.unwrap()).unwrap())
            .collect(),
        output.status.code(),
    )
}

fn complaint(arguments: &[&str]) -> String {
    let output = tochki(arguments).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

struct Server {
    child: Child,
    address: String,
}

impl Server {
    fn start(flags: &[&str]) -> Self {
        let mut child = tochki(&["serve", "--addr", "127.0.0.1:0"])
            .args(flags)
            .spawn()
            .unwrap();
        let greeting = BufReader::new(child.stdout.as_mut().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let address = greeting
            .split_whitespace()
            .find_map(|word| word.strip_prefix("http://"))
            .unwrap()
            .into();
        Self { child, address }
    }

    fn get(&self, path: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(
            stream,
            "GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"
        )
        .unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn a_case_may_be_given_as_arguments() {
    let (replies, status) = answers(&["nardy", "moves", "4HPwATDgc/ABMA", "31"], b"");
    assert!(
        replies[0]["plays"]
            .as_array()
            .unwrap()
            .contains(&json!({"move": "8/5 6/5", "after": "sGfwATDgc/ABMA"}))
    );
    assert_eq!(status, Some(0));
    assert_eq!(
        answers(&["grade", "signed", "-4", "впереди на 4"], b"").0,
        [json!({"verdict": "right", "read_as": "−4"})]
    );
}

#[test]
fn a_bad_line_does_not_stop_the_others() {
    let input = [
        b"nonsense\n\xff\n",
        "A".repeat(70_000).as_bytes(),
        b"\n24:1 | 7:1",
    ]
    .concat();
    let (replies, status) = answers(&["nardy", "shots"], &input);
    let causes: Vec<_> = replies
        .iter()
        .filter_map(|reply| reply["error"].as_str())
        .collect();
    assert!(
        causes[0].contains("Position ID")
            && causes[1].contains("UTF-8")
            && causes[2].contains("64 kB")
    );
    assert_eq!((&replies[3], status), (&json!({"hits": 17}), Some(1)));
}

#[test]
fn lines_are_read_as_windows_writes_them() {
    let text = "\u{feff}24:1 | 7:1\r\n 24:1 | 2:1 \r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [text.as_bytes(), &utf16] {
        assert_eq!(
            answers(&["nardy", "shots"], input),
            (vec![json!({"hits": 17}), json!({"hits": 11})], Some(0))
        );
    }
}

#[test]
fn each_answer_comes_before_the_next_line_is_sent() {
    let mut child = tochki(&["nardy", "shots"]).spawn().unwrap();
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
    writeln!(child.stdin.as_mut().unwrap(), "start").unwrap();
    assert_eq!(replies.next().unwrap().unwrap(), r#"{"hits":0}"#);
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_built_in_book_passes_and_check_and_export_name_a_false_claim() {
    assert!(tochki(&["check"]).output().unwrap().status.success());
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("a.md"),
        "+++\ntitle = 'А'\ndescription = 'А'\n+++\n[5](check:2+2)\n",
    )
    .unwrap();
    assert!(complaint(&["check", folder.path().to_str().unwrap()]).contains("a.md:5:1"));
    assert!(complaint(&["check", "--content", "no-such-folder"]).contains("no-such-folder"));
    let site = tempfile::tempdir().unwrap();
    let [from, to] = [&folder, &site].map(|folder| folder.path().to_str().unwrap());
    let export = tochki(&["export", to, "--content", from]).output().unwrap();
    assert!(
        export.status.success() && String::from_utf8_lossy(&export.stderr).contains("a.md:5:1")
    );
}

#[test]
fn another_content_folder_is_served() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("a.md"),
        "+++\ntitle = 'Кружок'\ndescription = 'А'\n+++\n",
    )
    .unwrap();
    let path = folder.path().to_str().unwrap();
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(&["--content", path, "--data", data.path().to_str().unwrap()]);
    assert!(server.get("/a").contains("<h1>Кружок</h1>"));
    assert!(server.get("/").starts_with("HTTP/1.1 200"));
}

#[test]
fn a_busy_port_names_itself_and_the_flag() {
    let server = Server::start(&[]);
    let message = complaint(&["serve", "--addr", &server.address]);
    assert!(
        message.contains(&server.address) && message.contains("--addr"),
        "{message}"
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_the_server_cleanly_despite_an_open_connection() {
    let mut server = Server::start(&[]);
    let _idle = TcpStream::connect(&server.address).unwrap();
    assert!(server.get("/healthz").starts_with("HTTP/1.1 200"));
    Command::new("sh")
        .args(["-c", &format!("kill -INT {}", server.child.id())])
        .status()
        .unwrap();
    assert!(server.child.wait().unwrap().success());
}

#[test]
fn dots_are_solved_and_a_bad_board_names_its_cause() {
    let (replies, status) = answers(
        &["dots", "solve", "--all"],
        b"3x3:swedish\r\n13x1\n1x1:1111\n",
    );
    assert_eq!(
        replies[0],
        json!({ "value": 7, "move": 4, "best": [4, 7, 17, 18] })
    );
    assert!(replies[1]["error"].as_str().unwrap().contains("1 to 12"));
    assert_eq!(
        (&replies[2], status),
        (&json!({ "value": 0, "move": null, "best": [] }), Some(1))
    );
}

#[test]
fn a_solve_past_its_budget_gives_bounds() {
    for flags in [["--time", "0.05"], ["--memory", "1"]] {
        let (replies, status) = answers(
            &["dots", "solve", "--threads", "1", flags[0], flags[1], "5x5"],
            b"",
        );
        assert!(
            replies[0]["error"].as_str().unwrap().ends_with(flags[0])
                && replies[0]["lower"].as_i64() < replies[0]["upper"].as_i64()
        );
        assert_eq!(status, Some(1));
    }
}

#[test]
fn a_race_is_judged_and_contact_is_refused() {
    let (replies, _) = answers(&["nardy", "race"], b"1:4 | 6:1\n4HPwATDgc/ABMA\n");
    assert_eq!(
        (
            &replies[0]["pips"],
            &replies[0]["win"],
            &replies[0]["cube"]["centered"]
        ),
        (&json!([4, 6]), &json!(0.375), &json!("no_double"))
    );
    assert!(replies[1]["error"].as_str().unwrap().contains("contact"));
}

#[test]
fn a_backup_is_made_while_serving_and_restored_after() {
    let folder = tempfile::tempdir().unwrap();
    let [data, copy] =
        ["data", "copy.sqlite"].map(|name| folder.path().join(name).to_str().unwrap().to_string());
    assert!(complaint(&["recover", "Анна", "--data", &data]).contains("does not exist"));
    assert!(complaint(&["backup", &copy, "--data", &data]).contains("does not exist"));
    let server = Server::start(&["--data", &data]);
    assert!(
        tochki(&["backup", &copy, "--data", &data])
            .output()
            .unwrap()
            .status
            .success()
    );
    assert!(complaint(&["restore", &copy, "--data", &data]).contains("stop it first"));
    assert!(
        complaint(&["backup", "nowhere/a.sqlite", "--data", &data])
            .contains("nowhere does not exist")
    );
    assert!(
        complaint(&["serve", "--addr", &server.address, "--data", &data])
            .contains("another server uses")
    );
    drop(server);
    assert!(
        complaint(&["restore", env!("CARGO_MANIFEST_PATH"), "--data", &data])
            .contains("is not a backup")
    );
    assert!(
        tochki(&["restore", &copy, "--data", &data])
            .output()
            .unwrap()
            .status
            .success()
    );
    assert!(
        Server::start(&["--data", &data])
            .get("/kabinet")
            .starts_with("HTTP/1.1 200")
    );
}

#[test]
fn a_match_is_reviewed_in_any_encoding_and_a_damaged_one_names_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.mat");
    let review = |play: &str| {
        let names = b" 1 point match\r\n Game 1\r\n \xc0\xed\xff : 0     b : 0\r\n";
        std::fs::write(
            &file,
            [names, format!("  1) 31: {play}\r\n").as_bytes()].concat(),
        )
        .unwrap();
        answers(&["nardy", "review", file.to_str().unwrap()], b"")
            .0
            .remove(0)
    };
    let (best, worse) = (review("8/5 6/5"), review("6/2"));
    assert_eq!(
        (&best["player"], &best["after"], &best["loss"]),
        (&json!("Аня"), &json!("sGfwATDgc/ABMA"), &json!(0.0))
    );
    assert!(
        worse["loss"].as_f64() > Some(0.1) && worse["best"] == "8/5 6/5",
        "{worse}"
    );
    assert_eq!(
        review("6/1")["error"],
        "line 4: the play is not legal with these dice"
    );
    assert_eq!(
        answers(&["nardy", "hint", "4HPwATDgc/ABMA", "31"], b"").0[0]["after"],
        best["after"]
    );
}

#[test]
fn an_export_replaces_only_an_earlier_export_and_keeps_what_was_added() {
    let folder = tempfile::tempdir().unwrap();
    let [content, site] = ["content", "site"].map(|name| folder.path().join(name));
    let [from, to] = [&content, &site].map(|path| path.to_str().unwrap());
    std::fs::create_dir(&content).unwrap();
    std::fs::write(
        content.join("a.md"),
        "+++\ntitle = 'А'\ndescription = 'А'\n+++\n",
    )
    .unwrap();
    assert!(complaint(&["export", from, "--content", from]).contains("not an earlier export"));
    assert!(
        tochki(&["export", to, "--content", from])
            .output()
            .unwrap()
            .status
            .success()
    );
    std::fs::write(site.join("CNAME"), "example.org").unwrap();
    std::fs::rename(content.join("a.md"), content.join("b.md")).unwrap();
    assert!(
        tochki(&["export", to, "--content", from, "--base-path", "kniga/"])
            .output()
            .unwrap()
            .status
            .success()
    );
    assert_eq!(
        ["a", "b/index.html", "CNAME"].map(|name| site.join(name).exists()),
        [false, true, true]
    );
    assert!(
        std::fs::read_to_string(site.join("404.html"))
            .unwrap()
            .contains("href=\"/kniga/index.html\"")
    );
}
