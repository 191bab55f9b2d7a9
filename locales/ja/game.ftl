# Model-written translation of en-US; corrections are welcome.

language-name = 日本語

rule-freestyle = フリースタイル
rule-standard = スタンダード
rule-renju = 連珠
rule-caro = カロ
color-black = 黒
color-white = 白
color-random = ランダム
foul-overline = 長連
foul-double-four = 四四
foul-double-three = 三三
clock-none = 時間無制限
clock-days = 1手{ $days }日
level-0 = レベル0 · おためし
level-1 = レベル1 · はじめて
level-2 = レベル2 · 入門
level-3 = レベル3 · 初級
level-4 = レベル4 · 中級
level-5 = レベル5 · 上級
level-6 = レベル6 · ベテラン
level-7 = レベル7 · 達人
level-8 = レベル8 · 名人
level-auto = おまかせ · あなたに合わせる
level-auto-at = おまかせ · { $number }
level-classic = クラシック
player-bot = ボット（{ $level }）
player-forgotten = 元プレイヤー

## A position

board-named = { $rule }、{ $size }の盤
last-move = { $number }手目：{ $point }
last-move-pass = { $number }手目：パス
to-play = { $name } の手番
is-thinking = { $name } が考え中…
stones-black = 黒石：{ $points }
stones-white = 白石：{ $points }
points-forbidden = 黒の禁点：{ $points }
points-winning = 勝ちの並び：{ $points }
near-five-overline = このルールでは、6つ以上の並び（長連）は勝ちになりません。ちょうど5つ並べる必要があります。
near-five-blocked = カロでは、両端を止められた五連は勝ちになりません。

## How a game ends

won-by-five = 五連で { $winner } の勝ち！
won-by-foul = { $winner } の勝ち：{ $loser } が禁手（{ $foul }）を打ちました。
won-by-resignation = { $winner } の勝ち：{ $loser } が投了しました。
won-by-time = { $winner } の勝ち：{ $loser } が時間切れになりました。
won-by-abandonment = { $winner } の勝ち：{ $loser } が対局を放棄しました。
won-by-no-show = { $winner } の勝ち：{ $loser } は現れませんでした。
won-by-decision = 主催者の裁定により、{ $winner } の勝ちです。
drawn-by-full-board = 引き分け：盤がすべて埋まり、満局です。
drawn-by-no-legal-point = 引き分け：黒の打てる場所がなくなりました。
drawn-by-two-passes = 引き分け：両者がパスしました。
drawn-by-agreement = 合意により引き分けです。
drawn-by-decision = 主催者の裁定により、引き分けです。
called-off = 対局は中止されました。勝敗はつきません。

## What the rules refuse

refused-game-over = その対局は終了しています。`/gomoku` で新しい対局を始めましょう。
refused-off-board = { $point }は盤の外です。盤の範囲はA1から{ $corner }までです。
refused-taken = { $point }にはすでに石があります。
refused-foul = { $point }は{ $foul }です。連珠では黒の禁手のため打てません。
refused-no-passes = パスできるのは連珠だけです。
refused-early-pass = 最初の3手はパスできません。
refused-not-your-turn = あなたの手番ではありません。
refused-out-of-time = この対局はすでに時間切れです。
refused-nothing-to-undo = 戻せる手がありません。
refused-offer-open = すでに返答待ちの提案があります。
refused-no-offer = その提案はもう無効です。
refused-already-asked = すでに申し込み済みです。次の手のあとで、また申し込めます。
refused-asked-too-often = 3回申し込んで承諾されなかったため、この対局ではもう申し込めません。
refused-take-backs = この対局の待ったは上限の 100 回に達しました。

## Typed text and record files

setup-size = 盤の一辺は9～20路にしてください。
setup-renju-size = 連珠は15×15の盤でのみ対局できます。
setup-two-winners = 黒と白の両方に勝ちの並びがあります。
typo-point = 「{ $text }」は座標として読めません。H8のように、列のアルファベットと行の数字を入力してください。
typo-size = 「{ $text }」は盤のサイズとして使えません。15 や 14x13 のように、一辺9～20で指定してください。
typo-rule = 「{ $text }」というルールはありません。freestyle、standard、renju、caro から選んでください。
typo-clock = 「{ $text }」は持ち時間として使えません。分+加算秒（0.25+0～180+180）、1手あたりの日数（1d～14d）、または none を入力してください。
ask-pass = この手番をパスしますか？
ask-accept-draw = 引き分けを受け入れますか？
ask-accept-undo = 待ったを認めますか？
ask-sure = よろしいですか？
then-loses = この対局は負けになります。
then-draws = 対局は引き分けで終わります。
then-calls-off = この段階で終わる対局は結果なしになります。
then-walks-away = 対局放棄として数えられます。
player-opponent = 対戦相手
