# Model-written translation of en-US; corrections are welcome.

button-give-seconds = Добавить { $count ->
    [one] { $count } секунду
    [few] { $count } секунды
   *[many] { $count } секунд
}
button-give-day = Добавить день
button-void = Аннулировать
button-this-month = За месяц
button-by-rating = По рейтингу
time-given = { $name }: сопернику добавлено время.
refused-no-gift = Сейчас добавить время нельзя. Часы должны идти, в заочной партии должен быть ход соперника, а предел — 20 раз за партию.
vacation-on-board = 🏖️ В отпуске до { $time }: часы остановлены.
vacation-until = Вы в отпуске до { $time }. Ваши часы стоят в заочных партиях, кроме турнирных. Вернуться раньше: `/vacation days:0`.
vacation-none = Вы не в отпуске. `/vacation days:3` на три дня остановит ваши часы в заочных партиях, кроме турнирных.
vacation-left = У вас в запасе { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
} отпуска из 14 в год.
refused-too-much-leave = Это слишком долго: у вас в запасе { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
} отпуска из 14 в год.
refused-out-of-range = Число должно быть от { $number } до { $count }.
list-more = … и ещё { $count }
games-yours = **Ваши текущие партии**
games-none = У вас нет текущих партий. Начните новую: `/gomoku`.
games-here = **Сейчас играют в этом канале и его ветках**
games-turn-yours = Ваш ход
games-turn-theirs = Ход соперника
games-watch = Смотреть
history-heading-of = **Партии игрока { $name } здесь**, сначала новые. Нажмите номер, чтобы открыть партию.
history-empty-of = У игрока { $name } здесь пока нет партий.
refused-no-game-of-theirs = У этого игрока нет партий на этом сервере.
leaders-month = { $rule }: лидеры месяца
leaders-month-note = Очки, число рейтинговых партий и изменение рейтинга. Месяц считается по UTC.
ask-void = Аннулировать эту партию? Все рейтинги сервера будут пересчитаны, как будто её не было. В канале появится объявление. Отменить это нельзя.
voided = { $name } аннулирует партию от { $time }. Более поздние партии пересчитываются без неё, а её изменения рейтинга отменяются:
refused-void = Чтобы аннулировать партию, нужно право «Управлять сервером».
refused-not-rated = Эта партия не учитывается ни в одном рейтинге сервера.
setting-opening = Дебютный регламент
