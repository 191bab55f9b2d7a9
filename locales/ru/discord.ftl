# Model-written translation of en-US; corrections are welcome.

## Buttons and selects

button-accept = Принять
button-decline = Отклонить
button-cancel = Отмена
button-rematch = Реванш
button-type = Ввести ход
button-undo = Вернуть ход
button-withdraw-undo = Отозвать просьбу
button-accept-undo = Разрешить возврат
button-draw = Предложить ничью
button-withdraw-draw = Отозвать ничью
button-accept-draw = Принять ничью
button-pass = Пас
button-resign = Сдаться
button-confirm = Подтвердить { $point }
button-bring-down = Повторить доску
button-resume = Продолжить здесь
button-text-board = Доска текстом
button-step-through = По ходам
button-post-replay = Отправить GIF
button-export = Скачать { $format }
button-play-on = Доиграть отсюда
button-play-bot = Играть с ботом
button-play-anyone = Вызвать любого
button-newer = Новее
button-older = Старее
button-settings = Настройки
button-help = Справка
button-forget = Удалить мои данные
select-level = Или выберите уровень бота
select-person = Или вызовите человека
type-title = Ваш ход
type-label = Пункт: латинская буква и номер строки
format-moves = ходы
format-sgf = SGF
format-psq = PSQ

## Challenges and offers

challenge-person = { $opponent }, { $name } вызывает вас на партию в «пять в ряд»!
challenge-anyone = { $name } хочет сыграть в «пять в ряд». Принять вызов может любой!
challenge-rematch = { $opponent }, { $name } предлагает реванш!
challenge-expires = Истекает { $time }
challenge-open = Этот вызов ещё открыт.
challenge-accepted = Этот вызов принят.
challenge-declined = Этот вызов отклонён.
challenge-withdrawn = Этот вызов отменён.
challenge-expired = Срок этого вызова истёк.
terms-rated = на рейтинг
thread-below = Партия идёт в ветке под этим сообщением.
terms-plays = { $name } — { LOWER($color) }
terms-random-colors = цвет по жребию
terms-from-position = с позиции из { $stones ->
    [one] { $stones } камня
    [few] { $stones } камней
   *[many] { $stones } камней
}
deadline = ⏳ Время истечёт { $time }
pad-corners = В рамке: от { $point } до { $corner }
offer-undo = { $opponent }, соперник ({ $name }) просит разрешения вернуть свой последний ход.
then-unrates = После возврата хода партия не пойдёт в рейтинг.
offer-draw = { $opponent }, соперник ({ $name }) предлагает ничью.
offer-open-undo = { $name }: просьба вернуть ход.
offer-open-draw = { $name }: предложена ничья.
offer-accepted-undo = { $name }: возврат хода разрешён.
offer-accepted-draw = { $name }: ничья принята.
offer-declined-undo = { $name }: в возврате хода отказано.
offer-declined-draw = { $name }: ничья отклонена.
offer-withdrawn-undo = { $name }: просьба вернуть ход отозвана.
offer-withdrawn-draw = { $name }: предложение ничьей отозвано.

## Private questions

ask-confirm = Сыграть { $point }?
ask-resign = Сдать эту партию?
ask-call-off = Отменить партию? Результата у неё не будет.
ask-play-on = Доиграть отсюда без рейтинга, ваш цвет — { LOWER($color) }. С кем?
ask-which-game = Какую партию продолжить здесь?
ask-forget = Ваше имя, рейтинги, настройки и партии с ботом будут удалены на всех серверах, а текущие партии — сданы. У соперников партии с вами останутся, с подписью «Бывший игрок». Отменить это нельзя. Если на каком-то сервере у вас дисквалификация, она сохранится: только в виде хеша вашего ID с секретным ключом.
forget-done = Ваши данные удалены.
exported = Вот запись партии.

## What the bot says of its own accord

notice-your-turn = { $name }, ваш ход. Соперник: { $opponent }.
notice-deadline = { $name }, ваше время истечёт { $time }. Соперник: { $opponent }.
notice-idle = { $name }, партия ждёт вашего хода. Соперник: { $opponent }. Если хода не будет, она завершится { $time }.
notice-link = К доске
trouble-heading = О вашей партии в { $channel }:
trouble-blocked = Discord не принял доску этой партии, возможно, из-за автомодерации сервера. Часы остановлены: продолжите командой `/board` или отправьте `/resume` в другом канале.
trouble-not-shown = Действие выполнено, но показать его я не смог. `/board` покажет текущую позицию.
trouble-answer-refused = Discord не принял мой ответ: возможно, сервер блокирует файлы или какие-то слова. Ничего не потеряно, `/board` покажет текущую позицию.
trouble-no-permission = Я не смог написать в канал партии. Ничего не потеряно: `/board` в нём покажет партию. Чтобы это исправить, попросите администратора дать мне права «Просматривать каналы», «Отправлять сообщения», «Отправлять сообщения в ветках» и «Прикреплять файлы».
trouble-channel-gone = Канал партии удалён. Ничего не потеряно: `/resume` в другом канале сервера перенесёт туда текущую партию, а завершённые есть в `/history`.
trouble-bot-removed = Меня удалили с сервера, где шла партия. Ничего не потеряно: часы остановлены, а когда администратор добавит меня снова, `/board` продолжит игру.
trouble-thread-closed = Ветка партии закрыта и заблокирована. Ничего не потеряно: попросите модератора разблокировать её или отправьте `/resume` в другом канале.
trouble-no-threads = На этом сервере каждой партии положена своя ветка, но здесь я не смог её создать. Попросите администратора дать мне права «Просматривать каналы», «Создавать публичные ветки», «Отправлять сообщения в ветках» и «Прикреплять файлы».
trouble-no-reminders = Я не могу сам писать в этот канал, поэтому напоминания придут в личные сообщения, если они у вас открыты. Чтобы это исправить, попросите администратора дать мне права «Просматривать каналы», «Отправлять сообщения», «Отправлять сообщения в ветках» и «Прикреплять файлы».
trouble-no-bot-user = На этом сервере есть мои команды, но нет меня самого, поэтому я не могу напоминать о ходе и создавать ветки, а доска обновляется, только пока кто-то играет. Часы при этом идут. Чтобы это исправить, попросите администратора добавить меня как бота.

## Refusals

refused-no-game = У вас нет партии в этом канале. Начните новую: `/gomoku`.
refused-game-elsewhere = У вас нет партии в этом канале. Ваша идёт в { $channel }; `/resume` перенесёт её сюда.
refused-nothing-to-resume = У вас нет текущих партий на этом сервере.
refused-unknown-game = Этой партии у меня больше нет.
refused-not-your-game = Это не ваша партия. Начните свою: `/gomoku`.
refused-stale = Эта кнопка устарела: партия ушла вперёд. Посмотрите на доску и попробуйте снова.
refused-still-running = Эта партия ещё идёт.
refused-live-position = Это слишком похоже на позицию из партии, которую вы сейчас играете с человеком. Движок посмотрит её, когда та партия закончится.
refused-you-are-busy = У вас уже есть партия в этом канале. `/board` покажет её, а `/resign` завершит.
refused-they-are-busy = { $name } уже играет партию в этом канале.
refused-own-challenge = Играть против себя нельзя. Чтобы сыграть с ботом, укажите уровень в `/challenge`.
refused-not-your-challenge = Этот вызов адресован не вам. Начните свою партию: `/gomoku`.
refused-own-offer = Принять ваше предложение может только соперник.
refused-not-challenger = Отменить вызов может только его автор.
refused-rematch-offered = Вы уже предложили реванш.
refused-opponent-gone = Вашего соперника здесь больше нет.
refused-other-server = Партию можно продолжить только на том сервере, где она началась.
refused-bot-plays-on = Бот отклоняет ничью и играет дальше.
refused-other-bot = Другие боты играть не умеют. Вызовите человека или меня.
refused-person-with-level = Уровень нужен для партий с ботом. Укажите либо соперника, либо уровень.
refused-person-in-dm = В личных сообщениях можно играть только с ботом. Людей вызывайте на сервере.
refused-unknown-level = Уровень должен быть auto, от 0 до 8 или classic.
refused-wrong-channel = На этом сервере играют в каналах: { $channels }
refused-server-only = Это работает только на сервере.
refused-not-manager = Для этого нужно право «Управлять сервером».
refused-too-many-channels = В списке может быть не больше 25 каналов.
refused-import-what = Укажите либо файл, либо список ходов.
refused-download = Я не смог получить этот файл от Discord. Прикрепите его ещё раз.
refused-psq-set-up = В PSQ нельзя записать заранее расставленные камни. Сохраните партию в SGF или списком ходов.
refused-unknown-input = Я не знаю такой кнопки или команды. Возможно, она из другой версии; `/board` покажет свежую доску.
refused-failure = У меня что-то пошло не так, и действие не выполнено. Попробуйте ещё раз.
refused-unquotable = Действие не выполнено, а повторить ваш текст Discord мне не дал. Проверьте его и попробуйте снова.
refused-in-doubt = В последний момент я потерял связь с базой данных и не знаю, выполнено ли действие. `/board` покажет текущую позицию.
refused-overloaded = Я сейчас очень занят, и действие не выполнено. Попробуйте чуть позже.
refused-too-fast-person = Я за вами не успеваю. Подождите несколько секунд и попробуйте снова.
refused-too-fast-server = Я не успеваю за этим сервером. Подождите несколько секунд и попробуйте снова.
refused-challenges-person = У вас уже предельное число открытых вызовов. Отмените один или дождитесь, пока его примут или он истечёт.
refused-challenges-server = На этом сервере уже предельное число открытых вызовов. Примите один из них или попробуйте позже.
refused-engine-person = За этот час бот много считал для вас, и ему нужна передышка. Попробуйте через минуту; ваши текущие партии продолжаются.
refused-engine-server = За этот час бот много считал для этого сервера, и ему нужна передышка. Попробуйте через минуту; текущие партии продолжаются.
refused-imports-person = Вы исчерпали дневной предел импорта записей. Попробуйте позже; уже загруженные есть в `/history`.
refused-imports-server = Этот сервер исчерпал дневной предел импорта записей. Попробуйте позже.

## History and statistics

history-heading = **Ваши партии здесь**, сначала новые. Нажмите номер, чтобы открыть партию.
history-empty = У вас здесь пока нет партий. Начните первую: `/gomoku`.
history-won = Победа, соперник — { $opponent }
history-drawn = Ничья, соперник — { $opponent }
history-lost = Поражение, соперник — { $opponent }
history-running = Идёт в { $channel }, соперник — { $opponent }
history-called-off = Отменена, соперник — { $opponent }
history-import = Загруженная запись
history-moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
stats-empty = Завершённых партий здесь пока нет.
stats-games = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[many] { $count } партий
}
stats-tally = { $won ->
    [one] { $won } победа
    [few] { $won } победы
   *[many] { $won } побед
}, { $drawn ->
    [one] { $drawn } ничья
    [few] { $drawn } ничьи
   *[many] { $drawn } ничьих
}, { $lost ->
    [one] { $lost } поражение
    [few] { $lost } поражения
   *[many] { $lost } поражений
}
stats-people = С людьми: { $tally }
stats-bot = С ботом: { $tally }
stats-best-level = Лучшая победа над ботом: { $level }
stats-head-to-head = Личные встречи:
stats-provisional = Знак «?» — предварительный рейтинг: мало недавних партий.
stats-chart = { $rule }: рейтинг за { $count ->
    [1] последнюю партию
    [one] { $count } последнюю партию
    [few] { $count } последние партии
   *[many] { $count } последних партий
}
leaders-heading = { $rule }: лидеры
leaders-empty = Рейтинговых партий пока нет. Вызовите кого-нибудь: `/gomoku`.

## Settings

settings-yours = **Ваши настройки**
settings-server = **Этот сервер**
setting-language = Язык
setting-theme = Оформление
setting-confirm = Подтверждение хода
setting-pings = Напоминания о ходе
setting-text-board = Доска текстом
setting-named-keys = Координаты на кнопках
setting-rule = Правила
setting-size = Размер
setting-clock = Контроль
setting-threads = Ветка для каждой партии
setting-channels = Каналы
setting-all-channels = все
setting-auto = Автоматически
setting-on = вкл
setting-off = выкл
theme-wood = Дерево
theme-night = Ночь
theme-contrast = Высокий контраст

## Help

help-rule-freestyle = выигрывают пять и больше камней в ряд.
help-rule-standard = выигрывают ровно пять в ряд; шесть и больше ничего не дают.
help-rule-renju = чёрным нужно ровно пять в ряд, а вилки 3×3, 4×4 и длинный ряд для них — фолы (отмечены ✕). Белые выигрывают рядом из пяти и больше камней.
help-rule-caro = выигрывают ровно пять в ряд, если ряд не закрыт с обеих сторон.
button-open-board = Открыть доску
button-save = Сохранить
button-privacy = Конфиденциальность
button-add-channel = Добавить канал в игровые
button-all-channels = Разрешить игру во всех каналах
ask-format = В каком формате сохранить партию?
pad-how = Нажмите кнопку, чтобы поставить туда камень. Кнопки — это часть доски в рамке, а стрелки двигают рамку. Точкой отмечен последний камень.
terms-handicap = фора в { $count ->
    [one] { $count } камень
    [few] { $count } камня
   *[many] { $count } камней
}
offer-called-off = { $name }: предложение принято. Партия ещё толком не началась, поэтому результата у неё нет.
ask-rematch-instead = Вы ищете другого соперника. Остановить поиск и предложить реванш?
refused-size-needs-rule = В рэндзю играют только на доске 15×15. Сначала выберите другие правила, потом этот размер.
refused-opening-needs-renju = Этот регламент — для рэндзю. Сначала выберите правила рэндзю, потом регламент.
refused-opening-needs-gomoku = Этот регламент — для фристайла и стандарта. Сначала выберите одни из этих правил, потом регламент.
select-topic = Раздел справки…
topic-start = Первая страница
topic-moving = Как ходить
topic-rules = Правила
topic-people = Друзья, случайные соперники и турниры
topic-improving = Как играть сильнее
topic-commands = Все команды
topic-privacy = Ваши данные
help-start = **Пять в ряд**
    Игроки по очереди ставят камни. Побеждает тот, кто первым построит пять в ряд: по горизонтали, вертикали или диагонали. Начинают чёрные.
    Нажмите кнопку, чтобы сыграть. `/gomoku` снова покажет эти кнопки.
help-moving = **Как ходить**
    Кнопки под доской — это её часть в рамке. Нажмите кнопку, чтобы поставить туда камень. Стрелки двигают рамку.
    Можно и ввести `/play h8`: латинскую букву столбца, затем номер строки.
    Остальное — под кнопкой ⋯: вернуть ход, предложить ничью, сдаться.
help-people = **Игра с людьми**
    Вызовите друга в этом канале, или я найду вам случайного соперника на любом сервере. Партии между людьми идут в рейтинг, если вы не выберете иначе.
    Заочных партий, с днями на ход, можно играть несколько сразу.
    Провести турнир может любой: `/tournament create`.
help-improving = **Как играть сильнее**
    `/learn` учит игре прямо на доске, а `/puzzle` даёт задачу на выигрыш.
    В партии с ботом `/hint` поможет с ходом.
    После партии `/review` покажет, где она решилась, а `/analyse` позволит проверить другие ходы с движком.
help-commands =
    - **Начать:** `/gomoku` `/challenge` `/seek` `/tournament`
    - **В партии:** `/play` `/board` `/undo` `/draw` `/pass` `/resign` `/resume` `/games` `/vacation`
    - **После партии:** `/replay` `/history` `/export` `/import` `/stats` `/leaderboard`
    - **Обучение:** `/learn` `/puzzle` `/hint` `/review` `/analyse` `/studies` `/explore`
    - **Настройки:** `/settings` `/forget` `/server`
help-privacy = **Ваши данные**
    Я храню ваше имя, партии, рейтинги и настройки. Читать ваши сообщения я не могу.
    В `/settings` можно скрыть имя от случайных соперников, а `/forget` удалит ваши данные.
type-file = Или файл, например SGF или PSQ
