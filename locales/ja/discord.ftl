# Model-written translation of en-US; corrections are welcome.

## Buttons and selects

button-accept = 承諾
button-decline = 断る
button-cancel = キャンセル
button-rematch = 再戦
button-type = 座標入力
button-undo = 待った
button-withdraw-undo = 待ったを取り下げる
button-accept-undo = 待ったを認める
button-draw = 引き分け提案
button-withdraw-draw = 引き分け提案を取り下げる
button-accept-draw = 引き分けに同意
button-pass = パス
button-resign = 投了
button-confirm = { $point }に打つ
button-bring-down = 盤面を再表示
button-resume = ここで再開
button-text-board = テキスト盤面
button-step-through = 1手ずつ見る
button-post-replay = GIFを投稿
button-export = { $format }を保存
button-play-on = ここから打つ
button-play-bot = ボットと対局
button-play-anyone = 相手を募集
button-newer = 新しい対局
button-older = 古い対局
button-settings = 設定
button-help = ヘルプ
button-forget = データを削除
select-level = またはボットのレベルを選ぶ
select-person = または対局相手を選ぶ
type-title = あなたの手番
type-label = 位置：列のアルファベットと行の数字
format-moves = 手順
format-sgf = SGF
format-psq = PSQ

## Challenges and offers

challenge-person = { $opponent } さん、{ $name } さんから五目並べの挑戦です！
challenge-anyone = { $name } さんが五目並べの相手を募集中です。どなたでもどうぞ！
challenge-rematch = { $opponent } さん、{ $name } さんが再戦を希望しています！
challenge-expires = 期限：{ $time }
challenge-open = この挑戦はまだ受付中です。
challenge-accepted = この挑戦は承諾されました。
challenge-declined = この挑戦は断られました。
challenge-withdrawn = この挑戦は取り消されました。
challenge-expired = この挑戦は期限切れです。
terms-rated = レート戦
thread-below = 対局はこのメッセージのスレッドで行われます。
terms-plays = { $name }：{ $color }
terms-random-colors = 先後ランダム
terms-from-position = 石が{ $stones }個ある局面から
deadline = ⏳ { $time }に時間切れ
pad-corners = 枠内：{ $point }〜{ $corner }
offer-undo = { $opponent } さん、{ $name } さんが待ったをお願いしています。
then-unrates = 待ったをすると、この対局はレーティング対象外になります。
offer-draw = { $opponent } さん、{ $name } さんが引き分けを提案しています。
offer-open-undo = { $name } さんが待ったをお願いしています。
offer-open-draw = { $name } さんが引き分けを提案しています。
offer-accepted-undo = { $name } さんが待ったを認めました。
offer-accepted-draw = { $name } さんが引き分けに同意しました。
offer-declined-undo = { $name } さんが待ったを断りました。
offer-declined-draw = { $name } さんが引き分けを断りました。
offer-withdrawn-undo = { $name } さんが待ったを取り下げました。
offer-withdrawn-draw = { $name } さんが引き分けの提案を取り下げました。

## Private questions

ask-confirm = { $point }に打ちますか？
ask-resign = 投了しますか？
ask-call-off = この対局を中止しますか？勝敗はつきません。
ask-play-on = この局面から{ $color }番で続けます（レート変動なし）。誰と対局しますか？
ask-which-game = どの対局をここで続けますか？
ask-forget = すべてのサーバーで、あなたの名前、レート、設定、ボットとの対局を削除し、進行中の対局は投了します。相手の履歴には「元プレイヤー」との対局として残ります。この操作は元に戻せません。サーバーから参加禁止にされている場合、それは ID の鍵付きハッシュだけの形で残ります。
forget-done = データを削除しました。
exported = この対局の棋譜です。

## What the bot says of its own accord

notice-your-turn = { $name } さん、{ $opponent } との対局はあなたの手番です。
notice-deadline = { $name } さん、{ $opponent } との対局は{ $time }に時間切れになります。
notice-idle = { $name } さん、{ $opponent } との対局があなたの手番で止まっています。このままだと{ $time }に期限切れになります。
notice-link = 盤面へ移動
trouble-heading = { $channel } での対局について：
trouble-blocked = サーバーの自動モデレーションなどにより、この対局の盤面を Discord が受け付けませんでした。時計は止まっています。`/board` で続けるか、別のチャンネルで `/resume` を使ってください。
trouble-not-shown = 操作は完了しましたが、表示できませんでした。`/board` で現在の局面を確認できます。
trouble-answer-refused = Discord が返信を受け付けませんでした。このサーバーではファイルや一部の語句が制限されているようです。対局は残っており、`/board` で確認できます。
trouble-no-permission = 対局のチャンネルに書き込めませんでした。対局は残っており、そのチャンネルで `/board` を使うと表示できます。解決するには、ボットへの「チャンネルを見る」「メッセージを送信」「スレッドでメッセージを送信」「ファイルを添付」権限の付与を管理者に依頼してください。
trouble-channel-gone = 対局のチャンネルが削除されました。対局は残っています。進行中の対局は同じサーバーの別のチャンネルで `/resume` を使うと再開でき、終わった対局は `/history` で見られます。
trouble-bot-removed = 対局のあるサーバーからボットが外されました。対局は残っており、時計は止まっています。管理者がもう一度追加すれば `/board` で続けられます。
trouble-thread-closed = 対局のスレッドがアーカイブされ、ロックされました。対局は残っています。モデレーターにロック解除を依頼するか、別のチャンネルで `/resume` を使ってください。
trouble-no-threads = このサーバーは対局ごとにスレッドを作る設定ですが、ここでは作成できませんでした。ボットへの「チャンネルを見る」「公開スレッドの作成」「スレッドでメッセージを送信」「ファイルを添付」権限の付与を管理者に依頼してください。
trouble-no-reminders = このチャンネルにはボットから書き込めないため、お知らせはDMで送ります（DMを許可している場合）。解決するには、ボットへの「チャンネルを見る」「メッセージを送信」「スレッドでメッセージを送信」「ファイルを添付」権限の付与を管理者に依頼してください。
trouble-no-bot-user = このサーバーにはコマンドだけが追加され、ボット本体がいません。通知やスレッドの作成はできず、盤は誰かが操作したときだけ更新されます。時計は進みます。管理者にボットの追加を頼んでください。

## Refusals

refused-no-game = このチャンネルにあなたの対局はありません。`/gomoku` で始めましょう。
refused-game-elsewhere = あなたの対局はこのチャンネルではなく { $channel } にあります。`/resume` でここに移せます。
refused-nothing-to-resume = このサーバーに進行中のあなたの対局はありません。
refused-unknown-game = その対局はもう残っていません。
refused-not-your-game = これはあなたの対局ではありません。`/gomoku` で自分の対局を始めましょう。
refused-stale = 対局が進んだため、そのボタンは使えません。盤面を確認して、もう一度お試しください。
refused-still-running = その対局はまだ進行中です。
refused-live-position = あなたが人と対局中の局面に近すぎます。その対局が終われば、エンジンで調べられます。
refused-you-are-busy = このチャンネルではすでに対局中です。`/board` で表示、`/resign` で投了できます。
refused-they-are-busy = { $name } さんはこのチャンネルですでに対局中です。
refused-own-challenge = 自分とは対局できません。ボットと対局するには、`/challenge` でレベルを指定してください。
refused-not-your-challenge = この挑戦には応答できません。`/gomoku` で自分の対局を始めましょう。
refused-own-offer = あなたの提案を承諾できるのは相手だけです。
refused-not-challenger = この挑戦を取り消せるのは、挑戦した本人だけです。
refused-rematch-offered = すでに再戦を申し込んでいます。
refused-opponent-gone = 相手はもういないため、対局できません。
refused-other-server = 対局は、始めたサーバーでしか続けられません。
refused-bot-plays-on = ボットは引き分けを断りました。対局を続けます。
refused-other-bot = ほかのボットとは対局できません。プレイヤーか私に挑戦してください。
refused-person-with-level = レベルはボット戦用です。相手かレベルのどちらか一方を指定してください。
refused-person-in-dm = DMではボットとしか対局できません。対人戦はサーバーでどうぞ。
refused-unknown-level = レベルは auto、0～8、または classic を指定してください。
refused-wrong-channel = このサーバーで対局できるチャンネル：{ $channels }
refused-server-only = この機能はサーバー内でのみ使えます。
refused-not-manager = それには「サーバー管理」権限が必要です。
refused-too-many-channels = 登録できるチャンネルは25個までです。
refused-import-what = ファイルか手順のどちらか一方を指定してください。
refused-download = Discordからファイルを取得できませんでした。もう一度添付してください。
refused-psq-set-up = PSQには初期配置の石を保存できません。SGFか手順で保存してください。
refused-unknown-input = そのボタンまたはコマンドは認識できません。別のバージョンのものかもしれません。`/board` で盤面を表示し直せます。
refused-failure = ボット側で問題が起き、実行できませんでした。もう一度お試しください。
refused-unquotable = 実行されませんでした。入力された内容は Discord の制限により表示できません。確認してもう一度お試しください。
refused-in-doubt = 最後の瞬間にデータベースとの接続が切れたため、実行できたかどうか分かりません。`/board` で現在の局面を確認できます。
refused-overloaded = ただいま混み合っているため、実行できませんでした。少し待ってからお試しください。
refused-too-fast-person = 操作が速すぎます。数秒待ってからお試しください。
refused-too-fast-server = このサーバーからの操作が多すぎます。数秒待ってからお試しください。
refused-challenges-person = 募集中の対局が上限に達しています。どれかを取り消すか、成立または期限切れになるまでお待ちください。
refused-challenges-server = このサーバーの募集中の対局が上限に達しています。どれかを受けるか、後でもう一度お試しください。
refused-engine-person = この 1 時間でボットがあなたのために考えた時間が上限に達しました。1 分ほど待ってからお試しください。進行中の対局は続けられます。
refused-engine-server = この 1 時間でボットがこのサーバーのために考えた時間が上限に達しました。1 分ほど待ってからお試しください。進行中の対局は続けられます。
refused-imports-person = 1 日に読み込める棋譜の上限に達しました。しばらくしてからお試しください。読み込んだ棋譜は `/history` で見られます。
refused-imports-server = このサーバーで 1 日に読み込める棋譜の上限に達しました。しばらくしてからお試しください。

## History and statistics

history-heading = **ここでの対局履歴**（新しい順）。番号を押すと開きます。
history-empty = ここでの対局はまだありません。`/gomoku` で始めましょう。
history-won = { $opponent } に勝ち
history-drawn = { $opponent } と引き分け
history-lost = { $opponent } に負け
history-running = { $channel } で { $opponent } と対局中
history-called-off = { $opponent } との対局は中止
history-import = 読み込んだ棋譜
history-moves = { $count }手
stats-empty = ここで終局した対局はまだありません。
stats-games = { $count }局
stats-tally = { $won }勝 { $lost }敗 { $drawn }分
stats-people = 対人戦：{ $tally }
stats-bot = ボット戦：{ $tally }
stats-best-level = 勝利したボットの最高レベル：{ $level }
stats-head-to-head = 相手別の戦績：
stats-provisional = ? は暫定レートです（最近の対局が少ないため）。
stats-chart = 直近{ $count }局のレート推移（{ $rule }）
leaders-heading = { $rule }のランキング
leaders-empty = レート戦はまだありません。`/gomoku` で誰かに挑戦しましょう。

## Settings

settings-yours = **あなたの設定**
settings-server = **このサーバー**
setting-language = 言語
setting-theme = テーマ
setting-confirm = 着手の確認
setting-pings = 手番の通知
setting-text-board = テキスト盤面
setting-named-keys = キーに座標を表示
setting-rule = ルール
setting-size = 盤のサイズ
setting-clock = 持ち時間
setting-threads = 対局ごとのスレッド
setting-channels = チャンネル
setting-all-channels = すべて
setting-auto = 自動
setting-on = オン
setting-off = オフ
theme-wood = 木目
theme-night = ナイト
theme-contrast = ハイコントラスト

## Help

help-rule-freestyle = 5つ以上並べば勝ちです。
help-rule-standard = ちょうど5つで勝ちです。6つ以上は勝ちになりません。
help-rule-renju = 黒はちょうど5つで勝ちとなり、三三・四四・長連は禁手です（✕で表示）。白は5つ以上で勝ちです。
help-rule-caro = ちょうど5つで勝ちです。ただし両端を止められていると勝ちになりません。
button-open-board = 盤を開く
button-save = 保存
button-privacy = プライバシーポリシー
button-add-channel = このチャンネルを対局用に追加
button-all-channels = すべてのチャンネルで対局を許可
ask-format = どの形式で保存しますか？
pad-how = マスを押すとそこに打てます。マスは盤の枠の中と同じで、矢印で枠を動かせます。点は最後の石です。
terms-handicap = { $count } 子のハンデ
offer-called-off = { $name } さんが本格的に始まる前の終局に同意したため、結果はつきません。
ask-rematch-instead = 別の相手を探しています。その募集をやめて、再戦を申し込みますか？
refused-size-needs-rule = 連珠は 15×15 だけです。先に別のルールにしてから、このサイズを設定してください。
refused-opening-needs-renju = その開局規定は連珠用です。先にルールを連珠にしてから設定してください。
refused-opening-needs-gomoku = その開局規定はフリースタイルとスタンダード用です。先にどちらかのルールにしてから設定してください。
select-topic = ヘルプの項目…
topic-start = 最初のページ
topic-moving = 石の置き方
topic-rules = ルール
topic-people = 友達・知らない人・大会
topic-improving = 上達するには
topic-commands = コマンド一覧
topic-privacy = あなたのデータ
help-start = **五目並べ**
    交互に石を置き、縦・横・斜めのどれかに先に 5 つ並べたほうが勝ちです。黒が先手です。
    ボタンを押すと始まります。`/gomoku` でいつでもこのボタンを出せます。
help-moving = **石の置き方**
    盤の下のボタンは枠の部分です。タップすると石を置けます。矢印で枠が動きます。
    `/play h8` のように、列の文字と行の数字でも打てます。
    待った、引き分け、投了などは ⋯ ボタンにあります。
help-people = **人と対局する**
    このチャンネルで友達に挑戦することも、どこかのサーバーの知らない人を探すこともできます。人との対局は、特に選ばなければレート戦です。
    日数制なら同時に複数の対局ができます。
    `/tournament create` で誰でも大会を開けます。
help-improving = **上達するには**
    `/learn` は盤の上で打ち方を教え、`/puzzle` は勝ちを探す問題を出します。
    ボットとの対局では `/hint` が手助けします。
    対局後は `/review` で勝負の分かれ目を見たり、`/analyse` でエンジンと別の手を試したりできます。
help-commands =
    - **始める：** `/gomoku` `/challenge` `/seek` `/tournament`
    - **対局中：** `/play` `/board` `/undo` `/draw` `/pass` `/resign` `/resume` `/games` `/vacation`
    - **対局後：** `/replay` `/history` `/export` `/import` `/stats` `/leaderboard`
    - **学ぶ：** `/learn` `/puzzle` `/hint` `/review` `/analyse` `/studies` `/explore`
    - **設定：** `/settings` `/forget` `/server`
help-privacy = **あなたのデータ**
    名前、対局、レート、設定を保存します。あなたのメッセージは読めません。
    `/settings` で知らない人に名前を隠せます。`/forget` でデータを消去できます。
type-file = またはファイル（SGF、PSQ など）
