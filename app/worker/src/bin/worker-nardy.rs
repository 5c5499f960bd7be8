fn main() {
    #[cfg(target_arch = "wasm32")]
    worker::serve(jobs::JobList::NARDY);
}
