//! Reads a TOML table key by key, so that one pass reports every bad value and every mistyped key.

use std::{cell::RefCell, ops::RangeInclusive, str::FromStr};

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use crate::{Html, problem::unknown, prose, reader::Reader, toml_slips};

/// Keys that nobody asked for are reported when this is dropped.
pub(crate) struct Fields<'a> {
    pub(crate) reader: &'a Reader<'a>,
    table: DeTable<'a>,
    /// Where the TOML text, and this table of it, start in the file.
    origin: usize,
    start: usize,
    asked: RefCell<Vec<&'static str>>,
}

/// One value. A method that gives `None` has reported why.
pub(crate) struct Field<'a> {
    reader: &'a Reader<'a>,
    value: DeValue<'a>,
    /// As it stands in the file.
    typed: &'a str,
    origin: usize,
    pub(crate) offset: usize,
}

impl<'a> Fields<'a> {
    /// What can be read of a broken text is kept, so that links to its ids and terms are not blamed too.
    pub(crate) fn parse(reader: &'a Reader<'a>, text: &'a str, origin: usize) -> Self {
        let (table, errors) = DeTable::parse_recoverable(text);
        if !errors.is_empty() {
            toml_slips::explain(text, &errors)
                .into_iter()
                .for_each(|(at, cause)| reader.report(origin + at, cause));
            reader.give_up_on(origin..origin + text.len());
        }
        Self {
            reader,
            table: table.into_inner(),
            origin,
            start: origin,
            asked: RefCell::default(),
        }
    }

    pub(crate) fn optional(&self, key: &'static str) -> Option<Field<'a>> {
        self.asked.borrow_mut().push(key);
        self.table
            .get(key)
            .map(|value| Field::new(self.reader, value, self.origin))
    }

    pub(crate) fn required(&self, key: &'static str) -> Option<Field<'a>> {
        let field = self.optional(key);
        if field.is_none() {
            self.reader
                .report(self.start, format!("the key `{key}` is missing"));
        }
        field
    }

    pub(crate) fn text(&self, key: &'static str) -> Option<String> {
        self.required(key)?.text().map(String::from)
    }

    pub(crate) fn markdown(&self, key: &'static str) -> Option<Html> {
        self.required(key)?.markdown().map(|(html, _)| html)
    }

    pub(crate) fn parsed<T: FromStr<Err: ToString>>(&self, key: &'static str) -> Option<T> {
        self.required(key)?.parsed()
    }

    /// Off unless the key says `true`.
    pub(crate) fn flag(&self, key: &'static str) -> bool {
        self.optional(key)
            .and_then(|field| field.accept(field.value.as_bool().ok_or("expected true or false")))
            == Some(true)
    }

    pub(crate) fn number(&self, key: &'static str, range: RangeInclusive<i32>) -> Option<i32> {
        self.required(key)?.number(range)
    }
}

impl Drop for Fields<'_> {
    fn drop(&mut self) {
        let asked = self.asked.get_mut();
        let is_item = self
            .reader
            .source
            .get(self.start..)
            .is_some_and(|typed| typed.starts_with("[["));
        let kind = if is_item && self.start > self.origin {
            "key for the [[…]] item above:"
        } else {
            "key"
        };
        for key in self
            .table
            .keys()
            .filter(|key| !asked.contains(&&**key.get_ref()))
        {
            self.reader.report(
                self.origin + key.span().start,
                unknown(kind, key.get_ref(), asked.iter().copied()),
            );
        }
    }
}

impl<'a> Field<'a> {
    fn new(reader: &'a Reader<'a>, value: &Spanned<DeValue<'a>>, origin: usize) -> Self {
        let offset = origin + value.span().start;
        let typed = reader
            .source
            .get(offset..origin + value.span().end)
            .unwrap_or_default();
        Self {
            reader,
            value: value.get_ref().clone(),
            typed,
            origin,
            offset,
        }
    }

    pub(crate) fn accept<T>(&self, result: Result<T, impl ToString>) -> Option<T> {
        self.reader.accept(self.offset, result)
    }

    pub(crate) fn text(&self) -> Option<&str> {
        self.accept(
            self.value
                .as_str()
                .filter(|text| !text.trim().is_empty())
                .ok_or("expected a text in quotes"),
        )
    }

    /// One paragraph, as markup and as plain text.
    pub(crate) fn markdown(&self) -> Option<(Html, String)> {
        if toml_slips::loses_a_backslash(self.typed) {
            return self.accept(Err(toml_slips::FORMULA));
        }
        Some(prose::paragraph(self.reader, self.text()?, self.offset + 1))
    }

    pub(crate) fn parsed<T: FromStr<Err: ToString>>(&self) -> Option<T> {
        self.accept(self.text()?.parse())
    }

    pub(crate) fn number(&self, range: RangeInclusive<i32>) -> Option<i32> {
        let number = self
            .value
            .as_integer()
            .and_then(|number| i32::from_str_radix(number.as_str(), number.radix()).ok());
        let cause = || {
            format!(
                "expected a whole number from {} to {}",
                range.start(),
                range.end()
            )
        };
        self.accept(
            number
                .filter(|number| range.contains(number))
                .ok_or_else(cause),
        )
    }

    pub(crate) fn one_of<T: Copy>(&self, options: &[(&str, T)]) -> Option<T> {
        let text = self.text()?;
        let cause = || {
            format!(
                "expected one of: {}",
                options
                    .iter()
                    .map(|option| option.0)
                    .collect::<Vec<_>>()
                    .join(", ")
            )
        };
        self.accept(
            options
                .iter()
                .find(|option| option.0 == text)
                .map(|option| option.1)
                .ok_or_else(cause),
        )
    }

    /// Reads every item of a list that is not empty, even after a bad one.
    pub(crate) fn each<T>(&self, read: impl Fn(Field<'a>) -> Option<T>) -> Option<Vec<T>> {
        let items = self.accept(
            self.value
                .as_array()
                .filter(|items| !items.is_empty())
                .ok_or("expected a list of one or more"),
        )?;
        let read: Vec<_> = items
            .iter()
            .map(|item| read(Self::new(self.reader, item, self.origin)))
            .collect();
        read.into_iter().collect()
    }

    pub(crate) fn table(&self) -> Option<Fields<'a>> {
        let table = self
            .accept(self.value.as_table().ok_or("expected a table of keys"))?
            .clone();
        Some(Fields {
            reader: self.reader,
            table,
            origin: self.origin,
            start: self.offset,
            asked: RefCell::default(),
        })
    }

    /// A table whose keys are the author's own names.
    pub(crate) fn entries(&self) -> Vec<(String, Field<'a>)> {
        let table = self.accept(self.value.as_table().ok_or("expected a table of keys"));
        table
            .into_iter()
            .flatten()
            .map(|(key, value)| {
                (
                    key.get_ref().to_string(),
                    Self::new(self.reader, value, self.origin),
                )
            })
            .collect()
    }
}
