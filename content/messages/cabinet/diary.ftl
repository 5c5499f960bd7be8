### Edition 1.
### A pupil's own page.

