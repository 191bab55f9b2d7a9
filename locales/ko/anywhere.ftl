ask-which-game-here = 여기에 대국이 여러 개 있습니다. 어느 대국인가요?
refused-channel-full = { $name } 님은 이 채널에서 이미 최대치인 { $count }개의 대국을 두고 있습니다.
