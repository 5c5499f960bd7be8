//! Random codes, and what is kept of them.

use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

pub(crate) fn random() -> u64 {
    getrandom::u64().expect("the system has a source of randomness")
}

/// With no zero first, which a spreadsheet or a child would drop.
fn digits(count: u32) -> String {
    let least = 10u64.pow(count - 1);
    (least + random() % (9 * least)).to_string()
}

pub(crate) fn work_code() -> String {
    digits(6)
}

pub(crate) fn card() -> String {
    digits(8)
}

/// Twenty digits in groups, so that the keyboard's layout cannot matter.
pub(crate) fn readable_code() -> String {
    [(); 5].map(|()| digits(4)).join("-")
}

pub(crate) fn token() -> String {
    format!("{:016x}{:016x}", random(), random())
}

/// A code as people type it, with spaces and dashes anywhere.
pub(crate) fn only_digits(typed: &str) -> String {
    typed
        .chars()
        .filter(char::is_ascii_digit)
        .take(40)
        .collect()
}

pub(crate) fn digest(text: &str) -> Vec<u8> {
    Sha256::digest(text).to_vec()
}

pub(crate) fn hash(password: &str) -> Result<String, argon2::password_hash::Error> {
    Ok(Argon2::default()
        .hash_password(password.nfc().collect::<String>().as_bytes())?
        .to_string())
}

pub(crate) fn verify(password: &str, hash: &str) -> bool {
    PasswordHash::new(hash).is_ok_and(|hash| {
        Argon2::default()
            .verify_password(password.nfc().collect::<String>().as_bytes(), &hash)
            .is_ok()
    })
}
