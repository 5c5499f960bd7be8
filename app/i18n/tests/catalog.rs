use i18n::{Argument, Catalog, Messages, compile, stored_text};

const BOARDS: &str = include_str!("../../../content/messages/boards.ftl");

/// The names that follow `opening` in the source, such as the variables or the variant keys.
fn names_after(opening: char) -> Vec<&'static str> {
    let mut names = Vec::new();
    for rest in BOARDS.split(opening).skip(1) {
        let length = rest
            .find(|sign: char| !sign.is_ascii_alphanumeric() && sign != '-')
            .unwrap_or(rest.len());
        names.push(&rest[..length]);
    }
    names.sort();
    names.dedup();
    names
}

/// Numbers of every plural form, each word that a choice is made by, and a fraction.
fn sample_values() -> Vec<Argument> {
    let mut values = Vec::new();
    for number in [0, 1, 2, 3, 5, 11, 12, 21, 22, 25, 36, 111, -1] {
        values.push(Argument::Whole(number));
    }
    for key in names_after('[') {
        if key.parse::<u8>().is_err() {
            values.push(Argument::from(key));
        }
    }
    values.push(Argument::from("2,5"));
    values
}

/// Each message of the catalog with each value, in the words of the current messages.
fn every_text(catalog: &str) -> Vec<String> {
    let variables = names_after('$');
    let mut texts = Vec::new();
    for value in sample_values() {
        let arguments: Vec<(&str, Argument)> = variables
            .iter()
            .map(|&name| (name, value.clone()))
            .collect();
        for line in catalog.lines() {
            let id = line.split(' ').next().unwrap();
            texts.push(stored_text(id, &arguments));
        }
    }
    texts
}

#[test]
fn the_browser_says_what_fluent_says() {
    let catalog = compile(BOARDS).unwrap();
    Messages::new([BOARDS.into()]).make_current();
    let expected = every_text(&catalog);
    Catalog(catalog.clone()).make_current();
    for (text, expected) in every_text(&catalog).iter().zip(&expected) {
        assert_eq!(text, expected);
    }
    assert!(expected.contains(&"21 шаг".into()));
}

#[test]
fn a_message_that_calls_a_function_is_refused() {
    assert_eq!(compile("a = { NUMBER($n) }"), Err("a".into()));
}

#[test]
fn messages_that_refer_to_each_other_without_end_are_refused() {
    assert_eq!(compile("a = { b }\nb = { a }{ a }"), Err("a".into()));
}
