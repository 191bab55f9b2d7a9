# Model-written translation of en-US; corrections are welcome.

## Themes

puzzle-theme-five = Выигрыш в один ход
puzzle-theme-open-four = Открытая четвёрка
puzzle-theme-four-three = Вилка 4×3
puzzle-theme-double-four = Вилка 4×4
puzzle-theme-double-three = Вилка 3×3
puzzle-theme-foul-trap = Ловля на фол
puzzle-theme-fours = Серия четвёрок
puzzle-theme-threats = Тройки и четвёрки
puzzle-theme-quiet = Тихий ход
puzzle-theme-defence = Защита

## Solving

button-retry = Ещё раз
button-show-answer = Показать ответ
puzzle-goal-defence = { $color } начинают и защищаются: { LOWER($opponent) } грозят выиграть
puzzle-held = ✅ Решено! { $opponent } после { $point } не могут выиграть на тройках и четвёрках.
puzzle-punished = ❌ { $opponent } после { $point } форсированно выигрывают.
puzzle-holding = Защита: { $points }
puzzle-clue = Ищите ход, который даёт { $text }.
puzzle-clue-quiet = Ищите ход без тройки и четвёрки, который готовит больше угроз, чем можно отразить.
puzzle-unrated = попытка без рейтинга
puzzle-left = Вы оставили прошлую задачу, сделав ход, поэтому она засчитана как ошибка.
puzzle-tally = Задачи: решено — { $won }, ошибок — { $lost }
refused-in-puzzle = Вы решаете задачу, поэтому эта команда здесь не действует. Пользуйтесь кнопками задачи.
refused-unknown-puzzle = Этой задачи у меня больше нет. `/puzzle` даст новую.
puzzle-missed-five = ❌ { $point } не даёт пятёрки. Её давал ход { $text }.
puzzle-five-instead = Вы могли построить пятёрку ходом { $point }.
ask-leave-puzzle = Оставить начатую задачу?
button-leave-puzzle = Оставить задачу
then-misses-puzzle = Это считается ошибкой и снизит рейтинг в задачах.
select-theme = Выберите тему
puzzle-missed-before = раньше была ошибка
puzzle-comes-back = Через час она снова попадёт в ваши задачи, и так, пока вы её не решите.
button-run = Спринт, 3 минуты
button-start-run = Начать спринт
button-skip-puzzle = Пропуск (ошибка)
run-rules = Решите как можно больше задач за три минуты. Они становятся всё труднее, а третья ошибка завершает спринт. Ваш рейтинг в задачах не меняется.
run-score = Решено: **{ $won }** · ошибок: { $lost } из { $count }
run-ends = конец { $time }
run-solved = ✅ Решено! Вот следующая.
run-missed = ❌ { $point } — неверно. Вот следующая.
run-skipped = ⏭️ Пропущено. Вот следующая.
run-over = Ваш последний спринт окончен. { $text }
run-out-of-time = Время вашего последнего спринта вышло. { $text }
run-best = Рекорд в спринте: { $count ->
    [one] { $count } задача
    [few] { $count } задачи
   *[many] { $count } задач
}
run-leaders = Лучшие спринты на этом сервере:
refused-run-filter = В спринте есть все правила и темы, чтобы результаты можно было сравнивать. Не указывайте `rule` и `theme`.
