ask-which-game-here = 你在这里有多局对局。你指的是哪一局？
refused-channel-full = { $name } 在此频道已有 { $count } 局对局，已达上限。
