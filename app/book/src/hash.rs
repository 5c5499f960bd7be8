use std::hash::{DefaultHasher, Hash, Hasher};

/// A hash for telling versions apart within one release.
pub fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
