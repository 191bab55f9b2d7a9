## Reading records

record-at-line = 第 { $number } 行：{ $problem }
record-at-move = 第 { $number } 手：{ $problem }
record-empty = 棋谱是空的。
record-too-large = 棋谱太大，上限为 8 MB。
record-too-long = 这局棋谱过长：只有 SGF 和 RenLib 的单局可以超过 256 KB。
record-too-deep = 棋谱嵌套层数过多。
record-cut-off = 棋谱在此处中断。
record-malformed = SGF 格式不正确。
record-unreadable = 无法识别“{ $text }”。
record-formats = 支持“h8 i9”这样的着法列表，用 X、O 和点画的棋图，Gomocalc、Renju Portal、Renju Note、Renju Tool 和 mintaka 的链接，以及 SGF、RenLib、PSQ、REC、POS、SAV、PlayOK 和 C5 文件。
record-out-of-turn = 有一手棋没有按顺序轮流落子。
record-other-size = 棋谱使用的是 { $size } 棋盘，与你指定的大小不符。
record-after-end = 这一手之前对局就已结束。
record-unknown-format = 这不是我能读取的棋谱。
record-only-number = 这个链接只有对局编号，没有着法。请在该网站保存棋谱，再把文件给我。
record-no-such-game = 没有这个编号的对局，最后一局是第 { $count } 局。
record-one-or-several = 这 { $count } 行可能是一局，也可能每行一局。请把一局的着法写在同一行，或用 `game` 选项选择一行。
record-damaged = 文件已损坏。
record-unknown-rule = 无法识别棋谱的规则“{ $text }”。请用 `rule` 选项选择规则。
typo-encoding = “{ $text }”不是编码名称。请选择 utf-8、gb18030、big5 或 shift_jis 等。
refused-import-empty = 这份棋谱既没有着法，也没有棋子。
refused-unknown-upload = 这个文件已不再保留，或属于别人。文件的菜单只保留一天，请重新 `/import`。

## Showing records

record-game-of = 文件中共有 { $count } 局，这是第 { $number } 局。
record-dropped = 因违反规则或无法读取而略去的变化：{ $count } 个。
record-cut = 棋谱已截至 256 KB：{ $count } 手中保留了 { $number } 手，主线优先，注释可能被缩短。
record-cut-to-memory = 棋谱过大，无法完整载入：{ $count } 手中保留了 { $number } 手，主线优先，注释可能被省略。
record-won = 据棋谱记载，{ $winner }获胜。
record-drawn = 据棋谱记载，本局为和棋。
record-game-move = 实战
select-game = 打开文件中的其他对局
term-branches = 下一手（按 b 切换）：{ $points }

## Writing records

format-renlib = RenLib
button-gomocalc = 在 Gomocalc 中打开
refused-renlib = RenLib 只能保存从 15×15 空棋盘开始的对局，请改存为 SGF。
record-chose = { $name }的选择：{ $text }。
record-named-fifths = { $name }指定第五手的打点数：{ $count }。
record-offered = { $name }的打点：{ $points }。
record-kept = { $name }保留 { $point }。
record-chance = 引擎对{ $color }的判断：{ $text }

## Encodings

encoding-utf-8 = Unicode (UTF-8)
encoding-gb18030 = 简体中文 (GB18030、GBK)
encoding-big5 = 繁体中文 (Big5)
encoding-shift-jis = 日文 (Shift_JIS)
encoding-euc-kr = 韩文 (EUC-KR)
encoding-windows-1251 = 西里尔文 (Windows-1251)
encoding-windows-1252 = 西欧 (Windows-1252)
record-variations = 变化中的着数：{ $count }
record-spoiled-text = 部分名字或注释使用了其他编码。请用 `encoding` 选项指定。
record-uneven-diagram = 棋图的每一行必须等长，并且放得进棋盘。
done-exported-own = 你已结束的对局，第 { $number } 部分，SGF 格式。对局数：{ $count }。
done-exported-all = 你全部已结束的对局，SGF 格式。对局数：{ $count }。
refused-export-all-format = 全部对局只能导出为 SGF。请不要填写 `format`。
