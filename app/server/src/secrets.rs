//! Random codes, and what is kept of them.

use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

pub(crate) const WORK_CODE_DIGITS: usize = 6;
const CARD_DIGITS: usize = 8;
/// A digit more or less does not turn one kind of code into another.
pub(crate) const CLASS_CODE_DIGITS: usize = 10;
/// No code is longer, however it is typed.
pub(crate) const LONGEST_TYPED_CODE: usize = 40;

/// From the system. What need not be secret comes from `app.chance` instead.
pub(crate) fn random() -> u64 {
    getrandom::u64().expect("the system has a source of randomness")
}

/// With no zero first, which a spreadsheet or a child would drop.
fn digits(count: usize) -> String {
    let least = 10u64.pow(count as u32 - 1);
    (least + random() % (9 * least)).to_string()
}

pub(crate) fn work_code() -> String {
    digits(WORK_CODE_DIGITS)
}

pub(crate) fn class_code() -> String {
    digits(CLASS_CODE_DIGITS)
}

pub(crate) fn card() -> String {
    digits(CARD_DIGITS)
}

/// Twenty digits in groups, so that the keyboard's layout cannot matter.
pub(crate) fn readable_code() -> String {
    let groups: Vec<String> = (0..5).map(|_| digits(4)).collect();
    groups.join("-")
}

pub(crate) fn token() -> String {
    format!("{:016x}{:016x}", random(), random())
}

/// A code as people type it, with spaces and dashes anywhere.
pub(crate) fn only_digits(typed: &str) -> String {
    typed
        .chars()
        .filter(char::is_ascii_digit)
        .take(LONGEST_TYPED_CODE)
        .collect()
}

pub(crate) fn digest(text: impl AsRef<[u8]>) -> Vec<u8> {
    Sha256::digest(text).to_vec()
}

/// A number that only one who knows the text can work out.
pub(crate) fn number_from(text: &str) -> u64 {
    let mut first_bytes = [0; 8];
    first_bytes.copy_from_slice(&digest(text)[..8]);
    u64::from_be_bytes(first_bytes)
}

/// Keyboards differ in how they compose «й» and «ё».
fn normalised(password: &str) -> String {
    password.nfc().collect()
}

pub(crate) fn hash(password: &str) -> Result<String, argon2::password_hash::Error> {
    Ok(Argon2::default()
        .hash_password(normalised(password).as_bytes())?
        .to_string())
}

pub(crate) fn verify(password: &str, hash: &str) -> bool {
    let Ok(hash) = PasswordHash::new(hash) else {
        return false;
    };
    Argon2::default()
        .verify_password(normalised(password).as_bytes(), &hash)
        .is_ok()
}
