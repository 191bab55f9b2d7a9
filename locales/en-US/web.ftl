## Links in Discord

button-full-board = Full board
button-spectators = Link for spectators
link-personal = This link is yours alone: whoever has it can play all your games here. Your next game opens on it by itself.
link-for-others = Pass this link on. Whoever has it can watch, and nothing else:
link-lifetime = It opens in your browser, and lasts { $days } days.
refused-no-web = This bot has no board in the browser. Whoever runs it can turn that on.
link-replaces = If you had earlier links of this kind here, they have ended.
button-own-page = Play in the browser
button-withdraw-rematch = Withdraw the rematch
button-decline-rematch = Decline the rematch

## What the server tells a page

web-bad-link = This link is incomplete, has expired, or has been replaced. Ask for a new one where you got it.
web-too-many-pages = This link is open on too many pages. Close one, and this page will go on.
web-only-watching = This link is only for watching.
web-not-here = That cannot be done here now.
web-to-rematch = Go to the rematch
web-thinking = Thinking… (depth { $number })
web-not-started = The tournament has not started yet.
web-player = Player
web-points = Points
web-tie-breaks = Tie-breaks
web-crosstable = +3 is a win against number 3, =3 a draw, −3 a loss, and 3 a running game. A sign alone is a bye.
puzzle-theme-any = Any theme
web-too-many-spectators = Too many people are watching. This page will go on when there is room.
web-watching = Only watching
web-game-waits = Go to your game against { $opponent }
web-no-games = You have no running game here. Start one in Discord, and it opens here by itself.
web-studies = Analysis boards
web-no-rematch = Your rematch was declined, or its time ran out.
web-tap-to-stay = Or tap the board, to keep your colour and place the next stone.
web-premove-dropped = Your premove was dropped. Look at your opponent's last move.

## What the page says by itself. None has a variable.

page-reconnecting = Connection lost. Reconnecting…
page-your-turn = Your turn
page-black = black stone
page-white = white stone
page-forbidden = forbidden to Black
page-closed = not allowed now
page-offered = on offer
page-last = last move
page-board = Board. The arrow keys move, and Enter places a stone.
page-moves = Moves
page-first = To the start
page-previous = Back one move
page-next = Forward one move
page-latest = To the end
page-type = Type a move, such as h8
page-confirm-taps = Tap twice to place
page-sound = Sound
page-yes = Yes
page-no = Cancel
page-share = Whoever has this link can watch, and nothing else.
page-copy = Copy
page-chart = Black's chance, move by move
page-looking-back = This is an earlier position. Tap the board to return.
page-home = Home
page-new-game = New game
page-not-sent = That was not sent, since there is no connection.
page-maybe-not-sent = The connection was lost, so your last action was probably not sent. Check the board.
page-premove = your next move. Tap it to cancel
page-online = online
page-score = Points in this match
page-game-waits = A game is waiting
page-copied = Copied.
web-share-in-discord = To share a position or set it as homework, open this board in Discord from My boards, and press Share.
page-numbers = Move numbers
page-tools = What a tap on the board does
page-move = Move
page-letter = Letter
page-mark = Mark
page-games = Games
page-done = Done
