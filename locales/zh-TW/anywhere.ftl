ask-which-game-here = 你在這裡有多局對局。你指的是哪一局？
refused-channel-full = { $name } 在此頻道已有 { $count } 局對局，已達上限。
