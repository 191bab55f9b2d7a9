## The analysis board

button-analyse = 분석
button-analyse-move = { $number }수 분석
button-try-moves = 두어 보기
button-take-move-back = ↩ 한 수 뒤로
button-share = 공유
button-try-position = 직접 두어 보기
button-main-line = 실전으로 돌아가기
select-branch = 여기서의 분기
analysis-heading = 국면 분석
analysis-variation = 변화
analysis-wins = 필승
analysis-loses = 필패
analysis-legend = 백분율은 엔진이 본 { $color }의 승률입니다. ‘필승’과 ‘필패’는 증명된 것입니다.
analysis-shared = { $name } 님이 국면을 공유했습니다. 어디에 두시겠어요?
refused-nothing-to-analyse = 여기에는 끝난 대국이 없습니다. `/analyse`에 `h8 i9` 같은 수순을 입력해 주세요.
refused-unknown-study = 그 분석판은 없어졌거나 다른 사람의 것입니다. 분석판은 30일 동안 보관됩니다. `/analyse`로 새로 여세요.
refused-study-full = 이 분석판에는 한도인 { $count }수를 추가했습니다. `/analyse`로 새로 여세요.
analysis-follows-line = ▶로 필승 수순을 따라가며, 언제든 실전으로 돌아갈 수 있습니다.
