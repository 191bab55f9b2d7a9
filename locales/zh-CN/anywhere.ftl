ask-which-game-here = 你在这里有多局对局。你指的是哪一局？
refused-channel-full = { $name } 在此频道已有 { $count } 局对局，已达上限。
challenge-unseen = 此服务器不允许你使用外部应用，所以我在这里的回复只有你能看到，没有人能接受挑战。不过你仍然可以下棋。
button-install = 添加到你的账号，在任何聊天中下棋
button-ask-forget = 忘记我
