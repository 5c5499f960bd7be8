//! The protocol of the line commands: one case a line in, one JSON object a line out.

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

enum Line {
    Text(String),
    TooLong,
    NotUtf8,
}

impl Case {
    /// Prints the answer to each case, and fails if any of them is an error.
    /// `separator` joins the arguments into the line that they stand for.
    pub(crate) fn answer(self, separator: &str, answer: impl Fn(&str) -> Answer) -> Outcome {
        if self.case.is_empty() {
            return answer_standard_input(answer);
        }
        let reply = to_reply(answer(&self.case.join(separator)));
        print_reply(&reply)?;
        Ok(if is_error(&reply) {
            ExitCode::FAILURE
        } else {
            ExitCode::SUCCESS
        })
    }
}

fn answer_standard_input(answer: impl Fn(&str) -> Answer) -> Outcome {
    // Windows tools write a byte order mark, and PowerShell writes UTF-16.
    let decoded = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(io::stdin());
    let mut input = io::BufReader::new(decoded);
    let mut status = ExitCode::SUCCESS;
    while let Some(line) = read_line(&mut input)? {
        let reply = match line {
            Line::Text(text) => to_reply(answer(&text)),
            Line::TooLong => error_reply("the line is longer than 64 kB"),
            Line::NotUtf8 => error_reply("the line is not UTF-8 text"),
        };
        if is_error(&reply) {
            status = ExitCode::FAILURE;
        }
        if print_reply(&reply)? == Output::Closed {
            break;
        }
    }
    Ok(status)
}

/// `None` at the end of the input.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    let mut limited = input.by_ref().take(LONGEST_LINE as u64 + 1);
    limited.read_until(b'\n', &mut bytes)?;
    if bytes.is_empty() {
        return Ok(None);
    }
    if bytes.ends_with(b"\n") {
        bytes.pop();
    } else if bytes.len() > LONGEST_LINE {
        input.skip_until(b'\n')?;
        return Ok(Some(Line::TooLong));
    }
    if bytes.ends_with(b"\r") {
        bytes.pop();
    }
    match String::from_utf8(bytes) {
        Ok(text) => Ok(Some(Line::Text(text))),
        Err(_) => Ok(Some(Line::NotUtf8)),
    }
}

fn to_reply(answer: Answer) -> Value {
    answer.unwrap_or_else(|error| error_reply(&error.to_string()))
}

pub(crate) fn error_reply(cause: &str) -> Value {
    json!({ "error": cause })
}

fn is_error(reply: &Value) -> bool {
    reply.get("error").is_some()
}

/// Whether anyone still reads standard output. A reader such as `head` may leave, which is no
/// error.
#[derive(PartialEq)]
pub(crate) enum Output {
    Open,
    Closed,
}

pub(crate) fn print_reply(reply: &Value) -> io::Result<Output> {
    match write_line(reply) {
        Ok(()) => Ok(Output::Open),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(Output::Closed),
        Err(error) => Err(error),
    }
}

/// Flushes, since the other side may wait for this reply before it sends the next case.
fn write_line(reply: &Value) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(format!("{reply}\n").as_bytes())?;
    output.flush()
}
