//! The elements and the text of an XML file, in order.

use quick_xml::{
    Reader,
    escape::unescape,
    events::{BytesEnd, BytesStart, Event},
};

use crate::{BadRoster, damaged};

pub(crate) struct Xml<'a>(Reader<&'a [u8]>);

/// An empty element has both a start and an end.
pub(crate) enum Part<'a> {
    Start(BytesStart<'a>),
    End(BytesEnd<'a>),
    Text(String),
}

impl<'a> Xml<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        // Sites that write their exports as plain strings leave `&` unescaped.
        reader.config_mut().allow_dangling_amp = true;
        Self(reader)
    }

    /// `None` at the end of the file.
    pub(crate) fn next_part(&mut self) -> Result<Option<Part<'a>>, BadRoster> {
        loop {
            let part = match self.0.read_event().map_err(damaged)? {
                Event::Start(tag) => Part::Start(tag),
                Event::End(tag) => Part::End(tag),
                Event::Text(text) => Part::Text(text.into_inner().into_owned()),
                Event::CData(text) => Part::Text(text.into_inner().into_owned()),
                Event::GeneralRef(name) => {
                    let entity = format!("&{};", &*name);
                    Part::Text(unescape(&entity).map_err(damaged)?.into_owned())
                }
                Event::Eof => return Ok(None),
                _ => continue,
            };
            return Ok(Some(part));
        }
    }

    /// Passes over the element that has just started, with its end.
    pub(crate) fn skip(&mut self, tag: &BytesStart) -> Result<(), BadRoster> {
        self.0.read_to_end(tag.name()).map_err(damaged)?;
        Ok(())
    }
}

/// The outermost element's name, without its prefix.
pub(crate) fn root_name(text: &str) -> Option<String> {
    let mut xml = Xml::new(text);
    loop {
        if let Part::Start(tag) = xml.next_part().ok()?? {
            return Some(tag.local_name().into_inner().into());
        }
    }
}

/// The value of an attribute, which is named without its prefix.
pub(crate) fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag
        .attributes()
        .flatten()
        .find(|attribute| attribute.key.local_name().into_inner() == name)?;
    Some(found.value.into_owned())
}

pub(crate) fn number(tag: &BytesStart, name: &str) -> Option<usize> {
    // Sums of such numbers cannot overflow.
    let number: u32 = attribute(tag, name)?.parse().ok()?;
    Some(number as usize)
}
