//! From a view to a page's HTML.

use std::{io, sync::Arc};

use axum::{body::to_bytes, extract::Request};
use futures::{StreamExt, future::ready, stream::once};
use leptos::prelude::*;
use pages::{Markup, Site};
use tokio::{runtime::Handle, task::spawn_blocking};

use crate::prepared::{HTML, Lifetime, Prepared};

/// Renders a page without the inline scripts that Leptos would append and the policy would block.
/// A view may solve races or make tasks, so it gets a thread of its own.
pub(crate) async fn html(
    site: Arc<Site>,
    view: impl FnOnce(&Site) -> Markup + Send + 'static,
) -> io::Result<String> {
    // An executor that is already set is the one we need.
    let _ = any_spawner::Executor::init_tokio();
    let page = move || {
        site.book().messages.make_current();
        view(&site)
    };
    let rendering = async {
        let response = leptos_axum::handle_response_inner(
            || {},
            page,
            Request::default(),
            |view, _scripts, _| {
                let html = view.to_html();
                Box::pin(ready(once(ready(html)).boxed() as _))
            },
        );
        to_bytes(response.await.into_body(), usize::MAX).await
    };
    let thread = spawn_blocking(move || Handle::current().block_on(rendering));
    let html = thread.await?.map_err(io::Error::other)?;
    String::from_utf8(html.into()).map_err(io::Error::other)
}

pub(crate) async fn render(
    site: Arc<Site>,
    view: impl FnOnce(&Site) -> Markup + Send + 'static,
    lifetime: Lifetime,
) -> io::Result<Prepared> {
    let html = html(site, view).await?;
    spawn_blocking(move || Prepared::new(HTML, lifetime, html.into())).await?
}
