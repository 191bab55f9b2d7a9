opening-none = なし
opening-pro = プロ
opening-long-pro = ロングプロ
opening-swap = スワップ
opening-swap2 = スワップ2
opening-rif = RIF
opening-yamaguchi = 山口ルール
opening-soosorv-8 = 四珠交替打ち（Soosõrv-8）
opening-taraguchi-10 = 五珠交替打ち（Taraguchi-10）

# Thirteen names each, in order, with a space between them.
patterns-direct = 寒星 渓月 疎星 花月 残月 雨月 金星 松月 丘月 新月 瑞星 山月 遊星
patterns-indirect = 長星 峡月 恒星 水月 流星 雲月 浦月 嵐月 銀月 明星 斜月 名月 彗星

terms-opens = { $name } が開局
terms-answers = { $name } の相手が開局
zone-anywhere = 好きな場所
zone-center = 天元（{ $point }）
zone-within = 中央 { $size }（{ $points }）の内側
zone-outside = 中央 { $size }（{ $points }）の外側
task-place-black = { $name } が { $number } 手目（黒石）を{ $text }に置く番
task-place-white = { $name } が { $number } 手目（白石）を{ $text }に置く番
task-swap = { $name } が色を選ぶ番（次は{ $color }の手）
task-swap-or-add = { $name } が色を選ぶ（次は白の手）か、2 子を足して相手に選ばせる番
task-swap-or-offer = { $name } が色を選ぶ（5 手目は中央 9×9）か、黒のまま 10 題を示す番
task-count = { $name } が 5 手目の題数（1～{ $count }）を決める番
task-offer = { $name } が 5 手目の候補を示す番（{ $number }/{ $count }）
task-keep = { $name } が残す 5 手目を選ぶ番
task-on-offer = 候補：{ $points }
task-named = 5 手目の題数：{ $count }
chose-black = { $name } は黒を選びました。
chose-white = { $name } は白を選びました。
decision-black = 黒を持つ
decision-white = 白を持つ
decision-add = 2 子を足す
decision-offer = 10 題を示す

refused-out-of-zone = { $point } には置けません。この石は{ $text }に置きます。
refused-offered-already = { $point } はすでに候補です。
refused-symmetric = { $point } は { $text } と同じ手です。4 つの石が対称なので同形になります。別の場所を示してください。
refused-not-offered = { $point } は候補にありません。
refused-must-decide = 今は石を置くのではなく、選択する場面です。
refused-stone-due = 今は選択ではなく、石を置く場面です。列の文字と行の数字を入力してください。
refused-no-such-choice = 今はその選択肢はありません。
how-to-choose = 盤の下のボタンを押すか、`/play` で { $text } を入力してください。
refused-pass-in-opening = 開局が終わるまでパスはできません。
setup-opening = プロ、ロングプロ、スワップ、スワップ2 はフリースタイルとスタンダード用、ほかは連珠用です。どれも空の盤から始めます。
typo-opening = 「{ $text }」は開局規定ではありません。pro、long-pro、swap、swap2、rif、yamaguchi、soosorv-8、taraguchi-10 から選んでください。
