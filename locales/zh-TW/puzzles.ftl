## Themes

puzzle-theme-five = 一手取勝
puzzle-theme-open-four = 活四
puzzle-theme-four-three = 四三
puzzle-theme-double-four = 四四
puzzle-theme-double-three = 雙活三
puzzle-theme-foul-trap = 抓禁手
puzzle-theme-fours = 連續衝四
puzzle-theme-threats = 連續做三和四
puzzle-theme-quiet = 做棋
puzzle-theme-defence = 防守

## Solving

button-retry = 再試一次
button-show-answer = 顯示答案
puzzle-goal-defence = { $color }先，防住{ $opponent }的必勝
puzzle-held = ✅ 解對了！{ $point } 之後，{ $opponent }無法靠三和四取勝。
puzzle-punished = ❌ { $point } 之後，{ $opponent }必勝。
puzzle-holding = 能防住的點：{ $points }
puzzle-clue = 找一手形成{ $text }的棋。
puzzle-clue-quiet = 找一手不成三也不成四、卻讓對方防不勝防的棋。
puzzle-unrated = 本次不計分
puzzle-left = 你在上一題落子後離開了，因此算作解錯。
puzzle-tally = 題目：解對 { $won }，解錯 { $lost }
refused-in-puzzle = 你正在解題，這個指令在這裡沒有作用。請使用題目自己的按鍵。
refused-unknown-puzzle = 那道題已不存在。用 `/puzzle` 領一道新題。
puzzle-missed-five = ❌ { $point } 不能成五，下在 { $text } 才是五連。
puzzle-five-instead = 你本可以下在 { $point } 連五。
ask-leave-puzzle = 要離開已經開始的題目嗎？
button-leave-puzzle = 離開這道題
then-misses-puzzle = 這會算作未解出，並扣除解題等級分。
select-theme = 選擇主題
puzzle-missed-before = 之前做錯過
puzzle-comes-back = 一小時後它會再次出現在你的題目中，直到你解出為止。
button-run = 三分鐘闖關
button-start-run = 開始闖關
button-skip-puzzle = 跳過（算錯一題）
run-rules = 在三分鐘內盡量多解題。題目會越來越難，錯三題就結束。你的解題等級分不變。
run-score = 做對 **{ $won }** · 做錯 { $lost }/{ $count }
run-ends = { $time }結束
run-solved = ✅ 做對了！下一題。
run-missed = ❌ { $point } 不對。下一題。
run-skipped = ⏭️ 已跳過。下一題。
run-over = 你上一次闖關已結束。{ $text }
run-out-of-time = 你上一次闖關的時間已到。{ $text }
run-best = 三分鐘闖關最佳成績：{ $count } 題
run-leaders = 本伺服器的最佳成績：
refused-run-filter = 闖關包含所有規則和主題，這樣成績才能比較。請不要填寫 `rule` 和 `theme`。
