//! The start with no arguments on Windows: a classroom's server, with every word in Russian.

use std::{error::Error, io, panic, process::ExitCode};

use i18n::t;
use server::{Ready, ServeError};
use store::FileError;

use crate::serve::Serve;

pub(crate) fn run() -> ExitCode {
    let outcome = panic::catch_unwind(|| Serve::for_classroom().run(open_browser));
    let error: Box<dyn Error> = match outcome {
        Ok(Ok(status)) => return status,
        Ok(Err(error)) => error,
        Err(_) => "panic".into(),
    };
    book::built_in_messages().make_current();
    println!("{}", t!("console-failed", cause = cause_name(&*error)));
    println!("{}", t!("console-details", details = error.to_string()));
    println!("{}", t!("console-close"));
    // The window closes with the program, so wait for Enter.
    let _ = io::stdin().read_line(&mut String::new());
    ExitCode::FAILURE
}

fn open_browser(ready: &Ready) {
    println!("{}", t!("console-keep-open"));
    // The address is on screen if no browser opens.
    let _ = open::that_detached(&ready.cabinet);
}

/// What the message `console-failed` chooses its advice by.
fn cause_name(error: &(dyn Error + 'static)) -> &'static str {
    if let Some(error) = error.downcast_ref::<FileError>() {
        return match error {
            FileError::InUse(_) => "running",
            FileError::Newer(_) => "newer",
            FileError::Damaged(..) => "damaged",
            _ => "folder",
        };
    }
    match error.downcast_ref::<ServeError>() {
        Some(ServeError::Busy(_)) => "busy",
        Some(ServeError::Address(..)) => "network",
        _ => "other",
    }
}
