//! Gathers styles, fonts, scripts and the wasm, compresses them and lists them for `include!`.

#[path = "../src/compress.rs"]
mod compress;
mod wasm;

use std::{
    env,
    error::Error,
    fmt::Write,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

/// In cascade order.
const STYLES: [&str; 13] = [
    "fonts",
    "theme",
    "base",
    "shell",
    "text",
    "figures",
    "boards",
    "dots",
    "games",
    "tasks",
    "classroom",
    "slides",
    "print",
];

type Fallible<T> = Result<T, Box<dyn Error>>;
type Assets = Vec<(String, Vec<u8>)>;

fn main() -> Fallible<()> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for folder in ["style", "public"] {
        println!("cargo::rerun-if-changed={}", root.join(folder).display());
    }
    let styles = STYLES
        .iter()
        .map(|name| fs::read(root.join(format!("style/{name}.css"))))
        .collect::<Result<Vec<_>, _>>()?;
    let mut assets = vec![("site.css".into(), styles.concat())];
    gather(&root.join("public"), "", &mut assets)?;
    // The service worker is served from the site's root.
    assets.retain(|(name, _)| !name.starts_with("offline/"));
    if let Some(folder) = wasm::build(&root, &out)? {
        gather(&folder, "scripts/", &mut assets)?;
    }
    assets.sort();
    fs::write(out.join("assets.rs"), listing(&assets, &out)?)?;
    Ok(())
}

fn gather(folder: &Path, prefix: &str, assets: &mut Assets) -> Fallible<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            gather(&entry.path(), &format!("{name}/"), assets)?;
        } else if !name.ends_with(".d.ts") {
            assets.push((name, fs::read(entry.path())?));
        }
    }
    Ok(())
}

fn listing(assets: &Assets, out: &Path) -> Fallible<String> {
    let mut hasher = DefaultHasher::new();
    assets.hash(&mut hasher);
    let quality = if env::var("PROFILE")? == "release" {
        11
    } else {
        5
    };
    let mut code = format!(
        "const BUILD: u64 = {};\nstatic FILES: &[File] = &[\n",
        hasher.finish()
    );
    for (index, (name, plain)) in assets.iter().enumerate() {
        let packed = if name.ends_with(".woff2") {
            Default::default()
        } else if name.ends_with("client_bg.wasm") && quality == 11 {
            [tightest_gzip(plain)?, compress::brotli(plain, quality)?]
        } else {
            [compress::gzip(plain, 9)?, compress::brotli(plain, quality)?]
        };
        write!(code, "File {{ name: {name:?}, encodings: [")?;
        for (encoding, bytes) in [plain].into_iter().chain(&packed).enumerate() {
            let path = out.join(format!("asset-{index}-{encoding}"));
            fs::write(&path, bytes)?;
            write!(code, "include_bytes!({path:?}), ")?;
        }
        code += "] },\n";
    }
    Ok(code + "];\n")
}

/// Slow, but a first visit over plain HTTP is mostly this one file.
fn tightest_gzip(plain: &[u8]) -> Fallible<Vec<u8>> {
    let (mut packed, options) = (
        Vec::new(),
        zopfli::Options {
            iteration_count: 3.try_into()?,
            ..Default::default()
        },
    );
    zopfli::compress(options, zopfli::Format::Gzip, plain, &mut packed)?;
    Ok(packed)
}
