fn main() {
    worker::serve(jobs::JobList::DOTS);
}
