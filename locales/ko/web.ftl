## Links in Discord

button-full-board = 전체 판
button-spectators = 관전 링크
link-personal = 이 링크는 본인 전용입니다. 링크를 가진 사람은 이곳의 내 대국을 모두 둘 수 있습니다. 다음 대국은 자동으로 열립니다.
link-for-others = 이 링크는 공유해도 됩니다. 관전만 할 수 있습니다:
link-lifetime = 브라우저에서 열리며 { $days }일 동안 유효합니다.
refused-no-web = 이 봇은 브라우저 판을 제공하지 않습니다. 운영자가 켤 수 있습니다.
link-replaces = 이곳에서 전에 같은 종류의 링크를 받았다면 그 링크는 만료되었습니다.
button-own-page = 브라우저에서 두기
button-withdraw-rematch = 재대국 신청 취소
button-decline-rematch = 재대국 거절

## What the server tells a page

web-bad-link = 이 링크는 불완전하거나 만료되었거나 교체되었습니다. 받은 곳에서 새 링크를 요청하세요.
web-too-many-pages = 이 링크로 열린 페이지가 너무 많습니다. 하나를 닫으면 이 페이지가 이어집니다.
web-only-watching = 이 링크는 관전 전용입니다.
web-not-here = 지금 여기서는 할 수 없습니다.
web-to-rematch = 재대국으로 가기
web-thinking = 생각 중… (깊이 { $number })
web-not-started = 대회가 아직 시작되지 않았습니다.
web-player = 선수
web-points = 승점
web-tie-breaks = 동점 판정
web-crosstable = +3은 3번에게 승리, =3은 무승부, −3은 패배, 3은 진행 중입니다. 기호만 있으면 부전입니다.
puzzle-theme-any = 모든 주제
web-too-many-spectators = 관전자가 너무 많습니다. 자리가 나면 자동으로 이어집니다.
web-watching = 관전 전용
web-game-waits = { $opponent } 님과의 대국으로 가기
web-no-games = 이곳에서 진행 중인 대국이 없습니다. Discord에서 시작하면 여기에 자동으로 열립니다.
web-studies = 분석판
web-no-rematch = 재대국 신청이 거절되었거나 기한이 지났습니다.
web-tap-to-stay = 판을 누르면 색을 바꾸지 않고 다음 돌을 놓습니다.
web-premove-dropped = 미리 둔 수를 취소했습니다. 상대의 마지막 수를 보세요.

## What the page says by itself. None has a variable.

page-reconnecting = 연결이 끊겼습니다. 다시 연결하는 중…
page-your-turn = 내 차례
page-black = 흑돌
page-white = 백돌
page-forbidden = 흑 금수
page-closed = 지금은 둘 수 없음
page-offered = 제시된 수
page-last = 마지막 수
page-board = 판. 방향키로 이동하고 Enter로 돌을 놓습니다.
page-moves = 수순
page-first = 처음으로
page-previous = 한 수 뒤로
page-next = 한 수 앞으로
page-latest = 끝으로
page-type = 수 입력 (예: h8)
page-confirm-taps = 두 번 눌러 착수
page-sound = 소리
page-yes = 예
page-no = 취소
page-share = 이 링크로는 관전만 할 수 있습니다.
page-copy = 복사
page-chart = 수마다 흑의 승률
page-looking-back = 이전 국면입니다. 판을 누르면 돌아갑니다.
page-home = 홈
page-new-game = 새 대국
page-not-sent = 연결이 없어 보내지 못했습니다.
page-maybe-not-sent = 연결이 끊겨 마지막 동작이 전송되지 않았을 수 있습니다. 판을 확인하세요.
page-premove = 미리 둔 수. 누르면 취소됩니다
page-online = 접속 중
page-score = 이번 매치의 점수
page-game-waits = 대국이 기다리고 있습니다
page-copied = 복사했습니다.
web-share-in-discord = 국면을 공유하거나 숙제로 내려면 Discord의 ‘내 분석판’에서 이 판을 열고 ‘공유’를 누르세요.
page-numbers = 수순 번호
page-tools = 판을 누르면 하는 일
page-move = 착수
page-letter = 글자
page-mark = 표시
page-games = 대국
page-done = 완료
