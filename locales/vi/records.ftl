# Model-written translation of en-US; corrections are welcome.

## Reading records

record-at-line = Dòng { $number }: { $problem }
record-at-move = Nước { $number }: { $problem }
record-empty = Biên bản trống.
record-too-large = Biên bản lớn quá: tối đa là 8 MB.
record-too-long = Ván dài quá: chỉ tệp SGF hoặc RenLib mới được vượt 256 KB cho một ván.
record-too-deep = Biên bản có các nhánh lồng nhau quá sâu.
record-cut-off = Biên bản bị cụt ở đây.
record-malformed = SGF này sai cú pháp.
record-unreadable = Không đọc được “{ $text }”.
record-formats = Tôi đọc được danh sách nước đi như “h8 i9”, sơ đồ X, O và dấu chấm, liên kết từ Gomocalc, Renju Portal, Renju Note, Renju Tool và mintaka, cùng các tệp SGF, RenLib, PSQ, REC, POS, SAV, PlayOK và C5.
record-out-of-turn = Có một quân đi sai lượt.
record-other-size = Biên bản dùng bàn { $size }, khác cỡ bàn bạn chọn.
record-after-end = Ván đã kết thúc trước nước này.
record-unknown-format = Tôi không đọc được loại biên bản này.
record-only-number = Liên kết đó chỉ có mã số của ván, không có các nước đi. Hãy lưu ván từ trang đó rồi gửi tệp cho tôi.
record-no-such-game = Không có ván nào mang số đó. Ván cuối là ván { $count }.
record-one-or-several = { $count } dòng này có thể là một ván, cũng có thể mỗi dòng một ván. Hãy viết các nước của một ván trên cùng một dòng, hoặc chọn dòng bằng tùy chọn `game`.
record-damaged = Tệp bị hỏng.
record-unknown-rule = Tôi không biết luật “{ $text }” trong biên bản. Hãy chọn freestyle, standard, renju hoặc caro bằng tùy chọn `rule`.
typo-encoding = “{ $text }” không phải bảng mã. Hãy chọn một bảng mã như utf-8, gb18030, big5 hoặc shift_jis.
refused-import-empty = Biên bản đó không có nước đi hay quân nào.
refused-unknown-upload = Tôi không còn lưu tệp đó, hoặc tệp là của người khác. Menu của tệp chỉ dùng được một ngày; hãy `/import` lại.

## Showing records

record-game-of = Tệp có { $count } ván, đây là ván { $number }.
record-dropped = Số biến bị bỏ qua vì phạm luật hoặc không đọc được: { $count }.
record-cut = Biên bản đã bị cắt còn 256 KB: tôi giữ { $number } trong { $count } nước, ưu tiên biến chính, và có thể đã rút ngắn chú thích.
record-cut-to-memory = Biên bản quá lớn nên không giữ hết được: tôi giữ { $number } trong { $count } nước, ưu tiên biến chính, và có thể đã bỏ bớt chú thích.
record-won = Theo biên bản, { $winner } thắng.
record-drawn = Theo biên bản, ván này hòa.
record-game-move = trong ván
select-game = Mở ván khác trong tệp
term-branches = Nước tiếp, b để đổi: { $points }

## Writing records

format-renlib = RenLib
button-gomocalc = Mở bằng Gomocalc
refused-renlib = RenLib chỉ lưu được ván bắt đầu từ bàn 15×15 trống. Hãy lưu dạng SGF.
record-chose = Lựa chọn của { $name }: { $text }.
record-named-fifths = { $name } chọn số phương án nước 5: { $count }.
record-offered = { $name } đề xuất { $points }.
record-kept = { $name } giữ { $point }.
record-chance = Máy đánh giá cho { $color }: { $text }

## Encodings

encoding-utf-8 = Unicode (UTF-8)
encoding-gb18030 = Tiếng Trung giản thể (GB18030, GBK)
encoding-big5 = Tiếng Trung phồn thể (Big5)
encoding-shift-jis = Tiếng Nhật (Shift_JIS)
encoding-euc-kr = Tiếng Hàn (EUC-KR)
encoding-windows-1251 = Chữ Kirin (Windows-1251)
encoding-windows-1252 = Tây Âu (Windows-1252)
record-variations = Số nước trong các biến: { $count }
record-spoiled-text = Một số tên hoặc chú thích dùng bảng mã khác. Hãy chọn bảng mã bằng tùy chọn `encoding`.
record-uneven-diagram = Các hàng của sơ đồ phải dài bằng nhau và vừa với bàn cờ.
done-exported-own = Phần { $number } các ván đã xong của bạn, dạng SGF. Số ván: { $count }.
done-exported-all = Mọi ván đã xong của bạn, dạng SGF. Số ván: { $count }.
refused-export-all-format = Khi xuất mọi ván thì chỉ có dạng SGF. Hãy bỏ trống `format`.
