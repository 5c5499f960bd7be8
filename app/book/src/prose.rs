//! Markdown events to markup and to plain text.

use std::ops::Range;

use i18n::t;
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

use crate::{Html, formula, image, link, markdown_slips, reader::Reader};

pub(crate) type Located<'a> = (Event<'a>, Range<usize>);

pub(crate) fn events(markdown: &str, origin: usize) -> impl Iterator<Item = Located<'_>> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_MATH
        | Options::ENABLE_HEADING_ATTRIBUTES;
    Parser::new_ext(markdown, options)
        .into_offset_iter()
        .map(move |(event, at)| (event, origin + at.start..origin + at.end))
}

pub(crate) fn escape(text: &str) -> Html {
    let mut escaped = String::with_capacity(text.len());
    // Writing to a `String` cannot fail.
    let _ = pulldown_cmark_escape::escape_html(&mut escaped, text);
    escaped
}

pub(crate) fn roll_chip(text: &str) -> Option<Html> {
    matches!(text.as_bytes(), [b'1'..=b'6', b'-', b'1'..=b'6'])
        .then(|| format!(r#"<span class="roll">{text}</span>"#))
}

/// A text of a directive, without its `<p>`. A leading `#` or `1.` in it is only text.
pub(crate) fn paragraph(reader: &Reader, markdown: &str, origin: usize) -> (Html, String) {
    const GUARD: &str = "\u{200b}";
    let guarded = format!("{GUARD}{}", markdown.trim().replace('\n', " "));
    let inline = |(event, _): &Located| {
        !matches!(
            event,
            Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph)
        )
    };
    let (html, plain) = render(
        reader,
        events(&guarded, origin.saturating_sub(GUARD.len())).filter(inline),
    );
    (html.replacen(GUARD, "", 1), plain.replacen(GUARD, "", 1))
}

pub(crate) fn render<'a>(
    reader: &Reader,
    events: impl IntoIterator<Item = Located<'a>>,
) -> (Html, String) {
    let mut prose = Prose {
        reader,
        output: Vec::new(),
        plain: String::new(),
        open_links: Vec::new(),
        in_code: false,
        in_cell: false,
    };
    events
        .into_iter()
        .for_each(|(event, at)| prose.push(event, at.start));
    (to_html(prose.output), prose.plain)
}

fn to_html(events: Vec<Event>) -> Html {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    html
}

struct Prose<'a, 'r> {
    reader: &'r Reader<'r>,
    output: Vec<Event<'a>>,
    plain: String,
    /// An image may stand inside a link.
    open_links: Vec<OpenLink>,
    in_code: bool,
    in_cell: bool,
}

/// A link's target, and where its text begins in each output.
struct OpenLink {
    target: String,
    output: usize,
    plain: usize,
}

impl<'a> Prose<'a, '_> {
    fn push(&mut self, event: Event<'a>, offset: usize) {
        match event {
            Event::Text(text) if !self.in_code => self.text(&text, offset),
            Event::Code(ref code) => {
                self.plain += code;
                let chip = roll_chip(code);
                self.output
                    .push(chip.map_or(event, |chip| Event::InlineHtml(chip.into())));
            }
            Event::InlineMath(ref latex) | Event::DisplayMath(ref latex) => {
                self.plain += "…";
                self.markup(
                    offset,
                    formula::render(latex, matches!(event, Event::DisplayMath(_))),
                );
            }
            Event::Start(
                Tag::Link {
                    dest_url,
                    link_type,
                    ..
                }
                | Tag::Image {
                    dest_url,
                    link_type,
                    ..
                },
            ) => {
                let target = format!(
                    "{}{dest_url}",
                    if link_type == LinkType::Email {
                        "mailto:"
                    } else {
                        ""
                    }
                );
                self.open_links.push(OpenLink {
                    target,
                    output: self.output.len(),
                    plain: self.plain.len(),
                });
            }
            Event::End(end @ (TagEnd::Link | TagEnd::Image)) => self.close_link(offset, end),
            Event::FootnoteReference(label) => self.footnote_mark(&label),
            Event::Html(_) | Event::InlineHtml(_) => self
                .reader
                .report(offset, "raw HTML is not allowed; write \\< for a plain <"),
            Event::Start(Tag::Heading { level, id, .. }) => {
                id.iter().for_each(|id| self.reader.add_anchor(offset, id));
                self.output.push(Event::Start(Tag::Heading {
                    level,
                    id,
                    classes: Vec::new(),
                    attrs: Vec::new(),
                }));
            }
            Event::Start(Tag::Table(_)) => {
                // A wide table scrolls, and the keyboard must be able to reach what scrolls.
                self.markup(
                    offset,
                    Ok(format!(
                        r#"<div class="table" role="group" tabindex="0" aria-label="{}">"#,
                        escape(&t!("table"))
                    )),
                );
                self.output.push(event);
            }
            Event::End(TagEnd::Table) => self.output.extend([event, Event::Html("</div>".into())]),
            _ => self.structure(event),
        }
    }

    fn structure(&mut self, event: Event<'a>) {
        match event {
            Event::Start(Tag::CodeBlock(_)) | Event::End(TagEnd::CodeBlock) => {
                self.in_code = !self.in_code
            }
            Event::Start(Tag::TableCell) | Event::End(TagEnd::TableCell) => {
                self.in_cell = !self.in_cell
            }
            _ => {}
        }
        use TagEnd::{Heading, Item, Paragraph, TableCell};
        if matches!(
            event,
            Event::SoftBreak
                | Event::HardBreak
                | Event::End(Paragraph | Item | TableCell | Heading(_))
        ) {
            self.plain.push(' ');
        }
        self.output.push(event);
    }

    fn text(&mut self, text: &str, offset: usize) {
        let starts_line = self
            .reader
            .source
            .get(..offset)
            .is_some_and(|before| before.ends_with('\n'));
        if let Some(cause) = markdown_slips::in_text(&self.plain, text, starts_line) {
            self.reader.report(offset, cause);
        }
        let mut set = i18n::bind_ordinals(&i18n::bind_words(text));
        let follows_number = self.plain.ends_with(|last: char| last.is_ascii_digit());
        if follows_number
            && text
                .strip_prefix(' ')
                .is_some_and(|rest| rest.starts_with(char::is_alphabetic))
            && set.starts_with(' ')
        {
            set.replace_range(..1, "\u{a0}");
        }
        self.plain += text;
        self.output.push(Event::Text(
            if self.in_cell {
                set
            } else {
                i18n::hyphenate(&set)
            }
            .into(),
        ));
    }

    fn markup(&mut self, offset: usize, html: Result<Html, String>) {
        self.output.extend(
            self.reader
                .accept(offset, html)
                .map(|html| Event::InlineHtml(html.into())),
        );
    }

    fn close_link(&mut self, offset: usize, end: TagEnd) {
        if let Some(OpenLink {
            target,
            output,
            plain,
        }) = self.open_links.pop()
        {
            let (inner, shown) = (to_html(self.output.split_off(output)), &self.plain[plain..]);
            let html = match end {
                TagEnd::Image => image::render(self.reader, &target, shown),
                _ => link::render(self.reader, offset, &target, &inner, shown),
            };
            self.markup(offset, html);
        }
    }

    fn footnote_mark(&mut self, label: &str) {
        let footnotes = &mut self.reader.found.borrow_mut().footnotes;
        let next = footnotes.len() + 1;
        let number = *footnotes.entry(label.to_lowercase()).or_insert(next);
        let id = if number == next {
            format!(r#" id="mark_{number}""#)
        } else {
            String::new()
        };
        let name = escape(&t!("footnote", number = number));
        let mark = format!(
            r##"<sup><a class="footnote-mark"{id} href="#note_{number}" aria-label="{name}">{number}</a></sup>"##
        );
        self.output.push(Event::InlineHtml(mark.into()));
    }
}
