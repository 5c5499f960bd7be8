### Edition 1.
### The turn of the school year.

