# Model-written translation of en-US; corrections are welcome.

button-explore = База партий
button-close-explorer = Закрыть базу
select-explored-game = Открыть одну из этих партий…
explorer-server = Партии этого сервера
explorer-own = Мои партии
explorer-other = Партии игрока { $name }
explorer-nobody = Игрок, у которого здесь нет партий
explorer-as-color = { $text } ({ LOWER($color) })
explorer-imports = Мои загруженные партии
explorer-none = В партиях с такими правилами и размером доски эта позиция не встречалась.
explorer-results = побед чёрных — { $won }, побед белых — { $lost }, ничьих — { $drawn }
explorer-no-result = Партий с неизвестным результатом: { $count }.
explorer-legend = Проценты — доля очков, которую набрали { LOWER($color) } после этого хода. Повёрнутые и отражённые партии тоже учтены.
explorer-more-moves = Более редких ходов скрыто: { $count }.
explorer-counting = Я ещё считаю старые партии, так что эти числа вырастут.
explorer-import-whole = Чтобы открыть в базе все партии файла, отправьте его ещё раз с `collection:True`.
explorer-collected = Я сохранил файл как коллекцию, которую видите только вы. Партий: { $count }. Список ваших коллекций — в `/studies`. База открывается с самыми частыми в коллекции правилами и размером доски. Для других отправьте `/explore` с `rule` или `size` и выберите коллекцию в меню.
explorer-left-out = Пропущено пустых и нечитаемых партий: { $count }.
refused-collection-file = Для коллекции нужен `file`.
refused-too-many-collections = У вас уже { $count ->
    [one] { $count } коллекция
    [few] { $count } коллекции
   *[many] { $count } коллекций
}, это предел. Сначала удалите одну в `/studies`.
refused-collection-too-large = В коллекции может быть до { $count ->
    [one] { $count } партии
    [few] { $count } партий
   *[many] { $count } партий
}. Разделите файл.
