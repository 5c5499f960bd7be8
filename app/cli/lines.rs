//! The protocol of the line commands.

use std::{
    error::Error,
    io::{self, BufRead, Read, Write},
    process::ExitCode,
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde_json::{Value, json};

use crate::Outcome;

const LONGEST_LINE: usize = 64 * 1024;

pub(crate) type Answer = Result<Value, Box<dyn Error>>;

#[derive(clap::Args)]
pub(crate) struct Case {
    /// The words of one case; with none, cases are read from standard input, one a line
    #[arg(allow_negative_numbers = true, value_name = "WORD")]
    case: Vec<String>,
}

impl Case {
    /// `separator` joins the arguments into the line that they stand for.
    pub(crate) fn answer(self, separator: &str, mut answer: impl FnMut(&str) -> Answer) -> Outcome {
        let cases: Box<dyn Iterator<Item = io::Result<Result<String, &str>>>> =
            if self.case.is_empty() {
                // Windows tools write a byte order mark, and PowerShell writes UTF-16.
                let mut input = io::BufReader::new(
                    DecodeReaderBytesBuilder::new()
                        .utf8_passthru(true)
                        .strip_bom(true)
                        .build(io::stdin()),
                );
                Box::new(std::iter::from_fn(move || {
                    read_line(&mut input).transpose()
                }))
            } else {
                Box::new([Ok(Ok(self.case.join(separator)))].into_iter())
            };
        let (mut output, mut status) = (io::stdout().lock(), ExitCode::SUCCESS);
        for case in cases {
            let reply = case?.map_err(Into::into).and_then(|line| answer(&line));
            let reply = reply.unwrap_or_else(|error| json!({ "error": error.to_string() }));
            if reply.get("error").is_some() {
                status = ExitCode::FAILURE;
            }
            match output
                .write_all(format!("{reply}\n").as_bytes())
                .and_then(|()| output.flush())
            {
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
                written => written?,
            }
        }
        Ok(status)
    }
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, &'static str>>> {
    let mut line = Vec::new();
    if input
        .take(LONGEST_LINE as u64 + 1)
        .read_until(b'\n', &mut line)?
        == 0
    {
        return Ok(None);
    }
    if line.pop_if(|last| *last == b'\n').is_none() && line.len() > LONGEST_LINE {
        input.skip_until(b'\n')?;
        return Ok(Some(Err("the line is longer than 64 kB")));
    }
    line.pop_if(|last| *last == b'\r');
    Ok(Some(
        String::from_utf8(line).map_err(|_| "the line is not UTF-8 text"),
    ))
}
