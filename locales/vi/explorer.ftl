# Model-written translation of en-US; corrections are welcome.

button-explore = Tra cứu
button-close-explorer = Đóng tra cứu
select-explored-game = Mở một trong các ván này…
explorer-server = Ván của máy chủ này
explorer-own = Ván của tôi
explorer-other = Ván của { $name }
explorer-nobody = Một người chưa có ván nào ở đây
explorer-as-color = { $text } khi cầm { $color }
explorer-imports = Ván tôi đã nhập
explorer-none = Chưa ván nào theo luật và cỡ bàn này có thế cờ này.
explorer-results = Đen thắng { $won }, Trắng thắng { $lost }, hòa { $drawn }
explorer-no-result = Số ván không rõ kết quả: { $count }.
explorer-legend = Số phần trăm là tỷ lệ điểm { $color } giành được sau nước đó. Các ván xoay hoặc lật đối xứng cũng được tính.
explorer-more-moves = Số nước ít gặp không hiện ở đây: { $count }.
explorer-counting = Tôi vẫn đang đếm các ván cũ, nên các con số này sẽ còn tăng.
explorer-import-whole = Để tra cứu mọi ván trong tệp, hãy gửi lại tệp kèm `collection:True`.
explorer-collected = Tôi đã giữ tệp thành một bộ sưu tập chỉ mình bạn thấy. Số ván: { $count }. Dùng `/studies` để xem các bộ sưu tập của bạn. Phần tra cứu mở theo luật và cỡ bàn hay gặp nhất trong bộ. Muốn đổi, hãy dùng `/explore` kèm `rule` hoặc `size`, rồi chọn bộ sưu tập trong menu.
explorer-left-out = Số ván bị bỏ qua vì trống hoặc không đọc được: { $count }.
refused-collection-file = Muốn tạo bộ sưu tập thì cần có `file`.
refused-too-many-collections = Bạn đã có { $count } bộ sưu tập, đó là mức tối đa. Hãy xóa bớt một bộ trong `/studies` trước.
refused-collection-too-large = Một bộ sưu tập chứa tối đa { $count } ván. Hãy chia nhỏ tệp.
