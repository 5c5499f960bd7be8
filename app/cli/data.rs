//! The data folder, and the commands that work on it: `backup`, `restore` and `recover`.

use std::{
    error::Error,
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Args;
use futures::executor::block_on;
use store::Store;

use crate::Outcome;

#[derive(Args, Default)]
pub(crate) struct Data {
    /// The folder for accounts, classes and marks [default: `tochki` in the user's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

impl Data {
    pub(crate) fn folder(&self) -> Result<PathBuf, Box<dyn Error>> {
        let folder = match &self.data {
            Some(folder) => folder.clone(),
            None => dirs::data_local_dir()
                .ok_or("this user has no data folder; name one with --data")?
                .join("tochki"),
        };
        if folder.exists() && !folder.is_dir() {
            let file = folder.display();
            return Err(format!("--data takes a folder, but {file} is a file").into());
        }
        Ok(folder)
    }

    pub(crate) fn backup(&self, file: &Path) -> Outcome {
        store::backup(&self.folder()?, file)?;
        println!("Saved {}", file.display());
        Ok(ExitCode::SUCCESS)
    }

    pub(crate) fn restore(&self, file: &Path) -> Outcome {
        match store::restore(&self.folder()?, file)? {
            Some(set_aside) => println!(
                "Restored. The database that was there is now {}",
                set_aside.display()
            ),
            None => println!("Restored."),
        }
        Ok(ExitCode::SUCCESS)
    }

    pub(crate) fn recover(&self, name: &str) -> Outcome {
        let folder = self.folder()?;
        store::require_data(&folder)?;
        let store = Store::open(&folder)?;
        let Some(code) = block_on(server::new_recovery_code(&store, name))? else {
            let known = list_teachers(&store)?;
            let folder = folder.display();
            let message = format!("no teacher is called {name}; those in {folder} are: {known}");
            return Err(message.into());
        };
        store.close();
        println!("The new recovery code is {code}. Enter it at /kabinet under «Забыли пароль?».");
        Ok(ExitCode::SUCCESS)
    }
}

fn list_teachers(store: &Store) -> Result<String, Box<dyn Error>> {
    let teachers = block_on(store.run(|db| db.teachers()))?;
    if teachers.is_empty() {
        return Ok("none".into());
    }
    let names: Vec<String> = teachers.into_iter().map(|teacher| teacher.name).collect();
    Ok(names.join(", "))
}
