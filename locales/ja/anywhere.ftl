ask-which-game-here = ここには複数の対局があります。どの対局ですか？
refused-channel-full = { $name } さんはこのチャンネルですでに { $count } 局を対局中で、これが上限です。
challenge-unseen = このサーバーでは外部アプリの使用が許可されていないため、私の返信はあなたにしか見えず、誰も挑戦を受けられません。それでも対局はできます。
button-install = アカウントに追加して、どのチャットでも対局
button-ask-forget = 私の情報を消去
