# Model-written translation of en-US; corrections are welcome.

## Reviews. In a moment, text is the move that was played and point the better one.

button-review = Nhận xét
button-try-again = Thử lại nước { $number }
review-heading = Nhận xét
review-underway = Đang xem xét ván đấu: { $number }%
review-chart = Ưu thế qua từng nước: càng nhiều màu đen, Đen càng có lợi.
review-nothing = Ván này không có nước nào nổi bật.
review-lost-from-start = Theo máy, { $name } đã thua ngay từ thế cờ bắt đầu ván này.
review-line = Chuỗi nước ép: { $points }
moment-missed-five = { $name } lẽ ra đã tạo được hàng 5 ở { $point }. Đó là hàng { $points }.
moment-missed-fours = { $name } đi { $text } và bỏ lỡ đường thắng bằng chuỗi nước bốn.
moment-missed-threats = { $name } đi { $text } và bỏ lỡ đường thắng bằng chuỗi nước ba và bốn.
moment-missed-quiet = { $name } đi { $text } và bỏ lỡ đường thắng cần đến một nước êm, tức nước không tạo ba hay bốn.
moment-ignored-four = { $opponent } có nước bốn { $points }, mà { $text } không chặn được.
moment-ignored-three = { $opponent } có ba mở { $points }, mà { $text } không chặn được.
moment-allowed-fours = Nước { $text } của { $name } khiến { $opponent } có đường thắng bằng chuỗi nước bốn.
moment-allowed-threats = Nước { $text } của { $name } khiến { $opponent } có đường thắng bằng chuỗi nước ba và bốn.
moment-allowed-quiet = Nước { $text } của { $name } khiến { $opponent } có đường thắng nhờ một nước êm, tức nước không tạo ba hay bốn.
moment-won-by-fours = Từ đây { $name } có thể dứt điểm bằng chuỗi nước bốn.
moment-won-by-threats = Từ đây { $name } có thể dứt điểm bằng chuỗi nước ba và bốn.
moment-slipped = Theo máy, nước { $text } làm thế cờ của { $name } kém đi, và { $point } có vẻ tốt hơn.
refused-nothing-to-review = Ván đó không có nước nào để nhận xét.

## Hints

button-hint = Gợi ý
button-show-move = Xem nước đi
button-play-point = Đi { $point }
hint-own-five = Bạn có nước bốn { $points }: bạn có thể tạo hàng 5 ngay.
hint-their-four = { $opponent } có nước bốn { $points }, và sẽ tạo hàng 5 nếu bạn không chặn.
hint-own-fours = Bạn có đường thắng bằng chuỗi nước bốn.
hint-their-three = { $opponent } có ba mở { $points }. Hãy chặn ngay, trước khi nó thành nước bốn không chặn nổi.
hint-own-threats = Bạn có đường thắng bằng chuỗi nước ba và bốn.
hint-their-fours = { $opponent } dọa thắng bằng chuỗi nước bốn. Hãy phá một trong các hàng mà chuỗi đó cần.
hint-their-threats = { $opponent } dọa thắng bằng chuỗi nước ba và bốn. Hãy để ý chỗ các hàng đó giao nhau.
hint-calm = Tôi chưa thấy bên nào có đòn dọa. Hãy phát triển hai hàng cùng lúc.
hint-cost = Ván thắng có dùng gợi ý không được tính là đã thắng cấp này.
hint-move = Thử đi { $point }.
hint-foul-rows = Các hàng khiến nó thành nước cấm: { $points }
refused-hint-in-opening = Hết khai cuộc mới có gợi ý.

## Puzzles. In a verdict, point is the player's move and text the defence.

button-give-up = Bỏ cuộc
button-next-puzzle = Câu tiếp
button-solve = Giải riêng
setting-daily-puzzle = Câu đố mỗi ngày
puzzle-heading = **Câu đố**, hệ số { $number }
puzzle-own = **Một đường thắng bạn đã bỏ lỡ** trong ván của chính mình
puzzle-daily = Câu đố hôm nay
puzzle-goal = { $color } đi và thắng trong { $count } nước
puzzle-right = { $point } vẫn giữ được thế thắng. Tôi đỡ ở { $text }: đến lượt bạn.
ask-give-up = **Bỏ cuộc?** Bạn sẽ thấy đáp án, và nếu câu đố có tính hệ số thì bị tính là sai.
puzzle-solved = ✅ Đã giải xong!
puzzle-failed = ❌ { $point } bị đỡ bằng { $text }, và không còn đường thắng bằng chuỗi nước ba và bốn.
puzzle-solution = Đường thắng: { $points }
puzzle-record = Hệ số câu đố { $text } · đúng liên tiếp { $count } (kỷ lục { $number })
refused-no-puzzles = Không còn câu đố nào loại đó mà bạn chưa xem. Hãy thử luật hoặc dạng khác: luật caro không có câu đố, còn bẫy nước cấm chỉ có trong renju.
refused-unproved = Tôi không chứng minh được nước đó đúng hay sai, nên nó không được tính. Có một đáp án rõ ràng hơn.
refused-daily-permission = Để đăng câu đố mỗi ngày ở đây, tôi cần các quyền Xem Kênh, Gửi Tin Nhắn và Đính Kèm Tệp.

## Lessons

lesson-five = Hàng 5
lesson-four = Nước bốn
lesson-open-three = Ba mở
lesson-four-three = Nước đôi 4-3
lesson-no-five = Không tính là hàng 5
lesson-double-three = Nước đôi 3-3
lesson-double-four = Nước đôi 4-4
lesson-overline = Quá 5 quân
teach-five = Có 5 quân liên tiếp trên một hàng là thắng.
teach-four = Nước bốn chỉ thiếu một quân là thành hàng 5. Trắng phải chặn ngay ở ô khoanh tròn, nếu không sẽ thua.
teach-open-three = Ba mở là hàng ba quân thoáng cả hai đầu. Thêm một quân vào ô khoanh tròn là thành nước bốn có hai cách lên 5, không chặn nổi: vì vậy phải chặn ngay.
teach-four-three = Một quân ở ô khoanh tròn tạo cùng lúc nước bốn và ba mở. Trắng phải chặn nước bốn, rồi ba mở sẽ thắng. Phần lớn các ván kết thúc như vậy.
teach-double-three = Đen không được đi vào ✕, vì sẽ tạo hai ba mở cùng lúc. Trắng thì được.
teach-double-four = Đen không được đi vào ✕, vì sẽ tạo hai nước bốn cùng lúc, dù chúng đã bị chặn một đầu. Trắng thì được.
teach-overline = Đen không được đi vào ✕, vì sẽ tạo 6 quân liên tiếp. Với Trắng, 6 quân vẫn thắng.
