## What a move makes. In a sentence, text is one of these shapes and points the ends of its rows.

shape-five = 오목
shape-open-four = 막을 수 없는 열린 4
shape-double-four = 4-4
shape-foul-trap = 흑이 막을 수 없는 4
shape-four-three = 4-3
shape-four = 4
shape-double-three = 3-3
shape-open-three = 열린 3
tactic-makes = { $point }에 두면 { $text }이(가) 됩니다({ $points }).
tactic-forces-foul = 막을 자리 { $point }은(는) 흑의 { $foul } 금수입니다.
tactic-then = 위협마다 받을 수밖에 없고, { $number }번째 돌에서 { $text }
tactic-quiet = 조용한 수 { $point } 뒤에는 상대가 다 막을 수 없습니다.
tactic-at-last = 위협마다 응수해야 합니다. 번호가 붙은 돌 이후에 { $point }이(가) { $text }을(를) 만듭니다.

## More about a review's moment, and a side's best move

moment-split-three = 한 칸 띈 3도 똑같이 위험합니다.
moment-last-chance = 이것이 { $name }의 마지막 기회였습니다. 그 뒤로는 엔진도 버틸 길을 찾지 못합니다.
moment-could-make = 그 자리는 { $name }이 { $text }을(를) 만들 수 있는 곳입니다({ $points }).
moment-far-away = { $text }은(는) 다른 돌에서 멀어 공격에도 수비에도 도움이 되지 않습니다.
moment-watch-crossings = { $opponent }의 교훈: { $point }처럼 { $name }의 두 줄이 만나는 자리를 찾아 미리 막으세요.
moment-watch-fouls = { $opponent }의 교훈: { $name }의 줄 위에 { $point } 같은 금수 자리가 있는지 살피세요.
remedy-stops = { $name }은 { $point }에서 막을 수 있었습니다.
remedy-block-four = { $name }은 { $point }에서 4를 막아야 했습니다.
remedy-block-three = { $name }은 열린 4가 되기 전에 { $point } 같은 곳에서 막아야 했습니다.
remedy-too-late = 하지만 그래도 구할 수는 없었습니다. 엔진의 의견으로는 { $name }은 이미 진 형세였습니다.
merit-wins = { $name }의 가장 좋은 수는 { $number }수 { $point }입니다. 필승으로 이어집니다.
merit-defends = { $name }의 가장 좋은 수는 { $number }수 { $point }입니다. 상대의 필승 수순을 미리 막았습니다.
merit-agrees = { $name }의 가장 좋은 수는 { $number }수 { $point }입니다. 엔진도 그렇게 둡니다.
merit-blocks = { $name }의 가장 좋은 수는 { $number }수 { $point }입니다. { $points }의 위협을 보고 막았습니다.
review-legend = 그림에서 빨간 점은 마지막 수, 동그라미는 둘 자리, 굵은 선은 언급된 줄, 숫자는 필승 수순입니다.

## More hints. In a hint, text is a shape or a foul.

hint-forbidden-block = { $opponent }에게 4({ $points })가 있습니다. 유일하게 막을 자리 { $point }은(는) { $text } 금수여서 흑은 둘 수 없습니다. 이 대국은 구할 수 없습니다.
hint-unstoppable-four = { $opponent }에게 오목이 되는 자리가 둘 있어({ $points }) 한 수로는 막을 수 없습니다.
hint-unstoppable-three = { $opponent }은 한 수면 열린 4가 되고({ $points }), 이를 막는 합법적인 수가 없습니다. 내 4만이 시간을 법니다.
hint-own-three = 열린 3({ $points })이 있습니다. 한 수만 더 두면 막을 수 없는 4가 됩니다.
hint-their-combination = { $opponent }이 { $point }에 두어 { $text }({ $points })(으)로 이기려 합니다.
reason-wins = 이 수로 반드시 이깁니다.
reason-blocks = 위협을 막는 수입니다.
reason-defends = 그러면 상대는 3과 4로 이길 수 없습니다.
reason-opinion = 엔진의 의견이며 증명된 것은 아닙니다.
