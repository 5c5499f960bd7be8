//! Pages that say what went wrong and where to go.

use crate::markup::{IntoMarkup, Markup};
use i18n::t;
use leptos::prelude::*;

use crate::{Site, finder, lists, shell::plain_page};

const LONGEST_COMPARED: usize = 100;

pub enum Notice {
    /// With the path that was asked for.
    NotFound(String),
    TooLarge,
    WrongMethod,
    /// With the id of the message that says why.
    Refused(&'static str),
}

pub(crate) fn page(site: &Site, notice: &Notice) -> Markup {
    let (id, guess) = match notice {
        Notice::NotFound(path) => ("not-found", nearest(site, path)),
        Notice::Refused(why) => {
            let cabinet = view! { <p><a href=book::paths::CABINET>{t!("cabinet-title")}</a></p> };
            let content = view! { <p class="lead" role="alert">{t!(why)}</p><p>{t!("refused-back")}</p>{cabinet} };
            return plain_page(site, "", "refused", "", content.into_markup());
        }
        Notice::TooLarge => ("too-large", None),
        Notice::WrongMethod => ("wrong-method", None),
    };
    let content = view! {
        <p class="lead">{t!(&format!("{id}-description"))}</p>
        {guess.map(|page| view! { <p>{t!("not-found-guess")}" "<a href=page.path.clone()>{page.title.clone()}</a></p> })}
        {finder::form("")}
        {lists::doors(site)}
    };
    plain_page(site, "", id, "", content.into_markup())
}

fn nearest<'a>(site: &'a Site, path: &str) -> Option<&'a book::Page> {
    let path: String = path.chars().take(LONGEST_COMPARED).collect();
    let near = site
        .book
        .pages()
        .map(|page| (strsim::osa_distance(&path.to_lowercase(), &page.path), page));
    near.filter(|(distance, page)| 3 * distance <= page.path.len())
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, page)| page)
}
