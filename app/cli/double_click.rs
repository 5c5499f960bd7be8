//! The start with no arguments on Windows: a classroom's server, with every word in Russian.

use std::{error::Error, io, panic, process::ExitCode};

use i18n::t;
use server::ServeError;
use store::FileError;

use crate::serve::Serve;

fn cause(error: &(dyn Error + 'static)) -> &'static str {
    match (error.downcast_ref(), error.downcast_ref()) {
        (Some(ServeError::Busy(_)), _) => "busy",
        (Some(ServeError::Address(..)), _) => "network",
        (_, Some(FileError::InUse(_))) => "running",
        (_, Some(FileError::Newer(_))) => "newer",
        (_, Some(FileError::Damaged(..))) => "damaged",
        (_, Some(_)) => "folder",
        _ => "other",
    }
}

pub(crate) fn run() -> ExitCode {
    let serve = || {
        Serve::for_classroom().run(|ready| {
            println!("{}", t!("console-keep-open"));
            // The address is on screen if no browser opens.
            let _ = open::that_detached(&ready.cabinet);
        })
    };
    let error = match panic::catch_unwind(serve) {
        Ok(Ok(status)) => return status,
        Ok(Err(error)) => error,
        Err(_) => "panic".into(),
    };
    book::built_in_messages().make_current();
    println!("{}", t!("console-failed", cause = cause(&*error)));
    println!(
        "{}\n{}",
        t!("console-details", details = error.to_string()),
        t!("console-close")
    );
    // The window closes with the program.
    let _ = io::stdin().read_line(&mut String::new());
    ExitCode::FAILURE
}
