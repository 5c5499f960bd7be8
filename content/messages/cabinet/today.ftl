### Edition 1.
### The cabinet's first screen.

