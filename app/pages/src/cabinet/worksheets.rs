//! The numbered variants of a work that was not made in the builder. The browser makes them.

use i18n::t;
use jobs::NewTask;
use leptos::prelude::*;
use live::{Class, Work};
use widgets::tasks::{SheetContent, SheetPart};

use super::{paper_page, work_trail};
use crate::{
    Site,
    forms::link,
    markup::{IntoMarkup, Markup},
    teaching,
};

pub fn worksheets(site: &Site, class: &Class, work: &Work, seed: u32) -> Markup {
    let mut tasks = Vec::new();
    for spec in &work.state.tasks {
        if let Some(skill) = spec.skill()
            && let Some(level) = spec.level()
        {
            tasks.push(NewTask { skill, level, seed });
        }
    }
    let part = SheetPart {
        name: class.name.clone(),
        content: SheetContent::Tasks(tasks),
        questions: Vec::new(),
        dropped: work.state.dropped.clone(),
    };
    let printing = view! {
        <div class="printing one-part">
            <div class="actions">{link(t!("setting-to-named"), "?imena=1")}</div>
            {teaching::worksheets(&work.title, vec![part])}
        </div>
    };
    let trail = work_trail(class, work);
    paper_page(site, &t!("work-paper"), trail, vec![printing.into_markup()])
}
