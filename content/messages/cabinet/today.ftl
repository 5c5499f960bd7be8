### Edition 1.
### The cabinet's first screen.

bar-title = Разделы кабинета
bar-today = Сегодня
bar-classes = Классы
bar-lessons = Уроки
bar-works = Задачи и работы
bar-journal = Журнал
bar-server = Регистрация и копии
