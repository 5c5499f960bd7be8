### Edition 1.
### Points that the teacher gives, and the mistakes that a class makes.

marking-options = Варианты ответа: { $options }
marking-key = Ответ:
marking-model = Образец

## The table of points

points-eyebrow = Проверка · { $class } · { $date }
points-to-journal = Журнал
points-table = Баллы по задачам
points-parts = Части списка
points-pupil = Ученик
points-variant = Вар.
points-worth = { $points } б.
points-total = Сумма
points-out-of = из { $most }
points-mark = Отметка
points-own-mark = Своя
points-success = Набрано, %
points-unfinished = не всё
points-bare = одним числом
points-bare-note = Сумма с пометкой «одним числом» внесена без баллов по задачам и считается вместо них. Как только вы впишете в эту строку баллы за задачу, считаться будут они.
points-desk-note = Серым показаны баллы, набранные на сайте. Если задача решена на бумаге, впишите свои: считаться будут они. Сотрите их, и вернутся прежние.
points-progress = Внесено { $done } из { $all }
points-cell-variant = { $name }, вариант
points-cell-task = { $name }, задача { $number }
points-cell-mark = { $name }, своя отметка
points-range = нужно целое число от { $least } до { $most }.
points-no-cell = Этой клетки в работе больше нет. Обновите страницу.
points-was-present = { $name }: работа начата на сайте, поэтому «н» поставить нельзя.
points-some-refused = Выделенные клетки не сохранены: исправьте их. Остальное сохранено.
points-paste-too-wide = Ничего не вставлено: в скопированном больше столбцов, чем клеток справа. Скопируйте только баллы за задачи.
points-paste-too-long = Ничего не вставлено: в скопированном больше строк, чем учеников ниже.
points-no-pupil = «{ $name }»: в списке нет такого ученика или таких несколько.
points-save = Сохранить баллы
points-saved = Всё сохранено
points-saving = Сохраняем…
points-offline = Нет связи. Не закрывайте страницу: баллы сохранятся сами.
points-signed-out = Войдите в кабинет в другой вкладке, и баллы сохранятся.
points-gone = Работа удалена: баллы не сохраняются.
points-find = Найти ученика
points-mark-absent = Поставить «н»
points-choose-row = Сначала выберите клетку в строке ученика.
points-key-full = полный балл
points-key-zero = ноль
points-key-absent = пропуск
points-key-next = следующий ученик
points-key-find = найти по фамилии
points-key-undo = отменить
points-key-paste = вставить из таблицы
points-unread = { $count ->
    [0] Всё проверено
   *[other] Ждут проверки: { $count }
}

## The key

points-key = Ответы
points-key-variant = Вариант { $number }
points-key-variants = Варианты
points-key-no-variant = Впишите вариант
points-key-written = развёрнутый ответ
points-key-choose = У каждого ученика свои числа. Выберите клетку, и здесь появятся верные ответы к задачам этого ученика.
points-key-none = На сайте работа не начата. Ответы к напечатанным вариантам есть на странице печати.

## Approval and solutions

points-marks = Отметки
points-marks-hidden = Ученики увидят баллы и отметки, когда вы их утвердите.
points-approve = Утвердить отметки
points-approved = Отметки утверждены
points-withdraw = Вернуть на проверку
points-warn-unread = Не проверены развёрнутые ответы у { $count } { $count ->
    [one] ученика
   *[many] учеников
}: до проверки отметки не будет.
points-warn-in-part-yet = У { $count } { $count ->
    [one] ученика
   *[many] учеников
} внесены не все баллы, и отметки в журнале пока нет. Если утвердить отметки сейчас, пустые клетки станут нулями.
points-warn-in-part = У { $count } { $count ->
    [one] ученика
   *[many] учеников
} внесены не все баллы. В журнале пустые клетки считаются нулями.
points-absent = Отсутствовали
points-make-up = Задать отработку
points-make-up-is-set = отработка задана
points-solutions = Решения
points-keys-withheld = Ученики пока не видят ответов и решений.
points-keys-open = Решения открыты ученикам
points-keys-after-deadline = Решения открываются после срока сдачи
points-open-keys = Открыть решения
points-open-keys-anyway = Всё равно открыть решения
points-withhold-keys = Скрыть решения
points-risk-open = Работа ещё открыта для { $count } { $count ->
    [one] ученика
   *[many] учеников
}.
points-risk-make-up = Ещё не написана отработка или пересдача этой работы.
points-risk-other = Те же задачи ещё предстоят классу { $class }: «{ $title }».

## One pupil's answers

answers-points = { $points } из { $most } { $most ->
    [one] балла
   *[many] баллов
}
answers-no-points = Баллов нет
answers-absent = Пропуск
answers-no-variant = Вариант не указан
answers-unfinished = Проверено не всё
answers-bare-total = Сумма внесена одним числом и считается вместо баллов за задачи
answers-to-points = Баллы по задачам
answers-history = История отметки
answers-not-counted = без баллов
answers-unread = ждёт проверки
answers-task-points = { $points } из { $most }{ $teacher ->
    [1] , поставлено вами
   *[0] { "" }
}
answers-replaced = Прежние ответы: они не считаются

## Mistakes

mistakes-title = Частые ошибки
mistakes-terms = Период
mistakes-on-site = В ответах на сайте
mistakes-on-paper = Трудные задачи в работах, которые проверяли вы
mistakes-answered = Ответ ученика:
mistakes-right = верно:
mistakes-count = { $pupils } { $pupils ->
    [one] ученик
    [few] ученика
   *[many] учеников
} · { $times } { $times ->
    [few] раза
   *[many] раз
}
mistakes-lost = Неполный балл у { $pupils } из { $all }
mistakes-place = «{ $title }», задача { $number }
mistakes-share = . Набрано { $percent } %.
mistakes-none = Ошибок пока не набралось
mistakes-none-about = Сайт узнаёт частые ошибки по неверным ответам на уроках и в домашних заданиях, а трудные задачи — по баллам, которые вы вносите. Выберите другой период или задайте работу.
mistakes-to-works = Задачи и работы

## Revision

revision-genre = Повторение
revision-title = Повторение: { $about }
revision-set = Задать повторение
revision-for-one = Короткое домашнее задание для одного ученика класса { $class }.
revision-for-weak = Отмечены ученики класса { $class }, у которых в этой теме меньше половины баллов.
revision-none-weak = В классе { $class } никто не набрал в этой теме меньше половины баллов. Отметьте учеников сами.
revision-for-mistake = Отмечены ученики класса { $class }, которые получали такое замечание:
revision-for-task = Отмечены ученики класса { $class } с неполным баллом за задачу { $number } в работе «{ $title }».
revision-to-whom = Кому
revision-others = Остальные ученики
revision-deadline = Срок
revision-weight = Отметка
revision-no-weight = Не входит в средний балл
revision-usual-weight = Входит в средний балл
revision-tasks = { $count } { $count ->
    [one] задача
    [few] задачи
   *[many] задач
}
revision-own-numbers = Это образцы: у каждого ученика будут свои числа и три попытки.
revision-same-task = Это ваша задача, поэтому ученики получат её без изменений.
revision-withheld = Это ваша задача из работы, решения которой ещё скрыты. В повторении решение тоже будет скрыто, но сайт скажет ученику, верен ли его ответ.
revision-already-set = Повторение с таким названием уже задано, и его срок не вышел.
revision-open-set = Посмотреть, кому
revision-nothing = За этот период нет результатов, по которым можно выбрать тему. Откройте в журнале другой период.
revision-nobody = Отметьте хотя бы одного ученика.
revision-archived = Класс в архиве, и задать ему новую работу нельзя.
revision-gone = Этой ошибки или задачи больше нет в журнале. Откройте «Частые ошибки» заново.
