ask-which-game-here = 여기에 대국이 여러 개 있습니다. 어느 대국인가요?
refused-channel-full = { $name } 님은 이 채널에서 이미 최대치인 { $count }개의 대국을 두고 있습니다.
challenge-unseen = 이 서버에서는 외부 앱을 쓸 수 없어 제 답이 본인에게만 보이므로 아무도 도전을 수락할 수 없습니다. 그래도 대국은 할 수 있습니다.
button-install = 내 계정에 추가해 어느 채팅에서나 두기
button-ask-forget = 내 정보 잊기
