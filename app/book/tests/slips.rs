//! What people type by habit gives the clean page, or one error that names the slip.

mod support;

use support::{BOARD, FRONT, assert_problem, folder, prose};

#[test]
fn unseen_spaces_at_the_ends_of_lines_change_nothing() {
    let clean = format!("{FRONT}## Раздел {{#razdel}}\n\nТекст.\n\n{BOARD}");
    for tail in ["\t\n", "\u{a0}\n", " \u{a0} \n"] {
        assert_eq!(
            prose(clean.replace('\n', tail).as_bytes()),
            prose(clean.as_bytes())
        );
    }
    assert!(prose(format!("{FRONT}Раз  \nдва").as_bytes()).contains("<br />"));
}

#[test]
fn a_slip_in_a_value_is_named() {
    let cases = [
        (r#"caption = "$\frac{1}{2}$""#, "single quotes"),
        (r#"caption = "$1\neq 2$""#, "single quotes"),
        (r#"caption = "$2\cdot 3$""#, "single quotes"),
        ("caption =\u{a0}\"Ход.\"", "non-breaking space"),
        ("caption\u{a0}= \"Ход.\"", "non-breaking space"),
        ("caption = \"Игра \"Точки\".\"", "inside it write «ёлочки»"),
        ("caption = \"Ход.”", "straight quotes"),
        ("caption = “Ход.”", "straight quotes"),
        ("caption = \"Ход.", "closing quote is missing"),
        ("caption = −8", "plain hyphen"),
        ("Просто текст", "expected `key = value`"),
        ("dice = \"42\"", "already set"),
    ];
    for (line, cause) in cases {
        assert_problem(&BOARD.replace("caption = \"Ход.\"", line), 9, cause);
    }
}

#[test]
fn a_formula_in_single_quotes_or_with_doubled_backslashes_is_set() {
    let page = |caption| prose(format!("{FRONT}{}", BOARD.replace("\"Ход.\"", caption)).as_bytes());
    assert!(page(r"'$2\times 3$'").contains('×'));
    assert_eq!(page(r#""$2\\times 3$""#), page(r"'$2\times 3$'"));
}

#[test]
fn markup_that_would_be_printed_as_text_is_named() {
    assert_problem("\n\tКрасная строка.", 6, "remove the tab");
    assert_problem("##Раздел {#a}", 5, "ordinary space");
    assert_problem("##\u{a0}Раздел {#a}", 5, "ordinary space");
    assert_problem("[13] (check:6+6)", 5, "remove the space");
    assert_problem("'''dots", 5, "backticks");
    assert_problem(&BOARD.replace("nardy-play", ""), 5, "name the kind");
    assert!(
        prose(format!("{FRONT}\\#\\# и [1] (см. выше)\n\n````text\n{BOARD}````").as_bytes())
            .contains("nardy-play")
    );
}

#[test]
fn an_open_block_is_named_where_it_starts() {
    let open = BOARD.trim_end().trim_end_matches('`');
    assert_problem(&format!("{open}\nДальше текст."), 5, "not closed");
    assert_problem(
        &format!("{open}\nДальше текст.\n\n{BOARD}"),
        5,
        "not closed",
    );
    assert_problem("```text\nа\n\n[13](check:6+6)", 5, "not closed");
}

#[test]
fn one_slip_does_not_break_the_links_to_what_stands_beside_it() {
    assert_problem(
        &format!(
            "[167](check:pips(#doska)) [тут](#doska)\n\n{}",
            BOARD.replace("\"Ход.\"", "«Ход.»")
        ),
        11,
        "quotes",
    );
    let mut files = folder(format!("{FRONT}[блот](term:blot)").as_bytes());
    let glossary = "[[term]]\nid = 'a'\nname = «а»\ntext = „а“\n\n[[term]]\nid = 'blot'\nname = 'б'\ntext = 'б'\n";
    files.insert("glossary.toml", glossary.as_bytes());
    let report = book::check(&files).unwrap_err().to_string();
    assert!(
        report.starts_with("the content has 2 errors") && !report.contains("glava.md"),
        "{report}"
    );
}

#[test]
fn a_term_is_suggested_by_its_name() {
    assert_problem("[блот](term:Блот)", 5, "did you mean `blot`?");
}

#[test]
fn a_key_below_an_item_is_said_to_be_in_it() {
    let timeline = "```timeline\nid = 'a'\ncaption = 'а'\n[[event]]\nyear = 1\ntitle = 'а'\ntext = 'а'\nside = 'а'\n```";
    assert_problem(timeline, 12, "for the [[…]] item above: `side`");
}

#[test]
fn a_figure_refuses_what_it_cannot_show() {
    assert_problem(
        "```race-odds\nid = 'a'\ncaption = 'а'\nlength = 105\nlead = 0\n```",
        8,
        "in tens",
    );
    assert_problem(
        "```wastage\nid = 'a'\ncaption = 'а'\nposition = 'start'\n```",
        8,
        "not a race",
    );
}
