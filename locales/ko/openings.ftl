opening-none = 없음
opening-pro = 프로
opening-long-pro = 롱 프로
opening-swap = 스왑
opening-swap2 = 스왑2
opening-rif = RIF
opening-yamaguchi = 야마구치
opening-soosorv-8 = 소소브-8
opening-taraguchi-10 = 타라구치-10

# Thirteen names each, in order, with a space between them.
patterns-direct = 한성 계월 소성 화월 잔월 우월 금성 송월 구월 신월 서성 산월 유성
patterns-indirect = 장성 협월 항성 수월 유성 운월 포월 남월 은월 명성 사월 명월 혜성

terms-opens = { $name } 개국
terms-answers = { $name }의 상대가 개국
zone-anywhere = 아무 곳
zone-center = 천원({ $point })
zone-within = 중앙 { $size }({ $points }) 안쪽
zone-outside = 중앙 { $size }({ $points }) 바깥쪽
task-place-black = { $name }: { $number }수째(흑돌)를 { $text }에 놓을 차례
task-place-white = { $name }: { $number }수째(백돌)를 { $text }에 놓을 차례
task-swap = { $name }: 색을 고를 차례 (다음은 { $color })
task-swap-or-add = { $name }: 색을 고르거나(다음은 백), 두 수를 더 놓고 상대에게 선택을 넘길 차례
task-swap-or-offer = { $name }: 색을 고르거나(5수는 중앙 9×9), 흑으로 5수 후보 열 개를 제시할 차례
task-count = { $name }: 5수 후보의 개수(1~{ $count })를 정할 차례
task-offer = { $name }: 5수 후보를 제시할 차례 ({ $number }/{ $count })
task-keep = { $name }: 남길 5수를 고를 차례
task-on-offer = 후보: { $points }
task-named = 5수 후보 개수: { $count }
chose-black = { $name }: 흑을 골랐습니다.
chose-white = { $name }: 백을 골랐습니다.
decision-black = 흑을 잡기
decision-white = 백을 잡기
decision-add = 두 수 더 놓기
decision-offer = 후보 열 개 제시

refused-out-of-zone = { $point }에는 둘 수 없습니다. 이 수는 { $text }에 두어야 합니다.
refused-offered-already = { $point }은(는) 이미 후보입니다.
refused-symmetric = { $point }은(는) { $text }와(과) 같은 수입니다. 네 돌이 대칭이라 같은 모양이 됩니다. 다른 곳을 제시하세요.
refused-not-offered = { $point }은(는) 제시된 후보가 아닙니다.
refused-must-decide = 지금은 돌을 놓는 대신 선택을 해야 합니다.
refused-stone-due = 지금은 선택하는 대신 돌을 놓아야 합니다. 열 문자와 행 번호를 입력하세요.
refused-no-such-choice = 지금은 그런 선택지가 없습니다.
how-to-choose = 판 아래의 버튼을 누르거나 `/play`에 입력하세요: { $text }
refused-pass-in-opening = 개국이 끝나기 전에는 패스할 수 없습니다.
setup-opening = 프로, 롱 프로, 스왑, 스왑2는 자유룰과 표준룰용이고 나머지는 렌주용입니다. 모두 빈 판에서 시작합니다.
typo-opening = “{ $text }”은(는) 개국 규칙이 아닙니다. pro, long-pro, swap, swap2, rif, yamaguchi, soosorv-8, taraguchi-10 중에서 고르세요.
