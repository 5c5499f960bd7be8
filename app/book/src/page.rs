//! One Markdown file to a page: front matter, sections, directives and footnotes.

use std::collections::BTreeMap;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Tag};

use crate::{
    Block, Figure, Heading, Html, Page, Section,
    directive::FIGURES,
    fields::Fields,
    markdown_slips,
    problem::unknown,
    prose::{self, Located},
    question,
    reader::{Reader, Subject, Subjects},
};

pub(crate) const DEEPEST: usize = 32;
const QUESTION: &str = "question";
const EXERCISE: &str = "exercise";
/// Fenced blocks in these languages are shown as they are.
const LISTINGS: [&str; 5] = ["", "text", "markdown", "toml", "sh"];
const SECTION_CLASSES: [&str; 5] = ["summary", "sources", "practice", "exit", "homework"];

/// A block at the top level of the file, with everything inside it.
type Element<'a> = Vec<Located<'a>>;

struct Directive<'a> {
    kind: &'a str,
    offset: usize,
    toml: &'a str,
    origin: usize,
}

impl Directive<'_> {
    fn is_task(&self) -> bool {
        [QUESTION, EXERCISE].contains(&self.kind)
    }
}

pub(crate) fn read(reader: &mut Reader, path: &str) -> Option<Page> {
    let source = reader.source;
    let (front_origin, front, body) = reader.accept(0, split_front_matter(source))?;
    let elements = elements(reader, body)?;
    // Text may speak of a figure further down, so all ids are collected first.
    reader.subjects = subjects(reader, &elements);
    let positions = read_positions(reader, front, front_origin);
    reader.subjects.extend(positions);

    let fields = Fields::parse(reader, front, front_origin);
    let shows_source = fields.flag("show_source");
    let (sections, footnotes) = read_body(reader, elements, shows_source);
    for (id, field) in fields
        .optional("positions")
        .map(|table| table.entries())
        .unwrap_or_default()
    {
        reader.add_anchor(field.offset, &id);
        if field
            .text()
            .is_some_and(|text| text.parse::<dots::Board>().is_err())
        {
            field.parsed::<nardy::Position>();
        }
    }
    let lead = fields
        .optional("lead")
        .and_then(|lead| lead.markdown())
        .map(|(html, _)| html.replace('\u{ad}', ""));
    let order = fields
        .optional("order")
        .and_then(|order| order.number(0..=9999))
        .map_or(i64::MAX, i64::from);
    let lesson = fields
        .optional("lesson")
        .and_then(|lesson| crate::lesson::read(&lesson));
    let (title, description) = (fields.text("title"), fields.text("description"));
    Some(Page {
        path: path.into(),
        title: title?,
        description: description?,
        lead,
        lesson,
        sections,
        footnotes,
        order,
    })
}

/// Where the front matter starts, its TOML, and the Markdown after it.
fn split_front_matter(source: &str) -> Result<(usize, &str, &str), &'static str> {
    const CAUSE: &str = "a page starts with its title and description between two lines of +++";
    let (opening, rest) = source.trim_start().split_once('\n').ok_or(CAUSE)?;
    let (front, body) = rest
        .split_once("\n+++")
        .filter(|_| opening.trim_end() == "+++")
        .ok_or(CAUSE)?;
    Ok((source.len() - rest.len(), front, body))
}

fn elements<'a>(reader: &Reader, body: &'a str) -> Option<Vec<Element<'a>>> {
    let (mut elements, mut depth) = (Vec::<Element>::new(), 0);
    for (event, at) in prose::events(body, reader.source.len() - body.len()) {
        if depth == 0 {
            elements.push(Vec::new());
        }
        if let Event::Start(Tag::CodeBlock(kind)) = &event {
            markdown_slips::check_block(reader, kind, at.clone());
        }
        match &event {
            Event::Start(_) if depth == DEEPEST => {
                return reader.accept(
                    at.start,
                    Err(format!("more than {DEEPEST} levels of nesting")),
                );
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind)))
                if depth > 0 && !LISTINGS.contains(&&**kind) =>
            {
                return reader.accept(
                    at.start,
                    Err("a figure or question stands outside lists, quotes and footnotes"),
                );
            }
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
        elements.last_mut()?.push((event, at));
    }
    Some(elements)
}

fn as_directive<'a>(source: &'a str, element: &'a Element) -> Option<Directive<'a>> {
    let [
        (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))), at),
        inside @ ..,
        _,
    ] = &element[..]
    else {
        return None;
    };
    let span = inside
        .first()
        .zip(inside.last())
        .map_or(at.start..at.start, |(first, last)| {
            first.1.start..last.1.end
        });
    (!LISTINGS.contains(&&**kind)).then(|| Directive {
        kind,
        offset: at.start,
        origin: span.start,
        toml: &source[span],
    })
}

/// Errors go to a throwaway reader here: they are reported when the page is read in earnest.
fn subjects(reader: &Reader, elements: &[Element]) -> Subjects {
    let quiet = Reader::new(reader.name, "", reader.terms, reader.images);
    let mut figures = 0;
    let subject = |directive: Directive| {
        figures += usize::from(!directive.is_task());
        let fields = Fields::parse(&quiet, directive.toml, 0);
        let figure_number = (!directive.is_task()).then_some(figures);
        Some((
            fields.text("id")?,
            Subject {
                board: fields.parsed("position").or_else(|| fields.parsed("board")),
                position: fields.parsed("position"),
                dice: fields.parsed("dice"),
                figure_number,
            },
        ))
    };
    elements
        .iter()
        .filter_map(|element| as_directive(reader.source, element))
        .filter_map(subject)
        .collect()
}

fn read_positions(reader: &Reader, front: &str, origin: usize) -> Subjects {
    let quiet = Reader::new(reader.name, "", reader.terms, reader.images);
    let table = Fields::parse(&quiet, front, origin).optional("positions");
    let entries = table.map(|table| table.entries()).unwrap_or_default();
    entries
        .into_iter()
        .map(|(id, field)| {
            (
                id,
                Subject {
                    position: field.parsed(),
                    board: field.parsed(),
                    ..Subject::default()
                },
            )
        })
        .collect()
}

fn read_body(
    reader: &Reader,
    elements: Vec<Element>,
    shows_source: bool,
) -> (Vec<Section>, Vec<Html>) {
    let (mut sections, mut section) = (Vec::new(), Section::default());
    let mut definitions = BTreeMap::new();
    let mut questions = 0;
    for mut element in elements {
        if let Some(directive) = as_directive(reader.source, &element) {
            questions += usize::from(directive.is_task());
            if let Some((block, text)) = read_directive(reader, &directive, questions) {
                let source = || format!("```{}\n{}```", directive.kind, directive.toml);
                let listing = || {
                    format!(
                        r#"<pre class="source" translate="no"><code>{}</code></pre>"#,
                        prose::escape(&source())
                    )
                };
                section.blocks.extend(
                    shows_source
                        .then(|| Block::Prose(vec![listing()]))
                        .into_iter()
                        .chain([block]),
                );
                section.text += &(text + " ");
            }
            continue;
        }
        match element[0].clone() {
            (
                Event::Start(Tag::Heading {
                    level: HeadingLevel::H1 | HeadingLevel::H2,
                    ..
                }),
                _,
            ) => {
                let next = Section {
                    heading: read_heading(reader, element),
                    ..Section::default()
                };
                sections.push(std::mem::replace(&mut section, next));
            }
            (Event::Start(Tag::FootnoteDefinition(label)), at) => {
                element.pop();
                let (html, text) = prose::render(reader, element.into_iter().skip(1));
                section.text += &text;
                if definitions
                    .insert(label.to_lowercase(), (at.start, html))
                    .is_some()
                {
                    reader.report(at.start, format!("the footnote `{label}` is defined twice"));
                }
            }
            _ => {
                let (html, text) = prose::render(reader, element);
                section.text += &text;
                match section.blocks.last_mut() {
                    Some(Block::Prose(before)) => before.push(html),
                    _ => section.blocks.push(Block::Prose(vec![html])),
                }
            }
        }
    }
    sections.push(section);
    sections.retain(|section| section.heading.is_some() || !section.blocks.is_empty());
    (sections, order_footnotes(reader, definitions))
}

fn order_footnotes(reader: &Reader, definitions: BTreeMap<String, (usize, Html)>) -> Vec<Html> {
    let numbered = definitions
        .into_iter()
        .filter_map(|(label, (offset, html))| {
            let number = reader.found.borrow().footnotes.get(&label).copied();
            Some((
                reader.accept(
                    offset,
                    number.ok_or(format!("nothing refers to the footnote `{label}`")),
                )?,
                html,
            ))
        });
    numbered.collect::<BTreeMap<_, _>>().into_values().collect()
}

fn read_heading(reader: &Reader, mut element: Element) -> Option<Heading> {
    let (
        Event::Start(Tag::Heading {
            level, id, classes, ..
        }),
        at,
    ) = element.remove(0)
    else {
        return None;
    };
    element.pop();
    if level == HeadingLevel::H1 {
        return reader.accept(
            at.start,
            Err("headings start at ##; the title is in the front matter"),
        );
    }
    let id = reader.accept(
        at.start,
        id.ok_or("a heading needs an id, as in `## Гонка {#gonka}`"),
    )?;
    reader.add_anchor(at.start, &id);
    for class in classes
        .iter()
        .filter(|class| !SECTION_CLASSES.contains(&&***class))
    {
        reader.report(at.start, unknown("class", class, SECTION_CLASSES));
    }
    let title = i18n::bind_words(&prose::render(reader, element).1);
    Some(Heading {
        id: id.to_string(),
        title,
        class: classes.first().map(ToString::to_string),
    })
}

/// The block and its words for search.
fn read_directive(
    reader: &Reader,
    directive: &Directive,
    question_number: usize,
) -> Option<(Block, String)> {
    let read_figure = FIGURES
        .iter()
        .find(|(name, _)| *name == directive.kind)
        .map(|(_, read)| read);
    if read_figure.is_none() && !directive.is_task() {
        let known = FIGURES
            .iter()
            .map(|(name, _)| *name)
            .chain([QUESTION, EXERCISE]);
        return reader.accept(
            directive.offset,
            Err(unknown("directive", directive.kind, known)),
        );
    }
    let fields = Fields::parse(reader, directive.toml, directive.origin);
    let id = fields.required("id").and_then(|id| {
        id.text()
            .inspect(|text| reader.add_anchor(id.offset, text))
            .map(String::from)
    });
    if directive.kind == EXERCISE {
        return Some((
            Block::Generated(question::read_generated(&fields, id, question_number)?),
            String::new(),
        ));
    }
    let Some(read_figure) = read_figure else {
        return question::read(&fields, id, question_number)
            .map(|(exercise, text)| (Block::Exercise(exercise), text));
    };
    let caption = fields
        .required("caption")
        .and_then(|caption| caption.markdown());
    let (kind, id, (caption, mut text)) = (read_figure(&fields)?, id?, caption?);
    if let crate::FigureKind::Timeline { milestones } = &kind {
        text.extend(
            milestones
                .iter()
                .map(|milestone| format!(" {} — {}.", milestone.year, milestone.title)),
        );
    }
    Some((
        Block::Figure(Figure {
            number: reader.subjects.get(&id)?.figure_number?,
            id,
            caption,
            kind,
        }),
        text,
    ))
}
