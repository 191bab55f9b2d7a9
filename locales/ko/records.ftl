## Reading records

record-at-line = { $number }번째 줄: { $problem }
record-at-move = { $number }수: { $problem }
record-empty = 기보가 비어 있습니다.
record-too-large = 기보가 너무 큽니다. 최대 8 MB입니다.
record-too-long = 기보가 너무 깁니다. 한 판이 256 KB를 넘을 수 있는 것은 SGF와 RenLib뿐입니다.
record-too-deep = 기보가 너무 깊게 중첩되어 있습니다.
record-cut-off = 기보가 여기서 끊겼습니다.
record-malformed = 올바른 SGF 형식이 아닙니다.
record-unreadable = “{ $text }” 부분을 읽을 수 없습니다.
record-formats = “h8 i9” 같은 수순, X·O·점으로 그린 그림, Gomocalc·Renju Portal·Renju Note·Renju Tool·mintaka 링크, 그리고 SGF, RenLib, PSQ, REC, POS, SAV, PlayOK, C5 파일을 읽을 수 있습니다.
record-out-of-turn = 차례에 맞지 않게 놓인 돌이 있습니다.
record-other-size = 이 기보는 { $size } 판용으로, 지정한 크기와 다릅니다.
record-after-end = 이 수를 두기 전에 이미 대국이 끝났습니다.
record-unknown-format = 읽을 수 있는 형식의 기보가 아닙니다.
record-only-number = 이 링크에는 대국 번호만 있고 수순이 없습니다. 그 사이트에서 기보를 저장해 파일로 주세요.
record-no-such-game = 그 번호의 대국은 없습니다. 마지막은 { $count }번째 대국입니다.
record-one-or-several = 이 { $count }줄은 한 판일 수도, 줄마다 한 판일 수도 있습니다. 한 판의 수순을 한 줄에 쓰거나 `game` 옵션으로 줄을 고르세요.
record-damaged = 파일이 손상되었습니다.
record-unknown-rule = 기보의 규칙 “{ $text }”을(를) 알 수 없습니다. `rule` 옵션으로 규칙을 고르세요.
typo-encoding = “{ $text }”은(는) 인코딩이 아닙니다. utf-8, gb18030, big5, shift_jis 등을 고르세요.
refused-import-empty = 그 기보에는 수도 돌도 없습니다.
refused-unknown-upload = 그 파일은 더 이상 없거나 다른 사람의 것입니다. 파일 메뉴는 하루 동안만 유지됩니다. 다시 `/import` 하세요.

## Showing records

record-game-of = 파일에 대국이 { $count }판 있으며, 이것은 { $number }번째입니다.
record-dropped = 규칙에 어긋나거나 읽을 수 없어 뺀 변화: { $count }개.
record-cut = 기보를 256 KB로 줄였습니다. 본선을 우선해 { $count }수 중 { $number }수를 남겼고, 해설이 짧아졌을 수 있습니다.
record-cut-to-memory = 기보가 너무 커서 전부 담을 수 없습니다. 본선을 우선해 { $count }수 중 { $number }수를 남겼고, 해설이 빠졌을 수 있습니다.
record-won = 기보에 따르면 { $winner }의 승리입니다.
record-drawn = 기보에 따르면 무승부입니다.
record-game-move = 실전
select-game = 파일의 다른 대국 열기
term-branches = 다음 수(b로 전환): { $points }

## Writing records

format-renlib = RenLib
button-gomocalc = Gomocalc에서 열기
refused-renlib = RenLib에는 빈 15×15 판에서 시작한 대국만 담을 수 있습니다. SGF로 저장하세요.
record-chose = { $name }의 선택: { $text }.
record-named-fifths = { $name }이(가) 5수 제시 개수를 정함: { $count }.
record-offered = { $name }의 제시: { $points }.
record-kept = { $name }이(가) { $point }을(를) 남김.
record-chance = 엔진 평가({ $color }): { $text }

## Encodings

encoding-utf-8 = 유니코드 (UTF-8)
encoding-gb18030 = 중국어 간체 (GB18030, GBK)
encoding-big5 = 중국어 번체 (Big5)
encoding-shift-jis = 일본어 (Shift_JIS)
encoding-euc-kr = 한국어 (EUC-KR)
encoding-windows-1251 = 키릴 문자 (Windows-1251)
encoding-windows-1252 = 서유럽 (Windows-1252)
record-variations = 변화도의 수: { $count }
record-spoiled-text = 일부 이름이나 설명의 인코딩이 다릅니다. `encoding` 옵션으로 지정하세요.
record-uneven-diagram = 그림의 각 줄은 길이가 같고 판 안에 들어가야 합니다.
done-exported-own = 끝난 내 대국의 { $number }번째 부분입니다(SGF). 대국 수: { $count }.
done-exported-all = 끝난 내 대국 전체입니다(SGF). 대국 수: { $count }.
refused-export-all-format = 전체 대국은 SGF로만 내보냅니다. `format`을 빼 주세요.
