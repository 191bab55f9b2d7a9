## Reviews. In a moment, text is the move that was played and point the better one.

button-review = 복기
button-try-again = { $number }수부터 다시 두기
review-heading = 복기
review-underway = 분석 중: { $number }%
review-chart = 수마다의 형세입니다. 검은 부분이 많을수록 흑이 유리합니다.
review-nothing = 이 대국에는 눈에 띄는 수가 없습니다.
review-lost-from-start = 엔진의 의견으로는 이 대국은 시작 국면에서 이미 { $name }이 진 형세였습니다.
review-line = 필승 수순: { $points }
moment-missed-five = { $name }은 { $point }에서 오목을 만들 수 있었습니다({ $points }).
moment-missed-fours = { $name }은 { $text }에 두어 연속 4 승리를 놓쳤습니다.
moment-missed-threats = { $name }은 { $text }에 두어 3과 4의 연속 공격 승리를 놓쳤습니다.
moment-missed-quiet = { $name }은 { $text }에 두어 조용한 수(3도 4도 아닌 수)가 필요한 필승을 놓쳤습니다.
moment-ignored-four = { $opponent }에게 4({ $points })가 있었고, { $text }(으)로는 막지 못합니다.
moment-ignored-three = { $opponent }에게 열린 3({ $points })이 있었고, { $text }(으)로는 막지 못합니다.
moment-allowed-fours = { $name }의 { $text } 뒤에는 { $opponent }에게 연속 4 승리가 있습니다.
moment-allowed-threats = { $name }의 { $text } 뒤에는 { $opponent }에게 3과 4의 연속 공격 승리가 있습니다.
moment-allowed-quiet = { $name }의 { $text } 뒤에는 { $opponent }에게 조용한 수(3도 4도 아닌 수)가 필요한 필승이 있습니다.
moment-won-by-fours = 여기서 { $name }은(는) 4를 이어 두어 승부를 끝낼 수 있었습니다.
moment-won-by-threats = 여기서 { $name }은(는) 3과 4를 이어 두어 승부를 끝낼 수 있었습니다.
moment-slipped = 엔진의 의견으로는 { $name }의 { $text }(으)로 형세가 나빠졌고, { $point }이(가) 더 좋아 보입니다.
refused-nothing-to-review = 그 대국에는 복기할 수가 없습니다.

## Hints

button-hint = 힌트
button-show-move = 수 보기
button-play-point = { $point }에 두기
hint-own-five = 4({ $points })가 있습니다. 지금 바로 오목을 만들 수 있습니다.
hint-their-four = { $opponent }에게 4({ $points })가 있습니다. 막지 않으면 오목이 됩니다.
hint-own-fours = 연속 4로 이기는 길이 있습니다.
hint-their-three = { $opponent }에게 열린 3({ $points })이 있습니다. 막을 수 없는 4가 되기 전에 막으세요.
hint-own-threats = 3과 4의 연속 공격으로 이기는 길이 있습니다.
hint-their-fours = { $opponent }이 연속 4 승리를 노리고 있습니다. 한 줄을 끊어 두세요.
hint-their-threats = { $opponent }이 3과 4의 연속 공격을 노리고 있습니다. 줄이 만나는 곳을 살펴보세요.
hint-calm = 양쪽 모두 뚜렷한 위협은 보이지 않습니다. 두 줄을 함께 키워 보세요.
hint-cost = 힌트를 쓴 승리는 그 레벨을 이긴 기록이 되지 않습니다.
hint-move = { $point }에 두어 보세요.
hint-foul-rows = 금수가 되는 줄: { $points }
refused-hint-in-opening = 힌트는 개국이 끝난 뒤에 쓸 수 있습니다.

## Puzzles. In a verdict, point is the player's move and text the defence.

button-give-up = 포기
button-next-puzzle = 다음 문제
button-solve = 혼자 풀어 보기
setting-daily-puzzle = 오늘의 문제
puzzle-heading = **문제** (레이팅 { $number })
puzzle-own = **내 대국에서 놓친 승리**
puzzle-daily = 오늘의 문제
puzzle-goal = { $color } 차례, { $count }수 만에 승리
puzzle-right = { $point } 좋습니다. { $text }에 막겠습니다. 계속하세요.
ask-give-up = **포기할까요?** 정답이 표시되고, 레이팅 문제는 오답으로 기록됩니다.
puzzle-solved = ✅ 풀었습니다!
puzzle-failed = ❌ { $point }에는 { $text }이(가) 있어 3과 4로 이기는 길이 사라집니다.
puzzle-solution = 정답: { $points }
puzzle-record = 문제 레이팅 { $text } · 연속 { $count } (최고 { $number })
refused-no-puzzles = 그 종류에서 아직 보지 않은 문제가 없습니다. 다른 규칙이나 주제를 골라 보세요. 카로에는 문제가 없고, 금수 유도는 렌주에만 있습니다.
refused-unproved = 그 수는 맞는지 틀린지 검증하지 못해 치지 않습니다. 더 분명한 답이 있습니다.
refused-daily-permission = 여기에 오늘의 문제를 올리려면 채널 보기, 메시지 보내기, 파일 첨부 권한이 필요합니다.

## Lessons

lesson-five = 오목
lesson-four = 4
lesson-open-three = 열린 3
lesson-four-three = 4-3
lesson-no-five = 오목이 아닌 모양
lesson-double-three = 3-3
lesson-double-four = 4-4
lesson-overline = 장목
teach-five = 돌 다섯 개가 끊기지 않고 한 줄로 이어지면 이깁니다.
teach-four = 4는 한 수만 더 두면 오목이 되는 모양입니다. 백은 곧바로 표시된 곳을 막아야 합니다.
teach-open-three = 열린 3은 양쪽 끝이 비어 있습니다. 표시된 곳에 한 수를 더 두면 양쪽으로 오목이 되는 4가 되어 막을 수 없으니 지금 막아야 합니다.
teach-four-three = 표시된 곳에 두면 4와 열린 3이 동시에 생깁니다. 백은 4를 막아야 하고, 남은 3으로 이깁니다. 대부분의 대국이 이렇게 끝납니다.
teach-double-three = ✕는 열린 3이 동시에 둘 생기므로 흑은 둘 수 없습니다. 백은 둘 수 있습니다.
teach-double-four = ✕는 4가 동시에 둘 생기므로 한쪽이 막혀 있어도 흑은 둘 수 없습니다. 백은 둘 수 있습니다.
teach-overline = ✕는 여섯 개가 이어지므로 흑은 둘 수 없습니다. 백은 여섯 개여도 이깁니다.
