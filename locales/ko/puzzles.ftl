## Themes

puzzle-theme-five = 한 수 승리
puzzle-theme-open-four = 열린 4
puzzle-theme-four-three = 4-3
puzzle-theme-double-four = 4-4
puzzle-theme-double-three = 3-3
puzzle-theme-foul-trap = 금수 유도
puzzle-theme-fours = 연속 4
puzzle-theme-threats = 3과 4의 연속 공격
puzzle-theme-quiet = 조용한 수
puzzle-theme-defence = 수비

## Solving

button-retry = 다시 풀기
button-show-answer = 정답 보기
puzzle-goal-defence = { $color } 차례, { $opponent }의 승리를 막기
puzzle-held = ✅ 풀었습니다! { $point } 뒤에는 { $opponent }이 3과 4로 이길 수 없습니다.
puzzle-punished = ❌ { $point } 뒤에는 { $opponent }이 반드시 이깁니다.
puzzle-holding = 막는 자리: { $points }
puzzle-clue = { $text }이(가) 되는 수를 찾아보세요.
puzzle-clue-quiet = 3도 4도 아니지만 상대가 다 막을 수 없는 공격을 준비하는 수를 찾아보세요.
puzzle-unrated = 이번에는 레이팅 없음
puzzle-left = 이전 문제를 두다가 떠났으므로 오답으로 기록했습니다.
puzzle-tally = 문제: 정답 { $won }, 오답 { $lost }
refused-in-puzzle = 지금은 문제를 푸는 중이라 그 명령어는 여기서 쓸 수 없습니다. 문제의 버튼을 사용하세요.
refused-unknown-puzzle = 그 문제는 더 이상 없습니다. `/puzzle`로 새 문제를 받으세요.
puzzle-missed-five = ❌ { $point }은(는) 오목이 되지 않습니다. { $text }에 두면 오목이었습니다.
puzzle-five-instead = { $point }에 두면 오목이었습니다.
ask-leave-puzzle = 풀던 문제를 그만둘까요?
button-leave-puzzle = 문제 그만두기
then-misses-puzzle = 실패로 기록되고 문제 레이팅이 내려갑니다.
select-theme = 주제 선택
puzzle-missed-before = 전에 틀린 문제
puzzle-comes-back = 이 문제는 풀 때까지 한 시간 뒤부터 다시 나옵니다.
button-run = 3분 도전
button-start-run = 도전 시작
button-skip-puzzle = 건너뛰기(오답 처리)
run-rules = 3분 동안 되도록 많이 푸세요. 문제는 점점 어려워지고 세 번 틀리면 끝납니다. 문제 레이팅은 바뀌지 않습니다.
run-score = 정답 **{ $won }** · 오답 { $lost }/{ $count }
run-ends = { $time } 종료
run-solved = ✅ 정답! 다음 문제입니다.
run-missed = ❌ { $point }, 틀렸습니다. 다음 문제입니다.
run-skipped = ⏭️ 건너뛰었습니다. 다음 문제입니다.
run-over = 지난 도전이 끝났습니다. { $text }
run-out-of-time = 지난 도전은 시간이 다 되어 끝났습니다. { $text }
run-best = 3분 도전 최고 기록: { $count }문제
run-leaders = 이 서버의 최고 기록:
refused-run-filter = 기록을 비교할 수 있도록 도전에는 모든 규칙과 주제가 나옵니다. `rule`과 `theme`을 빼 주세요.
