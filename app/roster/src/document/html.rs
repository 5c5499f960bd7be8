//! Web pages, which many electronic journals export under the name `.xls` or `.doc`.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer, naive_next_state};

use super::Document;
use crate::{BadRoster, damaged, sheet::Sheet};

pub(crate) fn read_html(html: &str) -> Result<Vec<Sheet>, BadRoster> {
    let mut emitter: DefaultEmitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut document = Document::default();
    // Inside a script, a style or a title, none of which has tags in it.
    let mut is_unseen = false;
    for token in Tokenizer::new_with_emitter(html, emitter) {
        match token.map_err(damaged)? {
            Token::StartTag(tag) => {
                is_unseen = naive_next_state(tag.name.as_slice()).is_some();
                begin_element(&mut document, &tag)?;
            }
            Token::EndTag(tag) => {
                is_unseen = false;
                end_element(&mut document, tag.name.as_slice())?;
            }
            Token::String(text) if !is_unseen => {
                let text = String::from_utf8_lossy(text.value.as_slice());
                document.push_text(&text.replace(['\n', '\t'], " "));
            }
            _ => {}
        }
    }
    document.into_sheets()
}

fn begin_element(document: &mut Document, tag: &StartTag<()>) -> Result<(), BadRoster> {
    match tag.name.as_slice() {
        b"table" => document.begin_table()?,
        b"tr" => document.begin_row()?,
        b"td" | b"th" => {
            document.begin_cell()?;
            let columns = number(tag, "colspan").unwrap_or(1);
            let rows = number(tag, "rowspan").unwrap_or(1);
            document.span(columns, rows);
        }
        b"li" => document.begin_list_item(),
        name if breaks_the_line(name) => document.push_text("\n"),
        _ => {}
    }
    Ok(())
}

fn end_element(document: &mut Document, name: &[u8]) -> Result<(), BadRoster> {
    match name {
        b"table" => document.end_table()?,
        b"td" | b"th" => document.end_cell()?,
        _ if breaks_the_line(name) => document.push_text("\n"),
        _ => {}
    }
    Ok(())
}

fn breaks_the_line(name: &[u8]) -> bool {
    matches!(name, b"br" | b"p" | b"div" | b"li" | [b'h', b'1'..=b'6'])
}

fn number(tag: &StartTag<()>, name: &str) -> Option<usize> {
    let attribute = tag.attributes.get(name.as_bytes())?;
    let text = str::from_utf8(attribute.value.as_slice()).ok()?;
    let number: u16 = text.trim().parse().ok()?;
    Some(number.into())
}
