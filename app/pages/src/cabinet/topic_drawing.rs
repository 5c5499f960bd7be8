//! The small drawing that each topic keeps. All are in one file, `public/topics.svg`.

use gradebook::Topic;
use leptos::prelude::*;
use live::WorkState;

use crate::{
    Site,
    markup::{IntoMarkup, Markup},
};

const DRAWINGS: &str = include_str!("../../../../public/topics.svg");

/// It is a decoration, 120 by 80; a page sets its size.
pub(super) fn topic_drawing(site: &Site, topic: Topic) -> Markup {
    drawing(site, topic.name())
}

/// Sheets or a computer, by where it is done.
pub(super) fn work_drawing(site: &Site, work: &WorkState) -> Markup {
    if work.is_at_desks() {
        drawing(site, "laptop")
    } else {
        paper_drawing(site)
    }
}

pub(super) fn paper_drawing(site: &Site) -> Markup {
    drawing(site, "paper")
}

/// A page that is opened from a disk may not borrow from another file, so an export has the lines
/// themselves.
fn drawing(site: &Site, name: &str) -> Markup {
    if site.has_server() {
        return sprite_drawing(site, "topics.svg", name);
    }
    framed(lines_of(name).unwrap_or_default().to_string())
}

/// Only for a page that a server sends.
pub(super) fn sprite_drawing(site: &Site, sprite: &str, name: &str) -> Markup {
    framed(format!(
        r#"<use href="{}#{name}"></use>"#,
        site.asset(sprite)
    ))
}

fn framed(lines: String) -> Markup {
    view! { <svg class="topic-drawing" viewBox="0 0 120 80" aria-hidden="true" inner_html=lines></svg> }
        .into_markup()
}

/// Only a whole drawing's tags begin a line of the file.
fn lines_of(name: &str) -> Option<&'static str> {
    let (_, onwards) = DRAWINGS.split_once(&format!("\n<g id=\"{name}\">"))?;
    let (lines, _) = onwards.split_once("\n</g>")?;
    Some(lines)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_topic_has_a_whole_drawing() {
        for topic in Topic::all() {
            let lines = lines_of(topic.name()).unwrap();
            assert_eq!(lines.matches("<g ").count(), lines.matches("</g>").count());
        }
    }
}
