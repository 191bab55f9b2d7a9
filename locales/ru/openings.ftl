# Model-written translation of en-US; corrections are welcome.

opening-none = Без регламента
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap = Swap
opening-swap2 = Swap2
opening-rif = RIF
opening-yamaguchi = Ямагути
opening-soosorv-8 = Соосырв-8
opening-taraguchi-10 = Тарагути-10

# Thirteen names each, in order, with a space between them.
# A no-break space joins each name to the number that Russian players call it by.
patterns-direct = Кансэй (1В) Кэйгэцу (2В) Сосэй (3В) Кагэцу (4В) Дзангэцу (5В) Угэцу (6В) Кинсэй (7В) Сёгэцу (8В) Кюгэцу (9В) Сингэцу (10В) Дзуйсэй (11В) Сангэцу (12В) Юсэй (13В)
patterns-indirect = Тёсэй (1Д) Кёгэцу (2Д) Косэй (3Д) Суйгэцу (4Д) Рюсэй (5Д) Унгэцу (6Д) Хогэцу (7Д) Рангэцу (8Д) Гингэцу (9Д) Мёдзё (10Д) Сягэцу (11Д) Мэйгэцу (12Д) Суйсэй (13Д)

terms-opens = { $name } ставит дебют
terms-answers = { $name } уступает дебют сопернику
zone-anywhere = в любой пункт
zone-center = в центр доски ({ $point })
zone-within = в центральный квадрат { $size } ({ $points })
zone-outside = вне центрального квадрата { $size } ({ $points })
task-place-black = { $name }: поставьте { $number }-й камень, чёрный, { $text }
task-place-white = { $name }: поставьте { $number }-й камень, белый, { $text }
task-swap = { $name }: выберите цвет; следующий ход делают { LOWER($color) }
task-swap-or-add = { $name }: выберите цвет (следующий ход за белыми) или добавьте два камня и отдайте выбор сопернику
task-swap-or-offer = { $name }: выберите цвет (пятый ход — в центральном квадрате 9×9) или останьтесь чёрными и предложите десять пятых ходов
task-count = { $name }: назовите, сколько пятых ходов должны предложить чёрные, от 1 до { $count }
task-offer = { $name }: предложите пятый ход ({ $number } из { $count })
task-keep = { $name }: выберите, какой пятый ход оставить
task-on-offer = Предложены: { $points }
task-named = Число пятых ходов: { $count }
chose-black = { $name }: выбран чёрный цвет.
chose-white = { $name }: выбран белый цвет.
chose-fifth = { $name }: оставлен пятый ход { $point }.
decision-black = Играть чёрными
decision-white = Играть белыми
decision-add = Добавить два камня
decision-offer = Предложить 10 пятых
choice-black = чёрные
choice-white = белые
choice-add = добавить
choice-offer = предложить

refused-out-of-zone = В { $point } нельзя: этот камень нужно поставить { $text }.
refused-offered-already = Ход { $point } уже предложен.
refused-symmetric = { $point } — тот же ход, что и { $text }: позиция из четырёх камней симметрична, и один ход — отражение другого. Предложите другой.
refused-not-offered = { $point } нет среди предложенных пятых ходов.
refused-must-decide = По регламенту сейчас нужно сделать выбор, а не ставить камень.
refused-stone-due = По регламенту сейчас нужно поставить камень, а не делать выбор. Введите латинскую букву столбца и номер строки.
refused-no-such-choice = Такого выбора сейчас нет.
how-to-choose = Нажмите кнопку под доской или введите в `/play`: { $text }.
refused-pass-in-opening = До конца дебюта пасовать нельзя.
setup-opening = Pro, Long Pro, Swap и Swap2 — для фристайла и стандарта, остальные регламенты — для рэндзю. Все начинаются с пустой доски.
typo-opening = «{ $text }» — не дебютный регламент. Выберите pro, long-pro, swap, swap2, rif, yamaguchi, soosorv-8 или taraguchi-10.
