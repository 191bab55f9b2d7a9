# Model-written translation of en-US; corrections are welcome.

language-name = Tiếng Việt

rule-freestyle = Tự do
rule-standard = Tiêu chuẩn
rule-renju = Renju
rule-caro = Caro
color-black = Đen
color-white = Trắng
color-random = Ngẫu nhiên
foul-overline = nước quá 5 quân
foul-double-four = nước đôi 4-4
foul-double-three = nước đôi 3-3
clock-none = Không tính giờ
clock-days = { $days } ngày mỗi nước
level-0 = Cấp 0 · Làm quen
level-1 = Cấp 1 · Tập chơi
level-2 = Cấp 2 · Sơ cấp
level-3 = Cấp 3 · Nghiệp dư
level-4 = Cấp 4 · Khá
level-5 = Cấp 5 · Kỳ thủ CLB
level-6 = Cấp 6 · Lão luyện
level-7 = Cấp 7 · Cao thủ
level-8 = Cấp 8 · Kiện tướng
level-auto = Tự động · vừa sức bạn
level-auto-at = Tự động · { $number }
level-classic = Cổ điển
player-bot = Bot ({ $level })
player-forgotten = Người chơi cũ

## A position

board-named = { $rule }, bàn { $size }
last-move = Nước { $number }: { $point }
last-move-pass = Nước { $number }: bỏ lượt
to-play = Đến lượt { $name }
is-thinking = { $name } đang nghĩ…
stones-black = Quân Đen: { $points }
stones-white = Quân Trắng: { $points }
points-forbidden = Ô cấm của Đen: { $points }
points-winning = Hàng thắng: { $points }
near-five-overline = Theo luật này, hàng từ 6 quân trở lên không thắng: phải đúng 5 quân.
near-five-blocked = Theo luật caro, hàng 5 bị chặn hai đầu không thắng.

## How a game ends

won-by-five = { $winner } thắng với 5 quân liên tiếp!
won-by-foul = { $winner } thắng: { $loser } đi { $foul }.
won-by-resignation = { $winner } thắng: { $loser } xin thua.
won-by-time = { $winner } thắng: { $loser } hết giờ.
won-by-abandonment = { $winner } thắng: { $loser } bỏ ván.
won-by-no-show = { $winner } thắng: { $loser } vắng mặt.
won-by-decision = { $winner } thắng theo quyết định của người tổ chức.
drawn-by-full-board = Hòa: bàn cờ đã kín.
drawn-by-no-legal-point = Hòa: Đen không còn ô nào đi được.
drawn-by-two-passes = Hòa: cả hai bên cùng bỏ lượt.
drawn-by-agreement = Hai bên đồng ý hòa.
drawn-by-decision = Hòa theo quyết định của người tổ chức.
called-off = Ván đã bị hủy, không có kết quả.

## What the rules refuse

refused-game-over = Ván đó đã kết thúc. Dùng `/gomoku` để chơi ván mới.
refused-off-board = { $point } nằm ngoài bàn cờ. Bàn chỉ có từ A1 đến { $corner }.
refused-taken = { $point } đã có quân rồi.
refused-foul = { $point } là { $foul }, luật renju cấm Đen đi nước này.
refused-no-passes = Chỉ luật renju mới cho bỏ lượt.
refused-early-pass = Không được bỏ lượt trong ba nước đầu.
refused-not-your-turn = Chưa đến lượt bạn.
refused-out-of-time = Muộn rồi: ván này đã hết giờ.
refused-nothing-to-undo = Bạn không có nước nào để đi lại.
refused-offer-open = Đang có một đề nghị chờ trả lời.
refused-no-offer = Đề nghị đó không còn hiệu lực.
refused-already-asked = Bạn đã xin rồi. Sau nước tiếp theo bạn mới xin lại được.
refused-asked-too-often = Bạn đã xin ba lần mà không được, đó là mức tối đa trong một ván.
refused-take-backs = Ván này đã đi lại 100 lần, đó là mức tối đa.

## Typed text and record files

setup-size = Mỗi cạnh bàn cờ phải từ 9 đến 20.
setup-renju-size = Renju chỉ chơi trên bàn 15×15.
setup-two-winners = Cả hai bên đều có hàng thắng.
typo-point = “{ $text }” không phải tên ô. Hãy gõ chữ của cột và số của hàng, ví dụ H8.
typo-size = “{ $text }” không phải cỡ bàn. Mỗi cạnh từ 9 đến 20, ví dụ 15 hoặc 14x13.
typo-rule = “{ $text }” không phải tên luật. Hãy chọn freestyle, standard, renju hoặc caro.
typo-clock = “{ $text }” không phải cách tính giờ. Hãy gõ phút+giây (0.25+0 đến 180+180), số ngày mỗi nước (1d đến 14d) hoặc none.
ask-pass = Bỏ lượt này?
ask-accept-draw = Đồng ý hòa?
ask-accept-undo = Cho đối thủ đi lại?
ask-sure = Bạn có chắc không?
then-loses = Bạn sẽ thua ván này.
then-draws = Ván sẽ kết thúc hòa.
then-calls-off = Ván kết thúc sớm thế này sẽ không có kết quả.
then-walks-away = Bạn sẽ bị tính là bỏ ván.
player-opponent = Đối thủ của bạn
