### Edition 1.
### A class's journal.

