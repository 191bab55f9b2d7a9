# Model-written translation of en-US; corrections are welcome.

button-answers = Bài làm
homework-heading = Bài tập
homework-set = { $name } giao bài tập.
homework-seen = Người giao bài sẽ thấy tên bạn, nước đầu tiên của bạn, và bạn có giải được ngay lần đầu không.
homework-right = { $point } đúng rồi. Nước đáp là { $text }.
homework-also-right = { $point } cũng thắng, dù người giao bài nghĩ đến nước khác. Nước đáp là { $text }.
homework-wrong = ❌ Đó không phải đáp án.
homework-noted = Nước đi của bạn đã được nộp. Tôi không biết đúng hay sai, nên người giao bài sẽ chấm.
homework-tally = { $count } người đã làm. { $number } người giải được ngay lần đầu.
homework-only-own = Chỉ người giao bài mới thấy bài làm của mọi người. Bài của bạn sẽ hiện ở đây sau khi bạn đi.
homework-legend = Mỗi dòng ghi nước đầu tiên và kết quả của lần làm đầu.
homework-any-win = Thế cờ này đã được chứng minh là thắng, nên mọi nước giữ được thế thắng đều tính là đúng.
homework-first-open = chưa xong
homework-first-solved = ✅ đúng
homework-first-missed = ❌ sai
homework-first-unjudged = đã nộp
refused-too-many-pupils = Bài tập này đã có { $count } bài làm, đó là mức tối đa.
