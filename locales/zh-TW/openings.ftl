opening-none = 無
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap = Swap
opening-swap2 = Swap2
opening-rif = RIF
opening-yamaguchi = 山口規則
opening-soosorv-8 = 索索夫-8
opening-taraguchi-10 = 塔拉山口-10

# Thirteen names each, in order, with a space between them.
patterns-direct = 寒星 溪月 疏星 花月 殘月 雨月 金星 松月 丘月 新月 瑞星 山月 遊星
patterns-indirect = 長星 峽月 恆星 水月 流星 雲月 浦月 嵐月 銀月 明星 斜月 名月 彗星

terms-opens = { $name } 開局
terms-answers = { $name } 讓對方開局
zone-anywhere = 任意位置
zone-center = 天元（{ $point }）
zone-within = 中央 { $size }（{ $points }）以內
zone-outside = 中央 { $size }（{ $points }）以外
task-place-black = 請 { $name } 在{ $text }下第 { $number } 手（黑子）
task-place-white = 請 { $name } 在{ $text }下第 { $number } 手（白子）
task-swap = 請 { $name } 選擇執黑或執白；下一手是{ $color }
task-swap-or-add = 請 { $name } 選擇執黑或執白（下一手是白），或再下兩子讓對方選擇
task-swap-or-offer = 請 { $name } 選擇執黑或執白（第五手下在中央 9×9），或繼續執黑並給出十個打點
task-count = 請 { $name } 指定第五手的打點數量（1 到 { $count }）
task-offer = 請 { $name } 給出第五手打點（第 { $number } 個，共 { $count } 個）
task-keep = 請 { $name } 選擇保留哪一個第五手
task-on-offer = 打點：{ $points }
task-named = 第五手打點數：{ $count }
chose-black = { $name } 選擇執黑。
chose-white = { $name } 選擇執白。
decision-black = 執黑
decision-white = 執白
decision-add = 再下兩子
decision-offer = 給出十個打點

refused-out-of-zone = 不能下在 { $point }：這一手必須下在{ $text }。
refused-offered-already = { $point } 已經是打點了。
refused-symmetric = { $point } 與 { $text } 是同一手：前四子對稱，這兩點互為對稱點。請換一個打點。
refused-not-offered = { $point } 不是給出的打點。
refused-must-decide = 開局規則現在要求做選擇，而不是落子。
refused-stone-due = 開局規則現在要求落子，而不是做選擇。請輸入字母加數字的座標。
refused-no-such-choice = 現在沒有這個選項。
how-to-choose = 請點棋盤下方的按鈕，或用 `/play` 輸入 { $text }。
refused-pass-in-opening = 開局結束前不能停一手。
setup-opening = Pro、Long Pro、Swap 和 Swap2 用於無禁手和標準規則，其餘開局用於連珠，都從空棋盤開始。
typo-opening = 「{ $text }」不是開局規則。請選擇 pro、long-pro、swap、swap2、rif、yamaguchi、soosorv-8 或 taraguchi-10。
