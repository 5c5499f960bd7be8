use search::{Document, Index, TooLong};

fn index() -> Index {
    let texts = [
        (
            "chains",
            "Цепочки",
            "Длинная цепочка и кольцо: чётные числа решают всё.",
        ),
        (
            "dice",
            "Кости",
            "Каждый бросок двигает шашки. Одинокий блот бьют.",
        ),
        (
            "names",
            "Имена",
            "Édouard Lucas писал про Käsekästchen и про boxes; бросок тут ни при чём.",
        ),
    ];
    let document = |(address, title, text): (&str, &str, &str)| Document {
        address: address.into(),
        place: String::new(),
        title: title.into(),
        text: text.into(),
    };
    let synonyms = [
        vec!["кости".into(), "зары".into()],
        vec!["блот".into(), "открытая фишка".into()],
    ];
    Index::new(texts.map(document).into(), &synonyms)
}

#[track_caller]
fn assert_finds(queries: &[&str], expected: &[&str]) {
    let index = index();
    for query in queries {
        let hits = index.search(query).unwrap().hits;
        assert_eq!(
            hits.iter()
                .map(|hit| &hit.document.address)
                .collect::<Vec<_>>(),
            expected,
            "{query}"
        );
    }
}

#[test]
fn word_forms_and_yo() {
    assert_finds(
        &[
            "цепочками",
            "цепочек",
            "колец",
            "ЧЕТНЫЕ",
            "че\u{308}тных",
            "цепо\u{ad}чка",
        ],
        &["chains"],
    );
    assert_finds(&["шашек", "бросков шашкой", "что такое блот?"], &["dice"]);
}

#[test]
fn one_typo_or_an_unfinished_word() {
    assert_finds(
        &["цепчока", "цепочька", "цпочка", "ципочками", "цепо"],
        &["chains"],
    );
    assert_finds(&["lukas"], &["names"]);
}

#[test]
fn the_wrong_layout() {
    assert_finds(
        &[",kjn", "<KJN", "ifirb", "ifirf ,kjn", "pfhs", "ifrib"],
        &["dice"],
    );
    assert_finds(&["дгсфы"], &["names"]);
    assert_eq!(
        index().search(",kjn").unwrap().corrected.as_deref(),
        Some("блот")
    );
    assert_eq!(index().search("блоты").unwrap().corrected, None);
}

#[test]
fn latin_accents_do_not_matter() {
    assert_finds(&["edouard", "kasekastchen", "Lúcas", "box"], &["names"]);
}

#[test]
fn synonyms_of_one_word_or_several() {
    assert_finds(&["зары", "зарами", "открытую фишку"], &["dice"]);
}

#[test]
fn nonsense_finds_nothing() {
    assert_finds(&["", " ?! ", "крокодил", "<script>"], &[]);
}

#[test]
fn the_excerpt_marks_the_forms_that_matched() {
    let index = index();
    let results = index.search("шашка блоты").unwrap();
    let marked: Vec<_> = results.hits[0]
        .excerpt
        .iter()
        .filter(|piece| piece.marked)
        .map(|piece| piece.text)
        .collect();
    assert_eq!(marked, ["шашки", "блот"]);
}

#[test]
fn a_query_has_at_most_200_characters() {
    assert!(index().search(&"я".repeat(200)).is_ok());
    assert_eq!(index().search(&"я".repeat(201)).err(), Some(TooLong));
}
