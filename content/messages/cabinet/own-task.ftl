### Edition 1.
### A teacher's own task, and a work as a file or a link.

