fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if cfg!(feature = "embed") {
        // `rust-embed` does not notice a new file by itself.
        println!("cargo::rerun-if-changed=../../content");
    }
}
