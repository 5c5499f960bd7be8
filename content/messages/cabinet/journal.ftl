### Edition 1.
### A class's journal.

journal-term = { $term ->
    [ch1] I четверть
    [ch2] II четверть
    [ch3] III четверть
    [ch4] IV четверть
    [pg1] I полугодие
    [pg2] II полугодие
   *[god] Год
}
journal-school-year = { $year } учебный год
journal-unrated = н/а

## Above the grid.

journal-of-class = Журнал { $class }
journal-other-class = Другой класс
journal-to-class = Страница класса
journal-terms = Учебные периоды
journal-term-short = { $term ->
    [ch1] I
    [ch2] II
    [ch3] III
    [ch4] IV
    [pg1] I полуг.
    [pg2] II полуг.
   *[god] Год
}
journal-add-column = Столбец
journal-downloads = Скачать
journal-term-file = { $term ->
    [quarter] Эта четверть
    [half] Это полугодие
   *[year] Итоги года
}, { $kind }
journal-whole-file = Все работы с баллами, { $kind }
journal-give-marks = Выставить за { $term ->
    [quarter] четверть
    [half] полугодие
   *[year] год
}
journal-fallback = { $present } пока без работ, поэтому показан прошлый период: { $shown }.
journal-to-present = { $term ->
    [half] К текущему полугодию
   *[quarter] К текущей четверти
}

## The conclusion.

journal-no-pupils = В классе пока нет учеников.
journal-no-pupils-advice = Вставьте список, и здесь появятся строки журнала.
journal-add-pupils = Добавить учеников
journal-empty = { $term ->
    [quarter] В этой четверти
    [half] В этом полугодии
   *[year] В этом году
} отметок пока нет.
journal-empty-advice = Каждая заданная работа сама станет столбцом. Для устных ответов есть кнопка «Столбец».
journal-to-earlier = Прошлые работы: { $span }
journal-make-work = Составить работу
journal-weakest = Слабее всего — «{ $topic }».
journal-weak-pupils = У { $count } { $count ->
    [one] ученика
   *[other] учеников
} меньше половины баллов.
journal-set-revision = { $count ->
    [1] Задать повторение
   *[other] Задать им повторение
}
journal-no-weak = Слабых тем нет.
journal-no-weak-advice = Все, кто решал задачи, набрали в каждой теме хотя бы половину баллов.
journal-mistakes = Частые ошибки

## The grid.

journal-kind-short = { $kind ->
    [homework] ДЗ
    [quiz] СР
    [exam] КР
    [oral] устно
   *[lesson] урок
}
journal-kind = { $kind ->
    [homework] домашняя
    [quiz] самостоятельная
    [exam] контрольная
    [oral] устно
   *[lesson] урок
}
journal-month = { $month ->
    [1] янв
    [2] фев
    [3] мар
    [4] апр
    [5] май
    [6] июн
    [7] июл
    [8] авг
    [9] сен
    [10] окт
    [11] ноя
   *[12] дек
}
journal-topic-tiny = { $topic ->
    [data] Табл.
    [describing] Средн.
    [variability] Изменч.
    [graphs] Графы
    [frequency] Част.
    [spread] Рассеив.
    [sets] Множ.
    [outcomes] Вер.
    [trees] Дерев.
    [events] Событ.
    [counting] Комб.
    [geometric] Геом.
    [bernoulli] Испыт.
    [variables] Велич.
    [chains] Точки
    [dice] Кости
    [pips] Шаги
    [race] Гонка
   *[shots] Удары
}
journal-column-about = { $title } · { $date }, { $kind }{ $weight ->
    [0] , не входит в средний балл
    [1] {""}
   *[other] , вес { $weight }
}
journal-brought = из прежнего класса
journal-no-topic = Без темы
journal-summary = { $term ->
    [quarter] Четверть
    [half] Полугодие
   *[year] Год
}
journal-mean = средний балл
journal-proposed = выходит
journal-confirmed = итог
journal-map = { $count ->
    [1] Тема, %
    [2] Темы, %
   *[other] Карта тем, % баллов
}
journal-whole-class = Весь класс
journal-either = { $lower } или { $upper }
journal-share = Баллы: { $earned } из { $possible }
journal-blank = пусто
journal-absence = пропуск
journal-not-set = не задано
journal-unapproved = ещё не утверждена
journal-begun = решено или внесено не всё
journal-unread = ждёт проверки
journal-changed = исправлена
journal-outdated = средний балл изменился после выставления
journal-scant = { $term ->
    [year] выставлены не все периоды
   *[other] меньше трёх отметок
}
journal-kinds-note = ДЗ — домашняя, СР — самостоятельная, КР — контрольная; ×2 — отметка считается дважды.
journal-keys = С клавиатуры: стрелки — по клеткам, 2–5 и «н» — поставить, Delete — стереть, Enter — подробнее.
journal-year-note = Годовая отметка складывается из отметок, выставленных за четверти или полугодия. Карта тем — за весь год.

## A cell.

journal-cell-now = Сейчас в клетке: { $entry }.
journal-clear = Стереть
journal-close = Закрыть
journal-answers = Ответы
journal-make-up-answers = Ответы в отработке
journal-brought-answers = Ответы (из класса { $class })
journal-no-answers = Ничего не сдано
journal-to-marking = Проверить
journal-to-approval = Утвердить отметки
journal-history = История
journal-make-up = Отработка
journal-set-again = Задать эту работу
journal-saved = Сохранено
journal-unreachable = Отметки в красной рамке пока не сохранены: сервер не отвечает или не смог их записать. Не закрывайте вкладку, отправка повторится сама.
journal-stale = Журнал не обновился: сервер не отвечает. Пробуем снова.
journal-signed-out = Нужно снова войти. Потом вернитесь сюда: отметки в красной рамке отправятся сами.
journal-sign-in = Войти в новой вкладке
journal-understood = Понятно
journal-problem-not-set = Этому ученику работа не задавалась.
journal-problem-handed-in = За эту работу есть ответы или баллы, поэтому «н» поставить нельзя.
journal-problem-computed = Эта отметка посчитана по баллам. Стереть её нельзя, но можно поставить другую.
journal-problem-outranked = Из отметок за работу и её отработки считается лучшая, а среди них есть более высокая. Изменить её можно на странице ответов.

## A column.

journal-new-column = Новый столбец
journal-new-column-advice = Для устных ответов, тетрадей и пропусков. Отметки ставятся прямо в клетках.
journal-oral-title = Устный ответ
journal-column-title = Название
journal-column-date = Дата
journal-column-topic = Тема
journal-weight = Вес
journal-weight-choice = { $weight ->
    [0] 0 — не входит в средний балл
    [1] 1 — обычный
    [2] 2 — двойной
    [3] 3 — тройной
   *[other] { $weight }
}
journal-add-column-button = Добавить столбец
journal-save = Сохранить
journal-open-work = Открыть работу
journal-enter-points = Внести баллы
journal-erase-column = Удалить столбец
journal-erase-question = Удалить столбец со всеми отметками и их историей? Вернуть их будет нельзя.
journal-erase-answer = Да, удалить
journal-problem-title = Название столбца — от 1 до 100 знаков.
journal-problem-date = Проверьте дату: подойдёт день за последние двадцать лет или до конца следующего учебного года.
journal-problem-weight = Вес — целое число от 0 до 5.
journal-problem-archived = Класс в архиве, поэтому новых столбцов в его журнале не будет.

## Terms and their marks.

journal-calendar = Четверти и полугодия
journal-calendar-advice = Работа попадает в период по своей дате. Границы периодов у класса одни на все учебные годы. Если сменить четверти на полугодия или наоборот, выставленные отметки сохранятся.
journal-division = Год делится на
journal-quarters = четверти
journal-halves = полугодия
journal-second-start = Начало II четверти
journal-third-start = Начало III четверти и II полугодия
journal-fourth-start = Начало IV четверти
journal-problem-first-days = Три даты должны идти по порядку внутри одного учебного года, со 2 августа по 31 июля. 29 февраля не подходит: оно бывает не каждый год.
journal-term-marks = Отметки за { $term ->
    [quarter] четверть
    [half] полугодие
   *[year] год
}
journal-term-lead = { $class }, { $span }. { $count ->
    [0] Отметка выбрана у всех.
    [one] У { $count } ученика отметка не выбрана: решать вам.
   *[other] У { $count } учеников отметка не выбрана: решать вам.
}
journal-term-advice = Предложены отметки по { $term ->
    [year] итогам четвертей или полугодий
   *[other] среднему баллу
}. Измените любую; прочерк оставит ученика пока без отметки.
journal-confirm-marks = Выставить отметки
journal-back = В журнал
journal-no-marks = отметок нет
journal-no-grade = пока без отметки
journal-comes-to = выходит { $mark }
journal-given = выставлено «{ $mark }» { $date }
journal-taken-back = снято { $date }
journal-export-mean = Средний балл
journal-export-proposed = Выходит
journal-export-confirmed = Выставлено

## A pupil's panel, and the sheet for parents.

journal-panel-about = { $class } · { $count ->
    [0] без пропусков
    [one] { $count } пропуск
    [few] { $count } пропуска
   *[many] { $count } пропусков
}
journal-previous = Предыдущий ученик
journal-next = Следующий ученик
journal-figure-confirmed = выставлено за { $term ->
    [quarter] четверть
    [half] полугодие
   *[year] год
}
journal-figure-proposed = выходит за { $term ->
    [quarter] четверть
    [half] полугодие
   *[year] год
}
journal-no-marks-yet = Отметок пока нет.
journal-chart = Отметки по порядку: { $marks }
journal-topics = Темы
journal-common-mistake = { $times ->
    [1] Была ошибка
    [few] Частая ошибка · { $times } раза
   *[other] Частая ошибка · { $times } раз
}
journal-if-rewrites = Если перепишет работу «{ $title }» на «{ $mark }», средний балл станет
journal-set-retake = Задать пересдачу
journal-missed = Пропущена работа «{ $title }».
journal-set-catch-up = Задать отработку
journal-transfer = Перевести в другой класс
journal-report = Листок для родителей
journal-reports = Листки для родителей, весь класс
journal-print = Напечатать
journal-report-about = { $class } · { $span } · по состоянию на { $date }
journal-marks = Отметки
journal-report-note = ДЗ — домашняя, СР — самостоятельная, КР — контрольная, «н» — пропуск. Отметки с весом (×2 или подчёркнутые) считаются несколько раз.
journal-advice = Что поможет
journal-revise = Стоит повторить { $count ->
    [1] тему
   *[other] темы
} { $topics }: набрано меньше половины баллов.
journal-teacher-signs = Подпись учителя
journal-parent-signs = Подпись родителя
