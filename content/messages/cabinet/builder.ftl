### Edition 1.
### The bank of tasks and the builder.

