standings-final = Итоговое положение
standings-during-round = Положение по ходу тура { $round }
standings-after-round = Положение после тура { $round }
standings-after = После тура
standings-everyone = Все
standings-players = Игроки
standings-countries = Страны
standings-clubs = Клубы
standings-empty = Таблица появится после публикации первого тура.
standings-how = Применяются слева направо; решивший место выделен. Расчёт откроется по нажатию на имя.
standings-unplayed = Пропуски и неявки не меняют разницу камней. В коэффициентах Бухгольца и Зоннеборна — Бергера они учитываются по правилам ФИДЕ для несыгранных туров.
standings-medals-only = Показатели применяются только при дележе медалей; остальные места делятся.
field-after = После тура
crosstable-key = 12○1 — партия с № 12 первым (○) или вторым (●) ходом и набранные очки.
crosstable-signs = + и − означают неявку, скобки — пропуск, … — партия ещё идёт.
teams-empty = Ни у одного участника пока не указан клуб или страна.
teams-how = Лучших результатов в зачёт команды: { $count }.
bracket-stage = { $ties ->
    [1] Финал
    [2] Полуфиналы
    [4] Четвертьфиналы
   *[other] Лучшие { $players }
}
bracket-provisional = До публикации первого тура сетка может измениться.
card-edit = Изменить заявку
card-decided = Решил место
card-counts = В зачёт
card-cut = отброшен
