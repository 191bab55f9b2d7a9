## What a move makes. In a sentence, text is one of these shapes and points the ends of its rows.

shape-five = 連五
shape-open-four = 擋不住的活四
shape-double-four = 四四
shape-foul-trap = 黑方不能擋的衝四
shape-four-three = 四三
shape-four = 衝四
shape-double-three = 雙活三
shape-open-three = 活三
tactic-makes = { $point } 形成{ $text }（{ $points }）。
tactic-forces-foul = 這迫使黑方落在 { $point } 的{ $foul }上。
tactic-then = 每一手威脅都必須應，直到第 { $number } 子：{ $text }
tactic-quiet = { $point } 是做棋，對方防不勝防。
tactic-at-last = 每個威脅都必須應對。在標號的棋子之後，{ $point } 形成{ $text }。

## More about a review's moment, and a side's best move

moment-split-three = 中間有空位的跳三同樣危險。
moment-last-chance = 這是{ $name }最後的機會：此後引擎也找不到挽救的辦法。
moment-could-make = { $name }在那裡可以形成{ $text }（{ $points }）。
moment-far-away = { $text } 離其他棋子太遠，既不能進攻也不能防守。
moment-watch-crossings = { $opponent }的教訓：留意像 { $point } 這樣{ $name }兩條線相交的點，及早破壞。
moment-watch-fouls = { $opponent }的教訓：留意{ $name }的線上有沒有像 { $point } 這樣的禁手點。
remedy-stops = { $name }下在 { $point } 就能防住。
remedy-block-four = { $name }必須在 { $point } 擋住衝四。
remedy-block-three = { $name }必須趁它還沒成活四就擋住，例如下在 { $point }。
remedy-too-late = 不過這也救不了這盤棋：引擎認為{ $name }此時已經輸了。
merit-wins = { $name }最好的一手是第 { $number } 手 { $point }：由此必勝。
merit-defends = { $name }最好的一手是第 { $number } 手 { $point }：提前防住了對方的必勝。
merit-agrees = { $name }最好的一手是第 { $number } 手 { $point }：引擎也會這樣下。
merit-blocks = { $name }最好的一手是第 { $number } 手 { $point }：看到了 { $points } 的威脅並擋住了它。
review-legend = 圖中紅點是最後一手，圓圈是該下的點，橫槓是提到的線，數字是必勝手順。

## More hints. In a hint, text is a shape or a foul.

hint-forbidden-block = { $opponent }有衝四（{ $points }）。唯一能擋的點 { $point } 是{ $text }，黑方不能下。這一局已經無法挽救。
hint-unstoppable-four = { $opponent }有兩個連五點（{ $points }），一子擋不住。
hint-unstoppable-three = { $opponent }再下一手就是活四（{ $points }），沒有合法的一手能全部擋住。只有自己衝四才能爭取時間。
hint-own-three = 你有活三（{ $points }）。再下一子就是擋不住的活四。
hint-their-combination = { $opponent }威脅下在 { $point }，形成{ $text }（{ $points }）而必勝。
reason-wins = 這一手必勝。
reason-blocks = 這一手擋住了威脅。
reason-defends = 之後對方無法靠三和四取勝。
reason-opinion = 這是引擎的判斷，並非證明。
