### Edition 1.
### Setting a draft to pupils, printing it and showing it.


## The form.

setting-title = Задать работу
setting-title-by-genre = { $genre } работа
setting-title-by-topic = { $genre } работа: { $topic }
setting-to-builder = К задачам работы
setting-to-work = К работе
setting-how = Как
setting-whom = Кому
setting-terms = Условия
setting-set = Задать
setting-way = { $way ->
    [lesson] Урок за компьютерами
    [homework] Домашнее задание
    [test] Работа на время
   *[paper] На бумаге
}
setting-way-about = { $way ->
    [lesson] Класс решает сейчас, вы видите ход работы
    [homework] Каждый решает в удобное время до срока
    [test] С таймером и без подсказок
   *[paper] Вы печатаете листы и вносите баллы
}
setting-way-button = { $way ->
    [lesson] Начать урок
    [homework] Задать на дом
    [test] Задать на время
   *[paper] Задать на бумаге
}
setting-no-classes = У вас пока нет класса, которому можно задать работу. Черновик сохранён и подождёт.
setting-make-class = Создать класс
setting-whole-class = { $count ->
    [0] список пока пуст
    [one] весь класс, { $count } ученик
    [few] весь класс, { $count } ученика
   *[many] весь класс, { $count } учеников
}
# The page puts the number of ticked pupils in place of «#».
setting-some-pupils = только # из { $count }
setting-choose-pupils = Выбрать учеников
setting-choose-pupils-about = Если никто не отмечен, работу получит весь класс.
setting-lesson-about = Урок начнётся сразу: на следующей странице будет код для входа.
setting-hold-keys = Не показывать решения, пока я их не открою
setting-opens = Открыть (пусто — сразу)
setting-closes = Закрыть
setting-minutes = Минут на работу
setting-test-about = Время у каждого идёт с нажатия «Начать». Отметки ученики увидят, когда вы их утвердите, а решения — когда вы их откроете.
setting-date = Дата в журнале
setting-weight = Вес отметки
setting-weight-value = { $weight ->
    [0] не входит в средний балл
    [1] обычный
    [2] двойной
    [3] тройной
   *[other] × { $weight }
}
setting-zones = Время указано по часам каждого класса.
setting-public-key = { $several ->
    [1] Задачи { $numbers } взяты из банка как есть: их ответы открыты всем на сайте.
   *[0] Задача { $numbers } взята из банка как есть: её ответ открыт всем на сайте.
} Чтобы ответ нельзя было найти, дайте каждому свои числа.
setting-same-for-all = { $several ->
    [1] Задачи { $numbers } у всех одинаковые,
   *[0] Задача { $numbers } у всех одна и та же,
} поэтому те, кто напишет раньше, могут передать решения остальным.
setting-same-for-all-advice = { $way ->
    [lesson] На уроке решение видно, как только задача закрыта.
    [homework] Если работу будет писать кто-то ещё, отметьте «Не показывать решения».
   *[test] Открывайте решения, когда напишут все.
}
setting-tasks-count = { $count ->
    [one] { $count } задача
    [few] { $count } задачи
   *[many] { $count } задач
}
setting-points-count = { $count ->
    [one] { $count } балл
    [few] { $count } балла
   *[many] { $count } баллов
}
setting-minutes-count = { $count ->
    [one] { $count } минута
    [few] { $count } минуты
   *[many] { $count } минут
}
setting-pupils-count = { $count ->
    [one] { $count } ученик
    [few] { $count } ученика
   *[many] { $count } учеников
}
setting-points-short = { $count } { $count ->
    [one] балл
    [few] балла
   *[many] баллов
}

## What stands in the way.

setting-not-ready = Работа ещё не готова
setting-no-tasks = В ней нет ни одной задачи.
setting-not-set = Ничего не задано.
setting-changed = Пока эта страница была открыта, работу изменили. Ничего не задано: посмотрите, что в работе теперь, и нажмите кнопку ещё раз.
setting-nobody = Отметьте, кому задать работу.
setting-choice-gone = Кого-то из отмеченных уже нет в списках. Ничего не задано: проверьте, кто отмечен, и нажмите кнопку ещё раз.
setting-class-archived = Класс в архиве, и задать ему новую работу нельзя.
setting-bad-minutes = Время на работу — целое число минут от 1 до 240.
setting-bad-opening = Укажите, когда открыть работу: дату и время в пределах года. Если оставить поле пустым, она откроется сразу.
setting-short-window = Работа закроется раньше, чем ученики успеют её написать. Закройте её позже или дайте меньше минут.
setting-bad-date = Дата в журнале может отличаться от сегодняшней не больше чем на год.
setting-no-variants-left = Новых вариантов у этой работы больше нет. Задайте её на дом или на время.

## What has been set.

setting-done = Работа задана.
setting-all-works = Все работы
setting-everybody = Весь класс
setting-until = до { $moment }
setting-code = Код работы
setting-open = Открыть работу
setting-print = Напечатать
setting-enter-points = Внести баллы

## A catch-up or a retake.

setting-make-up-title = Отработка или пересдача
setting-make-up-name = Отработка: { $title }
setting-make-up-about = В задачах из банка будут новые числа. Отметка попадёт в столбец исходной работы; считаться будет лучшая. Пересдача тоже получит название «Отработка».
setting-make-up-paper = Листы будут именными, с вариантами, которых в этом классе ещё не писали.
setting-missed = не сдано
setting-making-up = уже задано
setting-with-chapters = { $several ->
    [1] Вместе с работой ученик получит главы:
   *[0] Вместе с работой ученик получит главу:
}
setting-read-first = Прочитайте главу «{ $title }»: { $address }

## Printing.

setting-print-title = Печать работы
setting-sheets-and-keys = Листы и ответы
setting-only-sheets = Только листы
setting-only-keys = Только ответы
setting-per-page = На странице
setting-one-to-a-page = Один лист
setting-two-to-a-page = Два коротких
setting-with-solutions = С решениями
setting-apply = Показать
setting-to-named = Именные листы
setting-to-variants = По вариантам
setting-no-sheets = Печатать нечего: в списке нет учеников, которым задана эта работа.
setting-least-for-mark = «{ $mark }» — от { $least } б.
setting-circle = Обведите ответ:
setting-keys-of = Ответы: { $title }
setting-solutions = Решения
setting-answer-is = Ответ: { $answer }
setting-marked-by-teacher = проверяет учитель
setting-making = Готовим задачи…
setting-making-sheet = Готовим листы: { $number } из { $count }…
setting-batch-progress = Сколько готово
setting-batch-next = Продолжить
setting-batch-failed = Сервер не ответил. Проверьте связь и нажмите «Продолжить».
setting-guest-needs-scripts = Работа хранится в вашем браузере, и без JavaScript её не прочитать.
setting-guest-draft-missing = В этом браузере такой работы нет. Она хранится там, где её составили; чтобы перенести её, нажмите там «Поделиться».

## The projector.

setting-show-title = Задачи на проекторе
setting-slides-help = A показывает ответ, S — решение.
setting-one-variant = Один вариант
setting-two-variants = Два варианта
setting-task-number = Задача { $number }
setting-answer = Ответ
setting-solution = Решение
