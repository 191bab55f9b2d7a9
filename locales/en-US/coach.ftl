## Reviews. In a moment, text is the move that was played and point the better one.

button-review = Review
button-try-again = Try move { $number } again
review-heading = Review
review-underway = Going through the game: { $number }%
review-chart = Who was ahead, move by move: the more black, the better for Black.
review-nothing = No move stands out in this game.
review-lost-from-start = In the engine's opinion { $name } was lost already in the position that this game began from.
review-line = The forced line: { $points }
moment-missed-five = { $name } could have made five at { $point }. The row is { $points }.
moment-missed-fours = { $name } played { $text }, and missed a forced win by fours.
moment-missed-threats = { $name } played { $text }, and missed a forced win by threes and fours.
moment-missed-quiet = { $name } played { $text }, and missed a forced win that needs a quiet move, one that makes no three or four.
moment-ignored-four = { $opponent } had a four, { $points }, and { $text } does not stop it.
moment-ignored-three = { $opponent } had an open three, { $points }, and { $text } does not stop it.
moment-allowed-fours = { $name }'s { $text } leaves { $opponent } a forced win by fours.
moment-allowed-threats = { $name }'s { $text } leaves { $opponent } a forced win by threes and fours.
moment-allowed-quiet = { $name }'s { $text } leaves { $opponent } a forced win that needs a quiet move, one that makes no three or four.
moment-won-by-fours = Here { $name } could finish with a forced win by fours.
moment-won-by-threats = Here { $name } could finish with a forced win by threes and fours.
moment-slipped = In the engine's opinion { $name } lost ground with { $text }, and { $point } looks better.
refused-nothing-to-review = That game has no moves to review.

## Hints

button-hint = Hint
button-show-move = Show the move
button-play-point = Play { $point }
hint-own-five = You have a four, { $points }: you can make five right now.
hint-their-four = { $opponent } has a four, { $points }, and makes five unless you block it.
hint-own-fours = You have a forced win by fours.
hint-their-three = { $opponent } has an open three, { $points }. Stop it now, before it becomes a four that cannot be blocked.
hint-own-threats = You have a forced win by threes and fours.
hint-their-fours = { $opponent } threatens a forced win by fours. Spoil one of the lines that it needs.
hint-their-threats = { $opponent } threatens a forced win by threes and fours. Look where those lines cross.
hint-calm = I see no threat for either side. Build on two lines at once.
hint-cost = A win with a hint does not count as a level beaten.
hint-move = Try { $point }.
hint-foul-rows = The lines that make it one: { $points }
refused-hint-in-opening = Hints begin once the opening is over.

## Puzzles. In a verdict, point is the player's move and text the defence.

button-give-up = Give up
button-next-puzzle = Next puzzle
button-solve = Solve in private
setting-daily-puzzle = Daily puzzle
puzzle-heading = **Puzzle**, rated { $number }
puzzle-own = **A win that you missed** in one of your own games
puzzle-daily = Today's puzzle
puzzle-goal = { $color } to play and win in { $count }
puzzle-right = { $point } keeps the win. I defend with { $text }: your move.
ask-give-up = **Give up?** You will see the answer, and a rated puzzle counts as a miss.
puzzle-solved = ✅ Solved!
puzzle-failed = ❌ { $point } is answered by { $text }, and no win by threes and fours is left.
puzzle-solution = The win: { $points }
puzzle-record = Puzzle rating { $text } · streak { $count } (best { $number })
refused-no-puzzles = There is no puzzle of that kind that you have not seen. Try another rule or theme: caro has none, and foul traps exist only in renju.
refused-unproved = I can neither prove nor refute that move, so it does not count. There is a clearer answer.
refused-daily-permission = To post a daily puzzle here, I need View Channel, Send Messages and Attach Files.

## Lessons

lesson-five = Five
lesson-four = Four
lesson-open-three = Open three
lesson-four-three = Four-three
lesson-no-five = Not a five
lesson-double-three = Double three
lesson-double-four = Double four
lesson-overline = Overline
teach-five = Five stones in an unbroken line win the game.
teach-four = A four is one stone short of five. White must block on the ringed point at once, or lose.
teach-open-three = An open three has room at both ends. One more stone on a ringed point makes a four with two ways to five, which cannot be blocked: so stop it now.
teach-four-three = One stone on the ringed point makes a four and an open three. White must block the four, and then the three wins. Most games end this way.
teach-double-three = Black may not play on the ✕, which would make two open threes at once. White may.
teach-double-four = Black may not play on the ✕, which would make two fours at once, even blocked ones. White may.
teach-overline = Black may not play on the ✕, which would make six in a row. For White, six wins.
