## What a move makes. In a sentence, text is one of these shapes and points the ends of its rows.

shape-five = five
shape-open-four = an open four, which cannot be blocked
shape-double-four = two fours at once
shape-foul-trap = a four that Black may not block
shape-four-three = a four and a three at once
shape-four = a four
shape-double-three = two open threes at once
shape-open-three = an open three
tactic-makes = { $point } makes { $text } ({ $points }).
tactic-forces-foul = This forces Black onto { $foul } at { $point }.
tactic-then = Each threat must be answered, until stone { $number }: { $text }
tactic-quiet = The quiet move { $point } prepares more than can be stopped.
tactic-at-last = Each threat must be answered. Later than the numbered stones, { $point } makes { $text }.

## More about a review's moment, and a side's best move

moment-split-three = A three with a gap is just as dangerous.
moment-last-chance = This was { $name }'s last chance: after it, the engine finds no way to save the game.
moment-could-make = There { $name } could make { $text } ({ $points }).
moment-far-away = { $text } is far from the other stones, where it neither attacks nor defends.
moment-watch-crossings = The lesson for { $opponent }: look for a point like { $point }, where two of { $name }'s rows meet, and spoil it in time.
moment-watch-fouls = The lesson for { $opponent }: watch for a forbidden point like { $point } on one of { $name }'s rows.
remedy-stops = { $name } could have stopped that at { $point }.
remedy-block-four = { $name } had to stop the four at { $point }.
remedy-block-three = { $name } had to stop the three before it became an open four, for example at { $point }.
remedy-too-late = But that would not have saved the game: in the engine's opinion { $name } was lost already.
merit-wins = { $name }'s best move was { $point }, move { $number }: it wins by force.
merit-defends = { $name }'s best move was { $point }, move { $number }: it stopped a forced win before it began.
merit-agrees = { $name }'s best move was { $point }, move { $number }: the engine would have played it too.
merit-blocks = { $name }'s best move was { $point }, move { $number }: it saw the threat, { $points }, and blocked it.
review-legend = In the pictures, the red dot is the last move, a ring the move to play, a bar the row that is named, and numbers the forced line.

## More hints. In a hint, text is a shape or a foul.

hint-forbidden-block = { $opponent } has a four, { $points }. The only point that stops it, { $point }, is { $text }, which renju forbids to Black. So the game cannot be saved.
hint-unstoppable-four = { $opponent } has two ways to make five ({ $points }), and one stone cannot stop both.
hint-unstoppable-three = { $opponent } is one move from an open four ({ $points }), and no legal block prevents it. Only a four of your own gains time.
hint-own-three = You have an open three, { $points }. One more stone makes a four that cannot be blocked.
hint-their-combination = { $opponent } threatens { $point }, which makes { $text } ({ $points }) and wins by force.
reason-wins = It wins by force.
reason-blocks = It blocks the threat.
reason-defends = It leaves no win by threes and fours against you.
reason-opinion = That is the engine's opinion, not a proof.
