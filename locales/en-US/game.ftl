language-name = English

rule-freestyle = Freestyle
rule-standard = Standard
rule-renju = Renju
rule-caro = Caro
color-black = Black
color-white = White
color-random = Random
foul-overline = an overline
foul-double-four = a double four
foul-double-three = a double three
clock-none = No clock
clock-days = { $days ->
    [one] 1 day a move
   *[other] { $days } days a move
}
level-0 = Level 0 · First steps
level-1 = Level 1 · Novice
level-2 = Level 2 · Beginner
level-3 = Level 3 · Casual
level-4 = Level 4 · Regular
level-5 = Level 5 · Club player
level-6 = Level 6 · Veteran
level-7 = Level 7 · Expert
level-8 = Level 8 · Master
level-auto = Auto · fits you
level-auto-at = Auto · { $number }
level-classic = Classic
player-bot = Bot ({ $level })
player-forgotten = Former player

## A position

board-named = { $rule }, { $size } board
last-move = Move { $number }: { $point }
last-move-pass = Move { $number }: pass
to-play = { $name } to play
is-thinking = { $name } is thinking…
stones-black = Black stones: { $points }
stones-white = White stones: { $points }
points-forbidden = Forbidden to Black: { $points }
points-winning = Winning line: { $points }
near-five-overline = Six or more in a row (an overline) does not win under this rule: it takes exactly five.
near-five-blocked = A five that is blocked at both ends does not win in caro.

## How a game ends

won-by-five = { $winner } wins with five in a row!
won-by-foul = { $winner } wins: { $loser } played { $foul }.
won-by-resignation = { $winner } wins: { $loser } resigned.
won-by-time = { $winner } wins: { $loser } ran out of time.
won-by-abandonment = { $winner } wins: { $loser } abandoned the game.
won-by-no-show = { $winner } wins: { $loser } did not turn up.
won-by-decision = { $winner } wins, by the organiser's decision.
drawn-by-full-board = A draw: the board is full.
drawn-by-no-legal-point = A draw: Black has no legal point left.
drawn-by-two-passes = A draw: both players passed.
drawn-by-agreement = A draw by agreement.
drawn-by-decision = A draw, by the organiser's decision.
called-off = The game was called off, with no result.

## What the rules refuse

refused-game-over = That game is over. Start a new one with `/gomoku`.
refused-off-board = { $point } is off the board, which runs from A1 to { $corner }.
refused-taken = { $point } is already taken.
refused-foul = { $point } is { $foul }, which renju forbids to Black.
refused-no-passes = Only renju allows a pass.
refused-early-pass = The first three moves cannot be passes.
refused-not-your-turn = It is not your turn.
refused-out-of-time = Too late: time has run out in this game.
refused-nothing-to-undo = You have no move to take back.
refused-offer-open = An offer is already waiting for its answer.
refused-no-offer = That offer is no longer open.
refused-already-asked = You have already asked that. You can ask again after the next move.
refused-asked-too-often = You have asked that three times in vain, which is the limit for one game.
refused-take-backs = This game has had 100 take-backs, which is the limit.

## Typed text and record files

setup-size = Each side of the board must be from 9 to 20.
setup-renju-size = Renju is played on 15×15 only.
setup-two-winners = Both colours have a winning row.
typo-point = “{ $text }” is not a point. Type a column letter and a row number, such as H8.
typo-size = “{ $text }” is not a board size. Each side is from 9 to 20, as in 15 or 14x13.
typo-rule = “{ $text }” is not a rule. Choose freestyle, standard, renju or caro.
typo-clock = “{ $text }” is not a clock. Type minutes+seconds (0.25+0 to 180+180), days a move (1d to 14d), or none.
ask-pass = Pass this turn?
ask-accept-draw = Accept the draw?
ask-accept-undo = Allow the take-back?
ask-sure = Do you want to do that?
then-loses = You lose the game.
then-draws = The game ends in a draw.
then-calls-off = A game that ends this early has no result.
then-walks-away = It counts as walking away.
player-opponent = Your opponent
