button-give-seconds = Give { $count } seconds
button-give-day = Give a day
button-void = Void this game
button-this-month = This month
button-by-rating = By rating
time-given = { $name } gave their opponent more time.
refused-no-gift = You cannot give time now. The clock must be running, with days it must be your opponent's turn, and the limit is 20 times a game.
vacation-on-board = 🏖️ On leave until { $time }: the clock is stopped.
vacation-until = You are on leave until { $time }. Your clocks stand still in games with days a move, but not in tournaments. `/vacation days:0` brings you back.
vacation-none = You are not on leave. `/vacation days:3` stops your clocks for three days in games with days a move, but not in tournaments.
vacation-left = You have { $days ->
    [one] 1 day
   *[other] { $days } days
} of leave left, of 14 in any year.
refused-too-much-leave = That is too long: you have { $days ->
    [one] 1 day
   *[other] { $days } days
} of leave left, of 14 in any year.
refused-out-of-range = The number must be from { $number } to { $count }.
list-more = … and { $count } more
games-yours = **Your running games**
games-none = You have no running games. Start one with `/gomoku`.
games-here = **Live in this channel and its threads**
games-turn-yours = Your move
games-turn-theirs = Their move
games-watch = Watch
history-heading-of = **The games of { $name } here**, newest first. Press a number to open one.
history-empty-of = { $name } has no games here yet.
refused-no-game-of-theirs = That player has no game in this server.
leaders-month = { $rule } leaderboard, this month
leaders-month-note = Points out of rated games, and the change in rating. The month goes by UTC.
ask-void = Void this game? All ratings here are worked out again, as if it had never been played. The channel is told. It cannot be undone.
voided = { $name } voided the game of { $time }. Later games are rated again without it, and its own changes are taken back:
refused-void = Voiding a game takes the Manage Server permission.
refused-not-rated = That game counts in no rating of this server.
setting-opening = Opening
