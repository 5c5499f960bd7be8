//! The inner cargo, which compiles the islands and the workers to wasm.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use crate::{Fallible, watch};

const TARGET: &str = "wasm32-unknown-unknown";
/// The binaries of the package `worker`.
const WORKERS: [&str; 4] = [
    "worker-dots",
    "worker-nardy",
    "worker-search",
    "worker-tasks",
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

/// The splitter follows relocations to learn what each island needs.
const RELOCATIONS: &str = "-Clink-arg=--emit-relocs";
/// Every browser from our floor up has SIMD, and the network needs it.
const SIMD: &str = "-Ctarget-feature=+simd128";

pub(crate) struct Module {
    pub(crate) name: String,
    pub(crate) path: PathBuf,
    /// Whether it holds the islands, each of which becomes a download of its own.
    pub(crate) is_split: bool,
}

struct Toolchain {
    cargo: PathBuf,
    rustc: PathBuf,
}

struct InnerCargo {
    toolchain: Toolchain,
    target_dir: PathBuf,
}

/// Empty if the build goes without wasm.
pub(crate) fn modules(root: &Path, out: &Path) -> Fallible<Vec<Module>> {
    println!("cargo::rerun-if-env-changed=TOCHKI_WASM");
    let wish = env::var("TOCHKI_WASM").unwrap_or_default();
    if cfg!(clippy) || wish == "skip" {
        return Ok(Vec::new());
    }
    let Some(toolchain) = find_toolchain()? else {
        let advice = format!(
            "no toolchain has the {TARGET} target; run `./dev build` or `rustup target add {TARGET}`"
        );
        if wish == "require" {
            return Err(advice.into());
        }
        println!("cargo::warning=the boards will not be interactive: {advice}");
        // A path that does not exist makes cargo look again on the next build.
        watch(&out.join("no-wasm-target"));
        return Ok(Vec::new());
    };
    for name in BROWSER_CRATES {
        watch(&root.join("app").join(name));
    }
    watch(&root.join("Cargo.lock"));
    watch(&root.join("Cargo.toml"));

    let cargo = InnerCargo {
        toolchain,
        target_dir: target_dir(out),
    };
    let folder = if cfg!(feature = "embed") {
        cargo.build("wasm", &["--lib"], &[RELOCATIONS])?;
        // The same profile, so that macros are compiled once; a worker's time goes on search.
        let for_speed = ["--bins", "--config", "profile.wasm.opt-level=3"];
        cargo.build("wasm", &for_speed, &[SIMD])?
    } else {
        cargo.build("wasm-quick", &["--lib", "--bins"], &[RELOCATIONS, SIMD])?
    };

    let mut modules = Vec::new();
    for name in ["client"].into_iter().chain(WORKERS) {
        modules.push(Module {
            name: name.into(),
            path: folder.join(format!("{name}.wasm")),
            is_split: name == "client",
        });
    }
    Ok(modules)
}

/// The outer cargo holds the lock on its own folder; this one is beside it and serves every profile.
fn target_dir(out: &Path) -> PathBuf {
    match env::var_os("TOCHKI_WASM_DIR") {
        Some(folder) => folder.into(),
        None => out.ancestors().nth(4).unwrap_or(out).join("browser"),
    }
}

impl InnerCargo {
    /// Returns the folder of what it built.
    fn build(&self, profile: &str, arguments: &[&str], rustc_flags: &[&str]) -> Fallible<PathBuf> {
        let mut flags = rustc_flags.join("\x1f");
        // Panic messages name source files, and readers need not see the builder's folders.
        if let Some(cargo_home) = folder_of("CARGO_HOME", ".cargo") {
            flags += &format!("\x1f--remap-path-prefix={}=", cargo_home.display());
        }
        let status = Command::new(&self.toolchain.cargo)
            .env("RUSTC", &self.toolchain.rustc)
            .env("CARGO_ENCODED_RUSTFLAGS", flags)
            .env_remove("RUSTC_WORKSPACE_WRAPPER")
            .env_remove("RUSTC_BOOTSTRAP")
            .args(["build", "--locked"])
            .args(["--package", "client", "--package", "worker"])
            .args(["--profile", profile, "--target", TARGET, "--target-dir"])
            .arg(&self.target_dir)
            .args(arguments)
            .status()?;
        if !status.success() {
            return Err("the wasm did not build".into());
        }
        Ok(self.target_dir.join(TARGET).join(profile))
    }
}

impl Toolchain {
    fn has_wasm_target(&self) -> bool {
        let answer = Command::new(&self.rustc)
            .args(["--print", "target-libdir", "--target", TARGET])
            .output();
        answer
            .is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir())
    }
}

/// Our own toolchain if it can build for the browser, or else the one that `./dev` fetched.
fn find_toolchain() -> Fallible<Option<Toolchain>> {
    let mut candidates = vec![Toolchain {
        cargo: env::var("CARGO")?.into(),
        rustc: env::var("RUSTC")?.into(),
    }];
    if let Some(cache) = folder_of("XDG_CACHE_HOME", ".cache") {
        let programs = cache.join(CACHED_TOOLCHAIN);
        candidates.push(Toolchain {
            cargo: programs.join("cargo"),
            rustc: programs.join("rustc"),
        });
    }
    Ok(candidates.into_iter().find(Toolchain::has_wasm_target))
}

/// The folder that a variable names, or else its usual place in the user's home.
fn folder_of(variable: &str, usual_name: &str) -> Option<PathBuf> {
    match env::var_os(variable) {
        Some(folder) => Some(folder.into()),
        None => Some(env::home_dir()?.join(usual_name)),
    }
}
