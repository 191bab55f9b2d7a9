# Model-written translation of en-US; corrections are welcome.

## The home screen, and what the bot says as an opponent

home-title = **Пять в ряд**
home-aim = Игроки по очереди ставят камни. Побеждает тот, кто первым построит пять в ряд.
home-friend = Выберите человека или пригласите любого в этом канале.
home-nobody-here = Здесь только мы с вами. Чтобы сыграть с другом, отправьте `/gomoku` на вашем общем сервере.
home-learn = Впервые играете? Курс научит прямо на доске, по минуте на шаг.
home-options = **Условия игры** сохраняются для ваших следующих партий.
home-no-tournament = В этом канале нет турнира.
button-home-friend = Играть с другом
button-home-learn = Обучение
button-home-options = Условия игры
button-home-more-options = Ещё условия
button-home-games = Мои партии
button-home-history = История
button-home-stats = Статистика
button-home-leaderboard = Лидеры
button-home-tournament = Турнир
button-home-leave = Отпуск
button-home-rules = Правила
button-home-import = Открыть запись
button-invite-anyone = Позвать любого
button-new-tournament = Объявить турнир
button-end-leave = Выйти из отпуска
button-more = Ещё
button-back = Назад
button-done = Готово
select-friend = Выберите человека
select-leave = На сколько дней взять отпуск
type-moves = Ходы или ссылка с ними
setting-level = Бот
setting-color = Ваш цвет
setting-rated = Партии с людьми
rated-true = На рейтинг
rated-false = Без рейтинга
bot-greets-gently = Привет! Буду играть вполсилы.
bot-greets = Привет! Хорошей нам игры.
bot-greets-strongly = Привет! Много шансов я вам не дам.
bot-won-by = Хорошая партия! Моя пятёрка началась с хода { $number }: камень { $point } дал { $text }.
bot-lost-by = Отлично сыграно! Ваша пятёрка началась с хода { $number }: камень { $point } дал { $text }.
bot-thanks = Спасибо за игру! Партия закончилась после хода { $number }.
refused-import-nothing = Введите ходы или выберите файл.
bot-greets-auto = Привет! После вашей победы я играю сильнее.
bot-progress = Уровень против бота: { $text } (из 8)
