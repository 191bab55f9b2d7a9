## Reading records

record-at-line = Line { $number }: { $problem }
record-at-move = Move { $number }: { $problem }
record-empty = The record is empty.
record-too-large = The record is too large: the limit is 8 MB.
record-too-long = The game is too long: only an SGF or a RenLib file may have more than 256 KB for one game.
record-too-deep = The record is nested too deeply.
record-cut-off = The record is cut off here.
record-malformed = This is not well-formed SGF.
record-unreadable = “{ $text }” cannot be read.
record-formats = I read move lists such as “h8 i9”, diagrams of X, O and dots, links from Gomocalc, Renju Portal, Renju Note, Renju Tool and mintaka, and SGF, RenLib, PSQ, REC, POS, SAV, PlayOK and C5 files.
record-out-of-turn = A stone is placed out of turn.
record-other-size = The record is for a { $size } board, not the size you gave.
record-after-end = The game had already ended before this move.
record-unknown-format = This is not a record that I can read.
record-only-number = That link holds only a game's number, and not its moves. Save the game on that site, and give me the file.
record-no-such-game = There is no game with that number. The last is game { $count }.
record-one-or-several = These { $count } lines could be one game, or one game each. Put one game's moves on one line, or choose a line with the option `game`.
record-damaged = The file is damaged.
record-unknown-rule = I do not know the record's rule, “{ $text }”. Choose freestyle, standard, renju or caro with the option `rule`.
typo-encoding = “{ $text }” is not an encoding. Choose one such as utf-8, gb18030, big5 or shift_jis.
refused-import-empty = That record has no move and no stone.
refused-unknown-upload = I no longer have that file, or it is someone else's. A file's menu lasts a day; `/import` it again.

## Showing records

record-game-of = The file holds { $count } games, and this is game { $number }.
record-dropped = Variations left out, as they break a rule or cannot be read: { $count }.
record-cut = The record was cut to 256 KB: I kept { $number } of its { $count } moves, the main line first, and may have shortened comments.
record-cut-to-memory = The record is too large to hold whole: I kept { $number } of its { $count } moves, the main line first, and may have left out comments.
record-won = { $winner } won, by the record.
record-drawn = A draw, by the record.
record-game-move = in the game
select-game = Open another game of the file
term-branches = Next, b to switch: { $points }

## Writing records

format-renlib = RenLib
button-gomocalc = Open in Gomocalc
refused-renlib = RenLib holds only games that start on an empty 15×15 board. Save it as SGF.
record-chose = { $name }'s choice: { $text }.
record-named-fifths = { $name } names the number of fifth moves: { $count }.
record-offered = { $name } offers { $points }.
record-kept = { $name } keeps { $point }.
record-chance = The engine, for { $color }: { $text }

## Encodings

encoding-utf-8 = Unicode (UTF-8)
encoding-gb18030 = Simplified Chinese (GB18030, GBK)
encoding-big5 = Traditional Chinese (Big5)
encoding-shift-jis = Japanese (Shift_JIS)
encoding-euc-kr = Korean (EUC-KR)
encoding-windows-1251 = Cyrillic (Windows-1251)
encoding-windows-1252 = Western European (Windows-1252)
record-variations = Moves in variations: { $count }
record-spoiled-text = Some names or comments are in another encoding. Name it with the option `encoding`.
record-uneven-diagram = The diagram's rows must be equally long, and fit the board.
done-exported-own = Part { $number } of your finished games, as SGF. Games: { $count }.
done-exported-all = All your finished games, as SGF. Games: { $count }.
refused-export-all-format = All your games come as SGF. Leave `format` out.
