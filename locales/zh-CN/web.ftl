## Links in Discord

button-full-board = 完整棋盘
button-spectators = 观战链接
link-personal = 此链接仅供你本人使用：拿到它的人可以替你下这里的所有对局。你的下一局会在页面上自动打开。
link-for-others = 可以转发这个链接。拿到它的人只能观看：
link-lifetime = 它在浏览器中打开，有效期 { $days } 天。
refused-no-web = 这个机器人没有开启网页棋盘。运行它的人可以开启。
link-replaces = 如果你之前在这里有同类链接，它们已失效。
button-own-page = 在浏览器中对局
button-withdraw-rematch = 撤回再战请求
button-decline-rematch = 拒绝再战

## What the server tells a page

web-bad-link = 这个链接不完整、已过期或已被替换。请在取得它的地方索取新链接。
web-too-many-pages = 这个链接打开的页面太多。关闭一个后，本页即可继续。
web-only-watching = 这个链接只能用于观看。
web-not-here = 现在不能在这里这样做。
web-to-rematch = 前往再战的对局
web-thinking = 思考中……（深度 { $number }）
web-not-started = 比赛尚未开始。
web-player = 棋手
web-points = 积分
web-tie-breaks = 小分
web-crosstable = +3 表示胜 3 号，=3 为和，−3 为负，3 为进行中；只有符号表示轮空。
puzzle-theme-any = 任意主题
web-too-many-spectators = 观战的人太多。有空位时本页会自动继续。
web-watching = 仅观战
web-game-waits = 前往你与{ $opponent } 的对局
web-no-games = 你在这里没有进行中的对局。在 Discord 开一局，它会在这里自动打开。
web-studies = 分析棋盘
web-no-rematch = 你的再战请求被拒绝或已过期。
web-tap-to-stay = 也可以点棋盘：不交换，并落下一子。
web-premove-dropped = 你的预走已取消。请看对手的最后一手。

## What the page says by itself. None has a variable.

page-reconnecting = 连接已断开，正在重连……
page-your-turn = 轮到你了
page-black = 黑子
page-white = 白子
page-forbidden = 黑方禁手
page-closed = 现在不能下
page-offered = 打点
page-last = 最后一手
page-board = 棋盘。方向键移动，回车落子。
page-moves = 着法
page-first = 回到开头
page-previous = 后退一手
page-next = 前进一手
page-latest = 到最后
page-type = 输入着法，如 h8
page-confirm-taps = 点两次才落子
page-sound = 声音
page-yes = 确定
page-no = 取消
page-share = 拿到这个链接的人只能观看。
page-copy = 复制
page-chart = 每一手之后黑方的胜率
page-looking-back = 这是之前的局面。点按棋盘即可返回。
page-home = 主页
page-new-game = 新对局
page-not-sent = 没有连接，未能发送。
page-maybe-not-sent = 连接已断开，你刚才的操作可能未发送。请查看棋盘。
page-premove = 你的下一手。点它可取消
page-online = 在线
page-score = 本轮对抗的得分
page-game-waits = 有对局在等你
page-copied = 已复制。
web-share-in-discord = 要分享局面或布置作业，请在 Discord 的“我的棋盘”里打开这个棋盘，再按“分享”。
page-numbers = 显示手数
page-tools = 点击棋盘的作用
page-move = 落子
page-letter = 字母
page-mark = 标记
page-games = 对局
page-done = 完成
