## Themes

puzzle-theme-five = Win in one
puzzle-theme-open-four = Open four
puzzle-theme-four-three = Four-three
puzzle-theme-double-four = Double four
puzzle-theme-double-three = Double three
puzzle-theme-foul-trap = Foul trap
puzzle-theme-fours = Run of fours
puzzle-theme-threats = Threes and fours
puzzle-theme-quiet = Quiet move
puzzle-theme-defence = Defence

## Solving

button-retry = Try again
button-show-answer = Show the answer
puzzle-goal-defence = { $color } to play and stop { $opponent }'s win
puzzle-held = ✅ Solved! { $point } leaves { $opponent } no win by threes and fours.
puzzle-punished = ❌ After { $point }, { $opponent } wins by force.
puzzle-holding = What holds: { $points }
puzzle-clue = Look for a move that makes { $text }.
puzzle-clue-quiet = Look for a move that makes no three or four, but prepares more than can be stopped.
puzzle-unrated = this try is unrated
puzzle-left = You left your last puzzle after a move, so it counts as a miss.
puzzle-tally = Puzzles: { $won } solved, { $lost } missed
refused-in-puzzle = You are solving a puzzle, so that command does nothing here. Use the puzzle's own buttons.
refused-unknown-puzzle = I no longer have that puzzle. `/puzzle` deals a new one.
puzzle-missed-five = ❌ { $point } does not make five. { $text } would have.
puzzle-five-instead = You could have made five at { $point }.
ask-leave-puzzle = Leave the puzzle that you have begun?
button-leave-puzzle = Leave the puzzle
then-misses-puzzle = It counts as a miss, and costs puzzle rating.
select-theme = Choose a theme
puzzle-missed-before = missed before
puzzle-comes-back = It will come back among your puzzles after an hour, until you solve it.
button-run = Three-minute run
button-start-run = Start a run
button-skip-puzzle = Skip (a miss)
run-rules = Solve as many puzzles as you can in three minutes. They get harder, and the third miss ends the run. Your puzzle rating does not change.
run-score = Solved **{ $won }** · missed { $lost } of { $count }
run-ends = ends { $time }
run-solved = ✅ Solved! Here is the next.
run-missed = ❌ { $point } was wrong. Here is the next.
run-skipped = ⏭️ Skipped. Here is the next.
run-over = Your last run is over. { $text }
run-out-of-time = The time of your last run is up. { $text }
run-best = Best three-minute run: { $count } solved
run-leaders = The best runs in this server:
refused-run-filter = A run has every rule and theme, so that scores can be compared. Leave `rule` and `theme` out.
