# Model-written translation of en-US; corrections are welcome.

## Buttons and selects

button-accept = 接受
button-decline = 拒絕
button-cancel = 取消
button-rematch = 再來一局
button-type = 輸入座標
button-undo = 悔棋
button-withdraw-undo = 撤回悔棋請求
button-accept-undo = 同意悔棋
button-draw = 提和
button-withdraw-draw = 撤回提和
button-accept-draw = 同意和棋
button-pass = 虛手
button-resign = 認輸
button-confirm = 確認 { $point }
button-bring-down = 重貼棋盤
button-resume = 在此繼續
button-text-board = 文字棋盤
button-step-through = 逐手回放
button-post-replay = 貼出 GIF
button-export = 儲存 { $format }
button-play-on = 從這裡接著下
button-play-bot = 挑戰機器人
button-play-anyone = 公開挑戰
button-newer = 較新
button-older = 較舊
button-settings = 設定
button-help = 說明
button-forget = 刪除我的資料
select-level = 或選擇機器人等級
select-person = 或挑戰一位玩家
type-title = 輪到你了
type-label = 座標：英文字母加數字
format-moves = 手順
format-sgf = SGF
format-psq = PSQ

## Challenges and offers

challenge-person = { $opponent }，{ $name } 找你下一盤五子棋！
challenge-anyone = { $name } 想下一盤五子棋，誰都可以應戰！
challenge-rematch = { $opponent }，{ $name } 想再來一局！
challenge-expires = { $time }到期
challenge-open = 這個挑戰還在等人應戰。
challenge-accepted = 這個挑戰已被接受。
challenge-declined = 這個挑戰已被拒絕。
challenge-withdrawn = 這個挑戰已取消。
challenge-expired = 這個挑戰已過期。
terms-rated = 積分賽
thread-below = 對局在此訊息下方的討論串中進行。
terms-plays = { $name }：{ $color }
terms-random-colors = 隨機黑白
terms-from-position = 從已有 { $stones } 子的盤面開始
deadline = ⏳ { $time }時間到
pad-corners = 框內：{ $point } 至 { $corner }
offer-undo = { $opponent }，{ $name } 想要悔棋。
then-unrates = 悔棋後本局不計積分。
offer-draw = { $opponent }，{ $name } 提議和棋。
offer-open-undo = { $name } 已要求悔棋。
offer-open-draw = { $name } 已提議和棋。
offer-accepted-undo = { $name } 同意悔棋。
offer-accepted-draw = { $name } 同意和棋。
offer-declined-undo = { $name } 不同意悔棋。
offer-declined-draw = { $name } 不同意和棋。
offer-withdrawn-undo = { $name } 收回了悔棋要求。
offer-withdrawn-draw = { $name } 收回了和棋提議。

## Private questions

ask-confirm = 要下在 { $point } 嗎？
ask-resign = 確定要認輸嗎？
ask-call-off = 要取消這盤棋嗎？本局將不計勝負。
ask-play-on = 你將擔任{ $color }從這裡接著下，不計積分。要和誰下？
ask-which-game = 要在這裡繼續哪一盤？
ask-forget = 這會刪除你在所有伺服器的名稱、積分、設定，以及與機器人的對局，進行中的對局視為認輸。對手仍會保留與你的對局，你會顯示為「已離開的玩家」。這個動作無法復原。如果某個伺服器對你禁賽，禁賽仍會保留，只儲存你的 ID 的帶金鑰雜湊值。
forget-done = 你的資料已刪除。
exported = 這是本局的棋譜。

## What the bot says of its own accord

notice-your-turn = { $name }，和 { $opponent } 的對局輪到你了。
notice-deadline = { $name }，你和 { $opponent } 的對局將在{ $time }逾時。
notice-idle = { $name }，和 { $opponent } 的對局正在等你落子。再不落子，對局將在{ $time }到期。
notice-link = 前往棋盤
trouble-heading = 關於你在 { $channel } 的對局：
trouble-blocked = Discord 拒絕了這局的棋盤，可能是伺服器的自動審核所致。計時已暫停：用 `/board` 繼續，或在其他頻道用 `/resume`。
trouble-not-shown = 操作已完成，但無法顯示。用 `/board` 查看目前局面。
trouble-answer-refused = Discord 拒絕了我的回覆：本伺服器可能封鎖了檔案或其中的某些字詞。對局都還在，用 `/board` 可以查看局面。
trouble-no-permission = 我無法在對局所在的頻道傳送訊息。對局都還在：在那裡用 `/board` 就能查看。要解決這個問題，請管理員給我「檢視頻道」、「傳送訊息」、「在討論串中傳送訊息」、「附加檔案」權限。
trouble-channel-gone = 對局所在的頻道已被刪除。對局都還在：在伺服器的其他頻道用 `/resume` 可以繼續進行中的對局，已結束的對局可以用 `/history` 查看。
trouble-bot-removed = 我已被移出對局所在的伺服器。對局都還在：棋鐘已暫停，管理員重新加入我之後，用 `/board` 就能繼續。
trouble-thread-closed = 對局所在的討論串已封存並鎖定。對局都還在：可以請管理員解鎖，或在其他頻道使用 `/resume`。
trouble-no-threads = 這個伺服器設定為每盤棋一個討論串，但我無法在這裡建立。請管理員給我「檢視頻道」、「建立公開討論串」、「在討論串中傳送訊息」、「附加檔案」權限。
trouble-no-reminders = 我無法在這個頻道主動傳送訊息，所以提醒會改用私訊傳送（你必須允許私訊）。要解決這個問題，請管理員給我「檢視頻道」、「傳送訊息」、「在討論串中傳送訊息」、「附加檔案」權限。
trouble-no-bot-user = 本伺服器只安裝了我的指令，沒有加入機器人本身，所以我無法傳送提醒或建立討論串，棋盤也只在有人操作時更新。棋鐘照常計時。請管理員把我以機器人身分加入。

## Refusals

refused-no-game = 你在這個頻道沒有對局。用 `/gomoku` 開一局吧。
refused-game-elsewhere = 你在這個頻道沒有對局。你的對局在 { $channel }，用 `/resume` 可以移到這裡。
refused-nothing-to-resume = 你在這個伺服器沒有進行中的對局。
refused-unknown-game = 那盤棋的紀錄已經不在了。
refused-not-your-game = 這不是你的對局。用 `/gomoku` 自己開一局吧。
refused-stale = 盤面已經改變，這個按鈕失效了。請看一下棋盤再試一次。
refused-still-running = 那盤棋還在進行中。
refused-live-position = 這個局面與你正在和別人下的一局太接近了。等那一局結束後，引擎才會分析它。
refused-you-are-busy = 你在這個頻道已經有一盤棋了。用 `/board` 查看，或用 `/resign` 認輸結束。
refused-they-are-busy = { $name } 在這個頻道已經有一盤棋了。
refused-own-challenge = 不能和自己下棋。想和機器人下，請在 `/challenge` 指定等級。
refused-not-your-challenge = 你不能回應這個挑戰。用 `/gomoku` 自己開一局吧。
refused-own-offer = 只有對手才能接受你的提議。
refused-not-challenger = 只有發起者可以取消這個挑戰。
refused-rematch-offered = 你已經邀請過再來一局了。
refused-opponent-gone = 你的對手已經離開，無法對局。
refused-other-server = 對局只能在開局時的伺服器繼續。
refused-bot-plays-on = 機器人不同意和棋，對局繼續。
refused-other-bot = 其他機器人不能下棋。請挑戰玩家，或是挑戰我。
refused-person-with-level = 等級只適用於和機器人的對局。對手和等級請擇一填寫。
refused-person-in-dm = 私訊中只能和機器人下。要挑戰玩家，請到伺服器裡。
refused-unknown-level = 等級必須是 auto、0 到 8，或 classic。
refused-wrong-channel = 這個伺服器只能在這些頻道對局：{ $channels }
refused-server-only = 這個功能只能在伺服器中使用。
refused-not-manager = 這需要「管理伺服器」權限。
refused-too-many-channels = 最多只能加入 25 個頻道。
refused-import-what = 請提供檔案或手順，擇一即可。
refused-download = 無法從 Discord 取得這個檔案，請重新上傳。
refused-psq-set-up = PSQ 無法儲存預先擺放的棋子。請將本局存成 SGF 或手順。
refused-unknown-input = 無法辨識這個按鈕或指令，它可能來自其他版本。用 `/board` 可以重新顯示棋盤。
refused-failure = 我這邊出了點問題，操作沒有完成。請再試一次。
refused-unquotable = 操作沒有完成，而且 Discord 不允許我複述你輸入的內容。請檢查後再試。
refused-in-doubt = 最後一刻與資料庫失去了連線，無法確定操作是否完成。用 `/board` 查看目前局面。
refused-overloaded = 我現在非常忙，操作沒有完成。請稍後再試。
refused-too-fast-person = 你的操作太快了。請等幾秒再試。
refused-too-fast-server = 這個伺服器的操作太多了。請等幾秒再試。
refused-challenges-person = 你發出的挑戰已達上限。請取消一個，或等其中一個被接受或過期。
refused-challenges-server = 這個伺服器等待中的挑戰已達上限。請接受其中一個，或稍後再試。
refused-engine-person = 機器人這一小時為你思考了很久，需要稍作休息。請一分鐘後再試；進行中的對局不受影響。
refused-engine-server = 機器人這一小時為這個伺服器思考了很久，需要稍作休息。請一分鐘後再試；進行中的對局不受影響。
refused-imports-person = 你今天匯入的棋譜已達上限，請稍後再試。已匯入的棋譜可以用 `/history` 查看。
refused-imports-server = 本伺服器今天匯入的棋譜已達上限，請稍後再試。

## History and statistics

history-heading = **你在這裡的對局**，由新到舊排列。按下編號即可開啟。
history-empty = 你在這裡還沒有對局。用 `/gomoku` 開一局吧。
history-won = 戰勝 { $opponent }
history-drawn = 與 { $opponent } 和棋
history-lost = 輸給 { $opponent }
history-running = 正在 { $channel } 與 { $opponent } 對局
history-called-off = 與 { $opponent } 的對局已取消
history-import = 匯入的棋譜
history-moves = { $count } 手
stats-empty = 這裡還沒有已結束的對局。
stats-games = { $count } 局
stats-tally = { $won } 勝 { $drawn } 和 { $lost } 敗
stats-people = 對玩家：{ $tally }
stats-bot = 對機器人：{ $tally }
stats-best-level = 擊敗過的最高機器人等級：{ $level }
stats-head-to-head = 對戰紀錄：
stats-provisional = ? 表示暫定積分：近期對局太少。
stats-chart = 最近 { $count } 局的積分走勢（{ $rule }）
leaders-heading = { $rule }排行榜
leaders-empty = 還沒有積分賽。用 `/gomoku` 找人下一盤吧。

## Settings

settings-yours = **個人設定**
settings-server = **這個伺服器**
setting-language = 語言
setting-theme = 主題
setting-confirm = 落子確認
setting-pings = 落子提醒
setting-text-board = 文字棋盤
setting-named-keys = 按鍵顯示座標
setting-rule = 規則
setting-size = 棋盤大小
setting-clock = 時限
setting-threads = 每盤棋一個討論串
setting-channels = 頻道
setting-all-channels = 全部
setting-auto = 自動
setting-on = 開啟
setting-off = 關閉
theme-wood = 木紋
theme-night = 夜間
theme-contrast = 高對比

## Help

help-rule-freestyle = 沒有禁手，連成五子以上就獲勝。
help-rule-standard = 剛好五子連線才獲勝，六子以上不算。
help-rule-renju = 黑方必須剛好連成五子，且有三三、四四、長連禁手（以 ✕ 標示）。白方連成五子以上就獲勝。
help-rule-caro = 剛好五子連線就獲勝，但兩端都被擋住時不算。
button-open-board = 開啟棋盤
button-save = 儲存
button-privacy = 隱私權政策
button-add-channel = 把本頻道列為對局頻道
button-all-channels = 允許在所有頻道對局
ask-format = 用哪種格式儲存這局棋？
pad-how = 點一格，就在那裡落子。這些格子是棋盤上方框內的部分，箭頭可以移動方框。圓點標出最後一手。
terms-handicap = 讓 { $count } 子
offer-called-off = { $name } 同意在對局正式開始前結束，本局沒有結果。
ask-rematch-instead = 你正在尋找其他對手。要停止尋找，改為請求再來一局嗎？
refused-size-needs-rule = 連珠只用 15×15 棋盤。請先改用其他規則，再設定這個大小。
refused-opening-needs-renju = 這個開局規則用於連珠。請先把規則設為連珠，再設定開局規則。
refused-opening-needs-gomoku = 這個開局規則用於無禁手和標準規則。請先選用其中一種規則，再設定開局規則。
select-topic = 說明主題…
topic-start = 首頁
topic-moving = 怎樣落子
topic-rules = 規則
topic-people = 朋友、陌生人和比賽
topic-improving = 提高棋力
topic-commands = 全部指令
topic-privacy = 你的資料
help-start = **五子棋**
    雙方輪流落子，先在橫、直或斜線上連成五子的一方獲勝。黑方先行。
    按下按鈕即可開始。`/gomoku` 可再次顯示這些按鈕。
help-moving = **怎樣落子**
    棋盤下的按鍵就是框出的部分，點一下即可落子。箭頭可移動方框。
    也可以輸入 `/play h8`：先直行的字母，再橫列的數字。
    悔棋、和棋、認輸等都在 ⋯ 按鈕裡。
help-people = **與人對局**
    可以在本頻道挑戰朋友，也可以讓我在任何伺服器裡找陌生人。與人對局預設計分。
    按天計時可以同時下多局。
    任何人都能用 `/tournament create` 舉辦比賽。
help-improving = **提高棋力**
    `/learn` 在棋盤上教你下棋，`/puzzle` 讓你找出勝法。
    與機器人對局時，`/hint` 會給出提示。
    對局後，`/review` 指出勝負的關鍵，`/analyse` 讓你和引擎一起試其他下法。
help-commands =
    - **開始：** `/gomoku` `/challenge` `/seek` `/tournament`
    - **對局中：** `/play` `/board` `/undo` `/draw` `/pass` `/resign` `/resume` `/games` `/vacation`
    - **對局後：** `/replay` `/history` `/export` `/import` `/stats` `/leaderboard`
    - **學習：** `/learn` `/puzzle` `/hint` `/review` `/analyse` `/studies` `/explore`
    - **設定：** `/settings` `/forget` `/server`
help-privacy = **你的資料**
    我會保存你的名字、對局、等級分和設定。我無法讀取你的訊息。
    `/settings` 可對陌生人隱藏名字，`/forget` 可刪除你的資料。
type-file = 或者檔案，如 SGF、PSQ
