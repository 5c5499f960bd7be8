### Edition 1.
### The bank of tasks and the builder.

builder-title = Банк задач и конструктор работ
builder-description = Задачи по вероятности и статистике для 7–9 классов, ОГЭ и ЕГЭ с ответами и решениями. Соберите из них самостоятельную или контрольную и напечатайте её в нескольких вариантах.
builder-needs-program = Здесь по одной задаче каждого вида. Искать задачи, менять в них числа и собирать работы можно в конструкторе, а ему нужна запущенная программа «Точки и кости»: в этой копии сайта он не работает.
builder-needs-scripts = Задачи можно смотреть и так. Чтобы собрать из них работу, нужен современный браузер с включённым JavaScript.

## The bank

builder-bank = Банк задач
builder-tabs = Разделы банка
builder-tab = { $tab ->
    [oge] ОГЭ
    [ege] ЕГЭ
    [igry] Игры
   *[moi] Мои задачи
}
builder-search = Поиск задач
builder-search-examples = медиана, монета…
builder-find = Найти
builder-found = По запросу «{ $words }»
builder-found-nothing = Таких слов в задачах нет. Попробуйте другое слово, выберите тему или напишите свою задачу.
builder-found-many = Это самые подходящие задачи. Чтобы найти другие, добавьте к запросу ещё одно слово.
builder-search-too-long = В запросе может быть не больше { $most } знаков.
builder-no-own-tasks = Здесь будут ваши задачи из всех черновиков. Чтобы появилась первая, нажмите «Написать свою задачу» на листе работы.
builder-no-bank = Задачи не загрузились. Проверьте связь и нажмите ещё раз.
builder-tasks = { $count } { $count ->
    [one] задача
    [few] задачи
   *[many] задач
}
builder-more = Показать ещё (осталось { $left })
builder-filter = Показать
builder-skill = Вид задач
builder-any-skill = Все виды задач
builder-difficulty = Трудность
builder-any-level = Любая трудность
builder-level-filter = { $level ->
    [1] Лёгкие
    [2] Средние
   *[3] Трудные
}
builder-level = { $level ->
    [1] лёгкая
    [2] средняя
   *[3] трудная
}
builder-card-facts = { $level } · { $minutes } мин
builder-options = Варианты ответа: { $options }
builder-answer = Ответ:
builder-solution = Решение
builder-other-numbers = Другие числа
builder-add = Добавить
builder-added = В работе, №

## The sheet

builder-work = Работа
builder-genre = Вид работы
builder-work-title = Название работы
builder-minutes-label = Время на работу, минут
builder-minutes-unit = мин
builder-less-time = Меньше времени
builder-more-time = Больше времени
builder-variants-label = Число вариантов для печати
builder-variants = { $count } { $count ->
    [one] вариант
    [few] варианта
   *[many] вариантов
}
builder-points-noun = { $points ->
    [one] балл
    [few] балла
   *[many] баллов
}
builder-points-short = { $points } б.
builder-points-label = Баллы за задачу { $number }
builder-estimate = По грубой прикидке — { $taken } мин из { $allowed }{ $room ->
    [0] {""}
    [one] : поместится ещё { $room } задача
    [few] : поместятся ещё { $room } задачи
   *[many] : поместится ещё { $room } задач
}
builder-estimate-over = По грубой прикидке — { $taken } мин из { $allowed }: могут не успеть
builder-empty = Лист пока чистый. Выберите задачу в банке и нажмите «Добавить».
builder-write-own = Написать свою задачу
builder-numbers = Числа в задаче { $number }
builder-own-numbers = у каждого свои числа
builder-as-it-stands = как есть
builder-own-numbers-note = «У каждого свои числа»: ученики и варианты получат ту же задачу с другими числами. Если новых чисел для неё не найдётся, сменится и сюжет.
builder-public-key = Задача будет у всех одна и та же, а ответ к ней любой может найти в банке задач.
builder-redraw = Другие числа в задаче { $number }
builder-move = Переставить задачу { $number }: тяните или нажимайте стрелки
builder-raise = Поднять задачу { $number }
builder-lower = Опустить задачу { $number }
builder-remove = Убрать задачу { $number }
builder-removed = Задача убрана из работы.
builder-undo = Вернуть
builder-change = Изменить
builder-marks = Отметки
builder-no-points = —
builder-least-points = Баллов на «{ $mark }», от
builder-scale-note = Если сумма баллов изменится, границы сдвинутся вместе с ней.
builder-full = В работе может быть не больше { $most } задач.
builder-add-first = Сначала добавьте в работу хотя бы одну задачу.
builder-no-such-lesson = Такого урока нет, или в нём нет задач. Работу можно собрать из банка.

## Round the sheet

builder-set = Задать
builder-print = Напечатать
builder-show = На экран
builder-share = Поделиться
builder-new = Новая работа
builder-open = Открыть
builder-my-works = Мои работы
builder-my-drafts = Мои черновики
builder-close = Закрыть

## Saving

builder-saving = сохраняется…
builder-saved = сохранено
builder-unsaved = не сохранено
builder-retry = Повторить
builder-offline = Не сохранено: нет связи с сервером. Не закрывайте страницу: правки сохранятся, как только связь появится.
builder-server-failed = Не сохранено: сервер не принял правки. Не закрывайте страницу: отправка повторится сама.
builder-no-storage = Не сохранено: хранилище браузера заполнено или отключено. Нажмите «Поделиться» и скачайте работу файлом.
builder-signed-out = Не сохранено: вы вышли из кабинета. Войдите в новой вкладке и вернитесь сюда — правки сохранятся.
builder-conflict = Не сохранено: этот черновик изменили в другой вкладке или на другом компьютере.
builder-keep-mine = Сохранить мою версию отдельно
builder-take-theirs = Открыть ту версию
builder-bad-request = Не сохранено: сервер не смог прочитать правку. Обновите страницу.
builder-too-many-drafts = У одного учителя может быть не больше 300 черновиков. Удалите ненужные на странице «Задачи и работы».

## A guest's drafts

builder-sign-in = Войти
builder-sign-in-title = Чтобы задать работу, войдите в кабинет
builder-sign-in-why = Работа не пропадёт: после входа черновики из этого браузера перейдут в кабинет, вам останется выбрать класс. Печатать и показывать на экране можно и без входа.
builder-guest-drafts = Без входа в кабинет черновики хранятся только в этом браузере. В скобках — число задач.
builder-moving-offer = В этом браузере есть черновики, сделанные без входа в кабинет.
builder-move-drafts = Перенести их в мой кабинет
builder-moving-failed = Не все черновики удалось перенести; они остались в браузере. Проверьте связь и число черновиков в кабинете.

## The list of works

builder-works-title = Задачи и работы
builder-drafts = Черновики
builder-drafts-count = { $count } из { $most } возможных
builder-new-about = Выберите задачи в банке или напишите свои.
builder-from-lesson = Взять за основу готовый урок
builder-untitled = Без названия
builder-draft-facts = { $tasks } · { $minutes } мин · { $date }
builder-copy = Скопировать
builder-copy-title = { $title } (копия)
builder-delete = Удалить
builder-deleted = Черновик «{ $title }» удалён.
builder-lately-deleted = Недавно удалённые
builder-set-works = Задано в этом учебном году
builder-nothing-set = Здесь появятся работы, которые вы зададите классам. Любую из них можно будет скопировать и изменить.
builder-earlier = Более ранние ({ $count })
builder-work-kind = { $kind ->
    [lesson] на уроке
    [homework] на дом
    [test] на время
   *[paper] на бумаге
}
builder-copy-and-change = Скопировать и изменить
builder-left-out = В копию урока { $count ->
    [one] не вошёл { $count } авторский вопрос
    [few] не вошли { $count } авторских вопроса
   *[many] не вошли { $count } авторских вопросов
}: копируются только задачи из банка. Остальное можно добавить кнопкой «Написать свою задачу».
builder-copy-homework = Изменить домашнее задание
