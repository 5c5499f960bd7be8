use search::{Document, Index, TooLong};

fn document(address: &str, title: &str, text: &str) -> Document {
    Document {
        address: address.into(),
        place: String::new(),
        title: title.into(),
        text: text.into(),
    }
}

fn index() -> Index {
    let documents = vec![
        document(
            "chains",
            "Цепочки",
            "Длинная цепочка и кольцо: чётные числа решают всё.",
        ),
        document(
            "dice",
            "Кости",
            "Каждый бросок двигает шашки. Одинокий блот бьют.",
        ),
        document(
            "names",
            "Имена",
            "Édouard Lucas писал про Käsekästchen и про boxes; бросок тут ни при чём.",
        ),
    ];
    let synonyms = [
        vec!["кости".into(), "зары".into()],
        vec!["блот".into(), "открытая фишка".into()],
    ];
    Index::new(documents, &synonyms)
}

#[track_caller]
fn assert_finds(queries: &[&str], expected: &[&str]) {
    let index = index();
    for query in queries {
        let hits = index.search(query).unwrap().hits;
        let found: Vec<&str> = hits
            .iter()
            .map(|hit| hit.document.address.as_str())
            .collect();
        assert_eq!(found, expected, "{query}");
    }
}

#[test]
fn a_word_is_found_in_any_of_its_forms() {
    assert_finds(&["цепочками", "цепочек", "колец"], &["chains"]);
    assert_finds(&["шашек", "бросков шашкой"], &["dice"]);
}

#[test]
fn case_yo_and_soft_hyphens_do_not_matter() {
    assert_finds(&["ЧЕТНЫЕ", "че\u{308}тных", "цепо\u{ad}чка"], &["chains"]);
}

#[test]
fn stop_words_are_left_out() {
    assert_finds(&["что такое блот?"], &["dice"]);
}

#[test]
fn one_typo_is_forgiven() {
    assert_finds(&["цепчока", "цепочька", "цпочка", "ципочками"], &["chains"]);
    assert_finds(&["lukas"], &["names"]);
}

#[test]
fn an_unfinished_word_is_completed() {
    assert_finds(&["цепо"], &["chains"]);
}

#[test]
fn the_wrong_layout_is_understood() {
    assert_finds(
        &[",kjn", "<KJN", "ifirb", "ifirf ,kjn", "pfhs", "ifrib"],
        &["dice"],
    );
    assert_finds(&["дгсфы"], &["names"]);
}

#[test]
fn only_a_query_that_was_changed_is_shown_as_corrected() {
    let index = index();
    let corrected = |query: &str| index.search(query).unwrap().corrected;
    assert_eq!(corrected(",kjn").as_deref(), Some("блот"));
    assert_eq!(corrected("блоты"), None);
}

#[test]
fn latin_accents_do_not_matter() {
    assert_finds(&["edouard", "kasekastchen", "Lúcas", "box"], &["names"]);
}

#[test]
fn a_synonym_may_be_one_word_or_several() {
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
fn a_word_whose_keys_are_punctuation_in_the_other_layout_is_kept() {
    let index = index();
    assert_eq!(index.search("блот бюж").unwrap().corrected, None);
    assert_finds(&["блот бюж хэъ", "ёдгсфыбю"], &[]);
}

/// The best result among documents that say the words more often than the term's own does.
fn best_of_rivals(query: &str) -> String {
    let documents = vec![
        document("wide", "Прямой удар", "Удар за ударом: шот, шот и удары."),
        document("plural", "Удары", "Удар и снова удар."),
        document("term", "Удар", "Ход на пункт, где стоит одна чужая шашка."),
        document(
            "apart",
            "Дом",
            "Пункт занят. Чужая очередь. Шашка, шашка, чужая.",
        ),
    ];
    let index = Index::new(documents, &[vec!["удар".into(), "шот".into()]]);
    let results = index.search(query).unwrap();
    results.hits[0].document.address.clone()
}

#[test]
fn the_exact_term_comes_first() {
    assert_eq!(best_of_rivals("удар"), "term");
    assert_eq!(best_of_rivals("что такое удар"), "term");
    assert_eq!(best_of_rivals("удары"), "plural");
}

#[test]
fn a_synonym_leads_to_its_term_before_a_text_that_mentions_it() {
    assert_ne!(best_of_rivals("шот"), "wide");
}

#[test]
fn words_that_stand_together_come_before_scattered_ones() {
    assert_eq!(best_of_rivals("чужая шашка"), "term");
}

#[test]
fn a_link_names_the_words_as_the_page_has_them() {
    let text = "Boxes and a box; ёж.";
    let index = Index::new(vec![document("/dots#rules", "Rules", text)], &[]);
    let link = |query: &str| index.search(query).unwrap().hits[0].link.clone();
    assert_eq!(link("box"), "/dots?found=boxes+box#rules");
    assert_eq!(link("rule"), "/dots?found=rules#rules");
    assert_eq!(link("ёж"), "/dots?found=%D0%B5%D0%B6#rules");
}

#[test]
fn a_query_has_at_most_200_characters() {
    assert!(index().search(&"я".repeat(200)).is_ok());
    assert_eq!(index().search(&"я".repeat(201)).err(), Some(TooLong));
}
