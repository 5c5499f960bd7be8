//! Who is asking: the address, the cookies and the form.

use std::{
    collections::HashMap,
    convert::Infallible,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    str::FromStr,
    sync::Arc,
};

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, StatusCode, header, request::Parts},
    response::{IntoResponse, Redirect, Response},
};
use live::Millis;
use pages::Markup;
use pages::Site;
use serde::Deserialize;

use crate::{
    app::App,
    problem::{Outcome, Problem},
    secrets,
};

pub(crate) struct Visitor {
    pub(crate) app: Arc<App>,
    pub(crate) address: IpAddr,
    pub(crate) now: Millis,
    headers: HeaderMap,
}

impl FromRequestParts<Arc<App>> for Visitor {
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        let peer = request
            .extensions
            .get::<SocketAddr>()
            .map_or(Ipv4Addr::LOCALHOST.into(), SocketAddr::ip);
        // Only the last address was written by our own proxy; the visitor may have sent the others.
        let forwarded = || {
            request
                .headers
                .get_all("x-forwarded-for")
                .iter()
                .next_back()?
                .to_str()
                .ok()?
                .rsplit(',')
                .next()?
                .trim()
                .parse()
                .ok()
        };
        let is_our_proxy = app.options.public_url.is_some()
            && (peer.is_loopback() || matches!(peer, IpAddr::V4(peer) if peer.is_private()));
        let address = is_our_proxy.then(forwarded).flatten().unwrap_or(peer);
        Ok(Self {
            app: app.clone(),
            address,
            now: crate::now(),
            headers: request.headers.clone(),
        })
    }
}

impl Visitor {
    pub(crate) fn cookie(&self, name: &str) -> Option<&str> {
        let pairs = self
            .headers
            .get_all(header::COOKIE)
            .iter()
            .filter_map(|line| line.to_str().ok())
            .flat_map(|line| line.split(';'));
        pairs
            .filter_map(|pair| pair.trim().split_once('='))
            .find(|pair| pair.0 == name)
            .map(|pair| pair.1)
    }

    /// What the database keeps of the session in this cookie.
    pub(crate) fn session(&self, cookie: &str) -> Vec<u8> {
        secrets::digest(self.cookie(cookie).unwrap_or_default())
    }

    /// An empty token takes the cookie away.
    pub(crate) fn with_cookie(
        &self,
        (name, path): (&str, &str),
        token: &str,
        lifetime: Millis,
        response: impl IntoResponse,
    ) -> Response {
        let secure = if self.origin().starts_with("https:") {
            "; Secure"
        } else {
            ""
        };
        let seconds = if token.is_empty() { 0 } else { lifetime / 1000 };
        (
            [(
                header::SET_COOKIE,
                format!(
                    "{name}={token}; Path={path}; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}"
                ),
            )],
            response,
        )
            .into_response()
    }

    /// The site's address as this visitor knows it. Nothing that could be markup passes.
    pub(crate) fn origin(&self) -> String {
        let is_host = |host: &&str| {
            host.bytes()
                .all(|sign| sign.is_ascii_alphanumeric() || b".-:[]".contains(&sign))
        };
        let host = self
            .headers
            .get(header::HOST)
            .and_then(|host| host.to_str().ok())
            .filter(is_host)
            .unwrap_or("localhost");
        self.app
            .options
            .public_url
            .clone()
            .unwrap_or_else(|| format!("http://{host}"))
    }

    pub(crate) async fn page(
        &self,
        view: impl FnOnce(&Site) -> Markup + Send + 'static,
    ) -> Outcome {
        self.page_with(StatusCode::OK, view).await
    }

    pub(crate) async fn page_with(
        &self,
        status: StatusCode,
        view: impl FnOnce(&Site) -> Markup + Send + 'static,
    ) -> Outcome {
        Ok(self.app.fresh(status, &self.headers, view).await)
    }
}

pub(crate) fn go_to(address: &str) -> Outcome {
    Ok(Redirect::to(address).into_response())
}

#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct Fields(HashMap<String, String>);

impl Fields {
    pub(crate) fn text(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }

    pub(crate) fn parsed<T: FromStr>(&self, name: &str) -> Outcome<T> {
        self.text(name)
            .trim()
            .parse()
            .map_err(|_| Problem::BAD_FORM)
    }

    /// A blank is `None`; anything else must be a number in `range`.
    pub(crate) fn optional<T: FromStr + PartialOrd>(
        &self,
        name: &str,
        range: std::ops::RangeInclusive<T>,
        complaint: &'static str,
    ) -> Outcome<Option<T>> {
        let text = self.text(name).trim();
        (!text.is_empty())
            .then(|| {
                text.parse()
                    .ok()
                    .filter(|number| range.contains(number))
                    .ok_or(Problem::bad(complaint))
            })
            .transpose()
    }

    /// A name of 1 to `longest` characters.
    pub(crate) fn name(&self, longest: usize) -> Outcome<String> {
        Some(roster::tidy(self.text("name")))
            .filter(|name| (1..=longest).contains(&name.chars().count()))
            .ok_or(Problem::bad("problem-name"))
    }
}
