## The analysis board

button-analyse = Analyse
button-analyse-move = Analyse move { $number }
button-try-moves = Try moves
button-take-move-back = ↩ Back one move
button-share = Share
button-try-position = Try it yourself
button-main-line = Back to the game
select-branch = Branches from here
analysis-heading = Analysis
analysis-variation = variation
analysis-wins = forced win
analysis-loses = forced loss
analysis-legend = A percentage is { $color }'s chance in the engine's opinion. "Forced" is proved.
analysis-shared = { $name } shares a position. What would you play?
refused-nothing-to-analyse = You have no finished game here. Give `/analyse` some moves, such as `h8 i9`.
refused-unknown-study = That analysis board is gone, or is someone else's. A board is kept for 30 days; `/analyse` opens a new one.
refused-study-full = You have added { $count } moves to this analysis board, which is the limit. `/analyse` opens a new one.
analysis-follows-line = ▶ follows the forced line, and **Back to the game** leaves it.
