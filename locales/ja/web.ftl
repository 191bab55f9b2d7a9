## Links in Discord

button-full-board = フルサイズの盤
button-spectators = 観戦用リンク
link-personal = このリンクはあなた専用です。知っている人は誰でもあなたとして打てます。
link-for-others = このリンクは共有できます。できるのは観戦だけです：
link-lifetime = ブラウザで開きます。有効期間は{ $days }日です。
refused-no-web = このボットではブラウザの盤が有効になっていません。運用者が有効にできます。

## What the server tells a page

web-bad-link = このリンクは不完全か、期限切れか、新しいものに置き換えられています。入手した場所で新しいリンクを受け取ってください。
web-too-many-pages = このリンクを開いているページが多すぎます。ひとつ閉じると、このページが続行します。
web-only-watching = このリンクは観戦専用です。
web-not-here = 今ここではできません。
web-to-rematch = 再戦へ進む
web-thinking = 考え中…（深さ { $number }）
web-not-started = 大会はまだ始まっていません。
web-player = 対局者
web-points = 勝点
web-tie-breaks = タイブレーク
web-crosstable = +3 は3番に勝ち、=3 は引き分け、−3 は負け、3 は対局中です。記号だけは不戦です。
puzzle-theme-any = すべてのテーマ

## What the page says by itself. None has a variable.

page-reconnecting = 接続が切れました。再接続しています…
page-your-turn = あなたの番です
page-black = 黒石
page-white = 白石
page-forbidden = 黒の禁点
page-closed = 今は打てません
page-offered = 提示された五珠
page-last = 最終手
page-board = 盤。矢印キーで移動し、Enter で石を置きます。
page-moves = 手順
page-first = 最初へ
page-previous = 一手戻る
page-next = 一手進む
page-latest = 最後へ
page-type = 手を入力（例：h8）
page-confirm-taps = 2回タップで着手
page-sound = 音
page-yes = はい
page-no = キャンセル
page-share = このリンクでできるのは観戦だけです。
page-copy = コピー
page-choose = 選ぶ…
page-chart = 各手での黒の勝率
page-looking-back = これは前の局面です。盤をタップすると戻ります。
link-replaces = 同じものへの以前のリンクは無効になりました。
