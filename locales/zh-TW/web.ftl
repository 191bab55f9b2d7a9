## Links in Discord

button-full-board = 完整棋盤
button-spectators = 觀戰連結
link-personal = 此連結僅供你本人使用：拿到它的人可以替你下這裡的所有對局。你的下一局會在頁面上自動開啟。
link-for-others = 可以轉傳這個連結。拿到它的人只能觀看：
link-lifetime = 它在瀏覽器中開啟，有效期 { $days } 天。
refused-no-web = 這個機器人沒有開啟網頁棋盤。執行它的人可以開啟。
link-replaces = 如果你之前在這裡有同類連結，它們已失效。
button-own-page = 在瀏覽器中對局
button-withdraw-rematch = 撤回再戰請求
button-decline-rematch = 拒絕再戰

## What the server tells a page

web-bad-link = 這個連結不完整、已過期或已被取代。請在取得它的地方索取新連結。
web-too-many-pages = 這個連結開啟的頁面太多。關閉一個後，本頁即可繼續。
web-only-watching = 這個連結只能用於觀看。
web-not-here = 現在不能在這裡這樣做。
web-to-rematch = 前往再戰的對局
web-thinking = 思考中……（深度 { $number }）
web-not-started = 比賽尚未開始。
web-player = 棋手
web-points = 積分
web-tie-breaks = 輔分
web-crosstable = +3 表示勝 3 號，=3 為和，−3 為負，3 為進行中；只有符號表示輪空。
puzzle-theme-any = 任意主題
web-too-many-spectators = 觀戰的人太多。有空位時本頁會自動繼續。
web-watching = 僅觀戰
web-game-waits = 前往你與{ $opponent } 的對局
web-no-games = 你在這裡沒有進行中的對局。在 Discord 開一局，它會在這裡自動開啟。
web-studies = 分析棋盤
web-no-rematch = 你的再戰請求被拒絕或已過期。
web-tap-to-stay = 也可以點棋盤：不交換，並落下一子。
web-premove-dropped = 你的預走已取消。請看對手的最後一手。

## What the page says by itself. None has a variable.

page-reconnecting = 連線已中斷，正在重新連線……
page-your-turn = 輪到你了
page-black = 黑子
page-white = 白子
page-forbidden = 黑方禁手
page-closed = 現在不能下
page-offered = 打點
page-last = 最後一手
page-board = 棋盤。方向鍵移動，Enter 落子。
page-moves = 手順
page-first = 回到開頭
page-previous = 後退一手
page-next = 前進一手
page-latest = 到最後
page-type = 輸入著手，如 h8
page-confirm-taps = 點兩次才落子
page-sound = 音效
page-yes = 確定
page-no = 取消
page-share = 拿到這個連結的人只能觀看。
page-copy = 複製
page-chart = 每一手之後黑方的勝率
page-looking-back = 這是先前的局面。點按棋盤即可返回。
page-home = 首頁
page-new-game = 新對局
page-not-sent = 沒有連線，未能送出。
page-maybe-not-sent = 連線已中斷，你剛才的操作可能未送出。請查看棋盤。
page-premove = 你的下一手。點它可取消
page-online = 在線
page-score = 本輪對抗的得分
page-game-waits = 有對局在等你
page-copied = 已複製。
web-share-in-discord = 要分享局面或出作業，請在 Discord 的「我的棋盤」裡開啟這個棋盤，再按「分享」。
page-numbers = 顯示手數
page-tools = 點擊棋盤的作用
page-move = 落子
page-letter = 字母
page-mark = 標記
page-games = 對局
page-done = 完成
