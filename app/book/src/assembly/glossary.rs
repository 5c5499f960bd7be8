//! The glossary's file to terms.

use crate::{
    model::Term,
    reading::{Field, Fields, Reader},
};

pub(crate) const FILE: &str = "glossary.toml";

/// The terms in alphabetical order. A bad one is reported and left out.
pub(crate) fn read(reader: &Reader) -> Vec<Term> {
    let Some(list) = Fields::parse(reader, reader.source, 0).optional("term") else {
        return Vec::new();
    };
    let items: Vec<Option<Term>> = list.each(|item| Some(read_term(item))).unwrap_or_default();
    let mut terms: Vec<Term> = items.into_iter().flatten().collect();
    terms.sort_by_cached_key(|term| SortKey::of(&term.name));
    terms
}

/// Russian names come before Latin ones.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SortKey {
    is_latin: bool,
    letters: String,
}

impl SortKey {
    fn of(name: &str) -> Self {
        let letters = name
            .trim_start_matches('«')
            .to_lowercase()
            .replace('ё', "е");
        Self {
            is_latin: letters.starts_with(|first: char| first.is_ascii()),
            letters,
        }
    }
}

fn read_term(item: &Field) -> Option<Term> {
    let fields = item.table()?;
    let id_field = fields.required("id");
    let name = fields.string("name");
    let text = fields.string("text");
    let synonyms = fields
        .optional("synonyms")
        .and_then(|list| list.each(|word| word.string()));
    let see = read_see(&fields);

    let id_field = id_field?;
    let id = id_field.string()?;
    fields.reader.add_anchor(id_field.offset, &id);
    Some(Term {
        id,
        name: name?,
        synonyms: synonyms.unwrap_or_default(),
        text: text?,
        see,
    })
}

fn read_see(fields: &Fields) -> Option<String> {
    let field = fields.optional("see")?;
    let target = field.string()?;
    fields.reader.add_link(field.offset, &target);
    Some(target)
}
