# Model-written translation of en-US; corrections are welcome.

## Links in Discord

button-full-board = Вся доска
button-spectators = Ссылка для зрителей
link-personal = Эта ссылка только для вас: любой, у кого она есть, может играть все ваши партии здесь. Следующая партия откроется по ней сама.
link-for-others = Этой ссылкой можно делиться. По ней можно только смотреть:
link-lifetime = Она открывается в браузере и действует { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
}.
refused-no-web = У этого бота нет доски в браузере. Включить её может владелец бота.
link-replaces = Если у вас здесь уже были такие ссылки, они больше не действуют.
button-own-page = Играть в браузере
button-withdraw-rematch = Отозвать реванш
button-decline-rematch = Отклонить реванш

## What the server tells a page

web-bad-link = Ссылка неполная, устарела или заменена новой. Запросите новую там, где получили эту.
web-too-many-pages = Эта ссылка открыта в слишком многих вкладках. Закройте одну, и страница заработает.
web-only-watching = По этой ссылке можно только смотреть.
web-not-here = Сейчас здесь этого сделать нельзя.
web-to-rematch = Перейти к реваншу
web-thinking = Думаю… (глубина { $number })
web-not-started = Турнир ещё не начался.
web-player = Игрок
web-points = Очки
web-tie-breaks = Коэффициенты
web-crosstable = +3 — победа над номером 3, =3 — ничья, −3 — поражение, 3 — партия идёт. Знак без числа — тур без соперника.
puzzle-theme-any = Любая тема
web-too-many-spectators = Слишком много зрителей. Страница заработает, когда освободится место.
web-watching = Только просмотр
web-game-waits = К вашей партии (соперник — { $opponent })
web-no-games = У вас здесь нет текущих партий. Начните партию в Discord, и она откроется здесь сама.
web-studies = Доски анализа
web-no-rematch = Ваше предложение реванша отклонено или истекло.
web-tap-to-stay = Или нажмите на доску, чтобы не менять цвет и поставить следующий камень.
web-premove-dropped = Ваш предварительный ход сброшен. Посмотрите на последний ход соперника.

## What the page says by itself. None has a variable.

page-reconnecting = Связь потеряна. Подключаюсь снова…
page-your-turn = Ваш ход
page-black = чёрный камень
page-white = белый камень
page-forbidden = фол чёрных
page-closed = сейчас нельзя
page-offered = предложенный ход
page-last = последний ход
page-board = Доска. Стрелки двигают курсор, Enter ставит камень.
page-moves = Ходы
page-first = В начало
page-previous = Ход назад
page-next = Ход вперёд
page-latest = В конец
page-type = Введите ход, например h8
page-confirm-taps = Ход двумя нажатиями
page-sound = Звук
page-yes = Да
page-no = Отмена
page-share = По этой ссылке любой сможет смотреть, и только.
page-copy = Копировать
page-chart = Шансы чёрных, ход за ходом
page-looking-back = Это более ранняя позиция. Нажмите на доску, чтобы вернуться.
page-home = Главная
page-new-game = Новая партия
page-not-sent = Не отправлено: нет связи.
page-maybe-not-sent = Связь пропала, и ваше последнее действие, скорее всего, не отправлено. Проверьте доску.
page-premove = ваш следующий ход. Нажмите на него, чтобы отменить
page-online = в сети
page-score = Очки в этом матче
page-game-waits = Вас ждёт партия
page-copied = Скопировано.
web-share-in-discord = Чтобы поделиться позицией или дать её как домашнее задание, откройте эту доску в Discord через «Мои доски» и нажмите «Поделиться».
page-numbers = Номера ходов
page-tools = Что делает нажатие на доску
page-move = Ход
page-letter = Буква
page-mark = Метка
page-games = Партии
page-done = Готово
