//! Search over the built-in site.

use book::{Files, paths};
use pages::{Setting, Site};
use search::{Corpus, Index};

const SERVED: Setting = Setting::Served {
    is_lan: false,
    is_watched: false,
};

fn corpus(setting: Setting) -> Corpus {
    let book = book::load(&Files::built_in()).unwrap();
    Site::new(book, String::new(), false, setting).corpus()
}

fn has_page(corpus: &Corpus, path: &str) -> bool {
    let mut documents = corpus.documents.iter();
    documents.any(|document| document.address == path)
}

#[test]
fn every_page_of_the_sites_own_is_searched() {
    let corpus = corpus(SERVED);
    for path in paths::ALL.into_iter().chain(paths::SERVED) {
        let is_a_way_in = path == paths::FRONT || path == paths::SEARCH;
        assert!(is_a_way_in || has_page(&corpus, path), "{path}");
    }
}

#[test]
fn an_export_finds_no_page_that_it_lacks() {
    let corpus = corpus(Setting::Exported);
    for path in paths::SERVED {
        assert!(!has_page(&corpus, path), "{path}");
    }
}

#[test]
fn a_term_or_a_tool_is_the_first_result_for_its_name() {
    let corpus = corpus(SERVED);
    let terms: Vec<String> = corpus
        .synonyms
        .iter()
        .map(|names| names[0].clone())
        .collect();
    let index = Index::new(corpus.documents, &corpus.synonyms);
    let best = |query: &str| index.search(query).unwrap().hits[0].document;
    let letters = |text: &str| {
        let lower_case = text.to_lowercase();
        lower_case.replace(|sign: char| !sign.is_alphanumeric(), "")
    };
    for term in &terms {
        assert_eq!(letters(&best(term).title), letters(term));
    }
    assert_eq!(best("тренажер").address, paths::TRAINER);
    assert_eq!(best("лаборатория").address, paths::LABORATORY);
    assert_eq!(best("разбор партии").address, paths::REVIEW_NARDY);
}
