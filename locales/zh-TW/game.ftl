# Model-written translation of en-US; corrections are welcome.

language-name = 繁體中文

rule-freestyle = 無禁手
rule-standard = 標準
rule-renju = 連珠
rule-caro = Caro
color-black = 黑方
color-white = 白方
color-random = 隨機
foul-overline = 長連禁手
foul-double-four = 四四禁手
foul-double-three = 三三禁手
clock-none = 不限時
clock-days = 每手 { $days } 天
level-0 = 等級 0 · 起步
level-1 = 等級 1 · 啟蒙
level-2 = 等級 2 · 入門
level-3 = 等級 3 · 休閒
level-4 = 等級 4 · 熟手
level-5 = 等級 5 · 棋社好手
level-6 = 等級 6 · 老將
level-7 = 等級 7 · 高手
level-8 = 等級 8 · 大師
level-auto = 自動 · 隨你調整
level-auto-at = 自動 · { $number }
level-classic = 經典
player-bot = 機器人（{ $level }）
player-forgotten = 已離開的玩家

## A position

board-named = { $rule }，{ $size } 棋盤
last-move = 第 { $number } 手：{ $point }
last-move-pass = 第 { $number } 手：虛手
to-play = 輪到 { $name }
is-thinking = { $name } 思考中…
stones-black = 黑子：{ $points }
stones-white = 白子：{ $points }
points-forbidden = 黑方禁手點：{ $points }
points-winning = 獲勝連線：{ $points }
near-five-overline = 在這個規則下，六子以上（長連）不算獲勝，必須剛好五子。
near-five-blocked = 在 Caro 規則下，兩端都被擋住的五連不算獲勝。

## How a game ends

won-by-five = { $winner } 連成五子，獲勝！
won-by-foul = { $winner } 獲勝：{ $loser } 下出了{ $foul }。
won-by-resignation = { $winner } 獲勝：{ $loser } 認輸。
won-by-time = { $winner } 獲勝：{ $loser } 時間用完了。
won-by-abandonment = { $winner } 獲勝：{ $loser } 棄賽。
won-by-no-show = { $winner } 獲勝：{ $loser } 未到場。
won-by-decision = 經主辦者裁定，{ $winner } 獲勝。
drawn-by-full-board = 和棋：棋盤已下滿。
drawn-by-no-legal-point = 和棋：黑方已經沒有地方可下。
drawn-by-two-passes = 和棋：雙方連續虛手。
drawn-by-agreement = 雙方同意和棋。
drawn-by-decision = 經主辦者裁定，和棋。
called-off = 對局已取消，不計勝負。

## What the rules refuse

refused-game-over = 那盤棋已經結束了。用 `/gomoku` 再開一局吧。
refused-off-board = { $point } 在棋盤外，棋盤範圍是 A1 到 { $corner }。
refused-taken = { $point } 已經有棋子了。
refused-foul = { $point } 是{ $foul }，連珠規則中黑方不能下在這裡。
refused-no-passes = 只有連珠規則可以虛手。
refused-early-pass = 前三手不能虛手。
refused-not-your-turn = 還沒輪到你。
refused-out-of-time = 來不及了：這盤棋的時間已經用完。
refused-nothing-to-undo = 你沒有可以收回的棋步。
refused-offer-open = 已經有一個提議在等待回覆。
refused-no-offer = 這個提議已經失效。
refused-already-asked = 你已經提過了，下一手之後才能再提。
refused-asked-too-often = 你已經提了三次都沒被接受，達到每局的上限了。
refused-take-backs = 這一局已經悔棋 100 次，達到了上限。

## Typed text and record files

setup-size = 棋盤每邊必須是 9 到 20 路。
setup-renju-size = 連珠只能使用 15×15 的棋盤。
setup-two-winners = 黑白雙方都已經有獲勝連線。
typo-point = 「{ $text }」不是有效的座標。請輸入英文字母加數字，例如 H8。
typo-size = 「{ $text }」不是有效的棋盤大小。每邊為 9 到 20 路，例如 15 或 14x13。
typo-rule = 「{ $text }」不是有效的規則。請選擇 freestyle、standard、renju 或 caro。
typo-clock = 「{ $text }」不是有效的時限。請輸入分鐘+每手加秒（0.25+0 到 180+180）、每手天數（1d 到 14d）或 none。
ask-pass = 這一手要虛手嗎？
ask-accept-draw = 接受和棋嗎？
ask-accept-undo = 同意悔棋嗎？
ask-sure = 確定要這樣做嗎？
then-loses = 你會輸掉這局棋。
then-draws = 對局將以和棋結束。
then-calls-off = 這麼早結束的對局不計結果。
then-walks-away = 這會算作中途離開。
player-opponent = 你的對手
