### Edition 1.
### A teacher's own task, and a work as a file or a link.

## The editor

own-text = Условие
own-text-placeholder = Напишите условие или вставьте его из документа
own-formula = Формула
own-formula-help = Формулу пишут между знаками доллара, как в LaTeX: {"$\\frac{1}{6}$"}.
own-snippet-fraction = Дробь
own-snippet-power = Степень
own-snippet-index = Индекс
own-snippet-root = Корень
own-snippet-complement = Черта сверху
own-snippet-union = Объединение
own-snippet-intersection = Пересечение
own-snippet-at-most = Меньше или равно
own-table = Таблица
own-table-sample =
    Значение | 1 | 2 | 3
    Частота | 5 | 8 | 7
own-board = Доска
own-board-field = Ссылка на позицию или её запись
own-board-help = Подойдёт ссылка на партию в точки, на доску анализа или на позицию в нардах.
own-board-laboratory = Расставить шашки
own-preset-small = Точки 2×2
own-preset-middle = 3×3
own-preset-large = 5×5
own-preset-start = Нарды: начало
own-preset-race = Гонка
own-pad = Нажмите на линию, чтобы провести или стереть её
own-pad-line = Линия { $number }
own-kinds = Вид ответа
own-kind = { $kind ->
    [choice] Выбор
    [written] Развёрнутый
   *[number] Число
}
own-answer = Ответ
own-number-examples = Например: 0,1; 1/10; 25 %; −3
own-equal-forms = Засчитаем и { $forms }
own-any-equal-form = Засчитаем любую равную запись
own-only-decimal = Обыкновенную дробь не засчитаем
own-exam-form = Как на экзамене: только десятичная запись
own-mistake = Частая ошибка
own-wrong = Неверный ответ
own-why = Объяснение ошибки
own-why-placeholder = Что сказать ученику
own-remove-mistake = Убрать ошибку
own-option = Вариант ответа
own-options-note = Отметьте кружком верный вариант. Объяснять неверные необязательно.
own-option-why-placeholder = Почему неверно
own-right-option = Это верный вариант
own-another-option = Ещё вариант
own-remove-option = Убрать вариант
own-written-note = Ученик ответит своими словами, а баллы поставите вы. Образец ответа можно записать в «Решение».
own-hint = Подсказка
own-hint-placeholder = Появится после неверного ответа
own-solution = Решение
own-solution-placeholder = Ученик увидит его, когда откроются решения
own-remove-part = Убрать: { $name }
own-topic = Тема задачи
own-no-topic = Тема не выбрана
own-done = Готово
own-preview = Так увидит ученик
own-try = Попробуйте ответить
own-try-without-key = Сначала запишите верный ответ.
own-full = Больше не поместится. Знаков в этом поле:
own-offline = Нет связи с сервером, поэтому не видно, всё ли в задаче в порядке. Можно писать дальше.
own-key = Ответ: { $answer }
own-written-key = Развёрнутый ответ, баллы ставите вы
own-unfinished = Задача не готова: { $cause }

## Faults. Each may follow the task's number, so it begins with a small letter.

own-in-task = Задача { $number }: { $cause }
own-no-text = напишите условие.
own-large-table = таблица слишком велика: строк может быть до { $rows }, столбцов — до { $columns }.
own-large-formula = формула слишком длинная: знаков может быть до { $signs }, команд — до { $commands }. Разбейте её на две.
own-unknown-command = в формулах нет команды { $command }.
own-bad-board = не получилось прочитать позицию. Выберите готовую доску или скопируйте ссылку ещё раз.
own-no-answer = запишите ответ.
own-not-a-number = нужно одно число, например 0,1, 1/10 или 25 %. Для ответа словами есть «Выбор» и «Развёрнутый».
own-zero-denominator = в знаменателе ноль.
own-many-digits = в числе может быть не больше { $most } цифр.
own-periodic = запишите периодическую дробь как обыкновенную, например 1/3.
own-exam-needs-decimal = на экзамене ответ — целое число или десятичная дробь. Запишите его так или снимите флажок.
own-no-wrong-answer = запишите неверный ответ, к которому ведёт ошибка.
own-mistake-in-per-cent = верный ответ записан без процентов; запишите так же и неверный.
own-mistake-is-right = этот ответ назван ошибкой, но будет засчитан как верный.
own-mistake-is-near = это верный ответ, только грубо округлённый: ученика попросят ответить точнее.
own-same-mistake = такая ошибка уже есть.
own-no-why = объясните ошибку: это прочитает ученик.
own-few-options = нужны хотя бы два варианта ответа.
own-no-right-option = отметьте один верный вариант.
own-same-option = такой вариант уже есть. Строчные и заглавные буквы не различаются.
own-unclear-option = в варианте должно быть слово или число.
own-long-option = формула слишком длинна для варианта ответа. Перенесите её в условие.

## Sharing and opening

sharing-title = Поделиться работой
sharing-warning = В ссылке и в файле есть ответы. Это для коллег, а ученикам работу задают кнопкой «Задать».
sharing-link = Ссылка
sharing-copy = Скопировать
sharing-copied = Скопировано
sharing-link-note = Вся работа записана в самой ссылке. Если у коллеги другой сервер, ссылку нужно вставить там в окно «Открыть».
sharing-no-link = Работа слишком велика для ссылки: мессенджер её обрежет. Отправьте файл.
sharing-file = Файл
sharing-file-note = Откроется на любом сервере «Точек и костей». Коллега получит свою копию.
sharing-download = Скачать файл
sharing-untitled = Работа
sharing-close = Закрыть
sharing-offline = Сервер не отвечает. Проверьте связь и попробуйте ещё раз.
opening-title = Открыть работу
opening-choose = Выберите файл
opening-drop = или перетащите его сюда
opening-link = Или ссылка от коллеги
opening-placeholder = Вставьте ссылку
opening-open = Открыть
opening-note = Подойдёт и ссылка с другого сервера. Работа откроется как новый черновик.

## Why a file or a link does not open

bad-draft-empty = Здесь пусто: в файле или в поле ничего нет.
bad-draft-foreign = Это не работа из «Точек и костей». Нужны файл или ссылка, которые даёт кнопка «Поделиться». Задачу из документа можно вставить как свою.
bad-draft-foreign-link = В этой ссылке нет работы. Нужна ссылка, которую даёт кнопка «Поделиться», целиком.
bad-draft-cut-off = Файл оборван: в нём нет конца. Скачайте его заново или попросите прислать ещё раз.
bad-draft-damaged = Запись работы повреждена или оборвана. Попросите прислать её ещё раз.
bad-draft-damaged-line = Файл повреждён в строке { $line }. Попросите прислать его ещё раз.
bad-draft-damaged-link = Ссылка оборвана или повреждена. Скопируйте её целиком или попросите прислать файл.
bad-draft-newer = Работа сделана в более новой версии «Точек и костей». Чтобы открыть её, обновите программу на этом сервере.
bad-draft-large = Слишком много данных: работа может занимать не больше { $most } МБ.
bad-draft-tasks = В работе может быть не больше { $most } задач, а в этой их { $count }.
bad-draft-title = В названии может быть не больше { $most } знаков.
bad-draft-minutes = На работу можно дать от 1 до { $most } минут.
bad-draft-variants = Вариантов может быть от 1 до { $most }.
bad-draft-thresholds = Границы отметок должны расти от «3» к «5» и не превышать 100 %.
bad-draft-damaged-task = её запись повреждена.
bad-draft-skill = в банке этого сервера нет задач вида «{ $name }». Возможно, программу пора обновить.
bad-draft-points = за задачу можно дать от 1 до { $most } баллов.
bad-draft-level = трудность должна быть от 1 до { $most }.
bad-draft-field = в поле «{ $name }» может быть не больше { $most } знаков.
bad-draft-options = вариантов ответа может быть не больше { $most }.
bad-draft-mistakes = частых ошибок может быть не больше { $most }.
