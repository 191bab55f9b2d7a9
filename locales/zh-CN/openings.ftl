opening-none = 无
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap = Swap
opening-swap2 = Swap2
opening-rif = RIF
opening-yamaguchi = 山口规则
opening-soosorv-8 = 索索夫-8
opening-taraguchi-10 = 塔拉山口-10

# Thirteen names each, in order, with a space between them.
patterns-direct = 寒星 溪月 疏星 花月 残月 雨月 金星 松月 丘月 新月 瑞星 山月 游星
patterns-indirect = 长星 峡月 恒星 水月 流星 云月 浦月 岚月 银月 明星 斜月 名月 彗星

terms-opens = { $name } 开局
terms-answers = { $name } 让对方开局
zone-anywhere = 任意位置
zone-center = 天元（{ $point }）
zone-within = 中央 { $size }（{ $points }）以内
zone-outside = 中央 { $size }（{ $points }）以外
task-place-black = 请 { $name } 在{ $text }下第 { $number } 手（黑子）
task-place-white = 请 { $name } 在{ $text }下第 { $number } 手（白子）
task-swap = 请 { $name } 选择执黑或执白；下一手是{ $color }
task-swap-or-add = 请 { $name } 选择执黑或执白（下一手是白），或再下两子让对方选择
task-swap-or-offer = 请 { $name } 选择执黑或执白（第五手下在中央 9×9），或继续执黑并给出十个打点
task-count = 请 { $name } 指定第五手的打点数量（1 到 { $count }）
task-offer = 请 { $name } 给出第五手打点（第 { $number } 个，共 { $count } 个）
task-keep = 请 { $name } 选择保留哪一个第五手
task-on-offer = 打点：{ $points }
task-named = 第五手打点数：{ $count }
chose-black = { $name } 选择执黑。
chose-white = { $name } 选择执白。
decision-black = 执黑
decision-white = 执白
decision-add = 再下两子
decision-offer = 给出十个打点

refused-out-of-zone = 不能下在 { $point }：这一手必须下在{ $text }。
refused-offered-already = { $point } 已经是打点了。
refused-symmetric = { $point } 与 { $text } 是同一手：前四子对称，这两点互为对称点。请换一个打点。
refused-not-offered = { $point } 不是给出的打点。
refused-must-decide = 开局规则现在要求做选择，而不是落子。
refused-stone-due = 开局规则现在要求落子，而不是做选择。请输入列字母和行号。
refused-no-such-choice = 现在没有这个选项。
how-to-choose = 请点棋盘下方的按钮，或用 `/play` 输入 { $text }。
refused-pass-in-opening = 开局结束前不能停一手。
setup-opening = Pro、Long Pro、Swap 和 Swap2 用于无禁手和标准规则，其余开局用于连珠，都从空棋盘开始。
typo-opening = “{ $text }”不是开局规则。请选择 pro、long-pro、swap、swap2、rif、yamaguchi、soosorv-8 或 taraguchi-10。
