//! One version of the content, with everything public by its address.

use std::{collections::HashMap, io, sync::Arc};

use axum::body::Bytes;
use book::{Book, fingerprint};
use pages::{Route, Setting, Site};
use serde_json::json;
use tokio::sync::OnceCell;

use crate::{
    assets,
    prepared::{HTML, Lifetime, Prepared},
    render,
};

const OFFLINE_WORKER: &str = "/offline.js";

pub(crate) struct Edition {
    pub(crate) site: Arc<Site>,
    /// What is not embedded is made when first asked for.
    pub(crate) cache: HashMap<String, OnceCell<Prepared>>,
    catalogs: [String; 2],
}

pub(crate) fn is_page(path: &str) -> bool {
    !path.contains('.')
}

/// The file of an export that holds an address.
pub(crate) fn file_of(path: &str) -> String {
    let file = if is_page(path) {
        format!("{path}/index.html")
    } else {
        path.into()
    };
    file.trim_start_matches('/').into()
}

impl Edition {
    pub(crate) fn new(book: Book, setting: Setting) -> Self {
        let (folder, assets) = assets::prepare(&book);
        let catalogs = ["client", "halls"].map(|name| format!("{folder}/{name}.txt"));
        let site = Site::new(book, folder, assets::has_scripts(), setting);
        let made = site
            .paths()
            .chain(catalogs.clone())
            .chain([site.corpus_path(), OFFLINE_WORKER.into()]);
        let embedded = assets.into_iter().map(|(path, asset)| (path, asset.into()));
        Self {
            cache: made
                .map(|path| (path, OnceCell::new()))
                .chain(embedded)
                .collect(),
            site: Arc::new(site),
            catalogs,
        }
    }

    /// What lies at one of the cache's addresses, uncompressed.
    pub(crate) async fn make(&self, path: &str) -> io::Result<Bytes> {
        if let Some(ready) = self.cache.get(path).and_then(OnceCell::get) {
            return Ok(ready.plain());
        }
        Ok(
            match self.catalogs.iter().position(|catalog| catalog == path) {
                Some(index) => self.site.book().catalogs[index].clone().into(),
                None if path == OFFLINE_WORKER => self.offline_worker().into(),
                None if !is_page(path) => serde_json::to_vec(&self.site.corpus())?.into(),
                None => {
                    let route = Route::Page(path.into());
                    render::html(self.site.clone(), |site| site.view(route))
                        .await?
                        .into()
                }
            },
        )
    }

    pub(crate) async fn prepare(&self, path: &str) -> io::Result<Prepared> {
        let content_type = if is_page(path) {
            HTML
        } else {
            assets::content_type(path)
        };
        let lifetime = if path.starts_with("/assets/") {
            Lifetime::Forever
        } else {
            Lifetime::Checked
        };
        let plain = self.make(path).await?;
        tokio::task::spawn_blocking(move || Prepared::new(content_type, lifetime, plain)).await?
    }

    fn offline_worker(&self) -> String {
        let paths = self.cache.keys().filter(|path| *path != OFFLINE_WORKER);
        let mut files: Vec<String> = paths
            .map(|path| {
                if self.site.has_server() {
                    path[1..].into()
                } else {
                    file_of(path)
                }
            })
            .collect();
        files.sort();
        // The files' names hold the hashes of the assets and of the content.
        let saved = json!({ "version": format!("{:x}", fingerprint((&files, env!("CARGO_PKG_VERSION")))), "files": files });
        format!(
            "self.SAVED = {saved};\n{}",
            include_str!("../../../public/offline/worker.js")
        )
    }
}
