## Buttons and selects

button-accept = Accept
button-decline = Decline
button-cancel = Cancel
button-rematch = Rematch
button-type = Type a move
button-undo = Take back
button-withdraw-undo = Withdraw the request
button-accept-undo = Allow the take-back
button-draw = Offer a draw
button-withdraw-draw = Withdraw the draw offer
button-accept-draw = Accept the draw
button-pass = Pass
button-resign = Resign
button-confirm = Confirm { $point }
button-bring-down = Repost the board
button-resume = Resume here
button-text-board = Text board
button-step-through = Step through
button-post-replay = Post the GIF
button-export = Save { $format }
button-play-on = Play on from here
button-play-bot = Play the bot
button-play-anyone = Challenge anyone
button-newer = Newer
button-older = Older
button-settings = Settings
button-help = Help
button-forget = Erase my data
select-level = Or choose the bot's level
select-person = Or challenge a person
type-title = Your move
type-label = Point: column letter and row number
format-moves = moves
format-sgf = SGF
format-psq = PSQ

## Challenges and offers

challenge-person = { $opponent }, { $name } challenges you to five in a row!
challenge-anyone = { $name } wants a game of five in a row. Anyone can accept!
challenge-rematch = { $opponent }, { $name } wants a rematch!
challenge-expires = Expires { $time }
challenge-open = This challenge is still open.
challenge-accepted = This challenge has been accepted.
challenge-declined = This challenge was declined.
challenge-withdrawn = This challenge was called off.
challenge-expired = This challenge has expired.
terms-rated = rated
thread-below = The game is played in the thread under this message.
terms-plays = { $name } plays { $color }
terms-random-colors = random colours
terms-from-position = from a position of { $stones ->
    [one] 1 stone
   *[other] { $stones } stones
}
deadline = ⏳ Time runs out { $time }
pad-corners = Framed: { $point } to { $corner }
offer-undo = { $opponent }, { $name } asks to take back their last move.
then-unrates = A take-back makes the game unrated.
offer-draw = { $opponent }, { $name } offers a draw.
offer-open-undo = { $name } has asked to take back a move.
offer-open-draw = { $name } has offered a draw.
offer-accepted-undo = { $name } allowed the take-back.
offer-accepted-draw = { $name } accepted the draw.
offer-declined-undo = { $name } declined the take-back.
offer-declined-draw = { $name } declined the draw.
offer-withdrawn-undo = { $name } no longer asks for a take-back.
offer-withdrawn-draw = { $name } withdrew the draw offer.

## Private questions

ask-confirm = Play { $point }?
ask-resign = Resign this game?
ask-call-off = Call this game off? It will have no result.
ask-play-on = Play on from here as { $color }, unrated. Against whom?
ask-which-game = Which game should continue here?
ask-forget = This erases your name, ratings, settings and games against the bot, in every server, and resigns your running games. Your opponents keep their games against “Former player”. It cannot be undone. If a server has banned you, the ban stays, as a keyed hash of your id and nothing else.
forget-done = Your data has been erased.
exported = Here is the record of the game.

## What the bot says of its own accord

notice-your-turn = { $name }, it is your move against { $opponent }.
notice-deadline = { $name }, your time against { $opponent } runs out { $time }.
notice-idle = { $name }, your game against { $opponent } is waiting for your move. Without one, it expires { $time }.
notice-link = Go to the board
trouble-heading = About your game in { $channel }:
trouble-blocked = Discord refused this game's board, perhaps by the server's automatic moderation. The clock is stopped: `/board` carries on, or `/resume` in another channel.
trouble-not-shown = That was done, but I could not show it. `/board` shows how the game stands.
trouble-answer-refused = Discord would not take my answer: this server may block files, or some of its words. Nothing is lost, and `/board` shows how a game stands.
trouble-no-permission = I could not write in the game's channel. Nothing is lost: `/board` there shows the game. To fix this, ask an admin to give me View Channel, Send Messages, Send Messages in Threads and Attach Files.
trouble-channel-gone = The game's channel was deleted. Nothing is lost: `/resume` in another channel of the server brings a running game there, and `/history` has the finished ones.
trouble-bot-removed = I was removed from the game's server. Nothing is lost: the clock is stopped, and `/board` carries on once an admin has added me again.
trouble-thread-closed = The game's thread was archived and locked. Nothing is lost: ask a moderator to unlock it, or use `/resume` in another channel.
trouble-no-threads = This server wants a thread for each game, but I could not open one here. Ask an admin to give me View Channel, Create Public Threads, Send Messages in Threads and Attach Files.
trouble-no-reminders = I cannot write in this channel by myself, so reminders will come as direct messages if you allow those. To fix this, ask an admin to give me View Channel, Send Messages, Send Messages in Threads and Attach Files.
trouble-no-bot-user = This server has my commands but not me, so I cannot send reminders or open threads, and a board changes only while someone plays. The clock runs all the same. To fix this, ask an admin to add me as a bot.

## Refusals

refused-no-game = You have no game in this channel. Start one with `/gomoku`.
refused-game-elsewhere = You have no game in this channel. Yours is in { $channel }; `/resume` brings it here.
refused-nothing-to-resume = You have no running game in this server.
refused-unknown-game = I no longer have that game.
refused-not-your-game = This is not your game. Start your own with `/gomoku`.
refused-stale = That button is out of date: the game has moved on. Look at the board and try again.
refused-still-running = That game is still running.
refused-live-position = That is too close to the position in a game that you are playing against a person. The engine will look at it once that game is over.
refused-you-are-busy = You already have a game in this channel. `/board` shows it, and `/resign` ends it.
refused-they-are-busy = { $name } already has a game in this channel.
refused-own-challenge = You cannot play against yourself. For a game against the bot, give `/challenge` a level.
refused-not-your-challenge = This challenge is not yours to answer. Start your own game with `/gomoku`.
refused-own-offer = Only your opponent can accept your offer.
refused-not-challenger = Only the challenger can cancel this challenge.
refused-rematch-offered = You have already asked for a rematch.
refused-opponent-gone = Your opponent is no longer here to play.
refused-other-server = A game can only continue in the server where it began.
refused-bot-plays-on = The bot declines the draw and plays on.
refused-other-bot = Other bots cannot play. Challenge a person, or me.
refused-person-with-level = A level is for games against the bot. Give an opponent or a level, not both.
refused-person-in-dm = In a direct message you can only play the bot. Challenge people in a server.
refused-unknown-level = The level must be auto, 0 to 8, or classic.
refused-wrong-channel = In this server, games are played in: { $channels }
refused-server-only = That works only in a server.
refused-not-manager = That takes the Manage Server permission.
refused-too-many-channels = At most 25 channels can be listed.
refused-import-what = Give either a file or a list of moves.
refused-download = I could not fetch that file from Discord. Please attach it again.
refused-psq-set-up = PSQ cannot hold set-up stones. Save this game as SGF or moves.
refused-unknown-input = I do not know that button or command. It may be from another version; `/board` gives a fresh board.
refused-failure = Something went wrong on my side, and that was not done. Please try again.
refused-unquotable = That was not done, and Discord would not let me repeat what you typed. Please check it and try again.
refused-in-doubt = I lost touch with my database at the last moment, so I cannot tell whether that was done. `/board` shows how the game stands.
refused-overloaded = I am very busy just now, and that was not done. Please try again in a moment.
refused-too-fast-person = You are going faster than I can follow. Please wait a few seconds and try again.
refused-too-fast-server = This server is going faster than I can follow. Please wait a few seconds and try again.
refused-challenges-person = You have as many open challenges as one person may. Please cancel one, or wait until one is taken or expires.
refused-challenges-server = This server has as many open challenges as it may. Please take one of them, or try again later.
refused-engine-person = The bot has thought a lot for you this hour, and needs a short rest. Please try again in a minute; your running games go on.
refused-engine-server = The bot has thought a lot for this server this hour, and needs a short rest. Please try again in a minute; running games go on.
refused-imports-person = You have imported as many records as one person may in a day. Please try again later; `/history` has those you imported.
refused-imports-server = This server has imported as many records as it may in a day. Please try again later.

## History and statistics

history-heading = **Your games here**, newest first. Press a number to open one.
history-empty = You have no games here yet. Start one with `/gomoku`.
history-won = Won against { $opponent }
history-drawn = Drew with { $opponent }
history-lost = Lost to { $opponent }
history-running = Playing { $opponent } in { $channel }
history-called-off = Called off against { $opponent }
history-import = Imported record
history-moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
stats-empty = No finished games here yet.
stats-games = { $count ->
    [one] 1 game
   *[other] { $count } games
}
stats-tally = { $won } won, { $drawn } drawn, { $lost } lost
stats-people = Against people: { $tally }
stats-bot = Against the bot: { $tally }
stats-best-level = Highest bot level beaten: { $level }
stats-head-to-head = Head to head:
stats-provisional = ? marks a provisional rating: too few recent games.
stats-chart = { $rule } rating over the last { $count ->
    [one] game
   *[other] { $count } games
}
leaders-heading = { $rule } leaderboard
leaders-empty = No rated games yet. Challenge someone with `/gomoku`.

## Settings

settings-yours = **Your settings**
settings-server = **This server**
setting-language = Language
setting-theme = Theme
setting-confirm = Confirm taps
setting-pings = Turn pings
setting-text-board = Text board
setting-named-keys = Names on the keys
setting-rule = Rule
setting-size = Size
setting-clock = Clock
setting-threads = A thread for each game
setting-channels = Channels
setting-all-channels = all
setting-auto = Automatic
setting-on = on
setting-off = off
theme-wood = Wood
theme-night = Night
theme-contrast = High contrast

## Help

help-rule-freestyle = five or more in a row wins.
help-rule-standard = exactly five wins; six or more does nothing.
help-rule-renju = Black needs exactly five, and may not make a double three, a double four or an overline (marked ✕). White wins with five or more.
help-rule-caro = exactly five wins, unless it is blocked at both ends.
button-open-board = Open board
button-save = Save
button-privacy = Privacy policy
button-add-channel = List this channel for games
button-all-channels = Allow games in every channel
ask-format = Save this game in which format?
pad-how = Tap a tile to play there. The tiles are the framed part of the board, and the arrows move the frame. A dot marks the last stone.
terms-handicap = a handicap of { $count } stones
offer-called-off = { $name } agreed to end the game before it was under way, so it has no result.
ask-rematch-instead = You are looking for another opponent. Stop that search, and ask for a rematch?
refused-size-needs-rule = Renju is played on 15×15 only. Set another rule first, and then this size.
refused-opening-needs-renju = That opening is for renju. Set the rule to renju first, and then the opening.
refused-opening-needs-gomoku = That opening is for freestyle and standard. Set one of those rules first, and then the opening.
select-topic = Help on…
topic-start = The first page
topic-moving = How to move
topic-rules = The rules
topic-people = Friends, strangers and tournaments
topic-improving = Getting better
topic-commands = All commands
topic-privacy = Your data
help-start = **Five in a row**
    Take turns to place a stone. The first with five in a line wins: across, down or diagonally. Black starts.
    Press a button to play. `/gomoku` brings these buttons back.
help-moving = **How to move**
    The buttons under a board are its framed part. Tap one to put a stone there. The arrows move the frame.
    You can also type `/play h8`: the column's letter, then the row's number.
    The button ⋯ has the rest, such as a take-back, a draw and resigning.
help-people = **Playing people**
    Challenge a friend in this channel, or let me find a stranger in any server. Games between people are rated, unless you choose otherwise.
    With days a move, you can play several games at once.
    Anyone can hold a tournament with `/tournament create`.
help-improving = **Getting better**
    `/learn` teaches the game on the board, and `/puzzle` gives you a win to find.
    Against the bot, `/hint` helps with a move.
    After a game, `/review` shows where it was decided, and `/analyse` lets you try other moves with the engine.
help-commands =
    - **Start:** `/gomoku` `/challenge` `/seek` `/tournament`
    - **In a game:** `/play` `/board` `/undo` `/draw` `/pass` `/resign` `/resume` `/games` `/vacation`
    - **Afterwards:** `/replay` `/history` `/export` `/import` `/stats` `/leaderboard`
    - **Learn:** `/learn` `/puzzle` `/hint` `/review` `/analyse` `/studies` `/explore`
    - **Settings:** `/settings` `/forget` `/server`
help-privacy = **Your data**
    I keep your name, games, ratings and settings. I cannot read your messages.
    `/settings` can hide your name from strangers, and `/forget` erases your data.
type-file = Or a file, such as SGF or PSQ
