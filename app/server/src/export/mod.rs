//! Everything that needs no server, as static files.

mod folder;
mod links;

use std::{io, path::Path};

use axum::body::Bytes;
use book::Book;
use futures::{StreamExt, TryStreamExt, stream};
use pages::{Notice, Route, Setting};

use crate::{
    edition::{Edition, file_of, is_page},
    render,
};

const PAGES_AT_ONCE: usize = 4;

/// Returns the number of files. Links are relative, so only the page for a wrong address needs `base_path`.
pub fn export(
    book: Book,
    assets: crate::AssetSource,
    folder: &Path,
    base_path: &str,
) -> io::Result<usize> {
    let named = |error: io::Error| {
        io::Error::new(
            error.kind(),
            format!("cannot export to {}: {error}", folder.display()),
        )
    };
    let earlier = folder::earlier_files(folder).map_err(named)?;
    let files = tokio::runtime::Runtime::new()?.block_on(files(
        &Edition::new(book, (assets.load)(), Setting::Exported),
        base_path,
    ))?;
    folder::replace(folder, &earlier, &files).map_err(named)?;
    Ok(files.len())
}

async fn files(edition: &Edition, base_path: &str) -> io::Result<Vec<(String, Bytes)>> {
    let file = async |path: &String| {
        let (name, mut bytes) = (file_of(path), edition.make(path).await?);
        if is_page(path) {
            bytes = links::rebased(
                &String::from_utf8_lossy(&bytes),
                &"../".repeat(name.matches('/').count()),
            )
            .into();
        }
        io::Result::Ok((name, bytes))
    };
    let mut files: Vec<_> = stream::iter(edition.cache.keys())
        .map(file)
        .buffer_unordered(PAGES_AT_ONCE)
        .try_collect()
        .await?;
    let lost = render::html(edition.site.clone(), |site| {
        site.view(Route::Notice(Notice::NotFound(String::new())))
    })
    .await?;
    files.push((
        "404.html".into(),
        links::rebased(&lost, &format!("{base_path}/")).into(),
    ));
    files.sort();
    Ok(files)
}
