# Model-written translation of en-US; corrections are welcome.

button-join = Участвовать
button-pause = Пауза
button-leave = Выйти
button-standings = Таблица
button-start = Начать
setting-admin-tournaments = Турниры создают только администраторы
stats-trophies = Турниры: { $text }
tournament-format-swiss = Швейцарская система
tournament-format-round-robin = Круговая система
tournament-format-arena = Арена
tournament-title-swiss = Турнир по швейцарской системе
tournament-title-round-robin = Круговой турнир
tournament-title-arena = Турнир-арена
tournament-rounds = { $count ->
    [one] { $count } тур
    [few] { $count } тура
   *[many] { $count } туров
}
tournament-double = в два круга
tournament-minutes = { $count ->
    [one] { $count } минута
    [few] { $count } минуты
   *[many] { $count } минут
}
tournament-organiser = организатор: { $name }
tournament-starts = Начало: { $time }
tournament-waiting = Чтобы играть, нажмите **Участвовать**. Организатор запускает турнир кнопкой **Начать** или командой `/tournament start`.
tournament-break = Тур { $round } начнётся { $time }.
tournament-round = Идёт тур { $round }.
tournament-arena-ends = Последняя жеребьёвка { $time }. Партии, начатые до неё, идут в зачёт.
tournament-finished = Турнир завершён.
tournament-cancelled = Турнир отменён.
tournament-winner = Поздравляем, { $name }!
tournament-entrants = Участников: { $count } (нужно { $text })
tournament-entrant-paused = на паузе
tournament-entrant-left = вне турнира
tournament-entrant-reserve = в запасе
tournament-entrant-removed = исключение
tournament-playing = **Сейчас играют**
tournament-board = Доска { $board }
tournament-game = Тур { $round }, доска { $board }
tournament-first-move = ⏳ Каждый игрок должен сделать первый ход в течение 2 минут, иначе — поражение.
tournament-first-move-days = ⏳ Каждый игрок должен сделать первый ход в течение { $days ->
    [one] { $days } дня
    [few] { $days } дней
   *[many] { $days } дней
}, иначе — поражение.
tournament-legend-swiss = Очки, затем коэффициенты (Бухгольц, Бергер).
tournament-legend = Очки, затем коэффициент (Бергер).
tournament-legend-picture = На картинке +3 — победа над номером 3, =3 — ничья, −3 — поражение, 3 — партия идёт. Знак без числа — тур без соперника.
tournament-joined = Вы в турнире! Я позову вас к доске в начале каждой партии. Сделайте первый ход в течение 2 минут, а в заочном турнире — за время, отведённое на ход.
tournament-joined-late = Вы в турнире со следующего тура. Я позову вас к доске.
tournament-joined-arena = Вы в турнире! Я позову вас к доске, как только освободится соперник.
tournament-joined-busy = У вас есть другая партия в этом канале. Турнир её ждать не будет: сначала закончите её или перенесите в другой канал командой `/resume`.
tournament-two-games = { $name }, теперь у вас здесь две партии. Команды вроде `/play` относятся к турнирной. Другую играйте кнопками или перенесите в другой канал командой `/resume`.
tournament-paused = Вы не попадёте в жеребьёвку, пока снова не нажмёте **Участвовать**. Начатую партию нужно доиграть.
tournament-left = Вы вышли из турнира.
tournament-left-running = Вы вышли из турнира, ваши результаты сохраняются. Начатую партию доиграйте или сдайте.
tournament-started = Игра началась. Я зову каждого игрока к его доске.
tournament-no-round-left = Составить пары ещё на один тур нельзя, поэтому турнир завершён.
tournament-done = Готово. В канале турнира появится объявление.
tournament-result-stored = Результат сохранён; если он изменился, в канале турнира появится объявление. На рейтинг это не влияет.
tournament-result-win = Победа
tournament-result-draw = Ничья
tournament-result-loss = Поражение
tournament-exported = Вот пары и результаты турнира.
tournament-news-too-few = Турнир не начался: нужно не меньше { $count ->
    [one] { $count } участника
    [few] { $count } участников
   *[many] { $count } участников
}. Регистрация открыта, и организатор может запустить его командой `/tournament start`.
tournament-news-free-point = { $name }, в туре { $round } у вас нет соперника, и вы получаете очко.
tournament-news-rest = { $name }, в туре { $round } вы отдыхаете.
tournament-news-withdrawn = { $name } выбывает из турнира после двух неявок.
tournament-news-removed = { $name } исключает из турнира игрока { $opponent }.
tournament-news-result = { $name } выставляет результат игрока { $opponent } в туре { $round }: **{ $text }**
tournament-news-cancelled = { $name } отменяет турнир.
tournament-news-series-ended = { $name } завершает серию. Новых турниров в ней не будет.
tournament-news-games-go-on = Начатые партии можно доиграть.
tournament-news-expired = Турнир отменён: за неделю его никто не начал.
refused-tournament-unknown = Здесь нет турнира. Объявите его командой `/tournament create`.
refused-tournament-channel-taken = В этом канале уже есть турнир. `/tournament standings` покажет его, а `/tournament cancel` отменит.
refused-tournament-too-many-person = Вы уже проводите пять турниров, это предел. Сначала завершите или отмените один.
refused-tournament-too-many-server = На этом сервере уже 20 турниров, это предел.
refused-tournament-unfit-clock = Турниру нужен контроль времени, например 5+3. Дни на ход разрешены везде, кроме арены.
refused-tournament-unfit-start = Начало должно быть в будущем, не позже чем через 30 дней.
refused-tournament-start-typo = Не могу разобрать время начала. Введите день и время, например `пятница 19:00`, `завтра 20:00` или `2027-03-05 19:00`. Или укажите, через сколько начать, например `через 30 минут`.
refused-tournament-length = Это не подходит к системе турнира. Для швейцарской задают `rounds`, для арены — `minutes`, для круговой — `rounds` 1 или 2, по числу кругов. Названия команд нужны только в командном матче.
refused-tournament-long-name = В названии турнира может быть не больше { $count ->
    [one] { $count } символа
    [few] { $count } символов
   *[many] { $count } символов
}.
refused-tournament-admins-only = На этом сервере для создания турнира нужно право «Управлять сервером».
refused-tournament-permission = Для турнира я должен сам публиковать здесь доски. Попросите администратора добавить меня как бота с правами «Просматривать каналы», «Отправлять сообщения» и «Прикреплять файлы».
refused-tournament-not-organiser = Это может сделать только организатор или тот, у кого есть право «Управлять сервером».
refused-tournament-over = Этот турнир завершён. Объявите новый командой `/tournament create`.
refused-tournament-started = Турнир уже начался.
refused-tournament-round-running = В этом туре ещё идут партии. Дождитесь их или выставьте результат командой `/tournament result`.
refused-tournament-too-few = Чтобы начать турнир по этой системе, нужно не меньше { $count ->
    [one] { $count } участника
    [few] { $count } участников
   *[many] { $count } участников
}.
refused-tournament-full = Мест больше нет: эта система рассчитана на { $count ->
    [one] { $count } участника
    [few] { $count } участников
   *[many] { $count } участников
}.
refused-tournament-too-late = Вступать уже поздно: партий для вас больше не будет.
refused-tournament-already-entered = Вы уже участвуете.
refused-tournament-not-joined = Вы не участвуете в этом турнире.
refused-tournament-not-entered = { $name } не участвует в этом турнире.
refused-tournament-removed = Вас исключили из этого турнира, и вернуться в него нельзя.
refused-tournament-no-pause = Паузу можно взять только на уже идущей арене.
refused-tournament-no-such-game = В этом туре у игрока не было соперника.
refused-tournament-no-take-backs = В турнире возвращать ходы нельзя.
refused-tournament-early-draw = В турнире ничью можно предложить, когда обе стороны сделали ход.
tournament-round-of = { $round } из { $count }
tournament-arena-game = Арена, доска { $board }
tournament-point-stays = В турнире результат этой партии сохраняется. Изменить его: `/tournament result`.
tournament-news-missed = { $name } получает поражение за неявку. После второй неявки игрок выбывает.
tournament-news-paused = { $name }, вы не явились, поэтому вам засчитано поражение и включена пауза. Когда будете готовы, нажмите **Участвовать**. После второй неявки вы выбываете.
tournament-news-shortened = Турнир сокращён: последним будет тур { $round }, а не { $count }. На большее число туров пары не составить, ведь дважды никто не встречается.
button-here = Я здесь
tournament-show-up = { $name }, нажмите **Я здесь**, чтобы получить очко, если соперник не придёт.
tournament-here = Ваша явка отмечена. Ход за соперником.
tournament-here-to-move = Ход за вами. Сделайте его, и явка будет отмечена.
tournament-nobody-came = { $name } и { $opponent } не явились: 0–0.
tournament-both-lose = Поражение обоим по решению организатора: 0–0.
tournament-result-both-lose = Поражение обоим (0–0)
button-cancel-tournament = Отменить турнир
button-keep-tournament = Не отменять
button-remove = Исключить
button-end-game = Завершить партию
button-correct-round = Исправить тур { $round }
ask-cancel-tournament = Отменить этот турнир? Он закончится без наград, и возобновить его будет нельзя.
ask-remove = { $name } сейчас играет. Исключить? Игрок получит поражение в текущей партии и не сможет вернуться.
ask-end-game = Партия игрока { $name } в туре { $round } ещё идёт. Завершить её сейчас с таким результатом для этого игрока: **{ $text }**?
ask-earlier-game = Или вы имели в виду тур { $round }? { $text }
refused-tournament-ended-meanwhile = После моего вопроса партия закончилась, поэтому я ничего не менял. Чтобы исправить её результат, отправьте `/tournament result` с её туром в `round`.
tournament-game-elsewhere = Ваша турнирная партия идёт в { $channel }.
tournament-way-back = Пока жеребьёвки не закончились, можно вернуться кнопкой **Участвовать** в объявлении о турнире.
tournament-no-way-back = Новых партий в этом турнире не будет.
tournament-games-left = Недоигранных партий в этом туре: { $count }.
tournament-next-opens = Ваша следующая партия откроется здесь сама.
tournament-no-more-games = Вы сыграли свою последнюю партию.
button-join-team = Вступить: { $name }
button-season = Таблица сезона
button-skip-date = Пропустить этот этап
button-end-links = Закрыть общую ссылку
link-lasts = Она действует, пока вы не закроете её кнопкой под таблицей.
link-ended = Общие ссылки на этот турнир больше не действуют.
ask-cancel-series = Это регулярный турнир. Можно завершить всю серию вместе с сезоном или пропустить только этот этап. В любом случае этот этап закончится без наград.
tournament-format-knockout = На выбывание
tournament-format-teams = Командный матч
tournament-title-knockout = Турнир на выбывание
tournament-title-teams = Командный матч
tournament-how-knockout = С каждым соперником вы играете две партии со сменой цвета. При равном счёте игра идёт до первой победы. Проигравший выбывает.
tournament-how-teams = Игроки команд расставляются по рейтингу. Каждая пара играет две партии со сменой цвета. Побеждает команда, набравшая больше очков.
tournament-waiting-teams = Чтобы играть, нажмите кнопку своей команды. Организатор запускает матч кнопкой **Начать** или через `/tournament start`.
tournament-team = Команда { $name }
tournament-teams-level = Матч закончился вничью.
tournament-final = Финал
tournament-semi-finals = Полуфинал
tournament-quarter-finals = Четвертьфинал
tournament-last-so-many = { $count ->
    [16] 1/8 финала
    [32] 1/16 финала
    [64] 1/32 финала
   *[other] Топ-{ $count }
}
tournament-entrant-out = вне борьбы
tournament-shared-place = делит { $number }-е место
tournament-legend-bracket = На картинке зелёным отмечены прошедшие дальше. Если имя нарисовать нельзя, вместо него стоит номер игрока в этом списке, например #3.
tournament-min-rating = рейтинг от { $number }
tournament-max-rating = рейтинг до { $number }
tournament-for-role = только для роли { $name }
tournament-repeat-daily = каждый день
tournament-repeat-weekly = каждую неделю
tournament-repeat-monthly = каждый месяц
tournament-in-season = сезон { $number }, этап { $round } из { $count }
tournament-outlook-over = 🏁 Турнир завершён. Итоги — по кнопке **Таблица**.
tournament-outlook-last = 🏁 Это была ваша последняя партия. Я позову вас, когда будет готова итоговая таблица.
tournament-outlook-next = ⏭️ Подождите. Следующий тур начнётся через минуту после последней партии этого тура. Я позову вас к доске.
tournament-outlook-arena = ⏭️ Я позову вас, как только освободится соперник. Последняя жеребьёвка { $time }.
tournament-outlook-again = ⏭️ Вы сыграете ещё раз, со сменой цвета, через минуту после последней партии этого тура.
tournament-outlook-decider = ⏭️ Счёт равный, поэтому через минуту после последней партии этого тура вы сыграете решающую.
tournament-outlook-through = ⏭️ { $winner } проходит дальше: я позову к доске, когда остальные закончат эту стадию. { $loser } выбывает.
tournament-news-thanks = 🏁 Спасибо за игру! Итоговая таблица выше.
tournament-news-seeded = { $name }, по посеву вы начинаете сразу со второй стадии. Я позову вас, когда будет готова ваша первая доска: после тура { $round } или позже.
tournament-news-reserve = { $name }, в другой команде не хватает игроков, поэтому с тура { $round } вы в запасе.
tournament-news-empty-team = Матч не начался: нужно не меньше { $count ->
    [one] { $count } игрока
    [few] { $count } игроков
   *[many] { $count } игроков
}, по одному в каждой команде. Регистрация открыта, и организатор может запустить его через `/tournament start`.
tournament-news-not-started = Этот этап отменён: турнир не начали в течение часа после назначенного времени.
tournament-news-skipped = { $name } отменяет этот этап. Сейчас я объявлю здесь следующий.
tournament-news-called-off = Вы записывались на этот турнир. Он не состоится.
tournament-news-offline = Этот этап пропущен: в назначенное время я был не в сети. Запишитесь на следующий, он ниже.
tournament-news-stopped = Турнир больше не повторяется: { $count ->
    [one] { $count } раз
    [few] { $count } раза
   *[many] { $count } раз
} подряд не набралось участников. Начать новую серию: `/tournament create`.
season-heading = Сезон { $number }
season-played = Сыграно этапов: { $number } из { $count }.
season-over = Сезон завершён. Чемпион: { $name }!
season-legend = Очки, в скобках — число сыгранных этапов. За первые места начисляется { $points }, за остальные — 1. Лучших результатов в зачёте: { $count }. При равенстве очков выше тот, у кого больше первых мест.
refused-tournament-empty-team = В каждой команде нужен хотя бы один игрок.
refused-tournament-choose-team = Нажмите кнопку команды, за которую играете.
refused-tournament-moved-on = Сетка уже ушла дальше с учётом этого результата, поэтому так изменить его нельзя.
refused-tournament-outside-ratings = Ваш рейтинг — { $number }, он не подходит под ограничения этого турнира.
refused-tournament-lacks-role = Этот турнир только для одной роли. Если она у вас есть, нажмите **Участвовать** в объявлении о турнире в Discord. Если нет, обратитесь к администратору.
refused-tournament-unfit-ratings = `min_rating` не может быть больше `max_rating`.
refused-tournament-unfit-teams = Командам нужны разные названия длиной до { $count ->
    [one] { $count } символа
    [few] { $count } символов
   *[many] { $count } символов
}.
refused-tournament-unfit-season = `best` не может быть больше числа этапов в сезоне.
refused-tournament-no-series = Этот турнир не повторяется, поэтому сезона у него нет. Создайте турнир со `starts` и `repeat`.
refused-tournament-repeat = Регулярному турниру нужны и `repeat`, и `starts`, например `repeat:weekly starts:пятница 19:00`.
button-end-series = Завершить серию
button-start-anyway = Всё равно начать
refused-tournament-would-start-early = До объявленного начала больше часа. Если начать сейчас, в назначенное время игры не будет, а серия продолжится со следующего этапа.
refused-tournament-would-leave-out = В командах разное число игроков. В большей без партий останутся игроки с самым низким рейтингом, всего { $count }.
