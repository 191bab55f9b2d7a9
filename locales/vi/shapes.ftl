# Model-written translation of en-US; corrections are welcome.

## What a move makes. In a sentence, text is one of these shapes and points the ends of its rows.

shape-five = hàng 5
shape-open-four = bốn mở, không chặn nổi
shape-double-four = hai nước bốn cùng lúc
shape-foul-trap = nước bốn mà Đen bị cấm chặn
shape-four-three = nước bốn và nước ba cùng lúc
shape-four = nước bốn
shape-double-three = hai ba mở cùng lúc
shape-open-three = ba mở
tactic-makes = { $point } tạo { $text } ({ $points }).
tactic-forces-foul = Nước này ép Đen vào { $foul } ở { $point }.
tactic-then = Đòn nào cũng buộc phải đỡ, cho đến quân số { $number }: { $text }
tactic-quiet = Nước êm { $point } mở ra nhiều đòn đến mức không chặn hết được.
tactic-at-last = Đòn nào cũng buộc phải đỡ. Sau các quân được đánh số, { $point } tạo { $text }.

## More about a review's moment, and a side's best move

moment-split-three = Nước ba cách cũng nguy hiểm không kém.
moment-last-chance = Đây là cơ hội cuối của { $name }: sau đó máy không tìm được cách nào cứu ván cờ.
moment-could-make = Ở đó { $name } có thể tạo { $text } ({ $points }).
moment-far-away = { $text } ở xa các quân khác, không công cũng không thủ.
moment-watch-crossings = Bài học cho { $opponent }: hãy để ý những ô như { $point }, nơi hai hàng của { $name } giao nhau, và phá cho kịp.
moment-watch-fouls = Bài học cho { $opponent }: hãy coi chừng ô cấm như { $point } nằm trên hàng của { $name }.
remedy-stops = Lẽ ra { $name } có thể chặn ở { $point }.
remedy-block-four = Lẽ ra { $name } phải chặn nước bốn ở { $point }.
remedy-block-three = Lẽ ra { $name } phải chặn nước ba trước khi nó thành bốn mở, chẳng hạn ở { $point }.
remedy-too-late = Nhưng như vậy cũng không cứu được: theo máy, { $name } đã thua từ trước.
merit-wins = Nước hay nhất của { $name } là { $point }, nước { $number }: đi xong là thắng chắc.
merit-defends = Nước hay nhất của { $name } là { $point }, nước { $number }: chặn một đường thắng ngay từ đầu.
merit-agrees = Nước hay nhất của { $name } là { $point }, nước { $number }: máy cũng sẽ đi như vậy.
merit-blocks = Nước hay nhất của { $name } là { $point }, nước { $number }: nhìn ra đòn dọa { $points } và chặn lại.
review-legend = Trong hình, chấm đỏ là nước vừa đi, vòng tròn là nước nên đi, vạch là hàng được nhắc đến, còn các số là chuỗi nước ép.

## More hints. In a hint, text is a shape or a foul.

hint-forbidden-block = { $opponent } có nước bốn { $points }. Ô chặn duy nhất, { $point }, lại là { $text } mà luật renju cấm Đen đi. Vì vậy ván này không cứu được.
hint-unstoppable-four = { $opponent } có hai cách tạo hàng 5 ({ $points }), một quân không chặn được cả hai.
hint-unstoppable-three = { $opponent } chỉ còn một nước là có bốn mở ({ $points }), và không có nước chặn hợp lệ nào ngăn được. Bạn chỉ có thể đi nước bốn để kéo dài thời gian.
hint-own-three = Bạn có ba mở { $points }. Thêm một quân là thành nước bốn không chặn nổi.
hint-their-combination = { $opponent } dọa đi { $point }, tạo { $text } ({ $points }) và thắng chắc.
reason-wins = Nước này thắng chắc.
reason-blocks = Nước này chặn được đòn dọa.
reason-defends = Sau nước này, đối thủ không còn đường thắng bằng chuỗi nước ba và bốn.
reason-opinion = Đó là đánh giá của máy, chưa được chứng minh.
