//! A draft's limits, its file and its link.

use std::io::Write;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use drafts::{
    BadDraft, Draft, DraftTask, ForeseenMistake, LARGEST_DRAFT, LONGEST_TITLE, MOST_TASKS,
    OwnOption, OwnTask, Source,
};
use flate2::{Compression, write::ZlibEncoder};
use serde_json::{Value, json};

/// Every later release must open it.
const RELEASED_FILE: &str = include_str!("released.tochki.json");

fn sample() -> Draft {
    Draft::open(RELEASED_FILE.as_bytes()).unwrap()
}

fn link_to(draft: &Draft) -> String {
    let fragment = draft.to_link_fragment().unwrap();
    format!("https://other.test/zadachi{fragment}")
}

fn cause(bytes: impl AsRef<[u8]>) -> String {
    let cause = Draft::open(bytes.as_ref()).unwrap_err();
    cause.words().replace('\u{a0}', " ")
}

fn cause_with(pointer: &str, value: Value) -> String {
    let mut file: Value = serde_json::from_str(RELEASED_FILE).unwrap();
    *file.pointer_mut(pointer).unwrap() = value;
    cause(file.to_string())
}

fn of_own_tasks(tasks: Vec<OwnTask>) -> Draft {
    let with_point = |own| DraftTask {
        points: 1,
        source: Source::Own(own),
    };
    Draft {
        tasks: tasks.into_iter().map(with_point).collect(),
        ..Draft::default()
    }
}

/// A linear congruential generator, so that each seed makes the same text.
struct Typist(u64);

impl Typist {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    fn text(&mut self, most_pieces: usize) -> String {
        let pieces = [
            "$", "$$", "\\", "\\frac", "\\text", "{", "}", "^", "|", "\t", "\n", "\r", " ", "<i ",
            "&", "\"", "%", "0", "1,5", "/", "-", "ё", "Я", "🎲", "\0", "#rabota=", "(", ")",
        ];
        (0..self.below(most_pieces))
            .map(|_| pieces[self.below(pieces.len())])
            .collect()
    }

    fn task(&mut self) -> OwnTask {
        OwnTask {
            text: self.text(60),
            board: self.text(4),
            answer: self.text(4),
            hint: self.text(20),
            solution: self.text(30),
            ..OwnTask::default()
        }
    }
}

#[test]
fn the_released_file_opens_with_no_faults_and_is_written_back_the_same() {
    assert_eq!(sample().most_points(), 7);
    assert_eq!(sample().faults(), []);
    assert_eq!(sample().to_file(), RELEASED_FILE);
}

#[test]
fn the_released_link_opens() {
    let link = include_str!("released-link.txt");
    assert_eq!(Draft::open(link.as_bytes()), Ok(sample()));
}

#[test]
fn whatever_is_typed_comes_back_from_json_a_file_and_a_link() {
    for seed in 0..300 {
        let mut typist = Typist(seed);
        let draft = of_own_tasks(vec![typist.task(), typist.task()]);
        assert_eq!(Draft::from_json(&draft.to_json()).as_ref(), Ok(&draft));
        assert_eq!(Draft::open(draft.to_file().as_bytes()).as_ref(), Ok(&draft));
        assert_eq!(Draft::open(link_to(&draft).as_bytes()), Ok(draft));
    }
}

#[test]
fn no_typed_text_becomes_a_tag() {
    for seed in 0..3000 {
        let own = Typist(seed).task();
        let markup = own.preview().task.prompt.text.words();
        assert!(!markup.contains("<i "), "{:?} gave {markup}", own.text);
    }
}

#[test]
fn a_file_saved_again_on_windows_opens_the_same() {
    let with_crlf = RELEASED_FILE.replace('\n', "\r\n");
    let with_mark = format!("\u{feff}{with_crlf}");
    let in_utf_16 = with_mark.encode_utf16().flat_map(u16::to_le_bytes);
    let in_windows_1251 = with_crlf.chars().map(|letter| match letter {
        'А'..='я' => (letter as u32 - 'А' as u32 + 0xc0) as u8,
        'ё' => 0xb8,
        _ => letter as u8,
    });
    let saved: [Vec<u8>; 3] = [
        with_mark.clone().into(),
        in_utf_16.collect(),
        in_windows_1251.collect(),
    ];
    for bytes in saved {
        assert_eq!(Draft::open(&bytes), Ok(sample()));
    }
}

#[test]
fn a_link_opens_after_a_messenger_has_had_it() {
    let link = link_to(&sample());
    let (head, tail) = link.split_at(70);
    for sent in [
        format!("{link}."),
        format!("Вот работа ({link}), посмотри"),
        format!("> {head}\r\n> {tail}\r\n\r\nSent from my phone"),
        format!("{head}%20{tail}"),
        link.replace('#', "%23").replace('=', "%3D"),
    ] {
        assert_eq!(Draft::open(sent.as_bytes()), Ok(sample()), "{sent}");
    }
}

#[test]
fn a_link_cut_short_or_mistyped_never_opens_as_another_work() {
    let link = link_to(&sample());
    let start = link.find('=').unwrap() + 1;
    for place in start..link.len() {
        let mistyped = format!("{}x{}", &link[..place], &link[place + 1..]);
        for sent in [&link[..place], &mistyped] {
            match Draft::open(sent.as_bytes()) {
                Ok(draft) => assert_eq!(draft, sample()),
                Err(cause) => assert_eq!(cause, BadDraft::DamagedLink),
            }
        }
    }
}

#[test]
fn a_file_cut_off_anywhere_says_so() {
    book::built_in_messages();
    let after_format = RELEASED_FILE.find("version").unwrap();
    for end in after_format..RELEASED_FILE.len() - 1 {
        let words = cause(&RELEASED_FILE.as_bytes()[..end]);
        assert!(words.contains("оборван"), "{end}: {words}");
    }
}

#[test]
fn a_bad_file_gets_its_cause() {
    book::built_in_messages();
    assert!(cause(" \r\n").contains("пусто"));
    assert!(cause(b"PK\x03\x04\0\0word/").contains("не работа"));
    assert!(cause(r#"{"version":1,"skills":{}}"#).contains("не работа"));
    assert!(cause("https://other.test/zadachi").contains("нет работы"));
    assert!(cause(RELEASED_FILE.replace("20,", "20")).contains("в строке 8"));
    assert!(cause(format!("// 8Б\n{RELEASED_FILE}")).contains("в строке 1"));
    assert!(cause(vec![b' '; LARGEST_DRAFT + 1]).contains("3 МБ"));
    assert!(cause_with("/version", json!(2)).contains("более новой версии"));
}

#[test]
fn an_unknown_skill_is_named_with_its_task() {
    book::built_in_messages();
    let words = cause_with("/work/tasks/0/bank/skill", json!("integrals"));
    assert!(words.starts_with("Задача 1: "), "{words}");
    assert!(words.contains("«integrals»"), "{words}");
}

#[test]
fn each_limit_is_named() {
    book::built_in_messages();
    let task = json!({"points": 1, "own": {}});
    for (pointer, value, words) in [
        ("title", json!("я".repeat(101)), "100 знаков"),
        ("minutes", json!(0), "до 240 минут"),
        ("variants", json!(41), "до 40"),
        ("thresholds", json!([70, 65, 85]), "Границы"),
        ("thresholds", json!([45, 65, 101]), "Границы"),
        ("tasks", json!(vec![task; 61]), "60 задач"),
        ("tasks/1/points", json!(21), "Задача 2: за задачу"),
        ("tasks/1/points", json!("три"), "Задача 2: её запись"),
        ("tasks/0/bank/level", json!(4), "Задача 1: трудность"),
        ("tasks/1/own/text", json!("я".repeat(2001)), "«Условие»"),
        ("tasks/1/own/mistakes", json!(vec![json!({}); 6]), "ошибок"),
        (
            "tasks/2/own/options",
            json!(vec![json!({}); 9]),
            "вариантов",
        ),
    ] {
        let said = cause_with(&format!("/work/{pointer}"), value);
        assert!(said.contains(words), "{pointer}: {said}");
    }
}

#[test]
fn a_link_that_unpacks_past_the_limit_is_refused() {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(&vec![b' '; 2 * LARGEST_DRAFT]).unwrap();
    let packed = URL_SAFE_NO_PAD.encode(encoder.finish().unwrap());
    let opened = Draft::open(format!("#rabota={packed}").as_bytes());
    assert_eq!(opened, Err(BadDraft::TooLarge));
}

#[test]
fn a_work_too_large_for_a_link_has_none() {
    let mut typist = Typist(1);
    let draft = of_own_tasks((0..MOST_TASKS).map(|_| typist.task()).collect());
    assert_eq!(draft.to_link_fragment(), None);
}

#[test]
fn a_draft_at_every_limit_fits_in_a_file() {
    let widest = |length: usize| "🎲".repeat(length);
    let mistake = ForeseenMistake {
        answer: widest(OwnTask::LONGEST_NUMBER),
        why: widest(OwnTask::LONGEST_REMARK),
    };
    let option = OwnOption {
        text: widest(OwnTask::LONGEST_OPTION),
        is_right: true,
        why: widest(OwnTask::LONGEST_REMARK),
    };
    let own = OwnTask {
        text: widest(OwnTask::LONGEST_TEXT),
        board: widest(OwnTask::LONGEST_BOARD),
        answer: widest(OwnTask::LONGEST_NUMBER),
        mistakes: vec![mistake; OwnTask::MOST_MISTAKES],
        options: vec![option; OwnTask::MOST_OPTIONS],
        hint: widest(OwnTask::LONGEST_REMARK),
        solution: widest(OwnTask::LONGEST_TEXT),
        ..OwnTask::default()
    };
    let mut draft = of_own_tasks(vec![own; MOST_TASKS]);
    draft.title = widest(LONGEST_TITLE);
    assert_eq!(draft.check_limits(), Ok(()));
    assert!(draft.to_file().len() <= LARGEST_DRAFT);
}
