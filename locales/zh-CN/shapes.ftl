## What a move makes. In a sentence, text is one of these shapes and points the ends of its rows.

shape-five = 连五
shape-open-four = 挡不住的活四
shape-double-four = 四四
shape-foul-trap = 黑方不能挡的冲四
shape-four-three = 四三
shape-four = 冲四
shape-double-three = 双活三
shape-open-three = 活三
tactic-makes = { $point } 形成{ $text }（{ $points }）。
tactic-forces-foul = 这迫使黑方落在 { $point } 的{ $foul }上。
tactic-then = 每一手威胁都必须应，直到第 { $number } 子：{ $text }
tactic-quiet = { $point } 是做棋，对方防不胜防。
tactic-at-last = 每个威胁都必须应对。在标号的棋子之后，{ $point } 形成{ $text }。

## More about a review's moment, and a side's best move

moment-split-three = 中间有空位的跳三同样危险。
moment-last-chance = 这是{ $name }最后的机会：此后引擎也找不到挽救的办法。
moment-could-make = { $name }在那里可以形成{ $text }（{ $points }）。
moment-far-away = { $text } 离其他棋子太远，既不能进攻也不能防守。
moment-watch-crossings = { $opponent }的教训：留意像 { $point } 这样{ $name }两条线相交的点，及早破坏。
moment-watch-fouls = { $opponent }的教训：留意{ $name }的线上有没有像 { $point } 这样的禁手点。
remedy-stops = { $name }下在 { $point } 就能防住。
remedy-block-four = { $name }必须在 { $point } 挡住冲四。
remedy-block-three = { $name }必须趁它还没成活四就挡住，比如下在 { $point }。
remedy-too-late = 不过这也救不了这盘棋：引擎认为{ $name }此时已经输了。
merit-wins = { $name }最好的一手是第 { $number } 手 { $point }：由此必胜。
merit-defends = { $name }最好的一手是第 { $number } 手 { $point }：提前防住了对方的必胜。
merit-agrees = { $name }最好的一手是第 { $number } 手 { $point }：引擎也会这样下。
merit-blocks = { $name }最好的一手是第 { $number } 手 { $point }：看到了 { $points } 的威胁并挡住了它。
review-legend = 图中红点是最后一手，圆圈是该下的点，横杠是提到的线，数字是必胜手顺。

## More hints. In a hint, text is a shape or a foul.

hint-forbidden-block = { $opponent }有冲四（{ $points }）。唯一能挡的点 { $point } 是{ $text }，黑方不能下。这一局已经无法挽救。
hint-unstoppable-four = { $opponent }有两个连五点（{ $points }），一子挡不住。
hint-unstoppable-three = { $opponent }再下一手就是活四（{ $points }），没有合法的一手能全部挡住。只有自己冲四才能争取时间。
hint-own-three = 你有活三（{ $points }）。再下一子就是挡不住的活四。
hint-their-combination = { $opponent }威胁下在 { $point }，形成{ $text }（{ $points }）而必胜。
reason-wins = 这一手必胜。
reason-blocks = 这一手挡住了威胁。
reason-defends = 之后对方无法靠三和四取胜。
reason-opinion = 这是引擎的判断，并非证明。
