## Reading records

record-at-line = 第 { $number } 行：{ $problem }
record-at-move = 第 { $number } 手：{ $problem }
record-empty = 棋譜是空的。
record-too-large = 棋譜太大，上限為 8 MB。
record-too-long = 這局棋譜過長：只有 SGF 和 RenLib 的單局可以超過 256 KB。
record-too-deep = 棋譜的巢狀層數太多。
record-cut-off = 棋譜在這裡中斷了。
record-malformed = SGF 格式不正確。
record-unreadable = 無法辨識「{ $text }」。
record-formats = 支援「h8 i9」這樣的著手列表，用 X、O 和點畫的棋圖，Gomocalc、Renju Portal、Renju Note、Renju Tool 和 mintaka 的連結，以及 SGF、RenLib、PSQ、REC、POS、SAV、PlayOK 和 C5 檔案。
record-out-of-turn = 有一手棋沒有照順序輪流落子。
record-other-size = 棋譜使用的是 { $size } 棋盤，和你指定的大小不符。
record-after-end = 對局在這一手之前就已經結束了。
record-unknown-format = 這不是我能讀取的棋譜。
record-only-number = 這個連結只有對局編號，沒有著手。請在該網站儲存棋譜，再把檔案給我。
record-no-such-game = 沒有這個編號的對局，最後一局是第 { $count } 局。
record-one-or-several = 這 { $count } 行可能是一局，也可能每行一局。請把一局的著手寫在同一行，或用 `game` 選項選擇一行。
record-damaged = 檔案已損毀。
record-unknown-rule = 無法辨識棋譜的規則「{ $text }」。請用 `rule` 選項選擇規則。
typo-encoding = 「{ $text }」不是編碼名稱。請選擇 utf-8、gb18030、big5 或 shift_jis 等。
refused-import-empty = 這份棋譜既沒有著手，也沒有棋子。
refused-unknown-upload = 這個檔案已不再保留，或屬於別人。檔案的選單只保留一天，請重新 `/import`。

## Showing records

record-game-of = 檔案中共有 { $count } 局，這是第 { $number } 局。
record-dropped = 因違反規則或無法讀取而略去的變化：{ $count } 個。
record-cut = 棋譜已截至 256 KB：{ $count } 手中保留了 { $number } 手，主線優先，註解可能被縮短。
record-cut-to-memory = 棋譜過大，無法完整載入：{ $count } 手中保留了 { $number } 手，主線優先，註解可能被省略。
record-won = 據棋譜記載，{ $winner }獲勝。
record-drawn = 據棋譜記載，本局為和棋。
record-game-move = 實戰
select-game = 開啟檔案中的其他對局
term-branches = 下一手（按 b 切換）：{ $points }

## Writing records

format-renlib = RenLib
button-gomocalc = 在 Gomocalc 中開啟
refused-renlib = RenLib 只能儲存從 15×15 空棋盤開始的對局，請改存為 SGF。
record-chose = { $name }的選擇：{ $text }。
record-named-fifths = { $name }指定第五手的打點數：{ $count }。
record-offered = { $name }的打點：{ $points }。
record-kept = { $name }保留 { $point }。
record-chance = 引擎對{ $color }的判斷：{ $text }

## Encodings

encoding-utf-8 = Unicode (UTF-8)
encoding-gb18030 = 簡體中文 (GB18030、GBK)
encoding-big5 = 繁體中文 (Big5)
encoding-shift-jis = 日文 (Shift_JIS)
encoding-euc-kr = 韓文 (EUC-KR)
encoding-windows-1251 = 西里爾文 (Windows-1251)
encoding-windows-1252 = 西歐 (Windows-1252)
record-variations = 變化中的著數：{ $count }
record-spoiled-text = 部分名字或註解使用了其他編碼。請用 `encoding` 選項指定。
record-uneven-diagram = 棋圖的每一行必須等長，並且放得進棋盤。
done-exported-own = 你已結束的對局，第 { $number } 部分，SGF 格式。對局數：{ $count }。
done-exported-all = 你全部已結束的對局，SGF 格式。對局數：{ $count }。
refused-export-all-format = 全部對局只能匯出為 SGF。請不要填寫 `format`。
