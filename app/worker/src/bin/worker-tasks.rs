fn main() {
    worker::serve(jobs::JobList::TASKS);
}
