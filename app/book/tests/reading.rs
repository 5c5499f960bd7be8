mod support;

use book::{Block, Files};
use support::{BOARD, FRONT, assert_problem, folder, prose};

#[test]
fn each_lesson_has_slides_a_worksheet_an_exit_slip_and_homework() {
    let book = book::load(&Files::built_in()).unwrap();
    let has_slides = |page: &book::Page| {
        page.sections
            .iter()
            .filter(|section| section.class().is_empty())
            .count()
            >= 3
    };
    let has_tasks = |page: &book::Page| {
        ["practice", "exit", "homework"]
            .iter()
            .all(|part| page.tasks(part).count() >= 3)
    };
    assert_eq!(
        book.teaching
            .iter()
            .filter(|page| has_slides(page) && has_tasks(page))
            .count(),
        book.teaching.len().max(6)
    );
}

#[test]
fn the_built_in_book_is_true_and_each_chapter_is_whole() {
    let files = Files::built_in();
    book::check(&files).unwrap_or_else(|problems| panic!("{problems}"));
    for chapter in book::load(&files).unwrap().chapters() {
        let figures = chapter
            .blocks()
            .filter(|block| matches!(block, Block::Figure(_)))
            .count();
        let exercises = chapter.tasks("practice").count();
        assert!(
            chapter.words() >= 600 && figures >= 2 && (3..=5).contains(&exercises),
            "{}",
            chapter.path
        );
        let has_section = |class| {
            chapter
                .sections
                .iter()
                .flat_map(|section| &section.heading)
                .any(|heading| heading.class.as_deref() == Some(class))
        };
        assert!(
            has_section("summary") && has_section("sources"),
            "{}",
            chapter.path
        );
    }
}

#[test]
fn markdown_is_rendered() {
    let body = "В доме [блот](term:blot) — бросок `3-1`, ход [8/5 6/5](move:doska) на [рис.](figure:doska).[^a]\n\n\
        Шансы [11/36](<check:rolls(\"has 6\")/36>), $8\\frac{1}{6}$ и $x^2$; 1 \\< 2 & \"b\".\n\n| а |\n|---|\n| 1 |\n\n[^a]: Сноска.\n\n";
    insta::assert_snapshot!(
        prose(format!("{FRONT}{body}{BOARD}").as_bytes()).replace('\u{a0}', "~")
    );
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = format!("{FRONT}Ёлочки «так».\n\n{BOARD}");
    let windows = clean.replace('\n', "\r\n");
    let utf16 = [0xfeff]
        .into_iter()
        .chain(windows.encode_utf16())
        .flat_map(u16::to_le_bytes)
        .collect();
    let saved: [Vec<u8>; 4] = [
        format!("\u{feff}{windows}").into(),
        clean.replace('\n', "\r").into(),
        utf16,
        encoding_rs::WINDOWS_1251.encode(&windows).0.into(),
    ];
    for bytes in saved {
        assert_eq!(prose(&bytes), prose(clean.as_bytes()));
    }
}

#[test]
fn a_false_claim_is_given_the_true_value() {
    assert_problem(
        "\n[12](check:open_shots(1))",
        6,
        "the text says 12, but `open_shots(1)` is 11",
    );
    assert_problem("[30 %](check:11/36)", 5, "is 11/36");
    assert_problem("[8](check:mean_roll())", 5, "is 49/6");
    assert_problem("[8,16](check:mean_roll())", 5, "is 49/6");
    assert_problem("[11 к 25](check:11/36)", 5, "is 25:11");
    assert_problem("[2-1](check:open_combos(3))", 5, "is 1-1, 2-1");
    assert_problem("[167:166](check:race(start()))", 5, "is 167:167");
    assert_problem(
        &BOARD.replace("Ход.", "[1](check:pips(#doska))"),
        9,
        "is 167",
    );
}

#[test]
fn a_broken_claim_names_its_cause() {
    assert_problem("[1](check:shotz(start()))", 5, "did you mean `shots`?");
    assert_problem("[1](check:pips(#net))", 5, "unknown id `net`");
    assert_problem("[1](check:1/0)", 5, "division by zero");
    assert_problem("[1](check:pow(99,99))", 5, "too large");
    assert_problem("[1](check:pips(1))", 5, "first argument is a position");
    assert_problem("[много](check:1)", 5, "not one number");
    assert_problem(&format!("[1](check:{}1)", "-".repeat(99)), 5, "32 levels");
}

#[test]
fn a_named_play_must_be_legal() {
    assert_problem(
        &format!("[8/5](move:doska)\n\n{BOARD}"),
        5,
        "more of the roll must be played",
    );
    assert_problem(
        &format!("[8/4](illegal:doska)\n\n{BOARD}"),
        5,
        "`8/4` is legal with 3-1",
    );
}

#[test]
fn a_bad_directive_names_its_line() {
    assert_problem(
        &BOARD.replace("nardy-play", "nardy-pley"),
        5,
        "did you mean `nardy-play`?",
    );
    assert_problem(
        &BOARD.replace("dice =", "dise ="),
        8,
        "unknown key `dise`; did you mean `dice`?",
    );
    assert_problem(
        &BOARD.replace("start", "6:16 | 1:1"),
        7,
        "more than 15 checkers",
    );
    assert_problem(&BOARD.replace("\"31\"", "«31»"), 8, "straight quotes");
    assert_problem(
        &BOARD.replace("caption = \"Ход.\"\n", ""),
        6,
        "`caption` is missing",
    );
    assert_problem(&BOARD.repeat(2), 12, "`doska` is already used");
    let shift = "```pips\nid = \"a\"\ncaption = \"а\"\nposition = \"6:1 | 8:1\"\nmethod = \"shift\"\nslides = \"8/5\"\n```";
    assert_problem(shift, 10, "the sides do not match");
}

#[test]
fn a_question_is_checked_like_a_claim() {
    let question = |tail| {
        format!(
            "```question\nid = \"a\"\ntext = \"а\"\nhint = \"а\"\nsolution = \"а\"\nkind = \"integer\"\ncheck = \"2+2\"\n{tail}\n```"
        )
    };
    assert_problem(
        &question("answer = \"5\""),
        12,
        "the text says 5, but `2+2` is 4",
    );
    assert_problem(
        &question("answer = \"4\"\n[[mistake]]\nanswer = \"4\"\nwhy = \"а\""),
        14,
        "this mistake is a right answer",
    );
}

#[test]
fn links_must_lead_somewhere_safe() {
    assert_problem("[а](/glavy)", 5, "did you mean `/glava`?");
    assert_problem("[а](#net)", 5, "unknown anchor `net`");
    assert_problem("[а](term:blod)", 5, "did you mean `blot`?");
    assert_problem("[а](javascript:alert(1))", 5, "a link starts with");
    assert_problem("[а](//example.org)", 5, "unknown page");
    assert_problem("а <img src=x onerror=alert(1)>", 5, "raw HTML");
}

#[test]
fn structure_has_limits() {
    assert_problem("## Без якоря", 5, "a heading needs an id");
    assert_problem("$\\nosuch$", 5, "nosuch");
    assert_problem(&format!("{}а", "> ".repeat(40)), 5, "32 levels");
    let report = |bytes: &[u8]| book::check(&folder(bytes)).unwrap_err().to_string();
    assert!(report(&vec![b'a'; (1 << 20) + 1]).contains("glava.md: the file is larger than 1 MB"));
    assert!(report("Текст".as_bytes()).contains("two lines of +++"));
    assert!(report(&["Текст".as_bytes(), &[0xff]].concat()).contains("save it as UTF-8"));
}

#[test]
fn all_errors_come_in_one_report() {
    let report = book::check(&folder(
        format!("{FRONT}[1](check:2)\n\n[а](/net)\n").as_bytes(),
    ))
    .unwrap_err();
    insta::assert_snapshot!(report);
}
