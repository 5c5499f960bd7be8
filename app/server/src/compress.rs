//! Shared with the build script, which compresses the assets.

use std::io::{self, Write};

use flate2::{Compression, write::GzEncoder};

pub(crate) fn gzip(bytes: &[u8], level: u32) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::new(level));
    encoder.write_all(bytes)?;
    encoder.finish()
}

pub(crate) fn brotli(mut bytes: &[u8], quality: i32) -> io::Result<Vec<u8>> {
    // A window no larger than the input keeps the encoder's tables small.
    let lgwin = bytes.len().next_power_of_two().ilog2().clamp(16, 22) as i32;
    let mut packed = Vec::new();
    brotli::BrotliCompress(
        &mut bytes,
        &mut packed,
        &brotli::enc::BrotliEncoderParams {
            quality,
            lgwin,
            ..Default::default()
        },
    )?;
    Ok(packed)
}
