# Model-written translation of en-US; corrections are welcome.

## Themes

puzzle-theme-five = Thắng trong 1 nước
puzzle-theme-open-four = Bốn mở
puzzle-theme-four-three = Nước đôi 4-3
puzzle-theme-double-four = Nước đôi 4-4
puzzle-theme-double-three = Nước đôi 3-3
puzzle-theme-foul-trap = Bẫy nước cấm
puzzle-theme-fours = Chuỗi nước bốn
puzzle-theme-threats = Chuỗi nước ba và bốn
puzzle-theme-quiet = Nước êm
puzzle-theme-defence = Phòng thủ

## Solving

button-retry = Thử lại
button-show-answer = Xem đáp án
puzzle-goal-defence = { $color } đi và chặn đường thắng của { $opponent }
puzzle-held = ✅ Đã giải xong! Sau { $point }, { $opponent } không còn đường thắng bằng chuỗi nước ba và bốn.
puzzle-punished = ❌ Sau { $point }, { $opponent } thắng chắc.
puzzle-holding = Nước thủ được: { $points }
puzzle-clue = Hãy tìm nước đi tạo { $text }.
puzzle-clue-quiet = Hãy tìm nước không tạo ba hay bốn, nhưng mở ra nhiều đòn đến mức không chặn hết được.
puzzle-unrated = lần này không tính hệ số
puzzle-left = Bạn đã đi rồi bỏ dở câu đố trước, nên câu đó bị tính là sai.
puzzle-tally = Câu đố: { $won } đúng, { $lost } sai
refused-in-puzzle = Bạn đang giải câu đố nên lệnh đó không có tác dụng ở đây. Hãy dùng các nút của câu đố.
refused-unknown-puzzle = Tôi không còn lưu câu đố đó. Dùng `/puzzle` để lấy câu mới.
puzzle-missed-five = ❌ { $point } không tạo được hàng 5. Lẽ ra phải đi { $text }.
puzzle-five-instead = Lẽ ra bạn đã tạo được hàng 5 ở { $point }.
ask-leave-puzzle = Bỏ câu đố đang giải dở?
button-leave-puzzle = Bỏ câu đố
then-misses-puzzle = Câu này sẽ bị tính là sai và bạn bị trừ hệ số câu đố.
select-theme = Chọn dạng câu đố
puzzle-missed-before = từng giải sai
puzzle-comes-back = Sau một giờ bạn sẽ gặp lại câu này, cho đến khi giải được.
button-run = Thử thách 3 phút
button-start-run = Vào thử thách
button-skip-puzzle = Bỏ qua (tính sai)
run-rules = Hãy giải càng nhiều câu đố càng tốt trong 3 phút. Các câu khó dần, và sai lần thứ ba là dừng. Hệ số câu đố của bạn không đổi.
run-score = Đúng **{ $won }** · sai { $lost }/{ $count }
run-ends = kết thúc { $time }
run-solved = ✅ Đúng rồi! Đây là câu tiếp theo.
run-missed = ❌ { $point } sai rồi. Đây là câu tiếp theo.
run-skipped = ⏭️ Đã bỏ qua. Đây là câu tiếp theo.
run-over = Lần thử thách vừa rồi của bạn đã kết thúc. { $text }
run-out-of-time = Lần thử thách vừa rồi của bạn đã hết giờ. { $text }
run-best = Kỷ lục thử thách 3 phút: { $count } câu đúng
run-leaders = Kỷ lục thử thách của máy chủ này:
refused-run-filter = Thử thách gồm mọi luật và mọi dạng, để điểm số so sánh được với nhau. Hãy bỏ trống `rule` và `theme`.
