## Reviews. In a moment, text is the move that was played and point the better one.

button-review = 复盘
button-try-again = 从第 { $number } 手重下
review-heading = 复盘
review-underway = 正在分析：{ $number }%
review-chart = 每一手后的形势：黑色越多，黑方越有利。
review-nothing = 这一局没有特别关键的一手。
review-lost-from-start = 引擎认为，这盘棋从起始局面开始，{ $name }就已经输了。
review-line = 必胜手顺：{ $points }
moment-missed-five = { $name }本可以在 { $point } 连五，即 { $points }。
moment-missed-fours = { $name }下了 { $text }，错过了连续冲四胜。
moment-missed-threats = { $name }下了 { $text }，错过了连续做三和四的必胜。
moment-missed-quiet = { $name }下了 { $text }，错过了需要做棋（不成三也不成四的一手）的必胜。
moment-ignored-four = { $opponent }有冲四（{ $points }），{ $text } 没有挡住。
moment-ignored-three = { $opponent }有活三（{ $points }），{ $text } 没有挡住。
moment-allowed-fours = { $name }下 { $text } 之后，{ $opponent }有连续冲四胜。
moment-allowed-threats = { $name }下 { $text } 之后，{ $opponent }有连续做三和四的必胜。
moment-allowed-quiet = { $name }下 { $text } 之后，{ $opponent }有需要做棋（不成三也不成四的一手）的必胜。
moment-won-by-fours = 此时{ $name }可以连续冲四，强制取胜。
moment-won-by-threats = 此时{ $name }可以用活三和冲四，强制取胜。
moment-slipped = 引擎认为，{ $name }的 { $text } 使形势变差，{ $point } 看起来更好。
refused-nothing-to-review = 这一局没有可以复盘的着法。

## Hints

button-hint = 提示
button-show-move = 给出着法
button-play-point = 下在 { $point }
hint-own-five = 你已有四子（{ $points }）：现在就能连五。
hint-their-four = { $opponent }有冲四（{ $points }），不挡就会连五。
hint-own-fours = 你有连续冲四胜。
hint-their-three = { $opponent }有活三（{ $points }）。现在就要挡，否则会变成挡不住的四。
hint-own-threats = 你有连续做三和四的必胜。
hint-their-fours = { $opponent }威胁连续冲四胜。请破坏其中的一条线。
hint-their-threats = { $opponent }威胁连续做三和四取胜。注意那些线相交的地方。
hint-calm = 双方都没有明显的威胁。试着同时发展两条线。
hint-cost = 用过提示的胜局不算战胜该等级。
hint-move = 试试 { $point }。
hint-foul-rows = 构成禁手的线：{ $points }
refused-hint-in-opening = 开局结束后才能使用提示。

## Puzzles. In a verdict, point is the player's move and text the defence.

button-give-up = 放弃
button-next-puzzle = 下一题
button-solve = 私下解题
setting-daily-puzzle = 每日一题
puzzle-heading = **题目**，难度 { $number }
puzzle-own = **你在自己的对局中错过的胜机**
puzzle-daily = 每日一题
puzzle-goal = { $color }先，{ $count } 手取胜
puzzle-right = { $point } 正确。我应在 { $text }，轮到你了。
ask-give-up = **确定放弃吗？** 将显示答案，计分的题目算作解错。
puzzle-solved = ✅ 解对了！
puzzle-failed = ❌ { $point } 会被 { $text } 化解，之后无法靠三和四取胜。
puzzle-solution = 正解：{ $points }
puzzle-record = 解题等级分 { $text } · 连对 { $count }（最高 { $number }）
refused-no-puzzles = 没有你还没做过的这类题目。请换一种规则或主题；Caro 没有题目，抓禁手只在连珠中有。
refused-unproved = 我无法证明或反驳这一手，所以它不计入。这道题有更明确的答案。
refused-daily-permission = 要在这里发每日一题，我需要查看频道、发送消息和添加附件的权限。

## Lessons

lesson-five = 连五
lesson-four = 冲四
lesson-open-three = 活三
lesson-four-three = 四三
lesson-no-five = 不算连五
lesson-double-three = 三三
lesson-double-four = 四四
lesson-overline = 长连
teach-five = 五子连成一线，不能有空隙，就赢了。
teach-four = 冲四只差一子就是五。白方必须马上挡在圈出的点，否则就输。
teach-open-three = 活三两端都有空位。再在圈出的点下一子，就成了两头都能连五的活四，挡不住，所以现在就要挡。
teach-four-three = 下在圈出的点，同时形成冲四和活三。白方必须挡四，之后活三取胜。多数对局都这样结束。
teach-double-three = 黑方不能下在 ✕，那会同时形成两个活三。白方可以。
teach-double-four = 黑方不能下在 ✕，那会同时形成两个四，即使一端被挡也算。白方可以。
teach-overline = 黑方不能下在 ✕，那会形成六子长连。白方长连算胜。
