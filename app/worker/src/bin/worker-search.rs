fn main() {
    worker::serve(jobs::JobList::SEARCH);
}
