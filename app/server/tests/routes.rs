use std::io::Read;

use axum::{
    Router,
    body::Body,
    http::{HeaderMap, Request, StatusCode},
};
use book::Files;
use http_body_util::BodyExt;
use tower::ServiceExt;

const MARKUP: &str = "%22%3E%3C/title%3E%3Cscript%3Ealert(1)%3C/script%3E";

struct Reply {
    status: StatusCode,
    headers: HeaderMap,
    bytes: Vec<u8>,
}

impl Reply {
    fn text(&self) -> String {
        String::from_utf8(self.bytes.clone())
            .unwrap()
            .replace("&nbsp;", " ")
            .replace('\u{a0}', " ")
            .replace('\u{ad}', "")
    }
}

fn site_of(files: &Files) -> Router {
    let store = store::Store::open(tempfile::tempdir().unwrap().path()).unwrap();
    server::router(book::load(files).unwrap(), store, Default::default()).0
}

fn site() -> Router {
    site_of(&Files::built_in())
}

async fn send(site: &Router, method: &str, target: &str, headers: &[(&str, &str)]) -> Reply {
    let request = headers.iter().fold(
        Request::builder().method(method).uri(target),
        |request, (name, value)| request.header(*name, *value),
    );
    let (head, body) = site
        .clone()
        .oneshot(request.body(Body::empty()).unwrap())
        .await
        .unwrap()
        .into_parts();
    Reply {
        status: head.status,
        headers: head.headers,
        bytes: body.collect().await.unwrap().to_bytes().into(),
    }
}

async fn get(site: &Router, target: &str) -> Reply {
    send(site, "GET", target, &[]).await
}

fn between<'a>(text: &'a str, opening: &'a str, closing: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(opening)
        .skip(1)
        .map(move |rest| rest.split(closing).next().unwrap())
}

fn encoded(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}

#[tokio::test]
async fn every_page_of_the_sitemap_is_whole_and_self_contained() {
    let site = site();
    let sitemap = send(
        &site,
        "GET",
        "/sitemap.xml",
        &[("host", "school.test:3000")],
    )
    .await
    .text();
    let paths: Vec<_> = between(&sitemap, "<loc>http://school.test:3000", "<").collect();
    assert!(paths.contains(&"/tochki/istoriya") && paths.contains(&"/igra/tochki"));
    let mut titles = std::collections::BTreeSet::new();
    for path in paths {
        let page = get(&site, path).await;
        let html = page.text();
        assert_eq!(page.status, 200, "{path}");
        assert!(
            titles.insert(between(&html, "<title>", "<").collect::<String>()),
            "{path} repeats a title"
        );
        assert!(
            html.contains("<main") && html.contains(r#"<meta name="description" content=""#),
            "{path}"
        );
        assert!(!page.headers.contains_key("set-cookie"));
        assert!(
            page.headers["content-security-policy"]
                .to_str()
                .unwrap()
                .contains("script-src 'self' 'wasm-unsafe-eval';")
        );
        assert!(
            between(&html, "<script", ">").all(|tag| tag.contains(r#"src="/assets/"#)),
            "{path} has an inline script"
        );
        assert!(
            !html.contains("{$"),
            "{path} has a message with a missing variable"
        );
        for target in
            between(&html, r#"href="/"#, "\"").map(|target| target.split('#').next().unwrap())
        {
            assert_eq!(
                get(&site, &format!("/{target}")).await.status,
                200,
                "{path} links to /{target}"
            );
        }
    }
}

#[tokio::test]
async fn a_page_is_compressed_as_asked_and_revalidated() {
    let site = site();
    let plain = get(&site, "/slovar").await;
    let gzip = send(
        &site,
        "GET",
        "/slovar",
        &[("accept-encoding", "gzip, br;q=0")],
    )
    .await;
    let brotli = send(
        &site,
        "GET",
        "/slovar",
        &[("accept-encoding", "gzip, deflate, br")],
    )
    .await;
    let mut unpacked = [Vec::new(), Vec::new()];
    flate2::read::GzDecoder::new(&gzip.bytes[..])
        .read_to_end(&mut unpacked[0])
        .unwrap();
    brotli::BrotliDecompress(&mut &brotli.bytes[..], &mut unpacked[1]).unwrap();
    assert_eq!(unpacked, [plain.bytes.clone(), plain.bytes]);
    let again = send(
        &site,
        "GET",
        "/slovar",
        &[("if-none-match", plain.headers["etag"].to_str().unwrap())],
    )
    .await;
    assert_eq!(
        (again.status, again.bytes.len()),
        (StatusCode::NOT_MODIFIED, 0)
    );
}

#[tokio::test]
async fn search_copes_with_how_people_type() {
    let site = site();
    let cases = [
        ("четные", "чётн"),
        ("цепочками", "цепочк"),
        ("зары", "кост"),
        ("фишка", "шашк"),
        (",kjn", "блот"),
        ("удвоенеи", "удвоени"),
        ("edouard", "édouard"),
    ];
    for (query, found) in cases {
        let html = get(&site, &format!("/poisk?q={}", encoded(query)))
            .await
            .text();
        assert!(
            between(&html, "<mark>", "<").any(|word| word.to_lowercase().starts_with(found)),
            "{query}"
        );
    }
    let long = get(&site, &format!("/poisk?q={}", "a".repeat(201))).await;
    assert!(long.status == 400 && long.text().contains("не больше 200 знаков"));
}

#[tokio::test]
async fn what_a_reader_types_stays_text() {
    let site = site();
    for target in [
        "/poisk?q=",
        "/poisk?q=%FF%00",
        "/nardy/kub?question=sto-partiy&answer=",
        "/nardy/kub?question=chetyre-protiv-odnoy&answer=",
        "/",
    ] {
        let html = get(&site, &format!("{target}{MARKUP}")).await.text();
        assert!(
            html.contains("</main>") && !html.contains("<script>alert"),
            "{target}"
        );
    }
    let sitemap = send(&site, "GET", "/sitemap.xml", &[("host", "<x>")])
        .await
        .text();
    assert!(!sitemap.contains("<x>"));
}

#[tokio::test]
async fn an_authors_title_stays_text() {
    let mut files = Files::default();
    files.insert(
        "a.md",
        b"+++\ntitle = '</title><script>alert(1)</script>'\ndescription = '\"><script>alert(1)</script>'\n+++\n",
    );
    assert!(
        !get(&site_of(&files), "/a")
            .await
            .text()
            .contains("<script>alert")
    );
}

#[tokio::test]
async fn a_wrong_address_gets_directions() {
    let site = site();
    let missing = get(&site, "/nardy/udar").await;
    assert_eq!(missing.status, 404);
    assert!(
        between(&missing.text(), "Возможно, вы искали", "</p>")
            .any(|guess| guess.contains("/nardy/udary"))
    );
    assert_eq!(
        get(&site, "/Nardy/udary/").await.headers["location"],
        "/nardy/udary"
    );
    for path in ["/assets/../Cargo.toml", "//example.org/", "/%ff%fe"] {
        assert_eq!(get(&site, path).await.status, 404, "{path}");
    }
}

#[tokio::test]
async fn posts_are_refused_with_the_cause() {
    let site = site();
    let post = async |headers: &[(&str, &str)]| {
        send(
            &site,
            "POST",
            "/poisk",
            &[headers, &[("host", "school.test")]].concat(),
        )
        .await
    };
    assert_eq!(post(&[("origin", "http://other.test")]).await.status, 403);
    assert_eq!(post(&[("origin", "http://school.test")]).await.status, 405);
    let large = post(&[("content-length", "65537")]).await;
    assert!(large.status == 413 && large.text().contains("64 КБ"));
}
