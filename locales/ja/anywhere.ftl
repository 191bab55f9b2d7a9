ask-which-game-here = ここには複数の対局があります。どの対局ですか？
refused-channel-full = { $name } さんはこのチャンネルですでに { $count } 局を対局中で、これが上限です。
