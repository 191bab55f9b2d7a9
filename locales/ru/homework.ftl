# Model-written translation of en-US; corrections are welcome.

button-answers = Ответы
homework-heading = Домашнее задание
homework-set = { $name } даёт домашнее задание.
homework-seen = Автор задания увидит ваше имя, первый ход и то, решили ли вы его с первой попытки.
homework-right = { $point } — верно. Ответный ход: { $text }.
homework-also-right = { $point } тоже выигрывает, хотя автор задумал другой ход. Ответный ход: { $text }.
homework-wrong = ❌ Это не решение.
homework-noted = Ваш ход отправлен на проверку. Я не могу сказать, верен ли он: это решит автор задания.
homework-tally = Решали: { $count }. Решили с первой попытки: { $number }.
homework-only-own = Все ответы видит только автор задания. Ваш появится здесь, когда вы сделаете ход.
homework-legend = В каждой строке — первый ход и итог первой попытки.
homework-any-win = В этой позиции доказан выигрыш, поэтому верным считается любой ход, который его сохраняет.
homework-first-open = не закончено
homework-first-solved = ✅ решено
homework-first-missed = ❌ ошибка
homework-first-unjudged = на проверке
refused-too-many-pupils = У этого задания уже { $count ->
    [one] { $count } ответ
    [few] { $count } ответа
   *[many] { $count } ответов
}, это предел.
