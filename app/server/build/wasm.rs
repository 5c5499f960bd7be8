//! Builds the browser half, so that plain `cargo build` and `cargo install` give the whole site.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use crate::Fallible;

const TARGET: &str = "wasm32-unknown-unknown";
/// Each wasm file's name, then its package, features and profile.
const ENTRIES: [[&str; 4]; 3] = [
    ["client", "client", "", "wasm"],
    ["halls", "client", "halls", "wasm"],
    ["worker", "worker", "", "wasm-fast"],
];
const BROWSER_CRATES: [&str; 11] = [
    "client",
    "dots",
    "evaluator",
    "exercises",
    "i18n",
    "jobs",
    "live",
    "nardy",
    "search",
    "widgets",
    "worker",
];
/// Where `./dev` keeps the toolchain that it fetches, under the user's cache folder.
const CACHED_TOOLCHAIN: &str = "tochki/rust-1.96.0/bin";

/// The folder with the wasm and its JavaScript glue; `None` if the build goes without them.
pub(crate) fn build(root: &Path, out: &Path) -> Fallible<Option<PathBuf>> {
    println!("cargo::rerun-if-env-changed=TOCHKI_WASM");
    let wish = env::var("TOCHKI_WASM").unwrap_or_default();
    if cfg!(clippy) || wish == "skip" {
        return Ok(None);
    }
    let Some((cargo, rustc)) = toolchain()? else {
        let advice = format!(
            "no toolchain has the {TARGET} target; run `./dev build` or `rustup target add {TARGET}`"
        );
        if wish == "require" {
            return Err(advice.into());
        }
        println!("cargo::warning=the boards will not be interactive: {advice}");
        // A path that does not exist makes cargo look again on the next build.
        println!(
            "cargo::rerun-if-changed={}",
            out.join("no-wasm-target").display()
        );
        return Ok(None);
    };
    let watched = BROWSER_CRATES
        .map(|name| format!("app/{name}"))
        .into_iter()
        .chain(["Cargo.lock".into(), "Cargo.toml".into()]);
    watched.for_each(|path| println!("cargo::rerun-if-changed={}", root.join(path).display()));

    // The outer cargo holds the lock on its own folder; this one is beside it and serves every profile.
    let beside = || out.ancestors().nth(4).unwrap_or(out).join("browser");
    let target_dir = env::var_os("TOCHKI_WASM_DIR").map_or_else(beside, PathBuf::from);
    let glue = out.join("glue");
    if glue.exists() {
        fs::remove_dir_all(&glue)?;
    }
    // Panic messages name source files, and readers need not see the builder's folders.
    let cargo_home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .unwrap_or_else(|| root.into());
    let flags = format!("--remap-path-prefix={}=", cargo_home.display());
    for [entry, package, features, profile] in ENTRIES {
        // Every browser from our floor up has SIMD, and the network needs it.
        let flags = if package == "worker" {
            format!("{flags}\x1f-Ctarget-feature=+simd128")
        } else {
            flags.clone()
        };
        let status = Command::new(&cargo)
            .env("RUSTC", &rustc)
            .env("CARGO_ENCODED_RUSTFLAGS", &flags)
            .env_remove("RUSTC_WORKSPACE_WRAPPER")
            .env_remove("RUSTC_BOOTSTRAP")
            .args([
                "build",
                "--locked",
                "--package",
                package,
                "--features",
                features,
                "--profile",
                profile,
            ])
            .args(["--target", TARGET, "--target-dir"])
            .arg(target_dir.join(profile))
            .status()?;
        if !status.success() {
            return Err(format!("the browser's `{entry}` did not build").into());
        }
        wasm_bindgen_cli_support::Bindgen::new()
            .input_path(target_dir.join(format!("{profile}/{TARGET}/{profile}/{package}.wasm")))
            .out_name(entry)
            .web(true)?
            .remove_name_section(true)
            .remove_producers_section(true)
            .omit_default_module_path(false)
            .generate(&glue)?;
    }
    fs::copy(
        root.join("app/evaluator/weights.bin"),
        glue.join("weights.bin"),
    )?;
    Ok(Some(glue))
}

/// `cargo` and `rustc` of the first toolchain that can build for the browser.
fn toolchain() -> Fallible<Option<(PathBuf, PathBuf)>> {
    let own = (env::var("CARGO")?.into(), env::var("RUSTC")?.into());
    let cache = env::var_os("XDG_CACHE_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cache")));
    let cached = cache
        .map(|cache| cache.join(CACHED_TOOLCHAIN))
        .map(|bin| (bin.join("cargo"), bin.join("rustc")));
    let has_target = |(_, rustc): &(PathBuf, PathBuf)| {
        let answer = Command::new(rustc)
            .args(["--print", "target-libdir", "--target", TARGET])
            .output();
        answer
            .is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir())
    };
    Ok([own].into_iter().chain(cached).find(has_target))
}
