# Model-written translation of en-US; corrections are welcome.

## Reading records

record-at-line = Строка { $number }: { $problem }
record-at-move = Ход { $number }: { $problem }
record-empty = Запись пуста.
record-too-large = Запись слишком большая: предел — 8 МБ.
record-too-long = Партия слишком длинная: больше 256 КБ на одну партию допустимо только в файлах SGF и RenLib.
record-too-deep = В записи слишком глубокая вложенность.
record-cut-off = Здесь запись обрывается.
record-malformed = В этом SGF нарушен формат.
record-unreadable = Не удаётся прочитать «{ $text }».
record-formats = Я читаю списки ходов вроде «h8 i9», диаграммы из X, O и точек, ссылки Gomocalc, Renju Portal, Renju Note, Renju Tool и mintaka, а также файлы SGF, RenLib, PSQ, REC, POS, SAV, PlayOK и C5.
record-out-of-turn = Камень поставлен вне очереди.
record-other-size = Запись сделана для доски { $size }, а вы указали другой размер.
record-after-end = Партия закончилась ещё до этого хода.
record-unknown-format = Такую запись я прочитать не могу.
record-only-number = В этой ссылке только номер партии, без ходов. Сохраните партию на том сайте и пришлите мне файл.
record-no-such-game = Партии с таким номером нет. Номер последней — { $count }.
record-one-or-several = Эти строки (их { $count }) могут быть и одной партией, и отдельными. Запишите ходы одной партии в одну строку или выберите строку параметром `game`.
record-damaged = Файл повреждён.
record-unknown-rule = Я не знаю правил «{ $text }», указанных в записи. Выберите фристайл, стандарт, рэндзю или каро в параметре `rule`.
typo-encoding = «{ $text }» — не кодировка. Выберите, например, utf-8, windows-1251, gb18030 или shift_jis.
refused-import-empty = В этой записи нет ни ходов, ни камней.
refused-unknown-upload = Этого файла у меня больше нет, или он чужой. Меню файла действует сутки; загрузите его снова через `/import`.

## Showing records

record-game-of = В файле { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[many] { $count } партий
}, это партия №{ $number }.
record-dropped = Пропущено вариантов, которые нарушают правила или не читаются: { $count }.
record-cut = Запись сокращена до 256 КБ. Осталось ходов: { $number } из { $count }, прежде всего главный вариант. Комментарии могли сократиться.
record-cut-to-memory = Запись слишком велика, чтобы открыть её целиком. Осталось ходов: { $number } из { $count }, прежде всего главный вариант. Часть комментариев могла пропасть.
record-won = { $winner } — победа, согласно записи.
record-drawn = Ничья, согласно записи.
record-game-move = в партии
select-game = Открыть другую партию из файла
term-branches = Далее (b — сменить): { $points }

## Writing records

format-renlib = RenLib
button-gomocalc = Открыть в Gomocalc
refused-renlib = RenLib хранит только партии, начатые на пустой доске 15×15. Сохраните эту в SGF.
record-chose = { $name }, выбор: { $text }.
record-named-fifths = { $name }: названо число пятых ходов — { $count }.
record-offered = { $name }: предложено { $points }.
record-kept = { $name }: оставлен ход { $point }.
record-chance = { $color }, оценка движка: { $text }

## Encodings

encoding-utf-8 = Юникод (UTF-8)
encoding-gb18030 = Китайская упрощённая (GB18030, GBK)
encoding-big5 = Китайская традиционная (Big5)
encoding-shift-jis = Японская (Shift_JIS)
encoding-euc-kr = Корейская (EUC-KR)
encoding-windows-1251 = Кириллица (Windows-1251)
encoding-windows-1252 = Западноевропейская (Windows-1252)
record-variations = Ходов в вариантах: { $count }
record-spoiled-text = Часть имён или комментариев записана в другой кодировке. Укажите её в параметре `encoding`.
record-uneven-diagram = Строки диаграммы должны быть одной длины и помещаться на доске.
done-exported-own = Ваши завершённые партии, часть { $number }, в SGF. Партий: { $count }.
done-exported-all = Все ваши завершённые партии в SGF. Партий: { $count }.
refused-export-all-format = Все партии сразу сохраняются только в SGF. Не указывайте `format`.
