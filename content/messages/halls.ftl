### Edition 5.
### Words of the pages that are one large board: the trainer, the laboratory and the games.


## The laboratory

lab-field = Position ID или XGID
lab-turn = Ход { side-of }
lab-start = Начальная позиция
lab-save-svg = Скачать рисунок (SVG)
lab-shots = Бьющие броски
lab-cube-exact = Куб: точный расчёт, без марсов
lab-cube-estimate = Куб: оценка, без марсов
lab-centred = Первое удвоение
lab-owned = Повторное
lab-equities = эквити без удвоения { $wait }, с принятым удвоением { $take }
lab-advice = { $advice }{ $agrees ->
    [1] {""}
   *[0] {" "}— расходится с расчётом
}
cube-action = { $action ->
    [take] удвоить, принять
    [pass] удвоить, отказаться
   *[wait] не удваивать
}
lab-bad-position = { $cause ->
    [too-many] У одной из сторон больше 15 шашек.
    [shared] На пункте { $point } стоят шашки обоих цветов.
    [empty] На доске нет ни одной шашки.
    [xgid] XGID записан с ошибкой: в нём должны быть 26 знаков доски и отметка, чей ход: 1 или −1.
   *[unreadable] Не удалось прочитать позицию. Вставьте Position ID из 14 знаков, строку XGID=… или список вида «13:2 6:4 | 8:3 5:2».
}

## The trainer

trainer-daily = Задачи на сегодня
trainer-daily-about = Нажмите на навык, чтобы решать только его. Включённые навыки попадают в задачи на сегодня; те, что встретились вам в книге, включаются сами.{ $count ->
    [0] {""}
   *[other] {" "}Освоено навыков: { $count }.
}
trainer-sprint = На время
trainer-sprint-about = Сколько задач вы решите за две минуты?{ $count ->
    [0] {""}
   *[other] {" "}Ваш рекорд — { $count }.
}
trainer-topic = { $topic ->
    [chains] Точки и квадраты
    [dice] Кости и правила
    [pips] Подсчёт шагов
    [race] Гонка и куб
   *[shots] Удары
}
course-topic = { $topic ->
    [data] Представление данных
    [describing] Описательная статистика
    [variability] Случайная изменчивость
    [graphs] Графы
    [frequency] Вероятность и частота
    [spread] Рассеивание данных
    [sets] Множества
    [outcomes] Вероятность случайного события
    [trees] Деревья
    [events] Случайные события
    [counting] Комбинаторика
    [geometric] Геометрическая вероятность
    [bernoulli] Испытания Бернулли
   *[variables] Случайная величина
}
course-grade = { $grade } класс
trainer-games = Игры
trainer-grade = Вероятность и статистика, { $grade } класс
trainer-exams = ОГЭ и ЕГЭ
trainer-exams-about = Диагностика найдёт слабые места
trainer-standing = { $state ->
    [new] ещё не пробовали
    [mastered] освоено
    [due] пора повторить · уровень { $level }
   *[begun] уровень { $level } · верных ответов: { $right }
}
trainer-title = { $name } · уровень { $level }
trainer-tally = С первой попытки: { $right } из { $answered }
trainer-left = { $left ->
    [0] последняя задача
   *[other] впереди ещё { $left }
}
trainer-over = Готово!
trainer-next = Следующая задача
trainer-to-map = К списку навыков
trainer-keeping = Ваши успехи в файле
trainer-keeping-about = Место в книге, ответы, уровни, дни занятий и решённые задачи дня хранятся только в этом браузере. Чтобы перенести их на другое устройство, сохраните файл и загрузите его там: он заменит прежние записи.
trainer-keeping-risk = Сайт просит браузер хранить результаты бессрочно, но тот может отказать. Safari и другие браузеры на iPhone и iPad стирают их, если вы неделю не заходили на сайт. Перед перерывом сохраните файл.
trainer-save = Сохранить всё в файл
trainer-load = Загрузить из файла
trainer-loaded = Результаты загружены. Записей о чтении в этом файле нет, поэтому в книге всё осталось как было.
trainer-loaded-with-reading = Место в книге и результаты тренажёра загружены.
trainer-not-stored = Браузер не даёт сохранить результаты: хранилище заполнено или отключено. Решать можно, но перед уходом сохраните результаты в файл.
trainer-bad-file = { $cause ->
    [newer] Этот файл сохранён более новой версией сайта.
    [records] В этом файле повреждены записи о чтении или о днях занятий.
   *[damaged] Это не файл с результатами тренажёра, или он повреждён.
} Ваши результаты не изменились.
trainer-bad-storage = { $cause ->
    [newer] Результаты в этом браузере записаны более новой версией сайта.
   *[damaged] Сохранённые результаты повреждены.
} Начинаем с чистого листа; прежняя запись не будет стёрта.

## A class together

poll-votes = Сколько голосов за «{ $option }»
poll-answer = Верный ответ: { $option }.
poll-reveal = Показать ответ
tally-class = Класс
tally-field = Сколько раз из { $throws }
tally-entry = Результат пары { $number }
tally-refused = Нужно целое число от 0 до { $throws }.
tally-axis = бросков: { $throws }
tally-total = { $hits } из { $throws }. { $usual }
tally-usual = Обычно выходит { $mean } ± { $spread }.
tally-pool = Все классы вместе
tally-theory = Расчёт и разброс
tally-more = Ещё 10 000 бросков

## Paper

sheet-part = Что печатать
sheet-count = Вариантов
sheet-from = Начиная с №
sheet-show-key = Ответы
sheet-throw = Напечатать броски
sheet-print = Печать
sheet-making = Готовлю вариант { $number }…
sheet-variant = Вариант { $number }
sheet-key = Ответы к варианту { $number }
sheet-name = Фамилия, имя: ______________________ Класс: ____
sheet-answer = Ответ: ______________
sheet-options = Обведите ответ: { $options }
sheet-tally = Бросайте две кости разного цвета и записывайте броски (всего { $throws }). Обведите те, что подходят под событие «{ $label }».
sheet-tally-thrown = Ниже напечатаны случайные броски двух костей. Обведите те, что подходят под событие «{ $label }».
sheet-tally-total = Подошло бросков: ______ из { $throws }. Частота: ______
sheet-record = Записывайте результаты по порядку, каждый в свою клетку.
sheet-grid = Закрасьте в таблице все исходы, которые подходят под это событие. Сколько их?
sheet-blank = { $board ->
    [triangles-4] Треугольники
    [hexagons-2] Шестиугольники
    [nardy] Доска для нард
    [grid] Таблица 6×6
   *[other] { $board }
}
sheet-dropped = Задача снята.
sheet-repeats = В некоторых вариантах задачи повторяются: у одного из навыков на этом уровне меньше разных задач, чем задано. Задайте меньше задач или добавьте другой уровень.

## A pupil's desk, and games between screens

desk-waiting = Вы на уроке. Подождите: учитель скоро начнёт.
desk-paused = Пауза. Посмотрите на учителя.
desk-voted = Голос принят. Пока идёт опрос, его можно изменить.
desk-trials-field = { $numbers ->
    [2] Два числа
   *[1] Числа через пробел
}
desk-trials-send = Отправить
desk-trials-take-back = Убрать последний результат
desk-trials-first = Первое число — { $number }. Теперь нажмите второе.
desk-trials-sent = Отправлено: { $count } из { $each }.
desk-trials-not-whole = Нужны целые числа. Если их несколько, разделите их пробелами.
desk-trials-out-of-range = Число { $number } не подходит: нужны числа от { $least } до { $most }. Исправьте его и отправьте снова.
desk-trials-half-a-pair = Каждый результат — это два числа, а у последнего числа нет пары.
desk-trials-too-many = { $room ->
    [0] Все результаты уже отправлены. Чтобы исправить последний, сначала уберите его.
    [one] Слишком много чисел: можно отправить ещё только { $room } результат.
    [few] Слишком много чисел: можно отправить ещё только { $room } результата.
   *[many] Слишком много чисел: можно отправить ещё только { $room } результатов.
}
desk-nothing-set = В этой работе для вас задач нет.
desk-deadline = { $late ->
    [1] Срок вышел { $deadline }. Решать ещё можно: учитель увидит пометку «после срока».
   *[0] Срок: { $deadline }. Каждый ответ сохраняется сразу; решения откроются после срока.
}
desk-deadline-no-keys = Срок: { $deadline }. Каждый ответ сохраняется сразу; решения откроет учитель.
desk-attempts = { $left ->
    [0] Попытки кончились.
   *[other] Осталось попыток: { $left }.
}
desk-same-answer = Этот ответ уже проверен, попытка не потрачена. Попробуйте другой.
desk-sending = Отправляю…
desk-task = Задача { $number }{ $extra ->
    [1] , дополнительная
   *[0] {""}
}{ $state ->
    [right] , решена
    [wrong] , не решена
   *[open] {""}
}
desk-revisable-task = Задача { $number }{ $state ->
    [saved] , ответ сохранён
    [unsaved] , ответ не сохранён
    [right] , решена
    [wrong] , не решена
   *[open] {""}
}
desk-worth = { $points ->
    [one] { $points } балл
    [few] { $points } балла
   *[many] { $points } баллов
}
desk-save = Сохранить
desk-saved = Сохранён ответ «{ $answer }».{ $closed ->
    [1] {" "}Изменить его уже нельзя.
   *[0] {" "}Его можно изменить.
}
desk-saved-writing = Ответ сохранён, его проверит учитель.{ $closed ->
    [1] {""}
   *[0] {" "}Пока его можно изменить.
}
desk-unsaved = Этот ответ ещё не сохранён.
desk-no-answer = Ответа не было.
desk-too-late = Последний ответ не принят: изменить его уже нельзя.
desk-decimal = Запишите ответ целым числом или десятичной дробью, без знака %.
desk-written = Решение и ответ
desk-length = Знаков: { $count } из { $limit }
desk-points = Учитель проверил ответ. Баллы: { $points } из { $worth }.
desk-summary = Решено { $solved } из { $all }.{ $open ->
    [0] {" "}Работа закончена.
   *[other] {""}
}
desk-dispute = Не согласен с проверкой
desk-disputed = {" "}Учитель посмотрит ваш ответ.
desk-poll-closed = Опрос закрыт: классу показаны итоги.{ $voted ->
    [1] {" "}Ваш голос учтён.
   *[0] {" "}Вашего голоса в них нет.
}
desk-coming = Задачи ещё готовятся и появятся сами. Осталось подготовить: { $count }.
desk-ruling = Задача { $number }: учитель { $accepted ->
    [1] засчитал ваш ответ.
   *[0] посмотрел ваш ответ и не засчитал его.
}
remote-turn = { $you ->
    [1] Ваш ход.
   *[0] Ходит { $name }.
}
remote-won = { $you ->
    [1] Вы победили
   *[0] Побеждает { $name }
}. Счёт { $score }.
remote-resigned = { $you ->
    [1] Вы сдались.
   *[0] { $name } сдаётся.
}
remote-out-of-time = { $you ->
    [1] Ваше время вышло. Партия проиграна.
   *[0] { $name } проигрывает: время вышло.
}
# The same four for a player with no name: $who is bot, blue, red or green.
remote-side-turn = { $who ->
    [bot] Ходит бот.
   *[other] Ходят { remote-side }.
}
remote-side-won = { $who ->
    [bot] Побеждает бот
   *[other] Побеждают { remote-side }
}. Счёт { $score }.
remote-side-resigned = { $who ->
    [bot] Бот сдаётся.
   *[other] { dots-player } сдаются.
}
remote-side-out-of-time = { $who ->
    [bot] Бот проигрывает
   *[other] { dots-player } проигрывают
}: время вышло.
remote-side = { $who ->
    [blue] синие
    [green] зелёные
   *[red] красные
}
remote-aborted = Партия отменена и никому не засчитана.
remote-waiting = { $you ->
    [1] Скопируйте ссылку на партию и пошлите её { $count ->
            [1] другу
           *[other] двум друзьям
        }. Игра начнётся, когда все сядут за доску.
   *[0] Вас зовут сыграть. Садитесь за доску или останьтесь зрителем.
}
remote-free = Свободно
remote-sit = Сесть за доску
remote-seat-bot = Посадить бота
remote-abort = Отменить партию
remote-watching = Вы смотрите эту партию как зритель.
remote-away = { $name }: нет связи больше минуты.
remote-first-move = На первый ход у каждого 45 секунд, иначе партия отменяется. Потом пойдут часы.
remote-next = Следующая партия
remote-lobby = К списку игр
remote-refused = Не получилось: соперник уже занят, партий слишком много или игра по сети выключена.
rating-plot = График рейтинга: от { $from } до { $to }
dots-invite = Сыграть на этой доске с другом по сети
remote-take-bot = Соперник ушёл. Доиграть с ботом
remote-rematch = Ещё партию
remote-rematch-asked = { $you ->
    [1] Ждём согласия соперника.
   *[0] Соперник предлагает сыграть ещё.
}

## A game of backgammon

game-play-on = Доиграть эту позицию
game-format = Формат
game-format-name = { $length ->
    [0] Отдельные партии
    [one] Матч до { $length } очка
   *[other] Матч до { $length } очков
}
game-length = { game-format-name }.
game-crawford = Партия Кроуфорда: удваивать нельзя.
game-cube = Куб: { $cube }, { $owner ->
    [white] у белых
    [black] у чёрных
   *[centre] в центре
}.
game-coach = Тренер
game-show-pips = Показывать шаги
game-ask-count = Проверять мой подсчёт шагов
game-real-dice = Свои кости
game-new = Начать заново
game-earlier = Вернуться к прежней игре
game-resign = Сдаться
game-resign-cost = Пока не снято ни одной вашей шашки, это марс, а с шашкой в чужом доме или на баре — кокс.
game-resign-sure = Да, сдаюсь
game-save = Сохранить в .mat
game-done = Готово
game-go-on = Дальше
game-double = Удвоить
game-take = Принять
game-drop = Отказаться
game-next = Следующая партия
game-next-match = Новый матч
game-dice-field = Что выпало, например 3-1
game-dice-enter = Ввести
game-bad-dice = Нужны два числа от 1 до 6, например 3-1.
game-bad-link = Позиция в ссылке записана с ошибкой, или партия уже закончена.
game-not-stored = Браузер не даёт сохранить партию: после перезагрузки страницы она пропадёт.
game-opening = Каждый бросает одну кость: первую — белые, вторую — чёрные. У кого больше, тот и ходит.
game-opening-tie = Поровну. Бросьте ещё раз.
game-to-roll = { side-name } бросают.
game-rolled = { side-name } выбросили { $dice }.
game-played = { side-name } сыграли { $dice }: { $play }.
game-could-not-move = { side-name } выбросили { $dice } и не смогли пойти.
game-confirm = Ход: { $play }. Подтвердите его или отмените.
game-no-move = Выпало { $dice }, и ходить нечем. Нажмите «Готово».
game-count = Началась гонка. Сосчитайте шаги обеих сторон в задачах под доской, а потом нажмите «Дальше».
game-points = { $points } { $points ->
    [one] очко
    [few] очка
   *[other] очков
}
game-doubled = { side-name } предлагают поднять куб до { $cube }. Отказ стоит { game-points }.
game-taken = { side-name } приняли удвоение.
game-dropped = { side-name } отказались.
game-resigned = { side-name } сдались.
game-won = { $kind ->
    [2] Марс!{" "}
    [3] Кокс!{" "}
   *[other] {""}
}{ side-name } выиграли { game-points }.
game-match-won = { side-name } выиграли матч.
game-cube-deed = { side-name } { $deed ->
    [double] удвоили
    [take] приняли удвоение
    [drop] отказались от удвоения
   *[wait] не стали удваивать
}.

## The backgammon coach

why-good = Это хороший ход.
why-better = Сильнее { $play }.
why-break-contact = После хода перевес в гонке — { pips }: пора уходить, пока не побили.
why-keep-contact = После хода отставание в гонке — { pips }: бежать рано, лучше ждать удара.
why-hit = Удар отнимает у соперника { pips }.
why-shots = Сделанный ход оставляет { $played } { $played ->
    [one] бьющий бросок
    [few] бьющих броска
   *[other] бьющих бросков
} из 36, а лучший — { $best ->
    [0] ни одного
   *[other] { $best }
}.
why-bolder = Бьющих бросков при этом больше, { $best } вместо { $played }, но риск окупается.
why-point = Лучший ход занимает пункт { $point }.
why-rolls = Среднее число бросков до снятия всех шашек: { $best } вместо { $played }.
why-gammon = Угроза марса падает с { $played } % до { $best } %.
why-chances = Шансы на победу: { $best } % вместо { $played } %.
why-chances-for-gammons = Шансы на победу не выше, { $best } % вместо { $played } %: дело в марсах.
why-cube = { $race ->
    [1] В гонке { $ours }:{ $theirs } шансы
   *[0] Шансы
} { $side ->
    [white] белых
   *[black] чёрных
} — { $win } %. { $advice ->
    [take] Здесь надо удваивать, а сопернику — принимать.
    [pass] Здесь надо удваивать, а сопернику — отказываться.
    [too-good] Выгоднее не удваивать, а играть на марс; в случае удвоения сопернику надо отказываться.
   *[wait] Удваивать рано; в случае удвоения сопернику надо принимать.
}
why-loss = Цена ошибки в очках: { $loss }.
why-in-the-book = Об этом в книге

## The review of a backgammon game

review-invitation = Сыграйте партию, откройте файл или вставьте запись матча — и здесь появится разбор.
review-working = Разбираю партию. Это займёт несколько секунд…
review-open = Открыть файл .mat или .sgf
review-paste = Вставить запись матча
review-text = Запись матча
review-read = Разобрать
review-game = Партия
review-game-name = { $number }-я, при счёте { $white }:{ $black }
review-side = Чьими глазами
review-plot = { $name }: шансы на победу. Точками отмечены ошибки обеих сторон.
review-plot-name = График шансов по ходам
review-arrows = Стрелки на доске
review-played = Как сыграно
review-best = Лучший ход
review-bad-file = { $line ->
    [0] Файл не открылся:
   *[other] Строка { $line }:
} { $flaw ->
    [too-large] он больше 5 МБ или это не текст.
    [no-games] в нём нет партий в нарды. Нужна запись в формате .mat или .sgf.
    [other-game] это другая игра или нарды с другими правилами.
    [illegal] при таких костях этот ход невозможен.
    [no-play] бросок можно было сыграть, но ход не записан.
    [ambiguous] из записи неясно, какая шашка побита по дороге.
    [out-of-turn] запись не согласуется с предыдущей. Возможно, ход пропущен или повторён.
   *[unreadable] эту запись не удалось прочитать.
}
review-no-decisions = В этой партии нечего разбирать: в ней не сделано ни одного хода по правилам.
review-remedy = { $remedy ->
    [skipped] Разбор продолжен без этой записи.
    [goes-on] Партия разобрана так, как записана.
    [stands] Он оставлен без оценки, а разбор продолжен с получившейся позиции.
    [only-play] Засчитан единственный возможный ход.
    [position] Разбор продолжен с позиции, указанной в файле.
   *[cut-short] Восстановить позицию не удалось, поэтому следующие ходы этой партии не разобраны.
}
review-more-warnings = Других замечаний к записи: { $count }.
review-not-kept = Браузер не даёт запомнить этот матч: после перезагрузки страницы его придётся открыть заново.
report-measure = Показатель
report-mistakes = Ошибок
report-play-loss = Цена ошибок в ходах
report-cube-loss = Цена ошибок с кубом
report-luck = Везение
report-about = Цена ошибок и везение указаны в очках, при кубе 1. Везение показывает, насколько выпавшие броски были лучше средних: от игрока оно не зависит, а ошибки зависят.
report-worst = { $count ->
    [0] Заметных ошибок нет
   *[other] Худшие решения
}
report-entry = { $deed } Цена ошибки: { $loss }
report-practise = Отработать ошибки в тренажёре
dice-record = Честны ли кости? Статистика бросков
dice-fair = По теории
dice-throws = Бросков
dice-mean = Шагов за бросок
dice-doubles = Дублей, %
dice-face = Грань { $face }, %
dice-about = Кости бросает ваш браузер, причём только после того, как бот решил, удваивать ли. Будущих бросков не знает никто: их ещё нет. На нескольких десятках бросков заметные отклонения от теории — обычное дело. Не верите — включите «Свои кости» и бросайте за обоих сами. Первый бросок партии не учтён: дублем он не бывает.
trainer-mistakes = Ошибки из партий
trainer-mistakes-about = { $count ->
    [0] Сыграйте в нарды, и тренер отложит сюда ходы, над которыми стоит подумать.
   *[other] Позиций из ваших партий в нарды: { $count }. Позиция, решённая с первой попытки, исчезает из списка.
}
trainer-restore = Вернуть прежние результаты
trainer-restored = Прежние результаты возвращены.
trainer-coming = Задача готовится…
trainer-skills = Навыки
trainer-in-use = { $count ->
    [0] { $total } { $total ->
        [one] навык
        [few] навыка
       *[other] навыков
    }
   *[other] включено { $count } из { $total }
}
trainer-use = Давать в задачах на сегодня: { $name }
trainer-chapter = Глава «{ $title }»
trainer-finish = Подвести итог
trainer-puzzle = Задача дня
trainer-puzzle-about = Одна на всех, каждый день новая.
trainer-puzzle-solved = Решена! Завтра будет новая.
start-title = Начните с двух костей
start-newcomer = Пять коротких задач о том, какой бросок выпадает чаще. Правил игры знать не нужно.
start-begin = Решить пять задач
start-resume = Продолжить
start-begun = { $count ->
    [0] Задачи позади, осталось подвести итог.
    [one] Осталась { $count } задача.
    [few] Осталось { $count } задачи.
   *[other] Осталось { $count } задач.
}
start-done = Новые задачи будут ждать вас завтра.
start-summary = Итоги дня
start-more = Ещё пять задач
summary-title = На сегодня всё!
summary-skipped = Все задачи пропущены
summary-tally = { $right } из { $total } с первой попытки
summary-mastered = Навык освоен
summary-level-opened = Открыт { $level ->
    [2] второй
   *[3] третий
} уровень
summary-level-lost = Ещё раз пройдём { $level ->
    [1] первый
    [2] второй
   *[3] третий
} уровень
summary-comes-back = { $days ->
    [1] Повторим завтра
    [2] Повторим послезавтра
    [one] Повторим через { $days } день
    [few] Повторим через { $days } дня
   *[other] Повторим через { $days } дней
}
onward-puzzle = Решить задачу дня
onward-chapter = Читать главу «{ $title }»
onward-game = Сыграть в «Точки и квадраты»
share-result = Поделиться результатом
share-daily = «Точки и кости», задачи на { $date }
share-mark = { $mark ->
    [right] ✓
    [missed] ✗
   *[skipped] –
}
share-puzzle-button = Поделиться задачей
share-puzzle = «Точки и кости», задача дня за { $date }. { $outcome ->
    [first-try] Решена с первой попытки! А у вас получится?
    [solved] Решена! А у вас получится?
   *[open] А вы её решите?
}
week-run = { $count ->
    [0] Начните новую серию
    [1] Первый день серии
    [one] { $count } день подряд
    [few] { $count } дня подряд
   *[other] { $count } дней подряд
}
week-record = { $count ->
    [0] {""}
   *[other] рекорд — { $count }
}
week-worked = : были занятия
calendar-weekday = { $weekday ->
    [0] пн
    [1] вт
    [2] ср
    [3] чт
    [4] пт
    [5] сб
   *[6] вс
}
calendar-date = { $day } { $month ->
    [1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
   *[12] декабря
}
calendar-date-of-year = { $date } { $year } года
daily-puzzle-state = { $outcome ->
    [open] {""}
   *[solved] {" "}· решена
}
daily-puzzle-bad-date = В этой ссылке не получается прочитать дату: возможно, она скопирована не целиком. Дата пишется так: 2027-01-31.
daily-puzzle-future = Этот день ещё не наступил, и его задача пока закрыта. Если он уже настал, проверьте дату на своём устройстве.
daily-puzzle-not-stored = Браузер не даёт запомнить результат: хранилище заполнено или отключено. Решать это не мешает.
daily-puzzle-yesterday = ← Вчерашняя задача
daily-puzzle-earlier = ← Днём раньше
daily-puzzle-today = Сегодняшняя задача →
daily-puzzle-rules-title = Не знаете правил? Вот всё, что нужно
daily-puzzle-rules = { $skill ->
    [open-chain] { daily-puzzle-dots } Безопасная линия — та, после которой сопернику нечего взять. Учтите: брать всё, что дают, он не обязан.
    [take-or-decline] { daily-puzzle-dots } Брать квадрат необязательно: подумайте, какую линию придётся провести после него.
    [count-chains] { daily-puzzle-dots } Цепочка — это коридор из квадратов, у каждого из которых проведены две стороны. Длинной она считается, если квадратов в ней три или больше. Замкнутый коридор — кольцо, его не считают.
    [winning-move] { daily-puzzle-dots } Скоро любая линия будет дарить сопернику целый коридор квадратов. Прикиньте, кому из вас придётся открыть первый длинный коридор.
    [legal-play] { daily-puzzle-nardy } Сыграть нужно оба числа, если это возможно. Запись 13/7 означает ход с пункта 13 на пункт 7.
   *[shots] { daily-puzzle-nardy } { daily-puzzle-hit }
}
daily-puzzle-dots = Игроки поочерёдно соединяют соседние точки. Кто провёл четвёртую сторону квадрата, забирает его и обязан провести ещё одну линию. Побеждает тот, у кого больше квадратов.
daily-puzzle-nardy = Белые идут от больших номеров к меньшим. Бросают две кости, и каждое число — отдельное передвижение: можно сдвинуть две шашки или одну дважды. Если числа совпали, передвижений четыре. На пункт, где стоят хотя бы две чужие шашки, вставать нельзя, даже по дороге.
daily-puzzle-hit = Одинокую шашку называют блотом; чтобы её побить, нужно встать на её пункт. Броски 2-1 и 1-2 считайте разными: тогда всего бросков 36.

## Exam practice

exam-switch = Экзамен
exam-name = { $exam ->
    [oge-10] ОГЭ, задание 10
   *[ege-4-5] ЕГЭ, задания 4 и 5
}
exam-summary = { $stage ->
    [fresh] Диагностика — это { $total } { $total ->
        [one] задача
        [few] задачи
       *[many] задач
    }, по одной каждого типа. Засчитывается первый ответ.
    [testing] Диагностика не закончена. Осталось задач: { $untested } из { $total }.
    [weak] Над чем стоит поработать: { $weak } { $weak ->
        [one] тип
        [few] типа
       *[many] типов
    } задач из { $total }. Чтобы отработать тип, решите две такие задачи подряд с первой попытки.
   *[done] Слабых мест не осталось. Через несколько дней проверьте себя снова: задачи будут другими.
}
exam-go = { $stage ->
    [fresh] Начать диагностику
    [testing] Продолжить диагностику
   *[weak] Отработать слабые места
}
exam-again = Начать заново
exam-standing = { $standing ->
    [untested] не проверено
    [strong] получается
    [weak] нужно отработать
    [improving] осталась одна задача
   *[mended] отработано
}
exam-test-title = Диагностика: задача { $number } из { $total }
exam-drill-title = Отработка: { $name }
exam-skip = Не знаю, дальше
exam-to-list = К списку типов
exam-practise = Потренироваться
