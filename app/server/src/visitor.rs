//! Who is asking: the address and the cookies. Pages are made for a visitor too.

use std::{
    collections::HashMap,
    convert::Infallible,
    fmt::Display,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    sync::Arc,
};

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, StatusCode, header, request::Parts},
    response::{IntoResponse, Redirect, Response},
};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use live::Millis;
use pages::{
    Markup, Site,
    cabinet::SignedIn,
    forms::{FormContext, RefusedForm},
};

use crate::{
    app::App,
    forms::Post,
    queues::JobQueue,
    refusal::{Outcome, Refusal},
    secrets,
};

pub(crate) struct Visitor {
    pub(crate) app: Arc<App>,
    pub(crate) address: IpAddr,
    /// When the request came.
    pub(crate) now: Millis,
    /// The form that came with the request, if one did.
    pub(crate) post: Option<Post>,
    /// Set once a teacher's session has been checked.
    pub(crate) signed_in: Option<SignedIn>,
    /// Why that form is being shown again.
    refusal: Option<Refusal>,
    headers: HeaderMap,
    cookies: HashMap<String, String>,
}

/// A cookie is sent back only to addresses under its path.
#[derive(Clone, Copy)]
pub(crate) struct CookieName<'a> {
    pub(crate) name: &'a str,
    pub(crate) path: &'a str,
}

impl FromRequestParts<Arc<App>> for Visitor {
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        Ok(Self {
            app: app.clone(),
            address: address_of(request, app.options.public_url.is_some()),
            now: app.clock.now(),
            post: request.extensions.get::<Post>().cloned(),
            signed_in: None,
            refusal: None,
            headers: request.headers.clone(),
            cookies: read_cookies(&request.headers),
        })
    }
}

/// The school's other sites may add cookies in any encoding, and `CookieJar` would then drop the
/// whole line. Of two with one name the first is ours, since it has the longer path.
fn read_cookies(headers: &HeaderMap) -> HashMap<String, String> {
    let mut cookies = HashMap::new();
    for line in headers.get_all(header::COOKIE) {
        let line = String::from_utf8_lossy(line.as_bytes());
        for cookie in Cookie::split_parse(line).flatten() {
            let name = cookie.name().to_string();
            cookies.entry(name).or_insert(cookie.value().to_string());
        }
    }
    cookies
}

/// An IPv4 address is always given as one, though it may have come as `::ffff:127.0.0.1`.
fn address_of(request: &Parts, has_proxy: bool) -> IpAddr {
    let peer = match request.extensions.get::<SocketAddr>() {
        Some(peer) => peer.ip().to_canonical(),
        None => IpAddr::V4(Ipv4Addr::LOCALHOST),
    };
    let is_near = peer.is_loopback() || matches!(peer, IpAddr::V4(peer) if peer.is_private());
    let is_our_proxy = is_near && has_proxy;
    if is_our_proxy && let Some(address) = forwarded_address(&request.headers) {
        return address.to_canonical();
    }
    peer
}

/// Only the last address was written by our own proxy; the visitor may have sent the others.
fn forwarded_address(headers: &HeaderMap) -> Option<IpAddr> {
    let last_line = headers.get_all("x-forwarded-for").iter().next_back()?;
    let last_line = String::from_utf8_lossy(last_line.as_bytes());
    let last_address = last_line.rsplit(',').next()?;
    last_address.trim().parse().ok()
}

impl Visitor {
    pub(crate) fn cookie(&self, name: &str) -> Option<&str> {
        self.cookies.get(name).map(String::as_str)
    }

    /// What the database keeps of the session in this cookie.
    pub(crate) fn session(&self, cookie: &str) -> Vec<u8> {
        secrets::digest(self.cookie(cookie).unwrap_or_default())
    }

    /// A lifetime of zero takes the cookie away.
    pub(crate) fn with_cookie(
        &self,
        cookie: CookieName<'_>,
        token: &str,
        lifetime: Millis,
        response: impl IntoResponse,
    ) -> Response {
        let mut cookie = self.new_cookie(cookie, token);
        cookie.set_max_age(time::Duration::milliseconds(lifetime));
        (CookieJar::new().add(cookie), response).into_response()
    }

    /// The browser forgets this one when it is closed.
    pub(crate) fn with_passing_cookie(
        &self,
        cookie: CookieName<'_>,
        token: &str,
        response: impl IntoResponse,
    ) -> Response {
        let cookie = self.new_cookie(cookie, token);
        (CookieJar::new().add(cookie), response).into_response()
    }

    fn new_cookie(&self, cookie: CookieName<'_>, token: &str) -> Cookie<'static> {
        Cookie::build((cookie.name.to_string(), token.to_string()))
            .path(cookie.path.to_string())
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(self.origin().starts_with("https:"))
            .build()
    }

    /// The site's address as this visitor's browser knows it.
    pub(crate) fn origin(&self) -> String {
        match &self.app.options.public_url {
            Some(url) => url.clone(),
            None => format!("http://{}", self.host().unwrap_or("localhost")),
        }
    }

    /// The same address for people to read, with a Cyrillic name in Cyrillic.
    pub(crate) fn shown_origin(&self) -> String {
        let public_url = self.app.options.shown_public_url();
        public_url.unwrap_or_else(|| self.origin())
    }

    /// Nothing that could be markup passes.
    fn host(&self) -> Option<&str> {
        let host = self.headers.get(header::HOST)?.to_str().ok()?;
        let is_plain = |sign: char| sign.is_ascii_alphanumeric() || ".-:[]".contains(sign);
        host.chars().all(is_plain).then_some(host)
    }

    /// The next page made for this visitor has the refusal's status and complaint,
    /// and its form holds what was typed.
    pub(crate) fn refused(mut self, refusal: Refusal) -> Self {
        self.refusal = Some(refusal);
        self
    }

    pub(crate) async fn page(
        &self,
        view: impl FnOnce(&Site) -> Markup + Send + 'static,
    ) -> Outcome {
        self.render(&self.app.queues.private_pages, view).await
    }

    /// A page that may take long, and so must not wait in line with pupils' desks.
    pub(crate) async fn report(
        &self,
        view: impl FnOnce(&Site) -> Markup + Send + 'static,
    ) -> Outcome {
        self.render(&self.app.queues.reports, view).await
    }

    pub(crate) async fn render(
        &self,
        queue: &JobQueue,
        view: impl FnOnce(&Site) -> Markup + Send + 'static,
    ) -> Outcome {
        let status = self
            .refusal
            .map_or(StatusCode::OK, |refusal| refusal.status);
        let forms = FormContext {
            one_time_key: secrets::token(),
            refused: self.refused_form().map(Arc::new),
        };
        let signed_in = self.signed_in.clone();
        let view = move |site: &Site| {
            forms.render(|| {
                if let Some(teacher) = signed_in {
                    teacher.provide();
                }
                view(site)
            })
        };
        Ok(self
            .app
            .fresh_page(queue, status, &self.headers, view)
            .await)
    }

    fn refused_form(&self) -> Option<RefusedForm> {
        let refusal = self.refusal?;
        let post = self.post.clone().unwrap_or_default();
        Some(RefusedForm {
            address: post.address,
            fields: post.fields,
            complaint: refusal.message,
        })
    }
}

pub(crate) fn go_to(address: &impl Display) -> Outcome {
    Ok(Redirect::to(&address.to_string()).into_response())
}

#[cfg(test)]
mod tests {
    use axum::http::{HeaderValue, Request};

    use super::*;

    fn visitor_behind(peer: &str, forwarded: &str) -> String {
        let request = Request::builder()
            .extension(SocketAddr::new(peer.parse().unwrap(), 50_000))
            .header("x-forwarded-for", forwarded.as_bytes());
        let (request, ()) = request.body(()).unwrap().into_parts();
        address_of(&request, true).to_string()
    }

    fn cookies_in(line: &[u8]) -> HashMap<String, String> {
        let mut headers = HeaderMap::new();
        headers.insert(header::COOKIE, HeaderValue::from_bytes(line).unwrap());
        read_cookies(&headers)
    }

    #[test]
    fn a_proxy_with_a_mapped_address_is_trusted() {
        for proxy in ["::ffff:127.0.0.1", "::ffff:10.0.0.2"] {
            assert_eq!(visitor_behind(proxy, "203.0.113.7"), "203.0.113.7");
        }
    }

    #[test]
    fn a_distant_peer_with_a_mapped_address_is_no_proxy() {
        let address = visitor_behind("::ffff:198.51.100.4", "203.0.113.7");
        assert_eq!(address, "198.51.100.4");
    }

    #[test]
    fn a_visitor_has_one_address_however_it_is_forwarded() {
        for forwarded in ["::ffff:203.0.113.7", "неизвестно, 203.0.113.7"] {
            assert_eq!(visitor_behind("127.0.0.1", forwarded), "203.0.113.7");
        }
    }

    #[test]
    fn a_cookie_in_utf_8_or_windows_1251_hides_no_other() {
        let in_utf_8 = "city=Омск; pupil=abc".as_bytes();
        let in_windows_1251 = b"city=\xce\xec\xf1\xea; pupil=abc".as_slice();
        for line in [in_utf_8, in_windows_1251] {
            assert_eq!(cookies_in(line)["pupil"], "abc");
        }
    }

    #[test]
    fn of_two_cookies_with_one_name_the_first_counts() {
        assert_eq!(cookies_in(b"guest=abc; guest=1")["guest"], "abc");
    }
}
