//! The tightest compression, which is too slow to leave to the server.

use std::{fs, path::Path};

use crate::{Fallible, file_names};

/// Fills `gzip` and `brotli` from `plain`, all inside `folder`.
pub(crate) fn compress_all(folder: &Path) -> Fallible<()> {
    compress_with(gzip, folder, "gzip")?;
    // The encoder is slow to compile and to run, and only a release gains by it.
    #[cfg(not(debug_assertions))]
    compress_with(brotli, folder, "brotli")?;
    Ok(())
}

fn compress_with(
    encode: fn(&[u8]) -> Fallible<Vec<u8>>,
    folder: &Path,
    encoding: &str,
) -> Fallible<()> {
    fs::create_dir(folder.join(encoding))?;
    for name in file_names(&folder.join("plain"))? {
        let plain = fs::read(folder.join("plain").join(&name))?;
        fs::write(folder.join(encoding).join(&name), encode(&plain)?)?;
    }
    Ok(())
}

/// A classroom's plain HTTP gets no brotli, so gzip is worth Zopfli's time.
fn gzip(plain: &[u8]) -> Fallible<Vec<u8>> {
    let options = zopfli::Options {
        iteration_count: 1.try_into()?,
        ..Default::default()
    };
    let mut packed = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, plain, &mut packed)?;
    Ok(packed)
}

#[cfg(not(debug_assertions))]
fn brotli(mut plain: &[u8]) -> Fallible<Vec<u8>> {
    let tightest = brotli::enc::BrotliEncoderParams::default();
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut plain, &mut packed, &tightest)?;
    Ok(packed)
}
