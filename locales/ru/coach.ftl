# Model-written translation of en-US; corrections are welcome.

## Reviews. In a moment, text is the move that was played and point the better one.

button-review = Разбор
button-try-again = Переиграть ход { $number }
review-heading = Разбор
review-underway = Разбираю партию: { $number }%
review-chart = У кого был перевес, ход за ходом: чем больше чёрного, тем лучше для чёрных.
review-nothing = В этой партии нет ходов, которые стоило бы отметить.
review-lost-from-start = { $name }, по оценке движка, проигрывали уже в начальной позиции этой партии.
review-line = Форсированный вариант: { $points }
moment-missed-five = { $name } могли построить пятёрку ходом { $point }. Ряд: { $points }.
moment-missed-fours = { $name } сыграли { $text } и упустили форсированный выигрыш на четвёрках.
moment-missed-threats = { $name } сыграли { $text } и упустили форсированный выигрыш на тройках и четвёрках.
moment-missed-quiet = { $name } сыграли { $text } и упустили форсированный выигрыш с тихим ходом, то есть ходом без тройки и четвёрки.
moment-ignored-four = { $opponent } построили четвёрку { $points }, а ход { $text } её не закрывает.
moment-ignored-three = { $opponent } построили открытую тройку { $points }, а ход { $text } её не закрывает.
moment-allowed-fours = { $name } сыграли { $text }. { $opponent } теперь форсированно выигрывают на четвёрках.
moment-allowed-threats = { $name } сыграли { $text }. { $opponent } теперь форсированно выигрывают на тройках и четвёрках.
moment-allowed-quiet = { $name } сыграли { $text }. { $opponent } теперь форсированно выигрывают с помощью тихого хода, то есть хода без тройки и четвёрки.
moment-won-by-fours = { $name } здесь могли форсированно выиграть на четвёрках.
moment-won-by-threats = { $name } здесь могли форсированно выиграть на тройках и четвёрках.
moment-slipped = { $name }, по оценке движка, ухудшили позицию ходом { $text }. Сильнее выглядит { $point }.
refused-nothing-to-review = В этой партии нет ходов для разбора.

## Hints

button-hint = Подсказка
button-show-move = Показать ход
button-play-point = Сыграть { $point }
hint-own-five = У вас четвёрка { $points }: можно сразу построить пятёрку.
hint-their-four = { $opponent } построили четвёрку { $points }. Закройте её, иначе будет пятёрка.
hint-own-fours = У вас есть форсированный выигрыш на четвёрках.
hint-their-three = { $opponent } построили открытую тройку { $points }. Закройте её сейчас, пока она не стала четвёркой, которую не закрыть.
hint-own-threats = У вас есть форсированный выигрыш на тройках и четвёрках.
hint-their-fours = { $opponent } грозят форсированно выиграть на четвёрках. Перекройте одну из нужных для этого линий.
hint-their-threats = { $opponent } грозят форсированно выиграть на тройках и четвёрках. Посмотрите, где пересекаются их линии.
hint-calm = Не вижу угроз ни с одной стороны. Развивайте две линии сразу.
hint-cost = После победы с подсказкой уровень не считается пройденным.
hint-move = Попробуйте { $point }.
hint-foul-rows = Фол образуют линии: { $points }
refused-hint-in-opening = Подсказки доступны после дебюта.

## Puzzles. In a verdict, point is the player's move and text the defence.

button-give-up = Сдаюсь
button-next-puzzle = Ещё задача
button-solve = Решить у себя
setting-daily-puzzle = Задача дня
puzzle-heading = **Задача**, рейтинг { $number }
puzzle-own = **Выигрыш, который вы упустили** в одной из своих партий
puzzle-daily = Задача дня
puzzle-goal = { $color } начинают и выигрывают в { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
puzzle-right = { $point } сохраняет выигрыш. Я защищаюсь ходом { $text }. Ваш ход.
ask-give-up = **Сдаётесь?** Вы увидите ответ, а рейтинговая задача будет засчитана как ошибка.
puzzle-solved = ✅ Решено!
puzzle-failed = ❌ На { $point } следует { $text }, и выигрыша на тройках и четвёрках больше нет.
puzzle-solution = Выигрыш: { $points }
puzzle-record = Рейтинг в задачах { $text } · серия { $count } (рекорд { $number })
refused-no-puzzles = Все такие задачи вы уже видели, или их нет. Выберите другие правила или тему: по каро задач нет, а ловля на фол бывает только в рэндзю.
refused-unproved = Я не могу ни доказать, ни опровергнуть этот ход, поэтому он не в счёт. Есть решение яснее.
refused-daily-permission = Чтобы публиковать здесь задачу дня, мне нужны права «Просматривать каналы», «Отправлять сообщения» и «Прикреплять файлы».

## Lessons

lesson-five = Пятёрка
lesson-four = Четвёрка
lesson-open-three = Открытая тройка
lesson-four-three = Вилка 4×3
lesson-no-five = Не пятёрка
lesson-double-three = Вилка 3×3
lesson-double-four = Вилка 4×4
lesson-overline = Длинный ряд
teach-five = Пять камней в ряд без разрывов выигрывают партию.
teach-four = Четвёрке не хватает одного камня до пятёрки. Белые должны сразу закрыть её в обведённом пункте, иначе проиграют.
teach-open-three = У открытой тройки есть место с обеих сторон. Ещё один камень в обведённом пункте даст четвёрку с двумя путями к пятёрке, а её уже не закрыть. Поэтому закрывайте тройку сразу.
teach-four-three = Один камень в обведённом пункте строит четвёрку и открытую тройку. Белые вынуждены закрыть четвёрку, и тройка выигрывает. Так заканчивается большинство партий.
teach-double-three = Чёрным нельзя ходить в ✕: получились бы сразу две открытые тройки. Белым можно.
teach-double-four = Чёрным нельзя ходить в ✕: получились бы сразу две четвёрки, пусть даже закрытые. Белым можно.
teach-overline = Чёрным нельзя ходить в ✕: получилось бы шесть в ряд. Белым шесть в ряд приносят победу.
