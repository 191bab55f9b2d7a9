## What a move makes. In a sentence, text is one of these shapes and points the ends of its rows.

shape-five = 五
shape-open-four = 止められない達四
shape-double-four = 四四
shape-foul-trap = 黒が止められない四
shape-four-three = 四三
shape-four = 四
shape-double-three = 三三
shape-open-three = 三
tactic-makes = { $point } で{ $text }ができます（{ $points }）。
tactic-forces-foul = 止める点 { $point } は黒の{ $foul }です。
tactic-then = どの手も受けるしかなく、{ $number } 子目の { $text }
tactic-quiet = 三でも四でもない { $point } で、受けがなくなります。
tactic-at-last = どの狙いにも受けが必要です。番号の石より先で、{ $point } が{ $text }になります。

## More about a review's moment, and a side's best move

moment-split-three = 間の空いた飛び三も同じように危険です。
moment-last-chance = これが{ $name }の最後の機会でした。この後は、エンジンにも受けが見つかりません。
moment-could-make = そこは{ $name }が{ $text }を作れる点です（{ $points }）。
moment-far-away = { $text } は他の石から遠く、攻めにも守りにも働きません。
moment-watch-crossings = { $opponent }の教訓：{ $point } のように{ $name }の二つの筋が交わる点を探し、早めに消しましょう。
moment-watch-fouls = { $opponent }の教訓：{ $name }の筋に { $point } のような禁点がないか注意しましょう。
remedy-stops = { $name }は { $point } で防げました。
remedy-block-four = { $name }は { $point } で四を止める必要がありました。
remedy-block-three = { $name }は達四になる前に、たとえば { $point } で止める必要がありました。
remedy-too-late = ただし、それでも助かりません。エンジンの見立てでは、{ $name }はすでに負けの局面でした。
merit-wins = { $name }の最善の一手は { $number } 手目の { $point }。ここから必勝です。
merit-defends = { $name }の最善の一手は { $number } 手目の { $point }。相手の必勝手順を未然に防ぎました。
merit-agrees = { $name }の最善の一手は { $number } 手目の { $point }。エンジンも同じ手を選びます。
merit-blocks = { $name }の最善手は{ $number }手目の { $point }：{ $points } の狙いに気づいて止めました。
review-legend = 図の赤い点は直前の手、丸は打つべき点、太線は文中の筋、数字は必勝手順です。

## More hints. In a hint, text is a shape or a foul.

hint-forbidden-block = { $opponent }に四（{ $points }）があります。止められる唯一の点 { $point } は{ $text }で、黒は打てません。この対局はもう助かりません。
hint-unstoppable-four = { $opponent }には五を作る点が二つあり（{ $points }）、一手では止められません。
hint-unstoppable-three = { $opponent }はあと一手で達四になり（{ $points }）、止めきれる合法手がありません。時間を稼げるのは自分の四だけです。
hint-own-three = 三（{ $points }）があります。あと一子で止められない四になります。
hint-their-combination = { $opponent }は { $point } で{ $text }（{ $points }）を作って勝つ手を狙っています。
reason-wins = この手で必勝です。
reason-blocks = 相手の狙いを止める手です。
reason-defends = これで相手の追い詰めはなくなります。
reason-opinion = これはエンジンの見立てで、証明ではありません。
