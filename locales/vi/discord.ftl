# Model-written translation of en-US; corrections are welcome.

## Buttons and selects

button-accept = Đồng ý
button-decline = Từ chối
button-cancel = Hủy
button-rematch = Tái đấu
button-type = Gõ nước đi
button-undo = Đi lại
button-withdraw-undo = Rút lời xin đi lại
button-accept-undo = Cho đi lại
button-draw = Xin hòa
button-withdraw-draw = Rút đề nghị hòa
button-accept-draw = Đồng ý hòa
button-pass = Bỏ lượt
button-resign = Xin thua
button-confirm = Xác nhận { $point }
button-bring-down = Đăng lại bàn cờ
button-resume = Chuyển về đây
button-text-board = Bàn dạng chữ
button-step-through = Xem từng nước
button-post-replay = Đăng GIF
button-export = Lưu { $format }
button-play-on = Chơi tiếp từ đây
button-play-bot = Chơi với bot
button-play-anyone = Thách mọi người
button-newer = Mới hơn
button-older = Cũ hơn
button-settings = Cài đặt
button-help = Trợ giúp
button-forget = Xóa dữ liệu của tôi
select-level = Hoặc chọn cấp của bot
select-person = Hoặc thách đấu một người
type-title = Nước đi của bạn
type-label = Ô: chữ của cột và số của hàng
format-moves = nước đi
format-sgf = SGF
format-psq = PSQ

## Challenges and offers

challenge-person = { $opponent }, { $name } thách bạn một ván cờ caro!
challenge-anyone = { $name } muốn chơi một ván cờ caro. Ai cũng có thể nhận lời!
challenge-rematch = { $opponent }, { $name } muốn tái đấu!
challenge-expires = Hết hạn { $time }
challenge-open = Lời thách đấu này vẫn đang chờ.
challenge-accepted = Lời thách đấu này đã có người nhận.
challenge-declined = Lời thách đấu này đã bị từ chối.
challenge-withdrawn = Lời thách đấu này đã bị hủy.
challenge-expired = Lời thách đấu này đã hết hạn.
terms-rated = tính hệ số
thread-below = Ván đấu diễn ra trong chủ đề bên dưới tin nhắn này.
terms-plays = { $name } cầm { $color }
terms-random-colors = màu quân ngẫu nhiên
terms-from-position = từ thế cờ có { $stones } quân
deadline = ⏳ Hết giờ { $time }
pad-corners = Trong khung: { $point } đến { $corner }
offer-undo = { $opponent }, { $name } xin đi lại nước vừa rồi.
then-unrates = Nếu đi lại, ván sẽ không tính hệ số.
offer-draw = { $opponent }, { $name } xin hòa.
offer-open-undo = { $name } đã xin đi lại một nước.
offer-open-draw = { $name } đã xin hòa.
offer-accepted-undo = { $name } đã cho đi lại.
offer-accepted-draw = { $name } đã đồng ý hòa.
offer-declined-undo = { $name } không cho đi lại.
offer-declined-draw = { $name } đã từ chối hòa.
offer-withdrawn-undo = { $name } đã rút lời xin đi lại.
offer-withdrawn-draw = { $name } đã rút đề nghị hòa.

## Private questions

ask-confirm = Đi { $point }?
ask-resign = Xin thua ván này?
ask-call-off = Hủy ván này? Ván sẽ không có kết quả.
ask-play-on = Cầm { $color } chơi tiếp từ đây, không tính hệ số. Bạn muốn đấu với ai?
ask-which-game = Bạn muốn tiếp tục ván nào ở đây?
ask-forget = Thao tác này xóa tên, hệ số, cài đặt và các ván với bot của bạn ở mọi máy chủ, đồng thời xử thua các ván bạn đang chơi. Đối thủ của bạn vẫn giữ các ván đã đấu, trong đó tên bạn là “Người chơi cũ”. Không thể hoàn tác. Nếu có máy chủ đã cấm bạn, lệnh cấm vẫn còn, và chỉ được lưu dưới dạng mã băm có khóa của ID của bạn.
forget-done = Dữ liệu của bạn đã được xóa.
exported = Đây là biên bản ván đấu.

## What the bot says of its own accord

notice-your-turn = { $name }, đến lượt bạn trong ván với { $opponent }.
notice-deadline = { $name }, trong ván với { $opponent }, bạn sẽ hết giờ { $time }.
notice-idle = { $name }, ván với { $opponent } đang chờ bạn đi. Nếu bạn không đi, ván sẽ hết hạn { $time }.
notice-link = Đến bàn cờ
trouble-heading = Về ván của bạn ở { $channel }:
trouble-blocked = Discord đã từ chối bàn cờ của ván này, có thể do máy chủ kiểm duyệt tự động. Đồng hồ đã dừng: dùng `/board` để chơi tiếp, hoặc `/resume` ở kênh khác.
trouble-not-shown = Thao tác đã xong nhưng tôi không hiển thị được. Dùng `/board` để xem ván hiện tại.
trouble-answer-refused = Discord không nhận câu trả lời của tôi: có thể máy chủ này chặn tệp hoặc một số từ trong đó. Không có gì bị mất, bạn dùng `/board` để xem ván hiện tại.
trouble-no-permission = Tôi không gửi được tin vào kênh của ván đấu. Ván vẫn còn nguyên: dùng `/board` ở đó để xem. Để khắc phục, hãy nhờ quản trị viên cấp cho tôi các quyền Xem Kênh, Gửi Tin Nhắn, Gửi Tin Nhắn trong Chủ Đề và Đính Kèm Tệp.
trouble-channel-gone = Kênh của ván đấu đã bị xóa. Không có gì bị mất: dùng `/resume` ở kênh khác trong máy chủ để chuyển ván đang chơi sang đó, còn các ván đã xong nằm trong `/history`.
trouble-bot-removed = Tôi đã bị xóa khỏi máy chủ của ván đấu. Ván vẫn còn nguyên: đồng hồ đã dừng, và khi quản trị viên thêm lại tôi, bạn dùng `/board` để chơi tiếp.
trouble-thread-closed = Chủ đề của ván đấu đã bị lưu trữ và khóa. Ván vẫn còn nguyên: hãy nhờ người điều hành mở khóa, hoặc dùng `/resume` ở kênh khác.
trouble-no-threads = Máy chủ này muốn mỗi ván có một chủ đề riêng, nhưng tôi không tạo được ở đây. Hãy nhờ quản trị viên cấp cho tôi các quyền Xem Kênh, Tạo Chủ Đề Công Khai, Gửi Tin Nhắn trong Chủ Đề và Đính Kèm Tệp.
trouble-no-reminders = Tôi không tự gửi tin vào kênh này được, nên lời nhắc sẽ đến qua tin nhắn riêng nếu bạn cho phép. Để khắc phục, hãy nhờ quản trị viên cấp cho tôi các quyền Xem Kênh, Gửi Tin Nhắn, Gửi Tin Nhắn trong Chủ Đề và Đính Kèm Tệp.
trouble-no-bot-user = Máy chủ này có các lệnh của tôi nhưng chưa có tôi, nên tôi không gửi lời nhắc hay tạo chủ đề được, và bàn cờ chỉ cập nhật khi có người chơi. Đồng hồ vẫn chạy. Để khắc phục, hãy nhờ quản trị viên thêm tôi vào làm bot.

## Refusals

refused-no-game = Bạn không có ván nào trong kênh này. Dùng `/gomoku` để bắt đầu.
refused-game-elsewhere = Bạn không có ván nào trong kênh này. Ván của bạn ở { $channel }; dùng `/resume` để chuyển về đây.
refused-nothing-to-resume = Bạn không có ván nào đang chơi trong máy chủ này.
refused-unknown-game = Tôi không còn lưu ván đó.
refused-not-your-game = Đây không phải ván của bạn. Dùng `/gomoku` để mở ván riêng.
refused-stale = Nút đó đã cũ vì ván đã thay đổi. Hãy xem bàn cờ rồi thử lại.
refused-still-running = Ván đó vẫn đang diễn ra.
refused-live-position = Thế cờ đó quá giống một ván bạn đang đấu với người khác. Máy sẽ phân tích khi ván đó kết thúc.
refused-you-are-busy = Bạn đang có một ván trong kênh này. Dùng `/board` để xem, hoặc `/resign` để kết thúc.
refused-they-are-busy = { $name } đang có một ván trong kênh này rồi.
refused-own-challenge = Bạn không thể tự đấu với mình. Để chơi với bot, hãy chọn cấp trong `/challenge`.
refused-not-your-challenge = Lời thách đấu này không dành cho bạn. Dùng `/gomoku` để mở ván riêng.
refused-own-offer = Đề nghị của bạn phải do đối thủ đồng ý.
refused-not-challenger = Chỉ người thách đấu mới hủy được lời thách đấu này.
refused-rematch-offered = Bạn đã mời tái đấu rồi.
refused-opponent-gone = Đối thủ của bạn không còn ở đây để chơi.
refused-other-server = Ván bắt đầu ở máy chủ nào thì chỉ chơi tiếp được ở máy chủ đó.
refused-bot-plays-on = Bot từ chối hòa và chơi tiếp.
refused-other-bot = Các bot khác không chơi được. Hãy thách đấu một người, hoặc tôi.
refused-person-with-level = Cấp chỉ dùng khi chơi với bot. Hãy chọn đối thủ hoặc cấp, đừng chọn cả hai.
refused-person-in-dm = Trong tin nhắn riêng, bạn chỉ chơi được với bot. Muốn thách đấu người khác, hãy vào một máy chủ.
refused-unknown-level = Cấp phải là auto, từ 0 đến 8, hoặc classic.
refused-wrong-channel = Máy chủ này chỉ cho chơi ở: { $channels }
refused-server-only = Chức năng đó chỉ dùng được trong máy chủ.
refused-not-manager = Việc đó cần quyền Quản Lý Máy Chủ.
refused-too-many-channels = Danh sách chỉ chứa được tối đa 25 kênh.
refused-import-what = Hãy đưa một trong hai: tệp hoặc danh sách nước đi.
refused-download = Tôi không tải được tệp đó từ Discord. Bạn đính kèm lại nhé.
refused-psq-set-up = PSQ không lưu được quân xếp sẵn. Hãy lưu ván này dạng SGF hoặc nước đi.
refused-unknown-input = Tôi không biết nút hay lệnh đó, có thể nó thuộc phiên bản khác. Dùng `/board` để hiện lại bàn cờ.
refused-failure = Phía tôi gặp lỗi nên thao tác chưa được thực hiện. Bạn thử lại nhé.
refused-unquotable = Thao tác chưa được thực hiện, và Discord không cho tôi nhắc lại điều bạn đã gõ. Bạn kiểm tra rồi thử lại nhé.
refused-in-doubt = Tôi mất kết nối với cơ sở dữ liệu vào phút chót nên không rõ thao tác đã xong chưa. Dùng `/board` để xem ván hiện tại.
refused-overloaded = Tôi đang quá bận nên thao tác chưa được thực hiện. Lát nữa bạn thử lại nhé.
refused-too-fast-person = Bạn thao tác nhanh quá, tôi không theo kịp. Chờ vài giây rồi thử lại nhé.
refused-too-fast-server = Máy chủ này thao tác nhanh quá, tôi không theo kịp. Chờ vài giây rồi thử lại nhé.
refused-challenges-person = Số lời thách đấu đang chờ của bạn đã đạt tối đa. Hãy hủy bớt một lời, hoặc chờ đến khi có lời được nhận hay hết hạn.
refused-challenges-server = Số lời thách đấu đang chờ của máy chủ này đã đạt tối đa. Hãy nhận một lời trong số đó, hoặc thử lại sau.
refused-engine-person = Trong một giờ qua bot đã tính rất nhiều cho bạn và cần nghỉ một chút. Hãy thử lại sau một phút; các ván bạn đang chơi vẫn tiếp tục.
refused-engine-server = Trong một giờ qua bot đã tính rất nhiều cho máy chủ này và cần nghỉ một chút. Hãy thử lại sau một phút; các ván đang chơi vẫn tiếp tục.
refused-imports-person = Bạn đã nhập đủ số biên bản tối đa trong một ngày. Hãy thử lại sau; các biên bản đã nhập nằm trong `/history`.
refused-imports-server = Máy chủ này đã nhập đủ số biên bản tối đa trong một ngày. Hãy thử lại sau.

## History and statistics

history-heading = **Các ván của bạn ở đây**, mới nhất trước. Bấm số để mở ván.
history-empty = Bạn chưa có ván nào ở đây. Dùng `/gomoku` để bắt đầu.
history-won = Thắng { $opponent }
history-drawn = Hòa với { $opponent }
history-lost = Thua { $opponent }
history-running = Đang đấu với { $opponent } ở { $channel }
history-called-off = Đã hủy ván với { $opponent }
history-import = Biên bản đã nhập
history-moves = { $count } nước
stats-empty = Ở đây chưa có ván nào đã xong.
stats-games = { $count } ván
stats-tally = { $won } thắng, { $drawn } hòa, { $lost } thua
stats-people = Đấu với người: { $tally }
stats-bot = Đấu với bot: { $tally }
stats-best-level = Cấp bot cao nhất đã thắng: { $level }
stats-head-to-head = Đối đầu:
stats-provisional = Dấu ? chỉ hệ số tạm thời: gần đây chơi quá ít ván.
stats-chart = Hệ số { $rule } qua { $count } ván gần nhất
leaders-heading = Bảng xếp hạng { $rule }
leaders-empty = Chưa có ván tính hệ số nào. Dùng `/gomoku` để thách đấu.

## Settings

settings-yours = **Cài đặt của bạn**
settings-server = **Máy chủ này**
setting-language = Ngôn ngữ
setting-theme = Giao diện
setting-confirm = Xác nhận nước đi
setting-pings = Ping khi đến lượt
setting-text-board = Bàn dạng chữ
setting-named-keys = Tên ô trên phím
setting-rule = Luật
setting-size = Cỡ bàn
setting-clock = Thời gian
setting-threads = Mỗi ván một chủ đề
setting-channels = Kênh
setting-all-channels = tất cả
setting-auto = Tự động
setting-on = bật
setting-off = tắt
theme-wood = Gỗ
theme-night = Ban đêm
theme-contrast = Tương phản cao

## Help

help-rule-freestyle = từ 5 quân liên tiếp trở lên là thắng.
help-rule-standard = đúng 5 quân mới thắng; 6 quân trở lên không tính.
help-rule-renju = Đen phải có đúng 5 quân, và không được đi nước đôi 3-3, nước đôi 4-4 hay nước quá 5 quân (đánh dấu ✕). Trắng có từ 5 quân trở lên là thắng.
help-rule-caro = đúng 5 quân là thắng, trừ khi bị chặn hai đầu.
button-open-board = Mở bàn cờ
button-save = Lưu
button-privacy = Quyền riêng tư
button-add-channel = Thêm kênh này vào danh sách
button-all-channels = Cho chơi ở mọi kênh
ask-format = Lưu ván này ở định dạng nào?
pad-how = Bấm một ô để đi vào đó. Các ô là phần bàn cờ nằm trong khung, còn mũi tên dùng để dời khung. Quân vừa đi có dấu chấm.
terms-handicap = chấp { $count } quân
offer-called-off = { $name } đã đồng ý kết thúc khi ván chưa thực sự bắt đầu, nên ván không có kết quả.
ask-rematch-instead = Bạn đang tìm đối thủ khác. Dừng tìm và mời tái đấu?
refused-size-needs-rule = Renju chỉ chơi trên bàn 15×15. Hãy đổi luật trước, rồi mới chọn cỡ bàn này.
refused-opening-needs-renju = Khai cuộc đó dành cho renju. Hãy đổi sang luật renju trước, rồi mới chọn khai cuộc.
refused-opening-needs-gomoku = Khai cuộc đó dành cho luật tự do và tiêu chuẩn. Hãy đổi sang một trong hai luật đó trước, rồi mới chọn khai cuộc.
select-topic = Trợ giúp về…
topic-start = Trang đầu
topic-moving = Cách đi quân
topic-rules = Luật chơi
topic-people = Bạn bè, người lạ và giải đấu
topic-improving = Nâng trình
topic-commands = Tất cả các lệnh
topic-privacy = Dữ liệu của bạn
help-start = **Cờ caro**
    Hai bên lần lượt đặt quân. Ai có 5 quân liên tiếp trước, theo hàng ngang, dọc hoặc chéo, là thắng. Đen đi trước.
    Bấm một nút để chơi. Dùng `/gomoku` để hiện lại các nút này.
help-moving = **Cách đi quân**
    Các nút dưới bàn cờ ứng với phần nằm trong khung. Bấm một nút để đặt quân vào đó. Mũi tên dùng để dời khung.
    Bạn cũng có thể gõ `/play h8`: chữ của cột, rồi đến số của hàng.
    Nút ⋯ có các thao tác còn lại, như đi lại, xin hòa và xin thua.
help-people = **Chơi với người**
    Hãy thách đấu bạn bè trong kênh này, hoặc để tôi tìm một người lạ ở máy chủ bất kỳ. Ván giữa người với người có tính hệ số, trừ khi bạn chọn khác.
    Khi tính giờ theo ngày, bạn có thể chơi nhiều ván cùng lúc.
    Ai cũng có thể mở giải bằng `/tournament create`.
help-improving = **Nâng trình**
    `/learn` dạy chơi ngay trên bàn cờ, còn `/puzzle` ra thế cờ để bạn tìm đường thắng.
    Khi chơi với bot, `/hint` gợi ý nước đi.
    Sau ván đấu, `/review` chỉ ra những nước quyết định, còn `/analyse` cho bạn thử các nước khác cùng máy.
help-commands =
    - **Bắt đầu:** `/gomoku` `/challenge` `/seek` `/tournament`
    - **Trong ván:** `/play` `/board` `/undo` `/draw` `/pass` `/resign` `/resume` `/games` `/vacation`
    - **Sau ván:** `/replay` `/history` `/export` `/import` `/stats` `/leaderboard`
    - **Học:** `/learn` `/puzzle` `/hint` `/review` `/analyse` `/studies` `/explore`
    - **Cài đặt:** `/settings` `/forget` `/server`
help-privacy = **Dữ liệu của bạn**
    Tôi lưu tên, các ván đấu, hệ số và cài đặt của bạn. Tôi không đọc được tin nhắn của bạn.
    `/settings` có thể ẩn tên bạn với người lạ, còn `/forget` xóa dữ liệu của bạn.
type-file = Hoặc một tệp, như SGF hay PSQ
