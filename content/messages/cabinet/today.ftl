### Edition 1.
### The cabinet's first screen.

bar-title = Разделы кабинета
bar-today = Сегодня
bar-classes = Классы
bar-lessons = Уроки
bar-works = Задачи и работы
bar-journal = Журнал
bar-server = Регистрация и копии

## The day

today-greeting = { $time ->
    [morning] Доброе утро
    [evening] Добрый вечер
    [night] Здравствуйте
   *[day] Добрый день
}, { $name }
today-weekday = { $day ->
    [0] Понедельник
    [1] Вторник
    [2] Среда
    [3] Четверг
    [4] Пятница
    [5] Суббота
   *[6] Воскресенье
}
today-today = сегодня
today-tomorrow = завтра
today-of-quarter = четверти
today-of-half = полугодия
today-days-left = { $days ->
    [0] последний день { $term }
    [one] до конца { $term } { $days } день
    [few] до конца { $term } { $days } дня
   *[many] до конца { $term } { $days } дней
}
today-weeks-left = до конца { $term } { $weeks } { $weeks ->
    [one] неделя
    [few] недели
   *[many] недель
}
today-new-work = Составить работу
today-new-year = Новый учебный год
today-new-year-about = Начинается учебный год. Переведите классы в следующую параллель: прошлогодние отметки останутся в журнале.

## A running lesson or test

today-running = { $lesson ->
    [1] Идёт урок
   *[0] Идёт работа
}
today-stopped = { $lesson ->
    [1] Урок окончен
   *[0] Сейчас никто не пишет
}
today-since = с { $time }
today-open-until = срок: { $day }, { $time }
today-code = Код для входа
today-stale = Сведения устарели: нет связи с сервером или вы вышли из кабинета.
today-stuck = { $count ->
    [1] Один ученик застрял
    [2] Двое застряли
    [3] Трое застряли
    [4] Четверо застряли
    [5] Пятеро застряли
    [6] Шестеро застряли
    [7] Семеро застряли
    [one] { $count } ученик застрял
    [few] { $count } ученика застряли
   *[many] { $count } учеников застряли
} на задаче { $task }:
today-slip = Частая ошибка. { $why }
today-stage = { $stage ->
    [paused] Урок на паузе.
    [gathering] Класс собирается: ученики вводят код и номер с карточки.
    [poll] Идёт опрос.
    [games] Ученики играют в парах.
    [experiment] Класс проводит опыт.
   *[tasks] Класс решает задачи. Никто не застрял.
}
today-test-state = Пишут: { $begun }. Закончили: { $done }. Не начали: { $others }.
today-result = { $count ->
    [0] Отметок пока нет.
    [one] Предложена { $count } отметка.
    [few] Предложены { $count } отметки.
   *[many] Предложено { $count } отметок.
}
today-back = { $lesson ->
    [1] Вернуться к уроку
   *[0] Вернуться к работе
}
today-to-marks = К отметкам
today-go-over = Разобрать похожую задачу
today-projector = Проектор
today-present = Вошли { $count } из { $all }
today-finished = закончили: { $count }
today-need-help = ? нужна помощь: { $count }
today-away = пока нет
today-tile = решено задач: { $solved }{ $state ->
    [stuck] , нужна помощь
    [finished] , работа закончена
   *[working] {""}
}

## What waits, and what is due

today-waiting = Ждут отметки
today-nothing-waits = Всё проверено. Здесь появятся работы, в которых нужно внести баллы или утвердить отметки.
today-due = Скоро срок
today-nothing-due = Сейчас ничего не задано. Здесь будет видно, кто уже сдал домашнее задание, а кто ещё не начал.
today-all-works = Все работы
today-more = Ещё { $count } { $count ->
    [one] работа
    [few] работы
   *[many] работ
}
today-kind = { $kind ->
    [lesson] урок
    [homework] на дом
    [test] на время
    [paper] на бумаге
   *[oral] столбец журнала
}
today-opens = откроется { $day } в { $time }
today-is-written = пишут { $day }
today-due-by = сдать { $day } к { $time }
today-is-running = идёт сейчас
today-marks = { $count ->
    [0] отметок нет
    [one] { $count } отметка
    [few] { $count } отметки
   *[many] { $count } отметок
}
today-set-to-some = задано { $count } { $count ->
    [one] ученику
   *[many] ученикам
}
today-handed-in = сдали { $done } из { $all }
today-done = Сдали:
today-begun = Начали:
today-not-begun = Не начали:
today-waits-ending = урок не завершён, его код ещё действует
today-waits-written = развёрнутые ответы у { $count } { $count ->
    [one] ученика
   *[many] учеников
}
today-waits-disputes = { $count } { $count ->
    [one] ученик просит
    [few] ученика просят
   *[many] учеников просят
} перепроверить ответ
today-waits-paper = баллы внесены у { $done } из { $all }
today-waits-approval = { $count ->
    [one] предложена { $count } отметка
    [few] предложены { $count } отметки
   *[many] предложено { $count } отметок
}
today-to-ending = К уроку
today-to-written = Проверить
today-to-disputes = Посмотреть
today-to-paper = Внести баллы
today-to-approval = Утвердить

## Classes

today-classes = Мои классы
today-new-class = Новый класс
today-class-count = { $count ->
    [0] Классов пока нет
    [one] { $count } класс
    [few] { $count } класса
   *[many] { $count } классов
}
today-class-name-about = Начните название с номера, например «8Б», и кабинет предложит уроки этой параллели.
today-pupils = { $count ->
    [0] учеников пока нет
    [one] { $count } ученик
    [few] { $count } ученика
   *[many] { $count } учеников
}
today-mean = средний балл { $mean }
today-next = Дальше
today-next-of = Дальше · { $number } из { $all }
today-no-topic = Тема не выбрана
today-no-topic-about = Готовые уроки есть для 7, 8 и 9 классов
today-year-done = Все темы года пройдены
today-year-done-about = Остаются повторение и уроки для кружка
today-year-test = Итоги года
today-year-map = Карта года
today-open-lesson = Открыть урок
today-change-lesson = Изменить задачи
today-set-work = Задать работу
today-choose-topic = Выбрать тему
today-choose-summary = { $known ->
    [1] Класс проходит другую тему
   *[0] Что класс проходит
}
today-choose-label = Следующий урок
today-lesson-choice = { $grade } кл. · { $section } · { $title }
today-choose = Выбрать
today-builder-about = Нужны свои задачи, варианты для печати или работа на время?
today-builder = Соберите работу из банка задач
today-year-works = Работы этого года
today-all-in-journal = Все отметки
today-diaries = Страницы учеников
today-transfer = Перевести
today-archive = Архив
today-deleted = Удалённые
today-archived = Класс в архиве: менять его и задавать ему работы нельзя.
today-archived-about = Класс в архиве. Его журнал можно смотреть и скачивать, но не менять. Вернуть класс из архива можно на странице «Новый учебный год».
today-conduct = Урок за компьютерами
today-conduct-about = В каком классе провести урок «{ $title }»?

## A new teacher

today-step = { $step ->
    [class] Создайте класс
    [pupils] Добавьте учеников
   *[work] Проведите урок или задайте работу
}
today-step-about = { $step ->
    [class] Назовите его как в журнале, например «8Б», и кабинет предложит уроки этой параллели.
    [pupils] Вставьте список из журнала. Каждый получит карточку с номером: почта и пароли ученикам не нужны.
   *[work] К каждой теме есть готовый урок и домашнее задание. Ответы проверит сайт, а отметки попадут в журнал.
}
today-first-list = Вставить список
today-first-lesson = Выбрать урок или задание
today-ready-lessons = Посмотреть готовые уроки
