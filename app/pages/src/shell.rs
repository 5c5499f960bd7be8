//! The document round every page.

use book::paths;
use i18n::{Message, t};
use leptos::prelude::*;

use crate::{
    Setting, Site,
    markup::{IntoMarkup, Markup},
    navigation::{footer, masthead},
    previews,
};

const PRELOADED_FONTS: [&str; 4] = [
    "literata-cyrillic",
    "literata-latin",
    "golos-cyrillic",
    "golos-latin",
];

const CABINET_CLASS: &str = "workbench";

#[derive(Clone, Copy)]
pub(crate) struct Head<'a> {
    /// Empty for a page with no public address.
    pub(crate) path: &'a str,
    pub(crate) title: &'a str,
    pub(crate) description: &'a str,
    /// Whether search engines may list the page.
    pub(crate) is_indexed: bool,
}

/// A page of the site's own, with one column under a title.
pub(crate) fn plain_page(
    site: &Site,
    path: &str,
    title: Message,
    description: Message,
    class: &'static str,
    content: Markup,
) -> Markup {
    let title = t!(title);
    let description = t!(description);
    let body = view! {
        <main id="main_text" class=format!("plain {class}")>
            <h1>{title.clone()}</h1>
            {content}
        </main>
    };
    let head = Head {
        path,
        title: &title,
        description: &description,
        is_indexed: !path.is_empty(),
    };
    document(site, head, body.into_markup())
}

/// With the masthead and the footer.
pub(crate) fn document(site: &Site, head: Head, body: Markup) -> Markup {
    html_document(site, head, None, framed(site, head.path, body))
}

/// A document with the styles of the teacher's pages.
pub(crate) fn cabinet_document(site: &Site, head: Head, body: Markup) -> Markup {
    html_document(
        site,
        head,
        Some(CABINET_CLASS),
        framed(site, head.path, body),
    )
}

/// The same styles with no masthead, for a pupil's own page.
pub(crate) fn bare_cabinet_document(site: &Site, head: Head, body: Markup) -> Markup {
    html_document(site, head, Some(CABINET_CLASS), body)
}

fn framed(site: &Site, path: &str, body: Markup) -> Markup {
    view! {
        <a class="skip" href="#main_text">{t!("skip-to-text")}</a>
        {masthead(site, path)}
        {body}
        {footer(site)}
    }
    .into_markup()
}

/// With no way into the rest of the site: for a projector, and for a pupil at work.
pub(crate) fn bare_document(site: &Site, head: Head, body: Markup) -> Markup {
    html_document(site, head, None, body)
}

/// A bare document whose type grows with the screen.
pub(crate) fn deck_document(site: &Site, head: Head, body: Markup) -> Markup {
    html_document(site, head, Some("deck"), body)
}

fn html_document(site: &Site, head: Head, class: Option<&'static str>, body: Markup) -> Markup {
    let title = if head.path == paths::FRONT {
        head.title.to_string()
    } else {
        t!("page-title", title = head.title)
    };
    let is_public = !head.path.is_empty();
    let has_cabinet_styles = class == Some(CABINET_CLASS);
    let no_index = (!head.is_indexed).then(|| view! { <meta name="robots" content="noindex" /> });
    view! {
        <!DOCTYPE html>
        <html lang="ru" class=class>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <title>{title}</title>
                <meta name="description" content=head.description.to_string() />
                {previews::tags(site, &head)}
                {no_index}
                <link rel="icon" href=site.asset("icon.svg") type="image/svg+xml" />
                <link rel="stylesheet" href=site.asset("site.css") />
                {is_public.then(|| book_styles(site))}
                {has_cabinet_styles.then(|| cabinet_styles(site))}
                {fonts_and_scripts(site)}
                {reload_script(site, head.path)}
            </head>
            <body data-too-old=t!("figure-too-old") data-not-started=t!("figure-not-started")>
                <aside class="old-browser">{t!("old-browser")}</aside>
                {from_disk_note(site)}
                {body}
            </body>
        </html>
    }
    .into_markup()
}

pub(crate) fn book_styles(site: &Site) -> Markup {
    view! { <link rel="stylesheet" href=site.asset("book.css") /> }.into_markup()
}

pub(crate) fn cabinet_styles(site: &Site) -> Markup {
    view! { <link rel="stylesheet" href=site.asset("cabinet.css") /> }.into_markup()
}

/// A page opened from a disk may load neither modules nor fonts ahead, so an export's one script
/// decides.
fn fonts_and_scripts(site: &Site) -> Vec<Markup> {
    let mut tags = Vec::new();
    if site.has_server() {
        for font in PRELOADED_FONTS {
            let file = site.asset(&format!("fonts/{font}.woff2"));
            let tag = view! {
                <link rel="preload" href=file r#as="font" type="font/woff2" crossorigin="" />
            };
            tags.push(tag.into_markup());
        }
    }
    if !site.has_scripts {
        return tags;
    }
    let script = |name: &str| site.asset(&format!("scripts/{name}.js"));
    tags.push(view! { <script src=script("early")></script> }.into_markup());
    if site.has_server() {
        for module in ["reading", "wake"] {
            tags.push(view! { <script type="module" src=script(module)></script> }.into_markup());
        }
    } else {
        tags.push(view! { <script src=script("exported") defer></script> }.into_markup());
    }
    tags
}

/// Reloads a public page when its author saves a file.
fn reload_script(site: &Site, path: &str) -> Option<Markup> {
    let is_watched = matches!(
        site.setting,
        Setting::Served {
            is_watched: true,
            ..
        }
    );
    if !is_watched || path.is_empty() {
        return None;
    }
    let script = view! {
        <script
            type="module"
            src=site.asset("scripts/reload.js")
            data-edition=site.version()
            data-errors=t!("author-errors")
        ></script>
    };
    Some(script.into_markup())
}

fn from_disk_note(site: &Site) -> Option<Markup> {
    if site.has_server() {
        return None;
    }
    Some(view! { <aside class="from-disk">{t!("from-disk")}</aside> }.into_markup())
}
