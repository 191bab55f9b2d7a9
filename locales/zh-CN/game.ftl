# Model-written translation of en-US; corrections are welcome.

language-name = 简体中文

rule-freestyle = 无禁手
rule-standard = 标准
rule-renju = 连珠
rule-caro = Caro
color-black = 黑方
color-white = 白方
color-random = 随机
foul-overline = 长连禁手
foul-double-four = 四四禁手
foul-double-three = 三三禁手
clock-none = 不限时
clock-days = 每手 { $days } 天
level-0 = 0 级 · 起步
level-1 = 1 级 · 启蒙
level-2 = 2 级 · 入门
level-3 = 3 级 · 休闲
level-4 = 4 级 · 熟手
level-5 = 5 级 · 棋社好手
level-6 = 6 级 · 老将
level-7 = 7 级 · 高手
level-8 = 8 级 · 大师
level-auto = 自动 · 随你调整
level-auto-at = 自动 · { $number }
level-classic = 经典
player-bot = 机器人（{ $level }）
player-forgotten = 已注销玩家

## A position

board-named = { $rule }，{ $size } 棋盘
last-move = 第 { $number } 手：{ $point }
last-move-pass = 第 { $number } 手：停一手
to-play = 轮到 { $name }
is-thinking = { $name } 思考中…
stones-black = 黑子：{ $points }
stones-white = 白子：{ $points }
points-forbidden = 黑方禁手点：{ $points }
points-winning = 获胜连线：{ $points }
near-five-overline = 此规则下，六子或以上（长连）不算胜，必须恰好五子。
near-five-blocked = Caro 规则下，两端都被堵住的五连不算胜。

## How a game ends

won-by-five = { $winner } 连成五子，获胜！
won-by-foul = { $winner } 获胜：{ $loser } 下出了{ $foul }。
won-by-resignation = { $winner } 获胜：{ $loser } 认输。
won-by-time = { $winner } 获胜：{ $loser } 超时。
won-by-abandonment = { $winner } 获胜：{ $loser } 弃局。
won-by-no-show = { $winner } 获胜：{ $loser } 未到场。
won-by-decision = 经主办者裁定，{ $winner } 获胜。
drawn-by-full-board = 和棋：棋盘已满。
drawn-by-no-legal-point = 和棋：黑方已无处可下。
drawn-by-two-passes = 和棋：双方都停了一手。
drawn-by-agreement = 双方同意和棋。
drawn-by-decision = 经主办者裁定，和棋。
called-off = 对局已取消，不计胜负。

## What the rules refuse

refused-game-over = 那局棋已经结束。用 `/gomoku` 再开一局吧。
refused-off-board = { $point } 在棋盘之外，棋盘范围是 A1 至 { $corner }。
refused-taken = { $point } 已经有棋子了。
refused-foul = { $point } 是{ $foul }，连珠规则下黑方不能下在这里。
refused-no-passes = 只有连珠规则允许停一手。
refused-early-pass = 前三手不能停一手。
refused-not-your-turn = 还没轮到你。
refused-out-of-time = 来不及了：本局已超时。
refused-nothing-to-undo = 你没有可以悔的棋。
refused-offer-open = 已有一个请求在等待回应。
refused-no-offer = 该请求已失效。
refused-already-asked = 你已经请求过了，下一手之后才能再次请求。
refused-asked-too-often = 你已请求三次都未获同意，达到了每局的上限。
refused-take-backs = 这一局已经悔棋 100 次，达到了上限。

## Typed text and record files

setup-size = 棋盘每边必须是 9 至 20 路。
setup-renju-size = 连珠只能使用 15×15 棋盘。
setup-two-winners = 黑白双方都已有获胜连线。
typo-point = “{ $text }”不是有效的坐标。请输入字母加数字，如 H8。
typo-size = “{ $text }”不是有效的棋盘大小。每边为 9 至 20 路，如 15 或 14x13。
typo-rule = “{ $text }”不是有效的规则。请选择 freestyle、standard、renju 或 caro。
typo-clock = “{ $text }”不是有效的用时。请输入分钟+每手加秒（0.25+0 至 180+180）、每手天数（1d 至 14d）或 none。
ask-pass = 这一手要停着吗？
ask-accept-draw = 接受和棋吗？
ask-accept-undo = 同意悔棋吗？
ask-sure = 确定要这样做吗？
then-loses = 你会输掉这局棋。
then-draws = 对局将以和棋结束。
then-calls-off = 这么早结束的对局不计结果。
then-walks-away = 这会算作中途离开。
player-opponent = 你的对手
