tab-overview = Обзор
tab-pairings = Пары
tab-standings = Положение
tab-crosstable = Таблица
tab-bracket = Сетка
tab-entrants = Участники
tab-entries = Заявки
tab-pairing = Жеребьёвка
tab-desk = Результаты
tab-print = Печать
tab-finish = Завершение
tab-settings = Настройки
tab-staff = Судьи
tab-history = История

event-new = Новый турнир
event-removed = Удалён
event-finished = Завершён
event-coming = Не начат
event-hidden = Не опубликован
event-round-of = Тур { $round } из { $rounds }
event-players = { $count } { $count ->
    [one] участник
    [few] участника
   *[other] участников
}
event-rounds = { $count } { $count ->
    [one] тур
    [few] тура
   *[other] туров
}
event-games = { $count } { $count ->
    [one] партия
    [few] партии
   *[other] партий
}
event-best-of = На большинство из { $count }
event-removed-notice = Турнир удалён. Его видят только организаторы, в рейтингах и медалях он не учитывается.
event-restore = Восстановить
event-regulations = Регламент
event-match = Матч
event-scoring = Очки
event-scoring-values = Победа { $win }, ничья { $draw }, поражение { $loss }, без пары { $bye }
event-no-tiebreaks = Нет: при равенстве очков места делятся
event-rating = Рейтинг
event-rated = Обсчитывается после завершения
event-unrated = Не обсчитывается
event-unrated-no-date = Не обсчитывается: не указана дата
event-unrated-no-game = Не обсчитывается: не указана игра
event-standard-rules = Стандартные правила.
event-medals = Медали
round-title = Тур { $round }
round-unknown = Тур неизвестен
table-title = Стол { $table }
game-title = Партия { $game }

step-title = Следующий шаг
step-enter = Добавить участников
step-pair = Свести тур { $round }
step-publish = Проверить тур { $round }
step-results = Ввести { $count } { $count ->
    [one] результат
    [few] результата
   *[other] результатов
}
step-finish = Завершить турнир

finish-help = Завершение закрепляет места, присуждает медали и обновляет рейтинги. Турнир можно будет возобновить.
finish-early = Сыграно туров: { $round } из { $rounds }.
finish-button = Завершить и присудить медали
finish-reopen = Возобновить турнир
finish-reopen-help = Его медали и изменения рейтинга отменяются до повторного завершения.
finish-by-rank = По занятому месту
finish-remove = Удалить турнир
finish-remove-help = Для пробного или ошибочно загруженного турнира. Он исчезнет из списков, рейтингов и медальных таблиц, но его можно восстановить.
field-reason = Причина
field-medal-ruling = Медаль
done-finished = Турнир завершён, медали присуждены.
done-reopened = Турнир возобновлён.
done-restored = Турнир восстановлен.
medal-gold = Золото
medal-silver = Серебро
medal-bronze = Бронза
medal-no-medal = Без медали
