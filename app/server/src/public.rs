//! What anyone may read: the edition's pages and assets, the search and the sitemap.

use std::sync::Arc;

use axum::{
    extract::State,
    http::{HeaderMap, Method, StatusCode, Uri, header, request::Parts},
    response::{IntoResponse, Redirect, Response},
};
use book::{Book, paths};
use pages::{Notice, Route, Submitted};
use tokio::sync::OnceCell;

use crate::{
    app::{App, failed},
    edition::Edition,
    prepared::{Prepared, TEXT},
    visitor::Visitor,
};

/// Answers every address that has no route of its own.
pub(crate) async fn page(State(app): State<Arc<App>>, request: Parts) -> Response {
    let edition = app.edition();
    let headers = &request.headers;
    let Some(cached) = edition.cache.get(request.uri.path()) else {
        return not_found(&app, &edition, &request).await;
    };
    if !matches!(request.method, Method::GET | Method::HEAD) {
        let notice = Route::Notice(Notice::WrongMethod);
        let page = fresh_page(&app, StatusCode::METHOD_NOT_ALLOWED, headers, notice).await;
        return ([(header::ALLOW, "GET, HEAD")], page).into_response();
    }
    let Some(route) = route_of_query(&request.uri, edition.site.book()) else {
        return cached_page(&app, &edition, cached, &request).await;
    };
    let status = match &route {
        Route::Search(query) if query.chars().count() > search::LONGEST_QUERY => {
            StatusCode::BAD_REQUEST
        }
        _ => StatusCode::OK,
    };
    fresh_page(&app, status, headers, route).await
}

pub(crate) async fn fresh_page(
    app: &App,
    status: StatusCode,
    headers: &HeaderMap,
    route: Route,
) -> Response {
    app.fresh_page(&app.queues.public_pages, status, headers, |site| {
        site.view(route)
    })
    .await
}

/// It is made when it is first asked for.
async fn cached_page(
    app: &App,
    edition: &Edition,
    cached: &OnceCell<Prepared>,
    request: &Parts,
) -> Response {
    if let Some(page) = cached.get() {
        return page.respond(&request.headers);
    }
    let Ok(_turn) = app.queues.public_pages.turn().await else {
        return app.busy_page(&request.headers).await;
    };
    let path = request.uri.path();
    match cached.get_or_try_init(|| edition.prepare(path)).await {
        Ok(page) => page.respond(&request.headers),
        Err(error) => failed(&error),
    }
}

/// Capitals and a slash at the end are forgiven.
async fn not_found(app: &App, edition: &Edition, request: &Parts) -> Response {
    let path = request.uri.path();
    let tidy = path.trim_end_matches('/').to_ascii_lowercase();
    if edition.cache.contains_key(&tidy) {
        let address = match request.uri.query() {
            Some(query) => format!("{tidy}?{query}"),
            None => tidy,
        };
        return Redirect::permanent(&address).into_response();
    }
    let notice = Route::Notice(Notice::NotFound(path.into()));
    fresh_page(app, StatusCode::NOT_FOUND, &request.headers, notice).await
}

/// What a query string asks for, if it changes the page: a search, a part of the bank, or an
/// answer sent with scripts off.
fn route_of_query(uri: &Uri, book: &Book) -> Option<Route> {
    let query = uri.query()?;
    if uri.path() == paths::SEARCH {
        return Some(Route::Search(first_value(query, "q")?));
    }
    if uri.path() == paths::BANK && book.page(paths::BANK).is_none() {
        return Some(Route::Bank(query.into()));
    }
    let misses = first_value(query, "misses").and_then(|text| text.parse().ok());
    let submitted = Submitted {
        question: first_value(query, "question")?,
        typed: first_value(query, "answer"),
        misses: misses.unwrap_or(0),
        seed: first_value(query, "seed").and_then(|text| text.parse().ok()),
    };
    let page = book.page(uri.path())?;
    Some(Route::Answered(page.path.clone(), submitted))
}

fn first_value(query: &str, name: &str) -> Option<String> {
    for (key, value) in form_urlencoded::parse(query.as_bytes()) {
        if key == name {
            return Some(value.into_owned());
        }
    }
    None
}

pub(crate) async fn robots(visitor: Visitor) -> impl IntoResponse {
    let cabinet = paths::CABINET;
    let join = paths::JOIN;
    let online = paths::ONLINE;
    let origin = visitor.origin();
    let rules = format!(
        "User-agent: *\n\
        Disallow: /*?\n\
        Disallow: {cabinet}\n\
        Disallow: {join}/\n\
        Disallow: {online}\n\
        Sitemap: {origin}/sitemap.xml\n"
    );
    ([(header::CONTENT_TYPE, TEXT)], rules)
}

pub(crate) async fn sitemap(visitor: Visitor) -> impl IntoResponse {
    let origin = visitor.origin();
    let edition = visitor.app.edition();
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    xml += "<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n";
    for path in edition.site.paths() {
        xml += &format!("<url><loc>{origin}{path}</loc></url>\n");
    }
    xml += "</urlset>\n";
    (
        [(header::CONTENT_TYPE, "application/xml; charset=utf-8")],
        xml,
    )
}
