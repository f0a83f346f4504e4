record-verdict-proved = Результат доказан
record-verdict-legal = Ходы верны
record-verdict-contradicted = Результат расходится
record-verdict-illegal = Ошибка в ходе
record-verdict-unreadable = Не читается
record-verdict-empty = Нет ходов

record-side = { $side ->
   *[first] Юг
    [second] Север
}
record-place = Ход { $number }, { record-side }
record-ends = Все полуходы ({ $plies }) верны, и партия закончена на доске. { $reason }
record-stops-early = Все полуходы ({ $plies }) верны. Запись обрывается до конца партии, поэтому доска не доказывает результат.
record-no-moves = В записи нет ходов.

record-fault = { $place }, «{ $token }»: { $reason }.
record-garbled = это не ход в той нотации, в которой сделана запись
record-wrong-turn = сейчас ходит { record-side }
record-no-extra-move = предыдущий ход не дал права на дополнительный
record-wrong-landing = последний камень падает в лунку { $pit } { $side ->
   *[first] Юга
    [second] Севера
}
record-lands-in-store = последний камень падает в накопитель
record-no-tuzdyk = этот ход не создаёт туздык
record-wrong-total = в накопителе после него { $seeds }
record-wrong-gain = { $seeds ->
    [0] он ничего не берёт
   *[other] он берёт { $seeds }
}
record-not-takasa = это ход со взятием, а не такаса
record-not-takasia = он не запирает лунку такасией
record-not-winning = он не выигрывает партию
record-too-much-work = посевы до этого места намного длиннее, чем в любой настоящей партии, и проверка остановлена

record-other-result = Заявлен результат { $stated }, но на доске выходит { $board }.
record-other-score = Заявлен результат { $stated }, но счёт на доске — { $south }-{ $north }.
record-impossible-result = Заявлен результат { $stated }, но при счёте { $south }-{ $north } он уже невозможен. Если это просрочка времени, сдача или решение судьи, укажите это.
record-two-results = Заявлены два результата: { $one } и { $other }.

record-change = { $place }: { $change }
record-change-wrong = «{ $new }» вместо «{ $old }»
record-change-missing = пропущен ход «{ $new }»
record-change-doubled = «{ $old }» записано дважды
record-change-swapped = «{ $old }» и «{ $new }» переставлены местами
record-change-stray = ход «{ $old }» не был сделан
record-many-fit = К этой записи подходит несколько исправлений ({ $count }), и по одним ходам не понять, какое верно. Спросите игроков или сверьтесь со вторым бланком.

record-too-long = В записи больше { $plies } полуходов, а это предел.
record-needs-setup = В игре «{ $game }» игроки сами раскладывают камни, поэтому записи нужна начальная позиция.
record-bad-position = Начальная позиция не читается. Укажите лунки Юга, лунки Севера, оба накопителя и S или N — чей ход, например 6-0-6-0-6-6-5-5-0-5-1-6-0-2-S.
record-bad-json-position = Начальная позиция не читается. Нужны списки камней «south» и «north»; можно добавить «stores» и «to_move» (S или N).
record-bad-json = Строка не является записью в JSON: { $cause }.
record-bad-result = «{ $result }» — не результат. Напишите 1-0, 0-1, 1/2-1/2 или счёт по камням.
record-bad-ending = «{ $ending }» — не способ окончания. Напишите resignation, time, agreement, cycle или ruling.
record-no-game = В записи не сказано, какая это игра. Выберите игру.
record-name-the-game = В файле не сказано, какая это игра. Укажите её в --game, например --game oware.
record-other-game = Это запись игры «{ $found }», а здесь играют в «{ $expected }».
record-several-games = В тексте больше одной партии. Отправляйте по одной.
record-none-in-file = В файле нет записей партий.
