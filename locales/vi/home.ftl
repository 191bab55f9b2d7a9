# Model-written translation of en-US; corrections are welcome.

## The home screen, and what the bot says as an opponent

home-title = **Cờ caro**
home-aim = Hai bên lần lượt đặt quân. Ai có 5 quân liên tiếp trước là thắng.
home-friend = Chọn một người, hoặc mời mọi người trong kênh này.
home-nobody-here = Ở đây chỉ có bạn và tôi. Để chơi với bạn bè, hãy dùng `/gomoku` trong một máy chủ chung.
home-learn = Bạn mới chơi? Khóa học sẽ dạy ngay trên bàn cờ, mỗi bài một phút.
home-options = **Tùy chọn ván** được giữ cho các ván sau của bạn.
home-no-tournament = Kênh này không có giải nào.
button-home-friend = Chơi với bạn bè
button-home-learn = Học
button-home-options = Tùy chọn ván
button-home-more-options = Tùy chọn khác
button-home-games = Ván của tôi
button-home-history = Lịch sử
button-home-stats = Thành tích
button-home-leaderboard = Xếp hạng
button-home-tournament = Giải đấu
button-home-leave = Nghỉ phép
button-home-rules = Luật
button-home-import = Mở biên bản
button-invite-anyone = Mời mọi người
button-new-tournament = Mở giải
button-end-leave = Thôi nghỉ
button-more = Thêm
button-back = Trở về
button-done = Xong
select-friend = Chọn một người
select-leave = Chọn số ngày nghỉ
type-moves = Các nước đi, hoặc liên kết chứa nước đi
setting-level = Bot
setting-color = Màu quân
setting-rated = Đấu với người
rated-true = Tính hệ số
rated-false = Không tính hệ số
bot-greets-gently = Chào bạn! Tôi sẽ nhẹ tay thôi.
bot-greets = Chào bạn! Cùng chơi một ván thật hay nhé.
bot-greets-strongly = Chào bạn! Tôi sẽ không cho bạn nhiều cơ hội đâu.
bot-won-by = Ván hay lắm! Hàng 5 của tôi bắt nguồn từ nước { $number }: { $point } tạo { $text }.
bot-lost-by = Bạn chơi hay lắm! Hàng 5 của bạn bắt nguồn từ nước { $number }: { $point } tạo { $text }.
bot-thanks = Cảm ơn bạn đã chơi! Ván kết thúc sau nước { $number }.
refused-import-nothing = Hãy gõ các nước đi, hoặc chọn một tệp.
bot-greets-auto = Chào bạn! Bạn thắng thì ván sau tôi sẽ mạnh hơn.
bot-progress = Cấp khi đấu với bot: { $text } (tối đa 8)
