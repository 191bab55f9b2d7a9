# Model-written translation of en-US; corrections are welcome.

language-name = 한국어

rule-freestyle = 자유룰
rule-standard = 표준룰
rule-renju = 렌주
rule-caro = 카로
color-black = 흑
color-white = 백
color-random = 무작위
foul-overline = 장목
foul-double-four = 사사
foul-double-three = 삼삼
clock-none = 시간 제한 없음
clock-days = 한 수당 { $days }일
level-0 = 레벨 0 · 첫걸음
level-1 = 레벨 1 · 새싹
level-2 = 레벨 2 · 입문
level-3 = 레벨 3 · 초급
level-4 = 레벨 4 · 중급
level-5 = 레벨 5 · 상급
level-6 = 레벨 6 · 베테랑
level-7 = 레벨 7 · 고수
level-8 = 레벨 8 · 명인
level-auto = 자동 · 실력에 맞춤
level-auto-at = 자동 · { $number }
level-classic = 클래식
player-bot = 봇({ $level })
player-forgotten = 탈퇴한 플레이어

## A position

board-named = { $rule }, { $size } 판
last-move = { $number }수: { $point }
last-move-pass = { $number }수: 패스
to-play = { $name } 차례
is-thinking = { $name } 생각 중…
stones-black = 흑돌: { $points }
stones-white = 백돌: { $points }
points-forbidden = 흑의 금수 자리: { $points }
points-winning = 승리한 줄: { $points }
near-five-overline = 이 규칙에서는 여섯 개 이상(장목)으로는 이길 수 없습니다. 정확히 다섯 개여야 합니다.
near-five-blocked = 카로에서는 양쪽 끝이 막힌 오목으로는 이길 수 없습니다.

## How a game ends

won-by-five = { $winner } 승리! 오목을 완성했습니다.
won-by-foul = { $winner } 승리: { $loser } 금수패({ $foul }).
won-by-resignation = { $winner } 승리: { $loser } 기권.
won-by-time = { $winner } 승리: { $loser } 시간 초과.
won-by-abandonment = { $winner } 승리: { $loser } 대국 이탈.
won-by-no-show = { $winner } 승리: { $loser } 불참.
won-by-decision = 주최자 판정으로 { $winner } 승리.
drawn-by-full-board = 무승부: 판이 가득 찼습니다.
drawn-by-no-legal-point = 무승부: 흑이 둘 수 있는 자리가 없습니다.
drawn-by-two-passes = 무승부: 양쪽 모두 패스했습니다.
drawn-by-agreement = 합의에 따른 무승부입니다.
drawn-by-decision = 주최자 판정으로 무승부입니다.
called-off = 대국이 승패 없이 취소되었습니다.

## What the rules refuse

refused-game-over = 이미 끝난 대국입니다. `/gomoku` 명령어로 새로 시작해 보세요.
refused-off-board = { $point } 자리는 판 밖입니다. 판은 A1부터 { $corner }까지입니다.
refused-taken = { $point } 자리에는 이미 돌이 있습니다.
refused-foul = { $point } 자리는 { $foul } 금수입니다. 렌주에서 흑은 둘 수 없습니다.
refused-no-passes = 패스는 렌주에서만 할 수 있습니다.
refused-early-pass = 처음 세 수는 패스할 수 없습니다.
refused-not-your-turn = 내 차례가 아닙니다.
refused-out-of-time = 이 대국은 이미 제한 시간이 끝났습니다.
refused-nothing-to-undo = 무를 수 있는 수가 없습니다.
refused-offer-open = 이미 응답을 기다리는 제안이 있습니다.
refused-no-offer = 더 이상 유효하지 않은 제안입니다.
refused-already-asked = 이미 요청했습니다. 다음 수가 놓인 뒤에 다시 요청할 수 있습니다.
refused-asked-too-often = 세 번 요청했지만 수락되지 않아 이 대국에서는 더 요청할 수 없습니다.
refused-take-backs = 이 대국은 무르기 한도인 100번에 이르렀습니다.

## Typed text and record files

setup-size = 판의 각 변은 9~20줄이어야 합니다.
setup-renju-size = 렌주는 15×15 판에서만 둘 수 있습니다.
setup-two-winners = 흑과 백 모두 승리한 줄이 있습니다.
typo-point = “{ $text }”: 올바른 좌표가 아닙니다. H8처럼 열 알파벳과 행 번호를 입력하세요.
typo-size = “{ $text }”: 올바른 판 크기가 아닙니다. 15 또는 14x13처럼 각 변을 9~20 사이로 입력하세요.
typo-rule = “{ $text }”: 없는 규칙입니다. freestyle, standard, renju, caro 중에서 고르세요.
typo-clock = “{ $text }”: 올바른 제한 시간이 아닙니다. 분+추가 초(0.25+0부터 180+180까지), 한 수당 일수(1d부터 14d까지), none 중 하나를 입력하세요.
ask-pass = 이번 차례를 패스할까요?
ask-accept-draw = 무승부를 받아들일까요?
ask-accept-undo = 무르기를 허락할까요?
ask-sure = 계속할까요?
then-loses = 이 대국에서 패하게 됩니다.
then-draws = 대국이 무승부로 끝납니다.
then-calls-off = 이렇게 일찍 끝나는 대국은 결과가 남지 않습니다.
then-walks-away = 대국 이탈로 기록됩니다.
player-opponent = 상대
