## Reviews. In a moment, text is the move that was played and point the better one.

button-review = 覆盤
button-try-again = 從第 { $number } 手重下
review-heading = 覆盤
review-underway = 正在分析：{ $number }%
review-chart = 每一手後的形勢：黑色越多，黑方越有利。
review-nothing = 這一局沒有特別關鍵的一手。
review-lost-from-start = 引擎認為，這盤棋從起始局面開始，{ $name }就已經輸了。
review-line = 必勝手順：{ $points }
moment-missed-five = { $name }本可以在 { $point } 連五，即 { $points }。
moment-missed-fours = { $name }下了 { $text }，錯過了連續衝四勝。
moment-missed-threats = { $name }下了 { $text }，錯過了連續做三和四的必勝。
moment-missed-quiet = { $name }下了 { $text }，錯過了需要做棋（不成三也不成四的一手）的必勝。
moment-ignored-four = { $opponent }有衝四（{ $points }），{ $text } 沒有擋住。
moment-ignored-three = { $opponent }有活三（{ $points }），{ $text } 沒有擋住。
moment-allowed-fours = { $name }下 { $text } 之後，{ $opponent }有連續衝四勝。
moment-allowed-threats = { $name }下 { $text } 之後，{ $opponent }有連續做三和四的必勝。
moment-allowed-quiet = { $name }下 { $text } 之後，{ $opponent }有需要做棋（不成三也不成四的一手）的必勝。
moment-won-by-fours = 此時{ $name }可以連續衝四，強制取勝。
moment-won-by-threats = 此時{ $name }可以用活三和衝四，強制取勝。
moment-slipped = 引擎認為，{ $name }的 { $text } 使形勢變差，{ $point } 看起來更好。
refused-nothing-to-review = 這一局沒有可以覆盤的著法。

## Hints

button-hint = 提示
button-show-move = 給出著法
button-play-point = 下在 { $point }
hint-own-five = 你已有四子（{ $points }）：現在就能連五。
hint-their-four = { $opponent }有衝四（{ $points }），不擋就會連五。
hint-own-fours = 你有連續衝四勝。
hint-their-three = { $opponent }有活三（{ $points }）。現在就要擋，否則會變成擋不住的四。
hint-own-threats = 你有連續做三和四的必勝。
hint-their-fours = { $opponent }威脅連續衝四勝。請破壞其中的一條線。
hint-their-threats = { $opponent }威脅連續做三和四取勝。注意那些線相交的地方。
hint-calm = 雙方都沒有明顯的威脅。試著同時發展兩條線。
hint-cost = 用過提示的勝局不算戰勝該等級。
hint-move = 試試 { $point }。
hint-foul-rows = 構成禁手的線：{ $points }
refused-hint-in-opening = 開局結束後才能使用提示。

## Puzzles. In a verdict, point is the player's move and text the defence.

button-give-up = 放棄
button-next-puzzle = 下一題
button-solve = 私下解題
setting-daily-puzzle = 每日一題
puzzle-heading = **題目**，難度 { $number }
puzzle-own = **你在自己的對局中錯過的勝機**
puzzle-daily = 每日一題
puzzle-goal = { $color }先，{ $count } 手取勝
puzzle-right = { $point } 正確。我應在 { $text }，輪到你了。
ask-give-up = **確定要放棄嗎？** 將顯示答案，計分的題目算作解錯。
puzzle-solved = ✅ 解對了！
puzzle-failed = ❌ { $point } 會被 { $text } 化解，之後無法靠三和四取勝。
puzzle-solution = 正解：{ $points }
puzzle-record = 解題等級分 { $text } · 連對 { $count }（最高 { $number }）
refused-no-puzzles = 沒有你還沒做過的這類題目。請換一種規則或主題；Caro 沒有題目，抓禁手只在連珠中有。
refused-unproved = 我無法證明或反駁這一手，所以它不計入。這道題有更明確的答案。
refused-daily-permission = 要在這裡發每日一題，我需要檢視頻道、傳送訊息和附加檔案的權限。

## Lessons

lesson-five = 連五
lesson-four = 衝四
lesson-open-three = 活三
lesson-four-three = 四三
lesson-no-five = 不算連五
lesson-double-three = 三三
lesson-double-four = 四四
lesson-overline = 長連
teach-five = 五子連成一線，不能有空隙，就贏了。
teach-four = 衝四只差一子就是五。白方必須馬上擋在圈出的點，否則就輸。
teach-open-three = 活三兩端都有空位。再在圈出的點下一子，就成了兩頭都能連五的活四，擋不住，所以現在就要擋。
teach-four-three = 下在圈出的點，同時形成衝四和活三。白方必須擋四，之後活三取勝。多數對局都這樣結束。
teach-double-three = 黑方不能下在 ✕，那會同時形成兩個活三。白方可以。
teach-double-four = 黑方不能下在 ✕，那會同時形成兩個四，即使一端被擋也算。白方可以。
teach-overline = 黑方不能下在 ✕，那會形成六子長連。白方長連算勝。
