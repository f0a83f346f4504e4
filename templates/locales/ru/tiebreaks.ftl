tiebreak-de = Личная встреча
tiebreak-de-description = Очки в партиях между участниками дележа. Если встретились не все, место получает лишь тот, кого нельзя догнать при любом исходе несыгранных партий.
tiebreak-de-p = Личная встреча с учётом неявок
tiebreak-de-p-description = Очки в партиях между участниками дележа, включая технические результаты.
tiebreak-win = Победы
tiebreak-win-description = Выигранные туры, включая технические победы и пропуски, за которые дано как за победу.
tiebreak-won = Победы за доской
tiebreak-won-description = Партии, выигранные за доской.
tiebreak-bpg = Партии вторым ходом
tiebreak-bpg-description = Партии, в которых участник ходил вторым.
tiebreak-bwg = Победы вторым ходом
tiebreak-bwg-description = Выигранные за доской партии, в которых участник ходил вторым.
tiebreak-ps = Прогресс
tiebreak-ps-description = Сумма нарастающих очков после каждого тура.
tiebreak-rep = Туры с участием
tiebreak-rep-description = Все туры, кроме пропусков по просьбе, отсутствия и технических поражений.
tiebreak-std = Стандартные очки
tiebreak-std-description = Очки по системе 1, ½ и 0, как бы они ни начислялись в турнире.
tiebreak-tpn = Стартовый номер
tiebreak-tpn-description = Выше тот, чей стартовый номер меньше.
tiebreak-bh = Бухгольц
tiebreak-bh-description = Сумма очков соперников. В швейцарской системе несыгранный тур по правилам ФИДЕ считается встречей с условным соперником.
tiebreak-aob = Бухгольц соперников
tiebreak-aob-description = Средний Бухгольц соперников, с которыми сыграны партии.
tiebreak-fb = Предварительный Бухгольц
tiebreak-fb-description = Бухгольц при условии, что все партии последнего тура закончились вничью.
tiebreak-sb = Зоннеборн-Бергер
tiebreak-sb-description = Сумма очков соперников, умноженных на набранные против них очки. Пропуски и неявки учитываются по правилам ФИДЕ.
tiebreak-ks = Койя
tiebreak-ks-description = Очки против тех, кто набрал не менее половины возможного.
tiebreak-aro = Рейтинг соперников
tiebreak-aro-description = Средний рейтинг соперников, с которыми сыграны партии.
tiebreak-tpr = Перформанс
tiebreak-tpr-description = Средний рейтинг соперников с поправкой на процент набранных очков.
tiebreak-ptp = Точный перформанс
tiebreak-ptp-description = Наименьший рейтинг, при котором такой результат против этих соперников был бы ожидаемым.
tiebreak-apro = Перформанс соперников
tiebreak-apro-description = Средний перформанс соперников, с которыми сыграны партии.
tiebreak-appo = Точный перформанс соперников
tiebreak-appo-description = Средний точный перформанс соперников, с которыми сыграны партии.
tiebreak-rtng = Рейтинг
tiebreak-rtng-description = Выше тот, чей рейтинг больше.
tiebreak-h2h = Очные встречи
tiebreak-h2h-description = Победивший всех остальных участников дележа идёт первым (1), проигравший всем — последним (-1). Как на Олимпиаде, показатели тогда определяют только медали: остальные при равенстве очков делят место.
tiebreak-spread = Разница камней
tiebreak-spread-description = Свои камни минус камни соперников во всех партиях. Пропуски и неявки ничего не добавляют.
tiebreak-spread-h1 = Разница камней без лучшей партии
tiebreak-spread-h1-description = Свои камни минус камни соперников без одного лучшего результата. Пропуски и неявки ничего не добавляют.
tiebreak-seeds = Взятые камни
tiebreak-seeds-description = Свои камни во всех партиях. Пропуски и неявки ничего не добавляют.

tiebreak-cut = { $name }, усечение { $count }
tiebreak-cut-description = { $text } { $count ->
        [one] Наименее значимый тур не учитывается.
       *[other] Не учитываются { $count } наименее значимых тура.
    }
tiebreak-median = { $name }, медиана { $count }
tiebreak-median-description = { $text } { $count ->
        [one] Наименее и наиболее значимый туры не учитываются.
       *[other] Не учитываются { $count } наименее и { $count } наиболее значимых тура.
    }
tiebreak-moved = { $name }, порог { $by }
tiebreak-moved-description = { $text } Этот порог сдвинут на { $by }.
tiebreak-reversed = { $name }, в обратном порядке
tiebreak-reversed-description = { $text } Здесь порядок обратный.

tiebreak-preset-olympiad = Олимпиада
tiebreak-preset-olympiad-without-spread = Олимпиада без разницы камней (овари)
tiebreak-preset-swiss = Швейцарская система ФИДЕ
tiebreak-preset-round-robin = Круговая система ФИДЕ

tiebreak-skipped-seeds = Показатель «{ $name }» пропущен: в этом дележе не везде записан счёт камней.
tiebreak-skipped-ratings = Показатель «{ $name }» пропущен: рейтинг есть не у всех участников.
tiebreak-skipped-sides = Показатель «{ $name }» пропущен: в некоторых партиях неизвестно, кто ходил первым.
tiebreak-skipped-rounds = Показатель «{ $name }» пропущен: для некоторых партий неизвестен тур.

tiebreak-note-bye = Соперника не было. Условному сопернику засчитано { $value }: очки самого участника, но не больше, чем дали бы ничьи во всех турах.
tiebreak-note-forfeit = Неявка. Условному сопернику засчитано { $value }: очки самого участника, но не больше, чем у назначенного соперника.
tiebreak-note-forfeit-as-game = Неявка. В круговом турнире считается партией.
tiebreak-note-adjusted = У соперника { $points }, но засчитано { $value }: туры, пропущенные в конце, считаются ничьими.
tiebreak-note-pending = Результата пока нет.
tiebreak-note-pending-opponent = Результата пока нет. Учтены нынешние очки соперника.
tiebreak-note-unplayed = Партия не сыграна и не учитывается.
tiebreak-note-not-counted = Этот соперник не учитывается.
tiebreak-note-unknown = Не записано.

tiebreak-unknown-code = Нет показателя с кодом «{ $code }». Коды: { $codes }; готовые наборы: { $presets }.
tiebreak-no-such-round = Тура { $round } нет: туров в файле — { $rounds }.
