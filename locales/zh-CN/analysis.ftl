## The analysis board

button-analyse = 分析
button-analyse-move = 分析第 { $number } 手
button-try-moves = 试下
button-take-move-back = ↩ 退一手
button-share = 分享
button-try-position = 自己试试
button-main-line = 回到实战
select-branch = 此处的分支
analysis-heading = 局面分析
analysis-variation = 变化
analysis-wins = 必胜
analysis-loses = 必败
analysis-legend = 百分比是引擎认为的{ $color }胜率。“必胜”“必败”已经证明。
analysis-shared = { $name } 分享了一个局面。你会下在哪里？
refused-nothing-to-analyse = 你在这里没有已结束的对局。请给 `/analyse` 一些着法，例如 `h8 i9`。
refused-unknown-study = 那个分析盘已不存在，或属于别人。分析盘保留 30 天；用 `/analyse` 打开新的。
refused-study-full = 这个分析盘已添加 { $count } 手，达到上限。用 `/analyse` 打开新的。
analysis-follows-line = 按 ▶ 沿必胜路线前进，也可以随时回到实战。
