ask-which-game-here = 你在這裡有多局對局。你指的是哪一局？
refused-channel-full = { $name } 在此頻道已有 { $count } 局對局，已達上限。
challenge-unseen = 此伺服器不允許你使用外部應用程式，所以我在這裡的回覆只有你看得到，沒有人能接受挑戰。不過你仍然可以下棋。
button-install = 新增到你的帳號，在任何聊天中下棋
button-ask-forget = 忘記我
