# Model-written translation of en-US; corrections are welcome.

## What a move makes. In a sentence, text is one of these shapes and points the ends of its rows.

# The shapes are in the accusative, and the fouls in the nominative.
shape-five = пятёрку
shape-open-four = открытую четвёрку, которую не закрыть
shape-double-four = вилку 4×4
shape-foul-trap = четвёрку, которую чёрным запрещено закрывать
shape-four-three = вилку 4×3
shape-four = четвёрку
shape-double-three = вилку 3×3
shape-open-three = открытую тройку
tactic-makes = { $point } даёт { $text } ({ $points }).
tactic-forces-foul = Чёрные пойманы на фол в пункте { $point }: { $foul }.
tactic-then = На каждую угрозу приходится отвечать, вплоть до камня { $number }: { $text }
tactic-quiet = Тихий ход { $point } готовит больше угроз, чем можно отразить.
tactic-at-last = На каждую угрозу приходится отвечать. Уже после пронумерованных камней ход { $point } даёт { $text }.

## More about a review's moment, and a side's best move

moment-split-three = Тройка с разрывом не менее опасна.
moment-last-chance = { $name } упустили последний шанс: дальше движок не находит спасения.
moment-could-make = { $name } могли построить там { $text } ({ $points }).
moment-far-away = Ход { $text } слишком далёк от остальных камней: он не атакует и не защищает.
moment-watch-crossings = { $opponent }, урок на будущее: ищите пункты вроде { $point }, где { $name } сводят два ряда, и вовремя их перекрывайте.
moment-watch-fouls = { $opponent }, урок на будущее: следите за фолами вроде { $point } на линиях, где { $name } строят ряд.
remedy-stops = { $name } могли защититься ходом { $point }.
remedy-block-four = { $name } должны были закрыть четвёрку ходом { $point }.
remedy-block-three = { $name } должны были закрыть тройку, пока она не стала открытой четвёркой, например ходом { $point }.
remedy-too-late = Но партию это не спасало. { $name }, по оценке движка, уже проигрывали.
merit-wins = { $name } лучше всего сыграли на { $number }-м ходу: { $point } форсированно выигрывает.
merit-defends = { $name } лучше всего сыграли на { $number }-м ходу: { $point } заранее снимает угрозу форсированного выигрыша.
merit-agrees = { $name } лучше всего сыграли на { $number }-м ходу: { $point } выбрал бы и движок.
merit-blocks = { $name } лучше всего сыграли на { $number }-м ходу: заметили угрозу { $points } и закрыли её ходом { $point }.
review-legend = На диаграммах красная точка — последний ход, кольцо — нужный ход, полоса — ряд, о котором речь, а цифры — форсированный вариант.

## More hints. In a hint, text is a shape or a foul.

hint-forbidden-block = { $opponent } построили четвёрку { $points }. Закрыть её можно только в пункте { $point }, но для чёрных это фол: { $text }. Партию уже не спасти.
hint-unstoppable-four = { $opponent } могут построить пятёрку двумя способами ({ $points }), и одним камнем оба не закрыть.
hint-unstoppable-three = { $opponent } в одном ходе от открытой четвёрки ({ $points }), и разрешённой защиты нет. Выиграть время можно только своей четвёркой.
hint-own-three = У вас открытая тройка { $points }. Ещё один камень даст четвёрку, которую не закрыть.
hint-their-combination = { $opponent } грозят форсированно выиграть ходом { $point }: он даёт { $text } ({ $points }).
reason-wins = Этот ход форсированно выигрывает.
reason-blocks = Этот ход закрывает угрозу.
reason-defends = После него у соперника нет выигрыша на тройках и четвёрках.
reason-opinion = Это оценка движка, а не доказательство.
