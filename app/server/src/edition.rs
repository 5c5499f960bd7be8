//! One version of the content and the assets, with everything public by its address.

use std::{collections::HashMap, io, sync::Arc};

use axum::body::Bytes;
use book::{Book, Catalog, fingerprint};
use pages::{Previews, Route, Setting, Site};
use serde_json::json;
use tokio::sync::OnceCell;

use crate::{
    assets::{self, Asset, Compressed},
    prepared::{HTML, Lifetime, Prepared},
    render,
};

/// A service worker rules only the folder that it is served from, so this one lies at the root.
const OFFLINE_WORKER: &str = "/offline.js";
const OFFLINE_WORKER_SOURCE: &str = "offline/worker.js";
const THINKING_WORKER: &str = "/scripts/thinker.js";

pub(crate) struct Edition {
    pub(crate) site: Arc<Site>,
    /// Every public address. Most are made and compressed when they are first asked for.
    pub(crate) cache: HashMap<String, OnceCell<Prepared>>,
    /// The files among them that only need compressing.
    files: HashMap<String, Bytes>,
    offline_worker_source: Bytes,
    /// Where the pictures for messengers lie. They are of no use offline.
    previews_folder: String,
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

/// Its name changes with what it holds, so browsers keep its files for good.
fn assets_folder(assets: &[Asset], book: &Book) -> String {
    let mut versions: Vec<_> = assets
        .iter()
        .map(|asset| (&asset.name, asset.version))
        .collect();
    versions.sort();
    format!(
        "/assets/{:08x}",
        fingerprint((versions, &book.catalogs)) as u32
    )
}

/// Whether the file's own format has compressed it.
fn is_dense(name: &str) -> bool {
    name.ends_with(".woff2") || name.ends_with(".png")
}

impl Edition {
    /// `root` stands before a path in a full address; it is empty if that is not known.
    pub(crate) fn new(book: Book, assets: Vec<Asset>, setting: Setting, root: &str) -> Self {
        let folder = assets_folder(&assets, &book);
        let has_wasm = assets.iter().any(|asset| asset.name.ends_with(".wasm"));
        let mut cache = HashMap::new();
        let mut files = HashMap::new();
        let mut offline_worker_source = Bytes::new();
        let mut preview_titles = Bytes::new();

        for asset in assets {
            let address = format!("{folder}/{}", asset.name);
            if asset.name == OFFLINE_WORKER_SOURCE {
                offline_worker_source = asset.into_bytes();
            } else if asset.name == Previews::TITLES {
                preview_titles = asset.into_bytes();
            } else if asset.name.starts_with("offline/") {
                continue;
            } else if asset.compressed.is_some() || is_dense(&asset.name) {
                let compressed = asset.compressed.unwrap_or_default();
                let ready = assets::ready(&address, asset.into_bytes(), compressed);
                cache.insert(address, ready.into());
            } else {
                files.insert(address, asset.into_bytes());
            }
        }
        for (address, image) in book.images.iter() {
            let plain = Bytes::from_owner(image.clone());
            let ready = assets::ready(address, plain, Compressed::default());
            cache.insert(address.clone(), ready.into());
        }
        for Catalog { name, text } in &book.catalogs {
            files.insert(format!("{folder}/{name}"), text.clone().into());
        }

        let previews_folder = format!("{folder}/{}", Previews::FOLDER);
        let previews = Previews::new(root, &preview_titles);
        let site = Site::new(book, folder, has_wasm, setting).with_previews(previews);
        let mut made_later: Vec<String> = site.paths().collect();
        made_later.extend(files.keys().cloned());
        made_later.push(site.corpus_path());
        made_later.push(OFFLINE_WORKER.into());
        for address in made_later {
            cache.insert(address, OnceCell::new());
        }
        Self {
            site: Arc::new(site),
            cache,
            files,
            offline_worker_source,
            previews_folder,
        }
    }

    /// What lies at one of the cache's addresses, uncompressed.
    pub(crate) async fn make(&self, path: &str) -> io::Result<Bytes> {
        if let Some(ready) = self.cache.get(path).and_then(OnceCell::get) {
            return Ok(ready.plain());
        }
        if let Some(file) = self.files.get(path) {
            return Ok(file.clone());
        }
        if path == OFFLINE_WORKER {
            return Ok(self.offline_worker().into());
        }
        if path == self.site.corpus_path() {
            return Ok(serde_json::to_vec(&self.site.corpus())?.into());
        }
        let route = Route::Page(path.into());
        let html = render::html(self.site.clone(), |site| site.view(route)).await?;
        Ok(html.into())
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
        let prepare = move || Prepared::new(content_type, lifetime, plain);
        let prepared = tokio::task::spawn_blocking(prepare).await??;
        if path == OFFLINE_WORKER || path.ends_with(THINKING_WORKER) {
            return Ok(prepared.with_workers_policy());
        }
        Ok(prepared)
    }

    fn offline_worker(&self) -> String {
        let mut files = Vec::new();
        for path in self.cache.keys() {
            if path == OFFLINE_WORKER || path.starts_with(&self.previews_folder) {
                continue;
            }
            if self.site.has_server() {
                files.push(path[1..].to_string());
            } else {
                files.push(file_of(path));
            }
        }
        files.sort();
        // The files' names hold the hashes of the assets and of the content.
        let version = fingerprint((&files, env!("CARGO_PKG_VERSION")));
        let saved = json!({ "version": format!("{version:x}"), "files": files });
        let source = String::from_utf8_lossy(&self.offline_worker_source);
        format!("self.SAVED = {saved};\n{source}")
    }
}
