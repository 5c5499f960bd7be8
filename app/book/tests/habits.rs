//! Markup of other editors is set as it was meant, or named by the check. A private comment is
//! never published.

mod support;

use book::Files;
use support::{BOARD, FRONT, assert_problem, folder, prose, report};

fn folder_of_body(body: &str) -> Files {
    folder(format!("{FRONT}{body}").as_bytes())
}

fn prose_of_body(body: &str) -> String {
    prose(format!("{FRONT}{body}").as_bytes())
}

#[track_caller]
fn assert_passes_check(body: &str) {
    if let Err(problems) = book::check(&folder_of_body(body)) {
        panic!("{problems}");
    }
}

#[track_caller]
fn assert_reads_as(typed: &str, clean: &str) {
    assert_eq!(prose_of_body(typed), prose_of_body(clean), "{typed}");
    assert_passes_check(typed);
}

#[track_caller]
fn assert_is_guessed_as(typed: &str, clean: &str) {
    assert_eq!(prose_of_body(typed), prose_of_body(clean), "{typed}");
    let problems = book::check(&folder_of_body(typed)).err().unwrap();
    assert!(problems.to_string().contains("принято за формулу"));
}

#[test]
fn a_comment_leaves_no_trace_in_the_text() {
    let bodies = [
        "Раз %%тайна%% два.",
        "Раз <!-- тайна --> два.",
        "Раз <!— тайна —> два.",
        "Раз <!— p > 0,5, тайна --> два.",
        "Раз {>>тайна<<} два.",
        "Раз {%comment%}тайна{%endcomment%} два.",
        "Раз два.\n[//]:# (тайна)",
        "Раз %%тайна\n\n- и ещё `одна%% два.",
        "%%\n## Черновик\n\n```dots\n%%\nРаз два.",
        "<!--\nтайна\n\nтайна\n-->\n\nРаз два.",
        "Раз два.\n[//]: # (тайна\nв две строки)",
        "[comment]: # тайна без скобок\nРаз два.",
    ];
    for body in bodies {
        assert_reads_as(body, "Раз два.");
    }
}

#[test]
fn a_line_of_comment_does_not_cut_a_table_in_two() {
    assert_reads_as("| а |\n|---|\n%%тайна%%\n| 1 |", "| а |\n|---|\n| 1 |");
}

#[test]
fn a_stray_backtick_shields_no_comment() {
    let html = prose_of_body("- раз ` два\n- %%тайна%% `три`");
    assert!(!html.contains("тайна"), "{html}");
}

#[test]
fn the_marks_of_a_comment_are_printed_in_code_or_when_escaped() {
    for body in ["`%%раз%%`", "```text\n%%раз%%\n```", r"\%\%раз\%\%"] {
        assert!(prose_of_body(body).contains("%%раз%%"), "{body}");
        assert_passes_check(body);
    }
}

#[test]
fn a_comment_reaches_no_title_description_heading_search_text_or_term() {
    let page = "+++
title = 'Глава %%тайна%%'
description = 'О главе. <!-- тайна -->'
lead = '%%тайна%% Зачем?'
+++
## Раздел %%тайна%% {#razdel}

Текст. %%тайна%%";
    let mut files = folder(page.as_bytes());
    let glossary = "[[term]]\nid = 'a'\nname = 'дом'\ntext = 'Шесть пунктов. %%тайна%%'";
    files.insert("glossary.toml", glossary.as_bytes());

    let book = book::load(&files).unwrap();
    let page = &book.loose_pages[0];
    let section = &page.sections[0];
    assert_eq!(page.title, "Глава");
    assert_eq!(page.description, "О главе.");
    assert_eq!(page.lead.as_deref(), Some("Зачем?"));
    assert_eq!(section.heading.as_ref().unwrap().title, "Раздел");
    assert_eq!(section.text.trim(), "Текст.");
    assert_eq!(book.glossary[0].text, "Шесть пунктов.");
}

#[test]
fn a_comment_reaches_neither_a_caption_nor_its_shown_source() {
    let front = FRONT.replace("title =", "show_source = true\ntitle =");
    let figure = BOARD.replace("Ход.", "Ход. %%тайна%%");
    let html = prose(format!("{front}{figure}").as_bytes());
    assert_eq!(html.matches("Ход.").count(), 2, "{html}");
    assert!(!html.contains("тайна"), "{html}");
}

#[test]
fn an_unclosed_comment_hides_the_rest_and_is_named() {
    let body = "Раз.\n\n%%тайна\n\nи ещё одна";
    assert_eq!(prose_of_body(body), prose_of_body("Раз."));
    assert_problem(body, 7, "заметка не закрыта");

    let figure = BOARD.replace("Ход.", "Ход. %%тайна");
    assert_eq!(prose_of_body(&figure), "Ход.");
    assert_problem(&figure, 9, "заметка не закрыта");
}

#[test]
fn a_doubled_per_cent_sign_hides_no_text_and_is_named() {
    for body in [
        "Шанс 50%% ровно.\n\nКонец.",
        "Шанс 50%% ровно, а не 30%%. Конец.",
        "Шанс 50%% ровно.\n\n%% тайна 17%%\n\nКонец.",
    ] {
        let html = prose_of_body(body);
        assert!(html.contains("ровно") && html.contains("Конец"), "{html}");
        assert!(!html.contains("тайна"), "{html}");
        assert_problem(body, 5, "если это проценты");
    }
}

#[test]
fn a_comment_right_after_a_number_is_hidden() {
    assert_reads_as("Ответ 17%%тайна%%.", "Ответ 17.");

    let doubtful = "Ответ 17%% тайна %%.";
    assert_eq!(prose_of_body(doubtful), prose_of_body("Ответ 17."));
    assert_problem(doubtful, 5, "приняты за начало заметки");
}

#[test]
fn an_error_below_a_comment_and_a_joined_formula_keeps_its_line() {
    let body = "%%\nтайна\n%%\n\n$$\nx^2\n$$\n\n[а](/net)";
    assert_problem(body, 13, "нет страницы `/net`");
}

#[test]
fn a_link_into_a_comment_is_named_and_the_folder_still_opens() {
    let body = format!("Вот [доска](figure:doska).\n\n%%\n\n{BOARD}\n%%");
    assert_eq!(prose_of_body(&body), "<p>Вот доска.</p>\n");
    assert_problem(&body, 5, "нет рисунка или позиции `doska`");
}

#[test]
fn a_faulty_formula_in_brackets_is_named_and_the_folder_still_opens() {
    let body = r"Вот \(\nosuch\).";
    assert!(prose_of_body(body).contains("nosuch"));
    let problems = book::check(&folder_of_body(body)).err().unwrap();
    assert!(problems.to_string().contains("нет команды"));
}

#[test]
fn an_error_of_its_own_still_stops_a_folder_with_comments() {
    assert!(book::load(&folder_of_body("%%тайна%% [а](/net)")).is_err());
}

#[test]
fn a_formula_in_a_line_is_set_however_it_is_marked() {
    for formula in [r"\(x^2\)", r"\( x^2 \)", "$ x^2 $", "$x^2 $", "$`x^2`$"] {
        assert_is_guessed_as(&format!("Вот {formula}, всё."), "Вот $x^2$, всё.");
    }
    assert_is_guessed_as(
        &BOARD.replace("\"Ход.\"", r"'\(x^2\)'"),
        &BOARD.replace("\"Ход.\"", "'$x^2$'"),
    );
}

#[test]
fn a_formula_of_several_lines_is_set_whatever_they_start_with() {
    assert_reads_as("$$\n\na = b\n+ c\n\n$$", "$$a = b + c$$");
    assert_is_guessed_as("\\[\na\n=\nb\n+ c\n\\]", "$$a = b + c$$");
    assert_is_guessed_as("> \\[\n> a\n> + c\n> \\]", "> $$a + c$$");
}

#[test]
fn prices_and_escaped_brackets_are_no_formulas() {
    let bodies = [
        "От 5 $ + 6 $ до $7 + $8.",
        r"Книга \[1\] \(смотрите выше\).",
        r"[а](https://example.org/a_\(b\))",
    ];
    for body in bodies {
        assert!(!prose_of_body(body).contains("<math"), "{body}");
        assert_passes_check(body);
    }
}

#[test]
fn struck_text_is_struck() {
    assert!(prose_of_body("~~раз~~").contains("<del>раз</del>"));
}

/// A body whose first line has the habit, and a part of the advice.
const NAMED: &[(&str, &str)] = &[
    ("См. [[Гонка|главу]].", "ссылка в двойных скобках"),
    ("![[doska.png]]", "картинку вставляют так"),
    ("> [!tip]- Совет\n> Текст.", "метка выноски"),
    ("!!! note\n    Текст.", "врезка"),
    ("::: tip\nТекст.\n:::", "врезка"),
    ("{{< figure >}}", "команды шаблонов"),
    ("Это ==очень *важно*==.", "маркером"),
    ("Ответ: ||семь||", "не скроется"),
    ("- [x] Готово", "флажков"),
    ("Текст. ^a1b2c3", "метка блока"),
    ("Текст.^[Сноска.]", "сноску пишут"),
    ("Площадь 5 м^2^", "индексы"),
    ("#Гонка", "заголовок пишут с пробелом"),
    ("[TOC]", "оглавление"),
    ("[а](/glava){target=blank}", "настройки в фигурных скобках"),
    ("Это {++новое++}.", "пометки правки"),
    ("• раз\n• два", "начните каждый с дефиса"),
    ("а) раз\nб) два", "пункты с буквами"),
    ("**Ответ: **семь", "прижмите"),
    ("| а | б |\n| 1 | 2 |\n| 3 | 4 |", "таблица не получится"),
    ("| $P(A|B)$ | б |\n|---|---|", "таблица не получится"),
    ("Бросок\tШаги\nДубль\t24", "таблица не получится"),
    ("----- -----", "таблица не получится"),
    (": определение", "списков определений"),
    ("Ура :tada:", "значка"),
    ("См. [книгу][net].", "нет адреса"),
    ("Так у [@lucas].", "метка источника"),
    (r"Шанс ( \frac{1}{6} ).", "знаки доллара"),
    ("См. https://example.org", "не станет ссылкой"),
    ("Дубль --- удача.", "тире"),
    ("### Грани {1, 2, 3}", "фигурные скобки в конце заголовка"),
    ("## Про $x^2$ {#a}", "многоточие"),
    ("Это $50%$.", "после знака %"),
    ("Всего 2*3*4 исхода.", "умножение"),
];

#[test]
fn a_habit_that_would_spoil_the_page_is_named_on_its_line() {
    for (body, advice) in NAMED {
        assert_problem(&format!("Начало.\n\n{body}"), 7, advice);
    }
}

#[test]
fn a_folder_with_such_a_habit_still_opens() {
    for (body, _) in NAMED {
        let files = folder_of_body(body);
        assert!(book::load(&files).is_ok(), "{body}");
        assert!(book::check(&files).unwrap_err().are_only_advice(), "{body}");
    }
}

#[test]
fn a_false_claim_beside_a_habit_is_more_than_advice() {
    let problems = book::check(&folder_of_body("[[Гонка]] [5](check:2+2)")).unwrap_err();
    assert!(!problems.are_only_advice());
}

#[test]
fn a_cell_that_a_pipe_pushes_out_of_its_table_is_named() {
    let head = "| а | б |\n|---|---|\n";
    assert_problem(&format!("{head}| `8:1 | 4:2` | в |"), 7, "больше ячеек");
    assert_problem(&format!("{head}| $|x|$ | в |"), 7, "больше ячеек");
    assert_passes_check(&format!("{head}| `8:1 \\| 4:2` | в |\n| г |"));
}

#[test]
fn an_images_size_is_named() {
    let mut files = folder_of_body("![Доска|300](doska.svg)");
    files.insert("doska.svg", b"<svg/>");
    assert!(report(&files).contains("размер картинки"));
}

#[test]
fn a_habit_in_a_caption_or_a_title_is_named() {
    assert_problem(&BOARD.replace("Ход.", "[[Ход]]"), 9, "двойных скобках");
    let page = FRONT.replace("Глава", "==Глава==");
    assert!(report(&folder(page.as_bytes())).contains("glava.md:2:"));
}

#[test]
fn text_that_only_resembles_a_habit_passes() {
    let bodies = [
        "`[[раз]]`, `==два==` и $a^b+c^d$",
        r"\[\[раз\]\], \==два== и \#три",
        "Если a == b, то |a| = |b|; ход 24/18*/13 8/5*.",
        "<https://example.org> и [https://example.org](https://example.org)",
        "Грани {1, 2, 3}, ответ: ______",
    ];
    for body in bodies {
        assert_passes_check(body);
    }
}
