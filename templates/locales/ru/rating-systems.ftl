rating-system-elo = Эло
rating-system-elo-description = Помесячно: K равен 40 в первых 30 партиях и для юниоров с рейтингом ниже 2300, затем 20, а после достижения 2400 — 10. Легко проверить вручную.
rating-system-glicko2 = Глико-2
rating-system-glicko2-description = Помесячно. У каждого рейтинга есть отклонение: пока об игроке известно мало, рейтинг меняется быстрее.
rating-system-whole-history = По всей истории
rating-system-whole-history-description = Учитывает все партии сразу и потому точнее, когда партий мало. Рейтинг может меняться, когда играют прежние соперники.

rating-bad-k = укажите число от 1 до 400 или «schedule»
rating-nothing-to-predict = Предсказывать нечего: нет партий позже месяца, на который приходится середина списка.
rating-file-no-headings = Нет строки с заголовками date, first, second и score.
rating-file-broken = Файл повреждён: { $cause }
rating-file-too-large = В распакованном виде файл больше допустимых { $megabytes } МБ.
rating-file-empty-cell = В строке { $line } нет даты, игрока или результата.
rating-file-same-player = В строке { $line } «{ $player }» указан с обеих сторон.
rating-file-bad-score = Строка { $line }: «{ $text }» — не результат. Укажите очки первого игрока: 1, 0.5 или 0.
rating-file-bad-date = Строка { $line }: «{ $text }» — не дата с { $first } по { $last } год. Запишите её как 2025-08-31.
rating-file-ambiguous-date = Строка { $line }: в «{ $text }» первым может быть и день, и месяц. Запишите даты как 2025-08-31.
