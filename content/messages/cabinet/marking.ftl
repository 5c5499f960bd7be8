### Edition 1.
### Points that the teacher gives, and the mistakes that a class makes.

marking-options = Варианты ответа: { $options }
marking-key = Ответ:
mistakes-answered = Ответ ученика:
mistakes-right = верно:
