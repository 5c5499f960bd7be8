### Edition 1.
### Words that several pages of the cabinet share.

teachers-task = Своя задача
mark-absent = н
work-genre = { $genre ->
    [homework] Домашняя
    [exam] Контрольная
   *[quiz] Самостоятельная
}
topic-short = { $topic ->
    [data] Таблицы
    [describing] Средние
    [variability] Изменчивость
    [graphs] Графы
    [frequency] Частота
    [spread] Рассеивание
    [sets] Множества
    [outcomes] Вероятность
    [trees] Деревья
    [events] События
    [counting] Комбинаторика
    [geometric] Геометрия
    [bernoulli] Испытания
    [variables] Величины
    [chains] Точки
    [dice] Кости
    [pips] Шаги
    [race] Гонка
   *[shots] Удары
}
