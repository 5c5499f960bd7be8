//! What surrounds every page: the head, the masthead and the footer.

use crate::markup::{IntoMarkup, Markup};
use book::paths;
use i18n::t;
use leptos::prelude::*;

use crate::{Setting, Site};

const PRELOADED_FONTS: [&str; 4] = [
    "literata-cyrillic",
    "literata-latin",
    "golos-cyrillic",
    "golos-latin",
];

pub(crate) struct Head<'a> {
    pub(crate) path: &'a str,
    pub(crate) title: &'a str,
    pub(crate) description: &'a str,
    pub(crate) is_indexed: bool,
}

pub(crate) fn document(site: &Site, head: Head, body: Markup) -> Markup {
    let body = view! { <a class="skip" href="#main_text">{t!("skip-to-text")}</a>{masthead(site, head.path)}{body}{footer(site)} };
    bare_document(site, head, body.into_markup())
}

/// With no way into the rest of the site: for a projector, and for a pupil at work.
pub(crate) fn bare_document(site: &Site, head: Head, body: Markup) -> Markup {
    let asset = |name: &str| format!("{}/{name}", site.assets);
    let title = if head.path == paths::FRONT {
        head.title.into()
    } else {
        t!("page-title", title = head.title)
    };
    let font = |name| view! { <link rel="preload" href=asset(&format!("fonts/{name}.woff2")) r#as="font" type="font/woff2" crossorigin="" /> };
    let module = |name: &str| view! { <script type="module" src=asset(&format!("scripts/{name}.js"))></script> };
    // A page opened from a disk may load neither modules nor fonts ahead, so an export's one script decides.
    let scripts = site.has_scripts.then(|| match site.setting {
        Setting::Exported => view! { <script src=asset("scripts/early.js")></script><script src=asset("scripts/exported.js") defer></script> }.into_markup(),
        _ => view! { <script src=asset("scripts/early.js")></script>{["reading", "wake"].map(module)} }.into_markup(),
    });
    let reload = (matches!(site.setting, Setting::Served { is_watched: true, .. }) && !head.path.is_empty()).then(|| {
        view! { <script type="module" src=asset("scripts/reload.js") data-edition=site.version() data-errors=t!("author-errors")></script> }
    });
    let from_disk =
        (!site.has_server()).then(|| view! { <aside class="from-disk">{t!("from-disk")}</aside> });
    view! {
        <!DOCTYPE html>
        <html lang="ru">
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <title>{title}</title>
                <meta name="description" content=head.description.to_string() />
                {[("og:title", head.title), ("og:description", head.description)].map(|(property, content)| leptos::html::meta().attr("property", property).content(content.to_string()))}
                {(!head.is_indexed).then(|| view! { <meta name="robots" content="noindex" /> })}
                <link rel="icon" href=asset("icon.svg") type="image/svg+xml" />
                <link rel="stylesheet" href=asset("site.css") />
                {site.has_server().then(|| PRELOADED_FONTS.map(font))}
                {scripts}
                {reload}
            </head>
            <body>{from_disk}{body}</body>
        </html>
    }
    .into_markup()
}

fn masthead(site: &Site, path: &str) -> Markup {
    let parts = site
        .book
        .parts
        .iter()
        .map(|part| (part.page.path.as_str(), part.page.title.clone()));
    let own = [
        (paths::PLAY_DOTS, "nav-play"),
        (paths::TRAINER, "nav-trainer"),
        (paths::TEACHERS, "nav-teachers"),
        (paths::GLOSSARY, "nav-glossary"),
        (paths::SEARCH, "nav-search"),
    ];
    let link = |(target, title): (&str, String)| {
        let current = match path.strip_prefix(target) {
            None if target == paths::PLAY_DOTS
                && (path.starts_with("/igra/") || path == paths::ONLINE) =>
            {
                Some("true")
            }
            Some("") => Some("page"),
            Some(rest) if rest.starts_with('/') => Some("true"),
            _ => None,
        };
        view! { <a href=target.to_string() aria-current=current>{title}</a> }
    };
    view! {
        <header class="masthead">
            <a class="brand" href=paths::FRONT>
                <svg viewBox="0 0 32 32" aria-hidden="true">
                    <rect x="1.5" y="1.5" width="29" height="29" rx="7" />
                    <path class="brand-lines" d="M22 10H10v12h12" />
                    <path class="brand-dots" d="M10 10h0M22 10h0M10 22h0M22 22h0" />
                </svg>
                {t!("site-name")}
            </a>
            <button type="button" class="theme" aria-label=t!("dark-theme") title=t!("dark-theme")>
                <svg viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy="12" r="8.5" /><path d="M12 3.5a8.5 8.5 0 0 1 0 17z" /></svg>
            </button>
            <details class="menu"><summary>{t!("menu")}</summary></details>
            <nav aria-label=t!("nav-site")>{parts.chain(own.map(|(target, id)| (target, t!(id)))).map(link).collect_view()}</nav>
        </header>
    }
    .into_markup()
}

fn footer(site: &Site) -> Markup {
    let own = [
        (paths::CONTENTS, "nav-contents"),
        (paths::GLOSSARY, "nav-glossary"),
    ]
    .map(|(path, id)| (path.to_string(), t!(id)));
    let loose = site
        .book
        .loose_pages
        .iter()
        .map(|page| (page.path.clone(), page.title.clone()));
    view! {
        <footer class="colophon">
            <p>{t!("colophon")}</p>
            <nav aria-label=t!("nav-footer")>{own.into_iter().chain(loose).map(|(path, title)| view! { <a href=path>{title}</a> }).collect_view()}</nav>
            <p class="offline" hidden data-save=t!("offline-save") data-saving=t!("offline-saving") data-saved=t!("offline-saved")
                data-forget=t!("offline-forget") data-failed=t!("offline-failed")>
                <button type="button" class="button"></button>" "<span aria-live="polite"></span>
            </p>
        </footer>
    }
    .into_markup()
}

/// A page of the site's own, with one column under a title. Its words are the messages `ID-title` and `ID-description`.
pub(crate) fn plain_page(
    site: &Site,
    path: &str,
    id: &str,
    class: &'static str,
    content: Markup,
) -> Markup {
    let (title, description) = (t!(&format!("{id}-title")), t!(&format!("{id}-description")));
    let body = view! { <main id="main_text" class=format!("plain {class}")><h1>{title.clone()}</h1>{content}</main> };
    document(
        site,
        Head {
            path,
            title: &title,
            description: &description,
            is_indexed: !path.is_empty(),
        },
        body.into_markup(),
    )
}
