use crate::{Term, fields::Fields, reader::Reader};

pub(crate) const FILE: &str = "glossary.toml";

/// The terms in alphabetical order. A bad one is reported and left out.
pub(crate) fn read(reader: &Reader) -> Vec<Term> {
    let list = Fields::parse(reader, reader.source, 0).optional("term");
    let terms = list.and_then(|list| {
        list.each(|item| Some(item.table().and_then(|fields| read_term(&fields))))
    });
    let mut terms: Vec<Term> = terms.into_iter().flatten().flatten().collect();
    terms.sort_by_cached_key(|term| {
        let name = term
            .name
            .trim_start_matches('«')
            .to_lowercase()
            .replace('ё', "е");
        (name.starts_with(|first: char| first.is_ascii()), name)
    });
    terms
}

fn read_term(fields: &Fields) -> Option<Term> {
    let (id, name, text) = (
        fields.required("id"),
        fields.text("name"),
        fields.text("text"),
    );
    let synonyms = fields
        .optional("synonyms")
        .and_then(|list| list.each(|word| word.text().map(String::from)));
    let see = fields
        .optional("see")
        .and_then(|see| Some((see.offset, see.text()?.to_string())));
    fields.reader.found.borrow_mut().links.extend(see.clone());
    let id = id?;
    fields.reader.add_anchor(id.offset, id.text()?);
    let see = see.map(|(_, target)| target);
    Some(Term {
        id: id.text()?.into(),
        name: name?,
        synonyms: synonyms.unwrap_or_default(),
        text: text?,
        see,
    })
}
