pairing-ready = Готовы играть: { $count }. Жеребьёвка создаёт черновик, который видят только организаторы.
pairing-draft = Черновик тура { $round }. Игроки его пока не видят.
pairing-publish = Опубликовать
pairing-again = Свести заново
pairing-discard = Отменить
pairing-outdated = После жеребьёвки изменились результаты, заявки или настройки. Сведите тур заново, чтобы учесть это.
pairing-unplaced = Без стола и без пропуска:
pairing-why = Почему
pairing-breaches = Эти пары нарушают правила. Нарушения в опубликованном туре сохраняются в истории.
pairing-impossible = Для тура { $round } нет допустимой жеребьёвки
pairing-remedy = Свести и { $remedy }
pairing-no-show = { $name }: неявка в туре { $round }. Исключить из следующих туров?
pairing-take-back = Отозвать тур { $round }
pairing-take-back-help = В туре { $round } ещё нет результатов, его можно вернуть в черновик.
pairing-swap = Поменять игроков местами
pairing-swap-button = Поменять
pairing-late-entry = Поздняя заявка
pairing-seat = Добавить стол в тур { $round }
pairing-seat-help = Для опоздавшего или ошибочно снятого игрока. Остальные партии остаются на местах.
pairing-seat-button = Посадить
field-round = Тур
field-swap-one = Этот игрок
field-swap-other = С этим
field-seat-first = Первый ход
field-seat-second = Второй ход
done-published = Тур опубликован.
done-taken-back = Тур снова стал черновиком.
done-swapped = Игроки поменялись местами.
done-seated = Стол добавлен.

by-hand-title = Свести вручную
by-hand-button = Сделать черновиком
by-hand-line = Строка { $line }: { $problem }
by-hand-two-players = укажите двух игроков или одного, оставшегося без пары.
by-hand-unknown = участника «{ $typed }» нет.
by-hand-ambiguous = под «{ $typed }» подходят несколько участников. Укажите стартовый номер.
field-boards = По столу в строке, начинающий первым
hint-boards = Номера или имена: 1 - 7 или Анна - Борис. Один в строке остаётся без пары.

attendance-title = Отсутствующие
attendance-withdraw = Снять с турнира
attendance-return = Вернуть
field-attendance = Что сделать
field-bye-round = В туре
absence-withdraw = Снять с турнира
absence-half-bye = Пропуск за пол-очка
absence-absent = Пропуск одного тура
absence-full-bye = Пропуск за очко
bye-bye = Без пары
bye-full-bye = Пропуск за очко
bye-half-bye = Пропуск за пол-очка
bye-absent = Отсутствует

why-score-group = У обоих очков: { $score }.
why-floats-down = { $name }{ $again ->
    [0] { "" }
   *[other] { " " }снова
} спускается из группы { $score }.
why-floats-up = { $name }{ $again ->
    [0] { "" }
   *[other] { " " }снова
} поднимается из группы { $score }.
why-unmet-mild = { $name }: по очерёдности полагался { $side }.
why-unmet-strong = { $name }: для равного счёта полагался { $side }.
why-unmet-absolute = { $name }: обязательно полагался { $side }.
why-rematch = { $first } и { $second } уже встречались{ $round ->
    [0] { "" }
   *[other] { " " }в туре { $round }
}.
why-clash = { $first } и { $second }: обоим обязательно полагается { $side }.
why-wrong-side = { $name } играет той же стороной трижды подряд или на три раза чаще, чем другой.
why-kept-apart = { $first } и { $second } не должны встречаться.
why-bye = { $name } остаётся без пары: { $score } — наименьшая подходящая сумма очков.
why-bye-not-lowest = { $name } остаётся без пары с суммой { $score }, хотя подходит игрок с суммой { $lowest }.
why-had-bye = { $name }: уже без пары в туре { $round }.
why-won-unplayed = { $name }: победа без игры в туре { $round }.
why-needed = { $name }: с этим игроком пары получаются лучше.
due-first = первый ход
due-second = второй ход
