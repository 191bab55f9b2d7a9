# Model-written translation of en-US; corrections are welcome.

## Links in Discord

button-full-board = Cả bàn cờ
button-spectators = Liên kết cho khán giả
link-personal = Liên kết này là của riêng bạn: ai có nó đều chơi được mọi ván của bạn ở đây. Ván tiếp theo của bạn sẽ tự mở trên đó.
link-for-others = Hãy chia sẻ liên kết này. Người có liên kết chỉ xem được, không làm gì khác:
link-lifetime = Liên kết mở trên trình duyệt và dùng được { $days } ngày.
refused-no-web = Bot này không có bàn cờ trên trình duyệt. Người vận hành bot có thể bật tính năng đó.
link-replaces = Các liên kết cùng loại trước đây của bạn ở đây, nếu có, đã hết hiệu lực.
button-own-page = Chơi trên trình duyệt
button-withdraw-rematch = Rút lời mời tái đấu
button-decline-rematch = Từ chối tái đấu

## What the server tells a page

web-bad-link = Liên kết này không đầy đủ, đã hết hạn hoặc đã bị thay. Hãy lấy liên kết mới ở nơi bạn đã nhận nó.
web-too-many-pages = Liên kết này đang mở ở quá nhiều trang. Đóng bớt một trang là trang này sẽ chạy tiếp.
web-only-watching = Liên kết này chỉ dùng để xem.
web-not-here = Lúc này không làm được việc đó ở đây.
web-to-rematch = Đến ván tái đấu
web-thinking = Đang tính… (độ sâu { $number })
web-not-started = Giải chưa bắt đầu.
web-player = Người chơi
web-points = Điểm
web-tie-breaks = Chỉ số phụ
web-crosstable = +3 là thắng người số 3, =3 là hòa, −3 là thua, còn 3 là đang đấu. Chỉ có dấu là được miễn đấu.
puzzle-theme-any = Mọi dạng
web-too-many-spectators = Đang có quá nhiều người xem. Trang này sẽ chạy tiếp khi có chỗ.
web-watching = Chỉ xem
web-game-waits = Đến ván của bạn với { $opponent }
web-no-games = Bạn không có ván nào đang chơi ở đây. Hãy bắt đầu một ván trong Discord, ván sẽ tự mở ở đây.
web-studies = Bàn phân tích
web-no-rematch = Lời mời tái đấu của bạn đã bị từ chối hoặc hết hạn.
web-tap-to-stay = Hoặc bấm vào bàn cờ để giữ màu quân và đặt quân tiếp theo.
web-premove-dropped = Nước đặt trước của bạn đã bị hủy. Hãy xem nước đối thủ vừa đi.

## What the page says by itself. None has a variable.

page-reconnecting = Mất kết nối. Đang kết nối lại…
page-your-turn = Đến lượt bạn
page-black = quân Đen
page-white = quân Trắng
page-forbidden = ô cấm của Đen
page-closed = lúc này không được đi
page-offered = đang được đề xuất
page-last = nước vừa đi
page-board = Bàn cờ. Dùng phím mũi tên để di chuyển, Enter để đặt quân.
page-moves = Các nước đi
page-first = Về đầu
page-previous = Lùi một nước
page-next = Tiến một nước
page-latest = Đến cuối
page-type = Gõ nước đi, ví dụ h8
page-confirm-taps = Bấm hai lần để đặt
page-sound = Âm thanh
page-yes = Có
page-no = Hủy
page-share = Người có liên kết này chỉ xem được, không làm gì khác.
page-copy = Sao chép
page-chart = Cơ hội của Đen qua từng nước
page-looking-back = Đây là thế cờ trước đó. Bấm vào bàn cờ để trở về.
page-home = Trang chủ
page-new-game = Ván mới
page-not-sent = Chưa gửi được vì không có kết nối.
page-maybe-not-sent = Kết nối bị mất nên thao tác vừa rồi có lẽ chưa được gửi. Hãy kiểm tra bàn cờ.
page-premove = nước đặt trước của bạn. Bấm vào để hủy
page-online = trực tuyến
page-score = Điểm trong trận này
page-game-waits = Có ván đang chờ
page-copied = Đã sao chép.
web-share-in-discord = Để chia sẻ thế cờ hoặc giao làm bài tập, hãy mở bàn này trong Discord từ mục Bàn của tôi, rồi bấm Chia sẻ.
page-numbers = Số thứ tự nước
page-tools = Tác dụng khi bấm vào bàn cờ
page-move = Đi quân
page-letter = Chữ cái
page-mark = Đánh dấu
page-games = Các ván
page-done = Xong
