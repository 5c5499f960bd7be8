//! `serve`, and the commands that work on its data.

use std::{error::Error, path::PathBuf, process::ExitCode};

use clap::Args;
use server::{Options, Ready};
use store::{FileError, Store};

use crate::{Outcome, content::files};

#[derive(Args, Default)]
pub(crate) struct Data {
    /// The folder for accounts, classes and marks [default: `tochki` in the user's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

impl Data {
    fn folder(&self) -> Result<PathBuf, Box<dyn Error>> {
        match self
            .data
            .clone()
            .or_else(|| Some(dirs::data_local_dir()?.join("tochki")))
        {
            Some(file) if file.exists() && !file.is_dir() => {
                Err(format!("--data takes a folder, but {} is a file", file.display()).into())
            }
            folder => Ok(folder.ok_or("this user has no data folder; name one with --data")?),
        }
    }

    pub(crate) fn backup(&self, file: PathBuf) -> Outcome {
        store::backup(&self.folder()?, &file)?;
        println!("Saved {}", file.display());
        Ok(ExitCode::SUCCESS)
    }

    pub(crate) fn restore(&self, file: PathBuf) -> Outcome {
        let aside = store::restore(&self.folder()?, &file)?;
        println!(
            "Restored.{}",
            aside
                .map(|aside| format!(" The database that was there is now {}", aside.display()))
                .unwrap_or_default()
        );
        Ok(ExitCode::SUCCESS)
    }

    pub(crate) fn recover(&self, name: &str) -> Outcome {
        let folder = self.folder()?;
        store::require_data(&folder)?;
        let store = Store::open(&folder)?;
        let Some(code) = futures::executor::block_on(server::new_recovery_code(&store, name))?
        else {
            let names: Vec<String> = futures::executor::block_on(store.run(|db| db.teachers()))?
                .into_iter()
                .map(|teacher| teacher.name)
                .collect();
            let known = if names.is_empty() {
                "none".into()
            } else {
                names.join(", ")
            };
            return Err(format!(
                "no teacher is called {name}; those in {} are: {known}",
                folder.display()
            )
            .into());
        };
        println!("The new recovery code is {code}. Enter it at /kabinet under «Забыли пароль?».");
        Ok(ExitCode::SUCCESS)
    }
}

#[derive(Args, Default)]
pub(crate) struct Serve {
    /// Where to listen; port 0 picks a free one [default: 127.0.0.1:3000]
    #[arg(long, value_name = "HOST:PORT")]
    addr: Option<String>,
    /// Listen for a classroom's network, and print its address and QR code
    #[arg(long)]
    lan: bool,
    /// The address that visitors use behind a proxy, as in https://example.org
    #[arg(long, value_name = "URL", value_parser = public_url, conflicts_with = "lan")]
    public_url: Option<String>,
    /// Serve this content folder instead of the built-in one, and follow its changes
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
    #[command(flatten)]
    data: Data,
    /// A second double click is a slip, while a second command may be meant.
    #[arg(skip)]
    must_be_alone: bool,
}

fn public_url(text: &str) -> Result<String, &'static str> {
    let host = text
        .trim_end_matches('/')
        .strip_prefix("https://")
        .or_else(|| text.trim_end_matches('/').strip_prefix("http://"));
    let is_host = host.is_some_and(|host| {
        !host.is_empty()
            && host
                .bytes()
                .all(|sign| sign.is_ascii_alphanumeric() || b".-:[]".contains(&sign))
    });
    is_host
        .then(|| text.trim_end_matches('/').into())
        .ok_or("expected a scheme and a host with no path, as in https://example.org")
}

fn greet(ready: &Ready) {
    let mut lines = vec![format!("Serving at {} (Ctrl-C stops)", ready.origin)];
    lines.extend(
        ready
            .lan_addresses
            .iter()
            .map(|address| i18n::t!("console-pupils", address = format!("{address}/k"))),
    );
    lines.extend(
        ready
            .lan_addresses
            .first()
            .and_then(|best| fast_qr::QRBuilder::new(format!("{best}/k")).build().ok())
            .map(|qr| qr.to_str()),
    );
    lines.push(i18n::t!("console-teacher", address = &ready.cabinet));
    // Whoever started the server may have stopped reading.
    let _ = std::io::Write::write_all(&mut std::io::stdout(), (lines.join("\n") + "\n").as_bytes());
}

impl Serve {
    pub(crate) fn for_classroom() -> Self {
        Self {
            lan: true,
            must_be_alone: true,
            ..Self::default()
        }
    }

    pub(crate) fn run(self, on_ready: impl FnOnce(&Ready)) -> Outcome {
        tracing_subscriber::fmt()
            .with_writer(std::io::stderr)
            .with_max_level(tracing_subscriber::filter::LevelFilter::WARN)
            .init();
        crate::warn_if_scriptless();
        let (folder, book) = (
            self.data.folder()?,
            book::load(&files(self.content.as_deref())?)?,
        );
        match store::require_idle(&folder) {
            Err(FileError::InUse(_)) if !self.must_be_alone => {
                eprintln!(
                    "warning: another server uses {}; give each its own --data",
                    folder.display()
                );
            }
            idle => idle?,
        }
        server::serve(
            book,
            Store::open(&folder)?,
            self.addr.as_deref(),
            Options {
                is_lan: self.lan,
                public_url: self.public_url,
                watched: self.content,
                assets: assets::SOURCE,
            },
            |ready| {
                greet(ready);
                on_ready(ready);
            },
        )?;
        Ok(ExitCode::SUCCESS)
    }
}
