### Edition 1.
### Points that the teacher gives, and the mistakes that a class makes.

