## Themes

puzzle-theme-five = 一手取胜
puzzle-theme-open-four = 活四
puzzle-theme-four-three = 四三
puzzle-theme-double-four = 四四
puzzle-theme-double-three = 双活三
puzzle-theme-foul-trap = 抓禁手
puzzle-theme-fours = 连续冲四
puzzle-theme-threats = 连续做三和四
puzzle-theme-quiet = 做棋
puzzle-theme-defence = 防守

## Solving

button-retry = 再试一次
button-show-answer = 显示答案
puzzle-goal-defence = { $color }先，防住{ $opponent }的必胜
puzzle-held = ✅ 解对了！{ $point } 之后，{ $opponent }无法靠三和四取胜。
puzzle-punished = ❌ { $point } 之后，{ $opponent }必胜。
puzzle-holding = 能防住的点：{ $points }
puzzle-clue = 找一手形成{ $text }的棋。
puzzle-clue-quiet = 找一手不成三也不成四、却让对方防不胜防的棋。
puzzle-unrated = 本次不计分
puzzle-left = 你在上一题落子后离开了，因此算作解错。
puzzle-tally = 题目：解对 { $won }，解错 { $lost }
refused-in-puzzle = 你正在解题，这个命令在这里不起作用。请使用题目自己的按键。
refused-unknown-puzzle = 那道题已不存在。用 `/puzzle` 领一道新题。
puzzle-missed-five = ❌ { $point } 不能成五，下在 { $text } 才是五连。
puzzle-five-instead = 你本可以下在 { $point } 连五。
ask-leave-puzzle = 要离开已经开始的题目吗？
button-leave-puzzle = 离开这道题
then-misses-puzzle = 这会算作未解出，并扣除解题等级分。
select-theme = 选择主题
puzzle-missed-before = 之前做错过
puzzle-comes-back = 一小时后它会再次出现在你的题目中，直到你解出为止。
button-run = 三分钟闯关
button-start-run = 开始闯关
button-skip-puzzle = 跳过（算错一题）
run-rules = 在三分钟内尽量多解题。题目会越来越难，错三题就结束。你的解题等级分不变。
run-score = 做对 **{ $won }** · 做错 { $lost }/{ $count }
run-ends = { $time }结束
run-solved = ✅ 做对了！下一题。
run-missed = ❌ { $point } 不对。下一题。
run-skipped = ⏭️ 已跳过。下一题。
run-over = 你上一次闯关已结束。{ $text }
run-out-of-time = 你上一次闯关的时间已到。{ $text }
run-best = 三分钟闯关最佳成绩：{ $count } 题
run-leaders = 本服务器的最佳成绩：
refused-run-filter = 闯关包含所有规则和主题，这样成绩才能比较。请不要填写 `rule` 和 `theme`。
