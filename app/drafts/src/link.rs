//! A draft inside a link: its file, compressed, after `#`. No server keeps anything for it.

use std::io::{Read, Write};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};

use crate::{
    BadDraft, Draft, LARGEST_DRAFT,
    file::{File, read_file},
};

/// With its address, it still fits in one message of a messenger, which is 4096 characters.
pub const LONGEST_LINK: usize = 4000;
const PREFIX: &str = "#rabota=";
/// Base64 writes three bytes as four letters.
const GROUP_BYTES: usize = 3;
const GROUP_LETTERS: usize = 4;
/// What a browser or a messenger may have escaped.
const ESCAPES: [(&str, &str); 5] = [
    ("%23", "#"),
    ("%3D", "="),
    ("%20", ""),
    ("%0A", ""),
    ("%0D", ""),
];

impl Draft {
    /// The link from `#` on. `None` if it would be longer than [`LONGEST_LINK`].
    pub fn to_link_fragment(&self) -> Option<String> {
        let json = serde_json::to_vec(&File::of(self)).ok()?;
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(&json).ok()?;
        let mut packed = encoder.finish().ok()?;
        // Zeros end the link in a letter: a messenger would leave a final `-` or `_` out of it.
        packed.resize((packed.len() + 1).next_multiple_of(GROUP_BYTES), 0);
        let fragment = format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(packed));
        (fragment.len() <= LONGEST_LINK).then_some(fragment)
    }
}

/// The link may be broken into lines and have words around it.
pub(crate) fn read(text: &str) -> Result<Draft, BadDraft> {
    let mut joined: String = text.chars().filter(|&sign| !is_line_break(sign)).collect();
    for (escape, sign) in ESCAPES {
        joined = joined.replace(escape, sign);
    }
    let Some((_, rest)) = joined.split_once(PREFIX) else {
        return Err(if joined.starts_with("http") {
            BadDraft::ForeignLink
        } else {
            BadDraft::Foreign
        });
    };
    match read_file(&unpack(rest)?) {
        Err(BadDraft::CutOff | BadDraft::DamagedLine(_) | BadDraft::Foreign) => {
            Err(BadDraft::DamagedLink)
        }
        outcome => outcome,
    }
}

/// With what a letter's quoting and a messenger's wrapping put there.
fn is_line_break(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, '>' | '\u{ad}' | '\u{200b}')
}

/// The compressed stream knows its own end, so letters that follow the link do no harm.
fn unpack(text: &str) -> Result<String, BadDraft> {
    let is_base64 = |sign: &u8| sign.is_ascii_alphanumeric() || matches!(sign, b'-' | b'_');
    let mut letters: Vec<u8> = text.bytes().take_while(is_base64).collect();
    letters.truncate(letters.len() - letters.len() % GROUP_LETTERS);
    let packed = URL_SAFE_NO_PAD
        .decode(letters)
        .map_err(|_| BadDraft::DamagedLink)?;

    let mut unpacked = Vec::new();
    ZlibDecoder::new(packed.as_slice())
        .take(LARGEST_DRAFT as u64 + 1)
        .read_to_end(&mut unpacked)
        .map_err(|_| BadDraft::DamagedLink)?;
    if unpacked.len() > LARGEST_DRAFT {
        return Err(BadDraft::TooLarge);
    }
    String::from_utf8(unpacked).map_err(|_| BadDraft::DamagedLink)
}
