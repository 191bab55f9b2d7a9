# Model-written translation of en-US; corrections are welcome.

## Buttons and selects

button-accept = 수락
button-decline = 거절
button-cancel = 취소
button-rematch = 재대국
button-type = 좌표 입력
button-undo = 무르기
button-withdraw-undo = 무르기 요청 철회
button-accept-undo = 무르기 허락
button-draw = 무승부 제안
button-withdraw-draw = 무승부 제안 철회
button-accept-draw = 무승부 수락
button-pass = 패스
button-resign = 기권
button-confirm = { $point } 착수
button-bring-down = 판 다시 올리기
button-resume = 여기서 계속
button-text-board = 텍스트 판
button-step-through = 한 수씩 보기
button-post-replay = GIF 올리기
button-export = { $format } 저장
button-play-on = 이어 두기
button-play-bot = 봇과 대국
button-play-anyone = 상대 모집
button-newer = 최근
button-older = 이전
button-settings = 설정
button-help = 도움말
button-forget = 내 데이터 삭제
select-level = 또는 봇 레벨 선택
select-person = 또는 대국 상대 선택
type-title = 내 차례
type-label = 좌표: 열 알파벳과 행 번호
format-moves = 수순
format-sgf = SGF
format-psq = PSQ

## Challenges and offers

challenge-person = { $opponent } 님, { $name } 님이 오목 대국을 신청했습니다!
challenge-anyone = { $name } 님이 오목 상대를 찾고 있습니다. 누구나 수락할 수 있습니다!
challenge-rematch = { $opponent } 님, { $name } 님이 재대국을 신청했습니다!
challenge-expires = { $time } 만료
challenge-open = 아직 응답을 기다리는 대국 신청입니다.
challenge-accepted = 대국 신청이 수락되었습니다.
challenge-declined = 대국 신청이 거절되었습니다.
challenge-withdrawn = 대국 신청이 취소되었습니다.
challenge-expired = 대국 신청이 만료되었습니다.
terms-rated = 레이팅 대국
thread-below = 대국은 이 메시지의 스레드에서 진행됩니다.
terms-plays = { $name }: { $color }
terms-random-colors = 흑백 무작위
terms-from-position = 돌 { $stones }개가 놓인 국면에서 시작
deadline = ⏳ { $time } 시간 종료
pad-corners = 테두리 안: { $point }~{ $corner }
offer-undo = { $opponent } 님, { $name } 님이 무르기를 요청했습니다.
then-unrates = 무르면 이 대국은 레이팅에 반영되지 않습니다.
offer-draw = { $opponent } 님, { $name } 님이 무승부를 제안했습니다.
offer-open-undo = { $name } 님이 무르기를 요청했습니다.
offer-open-draw = { $name } 님이 무승부를 제안했습니다.
offer-accepted-undo = { $name } 님이 무르기를 수락했습니다.
offer-accepted-draw = { $name } 님이 무승부를 수락했습니다.
offer-declined-undo = { $name } 님이 무르기를 거절했습니다.
offer-declined-draw = { $name } 님이 무승부를 거절했습니다.
offer-withdrawn-undo = { $name } 님이 무르기 요청을 취소했습니다.
offer-withdrawn-draw = { $name } 님이 무승부 제안을 취소했습니다.

## Private questions

ask-confirm = { $point }에 둘까요?
ask-resign = 기권할까요?
ask-call-off = 대국을 취소할까요? 승패는 기록되지 않습니다.
ask-play-on = 여기서부터 { $color }돌로 이어 둡니다(레이팅 미반영). 누구와 둘까요?
ask-which-game = 어느 대국을 여기서 이어 둘까요?
ask-forget = 모든 서버에서 내 이름, 레이팅, 설정, 봇과의 대국이 삭제되고 진행 중인 대국은 기권 처리됩니다. 상대의 기록에는 “탈퇴한 플레이어”와의 대국으로 남습니다. 되돌릴 수 없습니다. 서버에서 참가 금지를 받았다면, 그 금지는 ID의 키 해시만으로 남습니다.
forget-done = 데이터를 삭제했습니다.
exported = 이 대국의 기보입니다.

## What the bot says of its own accord

notice-your-turn = { $name } 님, { $opponent } 님과의 대국에서 둘 차례입니다.
notice-deadline = { $name } 님, { $opponent } 님과의 대국 제한 시간이 { $time } 끝납니다.
notice-idle = { $name } 님, { $opponent } 님과의 대국이 착수를 기다리고 있습니다. 두지 않으면 { $time } 만료됩니다.
notice-link = 오목판으로 이동
trouble-heading = { $channel } 채널의 대국 안내:
trouble-blocked = 서버의 자동 검열 등으로 Discord가 이 대국의 판을 거부했습니다. 시계는 멈춰 있습니다. `/board`로 계속하거나 다른 채널에서 `/resume`을 사용하세요.
trouble-not-shown = 처리는 되었지만 표시하지 못했습니다. `/board`로 현재 국면을 볼 수 있습니다.
trouble-answer-refused = Discord가 답장을 받지 않았습니다. 이 서버에서 파일이나 일부 단어를 막고 있을 수 있습니다. 대국은 그대로이며 `/board` 명령어로 볼 수 있습니다.
trouble-no-permission = 대국 채널에 메시지를 보내지 못했습니다. 대국은 그대로 있으며, 그 채널에서 `/board` 명령어로 볼 수 있습니다. 해결하려면 관리자에게 봇의 ‘채널 보기’, ‘메시지 보내기’, ‘스레드에서 메시지 보내기’, ‘파일 첨부’ 권한을 요청하세요.
trouble-channel-gone = 대국 채널이 삭제되었습니다. 대국은 그대로 있습니다. 진행 중인 대국은 서버의 다른 채널에서 `/resume` 명령어로 이어 두고, 끝난 대국은 `/history` 명령어로 볼 수 있습니다.
trouble-bot-removed = 대국이 있는 서버에서 봇이 제거되었습니다. 대국은 그대로이고 시계는 멈춰 있습니다. 관리자가 봇을 다시 추가하면 `/board` 명령어로 이어 둘 수 있습니다.
trouble-thread-closed = 대국 스레드가 보관되고 잠겼습니다. 대국은 그대로 있습니다. 관리자에게 잠금 해제를 요청하거나 다른 채널에서 `/resume` 명령어를 사용하세요.
trouble-no-threads = 이 서버는 대국마다 스레드를 만들도록 설정되어 있지만 여기서는 만들지 못했습니다. 관리자에게 봇의 ‘채널 보기’, ‘공개 스레드 만들기’, ‘스레드에서 메시지 보내기’, ‘파일 첨부’ 권한을 요청하세요.
trouble-no-reminders = 이 채널에는 봇이 먼저 메시지를 보낼 수 없어 알림을 DM으로 보냅니다(DM을 허용한 경우). 해결하려면 관리자에게 봇의 ‘채널 보기’, ‘메시지 보내기’, ‘스레드에서 메시지 보내기’, ‘파일 첨부’ 권한을 요청하세요.
trouble-no-bot-user = 이 서버에는 명령어만 설치되어 있고 봇은 없습니다. 알림을 보내거나 스레드를 열 수 없고, 판은 누군가 조작할 때만 바뀝니다. 시계는 그대로 갑니다. 관리자에게 봇을 추가해 달라고 요청하세요.

## Refusals

refused-no-game = 이 채널에는 내 대국이 없습니다. `/gomoku` 명령어로 시작해 보세요.
refused-game-elsewhere = 내 대국은 이 채널이 아닌 { $channel } 채널에 있습니다. `/resume` 명령어로 가져올 수 있습니다.
refused-nothing-to-resume = 이 서버에는 진행 중인 내 대국이 없습니다.
refused-unknown-game = 그 대국은 더 이상 남아 있지 않습니다.
refused-not-your-game = 내 대국이 아닙니다. `/gomoku` 명령어로 직접 시작해 보세요.
refused-stale = 대국이 진행되어 그 버튼은 쓸 수 없습니다. 판을 확인하고 다시 시도하세요.
refused-still-running = 아직 진행 중인 대국입니다.
refused-live-position = 지금 다른 사람과 두고 있는 대국의 국면과 너무 비슷합니다. 그 대국이 끝나면 엔진으로 볼 수 있습니다.
refused-you-are-busy = 이 채널에서 이미 대국 중입니다. `/board` 명령어로 보거나 `/resign` 명령어로 끝낼 수 있습니다.
refused-they-are-busy = { $name } 님은 이 채널에서 이미 대국 중입니다.
refused-own-challenge = 자신과는 대국할 수 없습니다. 봇과 두려면 `/challenge` 명령어에서 레벨을 지정하세요.
refused-not-your-challenge = 내가 응답할 수 있는 신청이 아닙니다. `/gomoku` 명령어로 직접 시작해 보세요.
refused-own-offer = 내 제안은 상대만 수락할 수 있습니다.
refused-not-challenger = 이 도전은 신청한 사람만 취소할 수 있습니다.
refused-rematch-offered = 이미 재대국을 신청했습니다.
refused-opponent-gone = 상대가 떠나서 대국할 수 없습니다.
refused-other-server = 대국은 시작한 서버에서만 이어 둘 수 있습니다.
refused-bot-plays-on = 봇이 무승부를 거절했습니다. 대국을 계속합니다.
refused-other-bot = 다른 봇과는 대국할 수 없습니다. 사람이나 저에게 신청하세요.
refused-person-with-level = 레벨은 봇과의 대국에만 쓰입니다. 상대와 레벨 중 하나만 지정하세요.
refused-person-in-dm = DM에서는 봇과만 대국할 수 있습니다. 사람과는 서버에서 대국하세요.
refused-unknown-level = 레벨은 auto, 0~8, classic 중에서 고르세요.
refused-wrong-channel = 이 서버에서 대국할 수 있는 채널: { $channels }
refused-server-only = 서버에서만 쓸 수 있는 기능입니다.
refused-not-manager = 서버 관리 권한이 필요합니다.
refused-too-many-channels = 채널은 최대 25개까지 등록할 수 있습니다.
refused-import-what = 파일과 수순 중 하나를 입력하세요.
refused-download = Discord에서 파일을 가져오지 못했습니다. 다시 첨부해 주세요.
refused-psq-set-up = PSQ에는 미리 배치한 돌을 담을 수 없습니다. SGF나 수순으로 저장하세요.
refused-unknown-input = 알 수 없는 버튼이나 명령어입니다. 다른 버전의 것일 수 있습니다. `/board` 명령어로 판을 새로 불러오세요.
refused-failure = 봇에 문제가 생겨 처리하지 못했습니다. 다시 시도해 주세요.
refused-unquotable = 실행되지 않았으며, 입력한 내용은 Discord가 막아 보여 드릴 수 없습니다. 확인한 뒤 다시 시도해 주세요.
refused-in-doubt = 마지막 순간에 데이터베이스 연결이 끊겨 처리되었는지 알 수 없습니다. `/board`로 현재 국면을 볼 수 있습니다.
refused-overloaded = 지금 요청이 너무 많아 처리하지 못했습니다. 잠시 후 다시 시도해 주세요.
refused-too-fast-person = 조작이 너무 빠릅니다. 몇 초 기다린 뒤 다시 시도해 주세요.
refused-too-fast-server = 이 서버의 요청이 너무 많습니다. 몇 초 기다린 뒤 다시 시도해 주세요.
refused-challenges-person = 열어 둔 대국 신청이 한도에 이르렀습니다. 하나를 취소하거나, 수락 또는 만료될 때까지 기다려 주세요.
refused-challenges-server = 이 서버에 열려 있는 대국 신청이 한도에 이르렀습니다. 그중 하나를 수락하거나 나중에 다시 시도해 주세요.
refused-engine-person = 봇이 이번 한 시간 동안 생각을 많이 해서 잠시 쉬어야 합니다. 1분 뒤에 다시 시도해 주세요. 진행 중인 대국은 계속됩니다.
refused-engine-server = 봇이 이번 한 시간 동안 이 서버를 위해 생각을 많이 해서 잠시 쉬어야 합니다. 1분 뒤에 다시 시도해 주세요. 진행 중인 대국은 계속됩니다.
refused-imports-person = 하루에 가져올 수 있는 기보 수를 다 채웠습니다. 잠시 뒤에 다시 시도해 주세요. 가져온 기보는 `/history` 명령어로 볼 수 있습니다.
refused-imports-server = 이 서버에서 하루에 가져올 수 있는 기보 수를 다 채웠습니다. 잠시 뒤에 다시 시도해 주세요.

## History and statistics

history-heading = **여기서 둔 내 대국** (최신순). 번호를 누르면 열립니다.
history-empty = 아직 여기서 둔 대국이 없습니다. `/gomoku` 명령어로 시작해 보세요.
history-won = { $opponent } 상대로 승리
history-drawn = { $opponent } 상대로 무승부
history-lost = { $opponent } 상대로 패배
history-running = { $channel }에서 { $opponent } 상대로 대국 중
history-called-off = { $opponent } 상대 대국 취소
history-import = 불러온 기보
history-moves = { $count }수
stats-empty = 아직 여기서 끝난 대국이 없습니다.
stats-games = { $count }판
stats-tally = { $won }승 { $drawn }무 { $lost }패
stats-people = 사람 상대: { $tally }
stats-bot = 봇 상대: { $tally }
stats-best-level = 이긴 봇의 최고 레벨: { $level }
stats-head-to-head = 상대 전적:
stats-provisional = ? 표시는 최근 대국이 적어 임시로 매긴 레이팅입니다.
stats-chart = 최근 { $count }판의 { $rule } 레이팅 변화
leaders-heading = { $rule } 순위표
leaders-empty = 아직 레이팅 대국이 없습니다. `/gomoku` 명령어로 대국을 신청해 보세요.

## Settings

settings-yours = **내 설정**
settings-server = **이 서버**
setting-language = 언어
setting-theme = 테마
setting-confirm = 착수 확인
setting-pings = 차례 알림
setting-text-board = 텍스트 판
setting-named-keys = 키에 좌표 표시
setting-rule = 규칙
setting-size = 판 크기
setting-clock = 제한 시간
setting-threads = 대국마다 스레드
setting-channels = 채널
setting-all-channels = 전체
setting-auto = 자동
setting-on = 켜짐
setting-off = 꺼짐
theme-wood = 나무
theme-night = 야간
theme-contrast = 고대비

## Help

help-rule-freestyle = 다섯 개 이상 이으면 이깁니다.
help-rule-standard = 정확히 다섯 개를 이어야 이깁니다. 여섯 개 이상은 인정되지 않습니다.
help-rule-renju = 흑은 정확히 다섯 개를 이어야 하며 삼삼, 사사, 장목은 금수입니다(✕ 표시). 백은 다섯 개 이상이면 이깁니다.
help-rule-caro = 정확히 다섯 개를 이으면 이깁니다. 단, 양쪽 끝이 모두 막히면 인정되지 않습니다.
button-open-board = 판 열기
button-save = 저장
button-privacy = 개인정보 처리방침
button-add-channel = 이 채널을 대국 채널로 추가
button-all-channels = 모든 채널에서 대국 허용
ask-format = 어떤 형식으로 저장할까요?
pad-how = 칸을 누르면 그곳에 둡니다. 칸은 판의 틀 안과 같고, 화살표로 틀을 옮깁니다. 점은 마지막 돌입니다.
terms-handicap = { $count }점 핸디캡
offer-called-off = { $name } 님이 본격적으로 시작되기 전에 끝내는 데 동의해 결과가 없습니다.
ask-rematch-instead = 다른 상대를 찾는 중입니다. 찾기를 멈추고 재대국을 신청할까요?
refused-size-needs-rule = 렌주는 15×15에서만 둡니다. 먼저 다른 규칙으로 바꾼 뒤 이 크기를 설정하세요.
refused-opening-needs-renju = 그 개국 규칙은 렌주용입니다. 먼저 규칙을 렌주로 바꾼 뒤 설정하세요.
refused-opening-needs-gomoku = 그 개국 규칙은 자유룰과 표준룰용입니다. 먼저 둘 중 한 규칙으로 바꾼 뒤 설정하세요.
select-topic = 도움말 주제…
topic-start = 첫 페이지
topic-moving = 돌 놓는 법
topic-rules = 규칙
topic-people = 친구, 모르는 상대, 대회
topic-improving = 실력 키우기
topic-commands = 모든 명령어
topic-privacy = 내 데이터
help-start = **오목**
    번갈아 돌을 놓아 가로, 세로, 대각선 중 한 줄에 먼저 다섯 개를 만들면 이깁니다. 흑이 먼저 둡니다.
    버튼을 누르면 시작합니다. `/gomoku`로 언제든 이 버튼을 다시 볼 수 있습니다.
help-moving = **돌 놓는 법**
    판 아래 버튼은 테두리 안쪽입니다. 누르면 그 자리에 돌을 놓습니다. 화살표는 테두리를 옮깁니다.
    `/play h8`처럼 열의 글자와 행의 숫자로도 둘 수 있습니다.
    무르기, 무승부, 기권 등은 ⋯ 버튼에 있습니다.
help-people = **사람과 두기**
    이 채널에서 친구에게 도전하거나, 어느 서버에서든 모르는 상대를 찾을 수 있습니다. 사람과의 대국은 따로 고르지 않으면 레이팅에 반영됩니다.
    일 단위 대국은 여러 판을 동시에 둘 수 있습니다.
    `/tournament create`로 누구나 대회를 열 수 있습니다.
help-improving = **실력 키우기**
    `/learn`은 판 위에서 두는 법을 가르치고, `/puzzle`은 이기는 수를 찾는 문제를 냅니다.
    봇과 둘 때는 `/hint`가 도와줍니다.
    대국 뒤에는 `/review`로 승부처를 보고, `/analyse`로 엔진과 다른 수를 시험해 볼 수 있습니다.
help-commands =
    - **시작:** `/gomoku` `/challenge` `/seek` `/tournament`
    - **대국 중:** `/play` `/board` `/undo` `/draw` `/pass` `/resign` `/resume` `/games` `/vacation`
    - **대국 후:** `/replay` `/history` `/export` `/import` `/stats` `/leaderboard`
    - **배우기:** `/learn` `/puzzle` `/hint` `/review` `/analyse` `/studies` `/explore`
    - **설정:** `/settings` `/forget` `/server`
help-privacy = **내 데이터**
    이름, 대국, 레이팅, 설정을 저장합니다. 메시지는 읽을 수 없습니다.
    `/settings`에서 모르는 상대에게 이름을 숨길 수 있고, `/forget`은 데이터를 지웁니다.
type-file = 또는 파일(SGF, PSQ 등)
