## Links in Discord

button-full-board = フルサイズの盤
button-spectators = 観戦用リンク
link-personal = このリンクはあなた専用です。持っている人は、ここでのあなたの対局をすべて打てます。次の対局は自動で開きます。
link-for-others = このリンクは共有できます。できるのは観戦だけです：
link-lifetime = ブラウザで開きます。有効期間は{ $days }日です。
refused-no-web = このボットではブラウザの盤が有効になっていません。運用者が有効にできます。
link-replaces = ここで以前に同じ種類のリンクを受け取っていた場合、それらは無効になりました。
button-own-page = ブラウザーで対局
button-withdraw-rematch = 再戦の申し込みを取り消す
button-decline-rematch = 再戦を断る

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
web-too-many-spectators = 観戦者が多すぎます。空きができると自動で再開します。
web-watching = 観戦のみ
web-game-waits = { $opponent } との対局へ
web-no-games = ここで進行中の対局はありません。Discord で始めると、ここに自動で開きます。
web-studies = 解析盤
web-no-rematch = 再戦の申し込みは断られたか、期限が切れました。
web-tap-to-stay = 盤を押すと、交換せずに次の石を置けます。
web-premove-dropped = 予約した手を取り消しました。相手の最後の手を見てください。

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
page-chart = 各手での黒の勝率
page-looking-back = これは前の局面です。盤をタップすると戻ります。
page-home = ホーム
page-new-game = 新しい対局
page-not-sent = 接続がないため、送信されませんでした。
page-maybe-not-sent = 接続が切れたため、直前の操作は送信されていない可能性があります。盤を確認してください。
page-premove = 予約した手。押すと取り消します
page-online = オンライン
page-score = この対戦の得点
page-game-waits = 対局が待っています
page-copied = コピーしました。
web-share-in-discord = 局面の共有や宿題の出題は、Discordの「自分の検討盤」からこの盤を開き、「共有」を押してください。
page-numbers = 手数を表示
page-tools = 盤をタップしたときの動作
page-move = 着手
page-letter = 文字
page-mark = 印
page-games = 対局
page-done = 完了
