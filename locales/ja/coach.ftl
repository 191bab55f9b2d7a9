## Reviews. In a moment, text is the move that was played and point the better one.

button-review = 検討
button-try-again = { $number } 手目からやり直す
review-heading = 検討
review-underway = 解析中：{ $number }%
review-chart = 一手ごとの形勢。黒い部分が多いほど黒が有利です。
review-nothing = この対局に目立った手はありません。
review-lost-from-start = エンジンの見立てでは、この対局は開始局面ですでに{ $name }の負けでした。
review-line = 必勝手順：{ $points }
moment-missed-five = { $name }は { $point } で五を作れました（{ $points }）。
moment-missed-fours = { $name }は { $text } と打ち、四追い勝ちを逃しました。
moment-missed-threats = { $name }は { $text } と打ち、追い詰めを逃しました。
moment-missed-quiet = { $name }は { $text } と打ち、呼珠やフクミ手（三でも四でもない手）を使う勝ちを逃しました。
moment-ignored-four = { $opponent }に四（{ $points }）があり、{ $text } では止まりません。
moment-ignored-three = { $opponent }に三（{ $points }）があり、{ $text } では止まりません。
moment-allowed-fours = { $name }の { $text } の後、{ $opponent }に四追い勝ちがあります。
moment-allowed-threats = { $name }の { $text } の後、{ $opponent }に追い詰めがあります。
moment-allowed-quiet = { $name }の { $text } の後、{ $opponent }に呼珠やフクミ手（三でも四でもない手）を使う勝ちがあります。
moment-won-by-fours = ここで{ $name }は四追いで勝ちを決められました。
moment-won-by-threats = ここで{ $name }は三と四の追い詰めで勝ちを決められました。
moment-slipped = エンジンの見立てでは、{ $name }は { $text } で形勢を損ねました。{ $point } が良さそうです。
refused-nothing-to-review = その対局には検討する手がありません。

## Hints

button-hint = ヒント
button-show-move = 手を見る
button-play-point = { $point } に打つ
hint-own-five = 四（{ $points }）があります。今すぐ五を作れます。
hint-their-four = { $opponent }に四（{ $points }）があります。止めないと五を作られます。
hint-own-fours = 四追い勝ちがあります。
hint-their-three = { $opponent }に三（{ $points }）があります。止められない四になる前に止めましょう。
hint-own-threats = 三と四による追い詰めがあります。
hint-their-fours = { $opponent }は四追い勝ちを狙っています。どれかの筋を消しましょう。
hint-their-threats = { $opponent }は追い詰めを狙っています。筋が交わる場所に注意しましょう。
hint-calm = どちらにも差し迫った狙いは見当たりません。二つの筋を同時に伸ばしましょう。
hint-cost = ヒントを使った勝ちは、そのレベルに勝った記録になりません。
hint-move = { $point } はどうでしょう。
hint-foul-rows = 禁手になる筋：{ $points }
refused-hint-in-opening = ヒントは開局が終わってから使えます。

## Puzzles. In a verdict, point is the player's move and text the defence.

button-give-up = あきらめる
button-next-puzzle = 次の問題
button-solve = 自分だけで解く
setting-daily-puzzle = 今日の問題
puzzle-heading = **問題**（レート { $number }）
puzzle-own = **あなたが対局で逃した勝ち**
puzzle-daily = 今日の問題
puzzle-goal = { $color }番、{ $count } 手で勝ち
puzzle-right = { $point } は正解です。{ $text } と受けます。続きをどうぞ。
ask-give-up = **あきらめますか？** 正解を表示します。レート対象の問題は不正解として数えます。
puzzle-solved = ✅ 正解です！
puzzle-failed = ❌ { $point } には { $text } があり、三と四で追い詰められなくなります。
puzzle-solution = 正解手順：{ $points }
puzzle-record = 問題レート { $text } · 連続正解 { $count }（最高 { $number }）
refused-no-puzzles = その種類で未出題の問題はありません。別のルールやテーマをお試しください。カロには問題がなく、禁手ねらいは連珠だけです。
refused-unproved = その手の正否を判定できなかったので、数えません。もっと明快な答えがあります。
refused-daily-permission = ここに今日の問題を投稿するには、チャンネルを見る、メッセージを送信、ファイルを添付の権限が必要です。

## Lessons

lesson-five = 五
lesson-four = 四
lesson-open-three = 三
lesson-four-three = 四三
lesson-no-five = 五にならない形
lesson-double-three = 三三
lesson-double-four = 四四
lesson-overline = 長連
teach-five = 石が切れ目なく一列に 5 つ並べば勝ちです。
teach-four = 四は、あと 1 子で五になる形です。白はすぐ丸の点に止めないと負けます。
teach-open-three = 三は両端が空いています。丸の点に 1 子足すと両側で五になる四ができ、止められません。今のうちに止めましょう。
teach-four-three = 丸の点に打つと四と三が同時にできます。白は四を止めるしかなく、残った三で勝てます。多くの対局はこの形で決まります。
teach-double-three = ✕ は三が同時に二つできるので、黒は打てません。白は打てます。
teach-double-four = ✕ は四が同時に二つできるので、片側が止まっていても黒は打てません。白は打てます。
teach-overline = ✕ は 6 つ並ぶので、黒は打てません。白は 6 つでも勝ちです。
