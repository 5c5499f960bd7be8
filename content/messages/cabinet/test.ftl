### Edition 1.
### A timed test, on the teacher's side.

