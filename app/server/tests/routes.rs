//! The public routes, asked in memory with no port.

use std::{collections::BTreeSet, io::Read, sync::Arc};

use axum::{
    Extension, Router,
    body::Body,
    http::{HeaderMap, Request, StatusCode},
};
use book::Files;
use http_body_util::BodyExt;
use server::Options;
use tower::ServiceExt;

const MARKUP: &str = "%22%3E%3C/title%3E%3Cscript%3Ealert(1)%3C/script%3E";

struct Reply {
    status: StatusCode,
    headers: HeaderMap,
    bytes: Vec<u8>,
}

impl Reply {
    /// With ordinary spaces and no soft hyphens.
    fn text(&self) -> String {
        String::from_utf8(self.bytes.clone())
            .unwrap()
            .replace("&nbsp;", " ")
            .replace('\u{a0}', " ")
            .replace('\u{ad}', "")
    }

    fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }
}

fn site_of(files: &Files) -> Router {
    published_site(files, None)
}

fn published_site(files: &Files, public_url: Option<&str>) -> Router {
    let folder = tempfile::tempdir().unwrap();
    let store = store::Store::open(folder.path()).unwrap();
    let options = Options {
        assets: assets::SOURCE,
        public_url: public_url.map(String::from),
        ..Options::default()
    };
    let router = server::router(book::load(files).unwrap(), store, options).router;
    // The database's folder must last as long as the site.
    router.layer(Extension(Arc::new(folder)))
}

fn site() -> Router {
    site_of(&Files::built_in())
}

async fn send(site: &Router, method: &str, target: &str, headers: &[(&str, &str)]) -> Reply {
    let mut request = Request::builder().method(method).uri(target);
    for &(name, value) in headers {
        request = request.header(name, value);
    }
    let request = request.body(Body::empty()).unwrap();
    let (head, body) = site.clone().oneshot(request).await.unwrap().into_parts();
    Reply {
        status: head.status,
        headers: head.headers,
        bytes: body.collect().await.unwrap().to_bytes().into(),
    }
}

async fn get(site: &Router, target: &str) -> Reply {
    send(site, "GET", target, &[]).await
}

async fn get_with(site: &Router, target: &str, header: &str, value: &str) -> Reply {
    send(site, "GET", target, &[(header, value)]).await
}

/// Every piece of `text` that stands between these two.
fn between<'a>(text: &'a str, opening: &'a str, closing: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(opening)
        .skip(1)
        .map(move |rest| rest.split(closing).next().unwrap())
}

fn assert_whole_and_self_contained(path: &str, page: &Reply) {
    let html = page.text();
    assert_eq!(page.status, 200, "{path}");
    assert!(html.contains("<main"), "{path}");
    assert!(
        html.contains(r#"<meta name="description" content=""#),
        "{path}"
    );
    assert!(!page.headers.contains_key("set-cookie"), "{path}");
    assert!(
        !html.contains(r#"name="once""#),
        "{path} is cached with a one-time key"
    );
    let policy = page.header("content-security-policy");
    assert!(policy.contains("script-src 'self' 'wasm-unsafe-eval';"));
    for tag in between(&html, "<script", ">") {
        assert!(
            tag.contains(r#"src="/assets/"#),
            "{path} has an inline script"
        );
    }
    assert!(
        !html.contains("{$"),
        "{path} has a message with a missing variable"
    );
}

#[tokio::test]
async fn every_page_of_the_sitemap_is_whole_and_self_contained() {
    let site = site();
    let sitemap = get_with(&site, "/sitemap.xml", "host", "school.test:3000")
        .await
        .text();
    let paths: Vec<&str> = between(&sitemap, "<loc>http://school.test:3000", "<").collect();
    assert!(paths.contains(&"/tochki/istoriya"));
    assert!(paths.contains(&"/igra/tochki"));
    let mut titles = BTreeSet::new();
    for path in paths {
        let page = get(&site, path).await;
        assert_whole_and_self_contained(path, &page);
        let html = page.text();
        let title: String = between(&html, "<title>", "<").collect();
        assert!(titles.insert(title), "{path} repeats a title");
        for link in between(&html, r#"href="/"#, "\"") {
            let target = format!("/{}", link.split('#').next().unwrap());
            assert_eq!(
                get(&site, &target).await.status,
                200,
                "{path} links to {target}"
            );
        }
    }
}

#[tokio::test]
async fn a_page_is_compressed_as_asked() {
    let site = site();
    let plain = get(&site, "/slovar").await;

    let gzip = get_with(&site, "/slovar", "accept-encoding", "gzip, br;q=0").await;
    let mut unpacked = Vec::new();
    flate2::read::GzDecoder::new(&gzip.bytes[..])
        .read_to_end(&mut unpacked)
        .unwrap();
    assert_eq!(unpacked, plain.bytes);

    let brotli = get_with(&site, "/slovar", "accept-encoding", "gzip, deflate, br").await;
    let mut unpacked: Vec<u8> = Vec::new();
    brotli::BrotliDecompress(&mut &brotli.bytes[..], &mut unpacked).unwrap();
    assert_eq!(unpacked, plain.bytes);
}

#[tokio::test]
async fn a_page_that_the_browser_holds_is_not_sent_again() {
    let site = site();
    let first = get(&site, "/slovar").await;
    let again = get_with(&site, "/slovar", "if-none-match", first.header("etag")).await;
    assert_eq!(again.status, StatusCode::NOT_MODIFIED);
    assert!(again.bytes.is_empty());
}

#[tokio::test]
async fn search_copes_with_how_people_type() {
    let site = site();
    let cases = [
        ("четные", "чётн"),
        ("цепочками", "цепочка"),
        ("зары", "кости"),
        ("фишка", "шашк"),
        (",kjn", "блот"),
        ("удвоенеи", "удвоени"),
        ("edouard", "édouard"),
    ];
    for (query, found) in cases {
        let encoded: String = form_urlencoded::byte_serialize(query.as_bytes()).collect();
        let html = get(&site, &format!("/poisk?q={encoded}")).await.text();
        let mut marked = between(&html, "<mark>", "<");
        assert!(
            marked.any(|word| word.to_lowercase().starts_with(found)),
            "{query}"
        );
    }
}

#[tokio::test]
async fn too_long_a_search_is_refused_with_the_limit() {
    let reply = get(&site(), &format!("/poisk?q={}", "a".repeat(201))).await;
    assert_eq!(reply.status, 400);
    assert!(reply.text().contains("не больше 200 знаков"));
}

#[tokio::test]
async fn what_a_reader_types_stays_text() {
    let site = site();
    let targets = [
        "/poisk?q=",
        "/poisk?q=%FF%00",
        "/nardy/kub?question=sto-partiy&answer=",
        "/nardy/kub?question=chetyre-protiv-odnoy&answer=",
        "/",
    ];
    for target in targets {
        let html = get(&site, &format!("{target}{MARKUP}")).await.text();
        assert!(html.contains("</main>"), "{target}");
        assert!(!html.contains("<script>alert"), "{target}");
    }
}

#[tokio::test]
async fn markup_in_the_host_header_does_not_reach_the_sitemap() {
    let sitemap = get_with(&site(), "/sitemap.xml", "host", "<x>").await;
    assert!(!sitemap.text().contains("<x>"));
}

#[tokio::test]
async fn an_authors_title_stays_text() {
    let mut files = Files::default();
    files.insert(
        "a.md",
        b"+++\n\
        title = '</title><script>alert(1)</script>'\n\
        description = '\"><script>alert(1)</script>'\n\
        +++\n",
    );
    let page = get(&site_of(&files), "/a").await;
    assert!(!page.text().contains("<script>alert"));
}

#[tokio::test]
async fn a_mistyped_address_gets_a_guess() {
    let missing = get(&site(), "/nardy/udar").await;
    assert_eq!(missing.status, 404);
    let html = missing.text();
    let mut guesses = between(&html, "Возможно, вы искали", "</p>");
    assert!(guesses.any(|guess| guess.contains("/nardy/udary")));
}

#[tokio::test]
async fn capitals_and_a_last_slash_are_forgiven() {
    let reply = get(&site(), "/Nardy/udary/").await;
    assert_eq!(reply.header("location"), "/nardy/udary");
}

#[tokio::test]
async fn a_strange_address_is_only_not_found() {
    let site = site();
    for path in ["/assets/../Cargo.toml", "//example.org/", "/%ff%fe"] {
        assert_eq!(get(&site, path).await.status, 404, "{path}");
    }
}

async fn post_with(site: &Router, header: &str, value: &str) -> Reply {
    send(
        site,
        "POST",
        "/poisk",
        &[(header, value), ("host", "school.test")],
    )
    .await
}

#[tokio::test]
async fn posts_are_refused_with_the_cause() {
    let site = site();
    assert_eq!(
        post_with(&site, "origin", "http://other.test").await.status,
        403
    );
    assert_eq!(
        post_with(&site, "origin", "http://school.test")
            .await
            .status,
        405
    );
    let large = post_with(&site, "content-length", "65537").await;
    assert_eq!(large.status, 413);
    assert!(large.text().contains("64 КБ"));
}

/// The address of the picture that a messenger shows beside a link to the page.
async fn preview_of(site: &Router, path: &str) -> String {
    let html = get(site, path).await.text();
    let mut tags = between(&html, "<meta ", ">");
    let tag = tags.find(|tag| tag.contains("\"og:image\"")).unwrap();
    between(tag, "content=\"", "\"").collect()
}

#[tokio::test]
async fn every_built_in_chapter_has_a_preview_with_its_own_title() {
    let site = site();
    let book = book::load(&Files::built_in()).unwrap();
    for chapter in book.chapters() {
        let path = &chapter.path;
        let preview = preview_of(&site, path).await;
        let is_own = preview.ends_with(&format!("/previews{path}.png"));
        assert!(is_own, "{path} shows {preview}: run node tools/previews.js");
    }
}

#[tokio::test]
async fn a_preview_is_a_small_picture_at_a_full_address() {
    let site = published_site(&Files::built_in(), Some("https://example.org"));
    let cases = [
        ("/nardy/kub", "/kub.png"),
        ("/zadacha-dnya", "/daily.png"),
        ("/igra/tochki", "/site.png"),
        ("/k", "/site.png"),
    ];
    for (path, file) in cases {
        let preview = preview_of(&site, path).await;
        assert!(preview.ends_with(file), "{path} shows {preview}");
        let picture = get(&site, preview.strip_prefix("https://example.org").unwrap()).await;
        assert_eq!(picture.header("content-type"), "image/png");
        let size = [1200_u32.to_be_bytes(), 630_u32.to_be_bytes()].concat();
        assert_eq!(picture.bytes[16..24], size[..], "{path}");
        assert!(picture.bytes.len() <= 40_000, "{path}");
    }
}

#[tokio::test]
async fn an_authors_page_at_the_banks_address_still_opens() {
    let mut files = Files::default();
    files.insert(
        "zadachi.md",
        b"+++\ntitle = 'Mine'\ndescription = 'A'\n+++\n",
    );
    let site = site_of(&files);
    for address in ["/zadachi", "/zadachi?tema=data"] {
        let page = get(&site, address).await.text();
        assert!(page.contains("<title>Mine"), "{address}");
    }
}

#[tokio::test]
async fn a_chapter_with_a_new_title_loses_the_preview_with_the_old_one() {
    let page = b"+++\ntitle = 'Another'\ndescription = 'A'\n+++\n";
    let mut files = Files::default();
    files.insert("nardy/_index.md", page);
    files.insert("nardy/kub.md", page);
    let preview = preview_of(&site_of(&files), "/nardy/kub").await;
    assert!(preview.ends_with("/site.png"), "{preview}");
}

#[tokio::test]
async fn previews_are_not_saved_for_use_offline() {
    let worker = get(&site(), "/offline.js").await.text();
    assert!(worker.contains("/site.css"));
    assert!(!worker.contains("/previews/"));
}
