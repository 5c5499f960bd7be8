//! Builds the browser's half of the site, so that plain `cargo build` gives all of it.
//!
//! An inner cargo compiles the wasm, and the islands' module is split so that a page fetches only
//! its own. Each module is then bound to JavaScript and compressed, and the files are listed for
//! `include!`.

mod bind;
mod compile;
#[cfg(feature = "embed")]
mod compress;
mod join;
mod packs;
mod shorten;
mod split;

use std::{
    env,
    error::Error,
    fmt::Write,
    fs,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    path::{Path, PathBuf},
};

use compile::Module;

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    if cfg!(feature = "embed") {
        // `rust-embed` does not notice a new file by itself.
        watch(&root.join("style"));
        watch(&root.join("public"));
    }

    let mut listing = String::from("&[\n");
    for module in compile::modules(&root, &out)? {
        let folder = out.join(&module.name);
        let version = refresh(&module, &folder)?;
        for name in file_names(&folder.join("plain"))? {
            writeln!(listing, "{},", list_entry(&folder, &name, version))?;
        }
    }
    listing.push(']');
    fs::write(out.join("built.rs"), listing)?;
    Ok(())
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}

/// Binds and compresses a module, unless `folder` has this version of it already.
fn refresh(module: &Module, folder: &Path) -> Fallible<u64> {
    let wasm = fs::read(&module.path)?;
    // A changed build script may make other files of the same wasm.
    let script = fs::metadata(env::current_exe()?)?.modified()?;
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let version = hasher.hash_one(&wasm);
    let stamp = folder.join(format!("{:x}.done", hasher.hash_one((version, script))));
    if stamp.exists() {
        return Ok(version);
    }

    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    bind::bind(module, &wasm, folder)?;
    #[cfg(feature = "embed")]
    compress::compress_all(folder)?;
    fs::write(stamp, "")?;
    Ok(version)
}

fn file_names(folder: &Path) -> Fallible<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.sort();
    Ok(names)
}

/// The Rust source of one `Built`.
fn list_entry(folder: &Path, name: &str, version: u64) -> String {
    let bytes = |encoding: &str| {
        let path = folder.join(encoding).join(name);
        if path.exists() {
            format!("include_bytes!({path:?})")
        } else {
            "&[]".to_string()
        }
    };
    // Every browser takes gzip, so the plain bytes would only make the binary larger.
    let plain = if cfg!(feature = "embed") {
        "&[]".to_string()
    } else {
        bytes("plain")
    };
    format!(
        "Built {{ name: {name:?}, version: {version}, plain: {plain}, gzip: {}, brotli: {} }}",
        bytes("gzip"),
        bytes("brotli"),
    )
}
