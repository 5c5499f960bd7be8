### Edition 1.
### A pupil's own page.


## The way in and out

diary-title = Моя страница
diary-entrance-about = Введите код класса — десять цифр с карточки. Потом понадобится её номер.
diary-welcome = Класс { $class }. Здесь ваши задания, отметки и тренировка.
diary-unknown-code = Класса с таким кодом нет. Проверьте все десять цифр. Если они верны, спросите у учителя новый код.
diary-archived = Этот класс уже в архиве. Спросите у учителя новую карточку.
diary-device = Чьё это устройство?
diary-shared = Общее или чужое
diary-shared-about = Страница закроется через час или вместе с браузером
diary-own = Моё
diary-own-about = Запомнить меня на полгода
diary-recognised = На этом устройстве открыта страница: { $name }. Это вы?
diary-it-is-me = Да, войти
diary-not-me = Нет, это не я
diary-by-cards = Войти по карточкам
diary-cannot-leave = Нет связи с сервером, поэтому выйти не удалось. Попробуйте ещё раз. Если снова не получится, закройте все окна браузера и скажите учителю.
diary-would-lose = Не все ваши ответы дошли до учителя. Если выйти сейчас, они пропадут. Чтобы их отправить, останьтесь и откройте работу ещё раз. Всё равно выйти? Не дошло ответов:

## What is due

diary-tab-due = Задано
diary-tab-marks = Отметки
diary-tab-practice = Тренировка
diary-hello = { $due ->
    [0] Здравствуйте!
    [one] Здравствуйте! Вас ждёт { $due } работа
    [few] Здравствуйте! Вас ждут { $due } работы
   *[many] Здравствуйте! Вас ждут { $due } работ
}
diary-free = Ничего не задано
diary-free-about = Можно отдохнуть или решить пять задач для себя.
diary-kind-lesson = Урок
diary-kind-homework = Домашняя
diary-kind-test = На время
diary-kind-oral = На уроке
diary-kind-make-up = Отработка
diary-today = сегодня
diary-tomorrow = завтра
diary-yesterday = вчера
diary-time = { $day } в { $time }
diary-due-lesson = Идёт сейчас
diary-due-running = Время идёт и закончится { $when }
diary-due-open = Закроется { $when }
diary-due-coming = Откроется { $opens }, закроется { $closes }
diary-due-homework = Срок — { $when }
diary-due-late = Срок вышел { $day }, но сдать ещё можно
diary-due-paper = На бумаге: листок даст учитель
diary-minutes = { $minutes } { $minutes ->
    [one] минута
    [few] минуты
   *[many] минут
}
diary-tasks = { $tasks } { $tasks ->
    [one] задача
    [few] задачи
   *[many] задач
}
diary-tried = начато { $tried } из { $all }
diary-join-lesson = Войти на урок
diary-open = Открыть
diary-begin = Начать
diary-continue = Продолжить
diary-read-first = Сначала прочитайте:
diary-last-marks = Последние отметки
diary-advice = Что потренировать

## Marks

diary-terms = Периоды
diary-term-short = { $term ->
    [ch1] I
    [ch2] II
    [ch3] III
    [ch4] IV
    [pg1] I полугодие
    [pg2] II полугодие
   *[god] Год
}
diary-mean = средний балл по { $marks } { $marks ->
    [one] отметке
   *[other] отметкам
}
diary-term-mark = итоговая отметка
diary-no-marks = Отметок пока нет
diary-no-marks-about = Здесь появятся ваши работы с ответами и решениями.
diary-points = { $points } из { $most }
diary-awaits-mark = на проверке
diary-absent = пропуск
diary-not-done = ответов нет
diary-variant = вариант { $variant }
diary-partners = За одним компьютером с вами: { $names }.
diary-brought-from = Работа из прежнего класса: { $class }.
diary-keys-withheld = Решения появятся, когда их откроет учитель.
diary-keys-later = Решения появятся после срока.
diary-no-variant = Учитель не указал ваш вариант, поэтому условий и решений здесь нет.
diary-open-work = Открыть работу
diary-set-again = Эта задача задана вам ещё раз. Решение появится, когда вы сдадите ту работу.
diary-no-answer = Ответа не было.
diary-your-answer = Ваш ответ: { $answer }
diary-solution = Решение
diary-key = Ответ: { $answer }
diary-similar = Решить похожие

## Practice

diary-practice-about = Пять задач с подсказками и решениями. Отметок здесь не ставят; учитель видит только, как вам даётся тема.
diary-weak = Стоит подтянуть
diary-current = Сейчас в классе
diary-grade-topics = Темы года
diary-other-topics = Темы других классов
diary-practise-topic = Потренироваться: { $topic }
diary-share = { $percent ->
    [0] Пока не получалось
   *[other] Получается на { $percent } %
}
diary-share-none = Задач ещё не было
diary-paused = Сейчас идёт работа на время
diary-paused-about = Тренировка откроется, когда вы её сдадите.
diary-task-is-set = Такая задача вам задана
diary-task-is-set-about = Решите её в самой работе, а здесь выберите другую.
diary-no-free-task = Все такие задачи сейчас заданы вам в работах. Выберите пока другую тему.
diary-step = { $number } из { $all }
diary-answer = Ваш ответ
diary-check = Проверить
diary-hint = Подсказка
diary-give-up = Не получается — показать решение
diary-right = { $tries ->
    [1] Верно!
    [2] Верно, со второй попытки
   *[3] Верно, с третьей попытки
}
diary-next = Дальше
diary-round-done = Готово!
diary-round-solved = { $solved ->
    [0] Пока не получилось, зато вы разобрали решения. Попробуйте ещё: задачи будут попроще.
   *[other] Решено { $solved } из { $all }.
}
diary-another-round = Ещё пять задач
diary-other-topic = Выбрать другую тему
diary-offline = Нет связи с сервером. Ответ остался на месте: нажмите ещё раз, когда связь появится.

## For the teacher

diary-code-title = Страница ученика
diary-code-about = У каждого ученика есть своя страница. Чтобы открыть её, он один раз вводит код класса и номер своей карточки.
diary-code = Код класса
diary-code-link = Ссылка для чата класса
diary-code-lan = Сервер работает в школьной сети, поэтому из дома страница не откроется.
diary-code-archived = Класс в архиве, поэтому страницы учеников закрыты.
diary-code-how = Что там есть
diary-code-sees = Ученик видит, что ему задано, и открывает работу одним нажатием. Там же его отметки и решения. За работу на время или на бумаге отметка появится, когда вы её утвердите, а решения — когда вы их откроете. Ученик может тренироваться по слабым темам, и результаты попадут в вашу карту тем. Чужих отметок он не видит.
diary-code-devices = На своём устройстве ученик входит раз в полгода. На общем компьютере страница закрывается через час, при закрытии браузера или в конце урока, на который ученик с неё вошёл. Если карточка или телефон потерялись, выдайте новую карточку: страница закроется на всех устройствах.
diary-print-cards = Напечатать карточки
diary-replace = Заменить код
diary-replace-about = Прежний код и QR-код на напечатанных карточках перестанут действовать. Номера карточек не изменятся, а те, кто уже вошёл, останутся на своих страницах.
diary-replace-confirm = Да, заменить код
diary-qr = QR-код с кодом класса
diary-card-code = Код класса на { $address }
