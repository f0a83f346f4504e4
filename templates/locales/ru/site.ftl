language-name = Русский
save = Сохранить
cancel = Отменить
choose = Выберите…
date-long = { $day } { $month ->
    [1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
   *[other] декабря
} { $year }
live-offline = Нет связи. Страница могла устареть и обновится сама.
done-saved = Сохранено.

nav-skip = К содержанию
nav-site = Сайт
nav-events = Турниры
nav-event = Турнир
nav-staff = Судейство
nav-rounds = Туры

home-title = Манкала за доской
home-lead = Пары, таблицы, рейтинги и медали в реальном времени.
home-playing = Сейчас играют
home-coming = Скоро
home-finished = Последние результаты
home-all = Все турниры
home-empty = Турниров пока нет. Если вы организатор, войдите и создайте турнир.
home-empty-organiser = Турниров пока нет. Создайте турнир или загрузите файл с результатами.
events-current = Действующие
events-removed = Удалённые
events-search = Поиск турнира

list-search = Имя, клуб или страна
list-find = Найти
list-nothing = Ничего не найдено. Попробуйте ввести меньше букв.
list-pages = Страницы
list-previous = Назад
list-next = Далее
field-page = Страница

column-name = Имя
column-rank = Место
column-number = №
column-points = Очки
column-rating = Рейтинг
column-country = Страна
column-club = Клуб
column-team = Команда
column-round = Тур
column-round-short = Т{ $round }
column-table = Стол
column-opponent = Соперник
column-moves = Ходит
column-result = Результат
column-first = Первый ход
column-second = Второй ход

nav-festivals = Фестивали
nav-ratings = Рейтинги
nav-medals = Медали
nav-players = Игроки
nav-games = Игры
list-show = Показать
list-download = Скачать:
column-games = Партии
column-total = Всего
column-performance = Перформанс
column-before = До
column-change = Изменение
column-after = После
