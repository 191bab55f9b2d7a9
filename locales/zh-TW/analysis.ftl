## The analysis board

button-analyse = 分析
button-analyse-move = 分析第 { $number } 手
button-try-moves = 試下
button-take-move-back = ↩ 退一手
button-share = 分享
button-try-position = 自己試試
button-main-line = 回到實戰
select-branch = 此處的分支
analysis-heading = 局面分析
analysis-variation = 變化
analysis-wins = 必勝
analysis-loses = 必敗
analysis-legend = 百分比是引擎認為的{ $color }勝率。「必勝」「必敗」已經證明。
analysis-shared = { $name } 分享了一個局面。你會下在哪裡？
refused-nothing-to-analyse = 你在這裡沒有已結束的對局。請給 `/analyse` 一些著法，例如 `h8 i9`。
refused-unknown-study = 那個分析盤已不存在，或屬於別人。分析盤保留 30 天；用 `/analyse` 開啟新的。
refused-study-full = 這個分析盤已新增 { $count } 手，達到上限。用 `/analyse` 開啟新的。
analysis-follows-line = 按 ▶ 沿必勝路線前進，也可以隨時回到實戰。
