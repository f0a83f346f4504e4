dutch-names = { $more ->
    [0] { $names }
   *[other] { $names } и ещё { $more }
}
dutch-blocked-alone = Для игрока { $name } не осталось допустимых соперников, а оставить его без пары нельзя.
dutch-blocked-closed = Эти игроки могут встретиться только друг с другом, их нечётное число, а оставить одного без пары нельзя: { $names }.
dutch-blocked-crowded = Не всем из этих игроков можно найти пару: { $names }. При встречах между собой без пары остаются как минимум { $left }, а { $outlets }.
dutch-outlets-bye = свободным от игры может быть только один
dutch-outlets-players = из остальных им подходят только: { $names }
dutch-outlets-both = свободным от игры может быть один, и из остальных им подходят только: { $names }
dutch-remedy-first-move = смягчить правило первого хода
dutch-remedy-second-bye = разрешить повторно оставить игрока без пары
dutch-remedy-drop-apart = разрешить встречи разведённых игроков
dutch-remedy-rematch = разрешить повторную встречу
dutch-remedy-both = { $one } и { $other }
dutch-remedy-none = ничего не менять
dutch-no-pairing = Для тура { $round } нет допустимой жеребьёвки. { $cause }
dutch-would-help = Она станет возможной, если { $remedy }.
dutch-all-rounds-paired = Запланировано туров: { $rounds }, и пары составлены для всех. Чтобы добавить тур, увеличьте число в строке 142, или запустите --check.
dutch-round-robin = В файле описан круговой турнир, а эта команда составляет пары по швейцарской системе.
dutch-assumed-rounds = В файле не указано число туров (строка 142), поэтому этот тур не считается последним.
dutch-assumed-side = В файле не указана начальная очередь хода (строка 152), поэтому первый номер ходит первым.
dutch-pending = Партий без результата: { $games }. Они считаются ничьими.
dutch-check-done = Проверено туров: { $rounds }. Расходятся с голландской системой: { $differing }.
dutch-check-differs = Тур { $round }: в файле { $recorded }; по голландской системе { $paired }.
