//! `tochki roster`.

use std::{error::Error, path::Path, process::ExitCode};

use roster::Roster;
use serde_json::json;

use crate::lines::error_reply;

pub(crate) fn run(file: &Path) -> ExitCode {
    match read_list(file) {
        Ok(list) => {
            let reply = json!({ "names": list.names, "dropped": list.dropped });
            println!("{reply}");
            ExitCode::SUCCESS
        }
        Err(cause) => {
            println!("{}", error_reply(&cause.to_string()));
            ExitCode::FAILURE
        }
    }
}

fn read_list(file: &Path) -> Result<Roster, Box<dyn Error>> {
    // One byte too many is enough for a refusal.
    let bytes = crate::read_at_most(file, roster::LARGEST_FILE + 1)?;
    Ok(roster::read(&bytes)?)
}
