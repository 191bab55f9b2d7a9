# Model-written translation of en-US; corrections are welcome.

opening-none = Khai cuộc tự do
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap = Swap
opening-swap2 = Swap2
opening-rif = RIF
opening-yamaguchi = Yamaguchi
opening-soosorv-8 = Soosõrv-8
opening-taraguchi-10 = Taraguchi-10

# Thirteen names each, in order, with a space between them.
patterns-direct = Kansei Keigetsu Sosei Kagetsu Zangetsu Ugetsu Kinsei Shōgetsu Kyūgetsu Shingetsu Zuisei Sangetsu Yūsei
patterns-indirect = Chōsei Kyōgetsu Kōsei Suigetsu Ryūsei Ungetsu Hogetsu Rangetsu Gingetsu Myōjō Shagetsu Meigetsu Suisei

terms-opens = { $name } khai cuộc
terms-answers = { $name } nhường đối thủ khai cuộc
zone-anywhere = ở ô bất kỳ
zone-center = ở tâm bàn cờ ({ $point })
zone-within = trong vùng { $size } giữa bàn ({ $points })
zone-outside = ngoài vùng { $size } giữa bàn ({ $points })
task-place-black = Đến lượt { $name } đặt quân số { $number }, màu đen, { $text }
task-place-white = Đến lượt { $name } đặt quân số { $number }, màu trắng, { $text }
task-swap = Đến lượt { $name } chọn màu; { $color } đi nước tiếp theo
task-swap-or-add = Đến lượt { $name } chọn màu (Trắng đi tiếp), hoặc thêm hai quân và trả lại quyền chọn
task-swap-or-offer = Đến lượt { $name } chọn màu để đi nước 5 trong vùng 9×9 giữa bàn, hoặc giữ Đen và đề xuất 10 phương án nước 5
task-count = Đến lượt { $name } chọn số phương án nước 5 mà Đen phải đề xuất, từ 1 đến { $count }
task-offer = Đến lượt { $name } đề xuất nước 5, phương án { $number }/{ $count }
task-keep = Đến lượt { $name } chọn nước 5 được giữ lại
task-on-offer = Các phương án: { $points }
task-named = Số phương án nước 5: { $count }
chose-black = { $name } đã chọn Đen.
chose-white = { $name } đã chọn Trắng.
chose-fifth = { $name } đã giữ { $point } làm nước 5.
decision-black = Cầm Đen
decision-white = Cầm Trắng
decision-add = Thêm 2 quân
decision-offer = Đề xuất 10 nước
choice-black = đen
choice-white = trắng
choice-add = thêm
choice-offer = đề xuất

refused-out-of-zone = Không đi được { $point }: quân này phải đặt { $text }.
refused-offered-already = { $point } đã được đề xuất rồi.
refused-symmetric = { $point } và { $text } là cùng một nước: bốn quân trên bàn đối xứng, và hai nước này đối xứng nhau. Hãy đề xuất nước khác.
refused-not-offered = { $point } không nằm trong các phương án nước 5.
refused-must-decide = Ở bước khai cuộc này bạn cần đưa ra lựa chọn, chưa phải đặt quân.
refused-stone-due = Ở bước khai cuộc này bạn cần đặt quân, không phải chọn. Hãy gõ chữ của cột và số của hàng.
refused-no-such-choice = Lúc này không có lựa chọn đó.
how-to-choose = Bấm một nút dưới bàn cờ, hoặc dùng `/play` với { $text }.
refused-pass-in-opening = Chưa hết khai cuộc thì không ai được bỏ lượt.
setup-opening = Pro, Long Pro, Swap và Swap2 dành cho luật tự do và tiêu chuẩn, các khai cuộc còn lại dành cho renju. Tất cả đều bắt đầu từ bàn trống.
typo-opening = “{ $text }” không phải luật khai cuộc. Hãy chọn pro, long-pro, swap, swap2, rif, yamaguchi, soosorv-8 hoặc taraguchi-10.
