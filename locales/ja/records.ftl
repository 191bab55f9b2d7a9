## Reading records

record-at-line = { $number }行目：{ $problem }
record-at-move = { $number }手目：{ $problem }
record-empty = 棋譜が空です。
record-too-large = 棋譜が大きすぎます。上限は8 MBです。
record-too-long = 棋譜が長すぎます。1局で256 KBを超えられるのは SGF と RenLib だけです。
record-too-deep = 棋譜の入れ子が深すぎます。
record-cut-off = 棋譜がここで途切れています。
record-malformed = SGFの形式が正しくありません。
record-unreadable = 「{ $text }」を読み取れません。
record-formats = 読み込めるのは「h8 i9」のような手順、X・O・点で描いた図、Gomocalc・Renju Portal・Renju Note・Renju Tool・mintaka のリンク、SGF・RenLib・PSQ・REC・POS・SAV・PlayOK・C5 のファイルです。
record-out-of-turn = 手番と違う色の石が打たれています。
record-other-size = この棋譜は{ $size }の盤のもので、指定されたサイズと異なります。
record-after-end = この手の前に対局は終了しています。
record-unknown-format = 読み込める形式の棋譜ではありません。
record-only-number = このリンクには対局番号しかなく、手順が含まれていません。そのサイトで棋譜を保存して、ファイルを渡してください。
record-no-such-game = その番号の対局はありません。最後は第{ $count }局です。
record-one-or-several = この{ $count }行は1局とも、1行1局とも読めます。1局の手順を1行にまとめるか、`game` オプションで行を選んでください。
record-damaged = ファイルが壊れています。
record-unknown-rule = 棋譜のルール「{ $text }」は不明です。`rule` オプションでルールを選んでください。
typo-encoding = 「{ $text }」は文字コードではありません。utf-8、gb18030、big5、shift_jis などを選んでください。
refused-import-empty = その棋譜には着手も石もありません。
refused-unknown-upload = そのファイルはもう残っていないか、他の人のものです。メニューは1日だけ有効です。もう一度 `/import` してください。

## Showing records

record-game-of = ファイルには{ $count }局あり、これは第{ $number }局です。
record-dropped = ルール違反や読み取り不能のため省いた変化：{ $count }件。
record-cut = 棋譜を256 KBに切り詰めました。本譜を優先して{ $count }手のうち{ $number }手を残し、コメントを短くした場合があります。
record-cut-to-memory = 棋譜が大きすぎて全体を保持できません。本譜を優先して{ $count }手のうち{ $number }手を残し、コメントを省いた場合があります。
record-won = 棋譜によると、{ $winner }の勝ちです。
record-drawn = 棋譜によると、引き分けです。
record-game-move = 実戦
select-game = ファイル内の別の対局を開く
term-branches = 次の手（b で切替）：{ $points }

## Writing records

format-renlib = RenLib
button-gomocalc = Gomocalc で開く
refused-renlib = RenLib に保存できるのは、15×15の空の盤から始まる対局だけです。SGF で保存してください。
record-chose = { $name }の選択：{ $text }。
record-named-fifths = { $name }が五珠の題数を指定：{ $count }。
record-offered = { $name }の提示：{ $points }。
record-kept = { $name }が { $point } を残す。
record-chance = エンジンの評価（{ $color }）：{ $text }

## Encodings

encoding-utf-8 = Unicode (UTF-8)
encoding-gb18030 = 簡体字中国語 (GB18030、GBK)
encoding-big5 = 繁体字中国語 (Big5)
encoding-shift-jis = 日本語 (Shift_JIS)
encoding-euc-kr = 韓国語 (EUC-KR)
encoding-windows-1251 = キリル文字 (Windows-1251)
encoding-windows-1252 = 西ヨーロッパ (Windows-1252)
record-variations = 変化の手数: { $count }
record-spoiled-text = 一部の名前やコメントは別の文字コードです。オプション `encoding` で指定してください。
record-uneven-diagram = 図の各行は同じ長さで、盤に収まる必要があります。
done-exported-own = 終局したあなたの対局（SGF）のパート{ $number }です。対局数：{ $count }。
done-exported-all = 終局したあなたの全対局（SGF）です。対局数：{ $count }。
refused-export-all-format = 全対局はSGFでのみ書き出せます。`format` を外してください。
