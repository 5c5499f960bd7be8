//! Markup of other editors that is valid Markdown here, and spoils the page. `check` names it; the
//! page is published all the same.

use std::{ops::Range, sync::LazyLock};

use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};
use regex::{Regex, RegexSet};

use super::{
    printed_markup::{HABITS, IMAGE, INLINE},
    prose::{self, Located},
    reader::Reader,
};
use crate::source::Mode;

const LOST_CELL: &str = "в строке больше ячеек, чем в шапке таблицы, и лишние пропадут; черту \
                         внутри ячейки, даже в формуле или в обратных кавычках, пишите как \\|";
const LOST_BRACES: &str = "фигурные скобки в конце заголовка пропадут; оставьте в них только имя \
                           {#imya}, а если они часть заголовка, допишите имя после них";
const FORMULA_IN_TITLE: &str =
    "в заголовке раздела формула превратится в многоточие; наберите её обычными знаками";
const PER_CENT: &str = "в формуле пропадёт всё, что стоит после знака %; пишите \\%";
const STAR_FOR_TIMES: &str =
    "звёздочки между числами пропадут и дадут курсив; умножение пишут знаком × или формулой";
const RULED_TABLE: &str = "такая таблица не получится; разделите ячейки чертой |, а под шапкой \
                           поставьте строку |---|---|";

/// One pass tells that a text has none of them, as most have not.
static ANY_HABIT: LazyLock<RegexSet> = LazyLock::new(|| {
    RegexSet::new(HABITS.iter().map(|&(pattern, _)| to_end_of_line(pattern)))
        .expect("the patterns are valid")
});

/// So that a line is named once for each habit.
fn to_end_of_line(pattern: &str) -> String {
    format!("(?m)(?:{pattern}).*")
}

/// `origin` is where `markdown` starts in the file.
pub(crate) fn advise(reader: &Reader, markdown: &str, origin: usize) {
    if reader.mode() != Mode::Check {
        return;
    }
    let events: Vec<Located> = prose::events(markdown, 0).collect();
    for (index, located) in events.iter().enumerate() {
        if let Some(advice) = loss_at(markdown, located, &events[index + 1..]) {
            reader.advise(origin + located.span.start, advice);
        }
    }

    let printed = printed_text(markdown, &events);
    for index in ANY_HABIT.matches(&printed) {
        let (pattern, advice) = HABITS[index];
        let habit = Regex::new(&to_end_of_line(pattern)).expect("the pattern is valid");
        for found in habit.find_iter(&printed) {
            reader.advise(origin + found.start(), advice);
        }
    }
}

/// What the parser or the page would silently drop. `later` are the events after this one.
fn loss_at(markdown: &str, located: &Located, later: &[Located]) -> Option<&'static str> {
    let span = &located.span;
    let typed = markdown[span.clone()].trim();
    match &located.event {
        Event::Start(Tag::TableRow) if loses_cells(markdown, span, later) => Some(LOST_CELL),
        Event::Start(Tag::Heading {
            level,
            id,
            classes,
            attrs,
        }) => {
            let is_section = *level == HeadingLevel::H2;
            let has_idle_braces = !classes.is_empty() || (id.is_none() && typed.ends_with('}'));
            if !attrs.is_empty() || (has_idle_braces && !is_section) {
                Some(LOST_BRACES)
            } else if is_section && has_formula(span, later) {
                Some(FORMULA_IN_TITLE)
            } else {
                None
            }
        }
        Event::InlineMath(latex) | Event::DisplayMath(latex) => {
            latex.replace("\\%", "").contains('%').then_some(PER_CENT)
        }
        Event::Start(Tag::Emphasis) => {
            let is_digit = |sign: char| sign.is_ascii_digit();
            let is_product = markdown[..span.start].ends_with(is_digit)
                && markdown[span.end..].starts_with(is_digit);
            is_product.then_some(STAR_FOR_TIMES)
        }
        Event::Rule if typed.contains("-- ") => Some(RULED_TABLE),
        _ => None,
    }
}

fn loses_cells(markdown: &str, row: &Range<usize>, later: &[Located]) -> bool {
    let last_cell = later
        .iter()
        .take_while(|located| located.event != Event::End(TagEnd::TableRow))
        .last();
    let beyond = last_cell.and_then(|cell| markdown.get(cell.span.end..row.end));
    beyond.is_some_and(|text| text.contains(|sign: char| sign != '|' && !sign.is_whitespace()))
}

fn has_formula(heading: &Range<usize>, later: &[Located]) -> bool {
    later
        .iter()
        .take_while(|located| located.span.start < heading.end)
        .any(|located| matches!(located.event, Event::InlineMath(_) | Event::DisplayMath(_)))
}

/// What is printed as it was typed, at the same offsets. Markup that was understood is blotted
/// out: that of blocks with spaces, and the rest with [`INLINE`] or [`IMAGE`].
fn printed_text(markdown: &str, events: &[Located]) -> String {
    let typed = markdown.as_bytes();
    let mut printed = vec![b' '; typed.len()];
    let mut blotted_until = 0;
    for Located { event, span } in events {
        if span.start < blotted_until {
            continue;
        }
        match event {
            Event::Text(_) => {
                printed[span.clone()].copy_from_slice(&typed[span.clone()]);
                let is_escaped =
                    markdown[..span.start].ends_with('\\') && printed[span.start - 1] != b'\\';
                if is_escaped && typed.get(span.start).is_some_and(u8::is_ascii_punctuation) {
                    printed[span.start - 1..=span.start].fill(INLINE);
                }
            }
            Event::Start(Tag::Link { .. } | Tag::CodeBlock(_)) => {
                printed[span.clone()].fill(INLINE);
                blotted_until = span.end;
            }
            Event::Start(Tag::Image { .. }) => printed[span.clone()].fill(IMAGE),
            Event::Start(Tag::Emphasis | Tag::Strong | Tag::Strikethrough)
            | Event::Start(Tag::TableHead | Tag::TableRow)
            | Event::Code(_)
            | Event::InlineMath(_)
            | Event::DisplayMath(_)
            | Event::FootnoteReference(_) => printed[span.clone()].fill(INLINE),
            _ => {}
        }
    }
    for (offset, _) in markdown.match_indices('\n') {
        printed[offset] = b'\n';
    }
    String::from_utf8_lossy(&printed).into_owned()
}
