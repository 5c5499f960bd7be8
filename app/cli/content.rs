//! The commands for authors.

use std::{
    io,
    path::{Path, PathBuf},
    process::ExitCode,
};

use book::Files;
use clap::Args;

use crate::Outcome;

pub(crate) fn files(folder: Option<&Path>) -> io::Result<Files> {
    folder.map_or_else(|| Ok(Files::built_in()), Files::read)
}

pub(crate) fn check(folder: Option<&Path>) -> Outcome {
    let checked = book::check(&files(folder)?)?;
    println!(
        "No errors: {} pages, {} claims recomputed.",
        checked.pages, checked.claims
    );
    Ok(ExitCode::SUCCESS)
}

pub(crate) fn new(folder: &Path) -> Outcome {
    book::write_copy(folder)?;
    println!(
        "Wrote {folder}. Edit nardy/obrazets.md there, and see it with:",
        folder = folder.display()
    );
    println!(
        "  tochki serve --content \"{}\"\nThe guide is the page /avtoram.",
        folder.display()
    );
    Ok(ExitCode::SUCCESS)
}

#[derive(Args)]
pub(crate) struct Export {
    /// A new folder, an empty one or an earlier export
    dir: PathBuf,
    /// The folder of the host where the files will lie, as in /kniga
    #[arg(long, value_name = "P", value_parser = base_path, default_value = "/")]
    base_path: String,
    /// Export this content folder instead of the built-in one
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
}

fn base_path(text: &str) -> Result<String, &'static str> {
    let segments = || text.split('/').filter(|segment| !segment.is_empty());
    let is_plain = |segment: &str| {
        segment != ".."
            && segment
                .chars()
                .all(|sign| sign.is_alphanumeric() || "-_.~ ".contains(sign))
    };
    let path = segments()
        .flat_map(|segment| ["/", segment])
        .collect::<String>()
        .replace(' ', "%20");
    segments()
        .all(is_plain)
        .then_some(path)
        .ok_or("expected a path with no host, as in /kniga")
}

impl Export {
    pub(crate) fn run(self) -> Outcome {
        crate::warn_if_scriptless();
        let files = files(self.content.as_deref())?;
        let count = server::export(
            book::load(&files)?,
            assets::SOURCE,
            &self.dir,
            &self.base_path,
        )?;
        // Only a warning: a later, stronger engine must not stop an older folder from being published.
        if self.content.is_some()
            && let Err(problems) = book::check(&files)
        {
            eprintln!("warning: the export was written, but {problems}\n");
        }
        println!(
            "Wrote {count} files to {}. Start from index.html.",
            self.dir.display()
        );
        Ok(ExitCode::SUCCESS)
    }
}
