# Model-written translation of en-US; corrections are welcome.

## The analysis board

button-analyse = Анализ
button-analyse-move = Анализ хода { $number }
button-try-moves = Пробовать ходы
button-take-move-back = ↩ Ход назад
button-share = Поделиться
button-try-position = Попробовать
button-main-line = К партии
select-branch = Варианты из этой позиции
analysis-heading = Анализ
analysis-variation = вариант
analysis-wins = форсированный выигрыш
analysis-loses = форсированный проигрыш
analysis-legend = Проценты — шансы, которые по оценке движка имеют { LOWER($color) }. «Форсированный» значит доказанный.
analysis-shared = { $name } делится позицией. Как бы вы сыграли?
refused-unknown-study = Этой доски анализа больше нет, или она чужая. Доска без названия хранится 30 дней; `/analyse` откроет новую.
refused-study-full = Вы добавили на эту доску анализа { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}, это предел. `/analyse` откроет новую.
analysis-follows-line = ▶ ведёт по форсированному варианту, а кнопка **К партии** выходит из него.
button-to-main-line = К главному варианту
button-keep-board = Назвать и сохранить
button-rename = Переименовать
button-discard = Удалить
button-discard-board = Удалить доску
button-new-board = Новая доска
button-own-boards = Мои доски
button-show-engine = Включить движок
button-go-deeper = Глубже
button-stop-engine = Остановить
button-prove = Доказать выигрыш
button-comment = Комментарий
button-promote = Повысить вариант
button-delete-moves = Удалить отсюда
button-undo-edit = Отменить
button-paste = Вставить диаграмму
button-set-up = Расставить камни
button-side-to-move = Пусть ходят { LOWER($color) }
type-name = Название, чтобы сохранить доску навсегда
type-comment = Комментарий к позиции
type-paste = Диаграмма из X, O и точек или ходы
type-question = Вопрос для домашнего задания (необязательно)
select-open-kept = Открыть…
select-discard = Удалить…
ask-discard = **Удалить?** Отменить это нельзя.
ask-discard-homework = **Удалить это домашнее задание?** Ответы тоже удалятся, и решать его больше никто не сможет.
analysis-unnamed = Без названия доска хранится 30 дней и только пока она в числе ваших последних { $count }.
analysis-changed = После того сообщения доска изменилась, поэтому я ничего не сделал. Вот как она выглядит сейчас.
analysis-engine-off = Движок: выкл
analysis-engine-lines = Вариантов движка: { $count }
analysis-proved = Доказано: { LOWER($color) } форсированно выигрывают. В варианте выше им хватает { $count ->
    [one] { $count } хода
    [few] { $count } ходов
   *[many] { $count } ходов
}.
analysis-not-proved = За { $count ->
    [one] { $count } секунду
    [few] { $count } секунды
   *[many] { $count } секунд
} я не нашёл, как { LOWER($color) } выигрывают форсированно. Возможно, выигрыш всё же есть.
kept-nothing = У вас пока нет досок.
kept-limits = Доски с названием и домашние задания хранятся, пока вы их не удалите, всего до { $number }. Остальные доски (последние { $count }) хранятся 30 дней.
kept-homework = домашнее задание, ответов: { $count }
kept-collection = коллекция, { $text }
refused-study-too-large = Доска заполнена до предела, 512 КБ. Сначала удалите часть комментариев или вариантов.
refused-long-text = Текст слишком длинный. Предел — { $count ->
    [one] { $count } символ
    [few] { $count } символа
   *[many] { $count } символов
}.
refused-too-many-named = Досок с названием и домашних заданий у вас уже { $count }, это предел. Сначала удалите что-нибудь. Список — в `/studies`.
