fn main() {
    // A release embeds the content, and `include_dir!` does not notice a new file by itself.
    if std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rerun-if-changed=../../content");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
