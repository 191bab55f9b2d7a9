button-join = Join
button-pause = Pause
button-leave = Leave
button-standings = Standings
button-start = Start now
setting-admin-tournaments = Only admins create tournaments
stats-trophies = Tournaments: { $text }
tournament-format-swiss = Swiss
tournament-format-round-robin = Round robin
tournament-format-arena = Arena
tournament-title-swiss = Swiss tournament
tournament-title-round-robin = Round-robin tournament
tournament-title-arena = Arena tournament
tournament-rounds = { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
tournament-double = everyone meets twice
tournament-minutes = { $count ->
    [one] 1 minute
   *[other] { $count } minutes
}
tournament-organiser = organised by { $name }
tournament-starts = Start: { $time }
tournament-waiting = Press **Join** to play. The organiser starts it with **Start now** or `/tournament start`.
tournament-break = Round { $round } starts { $time }.
tournament-round = Round { $round } is being played.
tournament-arena-ends = Last pairings { $time }. Games that have begun by then still count.
tournament-finished = The tournament is over.
tournament-cancelled = The tournament was cancelled.
tournament-winner = Congratulations, { $name }!
tournament-entrants = Players: { $count } (it takes { $text })
tournament-entrant-paused = paused
tournament-entrant-left = left
tournament-entrant-removed = removed
tournament-playing = **Playing now**
tournament-board = Board { $board }
tournament-game = Round { $round }, board { $board }
tournament-first-move = ⏳ Make your first move within 2 minutes, or you lose.
tournament-first-move-days = ⏳ Make your first move within { $days ->
    [one] a day
   *[other] { $days } days
}, or you lose.
tournament-legend-swiss = Points, then the tie-breaks (Buchholz, Berger).
tournament-legend = Points, then the tie-break (Berger).
tournament-legend-picture = In the picture, +3 is a win against number 3, =3 a draw, −3 a loss, and 3 a running game. A sign alone is a bye.
tournament-joined = You are in! I will ping you at your board when each game begins. Make your first move within 2 minutes, or a move's time if the clock is in days.
tournament-joined-late = You are in from the next round. I will ping you at your board.
tournament-joined-arena = You are in! I will ping you at your board as soon as an opponent is free.
tournament-joined-busy = You have another game in this channel. The tournament will not wait for it: finish it first, or take it to another channel with `/resume`.
tournament-two-games = { $name }, you have two games here now. Commands such as `/play` go to the tournament's. Play the other by its buttons, or take it to another channel with `/resume`.
tournament-paused = You will not be paired until you press **Join** again. A game that has begun is still to be played.
tournament-left = You have left the tournament.
tournament-left-running = You have left the tournament, and your results stand. Finish or resign any game that has begun. **Join** brings you back.
tournament-started = It has begun. Each player is pinged at their board.
tournament-no-round-left = No further round can be paired, so the tournament is over.
tournament-done = Done. The tournament's channel is told.
tournament-result-stored = The result is stored, and the tournament's channel is told. It changes no rating.
tournament-result-win = Win
tournament-result-draw = Draw
tournament-result-loss = Loss
tournament-exported = Here are the tournament's pairings and results.
tournament-news-too-few = The tournament could not start: it takes { $count } players. It stays open, and the organiser can start it with `/tournament start`.
tournament-news-free-point = { $name }, you have no opponent in round { $round }, and get the point.
tournament-news-rest = { $name }, you sit out round { $round }.
tournament-news-withdrawn = { $name } did not turn up for two games, and was withdrawn. **Join** on the tournament's post brings them back.
tournament-news-removed = { $name } removed { $opponent } from the tournament.
tournament-news-result = { $name } set the result of { $opponent } in round { $round }: **{ $text }**
tournament-news-cancelled = { $name } cancelled the tournament. Games that have begun can be finished.
tournament-news-expired = The tournament was cancelled, since nobody started it for a week.
refused-tournament-unknown = There is no tournament here. Announce one with `/tournament create`.
refused-tournament-channel-taken = This channel already has a tournament. `/tournament standings` shows it, and `/tournament cancel` ends it.
refused-tournament-too-many-person = You are organising five tournaments already, which is the limit. Finish or cancel one first.
refused-tournament-too-many-server = This server has 20 tournaments already, which is the limit.
refused-tournament-unfit-clock = A tournament needs a clock, such as 5+3. Days a move are allowed, except in an arena.
refused-tournament-unfit-start = The start must be in the future, and within 30 days.
refused-tournament-start-typo = I cannot read that start. Type how long from now, such as `in 30m`, `2h` or `1d 3h`, or a Discord timestamp such as `<t:1800000000>`. I do not know your time zone.
refused-tournament-length = That does not suit the format. A Swiss takes `rounds`, an arena takes `minutes`, and a round robin takes `rounds` 1 for single or 2 for double.
refused-tournament-long-name = A tournament's name can have { $count } characters at most.
refused-tournament-admins-only = In this server, creating a tournament takes the Manage Server permission.
refused-tournament-permission = For a tournament I must post boards here by myself. Ask an admin to add me as a bot, with View Channel, Send Messages and Attach Files.
refused-tournament-not-organiser = Only the organiser, or someone with Manage Server, can do that.
refused-tournament-over = That tournament is over. Announce a new one with `/tournament create`.
refused-tournament-started = The tournament has already started.
refused-tournament-round-running = This round still has games running. Wait for them, or decide one with `/tournament result`.
refused-tournament-too-few = It takes at least { $count } players to start this format.
refused-tournament-full = The tournament is full: this format has room for { $count } players.
refused-tournament-too-late = It is too late to join: no more games can be paired for you.
refused-tournament-already-entered = You have already joined.
refused-tournament-not-joined = You are not in this tournament.
refused-tournament-not-entered = { $name } is not in this tournament.
refused-tournament-removed = You were removed from this tournament, and cannot join it again.
refused-tournament-no-pause = Only a running arena has pauses.
refused-tournament-no-such-game = That player has had no opponent in that round.
refused-tournament-no-take-backs = There are no take-backs in a tournament.
refused-tournament-early-draw = In a tournament, a draw can be offered once each side has moved.
tournament-round-of = { $round } of { $count }
tournament-arena-game = Arena, board { $board }
tournament-point-stays = The tournament keeps this game's result. `/tournament result` changes that.
tournament-news-missed = { $name } did not turn up, and lost that game. A second miss withdraws them.
tournament-news-paused = { $name }, you did not turn up, so you lost that game and are paused. Press **Join** when you are ready. A second miss withdraws you.
