use i18n::{Argument, Catalog, Messages, compile, text};

const BOARDS: &str = include_str!("../../../content/messages/boards.ftl");

/// The names that follow `opening` in the source, such as the variables or the variant keys.
fn names_after(opening: char) -> Vec<&'static str> {
    let name = |rest: &'static str| {
        rest.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '-')
            .next()
    };
    let mut names: Vec<_> = BOARDS.split(opening).skip(1).filter_map(name).collect();
    names.sort();
    names.dedup();
    names
}

fn every_text(catalog: &str) -> Vec<String> {
    let numbers = [0, 1, 2, 3, 5, 11, 12, 21, 22, 25, 36, 111, -1].map(Argument::from);
    let words = names_after('[')
        .into_iter()
        .filter(|key| key.parse::<u8>().is_err())
        .chain(["2,5"])
        .map(Argument::from);
    let mut texts = Vec::new();
    for value in numbers.into_iter().chain(words) {
        let arguments: Vec<_> = names_after('$')
            .into_iter()
            .map(|name| (name, value.clone()))
            .collect();
        texts.extend(
            catalog
                .lines()
                .map(|line| text(line.split(' ').next().unwrap(), &arguments)),
        );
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
fn what_the_browser_cannot_format_is_refused() {
    assert_eq!(compile("a = { NUMBER($n) }"), Err("a".into()));
    assert_eq!(compile("a = { b }\nb = { a }{ a }"), Err("a".into()));
}
