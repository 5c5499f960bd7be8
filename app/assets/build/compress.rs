//! The tightest compression, which is too slow to leave to the server.

use std::{env, fs, path::Path};

use brotli::enc::BrotliEncoderParams;

use crate::{Fallible, file_names};

/// Fills `gzip` and `brotli` from `plain`, all inside `folder`.
pub(crate) fn compress_all(folder: &Path) -> Fallible<()> {
    fs::create_dir(folder.join("gzip"))?;
    fs::create_dir(folder.join("brotli"))?;
    for name in file_names(&folder.join("plain"))? {
        let plain = fs::read(folder.join("plain").join(&name))?;
        fs::write(folder.join("gzip").join(&name), gzip(&plain)?)?;
        fs::write(folder.join("brotli").join(&name), brotli(&plain)?)?;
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

fn brotli(mut plain: &[u8]) -> Fallible<Vec<u8>> {
    // Only a release has an optimised encoder, and no budget counts these bytes.
    let is_release = env::var("PROFILE")? == "release";
    let parameters = BrotliEncoderParams {
        quality: if is_release { 11 } else { 2 },
        ..Default::default()
    };
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut plain, &mut packed, &parameters)?;
    Ok(packed)
}
