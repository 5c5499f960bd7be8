//! The `tochki` command: arguments in, answers out. The work is done by the other crates.

mod class_list;
mod content;
mod data;
mod dots_commands;
mod double_click;
mod grade;
mod lines;
mod nardy_commands;
mod nardy_review;
mod serve;
mod task;

use std::{
    error::Error,
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{CommandFactory, Parser, Subcommand};

use crate::{data::Data, dots_commands::DotsCommand, lines::Case, nardy_commands::NardyCommand};

const EXAMPLES: &str = "Examples:
  tochki serve                           read the book at http://127.0.0.1:3000
  tochki serve --lan                     teach a class over the school's network
  tochki new kniga                       get a copy of the book to edit
  tochki serve --content kniga           see the copy change as you save it
  tochki export sayt --content kniga     turn it into static files
  tochki backup copy.sqlite              save classes and marks
  tochki dots solve 3x3                  find who wins
  tochki nardy hint 4HPwATDgc/ABMA 31    find the best play";

/// «Точки и кости»: a book on the mathematics of Dots and Boxes and backgammon, with live boards.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the site
    Serve(serve::Serve),
    /// Copy the data to one SQLite file, also while serving
    Backup {
        /// A new file
        file: PathBuf,
        #[command(flatten)]
        data: Data,
    },
    /// Put a backup in the place of the data; the server must be stopped
    Restore {
        /// A file that `backup` wrote
        file: PathBuf,
        #[command(flatten)]
        data: Data,
    },
    /// Give a teacher who lost the password a new recovery code
    Recover {
        /// The name that the teacher signs in with; in quotes if it has spaces
        name: String,
        #[command(flatten)]
        data: Data,
    },
    /// Read the names from a class list: XLSX, XLS, ODS or text
    Roster {
        /// The list, as a journal or a spreadsheet saved it
        file: PathBuf,
    },
    /// Check a content folder and recompute its claims
    Check {
        /// The content folder [default: the built-in one]
        dir: Option<PathBuf>,
        /// The same, as `serve` and `export` take it
        #[arg(long, value_name = "DIR", conflicts_with = "dir")]
        content: Option<PathBuf>,
    },
    /// Write an editable copy of the content, with a sample chapter and lesson
    New {
        /// A new or empty folder
        dir: PathBuf,
    },
    /// Write everything that needs no server as static files
    Export(content::Export),
    /// Dots and Boxes: one position a line in, one JSON object a line out
    #[command(subcommand)]
    Dots(DotsCommand),
    /// Backgammon: one case a line in, one JSON object a line out
    ///
    /// A POSITION is `start`, a Position ID, an XGID, or both sides as point:count, ours
    /// first: "13:1 6:2 | 15:1 6:5".
    #[command(subcommand)]
    Nardy(NardyCommand),
    /// Grade a typed answer: KIND EXPECTED TYPED, as in `probability 11/36 31%`
    ///
    /// KIND is integer, signed, probability, decimal, odds, move or choice. On standard input the
    /// three are parted by tabs.
    Grade(Case),
    /// Print one generated task, with its key and its known slips, as JSON
    Task(task::TaskCommand),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
}

/// How a command ends. An error goes to standard error, and the status is then 1.
type Outcome = Result<ExitCode, Box<dyn Error>>;

fn main() -> ExitCode {
    let has_no_arguments = std::env::args_os().len() == 1;
    if cfg!(windows) && has_no_arguments {
        return double_click::run();
    }
    match run(Arguments::parse().command) {
        Ok(status) => status,
        Err(error) => {
            eprintln!("tochki: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Outcome {
    match command {
        Command::Serve(command) => command.run(|_| {}),
        Command::Backup { file, data } => data.backup(&file),
        Command::Restore { file, data } => data.restore(&file),
        Command::Recover { name, data } => data.recover(&name),
        Command::Roster { file } => Ok(class_list::run(&file)),
        Command::Check { dir, content } => content::check(dir.or(content).as_deref()),
        Command::New { dir } => content::write_copy(&dir),
        Command::Export(command) => command.run(),
        Command::Completions { shell } => print_completions(shell),
        Command::Dots(command) => command.run(),
        Command::Nardy(command) => command.run(),
        Command::Task(command) => command.run(),
        Command::Grade(case) => case.answer("\t", grade::answer),
    }
}

fn print_completions(shell: clap_complete::Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "tochki", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}

fn warn_if_scriptless() {
    if !assets::has_wasm() {
        eprintln!(
            "tochki: built without the wasm target, so the boards do not move; \
             rebuild with `./dev build`"
        );
    }
}

/// The first `most` bytes of a file.
fn read_at_most(path: &Path, most: usize) -> Result<Vec<u8>, String> {
    let describe = |error: io::Error| format!("cannot read {}: {error}", path.display());
    let file = File::open(path).map_err(describe)?;
    let mut bytes = Vec::new();
    file.take(most as u64)
        .read_to_end(&mut bytes)
        .map_err(describe)?;
    Ok(bytes)
}
