### Edition 1.
### The console of a work, and a timed test.


## The console of any work

work-page-kind = { $kind ->
    [lesson] Урок за компьютерами
    [homework] Домашнее задание
    [test] Работа на время
    [paper] Работа на бумаге
   *[oral] Столбец журнала
}
work-page-tasks = { $count } { $count ->
    [one] задача
    [few] задачи
   *[many] задач
}
work-page-variants = { $count } { $count ->
    [one] вариант
    [few] варианта
   *[many] вариантов
}
work-page-weight = { $weight ->
    [0] не входит в средний балл
   *[other] вес { $weight }
}
work-page-make-up = отработка
work-page-brought = результаты из прежнего класса, { $class }
work-page-audience = для { $count } { $count ->
    [one] ученика
   *[other] учеников
}
work-page-paper-about = Напечатайте варианты, а после проверки внесите баллы: весь класс на одном экране, задача за задачей.
work-page-enter-points = Внести баллы
work-page-oral-about = У этого столбца нет задач: отметки в него ставят прямо в журнале.
work-page-to-journal = Открыть журнал
work-page-public-key = { $count ->
    [1] Задача { $numbers } взята из банка как есть: у всех одни и те же числа, а ответ открыт в банке любому посетителю сайта.
   *[other] Задачи { $numbers } взяты из банка как есть: у всех одни и те же числа, а ответы открыты в банке любому посетителю сайта.
}
work-page-copy = Скопировать и изменить
work-page-set-again = Задать ещё
work-page-set-make-up = Отработка
work-page-step = { $step ->
    [read] Не проверены развёрнутые ответы у { $count } { $count ->
        [one] ученика.
       *[other] учеников.
    }
    [approve] { $count ->
        [one] Предложена { $count } отметка.
        [few] Предложены { $count } отметки.
       *[many] Предложено { $count } отметок.
    } Осталось просмотреть и утвердить.
   *[keys] Отметки утверждены, но решений ученики пока не видят.
}
work-page-step-action = { $step ->
    [read] Проверить ответы
    [approve] Просмотреть отметки
   *[keys] Баллы и решения
}
work-page-rename = Переименовать работу
work-page-rename-save = Переименовать
work-page-bad-title = В названии работы должно быть от 1 до 100 знаков.
work-page-test-is-on = Эту работу ещё пишут или могут начать. Работу над ошибками можно задать, когда она закроется.
work-page-scale = Шкала отметок
work-page-worth = { $points } б.
work-page-mark = Отметка
work-page-unread = Проверить ответ
work-page-slip = { $tasks ->
    [1] Задача
   *[other] Задачи
} { $numbers }: ошибка у { $count } { $count ->
    [one] ученика.
   *[other] учеников.
}
work-page-hardest-own = Трудная задача { $number }: решили { $solved } из { $tried }.
work-page-not-for-projector = Эту работу ученики выполняют не на сайте.

## A timed test on the console and the projector

test-window = На работу — { $minutes } { $minutes ->
    [one] минута
    [few] минуты
   *[many] минут
}. Открытие: { $opens }. Закрытие: { $closes }.
test-line = Ссылка для учеников
test-window-change = Изменить время
test-opens = Открыть
test-closes = Закрыть
test-minutes = Минут на работу
test-window-save = Сохранить время
test-bad-window = Укажите дату и время открытия и закрытия полностью. Закрытие должно быть позже открытия.
test-bad-minutes = На работу можно дать от 1 до 240 минут.
test-close = Закрыть сейчас
test-close-about = У всех, кто пишет, время кончится сразу; введённые ответы сохранятся. Начать работу больше будет нельзя.
test-close-confirm = Да, закрыть работу
test-add-minutes-for-all = Всем +{ $minutes } минут
test-add-minutes = { $back ->
    [1] Вернуть, +{ $minutes } мин
   *[0] +{ $minutes } мин
}
test-admit = Разрешить начать
test-state = { $state ->
    [coming] Работа ещё не открыта
    [on] Работа идёт
   *[over] Работа окончена
}
test-count = { $who ->
    [writing] пишут
    [finished] закончили
    [waiting] не начали
   *[missed] пропустили
}: { $count }
test-pupil-waiting = { $present ->
    [1] На связи, не начато
   *[0] Не начато
}{ $extra ->
    [0] {""}
   *[other] , +{ $extra } мин
}
test-pupil-writing = Ещё { $minutes } мин{ $present ->
    [1] {""}
   *[0] , нет связи
}
test-pupil-missed = Пропущено
test-turnout = Пишут: { $writing } · закончили: { $finished } · не начали: { $waiting }

## A timed test at the desk

test-not-open = Работа ещё не открыта
test-opens-at = Она откроется { $opens }. Кнопка «Начать» появится здесь сама.
test-ready = Работа на время
test-tasks-word = { $count ->
    [one] задача
    [few] задачи
   *[many] задач
}
test-minutes-word = { $count ->
    [one] минута
    [few] минуты
   *[many] минут
}
test-points-word = { $count ->
    [one] балл
    [few] балла
   *[many] баллов
}
test-points-of = { $count ->
    [one] балл
    [few] балла
   *[many] баллов
} из { $most }
test-mark-word = отметка
test-rules-clock = Время пойдёт, когда вы нажмёте «Начать», и не остановится, даже если закрыть страницу. Работа закроется { $closes }.
test-rules-answers = Ответ можно менять до конца: засчитается последний. Верен ли он, вы узнаете после проверки. Округляйте так, как сказано в условии, а если не сказано — не грубее, чем до сотых.
test-start = Начать
test-clock = Осталось времени
test-last-minute = Осталась одна минута.
test-saved = Сохранено ответов: { $saved } из { $all }.
test-unanswered = Без ответа: { $count ->
    [1] задача
   *[other] задачи
} { $places }.
test-hand-in = Сдать работу
test-hand-in-about = Сдать работу сейчас? Изменить ответы после этого будет нельзя.
test-hand-in-confirm = Да, сдать
test-bell = Время вышло. Отправляем последние ответы — не закрывайте страницу.
test-too-late = Часть ответов дошла до сервера, когда время уже вышло, и не засчитана. Если пропадала связь, скажите об этом учителю.
test-over = { $handed ->
    [1] Работа сдана
   *[0] Время вышло
}
test-mark-later = Баллы и отметка появятся здесь, когда учитель проверит работу.
test-keys = { $shown ->
    [1] Ниже — ваши ответы и решения.
   *[0] Решения учитель откроет после того, как работа закроется для всех.
}
test-missed = Работа закрыта
test-missed-about = Начать её уже нельзя. Спросите учителя, когда можно будет её написать.

## Joining, and a catch-up

join-not-set = Эта работа задана другим ученикам, вам её выполнять не нужно. Если это ошибка, скажите учителю.
join-test-alone = Работу на время каждый пишет сам. Войдите по одной карточке.
desk-to-read = Сначала прочитайте
