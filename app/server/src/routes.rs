use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    extract::{DefaultBodyLimit, Request, State},
    http::{HeaderValue, Method, StatusCode, Uri, header, request::Parts},
    middleware::{Next, from_fn_with_state},
    response::{IntoResponse, Redirect, Response},
    routing::get,
};
use book::{Book, paths};
use pages::{Notice, Route, Submitted};
use store::Store;
use tower_http::{csrf::CsrfLayer, timeout::TimeoutLayer};

use crate::{
    app::{App, Options, failed},
    authoring, classroom, online,
    prepared::TEXT,
    problem,
    visitor::Visitor,
};

pub(crate) const LARGEST_REQUEST: usize = 64 * 1024;
const TIME_LIMIT: Duration = Duration::from_secs(15);

/// The whole site as a service, and the code that makes its first teacher.
pub fn router(book: Book, store: Store, options: Options) -> (Router, String) {
    let app = App::new(book, store, options);
    (routes(app.clone()), app.first_code.clone())
}

pub(crate) fn routes(app: Arc<App>) -> Router {
    Router::new()
        .merge(
            classroom::routes()
                .merge(online::routes())
                .layer(from_fn_with_state(app.clone(), problem::explain)),
        )
        .route("/healthz", get(async || "ok\n"))
        .route("/assets/changes", get(authoring::changes))
        .route("/robots.txt", get(robots))
        .route("/sitemap.xml", get(sitemap))
        .route("/igra", get(async || Redirect::temporary(paths::PLAY_DOTS)))
        .route("/k/", get(async || Redirect::permanent(paths::JOIN)))
        .fallback(page)
        .layer((
            TimeoutLayer::with_status_code(StatusCode::REQUEST_TIMEOUT, TIME_LIMIT),
            DefaultBodyLimit::max(LARGEST_REQUEST),
        ))
        .layer(from_fn_with_state(app.clone(), refuse_oversized))
        .layer(CsrfLayer::new())
        .with_state(app)
}

/// The body limit refuses too, but not in words that a reader understands.
async fn refuse_oversized(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let length = request
        .headers()
        .get(header::CONTENT_LENGTH)
        .and_then(|length| length.to_str().ok()?.parse::<usize>().ok());
    let is_upload = request.uri().path().ends_with("/spisok");
    if length.is_none_or(|length| {
        length
            <= if is_upload {
                classroom::LARGEST_UPLOAD
            } else {
                LARGEST_REQUEST
            }
    }) {
        return next.run(request).await;
    }
    let notice = if is_upload {
        Notice::Refused("roster-too-large")
    } else {
        Notice::TooLarge
    };
    app.fresh(
        StatusCode::PAYLOAD_TOO_LARGE,
        &request.into_parts().0.headers,
        |site| site.view(Route::Notice(notice)),
    )
    .await
}

async fn page(State(app): State<Arc<App>>, request: Parts) -> Response {
    let (path, headers, edition) = (request.uri.path(), &request.headers, app.edition());
    let fresh = |status, route| app.fresh(status, headers, |site| site.view(route));
    let Some(cached) = edition.cache.get(path) else {
        let tidy = path.trim_end_matches('/').to_ascii_lowercase();
        if edition.cache.contains_key(&tidy) {
            let query = request
                .uri
                .query()
                .map(|query| format!("?{query}"))
                .unwrap_or_default();
            return Redirect::permanent(&(tidy + &query)).into_response();
        }
        return fresh(
            StatusCode::NOT_FOUND,
            Route::Notice(Notice::NotFound(path.into())),
        )
        .await;
    };
    if !matches!(request.method, Method::GET | Method::HEAD) {
        let refusal = fresh(
            StatusCode::METHOD_NOT_ALLOWED,
            Route::Notice(Notice::WrongMethod),
        )
        .await;
        return (
            [(header::ALLOW, HeaderValue::from_static("GET, HEAD"))],
            refusal,
        )
            .into_response();
    }
    if let Some((status, route)) = personal_route(&request.uri, edition.site.book()) {
        return fresh(status, route).await;
    }
    let page = cached.get_or_try_init(|| edition.prepare(path)).await;
    page.map_or_else(|error| failed(&error), |page| page.respond(headers))
}

/// What a query string asks for, if it changes the page.
fn personal_route(uri: &Uri, book: &Book) -> Option<(StatusCode, Route)> {
    let query = uri.query()?.as_bytes();
    let value = |name: &str| {
        form_urlencoded::parse(query)
            .find(|(key, _)| key == name)
            .map(|(_, value)| value.into_owned())
    };
    if uri.path() == paths::SEARCH {
        let query = value("q")?;
        let is_too_long = query.chars().count() > search::LONGEST_QUERY;
        return Some((
            if is_too_long {
                StatusCode::BAD_REQUEST
            } else {
                StatusCode::OK
            },
            Route::Search(query),
        ));
    }
    let (misses, seed) = (
        value("misses")
            .and_then(|misses| misses.parse().ok())
            .unwrap_or(0),
        value("seed").and_then(|seed| seed.parse().ok()),
    );
    let submitted = Submitted {
        question: value("question")?,
        typed: value("answer"),
        misses,
        seed,
    };
    book.page(uri.path()).map(|page| {
        (
            StatusCode::OK,
            Route::Answered(page.path.clone(), submitted),
        )
    })
}

async fn robots(visitor: Visitor) -> impl IntoResponse {
    let rules = format!(
        "User-agent: *\nDisallow: /*?\nDisallow: {}\nDisallow: {}/\nDisallow: {}\n",
        paths::CABINET,
        paths::JOIN,
        paths::ONLINE
    );
    (
        [(header::CONTENT_TYPE, TEXT)],
        format!("{rules}Sitemap: {}/sitemap.xml\n", visitor.origin()),
    )
}

async fn sitemap(visitor: Visitor) -> impl IntoResponse {
    let origin = visitor.origin();
    let urls: String = visitor
        .app
        .edition()
        .site
        .paths()
        .map(|path| format!("<url><loc>{origin}{path}</loc></url>\n"))
        .collect();
    let xml = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{urls}</urlset>\n"
    );
    (
        [(header::CONTENT_TYPE, "application/xml; charset=utf-8")],
        xml,
    )
}
