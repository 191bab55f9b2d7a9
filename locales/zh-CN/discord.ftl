# Model-written translation of en-US; corrections are welcome.

## Buttons and selects

button-accept = 接受
button-decline = 拒绝
button-cancel = 取消
button-rematch = 再来一局
button-type = 输入坐标
button-undo = 悔棋
button-withdraw-undo = 撤回悔棋请求
button-accept-undo = 同意悔棋
button-draw = 求和
button-withdraw-draw = 撤回求和
button-accept-draw = 同意和棋
button-pass = 停一手
button-resign = 认输
button-confirm = 确认 { $point }
button-bring-down = 重发棋盘
button-resume = 在此继续
button-text-board = 文字棋盘
button-step-through = 逐手回放
button-post-replay = 发送 GIF
button-export = 保存 { $format }
button-play-on = 从这里接着下
button-play-bot = 挑战机器人
button-play-anyone = 公开约战
button-newer = 较新
button-older = 较早
button-settings = 设置
button-help = 帮助
button-forget = 删除我的数据
select-level = 或选择机器人等级
select-person = 或挑战一位玩家
type-title = 轮到你了
type-label = 坐标：字母加数字
format-moves = 着法
format-sgf = SGF
format-psq = PSQ

## Challenges and offers

challenge-person = { $opponent }，{ $name } 邀你下一局五子棋！
challenge-anyone = { $name } 想下一局五子棋，谁都可以应战！
challenge-rematch = { $opponent }，{ $name } 想再来一局！
challenge-expires = { $time }过期
challenge-open = 此挑战仍在等待应战。
challenge-accepted = 此挑战已被接受。
challenge-declined = 此挑战已被拒绝。
challenge-withdrawn = 此挑战已取消。
challenge-expired = 此挑战已过期。
terms-rated = 计分局
thread-below = 对局在此消息下的子区中进行。
terms-plays = { $name }：{ $color }
terms-random-colors = 随机黑白
terms-from-position = 从已有 { $stones } 子的局面开始
deadline = ⏳ { $time }超时
pad-corners = 框内：{ $point } 至 { $corner }
offer-undo = { $opponent }，{ $name } 请求悔棋。
then-unrates = 悔棋后本局不计等级分。
offer-draw = { $opponent }，{ $name } 向你求和。
offer-open-undo = { $name } 已请求悔棋。
offer-open-draw = { $name } 已提出求和。
offer-accepted-undo = { $name } 同意了悔棋。
offer-accepted-draw = { $name } 同意了和棋。
offer-declined-undo = { $name } 拒绝了悔棋。
offer-declined-draw = { $name } 拒绝了和棋。
offer-withdrawn-undo = { $name } 撤回了悔棋请求。
offer-withdrawn-draw = { $name } 撤回了求和。

## Private questions

ask-confirm = 下在 { $point }？
ask-resign = 确定认输吗？
ask-call-off = 取消这局棋吗？本局将不计胜负。
ask-play-on = 你将作为{ $color }从这里接着下，不计等级分。和谁下？
ask-which-game = 要在这里继续哪一局？
ask-forget = 这会删除你在所有服务器中的名字、等级分、设置和人机对局，进行中的对局按认输处理。对手仍会保留与你的对局，其中你显示为“已注销玩家”。此操作无法撤销。如果某个服务器对你禁赛，禁赛仍会保留，只存储你的 ID 的带密钥哈希值。
forget-done = 你的数据已删除。
exported = 这是本局的棋谱。

## What the bot says of its own accord

notice-your-turn = { $name }，与 { $opponent } 的对局轮到你了。
notice-deadline = { $name }，你与 { $opponent } 的对局将在{ $time }超时。
notice-idle = { $name }，与 { $opponent } 的对局正等你落子。再不落子，对局将在{ $time }过期。
notice-link = 前往棋盘
trouble-heading = 关于你在 { $channel } 的对局：
trouble-blocked = Discord 拒绝了这局的棋盘，可能是服务器的自动审核所致。计时已暂停：用 `/board` 继续，或在其他频道用 `/resume`。
trouble-not-shown = 操作已完成，但未能显示。用 `/board` 查看当前局面。
trouble-answer-refused = Discord 拒绝了我的回复：本服务器可能屏蔽了文件或其中的某些词。对局没有丢失，用 `/board` 可以查看局面。
trouble-no-permission = 我无法在对局所在的频道发送消息。对局没有丢失：在那里用 `/board` 即可查看。要解决此问题，请让管理员授予我“查看频道”“发送消息”“在子区内发送消息”“添加附件”权限。
trouble-channel-gone = 对局所在的频道已被删除。对局没有丢失：在本服务器的其他频道用 `/resume` 可继续进行中的对局，已结束的对局可用 `/history` 查看。
trouble-bot-removed = 我已被移出对局所在的服务器。对局没有丢失：棋钟已暂停，管理员重新添加我之后，用 `/board` 即可继续。
trouble-thread-closed = 对局所在的子区已归档并锁定。对局没有丢失：请让管理员解锁，或在其他频道使用 `/resume`。
trouble-no-threads = 本服务器设置了每局一个子区，但我无法在这里创建。请让管理员授予我“查看频道”“创建公共子区”“在子区内发送消息”“添加附件”权限。
trouble-no-reminders = 我无法在本频道主动发送消息，因此提醒会改用私信发送（需要你允许私信）。要解决此问题，请让管理员授予我“查看频道”“发送消息”“在子区内发送消息”“添加附件”权限。
trouble-no-bot-user = 本服务器只安装了我的指令，没有添加机器人本身，所以我无法发送提醒或开启子区，棋盘也只在有人操作时更新。棋钟照常计时。请管理员把我作为机器人添加进来。

## Refusals

refused-no-game = 你在本频道没有对局。用 `/gomoku` 开一局吧。
refused-game-elsewhere = 你在本频道没有对局。你的对局在 { $channel }，用 `/resume` 可移到这里。
refused-nothing-to-resume = 你在本服务器没有进行中的对局。
refused-unknown-game = 那局棋的记录已不存在。
refused-not-your-game = 这不是你的对局。用 `/gomoku` 自己开一局吧。
refused-stale = 局面已有变化，该按钮已失效。请看一下棋盘再试。
refused-still-running = 那局棋还在进行中。
refused-live-position = 这个局面与你正在和别人下的一局太接近了。等那一局结束后，引擎才会分析它。
refused-you-are-busy = 你在本频道已有一局棋。用 `/board` 查看，或用 `/resign` 认输结束。
refused-they-are-busy = { $name } 在本频道已有一局棋。
refused-own-challenge = 不能和自己下棋。想和机器人下，请在 `/challenge` 中指定等级。
refused-not-your-challenge = 你不能回应这个挑战。用 `/gomoku` 自己开一局吧。
refused-own-offer = 只有对手才能接受你的请求。
refused-not-challenger = 只有发起者可以取消这个挑战。
refused-rematch-offered = 你已经邀请过再来一局了。
refused-opponent-gone = 你的对手已经离开，无法对局。
refused-other-server = 对局只能在开局时的服务器中继续。
refused-bot-plays-on = 机器人拒绝和棋，对局继续。
refused-other-bot = 其他机器人不能下棋。请挑战玩家，或者挑战我。
refused-person-with-level = 等级只用于人机对局。对手和等级只能填一项。
refused-person-in-dm = 私信中只能和机器人下。要挑战玩家，请到服务器里。
refused-unknown-level = 等级必须是 auto、0 至 8，或 classic。
refused-wrong-channel = 本服务器只能在这些频道对局：{ $channels }
refused-server-only = 此功能只能在服务器中使用。
refused-not-manager = 这需要“管理服务器”权限。
refused-too-many-channels = 最多只能添加 25 个频道。
refused-import-what = 请提供文件或着法，二选一。
refused-download = 无法从 Discord 获取该文件，请重新上传。
refused-psq-set-up = PSQ 无法保存预先摆放的棋子。请把本局保存为 SGF 或着法。
refused-unknown-input = 无法识别该按钮或命令，它可能来自其他版本。用 `/board` 可重新显示棋盘。
refused-failure = 我这边出了点问题，操作没有完成。请重试。
refused-unquotable = 操作没有完成，而且 Discord 不允许我复述你输入的内容。请检查后再试。
refused-in-doubt = 最后一刻与数据库失去了联系，无法确定操作是否完成。用 `/board` 查看当前局面。
refused-overloaded = 我现在非常忙，操作没有完成。请稍后再试。
refused-too-fast-person = 你的操作太快了。请等几秒再试。
refused-too-fast-server = 这个服务器的操作太多了。请等几秒再试。
refused-challenges-person = 你发出的挑战已达上限。请取消一个，或等其中一个被接受或过期。
refused-challenges-server = 这个服务器等待中的挑战已达上限。请接受其中一个，或稍后再试。
refused-engine-person = 机器人这一小时为你思考了很久，需要稍作休息。请一分钟后再试；进行中的对局不受影响。
refused-engine-server = 机器人这一小时为这个服务器思考了很久，需要稍作休息。请一分钟后再试；进行中的对局不受影响。
refused-imports-person = 你今天导入的棋谱已达上限，请稍后再试。已导入的棋谱可用 `/history` 查看。
refused-imports-server = 本服务器今天导入的棋谱已达上限，请稍后再试。

## History and statistics

history-heading = **你在这里的对局**，从新到旧排列。点击编号即可打开。
history-empty = 你在这里还没有对局。用 `/gomoku` 开一局吧。
history-won = 战胜 { $opponent }
history-drawn = 与 { $opponent } 战和
history-lost = 负于 { $opponent }
history-running = 正在 { $channel } 与 { $opponent } 对局
history-called-off = 与 { $opponent } 的对局已取消
history-import = 导入的棋谱
history-moves = { $count } 手
stats-empty = 这里还没有已结束的对局。
stats-games = { $count } 局
stats-tally = { $won } 胜 { $drawn } 和 { $lost } 负
stats-people = 对玩家：{ $tally }
stats-bot = 对机器人：{ $tally }
stats-best-level = 战胜过的最高机器人等级：{ $level }
stats-head-to-head = 交手记录：
stats-provisional = ? 表示暂定等级分：近期对局太少。
stats-chart = 最近 { $count } 局的等级分走势（{ $rule }）
leaders-heading = { $rule }排行榜
leaders-empty = 还没有计分局。用 `/gomoku` 找人下一局吧。

## Settings

settings-yours = **个人设置**
settings-server = **本服务器**
setting-language = 语言
setting-theme = 主题
setting-confirm = 落子确认
setting-pings = 落子提醒
setting-text-board = 文字棋盘
setting-named-keys = 按键显示坐标
setting-rule = 规则
setting-size = 棋盘大小
setting-clock = 用时
setting-threads = 每局一个子区
setting-channels = 频道
setting-all-channels = 全部
setting-auto = 自动
setting-on = 开
setting-off = 关
theme-wood = 木纹
theme-night = 夜间
theme-contrast = 高对比度

## Help

help-rule-freestyle = 无禁手，连成五子或以上即胜。
help-rule-standard = 恰好五子连线才算胜，六子或以上不算。
help-rule-renju = 黑方须恰好连成五子，且有三三、四四、长连禁手（以 ✕ 标出）。白方连成五子或以上即胜。
help-rule-caro = 恰好五子连线即胜，但两端都被堵住时不算。
button-open-board = 打开棋盘
button-save = 保存
button-privacy = 隐私政策
button-add-channel = 把本频道列为对局频道
button-all-channels = 允许在所有频道对局
ask-format = 用哪种格式保存这局棋？
pad-how = 点一格，就在那里落子。这些格子是棋盘上方框内的部分，箭头可以移动方框。圆点标出最后一手。
terms-handicap = 让 { $count } 子
offer-called-off = { $name } 同意在对局正式开始前结束，本局没有结果。
ask-rematch-instead = 你正在寻找其他对手。要停止寻找，改为请求再来一局吗？
refused-size-needs-rule = 连珠只用 15×15 棋盘。请先改用其他规则，再设置这个大小。
refused-opening-needs-renju = 这个开局规则用于连珠。请先把规则设为连珠，再设置开局规则。
refused-opening-needs-gomoku = 这个开局规则用于无禁手和标准规则。请先选用其中一种规则，再设置开局规则。
select-topic = 帮助主题…
topic-start = 首页
topic-moving = 怎样落子
topic-rules = 规则
topic-people = 朋友、陌生人和比赛
topic-improving = 提高棋力
topic-commands = 全部命令
topic-privacy = 你的数据
help-start = **五子棋**
    双方轮流落子，先在横、竖或斜线上连成五子的一方获胜。黑方先行。
    按下按钮即可开始。`/gomoku` 可再次显示这些按钮。
help-moving = **怎样落子**
    棋盘下的按键就是框出的部分，点一下即可落子。箭头可移动方框。
    也可以输入 `/play h8`：先列的字母，再行的数字。
    悔棋、和棋、认输等都在 ⋯ 按钮里。
help-people = **与人对局**
    可以在本频道挑战朋友，也可以让我在任何服务器里找陌生人。与人对局默认计分。
    按天计时可以同时下多局。
    任何人都能用 `/tournament create` 举办比赛。
help-improving = **提高棋力**
    `/learn` 在棋盘上教你下棋，`/puzzle` 让你找出胜法。
    与机器人对局时，`/hint` 会给出提示。
    对局后，`/review` 指出胜负的关键，`/analyse` 让你和引擎一起试其他下法。
help-commands =
    - **开始：** `/gomoku` `/challenge` `/seek` `/tournament`
    - **对局中：** `/play` `/board` `/undo` `/draw` `/pass` `/resign` `/resume` `/games` `/vacation`
    - **对局后：** `/replay` `/history` `/export` `/import` `/stats` `/leaderboard`
    - **学习：** `/learn` `/puzzle` `/hint` `/review` `/analyse` `/studies` `/explore`
    - **设置：** `/settings` `/forget` `/server`
help-privacy = **你的数据**
    我会保存你的名字、对局、等级分和设置。我无法读取你的消息。
    `/settings` 可对陌生人隐藏名字，`/forget` 可删除你的数据。
type-file = 或者文件，如 SGF、PSQ
