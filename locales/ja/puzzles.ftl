## Themes

puzzle-theme-five = 一手で勝ち
puzzle-theme-open-four = 達四
puzzle-theme-four-three = 四三
puzzle-theme-double-four = 四四
puzzle-theme-double-three = 三三
puzzle-theme-foul-trap = 禁手ねらい
puzzle-theme-fours = 四追い
puzzle-theme-threats = 追い詰め
puzzle-theme-quiet = フクミ手・呼珠
puzzle-theme-defence = 受け

## Solving

button-retry = もう一度
button-show-answer = 正解を見る
puzzle-goal-defence = { $color }番、{ $opponent }の勝ちを防ぐ
puzzle-held = ✅ 正解です！{ $point } で{ $opponent }の追い詰めはなくなります。
puzzle-punished = ❌ { $point } の後、{ $opponent }の必勝です。
puzzle-holding = 受かる点：{ $points }
puzzle-clue = { $text }ができる手を探しましょう。
puzzle-clue-quiet = 三でも四でもないのに、受けがなくなる手を探しましょう。
puzzle-unrated = 今回はレート対象外
puzzle-left = 前の問題は打ちかけのまま離れたので、不正解として数えました。
puzzle-tally = 問題：正解 { $won }、不正解 { $lost }
refused-in-puzzle = 問題を解いている途中なので、そのコマンドはここでは使えません。問題のボタンを使ってください。
refused-unknown-puzzle = その問題はもうありません。`/puzzle` で新しい問題を出します。
puzzle-missed-five = ❌ { $point } では五になりません。{ $text } なら五でした。
puzzle-five-instead = { $point } で五を作れました。
ask-leave-puzzle = 解きかけの問題をやめますか？
button-leave-puzzle = この問題をやめる
then-misses-puzzle = 不正解として数えられ、問題レーティングが下がります。
select-theme = テーマを選ぶ
puzzle-missed-before = 以前まちがえた問題
puzzle-comes-back = この問題は、解けるまで 1 時間後以降にまた出題されます。
button-run = 3分チャレンジ
button-start-run = チャレンジ開始
button-skip-puzzle = スキップ（ミス扱い）
run-rules = 3分間でできるだけ多く解きます。問題はだんだん難しくなり、3回まちがえると終了です。問題のレーティングは変わりません。
run-score = 正解 **{ $won }** · ミス { $lost }/{ $count }
run-ends = { $time }に終了
run-solved = ✅ 正解！次の問題です。
run-missed = ❌ { $point }は不正解でした。次の問題です。
run-skipped = ⏭️ スキップしました。次の問題です。
run-over = 前回のチャレンジは終了しました。{ $text }
run-out-of-time = 前回のチャレンジは時間切れで終了しました。{ $text }
run-best = 3分チャレンジの最高記録：{ $count }問
run-leaders = このサーバーの上位記録：
refused-run-filter = 記録を比べられるよう、チャレンジには全ルール・全テーマが出ます。`rule` と `theme` を外してください。
