fn main() {
    worker::serve(jobs::JobList::NARDY);
}
