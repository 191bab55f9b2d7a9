## The analysis board

button-analyse = 解析
button-analyse-move = { $number } 手目を解析
button-try-moves = 試し打ち
button-take-move-back = ↩ 一手戻る
button-share = 共有
button-try-position = 自分で試す
button-main-line = 本譜に戻る
select-branch = ここからの分岐
analysis-heading = 局面解析
analysis-variation = 変化
analysis-wins = 必勝
analysis-loses = 必敗
analysis-legend = パーセントはエンジンが見た{ $color }の勝率です。「必勝」「必敗」は証明済みです。
analysis-shared = { $name } が局面を共有しました。あなたならどこに打ちますか？
refused-nothing-to-analyse = ここに終わった対局がありません。`/analyse` に `h8 i9` のような手順を渡してください。
refused-unknown-study = その解析盤はもうないか、他の人のものです。保存期間は 30 日です。`/analyse` で新しく開けます。
refused-study-full = この解析盤には上限の { $count } 手を追加しました。`/analyse` で新しく開けます。
analysis-follows-line = ▶ で必勝手順をたどれます。いつでも実戦に戻れます。
