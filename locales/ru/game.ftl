# Model-written translation of en-US; corrections are welcome.

language-name = Русский

rule-freestyle = Фристайл
rule-standard = Стандарт
rule-renju = Рэндзю
rule-caro = Каро
color-black = Чёрные
color-white = Белые
color-random = По жребию
foul-overline = длинный ряд
foul-double-four = вилка 4×4
foul-double-three = вилка 3×3
clock-none = Без часов
clock-days = { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
} на ход
level-0 = Уровень 0 · Первые шаги
level-1 = Уровень 1 · Новичок
level-2 = Уровень 2 · Ученик
level-3 = Уровень 3 · Любитель
level-4 = Уровень 4 · Опытный
level-5 = Уровень 5 · Клубный игрок
level-6 = Уровень 6 · Ветеран
level-7 = Уровень 7 · Эксперт
level-8 = Уровень 8 · Мастер
level-auto = Авто · по вашим силам
level-auto-at = Авто · { $number }
level-classic = Классический
player-bot = Бот ({ $level })
player-forgotten = Бывший игрок

## A position

board-named = { $rule }, доска { $size }
last-move = Ход { $number }: { $point }
last-move-pass = Ход { $number }: пас
to-play = Очередь хода: { $name }
is-thinking = { $name } думает…
stones-black = Чёрные камни: { $points }
stones-white = Белые камни: { $points }
points-forbidden = Фолы чёрных: { $points }
points-winning = Победный ряд: { $points }
near-five-overline = Шесть и больше камней (длинный ряд) по этим правилам не выигрывают: нужно ровно пять.
near-five-blocked = Пятёрка, закрытая с обеих сторон, в каро не выигрывает.

## How a game ends

won-by-five = { $winner } — победа: пять в ряд!
won-by-foul = { $winner } — победа. { $loser } — фол: { $foul }.
won-by-resignation = { $winner } — победа. { $loser } — поражение: партия сдана.
won-by-time = { $winner } — победа. { $loser } — поражение по времени.
won-by-abandonment = { $winner } — победа. { $loser } — поражение: партия брошена.
won-by-no-show = { $winner } — победа. { $loser } — неявка.
won-by-decision = { $winner } — победа по решению организатора.
drawn-by-full-board = Ничья: доска заполнена.
drawn-by-no-legal-point = Ничья: у чёрных не осталось разрешённых ходов.
drawn-by-two-passes = Ничья: оба игрока спасовали.
drawn-by-agreement = Ничья по соглашению.
drawn-by-decision = Ничья по решению организатора.
called-off = Партия отменена, результата нет.

## What the rules refuse

refused-game-over = Эта партия окончена. Начните новую: `/gomoku`.
refused-off-board = { $point } — за пределами доски: она идёт от A1 до { $corner }.
refused-taken = Пункт { $point } уже занят.
refused-foul = { $point } — фол: { $foul }. В рэндзю чёрным так ходить нельзя.
refused-no-passes = Пасовать можно только в рэндзю.
refused-early-pass = На первых трёх ходах пасовать нельзя.
refused-not-your-turn = Сейчас не ваш ход.
refused-out-of-time = Поздно: время в этой партии истекло.
refused-nothing-to-undo = У вас нет хода, который можно вернуть.
refused-offer-open = Одно предложение уже ждёт ответа.
refused-no-offer = Это предложение больше не действует.
refused-already-asked = Вы это уже предлагали. Повторить можно после следующего хода.
refused-asked-too-often = Вы уже трижды предлагали это безуспешно, а больше в одной партии нельзя.
refused-take-backs = В этой партии уже 100 возвратов хода, это предел.

## Typed text and record files

setup-size = Каждая сторона доски должна быть от 9 до 20.
setup-renju-size = В рэндзю играют только на доске 15×15.
setup-two-winners = Победный ряд есть у обоих цветов.
typo-point = «{ $text }» — не пункт доски. Введите латинскую букву столбца и номер строки, например H8.
typo-size = «{ $text }» — не размер доски. Каждая сторона — от 9 до 20, например 15 или 14x13.
typo-rule = «{ $text }» — не название правил. Выберите freestyle, standard, renju или caro.
typo-clock = «{ $text }» — не контроль времени. Введите минуты+секунды (от 0.25+0 до 180+180), дни на ход (от 1d до 14d) или none (без часов).
ask-pass = Пропустить этот ход?
ask-accept-draw = Принять ничью?
ask-accept-undo = Разрешить возврат хода?
ask-sure = Вы уверены?
then-loses = Вам будет засчитано поражение.
then-draws = Партия закончится вничью.
then-calls-off = У партии, законченной так рано, результата не будет.
then-walks-away = Это считается уходом из-за доски.
player-opponent = Ваш соперник
