//! A page is read into markup, or refused with its line and the cause.

mod support;

use support::{BOARD, FRONT, assert_problem, folder, prose, report};

#[test]
fn markdown_is_rendered() {
    let body = r#"В доме [блот](term:blot) — бросок `3-1`, ход [8/5 6/5](move:doska) на [рис.](figure:doska).[^a]

Шансы [11/36](<check:rolls("has 6")/36>), $8\frac{1}{6}$ и $x^2$; 1 \< 2 & "b".

| а |
|---|
| 1 |

[^a]: Сноска.

"#;
    insta::assert_snapshot!(
        prose(format!("{FRONT}{body}{BOARD}").as_bytes()).replace('\u{a0}', "~")
    );
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = format!("{FRONT}Ёлочки «так».\n\n{BOARD}");
    let windows = clean.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    let old_mac = clean.replace('\n', "\r");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (windows_1251, _, _) = encoding_rs::WINDOWS_1251.encode(&windows);

    let expected = prose(clean.as_bytes());
    assert_eq!(prose(marked.as_bytes()), expected);
    assert_eq!(prose(old_mac.as_bytes()), expected);
    assert_eq!(prose(&utf16), expected);
    assert_eq!(prose(&windows_1251), expected);
}

#[test]
fn a_false_claim_is_given_the_true_value() {
    let cause = "в тексте 12, а `open_shots(1)` даёт 11";
    assert_problem("\n[12](check:open_shots(1))", 6, cause);
    assert_problem("[30 %](check:11/36)", 5, "даёт 11/36");
    assert_problem("[8](check:mean_roll())", 5, "даёт 49/6");
    assert_problem("[8,16](check:mean_roll())", 5, "даёт 49/6");
    assert_problem("[11 к 25](check:11/36)", 5, "даёт 25:11");
    assert_problem("[2-1](check:open_combos(3))", 5, "даёт 1-1, 2-1");
    assert_problem("[167:166](check:race(start()))", 5, "даёт 167:167");
}

#[test]
fn a_claim_in_a_caption_is_checked() {
    let figure = BOARD.replace("Ход.", "[1](check:pips(#doska))");
    assert_problem(&figure, 9, "даёт 167");
}

#[test]
fn a_broken_claim_names_its_cause() {
    assert_problem("[1](check:shotz(start()))", 5, "может быть, `shots`?");
    assert_problem("[1](check:pips(#net))", 5, "нет рисунка или позиции `net`");
    assert_problem("[1](check:1/0)", 5, "деление на ноль");
    assert_problem("[1](check:pow(99,99))", 5, "слишком велика");
    assert_problem(
        "[1](check:pips(1))",
        5,
        "первым аргументом должна быть позиция",
    );
    assert_problem("[много](check:1)", 5, "не читается как одно число");
    assert_problem(&format!("[1](check:{}1)", "-".repeat(99)), 5, "32 уровней");
}

#[test]
fn a_named_play_must_be_legal() {
    let body = format!("[8/5](move:doska)\n\n{BOARD}");
    assert_problem(&body, 5, "бросок сыгран не полностью");
}

#[test]
fn a_play_that_is_called_illegal_must_be_so() {
    let body = format!("[8/4](illegal:doska)\n\n{BOARD}");
    assert_problem(&body, 5, "`8/4` при броске 3-1 разрешён");
}

#[test]
fn a_mistyped_directive_is_given_the_nearest_one() {
    let figure = BOARD.replace("nardy-play", "nardy-pley");
    assert_problem(&figure, 5, "может быть, `nardy-play`?");
}

#[test]
fn a_mistyped_key_is_given_the_nearest_one() {
    let figure = BOARD.replace("dice =", "dise =");
    assert_problem(&figure, 8, "нет ключа `dise`; может быть, `dice`?");
}

#[test]
fn a_bad_value_is_named_on_its_line() {
    assert_problem(&BOARD.replace("start", "6:16 | 1:1"), 7, "больше 15 шашек");
    assert_problem(&BOARD.replace("\"31\"", "«31»"), 8, "прямые кавычки");
}

#[test]
fn a_missing_key_is_named() {
    let figure = BOARD.replace("caption = \"Ход.\"\n", "");
    assert_problem(&figure, 6, "не хватает ключа `caption`");
}

#[test]
fn an_id_may_be_used_once() {
    assert_problem(&BOARD.repeat(2), 12, "`doska` в этом файле уже занято");
}

#[test]
fn slides_must_make_the_sides_match() {
    let figure = r#"```pips
id = "a"
caption = "а"
position = "6:1 | 8:1"
method = "shift"
slides = "8/5"
```"#;
    assert_problem(figure, 10, "стороны не совпадают");
}

/// The `answers` start on line 12 of the file.
fn question_of_two_and_two(answers: &str) -> String {
    format!(
        r#"```question
id = "a"
text = "а"
hint = "а"
solution = "а"
kind = "integer"
check = "2+2"
{answers}
```"#
    )
}

#[test]
fn a_question_is_checked_like_a_claim() {
    let question = question_of_two_and_two("answer = \"5\"");
    assert_problem(&question, 12, "в тексте 5, а `2+2` даёт 4");
}

#[test]
fn a_foreseen_mistake_must_be_wrong() {
    let answers = "answer = \"4\"\n[[mistake]]\nanswer = \"4\"\nwhy = \"а\"";
    let question = question_of_two_and_two(answers);
    assert_problem(&question, 14, "назван ошибкой, но он верный");
}

#[test]
fn a_link_must_lead_somewhere() {
    assert_problem("[а](/glavy)", 5, "может быть, `/glava`?");
    assert_problem("[а](#net)", 5, "нет раздела или рисунка `net`");
    assert_problem("[а](term:blod)", 5, "может быть, `blot`?");
    assert_problem("[а](//example.org)", 5, "нет страницы");
}

#[test]
fn a_page_cannot_run_a_script() {
    assert_problem("[а](javascript:alert(1))", 5, "адрес ссылки начинается с");
    assert_problem("а <img src=x onerror=alert(1)>", 5, "теги HTML");
}

#[test]
fn a_heading_needs_an_id() {
    assert_problem("## Без якоря", 5, "заголовку нужно имя");
}

#[test]
fn an_unknown_command_of_a_formula_is_named() {
    assert_problem("$\\nosuch$", 5, "нет команды `\\nosuch`");
}

#[test]
fn nesting_stops_at_32_levels() {
    assert_problem(&format!("{}а", "> ".repeat(40)), 5, "32 уровней");
}

#[test]
fn a_page_is_at_most_a_megabyte() {
    let files = folder(&vec![b'a'; (1 << 20) + 1]);
    assert!(report(&files).contains("glava.md: файл больше 1 МБ"));
}

#[test]
fn a_page_needs_front_matter() {
    let files = folder("Текст".as_bytes());
    assert!(report(&files).contains("начинается с шапки"));
}

#[test]
fn a_file_of_mixed_encodings_is_refused() {
    let files = folder(&["Текст".as_bytes(), &[0xff]].concat());
    assert!(report(&files).contains("сохраните файл в UTF-8"));
}

#[test]
fn all_errors_come_in_one_report() {
    let page = format!("{FRONT}[1](check:2)\n\n[а](/net)\n");
    let report = report(&folder(page.as_bytes()));
    insta::assert_snapshot!(report);
}

#[test]
fn the_count_of_errors_agrees_with_its_noun() {
    for (count, noun) in [(4, "ошибки"), (5, "ошибок"), (12, "ошибок"), (21, "ошибка")]
    {
        let page = format!("{FRONT}{}", "[а](/net)\n\n".repeat(count));
        let report = report(&folder(page.as_bytes()));
        assert!(
            report.starts_with(&format!("в книге {count} {noun}\n")),
            "{report}"
        );
    }
}

#[test]
fn a_broken_formula_is_explained_in_russian() {
    assert_problem(r"$\frac{1}$", 5, "не хватает аргумента");
    assert_problem("$x^2^3$", 5, "два индекса подряд");
    assert_problem(r"$\left( x$", 5, "в формуле не хватает `\\right`");
}

#[test]
fn an_operators_name_cannot_open_a_tag() {
    for formula in [
        r"$\operatorname{<b>x</b>}$",
        r"$\operatorname*{{a}\textless b>}$",
    ] {
        assert_problem(formula, 5, "нельзя ставить знак `<`");
    }
    assert!(book::inline_formula(r"\operatorname{P}(X < 3)").is_ok());
}

#[test]
fn the_engines_errors_are_given_in_russian() {
    assert_problem(&BOARD.replace("31", "71"), 8, "двумя цифрами от 1 до 6");
    assert_problem(r#"[1](check:lines("net"))"#, 5, "доску записывают так");
    assert_problem(r#"[1](check:rolls("six"))"#, 5, "событие записывают так");
    assert_problem(
        "```exercise\nid = 'a'\nskill = 'net'\n```",
        7,
        "такого навыка нет",
    );
}
