use crate::markup::{IntoMarkup, Markup};
use book::{Block, FigureKind, Page, paths};
use i18n::t;
use jobs::Job;
use leptos::prelude::*;
use widgets::{BlankBoards, Paper, Worksheets};

use crate::{
    Site,
    shell::{Head, document, plain_page},
};

pub(super) fn blank_boards(site: &Site) -> Markup {
    plain_page(
        site,
        paths::BLANK_BOARDS,
        "blank-boards",
        "play printing",
        view! { <div class="hall" translate="no"><BlankBoards /></div> }.into_markup(),
    )
}

pub(crate) fn worksheets(title: &str, papers: Vec<(String, Paper)>) -> Markup {
    let first = papers
        .first()
        .and_then(|(_, paper)| paper.variant(1)?.run())
        .unwrap_or_default();
    view! { <div class="hall" translate="no"><Worksheets title=title.into() papers first /></div> }
        .into_markup()
}

pub(super) fn of_page(site: &Site, page: &Page) -> Markup {
    let part = |name: &str| {
        let tasks: Vec<_> = page
            .tasks(name)
            .map(|task| (task.skill, task.level, task.seed))
            .collect();
        (!tasks.is_empty()).then(|| {
            (
                t!("sheet-part-name", part = name),
                if name == "exit" {
                    Paper::Slips(tasks)
                } else {
                    Paper::Tasks(tasks)
                },
            )
        })
    };
    let tally = page.blocks().find_map(|block| match block {
        Block::Figure(book::Figure {
            kind: FigureKind::Tally { event, throws },
            ..
        }) => Some((
            t!("sheet-part-name", part = "tally"),
            Paper::Tally(event.1.clone(), *throws),
        )),
        _ => None,
    });
    let papers = ["practice", "exit", "homework"]
        .into_iter()
        .filter_map(part)
        .chain(tally)
        .collect();
    let (path, title) = (
        format!("{}{}", paths::SHEETS, page.path),
        t!("sheets-title", title = &page.title),
    );
    let body = view! { <main id="main_text" class="plain play printing"><h1>{title.clone()}</h1>{worksheets(&page.title, papers)}</main> };
    document(
        site,
        Head {
            path: &path,
            title: &title,
            description: &t!("sheets-description", title = &page.title),
            is_indexed: true,
        },
        body.into_markup(),
    )
}
